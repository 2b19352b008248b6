/*
 * HashLife's smallest squares, and tiles, under a rule that needs a program.
 *
 * A cell then costs several times what it does in Life, so it pays to go on remembering futures
 * below the size of a leaf. A window of 64x64 cells is cut into a grid of 8x8 blocks, each of 8x8
 * cells. Any 2x2 blocks decide the block in their middle for four generations. So four generations
 * make the grid one block smaller. Eight leave the 6x6 blocks of a tile, and sixteen the 4x4 of a
 * leaf.
 *
 * The middles are kept in a table, where a new entry replaces an old one.
 */
#include "life/engine/kernel/private.h"

enum {
    SIDE = 8, /* of a block in cells, and of a grid in blocks */
    GENERATIONS = LIFE_MEMO_GENERATIONS,
    GRIDS = LIFE_MEMO_BATCH,                        /* that are stepped together */
    MOST_QUERIES = GRIDS * (SIDE - 1) * (SIDE - 1), /* in one step of those */
};

/* A byte for each row. */
typedef uint64_t block;

enum { GRID_BLOCKS = SIDE * SIDE }; /* Grids lie end to end, each in reading order. */

/* Four blocks in the order of quarters, or the same 16x16 cells as rows of 16 bits. */
typedef uint8_t square __attribute__((vector_size(4 * sizeof(block)), aligned(sizeof(block))));
typedef uint64_t four_words __attribute__((vector_size(sizeof(square)), aligned(sizeof(uint64_t))));
typedef uint32_t eight_rows __attribute__((vector_size(sizeof(square)), aligned(sizeof(uint32_t))));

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
    return (square)(four_words){first[0], first[1], first[SIDE], first[SIDE + 1]};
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
INLINE uint64_t live_squares(const block *grid)
{
    uint64_t live = 0;
    UNROLL(32)
    for (size_t i = 0; i < GRID_BLOCKS; i += LANES)
        live |= live_lanes(load(grid + i)) << i;
    live |= live >> 1;
    return live | live >> SIDE;
}

/* A bit for each block at the top left of a grid, up to this many each way. */
INLINE uint64_t first_blocks(size_t side)
{
    return EVERY_BYTE((1U << side) - 1) >> SIDE * (SIDE - side);
}

/* Finds the `wanted` blocks of each smaller grid. With no branch, the cache misses overlap. */
static void shrink(struct life_block_memo *memo, size_t count, const block *grids,
                   const uint64_t *wanted, block *smaller)
{
    struct query queries[MOST_QUERIES];
    size_t asked = 0;
    for (size_t grid = 0; grid < count * GRID_BLOCKS; grid += GRID_BLOCKS) {
        uint64_t left = live_squares(grids + grid) & wanted[grid / GRID_BLOCKS];
        for (; left; left &= left - 1) {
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

/* These two turn eight rows of 32 cells into four blocks side by side, and back. */
INLINE void cut_rows(eight_rows rows, block *four)
{
    *(square *)four =
        SHUFFLE((square)rows, (square)rows, 0, 4, 8, 12, 16, 20, 24, 28, 1, 5, 9, 13, 17, 21, 25,
                29, 2, 6, 10, 14, 18, 22, 26, 30, 3, 7, 11, 15, 19, 23, 27, 31);
}

INLINE eight_rows join_blocks(const block *four)
{
    const square blocks = *(const square *)four;
    return (eight_rows)SHUFFLE(blocks, blocks, 0, 8, 16, 24, 1, 9, 17, 25, 2, 10, 18, 26, 3, 11, 19,
                               27, 4, 12, 20, 28, 5, 13, 21, 29, 6, 14, 22, 30, 7, 15, 23, 31);
}

/* The top left of the grid is `skip` cells in from that of the square. */
INLINE void cut_into_blocks(const struct life_store *store, life_id id, unsigned skip, block *grid)
{
    uint32_t columns[2][2 * LIFE_LEAF_SIZE + LIFE_LEAF_SIZE / 2];
    for (size_t q = 0; q < 4; q++)
        memcpy(columns[q % 2] + q / 2 * LIFE_LEAF_SIZE,
               life_store_leaf(store, life_store_node(store, id)->quarters[q]),
               sizeof(struct life_leaf));
    for (size_t y = 0; y < SIDE; y++) {
        eight_rows west, east;
        memcpy(&west, columns[0] + skip + SIDE * y, sizeof west);
        memcpy(&east, columns[1] + skip + SIDE * y, sizeof east);
        cut_rows(west >> skip | east << 1 << (31 - skip), grid + SIDE * y);
        cut_rows(east >> skip, grid + SIDE * y + SIDE / 2);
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
        for (size_t left = steps; left > 0; left--) {
            uint64_t wanted[GRIDS];
            for (size_t i = 0; i < group; i++)
                wanted[i] = first_blocks(LIFE_LEAF_SIZE / SIDE + left - 1);
            shrink(memo, group, grids[left % 2], wanted, grids[1 - left % 2]);
        }
        for (size_t i = 0; i < group; i++) {
            for (size_t y = 0; y < LIFE_LEAF_SIZE; y += SIDE)
                *(eight_rows *)(middles[first + i].rows + y) =
                    join_blocks(grids[0] + i * GRID_BLOCKS + y);
        }
    }
}

INLINE void cut_window(const uint64_t *const around[9], block *grid)
{
    UNROLL(8)
    for (size_t y = 0; y < SIDE; y++) {
        const size_t row = (SIDE * y + LIFE_TILE_SIZE - LIFE_TILE_MARGIN);
        const uint64_t *const *three = around + row / LIFE_TILE_SIZE * 3;
        eight_rows halves[2];
        UNROLL(2)
        for (size_t i = 0; i < 2; i++) {
            const size_t at = row % LIFE_TILE_SIZE + SIDE / 2 * i;
            halves[i] = (eight_rows)(*(const four_words *)(three[0] + at) >> LIFE_TILE_SIZE |
                                     *(const four_words *)(three[1] + at) |
                                     *(const four_words *)(three[2] + at) << LIFE_TILE_SIZE);
        }
        cut_rows(SHUFFLE(halves[0], halves[1], 0, 2, 4, 6, 8, 10, 12, 14), grid + SIDE * y);
        cut_rows(SHUFFLE(halves[0], halves[1], 1, 3, 5, 7, 9, 11, 13, 15),
                 grid + SIDE * y + SIDE / 2);
    }
}

/* Puts the blocks that were `stepped` into the window, and returns those that this changes. */
INLINE uint64_t update_window(block *window, const block *middle, uint64_t stepped)
{
    enum { INSET = SIDE + 1 };
    uint64_t changed = 0;
    UNROLL(24)
    for (size_t i = 0; i < LIFE_TILE_SIZE; i += LANES) {
        const lanes old = load(window + INSET + i);
        const lanes change = (old ^ load(middle + i)) & chosen_lanes(stepped >> i);
        changed |= live_lanes(change) << i;
        store(window + INSET + i, old ^ change);
    }
    return changed << INSET;
}

INLINE void join_tile(const block *window, uint64_t *rows)
{
    const uint64_t columns = ((UINT64_C(1) << LIFE_TILE_SIZE) - 1) << LIFE_TILE_MARGIN;
    UNROLL(6)
    for (size_t y = 0; y < LIFE_TILE_SIZE; y += SIDE) {
        const eight_rows west = join_blocks(window + SIDE + y);
        const eight_rows east = join_blocks(window + SIDE + y + SIDE / 2);
        four_words *to = (four_words *)(rows + y);
        to[0] = (four_words)SHUFFLE(west, east, 0, 8, 1, 9, 2, 10, 3, 11) & columns;
        to[1] = (four_words)SHUFFLE(west, east, 4, 12, 5, 13, 6, 14, 7, 15) & columns;
    }
}

void KERNEL(life_step_tiles_by_blocks)(struct life_block_memo *memo, size_t count,
                                       struct life_block_tile *tiles)
{
    _Alignas(lanes) block windows[GRIDS * GRID_BLOCKS], halfway[GRIDS * GRID_BLOCKS],
        middles[GRIDS * GRID_BLOCKS];
    uint64_t stepped[GRIDS], needed[GRIDS];
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++) {
        cut_window(tiles[i].around, windows + i * GRID_BLOCKS);
        /* A block of the middle follows from 3x3 of the window, by way of 2x2 halfway. */
        uint64_t blocks = tiles[i].changed;
        blocks |= blocks >> 1 | blocks >> 2;
        stepped[i] = blocks =
            (blocks | blocks >> SIDE | blocks >> 2 * SIDE) & first_blocks(SIDE - 2);
        blocks |= blocks << 1;
        needed[i] = blocks | blocks << SIDE;
    }
    shrink(memo, count, windows, needed, halfway);
    shrink(memo, count, halfway, stepped, middles);
    for (size_t i = 0; i < count; i++) {
        block *window = windows + i * GRID_BLOCKS;
        tiles[i].changed = update_window(window, middles + i * GRID_BLOCKS, stepped[i]);
        join_tile(window, tiles[i].next);
    }
}
