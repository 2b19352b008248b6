/* The canvas: it clips shapes, and either paints their pixels or hands them to a vector format. */
#include "draw/private.h"

#include <stdlib.h>
#include <string.h>

const struct draw_format *const draw_formats[] = {&draw_png, &draw_gif, &draw_svg, NULL};

bool draw_fits(uint64_t columns, uint64_t rows, uint64_t size)
{
    return MAX(columns, rows) <= DRAW_SIDE_MAX / size &&
           columns * size * rows * size <= DRAW_PIXELS_MAX;
}

struct draw_canvas *draw_canvas_open(struct writer *out, const struct draw_format *format,
                                     int width, int height, struct draw_palette palette)
{
    struct draw_canvas *canvas = memory_new(1, sizeof *canvas);
    *canvas = (struct draw_canvas){out, format, NULL, width, height, .palette = palette};
    if (!format->fill)
        canvas->pixels = memory_new((size_t)width, (size_t)height);
    if (format->open)
        format->open(canvas);
    return canvas;
}

void draw_canvas_close(struct draw_canvas *canvas)
{
    if (canvas->format->close)
        canvas->format->close(canvas);
    free(canvas->file);
    free(canvas->pixels);
    free(canvas->background);
    free(canvas);
}

void draw_begin_frame(struct draw_canvas *canvas, struct draw_frame frame)
{
    const size_t size = (size_t)canvas->width * (size_t)canvas->height;
    canvas->frame = frame;
    if (canvas->format->begin_frame)
        canvas->format->begin_frame(canvas);
    if (canvas->background)
        memcpy(canvas->pixels, canvas->background, size);
    else if (canvas->pixels && !frame.last)
        canvas->background = memcpy(memory_new(size, 1), canvas->pixels, size);
}

void draw_end_frame(struct draw_canvas *canvas)
{
    canvas->format->end_frame(canvas);
}

void draw_fill(struct draw_canvas *canvas, struct draw_rect rect, draw_color color)
{
    const int left = MAX(rect.x, 0), right = MIN(rect.x + rect.width, canvas->width);
    const int top = MAX(rect.y, 0), bottom = MIN(rect.y + rect.height, canvas->height);
    rect = (struct draw_rect){left, top, right - left, bottom - top};
    if (rect.width <= 0 || rect.height <= 0)
        return;
    if (canvas->format->fill)
        canvas->format->fill(canvas, rect, color);
    for (int y = top; canvas->pixels && y < bottom; y++)
        memset(draw_row(canvas, y) + left, color, (size_t)rect.width);
}

void draw_stamp(struct draw_canvas *canvas, struct draw_rect place,
                const struct draw_sprite *sprite)
{
    if (canvas->format->stamp)
        canvas->format->stamp(canvas, place, sprite);
    else
        draw_sprite_trace(canvas, place, sprite, draw_fill);
}
