/* A spreadsheet's grid in which one kind of cell is an empty field. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

/* What the rows show, as long as each field is empty or a mark such as `x`. */
struct survey {
    char delimiter;
    size_t marks; /* in the last row that had any */
    bool has_gaps;
};

static bool survey_row(struct survey *survey, const struct life_overrides *overrides,
                       const struct line *line)
{
    const char *at = line->text;
    size_t marks = 0;
    for (size_t field = 0;; field++, at++) {
        at += strspn(at, " ");
        const size_t size = life_symbol_mark(overrides, at);
        survey->has_gaps |= size > 0 && marks++ < field;
        at += size + strspn(at + size, " ");
        if (!*at)
            break;
        if (survey->delimiter ? *at != survey->delimiter : !strchr(",;\t", *at))
            return false;
        survey->delimiter = *at;
    }
    survey->has_gaps |=
        marks ? survey->marks && marks != survey->marks : line->length + line->trimmed_tabs > 0;
    survey->marks = marks ? marks : survey->marks;
    return true;
}

/* Among numbers an empty field may be a missing value, so there the user must say what it is. */
char life_fields_delimiter(struct life_parse *parse, const char *first_row)
{
    const struct life_overrides *overrides = parse->overrides;
    const bool named = life_symbols_include_space(overrides);
    const char *comma = named ? strpbrk(first_row, ",;") : NULL;
    if (comma && !life_symbol_size(overrides, comma))
        return *comma;
    struct survey survey = {0};
    const struct line *line;
    for (size_t i = 0;
         i < LIFE_PEEK_MAX && (line = life_source_peek(parse->source, parse->source->next + i));
         i++) {
        if (named && strchr(line->text, '\t'))
            return '\t';
        if (!named && (overrides->dead || !survey_row(&survey, overrides, line)))
            return '\0';
    }
    return (char)(survey.has_gaps ? survey.delimiter : '\0');
}

static bool read_row(struct life_parse *parse, const struct line *line, struct life_rows *rows)
{
    const struct life_grid_style *style = &parse->spelling.grid;
    const char delimiter = *style->between_cells;
    const char *blanks = delimiter == '\t' ? " " : " \t";
    const bool empty_is_alive = text_is_blank(*style->alive);
    for (const char *at = line->text;; at++) {
        unsigned state = empty_is_alive;
        at += strspn(at, blanks);
        if (*at && *at != delimiter && !life_symbol_take(parse, line, &at, &state))
            return false;
        life_rows_add_cell(rows, parse, state);
        at += strspn(at, blanks);
        if (!*at)
            break;
        if (*at != delimiter)
            return error_at(parse->error, line_position(line, at),
                            _("expected '%s' between two cells"),
                            delimiter == '\t' ? "\\t" : style->between_cells);
    }
    for (size_t i = 0; delimiter == '\t' && i < line->trimmed_tabs; i++)
        life_rows_add_cell(rows, parse, empty_is_alive);
    return life_rows_end_row(rows, parse, line);
}

bool life_fields_read(struct life_parse *parse, char delimiter)
{
    struct life_grid_style *style = &parse->spelling.grid;
    *style->between_cells = delimiter;
    style->dead_is_empty = !life_symbols_include_space(parse->overrides);
    struct life_rows rows = {0};
    bool read = true;
    for (struct line line; read && life_source_line(parse->source, &line);) {
        const bool is_blank = line.length == 0 && (delimiter != '\t' || line.trimmed_tabs == 0);
        rows.blank_lines += is_blank;
        read = is_blank ||
               (life_rows_check_spacing(&rows, parse, &line) && read_row(parse, &line, &rows));
    }
    free(rows.words);
    /* A spreadsheet leaves out the empty rows and columns at its ends. */
    if (read && style->dead_is_empty)
        error_warn((struct position){.file = reader_position(parse->source->reader).file},
                   _("took the empty fields for dead cells, in a grid of %zux%zu"),
                   parse->board.width, parse->board.height);
    return read;
}
