#include "base/base.h"
#include "mm/mm.h"
#include "unit.h"

static const struct mm_code secret = {{0, 1, 2, 3}}, miss = {{1, 0, 2, 5}};

static struct mm_game start(unsigned tries, unsigned seconds)
{
    return mm_game_start((struct mm_level){{4, .colors = 6}, tries, seconds}, secret, 100 * SECOND);
}

START_TEST(the_last_try_can_win_or_lose)
{
    for (int wins = 0; wins <= 1; wins++) {
        struct mm_game game = start(2, 0);
        const struct mm_turn *turn = mm_game_guess(&game, &miss, 101 * SECOND);
        ck_assert(turn->reply.black == 1 && turn->reply.white == 2);
        ck_assert_int_eq(game.state, MM_PLAYING);
        mm_game_guess(&game, wins ? &secret : &miss, 103 * SECOND);
        ck_assert_int_eq(game.state, wins ? MM_WON : MM_OUT_OF_TRIES);
        ck_assert_ptr_null(mm_game_guess(&game, &secret, 200 * SECOND));
        ck_assert_uint_eq(game.count, 2);
        ck_assert_uint_eq(game.elapsed, 3 * SECOND);
        mm_game_free(&game);
    }
}
END_TEST

START_TEST(a_right_guess_on_the_bell_is_too_late)
{
    struct mm_game game = start(12, 30);
    mm_game_tick(&game, 130 * SECOND - 1);
    ck_assert_int_eq(game.state, MM_PLAYING);
    ck_assert_ptr_null(mm_game_guess(&game, &secret, 130 * SECOND));
    ck_assert_int_eq(game.state, MM_OUT_OF_TIME);
    mm_game_free(&game);
}
END_TEST

UNIT_TESTS(the_last_try_can_win_or_lose, a_right_guess_on_the_bell_is_too_late)
