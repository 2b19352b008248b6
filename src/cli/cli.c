#include "cli/cli.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/progress.h"
#include "base/text.h"
#include "cli/common.h"
#include "cli/report.h"

static const struct command *running;
static struct writer *output;
static enum status status;
static bool output_is_incomplete;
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

static void print_diagnostic(const struct error *error)
{
    erase_progress();
    if (output)
        writer_flush(output);
    /* No allocation here: the news may be that memory ran out. */
    const struct error_text line = error_format(error);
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
}

void cli_die(const struct error *error)
{
    cli_error(error);
    exit(STATUS_TROUBLE);
}

void cli_note(const char *format, ...)
{
    struct error note = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.message, sizeof note.message, format, arguments);
    va_end(arguments);
    print_diagnostic(&note);
}

void cli_usage_error(const char *format, ...)
{
    struct error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    print_diagnostic(&error);
    fprintf(stderr, _("Try '%s --help'.\n"), running->name);
    exit(STATUS_TROUBLE);
}

char **cli_start(const struct command *command, int argc, char **argv)
{
    running = command;
    /* A parent may have ignored SIGPIPE, and a file size limit should be a message. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    error_on_warning(print_warning);
    error_on_fatal(cli_die);

    char **operands = common_parse(command, argc, argv);
    if (*operands && !command->forms[0])
        cli_usage_error(_("unexpected operand '%s'"), *operands);
    if (isatty(STDERR_FILENO))
        progress_on_report(show_progress);
    /* Opened now, so that a bad path is known before the work rather than after it. */
    cli_output();
    return operands;
}

int cli_finish(void)
{
    erase_progress();
    struct writer *finished = cli_output();
    output = NULL;
    struct error error;
    if ((output_is_incomplete || report_holds_only_errors()) && finished->draft.path) {
        writer_discard(finished);
        cli_note(_("%s was not written"), cli_output_path());
    } else if (!writer_close(finished, &error)) {
        cli_error(&error);
    }
    return (int)status;
}

const struct command *cli_command(void)
{
    return running;
}

struct writer *cli_output(void)
{
    if (!output) {
        struct error error;
        output = writer_open(cli_output_path(), &error);
        if (!output)
            cli_die(&error);
        output->failure_is_fatal = true;
    }
    if (progress_is_shown && cli_output_is_terminal())
        erase_progress();
    return output;
}

bool cli_output_is_terminal(void)
{
    return output && isatty(output->fd);
}

bool cli_output_has_color(void)
{
    return cli_color_allowed(cli_output_is_terminal());
}
