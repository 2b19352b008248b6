/*
 * No engine wins everywhere. The dense one is best while a soup fills its rectangle, tiles once
 * most of it sleeps, and HashLife as soon as the same things keep happening. The first two are
 * "direct": their next generation costs about what the last did. HashLife's cost cannot be
 * foretold, since it is slow while it learns and then has no speed limit.
 *
 * So `auto` gives them turns. HashLife keeps its turn until it has lost a small share of what the
 * direct engines would need for the rest of the run. They keep theirs until they have done as much
 * work, and while their cost is falling. It compares counts of work, never times, so the choice
 * repeats.
 *
 * HashLife in turn becomes StreamLife where that pays; see hash/stream.c.
 */
#include <math.h>
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/hash/hash.h"
#include "life/engine/private.h"

enum {
    /* Up to here, HashLife's one pass over the tree costs less than copying the cells out of it. */
    FEW_GENERATIONS = 32,
    DIRECT_ROUND = 256, /* generations, at the least */
    SETTLING = 4096,    /* generations, after which much of a soup has gone to sleep */
    PERIOD = 4096,      /* generations, within which many machines repeat */

    /* Measured costs, in steps of a tile of Life. */
    COPYING = 3,   /* a leaf into tiles, and stepping it once */
    LEARNING = 18, /* a leaf, at the least, before HashLife gains anything from it */

    /* Whatever is done only to choose may take about one part in this many of the work. */
    PATIENCE = 16,
};

struct chooser {
    struct life_job *job;
    void *hash, *dense;
    void *tiles;      /* or NULL; they are kept until another engine takes a stride */
    double awake;     /* the tiles that are, or would be; infinity if they do not fit */
    double looked_at; /* the job's work when that was last found out */
};

static void write_back(void *state)
{
    const struct chooser *chooser = state;
    if (chooser->tiles)
        life_engine_tiles.write_back(chooser->tiles);
}

static void drop_tiles(struct chooser *chooser)
{
    if (!chooser->tiles)
        return;
    life_engine_tiles.write_back(chooser->tiles);
    life_engine_tiles.close(chooser->tiles);
    chooser->tiles = NULL;
}

static double leaves_of(const struct chooser *chooser)
{
    return (double)life_tree_count(chooser->job->tree)->leaves;
}

/* Finds how many tiles would be awake, by stepping a copy once. */
static void look(struct chooser *chooser)
{
    struct life_job copy = *chooser->job;
    struct error ignored;
    void *tiles = life_engine_tiles.open(&copy, &ignored);
    const bool fits = tiles && life_engine_tiles.advance(tiles, LIFE_TILE_MARGIN, &ignored);
    chooser->awake = fits ? (double)life_tiles_awake(tiles) : INFINITY;
    chooser->looked_at = chooser->job->work;
    if (tiles)
        life_engine_tiles.close(tiles);
}

static bool look_if_due(struct chooser *chooser)
{
    const bool due =
        chooser->job->left > LIFE_TILE_MARGIN &&
        chooser->job->work - chooser->looked_at > PATIENCE * COPYING * leaves_of(chooser);
    if (due)
        look(chooser);
    return due;
}

/* The work of a generation, for tiles and for the better direct engine. */
static double tiles_rate(const struct chooser *chooser)
{
    return chooser->awake * life_tile_work(chooser->job->circuit) / (double)LIFE_TILE_MARGIN;
}

static double direct_rate(const struct chooser *chooser)
{
    return chooser->tiles ? tiles_rate(chooser)
                          : MIN(tiles_rate(chooser), life_dense_rate(chooser->job));
}

static double learning_cost(const struct chooser *chooser)
{
    /* About four tiles cover nine leaves. */
    if (chooser->tiles)
        return (double)LEARNING * (double)life_tiles_count(chooser->tiles) * 9 / 4;
    life_tree_count(chooser->job->tree);
    return (double)LEARNING * (double)chooser->job->tree->distinct_leaves;
}

/*
 * Choices are made between rounds, which double in length. What is left after one is a multiple of
 * a power of 2, since HashLife needs a pass for each set bit.
 */
static uint64_t round_length(const struct life_job *job, uint64_t about)
{
    const uint64_t power = UINT64_C(1) << (63 - __builtin_clzll(about));
    return (job->left - 1) % power + 1;
}

static bool hash_round(struct chooser *chooser, uint64_t generations, struct error *error)
{
    struct life_job *job = chooser->job;
    drop_tiles(chooser);
    for (const uint64_t end = job->left - generations; job->left > end;) {
        if (!life_engine_hash.advance(chooser->hash, job->left - end, error))
            return false;
    }
    return true;
}

/* Machines and ash have up to some 60 live cells to a leaf; a young soup has hundreds. */
static bool is_crowded(struct life_tree *tree)
{
    const struct life_tree_counts *counts = life_tree_count(tree);
    return counts->leaves >= 64 && counts->population > 70 * counts->leaves;
}

static bool hash_turn(struct chooser *chooser, struct error *error)
{
    struct life_job *job = chooser->job;
    /* A round cannot be cut short, so the first is a small part of the run. */
    const uint64_t start = job->done, least = MAX(job->left / (2 * PATIENCE), FEW_GENERATIONS);
    for (double lost = 0; job->left > 0;) {
        const uint64_t age = job->done - start, length = round_length(job, MAX(age, least));
        const double before = job->work;
        if (!hash_round(chooser, length, error))
            return false;
        /* What it spends on learning at first tells nothing. */
        if (age < least || !look_if_due(chooser))
            continue;
        const double rate = direct_rate(chooser);
        /* A machine takes twice the work until it first repeats, and then next to none. */
        const bool may_repeat = job->left > PERIOD && !is_crowded(job->tree);
        lost = MAX(lost + job->work - before - (may_repeat ? 2 : 1) * rate * (double)length, 0);
        if (lost > rate * (double)job->left / (double)PATIENCE)
            break;
    }
    return true;
}

/* Tiles that find no room stop short, and leave `awake` at infinity. */
static bool direct_round(struct chooser *chooser, uint64_t generations, struct error *error)
{
    struct life_job *job = chooser->job;
    const uint64_t end = job->left - generations;
    if (direct_rate(chooser) < tiles_rate(chooser)) {
        while (job->left > end && direct_rate(chooser) < tiles_rate(chooser)) {
            if (!life_engine_dense.advance(chooser->dense, job->left - end, error))
                return false;
        }
        look_if_due(chooser);
        return true;
    }
    struct error ignored;
    bool fits = chooser->tiles || (chooser->tiles = life_engine_tiles.open(job, &ignored));
    while (fits && job->left > end)
        fits = life_engine_tiles.advance(chooser->tiles, job->left - end, &ignored);
    chooser->awake = fits ? (double)life_tiles_awake(chooser->tiles) : INFINITY;
    chooser->looked_at = job->work;
    if (!fits)
        drop_tiles(chooser);
    return true;
}

/* Whether there is too little left for HashLife to make up for its learning. */
static bool is_nearly_done(const struct chooser *chooser)
{
    return direct_rate(chooser) * (double)chooser->job->left < 4 * learning_cost(chooser);
}

/* Lasts until that generation of the job and that much work, and while the cost is falling. */
static bool direct_turn(struct chooser *chooser, uint64_t until, double work, struct error *error)
{
    struct life_job *job = chooser->job;
    for (bool falling = false; job->left > 0 && direct_rate(chooser) < INFINITY;) {
        if (!falling && job->done >= until && job->work >= work && !is_nearly_done(chooser))
            break;
        const double awake = chooser->awake;
        if (!direct_round(chooser, round_length(job, MAX(job->done / 2, DIRECT_ROUND)), error))
            return false;
        falling = chooser->awake < awake * 7 / 8;
    }
    return true;
}

/* The direct engines start on a soup, and on a run that is too short for HashLife. */
static bool first_turn(struct chooser *chooser, struct error *error)
{
    struct life_job *job = chooser->job;
    chooser->looked_at = job->work;
    if (!chooser->tiles) {
        if ((double)COPYING * leaves_of(chooser) > learning_cost(chooser))
            return true;
        chooser->awake = leaves_of(chooser) * 4 / 9;
    }
    if (!is_crowded(job->tree)) {
        if (!chooser->tiles && !is_nearly_done(chooser))
            look(chooser);
        return direct_turn(chooser, 0, 0, error);
    }
    /* Only a soup loses its cells so quickly. */
    const life_count thinned = life_tree_population(job->tree) / 3 * 2;
    if (!direct_turn(chooser, DIRECT_ROUND, 0, error))
        return false;
    write_back(chooser);
    return life_tree_population(job->tree) > thinned || direct_turn(chooser, SETTLING, 0, error);
}

/* Its one stride is the whole job. */
static bool advance(void *state, uint64_t most, struct error *error)
{
    struct chooser *chooser = state;
    if (most <= FEW_GENERATIONS)
        return hash_round(chooser, most, error);
    bool fine = first_turn(chooser, error);
    while (fine && chooser->job->left > 0) {
        const double before = chooser->job->work;
        fine = hash_turn(chooser, error);
        const double trial = chooser->job->work - before;
        fine = fine && direct_turn(chooser, 0, chooser->job->work + trial, error);
    }
    return fine;
}

static void *open_auto(struct life_job *job, struct error *error)
{
    struct chooser *chooser = memory_new(1, sizeof *chooser);
    *chooser = (struct chooser){job, life_hash_open_adaptive(job),
                                .dense = life_engine_dense.open(job, error)};
    return chooser;
}

static void close_auto(void *state)
{
    struct chooser *chooser = state;
    if (chooser->tiles)
        life_engine_tiles.close(chooser->tiles);
    life_engine_hash.close(chooser->hash);
    life_engine_dense.close(chooser->dense);
    free(chooser);
}

const struct life_engine_kind life_engine_auto = {
    .name = "auto",
    .meaning = N_("the quickest of the others at each moment"),
    .boards = LIFE_BOARDS_BY_DENSITY,
    .open = open_auto,
    .advance = advance,
    .write_back = write_back,
    .close = close_auto,
};
