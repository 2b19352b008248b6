/* What the canvas and its three file formats all speak of. */
#ifndef LUDIX_DRAW_IMAGE_H
#define LUDIX_DRAW_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A place in a palette. */
typedef uint8_t draw_color;

/* GIF needs one more place, for "as in the frame before". */
enum { DRAW_COLORS_MAX = 255 };

struct draw_palette {
    const uint32_t *rgb; /* 0xRRGGBB; the first is the background */
    size_t count;
    const char *letters; /* the letter that stands for each colour in a sprite */
};

/* In pixels, from the top left corner. */
struct draw_rect {
    int x, y, width, height;
};

struct draw_image {
    int width, height;
    struct draw_palette palette;
    draw_color *pixels; /* row by row from the top */
};

struct draw_frame {
    const char *label; /* or NULL; only SVG keeps it */
    unsigned delay;    /* how long it shows, in hundredths of a second */
    bool last;
};

static inline size_t draw_image_size(const struct draw_image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline draw_color *draw_image_row(const struct draw_image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

#endif
