/*
 * A board is stepped in passes. In each, every piece goes from one board to the other, many
 * generations later, and the boards then change roles.
 *
 * A pass cannot start until the last has ended, so a thread that loses its CPU would hold up all
 * the others. Instead, a thread that finds no fresh piece starts on one that another has not
 * finished. Both work in their own scratch memory; the first to finish writes to the board, and
 * the other gives up. So a busy machine costs little more than the help it would have given.
 */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/dense/private.h"

struct job {
    const struct life_partition *partition;
    const struct life_board *boards[2];
    uint8_t *scratch;
    uint64_t generations, passes;
    _Atomic uint64_t *finished; /* for each piece, in how many passes someone has finished it */

    pthread_mutex_t lock; /* guards the rest */
    uint64_t pass;
    size_t claims;  /* in this pass; beyond the number of pieces, they go round again */
    size_t written; /* pieces */
    size_t readers; /* threads that are loading a piece, whose source must not change yet */
};

enum claim { CLAIM_PIECE, CLAIM_WAIT, CLAIM_DONE };

static enum claim claim(struct job *job, uint64_t *pass, size_t *index)
{
    const size_t count = job->partition->count;
    pthread_mutex_lock(&job->lock);
    if (job->written == count && job->readers == 0) {
        job->pass++;
        job->claims = job->written = 0;
    }
    *pass = job->pass;
    enum claim result = job->pass == job->passes ? CLAIM_DONE : CLAIM_WAIT;
    for (size_t tried = 0; result == CLAIM_WAIT && tried < count; tried++) {
        *index = job->claims++ % count;
        if (job->finished[*index] == job->pass)
            result = CLAIM_PIECE;
    }
    job->readers += result == CLAIM_PIECE;
    pthread_mutex_unlock(&job->lock);
    return result;
}

static void step_piece(struct job *job, uint64_t pass, size_t index, uint8_t *scratch)
{
    const struct life_patch_kernel *kernel = KERNEL_PICK(life_patch_kernel);
    const uint64_t generations =
        MIN(job->partition->depth, job->generations - pass * job->partition->depth);
    struct life_piece piece = life_partition_piece(job->partition, index, job->boards[pass % 2],
                                                   job->boards[1 - pass % 2], generations);
    piece.patch.scratch = scratch;
    piece.patch.circuit = life_circuit_after(job->partition->circuit, pass * job->partition->depth);
    kernel->load(&piece.patch);
    pthread_mutex_lock(&job->lock);
    job->readers--;
    pthread_mutex_unlock(&job->lock);

    while (piece.patch.generation < generations && job->finished[index] == pass)
        kernel->step(&piece.patch);
    if (!atomic_compare_exchange_strong(&job->finished[index], &pass, pass + 1))
        return;

    kernel->unload(&piece.patch);
    pthread_mutex_lock(&job->lock);
    job->written++;
    pthread_mutex_unlock(&job->lock);
}

static void work(void *context, size_t worker)
{
    struct job *job = context;
    uint64_t pass;
    size_t index = 0;
    for (enum claim result; (result = claim(job, &pass, &index)) != CLAIM_DONE;) {
        if (result == CLAIM_PIECE)
            step_piece(job, pass, index, job->scratch + worker * job->partition->scratch_bytes);
        else
            sched_yield();
    }
}

void life_passes_run(const struct life_partition *partition, struct life_board *board,
                     struct life_board *spare, uint64_t generations, size_t threads,
                     uint8_t *scratch)
{
    struct job job = {
        .partition = partition,
        .boards = {board, spare},
        .generations = generations,
        .passes = generations / partition->depth + (generations % partition->depth != 0),
        .finished = memory_new(partition->count, sizeof *job.finished),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    job.scratch = scratch;
    threads_run(threads, work, &job);
    free(job.finished);
    if (job.passes % 2 == 1) {
        const struct life_board old = *board;
        *board = *spare;
        *spare = old;
    }
}
