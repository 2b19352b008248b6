/*
 * Writing an SVG.
 *
 * Rectangles of one colour share a path, and a sprite is defined once and then referred to.
 *
 * A frame is a hidden group that a SMIL <set> shows for its time. Times count from the start of
 * a <set> named "loop", which comes last, when the total is known. The last frame is visible
 * by default, and hidden while the others play, so that a viewer without animation shows it.
 */
#include "draw/private.h"

#include <stdlib.h>

/* XML parsers limit the length of an attribute. */
enum { PATH_RECTS_MAX = 500 };

struct svg {
    size_t path_rects; /* in the open path; 0 if there is none */
    draw_color path_color;
    uintmax_t time;       /* in milliseconds, at the end of the frames so far */
    const char **defined; /* the names of the sprites defined so far */
    size_t defined_count, defined_capacity;
};

static void end_path(struct draw_canvas *canvas)
{
    struct svg *svg = canvas->file;
    if (svg->path_rects > 0)
        writer_puts(canvas->out, "\"/>\n");
    svg->path_rects = 0;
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

static void begin_frame(struct draw_canvas *canvas)
{
    struct svg *svg = canvas->file;
    const struct draw_frame frame = canvas->frame;
    const uintmax_t start = svg->time;
    svg->time += 10 * frame.delay;
    end_path(canvas);
    if (!frame.last) {
        writer_printf(canvas->out,
                      "<g visibility=\"hidden\">\n<set attributeName=\"visibility\" to=\"visible\""
                      " begin=\"loop.begin+%jums\" dur=\"%jums\"/>\n",
                      start, svg->time - start);
    } else if (start > 0) {
        writer_printf(canvas->out,
                      "<g>\n<set attributeName=\"visibility\" to=\"hidden\""
                      " begin=\"loop.begin\" dur=\"%jums\"/>\n"
                      "<set id=\"loop\" attributeName=\"opacity\" to=\"1\""
                      " begin=\"0s;loop.end\" dur=\"%jums\"/>\n",
                      start, svg->time);
    } else {
        writer_puts(canvas->out, "<g>\n");
    }
    if (frame.label && *frame.label)
        write_title(canvas->out, frame.label);
}

static void end_frame(struct draw_canvas *canvas)
{
    end_path(canvas);
    writer_puts(canvas->out, "</g>\n");
}

static void write_move(struct writer *out, const char *move, int distance)
{
    writer_puts(out, move);
    writer_number(out, (uint64_t)distance);
}

static void fill(struct draw_canvas *canvas, struct draw_rect rect, draw_color color)
{
    struct svg *svg = canvas->file;
    if (color != svg->path_color || svg->path_rects == PATH_RECTS_MAX)
        end_path(canvas);
    if (svg->path_rects++ == 0)
        writer_printf(canvas->out, "<path fill=\"#%06x\" d=\"",
                      (unsigned)canvas->palette.rgb[color]);
    svg->path_color = color;
    write_move(canvas->out, "M", rect.x);
    write_move(canvas->out, " ", rect.y);
    write_move(canvas->out, "h", rect.width);
    write_move(canvas->out, "v", rect.height);
    write_move(canvas->out, "h-", rect.width);
    writer_putc(canvas->out, 'z');
}

static void define_once(struct draw_canvas *canvas, const struct draw_sprite *sprite, int width,
                        int height)
{
    struct svg *svg = canvas->file;
    for (size_t i = 0; i < svg->defined_count; i++) {
        if (svg->defined[i] == sprite->name)
            return;
    }
    svg->defined = memory_grow(svg->defined, &svg->defined_capacity, svg->defined_count + 1,
                               sizeof *svg->defined);
    svg->defined[svg->defined_count++] = sprite->name;
    writer_printf(canvas->out, "<defs><g id=\"%s\">\n", sprite->name);
    draw_sprite_trace(canvas, (struct draw_rect){0, 0, width, height}, sprite, fill);
    end_path(canvas);
    writer_puts(canvas->out, "</g></defs>\n");
}

static void stamp(struct draw_canvas *canvas, struct draw_rect at, const struct draw_sprite *sprite)
{
    end_path(canvas);
    define_once(canvas, sprite, at.width, at.height);
    writer_printf(canvas->out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", sprite->name, at.x,
                  at.y);
}

static void open_svg(struct draw_canvas *canvas)
{
    canvas->file = memory_new(1, sizeof(struct svg));
    writer_printf(canvas->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\""
                  " xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\""
                  " viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\">\n",
                  canvas->width, canvas->height, canvas->width, canvas->height);
    fill(canvas, (struct draw_rect){0, 0, canvas->width, canvas->height}, 0);
}

static void close_svg(struct draw_canvas *canvas)
{
    writer_puts(canvas->out, "</svg>\n");
    free(((struct svg *)canvas->file)->defined);
}

const struct draw_format draw_svg = {"svg",     open_svg, begin_frame, end_frame,
                                     close_svg, fill,     stamp};
