/* Reading a tree's cells: by leaf, by run, or through a window. */
#include <stdlib.h>

#include "base/base.h"
#include "life/tree/private.h"

/* The corners of the largest squares do not fit in 64 bits. */
typedef __int128 place;

static place root_corner(const struct life_tree *tree)
{
    return -((place)1 << (tree->level - 1));
}

struct leaf_walk {
    const struct life_store *store;
    life_leaf_visitor *visit;
    void *context;
};

static void walk_leaves(const struct leaf_walk *walk, unsigned level, life_id id, place x, place y)
{
    if (id == 0)
        return;
    if (level == LIFE_LEAF_LEVEL) {
        walk->visit(walk->context, (int64_t)x, (int64_t)y, life_store_leaf(walk->store, id));
        return;
    }
    const place half = (place)1 << (level - 1);
    for (int q = 0; q < 4; q++)
        walk_leaves(walk, level - 1, life_store_node(walk->store, id)->quarters[q],
                    x + q % 2 * half, y + q / 2 * half);
}

void life_tree_each_leaf(struct life_tree *tree, life_leaf_visitor *visit, void *context)
{
    life_tree_flush(tree);
    walk_leaves(&(struct leaf_walk){&tree->store, visit, context}, tree->level, tree->root,
                root_corner(tree), root_corner(tree) + LIFE_CENTRE_Y);
}

/*
 * Runs come row by row, so the walk takes a whole band at a time: the squares of one level that
 * lie side by side. Their upper halves make one narrower band, and their lower halves another.
 */
struct band_square {
    int64_t x;
    life_id id;
};

struct run_walk {
    const struct life_store *store;
    life_run_visitor *visit;
    void *context;
    struct band_square *stack; /* the bands being walked, each after the one it came from */
    size_t capacity;
};

static void walk_row(const struct run_walk *walk, size_t first, size_t end, int64_t top, size_t row)
{
    int64_t start = 0, stop = 0;
    for (size_t i = first; i < end; i++) {
        uint64_t bits = life_store_leaf(walk->store, walk->stack[i].id)->rows[row];
        while (bits) {
            /* Adding the lowest bit carries through the lowest run, to the bit just past it. */
            const uint64_t carried = bits + (bits & -bits);
            const int64_t x = walk->stack[i].x + __builtin_ctzll(bits);
            if (x != stop && stop != start)
                walk->visit(walk->context, start, top + (int64_t)row, (uint64_t)(stop - start));
            if (x != stop)
                start = x;
            stop = walk->stack[i].x + __builtin_ctzll(carried);
            bits &= carried;
        }
    }
    if (stop != start)
        walk->visit(walk->context, start, top + (int64_t)row, (uint64_t)(stop - start));
}

static void walk_band(struct run_walk *walk, unsigned level, size_t first, size_t end, place top)
{
    if (level == LIFE_LEAF_LEVEL) {
        for (size_t row = 0; row < LIFE_LEAF_SIZE; row++)
            walk_row(walk, first, end, (int64_t)top, row);
        return;
    }
    const place half = (place)1 << (level - 1);
    walk->stack =
        memory_grow(walk->stack, &walk->capacity, end + 2 * (end - first), sizeof *walk->stack);
    for (int lower = 0; lower < 2; lower++) {
        size_t next = end;
        for (size_t i = first; i < end; i++) {
            const struct band_square square = walk->stack[i];
            for (int east = 0; east < 2; east++) {
                const life_id id =
                    life_store_node(walk->store, square.id)->quarters[2 * lower + east];
                if (id)
                    walk->stack[next++] =
                        (struct band_square){(int64_t)(square.x + east * half), id};
            }
        }
        if (next > end)
            walk_band(walk, level - 1, end, next, top + lower * half);
    }
}

void life_tree_each_run(struct life_tree *tree, life_run_visitor *visit, void *context)
{
    life_tree_flush(tree);
    struct run_walk walk = {&tree->store, visit, context, memory_new(1, sizeof *walk.stack), 1};
    walk.stack[0] = (struct band_square){(int64_t)root_corner(tree), tree->root};
    walk_band(&walk, tree->level, 0, 1, root_corner(tree) + LIFE_CENTRE_Y);
    free(walk.stack);
}

struct view_walk {
    const struct life_store *store;
    struct life_board *view;
    unsigned zoom;
    place width, height; /* of the window, in cells */
};

/* Copies a leaf that overlaps the window, at zoom 0. */
static void copy_leaf(const struct life_board *view, const struct life_leaf *leaf, int64_t x,
                      int64_t y)
{
    const size_t left = (size_t)MAX(x, 0), skipped = (size_t)MAX(-x, 0);
    const size_t width = MIN(LIFE_LEAF_SIZE - skipped, view->width - left);
    const int64_t bottom = MIN(y + LIFE_LEAF_SIZE, (int64_t)view->height);
    for (int64_t row = MAX(y, 0); row < bottom; row++) {
        const uint64_t bits = leaf->rows[row - y] >> skipped & ((UINT64_C(1) << width) - 1);
        uint64_t *word = life_board_row(view, (size_t)row) + left / 64;
        word[0] |= bits << left % 64;
        if (left % 64 + width > 64)
            word[1] |= bits >> (64 - left % 64);
    }
}

static void view_cell(const struct view_walk *walk, place x, place y)
{
    if (x >= 0 && y >= 0 && x < walk->width && y < walk->height)
        life_board_set(walk->view, (size_t)(x >> walk->zoom), (size_t)(y >> walk->zoom), true);
}

/* Here x and y count from the window's corner. */
static void view_square(const struct view_walk *walk, unsigned level, life_id id, place x, place y)
{
    const place size = (place)1 << level;
    if (id == 0 || x >= walk->width || y >= walk->height || x + size <= 0 || y + size <= 0)
        return;
    if (level <= walk->zoom && (x & (size - 1)) == 0) {
        view_cell(walk, x, y);
    } else if (level > LIFE_LEAF_LEVEL) {
        for (int q = 0; q < 4; q++)
            view_square(walk, level - 1, life_store_node(walk->store, id)->quarters[q],
                        x + q % 2 * (size / 2), y + q / 2 * (size / 2));
    } else if (walk->zoom == 0) {
        copy_leaf(walk->view, life_store_leaf(walk->store, id), (int64_t)x, (int64_t)y);
    } else {
        for (int row = 0; row < LIFE_LEAF_SIZE; row++) {
            for (uint32_t bits = life_store_leaf(walk->store, id)->rows[row]; bits;
                 bits &= bits - 1)
                view_cell(walk, x + __builtin_ctz(bits), y + row);
        }
    }
}

void life_tree_view(struct life_tree *tree, int64_t x, int64_t y, unsigned zoom,
                    struct life_board *view)
{
    life_tree_flush(tree);
    life_board_clear(view);
    const place aligned = -((place)1 << zoom);
    const struct view_walk walk = {&tree->store, view, zoom, (place)view->width << zoom,
                                   (place)view->height << zoom};
    view_square(&walk, tree->level, tree->root, root_corner(tree) - (x & aligned),
                root_corner(tree) - (((place)y - LIFE_CENTRE_Y) & aligned));
}

bool life_tree_get(struct life_tree *tree, int64_t x, int64_t y)
{
    uint64_t cell;
    life_tree_view(tree, x, y, 0, &(struct life_board){1, 1, 1, &cell, 1});
    return cell;
}
