/* The complexity score of a level. */
#ifndef LUDIX_MARIO_SCORE_H
#define LUDIX_MARIO_SCORE_H

#include <stdint.h>

#include "mario/level.h"

enum mario_term {
    MARIO_TERM_COLUMNS,
    MARIO_TERM_LINES,
    MARIO_TERM_HOLES,
    MARIO_TERM_UNDRAWN,
    MARIO_TERM_CLIMBS,
    MARIO_TERM_LEAPS,
    MARIO_TERM_SPRINTS,
    MARIO_TERM_CROSSINGS,
    MARIO_TERMS,
};

struct mario_score {
    uint64_t points[MARIO_TERMS];
    uint64_t total;
};

struct mario_score mario_score(const struct mario_level *level);

#endif
