/* The strategy with the least total of guesses over all secrets, proved by exhaustive search. */
#ifndef LUDIX_MM_SEARCH_OPTIMAL_H
#define LUDIX_MM_SEARCH_OPTIMAL_H

#include "mm/search/bound.h"

struct mm_optimal {
    const struct mm_book *book;
    struct mm_solved *solved;
    bool consistent;
    unsigned max_depth; /* of a game; 0 for any */
};

/* An mm_chooser. False if max_depth cannot be met. */
bool mm_optimal_choose(void *optimal, struct mm_set secrets, unsigned played, size_t threads,
                       uint32_t *guess);

/* The least total if `guess` comes next, that guess included, or MM_IMPOSSIBLE. */
uint32_t mm_optimal_total(const struct mm_optimal *optimal, struct mm_set secrets, unsigned played,
                          uint32_t guess);

#endif
