/* Writing a PNG with libpng. */
#include "draw/private.h"

#include <png.h>

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    writer_write(png_get_io_ptr(png), bytes, size);
}

static void flush_bytes(png_structp png)
{
    writer_flush(png_get_io_ptr(png));
}

/* The image is valid and the writer handles write errors, so only memory can be the cause. */
static void give_up(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
    memory_exhausted();
}

static void write_png(struct draw_canvas *canvas)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        memory_exhausted();
    png_set_write_fn(png, canvas->out, write_bytes, flush_bytes);

    png_color colors[PNG_MAX_PALETTE_LENGTH];
    for (size_t i = 0; i < canvas->palette.count; i++) {
        const uint32_t rgb = canvas->palette.rgb[i];
        colors[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colors, (int)canvas->palette.count);
    png_write_info(png, info);
    for (int y = 0; y < canvas->height; y++)
        png_write_row(png, draw_row(canvas, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

const struct draw_format draw_png = {"png", .end_frame = write_png};
