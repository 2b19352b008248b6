/*
 * Steps the soup engine's windows of 32x32 cells.
 *
 * A window's 32 rows fill a few vectors, and vector i holds the rows i, i + VECTORS, and so on.
 * The rows above and below those of one vector are then simply the vectors before and after it,
 * and only the first and the last need their rows moved. Shifts carry cells from the end of one
 * row into the next, which does no harm: they land in the margin.
 */
#include "life/engine/kernel/private.h"

typedef uint32_t rows __attribute__((vector_size(VECTOR_BYTES)));
enum { ROWS = VECTOR_BYTES / sizeof(uint32_t), VECTORS = 32 / ROWS };

/* The rows of a window that belong to its tile, and its columns. */
enum { TOP = LIFE_SOUP_STEP, END = TOP + LIFE_SOUP_TILE };
#define ROW_MASK (((UINT32_C(1) << LIFE_SOUP_TILE) - 1) << LIFE_SOUP_STEP)

/* Moves the rows of a vector round, so that row n comes first. */
INLINE lanes rotate(lanes vector, unsigned n)
{
#ifdef __clang__
    rows rotated = {0};
    UNROLL(16)
    for (unsigned i = 0; i < ROWS; i++)
        rotated[i] = ((rows)vector)[(i + n) % ROWS];
    return (lanes)rotated;
#else
    static const uint32_t places[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)__builtin_shuffle((rows)vector, (rows)load(places) + n);
#endif
}

INLINE uint32_t any_row(rows vector)
{
    lanes all = (lanes)vector;
    UNROLL(3)
    for (unsigned half = ROWS / 2; half > 1; half /= 2)
        all |= rotate(all, half);
    return (uint32_t)(all[0] | all[0] >> 32);
}

/* `value` in those rows of a vector that are rows `first` to `end` - 1 of the window. */
INLINE rows band(unsigned vector, unsigned first, unsigned end, uint32_t value)
{
    rows mask = {0};
    UNROLL(16)
    for (unsigned i = 0; i < ROWS; i++)
        mask[i] = vector + i * VECTORS >= first && vector + i * VECTORS < end ? value : 0;
    return mask;
}

INLINE void step_window(struct kernel_rule rule, lanes window[VECTORS])
{
    lanes above = rotate(window[VECTORS - 1], ROWS - 1);
    const lanes below = rotate(window[0], 1);
    UNROLL(8)
    for (unsigned i = 0; i < VECTORS; i++) {
        const struct triple own =
            triple_of(above, window[i], i + 1 < VECTORS ? window[i + 1] : below);
        above = window[i];
        step_rows(rule, own, &window[i]);
    }
}

/* Where, in a column, a vector of the window of a tile in row y starts. */
INLINE size_t window_index(size_t y, unsigned vector)
{
    return life_soup_row_index(LIFE_SOUP_TILE - LIFE_SOUP_STEP + vector, VECTORS) +
           (y - 1) * (LIFE_SOUP_TILE / VECTORS);
}

INLINE void load_window(const struct life_soup_frame *now, size_t x, size_t y,
                        lanes window[VECTORS])
{
    UNROLL(8)
    for (unsigned i = 0; i < VECTORS; i++) {
        const size_t at = window_index(y, i);
        window[i] = (lanes)((rows)load(&now->columns[x - 1][at]) >> LIFE_SOUP_TILE |
                            (rows)load(&now->columns[x][at]) |
                            (rows)load(&now->columns[x + 1][at]) << LIFE_SOUP_TILE);
    }
}

/*
 * Which of 3x3 tiles these changes affect: a byte for each row of them, and a bit for each column.
 */
INLINE rows affected(rows changes, unsigned vector)
{
    const rows columns = ((rows)(changes << (32 - 2 * LIFE_SOUP_STEP) != 0) & 0x010101) |
                         ((rows)(changes != 0) & 0x020202) |
                         ((rows)(changes >> (32 - 2 * LIFE_SOUP_STEP) != 0) & 0x040404);
    return columns &
           (band(vector, TOP, TOP + LIFE_SOUP_STEP, 0xFF) | band(vector, TOP, END, 0xFF00) |
            band(vector, END - LIFE_SOUP_STEP, END, 0xFF0000));
}

INLINE void store_window(const struct life_soup_frame *now, struct life_soup_frame *next, size_t x,
                         size_t y, const lanes window[VECTORS])
{
    rows alive = {0}, changes = {0}, to_wake = {0};
    UNROLL(8)
    for (unsigned i = 0; i < VECTORS; i++) {
        const size_t at = window_index(y, i);
        const rows own = band(i, TOP, END, ROW_MASK), cells = (rows)window[i] & own;
        store(&next->columns[x][at], (lanes)(cells | ((rows)load(&next->columns[x][at]) & ~own)));
        alive |= cells;
        changes |= cells ^ (rows)load(&now->columns[x][at]);
        /* Up to four vectors have their rows in the same bands. */
        if ((i + 1) % LIFE_SOUP_STEP == 0 || i + 1 == VECTORS) {
            to_wake |= affected(changes, i);
            changes = (rows){0};
        }
    }
    /* The low three bytes tell which tiles to wake, and bit 24 whether this one has live cells. */
    const uint64_t flags = any_row(to_wake | ((rows)(alive != 0) & 1 << 24));
    next->occupied[y] = (next->occupied[y] & ~(UINT64_C(1) << x)) | flags >> 24 << x;
    UNROLL(3)
    for (size_t i = 0; i < 3; i++)
        next->awake[y - 1 + i] |= (flags >> 8 * i & 7) << (x - 1);
    next->awake_rows |= ((flags >> 1 & 1) | (flags >> 8 & 2) | (flags >> 15 & 4)) << (y - 1);
}

/*
 * Each generation of a window waits for the one before, so several windows are stepped by turns.
 * The first of the four overlaps with the loading.
 */
INLINE void step_tiles(struct kernel_rule rule, struct life_soup_frame *now,
                       struct life_soup_frame *next)
{
    enum { BATCH = 32 };
    lanes windows[BATCH][VECTORS];
    size_t xs[BATCH], ys[BATCH];
    for (uint64_t left = now->awake_rows; left;) {
        size_t count = 0;
        for (; left && count < BATCH; count++) {
            const size_t y = ys[count] = (size_t)__builtin_ctzll(left);
            xs[count] = (size_t)__builtin_ctzll(now->awake[y]);
            now->awake[y] &= now->awake[y] - 1;
            left &= left - (now->awake[y] == 0);
            load_window(now, xs[count], y, windows[count]);
            step_window(rule, windows[count]);
        }
        for (unsigned done = 1; done < LIFE_SOUP_STEP; done++) {
            finish_cells(rule);
            for (size_t i = 0; i < count; i++)
                step_window(rule, windows[i]);
        }
        finish_cells(rule);
        for (size_t i = 0; i < count; i++)
            store_window(now, next, xs[i], ys[i], windows[i]);
    }
    now->awake_rows = 0;
}

static void step(const struct life_circuit *circuit, struct life_soup_frame *now,
                 struct life_soup_frame *next)
{
    WITH_RULE(step_tiles, circuit, now, next);
}

static uint64_t population(const struct life_soup_frame *frame, struct life_soup_area area)
{
    uint64_t count = 0;
    for (size_t y = area.top; y <= area.bottom; y++) {
        for (uint64_t tiles = frame->occupied[y] & area.columns; tiles; tiles &= tiles - 1) {
            const uint32_t *column =
                frame->columns[__builtin_ctzll(tiles)] + y * (LIFE_SOUP_TILE / VECTORS);
            UNROLL(24)
            for (size_t row = 0; row < LIFE_SOUP_TILE; row++)
                count += (uint64_t)__builtin_popcount(column[life_soup_row_index(row, VECTORS)]);
        }
    }
    return count;
}

const struct life_soup_kernel KERNEL(life_soup_kernel) = {VECTORS, step, population};
