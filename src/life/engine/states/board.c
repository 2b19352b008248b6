/*
 * A board under any rule, with a byte for each cell. It is cut into tiles, and only those in or
 * beside which a cell has just changed are stepped. Around the board lies a ring of "ghosts":
 * copies of the cells that stand just beyond its edges.
 */
#include <stdlib.h>
#include <string.h>

#include "life/engine/states/private.h"

enum { TILE = 2 * (LIFE_BLOCKS_SIDE - 1) };

struct ghost {
    size_t place, source; /* in `cells` */
};

struct tile {
    size_t left, top;
    life_blocks blocks; /* its next cells */
};

struct bytes {
    size_t width, height, columns, rows; /* of cells, and of tiles */
    size_t stride;
    uint8_t *cells; /* cell (x, y) is at (y + 1) * stride + x + 1 */
    struct ghost *ghosts;
    size_t ghost_count;
    bool *is_awake;
    size_t *awake, awake_count;
    struct tile *stepped;
    size_t stepped_capacity;
};

static uint8_t *cell_at(const struct bytes *board, size_t x, size_t y)
{
    return board->cells + (y + 1) * board->stride + x + 1;
}

/* Wakes the tiles that see a cell of this rectangle, whose places count from the ring. */
static void wake(struct bytes *board, size_t left, size_t top, size_t right, size_t bottom)
{
    for (size_t y = (MAX(top, 2) - 2) / TILE; y <= MIN(bottom / TILE, board->rows - 1); y++) {
        for (size_t x = (MAX(left, 2) - 2) / TILE; x <= MIN(right / TILE, board->columns - 1);
             x++) {
            const size_t number = y * board->columns + x;
            board->awake[board->awake_count] = number;
            board->awake_count += !board->is_awake[number];
            board->is_awake[number] = true;
        }
    }
}

static void add_ghost(void *context, int64_t x, int64_t y, size_t cell_x, size_t cell_y)
{
    struct bytes *board = context;
    board->ghosts[board->ghost_count++] =
        (struct ghost){(size_t)(y + 1) * board->stride + (size_t)(x + 1),
                       (size_t)(cell_at(board, cell_x, cell_y) - board->cells)};
}

static void refresh_ghosts(struct bytes *board)
{
    for (const struct ghost *ghost = board->ghosts; ghost < board->ghosts + board->ghost_count;
         ghost++) {
        if (board->cells[ghost->place] == board->cells[ghost->source])
            continue;
        board->cells[ghost->place] = board->cells[ghost->source];
        const size_t x = ghost->place % board->stride, y = ghost->place / board->stride;
        wake(board, x, y, x, y);
    }
}

/* The block whose top left cell is at `upper`. */
static life_id load_block(const uint8_t *upper, size_t stride)
{
    uint16_t pairs[2];
    memcpy(&pairs[0], upper, sizeof *pairs);
    memcpy(&pairs[1], upper + stride, sizeof *pairs);
    return pairs[0] | (life_id)pairs[1] << 16;
}

static void step_tile(const struct bytes *board, struct life_block_cache *cache, struct tile *tile)
{
    const size_t stride = board->stride;
    const uint8_t *corner = board->cells + tile->top * stride + tile->left;
    for (size_t y = 0; y < LIFE_BLOCKS_SIDE; y++) {
        UNROLL(8)
        for (size_t x = 0; x < LIFE_BLOCKS_SIDE; x++)
            tile->blocks[y][x] = load_block(corner + 2 * (y * stride + x), stride);
    }
    life_blocks_shrink(tile->blocks, LIFE_BLOCKS_SIDE, cache);
}

/* Wakes the tiles that see its changes, and returns whether one may be at the board's edge. */
static bool store_tile(struct bytes *board, const struct tile *tile)
{
    const size_t stride = board->stride;
    const size_t width = MIN(TILE, board->width - tile->left);
    const size_t height = MIN(TILE, board->height - tile->top);
    unsigned columns = 0, rows = 0; /* of blocks that changed */
    for (size_t y = 0; y < height; y += 2) {
        uint8_t *upper = cell_at(board, tile->left, tile->top + y);
        for (size_t x = 0; x < width; x += 2, upper += 2) {
            /* The last blocks of a board may be half outside it. */
            const life_id inside = (x + 1 < width ? UINT32_MAX : 0x00FF00FF) &
                                   (y + 1 < height ? UINT32_MAX : 0x0000FFFF);
            const life_id old = load_block(upper, stride);
            const life_id changes = (old ^ tile->blocks[y / 2][x / 2]) & inside;
            const uint16_t pairs[2] = {(uint16_t)(old ^ changes),
                                       (uint16_t)((old ^ changes) >> 16)};
            memcpy(upper, &pairs[0], sizeof *pairs);
            memcpy(upper + stride, &pairs[1], sizeof *pairs);
            columns |= (changes ? 3U : 0) << x;
            rows |= (changes ? 3U : 0) << y;
        }
    }
    if (!rows)
        return false;
    const size_t left = tile->left + (size_t)__builtin_ctz(columns) + 1;
    const size_t top = tile->top + (size_t)__builtin_ctz(rows) + 1;
    const size_t right = tile->left + 32 - (size_t)__builtin_clz(columns);
    const size_t bottom = tile->top + 32 - (size_t)__builtin_clz(rows);
    wake(board, left, top, right, bottom);
    return left == 1 || top == 1 || right >= board->width || bottom >= board->height;
}

static void step(struct bytes *board, struct life_block_cache *cache)
{
    const size_t count = board->awake_count;
    board->stepped =
        memory_grow(board->stepped, &board->stepped_capacity, count, sizeof *board->stepped);
    for (size_t i = 0; i < count; i++) {
        board->stepped[i].left = board->awake[i] % board->columns * TILE;
        board->stepped[i].top = board->awake[i] / board->columns * TILE;
        board->is_awake[board->awake[i]] = false;
        step_tile(board, cache, &board->stepped[i]);
    }
    board->awake_count = 0;
    bool edge_changed = false;
    for (size_t i = 0; i < count; i++)
        edge_changed |= store_tile(board, &board->stepped[i]);
    if (edge_changed)
        refresh_ghosts(board);
}

static void load_run(void *context, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    struct bytes *board = context;
    memset(cell_at(board, (size_t)x, (size_t)y), (int)state, length);
    wake(board, (size_t)x + 1, (size_t)y + 1, (size_t)x + length, (size_t)y + 1);
}

static void unload(const struct bytes *board, struct life_world *world)
{
    for (unsigned place = 0; world; world = world->higher, place++) {
        for (size_t y = 0; y < board->height; y++) {
            uint64_t *row = life_board_row(&world->board, y);
            memset(row, 0, world->board.stride * sizeof *row);
            for (size_t x = 0; x < board->width; x += 8)
                row[x / 64] |= (uint64_t)life_bits_of_bytes(cell_at(board, x, y), place) << x % 64;
            row[world->board.stride - 1] &= UINT64_MAX >> (64 * world->board.stride - board->width);
        }
    }
}

bool life_states_board_step(struct life_world *world, struct life_block_cache *cache,
                            uint64_t generations, size_t max_memory, struct error *error)
{
    struct bytes board = {.width = world->board.width, .height = world->board.height};
    board.columns = (board.width + TILE - 1) / TILE;
    board.rows = (board.height + TILE - 1) / TILE;
    board.stride = board.columns * TILE + 2;
    /* One more row lets the last one be read eight cells at a time. */
    const size_t lines = board.rows * TILE + 3, tiles = board.columns * board.rows;
    max_memory = max_memory ? max_memory : memory_default_limit();
    if (board.stride * lines > max_memory / 3)
        return life_engine_out_of_memory(max_memory, error);
    board.cells = memory_new(lines, board.stride);
    board.is_awake = memory_new(tiles, sizeof *board.is_awake);
    board.awake = memory_new(tiles + 1, sizeof *board.awake);
    life_world_each_state_run(world, load_run, &board);
    if (life_rule_fills_space(&world->rule))
        wake(&board, 1, 1, board.width, board.height);
    board.ghosts = memory_new(2 * (board.width + board.height + 2), sizeof *board.ghosts);
    life_universe_each_border_place(&world->universe, add_ghost, &board);
    refresh_ghosts(&board);
    for (; generations > 0 && board.awake_count > 0; generations--)
        step(&board, cache);
    unload(&board, world);
    free(board.cells);
    free(board.ghosts);
    free(board.is_awake);
    free(board.awake);
    free(board.stepped);
    return true;
}
