#include "judge/life/window/private.h"

#include "judge/life/life.h"

struct point lattice_centre(const struct lattice *lattice, size_t x, size_t y)
{
    return (struct point){lattice->first.x + (int)x * lattice->pitch.x,
                          lattice->first.y + (int)y * lattice->pitch.y};
}

uint32_t lattice_color(const struct lattice *lattice, const struct shot *shot, size_t x, size_t y)
{
    return shot_color(shot, lattice_centre(lattice, x, y));
}

size_t lattice_count(const struct lattice *lattice, const struct shot *shot, uint32_t color)
{
    size_t count = 0;
    for (size_t i = 0; i < lattice->width * lattice->height; i++)
        count += lattice_color(lattice, shot, i % lattice->width, i / lattice->width) == color;
    return count;
}

static size_t find(const uint32_t *colors, size_t count, uint32_t color)
{
    size_t index = 0;
    while (index < count && colors[index] != color)
        index++;
    return index;
}

/* Adds the new shades, and takes back those that a live cell has. One cell alone proves nothing. */
static void learn_shades(struct lattice *lattice, const struct shot *shot,
                         const struct life_board *expected)
{
    uint32_t colors[LATTICE_COLORS_MAX];
    size_t count = 0, cells[LATTICE_COLORS_MAX][2] = {0};
    for (size_t y = 1; y + 1 < lattice->height; y++) {
        for (size_t x = 1; x + 1 < lattice->width && count < LATTICE_COLORS_MAX; x++) {
            colors[count] = lattice_color(lattice, shot, x, y);
            const size_t index = find(colors, count, colors[count]);
            count += index == count;
            cells[index][life_board_get(expected, x, y)]++;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const size_t known = find(lattice->shades, lattice->shade_count, colors[i]);
        const bool is_background = 2 * cells[i][false] > lattice->width * lattice->height;
        const bool is_shade = colors[i] != lattice->alive && (is_background || !cells[i][true]);
        if (known < lattice->shade_count && !is_shade)
            lattice->shades[known] = lattice->shades[--lattice->shade_count];
        else if (known == lattice->shade_count && known < LATTICE_COLORS_MAX && is_shade &&
                 cells[i][false] > 1)
            lattice->shades[lattice->shade_count++] = colors[i];
    }
}

struct life_board lattice_read(struct lattice *lattice, const struct shot *shot,
                               const struct life_board *expected)
{
    if (expected)
        learn_shades(lattice, shot, expected);
    struct life_board board = judge_life_board(lattice->width, lattice->height);
    for (size_t y = 0; y < board.height; y++) {
        for (size_t x = 0; x < board.width; x++) {
            const uint32_t color = lattice_color(lattice, shot, x, y);
            life_board_set(&board, x, y,
                           color != lattice->dead && find(lattice->shades, lattice->shade_count,
                                                          color) == lattice->shade_count);
        }
    }
    return board;
}

/* Whether the way from the centre of a dead cell to that of the next crosses another colour. */
static bool crosses_line(const struct lattice *lattice, const struct shot *shot, struct point from,
                         struct point step, int length)
{
    for (int i = 1; i < length; i++) {
        if (shot_pixel(shot, from.x + i * step.x, from.y + i * step.y) != lattice->dead)
            return true;
    }
    return false;
}

bool lattice_has_lines(const struct lattice *lattice, const struct shot *shot, size_t tenths)
{
    size_t cells = 0, lined = 0;
    for (size_t y = 0; y + 1 < lattice->height; y++) {
        for (size_t x = 0; x + 1 < lattice->width; x++) {
            const struct point centre = lattice_centre(lattice, x, y);
            if (shot_color(shot, centre) != lattice->dead)
                continue;
            cells++;
            lined += crosses_line(lattice, shot, centre, (struct point){1, 0}, lattice->pitch.x) &&
                     crosses_line(lattice, shot, centre, (struct point){0, 1}, lattice->pitch.y);
        }
    }
    return 10 * lined > tenths * cells;
}
