/*
 * The rule as a circuit, for kernels. Each bit of a vector is a cell, so one AND or XOR works on
 * hundreds of cells at once, and a number is held as several vectors, one for each binary digit.
 *
 * Three cells in a column are added first (a "trio"). A cell's future then follows from its own
 * trio and those on either side, and every trio serves three cells.
 */
#ifndef LUDIX_LIFE_ENGINE_LOGIC_H
#define LUDIX_LIFE_ENGINE_LOGIC_H

#include <stdint.h>
#include <string.h>

#include "base/kernel.h"
#include "life/rule.h"

#if VECTOR_BYTES == 64
#include <immintrin.h>
/* Any function of three bits, given by its truth table, is one AVX-512 instruction. */
#define TERNARY(table, a, b, c)                                                                    \
    ((lanes)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table))
#endif

typedef uint64_t lanes __attribute__((vector_size(VECTOR_BYTES)));
enum { LANES = VECTOR_BYTES / sizeof(uint64_t) };

INLINE lanes load(const void *from)
{
    lanes vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

INLINE void store(void *to, lanes vector)
{
    memcpy(to, &vector, sizeof vector);
}

INLINE lanes choose(lanes condition, lanes then, lanes otherwise)
{
    return otherwise ^ (condition & (then ^ otherwise));
}

/* A number from 0 to 3. */
struct sum {
    lanes ones, twos;
};

/* AVX-512's logic overwrites its first operand, so a and b are best of no further use. */
INLINE struct sum add(lanes a, lanes b, lanes c)
{
#ifdef TERNARY
    const lanes ones = TERNARY(0x96, a, b, c);
    return (struct sum){ones, TERNARY(0xD4, b, c, ones)};
#else
    return (struct sum){a ^ b ^ c, (a & b) | ((a ^ b) & c)};
#endif
}

struct trio {
    lanes above, cell, below;
    struct sum sum;
};

INLINE struct trio trio_of(lanes above, lanes cell, lanes below)
{
    return (struct trio){above, cell, below, add(above, below, cell)};
}

/* The live cells of the 3x3 block, its centre included: ones + 2 * (carry + twos) + 4 * fours. */
struct total {
    lanes ones, carry, twos, fours;
};

INLINE struct total total_of(struct sum left, struct sum own, struct sum right)
{
    const struct sum low = add(left.ones, right.ones, own.ones);
    const struct sum high = add(left.twos, right.twos, own.twos);
    return (struct total){low.ones, low.twos, high.ones, high.twos};
}

INLINE lanes next_conway(struct sum left, struct trio own, struct sum right)
{
#ifdef TERNARY
    /* Alive if the total is 3, or 4 with the cell itself. A search found these three tables. */
    const struct total total = total_of(left, own.sum, right);
    const lanes upper = TERNARY(0xBC, total.carry, total.twos, total.fours);
    const lanes lower = TERNARY(0x2E, total.fours, total.ones, own.cell);
    return TERNARY(0x82, total.ones, upper, lower);
#else
    /* The eight neighbours must have exactly one "two", and then a "one" or a live cell. */
    const struct sum low = add(left.ones, right.ones, own.above ^ own.below);
    const lanes own_twos = own.above & own.below;
    const lanes odd = (left.twos ^ right.twos) ^ (low.twos ^ own_twos);
    const lanes one_side = (left.twos | right.twos) ^ (low.twos | own_twos);
    return odd & one_side & (low.ones | own.cell);
#endif
}

/* The next state of cells whose block holds `total` live cells. */
INLINE lanes verdict(struct life_rule rule, lanes cell, unsigned total)
{
    const uint64_t if_alive = total > 0 ? life_rule_next(rule, true, total - 1) : rule.birth & 1U;
    const uint64_t if_dead = total < 9 ? life_rule_next(rule, false, total) : if_alive;
    return choose(cell, (lanes){0} - if_alive, (lanes){0} - if_dead);
}

INLINE lanes verdict_of_pair(struct life_rule rule, lanes cell, lanes odd, unsigned even_total)
{
    return choose(odd, verdict(rule, cell, even_total + 1), verdict(rule, cell, even_total));
}

/* Any rule: the binary digits of the total choose among its ten verdicts. */
INLINE lanes next_any(struct life_rule rule, struct sum left, struct trio own, struct sum right)
{
    const struct total total = total_of(left, own.sum, right);
    const lanes two = total.carry ^ total.twos;
    const lanes both = total.carry & total.twos;
    const lanes under_4 = choose(two, verdict_of_pair(rule, own.cell, total.ones, 2),
                                 verdict_of_pair(rule, own.cell, total.ones, 0));
    const lanes under_8 = choose(two, verdict_of_pair(rule, own.cell, total.ones, 6),
                                 verdict_of_pair(rule, own.cell, total.ones, 4));
    return choose(both & total.fours, verdict_of_pair(rule, own.cell, total.ones, 8),
                  choose(both ^ total.fours, under_8, under_4));
}

INLINE lanes next_cells(struct life_rule rule, struct sum left, struct trio own, struct sum right)
{
    if (__builtin_constant_p(rule.birth) && life_rule_equal(rule, LIFE_CONWAY))
        return next_conway(left, own, right);
    return next_any(rule, left, own, right);
}

/*
 * Calls an INLINE function with the rule as its first argument. For the most played rules that
 * argument is a constant, and the compiler strips the circuit down to what the rule needs.
 */
#define CIRCUIT_HIGHLIFE ((struct life_rule){.birth = 0x48, .survival = 0x0C})
#define CIRCUIT_DAY_AND_NIGHT ((struct life_rule){.birth = 0x1C8, .survival = 0x1D8})
#define WITH_RULE(function, rule, ...)                                                             \
    (life_rule_equal(rule, LIFE_CONWAY)             ? function(LIFE_CONWAY, __VA_ARGS__)           \
     : life_rule_equal(rule, CIRCUIT_HIGHLIFE)      ? function(CIRCUIT_HIGHLIFE, __VA_ARGS__)      \
     : life_rule_equal(rule, CIRCUIT_DAY_AND_NIGHT) ? function(CIRCUIT_DAY_AND_NIGHT, __VA_ARGS__) \
                                                    : function(rule, __VA_ARGS__))

#endif
