/*
 * A pattern on the unbounded plane: a quadtree in which equal squares are stored once, so that
 * a vast regular pattern stays small. Coordinates run from -2^62 to 2^62.
 *
 *   tree.c       the root, and the pending cells that are not under it yet
 *   add.c        bringing cells to life
 *   count.c      population, bounds and hash
 *   walk.c       reading cells
 *   reshape.c    moving the pattern, and drawing long runs
 *   transform.c  turning, cropping and combining
 *   squares.c    visiting each distinct square once
 *   packed.c     a tree whose cells are bytes, for many states
 *   memo.c       what one such visit has found so far
 */
#ifndef LUDIX_LIFE_TREE_TREE_H
#define LUDIX_LIFE_TREE_TREE_H

#include "base/base.h"
#include "life/life.h"
#include "life/store/store.h"

struct life_tree;

/* An empty plane. Outgrowing the machine's memory is fatal; see error_fatal. */
struct life_tree *life_tree_new(void);
struct life_tree *life_tree_copy(struct life_tree *tree);
void life_tree_free(struct life_tree *tree);

/* Brings cells to life, in any order. Fails past the limit of coordinates. */
bool life_tree_add_run(struct life_tree *tree, int64_t x, int64_t y, uint64_t length,
                       struct error *error);
bool life_tree_add_board(struct life_tree *tree, int64_t x, int64_t y,
                         const struct life_board *board, struct error *error);

/* One cell at a time, for editing. The cell must be within the limit of coordinates. */
bool life_tree_get(struct life_tree *tree, int64_t x, int64_t y);
void life_tree_set(struct life_tree *tree, int64_t x, int64_t y, bool alive);

/* The same for a run, at a cost that does not grow with its length. */
void life_tree_set_run(struct life_tree *tree, int64_t x, int64_t y, uint64_t length, bool alive);

/* This and the next three cost time by the size of the tree, not by the number of cells. */
life_count life_tree_population(struct life_tree *tree);
bool life_tree_bounds(struct life_tree *tree, struct life_rect *bounds);

/* A hash of the pattern's shape, the same wherever it stands. */
uint64_t life_tree_shape_hash(struct life_tree *tree);

/* Moves every cell so that the one at (x, y) comes to (to_x, to_y). */
bool life_tree_move(struct life_tree *tree, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                    struct error *error);

/* This one costs time by the number of cells. */
void life_tree_each_run(struct life_tree *tree, life_run_visitor *visit, void *context);

/*
 * Fills `view` with the window whose top left cell is (x, y). Each cell of the view stands for
 * a square 2^zoom cells wide, and is alive if any of those is. Beyond zoom 0 the window moves up
 * and left, by less than one such square, to line up with the tree.
 */
void life_tree_view(struct life_tree *tree, int64_t x, int64_t y, unsigned zoom,
                    struct life_board *view);

/*
 * The tree square by square, as macrocell files have it. A square of level n is 2^n cells wide.
 * At level 3 the value is the cells themselves, cell (x, y) in bit 8y + x. Above, it is a small
 * number, unique within its level, and good until the tree is next stepped. 0 is always empty.
 * Quarters come in the order NW, NE, SW, SE. As in Golly, the root's SE quarter starts at (0, 1).
 */
typedef uint64_t life_square;
enum { LIFE_LEVEL_MIN = 3, LIFE_LEVEL_MAX = 255 };

life_square life_tree_join(struct life_tree *tree, unsigned level, const life_square quarters[4]);
void life_tree_split(struct life_tree *tree, unsigned level, life_square square,
                     life_square quarters[4]);

/* The level is at least 4. Fails past the limit of coordinates. */
bool life_tree_set_root(struct life_tree *tree, unsigned level, life_square root,
                        struct error *error);

/* Gives a square a value from its quarters' values. At the lowest level `quarters` is NULL. */
typedef uint64_t life_square_folder(void *context, unsigned level, life_square square,
                                    const uint64_t *quarters);

/* Folds each distinct square once, after its quarters. Empty squares are skipped, and worth 0. */
uint64_t life_tree_fold(struct life_tree *tree, life_square_folder *fold, void *context);

/* Turning, cropping and combining also cost time by the size of the tree. */

/* The eight ways to lay a pattern down: first x and y may be swapped, then each reversed. */
enum life_orientation {
    LIFE_UPRIGHT = 0,
    LIFE_FLIP_X = 1,
    LIFE_FLIP_Y = 2,
    LIFE_TRANSPOSE = 4,
    LIFE_ROTATE_90 = LIFE_TRANSPOSE | LIFE_FLIP_X,
    LIFE_ROTATE_180 = LIFE_FLIP_X | LIFE_FLIP_Y,
    LIFE_ROTATE_270 = LIFE_TRANSPOSE | LIFE_FLIP_Y,
    LIFE_ORIENTATIONS = 8,
};

/* Where cell number `x, y` goes, in a rectangle that ends up `width` by `height`. */
static inline void life_orient_cell(enum life_orientation way, size_t width, size_t height,
                                    size_t *x, size_t *y)
{
    const size_t column = way & LIFE_TRANSPOSE ? *y : *x, row = way & LIFE_TRANSPOSE ? *x : *y;
    *x = way & LIFE_FLIP_X ? width - 1 - column : column;
    *y = way & LIFE_FLIP_Y ? height - 1 - row : row;
}

/* The top left corner of `frame` stays where it is. Fails past the limit of coordinates. */
bool life_tree_orient(struct life_tree *tree, enum life_orientation way, struct life_rect frame,
                      struct error *error);

/* Kills every cell outside the rectangle. */
void life_tree_crop(struct life_tree *tree, struct life_rect rect);

/* The result is left in `tree`. */
void life_tree_combine(struct life_tree *tree, enum life_operation operation,
                       struct life_tree *other);

bool life_tree_equal(struct life_tree *a, struct life_tree *b);

/*
 * A packed tree can be joined, folded down to its blocks, and stepped by HashLife. For all else,
 * its cells are moved to or from an ordinary tree for each bit of their states.
 */
struct life_tree *life_packed_new(void);
void life_packed_set_root(struct life_tree *packed, unsigned level, life_id root);
void life_packed_add_bit(struct life_tree *packed, unsigned bit, struct life_tree *plain);

/* Replaces the cells of `plain`. Fails past the limit of coordinates. */
bool life_packed_take_bit(struct life_tree *packed, unsigned bit, struct life_tree *plain,
                          struct error *error);

/* The rest is for the engines, which work on the squares themselves. */

enum {
    LIFE_ROOT_LEVEL_MIN = LIFE_LEAF_LEVEL + 1,
    /* The y of the row just below the root's centre. Golly's macrocell files have it so. */
    LIFE_CENTRE_Y = 1,
};

struct life_tree_counts {
    life_count population;
    life_count leaves;                 /* that hold a live cell, repeats included */
    uint64_t left, top, right, bottom; /* the outermost live cells, from the square's corner */
};

/*
 * Stored squares never change, so adding cells one by one would make a new path to the root for
 * each. New cells first go into this ordinary quadtree, which is then merged in one pass.
 */
struct life_pending {
    unsigned level; /* 0 while there are none */
    uint32_t (*branches)[4];
    struct life_leaf *leaves;
    size_t branch_count, branch_capacity, leaf_count, leaf_capacity;
    int64_t last_column, last_row;
    struct life_leaf *last; /* the leaf that was found last, at that place */
};

struct life_tree {
    struct life_store store;
    life_id root;
    unsigned level;
    struct life_pending pending;

    bool counted; /* whether the two below describe the root */
    struct life_tree_counts counts;
    size_t distinct_leaves;
};

/* Merges the pending cells into the root. Call it before looking at the root. */
void life_tree_flush(struct life_tree *tree);

/* Trims the new root's empty border. Level and root may be 0 for an empty plane. */
void life_tree_replace_root(struct life_tree *tree, unsigned level, life_id root);

/* The root with an empty border around it, out to this level. */
life_id life_tree_root_at(struct life_tree *tree, unsigned level);

/* Fails if a cell lies past the limit of coordinates. */
bool life_tree_check_limits(struct life_tree *tree, struct error *error);

const struct life_tree_counts *life_tree_count(struct life_tree *tree);

/* Whether the pattern is large, and has more than so many copies of each leaf on average. */
enum { LIFE_VERY_REPETITIVE = 8 };
bool life_tree_is_repetitive(struct life_tree *tree, double copies);

/* Brings to life the set bits of a column of words, `stride` words apart. Nothing is checked. */
void life_tree_add_words(struct life_tree *tree, int64_t x, int64_t y, const uint64_t *words,
                         size_t stride, size_t height);

/* Visits every leaf that holds a live cell, with the place of its top left cell. */
typedef void life_leaf_visitor(void *context, int64_t x, int64_t y, const struct life_leaf *leaf);
void life_tree_each_leaf(struct life_tree *tree, life_leaf_visitor *visit, void *context);

/* The square with the live cells of both. Worker threads may call it. */
life_id life_squares_unite(struct life_store *store, unsigned level, life_id one, life_id other);

#endif
