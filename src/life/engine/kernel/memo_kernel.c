/*
 * HashLife's smallest squares, under a rule that needs a program.
 *
 * A cell then costs several times what it does in Life, so it pays to go on remembering futures
 * below the size of a leaf. A square of four leaves is cut into a grid of 8x8 blocks, each of 8x8
 * cells. Any 2x2 blocks decide the block in their middle for four generations. So four generations
 * make the grid one block smaller, and sixteen leave the 4x4 blocks of a leaf.
 *
 * The middles are kept in a table, where a new entry replaces an old one.
 */
#include "life/engine/kernel/private.h"

enum {
    SIDE = 8, /* of a block in cells, and of a grid in blocks */
    GENERATIONS = LIFE_MEMO_GENERATIONS,
    GRIDS = 32,                                     /* that are stepped together */
    MOST_QUERIES = GRIDS * (SIDE - 1) * (SIDE - 1), /* in one step of those */
};

/* A byte for each row. */
typedef uint64_t block;

enum { GRID_BLOCKS = SIDE * SIDE }; /* Grids lie end to end, each in reading order. */

/* Four blocks in the order of quarters, or the same 16x16 cells as rows of 16 bits. */
typedef uint8_t square __attribute__((vector_size(4 * sizeof(block)), aligned(sizeof(block))));
typedef block four_blocks __attribute__((vector_size(sizeof(square))));

/* 2x2 blocks whose middle is wanted. */
struct query {
    uint32_t place; /* of the first block, and of the middle in the smaller grid */
    uint32_t entry; /* in the memo */
};

/* Steps squares of 16x16 cells, and leaves the 8 middle rows of each at its top. */
INLINE void step_squares(struct kernel_rule rule, unsigned generations, size_t count,
                         square *squares)
{
    enum { ROWS = 2 * SIDE, GROUP = 64, ROWS_IN_VECTOR = VECTOR_BYTES / sizeof(uint16_t) };
    const struct life_circuit *circuit = rule.circuit;
    for (size_t first = 0; first < count; first += GROUP) {
        const size_t group = MIN(count - first, GROUP);
        /* The rows that still matter, end to end; and the rows above and below each of them. */
        _Alignas(lanes) uint16_t lines[3][GROUP * ROWS], next[(GROUP + 1) * ROWS];
        rule.circuit = circuit;
        const uint16_t *from = (const uint16_t *)(squares + first) + GENERATIONS - generations;
        size_t pitch = ROWS;
        for (unsigned done = 0; done < generations; done++) {
            const size_t rows = SIDE + 2 * (generations - done - 1);
            for (size_t i = 0; i < group; i++) {
                UNROLL(3)
                for (size_t line = 0; line < 3; line++)
                    memcpy(lines[line] + i * rows, from + i * pitch + line, sizeof(square));
            }
            for (size_t y = 0; y < group * rows; y += ROWS_IN_VECTOR) {
                const struct triple own =
                    triple_of(load(lines[0] + y), load(lines[1] + y), load(lines[2] + y));
                step_rows(rule, own, next + y);
            }
            finish_cells(rule);
            rule.circuit = life_circuit_after(rule.circuit, 1);
            from = next;
            pitch = rows;
        }
        for (size_t i = 0; i < group; i++)
            memcpy(&squares[first + i], next + i * SIDE, SIDE * sizeof *next);
    }
}

INLINE square quarters_at(const block *first)
{
    return (square)(four_blocks){first[0], first[1], first[SIDE], first[SIDE + 1]};
}

INLINE bool is_entry_of(const struct life_memo_entry *entry, const block *first)
{
    const block *kept = entry->quarters;
    return ((kept[0] ^ first[0]) | (kept[1] ^ first[1]) | (kept[2] ^ first[SIDE]) |
            (kept[3] ^ first[SIDE + 1])) == 0;
}

INLINE square rows_of(square blocks)
{
    return SHUFFLE(blocks, blocks, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15, 16, 24, 17,
                   25, 18, 26, 19, 27, 20, 28, 21, 29, 22, 30, 23, 31);
}

INLINE block middle_of(const square *stepped)
{
    uint16_t __attribute__((vector_size(SIDE * sizeof(uint16_t)))) rows;
    memcpy(&rows, stepped, sizeof rows);
    return (block) __builtin_convertvector(rows >> SIDE / 2,
                                           uint8_t __attribute__((vector_size(SIDE))));
}

/* Neighbouring grids overlap, so most misses come more than once. */
static void learn(struct life_block_memo *memo, size_t count, const struct query *misses,
                  const block *grids, block *smaller)
{
    square squares[MOST_QUERIES];
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        const struct query *miss = &misses[i];
        /* Until the middles are known, the number of a square stands in for its middle. */
        struct life_memo_entry *entry = &memo->entries[miss->entry];
        const square quarters = quarters_at(grids + miss->place);
        const bool is_new = !is_entry_of(entry, grids + miss->place);
        entry->middle = smaller[miss->place] = is_new ? distinct : entry->middle;
        memcpy(entry->quarters, &quarters, sizeof quarters);
        squares[distinct] = rows_of(quarters);
        distinct += is_new;
    }
    memo->misses += distinct;
    WITH_PROGRAM(step_squares, memo->circuit, memo->generations, distinct, squares);
    for (size_t i = 0; i < count; i++)
        memo->entries[misses[i].entry].middle = smaller[misses[i].place] =
            middle_of(&squares[smaller[misses[i].place]]);
}

/* A bit for each block of a grid that is the first of 2x2 with some live cell. */
INLINE uint64_t live_squares(const block *grid, size_t side)
{
    uint64_t live = 0;
    UNROLL(32)
    for (size_t i = 0; i < GRID_BLOCKS; i += LANES)
        live |= live_lanes(load(grid + i)) << i;
    live |= live >> 1;
    live |= live >> SIDE;
    return live & EVERY_BYTE((1U << (side - 1)) - 1) >> SIDE * (SIDE + 1 - side);
}

/* Makes the grids one block smaller than `side`. With no branch, the cache misses overlap. */
static void shrink(struct life_block_memo *memo, size_t count, const block *grids, size_t side,
                   block *smaller)
{
    struct query queries[MOST_QUERIES];
    size_t asked = 0;
    for (size_t grid = 0; grid < count * GRID_BLOCKS; grid += GRID_BLOCKS) {
        for (uint64_t left = live_squares(grids + grid, side); left; left &= left - 1) {
            const size_t place = grid + (size_t)__builtin_ctzll(left);
            const size_t entry = memo_index(memo->size, grids + place, grids + place + SIDE);
            __builtin_prefetch(&memo->entries[entry]);
            __builtin_prefetch(&memo->entries[entry].middle);
            queries[asked++] = (struct query){(uint32_t)place, (uint32_t)entry};
        }
    }
    memset(smaller, 0, count * GRID_BLOCKS * sizeof *smaller);
    size_t misses = 0;
    for (size_t i = 0; i < asked; i++) {
        const struct query query = queries[i];
        smaller[query.place] = memo->entries[query.entry].middle;
        queries[misses] = query;
        misses += is_entry_of(&memo->entries[query.entry], grids + query.place) ? 0 : 1;
    }
    learn(memo, misses, queries, grids, smaller);
}

/* The top left of the grid is `skip` cells in from that of the square. */
INLINE void cut_into_blocks(const struct life_store *store, life_id id, unsigned skip, block *grid)
{
    typedef uint32_t eight_rows __attribute__((vector_size(sizeof(square))));
    uint32_t columns[2][2 * LIFE_LEAF_SIZE + LIFE_LEAF_SIZE / 2];
    for (size_t q = 0; q < 4; q++)
        memcpy(columns[q % 2] + q / 2 * LIFE_LEAF_SIZE,
               life_store_leaf(store, life_store_node(store, id)->quarters[q]),
               sizeof(struct life_leaf));
    for (size_t y = 0; y < SIDE; y++) {
        eight_rows west, east;
        memcpy(&west, columns[0] + skip + SIDE * y, sizeof west);
        memcpy(&east, columns[1] + skip + SIDE * y, sizeof east);
        const square halves[2] = {(square)(west >> skip | east << 1 << (31 - skip)),
                                  (square)(east >> skip)};
        UNROLL(2)
        for (size_t x = 0; x < 2; x++)
            *(square *)(grid + SIDE * y + 4 * x) =
                SHUFFLE(halves[x], halves[x], 0, 4, 8, 12, 16, 20, 24, 28, 1, 5, 9, 13, 17, 21, 25,
                        29, 2, 6, 10, 14, 18, 22, 26, 30, 3, 7, 11, 15, 19, 23, 27, 31);
    }
}

INLINE void join_blocks(const block *grid, struct life_leaf *leaf)
{
    for (size_t y = 0; y < LIFE_LEAF_SIZE / SIDE; y++) {
        const square blocks = *(const square *)(grid + SIDE * y);
        *(square *)(leaf->rows + SIDE * y) =
            SHUFFLE(blocks, blocks, 0, 8, 16, 24, 1, 9, 17, 25, 2, 10, 18, 26, 3, 11, 19, 27, 4, 12,
                    20, 28, 5, 13, 21, 29, 6, 14, 22, 30, 7, 15, 23, 31);
    }
}

void KERNEL(life_step_by_blocks)(struct life_block_memo *memo, const struct life_store *store,
                                 size_t count, const life_id *nodes, unsigned generations,
                                 struct life_leaf *middles)
{
    const unsigned steps = generations / memo->generations;
    for (size_t first = 0; first < count; first += GRIDS) {
        const size_t group = MIN(count - first, GRIDS);
        _Alignas(lanes) block grids[2][GRIDS * GRID_BLOCKS];
        for (size_t i = 0; i < group; i++)
            cut_into_blocks(store, nodes[first + i], LIFE_LEAF_SIZE / 2 - GENERATIONS * steps,
                            grids[steps % 2] + i * GRID_BLOCKS);
        for (size_t left = steps; left > 0; left--)
            shrink(memo, group, grids[left % 2], LIFE_LEAF_SIZE / SIDE + left, grids[1 - left % 2]);
        for (size_t i = 0; i < group; i++)
            join_blocks(grids[0] + i * GRID_BLOCKS, &middles[first + i]);
    }
}
