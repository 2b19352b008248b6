/* The two ways to step a finite board of many states. */
#ifndef LUDIX_LIFE_ENGINE_STATES_PRIVATE_H
#define LUDIX_LIFE_ENGINE_STATES_PRIVATE_H

#include "life/engine/states/states.h"

bool life_generations_step(struct life_world *world, uint64_t generations, size_t max_memory,
                           struct error *error);
bool life_states_board_step(struct life_world *world, struct life_block_cache *cache,
                            uint64_t generations, size_t max_memory, struct error *error);

#endif
