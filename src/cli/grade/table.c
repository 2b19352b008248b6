/* The table of a class, with a row for each student, and the file that it goes to. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/grade/grade.h"
#include "cli/report/report.h"

static bool tsv, csv, json, decimal_comma;

const struct option_spec grade_table_options[] = {
    OPTION_FLAG(0, "tsv", &tsv, N_("write a table with tabs (the default)"), .family = "report"),
    OPTION_FLAG(0, "csv", &csv, N_("write a table for Excel, as -o does with a name in .csv"),
                .family = "report"),
    OPTION_FLAG(0, "decimal-comma", &decimal_comma, N_("write 12,5 for 12.5, and ; between cells"),
                .excludes = "json"),
    OPTION_FLAG(0, "json", &json, N_("write the report as JSON, one object a line"),
                .family = "report"),
    OPTION_END,
};

static bool output_ends_with(const char *ending)
{
    return cli_output_path() && text_ends_with(cli_output_path(), ending);
}

static const struct report_style *choose_style(void)
{
    if (json)
        return &report_style_json;
    if (tsv || (!csv && output_ends_with(".tsv")))
        return &report_style_tsv;
    if (decimal_comma)
        return &report_style_csv_semicolon;
    const bool is_csv = csv || output_ends_with(".csv") || output_ends_with(".csv.gz");
    return is_csv ? &report_style_csv : &report_style_tsv;
}

bool grade_table_is_readable(void)
{
    return !json;
}

void grade_guard_output(const char *carried)
{
    const char *path = cli_output_path();
    if (output_ends_with(".xlsx") || output_ends_with(".xls") || output_ends_with(".ods"))
        cli_usage_error(_("the table is text; for a spreadsheet, end the name '%s' in .csv"), path);
    struct stat file;
    if (!path || stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        (carried && files_are_same(carried, path)))
        return;
    struct error error;
    struct reader *reader = reader_open(path, &error);
    if (!reader)
        cli_die(&error);
    if (grade_marks_are_in(reader)) {
        error_describe(&error, (struct position){.file = path},
                       _("this table holds your own marks; name it after --marks too, to grade "
                         "into it again, or else choose another name for the output"));
        cli_die(&error);
    }
    reader_close(reader);
}

static void write_points(const char *key, uint64_t points)
{
    report_digits(key, grade_format(points, decimal_comma ? ',' : '.').text);
}

/* A criterion's or the verdict's cell: the number that the teacher typed, or else the result. */
static void write_item(const char *key, const struct grade_marks *marks, size_t item,
                       const char *result)
{
    if (marks->has_points[item] && !json)
        write_points(key, marks->points[item]);
    else
        report_text(key, result);
}

/* A table with tabs has no way to hold a line break or a tab. */
static void write_typed(const char *key, const char *text)
{
    char *cell = memory_copy_string(text);
    const char *signs = choose_style() == &report_style_tsv ? "\t\n" : "\t";
    for (char *at = cell; (at = strpbrk(at, signs));)
        *at = ' ';
    report_text(key, cell);
    free(cell);
}

/* JSON has an object for the results of the criteria, and another for all that was typed. */
static void write_objects(const struct grade_class *class, struct grade_student *student)
{
    criterion_lister *list = class->game->criteria;
    struct report_pair *pairs = memory_new(GRADE_ITEMS + class->columns.count, sizeof *pairs);
    size_t count = 0;
    for (; list && list(count); count++) {
        pairs[count] = (struct report_pair){
            list(count)->id, criteria_mark_name(student->finding.criteria.marks[count])};
    }
    report_text("entry", buffer_string(&student->finding.entry));
    report_text("method", buffer_string(&student->finding.method));
    report_map("criteria", pairs, count);
    struct number_text numbers[GRADE_ITEMS];
    count = 0;
    for (size_t item = 0; item < GRADE_ITEMS; item++) {
        numbers[item] = grade_format(student->marks.points[item], '.');
        if (student->marks.has_points[item])
            pairs[count++] = (struct report_pair){grade_item_id(list, item), numbers[item].text};
    }
    for (size_t i = 0; i < student->marks.cells.count; i++)
        pairs[count++] =
            (struct report_pair){class->columns.items[i], student->marks.cells.items[i]};
    if (count > 0)
        report_map("marks", pairs, count);
    free(pairs);
}

static void write_same_as(const struct word_list *names)
{
    if (json) {
        report_texts("same-as", (const char *const *)names->items, names->count);
        return;
    }
    struct buffer cell = {0};
    for (size_t i = 0; i < names->count; i++)
        buffer_printf(&cell, "%s%s", i > 0 ? ", " : "", names->items[i]);
    report_text("same-as", buffer_string(&cell));
    buffer_free(&cell);
}

static void write_row(const struct grade_class *class, struct grade_student *student)
{
    criterion_lister *list = class->game->criteria;
    struct finding *finding = &student->finding;
    struct grade_marks *marks = &student->marks;
    report_begin(student->name, false);
    write_item("verdict", marks, GRADE_VERDICT, finding_verdict_name(finding->verdict));
    report_text("mistake", finding_mistake_name(finding));
    report_text("detail", buffer_string(&finding->detail));
    if (json)
        write_objects(class, student);
    for (size_t i = 0; !json && list && list(i); i++)
        write_item(list(i)->id, marks, i, criteria_mark_name(finding->criteria.marks[i]));
    if (class->game->has_paliers)
        report_number("palier", finding->palier);
    const struct grade_points total = grade_total(class, student, class->out_of);
    write_points("unmarked", total.unmarked);
    write_points("points", total.earned);
    write_typed("comment", buffer_string(&marks->comment));
    for (size_t i = 0; !json && i < marks->cells.count; i++)
        write_typed(class->columns.items[i], marks->cells.items[i]);
    write_same_as(&student->same_as);
    report_end();
}

static void add_columns(struct word_list *columns, const char *const *names)
{
    for (; *names; names++)
        word_list_add(columns, "%s", *names);
}

void grade_table_write(struct grade_class *class)
{
    static struct word_list columns; /* the report keeps them */
    criterion_lister *list = class->game->criteria;
    add_columns(&columns, (const char *[]){"submission", "verdict", "mistake", "detail", NULL});
    if (json)
        add_columns(&columns, (const char *[]){"entry", "method", "criteria", "marks", NULL});
    for (size_t i = 0; !json && list && list(i); i++)
        word_list_add(&columns, "%s", list(i)->id);
    if (class->game->has_paliers)
        word_list_add(&columns, "palier");
    add_columns(&columns, (const char *[]){"unmarked", "points", "comment", NULL});
    for (size_t i = 0; !json && i < class->columns.count; i++)
        word_list_add(&columns, "%s", class->columns.items[i]);
    word_list_add(&columns, "same-as");
    report_declare_table(choose_style(), (const char *const *)columns.items);
    for (size_t i = 0; i < class->count; i++)
        write_row(class, &class->students[i]);
}
