/* Drawing a pattern, and watching what the keys make of it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "judge/life/life.h"
#include "judge/life/window/private.h"

enum { GENERATIONS = 8, COLORED_GENERATIONS = 4, SLOW_CLICKS_MAX = 200 };

/* A program may redraw at every event, and all of a turn must fit in the time limit. */
enum { CLICKS_A_TURN = 16 };
static const double rate_min = 7, rate_max = 15;

struct watch {
    struct session *session;
    struct screen *screen;
    bool is_recording;
    size_t changes;
    uint64_t first_ms, last_ms; /* of the recorded generations */
    uint8_t *ages;
    bool shows_age;
};

static bool keeps_moving(struct session *session)
{
    int changes = 0;
    while (changes < 2 && screen_moves(&session->screen, SESSION_GLANCE_MS))
        changes++;
    return changes == 2;
}

static bool stands_still(struct session *session)
{
    return !screen_moves(&session->screen, SESSION_GLANCE_MS) &&
           lattice_count(&session->lattice, &session->screen.shot, session->lattice.dead) + 8 <
               session->lattice.width * session->lattice.height;
}

static void press(struct screen *screen, const char *key)
{
    screen_press(screen, key);
    screen_settle(screen);
}

/* Dead is the commoner colour. A random grid must thin out before that can be told. */
static void tell_dead_from_alive(struct session *session)
{
    struct lattice *lattice = &session->lattice;
    struct screen *screen = &session->screen;
    const size_t cells = lattice->width * lattice->height;
    if (!session->toggles)
        return;
    if (3 * MIN(lattice_count(lattice, &screen->shot, lattice->dead),
                lattice_count(lattice, &screen->shot, lattice->alive)) >
        cells) {
        press(screen, "SPACE");
        keeps_moving(session);
        press(screen, "SPACE");
    }
    const uint32_t dead = lattice->dead, alive = lattice->alive;
    if (lattice_count(lattice, &screen->shot, alive) >
        lattice_count(lattice, &screen->shot, dead)) {
        lattice->dead = alive;
        lattice->alive = dead;
    }
}

/*
 * A panel may grow with its text, so more is hidden to its sides. Neighbours lie across edges too.
 */
static void hide_around(struct life_board *hidden, size_t x, size_t y)
{
    const size_t rows[] = {(y ? y : hidden->height) - 1, y, y + 1 < hidden->height ? y + 1 : 0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        life_board_set(hidden, (x ? x : hidden->width) - 1, rows[i], true);
        life_board_set(hidden, x + 1 < hidden->width ? x + 1 : 0, rows[i], true);
        for (size_t column = x > 3 ? x - 3 : 0; column <= x + 3 && column < hidden->width; column++)
            life_board_set(hidden, column, rows[i], true);
    }
}

/* Lists the cells of the pattern that are still dead. With `hides`, they are given up. */
static size_t find_undrawn(struct session *session, const struct life_board *pattern,
                           struct point *points, bool hides)
{
    const struct lattice *lattice = &session->lattice;
    size_t count = 0;
    for (size_t y = 0; y < lattice->height; y++) {
        for (size_t x = 0; x < lattice->width; x++) {
            const uint32_t color = lattice_color(lattice, &session->screen.shot, x, y);
            const bool is_undrawn = life_board_get(pattern, x, y) && color == lattice->dead;
            if (is_undrawn)
                points[count++] = lattice_centre(lattice, x, y);
            if (hides && (is_undrawn || (color != lattice->dead && color != lattice->alive)))
                hide_around(&session->hidden, x, y);
        }
    }
    return count;
}

/* False if too little of the grid is in view. */
static bool draw_pattern(struct session *session)
{
    struct life_board pattern = judge_life_sparse_case(&session->task);
    struct point *points = memory_new(life_board_population(&pattern), sizeof *points);
    session->hidden = judge_life_board(pattern.width, pattern.height);
    screen_click_all(&session->screen, points, find_undrawn(session, &pattern, points, false),
                     CLICKS_A_TURN);
    screen_click_all(&session->screen, points, find_undrawn(session, &pattern, points, false), 1);
    const size_t missed = find_undrawn(session, &pattern, points, false);
    for (size_t i = 0; i < MIN(missed, SLOW_CLICKS_MAX); i++)
        screen_click(&session->screen, points[i], BUTTON_LEFT);
    const bool is_drawn =
        4 * find_undrawn(session, &pattern, points, true) < life_board_population(&pattern);
    session->board = lattice_read(&session->lattice, &session->screen.shot, NULL);
    free(points);
    life_board_free(&pattern);
    return is_drawn && 2 * life_board_population(&session->hidden) <
                           session->board.width * session->board.height;
}

/* What cannot be seen is taken to be right. */
static void record(struct session *session, const struct life_board *seen)
{
    struct judge_life_trial *trial =
        judge_life_add(&session->generations, judge_life_copy(&session->board));
    trial->got = judge_life_copy(seen);
    const struct judge_life_model half[] = {
        judge_life_model_plain(&session->task, JUDGE_EDGES_SIDES),
        judge_life_model_plain(&session->task, JUDGE_EDGES_ENDS)};
    for (size_t y = 0; y < seen->height; y++) {
        for (size_t x = 0; x < seen->width; x++) {
            const bool next = life_board_get(&trial->expected, x, y);
            if (life_board_get(&session->hidden, x, y)) {
                life_board_set(&trial->got, x, y, next);
                continue;
            }
            for (size_t i = 0; i < 2; i++)
                session->needed_edges[i] |=
                    judge_life_decide(&half[i], judge_life_look(&half[i], &trial->input, x, y)) !=
                    next;
        }
    }
    trial->outcome.verdict =
        life_board_equal(&trial->got, &trial->expected) ? VERDICT_PASS : VERDICT_WRONG;
    if (trial->outcome.verdict == VERDICT_WRONG)
        screen_keep_frame(&session->screen);
}

/* Age shows if the newborn cells share a colour, and the oldest cell has another. */
static void note_ages(struct watch *watch)
{
    const struct session *session = watch->session;
    const size_t width = session->board.width;
    uint32_t young = 0, old = 0;
    size_t born = 0, alike = 0, oldest = 0;
    for (size_t i = 0; i < width * session->board.height; i++) {
        const bool alive = life_board_get(&session->board, i % width, i / width);
        watch->ages[i] = alive ? (uint8_t)MIN(watch->ages[i] + 1, UINT8_MAX) : 0;
        if (!alive || life_board_get(&session->hidden, i % width, i / width))
            continue;
        const uint32_t color =
            lattice_color(&session->lattice, &watch->screen->shot, i % width, i / width);
        if (watch->ages[i] == 1) {
            young = born++ ? young : color;
            alike += color == young;
        } else if (watch->ages[i] > oldest) {
            oldest = watch->ages[i];
            old = color;
        }
    }
    watch->shows_age |= oldest > 2 && born > 3 && alike == born && old != young;
}

/* Colours may change between generations, so the shot is first read as the board already known. */
static bool shows_same_board(const struct session *session)
{
    struct lattice lattice = session->lattice;
    struct life_board seen = lattice_read(&lattice, &session->screen.shot, &session->board);
    bool same = true;
    for (size_t y = 0; y < seen.height; y++) {
        for (size_t x = 0; x < seen.width; x++)
            same &= life_board_get(&session->hidden, x, y) ||
                    life_board_get(&seen, x, y) == life_board_get(&session->board, x, y);
    }
    life_board_free(&seen);
    return same;
}

static bool await_generation(struct watch *watch, uint64_t milliseconds)
{
    struct session *session = watch->session;
    const struct screen_wait wait = screen_wait(watch->screen, milliseconds);
    do {
        if (!screen_waits(watch->screen, &wait))
            return false;
    } while (!watch->screen->is_new || shows_same_board(session));

    struct life_board expected = judge_life_next(&session->task, &session->board);
    const struct life_board seen = lattice_read(&session->lattice, &watch->screen->shot, &expected);
    if (watch->is_recording) {
        record(session, &seen);
        watch->first_ms = watch->changes++ ? watch->first_ms : watch->screen->now;
        watch->last_ms = watch->screen->now;
    }
    life_board_free(&expected);
    life_board_free(&session->board);
    session->board = seen;
    note_ages(watch);
    return true;
}

static bool same_but_for_digits(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "0123456789.");
        b += strspn(b, "0123456789.");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* Presses Space, and tells whether the text on the screen follows. */
static bool switch_shows(struct watch *watch)
{
    struct screen *screen = watch->screen;
    struct shot before = shot_copy(&screen->shot);
    char *texts = memory_copy_string(buffer_string(&screen->texts));
    screen_press(screen, "SPACE");
    bool moved = false;
    for (int i = 0; i < 2 && await_generation(watch, 0); i++)
        moved = true;
    /* A text may have been rendered once and for all, and then only the pixels tell. */
    const char *now = buffer_string(&screen->texts);
    const bool shows = screen->has_text && !shot_equal(&before, &screen->shot) &&
                       (!same_but_for_digits(texts, now) || (!moved && strcmp(texts, now) == 0));
    free(texts);
    shot_free(&before);
    return shows;
}

/* Space brought one change or none. False if the program may have other controls. */
static bool explain_stillness(struct watch *watch)
{
    struct session *session = watch->session;
    const bool may_have_buttons =
        session->has_margin || life_board_population(&session->hidden) > 0;
    watch->is_recording = false;
    const bool has_label = switch_shows(watch);
    if (has_label)
        criteria_pass(session->criteria, CRITERION_LABEL);
    if (!has_label && (may_have_buttons || session_has_other_control(session, keeps_moving)))
        return false;
    if (watch->screen->state != SCREEN_OPEN)
        return false;
    if (watch->changes == 1 && judge_life_wrong_cells(session->generations.trials, 1) > 0)
        return true;
    screen_press(watch->screen, "SPACE");
    session_fail(session, CRITERION_PAUSE,
                 watch->changes ? "Space makes only one generation" : "Space changes nothing",
                 _("one generation follows another"),
                 watch->changes ? _("only one generation comes. The step must be in the main loop, "
                                    "outside the loop over events")
                                : _("no cell changes. Check that the result of the step is kept, "
                                    "as in: grid = next_step(grid)"));
    return true;
}

static void mark_rate(const struct watch *watch)
{
    const double rate =
        1000.0 * (double)(watch->changes - 1) / (double)MAX(watch->last_ms - watch->first_ms, 1);
    char seen[100];
    snprintf(seen, sizeof seen, _("%.0f generations a second"), rate);
    if (rate >= rate_min && rate <= rate_max)
        criteria_pass(watch->session->criteria, CRITERION_RATE);
    else
        criteria_fail(watch->session->criteria, CRITERION_RATE, watch->screen->deed,
                      _("10 generations a second, as clock.tick(10) gives"), seen);
}

/* True if the game is running again after it. */
static bool mark_pause(struct watch *watch)
{
    struct session *session = watch->session;
    const uint64_t period = (watch->last_ms - watch->first_ms) / (watch->changes - 1);
    watch->is_recording = false;
    const bool has_label = switch_shows(watch);
    if (await_generation(watch, 3 * period)) {
        if (session_has_other_control(session, stands_still)) {
            criteria_mark(session->criteria, CRITERION_PAUSE, MARK_MANUAL,
                          _("Space starts the game, but it takes another key to pause it."));
        } else if (watch->screen->state == SCREEN_OPEN) {
            screen_press(watch->screen, "SPACE");
            session_fail(session, CRITERION_PAUSE, "Space does not pause",
                         _("the running game stops"), _("it goes on"));
        }
        return false;
    }
    if (has_label)
        criteria_pass(session->criteria, CRITERION_LABEL);
    else
        criteria_fail(session->criteria, CRITERION_LABEL, watch->screen->deed,
                      _("a text such as PAUSE appears or changes"), _("no text changes"));
    screen_press(watch->screen, "SPACE");
    const bool resumes = await_generation(watch, SESSION_PATIENCE_MS);
    if (resumes)
        criteria_pass(session->criteria, CRITERION_PAUSE);
    else if (watch->screen->state == SCREEN_OPEN &&
             judge_life_worst(&session->generations) == VERDICT_PASS)
        session_fail(session, CRITERION_PAUSE, "Space does not start the game again",
                     _("the paused game goes on"), _("no cell changes"));
    return resumes;
}

static void mark_bonus(struct watch *watch, enum judge_life_criterion criterion, bool holds,
                       const char *expected, const char *seen)
{
    if (holds)
        criteria_pass(watch->session->criteria, criterion);
    else if (watch->screen->state == SCREEN_OPEN)
        criteria_fail(watch->session->criteria, criterion, watch->screen->deed, expected, seen);
}

/* Presses a key. Returns how many cells in view are then alive, and tells how many changed. */
static size_t count_after(struct session *session, const char *key, size_t *changed)
{
    press(&session->screen, key);
    const struct life_board seen = lattice_read(&session->lattice, &session->screen.shot, NULL);
    size_t alive = 0;
    *changed = 0;
    for (size_t y = 0; y < seen.height; y++) {
        for (size_t x = 0; x < seen.width; x++) {
            const bool in_view = !life_board_get(&session->hidden, x, y);
            alive += in_view && life_board_get(&seen, x, y);
            *changed +=
                in_view && life_board_get(&seen, x, y) != life_board_get(&session->board, x, y);
        }
    }
    life_board_free(&session->board);
    session->board = seen;
    return alive;
}

static void mark_bonuses(struct watch *watch)
{
    struct session *session = watch->session;
    if (!watch->shows_age)
        screen_press(watch->screen, "c");
    for (int i = 0; i < COLORED_GENERATIONS && !watch->shows_age &&
                    await_generation(watch, SESSION_GLANCE_MS);)
        i++;
    if (watch->shows_age || judge_life_worst(&session->generations) == VERDICT_PASS)
        mark_bonus(watch, CRITERION_AGE, watch->shows_age,
                   _("old cells and young ones have different colours"),
                   _("they look alike, even after a dozen generations"));

    size_t first, second;
    count_after(session, "SPACE", &first);
    count_after(session, "a", &first);
    size_t alive = count_after(session, "a", &second);
    const size_t few = session->board.width * session->board.height / 50;
    mark_bonus(watch, CRITERION_RANDOM, MIN(first, second) > few, _("a new random grid each time"),
               _("no such grid"));

    if (alive == 0)
        screen_click(watch->screen,
                     lattice_centre(&session->lattice, session->board.width * 3 / 4,
                                    session->board.height / 3),
                     BUTTON_LEFT);
    alive = count_after(session, "r", &first);
    mark_bonus(watch, CRITERION_RESET, alive == 0, _("every cell is dead"),
               _("some cells are alive"));
}

bool session_watch(struct session *session)
{
    struct screen *screen = &session->screen;
    tell_dead_from_alive(session);
    if (lattice_has_lines(&session->lattice, &screen->shot, 8))
        criteria_pass(session->criteria, CRITERION_GRID_LINES);
    else
        criteria_fail(session->criteria, CRITERION_GRID_LINES, _("the program was started"),
                      _("lines between the rows and between the columns"),
                      _("dead cells that nothing separates"));
    if (!draw_pattern(session))
        return false;

    struct watch watch = {.session = session, .screen = screen, .is_recording = true};
    watch.ages = memory_new(session->board.width * session->board.height, sizeof *watch.ages);
    note_ages(&watch);
    screen_press(screen, "SPACE");
    while (watch.changes < GENERATIONS && await_generation(&watch, SESSION_PATIENCE_MS))
        continue;
    if (screen->state == SCREEN_DEAF)
        session_fail(session, CRITERION_PAUSE, "the running game ignores events",
                     _("the game runs, and still answers the keys"),
                     _("it no longer looks at the events"));
    const bool is_driven = watch.changes > 1 || explain_stillness(&watch);
    if (watch.changes > 1)
        mark_rate(&watch);
    if (watch.changes == GENERATIONS && mark_pause(&watch))
        mark_bonuses(&watch);
    free(watch.ages);
    return is_driven;
}
