#include "life/engine/engine.h"

#include <stdlib.h>

#include "base/memory.h"
#include "life/engine/finite.h"
#include "life/engine/plane.h"

struct life_engine {
    struct life_world *world;
    struct life_engine_options options;
    struct life_dense dense;  /* for a finite world */
    struct life_plane *plane; /* or for the plane */
};

struct life_engine *life_engine_open(struct life_world *world, struct life_engine_options options)
{
    struct life_engine *engine = memory_new(1, sizeof *engine);
    engine->world = world;
    engine->options = options;
    if (world->tree)
        engine->plane = life_plane_open(world->rule, world->tree, options);
    return engine;
}

void life_engine_close(struct life_engine *engine)
{
    if (!engine)
        return;
    life_dense_free(&engine->dense);
    life_plane_close(engine->plane);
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
    return engine->plane
               ? life_plane_advance(engine->plane, generations, error)
               : life_finite_advance(world, &engine->dense, engine->options, generations, error);
}
