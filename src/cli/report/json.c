/* Reports as JSON, an object a line. It has "label" when the record has one. */
#include <string.h>

#include "base/base.h"
#include "cli/report/private.h"

static void write_string(struct writer *out, const char *text)
{
    writer_putc(out, '"');
    while (*text) {
        uint32_t character = REPLACEMENT_CHARACTER;
        text_decode(text, strnlen(text, UTF8_MAX), &character);
        char bytes[UTF8_MAX];
        if (text_next_printable(&text) != character)
            writer_printf(out, "\\u%04x", (unsigned)character);
        else if (character == '"' || character == '\\')
            writer_printf(out, "\\%c", (char)character);
        else
            writer_write(out, bytes, text_encode(character, bytes));
    }
    writer_putc(out, '"');
}

static void begin(struct writer *out, const struct report_head *head)
{
    writer_putc(out, '{');
    if (*head->label) {
        writer_printf(out, "\"%s\": ", head->label_key);
        write_string(out, head->label);
    }
}

static void write_key(struct writer *out, const char *key, bool first)
{
    writer_puts(out, first ? "\"" : ", \"");
    writer_puts(out, key);
    writer_puts(out, "\": ");
}

const struct report_style report_style_json = {
    .option = REPORT_OPTION("json", N_("write the report as JSON, one object a line")),
    .has_rows = true,
    .after_record = "}\n",
    .list_opening = "[",
    .list_separator = ", ",
    .list_closing = "]",
    .map_opening = "{",
    .map_link = ": ",
    .map_closing = "}",
    .yes = "true",
    .no = "false",
    .begin = begin,
    .key = write_key,
    .string = write_string,
};
