/* How `knuth`, `expected`, `entropy` and `parts` judge a guess: an integer cost, the less the
 * better. */
#ifndef LUDIX_MM_SEARCH_MEASURE_H
#define LUDIX_MM_SEARCH_MEASURE_H

#include "mm/search/scan.h"
#include "mm/search/solver.h"

struct mm_measure {
    enum mm_strategy strategy;
    unsigned replies;
    uint64_t *logarithms; /* for entropy */
};

struct mm_measure mm_measure_new(const struct mm_book *book, enum mm_strategy strategy);
void mm_measure_free(struct mm_measure *measure);

/* The cost of a guess whose parts have these sizes, one for each reply. */
uint64_t mm_measure_cost(const struct mm_measure *measure, const uint32_t *sizes);

/* The least that a guess with at most so many parts could cost. */
uint64_t mm_measure_floor(const struct mm_measure *measure, size_t secrets, unsigned parts);

/* A sieve that passes every guess which costs less than the one with these sizes, and few others.
 */
void mm_measure_sieve(const struct mm_measure *measure, const uint32_t *sizes,
                      struct mm_sieve *sieve);

#endif
