#include "mm/search/private.h"

static uint64_t search(const struct mm_solver *solver, struct mm_set secrets, unsigned played,
                       size_t threads, uint32_t *guess)
{
    return mm_search(solver, 0, secrets, played, threads, guess);
}

const struct mm_strategy mm_optimal = {
    .name = "optimal",
    .meaning = N_("make the fewest guesses on average, proved by a full search"),
    .choose = search,
    .searches = true,
    .proves = true,
    .rating_name = "total",
    .rating = mm_search_rating,
};
