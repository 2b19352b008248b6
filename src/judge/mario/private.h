/* What the trials of a Mario builder share. */
#ifndef LUDIX_JUDGE_MARIO_PRIVATE_H
#define LUDIX_JUDGE_MARIO_PRIVATE_H

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

#include "base/base.h"
#include "judge/judge.h"

/*
 * ---- layout.c ----
 *
 * A level as its symbols, such as "##^ #". Unlike mario/read.h, this finds the blocks in any text,
 * so that one flaw in a saved file does not hide all that is right in it.
 */

enum { LAYOUT_LINES_MAX = 16, LAYOUT_COLUMNS_MAX = 80, LAYOUT_ANY = '?' };

/* What goes past these sizes is left out. */
struct layout {
    char lines[LAYOUT_LINES_MAX][LAYOUT_COLUMNS_MAX + 1]; /* the bottom one first */
    size_t height;
    size_t span; /* how many lines of text there are from its top to its bottom */
};

struct layout layout_read(const char *text);
void layout_flip(struct layout *layout);

/* Adds blocks to the top line. */
void layout_add(struct layout *layout, char symbol, size_t count);

/* A wanted LAYOUT_ANY is met by any block. Empty blocks at the end of a line do not count. */
bool layout_matches(const struct layout *wanted, const struct layout *found);

/* Adds to `symbols` the blocks of `found` that stand where `wanted` has LAYOUT_ANY. */
void layout_draws(const struct layout *wanted, const struct layout *found, struct buffer *symbols);

/* Adds "[#]×5 [ ] / [#]×6" to `text`, the top line first. */
void layout_describe(const struct layout *layout, struct buffer *text);

/*
 * ---- question.c ----
 * Telling what a builder is asking for. Its words are a hint; what it asked before is a better one.
 */

enum question {
    QUESTION_DIFFICULTY,
    QUESTION_CHOICE, /* of the menu: a block, NL or FIN */
    QUESTION_COUNT,
    QUESTION_ASIDE, /* something that the assignment does not have, such as "press Enter" */
    QUESTION_NONE,  /* the builder has ended */
};

enum { QUESTIONS_KNOWN_MAX = 16 };

/* The prompts whose meaning is known. Start from zeros. */
struct questions {
    struct wording wordings[QUESTIONS_KNOWN_MAX];
    enum question meanings[QUESTIONS_KNOWN_MAX];
    size_t count;
};

/* What the last answer was, and so what the assignment has next. */
enum answered {
    AFTER_DIFFICULTY,
    AFTER_BAD_DIFFICULTY,
    AFTER_BLOCK,
    AFTER_COUNT,
    AFTER_BAD_COUNT,
    AFTER_OTHER_CHOICE,
    AFTER_FIN,
};

/* What `screen` asks for. If that is certain, its prompt is learned. */
enum question question_identify(struct questions *known, const char *screen, enum answered last);

/* The same for a screen that comes before any difficulty was given. */
enum question question_identify_first(struct questions *known, const char *screen);

bool question_is_known(const struct questions *known, enum question question);

/* Whether the screen speaks of the difficulty at all. */
bool question_names_difficulty(const char *screen);

/* ---- saved.c: finding the level that a builder saved ---- */

struct saved_places {
    char *root;            /* a scratch folder, which is searched whole */
    char *home;            /* likewise, or NULL */
    char *const *words;    /* a command line: the level may lie beside a file that it names */
    struct timespec since; /* outside `root`, or under another name, only a later file counts */
    struct buffer spared_path, spared; /* the user's own niveau.txt beside the program */
};

/* Sets `since` to now, and removes every niveau.txt under `root`. */
void saved_start(struct saved_places *places);

/* Puts back the user's own level, if the builder replaced it. */
void saved_end(struct saved_places *places);

/*
 * Puts in `path` a niveau.txt; failing that, a new file with blocks in it. False if there is none.
 */
bool saved_find(const struct saved_places *places, struct buffer *path);

/* Adds a saved level to `text`, in UTF-8 whatever the builder wrote. */
void saved_read(const char *path, struct buffer *text);

/* Whether this is niveau.txt, as Windows would see it. */
bool saved_is_well_named(const char *path);

/*
 * ---- exam.c ----
 *
 * The state of one builder's exam: how it is run, what was learned of it, and its marks.
 */

/* The rows of the table in game.c: the assignment's 1 to 24, and then its limits. */
enum mario_criterion {
    RUNS,
    ASKS_DIFFICULTY,
    CHECKS_DIFFICULTY,
    GOES_ON_UNTIL_FIN,
    USES_INPUT,
    ADDS_A_AND_B,
    STARTS_LINE_ABOVE,
    SAVES,
    SHOWS_LEVEL,
    ADDS_C_D_AND_E,
    ASKS_COUNT,
    CHECKS_COUNT,
    DRAWS_BLOCK,
    SHOWS_COUNTER,
    NEEDS_DRAWS,
    DEFINES_MINIMUM,
    DEFINES_DRAW,
    ODDS_DIFFER,
    EXPLAINS_ODDS,
    SHOWS_SCORE,
    SCORE_HAS_FACTORS,
    EXPLAINS_SCORE,
    CHECKS_CHOICE,
    REFUSES_EMPTY_LINE,
    MIN_WIDTH,
    MAX_WIDTH,
    MAX_LINES,
    GROWING_MINIMUM,
    MARIO_CRITERIA
};

struct exam {
    const struct judge_submission *submission; /* NULL for a command line */
    struct child_setup setup;
    const struct judge_request *request;
    struct saved_places places;
    struct finding *finding;
    struct criteria *marks;
    struct error *error;

    uint64_t deadline;
    unsigned stops;    /* how often it had to be stopped */
    bool over, failed; /* no more dialogues; and that for trouble of ours, told in `error` */

    /* A trial builds on these alone, so that one fault does not fail many criteria. */
    struct questions questions;
    bool asks_difficulty;
    bool has_menu;    /* it gets as far as a choice */
    bool builds;      /* A and FIN give the right level */
    bool never_ends;  /* FIN saves, but does not end it */
    bool lacks_draws; /* F adds nothing */
    bool has_counts;  /* a count is obeyed */
    bool has_lines;   /* NL starts a line */
    bool upside_down; /* but below */
    size_t two_lines_span;
    struct buffer outline; /* what outline.py says of the Python files, once it has been asked */
    unsigned minimums[3];  /* the random blocks that FIN needs on the first lines */
};

/*
 * ---- dialogue.c ----
 *
 * One run of a builder. Each call makes a move, and answers whatever is asked until the menu is
 * back. Once the builder has ended or cannot be followed, calls do nothing, so a trial needs no
 * checks between them. A crash or an early end is marked here.
 */

struct dialogue {
    struct exam *exam;
    struct child *child;
    enum question question;       /* what it waits for */
    enum mario_criterion subject; /* what fails if it breaks down now; a trial sets it */
    size_t asides;                /* how many came before the first question */
    bool finished;                /* FIN was accepted */
    bool is_sly; /* the assignment only hints at this move: a crash fails the subject, no more */
    bool keeps_file; /* the saved level stays there for the next run */

    struct buffer screen; /* what it showed since the last move began */
    struct buffer moves;  /* one a line */
    struct layout wanted; /* what the level should be */

    /* Set by dialogue_save. */
    struct layout level;
    struct buffer path, file;
};

/* Starts the builder. Runs with the same `round` draw alike, in some languages. */
void dialogue_start(struct dialogue *dialogue, struct exam *exam, unsigned round);
void dialogue_difficulty(struct dialogue *dialogue, const char *text, enum answered kind);

/* Those two, with difficulty 1. */
void dialogue_open(struct dialogue *dialogue, struct exam *exam);

bool dialogue_at_menu(const struct dialogue *dialogue);
size_t dialogue_width(const struct dialogue *dialogue);

/* Adds blocks one at a time, which any builder can do. `symbols` is as in "## ?". */
void dialogue_put(struct dialogue *dialogue, const char *symbols);
void dialogue_put_draws(struct dialogue *dialogue, size_t count);

/* Adds blocks at once. False if no count was asked for, so that only one was added. */
bool dialogue_add(struct dialogue *dialogue, char symbol, unsigned count);

/* The same with a count that must be refused. If it is asked for again, one block is added. */
bool dialogue_add_wrongly(struct dialogue *dialogue, char symbol, const char *count);

/* A choice that is to change nothing. */
void dialogue_choose(struct dialogue *dialogue, const char *choice);

/* NL, which is to be accepted; and the same after more random blocks than any likely minimum. */
void dialogue_new_line(struct dialogue *dialogue);
void dialogue_complete_line(struct dialogue *dialogue);

/* FIN, once. Returns whether it was accepted. */
bool dialogue_fin(struct dialogue *dialogue);

/* FIN, adding a random block each time that it is refused. Returns how many it added. */
unsigned dialogue_finish(struct dialogue *dialogue);

/* Finishes if need be, ends the builder, and reads its level. False if there is none. */
bool dialogue_save(struct dialogue *dialogue);

/* The same, and marks the criterion by whether the level is the wanted one. Returns that. */
bool dialogue_expect_level(struct dialogue *dialogue, enum mario_criterion criterion,
                           const char *expected);

/* Fails a criterion, with the moves as what was done. A NULL `seen` stands for the saved level. */
void dialogue_fail(struct dialogue *dialogue, enum mario_criterion criterion, const char *expected,
                   const char *seen);

/* Leaves a criterion to a reader, with the screen to look at. */
void dialogue_refer(struct dialogue *dialogue, enum mario_criterion criterion, const char *why);

void dialogue_close(struct dialogue *dialogue);

/*
 * ---- trials.c ----
 *
 * The trials. Each marks the criterion that it is named after, or leaves it untested.
 */

typedef void mario_trial(struct exam *exam);

/* building.c. The first comes before all others, and marks what one short level can show. */
mario_trial trial_first_level, trial_second_level, trial_new_line, trial_other_blocks, trial_counts,
    trial_draws;

/* display.c */
mario_trial trial_level_shown, trial_counter_shown, trial_score_shown;

/* refusals.c */
mario_trial trial_bad_difficulty, trial_bad_count, trial_bad_choice, trial_too_few_draws,
    trial_empty_line, trial_min_width, trial_max_width, trial_max_lines, trial_growing_minimum;

/* odds.c and factors.c */
mario_trial trial_odds, trial_factors;

/* reading.c: these read the Python files, and run nothing. */
mario_trial trial_input, trial_minimum_function, trial_draw_function, trial_odds_comment,
    trial_score_comment;

/* Adds to a criterion's note the student's lines that compute the score. */
void trial_quote_score(struct exam *exam, enum mario_criterion criterion);

#endif
