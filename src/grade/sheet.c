/*
 * A table that a spreadsheet saved as text (RFC 4180). Its cells are separated by tabs, commas or
 * semicolons; one that holds such a sign or a line break is between quotes, and "" is a quote.
 */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

#define SEPARATORS "\t,;:|"
#define BYTE_ORDER_MARK "\uFEFF"
#define NO_BREAK_SPACE "\u00A0"

enum { ROWS_MAX = 10000, TEXT_MAX = 32 << 20 };

static bool is_utf8(const char *text)
{
    uint32_t character;
    for (size_t size; *text; text += size) {
        if (!(size = text_decode(text, strnlen(text, UTF8_MAX), &character)))
            return false;
    }
    return true;
}

/* The reader tidies each line, but a cell that goes back to Moodle must be as it came. */
static void add_line(struct buffer *text, const struct line *line)
{
    if (line->saved && is_utf8(line->saved)) {
        buffer_puts(text, line->saved);
    } else {
        buffer_puts(text, line->text);
        for (size_t left = line->trimmed; left > 0; left--)
            buffer_puts(text, left > line->trimmed_tabs ? " " : "\t");
    }
    buffer_puts(text, "\n");
}

static bool read_text(struct reader *reader, struct buffer *text, struct error *error)
{
    reader_keep_fences(reader);
    while (text->length <= TEXT_MAX && reader_next_record(reader)) {
        /* The %% line that ends a record is added too: in a cell, it is only text. */
        for (bool goes_on = true; goes_on && text->length <= TEXT_MAX;) {
            struct line line = {0};
            goes_on = reader_line(reader, &line);
            if (line.text)
                add_line(text, &line);
        }
    }
    if (text->length > TEXT_MAX)
        return error_at(error, reader_position(reader),
                        _("the table is larger than the limit of %d MB"), TEXT_MAX >> 20);
    return reader_check(reader, error);
}

/* If one of the headings is a whole cell of the line: the sign that is next to it. Otherwise 0. */
static char separator_in(const char *line, const char *const *headings)
{
    for (; *headings; headings++) {
        const char *start = strcasestr(line, *headings);
        if (!start)
            continue;
        const char *end = start + strlen(*headings);
        end += strspn(end, "\" ");
        while (start > line && strchr("\" ", start[-1]))
            start--;
        const char *sign = *end ? end : start > line ? start - 1 : "";
        if (*sign && strchr(SEPARATORS, *sign) && (start == line || start[-1] == *sign))
            return *sign;
    }
    return '\0';
}

/* Reads a cell into `text`, and stops at the sign after it. False if its quotes never close. */
static bool read_cell(const char **at, char separator, struct buffer *text)
{
    for (bool is_first = true; **at == '"'; is_first = false) {
        const char *end = strchr(*at + 1, '"');
        if (!end)
            return false;
        const char *start = *at + is_first; /* of two quotes in a row, the second is kept */
        buffer_append(text, start, (size_t)(end - start));
        *at = end + 1;
    }
    const size_t size = strcspn(*at, (const char[]){separator, '\n', '\0'});
    buffer_append(text, *at, size);
    *at += size;
    return true;
}

static void free_row(struct sheet_row *row)
{
    for (size_t i = 0; i < row->count; i++)
        free(row->cells[i].text);
    free(row->cells);
}

static bool read_row(const char **at, char separator, struct sheet_row *row, bool *is_empty)
{
    struct buffer text = {0};
    bool ok;
    do {
        const bool is_quoted = **at == '"';
        text.length = 0;
        ok = read_cell(at, separator, &text);
        *is_empty &= text.length == 0;
        sheet_set(row, row->count, buffer_string(&text));
        row->cells[row->count - 1].is_quoted = is_quoted;
    } while (ok && *(*at)++ == separator);
    buffer_free(&text);
    return ok;
}

static bool read_rows(struct sheet *sheet, const char *at, uint64_t line, struct error *error)
{
    while (*at) {
        const struct position position = {sheet->file, line, 0};
        struct sheet_row row = {.line = line};
        const char *start = at;
        bool is_empty = true;
        if (!read_row(&at, sheet->separator, &row, &is_empty)) {
            free_row(&row);
            return error_at(error, position, _("a cell opens with \" but is never closed"));
        }
        for (; start < at; start++)
            line += *start == '\n';
        if (is_empty) {
            free_row(&row);
            continue;
        }
        sheet->rows = memory_grow(sheet->rows, &sheet->capacity, sheet->count + 1, sizeof row);
        sheet->rows[sheet->count++] = row;
        if (sheet->count > ROWS_MAX)
            return error_at(error, position, _("the table has more than %d rows"), ROWS_MAX);
    }
    return true;
}

bool sheet_read(struct sheet *sheet, struct reader *reader, const char *const *headings,
                struct error *error)
{
    *sheet = (struct sheet){.file = reader_position(reader).file};
    struct buffer text = {0};
    bool ok = read_text(reader, &text, error);
    sheet->has_byte_order_mark = text_starts_with(buffer_string(&text), BYTE_ORDER_MARK);
    char *at = text.data + (sheet->has_byte_order_mark ? strlen(BYTE_ORDER_MARK) : 0);
    for (uint64_t line = 1; ok && *at && !sheet->separator; line++) {
        char *end = strchr(at, '\n');
        *end = '\0';
        sheet->separator = separator_in(at, headings);
        *end = '\n';
        ok = !sheet->separator || read_rows(sheet, at, line, error);
        at = end + 1;
    }
    buffer_free(&text);
    return ok;
}

void sheet_free(struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        free_row(&sheet->rows[i]);
    free(sheet->rows);
    *sheet = (struct sheet){0};
}

static void write_cell(struct writer *out, const struct sheet_cell *cell, char separator)
{
    if (!cell->is_quoted && !strpbrk(cell->text, (const char[]){separator, '"', '\n', '\0'})) {
        writer_puts(out, cell->text);
        return;
    }
    writer_putc(out, '"');
    for (const char *at = cell->text; *at; at++)
        writer_repeat(out, *at, *at == '"' ? 2 : 1);
    writer_putc(out, '"');
}

void sheet_write(struct writer *out, const struct sheet *sheet)
{
    writer_puts(out, sheet->has_byte_order_mark ? BYTE_ORDER_MARK : "");
    for (const struct sheet_row *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            write_cell(out, &row->cells[i], sheet->separator);
            writer_putc(out, (char)(i + 1 < row->count ? sheet->separator : '\n'));
        }
    }
}

const char *sheet_text(const struct sheet_row *row, size_t column)
{
    static struct buffer trimmed;
    trimmed.length = 0;
    for (const char *at = column < row->count ? row->cells[column].text : ""; *at; at++) {
        const bool is_no_break = text_starts_with(at, NO_BREAK_SPACE);
        buffer_append(&trimmed, is_no_break ? " " : at, 1);
        at += is_no_break;
    }
    while (trimmed.length > 0 && strchr(" \t\n", trimmed.data[trimmed.length - 1]))
        trimmed.length--;
    const char *text = buffer_string(&trimmed);
    return text + strspn(text, " \t\n");
}

size_t sheet_column(const struct sheet *sheet, const char *const *headings)
{
    for (size_t i = 0; sheet->count > 0 && i < sheet->rows[0].count; i++) {
        if (grade_is_among(sheet_text(&sheet->rows[0], i), headings))
            return i;
    }
    return SIZE_MAX;
}

void sheet_set(struct sheet_row *row, size_t column, const char *text)
{
    row->cells = memory_grow(row->cells, &row->capacity, column + 1, sizeof *row->cells);
    while (row->count <= column)
        row->cells[row->count++] = (struct sheet_cell){.text = memory_copy_string("")};
    free(row->cells[column].text);
    row->cells[column].text = memory_copy_string(text);
}
