/*
 * Reading a grid: finding its first row, and choosing the reader for its rows. It may stand below
 * a header and have a number before each row, as pandas or a spreadsheet prints it.
 */
#include <string.h>

#include "life/format/private.h"

static size_t count_words(const char *text)
{
    size_t count = 0;
    for (; *(text += strspn(text, LIFE_SEPARATORS)); text += strcspn(text, LIFE_SEPARATORS))
        count++;
    return count;
}

/* Whether the words count up: 0 1 2, or 1 2 3, or A B C. */
static bool counts_up(const char *text)
{
    text += strspn(text, LIFE_SEPARATORS);
    if (*text == 'A') {
        const char *second = text + 1 + strspn(text + 1, LIFE_SEPARATORS);
        return second > text + 1 && *second == 'B' && strchr(LIFE_SEPARATORS, second[1]);
    }
    uint64_t number, expected = *text == '1';
    while (life_table_scan_number(&text, &number) && number == expected++) {
        if (!text[strspn(text, LIFE_SEPARATORS)])
            return true;
    }
    return false;
}

/* The number after those that start up to three rows, if they count up from 0 or 1; else 0. */
static uint64_t count_rows(struct life_source *source, size_t index, uint64_t *first)
{
    uint64_t number, expected = 0;
    for (size_t row = 0; row < 3 && life_source_peek_filled(source, &index); row++, index++) {
        const char *text = source->held[index].text;
        if (!life_table_scan_number(&text, &number) || (row ? number != expected : number > 1))
            return 0;
        *first = number - row;
        expected = number + 1;
    }
    return expected;
}

/* Whether a held line names the columns below it. If so, the parse learns if rows are numbered. */
static bool is_header(struct life_parse *parse, size_t index)
{
    const char *header = parse->source->held[index++].text;
    const bool has_empty_corner = *header && strchr(",;\t", header[strspn(header, "\"")]);
    const bool counts = counts_up(header);
    /* The one header that is also a row is that of two columns, 0 and 1, after a gap. */
    if (life_is_all_cells(parse->overrides, header)
            ? !counts || !strchr(header, '0') || !strchr(LIFE_SEPARATORS, *header)
            : !counts && !has_empty_corner && !life_is_title(parse->overrides, header))
        return false;
    const char *row = life_source_peek_filled(parse->source, &index);
    if (!row)
        return false;
    const size_t names = count_words(header), cells = count_words(row);
    const uint64_t end = names < 2 ? 0 : count_rows(parse->source, index, &parse->row_number);
    /* Without a gap in the header to show it, a row's number must pass 1 to be told from a cell. */
    parse->numbered = names + 1 == cells ? end > 0 && (counts || has_empty_corner)
                                         : names == cells && end > 2 && !counts;
    return parse->numbered || (counts && names == cells && names > 2);
}

static bool read_rows(struct life_parse *parse, size_t first)
{
    const struct life_overrides *overrides = parse->overrides;
    const char *row = parse->source->held[first].text;
    if (life_list_opening(row) && !life_symbol_size(overrides, life_list_opening(row))) {
        parse->source->next = first;
        return life_list_read(parse);
    }
    const char delimiter = life_fields_delimiter(parse, row);
    if (delimiter && !parse->numbered)
        return life_fields_read(parse, delimiter);
    return life_symbols_include_space(overrides) && !parse->numbered ? life_drawing_read(parse)
                                                                     : life_lines_read(parse);
}

static bool read_grid(struct life_parse *parse)
{
    struct life_source *source = parse->source;
    size_t first;
    if (!life_grid_find(parse, &first))
        return false;
    /* Blank lines above the first row are left to the readers, since some take them for rows. */
    size_t title_end = first;
    while (title_end > 0 && life_is_blank(parse->overrides, &source->held[title_end - 1]))
        title_end--;
    source->next = title_end;
    if (title_end > 0 && is_header(parse, title_end - 1)) {
        title_end--;
    } else if (is_header(parse, first)) {
        source->next = ++first;
        life_source_peek_filled(source, &first);
    }
    if (source->next > title_end) {
        source->left_out = N_("the names of its columns");
        error_warn(line_position(&source->held[source->next - 1], NULL),
                   parse->numbered
                       ? _("skipped the names of the columns and the numbers of the rows")
                       : _("skipped the names of the columns"));
    }
    /* Only the grid's width and symbols can show that a title was a prompt with a row after it. */
    const bool read = read_rows(parse, first) && life_title_take(parse, title_end, true);
    parse->universe = (struct life_universe){LIFE_TORUS, .width = parse->board.width,
                                             .height = parse->board.height};
    return read && life_parse_shift(parse, life_universe_left(&parse->universe),
                                    life_universe_top(&parse->universe));
}

static bool write_grid(struct writer *writer, const struct life_world *world,
                       const struct life_spelling *spelling, struct error *error)
{
    life_write_comments(writer, spelling, (struct life_comment_tags){0});
    if (!life_world_is_finite(world) || world->higher)
        return life_grid_write_window(writer, world, life_spelling_window(spelling, world),
                                      &spelling->grid, error);
    life_write_grid(writer, life_world_as_board(world, NULL, error), &spelling->grid);
    return true;
}

const struct life_format life_format_grid = {
    .name = "grid",
    .meaning = N_("every cell of the board, a row on each line"),
    .read = read_grid,
    .write = write_grid,
    .growth = LIFE_WITH_AREA,
    .extra_states = 8,
};
