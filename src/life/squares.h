/* Work on whole trees that costs time by their distinct squares, not by their cells. */
#ifndef LUDIX_LIFE_SQUARES_H
#define LUDIX_LIFE_SQUARES_H

#include <stdbool.h>
#include <stdint.h>

#include "life/tree.h"

/* Gives a square a value from its quarters' values. At the lowest level `quarters` is NULL. */
typedef uint64_t life_square_folder(void *context, unsigned level, life_square square,
                                    const uint64_t *quarters);

/* Folds each distinct square once, after its quarters. Empty squares are skipped, and worth 0. */
uint64_t life_squares_fold(struct life_tree *tree, life_square_folder *fold, void *context);

struct life_tree *life_squares_copy(struct life_tree *tree);

/* Moves every cell so that the one at (x, y) comes to (to_x, to_y). */
bool life_squares_move(struct life_tree *tree, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                       struct error *error);

/* Leaves alive in `tree` only the cells that are alive in `other` too. */
void life_squares_intersect(struct life_tree *tree, struct life_tree *other);

/* A hash of the pattern's shape, the same wherever it stands. */
uint64_t life_squares_hash(struct life_tree *tree);

#endif
