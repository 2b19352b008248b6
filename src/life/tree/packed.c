/*
 * A packed tree holds cells of many states, a byte each. Its squares go down to 2x2 cells, whose
 * number is those four bytes. This file moves cells between it and the trees of a world's bits.
 */
#include <stdlib.h>

#include "life/tree/private.h"

typedef uint8_t leaf_cells[LIFE_LEAF_SIZE][LIFE_LEAF_SIZE];

struct life_tree *life_packed_new(void)
{
    struct life_tree *tree = life_tree_new();
    tree->store.leaf_level = LIFE_BLOCK_LEVEL;
    return tree;
}

static void gather(const struct life_store *store, unsigned level, life_id id, size_t x, size_t y,
                   leaf_cells cells)
{
    const size_t half = (size_t)1 << (level - 1);
    for (size_t q = 0; id && q < 4; q++) {
        if (level == LIFE_BLOCK_LEVEL)
            cells[y + q / 2][x + q % 2] = (uint8_t)(id >> 8 * q);
        else
            gather(store, level - 1, life_store_node(store, id)->quarters[q], x + q % 2 * half,
                   y + q / 2 * half, cells);
    }
}

/* Each of these moves one bit of the state, to or from the tree `plain`. */
struct transfer {
    struct life_tree *packed, *plain;
    unsigned bit;
    struct life_memo memo;
};

/* Sets the bit where a leaf has a live cell. The square's top left cell is the leaf's (x, y). */
static life_id add_leaf(const struct transfer *transfer, unsigned level, life_id id,
                        const struct life_leaf *leaf, size_t x, size_t y)
{
    const size_t half = (size_t)1 << (level - 1);
    uint32_t columns = 0;
    for (size_t row = y; row < y + 2 * half; row++)
        columns |= leaf->rows[row];
    if (columns >> x << (LIFE_LEAF_SIZE - 2 * half) == 0)
        return id;
    if (level == LIFE_BLOCK_LEVEL) {
        for (size_t q = 0; q < 4; q++)
            id |= (leaf->rows[y + q / 2] >> (x + q % 2) & 1) << (8 * q + transfer->bit);
        return id;
    }
    struct life_node node = *life_store_node(&transfer->packed->store, id);
    for (size_t q = 0; q < 4; q++)
        node.quarters[q] = add_leaf(transfer, level - 1, node.quarters[q], leaf, x + q % 2 * half,
                                    y + q / 2 * half);
    return life_store_join(&transfer->packed->store, level, node.quarters);
}

static life_id add_square(struct transfer *transfer, unsigned level, life_id id, life_id plain)
{
    const uint64_t pair = (uint64_t)id << 32 | plain;
    uint64_t sum = id;
    if (plain == 0 || life_memo_recall(&transfer->memo, level, pair, &sum))
        return (life_id)sum;
    const struct life_store *from = &transfer->plain->store;
    if (level == LIFE_LEAF_LEVEL) {
        sum = add_leaf(transfer, level, id, life_store_leaf(from, plain), 0, 0);
    } else {
        struct life_node node = *life_store_node(&transfer->packed->store, id);
        for (size_t q = 0; q < 4; q++)
            node.quarters[q] = add_square(transfer, level - 1, node.quarters[q],
                                          life_store_node(from, plain)->quarters[q]);
        sum = life_store_join(&transfer->packed->store, level, node.quarters);
    }
    return (life_id)life_memo_remember(&transfer->memo, level, pair, sum);
}

void life_packed_add_bit(struct life_tree *packed, unsigned bit, struct life_tree *plain)
{
    struct transfer transfer = {packed, plain, .bit = bit};
    life_tree_flush(plain);
    const unsigned level = MAX(packed->level, plain->level);
    const life_id root = life_tree_root_at(packed, level);
    life_tree_replace_root(packed, level,
                           add_square(&transfer, level, root, life_tree_root_at(plain, level)));
    life_memo_free(&transfer.memo);
}

static uint64_t take_square(void *context, unsigned level, life_square square,
                            const uint64_t *quarters)
{
    const struct transfer *transfer = context;
    if (quarters)
        return life_tree_join(transfer->plain, level, quarters);
    leaf_cells cells = {{0}};
    gather(&transfer->packed->store, level, (life_id)square, 0, 0, cells);
    struct life_leaf leaf;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        leaf.rows[y] = 0;
        for (size_t x = 0; x < LIFE_LEAF_SIZE; x += 8)
            leaf.rows[y] |= (uint32_t)life_bits_of_bytes(&cells[y][x], transfer->bit) << x;
    }
    return life_store_add_leaf(&transfer->plain->store, &leaf);
}

bool life_packed_take_bit(struct life_tree *packed, unsigned bit, struct life_tree *plain,
                          struct error *error)
{
    struct transfer transfer = {packed, plain, .bit = bit};
    const life_square root = life_tree_fold_from(packed, LIFE_LEAF_LEVEL, take_square, &transfer);
    return life_tree_set_root(plain, packed->level, root, error);
}

void life_packed_set_root(struct life_tree *packed, unsigned level, life_id root)
{
    if (level == LIFE_BLOCK_LEVEL) {
        const life_id corners[4] = {(root & 0xFF) << 24, (root & 0xFF00) << 8, root >> 8 & 0xFF00,
                                    root >> 24};
        root = life_store_join(&packed->store, ++level, corners);
    }
    for (; level < LIFE_ROOT_LEVEL_MIN; level++)
        root = life_store_surround(&packed->store, root);
    life_tree_replace_root(packed, level, root);
}
