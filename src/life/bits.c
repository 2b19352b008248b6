/* A world of many states, as a two-state world for each bit of the state. */
#include <stdlib.h>

#include "life/life.h"
#include "life/tree/tree.h"

/* Where there is room for a world there is taken to be room for one more bit of it. */
static struct life_world copy_of(struct life_world world)
{
    struct life_world copy;
    if (!life_world_copy(&copy, &world, &(struct error){0}))
        memory_exhausted();
    return copy;
}

static void combine_bit(struct life_world *bit, enum life_operation operation,
                        const struct life_world *other)
{
    if (bit->tree)
        life_tree_combine(bit->tree, operation, other->tree);
    for (size_t i = 0; i < bit->board.stride * bit->board.height; i++) {
        const uint64_t own = bit->board.words[i], others = other->board.words[i];
        bit->board.words[i] = operation == LIFE_INTERSECT ? own & others
                              : operation == LIFE_REMOVE  ? own & ~others
                              : operation == LIFE_ADD     ? own | others
                                                          : own ^ others;
    }
}

void life_world_combine(struct life_world *world, enum life_operation operation,
                        const struct life_world *other)
{
    for (; world && other; world = world->higher, other = other->higher)
        combine_bit(world, operation, other);
}

void life_world_mask(struct life_world *world, enum life_operation operation,
                     const struct life_world *mask)
{
    for (; world; world = world->higher)
        combine_bit(world, operation, mask);
}

struct life_world life_world_occupied(const struct life_world *world)
{
    struct life_world occupied = copy_of(life_world_lowest_bit(world));
    while ((world = world->higher))
        combine_bit(&occupied, LIFE_ADD, world);
    return occupied;
}

struct life_world life_world_live(const struct life_world *world)
{
    return life_rule_has_marks(&world->rule) ? copy_of(life_world_lowest_bit(world))
                                             : life_world_occupied(world);
}

life_count life_world_population(const struct life_world *world)
{
    if (!world->higher || life_rule_has_marks(&world->rule))
        return world->tree ? life_tree_population(world->tree)
                           : life_board_population(&world->board);
    struct life_world occupied = life_world_occupied(world);
    const life_count population = life_world_population(&occupied);
    life_world_free(&occupied);
    return population;
}

struct life_changes life_world_changes(struct life_world *before, const struct life_world *after)
{
    if (before->higher) {
        struct life_world earlier = life_world_live(before), later = life_world_live(after);
        const struct life_changes changes = life_world_changes(&earlier, &later);
        life_world_free(&earlier);
        life_world_free(&later);
        return changes;
    }
    const life_count population = life_world_population(before);
    life_world_combine(before, LIFE_INTERSECT, after);
    const life_count survivors = life_world_population(before);
    return (struct life_changes){life_world_population(after) - survivors, population - survivors};
}

/* `cells`, which is used up, are those whose state is `state` in the bits below this one. */
static void count_from(const struct life_world *bit, unsigned weight, struct life_world cells,
                       unsigned state, life_count *counts)
{
    counts[state] = life_world_population(&cells);
    if (!bit || counts[state] == 0) {
        life_world_free(&cells);
        return;
    }
    struct life_world set = copy_of(cells);
    combine_bit(&set, LIFE_INTERSECT, bit);
    combine_bit(&cells, LIFE_REMOVE, bit);
    count_from(bit->higher, 2 * weight, cells, state, counts);
    count_from(bit->higher, 2 * weight, set, state + weight, counts);
}

void life_world_count_states(const struct life_world *world, life_count counts[LIFE_STATES_MAX])
{
    for (size_t state = 0; state < LIFE_STATES_MAX; state++)
        counts[state] = 0;
    count_from(world, 1, life_world_occupied(world), 0, counts);
}

bool life_world_set_rule(struct life_world *world, struct life_rule rule, struct error *error)
{
    world->rule = rule;
    for (unsigned states = life_rule_states(&rule); states > 2; states = (states + 1) / 2) {
        if (!world->higher) {
            world->higher = memory_new(1, sizeof *world);
            if (!life_world_create(world->higher, world->universe, error))
                return false;
        }
        world = world->higher;
    }
    if (world->higher)
        life_world_free(world->higher);
    free(world->higher);
    world->higher = NULL;
    return true;
}

bool life_world_add(struct life_world *world, int64_t x, int64_t y, const struct life_world *board,
                    struct error *error)
{
    return !world || !board ||
           (life_world_add_board(world, x, y, &board->board, error) &&
            life_world_add(world->higher, x, y, board->higher, error));
}

void life_world_take_bit(struct life_world *world, struct life_tree **tree)
{
    if (!world->tree) {
        life_tree_view(*tree, 0, 0, 0, &world->board);
        return;
    }
    life_tree_free(world->tree);
    world->tree = *tree;
    *tree = NULL;
}

bool life_world_follows_two_states(const struct life_world *world)
{
    if (!world->higher || !life_rule_has_marks(&world->rule))
        return !world->higher;
    life_count counts[LIFE_STATES_MAX];
    life_world_count_states(world, counts);
    return counts[LIFE_WALL] == 0;
}

void life_world_drop_marks(struct life_world *world)
{
    if (world->higher && life_world_follows_two_states(world))
        life_world_set_rule(world, life_rule_without_marks(world->rule), &(struct error){0});
}

/* The runs of occupied cells are cut up by state, through a window on each bit. */
struct state_walk {
    const struct life_world *world;
    life_state_visitor *visit;
    void *context;
    bool has_window;
    int64_t x, y;
    uint64_t windows[LIFE_BITS_MAX][4];
};

static unsigned state_at(struct state_walk *walk, int64_t x, int64_t y)
{
    enum { WORDS = COUNT_OF(walk->windows[0]), WIDTH = 64 * WORDS };
    const bool moves =
        !walk->has_window || y != walk->y || (uint64_t)x - (uint64_t)walk->x >= WIDTH;
    if (moves)
        walk->has_window = true, walk->x = x, walk->y = y;
    const uint64_t column = (uint64_t)x - (uint64_t)walk->x;
    unsigned state = 0, place = 0;
    for (const struct life_world *bit = walk->world; bit; bit = bit->higher, place++) {
        struct life_board window = {WIDTH, 1, WORDS, walk->windows[place], WORDS};
        if (moves)
            life_world_view(bit, x, y, 0, &window);
        state |= (unsigned)life_board_get(&window, column, 0) << place;
    }
    return state;
}

static void cut_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct state_walk *walk = context;
    for (uint64_t part; length > 0; x += (int64_t)part, length -= part) {
        const unsigned state = state_at(walk, x, y);
        for (part = 1; part < length && state_at(walk, x + (int64_t)part, y) == state;)
            part++;
        walk->visit(walk->context, x, y, part, state);
    }
}

static void pass_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    const struct state_walk *walk = context;
    walk->visit(walk->context, x, y, length, 1);
}

void life_world_each_state_run(const struct life_world *world, life_state_visitor *visit,
                               void *context)
{
    struct state_walk walk = {world, visit, .context = context};
    if (!world->higher) {
        life_world_each_run(world, pass_run, &walk);
        return;
    }
    struct life_world occupied = life_world_occupied(world);
    life_world_each_run(&occupied, cut_run, &walk);
    life_world_free(&occupied);
}

bool life_world_window(const struct life_world *world, struct life_rect place, unsigned zoom,
                       struct life_world *window, struct error *error)
{
    const struct life_universe size = {LIFE_BOX, .width = place.width, .height = place.height};
    if (!life_world_create(window, size, error) ||
        !life_world_set_rule(window, world->rule, error)) {
        life_world_free(window);
        return false;
    }
    for (struct life_world *bit = window; bit && world; bit = bit->higher, world = world->higher)
        life_world_view(world, place.x, place.y, zoom, &bit->board);
    return true;
}
