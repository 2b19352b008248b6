/* Which cells are on the screen, and where. */
#include "term/life/private.h"

#include <string.h>

#include "life/edit/edit.h"

/* So far out, a screenful of dots added to any coordinate still fits in 64 bits. */
enum { ZOOM_MIN = -48, ZOOM_MAX = 2, DOTS_MAX = 4096 };

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    return MAX(MIN(value, most), least);
}

/* Along one axis, here and below. A size of 0 is unbounded. */
static int64_t clamp_axis(int64_t place, int64_t first, uint64_t size)
{
    const int64_t far = LIFE_COORDINATE_MAX - 1;
    return size == 0 ? clamp(place, -far, far) : clamp(place, first, life_last_of(first, size));
}

struct term_life_point term_life_clamp(const struct life_world *world, struct term_life_point cell)
{
    const struct life_rect sides = life_sides_of(&world->universe);
    return (struct term_life_point){clamp_axis(cell.x, sides.x, sides.width),
                                    clamp_axis(cell.y, sides.y, sides.height)};
}

static int64_t dot_cells(const struct term_life_camera *camera)
{
    return INT64_C(1) << term_life_shift(camera);
}

struct term_life_point term_life_moved(const struct term_life_camera *camera,
                                       const struct life_world *world, struct term_life_point cell,
                                       int right, int down)
{
    cell.x += right * dot_cells(camera);
    cell.y += down * dot_cells(camera);
    return term_life_clamp(world, cell);
}

struct term_life_point term_life_cell_of(const struct term_life_camera *camera, int column, int row)
{
    return (struct term_life_point){(camera->first.x + column) * dot_cells(camera),
                                    (camera->first.y + row) * dot_cells(camera)};
}

static uint64_t dots_across(const struct term_life_camera *camera, uint64_t cells)
{
    return ((cells - 1) >> term_life_shift(camera)) + 1;
}

/* How many dots show, and the first. */
static int frame_axis(const struct term_life_camera *camera, int room, uint64_t size,
                      int64_t *centre, int64_t *first)
{
    int shown = term_clamp(room / term_life_dot_size(camera), 1, DOTS_MAX);
    *first = (*centre >> term_life_shift(camera)) - shown / 2;
    if (size > 0) {
        const int64_t dots = (int64_t)dots_across(camera, size);
        shown = (int)MIN(shown, dots);
        *first = clamp(*first, 0, dots - shown);
        *centre = (*first + shown / 2) * dot_cells(camera);
    }
    return shown;
}

static void update(struct term_life_camera *camera, const struct life_world *world)
{
    const struct term_rect room = camera->room;
    const bool finite = life_world_is_finite(world);
    camera->columns = frame_axis(camera, room.width, finite ? world->universe.width : 0,
                                 &camera->centre.x, &camera->first.x);
    camera->rows = frame_axis(camera, 2 * room.height, finite ? world->universe.height : 0,
                              &camera->centre.y, &camera->first.y);
    const int width = camera->columns * term_life_dot_size(camera);
    const int height = (camera->rows * term_life_dot_size(camera) + 1) / 2;
    camera->place = (struct term_rect){room.x + (room.width - width) / 2,
                                       room.y + (room.height - height) / 2, width, height};
}

static bool shows_whole(const struct term_life_camera *camera, const struct life_world *world)
{
    /* On the plane, leave a margin. It also absorbs a pattern that straddles dots. */
    const uint64_t margin = life_world_is_finite(world) ? 0 : 2;
    const struct life_rect extent = life_world_extent(world);
    const int size = term_life_dot_size(camera);
    return dots_across(camera, extent.width) + margin <= (uint64_t)(camera->room.width / size) &&
           dots_across(camera, extent.height) + margin <=
               (uint64_t)(2 * camera->room.height / size);
}

void term_life_fit(struct term_life_camera *camera, const struct life_world *world)
{
    const struct life_rect extent = life_world_extent(world);
    camera->centre = (struct term_life_point){extent.x + (int64_t)(extent.width / 2),
                                              extent.y + (int64_t)(extent.height / 2)};
    camera->zoom = life_world_is_finite(world) ? ZOOM_MAX : 1;
    while (camera->zoom > ZOOM_MIN && !shows_whole(camera, world))
        camera->zoom--;
    camera->fitted = true;
    update(camera, world);
}

void term_life_aim(struct term_life_camera *camera, const struct life_world *world,
                   struct term_rect room)
{
    const bool is_first = camera->columns == 0;
    const bool resized = memcmp(&room, &camera->room, sizeof room) != 0;
    camera->room = room;
    if (is_first || (resized && camera->fitted))
        term_life_fit(camera, world);
    else
        update(camera, world);
}

void term_life_pan(struct term_life_camera *camera, const struct life_world *world, int right,
                   int down)
{
    const struct term_life_point before = camera->first;
    camera->centre = term_life_moved(camera, world, camera->centre, right, down);
    update(camera, world);
    camera->fitted &= before.x == camera->first.x && before.y == camera->first.y;
}

void term_life_zoom(struct term_life_camera *camera, const struct life_world *world, int steps,
                    struct term_life_point around)
{
    /* Further out, a finite board would only shrink to a dot. */
    if (steps < 0 && camera->zoom <= 0 && life_world_is_finite(world) && shows_whole(camera, world))
        return;
    camera->zoom = term_clamp(camera->zoom + steps, ZOOM_MIN, ZOOM_MAX);
    camera->centre = around;
    camera->fitted = false;
    update(camera, world);
}

void term_life_follow(struct term_life_camera *camera, const struct life_world *world,
                      struct term_life_point cell)
{
    const int64_t column = (cell.x >> term_life_shift(camera)) - camera->first.x;
    const int64_t row = (cell.y >> term_life_shift(camera)) - camera->first.y;
    term_life_pan(camera, world, (int)(column - clamp(column, 0, camera->columns - 1)),
                  (int)(row - clamp(row, 0, camera->rows - 1)));
}
