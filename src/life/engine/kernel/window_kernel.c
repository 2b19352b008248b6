/*
 * Steps a window of 64x64 cells. It has a row in each 64-bit lane, and is small enough to stay in
 * registers.
 *
 * Nothing is known beyond its edges, so each generation spoils one more cell all round. Every new
 * row is stored one place higher than it was: the good rows then always start at the top, and the
 * spoilt ones gather at the bottom, where later generations need not compute them.
 *
 * Many windows hold only a glider or two. Those stay in memory, and only their live rows are
 * stepped.
 */
#include "base/base.h"
#include "life/engine/kernel/private.h"

enum { WINDOW_ROWS = 64, WINDOW_VECTORS = WINDOW_ROWS / LANES };

/* ROWS_FROM(n, a, b) is the vector that starts n lanes into a and carries on into b. */
#if VECTOR_BYTES == 64
#define ROWS_FROM(n, a, b) ((lanes)_mm512_alignr_epi64((__m512i)(b), (__m512i)(a), n))
#elif VECTOR_BYTES == 32
#define ROWS_FROM(n, a, b) SHUFFLE(a, b, n, (n) + 1, (n) + 2, (n) + 3)
#else
#define ROWS_FROM(n, a, b) SHUFFLE(a, b, n, (n) + 1)
#endif

typedef uint32_t half_lanes __attribute__((vector_size(VECTOR_BYTES / 2)));

INLINE uint64_t any_lane(lanes vector)
{
#if VECTOR_BYTES >= 64
    vector |= ROWS_FROM(4, vector, vector);
#endif
#if VECTOR_BYTES >= 32
    vector |= ROWS_FROM(2, vector, vector);
#endif
    return vector[0] | vector[1];
}

INLINE struct triple triple_of_rows(lanes rows, lanes further)
{
    return triple_of(rows, ROWS_FROM(1, rows, further), ROWS_FROM(2, rows, further));
}

/* Steps the first `rows` rows by up to four generations, which spoils up to eight of them. */
INLINE void step_all_rows(struct kernel_rule rule, lanes *window, size_t rows, unsigned generations)
{
    const size_t count = rows / LANES;
    UNROLL(1)
    for (; generations > 0; generations--) {
        UNROLL(16)
        for (size_t i = 0; i < count; i++)
            step_rows(rule, triple_of_rows(window[i], window[MIN(i + 1, count - 1)]), &window[i]);
    }
}

/* A window in memory, with room to start some rows further down. */
struct window_rows {
    lanes vectors[WINDOW_VECTORS + LIFE_LEAF_SIZE / 2 / LANES + 1];
    uint64_t live; /* a bit for each row */
};

/* The statistics of the tile's own rows, which are the bits of `own`. */
struct measures {
    uint64_t own, rows;
    lanes columns, population, births;
};

enum { TILE_MARGIN = LIFE_TILE_MARGIN, TILE_SIZE = LIFE_TILE_SIZE };
#define TILE_COLUMNS (((UINT64_C(1) << TILE_SIZE) - 1) << TILE_MARGIN)

/* Takes note of the new rows from y on, which were `old`. `sum` may be NULL. */
INLINE void note_rows(const uint64_t *rows, unsigned y, lanes old, uint64_t *live,
                      struct measures *sum)
{
    const lanes next = load(rows + y);
    *live |= live_lanes(next) << y;
    if (sum) {
        const lanes cells = next & TILE_COLUMNS & chosen_lanes(sum->own >> y);
        sum->rows |= live_lanes(cells) << y;
        sum->columns |= cells;
        sum->population += count_bits(cells);
        sum->births += count_bits(cells & ~old);
    }
}

/* Takes the first vector that has a row in the set out of it, and returns its first row. */
INLINE unsigned take_vector(uint64_t *set)
{
    const unsigned y = (unsigned)__builtin_ctzll(*set) / LANES * LANES;
    *set &= ~(((UINT64_C(1) << LANES) - 1) << y);
    return y;
}

/* One generation of the first `count` rows. */
INLINE void step_live_rows(struct kernel_rule *rule, uint64_t *rows, uint64_t *live, unsigned count,
                           struct measures *sum)
{
    const uint64_t wanted = (*live | *live >> 1 | *live >> 2) & UINT64_MAX >> (WINDOW_ROWS - count);
    lanes old[WINDOW_VECTORS];
    *live = 0;
    for (uint64_t left = wanted; left;) {
        const unsigned y = take_vector(&left);
        const struct triple own = triple_of_rows(load(rows + y), load(rows + y + LANES));
        step_rows(*rule, own, rows + y);
        if (rule->by_program)
            old[y / LANES] = own.cell;
        else
            note_rows(rows, y, own.cell, live, sum);
    }
    if (!rule->by_program)
        return;
    finish_cells(*rule);
    for (uint64_t left = wanted; left;) {
        const unsigned y = take_vector(&left);
        note_rows(rows, y, old[y / LANES], live, sum);
    }
    rule->circuit = life_circuit_after(rule->circuit, 1);
}

INLINE void put_rows(struct window_rows *stored, size_t y, lanes rows)
{
    stored->vectors[y / LANES] = rows;
    stored->live |= y < WINDOW_ROWS ? live_lanes(rows) << y % WINDOW_ROWS : 0;
}

/* Steps the rows, and puts first in `window` those that lie `margin` inside its edges. */
INLINE void step_window(struct kernel_rule rule, struct window_rows *stored, unsigned margin,
                        unsigned generations, lanes *window)
{
    enum { FEW_ROWS = 9 };
    uint64_t *rows = (uint64_t *)stored->vectors + margin - generations;
    uint64_t live = stored->live >> (margin - generations);
    if (rule.by_program || __builtin_popcountll(live) <= FEW_ROWS) {
        while (generations-- > 0)
            step_live_rows(&rule, rows, &live, WINDOW_ROWS - 2 * (margin - generations), NULL);
        UNROLL(32)
        for (size_t i = 0; i < WINDOW_VECTORS; i++)
            window[i] = load(rows + i * LANES);
        return;
    }
    UNROLL(32)
    for (size_t i = 0; i < WINDOW_VECTORS; i++)
        window[i] = load(rows + i * LANES);
    UNROLL(4)
    for (unsigned most = margin; most > 0; most -= 4)
        step_all_rows(rule, window, WINDOW_ROWS - 2 * (margin - most),
                      MIN(generations, most) - MIN(generations, most - 4));
}

INLINE lanes widen(const uint32_t *rows)
{
    half_lanes narrow;
    memcpy(&narrow, rows, sizeof narrow);
    /* gcc makes four instructions of the plain conversion. */
#if VECTOR_BYTES == 64
    return (lanes)_mm512_cvtepu32_epi64((__m256i)narrow);
#elif VECTOR_BYTES == 32
    return (lanes)_mm256_cvtepu32_epi64((__m128i)narrow);
#else
    return __builtin_convertvector(narrow, lanes);
#endif
}

INLINE void step_leaves(struct kernel_rule rule, const struct life_leaf *const quarters[4],
                        unsigned generations, struct life_leaf *middle)
{
    enum { MARGIN = LIFE_LEAF_SIZE / 2 };
    struct window_rows stored;
    stored.live = 0;
    UNROLL(41)
    for (size_t y = 0; y < COUNT_OF(stored.vectors) * LANES; y += LANES) {
        const struct life_leaf *const *pair = quarters + y / LIFE_LEAF_SIZE % 2 * 2;
        const size_t row = y % LIFE_LEAF_SIZE;
        put_rows(&stored, y,
                 y < WINDOW_ROWS ? widen(pair[0]->rows + row) | widen(pair[1]->rows + row) << 32
                                 : (lanes){0});
    }
    lanes window[WINDOW_VECTORS];
    step_window(rule, &stored, MARGIN, generations, window);
    UNROLL(16)
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y += LANES) {
        const half_lanes narrow = __builtin_convertvector(window[y / LANES] >> MARGIN, half_lanes);
        memcpy(middle->rows + y, &narrow, sizeof narrow);
    }
}

void KERNEL(life_step_leaves)(const struct life_circuit *circuit, const struct life_store *store,
                              size_t count, const life_id *nodes, unsigned generations,
                              struct life_leaf *middles)
{
    for (size_t i = 0; i < count; i++) {
        const struct life_leaf *leaves[4];
        for (size_t q = 0; q < 4; q++)
            leaves[q] = life_store_leaf(store, life_store_node(store, nodes[i])->quarters[q]);
        WITH_COUNTS(step_leaves, circuit, leaves, generations, &middles[i]);
    }
}

INLINE void load_tile(const uint64_t *const around[9], struct window_rows *stored)
{
    stored->live = 0;
    UNROLL(41)
    for (size_t y = 0; y < COUNT_OF(stored->vectors) * LANES; y += LANES) {
        const uint64_t *const *three = around + (y + TILE_SIZE - TILE_MARGIN) / TILE_SIZE * 3;
        const size_t row = (y + TILE_SIZE - TILE_MARGIN) % TILE_SIZE;
        put_rows(stored, y,
                 y < WINDOW_ROWS ? load(three[0] + row) >> TILE_SIZE | load(three[1] + row) |
                                       load(three[2] + row) << TILE_SIZE
                                 : (lanes){0});
    }
}

/* Stores a tile's new rows, and tells which windows see a change. */
INLINE unsigned store_tile(const lanes *rows, const uint64_t *old, uint64_t *next)
{
    lanes changed[3] = {{0}}; /* in the top margin, in between, and in the bottom margin */
    UNROLL(24)
    for (size_t y = 0; y < TILE_SIZE; y += LANES) {
        const lanes cells = rows[y / LANES] & TILE_COLUMNS;
        changed[(y >= TILE_MARGIN) + (y >= TILE_SIZE - TILE_MARGIN)] |= cells ^ load(old + y);
        store(next + y, cells);
    }
    return life_tiles_affected(any_lane(changed[0]), any_lane(changed[0] | changed[1] | changed[2]),
                               any_lane(changed[2]));
}

INLINE unsigned step_tile(struct kernel_rule rule, const uint64_t *const around[9],
                          unsigned generations, uint64_t *next)
{
    struct window_rows stored;
    load_tile(around, &stored);
    lanes window[WINDOW_VECTORS];
    step_window(rule, &stored, TILE_MARGIN, generations, window);
    return store_tile(window, around[4], next);
}

unsigned KERNEL(life_step_tile)(const struct life_circuit *circuit, const uint64_t *const around[9],
                                unsigned generations, uint64_t *next)
{
    return WITH_RULE(step_tile, circuit, around, generations, next);
}

INLINE unsigned measure_tile(struct kernel_rule rule, const uint64_t *const around[9],
                             uint64_t *next, struct life_tile_stats *stats)
{
    struct window_rows stored;
    load_tile(around, &stored);
    for (unsigned done = 0; done < TILE_MARGIN; done++) {
        /* The tile's first row, once this generation has moved it up. */
        const unsigned top = TILE_MARGIN - 1 - done;
        struct measures sum = {.own = ((UINT64_C(1) << TILE_SIZE) - 1) << top};
        step_live_rows(&rule, (uint64_t *)stored.vectors, &stored.live, TILE_SIZE + 2 * top, &sum);
        const uint64_t counts = sum_of_lanes(sum.population | sum.births << 32),
                       columns = any_lane(sum.columns);
        stats->population[done] = (uint16_t)counts;
        stats->births[done] = (uint16_t)(counts >> 32);
        if (sum.rows == 0)
            continue;
        stats->left[done] = (uint8_t)(__builtin_ctzll(columns) - TILE_MARGIN);
        stats->right[done] = (uint8_t)(63 - TILE_MARGIN - __builtin_clzll(columns));
        stats->top[done] = (uint8_t)__builtin_ctzll(sum.rows >> top);
        stats->bottom[done] = (uint8_t)(63 - __builtin_clzll(sum.rows >> top));
    }
    return store_tile(stored.vectors, around[4], next);
}

unsigned KERNEL(life_measure_tile)(const struct life_circuit *circuit,
                                   const uint64_t *const around[9], uint64_t *next,
                                   struct life_tile_stats *stats)
{
    return WITH_RULE(measure_tile, circuit, around, next, stats);
}
