/*
 * judge/ runs someone else's program and says what is wrong with it; cli/ tells the finding.
 *
 * A program that reads a case and prints its answer is run once for each case. A submission is a
 * student's work as it was handed in: it is played with, and marked on criteria. Each game has a
 * folder here; run/ starts programs, unpack/ opens archives, and python/ looks inside Python.
 */
#ifndef LUDIX_JUDGE_JUDGE_H
#define LUDIX_JUDGE_JUDGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/base.h"
#include "judge/run/run.h"

/*
 * ---- criteria.c ----
 *
 * The marks of a submission. A criterion is one thing that an assignment asks for.
 */

enum { CRITERIA_MAX = 32 };

/* A game has a table of them, whose rows may hold more, and a function that lists it. */
struct criterion {
    const char *id;
    const char *asks; /* marked with N_(): a lower-case phrase, as in "a click changes a cell" */
    bool bonus;       /* it earns no point unless the teacher gives it a weight */
};
typedef const struct criterion *criterion_lister(size_t index); /* NULL past the last */

/* A later mark replaces an earlier one only if it comes later in this list. */
enum mark { MARK_UNTESTED, MARK_PASS, MARK_MANUAL, MARK_FAIL };

/* For reports; and for people, in the user's language. */
const char *criteria_mark_name(enum mark mark);
const char *criteria_mark_words(enum mark mark);

/* Start from zeros, which leave everything untested. Indices are those of the game's table. */
struct criteria {
    criterion_lister *list; /* NULL in a check that has no criteria */
    enum mark marks[CRITERIA_MAX];
    struct buffer notes[CRITERIA_MAX]; /* in the form of a finding's advice */
};

void criteria_pass(struct criteria *criteria, size_t index);

/* Three short phrases in the user's language. Only the first failure of a criterion is kept. */
void criteria_fail(struct criteria *criteria, size_t index, const char *done, const char *expected,
                   const char *seen);

/* Any mark, with a paragraph that says why. False if the criterion keeps the mark that it had. */
bool criteria_mark(struct criteria *criteria, size_t index, enum mark mark, const char *why);

/* Gives a criterion the mark and the note that it has in `other`, whatever it had. */
void criteria_take(struct criteria *criteria, struct criteria *other, size_t index);

/* Adds lines to a criterion's note as a quotation, made safe to show. */
void criteria_quote(struct criteria *criteria, size_t index, const char *lines);

/* Adds the ids of the criteria that have this mark to `ids`, with spaces. Returns how many. */
size_t criteria_ids(const struct criteria *criteria, enum mark mark, struct buffer *ids);

/* ---- finding.c: the whole result of a check: a verdict, and what explains it ---- */

/* From best to worst. A program gets the worst of its cases'. */
enum verdict {
    VERDICT_PASS,
    VERDICT_WRONG,
    VERDICT_UNREADABLE,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_NOT_FOUND, /* there was nothing to judge, or it could not be reached */
};

const char *finding_verdict_name(enum verdict verdict);

/* The parts of a counter-example, each one line of data. A game leaves out those it lacks. */
enum finding_part {
    PART_SIZE,
    PART_COLUMNS,
    PART_ROWS,
    PART_INPUT,
    PART_EXPECTED,
    PART_GOT,
    PART_DIFFERENCES,
    FINDING_PARTS
};

/* Start from `struct finding finding = {0};`. */
struct finding {
    enum verdict verdict;
    const char *mistake; /* NULL unless a model of it reproduces every answer */
    struct buffer detail;
    uint64_t cases, failed;
    struct buffer example[FINDING_PARTS];
    struct buffer picture; /* if not empty, lines that show the example from its rows on */
    struct buffer input;   /* the example's whole input, as the program was given it */

    /* Of a submission only. */
    struct buffer entry;  /* the file that was run */
    struct buffer method; /* how it was reached, such as "window" or "function score(a, b)" */
    struct buffer frame;  /* Life: a PNG of the window when it went wrong, or empty */
    struct criteria criteria;
    const char *notice; /* static text for the teacher, such as what to install; or NULL */
    bool has_palier;
    unsigned palier; /* the highest stage of the assignment that is met, or 0 */

    /* In the user's language, a paragraph a line. A line that opens with a space is a quotation. */
    struct buffer advice;
};

/* The mistake, else "none" or "unknown". */
const char *finding_mistake_name(const struct finding *finding);

/* Adds a paragraph of advice. */
void finding_advise(struct finding *finding, const char *format, ...) PRINTF_LIKE(2);

/* Lists all the buffers of a finding. */
enum { FINDING_TEXTS = 7 + FINDING_PARTS + CRITERIA_MAX };
void finding_list_texts(struct finding *finding, struct buffer *texts[FINDING_TEXTS]);

/*
 * Moves in the verdict of `other` with all that explains it, in place of the finding's own. Each of
 * the two keeps its entry, method, frame and marks.
 */
void finding_take_verdict(struct finding *finding, struct finding *other);

/* The same with an empty finding, which leaves a pass. */
void finding_forget(struct finding *finding);

void finding_free(struct finding *finding);

/* ---- quote.c: showing a program's own words, which may hold anything. Long lines are cut ---- */

/* Adds the first line of `line`, without its end. */
void judge_quote_line(struct buffer *text, const char *line);

/* Adds each line as a quotation in advice: after a space. */
void judge_quote(struct buffer *advice, const char *lines);

/* Where the last `count` lines of a text start. */
const char *judge_last_lines(const char *text, size_t count);

/* ---- shown.c: reading what a builder shows, in French or English, however it is laid out ---- */

#define SHOWN_RANDOM_WORDS "aléa|ALÉA|alea|random|hasard|[?]"
#define SHOWN_SCORE_WORDS "score|complex"

/* Adds what a terminal was sent to `text`, without colours and other control codes. */
void shown_clean(const char *sent, size_t size, struct buffer *text);

/* One line of a text, cut if it is very long. */
struct shown_line {
    char text[1024];
};

/* Takes the line at *text, and moves past it. False at the end. */
bool shown_next_line(const char **text, struct shown_line *line);

/* Whether the text holds one of the `words`, which are separated by |, in any letter case. */
bool shown_mentions(const char *text, const char *words);

/* Where the first of the `words` that it holds stands; or NULL. */
const char *shown_find(const char *text, const char *words);

/* Whether a word is in a list that has a space before and after each, in any letter case. */
bool shown_is_among(const char *word, size_t size, const char *list);

/* Of the line that `at` points into. */
const char *shown_start_of_line(const char *text, const char *at);

/* The question: from the last line that has a letter, to the end. */
const char *shown_prompt(const char *text);

/* A line's letters alone, which stay the same while its numbers and its blocks change. */
struct wording {
    char letters[96];
};
struct wording shown_wording(const char *line);

/* In bytes, of the run of letters that starts here. A letter may have an accent. */
size_t shown_word_size(const char *text);

/* Whether `text` has a line worded as none of `usual` is. */
bool shown_has_news(const char *text, const char *usual);

/* How many times the number stands in the text. */
size_t shown_count_number(const char *text, unsigned long number);

/* For a question that offers yes or no, as in (O/N): the word for one of them. Else empty. */
struct wording shown_yes_or_no(const char *prompt, bool yes);

/* Where the complexity score is, or NULL. */
const char *shown_score(const char *text);

/* ---- outcome.c: how one run of a program went, in the same terms for every game ---- */

/* The texts are empty if the program gave an answer, right or wrong. */
struct judge_outcome {
    enum verdict verdict;
    bool silent;        /* it ended well, but printed nothing */
    bool out_of_bounds; /* it crashed, and an index seems to be the cause */
    char detail[240];   /* for the report, so never translated */
    char advice[2000];  /* as in a finding */
};

/* Fails, and says why in `outcome`, unless the run ended well and printed something. */
bool judge_outcome_of_run(const struct judge_program *program, struct child_result *run,
                          struct judge_outcome *outcome);

/* Whose fault an error is. Only the program's own gives `crash`; the others give `not-found`. */
enum judge_blame {
    BLAME_PROGRAM,
    BLAME_UNSURE,  /* it takes a reader to tell, as with a file that is not there */
    BLAME_MACHINE, /* ludix, or something that this machine lacks */
};

struct judge_excuse {
    enum judge_blame blame;
    const char *advice; /* marked with N_(); NULL if the program is to blame */
};

/* excuses.c: looks up the words of an error, and the line of code that gave it. */
struct judge_excuse judge_excuse(const char *cause, const char *code);

/* Whether a program's last words are those of an error that it did not catch, and not its own. */
bool judge_shows_error(const char *complaint);

/* Sets the verdict, and adds the advice. */
void judge_excuse_tell(struct judge_excuse excuse, struct finding *finding);

/* The cause for a program that ended before its first question; its code is its whole source. */
#define JUDGE_ASKED_NOTHING "it asks for nothing"

/* Sets the verdict, and adds the detail and the advice, for the text of a Python traceback. */
enum judge_blame judge_outcome_of_traceback(const char *text, const char *root,
                                            struct finding *finding);

/*
 * For a child that has ended. If it was stopped or crashed, this sets the verdict, adds the detail
 * and the advice, and returns true. `root` is taken out of paths, and a traceback gives file and
 * line.
 */
bool judge_outcome_of_ending(struct child_result *run, uint64_t timeout, const char *root,
                             struct finding *finding);

/* After a crash, names what the confinement had refused. */
void judge_outcome_of_refusal(struct child_result *run, struct finding *finding);

/* Takes the copy's path out of a text: it changes at each run, and means nothing to the student. */
void judge_hide_root(struct buffer *text, const char *root);

/* For output that is no answer. `wanted` tells the user what would have been one. */
void judge_outcome_unreadable(struct judge_outcome *outcome, const struct error *cause,
                              const char *wanted);

/* Takes the verdict and the texts of the case that serves as the example. */
void judge_outcome_tell(struct finding *finding, const struct judge_outcome *outcome);

/* The advice for a program whose answers change from one run to the next. */
void judge_advise_unsteady(struct finding *finding);

/*
 * ---- inquiry.c ----
 *
 * An inquiry is the loop that every checker goes through: run the cases, fit a model of a mistake
 * to the answers, and shrink the failure to an example. A game supplies the steps.
 */

struct judge_inquiry {
    struct judge_program program;
    bool unsteady; /* the same case got two answers */
    bool broken;   /* the program could not be started, and `error` says why */
    struct error *error;
};

/* Each step is given the game's own record of the answers. */
struct judge_steps {
    bool (*run_cases)(void *record);       /* afresh; true if there is a failure to shrink */
    bool (*shrink_by_model)(void *record); /* true if a run confirms the model's example */
    bool (*is_steady)(void *record);       /* runs the example again */
    void (*shrink_blindly)(void *record);
};

/* False if the inquiry is broken. Otherwise the record is ready to be put in words. */
bool judge_inquire(struct judge_inquiry *inquiry, const struct judge_steps *steps, void *record);

/* For the steps: returns how many of the runs count, which is none in a broken inquiry. */
size_t judge_inquiry_run(struct judge_inquiry *inquiry, struct judge_run *runs, size_t count);

/*
 * ---- sources.c ----
 *
 * Finding a submission's source files, and which of them starts the program.
 */

struct judge_language;

/* One of the student's source files. */
struct judge_source {
    char *path;       /* absolute, in the scratch copy */
    char *folder;     /* the same without the file's name: where it is to be run */
    const char *name; /* the end of `path` that the student knows, as in "tp2/Main.py" */
    struct buffer text;
    const struct judge_language *language;

    bool is_test, has_main;

    /* These say how likely it is to be the entry file. */
    bool is_part;  /* a test, or a file that only another can start */
    bool is_named; /* after the game */
    bool is_draft; /* by its name */
    bool is_about_game;
    int clues, depth, score, version;
};

struct judge_submission {
    char *root;                   /* of the copy, with a final slash; the program may write there */
    struct judge_source *sources; /* the entry file, then the others of its language */
    size_t count;                 /* at least 1 when a game gets it, unless --run was given */

    /* How its program is started. */
    const struct scratch *scratch;
    struct sandbox sandbox;
    bool is_confined;
    struct word_list command, settings;
    const char *folder;
    const char *driver; /* the folder of ludix's own files that it is started with */
};

/* Lists the sources under the submission's root. `clues` is closed by NULL. */
void judge_sources_find(struct judge_submission *submission, const char *const *clues,
                        bool only_python);
void judge_sources_free(struct judge_submission *submission);

/* Whether a file of this name is in a language that can be run. */
bool judge_is_source(const char *name);

/* Whether the entry file is in Python. */
bool judge_is_python(const struct judge_submission *submission);

/* excuses.c: for a program that ended before its first question, seeks a cause in its source. */
void judge_excuse_start(const struct judge_submission *submission, struct finding *finding);

/*
 * ---- submission.c ----
 *
 * What a student hands in: a file, a folder or an archive. It is judged in a scratch copy.
 */

struct judge_request {
    uint64_t seed;
    uint64_t timeout;     /* in nanoseconds */
    const char *function; /* the one to call, or NULL to search for it */
    const char *run;      /* a command line for the shell that starts the program, or NULL */
    bool unconfined;
    bool color;          /* in a picture */
    const void *options; /* more from the game's own checker, or NULL */
};

/* How a game's submissions are judged. */
struct judge_game {
    const char *name;
    criterion_lister *criteria; /* or NULL */
    bool has_paliers;
    bool takes_any_language; /* it is played from outside; otherwise it must be in Python */
    /* Words that an entry file is likely to hold, closed by NULL. The first may be in its name. */
    const char *const *clues;

    /* Fails only for trouble that is not the student's, such as a Python that does not start. */
    bool (*judge)(const struct judge_submission *submission, const struct judge_request *request,
                  struct finding *finding, struct error *error);
};

/*
 * Call this once, before any submission. It fails if they cannot be run here as the request asks.
 */
bool judge_prepare(const struct judge_request *request, struct error *error);

/*
 * Makes the copy, has the game judge it, and removes it. If `path` holds no program or cannot be
 * unpacked or built, the verdict says so. Fails if there is no such path, or as the game's judge
 * does.
 */
bool judge_submission(const struct judge_game *game, const char *path,
                      const struct judge_request *request, struct finding *finding,
                      struct error *error);

/* How the submission's own program is started: on a terminal, and confined. */
struct child_setup judge_setup(const struct judge_submission *submission, uint64_t timeout);

/* Starts a program with that setup. In Python, C and C++, the seed decides its random draws. */
struct child *judge_start(struct child_setup setup, uint64_t seed, struct error *error);

/* Adds the command line by which a script of the driver starts a Python submission. */
void judge_python_command(const struct judge_submission *submission, const char *script,
                          struct word_list *words);

/* ---- class.c: judging all that a class handed in, several submissions at a time ---- */

struct judge_class {
    const struct judge_game *game;
    const struct judge_request *request;
    char *const *paths; /* one for each submission */
    size_t count;

    /* `trouble` is NULL, unless it could not be judged for a reason that is not the student's. */
    void (*handle)(void *context, size_t index, struct finding *finding,
                   const struct error *trouble);
    void *context;
};

/*
 * Hands over the findings in order. Each submission is judged in a process of its own, so that none
 * can affect another, and no other thread may be running. Call judge_prepare first.
 */
void judge_class_run(const struct judge_class *class, size_t jobs);

#endif
