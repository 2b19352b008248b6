/* The three difficulties, and the odds that each gives to a random block. */
#ifndef LUDIX_MARIO_DIFFICULTY_H
#define LUDIX_MARIO_DIFFICULTY_H

#include "base/random.h"
#include "mario/block.h"

/* MARIO_EQUAL_ODDS is no difficulty: it is how the Runner draws a [?] that it finds in a file. */
enum mario_difficulty { MARIO_EQUAL_ODDS, MARIO_EASY, MARIO_MEDIUM, MARIO_HARD };

/* The chance, in percent, that a draw gives this block. */
unsigned mario_block_percent(enum mario_difficulty difficulty, enum mario_block block);

/* Draws a block: the assignment's resoudre_aleatoire(). */
enum mario_block mario_resolve_random(enum mario_difficulty difficulty, struct random *random);

#endif
