#include "judge/life/life.h"
#include "judge/life/private.h"
#include "unit.h"

static struct judge_life_task task_of(struct life_universe universe, uint64_t seed)
{
    return (struct judge_life_task){.rule = LIFE_CONWAY, .universe = universe, .seed = seed};
}

START_TEST(a_model_without_mistakes_equals_the_engine)
{
    const struct life_universe universes[] = {
        {.topology = LIFE_TORUS},
        {.topology = LIFE_BOX},
        {.topology = LIFE_TORUS, .width = 1, .height = 2},
        {.topology = LIFE_KLEIN, .width = 7, .height = 5},
    };
    for (size_t i = 0; i < 20 * COUNT_OF(universes); i++) {
        const struct judge_life_task task = task_of(universes[i / 20], 1);
        const struct judge_life_model model = judge_life_model_plain(&task, JUDGE_EDGES_RIGHT);
        struct life_board input = judge_life_case(&task, i % 20, &(struct judge_life_coverage){0});
        struct life_board expected = judge_life_next(&task, &input);
        struct life_board predicted = judge_life_predict(&model, &input);
        ck_assert(life_board_equal(&predicted, &expected));
        life_board_free(&input);
        life_board_free(&expected);
        life_board_free(&predicted);
    }
}
END_TEST

START_TEST(every_seed_has_every_neighbour_count)
{
    const struct life_universe universes[] = {
        {.topology = LIFE_TORUS},
        {.topology = LIFE_BOX, .width = 40, .height = 30},
    };
    for (uint64_t seed = 0; seed < 10; seed++) {
        const struct judge_life_task task = task_of(universes[seed % 2], seed);
        const struct judge_life_model model = judge_life_model_plain(&task, JUDGE_EDGES_RIGHT);
        struct judge_life_coverage coverage = {0};
        unsigned counts[2] = {0};
        for (size_t index = 0; index < JUDGE_LIFE_AIMED_CASES; index++) {
            struct life_board board = judge_life_case(&task, index, &coverage);
            for (size_t i = 0; i < board.width * board.height; i++) {
                const unsigned seen =
                    judge_life_look(&model, &board, i % board.width, i / board.width);
                counts[(seen & LIFE_CENTRE) != 0] |= 1U << judge_life_count(&model, seen);
            }
            life_board_free(&board);
        }
        ck_assert_uint_eq(counts[0] & counts[1], 0x1FF);
    }
}
END_TEST

/* Whether a program that skips or doubles these neighbours, in this corner alone, fails a case. */
static bool is_caught(const struct judge_life_task *task, const struct life_board *boards,
                      unsigned corner, unsigned skipped, unsigned doubled)
{
    const struct judge_life_model right = judge_life_model_plain(task, JUDGE_EDGES_RIGHT);
    struct judge_life_model wrong = right;
    wrong.skipped = skipped;
    wrong.doubled = doubled;
    for (size_t i = 0; i < JUDGE_LIFE_AIMED_CASES; i++) {
        const unsigned seen =
            judge_life_look(&right, &boards[i], corner % 2 * (boards[i].width - 1),
                            corner / 2 * (boards[i].height - 1));
        if (judge_life_decide(&wrong, seen) != judge_life_decide(&right, seen))
            return true;
    }
    return false;
}

START_TEST(one_neighbour_miscounted_in_one_corner_is_caught)
{
    const char *rules[] = {"B3/S23", "B2/S", "B36/S23"};
    const struct life_universe universes[] = {
        {.topology = LIFE_TORUS},
        {.topology = LIFE_TORUS, .width = 40, .height = 30},
    };
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct judge_life_task task = task_of(universes[seed % 2], seed);
        struct error error;
        ck_assert(life_rule_parse(rules[seed % 3], &task.rule, &error));
        struct judge_life_coverage coverage = {0};
        struct life_board boards[JUDGE_LIFE_AIMED_CASES];
        for (size_t i = 0; i < COUNT_OF(boards); i++)
            boards[i] = judge_life_case(&task, i, &coverage);
        for (unsigned i = 0; i < 4 * 9; i++) {
            const unsigned cell = 1U << i % 9;
            if (cell != LIFE_CENTRE) {
                ck_assert(is_caught(&task, boards, i / 9, cell, 0));
                ck_assert(is_caught(&task, boards, i / 9, 0, cell));
                for (unsigned other = 1; other < LIFE_NEIGHBOURHOODS; other *= 2)
                    ck_assert(other == cell || other == LIFE_CENTRE ||
                              is_caught(&task, boards, i / 9, cell, other));
            }
        }
        for (size_t i = 0; i < COUNT_OF(boards); i++)
            life_board_free(&boards[i]);
    }
}
END_TEST

UNIT_TESTS(one_neighbour_miscounted_in_one_corner_is_caught,
           a_model_without_mistakes_equals_the_engine, every_seed_has_every_neighbour_count)
