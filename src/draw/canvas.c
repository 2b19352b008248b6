#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "draw/gif.h"
#include "draw/png.h"
#include "draw/svg.h"

struct draw_canvas {
    struct writer *out;
    struct draw_image image; /* without pixels for SVG, which takes the shapes themselves */
    draw_color *backdrop;    /* kept once an animation has begun */
    struct draw_frame frame;
    struct draw_gif *gif;
    struct draw_svg *svg;
};

bool draw_fits(uint64_t columns, uint64_t rows, uint64_t size)
{
    return MAX(columns, rows) <= DRAW_SIDE_MAX / size &&
           columns * size * rows * size <= DRAW_PIXELS_MAX;
}

struct draw_canvas *draw_canvas_open(struct writer *out, enum draw_format format, int width,
                                     int height, struct draw_palette palette)
{
    struct draw_canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->out = out;
    canvas->image = (struct draw_image){.width = width, .height = height, .palette = palette};
    if (format == DRAW_SVG)
        canvas->svg = draw_svg_open(out, &canvas->image);
    else
        canvas->image.pixels = memory_new(draw_image_size(&canvas->image), sizeof(draw_color));
    if (format == DRAW_GIF)
        canvas->gif = draw_gif_open(out, &canvas->image);
    return canvas;
}

void draw_canvas_close(struct draw_canvas *canvas)
{
    if (canvas->svg)
        draw_svg_close(canvas->svg);
    if (canvas->gif)
        draw_gif_close(canvas->gif);
    free(canvas->image.pixels);
    free(canvas->backdrop);
    free(canvas);
}

void draw_begin_frame(struct draw_canvas *canvas, struct draw_frame frame)
{
    const size_t size = draw_image_size(&canvas->image);
    canvas->frame = frame;
    if (canvas->svg)
        draw_svg_begin_frame(canvas->svg, frame);
    else if (canvas->backdrop)
        memcpy(canvas->image.pixels, canvas->backdrop, size);
    else if (!frame.last)
        canvas->backdrop = memcpy(memory_new(size, 1), canvas->image.pixels, size);
}

void draw_end_frame(struct draw_canvas *canvas)
{
    if (canvas->svg)
        draw_svg_end_frame(canvas->svg);
    else if (canvas->gif)
        draw_gif_add_frame(canvas->gif, canvas->frame.delay);
    else
        draw_png_write(canvas->out, &canvas->image);
}

void draw_fill(struct draw_canvas *canvas, struct draw_rect rect, draw_color color)
{
    const int left = MAX(rect.x, 0), right = MIN(rect.x + rect.width, canvas->image.width);
    const int top = MAX(rect.y, 0), bottom = MIN(rect.y + rect.height, canvas->image.height);
    if (left >= right || top >= bottom)
        return;
    if (canvas->svg) {
        draw_svg_fill(canvas->svg, (struct draw_rect){left, top, right - left, bottom - top},
                      color);
        return;
    }
    for (int y = top; y < bottom; y++)
        memset(draw_image_row(&canvas->image, y) + left, color, (size_t)(right - left));
}

static void fill_part(void *canvas, struct draw_rect rect, draw_color color)
{
    draw_fill(canvas, rect, color);
}

void draw_stamp(struct draw_canvas *canvas, struct draw_rect place,
                const struct draw_sprite *sprite)
{
    if (canvas->svg)
        draw_svg_stamp(canvas->svg, place, sprite);
    else
        draw_sprite_trace(sprite, &canvas->image.palette, place, fill_part, canvas);
}
