/* The table of engines, and the choice between the plane, a tube and a finite board. */
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/private.h"
#include "life/engine/states/states.h"

static const struct life_engine_kind *const kinds[] = {
    &life_engine_auto, &life_engine_dense,  &life_engine_tiles,
    &life_engine_hash, &life_engine_stream, &life_engine_soup,
};

const struct life_engine_kind *life_engine_kind_at(size_t index)
{
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}

struct life_engine {
    struct life_world *world;
    const struct life_engine_kind *kind;
    struct life_circuit circuits[2];
    struct life_finite finite;         /* for a finite world */
    struct life_job job;               /* for the plane */
    void *state;                       /* from the first advance on */
    struct life_states_engine *states; /* in place of all that, for more than two states */
};

struct life_engine *life_engine_open(struct life_world *world, struct life_engine_options options)
{
    struct life_engine *engine = memory_new(1, sizeof *engine);
    engine->world = world;
    if (world->higher) {
        engine->states = life_states_open(world, options.max_memory);
        return engine;
    }
    engine->kind = options.kind ? options.kind : kinds[0];
    engine->finite = (struct life_finite){world, engine->circuits, engine->kind,
                                          .max_memory = options.max_memory};
    if (world->tree) {
        engine->job = life_job_new(
            life_circuit_make_unbounded(engine->circuits, &world->rule, world->generation),
            world->tree, options.max_memory);
        return engine;
    }
    const bool inverts =
        life_rule_has_b0(&world->rule) && engine->kind->boards == LIFE_BOARDS_ON_PLANE;
    const struct life_rule rule =
        inverts ? life_rule_invert(&world->rule, false, true) : world->rule;
    life_circuit_make(engine->circuits, &rule);
    engine->finite.inverts = inverts;
    return engine;
}

void life_engine_close(struct life_engine *engine)
{
    if (!engine)
        return;
    life_states_close(engine->states);
    life_dense_free(&engine->finite.dense);
    if (engine->state)
        engine->kind->close(engine->state);
    free(engine);
}

bool life_engine_advance(struct life_engine *engine, uint64_t generations, struct error *error)
{
    struct life_world *world = engine->world;
    if (world->generation > LIFE_GENERATION_MAX ||
        generations > LIFE_GENERATION_MAX - world->generation)
        return error_set(error, _("the run would pass the limit of 2^62 generations"));
    if (generations == 0)
        return true;
    world->generation += generations;
    if (engine->states)
        return life_states_advance(engine->states, generations, error);
    if (!world->tree)
        return life_finite_advance(&engine->finite, generations, error);
    if (life_universe_is_tube(&world->universe))
        return life_tube_advance(&engine->finite, &engine->job, generations, error);
    if (!engine->state)
        engine->state = engine->kind->open(&engine->job, error);
    return engine->state &&
           life_job_run(&engine->job, engine->kind, engine->state, generations, error);
}

bool life_engine_step(struct life_world *world, struct life_engine_options options,
                      uint64_t generations, struct error *error)
{
    struct life_engine *engine = life_engine_open(world, options);
    const bool advanced = life_engine_advance(engine, generations, error);
    life_engine_close(engine);
    return advanced;
}
