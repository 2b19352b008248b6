/* Mario's run, animated in a terminal. */
#ifndef LUDIX_TERM_MARIO_MARIO_H
#define LUDIX_TERM_MARIO_MARIO_H

#include "mario/mario.h"

/* Shows the run on the open terminal. True if the user then asks for the next level. */
bool term_mario_animate(const struct mario_level *level, const char *label, bool offer_next);

#endif
