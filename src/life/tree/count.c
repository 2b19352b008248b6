/* Population, bounds and hash. Each distinct square is counted once, however often it occurs. */
#include <stdlib.h>

#include "base/base.h"
#include "life/tree/private.h"

/* The squares counted so far. A square's value in the fold is 1 + its place in `squares`. */
struct counter {
    struct life_tree *tree;
    struct life_tree_counts *squares;
    size_t count, capacity;
};

static struct life_tree_counts count_leaf(const struct life_leaf *leaf)
{
    uint32_t columns = 0, rows = 0;
    unsigned population = 0;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        columns |= leaf->rows[y];
        rows |= (uint32_t)(leaf->rows[y] != 0) << y;
    }
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y += 2) {
        const uint64_t two_rows = (uint64_t)leaf->rows[y + 1] << 32 | leaf->rows[y];
        population += (unsigned)__builtin_popcountll(two_rows);
    }
    return (struct life_tree_counts){
        .population = population,
        .leaves = 1,
        .left = (unsigned)__builtin_ctz(columns),
        .top = (unsigned)__builtin_ctz(rows),
        .right = 31U - (unsigned)__builtin_clz(columns),
        .bottom = 31U - (unsigned)__builtin_clz(rows),
    };
}

static struct life_tree_counts count_node(const struct counter *counter, unsigned level,
                                          const uint64_t quarters[4])
{
    const uint64_t half = UINT64_C(1) << (level - 1);
    struct life_tree_counts all = {.left = UINT64_MAX, .top = UINT64_MAX};
    for (size_t q = 0; q < 4; q++) {
        if (quarters[q] == 0)
            continue;
        const struct life_tree_counts part = counter->squares[quarters[q] - 1];
        all.population += part.population;
        all.leaves += part.leaves;
        all.left = MIN(all.left, q % 2 * half + part.left);
        all.top = MIN(all.top, q / 2 * half + part.top);
        all.right = MAX(all.right, q % 2 * half + part.right);
        all.bottom = MAX(all.bottom, q / 2 * half + part.bottom);
    }
    return all;
}

static uint64_t count_square(void *context, unsigned level, life_square square,
                             const uint64_t *quarters)
{
    struct counter *counter = context;
    counter->squares = memory_grow(counter->squares, &counter->capacity, counter->count + 1,
                                   sizeof *counter->squares);
    counter->squares[counter->count] =
        quarters ? count_node(counter, level, quarters)
                 : count_leaf(life_store_leaf(&counter->tree->store, (life_id)square));
    counter->tree->distinct_leaves += !quarters;
    return ++counter->count;
}

const struct life_tree_counts *life_tree_count(struct life_tree *tree)
{
    life_tree_flush(tree);
    if (!tree->counted) {
        struct counter counter = {.tree = tree};
        tree->distinct_leaves = 0;
        const uint64_t root = life_tree_fold_from(tree, LIFE_LEAF_LEVEL, count_square, &counter);
        tree->counts = counter.squares ? counter.squares[root - 1] : (struct life_tree_counts){0};
        tree->counted = true;
        free(counter.squares);
    }
    return &tree->counts;
}

bool life_tree_is_repetitive(struct life_tree *tree, double copies)
{
    const life_count leaves = life_tree_count(tree)->leaves;
    return leaves > 4096 && (double)leaves > copies * (double)tree->distinct_leaves;
}

life_count life_tree_population(struct life_tree *tree)
{
    return life_tree_count(tree)->population;
}

bool life_tree_bounds(struct life_tree *tree, struct life_rect *bounds)
{
    const struct life_tree_counts *counts = life_tree_count(tree);
    if (tree->root == 0)
        return false;
    const uint64_t half = UINT64_C(1) << (tree->level - 1);
    *bounds = (struct life_rect){
        (int64_t)(counts->left - half), (int64_t)(counts->top - half + LIFE_CENTRE_Y),
        counts->right - counts->left + 1, counts->bottom - counts->top + 1};
    return true;
}

static bool is_within_limits(int64_t start, uint64_t length)
{
    return start >= -LIFE_COORDINATE_MAX && start <= LIFE_COORDINATE_MAX &&
           length - 1 <= (uint64_t)LIFE_COORDINATE_MAX - (uint64_t)start;
}

bool life_rect_check_limits(struct life_rect rect, struct error *error)
{
    return (is_within_limits(rect.x, rect.width) && is_within_limits(rect.y, rect.height)) ||
           error_set(error, _("the pattern passes the limit of 2^62 for coordinates"));
}

bool life_tree_check_limits(struct life_tree *tree, struct error *error)
{
    life_tree_flush(tree);
    /* Above level 64 the bounds cannot be counted, and are surely too wide. */
    struct life_rect bounds = {.width = UINT64_MAX};
    return tree->level < 64 || (tree->level == 64 && !life_tree_bounds(tree, &bounds)) ||
           life_rect_check_limits(bounds, error);
}

/*
 * The hash is the sum of 2^x * HASH_ROW_FACTOR^y over the live cells, modulo a prime. So a row's
 * bits are their own hash, and moving a square multiplies its hash by a known factor.
 */
#define HASH_PRIME UINT64_C(0xD6E8FEB86659FE77)
#define HASH_ROW_FACTOR UINT64_C(0x9E3779B97F4A7C15)

struct hashing {
    const struct life_store *store;
    uint64_t rows[LIFE_LEAF_SIZE];
    uint64_t east[64], south[64]; /* the factors of a move by 2^n cells */
};

static uint64_t multiply(uint64_t a, uint64_t b)
{
    return (uint64_t)((life_count)a * b % HASH_PRIME);
}

static uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t addend)
{
    return a ? (uint64_t)(((life_count)a * b + addend) % HASH_PRIME) : addend;
}

static uint64_t hash_square(void *context, unsigned level, life_square square,
                            const uint64_t *quarters)
{
    const struct hashing *hashing = context;
    if (quarters) {
        const uint64_t east = hashing->east[level - 1];
        return multiply_add(multiply_add(quarters[LIFE_SE], east, quarters[LIFE_SW]),
                            hashing->south[level - 1],
                            multiply_add(quarters[LIFE_NE], east, quarters[LIFE_NW]));
    }
    const struct life_leaf *leaf = life_store_leaf(hashing->store, (life_id)square);
    life_count sum = 0;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
        sum += (life_count)leaf->rows[y] * hashing->rows[y];
    return (uint64_t)(sum % HASH_PRIME);
}

uint64_t life_tree_shape_hash(struct life_tree *tree)
{
    struct hashing hashing = {&tree->store, {1}, {2}, {HASH_ROW_FACTOR}};
    for (size_t y = 1; y < LIFE_LEAF_SIZE; y++)
        hashing.rows[y] = multiply(hashing.rows[y - 1], HASH_ROW_FACTOR);
    for (size_t n = 1; n < 64; n++) {
        hashing.east[n] = multiply(hashing.east[n - 1], hashing.east[n - 1]);
        hashing.south[n] = multiply(hashing.south[n - 1], hashing.south[n - 1]);
    }
    uint64_t hash = life_tree_fold_from(tree, LIFE_LEAF_LEVEL, hash_square, &hashing);

    /* Moves the pattern's corner to one fixed, far place. */
    const struct life_tree_counts *counts = life_tree_count(tree);
    for (size_t n = 0; n < 64; n++) {
        hash = ~counts->left >> n & 1 ? multiply(hash, hashing.east[n]) : hash;
        hash = ~counts->top >> n & 1 ? multiply(hash, hashing.south[n]) : hash;
    }
    return hash;
}
