/*
 * A variant of HashLife computes the futures of a batch of squares from the futures of smaller
 * ones. futures.c does the rest for any variant. Each thread is a worker, and has a frame for each
 * level of the recursion, which holds its batch at that level.
 */
#ifndef LUDIX_LIFE_ENGINE_HASH_PRIVATE_H
#define LUDIX_LIFE_ENGINE_HASH_PRIVATE_H

#include "life/engine/hash/hash.h"

enum { LIFE_BASE_LEVEL = LIFE_LEAF_LEVEL + 1, LIFE_TOP_LEVEL = 68, LIFE_BATCH = LIFE_JOIN_MAX / 9 };

enum { LIFE_HASH_BYTES = 192 << 20 };

/* Kept here, not on the stack, so that the collector can see it. */
struct life_frame {
    size_t count;
    life_id nodes[LIFE_BATCH];
    life_id squares[9 * LIFE_BATCH]; /* one level down */
    life_id futures[9 * LIFE_BATCH]; /* two levels down */
    size_t held;                     /* how many squares and futures are in use */
    const life_id *wanted;           /* the squares that the batch was taken from */
    size_t wanted_count;
};

struct life_worker {
    struct life_futures *shared;
    size_t number; /* 0 in the store's owner */
    bool stopped;  /* what it computes from now on is wrong, and is not kept */
    struct life_store *store;
    const struct life_circuit *circuit;
    struct life_block_cache *cache; /* for a packed tree, from its first use on */
    struct life_block_memo memo;    /* for a rule that has a program */
    size_t memo_bytes;              /* the most that it may take */
    unsigned step;                  /* the logarithm of the stride */
    uint64_t computed;              /* futures, in this stride */
    struct life_frame frames[LIFE_TOP_LEVEL + 1];
};

struct life_hash_variant {
    /* Puts the futures of the level's batch, 2^step generations on, first in its `futures`. */
    void (*step_batch)(struct life_worker *worker, unsigned level, unsigned step);
    size_t batch; /* the most squares that it takes at once */

    /* Until the store is this large, it is quicker to keep everything than to collect garbage. */
    size_t collect_after_bytes;

    /* For a variant whose futures may be pairs: makes one plain square of a future. Else NULL. */
    life_id (*flatten)(struct life_store *store, unsigned level, life_id future);

    /*
     * Optional: a variant to change to, and a test of whether it would have saved the
     * work on a square. The change is made once that is true of much of the work.
     */
    const struct life_hash_variant *successor;
    bool (*favours_successor)(const struct life_worker *worker, unsigned level, life_id id);
};

void life_hash_step_batch(struct life_worker *worker, unsigned level, unsigned step);

/* The functions of a row in the table of engines. */
void *life_futures_open(struct life_job *job, const struct life_hash_variant *variant);
bool life_futures_advance(void *state, uint64_t most, struct error *error);
void life_futures_close(void *state);

/* Fills the `futures` of the level's frame with those of its first `count` squares. */
void life_futures_find(struct life_worker *worker, unsigned level, size_t count);

/* Whether the worker must stop, for want of memory or because the store's owner needs it to. */
bool life_worker_must_stop(struct life_worker *worker);

/* The nine overlapping squares, half as wide, of each of `count` nodes, in reading order. */
void life_find_nines(struct life_store *store, unsigned level, size_t count, const life_id *nodes,
                     life_id *nines);

/* The four overlapping squares, of this level, in each of `count` grids of three by three. */
void life_find_fours(struct life_store *store, unsigned level, size_t count, const life_id *grids,
                     life_id *fours);

/* Whether two squares at one place are sure not to touch, for as long as their future lasts. */
bool life_drift_apart(struct life_worker *worker, unsigned level, life_id one, life_id other);

/* The drift of a square of four leaves. */
struct life_drift life_drift_of_leaves(const struct life_worker *worker, life_id id);

/* Shares a stride between workers. Worker 0 is the caller's thread, and owns the store. */
struct life_scheduler;

/* On this worker's thread, compute and remember the futures of these squares. */
typedef void life_task(void *context, size_t worker, unsigned level, size_t count,
                       const life_id *ids);

/* Release it with free(). */
struct life_scheduler *life_scheduler_new(struct life_store *store, life_task *task, void *context);

/* False for a while after threads have been of no use. */
bool life_scheduler_may_share(const struct life_scheduler *scheduler);

/* Does a task as worker 0, with the others standing by. */
void life_scheduler_run(struct life_scheduler *scheduler, unsigned level, life_id root);

/* Workers call this for each batch, with its size. */
void life_scheduler_count(struct life_scheduler *scheduler, size_t worker, size_t futures);

/* Reserves an idle worker, which must then be given a task of this level. False if none is. */
bool life_scheduler_find_idle(struct life_scheduler *scheduler, unsigned level, size_t *taker);
void life_scheduler_give(struct life_scheduler *scheduler, size_t giver, size_t taker,
                         unsigned level, size_t count, const life_id *ids);

/* Takes smaller tasks while it waits. It may give up, so the task is not surely done. */
void life_scheduler_wait(struct life_scheduler *scheduler, size_t giver, size_t taker,
                         unsigned level);

#endif
