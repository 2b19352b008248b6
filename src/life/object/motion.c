/* Finding whether some cells come back, and so their period and their speed. */
#include "base/base.h"
#include "life/object/private.h"

struct search {
    const struct life_cell_list *start;
    const struct life_rule *rule;
    const struct life_universe *universe;
    struct life_motion_limits limits;
    struct life_cell_list phase, saved;
    uint64_t age, work;
};

static uint64_t step(void *context)
{
    struct search *search = context;
    const struct life_rect bounds = life_cell_list_bounds(&search->phase);
    search->work += search->phase.count;
    if (search->age == search->limits.period || search->work > search->limits.work ||
        MAX(bounds.width, bounds.height) > search->limits.side)
        return 0;
    life_cell_list_step_in(&search->phase, search->rule, search->universe);
    search->age++;
    return 1;
}

static bool save(void *context)
{
    struct search *search = context;
    life_cell_list_assign(&search->saved, &search->phase);
    return true;
}

static life_cell move_from(const struct search *search, const struct life_cell_list *earlier)
{
    return earlier->count > 0 ? search->phase.cells[0] - earlier->cells[0] : 0;
}

static bool is_back_at(const struct search *search, const struct life_cell_list *earlier)
{
    return life_cell_list_is_copy(&search->phase, earlier) &&
           (search->universe->topology == LIFE_PLANE || move_from(search, earlier) == 0);
}

/* Meeting a later phase again also ends the search: it shows a cycle that leaves out the start. */
static bool repeats(void *context)
{
    const struct search *search = context;
    return is_back_at(search, search->start) || is_back_at(search, &search->saved);
}

bool life_find_motion(const struct life_cell_list *list, const struct life_rule *rule,
                      const struct life_universe *universe, struct life_motion_limits limits,
                      struct life_motion *motion)
{
    struct search search = {list, rule, universe, .limits = limits};
    life_cell_list_assign(&search.phase, list);
    const bool found = life_find_cycle(&(struct life_cycle_search){&search, step, save, repeats}) &&
                       is_back_at(&search, list);
    if (found)
        *motion = (struct life_motion){search.age, move_from(&search, list)};
    life_cell_list_free(&search.phase);
    life_cell_list_free(&search.saved);
    return found;
}
