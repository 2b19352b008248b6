/* What the tree's own files share. */
#ifndef LUDIX_LIFE_TREE_PRIVATE_H
#define LUDIX_LIFE_TREE_PRIVATE_H

#include "life/tree/tree.h"

/* The pending leaf at a place, counted in leaves from the centre. Good until the next call. */
struct life_leaf *life_pending_find(struct life_pending *pending, int64_t column, int64_t row);

/* The same, but quicker when it is the leaf that was found last. */
static inline struct life_leaf *life_pending_leaf(struct life_pending *pending, int64_t column,
                                                  int64_t row)
{
    if (pending->last && column == pending->last_column && row == pending->last_row)
        return pending->last;
    return life_pending_find(pending, column, row);
}

size_t life_pending_bytes(const struct life_pending *pending);
void life_pending_free(struct life_pending *pending);

/* Fails if a cell of the rectangle lies past the limit of coordinates. */
bool life_rect_check_limits(struct life_rect rect, struct error *error);

/* life_tree_fold, going no lower than this level. */
uint64_t life_tree_fold_from(struct life_tree *tree, unsigned lowest, life_square_folder *folder,
                             void *context);

/* An open-addressed hash table. No key is 0. */
struct life_memo_table {
    struct life_memo_entry {
        uint64_t key, value;
    } * entries;
    size_t size, count;
};

/*
 * The results for the squares that a walk has met, so that it works on each only once. Squares up
 * to the size of a leaf are numbered level by level, so each such level has its own table.
 */
struct life_memo {
    struct life_memo_table tables[LIFE_LEAF_LEVEL + 2];
};

/* Start from a zeroed memo. */
bool life_memo_recall(struct life_memo *memo, unsigned level, uint64_t key, uint64_t *value);

/* Returns the value. */
uint64_t life_memo_remember(struct life_memo *memo, unsigned level, uint64_t key, uint64_t value);

void life_memo_free(struct life_memo *memo);

#endif
