/*
 * The proof that a pattern has settled has two parts. First, each cluster must repeat when it is
 * alone. If it stays in place, it must do so within the length of the envelope: it then keeps to
 * its envelope for ever, and cannot disturb another such cluster. That leaves the spaceships, which
 * must be shown never to meet anything.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"
#include "life/object/private.h"

/* On the plane a spaceship's moving box does the work of its envelope, so that may be shorter. */
enum { SHIP_PERIOD = 16 };

/* A cluster that repeats. */
struct found {
    const struct life_cached_cluster *cached; /* NULL if it needs the edges */
    life_cell place;                          /* of its first cell, which no other cluster has */
    struct life_moving_box box;
};

struct ash {
    const struct life_list_world *pattern;
    struct life_ash_check *check;
    struct life_cluster_cache *cache;
    bool all_repeat;

    struct found *found;
    size_t count, capacity;
    struct life_inventory on_edges;
};

static bool is_ship(const struct found *found)
{
    return found->cached && found->cached->motion.move;
}

static bool is_within(struct life_moving_range range, uint64_t size)
{
    return size == 0 || range.speed != 0 || (range.first >= 0 && range.last < (double)size);
}

/* Whether the cluster does here what it does on the plane. If so, this fills in *found. */
static bool find_on_plane(const struct ash *ash, struct life_cluster *cluster, struct found *found)
{
    const struct life_universe *universe = &ash->pattern->universe;
    const uint64_t length = ash->check->envelope.length;
    const life_cell place = cluster->list.cells[0];
    life_cell_list_move(&cluster->list, -place);
    const struct life_cached_cluster *cached =
        life_cluster_cache_find(ash->cache, &cluster->list, MAX(length, SHIP_PERIOD));
    life_cell_list_move(&cluster->list, place);
    if (!cached || (cached->motion.period > length &&
                    (!cached->motion.move || universe->topology != LIFE_PLANE)))
        return false;
    *found = (struct found){cached, place, cached->box};
    life_moving_box_move(&found->box, place);
    return universe->topology != LIFE_BOX ||
           (is_within(found->box.x, universe->width) && is_within(found->box.y, universe->height));
}

static life_cell wrap(const struct life_universe *universe, life_cell cell)
{
    int64_t x = life_cell_x(cell), y = life_cell_y(cell);
    life_universe_wrap(universe, &x, &y);
    return life_cell_at(x, y);
}

/* Whether the cluster repeats with the help of the edges. If so, this fills in *found. */
static bool find_on_edge(struct ash *ash, struct life_cluster *cluster, struct found *found)
{
    const struct life_list_world *pattern = ash->pattern;
    struct life_cell_list *list = &cluster->list;
    const struct life_rect bounds = life_cell_list_bounds(list);
    for (size_t i = 0; i < list->count; i++)
        list->cells[i] = wrap(&pattern->universe, list->cells[i]);
    life_cell_list_sort(list);
    const struct life_motion_limits limits = {ash->check->envelope.length, UINT64_MAX, UINT64_MAX};
    struct life_motion motion;
    if (!life_find_motion(list, &pattern->rule, &pattern->universe, limits, &motion))
        return false;
    char code[32];
    snprintf(code, sizeof code, motion.period > 1 ? "edge_p%ju" : "edge_s%ju",
             (uintmax_t)(motion.period > 1 ? motion.period : list->count));
    life_inventory_add(&ash->on_edges, code, 1);
    /* Its other phases are nowhere further off than this. */
    const double reach = (double)motion.period, x = (double)bounds.x, y = (double)bounds.y;
    *found = (struct found){.place = list->cells[0],
                            .box = {{x - reach, x + (double)bounds.width + reach, 0},
                                    {y - reach, y + (double)bounds.height + reach, 0}}};
    return true;
}

static bool add_cluster(void *context, struct life_cluster *cluster)
{
    struct ash *ash = context;
    ash->found = memory_grow(ash->found, &ash->capacity, ash->count + 1, sizeof *ash->found);
    struct found *found = &ash->found[ash->count];
    const bool repeats = (!cluster->is_ring && find_on_plane(ash, cluster, found)) ||
                         (cluster->near_edge && find_on_edge(ash, cluster, found));
    ash->count += repeats;
    ash->all_repeat &= repeats;
    return repeats || ash->check->is_last;
}

static uint64_t common_period(uint64_t a, uint64_t b)
{
    uint64_t multiple = a;
    while (multiple % b)
        multiple += a;
    return multiple;
}

/* Some of the found clusters, in no order. */
struct group {
    const struct found **members;
    size_t count;
};

/* Moves the members that pass a test to the front, and returns them. */
static struct group select_members(struct group group,
                                   bool (*passes)(const struct found *, const void *),
                                   const void *context)
{
    size_t count = 0;
    for (size_t i = 0; i < group.count; i++) {
        const struct found *member = group.members[i];
        if (passes(member, context)) {
            group.members[i] = group.members[count];
            group.members[count++] = member;
        }
    }
    return (struct group){group.members, count};
}

static struct group rest_of(struct group group, struct group front)
{
    return (struct group){group.members + front.count, group.count - front.count};
}

static bool has_same_speed(const struct found *a, const struct found *b)
{
    return a->box.x.speed == b->box.x.speed && a->box.y.speed == b->box.y.speed;
}

static bool moves_like(const struct found *member, const void *context)
{
    const struct found *model = context;
    return has_same_speed(member, model) &&
           (!is_ship(member) || member->cached->motion.period == model->cached->motion.period);
}

/* Clusters that move alike, taken as one. */
struct target {
    const struct ash *ash;
    const struct found *first;
    struct life_moving_box box; /* around them all */
};

static bool may_meet(const struct found *ship, const void *context)
{
    const struct target *target = context;
    const struct ash *ash = target->ash;
    /* Two that fly together were seen to keep apart in every pair of their phases. */
    if (has_same_speed(ship, target->first) &&
        common_period(ship->cached->motion.period, target->first->cached->motion.period) <=
            ash->check->envelope.length)
        return false;
    /* Between two edges, take the ship to be everywhere. */
    const struct life_universe *universe = &ash->pattern->universe;
    const struct life_moving_box box = {universe->width ? target->box.x : ship->box.x,
                                        universe->height ? target->box.y : ship->box.y};
    return life_moving_boxes_meet(&box, &target->box);
}

/* Whether a cluster starts neither to the right of a corner nor below it. */
static bool is_before(const struct found *member, const void *context)
{
    const life_cell *corner = context;
    return life_cell_x(member->place) <= life_cell_x(*corner) &&
           life_cell_y(member->place) <= life_cell_y(*corner);
}

/* One half of a group of two or more, cut across its longer side. */
static struct group first_half(struct group group)
{
    int64_t left = INT64_MAX, top = INT64_MAX, right = INT64_MIN, bottom = INT64_MIN;
    for (size_t i = 0; i < group.count; i++) {
        const life_cell place = group.members[i]->place;
        left = MIN(left, life_cell_x(place));
        right = MAX(right, life_cell_x(place));
        top = MIN(top, life_cell_y(place));
        bottom = MAX(bottom, life_cell_y(place));
    }
    const life_cell corner = right - left > bottom - top
                                 ? life_cell_at(left + (right - left) / 2, bottom)
                                 : life_cell_at(right, top + (bottom - top) / 2);
    return select_members(group, is_before, &corner);
}

/*
 * Whether a ship may meet one of the others, which all move alike. Trying every pair would be too
 * slow for thousands. So only the ships that meet one box around all the others are kept, and are
 * tried in the same way against each half of them.
 */
static bool any_meet(const struct ash *ash, struct group ships, struct group others)
{
    struct target target = {ash, others.members[0], others.members[0]->box};
    for (size_t i = 1; i < others.count; i++)
        life_moving_box_unite(&target.box, &others.members[i]->box);
    ships = select_members(ships, may_meet, &target);
    if (ships.count == 0)
        return false;
    if (others.count == 1)
        return ships.count > 1 || ships.members[0] != others.members[0];
    const struct group half = first_half(others);
    return any_meet(ash, ships, half) || any_meet(ash, ships, rest_of(others, half));
}

/* Only on a plain torus does a spaceship cross an edge and keep its heading and its lane. */
static bool is_stopped_by_edge(const struct life_universe *universe, const struct found *ship)
{
    return !life_universe_is_plain_torus(universe) &&
           ((universe->width && ship->box.x.speed != 0) ||
            (universe->height && ship->box.y.speed != 0));
}

static bool ships_never_meet(const struct ash *ash)
{
    const struct found **members = memory_new(2 * ash->count + 1, sizeof(void *));
    struct group others = {members, ash->count}, ships = {members + ash->count, 0};
    bool clear = true;
    for (size_t i = 0; i < ash->count; i++) {
        others.members[i] = &ash->found[i];
        if (is_ship(&ash->found[i])) {
            ships.members[ships.count++] = &ash->found[i];
            clear &= !is_stopped_by_edge(&ash->pattern->universe, &ash->found[i]);
        }
    }
    while (clear && ships.count > 0 && others.count > 0) {
        const struct group alike = select_members(others, moves_like, others.members[0]);
        clear = !any_meet(ash, ships, alike);
        others = rest_of(others, alike);
    }
    free(members);
    return clear;
}

/* Whether the list has every spaceship where free flight would have taken it by that age. */
static bool has_ships_at(const struct ash *ash, const struct life_cell_list *list, uint64_t age)
{
    for (const struct found *ship = ash->found; ship < ash->found + ash->count; ship++) {
        const struct life_cached_cluster *cached = ship->cached;
        for (size_t i = 0; is_ship(ship) && i < cached->list.count; i++) {
            const life_cell cell = ship->place + cached->list.cells[i] +
                                   (int64_t)(age / cached->motion.period) * cached->motion.move;
            int64_t x = life_cell_x(cell), y = life_cell_y(cell);
            if (!life_universe_wrap(&ash->pattern->universe, &x, &y) ||
                !life_cell_list_has(list, life_cell_at(x, y)))
                return false;
        }
    }
    return true;
}

/* The next age, in steps of `stride`, at which free flight takes the ships home; or 0. */
static uint64_t next_return(const struct ash *ash, uint64_t age, uint64_t stride)
{
    while ((age += stride) <= ash->check->horizon) {
        if (has_ships_at(ash, &ash->pattern->list, age))
            return age;
    }
    return 0;
}

/* On a finite board, spaceships that come round to their start unharmed will do so for ever. */
static bool follow_ships(const struct ash *ash, struct error *error)
{
    struct life_ash_check *check = ash->check;
    uint64_t stride = 1;
    for (size_t i = 0; i < ash->count && stride <= check->horizon; i++) {
        if (is_ship(&ash->found[i]))
            stride = common_period(stride, ash->found[i].cached->motion.period);
    }
    const struct life_cell_list *start = &ash->pattern->list;
    struct life_list_world now = {ash->pattern->rule, ash->pattern->universe, {0}};
    life_cell_list_assign(&now.list, start);
    struct life_stepper stepper = life_stepper_open(&now, NULL);
    bool stepped = true;
    uint64_t home = next_return(ash, 0, stride);
    for (uint64_t age = stride; age <= home && !check->settled; age += stride) {
        stepped =
            life_stepper_advance(&stepper, stride, error) && life_stepper_read(&stepper, error);
        if (!stepped || !has_ships_at(ash, &now.list, age)) {
            check->collision = age;
            break;
        }
        if (age == home) {
            check->settled =
                life_cell_list_is_copy(&now.list, start) && now.list.cells[0] == start->cells[0];
            home = next_return(ash, age, stride);
        }
    }
    life_stepper_close(&stepper);
    life_cell_list_free(&now.list);
    return stepped;
}

bool life_ash_check(const struct life_list_world *pattern, struct life_ash_check *check,
                    struct life_cluster_cache *cache, struct life_inventory *inventory,
                    struct error *error)
{
    struct ash ash = {pattern, check, cache, .all_repeat = true};
    life_each_cluster(pattern, &check->envelope, add_cluster, &ash);
    check->settled = ash.all_repeat && ships_never_meet(&ash);
    bool checked = true;
    if (ash.all_repeat && !check->settled && life_universe_is_finite(&pattern->universe))
        checked = follow_ships(&ash, error);
    if (check->settled || check->is_last) {
        for (size_t i = 0; i < ash.count; i++) {
            if (ash.found[i].cached)
                life_inventory_add_all(inventory, &ash.found[i].cached->objects);
        }
        life_inventory_add_all(inventory, &ash.on_edges);
    }
    life_inventory_free(&ash.on_edges);
    free(ash.found);
    return checked;
}
