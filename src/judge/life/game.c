#include "judge/life/life.h"

#include <string.h>

#include "judge/life/private.h"
#include "judge/life/window/window.h"

static bool uses_pygame(const struct judge_submission *submission)
{
    for (size_t i = 0; i < submission->count; i++) {
        if (strstr(submission->sources[i].text.data, "pygame"))
            return true;
    }
    return false;
}

/* Keeps what the window showed of the other criteria, and takes the rest from the function. */
static void take_function(struct finding *finding, struct finding *function)
{
    if (finding->method.length > 0 && function->method.length > 0)
        buffer_puts(&finding->method, ", then ");
    buffer_puts(&finding->method, buffer_string(&function->method));
    finding_take_verdict(finding, function);
    criteria_take(&finding->criteria, &function->criteria, CRITERION_RULES);
    criteria_take(&finding->criteria, &function->criteria, CRITERION_WRAP);
}

/* Where the window leaves a doubt about the generations, the function has its say. */
static bool consult_function(const struct judge_life_task *task, enum judge_sight sight,
                             struct finding *finding, struct error *error)
{
    struct finding function = {.criteria.list = judge_life_criterion};
    const bool ok = judge_life_by_function(*task, &function, error);
    const bool is_found = function.verdict != VERDICT_NOT_FOUND;
    if (ok && sight == SIGHT_STRANGE && function.verdict == VERDICT_PASS) {
        take_function(finding, &function);
        finding->verdict = VERDICT_NOT_FOUND;
        buffer_puts(&finding->detail, "the function is right, but the window shows something else");
        criteria_mark(&finding->criteria, CRITERION_RULES, MARK_MANUAL,
                      _("The function is right, but the window shows other cells. Run the program "
                        "and look."));
    } else if (ok && (is_found || sight == SIGHT_NONE)) {
        take_function(finding, &function);
    }
    finding_free(&function);
    return ok;
}

/* A failed click or pause is wrong whatever else was found, short of a crash. */
static void judge_controls(const struct judge_window_report *window, struct finding *finding)
{
    const enum mark *marks = finding->criteria.marks;
    if ((marks[CRITERION_CLICK] != MARK_FAIL && marks[CRITERION_PAUSE] != MARK_FAIL) ||
        (finding->verdict != VERDICT_PASS && finding->verdict != VERDICT_NOT_FOUND))
        return;
    finding_forget(finding);
    finding->verdict = VERDICT_WRONG;
    finding->mistake = window->mistake;
    buffer_puts(&finding->detail, window->fault);
}

static bool judge(const struct judge_submission *submission, const struct judge_request *request,
                  struct finding *finding, struct error *error)
{
    struct judge_life_task task = {
        .rule = LIFE_CONWAY, .universe.topology = LIFE_TORUS, .cases = JUDGE_LIFE_AIMED_CASES};
    if (request->options)
        task = *(const struct judge_life_task *)request->options;
    task.seed = request->seed;
    task.color = request->color;
    task.driver = &(struct judge_driver){.submission = submission, .request = request};

    struct judge_window_report window = {.sight = SIGHT_NONE};
    bool ok = request->function || !uses_pygame(submission) ||
              judge_life_by_window(&task, &window, finding, error);
    if (ok && window.sight != SIGHT_CLEAR)
        ok = consult_function(&task, window.sight, finding, error);
    if (window.stop.length > 0 && finding->verdict == VERDICT_NOT_FOUND) {
        finding->detail.length = 0;
        buffer_puts(&finding->detail, window.stop.data);
    } else if (window.may_be_at_fault && finding->verdict == VERDICT_PASS) {
        finding->verdict = VERDICT_NOT_FOUND;
        buffer_printf(&finding->detail, "the rules are right, but the window stops at %s",
                      buffer_string(&window.stop));
    }
    judge_controls(&window, finding);
    buffer_puts(&finding->advice, buffer_string(&window.note));
    finding->notice = window.notice;
    if (finding->verdict == VERDICT_PASS)
        finding->frame.length = 0;
    buffer_free(&window.note);
    buffer_free(&window.stop);
    return ok;
}

static const char *const clues[] = {"life",   "set_mode", "pygame", "voisin", "neighbo",
                                    "grille", "grid",     "cell",   "la vie", NULL};

const struct judge_game judge_life_game = {
    .name = "life", .criteria = judge_life_criterion, .clues = clues, .judge = judge};
