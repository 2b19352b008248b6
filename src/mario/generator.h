/* Making levels that the builder could have made. */
#ifndef LUDIX_MARIO_GENERATOR_H
#define LUDIX_MARIO_GENERATOR_H

#include "mario/terrain.h"

enum { MARIO_REDRAWS_MAX = 50000 };

struct mario_order {
    struct mario_shape shape;
    uint64_t least_score, most_score;
    bool unchecked; /* the random blocks are drawn last, and kept whatever they do to Mario */
};

/* Builds a level and exports it. It fails if MARIO_REDRAWS_MAX levels all miss the scores. */
bool mario_generate(const struct mario_order *order, struct random *random,
                    struct mario_builder *builder, struct mario_level *level, struct error *error);

/* Writes the turns that rebuild a finished level, as lines of a log. */
void mario_generator_write_turns(const struct mario_builder *builder, struct writer *log);

#endif
