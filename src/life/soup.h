/* Random boards. What a seed produces is a promise to users: never change how cells are drawn. */
#ifndef LUDIX_LIFE_SOUP_H
#define LUDIX_LIFE_SOUP_H

#include "base/random.h"
#include "life/board.h"

/* Replaces every cell with one that is alive with a chance of `density`, from 0 to 1. */
void life_soup_fill(struct life_board *board, double density, struct random *random);

#endif
