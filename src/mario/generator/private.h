/* terrain.c: the outline of a level, which generator.c then cuts into lines. */
#ifndef LUDIX_MARIO_GENERATOR_PRIVATE_H
#define LUDIX_MARIO_GENERATOR_PRIVATE_H

#include "mario/generator/generator.h"

/* A stack of [#] under one chosen block. If that drew [ ], Mario stands a line lower. */
struct mario_stack {
    uint8_t height; /* 0 for a hole */
    uint8_t top;    /* an enum mario_block */
    bool random;    /* the top was drawn */
};

struct mario_terrain {
    struct mario_stack stacks[MARIO_WIDTH_MAX];

    /* By height: the random blocks that the line still needs. The top line needs none. */
    unsigned random_needed[MARIO_HEIGHT_MAX + 1];
};

void mario_terrain_lay(struct mario_terrain *terrain, const struct mario_shape *shape,
                       struct random *random);

#endif
