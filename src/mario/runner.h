/*
 * The Mario Runner's rules: what Mario does in a level, a step at a time.
 *
 *     struct mario_run run = mario_run_start(&level);
 *     while (mario_run_next(&run))
 *         ... run.step ...
 *     ... run.finished ...
 *
 * A [?] that was not drawn acts as [#].
 */
#ifndef LUDIX_MARIO_RUNNER_H
#define LUDIX_MARIO_RUNNER_H

#include <stdbool.h>
#include <stddef.h>

#include "mario/level.h"

enum mario_action {
    MARIO_START,
    MARIO_WALK,
    MARIO_CLIMB,
    MARIO_LEAP,
    MARIO_DESCEND,
    MARIO_HOLE, /* these two end the run */
    MARIO_WALL,
};

/* The column and its height; for a wall, those of the wall, which Mario does not reach. */
struct mario_step {
    size_t column;
    unsigned height;
    enum mario_action action;
    bool sprint; /* never for a start or a wall */
};

struct mario_run {
    const struct mario_level *level;
    struct mario_step step; /* the latest */
    bool fast;              /* the next step covers two columns */
    bool started;
    bool finished; /* Mario stepped past the last column; known once the steps run out */
};

struct mario_summary {
    bool finished;
    size_t columns, heights, holes;   /* of the whole level; 0 counts among the heights */
    size_t climbs, descents, sprints; /* of the run; climbs include leaps */
    struct mario_step last;
};

/* The highest column that Mario can step onto from this one. */
static inline unsigned mario_reach(struct mario_column from)
{
    return from.height + (from.top == MARIO_TRAMPOLINE ? 2U : 1U);
}

/* Whether Mario is fast after landing on a block. */
static inline bool mario_is_fast_after(enum mario_block top, bool fast)
{
    return top == MARIO_FAST || (fast && top != MARIO_SLOW);
}

/* What a step from one column onto another amounts to. */
enum mario_action mario_action_between(struct mario_column from, struct mario_column to);

struct mario_run mario_run_start(const struct mario_level *level);
bool mario_run_next(struct mario_run *run);

struct mario_summary mario_summarize(const struct mario_level *level);

/* The trace's word for a step: start, walk, leap-sprint and so on. */
const char *mario_step_name(const struct mario_step *step);

#endif
