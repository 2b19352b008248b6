/*
 * A tree square by square, as macrocell files see it, with squares down to 8x8 cells. The store's
 * smallest is 32x32, so a square of 16x16 is kept as a leaf with only its top left quarter in use.
 */
#include "life/tree/private.h"

/* The rows of a square of level 3, 4 or 5. */
static struct life_leaf unpack(const struct life_store *store, unsigned level, life_square square)
{
    if (level > LIFE_LEVEL_MIN)
        return *life_store_leaf(store, (life_id)square);
    struct life_leaf leaf = {{0}};
    for (size_t y = 0; y < 8; y++)
        leaf.rows[y] = square >> 8 * y & 0xFF;
    return leaf;
}

static life_square pack(struct life_store *store, unsigned level, const struct life_leaf *leaf)
{
    if (level > LIFE_LEVEL_MIN)
        return life_store_add_leaf(store, leaf);
    life_square square = 0;
    for (size_t y = 0; y < 8; y++)
        square |= (life_square)leaf->rows[y] << 8 * y;
    return square;
}

life_square life_tree_join(struct life_tree *tree, unsigned level, const life_square quarters[4])
{
    if (level > tree->store.leaf_level)
        return life_store_join(&tree->store, level,
                               (life_id[]){(life_id)quarters[0], (life_id)quarters[1],
                                           (life_id)quarters[2], (life_id)quarters[3]});
    const size_t half = (size_t)1 << (level - 1);
    struct life_leaf whole = {{0}};
    for (size_t q = 0; q < 4; q++) {
        const struct life_leaf part = unpack(&tree->store, level - 1, quarters[q]);
        for (size_t y = 0; y < half; y++)
            whole.rows[q / 2 * half + y] |= part.rows[y] << q % 2 * half;
    }
    return pack(&tree->store, level, &whole);
}

void life_tree_split(struct life_tree *tree, unsigned level, life_square square,
                     life_square quarters[4])
{
    if (level > tree->store.leaf_level) {
        for (size_t q = 0; q < 4; q++)
            quarters[q] = life_store_node(&tree->store, (life_id)square)->quarters[q];
        return;
    }
    const size_t half = (size_t)1 << (level - 1);
    const struct life_leaf whole = unpack(&tree->store, level, square);
    for (size_t q = 0; q < 4; q++) {
        struct life_leaf part = {{0}};
        for (size_t y = 0; y < half; y++)
            part.rows[y] = whole.rows[q / 2 * half + y] >> q % 2 * half & ((1U << half) - 1);
        quarters[q] = pack(&tree->store, level - 1, &part);
    }
}

struct fold {
    struct life_tree *tree;
    unsigned lowest;
    life_square_folder *folder;
    void *context;
    struct life_memo memo;
};

static uint64_t fold_square(struct fold *fold, unsigned level, life_square square)
{
    uint64_t value = 0, quarters[4];
    if (square == 0 || life_memo_recall(&fold->memo, level, square, &value))
        return value;
    if (level > fold->lowest) {
        life_tree_split(fold->tree, level, square, quarters);
        for (size_t q = 0; q < 4; q++)
            quarters[q] = fold_square(fold, level - 1, quarters[q]);
    }
    value = fold->folder(fold->context, level, square, level > fold->lowest ? quarters : NULL);
    return life_memo_remember(&fold->memo, level, square, value);
}

uint64_t life_tree_fold_from(struct life_tree *tree, unsigned lowest, life_square_folder *folder,
                             void *context)
{
    struct fold fold = {.tree = tree, .lowest = lowest, .folder = folder, .context = context};
    life_tree_flush(tree);
    const uint64_t value = fold_square(&fold, tree->level, tree->root);
    life_memo_free(&fold.memo);
    return value;
}

uint64_t life_tree_fold(struct life_tree *tree, life_square_folder *fold, void *context)
{
    return life_tree_fold_from(tree, MIN(tree->store.leaf_level, LIFE_LEVEL_MIN), fold, context);
}

struct copying {
    const struct life_tree *from;
    struct life_tree *to;
};

static uint64_t copy_square(void *context, unsigned level, life_square square,
                            const uint64_t *quarters)
{
    const struct copying *copying = context;
    if (quarters)
        return life_tree_join(copying->to, level, quarters);
    return life_store_add_leaf(&copying->to->store,
                               life_store_leaf(&copying->from->store, (life_id)square));
}

struct life_tree *life_tree_copy(struct life_tree *tree)
{
    struct copying copying = {tree, life_tree_new()};
    const uint64_t root = life_tree_fold_from(tree, LIFE_LEAF_LEVEL, copy_square, &copying);
    life_tree_replace_root(copying.to, tree->level, (life_id)root);
    return copying.to;
}
