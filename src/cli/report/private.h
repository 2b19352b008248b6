/* A report style: how records, keys and values are spelled. report.c holds the table of them. */
#ifndef LUDIX_CLI_REPORT_PRIVATE_H
#define LUDIX_CLI_REPORT_PRIVATE_H

#include "cli/report/report.h"

/* What opens a record. */
struct report_head {
    const char *label_key, *label;
    bool marked;     /* one of several */
    bool passed;     /* for a style that tells verdicts */
    uint64_t number; /* from 1 */
};

struct report_style {
    struct option_spec option; /* the flag that chooses it */
    bool has_rows;             /* a line a record, bad records too; otherwise a line a value */
    bool has_header;           /* the keys stand once, above the rows */
    bool needs_verdicts;       /* only the checkers offer it */

    /* Each of these may be NULL. */
    const char *before_line, *after_value, *left_out, *after_record;
    const char *list_opening, *list_closing, *map_opening, *map_link, *map_closing;
    void (*open)(struct writer *out);
    void (*close)(struct writer *out, uint64_t records);

    const char *yes, *no, *list_separator;
    void (*begin)(struct writer *out, const struct report_head *head);
    void (*key)(struct writer *out, const char *key, bool first);
    void (*string)(struct writer *out, const char *text);
};

#define REPORT_OPTION(name, help)                                                                  \
    OPTION_FLAG(0, name, &(bool){false}, help, .family = "report", .home = OPTION_TOUR)

extern const struct report_style report_style_text, report_style_tap;

#endif
