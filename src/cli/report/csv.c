/* Reports as a table with commas, or with semicolons where the comma is the decimal sign. */
#include <string.h>

#include "base/base.h"
#include "cli/report/private.h"

/* Without a byte order mark, Excel does not read the file as UTF-8. */
static void open_table(struct writer *out)
{
    writer_puts(out, "\uFEFF");
}

/* A spreadsheet would take =1+1 for a formula, 007 for 7, and 3/4 for a date. */
static bool would_change(const char *text)
{
    enum { DIGITS_SHOWN = 11 };
    text = text_skip_blanks(text);
    if (!text_is_digit(*text))
        return *text && strchr("=+-@", *text);
    const bool is_plain_number = number_parse_real(text, &(double){0}) &&
                                 strlen(text) <= DIGITS_SHOWN &&
                                 !(text[0] == '0' && text_is_digit(text[1]));
    return !is_plain_number && !text[strspn(text, "0123456789 .,:/%-eE")];
}

/* Either sign is quoted in both styles, since a spreadsheet may split at both. */
static void write_string(struct writer *out, const char *text)
{
    const bool needs_quotes = strpbrk(text, ",;\"\n") != NULL;
    writer_puts(out, needs_quotes ? "\"" : "");
    writer_puts(out, would_change(text + strspn(text, "\n")) ? "'" : "");
    while (*text) {
        char bytes[UTF8_MAX];
        const bool ends_line = *text == '\n';
        const uint32_t character = text_next_printable(&text);
        writer_puts(out, character == '"' ? "\"" : "");
        writer_write(out, bytes, text_encode(ends_line ? '\n' : character, bytes));
    }
    writer_puts(out, needs_quotes ? "\"" : "");
}

static void begin(struct writer *out, const struct report_head *head)
{
    write_string(out, head->label);
}

static void write_comma(struct writer *out, const char *key, bool first)
{
    (void)key, (void)first;
    writer_putc(out, ',');
}

static void write_semicolon(struct writer *out, const char *key, bool first)
{
    (void)key, (void)first;
    writer_putc(out, ';');
}

#define ROWS_OF_CSV                                                                                \
    .has_rows = true, .has_header = true, .after_record = "\n", .list_separator = " ",             \
    .map_link = "=", .yes = "yes", .no = "no", .open = open_table, .begin = begin,                 \
    .string = write_string

const struct report_style report_style_csv = {ROWS_OF_CSV, .left_out = ",", .key = write_comma};
const struct report_style report_style_csv_semicolon = {ROWS_OF_CSV, .left_out = ";",
                                                        .key = write_semicolon};
