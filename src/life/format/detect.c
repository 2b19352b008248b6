/* Telling a record's format from its first lines, and the data from a title above it. */
#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "base/number.h"
#include "base/text.h"
#include "life/format/formats.h"
#include "life/format/symbols.h"

enum { LONGEST_TITLE = 100 }; /* in lines */

/* The lines above the data. Comments are titles only to a grid, which has none of its own. */
struct preamble {
    uint64_t lines, prose_lines;
    struct line first, first_prose; /* with no text: that is in the excerpts */
    struct excerpt first_text, first_prose_text;
};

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
        return true;
    for (const char *at = text; *at && cells + others < ENOUGH;) {
        const size_t size = life_symbol_size(overrides, at);
        const char *start = at;
        const uint32_t character = text_next_printable(&at);
        if (!size && strchr(LIFE_SEPARATORS, *start))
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

static bool is_all_cells(const struct life_overrides *overrides, const char *text)
{
    for (size_t size; *text; text += MAX(size, 1)) {
        size = life_symbol_size(overrides, text);
        if (!size && !strchr(LIFE_SEPARATORS, *text))
            return false;
    }
    return true;
}

/* `#C`, `#N` and the like, or `#` and prose; not `#.p#.`, which is a row with a slip in it. */
static bool is_comment(const struct life_overrides *overrides, const char *text)
{
    if (*text != '#' || is_all_cells(overrides, text))
        return false;
    const bool tagged = text_is_letter(text[1]) && (!text[2] || text_is_blank(text[2]));
    return tagged || strncasecmp(text, "#CXRLE", strlen("#CXRLE")) == 0 ||
           life_is_title(overrides, text + strspn(text, "#"));
}

/* A line of nothing but cells such as `####` or `#O` is a comment if RLE goes on below it. */
static bool opens_grid(struct life_parse *parse, struct line *line)
{
    life_parse_hold(parse, line);
    *line = parse->held;
    struct line next;
    if (!reader_line(parse->reader, &next))
        return true;
    reader_unread(parse->reader);
    const char *text = text_skip_blanks(next.text);
    if (!life_rle_is_header(text) && !(is_comment(parse->overrides, text) && text[1] != '#'))
        return true;
    parse->held.text = NULL;
    return false;
}

static life_format_reader *grid_reader(struct life_parse *parse, const char *text)
{
    const struct life_overrides *overrides = parse->overrides;
    if (life_list_opens(text) && !life_symbol_size(overrides, "["))
        return life_list_read;
    if (!life_symbols_include_space(overrides))
        return life_grid_read;
    return life_fields_delimiter(overrides, text) ? life_fields_read : life_sketch_read;
}

/* The format that a line names outright, as the first line of these three does. */
static bool find_signature(const char *text, enum life_format *format)
{
    static const struct {
        const char *text;
        enum life_format format;
    } signatures[] = {{"[M2]", LIFE_MACROCELL}, {"#Life 1.05", LIFE_105}, {"#Life 1.06", LIFE_106}};
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (strncasecmp(text, signatures[i].text, strlen(signatures[i].text)) == 0) {
            *format = signatures[i].format;
            return true;
        }
    }
    return false;
}

static bool is_other_version(const char *text)
{
    return (text_starts_with(text, "[M") && text_is_digit(text[2])) ||
           (text_starts_with(text, "#Life ") && text_is_digit(text[6]) && text[7] == '.') ||
           text_starts_with(text, "#MCell");
}

static void note(struct preamble *preamble, const struct line *line, bool is_prose)
{
    if (preamble->lines++ == 0) {
        preamble->first = *line;
        preamble->first_text = text_excerpt(line->text, line->length);
    }
    if (is_prose && preamble->prose_lines++ == 0) {
        preamble->first_prose = *line;
        preamble->first_prose_text = text_excerpt(line->text, line->length);
    }
}

static void warn_of_titles(const struct preamble *preamble, enum life_format format)
{
    const bool grid = format == LIFE_GRID;
    const uint64_t count = grid ? preamble->lines : preamble->prose_lines;
    struct line first = grid ? preamble->first : preamble->first_prose;
    first.text = grid ? preamble->first_text.text : preamble->first_prose_text.text;
    first.length = strlen(first.text);
    if (count == 1)
        line_warn_title(&first);
    else if (count > 1)
        error_warn(line_position(&first, NULL), _("skipped a title of %ju lines, from '%s'"),
                   (uintmax_t)count, first.text);
}

enum verdict { FAULT, COMMENT, PROSE, DATA };

/* Judges a line that is not blank. For data it sets the format, and leaves the line to be read. */
static enum verdict judge(struct life_parse *parse, struct line *line,
                          const struct preamble *preamble)
{
    const struct life_overrides *overrides = parse->overrides;
    enum life_format *format = &parse->spelling.format;
    const char *text = text_skip_blanks(line->text);
    enum life_format named;
    if (find_signature(text, &named) && (!overrides->has_format || named == overrides->format)) {
        *format = named;
        return DATA;
    }
    if (is_other_version(text) && !overrides->has_format) {
        error_describe(parse->error, line_position(line, NULL),
                       _("the format '%s' is not supported"),
                       text_excerpt(text, strlen(text)).text);
        return FAULT;
    }
    if (overrides->has_format && overrides->format != LIFE_GRID) {
        *format = overrides->format;
    } else if (!overrides->has_format && (life_rle_is_header(text) || life_rle_is_data(text))) {
        *format = LIFE_RLE;
    } else if (!overrides->has_format && *text == '!' && !life_symbol_size(overrides, text)) {
        *format = LIFE_CELLS;
    } else if (is_comment(overrides, text)) {
        return life_rle_comment(parse, line) ? COMMENT : FAULT;
    } else if (!life_list_opens(text) && life_is_title(overrides, text)) {
        return PROSE;
    } else if (*text == '#' && !overrides->has_format) {
        /* Among comments, a line that is not all cells is one more. */
        if (preamble->lines > preamble->prose_lines && !is_all_cells(overrides, text))
            return COMMENT;
        return opens_grid(parse, line) ? DATA : COMMENT;
    }
    life_parse_hold(parse, line);
    return DATA;
}

static life_format_reader *reader_of(struct life_parse *parse)
{
    static life_format_reader *const readers[] = {
        [LIFE_CELLS] = life_cells_read, [LIFE_RLE] = life_rle_read,
        [LIFE_106] = life_106_read,     [LIFE_MACROCELL] = life_macrocell_read,
        [LIFE_105] = life_105_read,
    };
    enum life_format *format = &parse->spelling.format, by_name;
    if (*format == LIFE_GRID && !parse->overrides->has_format &&
        life_format_of_path(reader_position(parse->reader).file, &by_name) && by_name == LIFE_CELLS)
        *format = LIFE_CELLS;
    return *format == LIFE_GRID ? grid_reader(parse, parse->held.text) : readers[*format];
}

static bool is_blank(const struct life_overrides *overrides, const struct line *line)
{
    if (life_symbols_include_space(overrides))
        return line->length + line->trimmed == 0;
    const char *text = line->text;
    while (*text && strchr(LIFE_SEPARATORS, *text) && !life_symbol_size(overrides, text))
        text++;
    return !*text;
}

life_format_reader *life_detect(struct life_parse *parse)
{
    struct preamble preamble = {0};
    struct line line;
    while (preamble.prose_lines < LONGEST_TITLE && life_parse_line(parse, &line)) {
        if (is_blank(parse->overrides, &line)) {
            parse->empty_lines++;
            continue;
        }
        const enum verdict verdict = judge(parse, &line, &preamble);
        if (verdict == FAULT)
            return NULL;
        if (verdict == DATA) {
            life_format_reader *reader = reader_of(parse);
            warn_of_titles(&preamble, parse->spelling.format);
            return reader;
        }
        note(&preamble, &line, verdict == PROSE);
        parse->empty_lines = 0;
    }
    if (preamble.lines == 0)
        error_describe(parse->error, reader_position(parse->reader),
                       _("the input is empty; expected a grid or a pattern"));
    else
        error_describe(parse->error, line_position(&preamble.first, NULL),
                       _("found no grid or pattern in the text that starts with '%s'"),
                       preamble.first_text.text);
    return NULL;
}
