/* Moving a world's cells to another universe. */
#include "life/life.h"
#include "life/tree/tree.h"

/* A side of 0 has no end, and wraps round to the largest number. */
static bool fits(struct life_rect rect, const struct life_universe *universe)
{
    return rect.width - 1 <= universe->width - 1 && rect.height - 1 <= universe->height - 1;
}

/* Fills an empty world, so that the cell at (x, y) comes to (to_x, to_y). */
static bool copy_cells(const struct life_world *world, int64_t x, int64_t y,
                       struct life_world *onto, int64_t to_x, int64_t to_y, struct error *error)
{
    for (; world && onto; world = world->higher, onto = onto->higher) {
        if (!onto->tree) {
            life_world_view(world, x - to_x, y - to_y, 0, &onto->board);
        } else if (!world->tree) {
            if (!life_tree_add_board(onto->tree, to_x - x, to_y - y, &world->board, error))
                return false;
        } else {
            life_tree_combine(onto->tree, LIFE_ADD, world->tree);
            if (!life_tree_move(onto->tree, x, y, to_x, to_y, error))
                return false;
        }
    }
    return true;
}

static bool centre(const struct life_world *world, struct life_world *onto, struct error *error)
{
    const struct life_universe *universe = &onto->universe;
    struct life_rect pattern = life_world_extent(world);
    if (!fits(pattern, universe) && !life_world_bounds(world, &pattern))
        return true;
    if (!fits(pattern, universe))
        return error_set(error, _("the pattern is %jux%ju and does not fit on a board of %jux%ju"),
                         (uintmax_t)pattern.width, (uintmax_t)pattern.height,
                         (uintmax_t)universe->width, (uintmax_t)universe->height);
    /* Along an endless side the pattern stays where it is. */
    int64_t x = pattern.x, y = pattern.y;
    if (universe->width)
        x = (onto->tree ? life_universe_left(universe) : 0) +
            (int64_t)((universe->width - pattern.width) / 2);
    if (universe->height)
        y = (onto->tree ? life_universe_top(universe) : 0) +
            (int64_t)((universe->height - pattern.height) / 2);
    return copy_cells(world, pattern.x, pattern.y, onto, x, y, error);
}

bool life_world_move(struct life_world *world, struct life_universe universe, struct error *error)
{
    if (universe.topology == LIFE_PLANE)
        universe = LIFE_UNBOUNDED;
    if ((universe.width == world->universe.width && universe.height == world->universe.height) ||
        (world->tree && universe.topology == LIFE_PLANE)) {
        for (; world; world = world->higher)
            world->universe = universe;
        return true;
    }
    struct life_world moved;
    if (!life_world_create(&moved, universe, error) ||
        !life_world_set_rule(&moved, world->rule, error) || !centre(world, &moved, error)) {
        life_world_free(&moved);
        return false;
    }
    moved.generation = world->generation;
    life_world_free(world);
    *world = moved;
    return true;
}
