/*
 * StreamLife's base case: stepping both layers together, and sorting the cells again.
 *
 * Several squares of 64x64 cells are stepped side by side: vector y holds row y of a different
 * square in each lane. The rows above and below are then whole vectors, with no shuffling.
 */
#include "base/base.h"
#include "life/engine/kernel/private.h"

enum { SIZE = 2 * LIFE_LEAF_SIZE, MARGIN = LIFE_LEAF_SIZE / 2 };

/* Adds a square's cells to a lane. */
INLINE void add_square(lanes rows[SIZE], size_t lane, const struct life_store *store, life_id id)
{
    const life_id *quarters = life_store_node(store, id)->quarters;
    for (size_t half = 0; half < 2; half++) {
        if (!(quarters[2 * half] | quarters[2 * half + 1]))
            continue;
        const uint32_t *west = life_store_leaf(store, quarters[2 * half])->rows;
        const uint32_t *east = life_store_leaf(store, quarters[2 * half + 1])->rows;
        UNROLL(8)
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            rows[LIFE_LEAF_SIZE * half + y][lane] |= west[y] | (uint64_t)east[y] << 32;
    }
}

/* `middle` is the 32 rows in the middle. */
INLINE void take_middles(const lanes *middle, size_t count, struct life_leaf *leaves)
{
    for (size_t lane = 0; lane < count; lane++) {
        UNROLL(8)
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            leaves[lane].rows[y] = (uint32_t)(middle[y][lane] >> MARGIN);
    }
}

/* A rule that only counts is the same turned on its side, where a triple is part of one row. */
INLINE struct triple triple_in(lanes row)
{
    return triple_of(row + row, row, row >> 1);
}

/* One generation of the middle rows, and of `reach` more on each side. */
INLINE void step_side_by_side(struct kernel_rule rule, lanes rows[SIZE], size_t reach)
{
    struct triple above = triple_in(rows[MARGIN - reach - 1]),
                  own = triple_in(rows[MARGIN - reach]);
    UNROLL(4)
    for (size_t y = MARGIN - reach; y < SIZE - MARGIN + reach; y++) {
        const struct triple below = triple_in(rows[y + 1]);
        const struct triple upright = triple_of(above.cell, own.cell, below.cell);
        if (!rule.by_program)
            step_cells(rule, above, own, below, &rows[y]);
        else if (!is_empty(above.cell | own.cell | below.cell))
            step_rows(rule, upright, &rows[y]);
        above = own;
        own = below;
    }
    finish_cells(rule);
}

/* The cells of a row that are within `reach` of a live cell. */
INLINE lanes grown(const lanes *row, ptrdiff_t reach)
{
    lanes cells = {0};
    UNROLL(5)
    for (ptrdiff_t down = -reach; down <= reach; down++)
        cells |= row[down];
    UNROLL(2)
    for (ptrdiff_t i = 0; i < reach; i++)
        cells |= cells << 1 | cells >> 1;
    return cells;
}

/*
 * Marks in `ends` where the gliders of a northward heading will be once they have gone `distance`.
 * Compare the cells four generations `later` with the `start` moved by one cell: a live cell is
 * taken for part of a glider if there is no mismatch within two cells of it.
 */
INLINE void follow_gliders(const lanes *start, const lanes *later, bool east, size_t distance,
                           lanes *ends)
{
    const size_t first = MARGIN - 1 + distance, end = SIZE - MARGIN + 1 + distance;
    lanes mismatches[SIZE];
    for (size_t y = first - 2; y < end + 2; y++)
        mismatches[y] = later[y] ^ (east ? start[y + 1] << 1 : start[y + 1] >> 1);
    for (size_t y = first; y < end; y++) {
        const lanes gliders = start[y] & ~grown(mismatches + y, 2);
        ends[y - distance] |= east ? gliders << distance : gliders >> distance;
    }
}

static void step_and_sort(const struct life_circuit *circuit, const lanes *start,
                          unsigned generations, lanes *rest, lanes *north)
{
    lanes rows[SIZE], ends[SIZE] = {{0}};
    memcpy(rows, start, sizeof rows);
    for (size_t done = 1; done <= MAX(generations, LIFE_DRIFT_PERIOD); done++) {
        WITH_RULE(step_side_by_side, circuit, rows, MARGIN - done);
        circuit = life_circuit_after(circuit, 1);
        if (done == generations)
            memcpy(rest, rows + MARGIN, LIFE_LEAF_SIZE * sizeof *rest);
        if (done == LIFE_DRIFT_PERIOD) {
            follow_gliders(start, rows, false, generations / LIFE_DRIFT_PERIOD, ends);
            follow_gliders(start, rows, true, generations / LIFE_DRIFT_PERIOD, ends);
        }
    }
    /* Part of the way through its period, a glider is within a cell of where it was. */
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        north[y] = rest[y] & grown(ends + MARGIN + y, 1);
        rest[y] ^= north[y];
    }
}

void KERNEL(life_step_layers)(const struct life_circuit *circuit, const struct life_store *store,
                              size_t count, const life_id *layers, unsigned generations,
                              struct life_leaf *middles)
{
    for (size_t first = 0; first < count; first += LANES) {
        const size_t squares = MIN(count - first, LANES);
        lanes start[SIZE] = {{0}}, rest[LIFE_LEAF_SIZE], north[LIFE_LEAF_SIZE];
        for (size_t lane = 0; lane < squares; lane++) {
            add_square(start, lane, store, layers[first + lane]);
            add_square(start, lane, store, layers[count + first + lane]);
        }
        step_and_sort(circuit, start, generations, rest, north);
        take_middles(rest, squares, middles + first);
        take_middles(north, squares, middles + count + first);
    }
}
