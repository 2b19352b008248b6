/* Arithmetic on planes, for split_kernel.c. It works as hardware does, with logic gates. */
#ifndef LUDIX_MM_PARTITION_PRIVATE_H
#define LUDIX_MM_PARTITION_PRIVATE_H

#include "base/base.h"
#include "mm/partition/partition.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef uint64_t plane __attribute__((vector_size(VECTOR_BYTES), may_alias));

static const plane none;

INLINE bool any(plane lanes)
{
#ifdef __AVX512F__
    return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes) != 0;
#elif defined __AVX2__
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
#else
    return (lanes[0] | lanes[1]) != 0;
#endif
}

/* A full adder: adds two bits to a digit, and returns the carry. */
INLINE plane add(plane *digit, plane a, plane b)
{
    const plane c = *digit;
#ifdef __AVX512F__
    *digit = (plane)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
    return (plane)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0xE8);
#else
    *digit = a ^ b ^ c;
    return (a & b) | ((a ^ b) & c);
#endif
}

/* Adds a bit to a number. */
INLINE void increment(plane *digits, unsigned bits, plane carry)
{
    UNROLL(8)
    for (unsigned bit = 0; bit < bits; bit++) {
        const plane before = digits[bit];
        digits[bit] = before ^ carry;
        carry &= before;
    }
}

/* Adds eight bits to a number with seven full adders, so that only one carry has to ripple. */
INLINE void add_batch(plane *digits, unsigned bits, const plane in[8])
{
    plane ones = digits[0], twos = digits[1], fours = digits[2], four[2];
    UNROLL(8)
    for (unsigned half = 0; half < 2; half++, in += 4) {
        const plane two = add(&ones, in[0], in[1]);
        four[half] = add(&twos, two, add(&ones, in[2], in[3]));
    }
    increment(digits + 3, bits - 3, add(&fours, four[0], four[1]));
    digits[0] = ones, digits[1] = twos, digits[2] = fours;
}

/* The lanes whose number is at least `least`. Its digits lie `stride` planes apart. */
INLINE plane at_least(const plane *digits, size_t stride, unsigned bits, uint32_t least)
{
    plane enough = ~none;
    UNROLL(8)
    for (unsigned bit = 0; bit < bits; bit++, digits += stride)
        enough = least >> bit & 1 ? enough & *digits : enough | *digits;
    return least >> bits ? none : enough;
}

/* The sum of the parts' sizes, each cut down to `cap`. That has `low` digits, the sum `high`. */
INLINE void sum_capped_with(unsigned low, unsigned high, const plane *sizes, unsigned bits,
                            unsigned replies, uint32_t cap, plane *restrict sum)
{
    plane digits[MM_SUM_BITS_MAX];
    UNROLL(9)
    for (unsigned bit = 0; bit < high; bit++)
        digits[bit] = none;
    for (unsigned reply = 0; reply < replies; reply++, sizes += bits) {
        plane full = at_least(sizes, 1, low, cap), carry = none;
        for (unsigned bit = low; bit < bits; bit++)
            full |= sizes[bit];
        UNROLL(8)
        for (unsigned bit = 0; bit < low; bit++)
            carry =
                add(&digits[bit], cap >> bit & 1 ? sizes[bit] | full : sizes[bit] & ~full, carry);
        increment(digits + low, high - low, carry);
    }
    UNROLL(9)
    for (unsigned bit = 0; bit < high; bit++)
        sum[bit] = digits[bit];
    for (unsigned bit = high; bit < bits; bit++)
        sum[bit] = none;
}

/* Small caps are the common ones, and get copies in which the sum stays in registers. */
static void sum_capped(const plane *sizes, unsigned bits, unsigned replies, uint32_t cap,
                       plane *sum)
{
    if (replies >= 32 || cap >= 16)
        sum_capped_with(bits, bits, sizes, bits, replies, cap, sum);
    else if (cap == 1)
        sum_capped_with(1, 5, sizes, bits, replies, 1, sum);
    else if (cap == 2)
        sum_capped_with(2, 7, sizes, bits, replies, 2, sum);
    else if (cap == 3)
        sum_capped_with(2, 7, sizes, bits, replies, 3, sum);
    else if (cap < 8)
        sum_capped_with(3, 8, sizes, bits, replies, cap, sum);
    else
        sum_capped_with(4, 9, sizes, bits, replies, cap, sum);
}

/* exactly[n]: the lanes in which n of the chosen planes are set. Peg p's is at p * stride. */
INLINE void count_shared(unsigned pegs, const plane *planes, size_t stride, const uint8_t *chosen,
                         plane *exactly)
{
    plane more_than[MM_SEARCH_PEGS_MAX];
    more_than[0] = planes[chosen[0]];
    UNROLL(8)
    for (unsigned peg = 1; peg < pegs; peg++) {
        const plane shared = planes[peg * stride + chosen[peg]];
        more_than[peg] = more_than[peg - 1] & shared;
        UNROLL(8)
        for (unsigned n = peg - 1; n > 0; n--)
            more_than[n] |= more_than[n - 1] & shared;
        more_than[0] |= shared;
    }
    exactly[0] = ~more_than[0];
    UNROLL(8)
    for (unsigned n = 1; n < pegs; n++)
        exactly[n] = more_than[n - 1] ^ more_than[n];
    exactly[pegs] = more_than[pegs - 1];
}

#endif
