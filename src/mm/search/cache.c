/*
 * A transposition table: a hash table in shards, each with its own lock. A shard keeps its entries
 * end to end in one array of words, and an index into it with open addressing; both double as they
 * fill.
 */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"

enum { SHARDS = 64, FIRST_WORDS = 256, WORDS_PER_SLOT = 8, SIZE_CLASSES = 256 };

struct entry {
    uint32_t hash, count, depth, width;
    struct mm_bound bound;
    uint16_t codes[]; /* their low halves; then, in a large game, their high halves */
};

struct slot {
    uint32_t hash;
    uint32_t end; /* one more than the entry's place among the words; 0 if the slot is free */
};

struct shard {
    _Alignas(64) pthread_mutex_t lock;
    uint32_t *words;
    struct slot *slots;
    size_t used, entries;
    bool wide;       /* codes need their high halves */
    size_t capacity; /* in words: a power of two */
};

struct mm_cache {
    struct shard shards[SHARDS];
    size_t max_words; /* for a shard */
};

/* order[n]: the item with the nth least value; of equal values, the earlier item comes first. */
static void sort_by_value(const uint32_t *values, unsigned count, uint8_t *order)
{
    for (unsigned item = 0; item < count; item++) {
        unsigned place = 0;
        for (unsigned other = 0; other < count; other++)
            place += (uint64_t)values[other] < (uint64_t)values[item] + (other < item);
        order[place] = (uint8_t)item;
    }
}

static uint32_t scramble(uint32_t number)
{
    number *= 0x9E3779B1;
    return (number ^ number >> 15) * 0x85EBCA77;
}

/*
 * Pegs are put in an order that depends on how often they hold each colour, but not on the colours'
 * names; then colours are, by how often they stand at each peg. Any renaming is correct, since it
 * keeps the total; a good one gives more sets the same key.
 */
static void choose_names(const struct mm_code_table *table, struct mm_set set, uint8_t *peg_order,
                         uint8_t *color_names)
{
    const unsigned pegs = table->space.pegs, colors = table->space.colors;
    uint32_t counts[MM_PLACES_MAX], peg_values[MM_SEARCH_PEGS_MAX] = {0};
    uint32_t color_values[MM_COLORS_MAX];
    table->kernel->count_places(table, set, counts);
    for (unsigned color = 0; color < colors; color++) {
        uint32_t value = 0;
        for (unsigned peg = 0; peg < pegs; peg++)
            value += scramble(counts[peg * colors + color]);
        for (unsigned peg = 0; peg < pegs; peg++)
            peg_values[peg] += scramble(value + counts[peg * colors + color]);
    }
    sort_by_value(peg_values, pegs, peg_order);

    for (unsigned color = 0; color < colors; color++) {
        color_values[color] = 0;
        for (unsigned peg = 0; peg < pegs; peg++)
            color_values[color] =
                color_values[color] * 1021 + counts[peg_order[peg] * colors + color];
    }
    uint8_t color_order[MM_COLORS_MAX];
    sort_by_value(color_values, colors, color_order);
    for (unsigned name = 0; name < colors; name++)
        color_names[color_order[name]] = (uint8_t)name;
}

static void rename_codes(const struct mm_code_table *table, struct mm_set set, uint32_t *ranks)
{
    const unsigned pegs = table->space.pegs, colors = table->space.colors;
    uint8_t peg_order[MM_SEARCH_PEGS_MAX], color_names[MM_COLORS_MAX];
    choose_names(table, set, peg_order, color_names);
    for (size_t i = 0; table->space.no_repeat && i < set.count; i++) {
        uint8_t renamed[MM_SEARCH_PEGS_MAX] = {0};
        for (unsigned peg = 0; peg < pegs; peg++)
            renamed[peg] = color_names[mm_code_table_pegs(table, set.codes[i])[peg_order[peg]]];
        ranks[i] = mm_code_table_rank(table, renamed);
    }
    if (table->space.no_repeat)
        return;
    /*
     * With repeats, a rank is a number whose digits are the pegs, so each place adds a fixed
     * amount.
     */
    uint32_t worth[MM_PLACES_MAX];
    for (uint32_t peg = pegs, unit = 1; peg-- > 0; unit *= colors)
        for (unsigned color = 0; color < colors; color++)
            worth[peg_order[peg] * colors + color] = unit * color_names[color];
    for (size_t i = 0; i < set.count; i++) {
        const uint8_t *code = mm_code_table_pegs(table, set.codes[i]);
        uint32_t rank = 0;
        for (unsigned peg = 0; peg < pegs; peg++)
            rank += worth[peg * colors + code[peg]];
        ranks[i] = rank;
    }
}

struct mm_key mm_key_make(const struct mm_code_table *table, struct mm_set set, uint32_t depth,
                          uint32_t width, uint32_t *room)
{
    /* A narrow search breaks ties by alphabet order, so its totals depend on the names. */
    if (!width)
        rename_codes(table, set, room);
    const uint32_t *codes = width ? set.codes : room;
    uint64_t hash = depth + ((uint64_t)width << 32);
    for (size_t i = 0; i < set.count; i++)
        hash += random_mix(codes[i] + 1);
    return (struct mm_key){codes, (uint32_t)set.count, depth, width, random_mix(hash)};
}

struct mm_cache *mm_cache_new(const struct mm_code_table *table, size_t max_bytes)
{
    struct mm_cache *cache = memory_new_aligned(1, sizeof *cache);
    for (size_t i = 0; i < SHARDS; i++)
        cache->shards[i] =
            (struct shard){PTHREAD_MUTEX_INITIALIZER, .wide = table->count > 1 << 16};
    /* A quarter is kept back for the holes that growing leaves in the heap. */
    const size_t word_bytes = sizeof(uint32_t) + sizeof(struct slot) / WORDS_PER_SLOT;
    cache->max_words = MIN(max_bytes / 4 * 3 / SHARDS / word_bytes, INT32_MAX);
    return cache;
}

void mm_cache_free(struct mm_cache *cache)
{
    for (size_t i = 0; cache && i < SHARDS; i++) {
        free(cache->shards[i].words);
        free(cache->shards[i].slots);
    }
    free(cache);
}

static size_t entry_words(const struct shard *shard, size_t count)
{
    return sizeof(struct entry) / sizeof(uint32_t) + (shard->wide ? count : (count + 1) / 2);
}

static struct entry *entry_at(const struct shard *shard, size_t place)
{
    return (struct entry *)(shard->words + place);
}

static uint32_t code_at(const struct entry *entry, bool wide, size_t i)
{
    return entry->codes[i] | (wide ? (uint32_t)entry->codes[entry->count + i] << 16 : 0);
}

/*
 * Whether they hold the same codes, in any order. Only the words of `present` in use are cleared.
 */
static bool same_codes(const struct entry *entry, bool wide, const uint32_t *codes)
{
    uint64_t present[MM_SEARCH_CODES_MAX / 64];
    const size_t count = entry->count;
    for (size_t i = 0; i < count; i++)
        present[code_at(entry, wide, i) / 64] = present[codes[i] / 64] = 0;
    for (size_t i = 0; i < count; i++)
        present[codes[i] / 64] |= UINT64_C(1) << codes[i] % 64;
    uint64_t all = 1;
    for (size_t i = 0; i < count; i++)
        all &= present[code_at(entry, wide, i) / 64] >> entry->codes[i] % 64;
    return all;
}

static struct entry *find(const struct shard *shard, const struct mm_key *key)
{
    const size_t mask = shard->capacity / WORDS_PER_SLOT - 1;
    for (size_t i = key->hash & mask; shard->slots && shard->slots[i].end; i = (i + 1) & mask) {
        if (shard->slots[i].hash != (uint32_t)key->hash)
            continue;
        struct entry *entry = entry_at(shard, shard->slots[i].end - 1);
        if (entry->count == key->count && entry->depth == key->depth &&
            entry->width == key->width && same_codes(entry, shard->wide, key->codes))
            return entry;
    }
    return NULL;
}

/* Indexes the entry that lies just after the words in use. */
static void index_entry(struct shard *shard)
{
    const struct entry *entry = entry_at(shard, shard->used);
    const size_t mask = shard->capacity / WORDS_PER_SLOT - 1;
    size_t i = entry->hash & mask;
    while (shard->slots[i].end)
        i = (i + 1) & mask;
    shard->slots[i] = (struct slot){entry->hash, (uint32_t)shard->used + 1};
    shard->used += entry_words(shard, entry->count);
    shard->entries++;
}

/* Drops the sets that have fewer than `least` codes, and indexes the others anew. */
static void rebuild(struct shard *shard, size_t least)
{
    const size_t end = shard->used;
    free(shard->slots);
    shard->slots = memory_new(shard->capacity / WORDS_PER_SLOT, sizeof *shard->slots);
    shard->used = shard->entries = 0;
    for (size_t place = 0, words; place < end; place += words) {
        const size_t count = entry_at(shard, place)->count;
        words = entry_words(shard, count);
        if (count < least)
            continue;
        memmove(shard->words + shard->used, shard->words + place, words * sizeof *shard->words);
        index_entry(shard);
    }
}

/* The size below which sets take up half of the shard. */
static size_t median_size(const struct shard *shard)
{
    size_t words[SIZE_CLASSES] = {0};
    for (size_t place = 0, count; place < shard->used; place += entry_words(shard, count)) {
        count = entry_at(shard, place)->count;
        words[MIN(count, SIZE_CLASSES - 1)] += entry_words(shard, count);
    }
    size_t size = 0;
    for (size_t below = 0; 2 * below < shard->used; size++)
        below += words[size];
    return size < SIZE_CLASSES ? size : SIZE_MAX;
}

static bool has_room(const struct shard *shard, size_t words)
{
    return shard->used + words <= shard->capacity &&
           4 * shard->entries < 3 * (shard->capacity / WORDS_PER_SLOT);
}

static bool make_room(struct shard *shard, size_t words, size_t max_words)
{
    while (!has_room(shard, words) && MAX(2 * shard->capacity, FIRST_WORDS) <= max_words) {
        shard->capacity = MAX(2 * shard->capacity, FIRST_WORDS);
        shard->words = memory_resize(shard->words, shard->capacity, sizeof *shard->words);
        rebuild(shard, 0);
    }
    if (!has_room(shard, words) && 2 * words <= shard->capacity)
        rebuild(shard, median_size(shard));
    return has_room(shard, words);
}

static void merge(struct mm_bound *bound, struct mm_bound more)
{
    bound->least = MAX(bound->least, more.least);
    bound->by_search = MAX(bound->by_search, more.by_search);
    bound->fanout = MIN(bound->fanout, more.fanout);
    bound->scanned |= more.scanned;
    bound->exact |= more.exact;
}

static struct shard *lock_shard(struct mm_cache *cache, const struct mm_key *key)
{
    struct shard *shard = &cache->shards[(key->hash >> 32) % SHARDS];
    pthread_mutex_lock(&shard->lock);
    return shard;
}

void mm_cache_look_up(struct mm_cache *cache, const struct mm_key *key, struct mm_bound *bound)
{
    struct shard *shard = lock_shard(cache, key);
    const struct entry *entry = find(shard, key);
    if (entry)
        merge(bound, entry->bound);
    pthread_mutex_unlock(&shard->lock);
}

void mm_cache_store(struct mm_cache *cache, const struct mm_key *key, struct mm_bound bound)
{
    struct shard *shard = lock_shard(cache, key);
    struct entry *entry = find(shard, key);
    if (entry) {
        merge(&entry->bound, bound);
    } else if (make_room(shard, entry_words(shard, key->count), cache->max_words)) {
        entry = entry_at(shard, shard->used);
        *entry = (struct entry){(uint32_t)key->hash, key->count, key->depth, key->width, bound};
        for (size_t i = 0; i < key->count; i++)
            entry->codes[i] = (uint16_t)key->codes[i];
        for (size_t i = 0; shard->wide && i < key->count; i++)
            entry->codes[key->count + i] = (uint16_t)(key->codes[i] >> 16);
        index_entry(shard);
    }
    pthread_mutex_unlock(&shard->lock);
}
