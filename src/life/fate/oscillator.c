/* How much of an oscillator changes, in the terms of LifeWiki. */
#include "life/fate/fate.h"

/* Steps one generation, and adds the cells that it changed to `rotor`. */
static bool add_changes(struct life_engine *engine, const struct life_world *world,
                        struct life_world *rotor, life_count *changes, struct error *error)
{
    struct life_world before;
    const bool stepped =
        life_world_copy(&before, world, error) && life_engine_advance(engine, 1, error);
    if (stepped) {
        life_world_combine(&before, LIFE_XOR, world);
        struct life_world changed = life_world_occupied(&before);
        *changes += life_world_population(&changed);
        life_world_combine(rotor, LIFE_ADD, &changed);
        life_world_free(&changed);
    }
    life_world_free(&before);
    return stepped;
}

bool life_oscillator_measure(struct life_world *world, const struct life_fate *fate,
                             struct life_engine_options options, struct life_oscillator *found,
                             struct error *error)
{
    *found = (struct life_oscillator){0};
    struct life_engine *engine = life_engine_open(world, options);
    bool stepped = life_engine_advance(engine, fate->generation - world->generation, error);
    struct life_world stator = life_world_live(world), rotor = life_world_live(world);
    life_world_clear(&rotor);
    for (uint64_t i = 0; stepped && i < fate->period; i++)
        stepped = add_changes(engine, world, &rotor, &found->changes, error);
    life_world_combine(&stator, LIFE_REMOVE, &rotor);
    found->rotor = life_world_population(&rotor);
    found->stator = life_world_population(&stator);
    life_world_free(&rotor);
    life_world_free(&stator);
    life_engine_close(engine);
    return stepped;
}
