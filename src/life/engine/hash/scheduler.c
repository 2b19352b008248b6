/*
 * A worker with a large batch gives half of it to an idle one, does its own half, and then is idle
 * itself until the other half is done. No result is passed back: it is in the nodes. So a task is
 * only a hint, and when its taker stalls or is stopped, the giver just does the work itself.
 *
 * Tasks last microseconds, so idle workers spin. That is a waste where the pattern has too little
 * going on at once, and does harm where other programs want the processors. So sharing is tried for
 * 10 ms at a time. If it has not helped, the others sleep for a pause, which is longer each time.
 */
#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <time.h>

#include "base/base.h"
#include "life/engine/hash/private.h"

#define TRIAL (10 * MILLISECOND)
#define LONGEST_PAUSE (640 * MILLISECOND)
/* A taker that finishes no batch in this time is given up. */
#define STALL_TIME (200 * MICROSECOND)

enum { CHECK_EVERY = 1024 }; /* futures between readings of the clock */

/* A worker's state is one of these, or it is idle and takes tasks below that level. */
enum { BUSY, GIVEN };

struct worker {
    _Alignas(64) atomic_uint state;
    unsigned level;
    size_t count;
    life_id ids[LIFE_BATCH];
    _Alignas(64) _Atomic uint8_t givers[LIFE_TOP_LEVEL + 1]; /* of its tasks: 1 + a worker, or 0 */
    _Alignas(64) _Atomic uint64_t futures;                   /* that it has computed */
};

struct life_scheduler {
    struct life_store *store;
    life_task *task;
    void *context;
    size_t size;
    unsigned level;
    life_id root;
    pthread_mutex_t lock; /* to change the two flags */
    pthread_cond_t changed;
    atomic_bool running, sharing;
    struct worker workers[LIFE_STORE_THREADS];

    /* Worker 0's records. */
    uint64_t next_check; /* of the clock, by its count of futures */
    uint64_t pause, pause_ends;
    struct usage {
        uint64_t time, processor_time, own_futures, futures;
    } last;
    double cost_alone; /* in nanoseconds a future, during the last pause */
};

struct life_scheduler *life_scheduler_new(struct life_store *store, life_task *task, void *context)
{
    struct life_scheduler *scheduler = memory_new_aligned(1, sizeof *scheduler);
    *scheduler = (struct life_scheduler){store,
                                         task,
                                         context,
                                         MIN(threads_limit(), LIFE_STORE_THREADS),
                                         .lock = PTHREAD_MUTEX_INITIALIZER,
                                         .changed = PTHREAD_COND_INITIALIZER};
    return scheduler;
}

static void set_flag(struct life_scheduler *scheduler, atomic_bool *flag, bool value)
{
    pthread_mutex_lock(&scheduler->lock);
    *flag = value;
    pthread_cond_broadcast(&scheduler->changed);
    pthread_mutex_unlock(&scheduler->lock);
}

static struct usage usage_so_far(const struct life_scheduler *scheduler)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    struct usage usage = {clock_now(), (uint64_t)used.tv_sec * SECOND + (uint64_t)used.tv_nsec,
                          .own_futures = scheduler->workers[0].futures};
    for (size_t i = 0; i < scheduler->size; i++)
        usage.futures += scheduler->workers[i].futures;
    return usage;
}

/* The time and the futures since the last call. */
static struct usage usage_since_last(struct life_scheduler *scheduler)
{
    const struct usage start = scheduler->last, end = usage_so_far(scheduler);
    scheduler->last = end;
    return (struct usage){end.time - start.time, end.processor_time - start.processor_time,
                          end.own_futures - start.own_futures, end.futures - start.futures};
}

static void start_sharing(struct life_scheduler *scheduler)
{
    const struct usage pause = usage_since_last(scheduler);
    scheduler->cost_alone = (double)pause.processor_time / (double)pause.futures;
    set_flag(scheduler, &scheduler->sharing, true);
}

/*
 * Sharing helped if worker 0 kept its processor, did not do nearly all, and the work went faster.
 */
static void judge_trial(struct life_scheduler *scheduler)
{
    const struct usage trial = usage_since_last(scheduler);
    const bool helped = trial.processor_time > trial.time / 8 * 7 &&
                        trial.own_futures < trial.futures / 5 * 4 &&
                        (double)trial.time < 0.9 * scheduler->cost_alone * (double)trial.futures;
    scheduler->pause =
        helped ? scheduler->pause / 4 : MIN(2 * scheduler->pause + TRIAL, LONGEST_PAUSE);
    if (!helped) {
        scheduler->pause_ends = scheduler->last.time + scheduler->pause;
        set_flag(scheduler, &scheduler->sharing, false);
        life_store_stop_workers(scheduler->store);
    }
}

bool life_scheduler_may_share(const struct life_scheduler *scheduler)
{
    return clock_now() >= scheduler->pause_ends;
}

void life_scheduler_count(struct life_scheduler *scheduler, size_t worker, size_t futures)
{
    futures += scheduler->workers[worker].futures;
    atomic_store_explicit(&scheduler->workers[worker].futures, futures, memory_order_relaxed);
    if (worker != 0 || futures < scheduler->next_check)
        return;
    scheduler->next_check = futures + CHECK_EVERY;
    if (scheduler->sharing && clock_now() - scheduler->last.time > TRIAL)
        judge_trial(scheduler);
    else if (!scheduler->sharing && life_scheduler_may_share(scheduler))
        start_sharing(scheduler);
}

bool life_scheduler_find_idle(struct life_scheduler *scheduler, unsigned level, size_t *taker)
{
    for (*taker = 0; *taker < scheduler->size; ++*taker) {
        unsigned state = scheduler->workers[*taker].state;
        if (state > level &&
            atomic_compare_exchange_strong(&scheduler->workers[*taker].state, &state, BUSY))
            return true;
    }
    return false;
}

void life_scheduler_give(struct life_scheduler *scheduler, size_t giver, size_t taker,
                         unsigned level, size_t count, const life_id *ids)
{
    struct worker *worker = &scheduler->workers[taker];
    scheduler->store->workers += taker != 0;
    worker->level = level;
    worker->count = count;
    memcpy(worker->ids, ids, count * sizeof *ids);
    worker->givers[level] = (uint8_t)(giver + 1);
    worker->state = GIVEN;
}

/* Stands idle for a moment, and does the task that it may be given. */
static void wait_for_task(struct life_scheduler *scheduler, size_t number, unsigned below,
                          const _Atomic uint8_t *awaited)
{
    enum { SPINS = 20000 };
    struct worker *worker = &scheduler->workers[number];
    worker->state = below;
    for (size_t i = 0; i < SPINS && worker->state == below && (!awaited || *awaited); i++)
        continue;
    if (atomic_compare_exchange_strong(&worker->state, &below, BUSY))
        return;
    while (worker->state != GIVEN)
        continue;
    worker->state = BUSY;
    const unsigned level = worker->level;
    life_id ids[LIFE_BATCH];
    memcpy(ids, worker->ids, worker->count * sizeof *ids);
    life_store_set_worker(number);
    scheduler->task(scheduler->context, number, level, worker->count, ids);
    worker->givers[level] = 0;
    if (number != 0)
        scheduler->store->workers--;
}

void life_scheduler_wait(struct life_scheduler *scheduler, size_t giver, size_t taker,
                         unsigned level)
{
    const struct worker *other = &scheduler->workers[taker];
    uint64_t deadline = 0, seen = UINT64_MAX;
    while (other->givers[level] == giver + 1 && !scheduler->store->stopping) {
        if (clock_now() > deadline) {
            if (other->futures == seen)
                return;
            seen = other->futures;
            deadline = clock_now() + STALL_TIME;
        }
        wait_for_task(scheduler, giver, level, &other->givers[level]);
    }
}

static void work(void *context, size_t number)
{
    struct life_scheduler *scheduler = context;
    if (number == 0) {
        scheduler->task(scheduler->context, 0, scheduler->level, 1, &scheduler->root);
        life_store_stop_workers(scheduler->store);
        set_flag(scheduler, &scheduler->running, false);
    }
    while (scheduler->running) {
        for (; scheduler->running && scheduler->sharing; sched_yield())
            wait_for_task(scheduler, number, LIFE_TOP_LEVEL + 1, NULL);
        pthread_mutex_lock(&scheduler->lock);
        while (scheduler->running && !scheduler->sharing)
            pthread_cond_wait(&scheduler->changed, &scheduler->lock);
        pthread_mutex_unlock(&scheduler->lock);
    }
    life_store_set_worker(0);
}

void life_scheduler_run(struct life_scheduler *scheduler, unsigned level, life_id root)
{
    scheduler->level = level;
    scheduler->root = root;
    scheduler->running = true;
    /* A short pause comes first, to measure the speed of one thread. */
    scheduler->sharing = false;
    usage_since_last(scheduler);
    scheduler->pause_ends = scheduler->last.time + TRIAL / 4;
    scheduler->next_check = scheduler->last.own_futures + CHECK_EVERY;
    threads_run(scheduler->size, work, scheduler);
}
