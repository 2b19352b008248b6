/*
 * run/ runs someone else's program, which may hang, flood its output, fill the memory or leave
 * processes behind. One struct describes every such child, and child.c starts them all.
 *
 * A small process of ours, the supervisor, stands between us and each child. It adopts orphans,
 * watches the limits, and kills the whole process tree when the child ends or when we do.
 *
 * All of this forks, so no other thread may be running.
 */
#ifndef LUDIX_JUDGE_RUN_RUN_H
#define LUDIX_JUDGE_RUN_RUN_H

#include <sys/types.h>

#include "base/base.h"

/* ---- Lists of words, for command lines and environments: words.c ---- */

/* Start from zeros. Once it has a word, `items` is closed by NULL, as exec wants. */
struct word_list {
    char **items;
    size_t count, capacity;
};

void word_list_add(struct word_list *list, const char *format, ...) PRINTF_LIKE(2);

/* `words` is closed by NULL, or is NULL. */
void word_list_add_all(struct word_list *list, char *const *words);

void word_list_free(struct word_list *list);

/* ---- Helper processes: fork.c ---- */

/*
 * Forks a helper that runs a function of ours, where no signal but SIGKILL disturbs it. The two
 * are joined by a socket, `line`, at whose end the helper learns that we are gone. Returns the
 * helper's process number, or -1 with errno set.
 */
typedef void child_function(const void *context, int line);
pid_t child_fork(child_function *function, const void *context, int *line);

/* Closes the line, waits for the helper, and returns its status: 0 if its function returned. */
int child_join(pid_t helper, int line);

/* ---- A temporary folder: scratch.c ---- */

/* It is removed however this process ends, once the children started after it have ended. */
struct scratch {
    char *top;       /* absolute; it holds the two others */
    char *path;      /* for a copy of the student's files; it has a final slash */
    char *temporary; /* the home and temporary folder of a confined program */
    pid_t remover;
    int line;
};

bool scratch_open(struct scratch *scratch, struct error *error);
void scratch_close(struct scratch *scratch);

/* Adds the bytes of a plain file to `text`, up to a megabyte. False if there is no such file. */
bool scratch_read_file(const char *path, struct buffer *text);

/* ---- Confinement: sandbox.c ---- */

/*
 * A confined child writes only in its scratch folder, reads only that, the system's programs and
 * what is listed here, gets a fixed environment, and reaches no socket and no other process.
 */
struct sandbox {
    const struct scratch *scratch;
    struct word_list readable; /* files and folders; those that do not exist are skipped */
    struct word_list path;     /* folders that come first in its PATH */

    /* For a language whose errors do not name the file that was refused. It slows every open(). */
    bool watches_files;

    unsigned display; /* the number of the one screen that it may connect to, or 0 */
    bool is_display;  /* it is the screen's own server */
};

/* Lets the child use a tool that is installed under `prefix`, but not the prefix's other files. */
void sandbox_allow_prefix(struct sandbox *sandbox, const char *prefix);

void sandbox_free(struct sandbox *sandbox);

/* ---- Starting and ending a child: child.c ---- */

#define CHILD_OUTPUT_MAX ((size_t)1 << 20)   /* on each stream, for each answer */
#define CHILD_MEMORY_MAX ((uint64_t)1 << 30) /* of its whole process tree */
#define CHILD_FILE_MAX ((uint64_t)32 << 20)  /* of one file that it writes */
#define CHILD_DISK_MAX ((uint64_t)200 << 20) /* of its scratch folder, if it is confined */
enum { CHILD_PROCESSES_MAX = 32 };

enum child_streams {
    CHILD_PIPES,    /* it reads `input`, and its output is kept */
    CHILD_TERMINAL, /* without echo; a terminal makes programs flush their questions */
    CHILD_CHANNEL,  /* a terminal that nobody types on, and descriptor 3 for talking with us */
};

struct child_setup {
    char *const *words;    /* the command line, closed by NULL; no shell reads it */
    char *const *settings; /* NAME=VALUE for its environment, closed by NULL; or NULL */
    const char *folder;    /* where it runs, or NULL for here */

    enum child_streams streams;
    const struct buffer *input; /* or NULL */
    int listener;               /* with pipes: a socket to be its descriptor 3, or 0 */

    uint64_t timeout; /* of each answer, in nanoseconds; waiting for a processor does not count */
    size_t allowance; /* how many bytes it may print beyond CHILD_OUTPUT_MAX */

    const struct sandbox *sandbox; /* NULL leaves it all of the user's rights */
};

enum child_ending {
    CHILD_EXITED,
    CHILD_SIGNALLED,
    /* From here on, it was stopped by us. */
    CHILD_TIMED_OUT,
    CHILD_FLOODED,
    CHILD_OUT_OF_MEMORY,
    CHILD_OUT_OF_PROCESSES,
    CHILD_OUT_OF_DISK,
};

/* The last thing that the supervisor refused a confined child; or else a file that it lacked. */
struct child_refusal {
    enum { REFUSED_NOTHING, REFUSED_CONNECTION, REFUSED_SIGNAL, REFUSED_FILE, MISSING_FILE } kind;
    char path[256]; /* of the file */
};

/* Start from zeros. */
struct child_result {
    enum child_ending ending;
    int code;                /* the exit status, or the signal */
    struct buffer output;    /* what was not yet read of it */
    struct buffer complaint; /* the end of its standard error, or of its terminal */
    struct child_refusal refusal;
};

static inline bool child_was_stopped(const struct child_result *result)
{
    return result->ending >= CHILD_TIMED_OUT;
}

void child_result_free(struct child_result *result);

/*
 * Fails, and names the cause, if this system hides from us whether a child waits for input, or if
 * it cannot confine one although `confines` is set. Call it once, before running anything.
 */
bool child_check_system(bool confines, struct error *error);

/* NULL if the program cannot be started. */
struct child *child_start(const struct child_setup *setup, struct error *error);

/*
 * Ends the child and frees it. `result` may be NULL. A child that was still going on, within its
 * limits, is told as having exited with 0.
 */
void child_end(struct child *child, struct child_result *result);

/* ---- Talking with a child: streams.c ---- */

/* Sends text, and starts the time of the next answer. It never blocks. */
void child_say(struct child *child, const char *format, ...) PRINTF_LIKE(2);

/*
 * These wait for an answer, and put it in place of the buffer's content: a line without its end,
 * or `size` bytes (16 MB at most). False once the child has ended or had to be stopped.
 */
bool child_read_line(struct child *child, struct buffer *line);
bool child_read_bytes(struct child *child, size_t size, struct buffer *bytes);

/* On a terminal: all that it prints until it waits for input (true) or ends (false). */
bool child_read_question(struct child *child, struct buffer *screen);

/* ---- A screen that nobody sees: display.c ---- */

struct display {
    struct child *server;
    unsigned number;
    struct word_list settings; /* for a program that is to use it */
};

/* False if Xvfb is missing or does not start. `sandbox` may be NULL. */
bool display_open(struct display *display, const struct scratch *scratch,
                  const struct sandbox *sandbox);
void display_close(struct display *display);

/* ---- Running children to their end: batch.c ---- */

/* Fails only if the program cannot be started. */
bool child_run(const struct child_setup *setup, struct child_result *result, struct error *error);

/* The user's own command line, which is run once for each case. */
struct judge_program {
    char *const *words;
    uint64_t timeout; /* of one run, in nanoseconds */
    size_t jobs;      /* how many runs may go on at once */
};

struct judge_run {
    struct word_list arguments; /* added to the command line */
    struct buffer input;
    size_t allowance;
    struct child_result result;
};

/*
 * Carries out the runs. The first that has to be stopped is the last to count, however many went on
 * at once: *count is cut down to it. Fails only if the program cannot be started.
 */
bool judge_run_all(const struct judge_program *program, struct judge_run *runs, size_t *count,
                   struct error *error);

void judge_run_free(struct judge_run *run);

#endif
