/* The table of memo_kernel.c. It starts small, so that a short run need not clear a large one. */
#include "life/engine/kernel/private.h"

enum { FIRST_SIZE = 1 << 12, GROWTH = 4, LARGEST_SIZE = 1 << 18 };

void life_block_memo_free(struct life_block_memo *memo)
{
    memory_unmap(memo->entries, memo->size, sizeof *memo->entries);
}

static void resize(struct life_block_memo *memo, size_t size)
{
    struct life_memo_entry *entries = memory_try_map(size, sizeof *entries);
    if (!entries)
        memory_exhausted();
    for (size_t i = 0; i < memo->size; i++) {
        const uint64_t *quarters = memo->entries[i].quarters;
        entries[memo_index(size, quarters, quarters + 2)] = memo->entries[i];
    }
    life_block_memo_free(memo);
    memo->entries = entries;
    memo->size = size;
}

void life_block_memo_prepare(struct life_block_memo *memo, const struct life_circuit *circuit,
                             unsigned generations, size_t most_bytes)
{
    generations = MIN(generations, LIFE_MEMO_GENERATIONS);
    if (memo->circuit != circuit || memo->generations != generations) {
        life_block_memo_free(memo);
        *memo = (struct life_block_memo){.circuit = circuit, .generations = generations};
        resize(memo, FIRST_SIZE);
    }
    const size_t most = MIN(most_bytes / sizeof *memo->entries, LARGEST_SIZE);
    if (memo->misses > 2 * memo->size && GROWTH * memo->size <= most)
        resize(memo, GROWTH * memo->size);
}
