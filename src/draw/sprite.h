/* Small square drawings, written as text: a letter of the palette a dot, or '.' for none. */
#ifndef LUDIX_DRAW_SPRITE_H
#define LUDIX_DRAW_SPRITE_H

#include "draw/image.h"

enum { DRAW_SPRITE_DOTS = 16 };

struct draw_sprite {
    const char *name; /* unique, and fit for an XML id */
    char rows[DRAW_SPRITE_DOTS][DRAW_SPRITE_DOTS + 1];
};

typedef void draw_filler(void *context, struct draw_rect rect, draw_color color);

/* Breaks the sprite, stretched over `place`, into rectangles of one colour. */
void draw_sprite_trace(const struct draw_sprite *sprite, const struct draw_palette *palette,
                       struct draw_rect place, draw_filler *fill, void *context);

#endif
