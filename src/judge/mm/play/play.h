/*
 * play/ judges a Mastermind game from outside, as a player would, in any language.
 *
 * The secret is never known. A *way* to enter guesses is tried, and each reply is turned into
 * *features*: its numbers, and how often each word or sign stands in it. A *reading* takes two of
 * them for the blacks and the whites. It fits if, in every game, some secret explains every reply:
 * by the rules of the game, or by a model of a mistake.
 *
 *   play.c      tries the ways in turn, and gives the verdict
 *   ways.c      lists them; palettes.c finds the colours' symbols
 *   table.c     one run of the program
 *   features.c  reads a screen
 *   fit.c       finds the reading
 *   games.c     chooses the guesses
 *   marks.c     the assignment's other criteria
 */
#ifndef LUDIX_JUDGE_MM_PLAY_PLAY_H
#define LUDIX_JUDGE_MM_PLAY_PLAY_H

#include "judge/mm/mm.h"

criterion_lister judge_mm_criterion;

/* How much of a program was made out, from the least. */
enum judge_mm_progress { NO_REPLY, BLACKS_SEEN, EXPLAINED };

/*
 * Leaves the verdict at `not-found` if the program could not be played, with a detail unless there
 * was nothing to play. Fails for trouble of ours.
 */
bool judge_mm_play(const struct mm_space *asked, const struct judge_submission *submission,
                   const struct judge_request *request, enum judge_mm_progress *progress,
                   struct finding *finding, struct error *error);

/* Marks the criterion `scoring` by the verdict. */
void judge_mm_mark_scoring(struct finding *finding);

#endif
