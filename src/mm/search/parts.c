#include "base/base.h"
#include "mm/search/private.h"

static void tabulate(uint64_t *costs, size_t last)
{
    for (size_t size = 1; size <= last; size++)
        costs[size] = size - 1;
}

static double rating(const struct mm_split *split)
{
    unsigned parts = 0;
    for (size_t i = 0; i < COUNT_OF(split->sizes); i++)
        parts += split->sizes[i] > 0;
    return parts;
}

const struct mm_strategy mm_parts = {
    .name = "parts",
    .meaning = N_("have the most possible replies"),
    .choose = mm_heuristic_choose,
    .measure = {.tabulate = tabulate},
    .rating_name = "parts",
    .rating = rating,
};
