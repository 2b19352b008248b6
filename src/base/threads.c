/* A pool of threads, and three ways to share a loop between them. */
#include "base/private.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

/* With the default of 8 MiB for each stack, many threads would soon pass a `ulimit -v`. */
enum { STACK_SIZE = 2 << 20 };

static size_t chosen_limit;

size_t threads_limit(void)
{
    if (chosen_limit == 0) {
        const size_t count = system_cpu_count();
        threads_set_limit(count > 1 ? MIN(count, cgroup_cpu_limit("")) : 1);
    }
    return chosen_limit;
}

void threads_set_limit(size_t limit)
{
    chosen_limit = MIN(limit, THREADS_MAX);
}

/*
 * Threads are started when they are first needed, and then wait for jobs. A thread may join a job
 * only until the caller has run out of work, so the caller never waits for one that is slow to
 * wake. Waking a thread takes longer than a short job does, so the workers and the caller both
 * spin for SPIN_TIME before they go to sleep.
 */
static struct {
    atomic_bool taken; /* true during a job; only the job's caller changes the next three */
    size_t threads;
    threads_work *work;
    void *context;

    atomic_size_t vacancies; /* how many more threads may join the job */
    atomic_size_t joined, finished;
    atomic_size_t sleepers;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

#define SPIN_TIME (100 * MICROSECOND)

static void sleep_while_equal(const atomic_size_t *value, size_t old)
{
    pthread_mutex_lock(&pool.lock);
    pool.sleepers++;
    while (*value == old)
        pthread_cond_wait(&pool.changed, &pool.lock);
    pool.sleepers--;
    pthread_mutex_unlock(&pool.lock);
}

static void wake_sleepers(void)
{
    if (pool.sleepers == 0)
        return;
    /* Taking the lock waits for any thread that has decided to sleep but is not yet asleep. */
    pthread_mutex_lock(&pool.lock);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_broadcast(&pool.changed);
}

static void wait_for_job(void)
{
    for (const uint64_t start = clock_now();;) {
        size_t vacancies = pool.vacancies;
        if (vacancies > 0 &&
            atomic_compare_exchange_strong(&pool.vacancies, &vacancies, vacancies - 1))
            return;
        /* Yielding between jobs makes it less likely that we lose the processor during one. */
        if (clock_now() - start < SPIN_TIME)
            sched_yield();
        else
            sleep_while_equal(&pool.vacancies, 0);
    }
}

static void *run_worker(void *unused)
{
    (void)unused;
    for (;;) {
        wait_for_job();
        pool.work(pool.context, ++pool.joined);
        pool.finished++;
        wake_sleepers();
    }
    return NULL;
}

static void start_threads(size_t count)
{
    system_prepare_for_threads();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread;
    while (pool.threads < count && pthread_create(&thread, &attributes, run_worker, NULL) == 0) {
        system_move_to_other_cpu(thread);
        pool.threads++;
    }
    pthread_attr_destroy(&attributes);
}

/* Returns how long the caller had to wait for the others. */
static uint64_t run(size_t count, threads_work *work, void *context)
{
    /* If the pool is already taken, this call comes from inside a job, and runs on one thread. */
    if (count < 2 || atomic_exchange(&pool.taken, true)) {
        work(context, 0);
        return 0;
    }
    const size_t vacancies = MIN(count, THREADS_MAX) - 1;
    if (pool.threads < vacancies)
        start_threads(vacancies);
    pool.work = work;
    pool.context = context;
    pool.joined = pool.finished = 0;
    pool.vacancies = vacancies;
    wake_sleepers();
    work(context, 0);
    const size_t joined = vacancies - atomic_exchange(&pool.vacancies, 0);
    const uint64_t start = clock_now();
    uint64_t waited = 0;
    for (size_t finished; (finished = pool.finished) < joined; waited = clock_now() - start) {
        if (waited > SPIN_TIME)
            sleep_while_equal(&pool.finished, finished);
    }
    pool.taken = false;
    return waited;
}

void threads_run(size_t count, threads_work *work, void *context)
{
    run(count, work, context);
}

struct queue {
    atomic_size_t next;
    size_t items;
    threads_task *task;
    void *context;
};

static void drain_queue(void *context, size_t worker)
{
    struct queue *queue = context;
    for (size_t item; (item = atomic_fetch_add(&queue->next, 1)) < queue->items;)
        queue->task(queue->context, worker, item);
}

void threads_for_each(size_t count, size_t items, threads_task *task, void *context)
{
    struct queue queue = {.items = items, .task = task, .context = context};
    threads_run(MIN(count, items), drain_queue, &queue);
}

struct ranges {
    threads_range_task *task;
    void *context;
    size_t count, grain;
    struct {
        _Alignas(64) atomic_size_t next; /* aligned so that no two share a cache line */
        size_t end;
    } of[THREADS_MAX];
};

/* A worker empties its own range first, and then helps with those of the others. */
static void drain_ranges(void *context, size_t worker)
{
    struct ranges *ranges = context;
    for (size_t i = 0; i < ranges->count; i++) {
        const size_t own = (worker + i) % ranges->count, end = ranges->of[own].end;
        for (size_t first; (first = atomic_fetch_add(&ranges->of[own].next, ranges->grain)) < end;)
            ranges->task(ranges->context, worker, first, MIN(first + ranges->grain, end));
    }
}

void threads_share_round(struct threads_rounds *rounds, size_t items, size_t grain,
                         threads_range_task *task, void *context)
{
    enum { MIN_GRAINS_PER_THREAD = 4, ALONE_TIMES_WAIT = 30 };
    size_t count = items / grain / MIN_GRAINS_PER_THREAD;
    if (count < 2 || clock_now() < rounds->alone_until ||
        (count = MIN(count, threads_limit())) < 2) {
        task(context, 0, 0, items);
        return;
    }
    struct ranges ranges;
    ranges.task = task;
    ranges.context = context;
    ranges.count = count;
    ranges.grain = grain;
    for (size_t i = 0; i < count; i++) {
        atomic_init(&ranges.of[i].next, items * i / count);
        ranges.of[i].end = items * (i + 1) / count;
    }
    const uint64_t waited = run(count, drain_ranges, &ranges);
    if (waited > 2 * SPIN_TIME)
        rounds->alone_until = clock_now() + ALONE_TIMES_WAIT * waited;
}
