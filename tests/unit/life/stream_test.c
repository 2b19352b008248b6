/* StreamLife against tiles, which share none of its reasoning, on gliders that pass or collide. */
#include "unit.h"

#include "base/base.h"
#include "life/engine/engine.h"

static struct random dice = {1};
static struct error error;

static void advance(struct life_world *world, struct life_engine_options options,
                    uint64_t generations)
{
    unit_require(life_engine_step(world, options, generations, &error), "%s", error.message);
}

/* Two streams along a diagonal. `mirror` is 1 or -1, and chooses which diagonal. */
struct scene {
    int64_t length, gap, mirror, x, y;
    int64_t second; /* how far to the side half of the southbound gliders fly */
};

static void set(struct life_world *world, const struct scene *scene, int64_t x, int64_t y)
{
    life_tree_set(world->tree, scene->x + scene->mirror * x, scene->y + y, true);
}

/* Before any mirror, it flies south-east if `way` is 1, and north-west if it is -1. */
static void add_glider(struct life_world *world, const struct scene *scene, int64_t x, int64_t y,
                       int64_t way)
{
    static const int64_t cells[5][2] = {{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        set(world, scene, x + way * cells[i][0], y + way * cells[i][1]);
}

/* They start end to end, so that they meet when they are in different layers. */
static struct life_world streams(const struct scene *scene, struct life_rule rule)
{
    enum { SLOT = 24 };
    struct life_world world = {rule, {.topology = LIFE_PLANE}, .tree = life_tree_new()};
    for (int64_t phase = 0; phase < 4; phase++) {
        for (int64_t at = SLOT * (phase + 3); at < scene->length; at += (int64_t)4 * SLOT) {
            const int64_t south = -at - random_below(&dice, 12),
                          north = at + random_below(&dice, 12);
            if (random_below(&dice, 3) > 0)
                add_glider(&world, scene, south + random_below(&dice, 2) * scene->second, south, 1);
            if (random_below(&dice, 3) > 0)
                add_glider(&world, scene, north + scene->gap, north, -1);
        }
        advance(&world, (struct life_engine_options){.kind = &life_engine_tiles}, 1);
    }
    return world;
}

/* Blocks, blinkers and stray gliders, in or near the lanes. */
static void add_debris(struct life_world *world, const struct scene *scene)
{
    for (size_t i = 0; i < 3; i++) {
        const int64_t y = random_below(&dice, 2 * scene->length) - scene->length;
        const int64_t x = y + random_below(&dice, 80) - 40;
        struct scene across = *scene;
        across.mirror = -scene->mirror;
        const unsigned kind = random_below(&dice, 3);
        if (kind == 2)
            add_glider(world, &across, -x, y, i % 2 ? 1 : -1);
        for (int64_t cell = 0; kind < 2 && cell < 3; cell++)
            set(world, scene, x + (kind ? cell : cell % 2), y + (kind ? 0 : cell / 2));
    }
}

/* Frees the start. Returns whether the population changed, which gliders alone never do. */
static bool require_agreement(struct life_world *start, struct life_engine_options options,
                              uint64_t generations)
{
    const life_count population = life_tree_population(start->tree);
    struct life_world other = *start;
    other.tree = life_tree_copy(start->tree);
    advance(start, (struct life_engine_options){.kind = &life_engine_tiles}, generations);
    advance(&other, options, generations);
    struct life_rect expected = {0}, found = {0};
    life_tree_bounds(start->tree, &expected);
    life_tree_bounds(other.tree, &found);
    unit_require(life_tree_shape_hash(start->tree) == life_tree_shape_hash(other.tree) &&
                     expected.x == found.x && expected.y == found.y,
                 "%s differs after %ju generations", options.kind->name, (uintmax_t)generations);
    const bool changed = life_tree_population(start->tree) != population;
    life_tree_free(start->tree);
    life_tree_free(other.tree);
    return changed;
}

static struct scene some_scene(int64_t length, int64_t gap)
{
    return (struct scene){length, gap, random_below(&dice, 2) ? 1 : -1, random_below(&dice, 512),
                          .y = random_below(&dice, 512)};
}

static const struct life_engine_options by_stream = {.kind = &life_engine_stream};

/* The proof is tightest where gliders only just touch, or only just miss. */
START_TEST(streams_at_every_distance)
{
    unsigned collisions = 0, rounds = 0;
    for (int64_t gap = -14; gap <= 14; gap++) {
        for (size_t i = 0; i < 12; i++, rounds++) {
            cpu_force_level(random_below(&dice, cpu_best_level() + 1));
            struct scene scene = some_scene(100 + random_below(&dice, 200), gap);
            scene.second = i % 3 ? 0 : 3 * gap + (gap < 0 ? -16 : 16);
            struct life_world world = streams(&scene, LIFE_CONWAY);
            collisions +=
                require_agreement(&world, by_stream, 1024 + i % 2 * random_below(&dice, 64));
        }
    }
    ck_assert(collisions > rounds / 4 && collisions < rounds / 4 * 3);
}
END_TEST

/* Gliders that meet only after a long flight, in squares too large to have exact tracks. */
START_TEST(streams_from_far_apart)
{
    unsigned collisions = 0;
    for (int64_t gap = -9; gap <= 9; gap++) {
        const struct scene scene = some_scene(0, gap);
        struct life_world world = streams(&scene, LIFE_CONWAY);
        add_glider(&world, &scene, -25000 - gap % 2, -25000 - gap % 2, 1);
        add_glider(&world, &scene, 25000 + gap, 25000, -1);
        collisions += require_agreement(&world, by_stream, 1 << 17);
    }
    ck_assert(collisions > 5 && collisions < 15);
}
END_TEST

/* Lanes repeat every 256 diagonals. HighLife and B3/S23-q have the glider too. */
START_TEST(streams_among_debris_at_every_step)
{
    static const char *const rules[] = {"B3/S23", "B3/S23", "B36/S23", "B3/S23-q"};
    for (unsigned round = 0; round < 78; round++) {
        struct life_rule rule;
        ck_assert(life_rule_parse(rules[round % COUNT_OF(rules)], &rule, &error));
        const struct scene scene =
            some_scene(1200, (round % 3 ? 0 : 256) + (int64_t)random_below(&dice, 100) - 50);
        struct life_world world = streams(&scene, rule);
        add_debris(&world, &scene);
        const uint64_t step = UINT64_C(1) << round % 13;
        require_agreement(&world, by_stream, round % 2 ? step : step + random_below(&dice, step));
    }
}
END_TEST

/* Long enough to collect garbage, to call threads, and for auto to change to StreamLife. */
START_TEST(long_streams_in_little_memory)
{
    const struct life_engine_options ways[] = {
        {&life_engine_stream, 1 << 20}, {&life_engine_auto, 8 << 20}, {&life_engine_hash, 8 << 20}};
    threads_set_limit(3);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const struct scene scene = some_scene(6000, 70);
        struct life_world world = streams(&scene, LIFE_CONWAY);
        ck_assert(!require_agreement(&world, ways[i], 32769));
    }
}
END_TEST

UNIT_TESTS(streams_at_every_distance, streams_from_far_apart, streams_among_debris_at_every_step,
           long_streams_in_little_memory)
