/*
 * David Bell's dblife pictures: plaintext in which a count may stand before a cell, as in `23.3O`.
 * A line such as `5k10h@!` moves dblife's cursor. As in Golly, it counts as an empty row.
 */
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/format/private.h"

static bool is_command(const char *text)
{
    text += strspn(text, "0123456789hjkl");
    return strcmp(text, "@!") == 0 || strcmp(text, "@") == 0;
}

static bool has_count(const char *text)
{
    if (text[strspn(text, "0123456789.O")] || !strpbrk(text, ".O"))
        return false;
    const char *one = strchr(text, '1');
    return strpbrk(text, "23456789") || (one && text_is_digit(one[1]));
}

/* In what calls itself plaintext, a digit is rather a slip. */
static bool recognise(struct life_parse *parse, size_t index, const char *text)
{
    if (*text != '!' || path_has_ending(parse->source->held[index].file, ".cells"))
        return false;
    for (const size_t end = index + LIFE_PEEK_MAX; text && index < end;
         index++, text = life_source_peek_filled(parse->source, &index)) {
        if (strncasecmp(text, "!Name:", 6) == 0 || strncasecmp(text, "!Rule:", 6) == 0)
            return false;
        if (is_command(text) || has_count(text))
            return true;
    }
    return false;
}

static bool read_row(struct life_parse *parse, const struct line *line, int64_t y)
{
    int64_t x = 0;
    for (const char *at = line->text; *at; at++) {
        uint64_t count;
        if (!life_parse_count(parse, line, &at, &count))
            return false;
        if (*at != '.' && *at != 'O')
            return error_at(parse->error, line_position(line, at),
                            _("a row of a dblife picture is made of counts, . and O"));
        if (*at == 'O' && !life_parse_add_run(parse, x, y, count))
            return life_parse_blame(parse, line, at);
        x = life_parse_advance(x, count);
    }
    return true;
}

static bool read_dblife(struct life_parse *parse)
{
    int64_t y = 0;
    for (struct line line; life_source_line(parse->source, &line); y += *line.text != '!') {
        if (*line.text == '!')
            life_comment_keep(parse, LIFE_REMARK, text_skip_blanks(line.text + 1));
        else if (!is_command(line.text) && !read_row(parse, &line, y))
            return false;
    }
    return true;
}

const struct life_format life_format_dblife = {
    .name = "dblife",
    .meaning = N_("David Bell's pictures: rows of . and O with counts"),
    .recognise = recognise,
    .read = read_dblife,
};
