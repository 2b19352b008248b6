/* Life 1.06: a line `x y` for each live cell. */
#include "base/text.h"
#include "life/format/formats.h"

static bool read_line(struct life_parse *parse, const struct line *line)
{
    const char *at = text_skip_blanks(line->text);
    if (text_starts_with(at, "#Life"))
        return life_parse_second_pattern(parse, line);
    if (*at == '#')
        return life_parse_comment(parse, line);
    int64_t x, y;
    if (!life_parse_point(parse, line, &at, &x, &y))
        return false;
    if (*at)
        return error_at(parse->error, line_position(line, at),
                        _("expected the end of the line after x and y"));
    return life_parse_add_run(parse, x, y, 1) || life_parse_blame(parse, line, NULL);
}

bool life_106_read(struct life_parse *parse)
{
    parse->world.tree = life_tree_new();
    for (struct line line; life_parse_line(parse, &line);) {
        if (line.length > 0 && !read_line(parse, &line))
            return false;
    }
    return life_parse_settle(parse);
}

/* `from` moved by as much as `to` is from `origin`. Only the sum is sure to fit in 64 bits. */
static void write_coordinate(struct writer *writer, int64_t from, int64_t origin, int64_t to)
{
    const uint64_t value = (uint64_t)to + ((uint64_t)from - (uint64_t)origin);
    if ((int64_t)value < 0)
        writer_putc(writer, '-');
    writer_number(writer, (int64_t)value < 0 ? -value : value);
}

static void write_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    const struct life_page *page = context;
    for (; length > 0; length--, x++) {
        write_coordinate(page->writer, x, page->bounds.x, page->x);
        writer_putc(page->writer, ' ');
        write_coordinate(page->writer, y, page->bounds.y, page->y);
        writer_putc(page->writer, '\n');
    }
}

bool life_106_write(const struct life_page *page, struct error *error)
{
    (void)error;
    const struct life_world *world = page->world;
    writer_puts(page->writer, "#Life 1.06\n");
    /* The format has no comments of its own, so other programs are spared them if possible. */
    if (!world->tree || !life_rule_equal(world->rule, LIFE_CONWAY))
        writer_printf(page->writer, "#R %s\n", page->rule);
    if (page->generation)
        writer_printf(page->writer, "#G %ju\n", (uintmax_t)page->generation);
    struct life_page context = *page;
    life_world_each_run(world, write_run, &context);
    return true;
}
