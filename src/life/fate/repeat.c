/*
 * Signatures only suggest which earlier generations could be the same as this one. So the run is
 * replayed from its start, at the engine's full speed, and stops at each to compare the cells.
 */
#include <string.h>

#include "base/base.h"
#include "life/fate/private.h"

static enum life_fate_kind classify(const struct life_fate *fate)
{
    if (fate->dx || fate->dy)
        return LIFE_SPACESHIP;
    if (fate->period > 1)
        return LIFE_OSCILLATOR;
    return fate->population ? LIFE_STILL : LIFE_EXTINCT;
}

/* A fate with no period if the cells differ. It uses up `earlier`. */
static bool compare(struct life_world *earlier, const struct life_world *later,
                    struct life_fate *fate, struct error *error)
{
    const struct life_rect from = life_world_extent(earlier), to = life_world_extent(later);
    *fate = (struct life_fate){.generation = earlier->generation,
                               .dx = to.x - from.x,
                               .dy = to.y - from.y,
                               .population = life_world_population(later)};
    /* In a tube, a pattern moves only along the endless side. */
    if ((fate->dx && later->universe.width) || (fate->dy && later->universe.height))
        return true;
    if (!life_world_shift(earlier, from.x, from.y, to.x, to.y, error))
        return false;
    if (life_world_equal(earlier, later))
        fate->period = later->generation - earlier->generation;
    fate->kind = classify(fate);
    return true;
}

static bool replay(const struct life_signatures *record, const struct life_world *from,
                   uint64_t generations, struct life_world *world, struct error *error)
{
    return life_world_copy(world, from, error) &&
           life_engine_step(world, record->options, generations, error);
}

/* If the cells are the same, so are those of all the generations that follow. */
static bool may_be_same(const struct life_signatures *record, size_t earlier, size_t later)
{
    const uint64_t *signatures = record->signatures;
    const bool other_phase = !life_world_is_finite(&record->start) &&
                             life_rule_blinks(&record->start.rule) && (later - earlier) % 2 &&
                             record->populations[later] > 0;
    return signatures[earlier] == signatures[later] && !other_phase &&
           memcmp(signatures + earlier, signatures + later,
                  (record->count - later) * sizeof *signatures) == 0;
}

/* The first two ages that have the cells of `age`, which is itself one. *found counts them. */
static bool find_matches(const struct life_signatures *record, size_t age, size_t matches[2],
                         size_t *found, struct error *error)
{
    struct life_world target = {0}, world = {0};
    struct life_engine *engine = NULL;
    uint64_t hash = 0;
    bool fine = true;
    for (size_t earlier = 0; fine && earlier < age && *found < 2; earlier++) {
        if (!may_be_same(record, earlier, age))
            continue;
        if (!engine) {
            fine = replay(record, &record->start, age, &target, error) &&
                   life_world_copy(&world, &record->start, error);
            if (!fine)
                break;
            hash = life_world_hash(&target);
            engine = life_engine_open(&world, record->options);
        }
        fine = life_engine_advance(engine, record->start.generation + earlier - world.generation,
                                   error);
        if (!fine || life_world_hash(&world) != hash)
            continue;
        struct life_world copy;
        struct life_fate fate;
        fine = life_world_copy(&copy, &world, error) && compare(&copy, &target, &fate, error);
        life_world_free(&copy);
        if (fine && fate.period)
            matches[(*found)++] = earlier;
    }
    if (*found < 2)
        matches[(*found)++] = age;
    life_engine_close(engine);
    life_world_free(&world);
    life_world_free(&target);
    return fine;
}

static bool try_age(const struct life_signatures *record, size_t age, size_t period,
                    struct life_fate *fate, struct error *error)
{
    struct life_world earlier = {0}, later = {0};
    const bool compared = replay(record, &record->start, age, &earlier, error) &&
                          replay(record, &earlier, period, &later, error) &&
                          compare(&earlier, &later, fate, error);
    life_world_free(&earlier);
    life_world_free(&later);
    return compared;
}

bool life_repeat_find(const struct life_signatures *record, size_t age, struct life_fate *fate,
                      struct error *error)
{
    size_t matches[2], found = 0;
    if (!find_matches(record, age, matches, &found, error))
        return false;
    if (found < 2)
        return true;
    /* The cycle begins by the first match, and nearly always just where the signatures' does. */
    const size_t period = matches[1] - matches[0];
    size_t low = matches[0], high = matches[0] + 1;
    while (low > 0 && record->signatures[low - 1] == record->signatures[low - 1 + period])
        low--;
    for (size_t middle = low; low < high; middle = (low + high) / 2) {
        struct life_fate tried;
        if (!try_age(record, middle, period, &tried, error))
            return false;
        if (tried.period) {
            *fate = tried;
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return true;
}
