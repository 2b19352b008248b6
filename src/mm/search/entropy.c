/*
 * A part of size m costs m log m. Logarithms are fixed-point, and a number's is the sum of its
 * prime factors'. Two entropies are equal only if they hold each prime equally often, so they then
 * round alike and tie exactly.
 */
#include <math.h>

#include "base/base.h"
#include "mm/search/private.h"

/* With 2^20 secrets, a cost stays below 20 * 2^58. */
enum { FRACTION_BITS = 38 };

/* Squaring a number doubles its logarithm, which brings out one binary digit at a time. */
static uint64_t logarithm(uint64_t number)
{
    uint64_t result = 63 - (uint64_t)__builtin_clzll(number);
    uint64_t mantissa = number << (62 - result); /* from 1 to 2, with 62 bits of fraction */
    for (unsigned bit = 0; bit < FRACTION_BITS; bit++) {
        const uint64_t high = mantissa >> 31, low = mantissa & INT32_MAX;
        mantissa = high * high + (high * low >> 30);
        result = 2 * result + (mantissa >> 63);
        mantissa >>= mantissa >> 63;
    }
    return result;
}

static void tabulate(uint64_t *costs, size_t last)
{
    for (size_t prime = 2; prime <= last; prime++) {
        if (costs[prime] != 0)
            continue;
        const uint64_t value = logarithm(prime);
        for (uint64_t power = prime; power <= last; power *= prime)
            for (uint64_t multiple = power; multiple <= last; multiple += power)
                costs[multiple] += multiple * value;
    }
}

static double rating(const struct mm_split *split)
{
    const double secrets = (double)split->secrets;
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(split->sizes); i++)
        sum += split->sizes[i] ? (double)split->sizes[i] * log2((double)split->sizes[i]) : 0;
    return split->largest < split->secrets ? log2(secrets) - sum / secrets : 0;
}

const struct mm_strategy mm_entropy = {
    .name = "entropy",
    .meaning = N_("gain the most information"),
    .choose = mm_heuristic_choose,
    .measure = {.tabulate = tabulate, .ramp_slope = UINT64_C(1) << (FRACTION_BITS - 1)},
    .rating_name = "entropy",
    .rating = rating,
    .decimals = 3,
};
