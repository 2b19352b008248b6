/* Judging Life programs: those that print the next generation, and those with a window. */
#ifndef LUDIX_JUDGE_LIFE_LIFE_H
#define LUDIX_JUDGE_LIFE_LIFE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/base.h"
#include "base/io/io.h"
#include "judge/judge.h"
#include "judge/python/python.h"
#include "life/format/format.h"

/*
 * ---- trial.c ----
 *
 * A trial is one board put to a Life program: what it was given, owed, and gave back.
 */

/* A counter-example is shrunk to this many cells each way, or shown through such a window. */
enum { JUDGE_LIFE_SMALL = 5 };

/* The size of the assignment's window, in cells. */
enum { JUDGE_LIFE_SHEET_WIDTH = 40, JUDGE_LIFE_SHEET_HEIGHT = 30 };

/* What is asked of a program, and on which boards. */
struct judge_life_task {
    struct life_rule rule;
    struct life_universe universe; /* finite; a width of 0 leaves the size to each case */
    struct life_grid_style style;  /* of what it is sent; its answers may be in any */
    struct life_overrides symbols; /* those that the user named */
    uint64_t seed, cases;
    uint64_t skipped; /* the generations between a grid and its answer, which are not shown */
    bool color;       /* in the picture */

    /* For a submission, in place of a program: its driver, and the call that is judged. */
    struct judge_driver *driver;
    size_t call;
};

/* The task that the user's options describe. `like`, if not NULL, reads a grid in the style. */
bool judge_life_task_init(struct judge_life_task *task, const struct life_overrides *overrides,
                          struct reader *like, struct error *error);

struct judge_life_trial {
    struct life_board input, expected;
    struct life_board got; /* of width 0 if there was no answer */
    struct judge_outcome outcome;
};

/* Every trial so far: the cases, then those of shrinking. The first `judged` have their outcome. */
struct judge_life_record {
    const struct judge_life_task *task;
    struct judge_inquiry *inquiry;
    struct judge_life_trial *trials;
    size_t count, cases, judged, capacity;
};

/* A dead board, or a copy. Failure is fatal: these boards are no larger than one already held. */
struct life_board judge_life_board(size_t width, size_t height);
struct life_board judge_life_copy(const struct life_board *board);

static inline bool judge_life_same_size(const struct life_board *a, const struct life_board *b)
{
    return a->width == b->width && a->height == b->height;
}

/* Unlike life_board_equal, it takes the empty boards that stand for no answer. */
static inline bool judge_life_same(const struct life_board *a, const struct life_board *b)
{
    return a->width ? life_board_equal(a, b) : b->width == 0;
}

/* The task's universe, at the size of a board. */
struct life_universe judge_life_universe(const struct judge_life_task *task,
                                         const struct life_board *board);

/* The right answer, from the library's engine. */
struct life_board judge_life_next(const struct judge_life_task *task,
                                  const struct life_board *board);

/* Adds a trial of `input`, which then belongs to the record. Older trials may move in memory. */
struct judge_life_trial *judge_life_add(struct judge_life_record *record, struct life_board input);

/* Judges a trial by the answer in the reader's current record. */
void judge_life_read_answer(struct judge_life_trial *trial, const struct life_overrides *symbols,
                            struct reader *reader);

/* Judges a trial by the task's call. Given no `rows`, the function goes on from its last result. */
void judge_life_ask(const struct judge_life_task *task, struct judge_life_trial *trial,
                    const char *rows);

/* How many cells of a trial are wrong, among those at least `depth` cells from every edge. */
size_t judge_life_wrong_cells(const struct judge_life_trial *trial, size_t depth);

enum verdict judge_life_worst(const struct judge_life_record *record);

/* Runs the program on the trials not yet judged, and drops those after a hang or a flood. */
void judge_life_run(struct judge_life_record *record);

/* Adds a trial, and runs it. */
const struct judge_life_trial *judge_life_try(struct judge_life_record *record,
                                              struct life_board input);

/* Appends a board as the program is given it. */
void judge_life_spell(struct buffer *text, const struct judge_life_task *task,
                      const struct life_board *board);

/* Leaves it empty, and fit for use. */
void judge_life_record_free(struct judge_life_record *record);

/*
 * ---- corners.c ----
 *
 * Arranging the cells round a board's corners, so that a miscount in one of them shows.
 */

/* A slip is a way to go wrong about one of the nine cells of a neighbourhood. */
enum { JUDGE_LIFE_CORNERS = 4, JUDGE_LIFE_SLIPS = 9 + 3 };

/* Which slips the boards so far would have shown, by corner and cell. It starts all false. */
struct judge_life_coverage {
    bool shown[JUDGE_LIFE_CORNERS][9][JUDGE_LIFE_SLIPS];
};

/* Changes the cells near the corners to show the slips not yet shown, and records those. */
void judge_life_aim_at_corners(const struct judge_life_task *task, struct life_board *board,
                               struct judge_life_coverage *coverage, struct random *random);

/* ---- cases.c: the boards that a Life program is tried on ---- */

/* So many are each aimed at something. Those after them are random boards. */
enum { JUDGE_LIFE_AIMED_CASES = 12 };

/* The one that tells the most by itself. */
enum { JUDGE_LIFE_CROWDED_CASE = 7 };

/* Case `index`, at the task's size if it has one. Ask in order, with the same `coverage`. */
struct life_board judge_life_case(const struct judge_life_task *task, size_t index,
                                  struct judge_life_coverage *coverage);

/* For a window, where each live cell costs a click: few cells, at the edges and in the middle. */
struct life_board judge_life_sparse_case(const struct judge_life_task *task);

/* A board on which each cell is alive with a chance of `density`. */
struct life_board judge_life_soup(size_t width, size_t height, double density,
                                  struct random *random);

/* ---- check.c: checking a Life program, or one saved answer ---- */

enum { JUDGE_LIFE_CASES_MAX = 500, JUDGE_LIFE_CELLS_MAX = 1 << 20 };

/* The two halves of a check: running the trials, and putting them in words. */
bool judge_life_inquire(struct judge_life_record *record);
void judge_life_conclude(const struct judge_life_record *record, struct finding *finding);

/* Fails if the program cannot be started, or the task's size is past the limit. */
bool judge_life_program(const struct judge_life_task *task, const struct judge_program *program,
                        struct finding *finding, struct error *error);

/*
 * Judges the current record of `after` as the answer to that of `before`. Fails if
 * `before` is no finite board or a file cannot be read; a bad grid in `after` is a verdict.
 */
bool judge_life_saved(struct reader *before, struct reader *after,
                      const struct life_overrides *overrides, const struct judge_life_task *options,
                      struct finding *finding, struct error *error);

/*
 * ---- marks.c ----
 *
 * The criteria of the Life assignment, and the two of them that are read from trials.
 */

enum judge_life_criterion {
    CRITERION_WINDOW,
    CRITERION_GRID_LINES,
    CRITERION_CLICK,
    CRITERION_STARTS_PAUSED,
    CRITERION_PAUSE,
    CRITERION_RULES,
    CRITERION_WRAP,
    CRITERION_RATE,
    CRITERION_QUIT,
    CRITERION_RESET,
    CRITERION_RANDOM,
    CRITERION_AGE,
    CRITERION_LABEL,
};

criterion_lister judge_life_criterion;

/* Puts the trials in words, and marks `rules` and `wrap`. */
void judge_life_mark_trials(const struct judge_life_record *record, struct finding *finding);

/* The same for generations that follow each other, of which the first may be the only right one. */
void judge_life_mark_generations(struct judge_life_record record, struct finding *finding);

/*
 * ---- game.c ----
 *
 * Judging a Life submission: through its window if that can be driven, and else by function.
 */

/* A request's options, if any, are a struct judge_life_task, for its rule and its topology. */
extern const struct judge_game judge_life_game;

/*
 * ---- model.c ----
 *
 * Models of mistakes: each steps a board just as a program with that mistake would.
 */

/* What a program finds beyond the edges. */
enum judge_life_edges {
    JUDGE_EDGES_RIGHT,     /* what the task says */
    JUDGE_EDGES_DEAD,      /* dead cells */
    JUDGE_EDGES_HALF,      /* index -1 wraps, and the far edges do not */
    JUDGE_EDGES_TORUS,     /* they wrap, although the task says otherwise */
    JUDGE_EDGES_SIDES,     /* only left and right are joined */
    JUDGE_EDGES_ENDS,      /* only top and bottom are joined */
    JUDGE_EDGES_UNTOUCHED, /* the loops skip the border, which keeps its cells */
    JUDGE_EDGES_CLEARED,   /* the loops skip the border, which is left dead */
};

/* What else it does wrong, from the most specific. Each is a row of the table in mistakes.c. */
enum judge_life_flaw {
    JUDGE_FLAW_NONE,
    JUDGE_FLAW_GENERATIONS,
    JUDGE_FLAW_COUNTS_SELF,
    JUDGE_FLAW_IN_PLACE,
    JUDGE_FLAW_ALIASED,
    JUDGE_FLAW_TRANSPOSED,
    JUDGE_FLAW_SWAPPED,
    JUDGE_FLAW_NEIGHBOURS,
    JUDGE_FLAW_RULE,
    JUDGE_FLAWS
};

struct judge_life_model {
    const struct judge_life_task *task;
    enum judge_life_edges edges;
    enum judge_life_flaw flaw;
    bool counts; /* the task's rule only counts neighbours; if not, `rule` is unused */
    struct life_counts rule;
    unsigned skipped, doubled; /* the neighbours that are not counted, and those counted twice */
    unsigned variant;          /* of a flaw; for JUDGE_FLAW_GENERATIONS, how many */
    bool by_columns;           /* its outer loop runs over columns */
    bool crashes_if_wide, crashes_if_tall;
};

/* A program that is right but for its edges. */
struct judge_life_model judge_life_model_plain(const struct judge_life_task *task,
                                               enum judge_life_edges edges);

/* What the model sees around a cell. */
unsigned judge_life_look(const struct judge_life_model *model, const struct life_board *board,
                         size_t x, size_t y);

/* The number of live neighbours that it counts in a neighbourhood, and the cell's next state. */
unsigned judge_life_count(const struct judge_life_model *model, unsigned neighbourhood);
bool judge_life_decide(const struct judge_life_model *model, unsigned neighbourhood);

/* The next state of each cell of `cells`, by the neighbours that it has on `around`. */
struct life_board judge_life_step(const struct judge_life_model *model,
                                  const struct life_board *cells, const struct life_board *around);

/*
 * ---- mistakes.c ----
 *
 * The table of Life's mistakes: how each steps a board, its name, and its cure.
 */

struct judge_life_mistake {
    const char *name, *cure;
    unsigned variants; /* that are tried in turn; 0 if fit.c works it out from the answers */
    bool either_order; /* each is tried row by row, then column by column */
    struct life_board (*step)(const struct judge_life_model *, const struct life_board *);
    void (*explain)(const struct judge_life_model *, struct buffer *detail, struct finding *);
};

extern const struct judge_life_mistake judge_life_flaws[JUDGE_FLAWS];

/* A model's answer to a board; of width 0 if it crashes. */
struct life_board judge_life_predict(const struct judge_life_model *model,
                                     const struct life_board *input);

/*
 * Names the mistake, unless it is two at once, and gives its cure, and a detail if there is none.
 */
void judge_life_explain_model(const struct judge_life_model *model, struct finding *finding);

void judge_life_advise_on_edges(const struct judge_life_task *task, struct finding *finding);

/* ---- fit.c: finding the model that explains a Life program ---- */

/* The most specific model that reproduces every answer and every crash; false if none does. */
bool judge_life_fit(const struct judge_life_record *record, struct judge_life_model *model);

#endif
