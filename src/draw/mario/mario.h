/* Mario levels as a picture, one under another, each with Mario's path. */
#ifndef LUDIX_DRAW_MARIO_MARIO_H
#define LUDIX_DRAW_MARIO_MARIO_H

#include "draw/draw.h"
#include "mario/mario.h"

/* Set the first two fields and zero the rest. The levels are kept until the end. */
struct draw_mario_picture {
    struct draw_options options; /* only a GIF moves, and the usual format is PNG */
    bool no_path;                /* Mario waits at the start, and nothing tells how his run ends */
    struct mario_level *levels;
    size_t count, capacity;
    size_t columns, rows; /* in blocks */
};

/* On success the picture takes over the level, and leaves it zeroed. Fails past the limit. */
bool draw_mario_add(struct draw_mario_picture *picture, struct mario_level *level,
                    struct error *error);

/* Writes the picture, if it has a level, and releases it. */
void draw_mario_finish(struct draw_mario_picture *picture, struct writer *out);

#endif
