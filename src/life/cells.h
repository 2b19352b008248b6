/* What boards and trees both speak of. x grows to the right and y downwards. */
#ifndef LUDIX_LIFE_CELLS_H
#define LUDIX_LIFE_CELLS_H

#include <stdint.h>

/* Of a finite board, or of one printed rectangle. */
#define LIFE_CELLS_MAX (UINT64_C(1) << 32)
#define LIFE_GENERATION_MAX (UINT64_C(1) << 62)
#define LIFE_COORDINATE_MAX (INT64_C(1) << 62)

/* The plane holds about 2^126 cells, so every population fits. */
typedef unsigned __int128 life_count;

struct life_rect {
    int64_t x, y;
    uint64_t width, height;
};

/* Is told of each longest run of live cells, row by row from the top, and left to right. */
typedef void life_run_visitor(void *context, int64_t x, int64_t y, uint64_t length);

#endif
