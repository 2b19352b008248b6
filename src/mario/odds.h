/* The exact chance that Mario finishes a level, over all draws of its [?]. */
#ifndef LUDIX_MARIO_ODDS_H
#define LUDIX_MARIO_ODDS_H

#include "mario/decimal.h"
#include "mario/difficulty.h"
#include "mario/level.h"

/* The answer gains a digit or two with each [?] that no solid block covers, hence a limit. */
enum { MARIO_OPEN_RANDOM_MAX = 10000 };

/* The caller frees `odds`. It fails only past the limit. */
bool mario_odds(const struct mario_level *level, enum mario_difficulty difficulty,
                struct mario_decimal *odds, struct error *error);

#endif
