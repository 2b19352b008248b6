/* Cutting a board into pieces, and copying their rows to and from the kernel. */
#include <string.h>

#include "base/base.h"
#include "life/engine/dense/private.h"

enum {
    PATCH_CELLS = 20 << 20, /* the last-level cache keeps up, and halos are then a small share */
    PATCH_WIDTH = 4096,     /* four lines of this width stay in the first-level cache */
    WHOLE_WIDTH = 6144,     /* up to here, going without side halos is worth more than that */
    SIDE_HALO = 64,         /* a whole word, so that rows are copied without shifting */
};

static size_t divide_up(size_t a, size_t b)
{
    return (a + b - 1) / b;
}

/* Twisted and shifted edges are known only one cell deep. */
static bool is_twisted(const struct life_universe *universe)
{
    return universe->topology != LIFE_BOX && !life_universe_is_plain_torus(universe);
}

struct life_partition life_partition_plan(const struct life_circuit *circuit,
                                          const struct life_universe *universe, size_t threads)
{
    const size_t width = universe->width, height = universe->height;
    struct life_partition partition = {.circuit = circuit, .universe = *universe, .width = width};
    if (width > WHOLE_WIDTH)
        partition.width = divide_up(width, 64 * divide_up(width, PATCH_WIDTH - 2 * SIDE_HALO)) * 64;
    partition.columns = divide_up(width, partition.width);

    const size_t tallest = PATCH_CELLS / MAX(partition.width, 512);
    size_t rows = height <= tallest ? 1 : divide_up(height, tallest - 2 * (size_t)SIDE_HALO);
    while (rows * partition.columns % threads != 0 && height / (rows + 1) >= 2 * (size_t)SIDE_HALO)
        rows++;
    partition.height = divide_up(height, rows);
    partition.count = partition.columns * divide_up(height, partition.height);

    /* A deeper halo spreads the cost of loading a patch, but more of the work is wasted. */
    const uint64_t depth = MIN(MAX(partition.height / 32, 16), SIDE_HALO);
    partition.depth = is_twisted(universe) ? 1 : partition.count == 1 ? UINT64_MAX : depth;
    partition.scratch_bytes = life_patch_scratch_bytes(partition.width + 2 * (size_t)SIDE_HALO,
                                                       partition.height + 2 * depth);
    return partition;
}

/* Adds `count` cells of a row, starting at `from`, to another row at `to`. */
static void add_cells(uint64_t *row, size_t to, const uint64_t *source, size_t from, size_t count)
{
    for (size_t part; count > 0; to += part, from += part, count -= part) {
        part = MIN(count, 64 - MAX(to % 64, from % 64));
        row[to / 64] |= (source[from / 64] >> from % 64 & UINT64_MAX >> (64 - part)) << to % 64;
    }
}

/* Adds the cell that stands at a place just outside the board. */
static void add_ring_cell(const struct life_piece *piece, uint64_t *row, int64_t x, int64_t y)
{
    const size_t column = (size_t)x + piece->halo_left - piece->x;
    if (column < piece->patch.width && life_universe_wrap(piece->universe, &x, &y) &&
        life_board_get(piece->from, (size_t)x, (size_t)y))
        row[column / 64] |= UINT64_C(1) << column % 64;
}

/* Rows lie far apart in a wide board, and the processor does not see the next one coming. */
static void prefetch_next_row(const struct life_board *board, size_t y, size_t x, size_t width)
{
    enum { CELLS_A_CACHE_LINE = 512 };
    const uint64_t *row = life_board_row(board, MIN(y + 1, board->height - 1));
    for (size_t at = x; at < x + width; at += CELLS_A_CACHE_LINE)
        __builtin_prefetch(row + at / 64);
    __builtin_prefetch(row + (x + width - 1) / 64);
}

static void fetch_row(const struct life_patch *patch, size_t patch_y, uint64_t *row)
{
    const struct life_piece *piece = (const struct life_piece *)patch;
    const int64_t width = (int64_t)piece->from->width, height = (int64_t)piece->from->height;
    const int64_t left = (int64_t)piece->x - (int64_t)piece->halo_left;
    const int64_t right = left + (int64_t)patch->width;
    const bool twisted = is_twisted(piece->universe);
    int64_t y = (int64_t)(piece->y + patch_y) - (int64_t)piece->halo_top;

    if (left < 0 || right > width || twisted)
        memset(row, 0, divide_up(patch->width, 64) * sizeof *row);
    if (twisted && (y < 0 || y == height)) {
        for (int64_t x = MAX(left, -1); x < MIN(right, width + 1); x++)
            add_ring_cell(piece, row, x, y);
        return;
    }
    y += y < 0 ? height : y >= height ? -height : 0;
    const uint64_t *source = life_board_row(piece->from, (size_t)y);
    const int64_t start = MAX(left, 0);
    const size_t inside = (size_t)(MIN(right, width) - start);
    prefetch_next_row(piece->from, (size_t)y, (size_t)start, inside);
    memcpy(row + (start - left) / 64, source + start / 64, divide_up(inside, 64) * sizeof *row);

    if (twisted) {
        add_ring_cell(piece, row, -1, y);
        add_ring_cell(piece, row, width, y);
        return;
    }
    if (left < 0)
        add_cells(row, 0, source, (size_t)(width + left), (size_t)-left);
    if (right > width)
        add_cells(row, (size_t)(width - left), source, 0, (size_t)(right - width));
}

static void deliver_row(const struct life_patch *patch, size_t patch_y, const uint64_t *row)
{
    const struct life_piece *piece = (const struct life_piece *)patch;
    const size_t y = patch_y - piece->halo_top;
    if (patch_y < piece->halo_top || y >= piece->height)
        return;
    uint64_t *target = life_board_row(piece->to, piece->y + y) + piece->x / 64;
    const uint64_t *source = row + piece->halo_left / 64;
    const size_t last = (piece->width - 1) / 64;
    prefetch_next_row(piece->to, piece->y + y, piece->x, piece->width);
    memcpy(target, source, last * sizeof *row);
    target[last] = source[last] & UINT64_MAX >> (63 - (piece->width - 1) % 64);
}

/* Along one axis: sets the halo before the piece, and returns the size of the patch. */
static size_t with_halo(const struct life_universe *universe, size_t board, size_t start,
                        size_t size, size_t halo, size_t *before)
{
    if (size == board && !is_twisted(universe))
        halo = 0;
    const bool ends = universe->topology == LIFE_BOX;
    *before = ends ? MIN(halo, start) : halo;
    return *before + size + (ends ? MIN(halo, board - start - size) : halo);
}

struct life_piece life_partition_piece(const struct life_partition *partition, size_t index,
                                       const struct life_board *from, const struct life_board *to,
                                       uint64_t generations)
{
    const struct life_universe *universe = &partition->universe;
    struct life_piece piece = {
        .patch = {.fetch = fetch_row, .deliver = deliver_row},
        .universe = universe,
        .from = from,
        .to = to,
        .x = index % partition->columns * partition->width,
        .y = index / partition->columns * partition->height,
    };
    piece.width = MIN(partition->width, from->width - piece.x);
    piece.height = MIN(partition->height, from->height - piece.y);
    struct life_patch *patch = &piece.patch;
    patch->width =
        with_halo(universe, from->width, piece.x, piece.width, SIDE_HALO, &piece.halo_left);
    patch->height =
        with_halo(universe, from->height, piece.y, piece.height, generations, &piece.halo_top);
    patch->wrap_x = life_universe_is_plain_torus(universe) && piece.width == from->width;
    patch->wrap_y = life_universe_is_plain_torus(universe) && piece.height == from->height;
    return piece;
}
