#include "judge/life/window/private.h"

#include <string.h>

#include "base/base.h"

struct shot shot_copy(const struct shot *shot)
{
    struct shot copy = {shot->width, shot->height, {0}};
    if (shot->pixels.length > 0)
        buffer_append(&copy.pixels, shot->pixels.data, shot->pixels.length);
    return copy;
}

void shot_free(struct shot *shot)
{
    buffer_free(&shot->pixels);
}

bool shot_equal(const struct shot *a, const struct shot *b)
{
    return a->width == b->width && a->height == b->height &&
           (!a->width || memcmp(a->pixels.data, b->pixels.data, a->pixels.length) == 0);
}

static const char *row_of(const struct shot *shot, int y)
{
    return shot->pixels.data + sizeof(uint32_t) * (size_t)y * (size_t)shot->width;
}

uint32_t shot_pixel(const struct shot *shot, int x, int y)
{
    uint32_t pixel = 0;
    if (x >= 0 && y >= 0 && x < shot->width && y < shot->height)
        memcpy(&pixel, row_of(shot, y) + sizeof pixel * (size_t)x, sizeof pixel);
    return pixel & 0xFFFFFF;
}

uint32_t shot_color(const struct shot *shot, struct point point)
{
    const uint32_t above = shot_pixel(shot, point.x, point.y - 1);
    return above == shot_pixel(shot, point.x, point.y + 1) ? above
                                                           : shot_pixel(shot, point.x, point.y);
}

/* A pixel of text has no other within two lines of it. */
static bool is_solid_change(const struct shot *before, const struct shot *after, int x, int y)
{
    if (shot_pixel(before, x, y) == shot_pixel(after, x, y))
        return false;
    int changed = 0;
    for (int near = y - 2; near <= y + 2; near++)
        changed += shot_pixel(before, x, near) != shot_pixel(after, x, near);
    return changed >= 3;
}

struct change shot_change(const struct shot *before, const struct shot *after)
{
    const size_t width = (size_t)after->width;
    if (before->width != after->width || before->height != after->height)
        return (struct change){width * (size_t)after->height, 0, 0, after->width, after->height};
    struct point low = {after->width, after->height}, high = {0, 0};
    size_t count = 0;
    for (int y = 0; y < after->height; y++) {
        if (memcmp(row_of(before, y), row_of(after, y), sizeof(uint32_t) * width) == 0)
            continue;
        for (int x = 0; x < after->width; x++) {
            if (!is_solid_change(before, after, x, y))
                continue;
            count++;
            low = (struct point){MIN(low.x, x), MIN(low.y, y)};
            high = (struct point){MAX(high.x, x), y};
        }
    }
    return (struct change){count, low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

bool shot_is_bare(const struct shot *shot)
{
    enum { SIDE = 4, NO_COLOR = 1 << 24 };
    uint32_t background = NO_COLOR;
    for (int y = shot->height / 5; y < shot->height * 4 / 5; y += 3) {
        for (int x = shot->width / 5; x < shot->width * 4 / 5; x += 3) {
            const uint32_t color = shot_pixel(shot, x, y);
            int same = 1;
            while (same < SIDE * SIDE &&
                   shot_pixel(shot, x + same % SIDE, y + same / SIDE) == color)
                same++;
            if (same == SIDE * SIDE && background != NO_COLOR && color != background)
                return false;
            background = same == SIDE * SIDE ? color : background;
        }
    }
    return background != NO_COLOR || !shot->width;
}

bool shot_has_lines(const struct shot *shot)
{
    enum { FEWEST_SIDES = 16 };
    int sides = 0;
    for (int x = 1; x < shot->width; x++) {
        int rows = 0;
        for (int y = 0; y < shot->height; y++)
            rows += shot_pixel(shot, x, y) != shot_pixel(shot, x - 1, y);
        sides += 2 * rows > shot->height;
    }
    return sides >= FEWEST_SIDES;
}
