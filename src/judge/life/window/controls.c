/*
 * A program that was written for other controls is not wrong, so they are sought before it fails.
 */
#include <string.h>

#include "judge/life/window/private.h"

enum { KEYS_MAX = 24 };

bool session_has_other_control(struct session *session, bool (*works)(struct session *))
{
    struct screen *screen = &session->screen;
    if (screen->state != SCREEN_OPEN)
        return false;
    struct buffer keys = {0};
    /* A source that names no key at all may go by their letters. */
    if (!screen_list_keys(screen, &keys) && keys.length == 0)
        buffer_puts(&keys, "RETURN p s");
    screen->is_straying = true;
    bool found = false;
    buffer_string(&keys);
    char *rest = keys.length > 0 ? keys.data : NULL;
    for (int i = 0; !found && i < KEYS_MAX && rest; i++) {
        screen_press(screen, strsep(&rest, " "));
        screen_settle(screen);
        found = works(session);
    }
    if (!found) {
        screen_click(screen, (struct point){screen->shot.width / 5, screen->shot.height / 3},
                     BUTTON_RIGHT);
        found = works(session);
    }
    screen->is_straying = screen->state != SCREEN_OPEN;
    buffer_free(&keys);
    return found;
}

void session_fail(struct session *session, enum judge_life_criterion criterion, const char *fault,
                  const char *expected, const char *seen)
{
    criteria_fail(session->criteria, criterion, session->screen.deed, expected, seen);
    screen_keep_frame(&session->screen);
    if (!session->report->fault)
        session->report->fault = fault;
}
