/* Each job walks down from the root, and remembers what it found for every square it meets. */
#include "life/squares.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"
#include "life/tree/inside.h"

#define HASH_PRIME UINT64_C(0xD6E8FEB86659FE77)
#define HASH_ROW_FACTOR UINT64_C(0x9E3779B97F4A7C15)

/* An open-addressed table. No key is 0. */
struct table {
    struct entry {
        uint64_t key, value;
    } * entries;
    size_t size, count;
};

/* Squares up to the size of a leaf are numbered apart, so each such level has its own table. */
struct memo {
    struct table tables[LIFE_LEAF_LEVEL - LIFE_LEVEL_MIN + 2];
};

static struct table *table_of(struct memo *memo, unsigned level)
{
    return &memo->tables[MIN(level, LIFE_LEAF_LEVEL + 1) - LIFE_LEVEL_MIN];
}

static struct entry *find(const struct table *table, uint64_t key)
{
    size_t at = random_mix(key) & (table->size - 1);
    while (table->entries[at].key && table->entries[at].key != key)
        at = (at + 1) & (table->size - 1);
    return &table->entries[at];
}

static bool recall(struct memo *memo, unsigned level, uint64_t key, uint64_t *value)
{
    const struct table *table = table_of(memo, level);
    const struct entry *entry = table->count ? find(table, key) : &(struct entry){0};
    *value = entry->value;
    return entry->key;
}

static uint64_t remember(struct memo *memo, unsigned level, uint64_t key, uint64_t value)
{
    enum { FIRST_SIZE = 256 };
    struct table *table = table_of(memo, level);
    if (table->count >= table->size / 4 * 3) {
        const struct table old = *table;
        table->size = MAX(2 * old.size, FIRST_SIZE);
        table->entries = memory_new(table->size, sizeof *table->entries);
        for (size_t i = 0; i < old.size; i++) {
            if (old.entries[i].key)
                *find(table, old.entries[i].key) = old.entries[i];
        }
        free(old.entries);
    }
    table->count++;
    *find(table, key) = (struct entry){key, value};
    return value;
}

static void forget(struct memo *memo)
{
    for (size_t i = 0; i < COUNT_OF(memo->tables); i++)
        free(memo->tables[i].entries);
}

struct fold {
    struct life_tree *tree;
    unsigned lowest;
    life_square_folder *folder;
    void *context;
    struct memo memo;
};

static uint64_t fold_square(struct fold *fold, unsigned level, life_square square)
{
    uint64_t value = 0, quarters[4];
    if (square == 0 || recall(&fold->memo, level, square, &value))
        return value;
    if (level > fold->lowest) {
        life_tree_split(fold->tree, level, square, quarters);
        for (size_t q = 0; q < 4; q++)
            quarters[q] = fold_square(fold, level - 1, quarters[q]);
    }
    value = fold->folder(fold->context, level, square, level > fold->lowest ? quarters : NULL);
    return remember(&fold->memo, level, square, value);
}

static uint64_t fold_tree(struct life_tree *tree, unsigned lowest, life_square_folder *folder,
                          void *context)
{
    struct fold fold = {.tree = tree, .lowest = lowest, .folder = folder, .context = context};
    life_tree_settle(tree);
    const uint64_t value = fold_square(&fold, tree->level, tree->root);
    forget(&fold.memo);
    return value;
}

uint64_t life_squares_fold(struct life_tree *tree, life_square_folder *fold, void *context)
{
    return fold_tree(tree, LIFE_LEVEL_MIN, fold, context);
}

struct copying {
    const struct life_tree *from;
    struct life_tree *to;
};

static uint64_t copy_square(void *context, unsigned level, life_square square,
                            const uint64_t *quarters)
{
    const struct copying *copying = context;
    if (quarters)
        return life_tree_join(copying->to, level, quarters);
    return life_store_add_leaf(&copying->to->store,
                               life_store_leaf(&copying->from->store, (life_id)square));
}

struct life_tree *life_squares_copy(struct life_tree *tree)
{
    struct copying copying = {tree, life_tree_new()};
    const uint64_t root = fold_tree(tree, LIFE_LEAF_LEVEL, copy_square, &copying);
    life_tree_replant(copying.to, tree->level, (life_id)root);
    return copying.to;
}

static life_id root_at_level(struct life_tree *tree, unsigned level)
{
    life_id root = tree->root;
    for (unsigned reached = tree->level; reached < level; reached++)
        root = life_store_surround(&tree->store, root);
    return root;
}

/* Cutting out of a node a square half as wide. At each level the offset's low bits place it. */
struct cut {
    struct life_store *store;
    life_count x, y;
    struct memo memo;
};

static life_id cut_leaf(const struct cut *cut, const life_id quarters[4])
{
    struct life_leaf leaf;
    for (size_t y = 0; y < LIFE_LEAF_SIZE; y++) {
        const size_t from = y + (size_t)(cut->y % LIFE_LEAF_SIZE);
        const life_id *pair = quarters + 2 * (from / LIFE_LEAF_SIZE);
        const uint64_t west = life_store_leaf(cut->store, pair[0])->rows[from % LIFE_LEAF_SIZE];
        const uint64_t east = life_store_leaf(cut->store, pair[1])->rows[from % LIFE_LEAF_SIZE];
        leaf.rows[y] = (uint32_t)((west | east << LIFE_LEAF_SIZE) >> cut->x % LIFE_LEAF_SIZE);
    }
    return life_store_add_leaf(cut->store, &leaf);
}

static life_id cut_square(struct cut *cut, unsigned level, life_id id)
{
    uint64_t known = 0;
    if (id == 0 || recall(&cut->memo, level, id, &known))
        return (life_id)known;
    const struct life_node node = *life_store_node(cut->store, id);
    if (level == LIFE_LEAF_LEVEL + 1)
        return (life_id)remember(&cut->memo, level, id, cut_leaf(cut, node.quarters));

    /* Each quarter of the result lies within two by two of the node's sixteenths. */
    life_id quarters[4];
    for (size_t q = 0; q < 4; q++) {
        life_id around[4];
        for (size_t i = 0; i < 4; i++) {
            const size_t x = (size_t)(cut->x >> (level - 2) & 1) + q % 2 + i % 2;
            const size_t y = (size_t)(cut->y >> (level - 2) & 1) + q / 2 + i / 2;
            around[i] = life_store_node(cut->store, node.quarters[y / 2 * 2 + x / 2])
                            ->quarters[y % 2 * 2 + x % 2];
        }
        quarters[q] = cut_square(cut, level - 1, life_store_join(cut->store, level - 1, around));
    }
    return (life_id)remember(&cut->memo, level, id,
                             life_store_join(cut->store, level - 1, quarters));
}

bool life_squares_move(struct life_tree *tree, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                       struct error *error)
{
    if (x == to_x && y == to_y)
        return true;
    const __int128 dx = (__int128)to_x - x, dy = (__int128)to_y - y;
    life_tree_settle(tree);
    unsigned level = tree->level + 1;
    while (MAX(MAX(dx, -dx), MAX(dy, -dy)) >> (level - 2))
        level++;
    const __int128 middle = (__int128)1 << (level - 1);
    struct cut cut = {.store = &tree->store, (life_count)(middle - dx), (life_count)(middle - dy)};
    life_tree_replant(tree, level, cut_square(&cut, level + 1, root_at_level(tree, level + 1)));
    forget(&cut.memo);
    return life_tree_check_reach(tree, error);
}

struct intersection {
    struct life_store *store;
    const struct life_store *other;
    struct memo memo;
};

static life_id intersect(struct intersection *both, unsigned level, life_id id, life_id other)
{
    const uint64_t pair = (uint64_t)id << 32 | other;
    uint64_t known = 0;
    if (id == 0 || other == 0 || recall(&both->memo, level, pair, &known))
        return (life_id)known;
    if (level == LIFE_LEAF_LEVEL) {
        struct life_leaf leaf = *life_store_leaf(both->store, id);
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            leaf.rows[y] &= life_store_leaf(both->other, other)->rows[y];
        return life_store_add_leaf(both->store, &leaf);
    }
    struct life_node node = *life_store_node(both->store, id);
    for (size_t q = 0; q < 4; q++)
        node.quarters[q] = intersect(both, level - 1, node.quarters[q],
                                     life_store_node(both->other, other)->quarters[q]);
    return (life_id)remember(&both->memo, level, pair,
                             life_store_join(both->store, level, node.quarters));
}

void life_squares_intersect(struct life_tree *tree, struct life_tree *other)
{
    life_tree_settle(tree);
    life_tree_settle(other);
    const unsigned level = MAX(tree->level, other->level);
    struct intersection both = {.store = &tree->store, .other = &other->store};
    const life_id root = root_at_level(tree, level);
    life_tree_replant(tree, level, intersect(&both, level, root, root_at_level(other, level)));
    forget(&both.memo);
}

/*
 * The hash is the sum of 2^x * HASH_ROW_FACTOR^y over the live cells, modulo a prime. So a row's
 * bits are their own hash, and moving a square multiplies its hash by a known factor.
 */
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

uint64_t life_squares_hash(struct life_tree *tree)
{
    struct hashing hashing = {&tree->store, {1}, {2}, {HASH_ROW_FACTOR}};
    for (size_t y = 1; y < LIFE_LEAF_SIZE; y++)
        hashing.rows[y] = multiply(hashing.rows[y - 1], HASH_ROW_FACTOR);
    for (size_t n = 1; n < 64; n++) {
        hashing.east[n] = multiply(hashing.east[n - 1], hashing.east[n - 1]);
        hashing.south[n] = multiply(hashing.south[n - 1], hashing.south[n - 1]);
    }
    uint64_t hash = fold_tree(tree, LIFE_LEAF_LEVEL, hash_square, &hashing);

    /* Moves the pattern's corner to one fixed, far place. */
    const struct life_census *census = life_tree_census(tree);
    for (size_t n = 0; n < 64; n++) {
        hash = ~census->left >> n & 1 ? multiply(hash, hashing.east[n]) : hash;
        hash = ~census->top >> n & 1 ? multiply(hash, hashing.south[n]) : hash;
    }
    return hash;
}
