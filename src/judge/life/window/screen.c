#include "judge/life/window/private.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum {
    SETTLING_TURNS = 3,
    FIRST_PICTURE_MS = 2000,
    BACKLOG_TURNS = 100,
    FRAME_BYTES_MAX = 1 << 21
};

static uint64_t take_number(const char **text)
{
    char *end;
    const uint64_t number = strtoull(*text, &end, 10);
    *text = end;
    return number;
}

/* Returns whether the program has yet to take some events. */
static bool hear_turn(struct screen *screen)
{
    const char *line = judge_driver_hear(screen->driver);
    if (text_starts_with(line, "turn ")) {
        line += strlen("turn ");
        screen->now = take_number(&line);
        screen->turns++;
        return take_number(&line) > 0;
    }
    screen->state = strcmp(line, "away deaf") == 0     ? SCREEN_DEAF
                    : strcmp(line, "away pygame") == 0 ? SCREEN_NO_PYGAME
                    : text_starts_with(line, "away ")  ? SCREEN_AWAY
                                                       : SCREEN_ENDED;
    if (text_starts_with(line, "away other "))
        buffer_puts(&screen->reason, line + strlen("away other "));
    return false;
}

static void look(struct screen *screen)
{
    child_say(screen->driver->child, "look\n");
    const char *line = judge_driver_hear(screen->driver);
    const uint64_t width = take_number(&line), height = take_number(&line);
    screen->is_new = take_number(&line);
    screen->has_text |= take_number(&line) > 0;
    screen->texts.length = 0;
    buffer_puts(&screen->texts, line);
    if (!screen->is_new)
        return;
    struct shot *shot = &screen->shot;
    /* A shot without pixels is 0 by 0, so that no loop over its rows or columns runs. */
    const bool ok = MIN(width, height) > 0 && MAX(width, height) <= SHOT_SIDE_MAX &&
                    child_read_bytes(screen->driver->child, 4 * width * height, &shot->pixels);
    shot->width = ok ? (int)width : 0;
    shot->height = ok ? (int)height : 0;
}

/* One turn, or as many as a program that takes one event a turn needs. */
static void go(struct screen *screen)
{
    for (int i = 0; i < BACKLOG_TURNS && screen->state == SCREEN_OPEN; i++) {
        child_say(screen->driver->child, "go\n");
        if (!hear_turn(screen))
            break;
    }
}

/* Runs a turn and takes a shot. False if the screen is not open. */
static bool screen_turn(struct screen *screen)
{
    screen->is_new = false;
    go(screen);
    if (screen->state != SCREEN_OPEN)
        return false;
    look(screen);
    if (screen->held)
        child_say(screen->driver->child, "release %s\n", screen->held);
    screen->held = NULL;
    return true;
}

struct screen_wait screen_wait(const struct screen *screen, uint64_t milliseconds)
{
    return (struct screen_wait){screen->now + milliseconds, screen->turns};
}

bool screen_waits(struct screen *screen, const struct screen_wait *wait)
{
    const bool is_early = screen->turns < wait->turns + SETTLING_TURNS;
    return (is_early || screen->now < wait->until) && screen_turn(screen);
}

void screen_settle(struct screen *screen)
{
    for (int i = 0; i < SETTLING_TURNS; i++)
        screen_turn(screen);
}

bool screen_moves(struct screen *screen, uint64_t milliseconds)
{
    struct shot before = shot_copy(&screen->shot);
    const struct screen_wait wait = screen_wait(screen, milliseconds);
    bool moves = false;
    while (!moves && screen_waits(screen, &wait))
        moves = screen->is_new && shot_change(&before, &screen->shot).count > 0;
    shot_free(&before);
    return moves;
}

/* A program may light the cell under the mouse, so it rests far from all that is watched. */
static void rest_mouse(struct screen *screen)
{
    child_say(screen->driver->child, "move %d %d\n", screen->shot.width * 3 / 10,
              screen->shot.height / 5);
    screen_turn(screen);
    screen_turn(screen);
}

void screen_start(struct screen *screen)
{
    snprintf(screen->deed, sizeof screen->deed, "%s", _("the program was started"));
    hear_turn(screen);
    const struct screen_wait wait = screen_wait(screen, FIRST_PICTURE_MS);
    while (!screen->shot.width && screen_waits(screen, &wait))
        continue;
    rest_mouse(screen);
}

static void push_button(struct screen *screen, struct point at, enum button button)
{
    if (screen->state == SCREEN_OPEN)
        snprintf(screen->deed, sizeof screen->deed, _("a click at the pixel x=%d, y=%d"), at.x,
                 at.y);
    child_say(screen->driver->child, "move %d %d\ndown %d %d %d\n", at.x, at.y, at.x, at.y, button);
}

void screen_click(struct screen *screen, struct point point, enum button button)
{
    push_button(screen, point, button);
    go(screen);
    child_say(screen->driver->child, "up %d %d %d\n", point.x, point.y, button);
    go(screen);
    rest_mouse(screen);
}

void screen_click_all(struct screen *screen, const struct point *points, size_t count,
                      size_t a_turn)
{
    for (size_t i = 0; i < count && screen->state == SCREEN_OPEN; i++) {
        push_button(screen, points[i], BUTTON_LEFT);
        if (a_turn > 1)
            snprintf(screen->deed, sizeof screen->deed, "%s", _("clicks on many cells"));
        if ((i + 1) % a_turn == 0 || i + 1 == count)
            go(screen);
        child_say(screen->driver->child, "up %d %d 1\n", points[i].x, points[i].y);
    }
    go(screen);
    rest_mouse(screen);
}

void screen_press(struct screen *screen, const char *key)
{
    if (screen->state != SCREEN_OPEN)
        return;
    const char letter[] = {text_upper(key[0]), '\0'};
    snprintf(screen->deed, sizeof screen->deed, _("the key %s was pressed"),
             strlen(key) == 1       ? letter
             : strcmp(key, "SPACE") ? key
                                    : _("Space"));
    child_say(screen->driver->child, "press %s\n", key);
    screen->held = key;
}

void screen_close(struct screen *screen)
{
    snprintf(screen->deed, sizeof screen->deed, "%s", _("the window was closed"));
    child_say(screen->driver->child, "quit\n");
}

bool screen_list_keys(struct screen *screen, struct buffer *keys)
{
    child_say(screen->driver->child, "keys\n");
    const char *line = screen->state == SCREEN_OPEN ? judge_driver_hear(screen->driver) : "";
    const bool names_space = take_number(&line);
    buffer_puts(keys, text_skip_blanks(line));
    return names_space;
}

void screen_keep_frame(struct screen *screen)
{
    if (screen->frame.length > 0)
        return;
    child_say(screen->driver->child, "png\n");
    const char *line = judge_driver_hear(screen->driver);
    const uint64_t size = take_number(&line);
    if (size > 0 && size <= FRAME_BYTES_MAX)
        child_read_bytes(screen->driver->child, size, &screen->frame);
}

void screen_free(struct screen *screen)
{
    shot_free(&screen->shot);
    buffer_free(&screen->frame);
    buffer_free(&screen->reason);
    buffer_free(&screen->texts);
}
