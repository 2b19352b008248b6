#include "judge/judge.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum { QUOTED_LINES = 4 };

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

/* The run's standard error, without the blanks at its end. */
static const char *complaint_of(struct child_result *run)
{
    struct buffer *text = &run->complaint;
    while (text->length > 0 && strchr(" \t\r\n", text->data[text->length - 1]))
        text->length--;
    return buffer_string(text);
}

static void quote_complaint(struct buffer *advice, const char *complaint)
{
    const char *line = judge_last_lines(complaint, QUOTED_LINES);
    if (*line)
        buffer_printf(advice, "%s\n", _("Its last words on standard error:"));
    judge_quote(advice, line);
}

static bool went_out_of_bounds(struct child_result *run)
{
    const char *complaint = complaint_of(run);
    return (run->ending == CHILD_SIGNALLED && run->code == SIGSEGV) ||
           strstr(complaint, "IndexError") || strstr(complaint, "IndexOutOf");
}

/* Python names the error last, but Java and Node.js put their stack below it. */
static const char *cause_in(const char *complaint)
{
    const char *last = judge_last_lines(complaint, 1), *found = strstr(complaint, "Exception in ");
    found = found ? found : strstr(complaint, "Error: ");
    if (!found || !shown_mentions(found, " at |\tat "))
        return last;
    return shown_start_of_line(complaint, found);
}

static void describe_crash(struct child_result *run, struct buffer *detail, struct buffer *advice)
{
    const char *complaint = complaint_of(run);
    if (run->ending == CHILD_EXITED) {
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
        judge_quote_line(detail, text_skip_blanks(cause_in(complaint)));
    }
}

static void describe_flood(struct buffer *detail, struct buffer *advice)
{
    buffer_puts(detail, "too much output");
    buffer_puts(advice, _("The program printed far more than an answer, and was stopped. "
                          "Look for a loop that never ends.\n"));
}

static void describe_limit(enum child_ending ending, struct buffer *detail, struct buffer *advice)
{
    if (ending == CHILD_OUT_OF_MEMORY) {
        buffer_puts(detail, "too much memory");
        buffer_printf(advice,
                      _("The program took more than %ju MB of memory, and was stopped. Look for "
                        "a list that never stops growing."),
                      (uintmax_t)(CHILD_MEMORY_MAX >> 20));
    } else if (ending == CHILD_OUT_OF_PROCESSES) {
        buffer_puts(detail, "too many processes");
        buffer_printf(advice, _("The program started %d processes or more, and was stopped."),
                      CHILD_PROCESSES_MAX);
    } else {
        buffer_puts(detail, "too much written");
        buffer_printf(advice, _("The program's files took more than %ju MB, and it was stopped."),
                      (uintmax_t)(CHILD_DISK_MAX >> 20));
    }
    buffer_puts(advice, "\n");
}

bool judge_outcome_of_run(const struct judge_program *program, struct child_result *run,
                          struct judge_outcome *outcome)
{
    struct buffer detail = {0}, advice = {0};
    *outcome = (struct judge_outcome){.verdict = VERDICT_UNREADABLE};
    if (run->ending == CHILD_TIMED_OUT) {
        const double seconds = (double)program->timeout / SECOND;
        outcome->verdict = VERDICT_TIMEOUT;
        buffer_printf(&detail, "still running after %g s", seconds);
        buffer_printf(&advice,
                      _("The program was still running after %g s. Look for a loop that never "
                        "ends, or a window that waits to be closed: it must print its answer and "
                        "stop. If it is only slow, raise --timeout.\n"),
                      seconds);
    } else if (run->ending == CHILD_FLOODED) {
        describe_flood(&detail, &advice);
    } else if (child_was_stopped(run)) {
        outcome->verdict = VERDICT_CRASH;
        describe_limit(run->ending, &detail, &advice);
    } else if (run->ending == CHILD_SIGNALLED || run->code != 0) {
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

/* The parts of a Python traceback. Each runs on to the end of the text. */
struct traceback {
    const char *file;  /* the last of the student's files that it goes through, or NULL */
    const char *inner; /* the last file of all */
    const char *cause;
    bool is_fatal; /* Python itself failed: the cause comes first, then the calls in reverse */
};

static struct traceback traceback_of(const char *text, const char *root)
{
    const char *fatal = strstr(text, "Fatal Python error: ");
    struct traceback found = {.inner = "", .cause = "", .is_fatal = fatal != NULL};
    for (const char *at = fatal ? fatal : text; (at = strstr(at, "  File \""));) {
        found.inner = at += strlen("  File \"");
        if (text_starts_with(at, root) && strstr(at, "\", line ") && !(fatal && found.file))
            found.file = at + strlen(root);
    }
    const char *cause = found.inner;
    do
        cause = strchr(cause, '\n');
    while (cause && *++cause == ' ');
    found.cause = fatal ? fatal : cause ? cause : "";
    return found;
}

static struct judge_excuse excuse_for(const struct traceback *traceback, const char *code)
{
    const struct judge_excuse excuse = judge_excuse(traceback->cause, code);
    const char *driver = strstr(traceback->inner, "/ludix/driver/");
    const bool is_ours = !traceback->file || (driver && driver < strchrnul(traceback->inner, '"'));
    if (excuse.blame != BLAME_PROGRAM || !is_ours || traceback->is_fatal)
        return excuse;
    return (struct judge_excuse){
        BLAME_MACHINE,
        N_("This error comes from ludix, not from the program. Run the program and look.")};
}

/* Tells the file and the line, and returns the code on it. */
static struct buffer describe_place(const char *file, struct finding *finding)
{
    const char *file_end = strstr(file, "\", line ");
    const unsigned long line = strtoul(file_end + strlen("\", line "), NULL, 10);
    struct buffer name = {0}, code = {0};
    buffer_printf(&name, "%.*s", (int)(file_end - file), file);
    judge_quote_line(&finding->detail, buffer_string(&name));
    buffer_printf(&finding->detail, ":%lu: ", line);
    finding_advise(finding, _("The program stopped with an error at line %lu of %s:"), line,
                   buffer_string(&name));
    buffer_free(&name);
    const char *next = file_end + strcspn(file_end, "\n");
    if (text_starts_with(next, "\n    ")) {
        next = text_skip_blanks(next + 1);
        buffer_printf(&code, "%.*s", (int)strcspn(next, "\n"), next);
        judge_quote(&finding->advice, buffer_string(&code));
    }
    return code;
}

void judge_hide_root(struct buffer *text, const char *root)
{
    const size_t size = strlen(root);
    buffer_string(text);
    for (char *at = text->data; size > 0 && (at = strstr(at, root)); text->length -= size)
        memmove(at, at + size, strlen(at + size) + 1);
}

enum judge_blame judge_outcome_of_traceback(const char *text, const char *root,
                                            struct finding *finding)
{
    const struct traceback traceback = traceback_of(text, root);
    struct buffer code =
        traceback.file ? describe_place(traceback.file, finding) : (struct buffer){0};
    judge_quote_line(&finding->detail, traceback.cause);
    if (traceback.is_fatal)
        finding_advise(finding, _("Python itself failed there. The usual cause is drawing after "
                                  "pygame.quit(): leave the loop first."));
    else
        judge_quote(&finding->advice, judge_last_lines(traceback.cause, QUOTED_LINES));
    const struct judge_excuse excuse = excuse_for(&traceback, buffer_string(&code));
    judge_excuse_tell(excuse, finding);
    judge_hide_root(&finding->detail, root);
    judge_hide_root(&finding->advice, root);
    buffer_free(&code);
    return excuse.blame;
}

void judge_outcome_of_refusal(struct child_result *run, struct finding *finding)
{
    if (finding->verdict != VERDICT_CRASH)
        return;
    const struct child_refusal *refusal = &run->refusal;
    /* The C library also tries a connection when it looks a user up, and does without. */
    if (refusal->kind == REFUSED_CONNECTION &&
        shown_mentions(complaint_of(run), "denied|permi|socket|connect")) {
        buffer_puts(&finding->detail, "; refused: a connection");
        finding_advise(finding, _("It had tried to open a connection, which is not allowed."));
    } else if (refusal->kind == REFUSED_SIGNAL) {
        buffer_puts(&finding->detail, "; refused: a signal to another process");
        finding_advise(finding, _("It had tried to signal another process, which is not allowed."));
    } else if (refusal->kind == REFUSED_FILE) {
        buffer_puts(&finding->detail, "; refused: ");
        judge_quote_line(&finding->detail, refusal->path);
        finding_advise(finding, _("It had tried to reach this file, which is not its own:"));
        judge_quote(&finding->advice, refusal->path);
    } else if (strstr(buffer_string(&finding->advice), "Permission denied")) {
        finding_advise(finding, _("A program may use only the files that were handed in with it."));
    }
}

bool judge_outcome_of_ending(struct child_result *run, uint64_t timeout, const char *root,
                             struct finding *finding)
{
    if (run->ending == CHILD_EXITED && run->code == 0)
        return false;
    struct buffer *detail = &finding->detail, *advice = &finding->advice;
    finding->verdict = VERDICT_CRASH;
    if (run->ending == CHILD_TIMED_OUT) {
        const double seconds = (double)timeout / SECOND;
        finding->verdict = VERDICT_TIMEOUT;
        buffer_printf(detail, "no answer after %g s", seconds);
        finding_advise(finding,
                       _("The program gave no answer for %g s. Look for a loop that never ends. "
                         "If it is only slow, raise --timeout."),
                       seconds);
    } else if (run->ending == CHILD_FLOODED) {
        finding->verdict = VERDICT_UNREADABLE;
        describe_flood(detail, advice);
    } else if (child_was_stopped(run)) {
        describe_limit(run->ending, detail, advice);
    } else if (traceback_of(complaint_of(run), root).file) {
        judge_outcome_of_traceback(complaint_of(run), root, finding);
    } else {
        describe_crash(run, detail, advice);
        if (run->refusal.kind == MISSING_FILE) {
            buffer_puts(detail, "; file not found: ");
            judge_quote_line(detail, run->refusal.path);
        }
        char *cause = text_format("%s\n%s", buffer_string(detail), complaint_of(run));
        judge_excuse_tell(judge_excuse(cause, ""), finding);
        free(cause);
    }
    judge_outcome_of_refusal(run, finding);
    judge_hide_root(detail, root);
    judge_hide_root(advice, root);
    return true;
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
