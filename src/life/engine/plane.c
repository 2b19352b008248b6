/*
 * No engine wins everywhere. The dense one is best while a soup fills its rectangle, tiles once
 * most of it sleeps, and HashLife as soon as the same things keep happening. The first two are
 * "direct": their next generation costs about what the last did. HashLife's cost cannot be
 * foretold, since it is slow while it learns and then has no speed limit.
 *
 * So `auto` goes in rounds. It runs the better direct engine for a while and times it. Then it
 * lets HashLife take ever longer steps, until that has fallen behind the direct engine's pace by a
 * small share of the time still to go. All engines give the same cells, so timing cannot change
 * the result.
 */
#include "life/engine/plane.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/macros.h"
#include "base/memory.h"
#include "base/progress.h"
#include "life/engine/dense.h"
#include "life/engine/hash.h"
#include "life/engine/limit.h"
#include "life/engine/tiles.h"
#include "life/tree/inside.h"

enum {
    TILE_STEP = 8,
    /* Up to here, HashLife's one pass over the tree costs less than copying the cells out of it. */
    FEW_GENERATIONS = 32,
    /* A tile costs as much time as this many cells of the dense engine. */
    TILE_IN_CELLS = 6000,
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

/* Runs for a time and a number of generations, whichever is longer. False if memory stopped it. */
static bool run_tiles(struct life_plane *plane, uint64_t least_time, uint64_t least_generations)
{
    struct life_tiles *tiles = life_tiles_open(plane->rule, plane->tree, plane->options.max_memory);
    if (!tiles)
        return false;
    const uint64_t start = clock_now(), first = plane->done;
    bool fits = true;
    for (uint64_t now = start;
         fits && plane->left > 0 &&
         (now - start < least_time || plane->done - first < least_generations);) {
        enum { TILE_STEPS_A_LAP = 512 };
        const size_t awake = life_tiles_awake(tiles);
        const uint64_t lap = awake ? TILE_STEP * (TILE_STEPS_A_LAP / awake + 1) : plane->left;
        const uint64_t asked = MIN(plane->left, lap), lap_start = now;
        const uint64_t done = life_tiles_step(tiles, asked);
        fits = done == asked;
        now = clock_now();
        const double pace = (double)(now - lap_start) / (double)asked;
        /* A lap that another process interrupted must not count for much. */
        plane->pace = plane->done == first ? pace : MIN(pace, plane->pace * 1.1);
        count(plane, done);
    }
    plane->awake = (double)life_tiles_awake(tiles);
    life_tiles_close(tiles, plane->tree);
    return fits;
}

/* Lets HashLife run until it is `allowance` nanoseconds behind the pace, or `longest` has passed.
 */
static bool try_hash(struct life_plane *plane, double allowance, uint64_t longest, unsigned *step,
                     struct error *error)
{
    const uint64_t start = clock_now();
    double behind = 0;
    for (uint64_t now = start; plane->left > 0 && behind <= allowance && now - start <= longest;) {
        const unsigned taken = MIN(*step, log2_of(plane->left));
        const uint64_t before = now;
        if (!hash_step(plane, taken, error))
            return false;
        now = clock_now();
        const double lost = (double)(now - before) - plane->pace * (double)(UINT64_C(1) << taken);
        behind = MAX(behind + lost, 0);
        /* A step cannot be cut short, so the next may be longer only if that risks little. */
        if (2 * lost < allowance - behind)
            ++*step;
    }
    return true;
}

/* Whether the pattern is mostly copies of a few leaves, which only HashLife makes use of. */
static bool is_repetitive(struct life_tree *tree)
{
    const life_count leaves = life_tree_census(tree)->leaves;
    return leaves > 4096 && leaves / 8 > tree->distinct_leaves;
}

static bool dense_is_better(const struct life_plane *plane)
{
    const double area = area_of(plane->tree, dense_run_length(plane));
    return area < plane->awake * TILE_IN_CELLS && area < (double)LIFE_CELLS_MAX &&
           area < (double)plane->options.max_memory;
}

/* Times the direct engines on the pattern as it is now. False if neither can hold it. */
static bool run_direct(struct life_plane *plane, uint64_t least_time, bool *fits,
                       struct error *error)
{
    const uint64_t start = clock_now();
    *fits = true;
    if (!dense_is_better(plane)) {
        *fits = run_tiles(plane, least_time, MAX(MIN(plane->done / 4, 256), 2 * TILE_STEP));
        return true;
    }
    /* Nothing here tells how much has gone to sleep. Assume some, so that tiles get to look. */
    do {
        if (!run_dense(plane, error))
            return false;
        plane->awake *= 0.95;
    } while (plane->left > 0 && clock_now() - start < least_time && dense_is_better(plane));
    return true;
}

static bool run_auto(struct life_plane *plane, struct error *error)
{
    if (plane->left <= FEW_GENERATIONS)
        return run_hash(plane, error);
    /* About four tiles cover nine leaves. */
    plane->awake = (double)life_tree_census(plane->tree)->leaves * 4 / 9;
    unsigned step = 5;
    uint64_t direct_time = 0;
    const uint64_t start = clock_now();
    while (plane->left > 0) {
        bool fits = !is_repetitive(plane->tree);
        if (fits && !run_direct(plane, direct_time, &fits, error))
            return false;
        if (!fits)
            return run_hash(plane, error);

        const uint64_t trial = clock_now(), first = plane->done;
        const double allowance = plane->pace * (double)plane->left / 32;
        /* The pace goes stale as the pattern changes, so even a winning trial comes to an end. */
        const uint64_t longest = 16 * (trial - start) + 50 * MILLISECOND;
        if (allowance > plane->pace * FEW_GENERATIONS &&
            !try_hash(plane, allowance, longest, &step, error))
            return false;
        const double lost =
            (double)(clock_now() - trial) - plane->pace * (double)(plane->done - first);
        direct_time = lost < 0 ? 0 : (uint64_t)MAX(8 * lost, (double)(trial - start));
        if (lost >= 0) {
            step = 5;
            life_hash_tidy(plane->hash);
        }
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
        return run_tiles(plane, UINT64_MAX, 0) ||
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
