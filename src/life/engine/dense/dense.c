/* The dense engine, on a finite board and on the plane. */
#include <math.h>

#include "base/base.h"
#include "life/engine/dense/private.h"
#include "life/life.h"

/*
 * A thread can take milliseconds to start and to stop, so it needs work for many more. And the
 * halos of small pieces would make a run slower whenever the other CPUs turn out to be busy.
 */
static size_t choose_threads(const struct life_board *board, uint64_t generations)
{
    enum { FEWEST_CELLS = 1 << 24, CELLS_A_THREAD = 1 << 21, WORK_A_THREAD = 1 << 30 };
    const uint64_t cells = (uint64_t)board->width * board->height;
    const uint64_t work = cells * MIN(generations, UINT32_MAX / 2);
    const uint64_t useful = MIN(cells / CELLS_A_THREAD, work / WORK_A_THREAD);
    return cells < FEWEST_CELLS || useful < 2 ? 1 : (size_t)MIN(useful, threads_limit());
}

static bool make_room(struct life_dense *dense, const struct life_board *board, bool needs_spare,
                      size_t scratch_bytes, size_t max_memory, struct error *error)
{
    const size_t board_bytes = board->stride * board->height * sizeof *board->words;
    if (max_memory && (needs_spare ? 2 : 1) * board_bytes > max_memory)
        return life_engine_out_of_memory(max_memory, error);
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

bool life_dense_step(struct life_dense *dense, const struct life_circuit *circuit,
                     const struct life_universe *universe, struct life_board *board,
                     uint64_t generations, size_t max_memory, struct error *error)
{
    const size_t wanted = choose_threads(board, generations);
    /* With two pieces each, a quick thread can take over from a slow one without redoing much. */
    const struct life_partition partition =
        life_partition_plan(circuit, universe, wanted > 1 ? 2 * wanted : 1);
    const size_t threads = MIN(wanted, partition.count);
    const bool in_place = partition.count == 1;
    if (!make_room(dense, board, !in_place, threads * partition.scratch_bytes, max_memory, error))
        return false;
    life_passes_run(&partition, board, in_place ? board : &dense->spare, generations, threads,
                    dense->scratch);
    return true;
}

void life_dense_free(struct life_dense *dense)
{
    life_board_free(&dense->spare);
    memory_unmap(dense->scratch, dense->scratch_bytes, 1);
    *dense = (struct life_dense){0};
}

static double area_of(struct life_tree *tree, uint64_t margin)
{
    struct life_rect box = {0};
    life_tree_bounds(tree, &box);
    return ((double)box.width + 2 * (double)margin) * ((double)box.height + 2 * (double)margin);
}

/* Longer strides waste more on the margin that they need, and shorter ones on making the box. */
static uint64_t stride_of(struct life_tree *tree, uint64_t most)
{
    const double area = area_of(tree, 0);
    return MIN(most, area < 1 << 18 ? 64 : area < 1 << 23 ? 256 : 512);
}

/* The work of a generation. A large box has threads, which tiles of that number cannot keep fed. */
static double rate_of(const struct life_job *job, double area)
{
    const double cells_a_tile = area < 1e7 ? 2500 : 4000 * (double)MIN(threads_limit(), 4);
    /* Beside Life, a program costs a fixed part for its signals, and more for each instruction. */
    const size_t length = job->circuit->program.length;
    const double slowdown = length ? 2 + (double)length / 10 : 1;
    return slowdown * area / cells_a_tile / (double)LIFE_TILE_MARGIN;
}

double life_dense_rate(const struct life_job *job)
{
    const double area = area_of(job->tree, stride_of(job->tree, job->left));
    return area < (double)MIN(LIFE_CELLS_MAX, job->max_memory) ? rate_of(job, area) : INFINITY;
}

/* On the plane, each stride steps a box with room for the pattern to grow. */
static bool step_box(struct life_job *job, struct life_rect box, uint64_t generations,
                     struct error *error)
{
    /* Nothing moves faster than one cell a generation. */
    const struct life_universe universe = {LIFE_BOX, .width = box.width + 2 * generations,
                                           .height = box.height + 2 * generations};
    const int64_t x = box.x - (int64_t)generations, y = box.y - (int64_t)generations;
    struct life_board board;
    if (!life_board_create(&board, universe.width, universe.height, error)) {
        error_describe(error, NOWHERE, _("%s; the dense engine cannot hold this pattern"),
                       error->message);
        return error_suggest(error, LIFE_LEAVE_ENGINE_FREE);
    }
    struct life_dense dense = {0};
    life_tree_view(job->tree, x, y, 0, &board);
    life_tree_replace_root(job->tree, 0, 0);
    bool stepped = life_dense_step(&dense, job->circuit, &universe, &board, generations,
                                   job->max_memory, error);
    life_dense_free(&dense);
    stepped = stepped && life_tree_add_board(job->tree, x, y, &board, error);
    life_board_free(&board);
    return stepped;
}

static bool advance(void *state, uint64_t most, struct error *error)
{
    struct life_job *job = state;
    struct life_rect box;
    if (life_tree_bounds(job->tree, &box)) {
        most = stride_of(job->tree, most);
        job->work += rate_of(job, area_of(job->tree, most)) * (double)most;
        if (!step_box(job, box, most, error))
            return false;
    }
    life_job_collect_garbage(job);
    life_job_add_generations(job, most);
    return true;
}

/* Nothing outlasts a stride, so the job is all the state there is. */
static void *open_dense(struct life_job *job, struct error *error)
{
    (void)error;
    return job;
}

static void close_dense(void *state)
{
    (void)state;
}

const struct life_engine_kind life_engine_dense = {
    .name = "dense",
    .meaning = N_("every cell of a rectangle; best for crowded boards"),
    .boards = LIFE_BOARDS_DENSE,
    .open = open_dense,
    .advance = advance,
    .close = close_dense,
};
