/*
 * Dynamic programming over the columns, from left to right. They are drawn independently, and Mario
 * lands on each at most once. All that matters when he arrives at a column is his speed and how
 * high he can reach, so the sweep keeps the chance of each such arrival.
 *
 * The top of a column is its highest [?]; if that draws [ ], it is the next block down, and so on
 * to a fixed block or a hole. Each possible top takes the arrivals that can reach it and passes
 * them on to a later column. A column without [?] passes the numbers on unchanged, so it costs
 * little however long they are.
 */
#include <limits.h>
#include <stdlib.h>

#include "base/base.h"
#include "mario/private.h"

struct arrival {
    unsigned reach;
    struct mario_decimal chance;
};

/* The arrivals at one column with one speed, in order of falling reach. */
struct arrivals {
    struct arrival *items;
    size_t count, capacity;
    size_t taken;
    struct mario_decimal total; /* of those taken */
};

enum { SPEEDS = 2, IN_FLIGHT = 3 /* this column and the next two */ };

struct sweep {
    const struct mario_level *level;
    enum mario_difficulty difficulty;
    struct arrivals arrivals[IN_FLIGHT][SPEEDS];
};

static void add_arrival(struct arrivals *list, unsigned reach, struct mario_decimal *chance)
{
    if (list->count == 0 || list->items[list->count - 1].reach != reach) {
        list->items =
            memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
        list->items[list->count++] = (struct arrival){.reach = reach};
    }
    mario_decimal_add_and_free(&list->items[list->count - 1].chance, chance);
}

/* The chance of arriving able to reach a height. Heights must be asked from the top down. */
static struct mario_decimal *reaching(struct arrivals *list, unsigned height)
{
    for (; list->taken < list->count && list->items[list->taken].reach >= height; list->taken++)
        mario_decimal_add_and_free(&list->total, &list->items[list->taken].chance);
    return &list->total;
}

static void clear_arrivals(struct arrivals *list)
{
    for (; list->taken < list->count; list->taken++)
        mario_decimal_free(&list->items[list->taken].chance);
    mario_decimal_free(&list->total);
    list->count = list->taken = 0;
}

/* Mario leaves column x: `chance` is added to the column where he lands next, and freed. */
static void leave(struct sweep *sweep, size_t x, struct mario_column column, bool came_fast,
                  struct mario_decimal *chance)
{
    const bool fast = mario_is_fast_after(column.top, came_fast);
    add_arrival(&sweep->arrivals[(x + 1 + fast) % IN_FLIGHT][fast], mario_reach(column), chance);
}

/* `uncovered` is the chance that every [?] above this height drew [ ]. */
static void land_on_random(struct sweep *sweep, size_t x, uint16_t height,
                           const struct mario_decimal *uncovered)
{
    /* The trampoline comes first, since it reaches highest. */
    static const uint8_t solids[] = {MARIO_TRAMPOLINE, MARIO_BRICK, MARIO_FAST, MARIO_SLOW};
    struct mario_decimal landed[SPEEDS];
    for (size_t fast = 0; fast < SPEEDS; fast++)
        landed[fast] = mario_decimal_product(
            reaching(&sweep->arrivals[x % IN_FLIGHT][fast], height), uncovered);
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        struct mario_decimal drawn =
            mario_decimal_percent(mario_block_percent(sweep->difficulty, solids[i]));
        for (size_t fast = 0; fast < SPEEDS; fast++) {
            struct mario_decimal chance = mario_decimal_product(&landed[fast], &drawn);
            leave(sweep, x, (struct mario_column){height, solids[i]}, fast, &chance);
        }
        mario_decimal_free(&drawn);
    }
    for (size_t fast = 0; fast < SPEEDS; fast++)
        mario_decimal_free(&landed[fast]);
}

/* `uncovered` is as above, or NULL if no [?] stands over the block. */
static void land_on_fixed(struct sweep *sweep, size_t x, struct mario_column column,
                          const struct mario_decimal *uncovered)
{
    for (size_t fast = 0; column.height > 0 && fast < SPEEDS; fast++) {
        struct mario_decimal *chance =
            reaching(&sweep->arrivals[x % IN_FLIGHT][fast], column.height);
        struct mario_decimal product =
            uncovered ? mario_decimal_product(chance, uncovered) : *chance;
        if (!uncovered)
            *chance = (struct mario_decimal){0};
        leave(sweep, x, column, fast, &product);
    }
}

/* What column x would be if its top block drew [ ]. */
static struct mario_column under(const struct mario_level *level, size_t x, struct mario_column top)
{
    for (uint16_t height = (uint16_t)(top.height - 1); height > 0; height--) {
        const enum mario_block block = mario_level_cell(level, x, height - 1U);
        if (mario_block_is_solid(block))
            return (struct mario_column){height, (uint8_t)block};
    }
    return (struct mario_column){.top = MARIO_EMPTY};
}

static void cross(struct sweep *sweep, size_t x)
{
    struct mario_column column = sweep->level->columns[x];
    if (column.top != MARIO_RANDOM) {
        land_on_fixed(sweep, x, column, NULL);
        return;
    }
    progress_report(_("column %zu of %zu"), x, sweep->level->width);
    struct mario_decimal uncovered = mario_decimal_percent(100);
    for (; column.top == MARIO_RANDOM; column = under(sweep->level, x, column)) {
        land_on_random(sweep, x, column.height, &uncovered);
        mario_decimal_scale(&uncovered, mario_block_percent(sweep->difficulty, MARIO_EMPTY));
    }
    land_on_fixed(sweep, x, column, &uncovered);
    mario_decimal_free(&uncovered);
}

static bool check_limit(const struct mario_level *level, struct error *error)
{
    size_t count = 0;
    for (size_t x = 0; x < level->width; x++) {
        for (struct mario_column column = level->columns[x]; column.top == MARIO_RANDOM;
             column = under(level, x, column)) {
            if (++count > MARIO_OPEN_RANDOM_MAX)
                return error_at(error, mario_level_position(level, x, column.height - 1U),
                                _("exact odds have a limit of %d [?] with no solid block above "
                                  "them"),
                                MARIO_OPEN_RANDOM_MAX);
        }
    }
    return true;
}

bool mario_odds(const struct mario_level *level, enum mario_difficulty difficulty,
                struct mario_decimal *odds, struct error *error)
{
    if (!check_limit(level, error))
        return false;
    struct sweep sweep = {.level = level, .difficulty = difficulty};
    struct mario_decimal certain = mario_decimal_percent(100);
    add_arrival(&sweep.arrivals[0][false], UINT_MAX, &certain);
    for (size_t x = 0; x < level->width; x++) {
        cross(&sweep, x);
        for (size_t fast = 0; fast < SPEEDS; fast++)
            clear_arrivals(&sweep.arrivals[x % IN_FLIGHT][fast]);
    }
    /* Whoever is still on his way has stepped past the last column. */
    *odds = (struct mario_decimal){0};
    for (size_t i = 0; i < IN_FLIGHT; i++) {
        for (size_t fast = 0; fast < SPEEDS; fast++) {
            mario_decimal_add_and_free(odds, reaching(&sweep.arrivals[i][fast], 0));
            free(sweep.arrivals[i][fast].items);
        }
    }
    return true;
}
