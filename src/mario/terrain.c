/*
 * The terrain is laid from left to right, just ahead of Mario, so it can answer whatever a random
 * block turns out to be: a drawn [^] gets a wall to leap, a drawn [>] a hole to cross.
 *
 * The walk heads for a goal height by a slope, a leap or a cliff, rests there on a plateau, may
 * sprint across a chasm, and picks another goal. Goals favour the lines that still owe random
 * blocks, and those are paid with the plain columns that Mario lands on.
 *
 * One debt cannot be paid later under the surface: the top line's, which takes as many full-height
 * columns as the level has lines. When columns run short, lowest_height forces the walk up to them.
 * That can leave a wall in Mario's way, and then the walk starts again.
 *
 * What a seed produces depends on every draw in this file and on their order: never change them.
 */
#include "mario/terrain.h"

#include "base/macros.h"
#include "mario/runner.h"

/* The character of a difficulty. Chances are in percent. */
struct style {
    unsigned rest_least, rest_most;     /* columns of a plateau, after its first */
    unsigned wide_tread;                /* chance that a slope's steps are two columns wide */
    unsigned leap;                      /* chance that a rise of two is a trampoline and a wall */
    unsigned cliff;                     /* chance that a descent is one drop */
    unsigned sprint;                    /* chance of a sprint after a plateau */
    unsigned strides_most;              /* of a sprint */
    unsigned hole;                      /* chance that a stride passes over a hole */
    unsigned uneven;                    /* chance that a stride ends higher or lower */
    unsigned stunts_least, stunts_most; /* leaps and holes, in 40 columns */
};

static const struct style styles[] = {
    /* rest, tread, leap, cliff, sprint, strides, hole, uneven, stunts */
    [MARIO_EASY] = {2, 4, 70, 15, 10, 12, 2, 35, 0, 0, 2},
    [MARIO_MEDIUM] = {1, 3, 40, 60, 40, 45, 2, 85, 30, 3, 6},
    [MARIO_HARD] = {0, 1, 10, 95, 75, 70, 3, 100, 65, 7, 40},
};

struct walk {
    struct mario_terrain *terrain;
    const struct mario_shape *shape;
    const struct style *style;
    struct random *random;

    unsigned x;                  /* the next column to lay */
    struct mario_column footing; /* where Mario last landed */
    unsigned ground;             /* the height of that pile */
    bool fast, blocked;

    unsigned goal;
    unsigned rest;    /* flat columns to lay before moving on */
    unsigned tread;   /* the rest after each step of a slope */
    unsigned strides; /* left in this sprint */
    bool may_sprint;  /* none was made at this goal yet */

    unsigned debt;   /* random blocks owed by all lines */
    unsigned stunts; /* leaps made and holes crossed */
    bool skipped;    /* Mario sprints over a random block */
    bool peaked;     /* the top line has a solid block */
};

static bool chance(struct walk *walk, unsigned percent)
{
    return random_below(walk->random, 100) < percent;
}

static unsigned between(struct walk *walk, unsigned least, unsigned most)
{
    return least + random_below(walk->random, most - least + 1);
}

static unsigned columns_left(const struct walk *walk)
{
    return walk->shape->width - walk->x;
}

/* The least height of the column `ahead` of the next from which the top line can still be paid. */
static unsigned lowest_height(const struct walk *walk, unsigned ahead)
{
    const unsigned owed = walk->terrain->owed[walk->shape->height];
    const unsigned needed = walk->shape->height + owed + ahead;
    return owed > 0 && needed > columns_left(walk) ? needed - columns_left(walk) : 0;
}

/* Whether that many columns can go to a stunt at this height, with one more to end on. */
static bool has_room(const struct walk *walk, unsigned columns)
{
    return columns < columns_left(walk) && lowest_height(walk, columns) <= walk->ground;
}

static void put(struct walk *walk, unsigned height, enum mario_block top, bool random)
{
    walk->terrain->piles[walk->x++] = (struct mario_pile){(uint8_t)height, (uint8_t)top, random};
    walk->peaked |= height == walk->shape->height && top != MARIO_EMPTY;
    if (random) {
        walk->terrain->owed[height]--;
        walk->debt--;
    }
}

/* Lays a column that Mario lands on. */
static void land(struct walk *walk, unsigned height, enum mario_block top, bool random)
{
    struct mario_column column = {(uint16_t)height, (uint8_t)top};
    if (top == MARIO_EMPTY)
        column = (struct mario_column){(uint16_t)(height - 1), MARIO_BRICK};
    if (walk->x > 0) {
        const enum mario_action action = mario_action_between(walk->footing, column);
        walk->blocked |= action == MARIO_WALL;
        walk->stunts += action == MARIO_LEAP;
    }
    put(walk, height, top, random);
    walk->footing = column;
    walk->ground = height;
    walk->fast = mario_is_fast_after(top, walk->fast);
}

/* Debts are spread over the level, but paid at once when columns run short. */
static bool pays_here(struct walk *walk, unsigned height)
{
    enum { EAGERNESS = 4 };
    return walk->terrain->owed[height] > 0 &&
           (lowest_height(walk, 0) >= walk->shape->height ||
            (walk->x > 0 &&
             random_below(walk->random, columns_left(walk)) < EAGERNESS * walk->debt));
}

/* Lays a column with no purpose of its own, which may therefore be a random one. */
static void land_on_plain(struct walk *walk, unsigned height)
{
    height = MIN(MAX(height, lowest_height(walk, 0)), walk->shape->height);
    if (!pays_here(walk, height)) {
        land(walk, height, MARIO_BRICK, false);
        return;
    }
    enum mario_block top;
    do
        top = mario_resolve_random(walk->shape->difficulty, walk->random);
    while (top == MARIO_EMPTY && height == 1);
    land(walk, height, top, true);
    walk->strides = 1;
}

static unsigned stride_height(struct walk *walk)
{
    const unsigned reach = MIN(mario_reach(walk->footing), walk->shape->height);
    if (walk->footing.top == MARIO_TRAMPOLINE)
        return reach;
    if (!chance(walk, walk->style->uneven))
        return walk->ground;
    return walk->ground > 1 && (walk->ground > walk->goal || reach == walk->ground)
               ? walk->ground - 1
               : reach;
}

/* Lays the column that a sprinting Mario passes over, and the one where he lands. */
static void stride(struct walk *walk)
{
    const unsigned top_line = walk->shape->height;
    if (lowest_height(walk, 0) >= top_line) {
        put(walk, top_line, mario_resolve_random(walk->shape->difficulty, walk->random), true);
        walk->skipped = true;
        if (columns_left(walk) > 0)
            land_on_plain(walk, top_line);
        return;
    }
    if (columns_left(walk) == 1) {
        put(walk, walk->ground, MARIO_BRICK, false);
        return;
    }
    const unsigned wished = stride_height(walk);
    const unsigned height = MIN(MAX(wished, lowest_height(walk, 1)), top_line);
    const bool hole = chance(walk, walk->style->hole);
    put(walk, hole ? 0 : MIN(height, walk->ground), hole ? MARIO_EMPTY : MARIO_BRICK, false);
    walk->stunts += hole;
    if (lowest_height(walk, 0) >= top_line) {
        land_on_plain(walk, top_line);
    } else if (walk->strides > 1 && has_room(walk, 3)) {
        walk->strides--;
        const bool leaps = height + 2 <= top_line && chance(walk, walk->style->uneven / 2);
        land(walk, height, leaps ? MARIO_TRAMPOLINE : MARIO_BRICK, false);
    } else {
        land(walk, height, MARIO_SLOW, false);
        walk->rest = MAX(walk->rest, 1);
    }
}

/* Picks another height, if there is one. Low ground gets a bonus, since leaps start there. */
static void choose_goal(struct walk *walk)
{
    enum { PULL_OF_DEBT = 6 };
    unsigned weights[MARIO_HEIGHT_MAX + 1] = {0};
    unsigned total = 0;
    for (unsigned height = 1; height <= walk->shape->height; height++) {
        if (height != walk->ground)
            weights[height] =
                (height == 1 ? 2 : 1) + PULL_OF_DEBT * MIN(walk->terrain->owed[height], 2);
        total += weights[height];
    }
    unsigned roll = random_below(walk->random, MAX(total, 1));
    for (walk->goal = 1; total > 0 && roll >= weights[walk->goal]; walk->goal++)
        roll -= weights[walk->goal];
    walk->tread = chance(walk, walk->style->wide_tread);
    walk->may_sprint = true;
}

/* Lands on a new height, and stays long enough to make a plateau or a step of it. */
static void move_to(struct walk *walk, unsigned height)
{
    land_on_plain(walk, height);
    walk->rest = walk->tread;
    if (walk->ground == walk->goal) {
        walk->rest = between(walk, walk->style->rest_least, walk->style->rest_most);
        walk->rest = MAX(walk->rest, MIN(walk->terrain->owed[walk->ground], 3));
    }
}

static void head_for_goal(struct walk *walk)
{
    const struct style *style = walk->style;
    const unsigned ground = walk->ground;
    if (walk->goal <= ground)
        move_to(walk, walk->goal == ground || chance(walk, style->cliff) ? walk->goal : ground - 1);
    else if (walk->goal >= ground + 2 && has_room(walk, 1) && chance(walk, style->leap))
        land(walk, ground, MARIO_TRAMPOLINE, false);
    else
        move_to(walk, ground + 1);
}

/* A level of one line has nothing else to show. */
static unsigned sprint_percent(const struct walk *walk)
{
    return walk->style->sprint + (walk->shape->height == 1 ? 25 : 0);
}

static void step(struct walk *walk)
{
    const unsigned ground = walk->ground;
    if (walk->fast) {
        stride(walk);
    } else if (walk->footing.top == MARIO_TRAMPOLINE && ground + 2 <= walk->shape->height) {
        walk->goal = MAX(walk->goal, ground + 2);
        move_to(walk, ground + 2);
    } else if (walk->rest > 0 || walk->footing.height < ground) {
        walk->rest -= walk->rest > 0;
        land_on_plain(walk, ground);
    } else if (ground != walk->goal) {
        head_for_goal(walk);
    } else if (walk->may_sprint && has_room(walk, 2) && chance(walk, sprint_percent(walk))) {
        walk->may_sprint = false;
        walk->strides = between(walk, 1, walk->style->strides_most);
        land(walk, ground, MARIO_FAST, false);
    } else {
        choose_goal(walk);
        head_for_goal(walk);
    }
}

static struct walk take_walk(struct mario_terrain *terrain, const struct mario_shape *shape,
                             struct random *random)
{
    struct walk walk = {.terrain = terrain,
                        .shape = shape,
                        .style = &styles[shape->difficulty],
                        .random = random,
                        .may_sprint = true};
    for (unsigned height = 1; height <= shape->height; height++) {
        terrain->owed[height] = mario_random_minimum(height);
        walk.debt += terrain->owed[height];
    }
    walk.goal = chance(&walk, 60) ? 1 : between(&walk, 1, shape->height);
    move_to(&walk, walk.goal);
    while (walk.x < shape->width && !walk.blocked)
        step(&walk);
    return walk;
}

/* Beyond the rules: as many stunts as suit the difficulty, and where there is room, every
 * random block on the path. */
static bool is_in_style(const struct walk *walk)
{
    const struct mario_shape *shape = walk->shape;
    const unsigned random_blocks = shape->height * (shape->height + 1) / 2;
    const unsigned spare = shape->width - MIN(shape->width, 2 * shape->height);
    const bool roomy = 2 * random_blocks <= shape->width;
    return walk->stunts >= (walk->style->stunts_least * spare + 16) / 32 &&
           walk->stunts <= (walk->style->stunts_most * shape->width + 39) / 40 &&
           (!roomy || (walk->debt == 0 && !walk->skipped));
}

void mario_terrain_lay(struct mario_terrain *terrain, const struct mario_shape *shape,
                       struct random *random)
{
    /* Style is only wished for. At the worst size a walk in four keeps the rules. */
    enum { STYLISH_TRIES = 200 };
    for (unsigned tries = 1;; tries++) {
        const struct walk walk = take_walk(terrain, shape, random);
        if (!walk.blocked && walk.peaked && terrain->owed[shape->height] == 0 &&
            (tries > STYLISH_TRIES || is_in_style(&walk)))
            return;
    }
}
