#include "mario/mario.h"

/*
 * Two blocks can end a run: [ ] takes the floor away, and [>] makes Mario skip the column that he
 * was meant to land on. Together they go from 10% to 30% to 55%. What makes room for them is the
 * plain [#], and at the hardest also [<], the cure for an unwanted sprint. [^] never hurts, and
 * stays frequent enough to give a level some relief.
 *
 * What a seed produces depends on this table: never change it.
 */
static const unsigned char percents[][MARIO_DRAWN_KINDS] = {
    /*                    [#] [ ] [^] [>] [<] */
    [MARIO_EQUAL_ODDS] = {20, 20, 20, 20, 20},
    [MARIO_EASY] = {70, 5, 10, 5, 10},
    [MARIO_MEDIUM] = {45, 15, 15, 15, 10},
    [MARIO_HARD] = {25, 30, 15, 25, 5},
};

unsigned mario_block_percent(enum mario_difficulty difficulty, enum mario_block block)
{
    return percents[difficulty][block];
}

enum mario_block mario_resolve_random(enum mario_difficulty difficulty, struct random *random)
{
    unsigned roll = random_below(random, 100);
    enum mario_block block = MARIO_BRICK;
    for (; roll >= percents[difficulty][block]; block++)
        roll -= percents[difficulty][block];
    return block;
}
