/*
 * Cells on their way into a tree. Stored squares never change, so new cells are first drawn on
 * this ordinary, changeable quadtree, which is then added to the store in one pass.
 * Places are counted in leaves from the root's centre.
 */
#ifndef LUDIX_LIFE_TREE_SKETCH_H
#define LUDIX_LIFE_TREE_SKETCH_H

#include "life/tree/store.h"

/* Start from a zeroed struct. */
struct life_sketch {
    unsigned level; /* 0 while nothing is drawn */
    uint32_t (*branches)[4];
    struct life_leaf *leaves;
    size_t branch_count, branch_capacity, leaf_count, leaf_capacity;
    int64_t last_column, last_row;
    struct life_leaf *last;
};

struct life_leaf *life_sketch_find(struct life_sketch *sketch, int64_t column, int64_t row);

/* The leaf to draw on at this place, good until the next call. */
static inline struct life_leaf *life_sketch_leaf(struct life_sketch *sketch, int64_t column,
                                                 int64_t row)
{
    if (sketch->last && column == sketch->last_column && row == sketch->last_row)
        return sketch->last;
    return life_sketch_find(sketch, column, row);
}

/* Makes the sketch reach at least this level. */
void life_sketch_widen(struct life_sketch *sketch, unsigned level);

/* The square, of the sketch's level, that has the cells of both. */
life_id life_sketch_merge(const struct life_sketch *sketch, struct life_store *store, life_id root);

size_t life_sketch_bytes(const struct life_sketch *sketch);
void life_sketch_free(struct life_sketch *sketch);

#endif
