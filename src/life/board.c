/* A finite rectangle of cells, a bit each. */
#include "life/life.h"

#include <string.h>

#include "base/base.h"

static bool check_size(uint64_t width, uint64_t height, struct error *error)
{
    if (width <= LIFE_CELLS_MAX && height <= LIFE_CELLS_MAX / width)
        return true;
    return error_set(error, _("a board of %jux%ju is past the limit of 2^32 cells"),
                     (uintmax_t)width, (uintmax_t)height);
}

static size_t word_count(const struct life_board *board)
{
    return board->stride * board->height;
}

/* Moves the board to a larger allocation. */
static bool reserve(struct life_board *board, size_t capacity, struct error *error)
{
    enum { SURELY_FITS = 1 << 20 };
    const bool fits = capacity < SURELY_FITS || capacity / 2 < memory_default_limit() / 8;
    uint64_t *words =
        fits ? memory_try_remap(board->words, board->capacity, capacity, sizeof *words) : NULL;
    if (!words)
        return error_set(error, _("out of memory: the board needs %zu MiB"),
                         capacity * sizeof *words >> 20);
    board->words = words;
    board->capacity = capacity;
    return true;
}

bool life_board_create(struct life_board *board, uint64_t width, uint64_t height,
                       struct error *error)
{
    *board = (struct life_board){0};
    if (!check_size(width, height, error))
        return false;
    *board = (struct life_board){.width = width, .height = height, .stride = (width + 63) / 64};
    return reserve(board, MAX(word_count(board), 512), error);
}

bool life_board_add_row(struct life_board *board, struct error *error)
{
    if (!check_size(board->width, board->height + 1, error))
        return false;
    /* Boards tend to be square, and pages that are never touched cost nothing. */
    const size_t needed = word_count(board) + board->stride;
    const size_t square = MIN(board->width * board->stride, (size_t)4 << 20);
    if (needed > board->capacity && !reserve(board, square >= needed ? square : 2 * needed, error))
        return false;
    board->height++;
    return true;
}

bool life_board_copy(struct life_board *copy, const struct life_board *board, struct error *error)
{
    if (!life_board_create(copy, board->width, board->height, error))
        return false;
    memcpy(copy->words, board->words, word_count(board) * sizeof *board->words);
    return true;
}

void life_board_free(struct life_board *board)
{
    memory_unmap(board->words, board->capacity, sizeof *board->words);
    *board = (struct life_board){0};
}

void life_board_add_run(struct life_board *board, size_t x, size_t y, size_t length)
{
    uint64_t *row = life_board_row(board, y);
    for (size_t part; length > 0; x += part, length -= part) {
        part = MIN(length, 64 - x % 64);
        row[x / 64] |= UINT64_MAX >> (64 - part) << x % 64;
    }
}

void life_board_clear(struct life_board *board)
{
    memset(board->words, 0, word_count(board) * sizeof *board->words);
}

void life_board_invert(struct life_board *board)
{
    const uint64_t last = UINT64_MAX >> (board->stride * 64 - board->width);
    for (size_t i = 0; i < word_count(board); i++)
        board->words[i] ^= (i + 1) % board->stride ? UINT64_MAX : last;
}

bool life_board_equal(const struct life_board *a, const struct life_board *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->words, b->words, word_count(a) * sizeof *a->words) == 0;
}

uint64_t life_board_population(const struct life_board *board)
{
    uint64_t population = 0;
    for (size_t i = 0; i < word_count(board); i++)
        population += (uint64_t)__builtin_popcountll(board->words[i]);
    return population;
}

bool life_board_bounds(const struct life_board *board, struct life_rect *bounds)
{
    size_t left = SIZE_MAX, right = 0, top = SIZE_MAX, bottom = 0;
    for (size_t y = 0; y < board->height; y++) {
        const uint64_t *row = life_board_row(board, y);
        size_t first = 0, end = board->stride;
        while (first < end && row[first] == 0)
            first++;
        if (first == end)
            continue;
        while (row[end - 1] == 0)
            end--;
        left = MIN(left, first * 64 + (size_t)__builtin_ctzll(row[first]));
        right = MAX(right, end * 64 - (size_t)__builtin_clzll(row[end - 1]));
        top = MIN(top, y);
        bottom = y + 1;
    }
    if (bottom > 0)
        *bounds = (struct life_rect){(int64_t)left, (int64_t)top, right - left, bottom - top};
    return bottom > 0;
}

void life_board_each_run(const struct life_board *board, life_run_visitor *visit, void *context)
{
    for (size_t y = 0; y < board->height; y++) {
        const uint64_t *row = life_board_row(board, y);
        size_t start = 0;
        uint64_t inside = 0;
        for (size_t i = 0; i < board->stride; i++) {
            /* A bit of `edges` marks a cell that differs from the one on its left. */
            for (uint64_t edges = row[i] ^ (row[i] << 1 | inside); edges; edges &= edges - 1) {
                const size_t x = i * 64 + (size_t)__builtin_ctzll(edges);
                if (inside)
                    visit(context, (int64_t)start, (int64_t)y, x - start);
                start = x;
                inside ^= 1;
            }
        }
        if (inside)
            visit(context, (int64_t)start, (int64_t)y, board->width - start);
    }
}
