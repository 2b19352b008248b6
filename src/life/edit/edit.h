/*
 * This folder turns, moves, cuts and combines worlds. While a world is edited its cells are in a
 * tree, whatever its universe, so that each edit is written once and a vast pattern stays small.
 *
 * The *frame* is the rectangle that is turned or padded. On a board it is the board. On the plane
 * it is the bounds of the live cells, with any dead margin that cropping or padding has asked for.
 * A tube is a board along one axis, and the plane along the other. Bounded sides start at 0.
 */
#ifndef LUDIX_LIFE_EDIT_EDIT_H
#define LUDIX_LIFE_EDIT_EDIT_H

#include "base/base.h"
#include "life/life.h"
#include "life/tree/tree.h"

/* ---- Rectangles of cells on the plane. One with no width is empty. ---- */

/* Whether there is at least one place, and all are within the limit of coordinates. */
static inline bool life_is_on_plane(__int128 first, __int128 count)
{
    return count > 0 && first >= -LIFE_COORDINATE_MAX && first + count - 1 <= LIFE_COORDINATE_MAX;
}

/* Where a world's cells may be: a tube is centred on (0, 0), and a size of 0 is unbounded. */
static inline struct life_rect life_sides_of(const struct life_universe *universe)
{
    const bool centred = life_universe_is_tube(universe);
    return (struct life_rect){centred ? life_universe_left(universe) : 0,
                              centred ? life_universe_top(universe) : 0, universe->width,
                              universe->height};
}

/* ---- edit.c ---- */

struct life_edit {
    struct life_universe universe;
    struct life_world cells; /* on the plane, with the rule and the generation */
    struct life_rect asked;  /* the frame that was asked for, or empty */
};

/* Starts from a copy of the world. Free the edit even after a failure, of this call or another. */
bool life_edit_open(struct life_edit *edit, const struct life_world *world, struct error *error);
void life_edit_free(struct life_edit *edit);

/*
 * Makes a world of the result, after which the edit is only fit to be freed. `frame` is left empty
 * unless the world is unbounded and a frame was asked for.
 */
bool life_edit_finish(struct life_edit *edit, struct life_world *world, struct life_rect *frame,
                      struct error *error);

struct life_rect life_edit_frame(const struct life_edit *edit);

/* The frame's top left corner stays in place. A board turns whole, with the joins of its edges. */
bool life_edit_orient(struct life_edit *edit, enum life_orientation way, struct error *error);

/* Whether the pattern would then run as before, turned: not in every rule, nor on a sphere. */
bool life_edit_is_symmetry(const struct life_edit *edit, enum life_orientation way);

/* Cells that cross an edge come back where it is joined. They may not leave a box or a sphere. */
bool life_edit_move(struct life_edit *edit, int64_t dx, int64_t dy, struct error *error);

/* Makes the rectangle the frame, and kills what is outside it. An empty one means the bounds. */
bool life_edit_crop(struct life_edit *edit, struct life_rect rect, struct error *error);
bool life_edit_pad(struct life_edit *edit, uint64_t margin, struct error *error);

/*
 * LIFE_ADD lays the other's cells over these, and LIFE_XOR keeps those whose states differ. It
 * fails if a cell would come to life beyond the board, or in a state that the rule does not have.
 */
bool life_edit_combine(struct life_edit *edit, enum life_operation operation,
                       const struct life_edit *other, struct error *error);

/* Turns the cells alone, as life_tree_orient does. */
bool life_edit_orient_cells(struct life_world *cells, enum life_orientation way,
                            struct life_rect frame, struct error *error);

/* ---- canonical.c ---- */

/*
 * Moves the pattern to (0, 0), in one piece if it lay across the edges of a torus, and tells
 * where its top left corner was.
 */
bool life_edit_gather(struct life_edit *edit, int64_t *x, int64_t *y, struct error *error);

/* Gives all the moves and symmetries of a pattern one and the same form, at generation 0. */
bool life_edit_canonical(struct life_edit *edit, struct error *error);

#endif
