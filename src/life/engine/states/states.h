/*
 * Stepping cells of more than two states. The plane goes to HashLife, in a packed tree.
 *
 *   states.c       chooses by the universe, and skips whole cycles of a board
 *   generations.c  a board under a Generations rule, by way of the dense engine
 *   board.c        a board under any other rule, where only the tiles that change are stepped
 *   blocks.c       the cell-by-cell work of board.c and of HashLife
 */
#ifndef LUDIX_LIFE_ENGINE_STATES_STATES_H
#define LUDIX_LIFE_ENGINE_STATES_STATES_H

#include "life/engine/engine.h"

struct life_states_engine;

/* As life_engine_open and the like. A `max_memory` of 0 stands for the default. */
struct life_states_engine *life_states_open(struct life_world *world, size_t max_memory);
bool life_states_advance(struct life_states_engine *engine, uint64_t generations,
                         struct error *error);
void life_states_close(struct life_states_engine *engine);

/* Remembers what one rule did to the squares of 4x4 cells that it met last. Release with free(). */
struct life_block_cache;
struct life_block_cache *life_block_cache_new(const struct life_rule *rule);

/* A square of blocks of 2x2 cells; see LIFE_BLOCK_LEVEL. */
enum { LIFE_BLOCKS_SIDE = 8 };
typedef life_id life_blocks[LIFE_BLOCKS_SIDE][LIFE_BLOCKS_SIDE];

/*
 * Takes a cell off each edge of the first `side` by `side` blocks, which leaves one block fewer
 * each way. With a cache the cells also go one generation on.
 */
void life_blocks_shrink(life_blocks blocks, size_t side, struct life_block_cache *cache);

#endif
