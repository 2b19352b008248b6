/*
 * No engine wins everywhere. The dense one is best while a soup fills its rectangle, tiles once
 * most of it sleeps, and HashLife as soon as the same things keep happening. The first two are
 * "direct": their next generation costs about what the last did. HashLife's cost cannot be
 * foretold, since it is slow while it learns and then has no speed limit.
 *
 * `auto` gives a sparse or repetitive pattern to HashLife, which at worst takes a few times as long
 * as tiles. If it is still learning when it should have learnt, or if the pattern is crowded, that
 * may be chaos, and the engines are raced in rounds: the better direct engine is timed, then
 * HashLife takes ever longer steps for as long as it keeps up with it. After a trial that
 * lost time, the direct engine has several times as long to itself, and a soup is first left to
 * settle. All engines give the same cells, so timing cannot change the result.
 *
 * HashLife in turn becomes StreamLife where that pays; see hash/stream.c.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/engine/hash/hash.h"
#include "life/engine/private.h"

enum {
    /* Up to here, HashLife's one pass over the tree costs less than copying the cells out of it. */
    FEW_GENERATIONS = 32,
    SHORTEST_TRIAL = 1024,
    LEARNING = 3072, /* by when HashLife has seen most machines repeat */
    THINNING = 512,  /* in which a soup loses most of its cells */
    SETTLING = 8192, /* by when most of a soup is ash */
};

struct chooser {
    struct life_job *job;
    void *hash, *dense;
    void *tiles;  /* or NULL; they are kept until another engine takes a stride */
    double cost;  /* of the direct engine, in nanoseconds a generation */
    double awake; /* tiles that were, or would be, awake at the end of its turn */
};

static void drop_tiles(struct chooser *chooser)
{
    if (chooser->tiles)
        life_engine_tiles.close(chooser->tiles);
    chooser->tiles = NULL;
}

static bool hash_stride(struct chooser *chooser, uint64_t most, struct error *error)
{
    drop_tiles(chooser);
    return life_engine_hash.advance(chooser->hash, most, error);
}

static bool run_hash(struct chooser *chooser, struct error *error)
{
    while (chooser->job->left > 0) {
        if (!hash_stride(chooser, chooser->job->left, error))
            return false;
    }
    return true;
}

static unsigned log2_of(uint64_t number)
{
    return 63 - (unsigned)__builtin_clzll(number);
}

/* The odd generations go first, since short steps cost more once a pattern has grown. */
static uint64_t aligned_stride(const struct chooser *chooser, unsigned longest)
{
    return UINT64_C(1) << MIN(longest, (unsigned)__builtin_ctzll(chooser->job->left));
}

/*
 * The time by which HashLife fell behind an engine of that cost. On true chaos it takes twice the
 * time of tiles; if it is closer than that it is finding repeats already, and will find more.
 */
static double time_lost(uint64_t time, double cost, uint64_t generations)
{
    return (double)time - 1.4 * cost * (double)generations;
}

/* The trial of HashLife that came before a direct engine's turn, if it was lost. */
struct turn {
    uint64_t trial_time, trial_generations;
    double expected_cost; /* of the direct engine, which it was compared with */
    uint64_t before;      /* the time that the run had taken until then */
    uint64_t until;       /* the turn lasts at least to this generation */
};

static bool turn_is_over(const struct chooser *chooser, const struct turn *turn, uint64_t time)
{
    const struct life_job *job = chooser->job;
    if (job->left < SHORTEST_TRIAL || job->done < turn->until)
        return false;
    /* If the pattern has grown, the trial was judged against too low a cost. */
    const double cost = MAX(turn->expected_cost, (turn->expected_cost + chooser->cost) / 2);
    const double lost = time_lost(turn->trial_time, cost, turn->trial_generations);
    /* If it has calmed down, another trial risks that much less. */
    const double risk = lost * MIN(2 * chooser->cost / cost, 1);
    return lost <= 0 || (double)time >= MAX(8 * risk, (double)turn->before / 2);
}

/*
 * Lets HashLife run until it falls behind the direct engine by a small share of the time
 * still to go. That engine's cost goes stale as the pattern changes, so the trial also ends once it
 * has lasted three times as long as all that went `before`, or much longer if it is far ahead.
 */
static bool try_hash(struct chooser *chooser, uint64_t before, struct turn *turn,
                     struct error *error)
{
    struct life_job *job = chooser->job;
    /* A step cannot be cut short, and may cost a few times the direct engine's time. */
    unsigned step = log2_of(job->left / 64 | FEW_GENERATIONS);
    const double to_go = chooser->cost * (double)job->left;
    /* HashLife must learn even the tiles that sleep, at about 8 microseconds each. */
    const double to_learn = chooser->tiles ? 8000 * (double)life_tiles_count(chooser->tiles) : 0;
    const double allowance = to_go / 48 + MIN(to_learn, to_go / 6);
    const uint64_t start = clock_now(), first = job->done;
    double behind = 0;
    bool far_ahead = false;
    *turn = (struct turn){0};
    for (uint64_t now = start; job->left > 0 && now - start <= (far_ahead ? 64 : 3) * before;) {
        const uint64_t then = now, longest = UINT64_C(1) << MIN(step, log2_of(job->left));
        const uint64_t stride = far_ahead ? aligned_stride(chooser, step) : longest;
        if (!hash_stride(chooser, stride, error))
            return false;
        now = clock_now();
        if (stride < longest)
            continue;
        const double lost = time_lost(now - then, chooser->cost, stride);
        far_ahead = time_lost(4 * (now - then), chooser->cost, stride) < 0;
        behind = MAX(behind + lost, 0);
        if (behind > allowance) {
            *turn = (struct turn){now - start, job->done - first, chooser->cost, .before = before};
            break;
        }
        step += 2 * lost < allowance - behind;
    }
    return true;
}

/* Machines and ash have up to some 60 live cells to a leaf; a young soup has hundreds. */
static bool is_crowded(struct life_tree *tree)
{
    const struct life_tree_counts *counts = life_tree_count(tree);
    return counts->leaves >= 64 && counts->population > 70 * counts->leaves;
}

static bool dense_is_better(const struct chooser *chooser)
{
    const double area = life_dense_area(chooser->job);
    /* A tile costs as much as this many dense cells; more on large boards, which get threads. */
    const double tile = chooser->awake < 4000 ? 2500 : 4000 * (double)MIN(threads_limit(), 4);
    return area < chooser->awake * tile && area < (double)LIFE_CELLS_MAX &&
           area < (double)chooser->job->max_memory;
}

/* False if memory stopped them. */
static bool run_tiles(struct chooser *chooser, const struct turn *turn)
{
    struct life_job *job = chooser->job;
    struct error ignored;
    if (!chooser->tiles)
        chooser->tiles = life_engine_tiles.open(job, &ignored);
    if (!chooser->tiles)
        return false;
    const uint64_t start = clock_now();
    bool fits = true;
    /* The first stride wakes every tile, so it tells nothing of the cost. */
    for (uint64_t stride = 0, now = start; fits && job->left > 0; stride++) {
        if (stride > 2 && turn_is_over(chooser, turn, now - start))
            break;
        const uint64_t left = job->left, then = now;
        fits = life_engine_tiles.advance(chooser->tiles, left, &ignored);
        now = clock_now();
        /* A stride that another process interrupted must not count for much. */
        const double cost = (double)(now - then) / (double)MAX(left - job->left, 1);
        chooser->cost = stride == 0 ? cost : MIN(cost, chooser->cost * 1.1);
    }
    chooser->awake = (double)life_tiles_awake(chooser->tiles);
    life_engine_tiles.write_back(chooser->tiles);
    return fits;
}

/* Gives the better direct engine its turn. *fits tells whether it could hold the pattern. */
static bool run_direct(struct chooser *chooser, const struct turn *turn, bool *fits,
                       struct error *error)
{
    const uint64_t start = clock_now();
    while (chooser->job->left > 0 && dense_is_better(chooser)) {
        const uint64_t left = chooser->job->left, then = clock_now();
        drop_tiles(chooser);
        if (!life_engine_dense.advance(chooser->dense, left, error))
            return false;
        chooser->cost = (double)(clock_now() - then) / (double)(left - chooser->job->left);
        /* Nothing here tells how much has gone to sleep. Assume some, so that tiles get to look. */
        chooser->awake *= 0.9;
        if (turn_is_over(chooser, turn, clock_now() - start))
            return true;
    }
    *fits = chooser->job->left == 0 || run_tiles(chooser, turn);
    return true;
}

static bool race(struct chooser *chooser, struct turn turn, struct error *error)
{
    struct life_job *job = chooser->job;
    /* About four tiles cover nine leaves. */
    if (!chooser->tiles)
        chooser->awake = (double)life_tree_count(job->tree)->leaves * 4 / 9;
    const uint64_t start = clock_now();
    const life_count at_first = life_tree_population(job->tree);
    turn.until = MIN(job->left / 32, THINNING);
    while (job->left > 0) {
        bool fits = !life_tree_is_repetitive(job->tree, LIFE_VERY_REPETITIVE);
        if (fits && !run_direct(chooser, &turn, &fits, error))
            return false;
        if (!fits)
            return run_hash(chooser, error);
        /* Only a soup loses cells so quickly, and HashLife would lose a trial on it. */
        if (job->left > 0 && job->done < SETTLING &&
            life_tree_population(job->tree) < at_first / 3 * 2)
            turn.until = SETTLING;
        else if (!try_hash(chooser, clock_now() - start, &turn, error))
            return false;
    }
    return true;
}

/* Counts the leaves that differ between two squares, but stops soon after `most`. */
static uint64_t changed_leaves(const struct life_store *store, unsigned level, life_id a, life_id b,
                               uint64_t most)
{
    if (a == b || level == LIFE_LEAF_LEVEL)
        return a != b;
    uint64_t count = 0;
    for (size_t q = 0; q < 4 && count < most; q++)
        count += changed_leaves(store, level - 1, life_store_node(store, a)->quarters[q],
                                life_store_node(store, b)->quarters[q], most - count);
    return count;
}

/* Takes a stride of HashLife. If tiles would have been quicker, *slowness tells by how much. */
static bool compared_stride(struct chooser *chooser, uint64_t stride, double *slowness,
                            struct error *error)
{
    struct life_tree *tree = chooser->job->tree;
    const uint64_t before = life_hash_work(chooser->hash);
    /* A collection of garbage during the stride keeps the root's quarters, but not the root. */
    life_id quarters[4];
    memcpy(quarters, life_store_node(&tree->store, tree->root)->quarters, sizeof quarters);
    unsigned level = tree->level;
    if (!hash_stride(chooser, stride, error))
        return false;
    life_id old = life_store_join(&tree->store, level, quarters);
    for (; level < tree->level; level++)
        old = life_store_surround(&tree->store, old);
    /* A future costs what tiles spend on a changing leaf in this many generations. */
    const uint64_t leaves = (life_hash_work(chooser->hash) - before) * 16 / stride;
    const life_id new = life_tree_root_at(tree, level);
    *slowness =
        (double)leaves / (double)(changed_leaves(&tree->store, level, old, new, leaves) + 1);
    return true;
}

/* A short run cannot wait for HashLife to learn, and the slower it is, the sooner that is clear. */
static bool hash_is_too_slow(uint64_t done, uint64_t all, double slowness)
{
    if (all > LEARNING && done < LEARNING)
        return false;
    return done > all / 16 && slowness > (done < all / 8 ? 2 : 1);
}

/* Steps are short at first, in case the pattern explodes. */
static bool begin_with_hash(struct chooser *chooser, struct error *error)
{
    struct life_job *job = chooser->job;
    const uint64_t all = job->left;
    struct turn turn = {0};
    for (double last = 0, slowness = 0; job->left > 0;) {
        const uint64_t done = all - job->left, start = clock_now();
        if (life_tree_is_repetitive(job->tree, LIFE_VERY_REPETITIVE))
            return run_hash(chooser, error);
        if (is_crowded(job->tree))
            return race(chooser, (struct turn){0}, error);
        if (hash_is_too_slow(done, all, MIN(last, slowness)))
            return race(chooser, turn, error);
        last = slowness;
        const uint64_t stride = aligned_stride(chooser, log2_of(MAX(all / 16, done)));
        if (!compared_stride(chooser, stride, &slowness, error))
            return false;
        turn = (struct turn){clock_now() - start, .trial_generations = stride};
    }
    return true;
}

/* Its one stride is the whole job. */
static bool advance(void *state, uint64_t most, struct error *error)
{
    struct chooser *chooser = state;
    struct life_tree *tree = chooser->job->tree;
    if (most >= SHORTEST_TRIAL)
        return begin_with_hash(chooser, error);
    /* With no time for a trial, judge by the cells. A large machine repeats its parts; ash does
     * not. */
    if (most <= FEW_GENERATIONS || (life_tree_is_repetitive(tree, 1.5) && !is_crowded(tree)))
        return run_hash(chooser, error);
    return race(chooser, (struct turn){0}, error);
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
    drop_tiles(chooser);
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
    .close = close_auto,
};
