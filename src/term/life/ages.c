#include "term/life/ages.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

enum { WIDTH_MAX = 512, HEIGHT_MAX = 256 };

/* One axis of the window. It moves by quarters of its size, so that ages mostly last. */
static int64_t window_start(int64_t around, size_t window, size_t size, bool unbounded)
{
    const int64_t step = (int64_t)MAX(window / 4, 1);
    const int64_t start = (around + step / 2) / step * step - (int64_t)window / 2;
    return unbounded ? start : MAX(MIN(start, (int64_t)(size - window)), 0);
}

static uint8_t *find(const struct term_life_ages *ages, struct term_life_point cell)
{
    const uint64_t x = (uint64_t)cell.x - (uint64_t)ages->corner.x;
    const uint64_t y = (uint64_t)cell.y - (uint64_t)ages->corner.y;
    if (x >= ages->alive.width || y >= ages->alive.height)
        return NULL;
    return &ages->generations[y * ages->alive.width + x];
}

void term_life_ages_count(struct term_life_ages *ages, const struct life_world *world,
                          struct term_life_point around)
{
    const bool plane = world->tree != NULL;
    const size_t width = plane ? WIDTH_MAX : MIN(world->board.width, WIDTH_MAX);
    const size_t height = plane ? HEIGHT_MAX : MIN(world->board.height, HEIGHT_MAX);
    struct term_life_ages next = {
        .corner = {window_start(around.x, width, world->board.width, plane),
                   window_start(around.y, height, world->board.height, plane)},
        .generations = memory_new(width, height),
    };
    if (!life_board_create(&next.alive, width, height, &(struct error){0}))
        memory_exhausted();
    life_world_view(world, next.corner.x, next.corner.y, 0, &next.alive);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            if (!life_board_get(&next.alive, x, y))
                continue;
            const uint8_t *before =
                find(ages, (struct term_life_point){next.corner.x + (int64_t)x,
                                                    next.corner.y + (int64_t)y});
            next.generations[y * width + x] = before ? (uint8_t)MIN(*before + 1, UINT8_MAX) : 1;
        }
    }
    term_life_ages_clear(ages);
    *ages = next;
}

unsigned term_life_age(const struct term_life_ages *ages, struct term_life_point cell)
{
    const uint8_t *generations = find(ages, cell);
    return generations && *generations ? *generations - 1U : 0;
}

void term_life_ages_forget(struct term_life_ages *ages, struct term_life_point cell)
{
    uint8_t *generations = find(ages, cell);
    if (generations)
        *generations = 1;
}

void term_life_ages_clear(struct term_life_ages *ages)
{
    life_board_free(&ages->alive);
    free(ages->generations);
    *ages = (struct term_life_ages){0};
}
