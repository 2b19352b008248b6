#include "life/changes.h"

struct life_changes life_changes_between(struct life_world *before, const struct life_world *after)
{
    const life_count population = life_world_population(before);
    if (before->tree)
        life_tree_intersect(before->tree, after->tree);
    for (size_t i = 0; i < before->board.stride * before->board.height; i++)
        before->board.words[i] &= after->board.words[i];
    const life_count survivors = life_world_population(before);
    return (struct life_changes){life_world_population(after) - survivors, population - survivors};
}
