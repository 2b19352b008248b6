/* Starting the driver, hearing it, and telling how the program ended. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "judge/judge.h"
#include "judge/python/python.h"

/* Loading a program runs its statements for a moment each, which is no part of --timeout. */
enum { LOADING_FACTOR = 3 };

enum { TRACEBACK_MAX = 1 << 16 };

bool judge_driver_open(struct judge_driver *driver, const char *mode, const unsigned game[2],
                       struct error *error)
{
    const char *function = driver->request->function;
    struct word_list words = {0};
    judge_python_command(driver->submission, "serve.py", &words);
    word_list_add(&words, "%s,%u,%u,%s", mode, game ? game[0] : 0, game ? game[1] : 0,
                  function ? function : "");
    struct child_setup setup =
        judge_setup(driver->submission,
                    driver->request->timeout * (strcmp(mode, "window") ? LOADING_FACTOR : 1));
    setup.words = words.items;
    setup.streams = CHILD_CHANNEL;
    /* The boards and the codes follow the user's seed; whether a function is found must not. */
    driver->child = judge_start(setup, 0, error);
    word_list_free(&words);
    return driver->child != NULL;
}

const char *judge_driver_hear(struct judge_driver *driver)
{
    const char *line =
        child_read_line(driver->child, &driver->line) ? buffer_string(&driver->line) : "";
    /* The first error stands: a second one is the driver's own, as it tidies up. */
    if (text_starts_with(line, "raised ") && driver->traceback.length == 0) {
        const size_t size = strtoul(line + strlen("raised "), NULL, 10);
        child_read_bytes(driver->child, MIN(size, TRACEBACK_MAX), &driver->traceback);
    }
    return line;
}

bool judge_driver_close(struct judge_driver *driver, bool runs_freely, struct finding *finding)
{
    struct child_result run = {0};
    child_end(driver->child, &run);
    const char *root = driver->submission->root;
    /* The assignments ask for no exit status, so any will do. */
    const bool was_stopped = run.ending != CHILD_EXITED;
    const bool has_raised = driver->traceback.length > 0;
    driver->blame = BLAME_PROGRAM;
    if (has_raised) {
        finding_forget(finding);
        driver->blame =
            judge_outcome_of_traceback(buffer_string(&driver->traceback), root, finding);
        judge_outcome_of_refusal(&run, finding);
    } else if (was_stopped && runs_freely) {
        finding_forget(finding);
        judge_outcome_of_ending(&run, driver->request->timeout, root, finding);
    } else if (!runs_freely && (was_stopped || run.code != 0)) {
        finding_advise(finding, _("The search for the function was cut short."));
        judge_quote(&finding->advice, judge_last_lines(buffer_string(&run.complaint), 4));
    }
    child_result_free(&run);
    buffer_free(&driver->line);
    buffer_free(&driver->traceback);
    return has_raised || (was_stopped && runs_freely);
}
