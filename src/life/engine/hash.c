/*
 * Gosper's HashLife. Nothing travels faster than a cell a generation, so a square 2^n wide decides
 * its own middle for 2^(n-2) generations. That future is computed once and kept in the node, and
 * since equal squares are one node, it serves wherever and whenever the square turns up again.
 *
 * A node is a 4x4 grid of its grandchildren. Their nine overlapping 2x2 squares are stepped by
 * half the time, which gives a 3x3 grid; its four 2x2 squares are stepped by the other half, which
 * gives the middle. For a shorter step, the first half only takes the squares' middles. The
 * recursion ends at four leaves, which a vector kernel steps cell by cell.
 */
#include "life/engine/hash.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/progress.h"
#include "life/engine/window.h"
#include "life/tree/inside.h"

enum { BASE_LEVEL = LIFE_LEAF_LEVEL + 1, TOP_LEVEL = 68 };

/* The first collection during a step. Below this, remembering everything is the better bargain. */
#define COMFORTABLE_BYTES ((size_t)192 << 20)

/* What the recursion holds at one level, kept here so that the collector can see it. */
struct frame {
    life_id node;
    life_id squares[9]; /* one level down */
    life_id futures[9]; /* two levels down */
};

struct life_hash {
    struct life_rule rule;
    struct life_tree *tree;
    struct life_store *store;
    life_leaf_stepper *kernel;
    size_t max_memory;
    size_t collect_at, tidy_at; /* in bytes of the store */
    bool exhausted;
    unsigned step;
    uint64_t computed;
    struct frame frames[TOP_LEVEL + 1];
};

static void collect(struct life_hash *hash, bool keep_futures)
{
    life_tree_settle(hash->tree);
    struct life_collection collection = life_collection_begin(hash->store, keep_futures);
    life_collection_keep(&collection, hash->tree->level, hash->tree->root);
    for (unsigned level = BASE_LEVEL + 1; level <= TOP_LEVEL; level++) {
        const struct frame *frame = &hash->frames[level];
        life_collection_keep(&collection, level, frame->node);
        for (size_t i = 0; i < 9; i++) {
            life_collection_keep(&collection, level - 1, frame->squares[i]);
            life_collection_keep(&collection, level - 2, frame->futures[i]);
        }
    }
    life_collection_finish(&collection);
}

/* The store's tables double, so it is kept well under the limit. */
static size_t ceiling(const struct life_hash *hash)
{
    return hash->max_memory / 4 * 3;
}

static void make_room(struct life_hash *hash)
{
    collect(hash, true);
    if (life_store_bytes(hash->store) > ceiling(hash) / 4 * 3)
        collect(hash, false);
    const size_t kept = life_store_bytes(hash->store);
    hash->exhausted = kept > ceiling(hash) / 8 * 7;
    /* Some of what was freed will be computed again, so each collection allows a little more. */
    hash->collect_at = MIN(MAX(hash->collect_at / 8 * 9, 2 * kept), ceiling(hash));
}

static void step_square(struct life_hash *hash, unsigned level, life_id id, unsigned step);

static void remember(struct life_hash *hash, life_id id, life_id future, unsigned step)
{
    struct life_node *node = life_store_node(hash->store, id);
    node->future = future;
    node->future_step = (uint8_t)(step + 1);
}

/* Steps squares of four leaves. The new leaves are stored together, as that is quicker. */
static void step_base(struct life_hash *hash, const life_id *ids, unsigned unknown, unsigned step)
{
    struct life_leaf middles[LIFE_BATCH_MAX];
    life_id stepped[LIFE_BATCH_MAX], futures[LIFE_BATCH_MAX];
    const struct life_leaf *quarters[LIFE_BATCH_MAX][4];
    size_t count = 0;
    if (!unknown)
        return;
    for (; unknown; unknown &= unknown - 1, count++) {
        stepped[count] = ids[__builtin_ctz(unknown)];
        const struct life_node *node = life_store_node(hash->store, stepped[count]);
        for (size_t q = 0; q < 4; q++) {
            quarters[count][q] = life_store_leaf(hash->store, node->quarters[q]);
            __builtin_prefetch(quarters[count][q]->rows);
            __builtin_prefetch(quarters[count][q]->rows + LIFE_LEAF_SIZE / 2);
        }
    }
    for (size_t i = 0; i < count; i++)
        hash->kernel(hash->rule, quarters[i], 1U << step, &middles[i]);
    life_store_add_leaves(hash->store, count, middles, futures);
    for (size_t i = 0; i < count; i++)
        remember(hash, stepped[i], futures[i], step);
}

/* Gives the futures of several squares of one level, computing those that are not known. */
static inline void step_squares(struct life_hash *hash, unsigned level, size_t count,
                                const life_id *ids, life_id *futures)
{
    const unsigned step = MIN(hash->step, level - 2);
    unsigned unknown = 0;
    for (size_t i = 0; i < count; i++) {
        const struct life_node *node = life_store_node(hash->store, ids[i]);
        unknown |= (unsigned)((node->future_step != step + 1) & (ids[i] != 0)) << i;
    }
    if (level == BASE_LEVEL)
        step_base(hash, ids, unknown, step);
    for (size_t i = 0; i < count; i++) {
        /* Looked at again, since stepping one square may teach or forget another's future. */
        if (unknown && ids[i] && life_store_node(hash->store, ids[i])->future_step != step + 1)
            step_square(hash, level, ids[i], step);
        futures[i] = life_store_node(hash->store, ids[i])->future;
    }
}

/* The nine overlapping squares of a node: four are its quarters, and five straddle them. */
static void find_nine(struct life_store *store, unsigned level, life_id id, life_id nine[9])
{
    const life_id *quarters = life_store_node(store, id)->quarters;
    const life_id *nw = life_store_node(store, nine[0] = quarters[LIFE_NW])->quarters;
    const life_id *ne = life_store_node(store, nine[2] = quarters[LIFE_NE])->quarters;
    const life_id *sw = life_store_node(store, nine[6] = quarters[LIFE_SW])->quarters;
    const life_id *se = life_store_node(store, nine[8] = quarters[LIFE_SE])->quarters;
    const life_id straddling[5 * 4] = {
        nw[LIFE_NE], ne[LIFE_NW], nw[LIFE_SE], ne[LIFE_SW], /* north */
        nw[LIFE_SW], nw[LIFE_SE], sw[LIFE_NW], sw[LIFE_NE], /* west */
        nw[LIFE_SE], ne[LIFE_SW], sw[LIFE_NE], se[LIFE_NW], /* middle */
        ne[LIFE_SW], ne[LIFE_SE], se[LIFE_NW], se[LIFE_NE], /* east */
        sw[LIFE_NE], se[LIFE_NW], sw[LIFE_SE], se[LIFE_SW], /* south */
    };
    life_id joined[5];
    life_store_join_many(store, level - 1, 5, straddling, joined);
    nine[1] = joined[0];
    memcpy(nine + 3, joined + 1, 3 * sizeof *nine);
    nine[7] = joined[4];
}

static void step_square(struct life_hash *hash, unsigned level, life_id id, unsigned step)
{
    struct life_store *store = hash->store;
    struct frame *frame = &hash->frames[level];
    frame->node = id;
    if (life_store_bytes(store) > hash->collect_at && !hash->exhausted)
        make_room(hash);
    if (hash->exhausted)
        return;
    if (++hash->computed % 65536 == 0)
        progress_report(_("HashLife: a step of 2^%u generations, %zu MiB in use"), hash->step,
                        life_store_bytes(store) >> 20);

    life_id *grid = frame->futures;
    find_nine(store, level, id, frame->squares);
    if (step == level - 2) {
        step_squares(hash, level - 1, 9, frame->squares, grid);
    } else {
        for (size_t i = 0; i < 9; i++)
            grid[i] = life_store_centre(store, frame->squares[i]);
    }
    const life_id four[4 * 4] = {
        grid[0], grid[1], grid[3], grid[4], /* NW */
        grid[1], grid[2], grid[4], grid[5], /* NE */
        grid[3], grid[4], grid[6], grid[7], /* SW */
        grid[4], grid[5], grid[7], grid[8], /* SE */
    };
    life_store_join_many(store, level - 1, 4, four, frame->squares);
    step_squares(hash, level - 1, 4, frame->squares, frame->futures);
    if (!hash->exhausted)
        remember(hash, id, life_store_join(store, level - 1, frame->futures), step);
}

bool life_hash_step(struct life_hash *hash, unsigned step)
{
    struct life_tree *tree = hash->tree;
    life_tree_settle(tree);
    /* The pattern must fit the middle of the root's middle, to have room to grow within it. */
    const unsigned level = MAX(tree->level + 2, step + 3);
    for (; tree->level < level; tree->level++)
        tree->root = life_store_surround(hash->store, tree->root);
    hash->step = step;
    life_id future;
    step_squares(hash, level, 1, &tree->root, &future);
    memset(hash->frames, 0, sizeof hash->frames);
    if (hash->exhausted)
        life_tree_replant(tree, level, tree->root);
    else
        life_tree_replant(tree, level - 1, future);
    return !hash->exhausted;
}

void life_hash_tidy(struct life_hash *hash)
{
    enum { SMALL_BYTES = 4 << 20 };
    if (life_store_bytes(hash->store) < MIN(MAX(hash->tidy_at, SMALL_BYTES), ceiling(hash)))
        return;
    collect(hash, true);
    hash->tidy_at = 3 * life_store_bytes(hash->store);
    hash->exhausted = false;
}

struct life_hash *life_hash_open(struct life_rule rule, struct life_tree *tree, size_t max_memory)
{
    struct life_hash *hash = memory_new(1, sizeof *hash);
    hash->rule = rule;
    hash->tree = tree;
    hash->store = &tree->store;
    hash->kernel = KERNEL_PICK(life_step_leaves);
    hash->max_memory = max_memory;
    hash->collect_at = MIN(COMFORTABLE_BYTES, ceiling(hash));
    tree->store.limit = MAX(tree->store.limit, max_memory);
    for (life_id id = 1; id < tree->store.nodes.end; id++)
        life_store_node(hash->store, id)->future_step = 0;
    return hash;
}

void life_hash_close(struct life_hash *hash)
{
    free(hash);
}
