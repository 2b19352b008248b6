/* Comparing a world with an earlier copy of itself. */
#ifndef LUDIX_LIFE_CHANGES_H
#define LUDIX_LIFE_CHANGES_H

#include "life/world.h"

struct life_changes {
    life_count births, deaths;
};

/* Uses up `before`, which is then only fit to be freed. */
struct life_changes life_changes_between(struct life_world *before, const struct life_world *after);

#endif
