#include "cli/life/life.h"

#include "cli/cli.h"
#include "cli/report/report.h"
#include "life/object/object.h"

void life_census_declare(bool with_examples)
{
    static const char *keys[] = {"count", "apgcode", "name", NULL, NULL};
    keys[3] = with_examples ? "examples" : NULL;
    report_declare(keys);
}

static void print_row(const struct life_inventory_row *row, const char *name, const char *label)
{
    report_begin(label, false);
    report_number("count", row->count);
    report_text("apgcode", row->code);
    if (name)
        report_text("name", name);
    if (row->example_count > 0)
        report_texts("examples", (const char *const *)row->examples, row->example_count);
    report_end();
}

/* Labels and names may hold spaces, so tabs set the labels apart. */
static void print_line(const struct life_inventory_row *row, const char *name, const char *label)
{
    struct writer *out = cli_output();
    if (label) {
        writer_printable(out, label);
        writer_putc(out, '\t');
    }
    writer_printf(out, "%ju %s%s%s", (uintmax_t)row->count, row->code, name ? " " : "",
                  name ? name : "");
    for (size_t i = 0; i < row->example_count; i++) {
        writer_putc(out, '\t');
        writer_printable(out, row->examples[i]);
    }
    writer_putc(out, '\n');
}

void life_census_print(struct life_inventory *inventory, const char *label, bool marked)
{
    life_inventory_sort(inventory);
    for (size_t i = 0; i < inventory->count; i++) {
        const struct life_inventory_row *row = inventory->rows[i];
        if (report_has_rows())
            print_row(row, life_name_of(row->code), label);
        else
            print_line(row, life_name_of(row->code), marked ? label : NULL);
    }
}
