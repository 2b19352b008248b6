/*
 * What only the files of this folder share.
 *
 * The guesses that a search tries for a set are its moves, and a width limits their number. A set's
 * fanout is the most parts that any guess can leave to solve.
 */
#ifndef LUDIX_MM_SEARCH_PRIVATE_H
#define LUDIX_MM_SEARCH_PRIVATE_H

#include "mm/search/search.h"

/* What a strategy works with. solver.c makes the tables on first use. */
struct mm_solver {
    struct mm_space space;
    struct mm_solver_options options;
    struct mm_code_table *table;
    uint64_t *part_costs;         /* for a heuristic: the cost of a part of each size */
    struct mm_cache *cache;       /* this and the next, for a search */
    struct mm_guess_lists *lists; /* NULL if only consistent guesses are played */
    struct mm_memo *memo;         /* the guesses already chosen */
    size_t memo_count, memo_capacity;
};

/* ---- heuristic.c: the guess of least cost, for knuth, expected, entropy and parts ---- */

mm_chooser mm_heuristic_choose;

/* ---- grow.c and simple.c: a strategy's whole tree, from the rule that picks each guess ---- */

/* About how much memory each of the two functions takes for a secret, the tree included. */
enum { MM_GROW_BYTES = 80, MM_SIMPLE_BYTES = 40 };

/*
 * `played` turns come before the root, whose guess is `first`, unless that is MM_ANY_GUESS.
 * The secrets are left in any order. False if some game would pass max_depth.
 */
bool mm_grow(const struct mm_solver *solver, uint32_t *secrets, size_t count, unsigned played,
             uint32_t first, struct mm_tree *tree);

/* The same with the first secret that fits as each guess. It needs no code table. */
bool mm_grow_simple(const struct mm_solver *solver, uint32_t *secrets, size_t count,
                    unsigned played, uint32_t first, struct mm_tree *tree);

/* ---- cache.c: what is known of the sets met so far, shared by all threads ---- */

struct mm_bound {
    uint32_t least;     /* no strategy takes fewer guesses in all */
    uint16_t by_search; /* how much of `least` took a search to prove */
    uint8_t fanout;     /* no guess leaves more parts to solve */
    bool scanned : 1;   /* least and fanout come from trying every guess, not from the set's size */
    bool exact : 1;     /* some strategy takes `least` */
};

/* A set with its pegs and colours renamed, so that sets of one shape mostly get one key. */
struct mm_key {
    const uint32_t *codes; /* in no order */
    uint32_t count;
    uint32_t depth; /* the guesses allowed */
    uint32_t width; /* of the search; 0 for all guesses */
    uint64_t hash;
};

/* `room` holds the key's codes: as many as the set has. */
struct mm_key mm_key_make(const struct mm_code_table *table, struct mm_set set, uint32_t depth,
                          uint32_t width, uint32_t *room);

struct mm_cache;

struct mm_cache *mm_cache_new(const struct mm_code_table *table, size_t max_bytes);
void mm_cache_free(struct mm_cache *cache);

/* Adds what is known of the key to `bound`. Keys are compared in full, never by hash alone. */
void mm_cache_look_up(struct mm_cache *cache, const struct mm_key *key, struct mm_bound *bound);

/* When the budget is spent, the smallest sets are forgotten, being the quickest to solve again. */
void mm_cache_store(struct mm_cache *cache, const struct mm_key *key, struct mm_bound bound);

/* ---- bound.c: lower bounds on a set's total, which let a search drop a guess early ---- */

/* The total of a set that cannot be solved in the guesses allowed. */
enum { MM_IMPOSSIBLE = 1 << 30 };

/* A set to be solved in at most `depth` guesses, and what is known of it so far. */
struct mm_problem {
    struct mm_set secrets;
    uint32_t depth;
    uint32_t width; /* only so many guesses are tried, the most promising; 0 for all */
    struct mm_bound bound;
    struct mm_key key; /* made when first needed */
    uint32_t *key_room;
    bool has_first; /* the next guess must be `first` */
    uint32_t first;
    uint64_t alike; /* colours that are known to be interchangeable, a bit each */
};

/* The bound that the size alone gives, if no guess leaves more than `fanout` parts. */
struct mm_bound mm_bound_by_size(size_t count, uint32_t depth, unsigned fanout);

/* The bound that the cache has. This makes the problem's key. */
void mm_bound_from_cache(const struct mm_solver *solver, struct mm_problem *problem);

/* The cheapest bound that is worth its time on a set of that size. */
void mm_bound_quickly(const struct mm_solver *solver, struct mm_problem *problem);

/* A better bound, from the parts of every guess. It may stop once the bound is `enough`. */
void mm_bound_by_scan(const struct mm_solver *solver, struct mm_problem *problem, uint32_t enough);

/*
 * Makes a filter that passes every guess whose total could be below `limit`. The result, less a
 * guess's capped sum, is a lower bound on that guess's total.
 */
uint32_t mm_bound_filter(const struct mm_problem *problem, uint32_t limit,
                         struct mm_filter *filter);

/* ---- moves.c: the guesses to try for a set, the most promising first ---- */

struct mm_move {
    uint32_t guess;
    uint32_t estimate;      /* the greater, the lower its total is likely to be */
    _Atomic uint32_t least; /* a bound on its total */
};

struct mm_moves {
    struct mm_move *list; /* the caller frees it */
    size_t count, capacity;
    uint64_t alike; /* colours that the set does not tell apart */
};

/*
 * Every guess whose total could be below the limit, less the equivalent ones. If the problem has a
 * width, at most that many guesses instead, which depend on the secrets alone.
 */
struct mm_moves mm_moves_list(const struct mm_solver *solver, const struct mm_problem *problem,
                              uint32_t limit);

/* ---- branch_and_bound.c: the search for the least total, for optimal and deep ---- */

/*
 * Games without whites are twice as long, and every level of a search multiplies its time. With two
 * pegs, though, a set has few different guesses, and the full search is the quicker one, since only
 * its cache recognises a set under other colours.
 */
static inline uint32_t mm_search_usual_width(const struct mm_space *space)
{
    return !space->black_only ? 64 : space->pegs > 2 || space->secrets ? 8 : 0;
}

/*
 * An mm_chooser whose cost is the total. It tries at most `width` guesses for each set, or all of
 * them if that is 0.
 */
uint64_t mm_search(const struct mm_solver *solver, uint32_t width, struct mm_set secrets,
                   unsigned played, size_t threads, uint32_t *guess);

/* The total, or 0 for a guess that breaks max_depth. */
double mm_search_rating(const struct mm_split *split);

#endif
