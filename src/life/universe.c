#include "life/universe.h"

bool life_universe_wrap(const struct life_universe *universe, int64_t *x, int64_t *y)
{
    const int64_t width = (int64_t)universe->width;
    const int64_t height = (int64_t)universe->height;
    *x = (*x + width) % width;
    *y = (*y + height) % height;
    return universe->topology != LIFE_BOX;
}
