/*
 * Choosing which cells a picture shows, and at what scale.
 *
 * A finite board, or a window that the user chose, is painted at once. On the plane, the window
 * must hold every frame, so it is known only at the end; so is the number of boards to put side by
 * side. In those cases the frames wait in a temporary file, each at the scale that the frames so
 * far need. That scale only shrinks, by powers of two, so a stored frame can always be reduced
 * further, and a huge pattern is never expanded cell by cell.
 */
#include "draw/life/private.h"

#include <errno.h>
#include <stdlib.h>

#include "life/edit/edit.h"
#include "life/life.h"

enum { CELL_PIXELS = 20, SIDE_PIXELS = 2048, SQUARES_MIN = 64 };

/* The squares of one zoom that cover some rectangle of cells. */
struct squares {
    struct draw_life_corner corner;
    uint64_t columns, rows;
};

/* The row at which squares line up; see life_square. */
static int64_t origin_y(const struct draw_life_picture *picture)
{
    return picture->style.follow || !life_universe_is_finite(&picture->universe);
}

/* An empty rectangle is covered by one square. */
static struct squares cover(const struct draw_life_picture *picture, struct life_rect rect,
                            unsigned zoom)
{
    const int64_t top = rect.y - origin_y(picture);
    const int64_t x = rect.x >> zoom, y = top >> zoom;
    return (struct squares){{x, y, zoom},
                            life_span(x, life_last_of(rect.x, MAX(rect.width, 1)) >> zoom),
                            life_span(y, life_last_of(top, MAX(rect.height, 1)) >> zoom)};
}

/* The largest scale at which these boards fit in SIDE_PIXELS, or else in the canvas at all. */
static struct draw_life_layout choose_layout(const struct draw_life_picture *picture,
                                             struct life_rect shown, uint64_t boards)
{
    const unsigned chosen = picture->style.options.cell;
    const uint64_t across = MIN(picture->style.side_by_side, boards);
    struct draw_life_layout layout = {.cell = chosen ? chosen : 1, .across = across};
    layout.down = across ? (boards - 1) / across + 1 : 0;
    for (;; layout.zoom++) {
        const struct squares squares = cover(picture, shown, layout.zoom);
        layout.columns = squares.columns;
        layout.rows = squares.rows;
        const uint64_t side = MAX(layout.columns, layout.rows);
        if (chosen || side <= SQUARES_MIN ||
            (side <= SIDE_PIXELS && draw_life_fits(layout, DRAW_SIDE_MAX)))
            break;
    }
    if (!chosen && layout.zoom == 0) {
        for (layout.cell = CELL_PIXELS; layout.cell > 1 && !draw_life_fits(layout, SIDE_PIXELS);)
            layout.cell--;
    }
    return layout;
}

static bool check_universe(const struct draw_life_picture *picture,
                           const struct life_universe *next, struct error *error)
{
    const struct life_universe *first = &picture->universe;
    if (life_universe_is_finite(first) != life_universe_is_finite(next))
        error_describe(error, NOWHERE, _("a picture cannot mix finite boards and the plane"));
    else if (life_universe_is_finite(first) && !picture->style.side_by_side &&
             (first->width != next->width || first->height != next->height))
        error_describe(error, NOWHERE, _("this board is %jux%ju but the first was %jux%ju"),
                       (uintmax_t)next->width, (uintmax_t)next->height, (uintmax_t)first->width,
                       (uintmax_t)first->height);
    else
        return true;
    return error_suggest(error, LIFE_GIVE_SIZE);
}

static bool check_size(struct draw_life_layout layout, struct error *error)
{
    if (draw_life_fits(layout, DRAW_SIDE_MAX))
        return true;
    if (layout.across)
        return error_set(error,
                         _("with this board the picture would pass the limit of %d pixels a side "
                           "or %d in all"),
                         DRAW_SIDE_MAX, DRAW_PIXELS_MAX) ||
               error_suggest(error, DRAW_LIFE_FEWER_BOARDS);
    error_describe(error, NOWHERE,
                   _("%jux%ju cells of %u pixels pass the limit of %d pixels a side or %d in all"),
                   (uintmax_t)layout.columns, (uintmax_t)layout.rows, layout.cell, DRAW_SIDE_MAX,
                   DRAW_PIXELS_MAX);
    return error_suggest(error, DRAW_LIFE_ALLOW_SCALING);
}

static bool spool_failed(const struct draw_life_picture *picture, struct error *error)
{
    error_describe(error, (struct position){.file = picture->spool->folder},
                   _("cannot use a temporary file: %s"), message_errno(errno));
    return error_suggest(error, DRAW_LIFE_GIVE_WINDOW);
}

/* Shows the cells in `window`, or all of them if it is empty. */
static bool add_view(struct draw_life_picture *picture, const struct life_world *world,
                     struct life_rect window, const char *label, struct error *error)
{
    const struct draw_life_placement placement = {window.width, window.height,
                                                  picture->camera.moved_x, picture->camera.moved_y};
    const bool waits = window.width == 0 || picture->style.side_by_side;
    if (window.width == 0)
        life_world_bounds(world, &window);
    const struct life_rect shown = life_rect_unite(picture->shown, window);
    const struct draw_life_layout layout = choose_layout(picture, shown, picture->frames + 1);
    const struct squares part = cover(picture, window, layout.zoom);
    const int64_t side = INT64_C(1) << layout.zoom;
    const struct life_rect place = {part.corner.x * side, part.corner.y * side + origin_y(picture),
                                    part.columns, part.rows};
    struct life_world view;
    if (!check_size(layout, error) || !life_world_window(world, place, layout.zoom, &view, error))
        return false;

    picture->shown = shown;
    if (waits && !picture->spool)
        picture->spool = memory_new(1, sizeof *picture->spool);
    if (!waits) {
        if (!picture->painter)
            picture->painter = draw_life_painter_open(picture->out, picture->style, layout);
        draw_life_painter_next(picture->painter, label, placement);
        life_world_each_state_run(&view, draw_life_painter_mark, picture->painter);
    }
    const bool added = !waits ||
                       draw_life_spool_add(picture->spool, &view, part.corner, label, placement) ||
                       spool_failed(picture, error);
    life_world_free(&view);
    progress_report(_("board %ju"), (uintmax_t)++picture->frames);
    return added;
}

/*
 * Moves *place to `next`, and returns the distance. If the board is `size` cells long and not 0,
 * its ends are joined, and the shorter way round counts.
 */
static int64_t aim(int64_t *place, int64_t next, uint64_t size)
{
    const int64_t moved = (int64_t)((uint64_t)next - (uint64_t)*place), side = (int64_t)size;
    *place = next;
    return side ? (moved % side + side + side / 2) % side - side / 2 : moved;
}

/* Copies the cells to the middle of `window`, or around (0, 0) if the window is empty. */
static bool follow(struct draw_life_camera *camera, const struct life_world *world,
                   struct life_rect window, struct life_world *centred, struct error *error)
{
    struct life_edit edit;
    int64_t left, top;
    bool followed =
        life_edit_open(&edit, world, error) && life_edit_gather(&edit, &left, &top, error);
    if (followed) {
        edit.universe = LIFE_UNBOUNDED;
        struct life_rect frame = life_edit_frame(&edit);
        const int64_t half_x = (int64_t)(frame.width / 2), half_y = (int64_t)(frame.height / 2);
        camera->moved_x = aim(&camera->x, left + half_x, world->universe.width);
        camera->moved_y = aim(&camera->y, top + half_y, world->universe.height);
        followed = life_edit_move(&edit, window.x + (int64_t)(window.width / 2) - half_x,
                                  window.y + (int64_t)(window.height / 2) - half_y, error) &&
                   life_edit_finish(&edit, centred, &frame, error);
    }
    life_edit_free(&edit);
    return followed;
}

bool draw_life_add(struct draw_life_picture *picture, const struct life_world *world,
                   const char *label, struct error *error)
{
    const struct life_rule *first = &picture->style.rule;
    const struct life_world live = life_world_lowest_bit(world);
    /* Marks are left out where ages are wanted, or where the picture has no colours for them. */
    if (life_rule_has_marks(&world->rule) &&
        (picture->style.age || (picture->frames > 0 && life_rule_states(first) == 2)))
        world = &live;
    if (picture->frames == 0) {
        picture->universe = world->universe;
        picture->style.rule = world->rule;
        picture->style.age &= !world->higher;
    }
    if (life_rule_states(&world->rule) > life_rule_states(first))
        return error_set(error, _("the picture was begun with no colours for the %u states of %s"),
                         life_rule_states(&world->rule), life_rule_format(world->rule).text);
    if (!check_universe(picture, &world->universe, error))
        return false;
    struct life_rect window = picture->style.window;
    if (window.width == 0 && life_world_is_finite(world))
        window = life_world_extent(world);
    if (!picture->style.follow)
        return add_view(picture, world, window, label, error);
    struct life_world centred = {0};
    const bool added = follow(&picture->camera, world, window, &centred, error) &&
                       add_view(picture, &centred, window, label, error);
    life_world_free(&centred);
    return added;
}

bool draw_life_finish(struct draw_life_picture *picture, struct error *error)
{
    bool finished = true;
    if (picture->spool && picture->spool->file) {
        const struct draw_life_layout layout =
            choose_layout(picture, picture->shown, picture->frames);
        picture->painter = draw_life_painter_open(picture->out, picture->style, layout);
        finished = draw_life_spool_replay(picture->spool, picture->painter,
                                          cover(picture, picture->shown, layout.zoom).corner) ||
                   spool_failed(picture, error);
        fclose(picture->spool->file);
    }
    free(picture->spool);
    if (picture->painter)
        draw_life_painter_close(picture->painter);
    return finished;
}
