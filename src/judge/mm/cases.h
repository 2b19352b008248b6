/* The secrets and guesses that a scoring program is tried on. */
#ifndef LUDIX_JUDGE_MM_CASES_H
#define LUDIX_JUDGE_MM_CASES_H

#include <stddef.h>
#include <stdint.h>

#include "judge/mm/model.h"

/* Enough, with four pegs and six colours, to cover everything that cases are aimed at. */
enum { JUDGE_MM_AIMED_CASES = 48 };

/* Fills `pairs`, the most telling first. */
void judge_mm_cases(const struct mm_space *space, uint64_t seed, struct judge_mm_pair *pairs,
                    size_t count);

#endif
