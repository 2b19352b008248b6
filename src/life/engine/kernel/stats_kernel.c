/* A kernel only so that bits are counted by the processor's own instruction. */
#include "life/engine/kernel/kernel.h"

struct life_board_counts KERNEL(life_count_board)(const struct life_board *board,
                                                  struct life_board *before)
{
    uint64_t population = 0, births = 0, hash = 0;
    for (size_t i = 0, count = board->stride * board->height; i < count; i++) {
        const uint64_t cells = board->words[i];
        population += (uint64_t)__builtin_popcountll(cells);
        births += (uint64_t)__builtin_popcountll(cells & ~before->words[i]);
        hash += life_hash_word(cells, i);
        before->words[i] = cells;
    }
    return (struct life_board_counts){population, births, hash};
}
