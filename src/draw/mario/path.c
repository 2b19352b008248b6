/* Mario's movement between the steps of a run: he walks, hops and falls, a tick at a time. */
#include "draw/mario/private.h"

enum { TICKS = DRAW_TICKS_PER_STEP, BLOCK = DRAW_UNITS_PER_BLOCK };

static struct draw_mario_point point_of(struct mario_step step)
{
    return (struct draw_mario_point){(int)step.column * BLOCK, (int)step.height * BLOCK};
}

struct draw_mario_path draw_mario_path_start(const struct mario_level *level)
{
    struct draw_mario_path path = {.run = mario_run_start(level), .tick = TICKS};
    mario_run_next(&path.run);
    path.to = path.run.step;
    path.point = point_of(path.to);
    return path;
}

/* The part of `distance` that is covered at a tick: steadily, starting slowly, or ending slowly. */
static int steady(int distance, int tick)
{
    return distance * tick / TICKS;
}

static int late(int distance, int tick)
{
    return distance * tick * tick * tick / (TICKS * TICKS * TICKS);
}

static int early(int distance, int tick)
{
    return distance - late(distance, TICKS - tick);
}

/* A parabola that is `peak` high halfway. */
static int hop(int peak, int tick)
{
    return 4 * peak * tick * (TICKS - tick) / (TICKS * TICKS);
}

/* Mario goes up before he goes forward, and forward before down, so as to clear the corners. */
static struct draw_mario_point move(const struct draw_mario_path *path)
{
    const struct draw_mario_point from = point_of(path->from), to = point_of(path->to);
    const int dx = to.x - from.x, dy = to.y - from.y, tick = path->tick;
    struct draw_mario_point gone = {steady(dx, tick), 0};
    if (dx > BLOCK) {
        const int skipped = path->run.level->columns[path->from.column + 1].height * BLOCK;
        const int peak = MAX(skipped, MAX(from.y, to.y)) + BLOCK / 2;
        gone.y = steady(dy, tick) + hop(peak - from.y - dy / 2, tick);
    } else if (dy > 0) {
        gone.x = (gone.x + late(dx, tick)) / 2;
        gone.y = early(dy, tick) + hop(BLOCK / 3, tick);
    } else if (dy < 0) {
        gone.x = (gone.x + early(dx, tick)) / 2;
        gone.y = late(dy, tick) + hop(BLOCK / 3, tick);
    }
    return (struct draw_mario_point){from.x + gone.x, from.y + gone.y};
}

static bool take_step(struct draw_mario_path *path)
{
    const size_t goal = path->run.level->width;
    if (path->to.column == goal)
        return false;
    struct mario_step next = {.column = goal, .height = path->to.height, .action = MARIO_WALK};
    if (mario_run_next(&path->run))
        next = path->run.step;
    else if (!path->run.finished)
        return false;
    if (next.action == MARIO_WALL)
        return false;
    path->from = path->to;
    path->to = next;
    path->sprint = next.column - path->from.column > 1;
    path->tick = 0;
    return true;
}

bool draw_mario_path_next(struct draw_mario_path *path)
{
    if (path->tick == TICKS && !take_step(path)) {
        path->pose = path->run.finished ? DRAW_CHEERING : DRAW_DAZED;
        return false;
    }
    path->tick++;
    path->point = move(path);
    if (path->tick < TICKS && (path->sprint || path->to.height != path->from.height))
        path->pose = DRAW_JUMPING;
    else
        path->pose = path->tick <= TICKS / 2 ? DRAW_STRIDING : DRAW_STANDING;
    return true;
}
