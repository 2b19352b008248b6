/*
 * Judging a Mario level builder, by playing its user.
 *
 * An exam is the whole check of one builder. It is made of trials, about one for each criterion,
 * and a trial holds one or more dialogues: runs of the builder, typed to as a person would. What
 * the assignment leaves open is learned from the builder, or does not count.
 */
#ifndef LUDIX_JUDGE_MARIO_MARIO_H
#define LUDIX_JUDGE_MARIO_MARIO_H

#include "judge/judge.h"

extern const struct judge_game judge_mario_game;

/* The same for a command line, in any language. Fails if it cannot be started. */
bool judge_mario_program(char *const *words, const struct judge_request *request,
                         struct finding *finding, struct error *error);

#endif
