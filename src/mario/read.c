/*
 * A row is an indent, perhaps the builder's arrow, cells, and perhaps the builder's line number.
 * Leading spaces may be gaps or a margin, which only the whole level can tell. So rows are first
 * stored as they come, top first, and put in their places at the end.
 */
#include <string.h>

#include "base/base.h"
#include "mario/private.h"

struct parser {
    struct mario_level *level;
    struct error *error;
    struct title title;
    struct mario_web web;

    /* Blank lines must follow every row or none. */
    struct position blank, first_blank; /* since the last row; between any two rows */
    size_t spaced_rows;

    /* What the builder's display adds. */
    size_t arrow_margin; /* where the arrow puts column 0, or 0 */
    uint64_t number;     /* the last row's line number, or 0 */
    struct position number_position;
    bool closed; /* the counter or the rule under the rows was met */
};

static bool is_display(const struct parser *parser)
{
    return parser->arrow_margin || parser->number;
}

static const char *skip_arrow(const char *text)
{
    return text_starts_with(text, "→")    ? text + strlen("→")
           : text_starts_with(text, "->") ? text + strlen("->")
                                          : text;
}

/* Whether the text is a line number, such as (3), and nothing more. */
static bool parse_number(const char *text, uint64_t *number)
{
    return *text++ == '(' && number_scan(&text, number) && *number > 0 && strcmp(text, ")") == 0;
}

/* The counter under the display, in any language: `[?] aléatoires : 0 / 1 minimum`. */
static bool is_counter(const char *text)
{
    return text_starts_with(text, "[?] ") && text_is_letter(text[4]) && strchr(text, '/');
}

static bool is_rule(const char *text)
{
    return text_starts_with(text, "──") || text_starts_with(text, "══") ||
           (text[0] && text[strspn(text, "-=_*~")] == '\0');
}

static bool opens_row(const char *text)
{
    const char *rest = text_skip_blanks(skip_arrow(text));
    uint64_t number;
    return (*rest == '[' && !is_counter(rest)) || (rest != text && parse_number(rest, &number));
}

/* Whether the text holds a cell, even one that is mistyped: [#, ^], (#) or [x][x]. */
static bool has_cell(const char *text)
{
    for (const char *at = text; *at; at++) {
        const int before = at > text ? at[-1] : ' ';
        const bool is_enclosed = strchr("({'\"", before) && at[1] && strchr(")}'\"", at[1]);
        if (strchr("#^><? ", *at) && (before == '[' || at[1] == ']' || (is_enclosed && *at != ' ')))
            return true;
    }
    return strstr(text, "][") != NULL;
}

/* A title is a rule, a date, a small number or words. Anything else may be a mistyped row. */
static bool could_be_row(void *format, const struct line *line)
{
    (void)format;
    const char *text = text_skip_blanks(line->text);
    const char *colon = strrchr(text, ':');
    const bool labels_a_row = colon && colon[1] && !colon[1 + strspn(colon + 1, "#^><? ")];
    if (has_cell(text) || labels_a_row)
        return true;
    /* Rows get written with the menu's letters, or with crosses and noughts. */
    for (const char *at = text; *at; at++) {
        if (text_is_letter(*at) && !strchr("ABCDEFXOxo", *at))
            return false;
    }
    const bool is_numeric = strpbrk(text, "0123456789") && !text[strspn(text, "0123456789-/:.() ")];
    return !is_rule(text) && !(is_numeric && (strlen(text) <= 2 || strpbrk(text, "-/:(")));
}

static bool refuse_cell(struct parser *parser, const struct line *line, const char *at)
{
    const char *start = text_skip_blanks(at);
    if (memchr(at, '\t', (size_t)(start - at)))
        return error_at(parser->error, line_position(line, strchr(at, '\t')),
                        _("a tab has no fixed width; write three spaces for each missing cell"));
    const struct position position = line_position(line, start);
    if (start > at && *start == '[')
        return error_at(parser->error, position,
                        _("this block is out of line: a missing cell is exactly three spaces"));
    const char *close = strchr(start, ']');
    const char *next = strchr(start + 1, '[');
    const char *end = close && (!next || close < next) ? close + 1
                      : next                           ? next
                                                       : line->text + line->length;
    return error_at(parser->error, position,
                    _("'%s' is not a block; write [#], [ ], [^], [>], [<] or [?]"),
                    text_excerpt(start, (size_t)(end - start)).text);
}

static bool refuse_width(struct parser *parser, struct position position)
{
    return error_at(parser->error, position, _("the level is wider than the limit of %d columns"),
                    MARIO_COLUMNS_MAX);
}

/* Stores the cells at *text after the level's others, and moves past them. */
static size_t scan_cells(struct mario_level *level, const char **text, size_t most)
{
    level->cells = memory_grow(level->cells, &level->cell_capacity, level->cell_count + most, 1);
    uint8_t *cells = level->cells + level->cell_count;
    const char *at = *text;
    size_t count = 0;
    enum mario_block block;
    for (; count < most && mario_block_parse(at, &block); at += MARIO_CELL_SIZE)
        cells[count++] = (uint8_t)block;
    /* Those spaces only lead to a line number or to a mistake. */
    for (; count > 0 && cells[count - 1] == MARIO_GAP; count--)
        at -= MARIO_CELL_SIZE;
    level->cell_count += count;
    *text = at;
    return count;
}

/* Line numbers stand on every row or on none, and count down. */
static bool follow_number(struct parser *parser, const struct line *line, uint64_t number)
{
    const bool first = parser->level->height == 0 && parser->number == 0;
    if (!first && (number ? number + 1 != parser->number : parser->number != 0))
        return error_at(parser->error, line_position(line, NULL),
                        _("the line numbers do not count down; paste one whole display"));
    parser->number = number;
    parser->number_position = (struct position){line->file, line->number, 0};
    return true;
}

static bool follow_blanks(struct parser *parser)
{
    if (parser->blank.line && parser->spaced_rows++ == 0)
        parser->first_blank = parser->blank;
    parser->blank = NOWHERE;
    if (parser->spaced_rows == 0 || parser->spaced_rows == parser->level->height)
        return true;
    return error_at(parser->error, parser->first_blank,
                    _("a blank line splits the level; remove it, or put a '%%%%' line before each "
                      "level"));
}

static bool read_row(struct parser *parser, const struct line *line)
{
    struct mario_level *level = parser->level;
    const char *arrow = line->text + strspn(line->text, " ");
    const char *at = skip_arrow(arrow);
    size_t indent = (size_t)(arrow - line->text);
    if (at != arrow) {
        indent += text_length(arrow, (size_t)(at - arrow));
        const size_t spaces = strspn(at, " ");
        parser->arrow_margin = indent + (spaces > 0 && *arrow != '-');
        indent += spaces;
        at += spaces;
    }
    const size_t offset = level->cell_count;
    const size_t most = MIN(line->length / MARIO_CELL_SIZE + 1, MARIO_COLUMNS_MAX + 1);
    const size_t count = scan_cells(level, &at, most);
    if (count > MARIO_COLUMNS_MAX)
        return refuse_width(parser, line_position(line, NULL));
    uint64_t number = 0;
    if (*at && !parse_number(text_skip_blanks(at), &number))
        return refuse_cell(parser, line, at);
    if (!follow_number(parser, line, number))
        return false;
    if (count == 0 && level->height == 0)
        return true; /* the builder's new line, still empty */
    if (level->height == MARIO_LINES_MAX)
        return error_at(parser->error, line_position(line, NULL),
                        _("the level is higher than the limit of %d lines"), MARIO_LINES_MAX);
    if (!follow_blanks(parser))
        return false;
    level->lines =
        memory_grow(level->lines, &level->line_capacity, level->height + 1, sizeof *level->lines);
    level->lines[level->height++] = (struct mario_line){
        .offset = offset, .end = count, .origin = {line->file, line->number, indent + 1}};
    return true;
}

static bool read_line(struct parser *parser, const struct line *line)
{
    const bool has_rows = parser->level->height > 0;
    if (line->length == 0) {
        if (has_rows && !parser->blank.line)
            parser->blank = line_position(line, NULL);
        return true;
    }
    const char *text = text_skip_blanks(line->text);
    if (opens_row(text)) {
        if (parser->closed)
            return error_at(parser->error, line_position(line, NULL),
                            _("a second level starts here; put a '%%%%' line before each level"));
        return read_row(parser, line);
    }
    if (has_rows) {
        parser->closed |= is_counter(text) || (is_display(parser) && is_rule(text));
        return parser->closed || refuse_cell(parser, line, text);
    }
    return title_skip(&parser->title, line, could_be_row, NULL) || refuse_cell(parser, line, text);
}

/* How many characters stand before column 0. Whole gaps are no margin, except in a display. */
static size_t find_margin(const struct parser *parser)
{
    if (parser->arrow_margin)
        return parser->arrow_margin;
    size_t least = SIZE_MAX;
    for (size_t y = 0; y < parser->level->height; y++)
        least = MIN(least, parser->level->lines[y].origin.column - 1);
    return parser->number || least % MARIO_CELL_SIZE != 0 ? least : 0;
}

/* Turns indents into gaps, and the rows the right way up. */
static bool place_rows(struct parser *parser, size_t margin)
{
    struct mario_line *lines = parser->level->lines;
    const size_t height = parser->level->height;
    for (size_t y = 0; y < height; y++) {
        const size_t indent = lines[y].end ? lines[y].origin.column - 1 : margin;
        if (indent < margin || (indent - margin) % MARIO_CELL_SIZE != 0)
            return error_at(parser->error, lines[y].origin,
                            _("this block is out of line: a missing cell is exactly three spaces"));
        lines[y].first = (indent - margin) / MARIO_CELL_SIZE;
        lines[y].end += lines[y].first;
        if (lines[y].end > MARIO_COLUMNS_MAX)
            return refuse_width(parser, lines[y].origin);
        lines[y].origin.column = margin + 1;
    }
    for (size_t y = 0; y < height / 2; y++) {
        const struct mario_line line = lines[y];
        lines[y] = lines[height - 1 - y];
        lines[height - 1 - y] = line;
    }
    return true;
}

static void warn_of_layout(const struct parser *parser, size_t margin, const struct reader *reader)
{
    const struct mario_level *level = parser->level;
    struct position top = level->lines[level->height - 1].origin;
    top.column = 0;
    if (parser->spaced_rows > 0)
        error_warn(parser->first_blank,
                   _("read as one level with a blank line after each row; if these are several "
                     "levels, put a '%%%%' line before each"));
    if (is_display(parser) || parser->closed)
        error_warn(top, _("read as the builder's display; the web Runner needs the blocks alone"));
    else if (margin > 0)
        error_warn(top, _("the web Runner would misread the indent; remove it from every line"));
    /* A stream of records is not for the web Runner anyway, and would repeat the warning. */
    else if (reader_is_converted(reader) && !reader_marked(reader))
        error_warn(
            top, _("the web Runner may misread gzip or UTF-16; save the file as plain UTF-8 text"));
    else
        mario_web_warn(&parser->web, level->width);
}

bool mario_level_read(struct mario_level *level, struct reader *reader, struct error *error)
{
    struct parser parser = {.level = level, .error = error};
    mario_level_clear(level);
    struct line line;
    while (reader_line(reader, &line)) {
        const size_t rows = level->height;
        if (!read_line(&parser, &line))
            return false;
        mario_web_follow(&parser.web, &line, level->height > rows);
    }
    if (!reader_check(reader, error))
        return false;
    if (level->height == 0)
        return error_at(error, reader_position(reader),
                        _("the level is empty; one looks like [#][#][^][#][#]"));
    if (parser.number > 1)
        return error_at(error, parser.number_position,
                        _("the display stops at line (%ju); paste it down to line (1)"),
                        (uintmax_t)parser.number);
    const size_t margin = find_margin(&parser);
    if (!place_rows(&parser, margin))
        return false;
    mario_level_find_tops(level);
    if (level->width < MARIO_COLUMNS_MIN)
        return error_at(error, level->lines[0].origin, _("a level needs at least two columns"));
    title_warn(&parser.title);
    warn_of_layout(&parser, margin, reader);
    return true;
}
