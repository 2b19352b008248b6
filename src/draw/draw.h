/*
 * draw/ makes pictures. They are all drawn on one canvas, whatever their file format. A picture
 * has one frame or several. Each frame is written out when it ends, so few are ever in memory.
 *
 *     canvas = draw_canvas_open(out, format, width, height, palette);
 *     draw_fill(...);                     the background, which every frame shows
 *     draw_begin_frame(canvas, frame);
 *     draw_fill(...);                     what this frame alone shows
 *     draw_end_frame(canvas);             and so on, up to the frame that says it is the last
 *     draw_canvas_close(canvas);
 */
#ifndef LUDIX_DRAW_DRAW_H
#define LUDIX_DRAW_DRAW_H

#include "base/io/io.h"

enum { DRAW_SIDE_MAX = 16384, DRAW_PIXELS_MAX = 1 << 25, DRAW_SPRITE_DOTS = 16 };

/* An index into a palette. */
typedef uint8_t draw_color;

/* At most 255 colours: GIF needs one more index for transparent pixels. */
struct draw_palette {
    const uint32_t *rgb; /* 0xRRGGBB; the first is the background */
    size_t count;
    const char *letters; /* the letter that stands for each colour in a sprite */
};

/* In pixels, from the top left corner. */
struct draw_rect {
    int x, y, width, height;
};

/* A small square drawing, written as text: each dot is a palette's letter, or '.' for none. */
struct draw_sprite {
    const char *name; /* unique, and fit for an XML id */
    char rows[DRAW_SPRITE_DOTS][DRAW_SPRITE_DOTS + 1];
};

struct draw_frame {
    const char *label; /* or NULL; only SVG keeps it */
    unsigned delay;    /* how long it shows, in hundredths of a second */
    bool last;
};

struct draw_canvas;
typedef void draw_step(struct draw_canvas *canvas);
typedef void draw_filler(struct draw_canvas *canvas, struct draw_rect rect, draw_color color);

/* A file format: png.c, gif.c or svg.c. The canvas calls these functions. */
struct draw_format {
    const char *name;                                  /* also the ending of its files */
    draw_step *open, *begin_frame, *end_frame, *close; /* only end_frame is required */

    /* A vector format has these two. It is text, and is given shapes instead of pixels. */
    draw_filler *fill;
    void (*stamp)(struct draw_canvas *canvas, struct draw_rect place, const struct draw_sprite *);
};

/* The table of formats ends with NULL. A PNG takes one frame only. */
extern const struct draw_format draw_png, draw_gif, draw_svg, *const draw_formats[];

/* What users may choose about any picture. */
struct draw_options {
    const struct draw_format *format; /* or NULL, to let the picture choose */
    unsigned cell;                    /* in pixels; or 0, to let the picture choose */
    bool still;                       /* only the last frame is drawn */
};

/* Whether a picture of so many squares, each `size` pixels wide, is within the limits. */
bool draw_fits(uint64_t columns, uint64_t rows, uint64_t size);

/* The size must fit, and the palette's colours must outlive the canvas. */
struct draw_canvas *draw_canvas_open(struct writer *out, const struct draw_format *format,
                                     int width, int height, struct draw_palette palette);
void draw_canvas_close(struct draw_canvas *canvas);

void draw_begin_frame(struct draw_canvas *canvas, struct draw_frame frame);
void draw_end_frame(struct draw_canvas *canvas);

/* What falls outside the canvas is cut off. On one canvas, a sprite must always have one size. */
void draw_fill(struct draw_canvas *canvas, struct draw_rect rect, draw_color color);
void draw_stamp(struct draw_canvas *canvas, struct draw_rect place,
                const struct draw_sprite *sprite);

#endif
