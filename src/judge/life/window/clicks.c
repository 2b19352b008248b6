/*
 * The first click shows a cell's size and colours, one beside it the step from cell to cell, and
 * one towards each side of the window where the grid ends.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"
#include "judge/life/window/private.h"

enum { CELL_PIXELS_MIN = 3, CELL_PIXELS_MAX = 120, CELLS_MIN = 8 };

enum effect {
    NOTHING,
    ONE_CELL,
    CELL_ELSEWHERE,
    WHOLE_LINE, /* a column or a row of cells */
    SOMETHING_ELSE,
    MOTION, /* the picture does not stay still after it */
};

struct click {
    struct point at;
    enum effect effect;
    struct change change;
    uint32_t before, after; /* the colours at the centre of the change */
};

static struct point centre_of(const struct change *change)
{
    return (struct point){change->left + change->width / 2, change->top + change->height / 2};
}

static enum effect effect_of(const struct change *change, struct point at, const struct shot *shot)
{
    if (change->count == 0)
        return NOTHING;
    const int small = MIN(change->width, change->height),
              large = MAX(change->width, change->height);
    if (small < CELL_PIXELS_MIN || small > CELL_PIXELS_MAX ||
        5 * change->count < 3 * (size_t)(small * large))
        return SOMETHING_ELSE;
    if (10 * change->width > 7 * shot->width || 10 * change->height > 7 * shot->height)
        return WHOLE_LINE;
    if (large > 2 * small)
        return SOMETHING_ELSE;
    /* The click may have fallen on a line, or beside a round cell. */
    const struct point centre = centre_of(change);
    const int reach = large / 2 + MAX(2, large / 5);
    return abs(at.x - centre.x) <= reach && abs(at.y - centre.y) <= reach ? ONE_CELL
                                                                          : CELL_ELSEWHERE;
}

static struct click click_at(struct screen *screen, struct point at, enum button button)
{
    struct shot before = shot_copy(&screen->shot);
    screen_click(screen, at, button);
    struct click click = {.at = at, .change = shot_change(&before, &screen->shot)};
    click.effect = effect_of(&click.change, at, &screen->shot);
    click.before = shot_color(&before, centre_of(&click.change));
    click.after = shot_color(&screen->shot, centre_of(&click.change));
    shot_free(&before);
    return click;
}

/* The spots lie where a click still shows if x and y are swapped, or if the scale is doubled. */
static struct click click_spot(struct screen *screen, size_t index)
{
    static const struct point spots[] = {{163, 379}, {88, 281}, {412, 452}, {238, 447}};
    const struct point spot = spots[index % COUNT_OF(spots)];
    const struct point at = {screen->shot.width * spot.x / 1000,
                             screen->shot.height * spot.y / 1000};
    return click_at(screen, at, BUTTON_LEFT);
}

/* Clicks until a cell changes, or until two clicks go astray in the same way. */
static struct click try_spots(struct screen *screen)
{
    struct click last = click_spot(screen, 0);
    if (screen_moves(screen, SESSION_GLANCE_MS))
        return (struct click){.effect = MOTION};
    bool did_something = last.effect != NOTHING;
    for (size_t i = 1; i < 4 && last.effect != ONE_CELL; i++) {
        const struct click click = click_spot(screen, i);
        const bool moved_on =
            click.change.left != last.change.left || click.change.top != last.change.top;
        const bool is_astray = click.effect == CELL_ELSEWHERE || click.effect == WHOLE_LINE;
        if (is_astray && click.effect == last.effect && moved_on)
            return click;
        did_something |= click.effect != NOTHING;
        last = click;
    }
    if (last.effect != ONE_CELL && did_something)
        last.effect = SOMETHING_ELSE;
    return last;
}

static void fail_astray(struct session *session, const struct click *click)
{
    const char *expected = _("the cell under the mouse changes, and no other");
    if (click->effect == WHOLE_LINE) {
        const struct judge_life_mistake *aliased = &judge_life_flaws[JUDGE_FLAW_ALIASED];
        session_fail(session, CRITERION_CLICK, "a click changes a whole line of cells", expected,
                     _("a whole line of cells changes"));
        session->report->mistake = aliased->name;
        buffer_printf(&session->report->note, "%s\n", _(aliased->cure));
        return;
    }
    char seen[400];
    snprintf(seen, sizeof seen,
             _("the cell at x=%d, y=%d changes. The column is x // size and the row is y // size, "
               "with the same size as in the drawing"),
             centre_of(&click->change).x, centre_of(&click->change).y);
    session_fail(session, CRITERION_CLICK, "a click changes another cell", expected, seen);
}

static bool shows_something(struct session *session)
{
    screen_click(&session->screen,
                 (struct point){session->screen.shot.width / 5, session->screen.shot.height / 3},
                 BUTTON_LEFT);
    return !shot_is_bare(&session->screen.shot);
}

/* A menu ignores clicks too. An empty grid is told by its lines, or by its having no words. */
static void fail_if_grid(struct session *session, const struct shot *start)
{
    struct screen *screen = &session->screen;
    const bool is_grid =
        shot_is_bare(start) && shot_is_bare(&screen->shot) &&
        (!screen->has_text || shot_has_lines(start) || !shot_equal(start, &screen->shot));
    if (!is_grid || session_has_other_control(session, shows_something))
        return;
    click_spot(screen, 0);
    if (screen->state == SCREEN_OPEN)
        session_fail(session, CRITERION_CLICK, "a click changes nothing",
                     _("the cell under the mouse comes to life"),
                     screen->shot.width ? _("nothing changes, whether Space was pressed or not")
                                        : _("nothing is ever shown"));
}

static struct click first_click(struct session *session)
{
    struct screen *screen = &session->screen;
    struct shot start = shot_copy(&screen->shot);
    const struct click first = try_spots(screen);
    struct click click = first;
    if (first.effect == NOTHING || first.effect >= SOMETHING_ELSE) {
        screen_press(screen, "SPACE");
        screen_settle(screen);
        /* Space may also have dismissed a title. */
        const bool was_running = first.effect == MOTION || !screen->has_text ||
                                 shot_has_lines(&start) ||
                                 (shot_is_bare(&start) && !shot_has_lines(&screen->shot));
        click = try_spots(screen);
        if (click.effect == ONE_CELL && was_running)
            criteria_fail(session->criteria, CRITERION_STARTS_PAUSED, _("the program was started"),
                          _("nothing moves until Space is pressed"),
                          _("a clicked cell stays only after Space is pressed"));
    } else {
        criteria_pass(session->criteria, CRITERION_STARTS_PAUSED);
    }
    if (click.effect == CELL_ELSEWHERE || click.effect == WHOLE_LINE)
        fail_astray(session, &click);
    else if (click.effect == NOTHING && first.effect == NOTHING)
        fail_if_grid(session, &start);
    if (session->report->fault && shot_has_lines(&start))
        criteria_pass(session->criteria, CRITERION_GRID_LINES);
    shot_free(&start);
    return click;
}

static void mark_second_click(struct session *session, const struct click *first)
{
    struct screen *screen = &session->screen;
    const struct point centre = centre_of(&first->change);
    session->toggles = click_at(screen, centre, BUTTON_LEFT).effect != NOTHING;
    if (session->toggles)
        criteria_pass(session->criteria, CRITERION_CLICK);
    else if (click_at(screen, centre, BUTTON_RIGHT).effect != NOTHING)
        criteria_mark(
            session->criteria, CRITERION_CLICK, MARK_MANUAL,
            _("The left button brings a cell to life, but it takes the right button to kill it."));
    else if (screen->state == SCREEN_OPEN)
        session_fail(session, CRITERION_CLICK, "a click cannot kill a cell",
                     _("the live cell under the mouse dies"), _("it stays alive"));
}

/* Clicks, and clicks again to leave the cell as it was. */
static struct click try_cell(struct session *session, struct point at)
{
    const struct click click = click_at(&session->screen, at, BUTTON_LEFT);
    if (click.effect != NOTHING && session->toggles)
        screen_click(&session->screen, at, BUTTON_LEFT);
    return click;
}

/* Lays the lattice over every place in the window where a whole cell has room. */
static bool measure(struct session *session, const struct click *first)
{
    const struct change *cell = &first->change;
    const struct point centre = centre_of(cell);
    struct click next = {0};
    for (int i = 0; i < 4 && next.effect != ONE_CELL; i++)
        next = try_cell(session, (struct point){centre.x + (i % 2 ? -5 : 5) * cell->width / 4,
                                                centre.y + (i / 2 ? -5 : 5) * cell->height / 4});
    const struct point pitch = {abs(next.change.left - cell->left),
                                abs(next.change.top - cell->top)};
    if (next.effect != ONE_CELL || pitch.x < CELL_PIXELS_MIN || pitch.y < CELL_PIXELS_MIN)
        return false;
    const struct shot *shot = &session->screen.shot;
    const struct point before = {(cell->left + 1) / pitch.x, (cell->top + 1) / pitch.y};
    const struct point after = {(shot->width + 1 - cell->left - cell->width) / pitch.x,
                                (shot->height + 1 - cell->top - cell->height) / pitch.y};
    session->lattice = (struct lattice){
        .first = {centre.x - before.x * pitch.x, centre.y - before.y * pitch.y},
        .pitch = pitch,
        .width = (size_t)before.x + 1 + (size_t)after.x,
        .height = (size_t)before.y + 1 + (size_t)after.y,
        .dead = first->before,
        .alive = first->after,
    };
    return first->before != first->after;
}

/* Whether lines pass beside a place and above or below it. Text spans no two rows of pixels. */
static bool is_ruled(const struct session *session, struct point at)
{
    const struct shot *shot = &session->screen.shot;
    const struct point pitch = session->lattice.pitch;
    const uint32_t color = shot_color(shot, at);
    bool upright = false, level = false;
    for (int x = at.x - pitch.x / 2 - 1; x <= at.x + pitch.x / 2 + 1; x++)
        upright |= x >= 0 && x < shot->width && shot_color(shot, (struct point){x, at.y}) != color;
    for (int y = at.y - pitch.y / 2 - 1; y <= at.y + pitch.y / 2 + 1; y++)
        level |= y >= 0 && y < shot->height && shot_pixel(shot, at.x, y) != color;
    return upright && level;
}

/* How many of `count` places, from one side inwards, hold no cell. Only what looks like one is
 * clicked. */
static size_t count_outside(struct session *session, struct point at, struct point step,
                            size_t count)
{
    const struct lattice *lattice = &session->lattice;
    const bool has_lines = lattice_has_lines(lattice, &session->screen.shot, 2);
    size_t outside = 0;
    for (; outside < count; outside++, at.x += step.x, at.y += step.y) {
        const uint32_t color = shot_color(&session->screen.shot, at);
        if (color != lattice->alive &&
            (color != lattice->dead || (has_lines && !is_ruled(session, at))))
            continue;
        const struct click click = try_cell(session, at);
        const struct point centre = centre_of(&click.change);
        if (click.effect == ONE_CELL && abs(centre.x - at.x) <= 1 && abs(centre.y - at.y) <= 1)
            break;
    }
    return outside;
}

/* Takes off the lattice what lies beyond the grid at both ends of the line from `start`. */
static bool trim(struct session *session, struct point start, struct point step, size_t *count)
{
    const int last = (int)*count - 1;
    const struct point end = {start.x + last * step.x, start.y + last * step.y};
    const size_t before = count_outside(session, start, step, *count);
    const size_t after =
        count_outside(session, end, (struct point){-step.x, -step.y}, *count - before);
    session->lattice.first.x += (int)before * step.x;
    session->lattice.first.y += (int)before * step.y;
    session->has_margin |= before + after > 0;
    *count -= before + after;
    return *count >= CELLS_MIN;
}

bool session_find_cells(struct session *session)
{
    const struct click first = first_click(session);
    if (first.effect != ONE_CELL)
        return false;
    mark_second_click(session, &first);
    struct lattice *lattice = &session->lattice;
    if (!measure(session, &first) ||
        !trim(session, (struct point){lattice->first.x, centre_of(&first.change).y},
              (struct point){lattice->pitch.x, 0}, &lattice->width) ||
        !trim(session, lattice_centre(lattice, lattice->width * 5 / 8, 0),
              (struct point){0, lattice->pitch.y}, &lattice->height))
        return false;
    session->task.universe.width = lattice->width;
    session->task.universe.height = lattice->height;
    return true;
}
