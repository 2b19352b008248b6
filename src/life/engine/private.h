/* What the files at the top of the engine's folder share. */
#ifndef LUDIX_LIFE_ENGINE_PRIVATE_H
#define LUDIX_LIFE_ENGINE_PRIVATE_H

#include "life/engine/dense/dense.h"
#include "life/engine/engine.h"

/* For this many generations, it pays to move a sparse board to the plane and back. */
enum { LIFE_WORTH_MOVING = 256 };

struct life_finite {
    struct life_world *world;
    const struct life_circuit *circuit;
    const struct life_engine_kind *kind;
    size_t max_memory; /* or 0 */
    bool inverts; /* the plane has no room for B0, so the circuit gives the opposite of each cell */
    uint64_t age; /* the generations that it has stepped, in all advances */
    struct life_dense dense;
};

/* Goes the whole way, and jumps ahead once the board repeats. */
bool life_finite_advance(struct life_finite *run, uint64_t generations, struct error *error);

/* For a world that is a tube or a strip, whose cells are in the job's tree. */
bool life_tube_advance(const struct life_finite *settings, struct life_job *job,
                       uint64_t generations, struct error *error);

/* What the tile engine offers beside its row of the table. */
size_t life_tiles_count(const void *state);

/* The work of stepping one tile. Under a program, its blocks are looked up, which is slower. */
static inline double life_tile_work(const struct life_circuit *circuit)
{
    return circuit->program.length ? 2.5 : 1;
}

/* How many tiles the next step will compute. At 0, the pattern repeats every 8 generations. */
size_t life_tiles_awake(const void *state);

/*
 * Steps 8 generations, and gives the population, births and bounds of each; false if the memory
 * does not allow it. Tiles that are stepped this way must never be stepped in any other.
 */
bool life_tiles_measure(void *state, struct life_stats stats[LIFE_TILE_MARGIN]);

#endif
