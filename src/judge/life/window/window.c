#include "judge/life/window/window.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "judge/judge.h"
#include "judge/life/window/private.h"

enum { ASKED_WIDTH = 800, ASKED_HEIGHT = 600 };

/* Texts and panels keep to so many cells from an edge. */
enum { RIM = 4 };

static void mark_size(struct session *session)
{
    const struct shot *shot = &session->screen.shot;
    char seen[100];
    snprintf(seen, sizeof seen, _("a window of %d by %d pixels"), shot->width, shot->height);
    if (shot->width == ASKED_WIDTH && shot->height == ASKED_HEIGHT)
        criteria_pass(session->criteria, CRITERION_WINDOW);
    else if (shot->width)
        criteria_fail(session->criteria, CRITERION_WINDOW, _("the program was started"),
                      _("a window of 800 by 600 pixels"), seen);
}

static void close_window(struct screen *screen)
{
    screen_close(screen);
    const struct screen_wait wait = screen_wait(screen, SESSION_GLANCE_MS);
    while (screen_waits(screen, &wait))
        continue;
}

/* `ending` is the verdict of the program's last error, or a pass. */
static void mark_quit(struct session *session, enum verdict ending)
{
    const struct screen *screen = &session->screen;
    if (ending == VERDICT_PASS && screen->state == SCREEN_ENDED)
        criteria_pass(session->criteria, CRITERION_QUIT);
    else if (ending != VERDICT_NOT_FOUND && screen->state != SCREEN_AWAY)
        criteria_fail(session->criteria, CRITERION_QUIT, screen->deed, _("the program ends"),
                      ending == VERDICT_CRASH ? _("it stops with an error") : _("it goes on"));
}

static enum judge_sight sight_of(const struct session *session)
{
    const struct judge_life_record *record = &session->generations;
    if (record->count == 0)
        return SIGHT_NONE;
    if (judge_life_worst(record) == VERDICT_PASS) {
        const bool saw_edges = session->needed_edges[0] && session->needed_edges[1];
        return saw_edges && record->count > 1 ? SIGHT_CLEAR : SIGHT_NONE;
    }
    const size_t rim = MIN(RIM, MIN(session->board.width, session->board.height) / 4);
    size_t deep = 0;
    for (size_t i = 0; i < record->count; i++)
        deep += judge_life_wrong_cells(&record->trials[i], rim);
    struct judge_life_model model;
    if (judge_life_fit(record, &model))
        return deep || !session->has_margin ? SIGHT_CLEAR : SIGHT_UNSURE;
    if (deep)
        return judge_life_wrong_cells(record->trials, rim) ? SIGHT_STRANGE : SIGHT_CLEAR;
    return session->has_margin ? SIGHT_NONE : SIGHT_UNSURE;
}

static void explain_absence(struct session *session)
{
    struct buffer *note = &session->report->note;
    const char *reason = buffer_string(&session->screen.reason);
    if (session->screen.state == SCREEN_NO_PYGAME) {
        session->report->notice = _("Pygame is not installed, so only the function was judged, not "
                                    "the window. Install it (apt install python3-pygame, or pip "
                                    "install pygame), or set PYTHON to a Python that has it.");
        buffer_printf(note, "%s\n", session->report->notice);
    } else if (*reason) {
        buffer_puts(note, _("Only the function was judged, since the window could not be driven. "
                            "The program needs this:\n"));
        judge_quote(note, reason);
    } else if (!session->report->fault) {
        buffer_puts(note, _("The window could not be driven with clicks and Space, so the function "
                            "was judged.\n"));
    }
}

bool judge_life_by_window(const struct judge_life_task *task, struct judge_window_report *report,
                          struct finding *finding, struct error *error)
{
    if (!judge_driver_open(task->driver, "window", NULL, error))
        return false;
    struct session session = {.task = *task,
                              .screen.driver = task->driver,
                              .criteria = &finding->criteria,
                              .report = report};
    struct screen *screen = &session.screen;
    session.generations.task = &session.task;
    screen_start(screen);
    mark_size(&session);
    const bool is_driven =
        screen->state == SCREEN_OPEN && session_find_cells(&session) && session_watch(&session);
    report->sight = is_driven ? sight_of(&session) : SIGHT_NONE;
    if (report->sight != SIGHT_NONE)
        judge_life_mark_generations(session.generations, finding);
    const bool was_open = screen->state == SCREEN_OPEN;
    if (was_open)
        close_window(screen);
    if (task->driver->traceback.length > 0)
        screen_keep_frame(screen);
    struct finding ending = {0};
    judge_driver_close(task->driver, true, &ending);
    if (screen->turns == 0 && ending.verdict == VERDICT_CRASH)
        judge_excuse_start(task->driver->submission, &ending);
    if (was_open)
        mark_quit(&session, ending.verdict);

    /* A program with other controls is judged by its function, however its window closes. */
    const bool counts = !screen->is_straying && (is_driven || !was_open);
    const bool has_crashed = ending.verdict != VERDICT_PASS && ending.verdict != VERDICT_NOT_FOUND;
    if (counts && has_crashed) {
        finding_take_verdict(finding, &ending);
        finding_advise(finding, _("The last thing done before that: %s."), screen->deed);
        report->sight = SIGHT_CLEAR;
    } else if (counts && ending.verdict == VERDICT_NOT_FOUND) {
        buffer_puts(&report->note, buffer_string(&ending.advice));
        buffer_puts(&report->stop, buffer_string(&ending.detail));
        report->may_be_at_fault = task->driver->blame == BLAME_UNSURE;
    } else if (!is_driven) {
        explain_absence(&session);
    }
    if (screen->turns > 0 || has_crashed)
        buffer_puts(&finding->method, "window");
    buffer_append(&finding->frame, buffer_string(&screen->frame), screen->frame.length);
    finding_free(&ending);
    judge_life_record_free(&session.generations);
    life_board_free(&session.board);
    life_board_free(&session.hidden);
    screen_free(screen);
    return true;
}
