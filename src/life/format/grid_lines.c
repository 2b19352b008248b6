/*
 * Reading a grid with a row on each line. The first row is read cell by cell, which teaches its
 * symbols and separator. A later row that is spelled just the same goes through the vector
 * kernel; any other is read cell by cell too, which either explains it or finds its fault.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

struct grid {
    struct life_parse *parse;
    struct life_rows rows;
    const char *start;      /* of the row in hand, after its number if it has one */
    struct buffer squeezed; /* a row without its separators */
    struct position stray;  /* the first margin or uneven gap, which may stand for dead cells */
    size_t empty_fields;    /* before the first row's first cell */
    bool separates[1 << 8];
};

static const char *skip_separators(const struct grid *grid, const char *at)
{
    while (grid->separates[(uint8_t)*at])
        at++;
    return at;
}

/* Copies every `step`th byte, if the separator stands between all of them. */
static const char *squeeze(struct grid *grid, const char *text, size_t width, size_t step)
{
    const char *separator = grid->parse->spelling.grid.between_cells;
    char *cells = buffer_reserve(&grid->squeezed, width);
    for (size_t x = 0; x < width; x++)
        cells[x] = text[x * step];
    int differences = 0;
    for (size_t i = 1; i < step; i++) {
        for (size_t x = 0; x + 1 < width; x++)
            differences |= text[x * step + i] ^ separator[i - 1];
    }
    return differences ? NULL : cells;
}

static bool read_row_quickly(struct grid *grid, const struct line *line)
{
    const struct life_grid_style *style = &grid->parse->spelling.grid;
    const size_t width = grid->parse->board.width;
    const size_t step = 1 + strlen(style->between_cells);
    const size_t length = line->length - (size_t)(grid->start - line->text);
    if (width == 0 || grid->empty_fields > 0 || length != (width - 1) * step + 1)
        return false;
    const char *cells = step == 1 ? grid->start : squeeze(grid, grid->start, width, step);
    if (!cells || !life_symbols_pack(style, cells, width, grid->rows.words))
        return false;
    grid->rows.count = width;
    return true;
}

static void note_stray(struct grid *grid, const struct line *line, const char *at)
{
    if (!grid->stray.line)
        grid->stray = line_position(line, at);
}

/* The comma or semicolon in a gap between cells, or 0. */
static char mark_in(const char *gap, size_t size)
{
    return (char)(memchr(gap, ',', size) ? ',' : memchr(gap, ';', size) ? ';' : '\0');
}

/* Checks what stands between two cells, from `gap` to `end`, against the grid's first gap. */
static bool take_gap(struct grid *grid, const struct line *line, const char *gap, const char *end)
{
    struct life_parse *parse = grid->parse;
    char *usual = parse->spelling.grid.between_cells;
    const size_t size = (size_t)(end - gap);
    size_t delimiters = 0;
    for (const char *at = gap; at < end; at++)
        delimiters += *at != ' ' && *at != '"';
    if (delimiters > 1) {
        error_describe(parse->error, line_position(line, gap),
                       _("a cell is missing between these separators"));
        return error_suggest(parse->error, LIFE_SPACE_IS_DEAD);
    }
    if (parse->board.height == 0 && grid->rows.count == 1 && !life_punctuate(usual, gap, size))
        life_punctuate(usual, " ", 1);
    if ((size == 0) != (*usual == '\0')) {
        error_describe(parse->error, line_position(line, gap),
                       _("some cells are separated and some are not"));
        return error_suggest(parse->error, LIFE_SPACE_IS_DEAD);
    }
    if (mark_in(gap, size) != mark_in(usual, strlen(usual)))
        return error_at(
            parse->error, line_position(line, gap),
            _("this separator differs from the first; use one kind, and no decimal commas"));
    if (size != strlen(usual) || (size > 1 && *gap == ' ' && delimiters == 0))
        note_stray(grid, line, gap);
    return true;
}

/* Quotes around cells, and a last comma, come out again. Margins do not. */
static void learn_row_ends(struct life_grid_style *style, bool quoted, const char *rest)
{
    const bool kept = quoted ? strcmp(rest, "\"") == 0 : rest[0] && !rest[1] && rest[0] != '"';
    life_punctuate(style->opening, "\"", quoted && kept);
    life_punctuate(style->closing, rest, kept);
    life_punctuate(style->closing, "\n", 1);
    life_punctuate(style->between_rows, style->closing, strlen(style->closing));
    life_punctuate(style->between_rows, style->opening, strlen(style->opening));
}

/* A spreadsheet may have empty columns on the left. An empty field in some rows only is a cell. */
static bool check_empty_fields(struct grid *grid, const struct line *line)
{
    struct life_parse *parse = grid->parse;
    const char *delimiter = strpbrk(parse->spelling.grid.between_cells, ",;\t");
    const char *first_cell = skip_separators(grid, grid->start);
    size_t count = 0;
    for (const char *at = grid->start; delimiter && at < first_cell; at++)
        count += *at == *delimiter;
    if (parse->board.height == 0)
        grid->empty_fields = count;
    return count == grid->empty_fields ||
           error_at(
               parse->error, line_position(line, NULL),
               _("this row and the first do not start in the same column; write dead cells as 0"));
}

static bool read_row_slowly(struct grid *grid, const struct line *line)
{
    struct life_parse *parse = grid->parse;
    const char *at = skip_separators(grid, grid->start);
    const bool quoted = at > grid->start && at[-1] == '"';
    if (at > grid->start + quoted)
        note_stray(grid, line, grid->start);
    for (;;) {
        unsigned state;
        if (!life_symbol_take(parse, line, &at, &state))
            return false;
        life_rows_add_cell(&grid->rows, parse, state);
        const char *next = skip_separators(grid, at);
        if (!*next)
            break;
        /* A stray character says more about the fault than the gap before it does. */
        if (life_symbol_size(parse->overrides, next) && !take_gap(grid, line, at, next))
            return false;
        at = next;
    }
    if (parse->board.height == 0)
        learn_row_ends(&parse->spelling.grid, quoted, at);
    return check_empty_fields(grid, line);
}

/* A single column shows no separator, but --size or the plane may widen it. */
static void choose_separator(struct life_grid_style *style)
{
    const bool words = text_length(style->dead, strlen(style->dead)) > 1 ||
                       text_length(style->alive, strlen(style->alive)) > 1;
    const char *separator = *style->opening ? "\",\"" : words ? " " : "";
    life_punctuate(style->between_cells, separator, strlen(separator));
}

static bool blanks_may_be_cells(struct grid *grid)
{
    error_describe(grid->parse->error, grid->stray, _("this grid has gaps but no dead cell"));
    return error_suggest(grid->parse->error, LIFE_SPACE_IS_DEAD);
}

static bool read_row(struct grid *grid, const struct line *line)
{
    struct life_parse *parse = grid->parse;
    uint64_t number;
    const uint64_t expected = parse->row_number + parse->board.height;
    grid->start = line->text;
    if (parse->numbered && (!life_table_scan_number(&grid->start, &number) || number != expected ||
                            !*skip_separators(grid, grid->start)))
        return error_at(parse->error, line_position(line, NULL),
                        _("expected the row number %ju, and then its cells"), (uintmax_t)expected);
    if (!read_row_quickly(grid, line)) {
        if (parse->board.height > 0 && life_is_title(parse->overrides, grid->start) &&
            !life_digit_row(parse, grid->start))
            return life_rows_second_grid(parse, line);
        if (!read_row_slowly(grid, line))
            return false;
    }
    if (!life_rows_check_spacing(&grid->rows, parse, line))
        return false;
    if (life_rows_end_row(&grid->rows, parse, line))
        return true;
    return grid->stray.line && !*parse->spelling.grid.dead && blanks_may_be_cells(grid);
}

static bool read_rows(struct grid *grid)
{
    struct life_parse *parse = grid->parse;
    for (struct line line; life_source_line(parse->source, &line);) {
        if (!*skip_separators(grid, line.text))
            grid->rows.blank_lines++;
        else if (!read_row(grid, &line))
            return false;
    }
    return !grid->stray.line || *parse->spelling.grid.dead || blanks_may_be_cells(grid);
}

bool life_lines_read(struct life_parse *parse)
{
    struct grid grid = {.parse = parse};
    const struct life_grid_style *named = &parse->spelling.grid;
    for (const char *c = LIFE_SEPARATORS; *c; c++)
        grid.separates[(uint8_t)*c] = *c != *named->dead && *c != *named->alive;
    const bool read = read_rows(&grid);
    if (parse->board.width == 1)
        choose_separator(&parse->spelling.grid);
    free(grid.rows.words);
    buffer_free(&grid.squeezed);
    return read;
}
