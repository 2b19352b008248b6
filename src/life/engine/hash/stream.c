/*
 * Goucher's StreamLife. Machines that build copies of themselves keep their plans in two long
 * streams of gliders, which pass each other in opposite directions. HashLife then meets every piece
 * of one stream beside every piece of the other: a stream twice as long takes four times the work,
 * although nothing happens.
 *
 * So StreamLife keeps the cells in two layers: the gliders that fly north, and all the rest.
 * A square is a pair of squares, one for each layer. It is stepped as in HashLife (read hash.c
 * first), with two changes:
 *
 * - If the layers are sure not to touch (drift.c has the proof), each is stepped by itself. A piece
 *   of one stream is then the same square whatever passes beside it.
 * - The recursion ends by stepping the two layers together, cell by cell, and sorting the result
 *   into layers again. That is how a glider changes layer when it is reflected.
 *
 * Only the speed depends on the sorting: any two layers that add up to the pattern are right. Under
 * a rule that has no gliders, the north layer stays empty, and this is plain HashLife.
 */
#include <string.h>

#include "base/base.h"
#include "life/engine/hash/private.h"

/* Each of a node's nine squares may be stepped as two. */
enum { BATCH = LIFE_BATCH / 2 };

/*
 * `count` pairs, taken apart, are an array of layers: first the rest of each pair, then the north
 * layer of each. A function for plain squares then serves both layers in one call.
 */

/* A pair whose north layer is empty is just its other square. */
static void make_pairs(struct life_store *store, unsigned level, size_t count,
                       const life_id *layers, life_id *pairs)
{
    const life_id *rest = layers, *north = layers + count;
    life_id parts[9 * BATCH][4], made[9 * BATCH];
    size_t needed = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(parts[needed], (life_id[4]){rest[i], north[i], level}, sizeof *parts);
        needed += north[i] != 0;
    }
    life_store_join_many(store, 0, needed, parts[0], made);
    for (size_t i = 0, next = 0; i < count; i++)
        pairs[i] = north[i] ? made[next++] | LIFE_PAIR : rest[i];
}

static void split_pair(const struct life_store *store, life_id pair, life_id *rest, life_id *north)
{
    const life_id id = pair & LIFE_PAIR ? pair ^ LIFE_PAIR : 0;
    const life_id *layers = life_store_node(store, id)->quarters;
    *rest = id ? layers[0] : pair;
    *north = layers[1];
}

static void split_batch(const struct life_store *store, const struct life_frame *frame,
                        life_id *layers)
{
    for (size_t i = 0; i < frame->count; i++) {
        const life_id id = frame->nodes[i];
        split_pair(store, life_store_node(store, id)->level == 0 ? id | LIFE_PAIR : id, &layers[i],
                   &layers[frame->count + i]);
    }
}

static life_id flatten(struct life_store *store, unsigned level, life_id pair)
{
    life_id rest, north;
    split_pair(store, pair, &rest, &north);
    return life_squares_unite(store, level, rest, north);
}

/* Replaces pairs, one level below the frame, with their futures. */
static void step_pairs(struct life_worker *worker, unsigned level, size_t count, life_id *layers)
{
    struct life_store *store = worker->store;
    struct life_frame *frame = &worker->frames[level];
    life_id *rest = layers, *north = layers + count;
    /* A layer that is stepped alone needs no pair: its future is sorted by what its cells do. */
    uint16_t owners[9 * BATCH];
    size_t alone = 0;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&store->tracks[north[i] ? rest[i] : 0]);
        __builtin_prefetch(&store->tracks[rest[i] ? north[i] : 0]);
    }
    for (size_t i = 0; i < count; i++) {
        if (!rest[i]) {
            rest[i] = north[i];
            north[i] = 0;
        } else if (north[i] && life_drift_apart(worker, level - 1, rest[i], north[i])) {
            owners[alone] = (uint16_t)i;
            frame->squares[count + alone++] = north[i];
            north[i] = 0;
        }
    }
    make_pairs(store, level - 1, count, layers, frame->squares);
    for (size_t i = 0; i < count; i++)
        frame->squares[i] &= ~LIFE_PAIR;
    life_futures_find(worker, level, count + alone);
    for (size_t i = 0; i < count; i++)
        split_pair(store, frame->futures[i], &rest[i], &north[i]);
    for (size_t j = 0; j < alone; j++) {
        life_id more_rest, more_north;
        split_pair(store, frame->futures[count + j], &more_rest, &more_north);
        rest[owners[j]] = life_squares_unite(store, level - 2, rest[owners[j]], more_rest);
        north[owners[j]] = life_squares_unite(store, level - 2, north[owners[j]], more_north);
    }
}

static void step_above_base(struct life_worker *worker, unsigned level, unsigned step)
{
    struct life_store *store = worker->store;
    struct life_frame *frame = &worker->frames[level];
    const size_t count = frame->count;
    life_id layers[2 * BATCH], nines[2 * 9 * BATCH], fours[2 * 4 * BATCH];
    split_batch(store, frame, layers);
    life_find_nines(store, level, 2 * count, layers, nines);
    if (step == level - 2) {
        step_pairs(worker, level, 9 * count, nines);
    } else {
        for (size_t i = 0; i < 2 * count * 9; i++)
            nines[i] = life_store_centre(store, nines[i]);
    }
    life_find_fours(store, level - 1, 2 * count, nines, fours);
    step_pairs(worker, level, 4 * count, fours);
    life_store_join_many(store, level - 1, 2 * count, fours, layers);
    make_pairs(store, level - 1, count, layers, frame->futures);
}

static void step_base(struct life_worker *worker, struct life_frame *frame, unsigned step)
{
    struct life_store *store = worker->store;
    const size_t count = frame->count;
    life_id layers[2 * BATCH];
    struct life_leaf middles[2 * BATCH];
    split_batch(store, frame, layers);
    for (size_t i = 0; i < 2 * count; i++)
        life_store_prefetch_leaves(store, layers[i]);
    KERNEL_PICK(life_step_layers)(worker->circuit, store, count, layers, 1U << step, middles);
    life_store_add_leaves(store, 2 * count, middles, layers);
    make_pairs(store, LIFE_LEAF_LEVEL, count, layers, frame->futures);
}

static void step_batch(struct life_worker *worker, unsigned level, unsigned step)
{
    if (level == LIFE_BASE_LEVEL)
        step_base(worker, &worker->frames[level], step);
    else
        step_above_base(worker, level, step);
}

static const struct life_hash_variant streamlife = {step_batch, BATCH, (size_t)2 * LIFE_HASH_BYTES,
                                                    .flatten = flatten};

static void *open_stream(struct life_job *job, struct error *error)
{
    (void)error;
    return life_futures_open(job, &streamlife);
}

const struct life_engine_kind life_engine_stream = {
    .name = "stream",
    .meaning = N_("StreamLife; best for machines with long streams of gliders"),
    .open = open_stream,
    .advance = life_futures_advance,
    .close = life_futures_close,
};

/* Some part of a node that is four leaves large, and not empty. */
static life_id some_part(const struct life_store *store, unsigned level, life_id id,
                         struct random *dice)
{
    for (; level > LIFE_BASE_LEVEL; level--) {
        const life_id *quarters = life_store_node(store, id)->quarters;
        do
            id = quarters[random_below(dice, 4)];
        while (id == 0);
    }
    return id;
}

/*
 * That a pattern has streams does not show that they are what takes the time: they may be regular,
 * or far apart. So this looks at a few random parts of a square that HashLife is working on.
 */
static bool has_passing_gliders(const struct life_worker *worker, unsigned level, life_id id)
{
    enum { PROBES = 16 };
    struct random dice = {id};
    unsigned seen = 0, others = 0;
    for (size_t i = 0; i < PROBES && others <= PROBES / 2; i++) {
        const unsigned headings =
            life_drift_of_leaves(worker, some_part(worker->store, level, id, &dice)).headings;
        /* A few cells at the very edge seem to drift every way, and do not count. */
        seen |= headings & (headings - 1) ? 0 : headings;
        others += headings == 0;
    }
    return others <= PROBES / 2 && (seen & seen >> 2) != 0;
}

void *life_hash_open_adaptive(struct life_job *job)
{
    static const struct life_hash_variant adaptive = {
        .step_batch = life_hash_step_batch,
        .batch = LIFE_BATCH,
        .collect_after_bytes = LIFE_HASH_BYTES,
        .successor = &streamlife,
        .favours_successor = has_passing_gliders,
    };
    return life_futures_open(job, &adaptive);
}
