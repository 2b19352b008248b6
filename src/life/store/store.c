/*
 * The hash tables are open-addressed. A slot holds an item's number in its low bits and more of
 * the item's hash in the rest, so that most mismatches are seen without fetching the item.
 * A search starts at a bucket of four slots, and nearly always ends within it.
 *
 * Threads need no lock. Each reserves up to 64 free items of the pool, fills one in, and only
 * then swaps its number into an empty slot. If another thread was quicker, the search goes on.
 */
#include "life/store/store.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum { FIRST_SLOTS = 128, BUCKET = 4 };

/* 0 in a store's owner. */
static _Thread_local size_t worker_number;

static uint32_t finish_hash(uint64_t hash)
{
    return (uint32_t)(hash * 0xBF58476D1CE4E5B9 >> 32);
}

static uint32_t hash_quarters(const void *quarters)
{
    return finish_hash(life_hash_pair(quarters, 0));
}

static uint32_t hash_leaf(const void *leaf)
{
    uint64_t hash = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof(struct life_leaf) / 16; i++)
        hash += life_hash_pair((const char *)leaf + 16 * i, i);
    return finish_hash(hash);
}

static void *item_at(const struct life_pool *pool, size_t id)
{
    return (char *)pool->items + id * pool->item_size;
}

static void *mapped(void *pages)
{
    if (!pages)
        memory_exhausted();
    return pages;
}

static bool is_marked(const uint64_t *marks, size_t id)
{
    return marks[id / 64] >> id % 64 & 1;
}

static uint32_t first_slot(const struct life_pool *pool, uint32_t hash)
{
    return hash & pool->mask & -(uint32_t)BUCKET;
}

static uint32_t read_slot(const struct life_pool *pool, uint32_t slot)
{
    return atomic_load_explicit(&pool->slots[slot], memory_order_acquire);
}

/* Rebuilds the hash table from the items in use. */
static void fill_slots(struct life_pool *pool)
{
    const bool of_leaves = pool->item_size == sizeof(struct life_leaf);
    memset(pool->slots, 0, ((size_t)pool->mask + 1) * sizeof *pool->slots);
    for (size_t word = 0; word < pool->capacity / 64; word++) {
        uint32_t hashes[64], ids[64];
        size_t count = 0;
        for (uint64_t bits = pool->used[word] ^ (word == 0); bits; bits &= bits - 1, count++) {
            ids[count] = (uint32_t)(64 * word) + (uint32_t)__builtin_ctzll(bits);
            const void *item = item_at(pool, ids[count]);
            hashes[count] = of_leaves ? hash_leaf(item) : hash_quarters(item);
            __builtin_prefetch(&pool->slots[hashes[count] & pool->mask]);
        }
        for (size_t i = 0; i < count; i++) {
            uint32_t slot = first_slot(pool, hashes[i]);
            while (read_slot(pool, slot))
                slot = (slot + 1) & pool->mask;
            atomic_store_explicit(&pool->slots[slot], (hashes[i] & ~pool->mask) | ids[i],
                                  memory_order_relaxed);
        }
    }
}

static void return_reserves(struct life_pool *pool)
{
    for (struct life_reserve *reserve = pool->reserves;
         reserve < pool->reserves + LIFE_STORE_THREADS; reserve++) {
        pool->used[reserve->word] &= ~reserve->free;
        pool->count -= (size_t)__builtin_popcountll(reserve->free);
        reserve->free = 0;
    }
}

/* Doubles a pool. */
static void grow(struct life_store *store, struct life_pool *pool)
{
    const size_t old_slots = pool->slots ? (size_t)pool->mask + 1 : 0;
    const size_t slots = old_slots ? 2 * old_slots : FIRST_SLOTS;
    const size_t words = slots / 8 * 5 / 64, old_words = pool->capacity / 64;
    if (64 * words > LIFE_PAIR)
        memory_exhausted();
    pool->items =
        mapped(memory_try_remap(pool->items, pool->capacity, 64 * words, pool->item_size));
    pool->slots = mapped(memory_try_remap(pool->slots, old_slots, slots, sizeof *pool->slots));
    if (store->tracks && pool == &store->nodes)
        store->tracks = mapped(
            memory_try_remap(store->tracks, pool->capacity, 64 * words, sizeof *store->tracks));
    pool->used = memory_resize(pool->used, words, sizeof *pool->used);
    memset(pool->used + old_words, 0, (words - old_words) * sizeof *pool->used);
    pool->used[0] |= 1;
    pool->next_word = old_words;
    pool->capacity = 64 * words;
    pool->mask = (uint32_t)(slots - 1);
    if (old_slots) {
        return_reserves(pool);
        fill_slots(pool);
    }
}

void life_store_init(struct life_store *store)
{
    *store = (struct life_store){
        .leaves = {.item_size = sizeof(struct life_leaf)},
        .nodes = {.item_size = sizeof(struct life_node)},
        .leaf_level = LIFE_LEAF_LEVEL,
        .limit = memory_default_limit(),
    };
    grow(store, &store->leaves);
    grow(store, &store->nodes);
}

static void free_pool(struct life_pool *pool)
{
    memory_unmap(pool->items, pool->capacity, pool->item_size);
    memory_unmap(pool->slots, (size_t)pool->mask + 1, sizeof *pool->slots);
    free(pool->used);
}

void life_store_free(struct life_store *store)
{
    memory_unmap(store->tracks, store->nodes.capacity, sizeof *store->tracks);
    free_pool(&store->leaves);
    free_pool(&store->nodes);
}

void life_store_set_worker(size_t number)
{
    worker_number = number;
}

void life_store_stop_workers(struct life_store *store)
{
    store->stopping = true;
    while (store->workers > 0)
        sched_yield();
    store->stopping = false;
}

/* Gives the reserve some free items. False if the pool is full and this thread may not grow it. */
static bool fill_reserve(struct life_store *store, struct life_pool *pool,
                         struct life_reserve *reserve)
{
    while (!reserve->free) {
        const size_t word = pool->next_word++;
        if (word < pool->capacity / 64) {
            reserve->word = word;
            reserve->free = ~pool->used[word];
            pool->used[word] = UINT64_MAX;
            pool->count += (size_t)__builtin_popcountll(reserve->free);
        } else if (worker_number) {
            store->stopping = true;
            return false;
        } else {
            if (life_store_bytes(store) > store->limit)
                memory_exhausted();
            life_store_stop_workers(store);
            grow(store, pool);
        }
    }
    return true;
}

static inline bool same_leaf(const void *a, const void *b)
{
    const struct life_leaf *one = a, *other = b;
    uint32_t difference = 0;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
        difference |= one->rows[y] ^ other->rows[y];
    return difference == 0;
}

static inline bool same_quarters(const void *a, const void *b)
{
    uint64_t one[2], other[2];
    memcpy(one, a, sizeof one);
    memcpy(other, b, sizeof other);
    return ((one[0] ^ other[0]) | (one[1] ^ other[1])) == 0;
}

static inline bool same_node(const void *a, const void *b)
{
    const struct life_node *one = a, *other = b;
    return same_quarters(one->quarters, other->quarters) && one->level == other->level;
}

/* Fills an empty slot and returns 0, or returns what a quicker thread put there. */
static inline uint32_t claim_slot(_Atomic uint32_t *slot, uint32_t entry, bool alone)
{
    uint32_t found = 0;
    if (alone)
        atomic_store_explicit(slot, entry, memory_order_release);
    else
        atomic_compare_exchange_strong(slot, &found, entry);
    return found;
}

/* Finds an item that is not empty, adding it if it is new. */
static inline life_id find(struct life_store *store, struct life_pool *pool, const void *item,
                           size_t size, bool (*same)(const void *, const void *), uint32_t hash)
{
    struct life_reserve *reserve = &pool->reserves[worker_number];
    if (!reserve->free && !fill_reserve(store, pool, reserve))
        return 0;
    const bool alone = store->workers == 0; /* then only this thread could start one */
    const life_id fresh = (life_id)(64 * reserve->word) + (life_id)__builtin_ctzll(reserve->free);
    for (uint32_t slot = first_slot(pool, hash);; slot = (slot + 1) & pool->mask) {
        uint32_t entry = read_slot(pool, slot);
        if (entry == 0) {
            memcpy(item_at(pool, fresh), item, size);
            entry = claim_slot(&pool->slots[slot], (hash & ~pool->mask) | fresh, alone);
            if (entry == 0) {
                reserve->free &= reserve->free - 1;
                return fresh;
            }
        }
        if ((entry ^ hash) <= pool->mask && same(item_at(pool, entry & pool->mask), item))
            return entry & pool->mask;
    }
}

static life_id find_leaf(struct life_store *store, const struct life_leaf *leaf, uint32_t hash)
{
    if (same_leaf(leaf, life_store_leaf(store, 0)))
        return 0;
    return find(store, &store->leaves, leaf, sizeof *leaf, same_leaf, hash);
}

static inline life_id find_node(struct life_store *store, unsigned level, const life_id quarters[4],
                                uint32_t hash)
{
    if (!(quarters[0] | quarters[1] | quarters[2] | quarters[3]))
        return 0;
    struct life_node node = {.level = (uint8_t)level};
    memcpy(node.quarters, quarters, sizeof node.quarters);
    return find(store, &store->nodes, &node, sizeof node, same_node, hash);
}

life_id life_store_add_leaf(struct life_store *store, const struct life_leaf *leaf)
{
    return find_leaf(store, leaf, hash_leaf(leaf));
}

life_id life_store_join(struct life_store *store, unsigned level, const life_id quarters[4])
{
    return find_node(store, level, quarters, hash_quarters(quarters));
}

/* The item that a search for this hash will most likely end at, or 0. It takes no branch. */
static inline life_id likely_item(const _Atomic uint32_t *slots, uint32_t mask, uint32_t hash)
{
    const _Atomic uint32_t *bucket = slots + (hash & mask & -(uint32_t)BUCKET);
    /* Where the high bits agree they cancel. Taking 1 away makes an empty slot the worst match. */
    uint32_t least = mask;
#pragma GCC unroll 4
    for (size_t i = 0; i < BUCKET; i++) {
        const uint32_t entry = atomic_load_explicit(&bucket[i], memory_order_acquire);
        least = MIN(least, (entry ^ (hash & ~mask)) - 1);
    }
    return (least + 1) & mask;
}

void life_store_add_leaves(struct life_store *store, size_t count, const struct life_leaf *leaves,
                           life_id *ids)
{
    /* `ids` holds the hashes at first. The first two passes only prefetch. */
    struct life_pool *pool = &store->leaves;
    for (size_t i = 0; i < count; i++) {
        ids[i] = hash_leaf(&leaves[i]);
        __builtin_prefetch(&pool->slots[ids[i] & pool->mask]);
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t *rows =
            life_store_leaf(store, likely_item(pool->slots, pool->mask, ids[i]))->rows;
        __builtin_prefetch(rows);
        __builtin_prefetch(rows + LIFE_LEAF_SIZE / 2);
    }
    for (size_t i = 0; i < count; i++)
        ids[i] = find_leaf(store, &leaves[i], ids[i]);
}

/*
 * Most of the nodes exist already. The first four passes find those, without a branch that the
 * processor could mispredict, and the last pass does a full search for the others.
 */
void life_store_join_many(struct life_store *store, unsigned level, size_t count, life_id *quarters,
                          life_id *ids)
{
    const _Atomic uint32_t *slots = store->nodes.slots;
    const uint32_t mask = store->nodes.mask;
    const struct life_node *nodes = store->nodes.items;
    uint32_t hashes[LIFE_JOIN_MAX];
    uint16_t wanted[LIFE_JOIN_MAX];
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        ids[i] = 0;
        wanted[left] = (uint16_t)i;
        left += !same_quarters(quarters + 4 * i, (life_id[4]){0});
    }
    for (size_t j = 0; j < left; j++) {
        const size_t i = wanted[j];
        hashes[i] = hash_quarters(quarters + 4 * i);
        __builtin_prefetch(&slots[hashes[i] & mask]);
    }
    for (size_t j = 0; j < left; j++) {
        const size_t i = wanted[j];
        ids[i] = likely_item(slots, mask, hashes[i]);
        __builtin_prefetch(&nodes[ids[i]]);
        __builtin_prefetch(&nodes[ids[i]].level);
    }
    size_t misses = 0;
    for (size_t j = 0; j < left; j++) {
        const size_t i = wanted[j];
        const bool found = same_quarters(nodes[ids[i]].quarters, quarters + 4 * i);
        wanted[misses] = (uint16_t)i;
        misses += !found | (nodes[ids[i]].level != level);
    }
    for (size_t j = 0; j < misses; j++) {
        const size_t i = wanted[j];
        ids[i] = find_node(store, level, quarters + 4 * i, hashes[i]);
    }
}

/* The leaf in the middle of a square of four. */
static life_id middle_leaf(struct life_store *store, const life_id quarters[4])
{
    enum { HALF = LIFE_LEAF_SIZE / 2 };
    struct life_leaf middle;
    for (size_t half = 0; half < 2; half++) {
        const uint32_t *west = life_store_leaf(store, quarters[2 * half])->rows + HALF * (1 - half);
        const uint32_t *east =
            life_store_leaf(store, quarters[2 * half + 1])->rows + HALF * (1 - half);
        for (size_t y = 0; y < HALF; y++)
            middle.rows[HALF * half + y] = west[y] >> HALF | east[y] << HALF;
    }
    return life_store_add_leaf(store, &middle);
}

life_id life_store_centre(struct life_store *store, life_id id)
{
    if (id == 0)
        return 0;
    const struct life_node *node = life_store_node(store, id);
    if (node->level == store->leaf_level + 1)
        return middle_leaf(store, node->quarters);
    life_id inner[4];
    for (size_t q = 0; q < 4; q++)
        inner[q] = life_store_node(store, node->quarters[q])->quarters[LIFE_SE - q];
    return life_store_join(store, node->level - 1U, inner);
}

life_id life_store_surround(struct life_store *store, life_id id)
{
    const struct life_node node = *life_store_node(store, id);
    life_id outer[4];
    for (size_t q = 0; q < 4; q++) {
        life_id corner[4] = {0};
        corner[LIFE_SE - q] = node.quarters[q];
        outer[q] = life_store_join(store, node.level, corner);
    }
    return life_store_join(store, node.level + 1U, outer);
}

static void forget_future(struct life_node *node)
{
    atomic_store_explicit(&node->future_step, 0, memory_order_relaxed);
}

void life_store_forget_futures(struct life_store *store, bool with_tracks)
{
    const struct life_pool *pool = &store->nodes;
    for (size_t word = 0; word < pool->capacity / 64; word++) {
        for (uint64_t bits = pool->used[word]; bits; bits &= bits - 1) {
            struct life_node *node = item_at(pool, 64 * word + (size_t)__builtin_ctzll(bits));
            forget_future(node);
            atomic_store_explicit(&node->drift, 0, memory_order_relaxed);
        }
    }
    memory_unmap(store->tracks, pool->capacity, sizeof *store->tracks);
    store->tracks =
        with_tracks ? mapped(memory_try_map(pool->capacity, sizeof *store->tracks)) : NULL;
}

struct life_collection life_collection_begin(struct life_store *store, bool keep_futures)
{
    life_store_stop_workers(store);
    return (struct life_collection){store, keep_futures,
                                    memory_new(store->leaves.capacity / 64, sizeof(uint64_t)),
                                    memory_new(store->nodes.capacity / 64, sizeof(uint64_t))};
}

void life_collection_keep(struct life_collection *collection, unsigned level, life_id id)
{
    if (level == LIFE_BLOCK_LEVEL)
        return;
    const bool is_leaf = level == collection->store->leaf_level && !(id & LIFE_PAIR);
    uint64_t *marks = is_leaf ? collection->leaf_marks : collection->node_marks;
    id &= ~LIFE_PAIR;
    if (id == 0 || is_marked(marks, id))
        return;
    marks[id / 64] |= UINT64_C(1) << id % 64;
    if (is_leaf)
        return;
    struct life_node *node = life_store_node(collection->store, id);
    const bool is_pair = node->level == 0;
    for (size_t q = 0; q < (is_pair ? 2 : 4); q++)
        life_collection_keep(collection, level - !is_pair, node->quarters[q]);
    if (!collection->keep_futures)
        forget_future(node);
    if (node->future_step != 0 && node->future_step < LIFE_FUTURE_PENDING)
        life_collection_keep(collection, level - 1, node->future);
}

static void sweep(struct life_pool *pool, uint64_t *marks)
{
    return_reserves(pool);
    free(pool->used);
    pool->used = marks;
    size_t count = 0;
    for (size_t word = 0; word < pool->capacity / 64; word++)
        count += (size_t)__builtin_popcountll(marks[word]);
    marks[0] |= 1;
    pool->count = count;
    pool->next_word = 0;
    fill_slots(pool);
}

void life_collection_finish(struct life_collection *collection)
{
    sweep(&collection->store->leaves, collection->leaf_marks);
    sweep(&collection->store->nodes, collection->node_marks);
}
