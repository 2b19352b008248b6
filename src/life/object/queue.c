/*
 * The jobs wait in a ring. The supplying thread fills it, and takes a census itself whenever it
 * is full. The ring is long because one soup may last as long as hundreds of others.
 */
#include <pthread.h>
#include <stdlib.h>

#include "base/base.h"
#include "life/object/private.h"

enum { SLOTS_A_THREAD = 1024, SLOTS_MAX = 8192, WAITING_CELLS_MAX = 1 << 21 };

struct slot {
    struct life_census_job job;
    size_t cells;
    bool done;
};

struct life_queue {
    uint64_t generations;
    life_queue_supplier *supply;
    life_queue_receiver *receive;
    void *context;
    struct life_census *census; /* the supplying thread's */
    size_t cells;               /* in all slots */

    pthread_mutex_t lock;
    pthread_cond_t has_work, has_result;
    struct slot *ring;
    size_t size;
    uint64_t received, claimed, added; /* each at most the next */
    bool closed;
};

/* Does the next job. The lock is held before and after, but not meanwhile. */
static void work(struct life_queue *queue, struct life_census *census)
{
    struct slot *slot = &queue->ring[queue->claimed++ % queue->size];
    struct life_census_job *job = &slot->job;
    pthread_mutex_unlock(&queue->lock);
    job->succeeded =
        life_census_take(census, &job->pattern, queue->generations, &job->inventory, &job->error);
    pthread_mutex_lock(&queue->lock);
    slot->done = true;
    pthread_cond_signal(&queue->has_result);
}

/* Receives the oldest job, working or waiting until it is done. */
static void receive_one(struct life_queue *queue)
{
    struct slot *slot = &queue->ring[queue->received++ % queue->size];
    pthread_mutex_lock(&queue->lock);
    while (!slot->done) {
        if (queue->claimed < queue->added)
            work(queue, queue->census);
        else
            pthread_cond_wait(&queue->has_result, &queue->lock);
    }
    pthread_mutex_unlock(&queue->lock);
    queue->receive(&slot->job);
    queue->cells -= slot->cells;
    life_cell_list_free(&slot->job.pattern.list);
    life_inventory_free(&slot->job.inventory);
    free(slot->job.label);
}

static bool is_full(const struct life_queue *queue)
{
    const uint64_t waiting = queue->added - queue->received;
    return waiting == queue->size ||
           (queue->cells > WAITING_CELLS_MAX && waiting >= threads_limit());
}

void life_queue_add(struct life_queue *queue, const struct life_census_job *job)
{
    queue->ring[queue->added % queue->size] = (struct slot){*job, job->pattern.list.count, false};
    queue->cells += job->pattern.list.count;
    pthread_mutex_lock(&queue->lock);
    queue->added++;
    pthread_cond_signal(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
    while (is_full(queue))
        receive_one(queue);
}

void life_queue_drain(struct life_queue *queue)
{
    while (queue->received < queue->added)
        receive_one(queue);
}

static void serve(void *context, size_t worker)
{
    struct life_queue *queue = context;
    struct life_census *census = life_census_open();
    if (worker == 0) {
        queue->census = census;
        queue->supply(queue->context, queue);
        life_queue_drain(queue);
    }
    pthread_mutex_lock(&queue->lock);
    queue->closed |= worker == 0;
    while (!queue->closed) {
        if (queue->claimed < queue->added)
            work(queue, census);
        else
            pthread_cond_wait(&queue->has_work, &queue->lock);
    }
    pthread_cond_broadcast(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
    life_census_close(census);
}

void life_queue_run(uint64_t generations, life_queue_supplier *supply, void *context,
                    life_queue_receiver *receive)
{
    struct life_queue queue = {
        .generations = generations,
        .supply = supply,
        .receive = receive,
        .context = context,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_work = PTHREAD_COND_INITIALIZER,
        .has_result = PTHREAD_COND_INITIALIZER,
        .size = MIN(1 + SLOTS_A_THREAD * (threads_limit() - 1), SLOTS_MAX),
    };
    queue.ring = memory_new(queue.size, sizeof *queue.ring);
    threads_run(threads_limit(), serve, &queue);
    free(queue.ring);
}
