/*
 * The squares of a quadtree, each stored once ("hash consing"), so that two squares are equal
 * exactly when their numbers are. A leaf is 32x32 cells; a node has four quarters one level down.
 * Leaves and nodes are numbered apart, and 0 is the empty square at every level.
 */
#ifndef LUDIX_LIFE_TREE_STORE_H
#define LUDIX_LIFE_TREE_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LIFE_LEAF_LEVEL = 5, LIFE_LEAF_SIZE = 1 << LIFE_LEAF_LEVEL };
enum life_quarter { LIFE_NW, LIFE_NE, LIFE_SW, LIFE_SE };

typedef uint32_t life_id;

/* Cell (x, y) is bit x of row y. */
struct life_leaf {
    uint32_t rows[LIFE_LEAF_SIZE];
};

struct life_node {
    life_id quarters[4];
    life_id future;      /* HashLife's memo: the centre of this square, some time later */
    uint8_t future_step; /* 1 + the logarithm of that time, or 0 if there is no memo */
    uint8_t level;
};

/* The future_step of a node whose future is being computed. */
enum { LIFE_FUTURE_PENDING = UINT8_MAX };

/* An array of items, and a hash table of their numbers. */
struct life_pool {
    void *items;
    size_t item_size, capacity;
    size_t end;   /* no item from here on has been used */
    size_t count; /* in use */
    life_id free; /* a chain of unused items below `end` */
    uint32_t *slots;
    uint32_t mask; /* slots - 1 */
};

struct life_store {
    struct life_pool leaves, nodes;
    size_t limit; /* bytes beyond which growing is fatal */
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

/* These find a square, adding it if it is new. */
life_id life_store_add_leaf(struct life_store *store, const struct life_leaf *leaf);
life_id life_store_join(struct life_store *store, unsigned level, const life_id quarters[4]);

/* The same for several at once, which lets their cache misses overlap. */
void life_store_add_leaves(struct life_store *store, size_t count, const struct life_leaf *leaves,
                           life_id *ids);
void life_store_join_many(struct life_store *store, unsigned level, size_t count,
                          const life_id *quarters, life_id *ids);

/* The middle of a node, half as wide, and the node twice as wide that has it for a middle. */
life_id life_store_centre(struct life_store *store, life_id id);
life_id life_store_surround(struct life_store *store, life_id id);

/* The memory that the squares in use take. */
static inline size_t life_store_bytes(const struct life_store *store)
{
    return store->leaves.count * sizeof(struct life_leaf) +
           store->nodes.count * sizeof(struct life_node) +
           ((size_t)store->leaves.mask + store->nodes.mask) * sizeof(uint32_t);
}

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
