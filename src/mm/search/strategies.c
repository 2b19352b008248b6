#include "mm/search/private.h"

extern const struct mm_strategy mm_expected, mm_entropy, mm_parts;

const struct mm_strategy *const mm_strategies[] = {
    &mm_knuth, &mm_expected, &mm_entropy, &mm_parts, &mm_simple, &mm_optimal, &mm_deep, NULL,
};
