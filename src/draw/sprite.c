/* Breaking a sprite into rectangles, for the canvas and for SVG. */
#include "draw/private.h"

#include <string.h>

static int stretch(int dots, int pixels)
{
    return dots * pixels / DRAW_SPRITE_DOTS;
}

void draw_sprite_trace(struct draw_canvas *canvas, struct draw_rect place,
                       const struct draw_sprite *sprite, draw_filler *fill)
{
    for (int y = 0; y < DRAW_SPRITE_DOTS; y++) {
        const char *row = sprite->rows[y];
        const int top = stretch(y, place.height), bottom = stretch(y + 1, place.height);
        for (int x = 0, end = 0; x < DRAW_SPRITE_DOTS; x = end) {
            while (row[end] == row[x])
                end++;
            const int left = stretch(x, place.width), right = stretch(end, place.width);
            const struct draw_rect rect = {place.x + left, place.y + top, right - left,
                                           bottom - top};
            const char *letter = strchr(canvas->palette.letters, row[x]);
            if (letter && rect.width > 0 && rect.height > 0)
                fill(canvas, rect, (draw_color)(letter - canvas->palette.letters));
        }
    }
}
