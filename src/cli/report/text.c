/* Reports as `key value` lines; and the same as comments in the Test Anything Protocol. */
#include "base/base.h"
#include "cli/report/private.h"

static void begin_text(struct writer *out, const struct report_head *head)
{
    if (head->marked)
        writer_marker(out, head->label);
}

static void write_key(struct writer *out, const char *key, bool first)
{
    (void)first;
    writer_printf(out, "%s ", key);
}

#define LINES_OF_TEXT                                                                              \
    .after_value = "\n", .yes = "yes", .no = "no", .list_separator = " ", .key = write_key,        \
    .string = writer_printable

const struct report_style report_style_text = {LINES_OF_TEXT, .begin = begin_text};

static void open_tap(struct writer *out)
{
    writer_puts(out, "TAP version 13\n");
}

static void close_tap(struct writer *out, uint64_t records)
{
    writer_printf(out, "1..%ju\n", (uintmax_t)records);
}

/* A bare # in the description could make a failure pass for `# SKIP` or `# TODO`. */
static void begin_test(struct writer *out, const struct report_head *head)
{
    const char *label = head->label;
    writer_printf(out, "%sok %ju%s", head->passed ? "" : "not ", (uintmax_t)head->number,
                  *label ? " - " : "");
    while (*label) {
        char bytes[UTF8_MAX];
        if (*label == '#' || *label == '\\')
            writer_putc(out, '\\');
        writer_write(out, bytes, text_encode(text_next_printable(&label), bytes));
    }
    writer_putc(out, '\n');
}

const struct report_style report_style_tap = {
    LINES_OF_TEXT,
    .option = REPORT_OPTION("tap", N_("write the report in the Test Anything Protocol")),
    .needs_verdicts = true,
    .before_line = "# ",
    .open = open_tap,
    .close = close_tap,
    .begin = begin_test,
};
