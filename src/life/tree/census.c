#include "life/tree/census.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"

struct slot {
    life_id id; /* 0 if unused */
    uint32_t is_leaf : 1, index : 31;
};

/* The squares counted so far. */
struct memo {
    const struct life_store *store;
    struct slot *slots;
    size_t mask;
    struct life_census *counts;
    size_t count, capacity;
    size_t leaves;
};

static struct slot *find(const struct memo *memo, life_id id, bool is_leaf)
{
    size_t at = random_mix((uint64_t)id * 2 + is_leaf) & memo->mask;
    while (memo->slots[at].id && (memo->slots[at].id != id || memo->slots[at].is_leaf != is_leaf))
        at = (at + 1) & memo->mask;
    return &memo->slots[at];
}

static void remember(struct memo *memo, life_id id, bool is_leaf, struct life_census census)
{
    if (memo->count > memo->mask / 2) {
        struct slot *old = memo->slots;
        const size_t old_size = memo->mask + 1;
        memo->mask = 4 * old_size - 1;
        memo->slots = memory_new(4 * old_size, sizeof *old);
        for (size_t i = 0; i < old_size; i++) {
            if (old[i].id)
                *find(memo, old[i].id, old[i].is_leaf) = old[i];
        }
        free(old);
    }
    *find(memo, id, is_leaf) = (struct slot){id, is_leaf, memo->count & INT32_MAX};
    memo->counts = memory_grow(memo->counts, &memo->capacity, memo->count + 1, sizeof census);
    memo->counts[memo->count++] = census;
    memo->leaves += is_leaf;
}

static struct life_census count_leaf(const struct life_leaf *leaf)
{
    uint32_t columns = 0, rows = 0;
    unsigned population = 0;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        columns |= leaf->rows[y];
        rows |= (uint32_t)(leaf->rows[y] != 0) << y;
    }
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y += 2) {
        const uint64_t two_rows = (uint64_t)leaf->rows[y + 1] << 32 | leaf->rows[y];
        population += (unsigned)__builtin_popcountll(two_rows);
    }
    return (struct life_census){
        .population = population,
        .leaves = 1,
        .left = (unsigned)__builtin_ctz(columns),
        .top = (unsigned)__builtin_ctz(rows),
        .right = 31U - (unsigned)__builtin_clz(columns),
        .bottom = 31U - (unsigned)__builtin_clz(rows),
    };
}

static struct life_census count(struct memo *memo, unsigned level, life_id id);

static struct life_census count_node(struct memo *memo, const struct life_node *node)
{
    const uint64_t half = UINT64_C(1) << (node->level - 1);
    struct life_census all = {.left = UINT64_MAX, .top = UINT64_MAX};
    for (size_t q = 0; q < 4; q++) {
        if (node->quarters[q] == 0)
            continue;
        const struct life_census part = count(memo, node->level - 1U, node->quarters[q]);
        all.population += part.population;
        all.leaves += part.leaves;
        all.left = MIN(all.left, q % 2 * half + part.left);
        all.top = MIN(all.top, q / 2 * half + part.top);
        all.right = MAX(all.right, q % 2 * half + part.right);
        all.bottom = MAX(all.bottom, q / 2 * half + part.bottom);
    }
    return all;
}

static struct life_census count(struct memo *memo, unsigned level, life_id id)
{
    const bool is_leaf = level == LIFE_LEAF_LEVEL;
    const struct slot *known = find(memo, id, is_leaf);
    if (known->id)
        return memo->counts[known->index];
    const struct life_census census = is_leaf ? count_leaf(life_store_leaf(memo->store, id))
                                              : count_node(memo, life_store_node(memo->store, id));
    remember(memo, id, is_leaf, census);
    return census;
}

struct life_census life_census_take(const struct life_store *store, life_id root,
                                    size_t *distinct_leaves)
{
    enum { FIRST_SLOTS = 1024 };
    struct memo memo = {store, memory_new(FIRST_SLOTS, sizeof *memo.slots), FIRST_SLOTS - 1,
                        .counts = memory_new(1, sizeof *memo.counts), .capacity = 1};
    const struct life_census census = count_node(&memo, life_store_node(store, root));
    *distinct_leaves = memo.leaves;
    free(memo.slots);
    free(memo.counts);
    return census;
}
