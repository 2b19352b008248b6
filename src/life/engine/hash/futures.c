/* Remembering futures, gathering the unknown ones into batches, and keeping within memory. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/engine/hash/private.h"

/* A job gets threads once it has lasted this long. */
#define TIME_ALONE (10 * MILLISECOND)

enum {
    WORTH_SHARING = 16, /* squares in a batch */
    CHECK_EVERY = 2048, /* futures between checks of the clock and of a sample square */
};

struct life_futures {
    struct life_job *job;
    const struct life_hash_variant *variant;
    const struct life_circuit *circuit; /* that the stored futures start with, or NULL */
    unsigned step;
    size_t batch;
    size_t collect_at; /* in bytes of the store */
    struct life_scheduler *scheduler;
    bool threaded;
    struct life_worker *workers[LIFE_STORE_THREADS];

    char padding[64]; /* only worker 0 writes the rest, so it has its own cache line */
    bool exhausted, interrupted;
    double successor_share; /* of the recent samples, those that favour the successor */
    uint64_t computed, next_check, started;
};

static void collect(struct life_futures *shared, bool keep_futures)
{
    struct life_tree *tree = shared->job->tree;
    struct life_collection collection = life_collection_begin(&tree->store, keep_futures);
    life_collection_keep(&collection, tree->level, tree->root);
    for (unsigned level = tree->store.leaf_level + 1; level <= LIFE_TOP_LEVEL; level++) {
        const struct life_frame *frame = &shared->workers[0]->frames[level];
        for (size_t i = 0; i < frame->wanted_count; i++)
            life_collection_keep(&collection, level, frame->wanted[i]);
        for (size_t i = 0; i < frame->held; i++)
            life_collection_keep(&collection, level - 2, frame->futures[i]);
    }
    life_collection_finish(&collection);
}

static void make_room(struct life_futures *shared)
{
    const struct life_store *store = &shared->job->tree->store;
    const size_t ceiling = life_job_store_ceiling(shared->job);
    collect(shared, true);
    if (life_store_bytes(store) > ceiling / 4 * 3)
        collect(shared, false);
    const size_t kept = life_store_bytes(store);
    shared->exhausted = kept > ceiling / 8 * 7;
    /* Some of what was freed will be computed again, so each collection allows a little more. */
    shared->collect_at = MIN(MAX(shared->collect_at / 8 * 9, 2 * kept), ceiling);
}

bool life_worker_must_stop(struct life_worker *worker)
{
    worker->stopped |= worker->number != 0 && worker->store->stopping;
    return worker->stopped;
}

static bool wants_threads(const struct life_futures *shared)
{
    return !shared->threaded && clock_now() - shared->started > TIME_ALONE && threads_limit() > 1 &&
           (!shared->scheduler || life_scheduler_may_share(shared->scheduler));
}

static bool wants_successor(const struct life_futures *shared)
{
    return shared->successor_share > 0.4;
}

/* What the store's owner does before each batch. */
static void check_limits(struct life_worker *worker, unsigned level)
{
    struct life_futures *shared = worker->shared;
    const struct life_frame *frame = &worker->frames[level];
    if (life_store_bytes(worker->store) > shared->collect_at)
        make_room(shared);
    shared->computed += frame->count;
    if (shared->computed > shared->next_check) {
        const life_id sample = frame->nodes[shared->computed - shared->next_check - 1];
        shared->next_check += CHECK_EVERY;
        progress_report(_("HashLife: a step of 2^%u generations, %zu MiB in use"), shared->step,
                        life_store_bytes(worker->store) >> 20);
        if (shared->variant->successor)
            shared->successor_share += (shared->variant->favours_successor(worker, level, sample) -
                                        shared->successor_share) /
                                       48;
        shared->interrupted = wants_successor(shared) || wants_threads(shared);
    }
    worker->stopped = shared->exhausted || shared->interrupted;
}

static void set_future_step(struct life_store *store, life_id id, unsigned value)
{
    atomic_store_explicit(&life_store_node(store, id)->future_step, (uint8_t)value,
                          memory_order_release);
}

/* Computes and remembers the futures of the level's batch, unless the worker must stop. */
static void step_batch(struct life_worker *worker, unsigned level, unsigned step)
{
    struct life_futures *shared = worker->shared;
    struct life_frame *frame = &worker->frames[level];
    worker->computed += frame->count;
    if (shared->threaded)
        life_scheduler_count(shared->scheduler, worker->number, frame->count);
    if (worker->number != 0)
        worker->stopped |= life_store_bytes(worker->store) > shared->collect_at;
    else if (!worker->stopped)
        check_limits(worker, level);
    if (!life_worker_must_stop(worker))
        shared->variant->step_batch(worker, level, step);
    const bool stopped = life_worker_must_stop(worker);
    for (size_t i = 0; i < frame->count; i++) {
        if (!stopped)
            atomic_store_explicit(&life_store_node(worker->store, frame->nodes[i])->future,
                                  frame->futures[i], memory_order_release);
        set_future_step(worker->store, frame->nodes[i], stopped ? 0 : step + 1);
    }
}

/* Steps half of the batch while another worker takes the rest. False if none is idle. */
static bool share_batch(struct life_worker *worker, unsigned level, unsigned step)
{
    struct life_scheduler *scheduler = worker->shared->scheduler;
    struct life_frame *frame = &worker->frames[level];
    size_t taker;
    if (!worker->shared->threaded || frame->count < WORTH_SHARING ||
        life_worker_must_stop(worker) || !life_scheduler_find_idle(scheduler, level, &taker))
        return false;
    const size_t given = frame->count / 2;
    frame->count -= given;
    for (size_t i = 0; i < given; i++)
        set_future_step(worker->store, frame->nodes[frame->count + i], 0);
    life_scheduler_give(scheduler, worker->number, taker, level, given,
                        frame->nodes + frame->count);
    step_batch(worker, level, step);
    if (!worker->stopped)
        life_scheduler_wait(scheduler, worker->number, taker, level);
    return true;
}

/* Whether a square's future is known; if not, it gives 0. With no branch, cache misses overlap. */
static inline bool recall(const struct life_node *nodes, life_id id, unsigned step, life_id *future)
{
    const bool known = nodes[id].future_step == step + 1;
    *future = nodes[id].future & -(life_id)known;
    return known | (id == 0);
}

/* Gives the futures of squares of one level, computing in batches those that are not known. */
static void step_squares(struct life_worker *worker, unsigned level, size_t count,
                         const life_id *ids, life_id *futures)
{
    const unsigned step = MIN(worker->step, level - 2);
    const unsigned pending = LIFE_FUTURE_PENDING + (unsigned)worker->number;
    const struct life_node *nodes = life_store_node(worker->store, 0);
    uint16_t unknown[9 * LIFE_BATCH];
    size_t unknown_count = 0;
    for (size_t i = 0; i < count; i++) {
        unknown[unknown_count] = (uint16_t)i;
        unknown_count += !recall(nodes, ids[i], step, &futures[i]);
    }
    struct life_frame *frame = &worker->frames[level];
    frame->wanted = ids;
    frame->wanted_count = count;
    bool shared = false;
    for (size_t first = 0, end = 0; first < unknown_count && !worker->stopped; first = end) {
        nodes = life_store_node(worker->store, 0);
        size_t batched = 0;
        for (; end < unknown_count && batched < worker->shared->batch; end++) {
            const life_id id = ids[unknown[end]];
            if (recall(nodes, id, step, &futures[unknown[end]]))
                continue;
            frame->nodes[batched] = id;
            batched += nodes[id].future_step != pending;
            set_future_step(worker->store, id, pending);
        }
        frame->count = batched;
        if (batched == 0)
            continue;
        /* A second pass over a shared batch picks up the futures, and does what is left undone. */
        shared = !shared && share_batch(worker, level, step);
        if (shared) {
            end = first;
            continue;
        }
        step_batch(worker, level, step);
        for (size_t j = first; j < end && !worker->stopped; j++)
            futures[unknown[j]] = life_store_node(worker->store, ids[unknown[j]])->future;
    }
    frame->wanted_count = 0;
}

void life_futures_find(struct life_worker *worker, unsigned level, size_t count)
{
    struct life_frame *frame = &worker->frames[level];
    frame->held = count;
    step_squares(worker, level - 1, count, frame->squares, frame->futures);
    frame->held = 0;
}

static void do_task(void *context, size_t number, unsigned level, size_t count, const life_id *ids)
{
    struct life_futures *shared = context;
    if (!shared->workers[number])
        shared->workers[number] = memory_new(1, sizeof *shared->workers[number]);
    struct life_worker *worker = shared->workers[number];
    worker->shared = shared;
    worker->number = number;
    worker->store = &shared->job->tree->store;
    worker->circuit = shared->circuit;
    worker->step = shared->step;
    worker->memo_bytes = shared->job->max_memory / 8 / threads_limit();
    life_id futures[LIFE_BATCH];
    worker->stopped = number == 0 && (shared->exhausted || shared->interrupted);
    step_squares(worker, level, count, ids, futures);
}

static void use_variant(struct life_futures *shared, const struct life_hash_variant *variant)
{
    shared->variant = variant;
    shared->circuit = NULL;
    shared->successor_share = 0;
    /* What a batch holds cannot be collected, so little memory calls for small batches. */
    shared->batch = MAX(MIN(shared->job->max_memory >> 19, variant->batch), 1);
    shared->collect_at = MIN(variant->collect_after_bytes, life_job_store_ceiling(shared->job));
}

/* Worker 0 stops when it wants threads or another variant, and then starts again from the root. */
static void step_root(struct life_futures *shared, struct life_tree *tree)
{
    if (shared->job->done == 0 || shared->started == 0)
        shared->started = clock_now();
    do {
        if (wants_successor(shared))
            use_variant(shared, shared->variant->successor);
        if (shared->circuit != shared->job->circuit)
            life_store_forget_futures(&tree->store, shared->variant->flatten != NULL);
        shared->circuit = shared->job->circuit;
        shared->interrupted = false;
        if (wants_threads(shared)) {
            if (!shared->scheduler)
                shared->scheduler = life_scheduler_new(&tree->store, do_task, shared);
            shared->threaded = true;
            life_scheduler_run(shared->scheduler, tree->level, tree->root);
            shared->threaded = false;
        } else {
            do_task(shared, 0, tree->level, 1, &tree->root);
        }
    } while (shared->interrupted && !shared->exhausted);
}

/* A future takes about as long as two steps of a tile of Life, under any rule. */
static void count_work(struct life_futures *shared)
{
    for (size_t i = 0; i < COUNT_OF(shared->workers); i++) {
        if (!shared->workers[i])
            continue;
        shared->job->work += 2 * (double)shared->workers[i]->computed;
        shared->workers[i]->computed = 0;
    }
}

/* The shortest step goes first, while the pattern is still small. */
bool life_futures_advance(void *state, uint64_t most, struct error *error)
{
    struct life_futures *shared = state;
    struct life_tree *tree = shared->job->tree;
    life_tree_flush(tree);
    shared->step = (unsigned)__builtin_ctzll(most);
    /* The pattern must fit the middle of the root's middle, to have room to grow within it. */
    const unsigned level = MAX(tree->level + 2, shared->step + 3);
    tree->root = life_tree_root_at(tree, level);
    tree->level = level;
    step_root(shared, tree);
    count_work(shared);
    if (shared->exhausted) {
        life_tree_replace_root(tree, level, tree->root);
        return life_engine_out_of_memory(shared->job->max_memory, error);
    }
    life_id future = life_store_node(&tree->store, tree->root)->future;
    if (shared->variant->flatten)
        future = shared->variant->flatten(&tree->store, level - 1, future);
    life_tree_replace_root(tree, level - 1, future);
    life_job_add_generations(shared->job, UINT64_C(1) << shared->step);
    /* Only a tree too wide for any pattern is stopped here. The job's end checks the cells. */
    return tree->level <= 64 || life_tree_check_limits(tree, error);
}

void *life_futures_open(struct life_job *job, const struct life_hash_variant *variant)
{
    struct life_futures *shared = memory_new(1, sizeof *shared);
    shared->job = job;
    shared->next_check = CHECK_EVERY;
    use_variant(shared, variant);
    return shared;
}

void life_futures_close(void *state)
{
    struct life_futures *shared = state;
    for (size_t i = 0; i < COUNT_OF(shared->workers); i++) {
        if (!shared->workers[i])
            continue;
        free(shared->workers[i]->cache);
        life_block_memo_free(&shared->workers[i]->memo);
        free(shared->workers[i]);
    }
    free(shared->scheduler);
    free(shared);
}
