/* Drawing a Life board, or the boards of a run, as one picture. */
#ifndef LUDIX_DRAW_LIFE_LIFE_H
#define LUDIX_DRAW_LIFE_LIFE_H

#include "draw/draw.h"
#include "life/life.h"
#include "life/tree/tree.h"

struct draw_life_style {
    struct draw_options options; /* the usual format is GIF for an animation, else PNG */
    struct life_rect window;     /* if empty, a finite board whole or all that a pattern visits */
    unsigned delay;              /* between frames, in hundredths of a second */
    uint64_t side_by_side;       /* how many boards go in a row; 0 for a frame each */
    bool follow;                 /* the pattern is kept in the middle */
    bool loop;                   /* a last frame that repeats the first is left out */
    bool age, paper, no_grid;
    struct life_rule rule; /* whose colours are used; the picture sets it to its first frame's */
};

/* For error_suggest. They are numbered after those of enum life_remedy. */
enum draw_life_remedy {
    DRAW_LIFE_GIVE_WINDOW = 64,
    DRAW_LIFE_FEWER_BOARDS,
    DRAW_LIFE_ALLOW_SCALING
};

/* With style.follow: the cell in the middle of the picture, and how far that last moved. */
struct draw_life_camera {
    int64_t x, y;
    int64_t moved_x, moved_y;
};

/* Set the first two fields and zero the rest. */
struct draw_life_picture {
    struct writer *out;
    struct draw_life_style style;

    uint64_t frames;
    struct life_universe universe; /* the first frame's */
    struct life_rect shown;        /* the bounding box of the frames so far */
    struct draw_life_camera camera;
    struct draw_life_painter *painter;
    struct draw_life_spool *spool;
};

/* Adds a frame, unless its size differs from the first's or is too large. More may follow. */
bool draw_life_add(struct draw_life_picture *picture, const struct life_world *world,
                   const char *label, struct error *error);

/* Completes the picture, if it has a frame, and releases it. */
bool draw_life_finish(struct draw_life_picture *picture, struct error *error);

#endif
