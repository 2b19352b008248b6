#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mario/mario.h"

/* Enough for any level of the assignment's sizes, yet no flood for a vast one. */
enum { FLOATING_WARNINGS_MAX = 40 };

void mario_level_clear(struct mario_level *level)
{
    level->width = level->height = level->cell_count = 0;
}

void mario_level_add_line(struct mario_level *level, const uint8_t *cells, size_t count)
{
    level->lines =
        memory_grow(level->lines, &level->line_capacity, level->height + 1, sizeof *level->lines);
    level->lines[level->height++] = (struct mario_line){.offset = level->cell_count, .end = count};
    if (count == 0)
        return;
    level->cells = memory_grow(level->cells, &level->cell_capacity, level->cell_count + count, 1);
    memcpy(level->cells + level->cell_count, cells, count);
    level->cell_count += count;
}

void mario_level_find_tops(struct mario_level *level)
{
    level->width = 0;
    for (size_t y = 0; y < level->height; y++)
        level->width = MAX(level->width, level->lines[y].end);
    level->columns = memory_grow(level->columns, &level->column_capacity, level->width + 1,
                                 sizeof *level->columns);
    struct mario_column *columns = level->columns;
    memset(columns, 0, level->width * sizeof *columns);

    /* Scoring spends most of its time here, so the loop is written without a branch. */
    for (size_t y = 0; y < level->height; y++) {
        const struct mario_line line = level->lines[y];
        const uint8_t *cells = level->cells;
        for (size_t x = line.first; x < line.end; x++) {
            const size_t height =
                (y + 1) * mario_block_is_solid(cells[line.offset + x - line.first]);
            columns[x].height = (uint16_t)MAX(columns[x].height, height);
        }
    }
    for (size_t x = 0; x < level->width; x++) {
        const size_t height = columns[x].height;
        columns[x].top = (uint8_t)(height ? mario_level_cell(level, x, height - 1) : MARIO_EMPTY);
    }
}

size_t mario_level_undrawn(const struct mario_level *level)
{
    if (level->cell_count == 0 || !memchr(level->cells, MARIO_RANDOM, level->cell_count))
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < level->cell_count; i++)
        count += level->cells[i] == MARIO_RANDOM;
    return count;
}

void mario_level_draw(struct mario_level *level, struct random *random)
{
    for (size_t y = 0; y < level->height; y++) {
        const struct mario_line *line = &level->lines[y];
        for (size_t i = line->offset; i < line->offset + line->end - line->first; i++) {
            if (level->cells[i] == MARIO_RANDOM)
                level->cells[i] = (uint8_t)random_below(random, MARIO_DRAWN_KINDS);
        }
    }
    mario_level_find_tops(level);
}

struct position mario_level_position(const struct mario_level *level, size_t column, size_t line)
{
    struct position position = level->lines[line].origin;
    if (position.line)
        position.column += column * MARIO_CELL_SIZE;
    return position;
}

void mario_level_warn_floating(const struct mario_level *level)
{
    /* A column floats if fewer cells are filled, up to its top block, than its height. */
    uint16_t *filled = memory_new(level->width + 1, sizeof *filled);
    for (size_t y = 0; y < level->height; y++) {
        for (size_t x = level->lines[y].first; x < level->lines[y].end; x++) {
            if (y < level->columns[x].height && mario_level_cell(level, x, y) != MARIO_GAP)
                filled[x]++;
        }
    }
    size_t count = 0;
    for (size_t x = 0; x < level->width; x++) {
        const size_t height = level->columns[x].height;
        if (filled[x] < height && ++count <= FLOATING_WARNINGS_MAX)
            error_warn(mario_level_position(level, x, height - 1),
                       _("floating block in column %zu; put '[ ]' or a block under it"), x);
    }
    free(filled);
    if (count > FLOATING_WARNINGS_MAX)
        error_warn((struct position){.file = level->lines[0].origin.file},
                   _("%zu columns float in all"), count);
}

void mario_level_write(const struct mario_level *level, struct writer *out)
{
    for (size_t y = level->height; y-- > 0;) {
        const struct mario_line line = level->lines[y];
        const size_t count = line.end - line.first;
        const uint8_t *cells = level->cells;
        if (line.first > 0)
            writer_repeat(out, ' ', line.first * MARIO_CELL_SIZE);
        /* Copying four bytes, with the NUL, is one instruction; copying three is two. */
        char *text = writer_reserve(out, count * MARIO_CELL_SIZE + 1);
        for (size_t i = 0; i < count; i++)
            memcpy(text + i * MARIO_CELL_SIZE, mario_block_text(cells[line.offset + i]),
                   MARIO_CELL_SIZE + 1);
        text[count * MARIO_CELL_SIZE] = '\n';
        writer_advance(out, count * MARIO_CELL_SIZE + 1);
    }
}

void mario_level_free(struct mario_level *level)
{
    free(level->lines);
    free(level->columns);
    free(level->cells);
    *level = (struct mario_level){0};
}
