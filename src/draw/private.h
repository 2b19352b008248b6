/* The inside of the canvas, for the file formats. */
#ifndef LUDIX_DRAW_PRIVATE_H
#define LUDIX_DRAW_PRIVATE_H

#include "draw/draw.h"

struct draw_canvas {
    struct writer *out;
    const struct draw_format *format;
    void *file; /* the format's own state */
    int width, height;
    struct draw_palette palette;
    struct draw_frame frame;
    draw_color *pixels;     /* row by row from the top */
    draw_color *background; /* a copy of the pixels as they were before the first frame */
};

static inline draw_color *draw_row(const struct draw_canvas *canvas, int y)
{
    return canvas->pixels + (size_t)y * (size_t)canvas->width;
}

/* Breaks the sprite, stretched over `place`, into rectangles of one colour. */
void draw_sprite_trace(struct draw_canvas *canvas, struct draw_rect place,
                       const struct draw_sprite *sprite, draw_filler *fill);

#endif
