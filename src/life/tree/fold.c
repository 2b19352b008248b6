/* Giving each distinct square a value from those of its quarters. */
#include "life/tree/inside.h"
#include "life/tree/memo.h"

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
    life_tree_settle(tree);
    const uint64_t value = fold_square(&fold, tree->level, tree->root);
    life_memo_free(&fold.memo);
    return value;
}

uint64_t life_tree_fold(struct life_tree *tree, life_square_folder *fold, void *context)
{
    return life_tree_fold_from(tree, LIFE_LEVEL_MIN, fold, context);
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
    life_tree_replant(copying.to, tree->level, (life_id)root);
    return copying.to;
}
