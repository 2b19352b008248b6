/*
 * Taking a cluster apart into its objects.
 *
 * Cells that touch form an island, which is never split. As in apgsearch, an oscillator's cells
 * touch if their places do, even in different phases. A spaceship's must touch in one generation
 * or in two that follow each other.
 *
 * Islands can then act on each other in one way only: at a contact, a dead cell beside several
 * of them, where some of them alone would cause a birth. To separate the cluster is to sort its
 * islands into groups of which none causes a birth at any contact.
 *
 * First, a group that causes a birth takes in every island at that contact, until none does. If
 * that leaves one group, all ways to sort the islands are tried, since the group may have needed
 * only some of them. Each group is then separated in its turn.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/object/private.h"

/* Past these, the search gives up and the cluster counts as one object. */
enum { SEARCH_ISLANDS_MAX = 256, SEARCH_CHECKS_MAX = 1 << 24 };

enum { NEIGHBOURS = 9, LONGEST_CODE = 1280 };

struct contact {
    unsigned neighbourhood, background; /* see life_cell_list_background */
    size_t islands[NEIGHBOURS];         /* of its live cells */
    size_t last;                        /* the highest of them */
};

struct separation {
    const struct life_cell_list *list;
    const struct life_rule *rule;
    struct life_motion motion;

    struct life_set nodes; /* the cells of all phases, starting with the first */
    life_cell phase_gap;   /* how far apart a spaceship's phases are kept there; else 0 */
    unsigned background;   /* around the present phase */
    uint64_t age;          /* of that phase */
    size_t *islands;       /* by node */
    size_t island_count;

    struct contact *contacts;
    size_t contact_count, contact_capacity;
    size_t *groups; /* by island */
    size_t checks;
};

/*
 * Union-find: in a forest each item points to a lower one of its class, and the lowest to itself.
 */
static size_t root(size_t *forest, size_t item)
{
    while (forest[item] != item)
        item = forest[item] = forest[forest[item]];
    return item;
}

static void join(size_t *forest, size_t a, size_t b)
{
    a = root(forest, a), b = root(forest, b);
    forest[MAX(a, b)] = MIN(a, b);
}

static size_t *new_forest(size_t count)
{
    size_t *forest = memory_new(count, sizeof *forest);
    for (size_t i = 0; i < count; i++)
        forest[i] = i;
    return forest;
}

/* Turns a forest into each item's class, numbered from 0, and returns how many there are. */
static size_t number_classes(size_t *forest, size_t count)
{
    size_t classes = 0;
    for (size_t i = 0; i < count; i++)
        forest[i] = forest[i] == i ? classes++ : forest[forest[i]];
    return classes;
}

static life_cell node_of(const struct separation *s, life_cell cell, uint64_t age)
{
    return age == s->motion.period ? cell - s->motion.move : cell + (int64_t)age * s->phase_gap;
}

static size_t find_neighbour(const struct separation *s, life_cell cell, int neighbour,
                             uint64_t age)
{
    const life_cell offset = life_cell_at(neighbour % 3 - 1, neighbour / 3 - 1);
    return life_set_find(&s->nodes, node_of(s, cell + offset, age));
}

static void add_nodes(struct separation *s, const struct life_cell_list *phase)
{
    for (size_t i = 0; i < phase->count; i++)
        life_set_add(&s->nodes, node_of(s, phase->cells[i], s->age));
}

static void join_nodes(struct separation *s, const struct life_cell_list *phase)
{
    for (size_t i = 0; i < phase->count; i++) {
        const size_t node = life_set_find(&s->nodes, node_of(s, phase->cells[i], s->age));
        for (int n = 0; n < 2 * NEIGHBOURS; n++) {
            const size_t other =
                find_neighbour(s, phase->cells[i], n % NEIGHBOURS, s->age + (n >= NEIGHBOURS));
            if (other != LIFE_SET_ABSENT)
                join(s->islands, node, other);
        }
    }
}

static void add_contact(void *context, life_cell place, unsigned neighbourhood)
{
    struct separation *s = context;
    struct contact contact = {.neighbourhood = neighbourhood, .background = s->background};
    size_t first = SIZE_MAX;
    for (int n = 0; n < NEIGHBOURS; n++) {
        if (neighbourhood >> n & 1) {
            const size_t island = s->islands[find_neighbour(s, place, n, s->age)];
            contact.islands[n] = island;
            first = MIN(first, island);
            contact.last = MAX(contact.last, island);
        }
    }
    if (first == contact.last)
        return;
    s->contacts =
        memory_grow(s->contacts, &s->contact_capacity, s->contact_count + 1, sizeof contact);
    s->contacts[s->contact_count++] = contact;
}

static void add_contacts(struct separation *s, const struct life_cell_list *phase)
{
    s->background = life_cell_list_background(phase);
    life_cell_list_each_place(phase, add_contact, s);
}

static void each_phase(struct separation *s,
                       void (*visit)(struct separation *, const struct life_cell_list *))
{
    struct life_cell_list phase = {0};
    life_cell_list_assign(&phase, s->list);
    for (s->age = 0; s->age < s->motion.period; s->age++) {
        if (s->age > 0)
            life_cell_list_step(&phase, s->rule);
        visit(s, &phase);
    }
    life_cell_list_free(&phase);
}

/* `groups` gives each island's group, or is a forest of them. */
static bool causes_birth(struct separation *s, const struct contact *contact, bool is_forest)
{
    size_t groups[NEIGHBOURS];
    for (int n = 0; n < NEIGHBOURS; n++)
        groups[n] =
            is_forest ? root(s->groups, contact->islands[n]) : s->groups[contact->islands[n]];
    for (int n = 0; n < NEIGHBOURS; n++) {
        unsigned alike = 0;
        for (int other = 0; other < NEIGHBOURS; other++)
            alike |= (unsigned)(groups[other] == groups[n]) << other;
        if (life_rule_next(s->rule, contact->background ^ (alike & contact->neighbourhood)) !=
            life_rule_next(s->rule, contact->background))
            return true;
    }
    return false;
}

/* Returns the number of groups. */
static size_t group_by_need(struct separation *s)
{
    for (bool joined = true; joined;) {
        joined = false;
        for (size_t i = 0; i < s->contact_count; i++) {
            const struct contact *contact = &s->contacts[i];
            if (!causes_birth(s, contact, true))
                continue;
            joined = true;
            for (int n = 0; n < NEIGHBOURS; n++) {
                if (contact->neighbourhood >> n & 1)
                    join(s->groups, contact->last, contact->islands[n]);
            }
        }
    }
    return number_classes(s->groups, s->island_count);
}

/* Sorts this island and the later ones, when the earlier fill `count` groups. Returns the
 * number of groups, or 1 if there is no way. */
static size_t group_by_search(struct separation *s, size_t island, size_t count)
{
    if (island == s->island_count)
        return count;
    for (size_t group = 0; group <= count && s->checks < SEARCH_CHECKS_MAX; group++) {
        s->groups[island] = group;
        s->checks += s->contact_count;
        bool fits = true;
        for (size_t i = 0; fits && i < s->contact_count; i++)
            fits = s->contacts[i].last != island || !causes_birth(s, &s->contacts[i], false);
        const size_t found = fits ? group_by_search(s, island + 1, count + (group == count)) : 1;
        if (found > 1)
            return found;
    }
    return 1;
}

/* Returns the number of groups. */
static size_t find_groups(struct separation *s)
{
    if (s->motion.move) {
        /* No phase reaches further from the first than a cell a generation. */
        const uint64_t gap = life_cell_list_bounds(s->list).height + 2 * s->motion.period + 2;
        if (gap * s->motion.period > INT32_MAX / 2)
            return 1;
        s->phase_gap = life_cell_at(0, (int64_t)gap);
    }
    each_phase(s, add_nodes);
    s->islands = new_forest(s->nodes.members.count);
    each_phase(s, join_nodes);
    s->island_count = number_classes(s->islands, s->nodes.members.count);
    if (s->island_count == 1)
        return 1;
    each_phase(s, add_contacts);
    s->groups = new_forest(s->island_count);
    const size_t count = group_by_need(s);
    return count > 1 || s->island_count > SEARCH_ISLANDS_MAX ? count : group_by_search(s, 1, 1);
}

void life_separate(const struct life_cell_list *list, const struct life_rule *rule,
                   struct life_motion motion, struct life_inventory *inventory)
{
    struct separation s = {.list = list, .rule = rule, .motion = motion};
    const size_t count = find_groups(&s);
    struct life_cell_list *parts = memory_new(count, sizeof *parts);
    for (size_t i = 0; count > 1 && i < list->count; i++)
        life_cell_list_add(&parts[s.groups[s.islands[i]]], list->cells[i]);
    life_set_free(&s.nodes);
    free(s.islands);
    free(s.contacts);
    free(s.groups);

    if (count == 1) {
        char *code = life_apgcode_of_list(list, rule, motion, LONGEST_CODE);
        life_inventory_add(inventory, code, 1);
        free(code);
    }
    for (size_t i = 0; count > 1 && i < count; i++) {
        /* A part may come back sooner than the whole. */
        struct life_motion own = motion;
        parts[i].inverted = list->inverted;
        life_find_motion(&parts[i], rule, &LIFE_UNBOUNDED,
                         (struct life_motion_limits){motion.period, UINT64_MAX, UINT64_MAX}, &own);
        life_separate(&parts[i], rule, own, inventory);
        life_cell_list_free(&parts[i]);
    }
    free(parts);
}
