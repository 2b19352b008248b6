/*
 * A board is cut into pieces that can be stepped apart. A piece is stepped as a patch with a halo:
 * a border of its surroundings, as deep as the number of generations, that is then thrown away.
 */
#ifndef LUDIX_LIFE_ENGINE_DENSE_PRIVATE_H
#define LUDIX_LIFE_ENGINE_DENSE_PRIVATE_H

#include "life/engine/dense/dense.h"

struct life_partition {
    const struct life_circuit *circuit;
    struct life_universe universe;
    size_t width, height; /* of a piece, without its halo; the last ones may be smaller */
    size_t columns, count;
    uint64_t depth; /* the most generations that a piece can be stepped by */
    size_t scratch_bytes;
};

/* Cuts for the cache, into a number of pieces that `threads` can share evenly. */
struct life_partition life_partition_plan(const struct life_circuit *circuit,
                                          const struct life_universe *universe, size_t threads);

struct life_piece {
    struct life_patch patch; /* first, so that a pointer to it is a pointer to the piece */
    const struct life_universe *universe;
    const struct life_board *from, *to;
    size_t x, y, width, height; /* on the board */
    size_t halo_left, halo_top;
};

/* A piece whose patch is ready for a kernel. `to` may be `from` only if the board is one piece. */
struct life_piece life_partition_piece(const struct life_partition *partition, size_t index,
                                       const struct life_board *from, const struct life_board *to,
                                       uint64_t generations);

/* The result is left in `board`, which may trade places with `spare`. Each thread has a scratch. */
void life_passes_run(const struct life_partition *partition, struct life_board *board,
                     struct life_board *spare, uint64_t generations, size_t threads,
                     uint8_t *scratch);

#endif
