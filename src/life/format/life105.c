/* Life 1.05: blocks of rows, each below a line `#P x y` that places its top left corner. */
#include <string.h>

#include "life/format/private.h"

/* Some programs leave out the first line. RLE has comments `#P` and `#R` too, but no such rows. */
static bool recognise(struct life_parse *parse, size_t index, const char *text)
{
    if (!text_starts_with(text, "#P") && !text_starts_with(text, "#R "))
        return false;
    bool placed = false;
    for (const size_t end = index + TITLE_LINES_MAX; text && *text == '#' && index < end;
         index++, text = life_source_peek_filled(parse->source, &index))
        placed |= text[1] == 'P' && !text[2 + strspn(text + 2, " \t+-0123456789")];
    return placed && text && !text[strspn(text, ".*Oo")];
}

static bool take_line(void *context, const struct line *line, const char *at)
{
    struct life_parse *parse = context;
    uint64_t count;
    if (*at != '#')
        return life_ragged_row(parse, line, at, parse->x, parse->y++, &count);
    if (at[1] != 'P')
        return life_comment_take(parse, line);
    at += strlen("#P");
    parse->x = parse->y = 0;
    return !*at || life_parse_point(parse, line, &at, &parse->x, &parse->y);
}

static bool read_105(struct life_parse *parse)
{
    parse->x = parse->y = 0;
    const bool read = life_parse_each_line(parse, take_line, parse);
    parse->spelling.grid = life_grid_style_of(parse->overrides);
    return read;
}

const struct life_format life_format_105 = {
    .name = "life105",
    .meaning = N_("Life 1.05: blocks of rows of . and *"),
    .signature = "#Life 1.05",
    .recognise = recognise,
    .read = read_105,
};
