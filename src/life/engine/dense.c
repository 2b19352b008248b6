/*
 * A board is stepped in passes. In each, every piece goes from one board to the other, many
 * generations later, and the boards then change roles. Threads claim pieces by ticket; all that
 * they wait for is the end of the pass before.
 */
#include "life/engine/dense.h"

#include <stdatomic.h>

#include "base/clock.h"
#include "base/macros.h"
#include "base/memory.h"
#include "base/threads.h"
#include "life/engine/limit.h"
#include "life/engine/piece.h"
#include "life/tree/inside.h"

struct job {
    struct life_cut cut;
    const struct life_board *boards[2];
    uint8_t *scratch;
    uint64_t generations, passes;
    _Atomic uint64_t claimed, finished;
    _Atomic uint64_t quickest; /* the least time that a piece of the full size and depth took */
};

static void wait_for(const struct job *job, uint64_t pieces)
{
    enum { SPINS = 20000 };
    for (unsigned spin = 0; job->finished < pieces; spin++) {
        /* A long wait means that the other thread has lost its CPU. Offer it this one. */
        if (spin > SPINS)
            clock_sleep_until(clock_now() + 20 * MICROSECOND);
    }
}

static void work(void *context, size_t worker)
{
    struct job *job = context;
    const struct life_cut *cut = &job->cut;
    for (uint64_t ticket; (ticket = job->claimed++) < job->passes * cut->count;) {
        const uint64_t pass = ticket / cut->count;
        const uint64_t generations = MIN(cut->depth, job->generations - pass * cut->depth);
        wait_for(job, pass * cut->count);
        const bool timed = ticket % cut->count == 0 && generations == cut->depth;
        const uint64_t start = timed ? clock_now() : 0;
        life_cut_step(cut, ticket % cut->count, job->boards[pass % 2], job->boards[1 - pass % 2],
                      generations, job->scratch + worker * cut->scratch_bytes);
        if (timed) {
            const uint64_t time = clock_now() - start;
            job->quickest = MIN(time, job->quickest);
        }
        job->finished++;
    }
}

static size_t choose_threads(struct life_dense *dense, const struct life_board *board,
                             uint64_t generations)
{
    enum { CELLS_A_THREAD = 1 << 19, WORK_A_THREAD = 1 << 26, WORK_OF_REARRANGING = 8 };
    const uint64_t cells = (uint64_t)board->width * board->height;
    const uint64_t work = cells * (MIN(generations, UINT32_MAX / 2) + WORK_OF_REARRANGING);
    const uint64_t useful = MIN(cells / CELLS_A_THREAD, work / WORK_A_THREAD);
    if (useful < 2)
        return 1;
    if (dense->solo_calls > 0) {
        dense->solo_calls--;
        return 1;
    }
    return (size_t)MIN(useful, threads_limit());
}

/* Rests the threads, for longer each time, if one alone would have been quicker. */
static void judge_threads(struct life_dense *dense, const struct job *job, uint64_t time)
{
    if (job->quickest == UINT64_MAX)
        return;
    const bool lost = time / job->passes / job->cut.count > job->quickest;
    dense->solo_penalty = lost ? MIN(4 * dense->solo_penalty + 2, 256) : 0;
    dense->solo_calls = dense->solo_penalty;
}

static bool make_room(struct life_dense *dense, const struct life_board *board, bool needs_spare,
                      size_t scratch_bytes, size_t max_memory, struct error *error)
{
    const size_t board_bytes = board->stride * board->height * sizeof *board->words;
    if (max_memory && (needs_spare ? 2 : 1) * board_bytes > max_memory)
        return life_over_memory(max_memory, error);
    if (needs_spare && !dense->spare.words &&
        !life_board_create(&dense->spare, board->width, board->height, error))
        return false;
    if (scratch_bytes > dense->scratch_bytes) {
        memory_unmap(dense->scratch, dense->scratch_bytes, 1);
        dense->scratch = memory_try_map(scratch_bytes, 1);
        dense->scratch_bytes = scratch_bytes;
    }
    if (!dense->scratch)
        memory_exhausted();
    return true;
}

bool life_dense_step(struct life_dense *dense, struct life_rule rule,
                     const struct life_universe *universe, struct life_board *board,
                     uint64_t generations, size_t max_memory, struct error *error)
{
    size_t threads = choose_threads(dense, board, generations);
    struct job job = {.cut = life_cut_plan(rule, universe, threads),
                      .generations = generations,
                      .quickest = UINT64_MAX};
    threads = MIN(threads, job.cut.count);
    const bool in_place = job.cut.count == 1;
    if (!make_room(dense, board, !in_place, threads * job.cut.scratch_bytes, max_memory, error))
        return false;
    job.boards[0] = board;
    job.boards[1] = in_place ? board : &dense->spare;
    job.scratch = dense->scratch;
    job.passes = generations / job.cut.depth + (generations % job.cut.depth != 0);

    const uint64_t start = threads > 1 ? clock_now() : 0;
    threads_run(threads, work, &job);
    if (threads > 1)
        judge_threads(dense, &job, clock_now() - start);
    if (!in_place && job.passes % 2 == 1) {
        const struct life_board old = *board;
        *board = dense->spare;
        dense->spare = old;
    }
    return true;
}

void life_dense_free(struct life_dense *dense)
{
    life_board_free(&dense->spare);
    memory_unmap(dense->scratch, dense->scratch_bytes, 1);
    *dense = (struct life_dense){0};
}

bool life_dense_step_plane(struct life_rule rule, struct life_tree *tree, uint64_t generations,
                           size_t max_memory, struct error *error)
{
    struct life_rect box;
    if (!life_tree_bounds(tree, &box))
        return true;
    /* Nothing moves faster than one cell a generation. */
    const struct life_universe universe = {LIFE_BOX, .width = box.width + 2 * generations,
                                           .height = box.height + 2 * generations};
    const int64_t x = box.x - (int64_t)generations, y = box.y - (int64_t)generations;
    struct life_board board;
    if (!life_board_create(&board, universe.width, universe.height, error))
        return error_set(error,
                         _("%s; the dense engine cannot hold this pattern, try --engine auto"),
                         error->message);
    struct life_dense dense = {0};
    life_tree_view(tree, x, y, 0, &board);
    life_tree_replant(tree, 0, 0);
    bool stepped = life_dense_step(&dense, rule, &universe, &board, generations, max_memory, error);
    life_dense_free(&dense);
    stepped = stepped && life_tree_add_board(tree, x, y, &board, error);
    life_board_free(&board);
    return stepped;
}
