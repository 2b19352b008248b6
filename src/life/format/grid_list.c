/*
 * Reading a grid that a program printed as a list of rows: Python's, NumPy's or JSON's, a list
 * on each line, a list of strings, or tuples. The text is cells with punctuation between them. A
 * closing bracket, or the end of a string of several cells, ends a row. The first gap of each kind
 * is kept to write the result with.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

/* What has passed since the last cell. */
struct gap {
    char text[LIFE_PUNCTUATION_SIZE];
    bool overflowed;
    unsigned commas, closings;
};

struct list {
    struct life_parse *parse;
    struct life_rows rows;
    struct gap gap;
    unsigned depth, cell_depth; /* in brackets, now and at the first cell */
    char quote;                 /* of the string that is open, or 0 */
    size_t quoted_cells;
    bool finished;
};

static void add_to_gap(struct gap *gap, const char *text, size_t size)
{
    gap->overflowed = gap->overflowed || !life_punctuate(gap->text, text, size);
}

/* Files the gap as the style's opening or as one of its separators, if it is the first. */
static bool close_gap(struct list *list, const struct line *line, const char *at)
{
    struct life_parse *parse = list->parse;
    struct life_grid_style *style = &parse->spelling.grid;
    const struct gap *gap = &list->gap;
    const size_t height = parse->board.height;
    char *kept = NULL;
    if (list->cell_depth == 0) {
        list->cell_depth = list->depth;
        kept = style->opening;
    } else if (list->rows.count == 0) {
        if (list->cell_depth == 1 && !life_rows_check_spacing(&list->rows, parse, line))
            return false;
        kept = height == 1 ? style->between_rows : NULL;
    } else if (!*gap->text && !list->quote) {
        return error_at(parse->error, line_position(line, at),
                        _("expected a comma or a space between the cells of a list"));
    } else {
        kept = height == 0 && list->rows.count == 1 ? style->between_cells : NULL;
    }
    if (gap->commas > 1 || gap->closings > 1 || list->depth != list->cell_depth || list->depth > 2)
        return error_at(parse->error, line_position(line, at),
                        _("expected a list of rows, each a list of cells"));
    if (kept && gap->overflowed)
        return error_at(parse->error, line_position(line, at),
                        _("more than %d characters stand before this cell"),
                        LIFE_PUNCTUATION_SIZE - 1);
    if (kept)
        memcpy(kept, gap->text, sizeof gap->text);
    list->gap = (struct gap){0};
    list->rows.blank_lines = 0;
    return true;
}

/* NumPy writes numbers as `1.`, and pads True to the width of False. */
static size_t numpy_symbol_size(const struct list *list, const char *at)
{
    const char *gap = list->gap.text;
    if (list->quote)
        return 0;
    if ((at[0] == '0' || at[0] == '1') && at[1] == '.' && !text_is_digit(at[2]))
        return 2;
    const bool padded =
        text_starts_with(at, " True") &&
        (strcmp(list->parse->spelling.grid.alive, " True") == 0 || text_ends_with(gap, "[") ||
         strcmp(gap, " ") == 0 || strcmp(gap, ", ") == 0);
    return padded ? strlen(" True") : 0;
}

static bool take_cell(struct list *list, const struct line *line, const char **at)
{
    struct life_parse *parse = list->parse;
    if (list->finished || list->depth == 0)
        return life_rows_second_grid(parse, line);
    if (!list->quote && text_starts_with(*at, "..."))
        return error_at(parse->error, line_position(line, *at),
                        _("NumPy left cells out here; print grid.tolist() instead"));
    const char *start = *at;
    const size_t size = numpy_symbol_size(list, start);
    unsigned state = *start != '0';
    *at += size;
    if (!(size ? life_symbol_accept(parse, line, start, size, state)
               : life_symbol_take(parse, line, at, &state)) ||
        !close_gap(list, line, start))
        return false;
    life_rows_add_cell(&list->rows, parse, state);
    list->quoted_cells++;
    return true;
}

static bool end_row(struct list *list, const struct line *line)
{
    return list->rows.count == 0 || life_rows_end_row(&list->rows, list->parse, line);
}

static bool is_punctuation(const struct list *list, const char *at)
{
    const struct life_overrides *overrides = list->parse->overrides;
    if (list->quote)
        return *at == list->quote || (strchr(" ,", *at) && !life_symbol_size(overrides, at));
    if (list->depth == 0 && list->cell_depth > 0 && strchr(");}", *at))
        return true;
    return strchr("[](),'\" \t", *at) && !numpy_symbol_size(list, at);
}

static bool take_punctuation(struct list *list, const struct line *line, const char *at)
{
    add_to_gap(&list->gap, at, 1);
    list->gap.commas += *at == ',';
    if (*at == '\'' || *at == '"') {
        const bool ends_row = list->quote && list->quoted_cells > 1;
        list->quote = (char)(list->quote ? '\0' : *at);
        list->quoted_cells = 0;
        return !ends_row || end_row(list, line);
    }
    if (*at == '[' || *at == '(') {
        list->depth++;
        return !list->finished || life_rows_second_grid(list->parse, line);
    }
    if (*at != ']' && (*at != ')' || list->depth == 0))
        return true;
    if (list->depth == 0 || list->cell_depth == 0)
        return error_at(list->parse->error, line_position(line, at),
                        _("expected a list of rows, each a list of cells"));
    list->depth--;
    list->gap.closings++;
    list->finished = list->depth == 0 && (list->cell_depth > 1 || list->rows.count == 0);
    return end_row(list, line);
}

static bool read_line(struct list *list, const struct line *line, const char *at)
{
    while (*at) {
        if (list->finished && text_starts_with(at, "dtype=")) {
            add_to_gap(&list->gap, at, strlen(at));
            break;
        }
        if (!(is_punctuation(list, at) ? take_punctuation(list, line, at++)
                                       : take_cell(list, line, &at)))
            return false;
    }
    if (line->length > 0)
        add_to_gap(&list->gap, "\n", 1);
    else
        list->rows.blank_lines++;
    return true;
}

static bool read_list(struct list *list)
{
    struct life_parse *parse = list->parse;
    bool opened = false;
    for (struct line line; life_source_line(parse->source, &line);) {
        const char *at = line.text;
        if (!opened) {
            /* Whatever leads up to the first bracket, such as `grid = ` or `array(`. */
            const char *bracket = life_list_opening(at);
            add_to_gap(&list->gap, at, (size_t)(bracket - at));
            at = bracket;
            opened = true;
        }
        if (!read_line(list, &line, at))
            return false;
    }
    if (list->depth > 0 || list->cell_depth == 0)
        return error_at(parse->error, reader_position(parse->source->reader),
                        _("the list is not closed: a ']' is missing"));
    const char *closing = !list->gap.overflowed  ? list->gap.text
                          : list->cell_depth > 1 ? "]]\n"
                                                 : "]\n";
    return life_punctuate(parse->spelling.grid.closing, closing, strlen(closing));
}

/* A single row or column shows no separator, but --size or the plane may add to it. */
static void choose_separators(const struct list *list)
{
    const struct life_board *board = &list->parse->board;
    struct life_grid_style *style = &list->parse->spelling.grid;
    const char *quote = text_ends_with(style->opening, "'")    ? "'"
                        : text_ends_with(style->opening, "\"") ? "\""
                                                               : "";
    if (board->width == 1)
        snprintf(style->between_cells, sizeof style->between_cells, "%s, %s", quote, quote);
    if (board->height > 1)
        return;
    const char *brackets = strchr(style->closing, ']') ? "][" : ")(";
    if (list->cell_depth == 1 && *quote && !strstr(style->between_cells, quote))
        snprintf(style->between_rows, sizeof style->between_rows, "%s, %s", quote, quote);
    else
        snprintf(style->between_rows, sizeof style->between_rows, "%s%c%s%c%s", quote, brackets[0],
                 list->cell_depth > 1 ? ", " : "\n", brackets[1], quote);
}

bool life_list_read(struct life_parse *parse)
{
    struct list list = {.parse = parse};
    const bool read = read_list(&list);
    if (read)
        choose_separators(&list);
    free(list.rows.words);
    return read;
}
