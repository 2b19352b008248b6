/* The classic patterns, by name. Their names and cells are a promise to users: only add to them. */
#ifndef LUDIX_LIFE_CATALOGUE_H
#define LUDIX_LIFE_CATALOGUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "life/board.h"

struct life_classic {
    const char *name;
    const char *kind; /* still, oscillator, spaceship, methuselah or gun */
    const char *rle;
};

/* Closed by an entry with no name. */
extern const struct life_classic life_catalogue[];

/* Makes a board just large enough for the pattern. */
bool life_classic_draw(const struct life_classic *classic, struct life_board *board,
                       struct error *error);

/* A pattern, and where its top left corner goes. */
struct life_placement {
    const struct life_classic *classic;
    bool centred;
    uint64_t x, y;
};

/* `glider@3,4`, or `glider` for the centre. Case and hyphens in the name do not matter. */
bool life_placement_parse(const char *text, struct life_placement *placement, struct error *error);

/* Adds the pattern's live cells to the board, if it fits there. */
bool life_placement_draw(const struct life_placement *placement, struct life_board *board,
                         struct error *error);

#endif
