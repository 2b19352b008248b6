/*
 * The squares of a quadtree, each stored once ("hash consing"), so that two squares are equal
 * exactly when their numbers are. A leaf is 32x32 cells; a node has four quarters one level down.
 * Leaves and nodes are numbered apart, and 0 is the empty square at every level.
 *
 * One thread owns a store. Worker threads may find and add squares at the same time, but only the
 * owner makes the tables grow or collects garbage, and it stops the workers first.
 */
#ifndef LUDIX_LIFE_STORE_STORE_H
#define LUDIX_LIFE_STORE_STORE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LIFE_LEAF_LEVEL = 5, LIFE_LEAF_SIZE = 1 << LIFE_LEAF_LEVEL };

/* A store for many states has no such leaves. Its squares go down to blocks of 2x2 cells, whose
 * number is their four states, a byte each, from the low end in the order of quarters. */
enum { LIFE_BLOCK_LEVEL = 1 };

enum life_quarter { LIFE_NW, LIFE_NE, LIFE_SW, LIFE_SE };

typedef uint32_t life_id;

/* Cell (x, y) is bit x of row y. */
struct life_leaf {
    uint32_t rows[LIFE_LEAF_SIZE];
};

struct life_node {
    life_id quarters[4];
    /* What HashLife and StreamLife have found out about this square. */
    _Atomic life_id future;      /* the centre of this square, some time later */
    _Atomic uint8_t future_step; /* 1 + the logarithm of that time, or 0 if it is not known */
    _Atomic uint8_t drift;       /* the directions that it moves in, or 0 if not known */
    uint8_t level;
};

/* From here up, a future_step says that the future is being computed, and by which thread. */
enum { LIFE_FUTURE_PENDING = 128 };

/*
 * StreamLife's pairs are nodes of level 0, whose quarters are two squares, their level, and 0.
 * Where a pair could be taken for a leaf, as in a future, its number has this bit set.
 */
#define LIFE_PAIR ((life_id)1 << 31)

/* The diagonals that a square of gliders flies along; see engine/hash/drift.c. */
struct life_track {
    _Alignas(8) uint32_t lanes;
    uint16_t first, last;
};
struct life_tracks {
    _Atomic struct life_track along[2];
};

enum { LIFE_STORE_THREADS = 16 };

/* An array of items, and a hash table of their numbers. */
struct life_pool {
    void *items;
    size_t item_size, capacity;
    _Atomic uint32_t *slots;
    uint32_t mask;  /* slots - 1 */
    uint64_t *used; /* a bit for each item that is in use, or reserved by a thread */

    char padding[64];        /* what follows changes often, and must not share a cache line */
    atomic_size_t next_word; /* of `used`, to be searched for free items */
    atomic_size_t count;     /* of its set bits */

    /* The free items that each thread has taken for itself: some bits of one word of `used`. */
    struct life_reserve {
        size_t word;
        uint64_t free;
        char padding[64];
    } reserves[LIFE_STORE_THREADS];
};

struct life_store {
    struct life_pool leaves, nodes;
    unsigned leaf_level;        /* LIFE_LEAF_LEVEL or LIFE_BLOCK_LEVEL */
    struct life_tracks *tracks; /* one for each node, or NULL */
    size_t limit;               /* bytes beyond which growing is fatal */
    atomic_bool stopping;       /* tells the workers to stop */
    char padding[64];
    atomic_size_t workers;
};

void life_store_init(struct life_store *store);
void life_store_free(struct life_store *store);

/* Pointers from these two are good until a square is added. */
static inline struct life_leaf *life_store_leaf(const struct life_store *store, life_id id)
{
    return (struct life_leaf *)store->leaves.items + id;
}

static inline struct life_node *life_store_node(const struct life_store *store, life_id id)
{
    return (struct life_node *)store->nodes.items + id;
}

/* Prefetches a node's four leaves. Unless it is inlined, the compiler drops the call as useless. */
__attribute__((always_inline)) static inline void
life_store_prefetch_leaves(const struct life_store *store, life_id id)
{
    for (size_t q = 0; q < 4; q++) {
        const uint32_t *rows =
            life_store_leaf(store, life_store_node(store, id)->quarters[q])->rows;
        __builtin_prefetch(rows);
        __builtin_prefetch(rows + LIFE_LEAF_SIZE / 2);
    }
}

/* Hashes 16 bytes. Each position in an item has its own salt. */
static inline uint64_t life_hash_pair(const void *bytes, uint64_t salt)
{
    uint64_t words[2];
    memcpy(words, bytes, sizeof words);
    const unsigned __int128 product =
        (unsigned __int128)(words[0] ^ 0x9E3779B97F4A7C15 * (2 * salt + 1)) *
        (words[1] ^ 0xD1B54A32D192ED03 * (2 * salt + 1));
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* These find a square, adding it if it is new. */
life_id life_store_add_leaf(struct life_store *store, const struct life_leaf *leaf);
life_id life_store_join(struct life_store *store, unsigned level, const life_id quarters[4]);

/* The same for several at once, which lets their cache misses overlap. */
enum { LIFE_JOIN_MAX = 1152 };
void life_store_add_leaves(struct life_store *store, size_t count, const struct life_leaf *leaves,
                           life_id *ids);
void life_store_join_many(struct life_store *store, unsigned level, size_t count, life_id *quarters,
                          life_id *ids);

/* The middle of a node, half as wide, and the node twice as wide that has it for a middle. */
life_id life_store_centre(struct life_store *store, life_id id);
life_id life_store_surround(struct life_store *store, life_id id);

/* Clears every node's future and drift. From then on the store has `tracks`, or has none. */
void life_store_forget_futures(struct life_store *store, bool with_tracks);

/* The memory that the squares in use take. */
static inline size_t life_store_bytes(const struct life_store *store)
{
    const size_t node = sizeof(struct life_node) + (store->tracks ? sizeof *store->tracks : 0);
    return store->leaves.count * sizeof(struct life_leaf) + store->nodes.count * node +
           ((size_t)store->leaves.mask + store->nodes.mask) * sizeof(uint32_t);
}

/*
 * Whoever gives a task to a worker adds 1 to `workers`, and the worker subtracts it when done.
 * Each worker first sets its own number, from 1 up; 0 makes the thread an owner again. Once
 * `stopping` is set, workers must return soon, and may be given wrong squares until they do.
 */
void life_store_set_worker(size_t number);
void life_store_stop_workers(struct life_store *store);

/* Garbage collection: begin, keep each square that is still needed, then finish. */
struct life_collection {
    struct life_store *store;
    bool keep_futures;
    uint64_t *leaf_marks, *node_marks;
};
struct life_collection life_collection_begin(struct life_store *store, bool keep_futures);
void life_collection_keep(struct life_collection *collection, unsigned level, life_id id);
void life_collection_finish(struct life_collection *collection);

#endif
