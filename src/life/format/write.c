/* What the writers of patterns share: the heading above the cells, and the comments. */
#include "life/format/private.h"

#include <stdio.h>
#include <string.h>

struct life_rect life_spelling_window(const struct life_spelling *spelling,
                                      const struct life_world *world)
{
    return spelling->frame.width && !life_world_is_finite(world) ? spelling->frame
                                                                 : life_world_extent(world);
}

bool life_world_lists_dead_cells(const struct life_world *world)
{
    return !life_world_is_finite(world) && life_rule_has_b0(&world->rule) &&
           (!life_rule_blinks(&world->rule) || world->generation % 2 == 1);
}

struct life_heading life_heading_of(const struct life_world *world,
                                    const struct life_spelling *spelling)
{
    /*
     * Where empty space blinks, even a bare pattern must tell an odd generation from an even one.
     */
    const bool is_odd = life_world_lists_dead_cells(world) && life_rule_blinks(&world->rule);
    struct life_heading heading = {.generation = spelling->bare ? is_odd : world->generation};
    snprintf(heading.rule, sizeof heading.rule, "%s%s", life_rule_format(world->rule).text,
             life_universe_format(&world->universe).text);
    const bool finite = life_world_is_finite(world);
    if (spelling->frame.width && !finite)
        heading.bounds = spelling->frame;
    else if (!life_world_bounds(world, &heading.bounds))
        heading.bounds = (struct life_rect){0};
    if (heading.bounds.width && !spelling->bare) {
        heading.x = heading.bounds.x + (finite ? life_universe_left(&world->universe) : 0);
        heading.y = heading.bounds.y + (finite ? life_universe_top(&world->universe) : 0);
    } else if (world->universe.topology != LIFE_PLANE) {
        /* Where a pattern with no position goes when it is read. */
        heading.x = -(int64_t)(heading.bounds.width / 2);
        heading.y = -(int64_t)(heading.bounds.height / 2);
    }
    return heading;
}

/* Writes up to the end of the line, without the control codes that could take over a terminal. */
static void write_line(struct writer *writer, const char *text)
{
    while (*text != '\n') {
        const bool is_tab = *text == '\t';
        const uint32_t character = text_next_printable(&text);
        writer_advance(writer,
                       text_encode(is_tab ? '\t' : character, writer_reserve(writer, UTF8_MAX)));
    }
    writer_putc(writer, '\n');
}

void life_write_lines(struct writer *writer, const char *text)
{
    for (; *text; text += strcspn(text, "\n") + 1)
        write_line(writer, text);
}

void life_write_comments(struct writer *writer, const struct life_spelling *spelling,
                         struct life_comment_tags tags)
{
    const struct buffer *comments = spelling->comments;
    for (size_t at = 0, size; comments && at < comments->length; at += size + 2) {
        const char kind = comments->data[at], *text = comments->data + at + 1;
        const char *tag = kind == LIFE_NAME     ? tags.name
                          : kind == LIFE_AUTHOR ? tags.author
                                                : tags.remark;
        size = strcspn(text, "\n");
        if (!tag && kind != LIFE_TITLE)
            continue;
        if (tag)
            writer_write(writer, tag, size ? strlen(tag) : strcspn(tag, " "));
        if (tag == tags.remark && tags.is_reserved && tags.is_reserved(text))
            writer_puts(writer, "- ");
        write_line(writer, text);
    }
}

static bool fits_32_bits(int64_t start, uint64_t length)
{
    return start >= INT32_MIN && start <= INT32_MAX && length <= (uint64_t)(INT32_MAX - start) + 1;
}

const char *life_golly_misplaces(const struct life_world *world,
                                 const struct life_spelling *spelling)
{
    if (life_world_is_finite(world))
        return NULL;
    const struct life_heading heading = life_heading_of(world, spelling);
    return fits_32_bits(heading.x, heading.bounds.width) &&
                   fits_32_bits(heading.y, heading.bounds.height)
               ? NULL
               : N_("Golly misplaces cells beyond 2^31 in this format, but not in a macrocell "
                    "file");
}
