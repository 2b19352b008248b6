/* Everything that changes the screen's world. */
#include "term/life/private.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/edit/edit.h"
#include "life/life.h"
#include "term/term.h"

enum { HISTORY_BYTES = 128 << 20, PLANE_UNDO_MAX = 20, SMALL_BOARD = 1 << 13 };

static void close_engine(struct term_life_editor *editor)
{
    if (editor->engine)
        life_engine_close(editor->engine);
    editor->engine = NULL;
    editor->owed = 0;
    editor->stride = 1;
}

static size_t history_limit(const struct life_world *world)
{
    if (!life_world_is_finite(world))
        return PLANE_UNDO_MAX;
    size_t bytes = 0;
    for (const struct life_world *bit = world; bit; bit = bit->higher)
        bytes += (world->universe.width + 63) / 64 * 8 * world->universe.height;
    return MAX(MIN(HISTORY_BYTES / MAX(bytes, 1), TERM_LIFE_UNDO_MAX), 1);
}

/* Comes before every change. False, with a notice, if the change must not be made. */
static bool remember(struct term_life_editor *editor)
{
    close_engine(editor);
    editor->stroking = false;
    struct term_life_snapshot *history = editor->history;
    if (editor->history_count == history_limit(editor->world)) {
        life_world_free(&history[0].world);
        memmove(history, history + 1, --editor->history_count * sizeof *history);
    }
    struct error error;
    if (!life_world_copy(&history[editor->history_count].world, editor->world, &error)) {
        editor->running = false;
        term_notice("%s", error.message);
        return false;
    }
    history[editor->history_count++].unsaved = editor->unsaved;
    return true;
}

void term_life_undo(struct term_life_editor *editor)
{
    editor->running = editor->stroking = false;
    if (editor->history_count == 0) {
        term_notice("%s", _("There is nothing to undo."));
        return;
    }
    close_engine(editor);
    life_world_free(editor->world);
    const struct term_life_snapshot *last = &editor->history[--editor->history_count];
    *editor->world = last->world;
    editor->unsaved = last->unsaved;
    term_life_ages_clear(&editor->ages);
}

static void paint(struct term_life_editor *editor, struct term_life_point cell)
{
    life_world_set(editor->world, cell.x, cell.y, editor->stroke_state);
    term_life_ages_forget(&editor->ages, cell);
    editor->unsaved = true;
}

void term_life_toggle(struct term_life_editor *editor)
{
    if (editor->camera.zoom < 0) {
        term_notice("%s", _("Cells are too small to draw on. Zoom in with +."));
    } else if (remember(editor)) {
        editor->stroking = true;
        const unsigned old = life_world_get(editor->world, editor->cursor.x, editor->cursor.y);
        editor->stroke_state = old == editor->pen ? 0 : editor->pen;
        paint(editor, editor->cursor);
    }
}

void term_life_stroke(struct term_life_editor *editor, struct term_life_point to)
{
    if (!editor->stroking || editor->camera.zoom < 0 || (editor->engine && !remember(editor)))
        return;
    editor->stroking = true;
    /* A fast mouse skips cells. */
    const struct term_life_point from = editor->cursor;
    const int64_t steps = MAX(llabs(to.x - from.x), llabs(to.y - from.y));
    for (int64_t i = 1; i <= steps; i++)
        paint(editor, (struct term_life_point){from.x + (to.x - from.x) * i / steps,
                                               from.y + (to.y - from.y) * i / steps});
    editor->cursor = to;
}

static bool start_afresh(struct term_life_editor *editor)
{
    if (!remember(editor))
        return false;
    life_world_clear(editor->world);
    editor->world->generation = 0;
    editor->unsaved = false;
    term_life_ages_clear(&editor->ages);
    return true;
}

void term_life_reset(struct term_life_editor *editor)
{
    editor->running = false;
    if (start_afresh(editor))
        term_notice("%s", _("The board is empty. U brings the last one back."));
}

void term_life_randomize(struct term_life_editor *editor)
{
    if (!start_afresh(editor))
        return;
    /* Where there are no edges, a screenful is filled. */
    const struct term_life_camera *camera = &editor->camera;
    const struct life_rect sides = life_sides_of(&editor->world->universe);
    struct random random = random_start(editor->setup->seed, editor->soups++);
    const struct life_rect area = {sides.width ? sides.x : camera->centre.x - camera->columns / 2,
                                   sides.height ? sides.y : camera->centre.y - camera->rows / 2,
                                   sides.width ? sides.width : (uint64_t)camera->columns,
                                   sides.height ? sides.height : (uint64_t)camera->rows};
    struct life_world soup;
    struct error error;
    if (!life_soup_make(&soup, area.width, area.height, editor->world->rule, 0.5, &random,
                        &error) ||
        !life_world_add(editor->world, area.x, area.y, &soup, &error))
        term_notice("%s", error.message);
    life_world_free(&soup);
}

/* On a small board ages are always counted, so that they are right as soon as they are shown. */
static void count_ages(struct term_life_editor *editor)
{
    const struct life_world *world = editor->world;
    if (editor->by_age || (life_world_is_finite(world) &&
                           world->universe.width * world->universe.height <= SMALL_BOARD))
        term_life_ages_count(&editor->ages, world, editor->camera.centre);
    else
        term_life_ages_clear(&editor->ages);
}

void term_life_step(struct term_life_editor *editor)
{
    if (!editor->engine) {
        const bool stroking = editor->stroking;
        if (!remember(editor))
            return;
        editor->stroking = stroking;
        editor->engine = life_engine_open(editor->world, (struct life_engine_options){0});
    }
    if (!editor->ages.generations)
        count_ages(editor);
    editor->owed = MIN(editor->owed + (UINT64_C(1) << editor->doublings), LIFE_GENERATION_MAX);
    term_life_stride(editor);
}

/*
 * No one knows beforehand whether 2^40 generations take an instant or a year. So the stride
 * doubles, unless it is slow and its time follows its length. HashLife's time often does not.
 */
static void adapt_stride(struct term_life_editor *editor, uint64_t time)
{
    const uint64_t before = editor->stride_time;
    const bool follows = MAX(time, before) > MIN(time, before) / 2 * 3;
    editor->stride = time > SECOND / 2 && follows ? MAX(editor->stride / 2, 1) : 2 * editor->stride;
    editor->stride_time = time;
}

void term_life_stride(struct term_life_editor *editor)
{
    const uint64_t start = clock_now(), generations = MIN(editor->stride, editor->owed);
    struct error error;
    if (!life_engine_advance(editor->engine, generations, &error)) {
        term_life_undo(editor);
        term_tell_error(_("The run cannot go on"), &error);
        return;
    }
    if (generations == editor->stride && editor->doublings > 0)
        adapt_stride(editor, clock_now() - start);
    editor->owed -= generations;
    count_ages(editor);
}

void term_life_editor_free(struct term_life_editor *editor)
{
    close_engine(editor);
    for (size_t i = 0; i < editor->history_count; i++)
        life_world_free(&editor->history[i].world);
    term_life_ages_clear(&editor->ages);
    buffer_free(&editor->path);
}
