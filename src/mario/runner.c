#include "mario/mario.h"

enum mario_action mario_action_between(struct mario_column from, struct mario_column to)
{
    if (to.height == 0)
        return MARIO_HOLE;
    if (to.height > mario_reach(from))
        return MARIO_WALL;
    if (to.height > from.height)
        return to.height == from.height + 1 ? MARIO_CLIMB : MARIO_LEAP;
    return to.height == from.height ? MARIO_WALK : MARIO_DESCEND;
}

struct mario_run mario_run_start(const struct mario_level *level)
{
    return (struct mario_run){.level = level};
}

bool mario_run_next(struct mario_run *run)
{
    const struct mario_column *columns = run->level->columns;
    struct mario_step *step = &run->step;
    if (!run->started) {
        run->started = true;
        step->action = columns[0].height ? MARIO_START : MARIO_HOLE;
    } else {
        if (step->action == MARIO_HOLE || step->action == MARIO_WALL)
            return false;
        const size_t next = step->column + (run->fast ? 2 : 1);
        run->finished = next >= run->level->width;
        if (run->finished)
            return false;
        step->action = mario_action_between(columns[step->column], columns[next]);
        step->sprint = run->fast && step->action != MARIO_WALL;
        step->column = next;
    }
    step->height = columns[step->column].height;
    run->fast = mario_is_fast_after(columns[step->column].top, run->fast);
    return true;
}

struct mario_summary mario_summarize(const struct mario_level *level)
{
    struct mario_summary summary = {.columns = level->width};
    bool seen[MARIO_LINES_MAX + 1] = {false};
    for (size_t x = 0; x < level->width; x++) {
        const unsigned height = level->columns[x].height;
        summary.holes += height == 0;
        summary.heights += !seen[height];
        seen[height] = true;
    }
    struct mario_run run = mario_run_start(level);
    while (mario_run_next(&run)) {
        summary.climbs += run.step.action == MARIO_CLIMB || run.step.action == MARIO_LEAP;
        summary.descents += run.step.action == MARIO_DESCEND;
        summary.sprints += run.step.sprint;
    }
    summary.finished = run.finished;
    summary.last = run.step;
    return summary;
}

const char *mario_step_name(const struct mario_step *step)
{
    static const char *const names[][2] = {
        [MARIO_START] = {"start", "start"},
        [MARIO_WALK] = {"walk", "walk-sprint"},
        [MARIO_CLIMB] = {"climb", "climb-sprint"},
        [MARIO_LEAP] = {"leap", "leap-sprint"},
        [MARIO_DESCEND] = {"descend", "descend-sprint"},
        [MARIO_HOLE] = {"hole", "hole-sprint"},
        [MARIO_WALL] = {"wall", "wall"},
    };
    return names[step->action][step->sprint];
}
