/* Arranging the cells round a board's corners, so that a miscount in one of them shows. */
#ifndef LUDIX_JUDGE_LIFE_CORNERS_H
#define LUDIX_JUDGE_LIFE_CORNERS_H

#include "base/random.h"
#include "judge/life/trial.h"

/* A slip is one of three ways to go wrong about one of the nine cells of a neighbourhood. */
enum { JUDGE_LIFE_CORNERS = 4, JUDGE_LIFE_SLIPS = 3 * 9 };

/* How many boards so far would have shown each slip in each corner. It starts at zero. */
struct judge_life_coverage {
    unsigned shown[JUDGE_LIFE_CORNERS][JUDGE_LIFE_SLIPS];
};

/* Changes the cells near the corners to show the slips least shown so far, and counts those. */
void judge_life_aim_at_corners(const struct judge_life_task *task, struct life_board *board,
                               struct judge_life_coverage *coverage, struct random *random);

#endif
