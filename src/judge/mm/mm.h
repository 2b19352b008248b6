/* Judging Mastermind programs: those that score one guess, and whole games. */
#ifndef LUDIX_JUDGE_MM_MM_H
#define LUDIX_JUDGE_MM_MM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "judge/judge.h"
#include "judge/python/python.h"
#include "mm/format/format.h"
#include "mm/mm.h"

/*
 * ---- model.c ----
 *
 * Models of mistakes: each scores a guess just as a program with that mistake would.
 */

struct judge_mm_pair {
    struct mm_code secret, guess;
};

/* Unlike a reply, it may be negative, or more than there are pegs. */
struct judge_mm_answer {
    int32_t black, white;
};

static inline bool judge_mm_same(struct judge_mm_answer a, struct judge_mm_answer b)
{
    return a.black == b.black && a.white == b.white;
}

bool judge_mm_has_repeat(const struct mm_code *code, unsigned pegs);

/* The right answer, from the library. */
struct judge_mm_answer judge_mm_score(const struct mm_space *space,
                                      const struct judge_mm_pair *pair);

/* Models are numbered from the most specific to the least. There are at most 64. */
size_t judge_mm_models(void);

/* The first model swaps the two numbers, and one past the last makes no mistake. */
#define JUDGE_MM_SWAPPED 0
#define JUDGE_MM_RIGHT judge_mm_models()

struct judge_mm_answer judge_mm_predict(size_t model, const struct mm_space *space,
                                        const struct judge_mm_pair *pair);

/* Sets the bit of each model that would not have given this answer; and finds the first left. */
void judge_mm_refute(uint64_t *refuted, const struct mm_space *space,
                     const struct judge_mm_pair *pair, struct judge_mm_answer got);
bool judge_mm_find_model(uint64_t refuted, size_t *model);

/* Whether it may miss a black. */
bool judge_mm_loses_blacks(size_t model);

/* Whether its whites are those of a right program, plus the blacks. */
bool judge_mm_is_total(size_t model);

struct judge_mm_mistake {
    size_t first_method; /* of the ways to make it, which model.c lists */
    const char *name, *cure;
};

const struct judge_mm_mistake *judge_mm_mistake(size_t model);

/*
 * ---- trial.c ----
 *
 * Putting pairs to a scoring program, and keeping what its answers tell, in constant memory.
 */

/* What is asked of a program, and on which pairs. */
struct judge_mm_task {
    struct mm_notation notation;
    bool on_stdin; /* many pairs to one run, rather than one pair as its arguments */
    bool all;      /* every pair, in place of seeded cases */
    uint64_t seed, cases;

    /* For a submission, in place of a program: a call, and two of the numbers that it gives. */
    struct judge_driver *driver;
    size_t call, black, white;
    bool is_returned; /* both, rather than printed, drawn or stored */
};

struct judge_mm_record {
    const struct judge_mm_task *task;
    struct judge_inquiry *inquiry;
    uint64_t cases, failed;
    uint64_t refuted; /* a bit for each model that some answer contradicts */
    bool stopped;     /* by a hang or a flood */

    /* The simplest failure among those with the worst verdict. */
    struct judge_outcome outcome;
    bool has_pair; /* false if it was a whole run's, and no pair is to blame */
    struct judge_mm_pair pair;
    struct judge_mm_answer got;
};

/* Fewer colours, then alphabet order. */
bool judge_mm_is_simpler(const struct mm_space *space, const struct judge_mm_pair *a,
                         const struct judge_mm_pair *b);

enum { JUDGE_MM_FEATURES_MAX = 24 };

/* Fills in the numbers that the task's call gives for a pair. The outcome is a pass if it does. */
void judge_mm_ask(const struct judge_mm_task *task, const struct judge_mm_pair *pair,
                  int32_t features[JUDGE_MM_FEATURES_MAX], struct judge_outcome *outcome);

/* Two of them as an answer. A function may announce a win instead of counting it. */
struct judge_mm_answer judge_mm_read(const struct judge_mm_task *task,
                                     const struct judge_mm_pair *pair, const int32_t *features);

void judge_mm_run(struct judge_mm_record *record, const struct judge_mm_pair *pairs, size_t count);

/* ---- cases.c: the secrets and guesses that a scoring program is tried on ---- */

/* Enough, with four pegs and six colours, to cover everything that cases are aimed at. */
enum { JUDGE_MM_AIMED_CASES = 48 };

/* Fills `pairs`, the most telling first. */
void judge_mm_cases(const struct mm_space *space, uint64_t seed, struct judge_mm_pair *pairs,
                    size_t count);

/* ---- check.c: checking a program that scores Mastermind guesses ---- */

/* A run takes at most JUDGE_MM_CASES_MAX pairs, which the classic game's 1296 squared are below. */
enum { JUDGE_MM_CASES_MAX = 1700000, JUDGE_MM_ALL_CODES_MAX = 8192 };

/* Adds the example of a failure. `got` counts only if the verdict is `wrong`. */
void judge_mm_show_example(const struct mm_notation *notation, const struct judge_mm_pair *pair,
                           struct judge_mm_answer got, struct finding *finding);

/* Fails if the program cannot be started, or `all` is past the limit. */
bool judge_mm_program(const struct judge_mm_task *task, const struct judge_program *program,
                      struct finding *finding, struct error *error);

/* Judges a Python submission that cannot be played, by finding the function that scores a guess. */
bool judge_mm_by_function(struct judge_mm_task task, const struct judge_submission *submission,
                          const struct judge_request *request, struct finding *finding,
                          struct error *error);

/* ---- game.c: judging a submission, by playing it if that can be done ---- */

/* A request's options, if any, are a struct judge_mm_task, for its notation and its cases. */
extern const struct judge_game judge_mm_game;

#endif
