/*
 * The proof that two squares do not touch. A square drifts if four generations only move all of it
 * one cell diagonally, as they move gliders. Its track is the diagonals that its cells then use.
 *
 * Four generations decide a square but for a margin of four cells. Suppose that within this margin
 * they only move it by a cell. Then four more move it again, within a margin of eight, and so on:
 * the square drifts for as long as it decides anything. Its live cells thus stay for ever on the
 * diagonals that they visit in the first four generations.
 *
 * Now take two squares that drift along one axis, and whose tracks are everywhere five diagonals
 * apart or more. The far corners of a neighbourhood are only four apart, so no cell ever sees both,
 * and the future of both is the union of their futures.
 *
 * The nine overlapping parts of a square cover all that is within its margin. So it drifts where
 * all nine do, and its track is the union of theirs.
 *
 * A track is kept in two short forms, which both err on the safe side. One is the first and last
 * diagonal, counted in larger units once 16 bits are too few. The other serves streams that lie
 * between each other: a bit for each lane of eight diagonals, numbered modulo 32. A diagonal
 * counts for its own lane, and for that of the diagonal four further on.
 */
#include "base/base.h"
#include "life/engine/hash/private.h"

enum {
    EVERY_HEADING = (1 << LIFE_HEADINGS) - 1,
    KNOWN = 1 << LIFE_HEADINGS,
    EXACT_LEVEL = 15, /* the largest whose diagonals are counted one by one */
};

/* Adds the track of a part, whose diagonal 0 is `place` quarters of the square's width along. */
static void add_track(struct life_track *whole, unsigned level, struct life_track part,
                      unsigned place)
{
    if (!part.lanes)
        return;
    const unsigned offset = place << (MIN(level, EXACT_LEVEL + 1) - 2), turn = offset / 8 % 32;
    const unsigned unit = level > EXACT_LEVEL ? 2 : 1;
    whole->lanes |= part.lanes << turn | part.lanes >> -turn % 32;
    whole->first = (uint16_t)MIN(whole->first, (part.first + offset) / unit);
    whole->last = (uint16_t)MAX(whole->last, (part.last + offset) / unit);
}

static bool are_apart(struct life_track one, struct life_track other)
{
    return one.last + 4 < other.first || other.last + 4 < one.first || !(one.lanes & other.lanes);
}

static unsigned headings_of(struct life_worker *worker, unsigned level, life_id id);

static struct life_drift drift_of_parts(struct life_worker *worker, unsigned level, life_id id)
{
    struct life_store *store = worker->store;
    struct life_drift drift = {EVERY_HEADING, {{.first = UINT16_MAX}, {.first = UINT16_MAX}}};
    /* Most squares fail at one of their quarters, which take no search. */
    for (size_t q = 0; q < 4 && drift.headings; q++)
        drift.headings &= headings_of(worker, level - 1, life_store_node(store, id)->quarters[q]);
    if (!drift.headings)
        return drift;
    life_id nine[9];
    life_find_nines(store, level, 1, &id, nine);
    for (unsigned i = 0; i < 9 && drift.headings; i++) {
        drift.headings &= headings_of(worker, level - 1, nine[i]);
        const struct life_tracks *part = &store->tracks[nine[i]];
        add_track(&drift.tracks[0], level, part->along[0], 2 + i % 3 - i / 3);
        add_track(&drift.tracks[1], level, part->along[1], i % 3 + i / 3);
    }
    return drift;
}

struct life_drift life_drift_of_leaves(const struct life_worker *worker, life_id id)
{
    const struct life_leaf *leaves[4];
    for (size_t q = 0; q < 4; q++)
        leaves[q] = life_store_leaf(worker->store, life_store_node(worker->store, id)->quarters[q]);
    return KERNEL_PICK(life_find_drift)(worker->circuit, leaves);
}

/* The headings that a square drifts in. If it has any, its tracks are in the store afterwards. */
static unsigned headings_of(struct life_worker *worker, unsigned level, life_id id)
{
    struct life_store *store = worker->store;
    const unsigned known = id ? life_store_node(store, id)->drift : KNOWN | EVERY_HEADING;
    if (known)
        return known & EVERY_HEADING;
    const struct life_drift drift = level == LIFE_BASE_LEVEL ? life_drift_of_leaves(worker, id)
                                                             : drift_of_parts(worker, level, id);
    if (life_worker_must_stop(worker))
        return 0;
    for (size_t axis = 0; axis < 2 && drift.headings; axis++)
        atomic_store_explicit(&store->tracks[id].along[axis], drift.tracks[axis],
                              memory_order_relaxed);
    atomic_store_explicit(&life_store_node(store, id)->drift, (uint8_t)(KNOWN | drift.headings),
                          memory_order_release);
    return drift.headings;
}

static unsigned axes_of(struct life_worker *worker, unsigned level, life_id id)
{
    const unsigned headings = headings_of(worker, level, id);
    return (headings | headings >> 2) & 3;
}

bool life_drift_apart(struct life_worker *worker, unsigned level, life_id one, life_id other)
{
    unsigned axes = axes_of(worker, level, one);
    if (axes)
        axes &= axes_of(worker, level, other);
    const struct life_tracks *tracks = worker->store->tracks;
    for (size_t axis = 0; axis < 2; axis++) {
        if (axes >> axis & 1 && are_apart(tracks[one].along[axis], tracks[other].along[axis]))
            return true;
    }
    return false;
}
