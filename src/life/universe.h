/* The surface that cells live on: the unbounded plane, or a finite board and how its edges join. */
#ifndef LUDIX_LIFE_UNIVERSE_H
#define LUDIX_LIFE_UNIVERSE_H

#include <stdbool.h>
#include <stdint.h>

enum life_topology { LIFE_TORUS, LIFE_BOX, LIFE_PLANE, LIFE_KLEIN, LIFE_CROSS, LIFE_SPHERE };

struct life_universe {
    enum life_topology topology;
    uint64_t width, height;
    int64_t shift_x, shift_y; /* along the top and bottom edges, and along the sides */
    bool twist_sides;         /* a Klein bottle twists its sides, or else its top and bottom */
};

/*
 * Takes a cell of the ring just outside a finite board (x from -1 to width, y from -1 to height)
 * to the cell of the board that stands there. False if that place is always dead.
 */
bool life_universe_wrap(const struct life_universe *universe, int64_t *x, int64_t *y);

#endif
