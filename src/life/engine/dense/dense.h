/*
 * The dense engine: every cell of a rectangle, every generation.
 *
 *   dense.c   steps a board, and on the plane a box around the pattern
 *   piece.c   cuts a board into pieces that fit the processor's cache
 *   passes.c  steps all the pieces, on one thread or several
 */
#ifndef LUDIX_LIFE_ENGINE_DENSE_DENSE_H
#define LUDIX_LIFE_ENGINE_DENSE_DENSE_H

#include "life/engine/engine.h"

/* What the engine keeps between calls on one board. Start from a zeroed struct. */
struct life_dense {
    struct life_board spare;
    uint8_t *scratch;
    size_t scratch_bytes;
};

bool life_dense_step(struct life_dense *dense, const struct life_circuit *circuit,
                     const struct life_universe *universe, struct life_board *board,
                     uint64_t generations, size_t max_memory, struct error *error);
void life_dense_free(struct life_dense *dense);

/* On the plane: the work of a generation, or infinity if the box would not fit. */
double life_dense_rate(const struct life_job *job);

#endif
