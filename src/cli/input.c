/* A command's inputs, record by record. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "cli/private.h"
#include "cli/report/report.h"

static void (*before_error)(void);
static uint64_t next_index;

struct reader *input_open(const char *path, const char *expected, struct error *error)
{
    guard_input(path);
    guard_standard_input(path);
    if (expected && (!path || strcmp(path, "-") == 0) && isatty(STDIN_FILENO))
        cli_note(_("waiting for %s on standard input; Ctrl-D ends it"), _(expected));
    struct reader *reader = reader_open(path, error);
    if (!reader) {
        options_guess(cli_command()->all, path, error);
        return NULL;
    }
    reader_tie(reader, cli_output());
    if (records_end_with_nul())
        reader_split_at_nul(reader);
    return reader;
}

void input_before_error(void (*catch_up)(void))
{
    before_error = catch_up;
}

static void tell(const char *label, const struct error *error)
{
    if (before_error)
        before_error();
    report_error(label, error);
}

/* The number that a generator put in the label, if --split can still use it; else the next. */
static uint64_t number_record(const struct reader *reader)
{
    uint64_t number = 0;
    const char *label = reader && reader_marked(reader) ? reader_label(reader) : "";
    const bool keeps_number = cli_output_is_split() && number_scan(&label, &number) && !*label &&
                              number < INT64_MAX && !split_number_is_taken(number);
    number = keeps_number ? number : next_index;
    next_index = MAX(next_index, number + 1);
    return number;
}

void input_end_part(struct record *part, const struct error *error, bool more)
{
    cli_end_record();
    if (error)
        tell(part->label, error);
    if (more)
        part->index = number_record(NULL);
}

static void read_file(const char *path, bool several, record_handler *handle, void *context)
{
    struct error error;
    struct reader *reader = input_open(path, cli_command()->input, &error);
    if (!reader) {
        next_index++;
        tell(path, &error);
        return;
    }
    bool told = false;
    while (!told && reader_next_record(reader)) {
        const bool marked = (several || reader_marked(reader)) && cli_output_has_markers();
        const struct record record = {reader, reader_label(reader), marked, number_record(reader)};
        cli_check_record(record.index);
        const bool handled = handle(&record, context, &error);
        cli_end_record();
        if (handled)
            continue;
        /* A failed read explains whatever the handler made of it, and ends the file. */
        told = !reader_check(reader, &error);
        tell(record.label, &error);
    }
    if (!told && !reader_check(reader, &error))
        tell(path, &error);
    reader_close(reader);
}

void input_each_record(char *const *paths, record_handler *handle, void *context)
{
    /* A refusal must come before any work or output. */
    for (size_t i = 0; paths[0] && paths[1] && paths[i]; i++)
        guard_input(paths[i]);
    if (!paths[0])
        read_file("-", false, handle, context);
    for (size_t i = 0; paths[i]; i++)
        read_file(paths[i], paths[1] != NULL, handle, context);
}

void input_pass_label(const struct record *record)
{
    cli_begin_record(record->index, record->marked ? record->label : NULL);
}

void input_begin_report(const struct record *record)
{
    if (report_has_rows())
        cli_begin_line(record->index);
    else
        cli_begin_record(record->index, NULL);
    report_begin(record->label, record->marked);
}
