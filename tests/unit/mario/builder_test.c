#include <string.h>

#include "mario/builder/builder.h"
#include "unit.h"

static struct mario_move any_move(struct random *random)
{
    struct mario_move move = {.kind = random_below(random, 4) ? MARIO_ADD : MARIO_NEW_LINE,
                              .block = random_below(random, 2) ? MARIO_RANDOM : MARIO_SLOW,
                              .count = 1 + random_below(random, MARIO_COUNT_MAX)};
    for (unsigned i = 0; i < move.count; i++)
        move.drawn[i] = random_below(random, MARIO_DRAWN_KINDS);
    return move;
}

static bool are_alike(const struct mario_builder *a, const struct mario_builder *b)
{
    bool alike = a->current == b->current;
    for (unsigned y = 0; y < MARIO_HEIGHT_MAX; y++)
        alike = alike && a->lines[y].length == b->lines[y].length &&
                a->lines[y].random == b->lines[y].random &&
                memcmp(a->lines[y].cells, b->lines[y].cells, a->lines[y].length) == 0;
    return alike;
}

/* The obvious way to undo is to keep a copy of every state. */
START_TEST(undo_returns_to_each_earlier_state)
{
    static struct mario_builder history[MARIO_HEIGHT_MAX * (MARIO_WIDTH_MAX + 1)];
    struct mario_builder builder = {0};
    struct random random = random_start(1, 0);
    size_t depth = 0;
    unsigned highest = 0;
    for (unsigned turn = 0; turn < 50000; turn++) {
        if (random_below(&random, 100) < (turn / 200 % 2 ? 70 : 20)) {
            const bool undone =
                mario_builder_apply(&builder, &(struct mario_move){.kind = MARIO_UNDO}) ==
                MARIO_ACCEPTED;
            unit_require(undone == (depth > 0), "turn %u", turn);
            depth -= undone;
            unit_require(!undone || are_alike(&builder, &history[depth]), "turn %u", turn);
        } else {
            const struct mario_move move = any_move(&random);
            history[depth] = builder;
            if (mario_builder_apply(&builder, &move) == MARIO_ACCEPTED)
                depth++;
            else
                unit_require(are_alike(&builder, &history[depth]), "a refusal changed the level");
        }
        highest = MAX(highest, builder.current);
    }
    ck_assert_uint_eq(highest, MARIO_HEIGHT_MAX - 1);
}

UNIT_TESTS(undo_returns_to_each_earlier_state)
