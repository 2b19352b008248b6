/*
 * picture.c chooses a scale, and reduces each board to *squares*: a square is 2^zoom by 2^zoom
 * cells, and is live if any of them is. The two files below work on squares.
 */
#ifndef LUDIX_DRAW_LIFE_PRIVATE_H
#define LUDIX_DRAW_LIFE_PRIVATE_H

#include "draw/life/life.h"

/* ---- Painting boards as frames, or side by side on one frame: painter.c ---- */

struct draw_life_layout {
    uint64_t columns, rows; /* of squares, on the largest board */
    unsigned zoom;
    unsigned cell;         /* the width of a square, in pixels */
    uint64_t across, down; /* how many boards are side by side; both 0 for a frame each */
};

/* Whether the picture has at most `most` pixels a side, and is within the canvas's limits. */
bool draw_life_fits(struct draw_life_layout layout, uint64_t most);

/* The size and the movement of one board, in cells. */
struct draw_life_placement {
    uint64_t width, height;   /* its own size, if it may be smaller; else 0 */
    int64_t moved_x, moved_y; /* how far the view has moved since the board before */
};

/* The layout must fit. */
struct draw_life_painter *draw_life_painter_open(struct writer *out, struct draw_life_style style,
                                                 struct draw_life_layout layout);
void draw_life_painter_close(struct draw_life_painter *painter);

/* Starts an empty board. Then mark its live squares, in any order, with the painter as context. */
void draw_life_painter_next(struct draw_life_painter *painter, const char *label,
                            struct draw_life_placement placement);
life_state_visitor draw_life_painter_mark;

/* ---- Keeping boards in a temporary file until the size of the picture is known: spool.c ---- */

/* The top left square of a board on the plane, at the zoom of that board. */
struct draw_life_corner {
    int64_t x, y;
    unsigned zoom;
};

/* Start from a zeroed struct, and close the file at the end. A failure sets errno. */
struct draw_life_spool {
    const char *folder;
    FILE *file;
    uint64_t boards;
};

/* The view is at most DRAW_SIDE_MAX squares each way. */
bool draw_life_spool_add(struct draw_life_spool *spool, const struct life_world *view,
                         struct draw_life_corner corner, const char *label,
                         struct draw_life_placement placement);

/* Hands every board to the painter. The window must hold them all, at their zoom or above. */
bool draw_life_spool_replay(struct draw_life_spool *spool, struct draw_life_painter *painter,
                            struct draw_life_corner window);

#endif
