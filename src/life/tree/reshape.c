/* Moving a tree and drawing long runs, at a cost by distinct squares rather than by cells. */
#include "base/base.h"
#include "life/tree/private.h"

life_id life_tree_root_at(struct life_tree *tree, unsigned level)
{
    life_id root = tree->root;
    for (unsigned reached = tree->level; reached < level; reached++)
        root = life_store_surround(&tree->store, root);
    return root;
}

/*
 * A move cuts, out of a larger root, the square half as wide whose corner is at (x, y). Each of its
 * quarters is cut in the same way from a smaller node, at the offset modulo that node's half width.
 */
struct cut {
    struct life_store *store;
    life_count x, y;
    struct life_memo memo;
};

static life_id cut_leaf(const struct cut *cut, const life_id quarters[4])
{
    struct life_leaf leaf;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        const size_t from = y + (size_t)(cut->y % LIFE_LEAF_SIZE);
        const life_id *pair = quarters + 2 * (from / LIFE_LEAF_SIZE);
        const uint64_t west = life_store_leaf(cut->store, pair[0])->rows[from % LIFE_LEAF_SIZE];
        const uint64_t east = life_store_leaf(cut->store, pair[1])->rows[from % LIFE_LEAF_SIZE];
        leaf.rows[y] = (uint32_t)((west | east << LIFE_LEAF_SIZE) >> cut->x % LIFE_LEAF_SIZE);
    }
    return life_store_add_leaf(cut->store, &leaf);
}

static life_id cut_square(struct cut *cut, unsigned level, life_id id)
{
    uint64_t known = 0;
    if (id == 0 || life_memo_recall(&cut->memo, level, id, &known))
        return (life_id)known;
    const struct life_node node = *life_store_node(cut->store, id);
    if (level == LIFE_LEAF_LEVEL + 1)
        return (life_id)life_memo_remember(&cut->memo, level, id, cut_leaf(cut, node.quarters));

    /* Each quarter of the result lies within two by two of the node's sixteenths. */
    life_id quarters[4];
    for (size_t q = 0; q < 4; q++) {
        life_id around[4];
        for (size_t i = 0; i < 4; i++) {
            const size_t x = (size_t)(cut->x >> (level - 2) & 1) + q % 2 + i % 2;
            const size_t y = (size_t)(cut->y >> (level - 2) & 1) + q / 2 + i / 2;
            around[i] = life_store_node(cut->store, node.quarters[y / 2 * 2 + x / 2])
                            ->quarters[y % 2 * 2 + x % 2];
        }
        quarters[q] = cut_square(cut, level - 1, life_store_join(cut->store, level - 1, around));
    }
    return (life_id)life_memo_remember(&cut->memo, level, id,
                                       life_store_join(cut->store, level - 1, quarters));
}

bool life_tree_move(struct life_tree *tree, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                    struct error *error)
{
    if (x == to_x && y == to_y)
        return true;
    const __int128 dx = (__int128)to_x - x, dy = (__int128)to_y - y;
    life_tree_flush(tree);
    unsigned level = tree->level + 1;
    while (MAX(MAX(dx, -dx), MAX(dy, -dy)) >> (level - 2))
        level++;
    const __int128 middle = (__int128)1 << (level - 1);
    struct cut cut = {.store = &tree->store, (life_count)(middle - dx), (life_count)(middle - dy)};
    life_tree_replace_root(tree, level,
                           cut_square(&cut, level + 1, life_tree_root_at(tree, level + 1)));
    life_memo_free(&cut.memo);
    return life_tree_check_limits(tree, error);
}

/* A run, counted from the root's corner. */
struct line_of_cells {
    struct life_store *store;
    life_count start, end, row;
    bool alive;
    struct life_memo memo; /* of the squares that it crosses from side to side */
};

static life_id draw_line(struct line_of_cells *line, unsigned level, life_id id, life_count left)
{
    const life_count right = left + ((life_count)1 << level);
    if (right <= line->start || left >= line->end)
        return id;
    const bool crossed = line->start <= left && right <= line->end;
    /* The empty square is number 0 at every level. */
    const uint64_t key = (uint64_t)level << 32 | id;
    uint64_t drawn = 0;
    if (crossed && life_memo_recall(&line->memo, level, key, &drawn))
        return (life_id)drawn;
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(line->store, id);
        uint32_t *row = &leaf.rows[line->row % LIFE_LEAF_SIZE];
        const uint32_t cells = UINT32_MAX << (MAX(left, line->start) - left) &
                               UINT32_MAX >> (right - MIN(right, line->end));
        *row = line->alive ? *row | cells : *row & ~cells;
        drawn = life_store_add_leaf(line->store, &leaf);
    } else {
        struct life_node node = *life_store_node(line->store, id);
        life_id *pair = node.quarters + 2 * (size_t)(line->row >> (level - 1) & 1);
        pair[0] = draw_line(line, level - 1, pair[0], left);
        pair[1] = draw_line(line, level - 1, pair[1], (left + right) / 2);
        drawn = life_store_join(line->store, level, node.quarters);
    }
    return (life_id)(crossed ? life_memo_remember(&line->memo, level, key, drawn) : drawn);
}

void life_tree_set_run(struct life_tree *tree, int64_t x, int64_t y, uint64_t length, bool alive)
{
    enum { WHOLE_PLANE = 64 };
    const __int128 half = (__int128)1 << (WHOLE_PLANE - 1);
    life_tree_flush(tree);
    struct line_of_cells line = {&tree->store, (life_count)(half + x),
                                 (life_count)(half + x) + length,
                                 .row = (life_count)(half + y - LIFE_CENTRE_Y), .alive = alive};
    life_tree_replace_root(tree, WHOLE_PLANE,
                           draw_line(&line, WHOLE_PLANE, life_tree_root_at(tree, WHOLE_PLANE), 0));
    life_memo_free(&line.memo);
}

/* The square twice as wide that has this one for its middle. */
static life_square surround(struct life_tree *tree, unsigned level, life_square square)
{
    life_square inner[4], outer[4];
    life_tree_split(tree, level, square, inner);
    for (size_t q = 0; q < 4; q++) {
        life_square corner[4] = {0};
        corner[LIFE_SE - q] = inner[q];
        outer[q] = life_tree_join(tree, level, corner);
    }
    return life_tree_join(tree, level + 1, outer);
}

bool life_tree_set_root(struct life_tree *tree, unsigned level, life_square root,
                        struct error *error)
{
    for (; level < LIFE_ROOT_LEVEL_MIN; level++)
        root = surround(tree, level, root);
    life_pending_free(&tree->pending);
    life_tree_replace_root(tree, level, (life_id)root);
    if (life_tree_check_limits(tree, error))
        return true;
    life_tree_replace_root(tree, 0, 0);
    return false;
}
