/*
 * Running one pattern until it has settled.
 *
 * A check of the ash costs as much as hundreds of generations. So the run is cut into intervals,
 * each a little longer than the last, and is checked only when that looks promising: when all the
 * soup engine's tiles sleep, or when the population kept to the same range as in the interval
 * before. This decides only when a pattern is seen to have settled, never what it is said to hold.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/object/private.h"

enum {
    SHORTEST_STRIDE = 2 * LIFE_SOUP_ROUND,
    STRIDES_AN_INTERVAL = 8,
    USUAL_ENVELOPE = 16, /* generations */
    LAST_ENVELOPE = 256, /* enough to join a gun to its stream of gliders */
    LONGEST_ENVELOPE = 4096,
    ENVELOPE_CELLS_MAX = 1 << 22,
    ROOM_TO_GROW = 100000, /* cells */
};

struct life_census {
    struct life_soup_engine *soup;
    struct life_cluster_cache cache;
};

struct range {
    uint64_t least, most;
};

struct run {
    struct life_census *census;
    struct life_stepper stepper;
    struct life_inventory *inventory;
    struct error *error;

    uint64_t age, last_age;
    uint64_t population, population_max;
    uint64_t peaks[2];      /* the highest populations seen in each half of the run */
    uint64_t collision_age; /* by when a spaceship is known to be hit, or 0 */
    uint64_t thorough_age;  /* from when the longest envelope may be tried again */
    bool was_asleep, settled;
};

struct life_census *life_census_open(void)
{
    struct life_census *census = memory_new(1, sizeof *census);
    census->soup = life_soup_engine_open();
    return census;
}

void life_census_close(struct life_census *census)
{
    life_soup_engine_close(census->soup);
    life_cluster_cache_free(&census->cache);
    free(census);
}

static bool advance(struct run *run, uint64_t generations)
{
    if (!life_stepper_advance(&run->stepper, generations, run->error))
        return false;
    run->age += generations;
    run->population = life_stepper_population(&run->stepper);
    uint64_t *peak = &run->peaks[run->age > run->last_age / 2];
    *peak = MAX(*peak, run->population);
    return true;
}

static bool awaits_collision(const struct run *run)
{
    return run->age < run->collision_age;
}

static bool check_once(struct run *run, struct life_ash_check *check)
{
    check->horizon = awaits_collision(run) ? 0 : MAX(run->age, LONGEST_ENVELOPE);
    if (!life_ash_check(run->stepper.pattern, check, &run->census->cache, run->inventory,
                        run->error))
        return false;
    run->settled = check->settled;
    /* An earlier collision may be part of an oscillator, which a longer envelope would show. */
    if (check->collision > LONGEST_ENVELOPE)
        run->collision_age = run->age + check->collision;
    return true;
}

/* Tries ever longer envelopes, until one is cut short. */
static bool check_settled(struct run *run, uint64_t longest)
{
    if (!life_stepper_read(&run->stepper, run->error))
        return false;
    const uint64_t cells_max = MAX(ENVELOPE_CELLS_MAX, 4 * USUAL_ENVELOPE * run->population);
    /* The first is enough for most ash. Where there are edges, a glider needs its whole period. */
    for (uint64_t length = run->stepper.pattern->universe.topology == LIFE_PLANE ? 2 : 4;
         !awaits_collision(run); length = MAX(4 * length, USUAL_ENVELOPE)) {
        struct life_ash_check check = {.envelope = {length, cells_max}};
        if (!check_once(run, &check))
            return false;
        if (run->settled || check.envelope.length < length || length >= longest)
            break;
    }
    return true;
}

static bool is_over(const struct run *run)
{
    return run->settled || run->age == run->last_age || run->population > run->population_max;
}

static bool run_interval(struct run *run, struct range *range)
{
    const uint64_t stride =
        SHORTEST_STRIDE * (1 + run->age / (4 * STRIDES_AN_INTERVAL * SHORTEST_STRIDE));
    *range = (struct range){UINT64_MAX, 0};
    for (int i = 0; i < STRIDES_AN_INTERVAL && !is_over(run); i++) {
        if (!advance(run, MIN(stride, run->last_age - run->age)))
            return false;
        *range =
            (struct range){MIN(range->least, run->population), MAX(range->most, run->population)};
        const bool asleep = run->stepper.soup && life_soup_engine_is_asleep(run->stepper.soup);
        if (asleep && !run->was_asleep && !check_settled(run, USUAL_ENVELOPE))
            return false;
        run->was_asleep = asleep;
    }
    return true;
}

/* Long envelopes are dear, so they are tried only each time that the run has doubled in length. */
static bool check_steady(struct run *run)
{
    if (run->age < run->thorough_age)
        return check_settled(run, USUAL_ENVELOPE);
    run->thorough_age = 2 * run->age;
    return check_settled(run, MIN(run->age, LONGEST_ENVELOPE));
}

static bool give_up(struct run *run)
{
    const bool exploded = run->population > run->population_max;
    if (!(exploded ? life_stepper_read(&run->stepper, run->error)
                   : check_settled(run, LONGEST_ENVELOPE)))
        return false;
    struct life_ash_check last = {
        .envelope = {LAST_ENVELOPE, MAX(ENVELOPE_CELLS_MAX / 4, 8 * run->population)},
        .is_last = true,
    };
    if (!run->settled && !check_once(run, &last))
        return false;
    const bool growing = exploded || (!life_universe_is_finite(&run->stepper.pattern->universe) &&
                                      run->peaks[1] > run->peaks[0] + run->peaks[0] / 4);
    if (!run->settled)
        life_inventory_add(run->inventory, growing ? "growing" : "unsettled", 1);
    return true;
}

static bool run_to_end(struct run *run)
{
    for (struct range before = {UINT64_MAX, 0}, range; !is_over(run); before = range) {
        if (!run_interval(run, &range))
            return false;
        const bool steady = range.least == before.least && range.most == before.most;
        if (!is_over(run) && steady && !check_steady(run))
            return false;
    }
    return run->settled || give_up(run);
}

bool life_census_take(struct life_census *census, struct life_list_world *pattern,
                      uint64_t generations, struct life_inventory *inventory, struct error *error)
{
    const uint64_t population = pattern->list.count;
    const bool finite = life_universe_is_finite(&pattern->universe);
    struct run run = {
        .census = census,
        .stepper = life_stepper_open(pattern, census->soup),
        .inventory = inventory,
        .error = error,
        .last_age = generations,
        .population = population,
        .population_max = finite ? UINT64_MAX : ROOM_TO_GROW + 4 * population,
        .peaks = {population},
    };
    life_cluster_cache_prepare(&census->cache, &pattern->rule);
    const bool done = run_to_end(&run);
    life_stepper_close(&run.stepper);
    return done;
}
