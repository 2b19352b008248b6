/*
 * Gosper's HashLife. Nothing travels faster than a cell a generation, so a square 2^n wide decides
 * its own middle for 2^(n-2) generations. That future is computed once and kept in the node, and
 * since equal squares are one node, it serves wherever and whenever the square turns up again.
 *
 * A node is a 4x4 grid of its grandchildren. Their nine overlapping 2x2 squares are stepped by
 * half the time, which gives a 3x3 grid; its four 2x2 squares are stepped by the other half, which
 * gives the middle. For a shorter step, the first half only takes the squares' middles. The
 * recursion ends at four leaves, which a vector kernel steps cell by cell.
 *
 * Taken one node at a time, nearly all of this would be waiting for memory. So each level works
 * on a batch of nodes, doing one stage for all of them before the next, and the waits overlap.
 */
#include <string.h>

#include "base/base.h"
#include "life/engine/hash/private.h"
#include "life/engine/states/states.h"

/* Four of the nine are the node's quarters, and five straddle them. */
void life_find_nines(struct life_store *store, unsigned level, size_t count, const life_id *nodes,
                     life_id *nines)
{
    life_id parts[5 * 4 * LIFE_BATCH], fives[5 * LIFE_BATCH];
    for (size_t i = 0; i < count; i++) {
        const life_id *quarters = life_store_node(store, nodes[i])->quarters;
        const life_id *nw = life_store_node(store, quarters[LIFE_NW])->quarters;
        const life_id *ne = life_store_node(store, quarters[LIFE_NE])->quarters;
        const life_id *sw = life_store_node(store, quarters[LIFE_SW])->quarters;
        const life_id *se = life_store_node(store, quarters[LIFE_SE])->quarters;
        const life_id straddling[5 * 4] = {
            nw[LIFE_NE], ne[LIFE_NW], nw[LIFE_SE], ne[LIFE_SW], /* north */
            nw[LIFE_SW], nw[LIFE_SE], sw[LIFE_NW], sw[LIFE_NE], /* west */
            nw[LIFE_SE], ne[LIFE_SW], sw[LIFE_NE], se[LIFE_NW], /* middle */
            ne[LIFE_SW], ne[LIFE_SE], se[LIFE_NW], se[LIFE_NE], /* east */
            sw[LIFE_NE], se[LIFE_NW], sw[LIFE_SE], se[LIFE_SW], /* south */
        };
        memcpy(parts + i * COUNT_OF(straddling), straddling, sizeof straddling);
    }
    life_store_join_many(store, level - 1, 5 * count, parts, fives);
    for (size_t i = 0; i < count; i++) {
        const life_id *four = life_store_node(store, nodes[i])->quarters;
        const life_id *five = fives + 5 * i;
        const life_id nine[9] = {four[LIFE_NW], five[0],       four[LIFE_NE], five[1],      five[2],
                                 five[3],       four[LIFE_SW], five[4],       four[LIFE_SE]};
        memcpy(nines + 9 * i, nine, sizeof nine);
    }
}

void life_find_fours(struct life_store *store, unsigned level, size_t count, const life_id *grids,
                     life_id *fours)
{
    life_id parts[4 * 4 * LIFE_BATCH];
    for (size_t i = 0; i < count; i++) {
        const life_id *grid = grids + 9 * i;
        const life_id four[4 * 4] = {
            grid[0], grid[1], grid[3], grid[4], /* NW */
            grid[1], grid[2], grid[4], grid[5], /* NE */
            grid[3], grid[4], grid[6], grid[7], /* SW */
            grid[4], grid[5], grid[7], grid[8], /* SE */
        };
        memcpy(parts + i * COUNT_OF(four), four, sizeof four);
    }
    life_store_join_many(store, level, 4 * count, parts, fours);
}

/* The futures of a batch of squares of four leaves. */
static void step_base(struct life_worker *worker, struct life_frame *frame, unsigned step)
{
    const struct life_store *store = worker->store;
    struct life_leaf middles[LIFE_BATCH];
    for (size_t i = 0; i < frame->count; i++)
        life_store_prefetch_leaves(store, frame->nodes[i]);
    if (worker->circuit->program.length == 0) {
        life_leaf_stepper *step_leaves = KERNEL_PICK(life_step_leaves);
        step_leaves(worker->circuit, store, frame->count, frame->nodes, 1U << step, middles);
    } else {
        life_block_stepper *step_by_blocks = KERNEL_PICK(life_step_by_blocks);
        life_block_memo_prepare(&worker->memo, worker->circuit, 1U << step, worker->memo_bytes);
        step_by_blocks(&worker->memo, store, frame->count, frame->nodes, 1U << step, middles);
    }
    life_store_add_leaves(worker->store, frame->count, middles, frame->futures);
}

static void step_above_base(struct life_worker *worker, unsigned level, unsigned step)
{
    struct life_store *store = worker->store;
    struct life_frame *frame = &worker->frames[level];
    const size_t count = frame->count;
    life_find_nines(store, level, count, frame->nodes, frame->squares);
    if (step == level - 2) {
        life_futures_find(worker, level, 9 * count);
    } else {
        for (size_t i = 0; i < 9 * count; i++)
            frame->futures[i] = life_store_centre(store, frame->squares[i]);
    }
    life_find_fours(store, level - 1, count, frame->futures, frame->squares);
    life_futures_find(worker, level, 4 * count);
    memcpy(frame->squares, frame->futures, 4 * count * sizeof *frame->futures);
    life_store_join_many(store, level - 1, count, frame->squares, frame->futures);
}

void life_hash_step_batch(struct life_worker *worker, unsigned level, unsigned step)
{
    if (level == LIFE_BASE_LEVEL)
        step_base(worker, &worker->frames[level], step);
    else
        step_above_base(worker, level, step);
}

/*
 * In a packed tree the recursion ends at this level, in squares of 2x2 grandchildren of 2x2 blocks.
 */
enum { PACKED_BASE_LEVEL = 4 };

static void step_packed_base(struct life_worker *worker, struct life_frame *frame, unsigned step)
{
    struct life_store *store = worker->store;
    if (!worker->cache)
        worker->cache = life_block_cache_new(&worker->circuit->rule);
    life_id middles[4 * 4 * LIFE_BATCH];
    for (size_t i = 0; i < frame->count; i++) {
        life_blocks blocks;
        for (size_t j = 0; j < 16; j++) {
            const life_id quarter = life_store_node(store, frame->nodes[i])->quarters[j / 4];
            const life_id *four =
                life_store_node(store, life_store_node(store, quarter)->quarters[j % 4])->quarters;
            const size_t x = j / 4 % 2 * 4 + j % 2 * 2, y = j / 8 * 4 + j / 2 % 2 * 2;
            memcpy(&blocks[y][x], four, 2 * sizeof *four);
            memcpy(&blocks[y + 1][x], four + 2, 2 * sizeof *four);
        }
        for (size_t left = 4; left > 0; left--)
            life_blocks_shrink(blocks, 4 + left, left <= 1U << step ? worker->cache : NULL);
        for (size_t j = 0; j < 16; j++)
            middles[16 * i + j] = blocks[j / 8 * 2 + j / 2 % 2][j / 4 % 2 * 2 + j % 2];
    }
    life_store_join_many(store, PACKED_BASE_LEVEL - 2, 4 * frame->count, middles, frame->squares);
    life_store_join_many(store, PACKED_BASE_LEVEL - 1, frame->count, frame->squares,
                         frame->futures);
}

static void step_packed_batch(struct life_worker *worker, unsigned level, unsigned step)
{
    if (level == PACKED_BASE_LEVEL)
        step_packed_base(worker, &worker->frames[level], step);
    else
        step_above_base(worker, level, step);
}

void *life_hash_open_packed(struct life_job *job)
{
    static const struct life_hash_variant packed = {step_packed_batch, LIFE_BATCH,
                                                    .collect_after_bytes = LIFE_HASH_BYTES};
    return life_futures_open(job, &packed);
}

static void *open_hash(struct life_job *job, struct error *error)
{
    (void)error;
    static const struct life_hash_variant gosper = {life_hash_step_batch, LIFE_BATCH,
                                                    .collect_after_bytes = LIFE_HASH_BYTES};
    return life_futures_open(job, &gosper);
}

const struct life_engine_kind life_engine_hash = {
    .name = "hash",
    .meaning = N_("HashLife; best for regular patterns and far futures"),
    .open = open_hash,
    .advance = life_futures_advance,
    .close = life_futures_close,
};
