/* Explaining a Life program's wrong answers. */
#ifndef LUDIX_JUDGE_LIFE_PRIVATE_H
#define LUDIX_JUDGE_LIFE_PRIVATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "judge/life/life.h"

/* ---- shrink.c: making a failure small enough to follow by hand ---- */

struct judge_life_cell {
    size_t x, y;
};

/* The smallest trial among those with the worst verdict and a size that is allowed. */
const struct judge_life_trial *judge_life_example(const struct judge_life_record *record);

/* The wrong cell with the fewest live neighbours. False if no cell can be blamed. */
bool judge_life_focus(const struct judge_life_task *task, const struct judge_life_trial *trial,
                      struct judge_life_cell *focus);

/* Finds, without a run, the board with the fewest live cells that should earn `verdict`. */
bool judge_life_imagine(const struct judge_life_model *model, enum verdict verdict,
                        struct life_board *board);

/* Tries the program on a few smaller versions of the example, and adds them to the record. */
void judge_life_shrink(struct judge_life_record *record);

/* ---- picture.c: showing a failed trial through a window of at most 5x5 cells ---- */

/* Fills the finding's example and picture. Returns how many live cells the window leaves out. */
uint64_t judge_life_picture(const struct judge_life_task *task,
                            const struct judge_life_trial *trial, struct finding *finding);

/* ---- advice.c: telling a beginner what is wrong with a Life program, and what to change ---- */

/* Why a wrong answer is wrong: its size, or one cell worked out. */
void judge_life_explain_trial(const struct judge_life_task *task,
                              const struct judge_life_trial *trial, struct finding *finding);

/* For want of a model: what the failures have in common, if anything. */
void judge_life_give_clues(const struct judge_life_record *record, struct finding *finding);

/*
 * ---- function.c ----
 *
 * Judging a Life submission by finding the function that makes the next generation.
 */

/* Gives a verdict, and marks `rules` and `wrap`. The task's driver is not open yet. */
bool judge_life_by_function(struct judge_life_task task, struct finding *finding,
                            struct error *error);

#endif
