/* How long the cells on the screen have lived. */
#include "term/life/private.h"

#include <stdlib.h>

#include "base/base.h"

enum { WIDTH_MAX = 512, HEIGHT_MAX = 256 };

/* One axis of the cells followed. It moves by quarters of its size, so that ages mostly last. */
static int64_t window_start(int64_t around, size_t window, size_t size)
{
    const int64_t step = (int64_t)MAX(window / 4, 1);
    const int64_t start = (around + step / 2) / step * step - (int64_t)window / 2;
    return size == 0 ? start : MAX(MIN(start, (int64_t)(size - window)), 0);
}

static uint8_t *find(const struct term_life_ages *ages, struct term_life_point cell)
{
    const uint64_t x = (uint64_t)cell.x - (uint64_t)ages->corner.x;
    const uint64_t y = (uint64_t)cell.y - (uint64_t)ages->corner.y;
    if (x >= ages->width || y >= ages->height)
        return NULL;
    return &ages->generations[y * ages->width + x];
}

void term_life_ages_count(struct term_life_ages *ages, const struct life_world *world,
                          struct term_life_point around)
{
    const struct life_universe *universe =
        life_world_is_finite(world) ? &world->universe : &LIFE_UNBOUNDED;
    const size_t width = universe->width ? MIN(universe->width, WIDTH_MAX) : WIDTH_MAX;
    const size_t height = universe->height ? MIN(universe->height, HEIGHT_MAX) : HEIGHT_MAX;
    const struct term_life_point corner = {window_start(around.x, width, universe->width),
                                           window_start(around.y, height, universe->height)};
    const struct term_life_ages next = {corner, width, height, memory_new(width, height)};
    struct life_board alive;
    if (!life_board_create(&alive, width, height, &(struct error){0}))
        memory_exhausted();
    life_world_view(world, corner.x, corner.y, 0, &alive);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            if (!life_board_get(&alive, x, y))
                continue;
            const uint8_t *before =
                find(ages, (struct term_life_point){corner.x + (int64_t)x, corner.y + (int64_t)y});
            next.generations[y * width + x] = before ? (uint8_t)MIN(*before + 1, UINT8_MAX) : 1;
        }
    }
    life_board_free(&alive);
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
    free(ages->generations);
    *ages = (struct term_life_ages){0};
}
