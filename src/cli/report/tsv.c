/* Reports as a table with tabs. */
#include <string.h>

#include "base/base.h"
#include "cli/report/private.h"

/* A spreadsheet would take these for a formula or for quoting; an apostrophe keeps it text. */
static void write_string(struct writer *out, const char *text)
{
    const char first = *text_skip_blanks(text);
    if (first && strchr("=+-@\"", first))
        writer_putc(out, '\'');
    writer_printable(out, text);
}

static void begin(struct writer *out, const struct report_head *head)
{
    write_string(out, head->label);
}

static void write_key(struct writer *out, const char *key, bool first)
{
    (void)key, (void)first;
    writer_putc(out, '\t');
}

const struct report_style report_style_tsv = {
    .option = REPORT_OPTION("tsv", N_("write the report as a table with tabs")),
    .has_rows = true,
    .has_header = true,
    .left_out = "\t",
    .after_record = "\n",
    .list_separator = " ",
    .map_link = "=",
    .yes = "yes",
    .no = "no",
    .begin = begin,
    .key = write_key,
    .string = write_string,
};
