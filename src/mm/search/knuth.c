#include "mm/search/private.h"

static void tabulate(uint64_t *costs, size_t last)
{
    for (size_t size = 1; size <= last; size++)
        costs[size] = size - 1;
}

static double rating(const struct mm_split *split)
{
    return (double)split->largest;
}

const struct mm_strategy mm_knuth = {
    .name = "knuth",
    .meaning = N_("leave the fewest secrets in the worst case"),
    .choose = mm_heuristic_choose,
    .measure = {.tabulate = tabulate, .largest_only = true},
    .rating_name = "largest",
    .rating = rating,
};
