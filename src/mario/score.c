#include "mario/mario.h"

/*
 * The score adds what the level is to what Mario does in it.
 *
 * Size counts little, since a long flat road is not hard. A hole counts more, being deadly; a [ ]
 * elsewhere is only air. The moves that count most are those which need the right block in the
 * right place: a leap needs a trampoline, and crossing a hole needs a sprint that is in step with
 * it. The difficulty is not in the file, but shows through the holes and sprints that it draws.
 *
 * Scores are compared and stored: never change these weights.
 */
static const unsigned weights[MARIO_TERMS] = {
    [MARIO_TERM_COLUMNS] = 1, [MARIO_TERM_LINES] = 2,     [MARIO_TERM_HOLES] = 4,
    [MARIO_TERM_UNDRAWN] = 2, [MARIO_TERM_CLIMBS] = 1,    [MARIO_TERM_LEAPS] = 6,
    [MARIO_TERM_SPRINTS] = 1, [MARIO_TERM_CROSSINGS] = 3,
};

static void count_moves(const struct mario_level *level, uint64_t counts[MARIO_TERMS])
{
    struct mario_run run = mario_run_start(level);
    while (mario_run_next(&run)) {
        const struct mario_step *step = &run.step;
        counts[MARIO_TERM_CLIMBS] += step->action == MARIO_CLIMB;
        counts[MARIO_TERM_LEAPS] += step->action == MARIO_LEAP;
        counts[MARIO_TERM_SPRINTS] += step->sprint;
        counts[MARIO_TERM_CROSSINGS] += step->sprint && step->action != MARIO_HOLE &&
                                        level->columns[step->column - 1].height == 0;
    }
}

struct mario_score mario_score(const struct mario_level *level)
{
    uint64_t counts[MARIO_TERMS] = {
        [MARIO_TERM_COLUMNS] = level->width,
        [MARIO_TERM_LINES] = level->height,
        [MARIO_TERM_UNDRAWN] = mario_level_undrawn(level),
    };
    for (size_t x = 0; x < level->width; x++)
        counts[MARIO_TERM_HOLES] += level->columns[x].height == 0;
    count_moves(level, counts);

    struct mario_score score = {0};
    for (size_t term = 0; term < MARIO_TERMS; term++) {
        score.points[term] = counts[term] * weights[term];
        score.total += score.points[term];
    }
    return score;
}
