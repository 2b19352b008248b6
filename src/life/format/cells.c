/* LifeWiki's plaintext: comments that start with `!`, and rows that may stop short. */
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/format/private.h"

static bool recognise(struct life_parse *parse, size_t index, const char *text)
{
    (void)index;
    return *text == '!' && !life_symbol_size(parse->overrides, text);
}

/* The value of a comment that says `Key: value`, or NULL if it says something else. */
static const char *value_of(const char *comment, const char *key)
{
    comment = text_skip_blanks(comment);
    return strncasecmp(comment, key, strlen(key)) == 0 ? text_skip_blanks(comment + strlen(key))
                                                       : NULL;
}

static bool is_header(const char *text)
{
    return *text == '!' && (value_of(text + 1, "Name:") || value_of(text + 1, "Rule:") ||
                            text_ends_with(text, ".cells"));
}

static bool is_numeric(const char *value)
{
    return value && *value && value[strspn(value, "0123456789+-, ")] == '\0';
}

static bool read_comment(struct life_parse *parse, const struct line *line, const char *comment)
{
    const char *rule = value_of(comment, "Rule:");
    const char *generation = value_of(comment, "Generation:");
    const char *position = value_of(comment, "Position:");
    if (rule)
        return life_parse_rule(parse, line, rule, strlen(rule));
    if (is_numeric(generation))
        return life_parse_generation(parse, line, generation);
    if (is_numeric(position)) {
        parse->positioned = true;
        return life_parse_point(parse, line, &position, &parse->x, &parse->y);
    }
    const char *name = value_of(comment, "Name:"), *author = value_of(comment, "Author:");
    life_comment_keep(parse,
                      name     ? LIFE_NAME
                      : author ? LIFE_AUTHOR
                               : LIFE_REMARK,
                      name     ? name
                      : author ? author
                               : comment + text_is_blank(*comment));
    return true;
}

static bool is_reserved(const char *comment)
{
    return value_of(comment, "Rule:") || value_of(comment, "Generation:") ||
           value_of(comment, "Position:");
}

/*
 * The comment that was just read follows rows. If more rows follow it, a header among the comments
 * shows a second pattern. Without one, nothing tells a second pattern from the rest of the first.
 */
static bool read_lower_comments(struct life_parse *parse, const struct line *first)
{
    struct life_source *source = parse->source;
    life_source_put_back(source, first, first->text);
    size_t end = source->next;
    bool has_header = false;
    const char *text;
    for (; (text = life_source_peek_filled(source, &end)) && *text == '!'; end++)
        has_header |= is_header(text);
    const bool has_rows = text && life_is_all_cells(parse->overrides, text);
    if (has_rows && !has_header)
        return error_at(parse->error, line_position(&source->held[source->next], NULL),
                        _("a comment stands between rows; move it to the top, or put a line '%%%%' "
                          "above each pattern if there are several"));
    if (has_rows) {
        life_parse_found_further(parse, parse->spelling.format, source->next);
        return true;
    }
    for (; source->next < end; source->next++) {
        const struct line *line = &source->held[source->next];
        if (line->length > 0 && !read_comment(parse, line, text_skip_blanks(line->text) + 1))
            return false;
    }
    return true;
}

static bool read_cells(struct life_parse *parse)
{
    uint64_t width = 0, height = 0, y = 0;
    for (struct line line; !parse->source->format && life_source_line(parse->source, &line);) {
        const char *text = text_skip_blanks(line.text);
        if (*text == '!') {
            if (!(height > 0 ? read_lower_comments(parse, &line)
                             : read_comment(parse, &line, text + 1)))
                return false;
            y = height > 0 ? y : 0;
            continue;
        }
        if (height > 0 && life_parse_ends_at(parse, &line))
            break;
        uint64_t count;
        if (!life_ragged_row(parse, &line, line.text, 0, (int64_t)y++, &count))
            return false;
        width = MAX(width, count);
        height = count > 0 ? y : height;
    }
    if (!parse->positioned && parse->universe.topology != LIFE_PLANE) {
        parse->x = -(int64_t)(width / 2);
        parse->y = -(int64_t)(height / 2);
    }
    return life_parse_shift(parse, parse->x, parse->y);
}

static bool write_cells(struct writer *writer, const struct life_world *world,
                        const struct life_spelling *spelling, struct error *error)
{
    const struct life_heading heading = life_heading_of(world, spelling);
    life_write_comments(writer, spelling,
                        (struct life_comment_tags){"!Name: ", "!Author: ", "!", is_reserved});
    writer_printf(writer, "!Rule: %s\n", heading.rule);
    if (!spelling->bare)
        writer_printf(writer, "!Position: %jd %jd\n", (intmax_t)heading.x, (intmax_t)heading.y);
    if (heading.generation)
        writer_printf(writer, "!Generation: %ju\n", (uintmax_t)heading.generation);
    const struct life_rect window =
        heading.bounds.width ? heading.bounds : (struct life_rect){0, 0, 1, 1};
    return life_grid_write_window(writer, world, window, &spelling->grid, error);
}

static const char *golly_warning(const struct life_world *world,
                                 const struct life_spelling *spelling)
{
    if (!life_rule_equal(world->rule, LIFE_CONWAY) || world->universe.topology != LIFE_PLANE)
        return N_("Golly ignores the rule and the edges in plaintext, but not in RLE");
    return strcmp(spelling->grid.alive, "O") != 0 || strcmp(spelling->grid.dead, ".") != 0
               ? N_("Golly reads plaintext only if its cells are . and O")
               : NULL;
}

const struct life_format life_format_cells = {
    .name = "cells",
    .meaning = N_("LifeWiki's plaintext: comments after !, then rows of . and O"),
    .ending = ".cells",
    .is_header = is_header,
    .recognise = recognise,
    .read = read_cells,
    .write = write_cells,
    .growth = LIFE_WITH_AREA,
    .golly_warning = golly_warning,
};
