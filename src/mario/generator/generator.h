/* Random levels that Mario can finish, and that the builder could have made. */
#ifndef LUDIX_MARIO_GENERATOR_GENERATOR_H
#define LUDIX_MARIO_GENERATOR_GENERATOR_H

#include "mario/builder/builder.h"

struct mario_shape {
    enum mario_difficulty difficulty;
    unsigned width, height; /* within the assignment's sizes, and no higher than wide */
};

/* ---- generator.c: one level ---- */

enum { MARIO_REDRAWS_MAX = 50000 };

struct mario_request {
    struct mario_shape shape;
    uint64_t least_score, most_score;
    bool unchecked; /* the random blocks are drawn last, and kept whatever they do to Mario */
};

/* Builds a level and exports it. It fails if MARIO_REDRAWS_MAX levels all miss the scores. */
bool mario_generate(const struct mario_request *request, struct random *random,
                    struct mario_builder *builder, struct mario_level *level, struct error *error);

/* Writes the turns that rebuild a finished level, as lines of a log. */
void mario_generator_write_turns(const struct mario_builder *builder, struct writer *log);

/* ---- pack.c: a campaign of different levels, from easy to hard ---- */

enum { MARIO_PACK_MAX = 10000 };

/* A level of a pack is the one that random_start(seed, index) gives at this difficulty. */
struct mario_pick {
    uint64_t index;
    enum mario_difficulty difficulty;
};

/* Fills in `count` picks, in rising order of score. It fails if the size has too few levels. */
bool mario_pack(unsigned width, unsigned height, uint64_t seed, struct mario_pick *picks,
                size_t count, struct error *error);

#endif
