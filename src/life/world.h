/* Everything that decides a pattern's future: its cells, rule and universe. */
#ifndef LUDIX_LIFE_WORLD_H
#define LUDIX_LIFE_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "life/board.h"
#include "life/rule.h"
#include "life/tree.h"
#include "life/universe.h"

struct life_world {
    struct life_rule rule;
    struct life_universe universe;
    uint64_t generation;
    struct life_board board; /* the cells of a finite universe, exactly its size */
    struct life_tree *tree;  /* the cells of the plane; NULL in a finite universe */
};

#endif
