/* What the files of run/ share with each other. */
#ifndef LUDIX_JUDGE_RUN_PRIVATE_H
#define LUDIX_JUDGE_RUN_PRIVATE_H

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include "judge/run/run.h"

/* ---- Our side of a child: streams.c ---- */

/* A terminal stands for both the output and the complaint. */
enum stream { STREAM_OUTPUT, STREAM_COMPLAINT, STREAM_CHANNEL, STREAMS };

enum { CHILDREN_AT_ONCE_MAX = 32 };

struct child {
    pid_t supervisor;
    int line;       /* to the supervisor; it can be read once the whole process tree has ended */
    pid_t listener; /* the process that asked last, at first the program itself */

    /* We keep its ends open too, so no stream ever closes: only the supervisor tells of the end. */
    int ours[STREAMS], theirs[STREAMS]; /* -1 where there is none */
    enum child_streams streams;
    struct buffer unsent;
    size_t printed[STREAMS], printed_max;

    uint64_t timeout, asked_at, delay_when_asked;
    uint64_t heard_at; /* when it last printed */
    bool was_late;     /* it gets one more look, in case it was we who were slow */
    bool was_quiet;    /* during the last pause */
    bool is_over;
    struct child_result result;
};

/* False with errno set. */
bool streams_open(struct child *child);
void streams_close(struct child *child);

void streams_start_clock(struct child *child);

/* Sleeps until one of the children has news, or for `pause` nanoseconds, and takes in the news. */
void streams_listen(struct child *const *children, size_t count, uint64_t pause);

/* Has the supervisor end the child, and fills in its result. */
void streams_stop(struct child *child);

/* ---- The supervisor's work: supervisor.c ---- */

/* What the supervisor sends once the process tree is gone. */
struct last_news {
    enum child_ending ending;
    int code;
    struct child_refusal refusal;
};

/* Watches until the program ends or `line` does. `requests` is -1 unless there is a sandbox. */
struct last_news supervise(pid_t program, int line, const struct sandbox *sandbox, int requests);

/* ---- Entering a sandbox: sandbox.c and syscalls.c ---- */

/* The version of the kernel's Landlock, or -1 with errno set. */
long sandbox_landlock_version(void);

void sandbox_set_environment(const struct sandbox *sandbox);

/*
 * Gives up other files for good. `terminal` is a descriptor that it may open again by name, or -1.
 * False with errno set.
 */
bool sandbox_enter(const struct sandbox *sandbox, int terminal);

/* Whether the rules let a confined child read this absolute path, which holds no link. */
bool sandbox_can_read(const struct sandbox *sandbox, const char *path);

/* The address of the screen with this number. Returns its size. */
socklen_t sandbox_display_address(unsigned number, struct sockaddr_un *address);

/* Compiling the filter is slow, so do it before forking: the result is kept. */
void syscalls_prepare(bool watches_files);

/* Returns the descriptor on which this process's requests arrive, or -1 with errno set. */
int syscalls_restrict(bool watches_files);

/* ---- The system calls that the supervisor answers: requests.c ---- */

/* The name of each, and NULL past the last. */
const char *request_name(size_t index);

/* Answers one, and notes in `refusal` what it refused. */
void request_answer(int requests, const struct sandbox *sandbox, struct child_refusal *refusal);

/* ---- What /proc tells of processes: proc.c ---- */

struct process_tree {
    pid_t members[CHILD_PROCESSES_MAX];
    size_t count; /* CHILD_PROCESSES_MAX if there may be more */
};

/* The descendants of a process, parents first. */
struct process_tree proc_descendants(pid_t ancestor);

/* In bytes: the memory that they hold, and the files that they have deleted but keep open. */
uint64_t proc_memory(const struct process_tree *tree);
uint64_t proc_deleted_files(const struct process_tree *tree);

/* Whether the number is that of a member, or of a member's thread. */
bool proc_has_thread(const struct process_tree *tree, pid_t thread);

/* The member that has a thread asleep, waiting to read from this terminal; or 0. */
pid_t proc_reader(const struct process_tree *tree, const struct stat *terminal);

/* How long a process has waited for a processor so far, in nanoseconds. */
uint64_t proc_delay(pid_t process);

/* The first file that we need of this child of ours and cannot read, or NULL. */
const char *proc_hidden_file(pid_t child);

/* ---- scratch.c ---- */

/*
 * The room that the folder takes on disk, in bytes. A part that cannot be read counts as too much.
 */
uint64_t scratch_size(const struct scratch *scratch);

#endif
