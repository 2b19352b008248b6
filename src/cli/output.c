/* The running command's output, its diagnostics and its exit status. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/private.h"

static const struct command *running;
static struct writer *output;
static struct writer *record_file; /* with --split */
static enum status status;
static bool output_is_incomplete, has_result_row, has_error_row;
static _Atomic bool progress_is_shown;

static void show_progress(const char *text)
{
    /* Line wrapping is turned off meanwhile, so that a long text can still be erased. */
    fprintf(stderr, "\r\033[?7l%s: %s\033[K\033[?7h\r", running->name, text);
    progress_is_shown = true;
}

static void erase_progress(void)
{
    if (progress_is_shown)
        fputs("\r\033[K", stderr);
    progress_is_shown = false;
}

struct error_text cli_error_text(const struct error *error)
{
    struct error advised = *error;
    const char *advice = options_advice(running->all, error);
    if (advice)
        error_describe(&advised, error->position, _("%s; %s"), error->message, advice);
    return error_format(&advised);
}

static void print_diagnostic(const struct error *error)
{
    erase_progress();
    if (output)
        writer_flush(output);
    /* No allocation here: the news may be that memory ran out. */
    const struct error_text line = cli_error_text(error);
    char shown[3 * sizeof line];
    size_t size = 0;
    for (const char *text = line.text; *text;)
        size += text_encode(text_next_printable(&text), shown + size);
    fprintf(stderr, "%s: %.*s\n", running->name, (int)size, shown);
}

static void print_warning(const struct error *warning)
{
    struct error labelled;
    error_describe(&labelled, warning->position, _("warning: %s"), warning->message);
    labelled.remedy = warning->remedy;
    print_diagnostic(&labelled);
}

void cli_raise_status(enum status least)
{
    status = MAX(status, least);
    output_is_incomplete |= least == STATUS_TROUBLE;
}

void cli_diagnose(enum status least, const struct error *error)
{
    print_diagnostic(error);
    cli_raise_status(least);
}

void cli_error(const struct error *error)
{
    cli_diagnose(STATUS_TROUBLE, error);
}

void cli_fail_record(enum status least, const struct error *error, bool has_row)
{
    print_diagnostic(error);
    status = MAX(status, least);
    output_is_incomplete |= !has_row;
    has_error_row |= has_row;
}

void cli_count_result_row(void)
{
    has_result_row = true;
}

void cli_die(const struct error *error)
{
    cli_error(error);
    exit(STATUS_TROUBLE);
}

void cli_note(const char *format, ...)
{
    struct error note = {0};
    FORMAT_INTO(note.message, format);
    print_diagnostic(&note);
}

bool cli_option_was_given(const char *option)
{
    return options_were_given(running->all, option);
}

void cli_warn_of_no_effect(const char *option, const char *why)
{
    static bool told[OPTIONS_MAX];
    for (size_t i = 0; i < running->all->count; i++) {
        if (running->all->given[i] && !told[i] &&
            strcmp(running->all->specs[i]->name, option) == 0) {
            told[i] = true;
            error_warn(NOWHERE, _("--%s has no effect: %s"), option, why);
        }
    }
}

void cli_usage_error(const char *format, ...)
{
    struct error error = {0};
    FORMAT_INTO(error.message, format);
    print_diagnostic(&error);
    fprintf(stderr, _("Try '%s --help'.\n"), running->name);
    exit(STATUS_TROUBLE);
}

static struct writer *open_output(const char *path)
{
    struct error error;
    struct writer *writer = writer_open(path, &error);
    if (!writer)
        cli_die(&error);
    writer->failure_is_fatal = true;
    return writer;
}

void output_speak_for(const struct command *command)
{
    running = command;
    error_on_warning(print_warning);
    error_on_fatal(cli_die);
}

void output_open(void)
{
    output = open_output(cli_output_is_split() ? NULL : cli_output_path());
    if (cli_takes_escapes(STDERR_FILENO)) {
        progress_on_report(show_progress);
        output->before_flush = cli_output_is_terminal() ? erase_progress : NULL;
    }
}

void output_divert(const char *path)
{
    record_file = open_output(path);
    record_file->draft.is_one_of_many = true;
}

void output_restore(void)
{
    struct writer *finished = record_file;
    record_file = NULL;
    struct error error;
    if (finished && !writer_close(finished, &error))
        cli_die(&error);
}

enum status output_close(void)
{
    erase_progress();
    struct writer *finished = output;
    output = NULL;
    struct error error;
    /* A table of nothing but errors is no result either. */
    if ((output_is_incomplete || (has_error_row && !has_result_row)) && finished->draft.path) {
        writer_discard(finished);
        cli_note(_("%s was not written"), cli_output_path());
    } else if (!writer_close(finished, &error)) {
        cli_error(&error);
    }
    return status;
}

const struct command *cli_command(void)
{
    return running;
}

struct writer *cli_output(void)
{
    return record_file ? record_file : output;
}

bool cli_output_is_saved(void)
{
    static enum { UNKNOWN, NO, YES } saved;
    struct stat file;
    if (saved == UNKNOWN)
        saved = cli_output_is_split() || (fstat(output->fd, &file) == 0 && S_ISREG(file.st_mode))
                    ? YES
                    : NO;
    return saved == YES;
}

bool cli_output_is_terminal(void)
{
    return !cli_output_path() ? isatty(STDOUT_FILENO)
                              : !cli_output_is_split() && output && isatty(output->fd);
}

bool cli_output_takes_escapes(void)
{
    return cli_output_is_terminal() && cli_takes_escapes(output ? output->fd : STDOUT_FILENO);
}

bool cli_output_has_color(void)
{
    return cli_color_allowed(cli_output_is_terminal());
}
