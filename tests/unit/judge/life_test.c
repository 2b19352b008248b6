#include "judge/life/cases.h"
#include "judge/life/model.h"
#include "unit.h"

static struct judge_life_task task_of(struct life_universe universe)
{
    return (struct judge_life_task){.rule = LIFE_CONWAY, .universe = universe};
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
        const struct judge_life_task task = task_of(universes[i / 20]);
        const struct judge_life_model model = judge_life_model_plain(&task, JUDGE_EDGES_RIGHT);
        struct life_board input = judge_life_case(&task, 1, i % 20);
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
    const struct judge_life_task tasks[] = {
        task_of((struct life_universe){.topology = LIFE_TORUS}),
        task_of((struct life_universe){.topology = LIFE_BOX, .width = 40, .height = 30}),
    };
    for (uint64_t seed = 0; seed < 40; seed++) {
        const struct judge_life_task *task = &tasks[seed % 2];
        const struct judge_life_model model = judge_life_model_plain(task, JUDGE_EDGES_RIGHT);
        unsigned counts[2] = {0};
        for (size_t index = 0; index < JUDGE_LIFE_AIMED_CASES; index++) {
            struct life_board board = judge_life_case(task, seed, index);
            for (size_t i = 0; i < board.width * board.height; i++) {
                const unsigned seen =
                    judge_life_look(&model, &board, i % board.width, i / board.width);
                counts[(seen & JUDGE_CENTRE) != 0] |= 1U << judge_life_count(&model, seen);
            }
            life_board_free(&board);
        }
        ck_assert_uint_eq(counts[0] & counts[1], 0x1FF);
    }
}
END_TEST

UNIT_TESTS(a_model_without_mistakes_equals_the_engine, every_seed_has_every_neighbour_count)
