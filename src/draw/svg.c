/*
 * Rectangles of one colour share a path, and a sprite is defined once and then referred to.
 *
 * A frame is a hidden group that a SMIL <set> shows for its time. Times count from the start of
 * a <set> named "loop", which comes last, when the total is known. The last frame works the
 * other way round, shown unless hidden, so that a viewer without animation shows that one.
 */
#include "draw/svg.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* XML parsers limit the length of an attribute. */
enum { PATH_RECTS_MAX = 500 };

struct draw_svg {
    struct writer *out;
    struct draw_palette palette;
    size_t path_rects; /* in the open path; 0 if there is none */
    draw_color path_color;
    uintmax_t time;       /* in milliseconds, at the end of the frames so far */
    const char **defined; /* the names of the sprites met */
    size_t defined_count, defined_capacity;
};

struct draw_svg *draw_svg_open(struct writer *out, const struct draw_image *image)
{
    struct draw_svg *svg = memory_new(1, sizeof *svg);
    svg->out = out;
    svg->palette = image->palette;
    writer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\""
                  " xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\""
                  " viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\">\n",
                  image->width, image->height, image->width, image->height);
    draw_svg_fill(svg, (struct draw_rect){0, 0, image->width, image->height}, 0);
    return svg;
}

static void end_path(struct draw_svg *svg)
{
    if (svg->path_rects > 0)
        writer_puts(svg->out, "\"/>\n");
    svg->path_rects = 0;
}

void draw_svg_close(struct draw_svg *svg)
{
    writer_puts(svg->out, "</svg>\n");
    free(svg->defined);
    free(svg);
}

static void write_title(struct writer *out, const char *text)
{
    writer_puts(out, "<title>");
    while (*text) {
        const uint32_t character = text_next_printable(&text);
        if (character == '<' || character == '>' || character == '&')
            writer_puts(out, character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
        else
            writer_advance(out, text_encode(character, writer_reserve(out, UTF8_MAX)));
    }
    writer_puts(out, "</title>\n");
}

void draw_svg_begin_frame(struct draw_svg *svg, struct draw_frame frame)
{
    const uintmax_t start = svg->time;
    svg->time += 10 * frame.delay;
    end_path(svg);
    if (!frame.last) {
        writer_printf(svg->out,
                      "<g visibility=\"hidden\">\n<set attributeName=\"visibility\" to=\"visible\""
                      " begin=\"loop.begin+%jums\" dur=\"%jums\"/>\n",
                      start, svg->time - start);
    } else if (start > 0) {
        writer_printf(svg->out,
                      "<g>\n<set attributeName=\"visibility\" to=\"hidden\""
                      " begin=\"loop.begin\" dur=\"%jums\"/>\n"
                      "<set id=\"loop\" attributeName=\"opacity\" to=\"1\""
                      " begin=\"0s;loop.end\" dur=\"%jums\"/>\n",
                      start, svg->time);
    } else {
        writer_puts(svg->out, "<g>\n");
    }
    if (frame.label && *frame.label)
        write_title(svg->out, frame.label);
}

void draw_svg_end_frame(struct draw_svg *svg)
{
    end_path(svg);
    writer_puts(svg->out, "</g>\n");
}

static void write_move(struct writer *out, const char *move, int distance)
{
    writer_puts(out, move);
    writer_number(out, (uint64_t)distance);
}

void draw_svg_fill(struct draw_svg *svg, struct draw_rect rect, draw_color color)
{
    if (color != svg->path_color || svg->path_rects == PATH_RECTS_MAX)
        end_path(svg);
    if (svg->path_rects++ == 0)
        writer_printf(svg->out, "<path fill=\"#%06x\" d=\"", (unsigned)svg->palette.rgb[color]);
    svg->path_color = color;
    write_move(svg->out, "M", rect.x);
    write_move(svg->out, " ", rect.y);
    write_move(svg->out, "h", rect.width);
    write_move(svg->out, "v", rect.height);
    write_move(svg->out, "h-", rect.width);
    writer_putc(svg->out, 'z');
}

static void fill_part(void *svg, struct draw_rect rect, draw_color color)
{
    draw_svg_fill(svg, rect, color);
}

static void define_once(struct draw_svg *svg, const struct draw_sprite *sprite, int width,
                        int height)
{
    for (size_t i = 0; i < svg->defined_count; i++) {
        if (svg->defined[i] == sprite->name)
            return;
    }
    svg->defined = memory_grow(svg->defined, &svg->defined_capacity, svg->defined_count + 1,
                               sizeof *svg->defined);
    svg->defined[svg->defined_count++] = sprite->name;
    writer_printf(svg->out, "<defs><g id=\"%s\">\n", sprite->name);
    draw_sprite_trace(sprite, &svg->palette, (struct draw_rect){0, 0, width, height}, fill_part,
                      svg);
    end_path(svg);
    writer_puts(svg->out, "</g></defs>\n");
}

void draw_svg_stamp(struct draw_svg *svg, struct draw_rect place, const struct draw_sprite *sprite)
{
    end_path(svg);
    define_once(svg, sprite, place.width, place.height);
    writer_printf(svg->out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", sprite->name, place.x,
                  place.y);
}
