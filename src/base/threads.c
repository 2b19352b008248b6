#include "base/threads.h"

#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/macros.h"

enum { STACK_SIZE = 2 << 20 };

static size_t chosen_limit;

size_t threads_limit(void)
{
    if (chosen_limit == 0) {
        cpu_set_t cpus;
        const int count = sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
        threads_set_limit((size_t)count);
    }
    return chosen_limit;
}

void threads_set_limit(size_t limit)
{
    chosen_limit = MIN(limit, THREADS_MAX);
}

struct worker {
    pthread_t thread;
    threads_work *work;
    void *context;
    size_t index;
    const cpu_set_t *cpus; /* to be allowed once it has started, or NULL */
};

static void *start_worker(void *argument)
{
    const struct worker *worker = argument;
    if (worker->cpus)
        sched_setaffinity(0, sizeof *worker->cpus, worker->cpus);
    worker->work(worker->context, worker->index);
    return NULL;
}

/* The scheduler may leave a new thread on its parent's CPU for longer than a short job lasts. */
static bool start_elsewhere(pthread_attr_t *attributes, cpu_set_t *cpus)
{
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof *cpus, cpus) != 0 || CPU_COUNT(cpus) < 2)
        return false;
    cpu_set_t others = *cpus;
    CPU_CLR((size_t)here, &others);
    return pthread_attr_setaffinity_np(attributes, sizeof others, &others) == 0;
}

void threads_run(size_t count, threads_work *work, void *context)
{
    if (count <= 1) {
        work(context, 0);
        return;
    }
    /* A malloc arena and a default stack for each thread would soon pass a `ulimit -v`. */
    mallopt(M_ARENA_MAX, 2);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    cpu_set_t cpus;
    const bool confined = start_elsewhere(&attributes, &cpus);

    struct worker workers[THREADS_MAX];
    size_t started = 1;
    for (; started < MIN(count, THREADS_MAX); started++) {
        struct worker *worker = &workers[started];
        *worker = (struct worker){
            .work = work, .context = context, .index = started, .cpus = confined ? &cpus : NULL};
        if (pthread_create(&worker->thread, &attributes, start_worker, worker) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    work(context, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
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
