/* The search for a function, which is the same for every game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "judge/judge.h"
#include "judge/python/python.h"

/* The driver ends a search by itself, unless the program writes in its place. */
enum { CALLS_MAX = 200 };

static const char *request(struct judge_driver *driver, const char *word)
{
    child_say(driver->child, "%s\n", word);
    return judge_driver_hear(driver);
}

static bool next_call(struct judge_driver *driver, struct judge_call *call)
{
    const char *line = request(driver, "next");
    if (!text_starts_with(line, "call "))
        return false;
    char *end;
    const unsigned long needs = strtoul(line + strlen("call "), &end, 10);
    call->needs = (enum judge_proof)MAX(MIN(needs, PROOF_RIGHT), PROOF_ANSWERS);
    call->is_main_loop = strtoul(end, &end, 10);
    for (size_t i = 0; i < COUNT_OF(call->sizes); i++)
        call->sizes[i] = strtoul(end, &end, 10);
    snprintf(call->description, sizeof call->description, "%s", text_skip_blanks(end));
    return true;
}

/* Puts the driver's last traceback in words, in an empty finding. True if there is a crash. */
static bool has_crashed(struct judge_driver *driver, struct finding *finding)
{
    return driver->traceback.length > 0 &&
           judge_outcome_of_traceback(buffer_string(&driver->traceback), driver->submission->root,
                                      finding) == BLAME_PROGRAM;
}

const char *judge_driver_ask(struct judge_driver *driver, size_t call, const char *words,
                             struct judge_outcome *outcome)
{
    child_say(driver->child, "ask %zu %s\n", call, words);
    const char *line = judge_driver_hear(driver);
    *outcome = (struct judge_outcome){.verdict = VERDICT_UNREADABLE};
    if (text_starts_with(line, "ok "))
        return line + strlen("ok ");
    struct finding crash = {0};
    if (has_crashed(driver, &crash)) {
        outcome->verdict = VERDICT_CRASH;
        outcome->out_of_bounds = strstr(buffer_string(&crash.detail), "IndexError") != NULL;
        snprintf(outcome->detail, sizeof outcome->detail, "%s", buffer_string(&crash.detail));
        snprintf(outcome->advice, sizeof outcome->advice, "%s", buffer_string(&crash.advice));
    }
    driver->traceback.length = 0;
    finding_free(&crash);
    return NULL;
}

bool judge_is_stronger(struct judge_evidence a, struct judge_evidence b)
{
    return a.proof != b.proof ? a.proof > b.proof : a.share_right > b.share_right;
}

/* A mistake of the main loop stands even if a function that it calls is right. */
static bool find_best(struct judge_driver *driver, const struct judge_search *search,
                      struct judge_call *best)
{
    struct judge_evidence most = {0};
    struct judge_call call = {0};
    for (; most.proof < PROOF_RIGHT && call.index < CALLS_MAX && next_call(driver, &call);
         call.index++) {
        if (most.proof == PROOF_KNOWN_MISTAKE && best->is_main_loop && !call.is_main_loop)
            break;
        const struct judge_evidence found = search->examine(search->task, &call);
        if (found.proof >= call.needs && judge_is_stronger(found, most)) {
            most = found;
            *best = call;
        }
    }
    return most.proof != PROOF_NONE;
}

/* Quotes the answer to a request under a heading, unless it is empty. */
static bool pass_on(struct judge_driver *driver, const char *word, const char *heading,
                    struct finding *finding)
{
    const char *answer = request(driver, word);
    if (*answer) {
        finding_advise(finding, "%s", heading);
        judge_quote(&finding->advice, answer);
    }
    return *answer;
}

/* `excused` is the error that loading met, if any. */
static void give_up(struct judge_driver *driver, const char *sought, struct buffer *excused,
                    struct finding *finding)
{
    finding_forget(finding);
    finding->verdict = VERDICT_NOT_FOUND;
    finding_advise(finding, "%s %s", sought,
                   _("This does not mean that the program is wrong: read it, or name the function "
                     "with --function."));
    const bool has_tried = pass_on(driver, "tried", _("These functions were tried:"), finding);
    buffer_puts(&finding->detail, excused->length > 0 ? buffer_string(excused)
                                  : has_tried         ? "no function fits"
                                                      : "no function to call");
    if (!driver->request->function)
        pass_on(driver, "unused", _("These do not count, since the program never calls them:"),
                finding);
    else if (!has_tried)
        finding_advise(finding, _("No function is named '%s'."), driver->request->function);
    if (pass_on(driver, "missing",
                _("These modules are not installed here, or were not handed in. Install them, or "
                  "set PYTHON to a Python that has them:"),
                finding)) {
        buffer_puts(&finding->detail, "; not installed: ");
        judge_quote_line(&finding->detail, buffer_string(&driver->line));
    }
}

bool judge_search(struct judge_driver *driver, const struct judge_search *search,
                  struct finding *finding, struct error *error)
{
    if (!judge_driver_open(driver, search->mode, search->game, error))
        return false;
    struct finding loading = {0};
    judge_driver_hear(driver);
    if (has_crashed(driver, &loading))
        judge_excuse_start(driver->submission, &loading);
    if (loading.verdict != VERDICT_CRASH) {
        driver->traceback.length = 0;
        struct judge_call best = {0};
        if (find_best(driver, search, &best) && search->check(search->task, &best, finding))
            judge_quote_line(&finding->method, best.description);
        else
            give_up(driver, search->not_found, &loading.detail, finding);
        buffer_puts(&finding->advice, buffer_string(&loading.advice));
    }
    finding_free(&loading);
    judge_driver_close(driver, false, finding);
    return true;
}
