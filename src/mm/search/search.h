/*
 * The code breaker: what a strategy plays after any list of turns.
 *
 * The secrets that still fit are a set, which a guess splits into parts, one for each reply. A
 * strategy is a rule that chooses the guess for a set. A heuristic looks only at the sizes of the
 * parts, and turns them into a cost. A search looks ahead for the least total, which is the number
 * of guesses summed over the set's secrets.
 *
 * Answers depend on the space, the options and the turns alone, never on threads or the processor.
 * A solver keeps its tables, so use one for many games. One thread at a time may call it; it starts
 * threads of its own, up to threads_limit().
 */
#ifndef LUDIX_MM_SEARCH_SEARCH_H
#define LUDIX_MM_SEARCH_SEARCH_H

#include "mm/partition/partition.h"
#include "mm/tree/tree.h"

/* ---- solver.c: the next guess, or a whole tree ---- */

/*
 * How far a long search has come: the least total for so many secrets (0: none) lies in this range.
 */
struct mm_total_range {
    _Atomic size_t secrets;
    _Atomic uint32_t least, most; /* `most` is 0 until some tree is found */
};

struct mm_solver_options {
    const struct mm_strategy *strategy;
    bool consistent; /* play only codes that could be the secret */
    bool has_first;  /* after an empty history, play `first` */
    struct mm_code first;
    /*
     * The longest game allowed, history included; 0 for any. A search finds the least total
     * within it. The other strategies play as ever, and are MM_TOO_DEEP if some game would pass it.
     */
    unsigned max_depth;
    uint32_t width; /* the most guesses that `deep` tries for a set; 0 for its default */
    struct mm_total_range *range; /* if set, it is kept up to date, for a signal's handler */
    size_t max_memory;            /* in bytes; 0 for memory_default_limit() */
};

/* The last three come with an error. */
enum mm_outcome {
    MM_FOUND,
    MM_ALREADY_WON, /* the history holds a win, and does not contradict it */
    MM_NO_SECRET,   /* no secret fits the history */
    MM_TOO_DEEP,    /* max_depth cannot be met */
    MM_REFUSED,     /* a limit: the memory allowed */
};

struct mm_solver;

/* Quick: tables are built on first use. NULL if the space is past the strategy's limit. */
struct mm_solver *mm_solver_new(const struct mm_space *space,
                                const struct mm_solver_options *options, struct error *error);
void mm_solver_free(struct mm_solver *solver);

/* Guesses in a history, and `first`, must be codes of the space. Its own games are remembered. */
enum mm_outcome mm_solver_next(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_code *guess, struct error *error);

/* Changes max_depth: to a number, or to the least that a search can meet after these turns. */
void mm_solver_set_depth(struct mm_solver *solver, unsigned depth);
enum mm_outcome mm_solver_set_least_depth(struct mm_solver *solver, const struct mm_turn *turns,
                                          size_t count, struct error *error);

/* The strategy for every secret that fits. Pass an empty tree; it stays so unless MM_FOUND. */
enum mm_outcome mm_solver_tree(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_tree *tree, struct error *error);

/* What the strategy would play, `first` aside, and its cost of that and of `other`, if not NULL. */
struct mm_comparison {
    struct mm_code best;
    uint64_t best_cost, other_cost;
};
enum mm_outcome mm_solver_compare(struct mm_solver *solver, const struct mm_turn *turns,
                                  size_t count, const struct mm_code *other,
                                  struct mm_comparison *comparison, struct error *error);

/* ---- strategies.c: the table of strategies, each of which has a file of its own ---- */

/* How a heuristic turns sizes into a cost. It is an integer, so no tie depends on rounding. */
struct mm_measure {
    void (*tabulate)(uint64_t *costs, size_t last); /* fills in each size's cost: convex, 0 for 1 */
    bool largest_only;                              /* else the parts' costs are added up */
    uint64_t ramp_slope; /* for the filter in heuristic.c; 0 suits a cost that grows steeply */
};

/* How a guess splits a set, for a review. */
struct mm_split {
    uint64_t secrets, largest, cost;
    bool wins;
    uint64_t sizes[(MM_PEGS_MAX + 1) * (MM_PEGS_MAX + 1)];
};

#define MM_ANY_GUESS UINT32_MAX
#define MM_NO_COST UINT64_MAX

/*
 * The cost of *guess for a set, `played` turns into the game. If that is MM_ANY_GUESS, it is first
 * set to the one of least cost. MM_NO_COST if some game would pass max_depth.
 */
typedef uint64_t mm_chooser(const struct mm_solver *solver, struct mm_set secrets, unsigned played,
                            size_t threads, uint32_t *guess);

struct mm_strategy {
    const char *name;
    const char *meaning; /* marked with N_() */

    /* Threads may call it at once. Without it, the first secret that fits is played. */
    mm_chooser *choose;
    struct mm_measure measure; /* for mm_heuristic_choose */
    bool searches;             /* the cost is the total, and `choose` keeps within max_depth */
    bool proves;               /* and no other strategy could do better */

    /* The number that a review shows for a guess. */
    const char *rating_name;
    double (*rating)(const struct mm_split *split);
    int decimals;
};

/* The default first, and NULL last. */
extern const struct mm_strategy *const mm_strategies[];
extern const struct mm_strategy mm_knuth, mm_simple, mm_optimal, mm_deep;

/* ---- review.c: a turn's guess beside the one that a strategy would have played ---- */

struct mm_rating {
    struct mm_code guess;
    bool fits;        /* it could be the secret */
    uint64_t largest; /* the size of its largest part */
    double rating;    /* by the strategy's own measure */
};

struct mm_review {
    uint64_t secrets, left; /* those that fit before the turn, and after it */
    struct mm_rating played, best;
    int loss; /* by cost: 1 if `best` is better, -1 if `played` is, else 0 */
};

/* Reviews turns[turn], given those before it. */
enum mm_outcome mm_review_turn(struct mm_solver *solver, const struct mm_turn *turns, size_t turn,
                               struct mm_review *review, struct error *error);

#endif
