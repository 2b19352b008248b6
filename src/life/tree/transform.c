/* Turning, cropping and combining trees, at a cost by distinct squares rather than by cells. */
#include "base/base.h"
#include "life/tree/private.h"

/* Swaps the top right and bottom left quarters, then does so within each quarter, and so on. */
static void transpose(struct life_leaf *leaf)
{
    uint32_t left = 0x0000FFFF;
    for (size_t half = LIFE_LEAF_SIZE / 2; half > 0; half /= 2, left ^= left << half) {
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y = (y + half + 1) & ~half) {
            const uint32_t unlike = (leaf->rows[y] >> half ^ leaf->rows[y + half]) & left;
            leaf->rows[y] ^= unlike << half;
            leaf->rows[y + half] ^= unlike;
        }
    }
}

static uint32_t reverse(uint32_t row)
{
    row = (row & 0x55555555) << 1 | (row >> 1 & 0x55555555);
    row = (row & 0x33333333) << 2 | (row >> 2 & 0x33333333);
    return __builtin_bswap32((row & 0x0F0F0F0F) << 4 | (row >> 4 & 0x0F0F0F0F));
}

struct orienting {
    struct life_store *store;
    enum life_orientation way;
};

static uint64_t orient_square(void *context, unsigned level, life_square square,
                              const uint64_t *quarters)
{
    const struct orienting *orienting = context;
    const enum life_orientation way = orienting->way;
    if (quarters) {
        life_id placed[4];
        for (size_t q = 0; q < 4; q++) {
            size_t x = q % 2, y = q / 2;
            life_orient_cell(way, 2, 2, &x, &y);
            placed[2 * y + x] = (life_id)quarters[q];
        }
        return life_store_join(orienting->store, level, placed);
    }
    struct life_leaf leaf = *life_store_leaf(orienting->store, (life_id)square), flipped;
    if (way & LIFE_TRANSPOSE)
        transpose(&leaf);
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        const uint32_t row = leaf.rows[way & LIFE_FLIP_Y ? LIFE_LEAF_SIZE - 1 - y : y];
        flipped.rows[y] = way & LIFE_FLIP_X ? reverse(row) : row;
    }
    return life_store_add_leaf(orienting->store, &flipped);
}

bool life_tree_orient(struct life_tree *tree, enum life_orientation way, struct life_rect frame,
                      struct error *error)
{
    struct orienting orienting = {&tree->store, way};
    const uint64_t root = life_tree_fold_from(tree, LIFE_LEAF_LEVEL, orient_square, &orienting);
    life_tree_replace_root(tree, tree->level, (life_id)root);

    /* That turned the frame about the root's centre, so its corner must be brought back. */
    struct life_rect at = {frame.x, frame.y - LIFE_CENTRE_Y, frame.width, frame.height};
    if (way & LIFE_TRANSPOSE)
        at = (struct life_rect){at.y, at.x, at.height, at.width};
    const int64_t x = way & LIFE_FLIP_X ? -(int64_t)((uint64_t)at.x + at.width) : at.x;
    const int64_t y = way & LIFE_FLIP_Y ? -(int64_t)((uint64_t)at.y + at.height) : at.y;
    return life_tree_move(tree, x, y + LIFE_CENTRE_Y, frame.x, frame.y, error) &&
           life_tree_check_limits(tree, error);
}

/* The rectangle to keep, counted from the root's corner. */
struct cropping {
    struct life_store *store;
    __int128 left, top, right, bottom;
    struct life_memo memo;
};

static life_id crop(struct cropping *kept, unsigned level, life_id id, __int128 x, __int128 y)
{
    const __int128 size = (__int128)1 << level;
    if (id == 0 || x >= kept->right || y >= kept->bottom || x + size <= kept->left ||
        y + size <= kept->top)
        return 0;
    /* An edge cuts all the squares of one level in the same place, so they can share results. */
    const unsigned edges = (x < kept->left) + 2U * (x + size > kept->right) + 4U * (y < kept->top) +
                           8U * (y + size > kept->bottom);
    const uint64_t key = (uint64_t)id << 4 | edges;
    uint64_t cut = id;
    if (edges == 0 || life_memo_recall(&kept->memo, level, key, &cut))
        return (life_id)cut;
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(kept->store, id);
        const uint32_t columns =
            UINT32_MAX << MAX(kept->left - x, 0) & UINT32_MAX >> MAX(x + size - kept->right, 0);
        for (int row = 0; row < LIFE_LEAF_SIZE; row++)
            leaf.rows[row] &= y + row >= kept->top && y + row < kept->bottom ? columns : 0;
        cut = life_store_add_leaf(kept->store, &leaf);
    } else {
        struct life_node node = *life_store_node(kept->store, id);
        for (int q = 0; q < 4; q++)
            node.quarters[q] = crop(kept, level - 1, node.quarters[q], x + q % 2 * (size / 2),
                                    y + q / 2 * (size / 2));
        cut = life_store_join(kept->store, level, node.quarters);
    }
    return (life_id)life_memo_remember(&kept->memo, level, key, cut);
}

void life_tree_crop(struct life_tree *tree, struct life_rect rect)
{
    life_tree_flush(tree);
    const __int128 half = (__int128)1 << (tree->level - 1);
    const __int128 left = half + rect.x, top = half + rect.y - LIFE_CENTRE_Y;
    struct cropping kept = {&tree->store, left, top, left + rect.width,
                            .bottom = top + rect.height};
    life_tree_replace_root(tree, tree->level, crop(&kept, tree->level, tree->root, 0, 0));
    life_memo_free(&kept.memo);
}

struct combining {
    struct life_store *store;
    const struct life_store *other;
    /* Masks that say which cells live: those in the tree only, in the other only, and in both. */
    uint32_t own, others, shared;
    struct life_memo memo;
};

static life_id combine(struct combining *both, unsigned level, life_id id, life_id other)
{
    if (other == 0 || (id == 0 && !both->others))
        return id & both->own;
    if (id == 0 && both->other == both->store)
        return other;
    const uint64_t pair = (uint64_t)id << 32 | other;
    uint64_t known;
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(both->store, id);
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
            const uint32_t a = leaf.rows[y], b = life_store_leaf(both->other, other)->rows[y];
            leaf.rows[y] = (a & ~b & both->own) | (~a & b & both->others) | (a & b & both->shared);
        }
        return life_store_add_leaf(both->store, &leaf);
    }
    if (life_memo_recall(&both->memo, level, pair, &known))
        return (life_id)known;
    life_id quarters[4];
    for (size_t q = 0; q < 4; q++)
        quarters[q] = combine(both, level - 1, life_store_node(both->store, id)->quarters[q],
                              life_store_node(both->other, other)->quarters[q]);
    return (life_id)life_memo_remember(&both->memo, level, pair,
                                       life_store_join(both->store, level, quarters));
}

void life_tree_combine(struct life_tree *tree, enum life_operation operation,
                       struct life_tree *other)
{
    struct combining both = {
        .store = &tree->store,
        .other = &other->store,
        .own = operation != LIFE_INTERSECT ? UINT32_MAX : 0,
        .others = operation == LIFE_ADD || operation == LIFE_XOR ? UINT32_MAX : 0,
        .shared = operation == LIFE_ADD || operation == LIFE_INTERSECT ? UINT32_MAX : 0,
    };
    life_tree_flush(tree);
    life_tree_flush(other);
    const unsigned level = MAX(tree->level, other->level);
    const life_id root = life_tree_root_at(tree, level);
    life_tree_replace_root(tree, level,
                           combine(&both, level, root, life_tree_root_at(other, level)));
    life_memo_free(&both.memo);
}

bool life_tree_equal(struct life_tree *a, struct life_tree *b)
{
    struct life_tree *difference = life_tree_copy(a);
    life_tree_combine(difference, LIFE_XOR, b);
    const bool equal = difference->root == 0;
    life_tree_free(difference);
    return equal;
}

life_id life_squares_unite(struct life_store *store, unsigned level, life_id one, life_id other)
{
    if (!one || !other)
        return one | other;
    struct combining both = {store, store, UINT32_MAX, UINT32_MAX, .shared = UINT32_MAX};
    const life_id united = combine(&both, level, one, other);
    life_memo_free(&both.memo);
    return united;
}
