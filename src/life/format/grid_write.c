/* Writing a grid in any style. */
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

/* Rows go out in pieces, so that the writer's buffer stays small. A multiple of 64. */
enum { PIECE_CELLS = 4096, SHORT_UNIT = 16, BAND_CELLS = 1 << 24 };

/* A cell as it is written within a row: the separator, and then its symbol. */
struct unit {
    char text[LIFE_PUNCTUATION_SIZE + LIFE_SYMBOL_SIZE];
    size_t size;
};

static struct unit unit_of(const char *separator, const char *symbol)
{
    struct unit unit = {0};
    unit.size = (size_t)(stpcpy(stpcpy(unit.text, separator), symbol) - unit.text);
    return unit;
}

static void write_packed_row(struct writer *writer, const uint64_t *row, size_t width,
                             const struct life_grid_style *style)
{
    for (size_t x = 0, count; x < width; x += count) {
        count = MIN(width - x, PIECE_CELLS);
        KERNEL_PICK(life_unpack)
        (row + x / 64, count, *style->dead, *style->alive, writer_reserve(writer, count + 64));
        writer_advance(writer, count);
    }
}

/* All but the first cell. A copy of fixed size is one instruction; the next covers its excess. */
static void write_units(struct writer *writer, const uint64_t *row, size_t width,
                        const struct unit units[2])
{
    const bool are_short = MAX(units[0].size, units[1].size) <= SHORT_UNIT;
    for (size_t x = 1; x < width;) {
        char *const room = writer_reserve(writer, 64 * sizeof units->text);
        char *end = room;
        const size_t stop = MIN(width, (x | 63) + 1);
        for (uint64_t cells = row[x / 64] >> x % 64; x < stop; x++, cells >>= 1) {
            const struct unit *unit = &units[cells & 1];
            if (are_short)
                memcpy(end, unit->text, SHORT_UNIT);
            else
                memcpy(end, unit->text, sizeof unit->text);
            end += unit->size;
        }
        writer_advance(writer, (size_t)(end - room));
    }
}

/* The rows of a board, the first of them after `lead`. */
static void write_rows(struct writer *writer, const struct life_board *board, const char *lead,
                       const struct life_grid_style *style)
{
    const struct unit units[2] = {unit_of(style->between_cells, style->dead),
                                  unit_of(style->between_cells, style->alive)};
    for (size_t y = 0; y < board->height; y++) {
        const uint64_t *row = life_board_row(board, y);
        writer_puts(writer, y == 0 ? lead : style->between_rows);
        if (units[0].size == 1 && units[1].size == 1) {
            write_packed_row(writer, row, board->width, style);
        } else {
            writer_puts(writer, row[0] & 1 ? style->alive : style->dead);
            write_units(writer, row, board->width, units);
        }
    }
}

void life_write_grid(struct writer *writer, const struct life_board *board,
                     const struct life_grid_style *style)
{
    write_rows(writer, board, style->opening, style);
    writer_puts(writer, style->closing);
}

/* The same for a box of more than two states, which are written as digits. */
static void write_digits(struct writer *writer, const struct life_world *band, const char *lead,
                         const struct life_grid_style *style)
{
    const bool keeps_dead = style->keeps_dead || strcmp(style->alive, "1") == 0;
    for (int64_t y = 0; y < (int64_t)band->universe.height; y++) {
        writer_puts(writer, y == 0 ? lead : style->between_rows);
        for (int64_t x = 0; x < (int64_t)band->universe.width; x++) {
            const unsigned state = life_world_get(band, x, y);
            if (x > 0 && *style->between_cells)
                writer_puts(writer, style->between_cells);
            if (state == 0 && keeps_dead)
                writer_puts(writer, style->dead);
            else
                writer_putc(writer, (char)('0' + state));
        }
    }
}

bool life_grid_write_window(struct writer *writer, const struct life_world *world,
                            struct life_rect window, const struct life_grid_style *style,
                            struct error *error)
{
    const uint64_t band_rows = MAX(BAND_CELLS / (window.width + 64), 1);
    for (uint64_t y = 0; y < window.height; y += band_rows) {
        const struct life_rect place = {window.x, window.y + (int64_t)y, window.width,
                                        MIN(band_rows, window.height - y)};
        const char *lead = y == 0 ? style->opening : style->between_rows;
        struct life_world band;
        if (!life_world_window(world, place, 0, &band, error))
            return false;
        if (band.higher)
            write_digits(writer, &band, lead, style);
        else
            write_rows(writer, life_world_as_board(&band, NULL, error), lead, style);
        life_world_free(&band);
    }
    writer_puts(writer, style->closing);
    return true;
}
