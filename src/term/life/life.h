/* Life on the screen. */
#ifndef LUDIX_TERM_LIFE_LIFE_H
#define LUDIX_TERM_LIFE_LIFE_H

#include "life/life.h"

enum { TERM_LIFE_SPEED_MAX = 1000 };

struct term_life_setup {
    const char *path; /* that Save offers */
    bool hands_over;  /* the caller writes the last board, so quitting loses nothing */
    unsigned speed;   /* in steps a second */
    uint64_t seed;
    bool (*save)(const struct life_world *world, const char *path, struct error *error);
};

/*
 * Lets the user edit and run the world on the open terminal, until they quit or a signal comes.
 * Returns whether it then holds drawing that they have neither saved nor given up.
 */
bool term_life_play(struct life_world *world, const struct term_life_setup *setup);

#endif
