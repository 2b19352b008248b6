/*
 * Stepping a tube or a strip, which has no end along one axis. The pattern is cut into parts
 * wherever it has a wide gap, and each part is stepped as a finite board with room to grow at both
 * ends.
 *
 * Once every part has the shape that it had some time before, each is an oscillator or a spaceship,
 * and whole cycles are skipped for as long as no two parts can meet.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/private.h"

/* Nothing moves faster than a cell a generation, so no stride can close this gap. */
enum { STRIDE = 256, GAP = 2 * STRIDE + 2 };

struct part {
    int64_t first, last; /* its outermost live cells, along the axis */
    struct life_board board;
};

/* In order along the axis. */
struct parts {
    struct part *list;
    size_t count, capacity;
    uint64_t margin; /* that the boards have at each end */
};

struct tube {
    const struct life_finite *settings;
    const struct life_universe *universe;
    struct life_job *job;
    struct parts now, saved;
    struct error *error;
};

static void free_parts(struct parts *parts)
{
    for (size_t i = 0; i < parts->count; i++)
        life_board_free(&parts->list[i].board);
    free(parts->list);
    *parts = (struct parts){0};
}

/* A part's board, and where that lies. */
static struct life_rect rect_of(const struct tube *tube, const struct part *part)
{
    const struct life_universe *universe = tube->universe;
    const int64_t start = part->first - (int64_t)tube->now.margin;
    const uint64_t length = (uint64_t)(part->last - part->first) + 1 + 2 * tube->now.margin;
    if (universe->width)
        return (struct life_rect){life_universe_left(universe), start, universe->width, length};
    return (struct life_rect){start, life_universe_top(universe), length, universe->height};
}

static void add_leaf_as_part(void *context, int64_t x, int64_t y, const struct life_leaf *leaf)
{
    struct tube *tube = context;
    const bool vertical = tube->universe->width != 0;
    uint32_t used = 0; /* a bit for each row or column */
    for (size_t row = 0; row < LIFE_LEAF_SIZE; row++)
        used |= vertical ? (uint32_t)(leaf->rows[row] != 0) << row : leaf->rows[row];
    struct parts *parts = &tube->now;
    parts->list = memory_grow(parts->list, &parts->capacity, parts->count + 1, sizeof *parts->list);
    const int64_t start = vertical ? y : x;
    parts->list[parts->count++] = (struct part){.first = start + __builtin_ctz(used),
                                                .last = start + 31 - __builtin_clz(used)};
}

static int compare_parts(const void *a, const void *b)
{
    const struct part *one = a, *other = b;
    return (one->first > other->first) - (one->first < other->first);
}

static __int128 gap_before(const struct part *part)
{
    return (__int128)part->first - part[-1].last;
}

/* Takes the cells out of the tree, as parts with room for the next stride. */
static bool cut_parts(struct tube *tube)
{
    struct parts *parts = &tube->now;
    struct life_tree *tree = tube->job->tree;
    *parts = (struct parts){.margin = MIN(tube->job->left, STRIDE)};
    life_tree_each_leaf(tree, add_leaf_as_part, tube);
    const size_t leaves = parts->count;
    if (leaves > 1)
        qsort(parts->list, leaves, sizeof *parts->list, compare_parts);
    parts->count = MIN(leaves, 1);
    for (size_t i = 1; i < leaves; i++) {
        struct part *next = &parts->list[parts->count];
        *next = parts->list[i];
        if (gap_before(next) > GAP)
            parts->count++;
        else
            next[-1].last = MAX(next[-1].last, next->last);
    }
    for (struct part *part = parts->list; part < parts->list + parts->count; part++) {
        const struct life_rect rect = rect_of(tube, part);
        if (!life_board_create(&part->board, rect.width, rect.height, tube->error))
            return false;
        life_tree_view(tree, rect.x, rect.y, 0, &part->board);
    }
    life_tree_replace_root(tree, 0, 0);
    return true;
}

/* Puts the parts back into the tree. */
static bool join_parts(struct tube *tube)
{
    for (size_t i = 0; i < tube->now.count; i++) {
        const struct part *part = &tube->now.list[i];
        const struct life_rect rect = rect_of(tube, part);
        if (!life_tree_add_board(tube->job->tree, rect.x, rect.y, &part->board, tube->error))
            return false;
    }
    free_parts(&tube->now);
    life_job_collect_garbage(tube->job);
    return true;
}

static bool step_part(const struct tube *tube, struct part *part, uint64_t generations)
{
    struct life_world world = life_world_of_board(part->board, tube->universe->topology);
    struct life_finite run = {&world, tube->job->circuit, tube->settings->kind,
                              .max_memory = tube->settings->max_memory};
    const bool stepped = life_finite_advance(&run, generations, tube->error);
    life_dense_free(&run.dense);
    part->board = life_world_into_board(&world);
    return stepped;
}

/* Between strides the cells are in the parts, and after the last they are back in the tree. */
static uint64_t take_stride(void *context)
{
    struct tube *tube = context;
    const uint64_t stride = tube->now.margin;
    bool stepped = stride > 0;
    for (size_t i = 0; stepped && i < tube->now.count; i++)
        stepped = step_part(tube, &tube->now.list[i], stride);
    if (!stepped || !join_parts(tube))
        return 0;
    life_job_add_generations(tube->job, stride);
    return tube->job->left > 0 && cut_parts(tube) ? stride : 0;
}

/* Without the memory for a copy, the run just goes the long way. */
static bool save_parts(void *context)
{
    struct tube *tube = context;
    struct parts *saved = &tube->saved;
    free_parts(saved);
    saved->list = memory_new(tube->now.count + 1, sizeof *saved->list);
    struct error ignored;
    for (; saved->count < tube->now.count; saved->count++) {
        const struct part *part = &tube->now.list[saved->count];
        struct part *copy = &saved->list[saved->count];
        *copy = (struct part){.first = part->first, .last = part->last};
        if (!life_board_copy(&copy->board, &part->board, &ignored)) {
            free_parts(saved);
            return false;
        }
    }
    return true;
}

static bool parts_repeat(void *context)
{
    const struct tube *tube = context;
    bool same = tube->saved.list && tube->saved.count == tube->now.count;
    for (size_t i = 0; same && i < tube->now.count; i++)
        same = life_board_equal(&tube->now.list[i].board, &tube->saved.list[i].board);
    return same;
}

static __int128 move_of(const struct tube *tube, size_t index)
{
    return (__int128)tube->now.list[index].first - tube->saved.list[index].first;
}

/*
 * How many more times the last cycle is sure to be repeated. Neighbours that moved alike will do
 * so again, even if they acted on each other. Others must start each cycle, including the last
 * one, so far apart that nothing could cross the gap during it.
 */
static uint64_t count_safe_cycles(const struct tube *tube, uint64_t period)
{
    const __int128 safe_gap = 2 * (__int128)period + 3;
    __int128 cycles = tube->job->left / period;
    for (size_t i = 0; i < tube->now.count; i++) {
        const __int128 move = move_of(tube, i);
        if (MAX(move, -move) > period)
            return 0;
        const __int128 approach = i > 0 ? move_of(tube, i - 1) - move : 0;
        if (approach == 0)
            continue;
        const __int128 gap = gap_before(&tube->now.list[i]);
        if (MIN(gap, gap_before(&tube->saved.list[i])) < safe_gap)
            return 0;
        if (approach > 0)
            cycles = MIN(cycles, (gap - safe_gap) / approach);
    }
    return (uint64_t)cycles;
}

static bool skip_cycles(struct tube *tube, uint64_t period)
{
    const uint64_t cycles = count_safe_cycles(tube, period);
    for (size_t i = 0; i < tube->now.count; i++) {
        struct part *part = &tube->now.list[i];
        /* The limit of coordinates is checked below. Until then, a place must not overflow. */
        const __int128 far = (__int128)LIFE_COORDINATE_MAX / 2 * 3;
        const __int128 first = part->first + move_of(tube, i) * cycles;
        const int64_t length = part->last - part->first;
        part->first = (int64_t)MAX(MIN(first, far), -far);
        part->last = part->first + length;
    }
    free_parts(&tube->saved);
    if (!join_parts(tube))
        return false;
    life_job_add_generations(tube->job, cycles * period);
    return true;
}

bool life_tube_advance(const struct life_finite *settings, struct life_job *job,
                       uint64_t generations, struct error *error)
{
    struct tube tube = {settings, &settings->world->universe, job, .error = error};
    const struct life_cycle_search search = {&tube, take_stride, save_parts, parts_repeat};
    job->done = 0;
    job->left = generations;
    while (job->left > 0 && cut_parts(&tube)) {
        const uint64_t period = life_find_cycle(&search);
        if (period == 0 || !skip_cycles(&tube, period))
            break;
    }
    free_parts(&tube.now);
    free_parts(&tube.saved);
    return job->left == 0;
}
