/*
 * The rule as a logic circuit. Each bit of a vector is a cell, so one AND or XOR works on hundreds
 * of cells at once, and a number is held as several vectors, one for each binary digit.
 *
 * Three cells in a column, a triple, are added first. A cell's future then follows from its own
 * triple and those on either side, so every triple serves three cells. See step_cells() at the end.
 */
#ifndef LUDIX_LIFE_ENGINE_KERNEL_PRIVATE_H
#define LUDIX_LIFE_ENGINE_KERNEL_PRIVATE_H

#include <string.h>

#include "base/base.h"
#include "life/engine/kernel/kernel.h"

#if VECTOR_BYTES >= 32
#include <immintrin.h>
#endif

#if VECTOR_BYTES == 64
/* Any function of three bits, given by its truth table, is one AVX-512 instruction. */
#define TERNARY(table, a, b, c)                                                                    \
    ((lanes)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table))
#endif

/* A vector of 64-bit lanes, as wide as the processor being compiled for has them. */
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

/* The elements of a and then b that have these numbers. */
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Exchanges the high bits of each group in `low` with the low bits of that group in `high`. */
INLINE void swap_bits(lanes *low, lanes *high, unsigned distance, uint64_t low_bits)
{
    const lanes differences = (*low >> distance ^ *high) & low_bits;
    *high ^= differences;
    *low ^= differences << distance;
}

/* A bit for each lane that is not 0. */
INLINE uint64_t live_lanes(lanes vector)
{
#if VECTOR_BYTES == 64
    return _mm512_test_epi64_mask((__m512i)vector, (__m512i)vector);
#elif VECTOR_BYTES == 32
    return 15 ^ (unsigned)_mm256_movemask_pd((__m256d)(vector == 0));
#else
    return (vector[0] != 0) + 2U * (vector[1] != 0);
#endif
}

INLINE bool is_empty(lanes vector)
{
    return live_lanes(vector) == 0;
}

/* The reverse: all ones in the lanes whose bits are set. */
INLINE lanes chosen_lanes(uint64_t bits)
{
    static const uint64_t single_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    return (lanes)((bits & load(single_bits)) == load(single_bits));
}

/* The number of set bits in each lane. */
INLINE lanes count_bits(lanes vector)
{
#if VECTOR_BYTES == 32
    const __m256i by_nibble = (__m256i)(lanes){0x0302020102010100, 0x0403030203020201,
                                               0x0302020102010100, 0x0403030203020201};
    const lanes bytes =
        (lanes)_mm256_shuffle_epi8(by_nibble, (__m256i)(vector & EVERY_BYTE(0x0F))) +
        (lanes)_mm256_shuffle_epi8(by_nibble, (__m256i)(vector >> 4 & EVERY_BYTE(0x0F)));
    return (lanes)_mm256_sad_epu8((__m256i)bytes, _mm256_setzero_si256());
#else
    UNROLL(8)
    for (size_t i = 0; i < LANES; i++)
        vector[i] = (uint64_t)__builtin_popcountll(vector[i]);
    return vector;
#endif
}

INLINE uint64_t sum_of_lanes(lanes vector)
{
    uint64_t sum = 0;
    UNROLL(8)
    for (size_t i = 0; i < LANES; i++)
        sum += vector[i];
    return sum;
}

/* A number from 0 to 3. */
struct sum {
    lanes ones, twos;
};

/* AVX-512's logic overwrites its first operand, so pass as a and b what is not needed again. */
INLINE struct sum add(lanes a, lanes b, lanes c)
{
#ifdef TERNARY
    const lanes ones = TERNARY(0x96, a, b, c);
    return (struct sum){ones, TERNARY(0xD4, b, c, ones)};
#else
    return (struct sum){a ^ b ^ c, (a & b) | ((a ^ b) & c)};
#endif
}

struct triple {
    lanes above, cell, below;
    struct sum sum;
};

INLINE struct triple triple_of(lanes above, lanes cell, lanes below)
{
    return (struct triple){above, cell, below, add(above, below, cell)};
}

/* For a vector with a row in each lane: the triples of the cells on the left, and on the right. */
INLINE struct triple triple_on_left(struct triple own)
{
    /* Processors add more quickly than they shift. */
    return (struct triple){own.above + own.above,
                           own.cell + own.cell,
                           own.below + own.below,
                           {own.sum.ones + own.sum.ones, own.sum.twos + own.sum.twos}};
}

INLINE struct triple triple_on_right(struct triple own)
{
    return (struct triple){
        own.above >> 1, own.cell >> 1, own.below >> 1, {own.sum.ones >> 1, own.sum.twos >> 1}};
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

INLINE lanes next_conway(struct sum left, struct triple own, struct sum right)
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
INLINE lanes next_state(struct life_counts rule, lanes cell, unsigned total)
{
    const uint64_t if_alive = total > 0 ? life_counts_next(rule, true, total - 1) : rule.birth & 1U;
    const uint64_t if_dead = total < 9 ? life_counts_next(rule, false, total) : if_alive;
    return choose(cell, (lanes){0} - if_alive, (lanes){0} - if_dead);
}

INLINE lanes next_state_of_pair(struct life_counts rule, lanes cell, lanes odd, unsigned even_total)
{
    return choose(odd, next_state(rule, cell, even_total + 1), next_state(rule, cell, even_total));
}

/* Any rule that only counts: the binary digits of the total choose among its ten results. */
INLINE lanes next_any(struct life_counts rule, struct sum left, struct triple own, struct sum right)
{
    const struct total total = total_of(left, own.sum, right);
    const lanes two = total.carry ^ total.twos;
    const lanes both = total.carry & total.twos;
    const lanes under_4 = choose(two, next_state_of_pair(rule, own.cell, total.ones, 2),
                                 next_state_of_pair(rule, own.cell, total.ones, 0));
    const lanes under_8 = choose(two, next_state_of_pair(rule, own.cell, total.ones, 6),
                                 next_state_of_pair(rule, own.cell, total.ones, 4));
    return choose(both & total.fours, next_state_of_pair(rule, own.cell, total.ones, 8),
                  choose(both ^ total.fours, under_8, under_4));
}

/* A program is run on this many vectors at once. */
enum { PROGRAM_WIDTH = 16 };

struct ring {
    lanes signals[LIFE_RING_SIGNALS];
    lanes low, high; /* the binary digits of where its run of live cells ends */
};

/* The four cells are given clockwise. */
INLINE struct ring ring_of(lanes a, lanes b, lanes c, lanes d)
{
    const lanes bent = (a ^ c) & (b ^ d);
    return (struct ring){{a ^ c ^ (b ^ d), bent ^ (a & c) ^ (b & d), (a & c) & (b & d), bent},
                         (a & ~b) | (c & ~d),
                         (c & ~d) | (d & ~a)};
}

/* Fills in vector i of each signal. `cells` are in the order of a neighbourhood's bits. */
INLINE void find_signals(const lanes cells[9], bool with_neighbours, lanes signals[][PROGRAM_WIDTH],
                         size_t i)
{
    const struct ring edges = ring_of(cells[1], cells[5], cells[7], cells[3]);
    const struct ring corners = ring_of(cells[0], cells[2], cells[8], cells[6]);
    const lanes *a = edges.signals, *b = corners.signals;
    const struct sum twos =
        add(a[LIFE_RING_ODD] & b[LIFE_RING_ODD], a[LIFE_RING_TWO], b[LIFE_RING_TWO]);
    signals[LIFE_ALIVE][i] = cells[4];
    signals[LIFE_COUNT][i] = a[LIFE_RING_ODD] ^ b[LIFE_RING_ODD];
    signals[LIFE_COUNT + 1][i] = twos.ones;
    signals[LIFE_COUNT + 2][i] = twos.twos | a[LIFE_RING_FOUR] | b[LIFE_RING_FOUR];
    /* The two digits of the difference, and their XOR. */
    const lanes low = edges.low ^ corners.low;
    const lanes high = edges.high ^ corners.high ^ (~edges.low & corners.low);
    signals[LIFE_ANGLE][i] = low;
    signals[LIFE_ANGLE + 1][i] = high;
    signals[LIFE_ANGLE + 2][i] = high ^ low;
    UNROLL(4)
    for (size_t j = 0; j < LIFE_RING_SIGNALS; j++) {
        signals[LIFE_EDGES + j][i] = a[j];
        signals[LIFE_CORNERS + j][i] = b[j];
    }
    if (with_neighbours) {
        UNROLL(8)
        for (size_t j = 0; j < 8; j++)
            signals[LIFE_NEIGHBOURS + j][i] = cells[j + j / 4];
    }
}

/* Vectors of cells that wait until there are enough to run the program on. */
struct waiting_cells {
    lanes signals[LIFE_SIGNALS][PROGRAM_WIDTH];
    void *places[PROGRAM_WIDTH]; /* for their next states */
    size_t count;
};

void KERNEL(life_program_run)(const struct life_program *program, struct waiting_cells *waiting);

/* Where the memo keeps two blocks and the two below them. */
INLINE size_t memo_index(size_t size, const uint64_t *upper, const uint64_t *lower)
{
    return (life_hash_pair(upper, 0) + life_hash_pair(lower, 1)) >> 32 & (size - 1);
}

/* What WITH_RULE tells a kernel of the rule. */
struct kernel_rule {
    struct life_counts counts;
    bool by_program; /* otherwise the counts say it all */
    const struct life_circuit *circuit;
    struct waiting_cells *waiting;
};

INLINE bool counts_are(struct life_counts counts, unsigned birth, unsigned survival)
{
    return counts.birth == birth && counts.survival == survival;
}

INLINE lanes next_by_counts(struct life_counts counts, struct triple left, struct triple own,
                            struct triple right)
{
    if (__builtin_constant_p(counts.birth) && counts_are(counts, 0x08, 0x0C))
        return next_conway(left.sum, own, right.sum);
    return next_any(counts, left.sum, own, right.sum);
}

INLINE void finish_cells(struct kernel_rule rule)
{
    if (!rule.by_program || rule.waiting->count == 0)
        return;
    KERNEL(life_program_run)(&rule.circuit->program, rule.waiting);
    rule.waiting->count = 0;
}

/* Stores the next states of the cells of `own` at `place`, by finish_cells() at the latest. */
INLINE void step_cells(struct kernel_rule rule, struct triple left, struct triple own,
                       struct triple right, void *place)
{
    if (!rule.by_program) {
        store(place, next_by_counts(rule.counts, left, own, right));
        return;
    }
    const size_t i = rule.waiting->count++;
    rule.waiting->places[i] = place;
    find_signals((const lanes[9]){left.above, own.above, right.above, left.cell, own.cell,
                                  right.cell, left.below, own.below, right.below},
                 rule.circuit->program.reads_neighbours, rule.waiting->signals, i);
    if (i + 1 == PROGRAM_WIDTH)
        finish_cells(rule);
}

/* The same for a vector with a row in each lane. */
INLINE void step_rows(struct kernel_rule rule, struct triple own, void *place)
{
    step_cells(rule, triple_on_left(own), own, triple_on_right(own), place);
}

/*
 * These call an INLINE function with the rule as its first argument. For Life, HighLife and
 * Day & Night the counts are constants, and the compiler strips the circuit down to what they need.
 */
#define IF_COUNTS(birth, survival, function, ready, ...)                                           \
    counts_are((ready)->counts, birth, survival)                                                   \
        ? function((struct kernel_rule){.counts = {birth, survival}}, __VA_ARGS__)
#define WITH_COUNTS(function, ready, ...)                                                          \
    (IF_COUNTS(0x08, 0x0C, function, ready, __VA_ARGS__)                                           \
     : IF_COUNTS(0x48, 0x0C, function, ready, __VA_ARGS__)                                         \
     : IF_COUNTS(0x1C8, 0x1D8, function, ready, __VA_ARGS__)                                       \
     : function((struct kernel_rule){.counts = (ready)->counts}, __VA_ARGS__))
#define WITH_PROGRAM(function, ready, ...)                                                         \
    ({                                                                                             \
        struct waiting_cells waiting;                                                              \
        waiting.count = 0;                                                                         \
        function((struct kernel_rule){{0}, true, ready, &waiting}, __VA_ARGS__);                   \
    })
#define WITH_RULE(function, ready, ...)                                                            \
    ((ready)->program.length ? WITH_PROGRAM(function, ready, __VA_ARGS__)                          \
                             : WITH_COUNTS(function, ready, __VA_ARGS__))

#endif
