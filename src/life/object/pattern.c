/* Moving a pattern between a list of cells and a world, and stepping it in whichever is quicker. */
#include "base/base.h"
#include "life/edit/edit.h"
#include "life/object/private.h"

enum { CELLS_MAX = 1 << 24, SIDE_MAX = 1 << 29 };

static bool check_population(const struct life_world *world, struct error *error)
{
    return life_world_population(world) <= CELLS_MAX ||
           error_set(error, _("a census takes at most 2^24 live cells"));
}

bool life_list_world_of(struct life_list_world *pattern, const struct life_world *world,
                        struct error *error)
{
    if (!life_apgcode_check_rule(world, error) || !check_population(world, error))
        return false;
    const struct life_universe *universe = &world->universe;
    const struct life_rect extent = life_world_extent(world), origin = life_sides_of(universe);
    if (MAX(MAX(extent.width, extent.height), MAX(universe->width, universe->height)) > SIDE_MAX)
        return error_set(error, _("a census takes at most 2^29 cells in width and in height"));
    *pattern = (struct life_list_world){.rule = world->rule, .universe = *universe};
    life_cell_list_read(&pattern->list, world, universe->width ? origin.x : extent.x,
                        universe->height ? origin.y : extent.y);
    return true;
}

bool life_list_world_unpack(const struct life_list_world *pattern,
                            const struct life_cell_list *list, struct life_world *world,
                            struct error *error)
{
    if (!life_world_create(world, pattern->universe, error))
        return false;
    world->rule = pattern->rule;
    /* A B0 rule that blinks has a live background at odd generations. */
    world->generation = list->inverted;
    const struct life_rect origin = life_sides_of(&pattern->universe);
    for (size_t i = 0; i < list->count; i++) {
        int64_t x = life_cell_x(list->cells[i]), y = life_cell_y(list->cells[i]);
        life_universe_wrap(&pattern->universe, &x, &y);
        life_world_set(world, origin.x + x, origin.y + y, true);
    }
    return true;
}

bool life_cell_list_read_back(struct life_cell_list *list, const struct life_world *world,
                              struct error *error)
{
    if (!check_population(world, error))
        return false;
    const struct life_rect origin = life_sides_of(&world->universe);
    life_cell_list_read(list, world, origin.x, origin.y);
    return true;
}

struct life_stepper life_stepper_open(struct life_list_world *pattern,
                                      struct life_soup_engine *soup)
{
    const bool is_soup = soup && pattern->universe.topology == LIFE_PLANE &&
                         !life_rule_has_b0(&pattern->rule) &&
                         life_soup_engine_load(soup, &pattern->rule, &pattern->list);
    return (struct life_stepper){pattern, .soup = is_soup ? soup : NULL};
}

void life_stepper_close(struct life_stepper *stepper)
{
    life_engine_close(stepper->engine);
    life_world_free(&stepper->world);
    *stepper = (struct life_stepper){.pattern = stepper->pattern};
}

bool life_stepper_read(struct life_stepper *stepper, struct error *error)
{
    struct life_cell_list *list = &stepper->pattern->list;
    if (stepper->soup)
        life_soup_engine_read(stepper->soup, list);
    return !stepper->engine || life_cell_list_read_back(list, &stepper->world, error);
}

uint64_t life_stepper_population(const struct life_stepper *stepper)
{
    if (stepper->soup)
        return life_soup_engine_population(stepper->soup);
    return stepper->engine ? (uint64_t)life_world_population(&stepper->world)
                           : stepper->pattern->list.count;
}

/* However quick an engine is, it goes over the whole of a finite board a few times. */
static bool list_is_quicker(const struct life_list_world *pattern, uint64_t generations)
{
    enum { SCANNED_CELLS_A_STEPPED_ONE = 256 };
    const struct life_universe *universe = &pattern->universe;
    return life_is_sparse(universe, pattern->list.count) &&
           pattern->list.count * generations <
               universe->width * universe->height / SCANNED_CELLS_A_STEPPED_ONE;
}

bool life_stepper_advance(struct life_stepper *stepper, uint64_t generations, struct error *error)
{
    struct life_list_world *pattern = stepper->pattern;
    while (stepper->soup && generations > 0) {
        const uint64_t done =
            generations >= LIFE_SOUP_ROUND ? life_soup_engine_run_round(stepper->soup) : 0;
        generations -= done;
        if (done < LIFE_SOUP_ROUND) {
            life_soup_engine_read(stepper->soup, &pattern->list);
            stepper->soup = NULL;
        }
    }
    for (; generations > 0 && !stepper->engine && list_is_quicker(pattern, generations);
         generations--)
        life_cell_list_step_in(&pattern->list, &pattern->rule, &pattern->universe);
    if (generations == 0)
        return true;
    if (!stepper->engine) {
        if (!life_list_world_unpack(pattern, &pattern->list, &stepper->world, error))
            return false;
        stepper->engine = life_engine_open(&stepper->world, (struct life_engine_options){0});
    }
    return life_engine_advance(stepper->engine, generations, error);
}
