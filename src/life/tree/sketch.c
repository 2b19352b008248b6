#include "life/tree/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Branch 0 is the root and leaves count from 1, so a quarter of 0 means nothing is there. */
static uint32_t new_branch(struct life_sketch *sketch)
{
    if (sketch->branch_count == UINT32_MAX)
        memory_exhausted();
    sketch->branches = memory_grow(sketch->branches, &sketch->branch_capacity,
                                   sketch->branch_count + 1, sizeof *sketch->branches);
    memset(sketch->branches[sketch->branch_count], 0, sizeof *sketch->branches);
    return (uint32_t)sketch->branch_count++;
}

static uint32_t new_leaf(struct life_sketch *sketch)
{
    if (sketch->leaf_count == UINT32_MAX)
        memory_exhausted();
    sketch->leaves = memory_grow(sketch->leaves, &sketch->leaf_capacity, sketch->leaf_count + 1,
                                 sizeof *sketch->leaves);
    sketch->leaves[sketch->leaf_count] = (struct life_leaf){{0}};
    return (uint32_t)++sketch->leaf_count;
}

void life_sketch_widen(struct life_sketch *sketch, unsigned level)
{
    if (sketch->level == 0) {
        new_branch(sketch);
        sketch->level = LIFE_LEAF_LEVEL + 1;
    }
    for (; sketch->level < level; sketch->level++) {
        for (size_t q = 0; q < 4; q++) {
            if (sketch->branches[0][q] == 0)
                continue;
            const uint32_t corner = new_branch(sketch);
            sketch->branches[corner][LIFE_SE - q] = sketch->branches[0][q];
            sketch->branches[0][q] = corner;
        }
    }
}

struct life_leaf *life_sketch_find(struct life_sketch *sketch, int64_t column, int64_t row)
{
    const uint64_t reach = (uint64_t)((column < 0 ? ~column : column) | (row < 0 ? ~row : row));
    life_sketch_widen(sketch,
                      LIFE_LEAF_LEVEL + 1 + (reach ? 64 - (unsigned)__builtin_clzll(reach) : 0));

    /* Counted from the corner instead, each bit of a place chooses a quarter. */
    const unsigned depth = sketch->level - LIFE_LEAF_LEVEL;
    const uint64_t x = (uint64_t)column + (UINT64_C(1) << (depth - 1));
    const uint64_t y = (uint64_t)row + (UINT64_C(1) << (depth - 1));
    uint32_t at = 0;
    for (unsigned bit = depth; bit-- > 0;) {
        const size_t q = (y >> bit & 1) * 2 + (x >> bit & 1);
        if (sketch->branches[at][q] == 0) {
            const uint32_t added = bit > 0 ? new_branch(sketch) : new_leaf(sketch);
            sketch->branches[at][q] = added;
        }
        at = sketch->branches[at][q];
    }
    sketch->last_column = column;
    sketch->last_row = row;
    sketch->last = &sketch->leaves[at - 1];
    return sketch->last;
}

static life_id merge(const struct life_sketch *sketch, struct life_store *store, unsigned level,
                     uint32_t drawn, life_id stored)
{
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(store, stored);
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            leaf.rows[y] |= sketch->leaves[drawn - 1].rows[y];
        return life_store_add_leaf(store, &leaf);
    }
    struct life_node node = *life_store_node(store, stored);
    for (size_t q = 0; q < 4; q++) {
        const uint32_t part = sketch->branches[drawn][q];
        if (part)
            node.quarters[q] = merge(sketch, store, level - 1, part, node.quarters[q]);
    }
    return life_store_join(store, level, node.quarters);
}

life_id life_sketch_merge(const struct life_sketch *sketch, struct life_store *store, life_id root)
{
    return merge(sketch, store, sketch->level, 0, root);
}

size_t life_sketch_bytes(const struct life_sketch *sketch)
{
    return sketch->leaf_count * sizeof *sketch->leaves +
           sketch->branch_count * sizeof *sketch->branches;
}

void life_sketch_free(struct life_sketch *sketch)
{
    free(sketch->branches);
    free(sketch->leaves);
    *sketch = (struct life_sketch){0};
}
