/*
 * Knuth's cost is the largest part. The others are sums, over the parts, of a convex function of
 * the size m: m - 1 for `parts`, m (m - 1) / 2 for `expected`, m log m for `entropy`.
 *
 * Logarithms are fixed-point, and a number's is the sum of its prime factors'. Two entropies are
 * equal only if they hold each prime equally often, so they then round alike and tie exactly.
 *
 * The kernels cannot multiply, but they can cap sizes. What a part has beyond a cap is a ramp,
 * max(0, m - cap), and a convex function lies just above a sum of ramps whose slopes follow its
 * own. That turns "costs less than the best so far" into "has at least this merit".
 */
#include "mm/search/measure.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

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

static uint64_t *tabulate_logarithms(size_t last)
{
    uint64_t *table = memory_new(last + 1, sizeof *table);
    for (size_t prime = 2; prime <= last; prime++) {
        if (table[prime] != 0)
            continue;
        const uint64_t value = logarithm(prime);
        for (uint64_t power = prime; power <= last; power *= prime)
            for (uint64_t multiple = power; multiple <= last; multiple += power)
                table[multiple] += value;
    }
    return table;
}

struct mm_measure mm_measure_new(const struct mm_book *book, enum mm_strategy strategy)
{
    return (struct mm_measure){strategy, book->replies,
                               strategy == MM_ENTROPY ? tabulate_logarithms(book->count) : NULL};
}

void mm_measure_free(struct mm_measure *measure)
{
    free(measure->logarithms);
}

static inline uint64_t part_cost(const struct mm_measure *measure, uint64_t size)
{
    switch (measure->strategy) {
    case MM_EXPECTED:
        return (size * size - size) / 2;
    case MM_ENTROPY:
        return size * measure->logarithms[size];
    default:
        return size - (size > 0);
    }
}

uint64_t mm_measure_cost(const struct mm_measure *measure, const uint32_t *sizes)
{
    uint64_t largest = 0, sum = 0;
    for (unsigned reply = 0; reply < measure->replies; reply++) {
        const uint64_t cost = part_cost(measure, sizes[reply]);
        largest = MAX(largest, cost);
        sum += cost;
    }
    return measure->strategy == MM_KNUTH ? largest : sum;
}

uint64_t mm_measure_floor(const struct mm_measure *measure, size_t secrets, unsigned parts)
{
    const size_t size = secrets / parts, larger = secrets % parts;
    const uint64_t small = part_cost(measure, size);
    const uint64_t large = larger ? part_cost(measure, size + 1) : small;
    return measure->strategy == MM_KNUTH ? large : larger * large + (parts - larger) * small;
}

static void add_ramp(struct mm_caps *caps, uint64_t size)
{
    if (caps->count > 0 && caps->cap[caps->count - 1].size == size)
        caps->cap[caps->count - 1].weight++;
    else
        caps->cap[caps->count++] = (struct mm_cap){(uint32_t)size, 1};
}

/*
 * Fits ramps of slope `unit` under the cost of a part, for sizes up to `largest`, and returns their
 * number. The first n together make a line, which the nth moves just under the curve where the
 * two run parallel.
 */
static uint64_t fit_ramps(const struct mm_measure *measure, uint64_t unit, uint64_t largest,
                          struct mm_caps *caps)
{
    uint64_t ramps = 0, offset = 0, start = 1;
    for (uint64_t size = 1; size < largest; size++) {
        const uint64_t cost = part_cost(measure, size);
        const uint64_t slope = part_cost(measure, size + 1) - cost;
        while ((ramps + 1) * unit <= slope && ramps < MM_CAPS_MAX) {
            const uint64_t reach = ++ramps * size - cost / unit;
            start = MAX(offset + start, reach) - offset;
            offset += start;
            add_ramp(caps, start);
        }
    }
    return ramps;
}

void mm_measure_sieve(const struct mm_measure *measure, const uint32_t *sizes,
                      struct mm_sieve *sieve)
{
    uint64_t secrets = 0, largest = 0, parts = 0;
    for (unsigned reply = 0; reply < measure->replies; reply++) {
        secrets += sizes[reply];
        largest = MAX(largest, sizes[reply]);
        parts += sizes[reply] > 0;
    }
    sieve->bonus = false;
    sieve->caps.count = 0;
    if (measure->strategy == MM_KNUTH) {
        add_ramp(&sieve->caps, largest - 1);
        sieve->need = (uint32_t)secrets;
        return;
    }

    /* Counting parts is much quicker, and is sieve enough if no guess with fewer could pass. */
    const uint64_t most = mm_measure_cost(measure, sizes) - 1;
    uint64_t unit = part_cost(measure, 2), ramps = 1;
    if (most / unit <= secrets - parts) {
        add_ramp(&sieve->caps, 1);
    } else {
        unit = measure->strategy == MM_ENTROPY ? unit / 4 : 1 + largest / 8;
        ramps = fit_ramps(measure, unit, largest, &sieve->caps);
    }
    /* Among large parts, rounded logarithms are a hair short of convex. */
    const uint64_t allowed = most / unit + (secrets > 1024);
    sieve->need = (uint32_t)(ramps * secrets - MIN(allowed, ramps * secrets));
}
