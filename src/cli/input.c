#include "cli/input.h"

#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/report.h"

struct reader *input_open(const char *path, const char *expected, struct error *error)
{
    if (expected && (!path || strcmp(path, "-") == 0) && isatty(STDIN_FILENO))
        cli_note(_("waiting for %s on standard input; Ctrl-D ends it"), _(expected));
    struct reader *reader = reader_open(path, error);
    if (reader)
        reader_tie(reader, cli_output());
    return reader;
}

static void read_file(const char *path, bool several, record_handler *handle, void *context)
{
    struct error error;
    struct reader *reader = input_open(path, cli_command()->input, &error);
    if (!reader) {
        report_error(path, &error);
        return;
    }
    bool told = false;
    while (!told && reader_next_record(reader)) {
        const struct record record = {reader, reader_label(reader),
                                      several || reader_marked(reader)};
        if (handle(&record, context, &error))
            continue;
        /* A failed read explains whatever the handler made of it, and ends the file. */
        told = !reader_check(reader, &error);
        report_error(record.label, &error);
    }
    if (!told && !reader_check(reader, &error))
        report_error(path, &error);
    reader_close(reader);
}

void input_each_record(char *const *paths, record_handler *handle, void *context)
{
    if (!paths[0])
        read_file("-", false, handle, context);
    for (size_t i = 0; paths[i]; i++)
        read_file(paths[i], paths[1] != NULL, handle, context);
}

void input_pass_label(const struct record *record)
{
    if (record->marked)
        writer_marker(cli_output(), record->label);
}
