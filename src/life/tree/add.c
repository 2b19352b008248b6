/* Bringing cells to life, by way of the tree's pending cells. */
#include "base/base.h"
#include "life/tree/private.h"

/* Fails at once if so many more leaves would not fit, rather than after filling the memory. */
static bool check_room(struct life_tree *tree, uint64_t leaves, struct error *error)
{
    enum { BYTES_A_LEAF = 2 * sizeof(struct life_leaf) };
    const size_t room = tree->store.limit / 2;
    if (life_pending_bytes(&tree->pending) > room / 2)
        life_tree_flush(tree);
    if (leaves <= room / BYTES_A_LEAF && life_store_bytes(&tree->store) <= room)
        return true;
    return error_set(error, _("out of memory: the pattern has too many cells to list one by one; "
                              "a macrocell file can hold it"));
}

bool life_tree_add_run(struct life_tree *tree, int64_t x, int64_t y, uint64_t length,
                       struct error *error)
{
    if (length > 0 && !life_rect_check_limits((struct life_rect){x, y, length, 1}, error))
        return false;
    enum { LONG_RUN = 4096 };
    if (length > LONG_RUN) {
        /* Storing it takes no room, but listing its cells again would. */
        if (!check_room(tree, length / LIFE_LEAF_SIZE, error))
            return false;
        life_tree_set_run(tree, x, y, length, true);
        return true;
    }
    const int64_t row = (y - LIFE_CENTRE_Y) >> LIFE_LEAF_LEVEL;
    for (uint64_t part; length > 0; x += (int64_t)part, length -= part) {
        const uint64_t offset = (uint64_t)x % LIFE_LEAF_SIZE;
        part = MIN(length, LIFE_LEAF_SIZE - offset);
        const size_t leaves = tree->pending.leaf_count;
        life_pending_leaf(&tree->pending, x >> LIFE_LEAF_LEVEL, row)
            ->rows[(uint64_t)(y - LIFE_CENTRE_Y) % LIFE_LEAF_SIZE] |=
            UINT32_MAX >> (LIFE_LEAF_SIZE - part) << offset;
        if (tree->pending.leaf_count > leaves && !check_room(tree, 0, error))
            return false;
    }
    return true;
}

void life_tree_add_words(struct life_tree *tree, int64_t x, int64_t y, const uint64_t *words,
                         size_t stride, size_t height)
{
    y -= LIFE_CENTRE_Y;
    for (size_t rows; height > 0; y += (int64_t)rows, words += rows * stride, height -= rows) {
        const size_t top = (uint64_t)y % LIFE_LEAF_SIZE;
        rows = MIN(height, LIFE_LEAF_SIZE - top);
        uint64_t columns = 0;
        for (size_t i = 0; i < rows; i++)
            columns |= words[i * stride];
        /* `shift` is the bit of the word that falls on a leaf's first column. */
        for (int shift = -(int)((uint64_t)x % LIFE_LEAF_SIZE); shift < 64;
             shift += LIFE_LEAF_SIZE) {
            const int right = MAX(shift, 0), left = MAX(-shift, 0);
            if ((uint32_t)(columns >> right << left) == 0)
                continue;
            struct life_leaf *leaf = life_pending_leaf(
                &tree->pending, (x + shift) >> LIFE_LEAF_LEVEL, y >> LIFE_LEAF_LEVEL);
            for (size_t i = 0; i < rows; i++)
                leaf->rows[top + i] |= (uint32_t)(words[i * stride] >> right << left);
        }
    }
}

bool life_tree_add_board(struct life_tree *tree, int64_t x, int64_t y,
                         const struct life_board *board, struct error *error)
{
    enum { BAND = 8 * LIFE_LEAF_SIZE };
    if (board->height > 0 &&
        !life_rect_check_limits((struct life_rect){x, y, board->width, board->height}, error))
        return false;
    for (size_t top = 0; top < board->height; top += BAND) {
        for (size_t i = 0; i < board->stride; i++) {
            life_tree_add_words(tree, x + 64 * (int64_t)i, y + (int64_t)top,
                                life_board_row(board, top) + i, board->stride,
                                MIN(board->height - top, BAND));
            if (!check_room(tree, 0, error))
                return false;
        }
    }
    return true;
}

void life_tree_set(struct life_tree *tree, int64_t x, int64_t y, bool alive)
{
    if (alive)
        life_tree_add_words(tree, x, y, &(uint64_t){1}, 1, 1);
    else
        life_tree_set_run(tree, x, y, 1, false);
}
