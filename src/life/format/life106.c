/* Life 1.06: a line `x y` for each live cell. */
#include "life/format/private.h"

static bool take_line(void *context, const struct line *line, const char *at)
{
    struct life_parse *parse = context;
    if (*at == '#')
        return life_comment_take(parse, line);
    int64_t x, y;
    if (!life_parse_point(parse, line, &at, &x, &y))
        return false;
    if (*at)
        return error_at(parse->error, line_position(line, at),
                        _("expected the end of the line after x and y"));
    return life_parse_add_run(parse, x, y, 1) || life_parse_blame(parse, line, NULL);
}

static bool read_106(struct life_parse *parse)
{
    return life_parse_each_line(parse, take_line, parse);
}

/* The world's coordinates are moved by dx and dy. Only the sums are sure to fit in 64 bits. */
struct listing {
    struct writer *writer;
    uint64_t dx, dy;
};

static void write_coordinate(struct writer *writer, uint64_t value, char after)
{
    if ((int64_t)value < 0)
        writer_putc(writer, '-');
    writer_number(writer, (int64_t)value < 0 ? -value : value);
    writer_putc(writer, after);
}

static void write_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    const struct listing *listing = context;
    for (uint64_t i = 0; i < length; i++) {
        write_coordinate(listing->writer, (uint64_t)x + i + listing->dx, ' ');
        write_coordinate(listing->writer, (uint64_t)y + listing->dy, '\n');
    }
}

static bool write_106(struct writer *writer, const struct life_world *world,
                      const struct life_spelling *spelling, struct error *error)
{
    const struct life_heading heading = life_heading_of(world, spelling);
    (void)error;
    writer_puts(writer, "#Life 1.06\n");
    life_write_comments(writer, spelling,
                        (struct life_comment_tags){"#D Name: ", "#D Author: ", "#D ", NULL});
    /* The format has no comments of its own, so other programs are spared them if possible. */
    if (world->universe.topology != LIFE_PLANE || !life_rule_equal(world->rule, LIFE_CONWAY))
        writer_printf(writer, "#R %s\n", heading.rule);
    if (heading.generation)
        writer_printf(writer, "#G %ju\n", (uintmax_t)heading.generation);
    struct listing listing = {writer, (uint64_t)heading.x - (uint64_t)heading.bounds.x,
                              (uint64_t)heading.y - (uint64_t)heading.bounds.y};
    life_world_each_run(world, write_run, &listing);
    return true;
}

const struct life_format life_format_106 = {
    .name = "life106",
    .meaning = N_("Life 1.06: a line with x and y for each live cell"),
    .signature = "#Life 1.06",
    .read = read_106,
    .write = write_106,
    .golly_warning = life_golly_misplaces,
};
