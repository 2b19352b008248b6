/*
 * The terrain is laid from left to right, just ahead of Mario, so it can suit whatever a random
 * block turns out to be: a drawn [^] gets a wall to leap, and a drawn [>] a hole to cross.
 *
 * His path heads for a goal height by a slope, a leap or a cliff, stays flat there for a while, may
 * sprint over holes, and then picks another goal. Line n must hold n random blocks, so goals favour
 * the lines that still need some, and plain columns that Mario lands on become random ones.
 *
 * generator.c can hide a line's missing random blocks under the surface, except on the top line. So
 * when few columns are left, lowest_height forces the path up to the top. If that puts a wall in
 * Mario's way, the path is started again.
 *
 * What a seed produces depends on every draw in this file and on their order: never change them.
 */
#include "base/base.h"
#include "mario/generator/private.h"

/* The kind of terrain that a difficulty gets. Chances are in percent. */
struct style {
    unsigned least_flat, most_flat; /* columns of a flat stretch, after its first */
    unsigned wide_steps;            /* chance that a slope's steps are two columns wide */
    unsigned leap;                  /* chance that a rise of two is a trampoline and a wall */
    unsigned cliff;                 /* chance that a descent is one drop */
    unsigned sprint;                /* chance of a sprint after a flat stretch */
    unsigned most_sprint_steps;     /* the longest sprint */
    unsigned hole;                  /* chance that a sprint's step passes over a hole */
    unsigned uneven;                /* chance that it ends higher or lower */
    unsigned least_obstacles, most_obstacles; /* leaps and holes, in 40 columns */
};

static const struct style styles[] = {
    /* flat, wide_steps, leap, cliff, sprint, sprint steps, hole, uneven, obstacles */
    [MARIO_EASY] = {2, 4, 70, 15, 10, 12, 2, 35, 0, 0, 2},
    [MARIO_MEDIUM] = {1, 3, 40, 60, 40, 45, 2, 85, 30, 3, 6},
    [MARIO_HARD] = {0, 1, 10, 95, 75, 70, 3, 100, 65, 7, 40},
};

struct path {
    struct mario_terrain *terrain;
    const struct mario_shape *shape;
    const struct style *style;
    struct random *random;

    unsigned x;                 /* the next column to lay */
    struct mario_column landed; /* where Mario last landed */
    unsigned ground;            /* the height of that stack */
    bool fast, blocked;

    unsigned goal;
    unsigned flat;         /* flat columns to lay before moving on */
    unsigned step_flat;    /* flat columns after each step of a slope */
    unsigned sprint_steps; /* left in this sprint */
    bool may_sprint;       /* none was made at this goal yet */

    unsigned random_left; /* random blocks that all the lines still need */
    unsigned obstacles;   /* leaps made and holes crossed */
    bool skipped;         /* Mario sprints over a random block */
    bool reached_top;     /* the top line has a solid block */
};

static bool chance(struct path *path, unsigned percent)
{
    return random_below(path->random, 100) < percent;
}

static unsigned between(struct path *path, unsigned least, unsigned most)
{
    return least + random_below(path->random, most - least + 1);
}

static unsigned columns_left(const struct path *path)
{
    return path->shape->width - path->x;
}

/*
 * The least height for the column `ahead` of the next one, if the top line is still to get its
 * random blocks.
 */
static unsigned lowest_height(const struct path *path, unsigned ahead)
{
    const unsigned random_needed = path->terrain->random_needed[path->shape->height];
    const unsigned needed = path->shape->height + random_needed + ahead;
    return random_needed > 0 && needed > columns_left(path) ? needed - columns_left(path) : 0;
}

/* Whether an obstacle of that many columns fits at this height, with one more column after it. */
static bool has_room(const struct path *path, unsigned columns)
{
    return columns < columns_left(path) && lowest_height(path, columns) <= path->ground;
}

static void put(struct path *path, unsigned height, enum mario_block top, bool random)
{
    path->terrain->stacks[path->x++] = (struct mario_stack){(uint8_t)height, (uint8_t)top, random};
    path->reached_top |= height == path->shape->height && top != MARIO_EMPTY;
    if (random) {
        path->terrain->random_needed[height]--;
        path->random_left--;
    }
}

/* Lays a column that Mario lands on. */
static void land(struct path *path, unsigned height, enum mario_block top, bool random)
{
    struct mario_column column = {(uint16_t)height, (uint8_t)top};
    if (top == MARIO_EMPTY)
        column = (struct mario_column){(uint16_t)(height - 1), MARIO_BRICK};
    if (path->x > 0) {
        const enum mario_action action = mario_action_between(path->landed, column);
        path->blocked |= action == MARIO_WALL;
        path->obstacles += action == MARIO_LEAP;
    }
    put(path, height, top, random);
    path->landed = column;
    path->ground = height;
    path->fast = mario_is_fast_after(top, path->fast);
}

/* Random blocks are spread over the level, but placed at once when few columns are left. */
static bool puts_random_here(struct path *path, unsigned height)
{
    enum { EAGERNESS = 4 };
    return path->terrain->random_needed[height] > 0 &&
           (lowest_height(path, 0) >= path->shape->height ||
            (path->x > 0 &&
             random_below(path->random, columns_left(path)) < EAGERNESS * path->random_left));
}

/* Lays a column with no purpose of its own, which may therefore be a random one. */
static void land_on_plain(struct path *path, unsigned height)
{
    height = MIN(MAX(height, lowest_height(path, 0)), path->shape->height);
    if (!puts_random_here(path, height)) {
        land(path, height, MARIO_BRICK, false);
        return;
    }
    enum mario_block top;
    do
        top = mario_resolve_random(path->shape->difficulty, path->random);
    while (top == MARIO_EMPTY && height == 1);
    land(path, height, top, true);
    path->sprint_steps = 1;
}

static unsigned sprint_step_height(struct path *path)
{
    const unsigned reach = MIN(mario_reach(path->landed), path->shape->height);
    if (path->landed.top == MARIO_TRAMPOLINE)
        return reach;
    if (!chance(path, path->style->uneven))
        return path->ground;
    return path->ground > 1 && (path->ground > path->goal || reach == path->ground)
               ? path->ground - 1
               : reach;
}

/* Lays the column that a sprinting Mario passes over, and the one where he lands. */
static void sprint_step(struct path *path)
{
    const unsigned top_line = path->shape->height;
    if (lowest_height(path, 0) >= top_line) {
        put(path, top_line, mario_resolve_random(path->shape->difficulty, path->random), true);
        path->skipped = true;
        if (columns_left(path) > 0)
            land_on_plain(path, top_line);
        return;
    }
    if (columns_left(path) == 1) {
        put(path, path->ground, MARIO_BRICK, false);
        return;
    }
    const unsigned wished = sprint_step_height(path);
    const unsigned height = MIN(MAX(wished, lowest_height(path, 1)), top_line);
    const bool hole = chance(path, path->style->hole);
    put(path, hole ? 0 : MIN(height, path->ground), hole ? MARIO_EMPTY : MARIO_BRICK, false);
    path->obstacles += hole;
    if (lowest_height(path, 0) >= top_line) {
        land_on_plain(path, top_line);
    } else if (path->sprint_steps > 1 && has_room(path, 3)) {
        path->sprint_steps--;
        const bool leaps = height + 2 <= top_line && chance(path, path->style->uneven / 2);
        land(path, height, leaps ? MARIO_TRAMPOLINE : MARIO_BRICK, false);
    } else {
        land(path, height, MARIO_SLOW, false);
        path->flat = MAX(path->flat, 1);
    }
}

/* Picks another height, if there is one. Low ground gets a bonus, since leaps start there. */
static void choose_goal(struct path *path)
{
    enum { WEIGHT_OF_NEED = 6 };
    unsigned weights[MARIO_HEIGHT_MAX + 1] = {0};
    unsigned total = 0;
    for (unsigned height = 1; height <= path->shape->height; height++) {
        if (height != path->ground)
            weights[height] = (height == 1 ? 2 : 1) +
                              WEIGHT_OF_NEED * MIN(path->terrain->random_needed[height], 2);
        total += weights[height];
    }
    unsigned roll = random_below(path->random, MAX(total, 1));
    for (path->goal = 1; total > 0 && roll >= weights[path->goal]; path->goal++)
        roll -= weights[path->goal];
    path->step_flat = chance(path, path->style->wide_steps);
    path->may_sprint = true;
}

/* Lands on a new height, and stays long enough to make a plateau or a step of it. */
static void move_to(struct path *path, unsigned height)
{
    land_on_plain(path, height);
    path->flat = path->step_flat;
    if (path->ground == path->goal) {
        path->flat = between(path, path->style->least_flat, path->style->most_flat);
        path->flat = MAX(path->flat, MIN(path->terrain->random_needed[path->ground], 3));
    }
}

static void head_for_goal(struct path *path)
{
    const struct style *style = path->style;
    const unsigned ground = path->ground;
    if (path->goal <= ground)
        move_to(path, path->goal == ground || chance(path, style->cliff) ? path->goal : ground - 1);
    else if (path->goal >= ground + 2 && has_room(path, 1) && chance(path, style->leap))
        land(path, ground, MARIO_TRAMPOLINE, false);
    else
        move_to(path, ground + 1);
}

/* A level of one line has no slopes or leaps, so it gets more sprints. */
static unsigned sprint_percent(const struct path *path)
{
    return path->style->sprint + (path->shape->height == 1 ? 25 : 0);
}

static void extend(struct path *path)
{
    const unsigned ground = path->ground;
    if (path->fast) {
        sprint_step(path);
    } else if (path->landed.top == MARIO_TRAMPOLINE && ground + 2 <= path->shape->height) {
        path->goal = MAX(path->goal, ground + 2);
        move_to(path, ground + 2);
    } else if (path->flat > 0 || path->landed.height < ground) {
        path->flat -= path->flat > 0;
        land_on_plain(path, ground);
    } else if (ground != path->goal) {
        head_for_goal(path);
    } else if (path->may_sprint && has_room(path, 2) && chance(path, sprint_percent(path))) {
        path->may_sprint = false;
        path->sprint_steps = between(path, 1, path->style->most_sprint_steps);
        land(path, ground, MARIO_FAST, false);
    } else {
        choose_goal(path);
        head_for_goal(path);
    }
}

static struct path lay_path(struct mario_terrain *terrain, const struct mario_shape *shape,
                            struct random *random)
{
    struct path path = {.terrain = terrain,
                        .shape = shape,
                        .style = &styles[shape->difficulty],
                        .random = random,
                        .may_sprint = true};
    for (unsigned height = 1; height <= shape->height; height++) {
        terrain->random_needed[height] = mario_random_minimum(height);
        path.random_left += terrain->random_needed[height];
    }
    path.goal = chance(&path, 60) ? 1 : between(&path, 1, shape->height);
    move_to(&path, path.goal);
    while (path.x < shape->width && !path.blocked)
        extend(&path);
    return path;
}

/*
 * Whether the number of leaps and holes suits the difficulty and, in a level with room for it,
 * Mario lands on every random block.
 */
static bool suits_difficulty(const struct path *path)
{
    const struct mario_shape *shape = path->shape;
    const unsigned random_blocks = shape->height * (shape->height + 1) / 2;
    const unsigned spare = shape->width - MIN(shape->width, 2 * shape->height);
    const bool roomy = 2 * random_blocks <= shape->width;
    return path->obstacles >= (path->style->least_obstacles * spare + 16) / 32 &&
           path->obstacles <= (path->style->most_obstacles * shape->width + 39) / 40 &&
           (!roomy || (path->random_left == 0 && !path->skipped));
}

void mario_terrain_lay(struct mario_terrain *terrain, const struct mario_shape *shape,
                       struct random *random)
{
    /* After this many tries any legal path will do. At the worst size, one in four is legal. */
    enum { STRICT_TRIES = 200 };
    for (unsigned tries = 1;; tries++) {
        const struct path path = lay_path(terrain, shape, random);
        if (!path.blocked && path.reached_top && terrain->random_needed[shape->height] == 0 &&
            (tries > STRICT_TRIES || suits_difficulty(&path)))
            return;
    }
}
