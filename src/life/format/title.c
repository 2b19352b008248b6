/*
 * Life's answer to the title reader's question: could this line be mine? It is asked twice. First
 * a line's own look shows where the cells start. Once the format is known, and a grid's width and
 * symbols, each line above is searched for cells that share it with other text.
 */
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/format/private.h"

/* The line `40 30` or `40x30` that many programs put above their grids. */
static bool is_size(const char *text)
{
    uint64_t width, height;
    const char *at = text;
    if (!number_scan(&at, &width) || !*at || !strchr(" x,;", *at++) || !number_scan(&at, &height))
        return false;
    return !*at && width > 1 && height > 1 && strpbrk(text, "23456789");
}

/* A spreadsheet's row in which most fields are cells, however long the others: `#DIV/0!,1,0`. */
static bool is_row_of_fields(const struct life_overrides *overrides, const char *text)
{
    size_t fields = 0, cells = 0;
    for (; *text; text += strspn(text, ",;\t ")) {
        const size_t size = strcspn(text, ",;\t");
        fields++;
        cells += size > 0 && life_symbol_size(overrides, text) == size;
        text += size;
    }
    return 2 * cells > fields;
}

bool life_is_title(const struct life_overrides *overrides, const char *text)
{
    enum { ENOUGH = 200, KINDS = 3 };
    size_t cells = 0, others = 0, kinds = 0;
    uint32_t seen[KINDS] = {0};
    if (is_size(text))
        return !life_is_all_cells(overrides, text);
    if (!text[strspn(text, ".O01" LIFE_SEPARATORS)])
        return false; /* the usual rows, quickly */
    for (const char *at = text; *at && cells + others < ENOUGH;) {
        const size_t size = life_symbol_size(overrides, at);
        /* A terminal's code may stand for cells, as when it moves the cursor past dead ones. */
        if (*at == '\033' || *at == '\032')
            return false;
        const char *start = at;
        const uint32_t character = text_next_printable(&at);
        if (!size && (strchr(LIFE_SEPARATORS, *start) || text_starts_with(start, LIFE_EMOJI_MARK)))
            continue;
        at = size ? start + size : at;
        cells += size > 0;
        others += size == 0;
        if (kinds < KINDS && character != seen[0] && character != seen[1])
            seen[kinds++] = character;
    }
    /* One or two characters over and over are cells in symbols of their own, or an underline. */
    return others > cells && (kinds == KINDS || (kinds == 1 && seen[0] == '=')) &&
           !is_row_of_fields(overrides, text);
}

/* Whether a bracket stands where a value may: not after a name, as in `grid[0]` or `array(`. */
static bool opens_value(const char *text, const char *bracket)
{
    while (bracket > text && text_is_blank(bracket[-1]))
        bracket--;
    return bracket == text || strchr("=(:", bracket[-1]);
}

/* Titles have parentheses too, so a tuple must show two cells, or end the line. */
static bool opens_tuple(const char *bracket)
{
    static const struct life_overrides usual;
    const char *at = bracket + strspn(bracket, "( \t");
    const bool quoted = *at == '\'' || *at == '"';
    const size_t size = life_symbol_size(&usual, at += quoted);
    const size_t gap = strspn(at + size, ", '\"");
    return size ? (gap || quoted) && life_symbol_size(&usual, at + size + gap) : !*at;
}

const char *life_list_opening(const char *text)
{
    const char *bracket = strchr(text, '[');
    if (bracket) {
        const char *after = bracket + 1 + strspn(bracket + 1, "( \t");
        const bool is_list = strchr("[\"'", *after) ||
                             !life_is_title(&(struct life_overrides){0},
                                            text_excerpt(after, strcspn(after, "])")).text);
        return is_list && opens_value(text, bracket) ? bracket : NULL;
    }
    bracket = strchr(text, '(');
    if (bracket && !opens_value(text, bracket))
        bracket = strchr(bracket + 1, '(');
    return bracket && opens_value(text, bracket) && opens_tuple(bracket) ? bracket : NULL;
}

bool life_is_prose(const struct life_overrides *overrides, const char *text)
{
    return !life_list_opening(text) && life_is_title(overrides, text);
}

bool life_is_all_cells(const struct life_overrides *overrides, const char *text)
{
    text += strspn(text, ".O"); /* quickly */
    for (size_t size; *text; text += MAX(size, 1)) {
        size = life_symbol_size(overrides, text);
        if (!size && !strchr(LIFE_SEPARATORS, *text))
            return false;
    }
    return true;
}

bool life_is_comment(const struct life_overrides *overrides, const char *text)
{
    if (*text != '#' || life_is_all_cells(overrides, text))
        return false;
    const bool tagged = text_is_letter(text[1]) && (!text[2] || text_is_blank(text[2]));
    return tagged || strncasecmp(text, "#CXRLE", strlen("#CXRLE")) == 0 ||
           life_is_title(overrides, text + strspn(text, "#"));
}

bool life_is_blank(const struct life_overrides *overrides, const struct line *line)
{
    if (life_symbols_include_space(overrides))
        return line->length + line->trimmed == 0;
    const char *text = line->text;
    while (*text && strchr(LIFE_SEPARATORS, *text) && !life_symbol_size(overrides, text))
        text++;
    return !*text;
}

/* Whether a line such as `#` or `####`, which could be a row, is one of the comments. */
static bool joins_comments(struct life_parse *parse, size_t index, bool follows_one)
{
    const char *text = text_skip_blanks(parse->source->held[index++].text);
    const char *below = *text == '#' ? life_source_peek_filled(parse->source, &index) : NULL;
    if (!below)
        return false;
    const size_t length = strlen(text), length_below = strlen(below);
    if (text[1] && life_is_all_cells(parse->overrides, text))
        return life_is_comment(parse->overrides, below);
    /* A row with a slip in it would be about as long as the next. */
    return (follows_one || (!text[1] && life_is_comment(parse->overrides, below))) &&
           MAX(length, length_below) - MIN(length, length_below) > !!text[1];
}

/* Whether a line is one of the characters that people rule lines with, three times or more. */
static bool is_ruled(const char *text)
{
    const char *rest = text;
    const uint32_t first = text_next_printable(&rest);
    const size_t size = (size_t)(rest - text), length = strlen(text);
    const bool is_stroke =
        first < 0x80 ? strchr("-_*#~=", (int)first) != NULL : first == U'─' || first == U'═';
    return is_stroke && length >= 3 * size && strncmp(text, rest, length - size) == 0;
}

bool life_is_underline(struct life_parse *parse, size_t index, bool follows_title)
{
    const struct life_overrides *overrides = parse->overrides;
    const char *text = text_skip_blanks(parse->source->held[index++].text);
    const char *below = is_ruled(text) ? life_source_peek_filled(parse->source, &index) : NULL;
    if (!below)
        return false;
    if (!follows_title) {
        index++;
        const char *bottom =
            life_is_prose(overrides, below) ? life_source_peek_filled(parse->source, &index) : NULL;
        return bottom && strcmp(bottom, text) == 0;
    }
    /* A row with a slip in it would be about as long as the next. */
    const size_t length = strlen(text), length_below = strlen(below);
    return !life_is_all_cells(overrides, text) || !life_is_all_cells(overrides, below) ||
           life_symbol_has_rival(overrides, text, below) ||
           MAX(length, length_below) - MIN(length, length_below) > 1;
}

/* The search for a grid's first row. */
struct search {
    struct life_parse *parse;
    size_t index;
    bool follows_title, follows_comment;
};

static bool could_be_row(void *format, const struct line *line)
{
    struct search *search = format;
    struct life_parse *parse = search->parse;
    const char *text = text_skip_blanks(line->text);
    if (life_is_prose(parse->overrides, text) && !life_is_comment(parse->overrides, text))
        return false;
    if (life_is_comment(parse->overrides, text) ||
        joins_comments(parse, search->index, search->follows_comment)) {
        search->follows_comment = true;
        return false;
    }
    return !life_is_underline(parse, search->index, search->follows_title);
}

bool life_grid_find(struct life_parse *parse, size_t *index)
{
    struct search search = {.parse = parse};
    struct title title = {0};
    for (const struct line *held; (held = life_source_peek(parse->source, search.index));
         search.index++) {
        const struct line line = *held;
        if (life_is_blank(parse->overrides, &line))
            continue;
        /* A line of spaces that is not blank is a row. Comments have no limit. */
        search.follows_title = title.lines > 0;
        if (line.length > 0 && (title_skip(&title, &line, could_be_row, &search) ||
                                life_is_comment(parse->overrides, text_skip_blanks(line.text))))
            continue;
        if (title.lines == TITLE_LINES_MAX && life_is_prose(parse->overrides, line.text))
            break;
        *index = search.index;
        return true;
    }
    if (title.lines == 0)
        return error_at(parse->error, reader_position(parse->source->reader),
                        _("the input is empty; expected a grid or a pattern"));
    return error_at(parse->error, title.position,
                    _("found no grid or pattern in the text that starts with '%s'"),
                    title.text.text);
}

/* Counts the cells from *at on that are spelled as the grid's are, and moves past them. */
static size_t count_cells(const struct life_parse *parse, const char **at)
{
    const bool separated = *parse->spelling.grid.between_cells;
    size_t count = 0;
    for (size_t size, gap = 1; gap && (size = life_symbol_fit(parse, *at)); count++) {
        gap = separated ? strspn(*at + size, LIFE_SEPARATORS "'") : 1;
        *at += size + (separated ? gap : 0);
    }
    return count;
}

/* Where a line holds what could be a row of the grid that was read; or NULL. */
static const char *find_row(const struct life_parse *parse, const struct line *line)
{
    enum { ELLIPSIS = 3 }; /* a prompt may end with characters that are cells too */
    const size_t width = parse->board.width;
    const char *text = text_skip_blanks(line->text);
    const bool is_framed = *text && strchr("#*-_", *text) && *text == line->text[line->length - 1];
    if (width < 2 || is_size(text) || life_is_comment(parse->overrides, text) ||
        (is_framed && !life_is_all_cells(parse->overrides, text)))
        return NULL;
    for (const char *at = text; *at;) {
        const char *start = at;
        const size_t count = count_cells(parse, &at);
        if (count == width || (start > text && !*at && count > width && count <= width + ELLIPSIS))
            return start;
        at += count == 0;
    }
    return NULL;
}

bool life_title_refuse_row(struct life_parse *parse, const struct line *line, const char *row)
{
    return error_at(parse->error, line_position(line, row),
                    _("this looks like a row of the grid, on a line of other text; give "
                      "each row a line of its own"));
}

const char *life_find_key(const char *text)
{
    if (!strchr(text, '='))
        return NULL;
    for (const char *at = text, *value; *at && at < text + LIFE_PEEK_MAX; at++) {
        value = at;
        if (text_is_letter(*at) && (at == text || !text_is_letter(at[-1])) &&
            (life_scan_key(&value, "x") || life_scan_key(&value, "y") ||
             life_scan_key(&value, "rule")))
            return at;
    }
    return NULL;
}

const char *life_find_runs(const char *text)
{
    enum { LONG_WORD = 20 };
    for (size_t size; *(text += strspn(text, " \t:`\"'")); text += size) {
        size_t known = 0;
        for (size = 0; text[size] && !strchr(" \t:`\"'", text[size]); size++)
            known += strchr("0123456789bo$!", text[size]) != NULL;
        if (4 * known >= 3 * size && memchr(text, 'o', size) &&
            (size >= LONG_WORD || memchr(text, '$', size) ||
             (known == size && text_is_digit(*text))))
            return text;
    }
    return NULL;
}

/* Above a pattern: runs, or a header that the pattern's own does not follow. */
static const char *find_pattern_text(const struct life_parse *parse, const struct line *line)
{
    const char *runs = life_find_runs(line->text);
    return runs || parse->has_header ? runs : life_find_key(line->text);
}

const char *life_digit_row(const struct life_parse *parse, const char *text)
{
    size_t count = 0;
    for (const char *at = text; *at; at++) {
        if (!strchr("0123456789." LIFE_SEPARATORS, *at))
            return NULL;
        count += !strchr(LIFE_SEPARATORS, *at);
    }
    const bool is_spaced = strpbrk(text_skip_blanks(text), LIFE_SEPARATORS);
    return count == parse->board.width && is_spaced == !!*parse->spelling.grid.between_cells
               ? strpbrk(text, "23456789")
               : NULL;
}

static bool holds_row(void *parse, const struct line *line)
{
    return find_row(parse, line) != NULL;
}

static bool holds_pattern_text(void *parse, const struct line *line)
{
    return find_pattern_text(parse, line) != NULL;
}

bool life_title_take(struct life_parse *parse, size_t end, bool is_grid)
{
    struct title title = {0};
    for (size_t i = 0; i < end; i++) {
        const struct line *line = &parse->source->held[i];
        if (life_is_blank(parse->overrides, line))
            continue;
        if (!is_grid && *text_skip_blanks(line->text) == '#') {
            if (!life_comment_above_rle(parse, line))
                return false;
            continue;
        }
        const char *data = is_grid && !is_size(text_skip_blanks(line->text))
                               ? life_digit_row(parse, line->text)
                               : NULL;
        if (data)
            return life_symbol_take(parse, line, &data, &(unsigned){0}) &&
                   life_title_refuse_row(parse, line, line->text);
        if (!title_skip(&title, line, is_grid ? holds_row : holds_pattern_text, parse))
            data = is_grid ? find_row(parse, line) : find_pattern_text(parse, line);
        if (data && is_grid)
            return life_title_refuse_row(parse, line, data);
        if (data)
            return error_at(parse->error, line_position(line, data),
                            _("this looks like part of the pattern, on a line of other text; "
                              "remove that text"));
        life_title_note_rule(parse, line);
        life_comment_keep(parse, is_grid ? LIFE_TITLE : LIFE_REMARK, line->text);
    }
    title_warn(&title);
    return true;
}
