/* Arranging the cells round a board's corners, so that a miscount in one of them shows. */
#ifndef LUDIX_JUDGE_LIFE_CORNERS_H
#define LUDIX_JUDGE_LIFE_CORNERS_H

#include "base/random.h"
#include "judge/life/trial.h"

/* A slip is a way to go wrong about one of the nine cells of a neighbourhood. */
enum { JUDGE_LIFE_CORNERS = 4, JUDGE_LIFE_SLIPS = 9 + 3 };

/* Which slips the boards so far would have shown, by corner and cell. It starts all false. */
struct judge_life_coverage {
    bool shown[JUDGE_LIFE_CORNERS][9][JUDGE_LIFE_SLIPS];
};

/* Changes the cells near the corners to show the slips not yet shown, and records those. */
void judge_life_aim_at_corners(const struct judge_life_task *task, struct life_board *board,
                               struct judge_life_coverage *coverage, struct random *random);

#endif
