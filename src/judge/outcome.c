#include "judge/outcome.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"

enum { QUOTED_LINES = 4, QUOTED_CHARACTERS = 160 };

/* Copies as many whole characters as fit, and frees the text. */
static void keep(char *kept, size_t capacity, struct buffer *text)
{
    const char *string = buffer_string(text);
    size_t size = strnlen(string, capacity - 1);
    while (size > 0 && (string[size] & 0xC0) == 0x80)
        size--;
    memcpy(kept, string, size);
    kept[size] = '\0';
    buffer_free(text);
}

static void append_line(struct buffer *text, const char *line)
{
    for (size_t i = 0; i < QUOTED_CHARACTERS && *line && !strchr("\r\n", *line); i++) {
        char bytes[UTF8_MAX] = " ";
        const bool is_tab = *line == '\t';
        const uint32_t character = text_next_printable(&line);
        buffer_append(text, bytes, is_tab ? 1 : text_encode(character, bytes));
    }
}

/* The run's standard error, without the blanks at its end. */
static const char *complaint_of(struct judge_run *run)
{
    struct buffer *text = &run->complaint;
    while (text->length > 0 && strchr(" \t\r\n", text->data[text->length - 1]))
        text->length--;
    return buffer_string(text);
}

static const char *last_lines(const char *text, size_t count)
{
    const char *at = text + strlen(text);
    while (at > text && (at[-1] != '\n' || --count > 0))
        at--;
    return at;
}

static void quote_complaint(struct buffer *advice, const char *complaint)
{
    const char *line = last_lines(complaint, QUOTED_LINES);
    if (*line)
        buffer_printf(advice, "%s\n", _("Its last words on standard error:"));
    while (*line) {
        buffer_puts(advice, " ");
        append_line(advice, line);
        buffer_puts(advice, "\n");
        line = strchrnul(line, '\n');
        line += *line == '\n';
    }
}

static bool went_out_of_bounds(struct judge_run *run)
{
    const char *complaint = complaint_of(run);
    return (run->ending == JUDGE_SIGNALLED && run->code == SIGSEGV) ||
           strstr(complaint, "IndexError") || strstr(complaint, "IndexOutOf");
}

static void describe_crash(struct judge_run *run, struct buffer *detail, struct buffer *advice)
{
    const char *complaint = complaint_of(run);
    if (run->ending == JUDGE_EXITED) {
        buffer_printf(detail, "exit status %d", run->code);
        buffer_printf(advice, _("The program stopped with exit status %d instead of 0."),
                      run->code);
    } else {
        buffer_printf(detail, "signal %d", run->code);
        buffer_printf(advice, _("The program was killed by signal %d."), run->code);
    }
    if (went_out_of_bounds(run))
        buffer_printf(advice, " %s", _("An index probably went past the end of a list."));
    buffer_puts(advice, "\n");
    quote_complaint(advice, complaint);
    if (*complaint) {
        buffer_puts(detail, ": ");
        append_line(detail, text_skip_blanks(last_lines(complaint, 1)));
    }
}

bool judge_outcome_of_run(const struct judge_program *program, struct judge_run *run,
                          struct judge_outcome *outcome)
{
    struct buffer detail = {0}, advice = {0};
    *outcome = (struct judge_outcome){.verdict = VERDICT_UNREADABLE};
    if (run->ending == JUDGE_TIMED_OUT) {
        const double seconds = (double)program->timeout / SECOND;
        outcome->verdict = VERDICT_TIMEOUT;
        buffer_printf(&detail, "still running after %g s", seconds);
        buffer_printf(&advice,
                      _("The program was still running after %g s. Look for a loop that never "
                        "ends, or a window that waits to be closed: it must print its answer and "
                        "stop. If it is only slow, raise --timeout.\n"),
                      seconds);
    } else if (run->ending == JUDGE_FLOODED) {
        buffer_puts(&detail, "too much output");
        buffer_puts(&advice, _("The program printed far more than an answer, and was stopped. "
                               "Look for a loop that never ends.\n"));
    } else if (run->ending == JUDGE_SIGNALLED || run->code != 0) {
        outcome->verdict = VERDICT_CRASH;
        outcome->out_of_bounds = went_out_of_bounds(run);
        describe_crash(run, &detail, &advice);
    } else if (strspn(buffer_string(&run->output), "\r\n") == run->output.length) {
        outcome->silent = true;
        buffer_puts(&detail, "no output");
        buffer_puts(&advice, _("The program printed nothing on standard output. It must print its "
                               "answer: returning it from a function is not enough.\n"));
        quote_complaint(&advice, complaint_of(run));
    } else {
        outcome->verdict = VERDICT_PASS;
    }
    keep(outcome->detail, sizeof outcome->detail, &detail);
    keep(outcome->advice, sizeof outcome->advice, &advice);
    return outcome->verdict == VERDICT_PASS;
}

void judge_outcome_unreadable(struct judge_outcome *outcome, const struct error *cause,
                              const char *wanted)
{
    struct buffer advice = {0};
    buffer_printf(&advice, "%s\n ", _("The answer could not be read:"));
    text_append_printable(&advice, error_format(cause).text);
    buffer_printf(&advice, "\n%s\n", wanted);
    *outcome = (struct judge_outcome){.verdict = VERDICT_UNREADABLE};
    keep(outcome->advice, sizeof outcome->advice, &advice);
    if (cause->position.line)
        snprintf(outcome->detail, sizeof outcome->detail, "line %ju of the output",
                 (uintmax_t)cause->position.line);
}

void judge_outcome_tell(struct finding *finding, const struct judge_outcome *outcome)
{
    finding->verdict = outcome->verdict;
    buffer_puts(&finding->detail, outcome->detail);
    buffer_puts(&finding->advice, outcome->advice);
}

void judge_advise_unsteady(struct finding *finding)
{
    finding_advise(finding, _("The same input got two different answers. Look for random numbers, "
                              "or for a variable that is used before it is set."));
}
