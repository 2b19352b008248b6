#include "base/base.h"
#include "mm/search/private.h"

static void tabulate(uint64_t *costs, size_t last)
{
    for (size_t size = 1; size <= last; size++)
        costs[size] = size * (size - 1) / 2;
}

static double rating(const struct mm_split *split)
{
    double squares = 0;
    for (size_t i = 0; i < COUNT_OF(split->sizes); i++)
        squares += (double)split->sizes[i] * (double)split->sizes[i];
    return squares / (double)split->secrets;
}

const struct mm_strategy mm_expected = {
    .name = "expected",
    .meaning = N_("leave the fewest secrets on average"),
    .choose = mm_heuristic_choose,
    .measure = {.tabulate = tabulate},
    .rating_name = "expected",
    .rating = rating,
    .decimals = 3,
};
