/*
 * No engine wins everywhere. The dense one is best while a soup fills its rectangle, tiles once
 * most of it sleeps, and HashLife as soon as the same things keep happening. The first two are
 * "direct": their next generation costs about what the last did. HashLife's cost cannot be
 * foretold, since it is slow while it learns and then has no speed limit.
 *
 * `auto` gives a sparse or repetitive pattern to HashLife, which at worst takes about twice the
 * time of tiles. A crowded one may be chaos, and is raced in rounds: the better direct engine is
 * timed, then HashLife takes ever longer steps for as long as it keeps up with that pace. After a
 * trial that lost time, the direct engine has several times as long to itself. All engines give
 * the same cells, so timing cannot change the result.
 */
#include "life/engine/plane.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/macros.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/threads.h"
#include "life/engine/dense.h"
#include "life/engine/hash.h"
#include "life/engine/limit.h"
#include "life/engine/tiles.h"
#include "life/tree/inside.h"

enum {
    TILE_STEP = 8,
    /* Up to here, HashLife's one pass over the tree costs less than copying the cells out of it. */
    FEW_GENERATIONS = 32,
    SHORTEST_TRIAL = 1024,
};

struct life_plane {
    struct life_rule rule;
    struct life_tree *tree;
    struct life_engine_options options;
    struct life_hash *hash;
    uint64_t done, left; /* generations of this advance */

    double pace;  /* of the direct engine, in nanoseconds a generation */
    double awake; /* tiles that were, or would be, awake at the end of its run */
};

static void count(struct life_plane *plane, uint64_t generations)
{
    plane->done += generations;
    plane->left -= generations;
    progress_report(_("generation %ju of %ju"), (uintmax_t)plane->done,
                    (uintmax_t)(plane->done + plane->left));
}

static unsigned log2_of(uint64_t number)
{
    return 63 - (unsigned)__builtin_clzll(number);
}

static bool hash_step(struct life_plane *plane, unsigned step, struct error *error)
{
    if (!life_hash_step(plane->hash, step))
        return life_over_memory(plane->options.max_memory, error);
    count(plane, UINT64_C(1) << step);
    return life_tree_check_reach(plane->tree, error);
}

/* The short steps go first, while the pattern is still small. */
static bool run_hash(struct life_plane *plane, struct error *error)
{
    while (plane->left > 0) {
        if (!hash_step(plane, (unsigned)__builtin_ctzll(plane->left), error))
            return false;
    }
    return true;
}

static double area_of(struct life_tree *tree, uint64_t margin)
{
    struct life_rect box = {0};
    life_tree_bounds(tree, &box);
    return ((double)box.width + 2 * (double)margin) * ((double)box.height + 2 * (double)margin);
}

/* Longer runs waste more on the margin that they need, and shorter ones on making the box. */
static uint64_t dense_run_length(const struct life_plane *plane)
{
    const double area = area_of(plane->tree, 0);
    return MIN(plane->left, area < 1 << 18 ? 64 : area < 1 << 23 ? 256 : 512);
}

static bool run_dense(struct life_plane *plane, struct error *error)
{
    life_hash_tidy(plane->hash);
    const uint64_t generations = plane->tree->root ? dense_run_length(plane) : plane->left;
    const uint64_t start = clock_now();
    if (!life_dense_step_plane(plane->rule, plane->tree, generations, plane->options.max_memory,
                               error))
        return false;
    life_tree_settle(plane->tree);
    plane->pace = (double)(clock_now() - start) / (double)generations;
    count(plane, generations);
    return true;
}

/*
 * The time by which HashLife fell behind a pace. On true chaos it takes twice the time of tiles;
 * if it is closer than that it is finding repeats already, and will find more.
 */
static double time_lost(uint64_t time, double pace, uint64_t generations)
{
    return (double)time - 1.4 * pace * (double)generations;
}

/* A direct engine's turn, and the trial of HashLife that came before it. */
struct turn {
    uint64_t trial_time, trial_generations;
    double trial_pace; /* that it was measured against */
    uint64_t before;   /* the time that the run had taken until then */
};

static bool is_over(const struct life_plane *plane, const struct turn *turn, uint64_t time)
{
    if (plane->left < SHORTEST_TRIAL)
        return false;
    /* If the pattern has grown, the trial was judged against too quick a pace. */
    const double pace = MAX(turn->trial_pace, (turn->trial_pace + plane->pace) / 2);
    const double lost = time_lost(turn->trial_time, pace, turn->trial_generations);
    return lost <= 0 || (double)time >= MAX(8 * lost, (double)turn->before / 2);
}

/* Runs to the end of its turn, or of the run if that is NULL. False if memory stopped it. */
static bool run_tiles(struct life_plane *plane, const struct turn *turn)
{
    enum { TILE_STEPS_A_LAP = 512 };
    struct life_tiles *tiles = life_tiles_open(plane->rule, plane->tree, plane->options.max_memory);
    if (!tiles)
        return false;
    const uint64_t start = clock_now();
    bool fits = true;
    /* The first lap wakes every tile, so it tells nothing of the pace. */
    for (uint64_t lap = 0, now = start; fits && plane->left > 0; lap++) {
        if (lap > 2 && turn && is_over(plane, turn, now - start))
            break;
        const size_t awake = life_tiles_awake(tiles);
        const uint64_t length = awake ? TILE_STEP * (TILE_STEPS_A_LAP / awake + 1) : plane->left;
        const uint64_t asked = MIN(plane->left, length), then = now;
        const uint64_t done = life_tiles_step(tiles, asked);
        fits = done == asked;
        now = clock_now();
        /* A lap that another process interrupted must not count for much. */
        const double pace = (double)(now - then) / (double)asked;
        plane->pace = lap == 0 ? pace : MIN(pace, plane->pace * 1.1);
        count(plane, done);
    }
    plane->awake = (double)life_tiles_awake(tiles);
    life_tiles_close(tiles, plane->tree);
    return fits;
}

/*
 * Lets HashLife run until it falls behind the direct engine's pace by a small share of the time
 * still to go. That pace goes stale as the pattern changes, so the trial also ends once it has
 * lasted as long as all that went `before`, or much longer if it is far ahead.
 */
static bool try_hash(struct life_plane *plane, uint64_t before, struct error *error)
{
    /* A step cannot be cut short, and may cost a few times the direct engine's time. */
    unsigned step = log2_of(plane->left / 32 | FEW_GENERATIONS);
    const double allowance = plane->pace * (double)plane->left / 32;
    const uint64_t start = clock_now();
    double behind = 0;
    for (uint64_t now = start; plane->left > 0;) {
        step = MIN(step, log2_of(plane->left));
        const uint64_t then = now;
        if (!hash_step(plane, step, error))
            return false;
        now = clock_now();
        const double lost = time_lost(now - then, plane->pace, UINT64_C(1) << step);
        const bool far_ahead = time_lost(4 * (now - then), plane->pace, UINT64_C(1) << step) < 0;
        behind = MAX(behind + lost, 0);
        if (behind > allowance || now - start > (far_ahead ? 64 : 3) * before)
            break;
        step += 2 * lost < allowance - behind;
    }
    return true;
}

/* Whether the pattern is mostly copies of a few leaves, which only HashLife makes use of. */
static bool is_repetitive(struct life_tree *tree)
{
    const life_count leaves = life_tree_census(tree)->leaves;
    return leaves > 4096 && leaves / 8 > tree->distinct_leaves;
}

/* Machines and ash have up to some 60 live cells to a leaf; a young soup has hundreds. */
static bool is_crowded(struct life_tree *tree)
{
    const struct life_census *census = life_tree_census(tree);
    return census->population > 70 * census->leaves;
}

static bool dense_is_better(const struct life_plane *plane)
{
    const double area = area_of(plane->tree, dense_run_length(plane));
    /* A tile costs as much as this many cells; more when they outgrow the cache, and use threads.
     */
    const double tile = plane->awake < 4000 ? 2500 : 4000 * (double)MIN(threads_limit(), 4);
    return area < plane->awake * tile && area < (double)LIFE_CELLS_MAX &&
           area < (double)plane->options.max_memory;
}

/* Gives the better direct engine its turn. *fits tells whether it could hold the pattern. */
static bool run_direct(struct life_plane *plane, const struct turn *turn, bool *fits,
                       struct error *error)
{
    const uint64_t start = clock_now();
    while (plane->left > 0 && dense_is_better(plane)) {
        if (!run_dense(plane, error))
            return false;
        /* Nothing here tells how much has gone to sleep. Assume some, so that tiles get to look. */
        plane->awake *= 0.9;
        if (is_over(plane, turn, clock_now() - start))
            return true;
    }
    *fits = plane->left == 0 || run_tiles(plane, turn);
    return true;
}

static bool race(struct life_plane *plane, struct error *error)
{
    /* About four tiles cover nine leaves. */
    plane->awake = (double)life_tree_census(plane->tree)->leaves * 4 / 9;
    const uint64_t start = clock_now();
    for (struct turn turn = {0}; plane->left > 0;) {
        bool fits = !is_repetitive(plane->tree);
        if (fits && !run_direct(plane, &turn, &fits, error))
            return false;
        if (!fits)
            return run_hash(plane, error);
        const uint64_t trial = clock_now(), first = plane->done;
        if (!try_hash(plane, trial - start, error))
            return false;
        turn = (struct turn){clock_now() - trial, plane->done - first, plane->pace, trial - start};
    }
    return true;
}

static bool run_auto(struct life_plane *plane, struct error *error)
{
    if (plane->left <= FEW_GENERATIONS)
        return run_hash(plane, error);
    if (plane->left < SHORTEST_TRIAL)
        return race(plane, error);
    /* Short steps at first, in case the pattern explodes. */
    for (unsigned step = log2_of(plane->left / 16); plane->left > 0; step++) {
        if (is_repetitive(plane->tree))
            return run_hash(plane, error);
        if (is_crowded(plane->tree))
            return race(plane, error);
        if (!hash_step(plane, MIN(step, log2_of(plane->left)), error))
            return false;
    }
    return true;
}

static bool run(struct life_plane *plane, struct error *error)
{
    switch (plane->options.kind) {
    case LIFE_ENGINE_DENSE:
        while (plane->left > 0) {
            if (!run_dense(plane, error))
                return false;
        }
        return true;
    case LIFE_ENGINE_TILES:
        return run_tiles(plane, NULL) ||
               error_set(error, _("out of memory: the tiles do not fit; try --engine hash, or "
                                  "raise --max-memory"));
    case LIFE_ENGINE_HASH:
        return run_hash(plane, error);
    default:
        return run_auto(plane, error);
    }
}

bool life_plane_advance(struct life_plane *plane, uint64_t generations, struct error *error)
{
    if (life_rule_next(plane->rule, false, 0))
        return error_set(error, _("a B0 rule would fill the unbounded plane; it needs a finite "
                                  "board (--size) and the dense engine"));
    plane->done = 0;
    plane->left = generations;
    life_tree_settle(plane->tree);
    life_hash_tidy(plane->hash);
    return run(plane, error) && life_tree_check_reach(plane->tree, error);
}

struct life_plane *life_plane_open(struct life_rule rule, struct life_tree *tree,
                                   struct life_engine_options options)
{
    if (options.max_memory == 0)
        options.max_memory = memory_default_limit();
    struct life_plane *plane = memory_new(1, sizeof *plane);
    *plane = (struct life_plane){.rule = rule,
                                 .tree = tree,
                                 .options = options,
                                 .hash = life_hash_open(rule, tree, options.max_memory)};
    return plane;
}

void life_plane_close(struct life_plane *plane)
{
    if (plane)
        life_hash_close(plane->hash);
    free(plane);
}
