/* Stepping a world. Three engines stand behind this interface, and all give the same cells. */
#ifndef LUDIX_LIFE_ENGINE_ENGINE_H
#define LUDIX_LIFE_ENGINE_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "life/world.h"

enum life_engine_kind { LIFE_ENGINE_AUTO, LIFE_ENGINE_DENSE, LIFE_ENGINE_TILES, LIFE_ENGINE_HASH };

struct life_engine_options {
    enum life_engine_kind kind;
    size_t max_memory; /* in bytes; 0 for memory_default_limit() */
};

struct life_engine;

/* The world must outlive the engine. To edit it, close the engine and open another. */
struct life_engine *life_engine_open(struct life_world *world, struct life_engine_options options);
void life_engine_close(struct life_engine *engine);

/*
 * Moves the world's cells and generation on. It fails by the limits of generations, coordinates
 * or memory, and on a B0 rule on the plane; the world is then only fit to be freed.
 */
bool life_engine_advance(struct life_engine *engine, uint64_t generations, struct error *error);

#endif
