#include "mm/search/private.h"

static uint64_t search(const struct mm_solver *solver, struct mm_set secrets, unsigned played,
                       size_t threads, uint32_t *guess)
{
    const uint32_t width =
        solver->options.width ? solver->options.width : mm_search_usual_width(&solver->space);
    return mm_search(solver, width, secrets, played, threads, guess);
}

const struct mm_strategy mm_deep = {
    .name = "deep",
    .meaning =
        N_("come close to optimal, much sooner, by searching only the most promising guesses"),
    .choose = search,
    .searches = true,
    .rating_name = "total",
    .rating = mm_search_rating,
};
