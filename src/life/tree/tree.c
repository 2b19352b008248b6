/* A tree's root, and the pending cells that are not under it yet. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/tree/private.h"

/* Branch 0 is the root and leaves count from 1, so a quarter of 0 means nothing is there. */
static uint32_t new_branch(struct life_pending *pending)
{
    if (pending->branch_count == UINT32_MAX)
        memory_exhausted();
    pending->branches = memory_grow(pending->branches, &pending->branch_capacity,
                                    pending->branch_count + 1, sizeof *pending->branches);
    memset(pending->branches[pending->branch_count], 0, sizeof *pending->branches);
    return (uint32_t)pending->branch_count++;
}

static uint32_t new_leaf(struct life_pending *pending)
{
    if (pending->leaf_count == UINT32_MAX)
        memory_exhausted();
    pending->leaves = memory_grow(pending->leaves, &pending->leaf_capacity, pending->leaf_count + 1,
                                  sizeof *pending->leaves);
    pending->leaves[pending->leaf_count] = (struct life_leaf){{0}};
    return (uint32_t)++pending->leaf_count;
}

/* Makes the pending tree reach at least this level. */
static void widen_pending(struct life_pending *pending, unsigned level)
{
    if (pending->level == 0) {
        new_branch(pending);
        pending->level = LIFE_LEAF_LEVEL + 1;
    }
    for (; pending->level < level; pending->level++) {
        for (size_t q = 0; q < 4; q++) {
            if (pending->branches[0][q] == 0)
                continue;
            const uint32_t corner = new_branch(pending);
            pending->branches[corner][LIFE_SE - q] = pending->branches[0][q];
            pending->branches[0][q] = corner;
        }
    }
}

struct life_leaf *life_pending_find(struct life_pending *pending, int64_t column, int64_t row)
{
    const uint64_t reach = (uint64_t)((column < 0 ? ~column : column) | (row < 0 ? ~row : row));
    widen_pending(pending,
                  LIFE_LEAF_LEVEL + 1 + (reach ? 64 - (unsigned)__builtin_clzll(reach) : 0));

    /* Counted from the corner instead, each bit of a place chooses a quarter. */
    const unsigned depth = pending->level - LIFE_LEAF_LEVEL;
    const uint64_t x = (uint64_t)column + (UINT64_C(1) << (depth - 1));
    const uint64_t y = (uint64_t)row + (UINT64_C(1) << (depth - 1));
    uint32_t at = 0;
    for (unsigned bit = depth; bit-- > 0;) {
        const size_t q = (y >> bit & 1) * 2 + (x >> bit & 1);
        if (pending->branches[at][q] == 0) {
            const uint32_t added = bit > 0 ? new_branch(pending) : new_leaf(pending);
            pending->branches[at][q] = added;
        }
        at = pending->branches[at][q];
    }
    pending->last_column = column;
    pending->last_row = row;
    pending->last = &pending->leaves[at - 1];
    return pending->last;
}

/* The stored square with the cells of a pending one added. */
static life_id merge(const struct life_pending *pending, struct life_store *store, unsigned level,
                     uint32_t drawn, life_id stored)
{
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(store, stored);
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            leaf.rows[y] |= pending->leaves[drawn - 1].rows[y];
        return life_store_add_leaf(store, &leaf);
    }
    struct life_node node = *life_store_node(store, stored);
    for (size_t q = 0; q < 4; q++) {
        const uint32_t part = pending->branches[drawn][q];
        if (part)
            node.quarters[q] = merge(pending, store, level - 1, part, node.quarters[q]);
    }
    return life_store_join(store, level, node.quarters);
}

size_t life_pending_bytes(const struct life_pending *pending)
{
    return pending->leaf_count * sizeof *pending->leaves +
           pending->branch_count * sizeof *pending->branches;
}

void life_pending_free(struct life_pending *pending)
{
    free(pending->branches);
    free(pending->leaves);
    *pending = (struct life_pending){0};
}

struct life_tree *life_tree_new(void)
{
    struct life_tree *tree = memory_new(1, sizeof *tree);
    life_store_init(&tree->store);
    tree->level = LIFE_ROOT_LEVEL_MIN;
    return tree;
}

void life_tree_free(struct life_tree *tree)
{
    if (!tree)
        return;
    life_pending_free(&tree->pending);
    life_store_free(&tree->store);
    free(tree);
}

static bool has_empty_border(const struct life_store *store, life_id id)
{
    for (size_t q = 0; q < 4; q++) {
        const life_id quarter = life_store_node(store, id)->quarters[q];
        for (size_t part = 0; part < 4; part++) {
            if (part != LIFE_SE - q && life_store_node(store, quarter)->quarters[part])
                return false;
        }
    }
    return true;
}

void life_tree_replace_root(struct life_tree *tree, unsigned level, life_id root)
{
    for (; level > LIFE_ROOT_LEVEL_MIN && has_empty_border(&tree->store, root); level--)
        root = life_store_centre(&tree->store, root);
    tree->root = root;
    tree->level = MAX(level, LIFE_ROOT_LEVEL_MIN);
    tree->counted = false;
}

void life_tree_flush(struct life_tree *tree)
{
    if (tree->pending.level == 0)
        return;
    widen_pending(&tree->pending, tree->level);
    for (; tree->level < tree->pending.level; tree->level++)
        tree->root = life_store_surround(&tree->store, tree->root);
    life_tree_replace_root(tree, tree->level,
                           merge(&tree->pending, &tree->store, tree->level, 0, tree->root));
    life_pending_free(&tree->pending);
}
