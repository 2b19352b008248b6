/*
 * To ask a rule about one cell takes up to nine lookups, one after another. But patterns are made
 * of few different squares of 4x4 cells, so the middle of each is remembered in a small table.
 */
#include <string.h>

#include "life/engine/states/states.h"

enum { CACHE_BITS = 15 };

struct life_block_cache {
    struct life_rule rule;
    struct entry {
        uint64_t west, east; /* each an upper block, and a lower one in its high half */
        life_id middle;
    } entries[1 << CACHE_BITS];
};

__attribute__((noinline)) static void learn(const struct life_rule *rule, struct entry *entry)
{
    const uint64_t quarters[4] = {entry->west, entry->east, entry->west >> 32, entry->east >> 32};
    uint8_t square[4][4];
    for (size_t i = 0; i < 16; i++)
        square[i / 8 * 2 + i / 2 % 2][i / 4 % 2 * 2 + i % 2] =
            (uint8_t)(quarters[i / 4] >> i % 4 * 8);
    entry->middle = 0;
    for (size_t q = 0; q < 4; q++) {
        uint8_t cells[9];
        for (size_t row = 0; row < 3; row++)
            memcpy(cells + 3 * row, &square[q / 2 + row][q % 2], 3);
        entry->middle |= life_rule_next_state(rule, cells) << 8 * q;
    }
}

struct life_block_cache *life_block_cache_new(const struct life_rule *rule)
{
    struct life_block_cache *cache = memory_new(1, sizeof *cache);
    cache->rule = *rule;
    /* Every entry starts as the empty square, but that is only ever looked for in the first. */
    learn(rule, &cache->entries[0]);
    return cache;
}

static inline life_id step_middle(struct life_block_cache *cache, life_id nw, life_id ne,
                                  life_id sw, life_id se)
{
    const uint64_t west = (uint64_t)sw << 32 | nw, east = (uint64_t)se << 32 | ne;
    struct entry *entry = &cache->entries[(west * 0x9E3779B97F4A7C15 + east * 0xD1B54A32D192ED03) >>
                                          (64 - CACHE_BITS)];
    if (__builtin_expect(entry->west != west || entry->east != east, false)) {
        *entry = (struct entry){west, east, 0};
        learn(&cache->rule, entry);
    }
    return entry->middle;
}

INLINE void shrink(life_blocks blocks, size_t side, struct life_block_cache *cache, bool steps)
{
    for (size_t y = 0; y + 1 < side; y++) {
        life_id nw = blocks[y][0], sw = blocks[y + 1][0];
        UNROLL(7)
        for (size_t x = 0; x + 1 < side; x++) {
            const life_id ne = blocks[y][x + 1], se = blocks[y + 1][x + 1];
            blocks[y][x] = steps ? step_middle(cache, nw, ne, sw, se)
                                 : nw >> 24 | (ne >> 8 & 0xFF00) | (sw << 8 & 0xFF0000) | se << 24;
            nw = ne;
            sw = se;
        }
    }
}

void life_blocks_shrink(life_blocks blocks, size_t side, struct life_block_cache *cache)
{
    if (cache)
        shrink(blocks, side, cache, true);
    else
        shrink(blocks, side, NULL, false);
}
