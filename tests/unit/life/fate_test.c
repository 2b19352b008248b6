/* Statistics and fates against a twin that keeps every generation's cells and compares them all. */
#include "unit.h"

#include <string.h>

#include "base/base.h"
#include "life/engine/engine.h"
#include "life/fate/fate.h"

enum { GENERATIONS = 150 };

static struct random dice = {7};
static struct error error;

struct frame {
    struct life_rect bounds;
    struct life_board cells; /* within the bounds */
    uint64_t population;
};

static struct life_world some_world(void)
{
    static const char *const rules[] = {"B3/S23",  "B3/S23",     "B3/S23",
                                        "B36/S23", "B3/S2-i34q", "B2-a/S12",
                                        "B3/S13",  "B026/S1",    "B0123478/S01234678"};
    static const char *const suffixes[] = {":T0,0",   ":T0,0",  ":T0,0", ":T9,8",
                                           ":P12,11", ":K8*,9", ":T0,7", ":P9,0"};
    struct life_world world;
    struct life_universe universe;
    ck_assert(
        life_universe_parse(suffixes[random_below(&dice, COUNT_OF(suffixes))], &universe, &error));
    ck_assert(life_world_create(&world, universe, &error));
    ck_assert(life_rule_parse(rules[random_below(&dice, COUNT_OF(rules))], &world.rule, &error));
    world.generation = random_below(&dice, 3);
    /* On the plane, it lies across a corner of four tiles. */
    const int64_t corner = life_world_is_finite(&world) ? 1 : -2;
    enum { GLIDER = 0x742 };
    const uint32_t cells = random_below(&dice, 6) ? random_below(&dice, 1 << 16) : GLIDER;
    for (int i = 0; i < 16; i++)
        life_world_set(&world, corner + i % 4, corner + i / 4, cells >> i & 1);
    return world;
}

static void film(const struct life_world *start, struct frame frames[GENERATIONS + 1])
{
    struct life_world world;
    ck_assert(life_world_copy(&world, start, &error));
    for (struct frame *frame = frames; frame <= frames + GENERATIONS; frame++) {
        *frame = (struct frame){.population = life_world_population(&world)};
        life_world_bounds(&world, &frame->bounds);
        ck_assert(life_board_create(&frame->cells, MAX(frame->bounds.width, 1),
                                    frame->bounds.height, &error));
        life_world_view(&world, frame->bounds.x, frame->bounds.y, 0, &frame->cells);
        ck_assert(life_engine_step(&world, (struct life_engine_options){.kind = &life_engine_dense},
                                   1, &error));
    }
    life_world_free(&world);
}

static uint64_t births(const struct frame *before, const struct frame *after)
{
    uint64_t count = 0;
    for (size_t y = 0; y < after->bounds.height; y++) {
        for (size_t x = 0; x < after->bounds.width; x++) {
            const size_t old_x = x + after->bounds.x - before->bounds.x,
                         old_y = y + after->bounds.y - before->bounds.y;
            count += life_board_get(&after->cells, x, y) &&
                     !(old_x < before->bounds.width && old_y < before->bounds.height &&
                       life_board_get(&before->cells, old_x, old_y));
        }
    }
    return count;
}

static void check_stats(const struct life_world *world, const struct frame *frames,
                        struct life_engine_options options)
{
    struct life_stats_series *series = life_stats_open(world, options, true, &error);
    for (size_t age = 0; age <= GENERATIONS; age++) {
        struct life_stats stats;
        unit_require(life_stats_next(series, &stats, &error), "%s", error.message);
        const struct frame *now = &frames[age], *before = age ? now - 1 : now;
        unit_require(stats.generation == world->generation + age &&
                         stats.population == now->population &&
                         memcmp(&stats.bounds, &now->bounds, sizeof now->bounds) == 0 &&
                         stats.changes.births == births(before, now) &&
                         stats.changes.deaths == births(now, before),
                     "%s, age %zu", life_rule_format(world->rule).text, age);
    }
    life_stats_close(series);
}

static struct life_fate first_repeat(const struct life_world *world, const struct frame *frames,
                                     size_t generations)
{
    const bool blinks = !life_world_is_finite(world) && life_rule_blinks(&world->rule);
    for (size_t later = 1; later <= generations; later++) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            const struct frame *a = &frames[earlier], *b = &frames[later];
            const int64_t dx = b->bounds.x - a->bounds.x, dy = b->bounds.y - a->bounds.y;
            if (life_board_equal(&a->cells, &b->cells) && !(dx && world->universe.width) &&
                !(dy && world->universe.height) &&
                !(blinks && (later - earlier) % 2 && b->population))
                return (struct life_fate){
                    LIFE_STILL, world->generation + earlier, later - earlier, dx,
                    dy,         .population = a->population};
        }
    }
    return (struct life_fate){0};
}

START_TEST(stats_and_fates_are_the_twins)
{
    static struct frame frames[GENERATIONS + 1];
    unsigned kinds = 0;
    for (int round = 0; round < 150; round++) {
        struct life_world world = some_world();
        film(&world, frames);
        cpu_force_level(random_below(&dice, cpu_best_level() + 1));
        const struct life_run run = {round % 2 ? GENERATIONS : random_below(&dice, 40),
                                     .engine.kind = round % 5 ? NULL : &life_engine_hash};
        check_stats(&world, frames, run.engine);
        struct life_fate fate;
        ck_assert(life_run_fate(&world, &run, false, &fate, &error));
        const struct life_fate twin = first_repeat(&world, frames, run.generations);
        unit_require(twin.period
                         ? fate.kind >= LIFE_EXTINCT && fate.generation == twin.generation &&
                               fate.period == twin.period && fate.dx == twin.dx &&
                               fate.dy == twin.dy && fate.population == twin.population
                         : fate.kind <= LIFE_EXTINCT,
                     "round %d: %s at %ju, period %ju", round, life_fate_name(fate.kind),
                     (uintmax_t)fate.generation, (uintmax_t)fate.period);
        kinds |= 1U << fate.kind;
        for (size_t age = 0; age <= GENERATIONS; age++)
            life_board_free(&frames[age].cells);
        life_world_free(&world);
    }
    ck_assert_msg(kinds == ((2U << LIFE_SPACESHIP) - 1) - (1U << LIFE_LINEAR_GROWTH),
                  "met only the fates %x", kinds);
}
END_TEST

UNIT_TESTS(stats_and_fates_are_the_twins)
