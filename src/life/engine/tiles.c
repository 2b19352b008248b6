/*
 * The plane is covered with tiles of 48x48 cells, where there is anything to cover. A tile is
 * stepped 8 generations at a time, from a window that takes in 8 cells of each neighbour.
 *
 * If a step changed nothing within a tile's window, the next would compute the same cells again,
 * so the tile sleeps until a neighbour wakes it. That is the fate of all ash: still lifes and
 * oscillators whose period divides 8.
 *
 * Under a rule that needs a program, cells cost more. The same is then done within each tile, for
 * blocks of 8x8 cells.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/engine/private.h"
#include "life/life.h"

enum { SIZE = LIFE_TILE_SIZE, MARGIN = LIFE_TILE_MARGIN, SELF = 4, AROUND = 9 };

/* Tiles are known by number. Tile 0 stays empty, and stands for every tile that does not exist. */
struct tile {
    uint32_t around[AROUND]; /* the 3x3 tiles centred on this one, in reading order */
    uint32_t next;           /* in its hash bucket, or among the free tiles */
    int64_t column, row;
};

/* What changes at every step is kept apart, so that other threads' caches can keep the rest. */
struct tile_state {
    uint8_t current; /* which of its two sets of cells is the present */
    bool awake;
};

struct tile_cells {
    uint64_t rows[2][SIZE];
    uint64_t changed[2];          /* blocks; kept only under a rule that has a program */
    struct life_tile_stats stats; /* of its last step, which hold for as long as it sleeps */
};

struct life_tiles {
    struct life_job *job;
    size_t most;       /* tiles that fit in memory */
    int64_t left, top; /* of the tile in column 0 and row 0 */
    struct tile *tiles;
    struct tile_state *states;
    struct tile_cells *cells;
    size_t end, capacity; /* of these arrays; the capacity is a power of 2 */
    size_t count, next_pruning;
    uint32_t free;
    uint32_t *buckets;
    uint32_t *awake, *stepped;
    size_t awake_count;
    uint16_t *affected; /* for each stepped tile, those around it whose windows it changed */
    struct threads_rounds rounds;
    struct life_block_memo memos[THREADS_MAX]; /* one for each worker */
};

static uint64_t *rows_of(const struct life_tiles *all, uint32_t id)
{
    return all->cells[id].rows[all->states[id].current];
}

static uint64_t *changes_of(const struct life_tiles *all, uint32_t id)
{
    return &all->cells[id].changed[all->states[id].current];
}

static uint32_t *bucket_of(const struct life_tiles *all, int64_t column, int64_t row)
{
    const uint64_t hash = random_mix((uint64_t)column * 0x9E3779B97F4A7C15 + (uint64_t)row);
    return &all->buckets[hash & (all->capacity - 1)];
}

static uint32_t find(const struct life_tiles *all, int64_t column, int64_t row)
{
    uint32_t id = *bucket_of(all, column, row);
    while (id && (all->tiles[id].column != column || all->tiles[id].row != row))
        id = all->tiles[id].next;
    return id;
}

static void insert(struct life_tiles *all, uint32_t id)
{
    uint32_t *bucket = bucket_of(all, all->tiles[id].column, all->tiles[id].row);
    all->tiles[id].next = *bucket;
    *bucket = id;
}

/* Doubles the arrays. No tile is free. */
static void grow(struct life_tiles *all)
{
    const size_t capacity = MAX(2 * all->capacity, 256);
    all->cells = memory_try_remap(all->cells, all->capacity, capacity, sizeof *all->cells);
    if (!all->cells || capacity > UINT32_MAX)
        memory_exhausted();
    all->tiles = memory_resize(all->tiles, capacity, sizeof *all->tiles);
    all->states = memory_resize(all->states, capacity, sizeof *all->states);
    all->affected = memory_resize(all->affected, capacity, sizeof *all->affected);
    all->awake = memory_resize(all->awake, capacity, sizeof *all->awake);
    all->stepped = memory_resize(all->stepped, capacity, sizeof *all->stepped);
    free(all->buckets);
    all->buckets = memory_new(capacity, sizeof *all->buckets);
    all->capacity = capacity;
    for (uint32_t id = 1; id < all->end; id++)
        insert(all, id);
}

static uint32_t create(struct life_tiles *all, int64_t column, int64_t row)
{
    uint32_t id = all->free;
    if (id) {
        all->free = all->tiles[id].next;
    } else {
        if (all->end == all->capacity)
            grow(all);
        id = (uint32_t)all->end++;
    }
    all->count++;
    memset(all->cells[id].rows[0], 0, sizeof all->cells[id].rows[0]);
    all->cells[id].changed[0] = 0;
    all->cells[id].stats = (struct life_tile_stats){0};
    all->states[id] = (struct tile_state){0};
    all->tiles[id] = (struct tile){.column = column, .row = row};
    insert(all, id);
    for (int i = 0; i < AROUND; i++) {
        const uint32_t other = find(all, column + i % 3 - 1, row + i / 3 - 1);
        all->tiles[id].around[i] = other;
        if (other)
            all->tiles[other].around[AROUND - 1 - i] = id;
    }
    return id;
}

static void wake(struct life_tiles *all, uint32_t id, unsigned affected)
{
    for (; affected; affected &= affected - 1) {
        const int i = __builtin_ctz(affected);
        const struct tile *tile = &all->tiles[id];
        uint32_t other = tile->around[i];
        if (!other)
            other = create(all, tile->column + i % 3 - 1, tile->row + i / 3 - 1);
        /* Written without a branch, which would be mispredicted half the time. */
        all->awake[all->awake_count] = other;
        all->awake_count += !all->states[other].awake;
        all->states[other].awake = true;
    }
}

/* Which windows hold live cells of this tile. */
static unsigned affected_by_cells(const struct life_tiles *all, uint32_t id)
{
    const uint64_t *rows = rows_of(all, id);
    uint64_t top = 0, whole = 0, bottom = 0;
    for (size_t y = 0; y < SIZE; y++)
        whole |= rows[y];
    for (size_t y = 0; y < MARGIN; y++) {
        top |= rows[y];
        bottom |= rows[SIZE - 1 - y];
    }
    return life_tiles_affected(top, whole, bottom);
}

static void wake_all(struct life_tiles *all)
{
    for (uint32_t id = 1; id < all->end; id++) {
        if (!all->tiles[id].around[SELF])
            continue;
        *changes_of(all, id) = LIFE_TILE_BLOCKS;
        wake(all, id, affected_by_cells(all, id));
    }
}

/* An oscillator may reach into a tile that is empty at the end of each step. */
static bool was_seen_alive(const struct life_tile_stats *stats)
{
    return memcmp(stats->population, (const uint16_t[MARGIN]){0}, sizeof stats->population) != 0;
}

/* Frees the empty, sleeping tiles that spaceships leave behind. */
static void prune(struct life_tiles *all)
{
    memset(all->buckets, 0, all->capacity * sizeof *all->buckets);
    for (uint32_t id = 1; id < all->end; id++) {
        struct tile *tile = &all->tiles[id];
        if (!tile->around[SELF])
            continue;
        if (all->states[id].awake || affected_by_cells(all, id) ||
            was_seen_alive(&all->cells[id].stats)) {
            insert(all, id);
            continue;
        }
        for (size_t i = 0; i < AROUND; i++)
            all->tiles[tile->around[i]].around[AROUND - 1 - i] = 0;
        tile->next = all->free;
        all->free = id;
        all->count--;
    }
    all->next_pruning = MIN(all->count + all->count / 2 + 256, all->most);
}

struct round {
    struct life_tiles *all;
    unsigned generations;
    bool measures;
};

/* Reads only present cells and writes only future ones, so threads may do this side by side. */
static void step_some(void *context, size_t worker, size_t first, size_t end)
{
    (void)worker;
    const struct round *round = context;
    const struct life_tiles *all = round->all;
    const struct life_circuit *circuit = all->job->circuit;
    life_tile_stepper *stepper = KERNEL_PICK(life_step_tile);
    life_tile_measurer *measurer = KERNEL_PICK(life_measure_tile);
    for (size_t i = first; i < end; i++) {
        const uint32_t id = all->awake[i];
        const uint64_t *around[AROUND];
#pragma GCC unroll 9
        for (size_t j = 0; j < AROUND; j++)
            around[j] = rows_of(all, all->tiles[id].around[j]);
        uint64_t *next = all->cells[id].rows[!all->states[id].current];
        all->affected[i] =
            (uint16_t)(round->measures ? measurer(circuit, around, next, &all->cells[id].stats)
                                       : stepper(circuit, around, round->generations, next));
    }
}

/* A tile's blocks, as the window of around[i] sees them. */
static uint64_t blocks_seen_from(uint64_t blocks, size_t i)
{
    enum { ACROSS = SIZE / MARGIN, DOWN = ACROSS * 8 };
    const uint64_t first_column = UINT64_C(0x0101010101010101);
    if (i % 3 != 1)
        blocks =
            i % 3 == 0 ? blocks << ACROSS & first_column << 7 : blocks >> ACROSS & first_column;
    if (i / 3 != 1)
        blocks = i / 3 == 0 ? blocks << DOWN : blocks >> DOWN;
    return blocks;
}

static void step_some_by_blocks(void *context, size_t worker, size_t first, size_t end)
{
    struct life_tiles *all = ((const struct round *)context)->all;
    struct life_block_memo *memo = &all->memos[worker];
    life_block_memo_prepare(memo, all->job->circuit, MARGIN,
                            all->job->max_memory / 8 / threads_limit());
    for (; first < end; first += LIFE_MEMO_BATCH) {
        const size_t count = MIN(end - first, LIFE_MEMO_BATCH);
        struct life_block_tile batch[LIFE_MEMO_BATCH];
        for (size_t i = 0; i < count; i++) {
            const uint32_t id = all->awake[first + i];
            batch[i].next = all->cells[id].rows[!all->states[id].current];
            batch[i].changed = 0;
#pragma GCC unroll 9
            for (size_t j = 0; j < AROUND; j++) {
                const uint32_t other = all->tiles[id].around[j];
                batch[i].around[j] = rows_of(all, other);
                batch[i].changed |= blocks_seen_from(*changes_of(all, other), AROUND - 1 - j);
            }
        }
        KERNEL_PICK(life_step_tiles_by_blocks)(memo, count, batch);
        for (size_t i = 0; i < count; i++) {
            const uint32_t id = all->awake[first + i];
            all->cells[id].changed[!all->states[id].current] = batch[i].changed;
            unsigned affected = 0;
#pragma GCC unroll 9
            for (size_t j = 0; j < AROUND; j++)
                affected |= (unsigned)(blocks_seen_from(batch[i].changed, j) != 0) << j;
            all->affected[first + i] = (uint16_t)affected;
        }
    }
}

static void step(struct life_tiles *all, unsigned generations, bool measures)
{
    const bool by_blocks = all->job->circuit->program.length && generations == MARGIN && !measures;
    enum { GRAIN = 16 };
    const size_t count = all->awake_count;
    threads_share_round(&all->rounds, count, GRAIN, by_blocks ? step_some_by_blocks : step_some,
                        &(struct round){all, generations, measures});
    all->job->work += (double)count * life_tile_work(all->job->circuit);
    uint32_t *stepped = all->awake;
    all->awake = all->stepped;
    all->stepped = stepped;
    all->awake_count = 0;
    for (size_t i = 0; i < count; i++)
        all->states[stepped[i]] = (struct tile_state){.current = !all->states[stepped[i]].current};
    /* Waking may move the arrays. */
    for (size_t i = 0; i < count; i++)
        wake(all, all->stepped[i], all->affected[i]);
}

static bool make_room(struct life_tiles *all)
{
    if (all->count > all->next_pruning)
        prune(all);
    return all->count <= all->most;
}

static bool do_not_fit(struct error *error)
{
    error_describe(error, NOWHERE, _("out of memory: the tiles do not fit"));
    return error_suggest(error, LIFE_TRY_HASH);
}

static bool advance(void *state, uint64_t most, struct error *error)
{
    enum { TILE_STEPS_A_STRIDE = 512 };
    struct life_tiles *all = state;
    if (all->awake_count > 0)
        most = MIN(most, MARGIN * (TILE_STEPS_A_STRIDE / all->awake_count + 1));
    uint64_t left = most;
    for (; left > 0 && all->awake_count > 0; left -= MARGIN) {
        if (!make_room(all)) {
            life_job_add_generations(all->job, most - left);
            return do_not_fit(error);
        }
        if (left < MARGIN)
            break;
        step(all, MARGIN, false);
    }
    /* A sleeping tile repeats after 8 generations, but may differ after fewer. */
    if (left % MARGIN != 0) {
        wake_all(all);
        step(all, (unsigned)(left % MARGIN), false);
        wake_all(all);
    }
    life_job_add_generations(all->job, most);
    return true;
}

bool life_tiles_measure(void *state, struct life_stats stats[MARGIN])
{
    struct life_tiles *all = state;
    if (!make_room(all))
        return false;
    step(all, MARGIN, true);
    struct sum {
        uint64_t population, births;
        int64_t left, top, right, bottom;
    } sums[MARGIN];
    for (size_t i = 0; i < MARGIN; i++)
        sums[i] = (struct sum){0, 0, INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    for (uint32_t id = 1; id < all->end; id++) {
        const struct life_tile_stats *own = &all->cells[id].stats;
        if (!was_seen_alive(own))
            continue;
        const int64_t x = all->left + all->tiles[id].column * SIZE,
                      y = all->top + all->tiles[id].row * SIZE;
        for (size_t i = 0; i < MARGIN; i++) {
            if (own->population[i] == 0)
                continue;
            sums[i].population += own->population[i];
            sums[i].births += own->births[i];
            sums[i].left = MIN(sums[i].left, x + own->left[i]);
            sums[i].top = MIN(sums[i].top, y + own->top[i]);
            sums[i].right = MAX(sums[i].right, x + own->right[i]);
            sums[i].bottom = MAX(sums[i].bottom, y + own->bottom[i]);
        }
    }
    for (size_t i = 0; i < MARGIN; i++) {
        stats[i] =
            (struct life_stats){.population = sums[i].population, .changes.births = sums[i].births};
        if (sums[i].population > 0)
            stats[i].bounds = (struct life_rect){sums[i].left, sums[i].top,
                                                 (uint64_t)(sums[i].right - sums[i].left + 1),
                                                 (uint64_t)(sums[i].bottom - sums[i].top + 1)};
    }
    return true;
}

size_t life_tiles_count(const void *state)
{
    const struct life_tiles *all = state;
    return all->count;
}

size_t life_tiles_awake(const void *state)
{
    const struct life_tiles *all = state;
    return all->awake_count;
}

static int64_t tile_of(int64_t coordinate)
{
    return coordinate / SIZE - (coordinate % SIZE < 0);
}

static void copy_leaf(void *context, int64_t x, int64_t y, const struct life_leaf *leaf)
{
    struct life_tiles *all = context;
    x -= all->left;
    y -= all->top;
    for (int64_t row = tile_of(y); row * SIZE < y + LIFE_LEAF_SIZE; row++) {
        const int64_t top = MAX(row * SIZE, y), bottom = MIN((row + 1) * SIZE, y + LIFE_LEAF_SIZE);
        uint32_t columns = 0;
        for (int64_t at = top; at < bottom; at++)
            columns |= leaf->rows[at - y];
        for (int64_t column = tile_of(x); column * SIZE < x + LIFE_LEAF_SIZE; column++) {
            const int64_t right = MAX(column * SIZE - x, 0), left = MAX(x - column * SIZE, 0);
            const uint64_t mask = (UINT64_C(1) << SIZE) - 1;
            if (((uint64_t)columns >> right << left & mask) == 0 || all->count > all->most)
                continue;
            const uint32_t found = find(all, column, row);
            uint64_t *rows = rows_of(all, found ? found : create(all, column, row));
            for (int64_t at = top; at < bottom; at++)
                rows[at - row * SIZE] |= ((uint64_t)leaf->rows[at - y] >> right << left & mask)
                                         << MARGIN;
        }
    }
}

static void close_tiles(void *state)
{
    struct life_tiles *all = state;
    memory_unmap(all->cells, all->capacity, sizeof *all->cells);
    for (size_t i = 0; i < THREADS_MAX; i++)
        life_block_memo_free(&all->memos[i]);
    free(all->tiles);
    free(all->states);
    free(all->affected);
    free(all->buckets);
    free(all->awake);
    free(all->stepped);
    free(all);
}

static void *open_tiles(struct life_job *job, struct error *error)
{
    /* Half is left for the arrays to double, and for the way back into the tree. */
    const size_t most = job->max_memory / 2 / (sizeof(struct tile) + sizeof(struct tile_cells));
    struct life_tiles *all = memory_new(1, sizeof *all);
    *all = (struct life_tiles){.job = job, .most = most, .end = 1};
    /* A small pattern in the middle of a tile keeps only that one awake. */
    struct life_rect box = {0};
    life_tree_bounds(job->tree, &box);
    all->left = (int64_t)((uint64_t)box.x + box.width / 2) % SIZE - SIZE / 2;
    all->top = (int64_t)((uint64_t)box.y + box.height / 2) % SIZE - SIZE / 2;
    grow(all);
    all->tiles[0] = (struct tile){0};
    all->states[0] = (struct tile_state){0};
    const bool may_fit = life_tree_count(job->tree)->leaves / 3 <= most;
    if (may_fit)
        life_tree_each_leaf(job->tree, copy_leaf, all);
    if (!may_fit || all->count > most) {
        close_tiles(all);
        do_not_fit(error);
        return NULL;
    }
    wake_all(all);
    all->next_pruning = MIN(2 * all->count, most);
    return all;
}

static void write_back(void *state)
{
    const struct life_tiles *all = state;
    life_tree_replace_root(all->job->tree, 0, 0);
    for (uint32_t id = 1; id < all->end; id++) {
        const struct tile *tile = &all->tiles[id];
        if (tile->around[SELF])
            life_tree_add_words(all->job->tree, all->left + tile->column * SIZE - MARGIN,
                                all->top + tile->row * SIZE, rows_of(all, id), 1, SIZE);
    }
    life_tree_flush(all->job->tree);
}

const struct life_engine_kind life_engine_tiles = {
    .name = "tiles",
    .meaning = N_("only the squares that change; best for soups on the plane"),
    .open = open_tiles,
    .advance = advance,
    .write_back = write_back,
    .close = close_tiles,
};
