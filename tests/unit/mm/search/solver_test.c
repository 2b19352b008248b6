/* The solver against slow, obvious versions, from the middle of random games. */
#include <math.h>
#include <stdlib.h>

#include "base/base.h"
#include "mm/search/private.h"
#include "unit.h"

extern const struct mm_strategy mm_expected, mm_entropy, mm_parts;

enum { TURNS_MAX = 64, REPLIES = 33 * 33, NEVER = 1000000 };

struct game {
    struct mm_space space;
    struct mm_code *codes, *secrets;
    size_t size, count;
    struct mm_turn turns[TURNS_MAX];
    size_t played;
};

/* Plays random guesses that do not win, until few enough secrets fit. */
static struct game random_game(struct mm_space space, size_t most_secrets, uint64_t seed)
{
    struct game game = {space, .size = mm_space_size(&space)};
    game.codes = memory_new(game.size, sizeof *game.codes);
    game.secrets = memory_new(game.size, sizeof *game.secrets);
    for (; game.count < game.size; game.count++)
        game.codes[game.count] = game.secrets[game.count] = mm_code_at(&space, game.count);

    struct random random = random_start(seed, 0);
    const struct mm_code secret = mm_code_random(&space, &random);
    while (game.count > most_secrets && game.played < TURNS_MAX) {
        struct mm_turn turn = {.guess = mm_code_random(&space, &random)};
        turn.reply = mm_score(&space, &secret, &turn.guess);
        if (mm_reply_wins(&space, turn.reply))
            continue;
        size_t kept = 0;
        for (size_t i = 0; i < game.count; i++)
            if (mm_turn_fits(&space, &turn, &game.secrets[i]))
                game.secrets[kept++] = game.secrets[i];
        game.count = kept;
        game.turns[game.played++] = turn;
    }
    return game;
}

static void end_game(struct game *game)
{
    free(game->codes);
    free(game->secrets);
}

static unsigned reply_number(const struct game *game, const struct mm_code *secret,
                             const struct mm_code *guess)
{
    const struct mm_reply reply = mm_score(&game->space, secret, guess);
    return reply.black * (game->space.pegs + 1) + reply.white;
}

static double naive_cost(const struct game *game, const struct mm_strategy *strategy,
                         const struct mm_code *guess)
{
    uint16_t sizes[REPLIES] = {0};
    for (size_t i = 0; i < game->count; i++)
        sizes[reply_number(game, &game->secrets[i], guess)]++;
    double cost = 0;
    for (unsigned reply = 0; reply <= game->space.pegs * (game->space.pegs + 1); reply++) {
        const double size = sizes[reply];
        if (size > 0 && strategy != &mm_simple)
            cost = strategy == &mm_knuth      ? MAX(cost, size)
                   : strategy == &mm_expected ? cost + size * size
                   : strategy == &mm_entropy  ? cost + size * log2(size)
                                              : cost - 1;
    }
    return cost;
}

static struct mm_code naive_choice(const struct game *game, const struct mm_solver_options *options)
{
    struct mm_code choice = {0};
    double least = INFINITY;
    for (size_t i = 0; i < game->count + (options->consistent ? 0 : game->size); i++) {
        const struct mm_code *guess =
            i < game->count ? &game->secrets[i] : &game->codes[i - game->count];
        const double cost = naive_cost(game, options->strategy, guess);
        if (cost < least - 1e-9) {
            least = cost;
            choice = *guess;
        }
    }
    return choice;
}

static unsigned naive_best(const struct game *game, bool consistent, const struct mm_code *secrets,
                           size_t count, unsigned depth, struct mm_code *choice);

static unsigned naive_total(const struct game *game, bool consistent, const struct mm_code *secrets,
                            size_t count, unsigned depth, const struct mm_code *guess)
{
    unsigned total = count, replies[32];
    for (size_t i = 0; i < count; i++)
        replies[i] = reply_number(game, &secrets[i], guess);
    for (unsigned reply = 0; reply < game->space.pegs * (game->space.pegs + 1); reply++) {
        struct mm_code part[32], unused;
        size_t size = 0;
        for (size_t i = 0; i < count; i++)
            if (replies[i] == reply)
                part[size++] = secrets[i];
        if (size == count)
            return NEVER;
        if (size > 0)
            total += naive_best(game, consistent, part, size, depth - 1, &unused);
    }
    return total;
}

static unsigned naive_best(const struct game *game, bool consistent, const struct mm_code *secrets,
                           size_t count, unsigned depth, struct mm_code *choice)
{
    unsigned least = NEVER;
    const size_t guesses = depth == 0 ? 0 : count + (consistent ? 0 : game->size);
    /* At most one secret is found at once, and every other takes two guesses. */
    for (size_t i = 0; i < guesses && least > 2 * count - 1; i++) {
        const struct mm_code *guess = i < count ? &secrets[i] : &game->codes[i - count];
        const unsigned total = naive_total(game, consistent, secrets, count, depth, guess);
        if (total < least) {
            least = total;
            *choice = *guess;
        }
    }
    return least;
}

static enum mm_outcome next(const struct game *game, const struct mm_solver_options *options,
                            struct mm_code *guess)
{
    struct error error;
    struct mm_solver *solver = mm_solver_new(&game->space, options, &error);
    const enum mm_outcome outcome =
        mm_solver_next(solver, game->turns, game->played, guess, &error);
    mm_solver_free(solver);
    return outcome;
}

static const struct mm_space odd_spaces[] = {
    {1, .colors = 1},           {32, .colors = 1}, {1, .colors = 36}, {2, .colors = 36},
    {2, 36, .no_repeat = true}, {11, .colors = 2}, {7, .colors = 3},  {6, 6, .no_repeat = true},
    {5, 6, .no_repeat = true},  {3, .colors = 12}, {4, .colors = 6},  {5, .colors = 4},
};

START_TEST(heuristics_equal_naive_ones)
{
    for (unsigned seed = 0; seed < 4 * COUNT_OF(odd_spaces); seed++) {
        static const size_t most_secrets[] = {8, 30, 100, 400};
        struct game game = random_game(odd_spaces[seed / 4], most_secrets[seed % 4], seed);
        ck_assert_uint_eq(mm_fits_count(&game.space, game.turns, game.played), game.count);
        for (unsigned row = 0; !mm_strategies[row]->searches; row++) {
            const struct mm_strategy *strategy = mm_strategies[row];
            const struct mm_solver_options options = {
                strategy, .consistent = strategy == &mm_simple || (seed + row) % 5 == 0};
            const struct mm_code wanted = naive_choice(&game, &options);
            for (enum cpu_level level = CPU_BASELINE; level <= cpu_best_level(); level++) {
                cpu_force_level(level);
                struct mm_code guess;
                unit_require(next(&game, &options, &guess) == MM_FOUND &&
                                 mm_code_equal(&guess, &wanted),
                             "seed %u, %s, kernel %d", seed, strategy->name, level);
            }
        }
        end_game(&game);
    }
}
END_TEST

START_TEST(optimal_equals_a_naive_search)
{
    static const struct mm_space spaces[] = {
        {1, .colors = 6}, {2, .colors = 4},          {2, 6, .no_repeat = true}, {3, .colors = 3},
        {3, .colors = 4}, {4, 4, .no_repeat = true}, {5, .colors = 2}};
    unsigned too_deep = 0;
    for (unsigned seed = 0; seed < 24 * COUNT_OF(spaces); seed++) {
        struct game game = random_game(spaces[seed / 24], seed % 2 ? 8 : 14, seed);
        const unsigned depth = seed % 4 ? seed % 4 + 1 : 100;
        const struct mm_solver_options options = {
            &mm_optimal, seed % 3 == 0, .max_depth = depth < 100 ? game.played + depth : 0};
        struct mm_code wanted;
        const unsigned total =
            naive_best(&game, options.consistent, game.secrets, game.count, depth, &wanted);
        struct error error;
        struct mm_review review;
        struct mm_solver *solver = mm_solver_new(&game.space, &options, &error);
        const struct mm_code *played = &game.secrets[game.count - 1];
        game.turns[game.played].guess = *played;
        const enum mm_outcome outcome =
            mm_review_turn(solver, game.turns, game.played, &review, &error);
        unit_require(outcome == (total < NEVER ? MM_FOUND : MM_TOO_DEEP), "seed %u", seed);
        too_deep += outcome == MM_TOO_DEEP;
        if (outcome == MM_FOUND) {
            const unsigned other =
                naive_total(&game, options.consistent, game.secrets, game.count, depth, played);
            unit_require(mm_code_equal(&review.best.guess, &wanted) &&
                             review.best.rating == total &&
                             review.played.rating == (other < NEVER ? other : 0) &&
                             review.loss == (other > total),
                         "seed %u", seed);
        }
        mm_solver_free(solver);
        end_game(&game);
    }
    ck_assert_uint_gt(too_deep, 0);
}
END_TEST

START_TEST(outcomes_are_told_apart)
{
    struct game game = {.space = {4, .colors = 6}};
    struct mm_code guess;
    ck_assert_int_eq(next(&game, &(struct mm_solver_options){&mm_knuth, .max_depth = 5}, &guess),
                     MM_FOUND);
    ck_assert_int_eq(
        next(&game, &(struct mm_solver_options){.strategy = &mm_parts, .max_depth = 5}, &guess),
        MM_TOO_DEEP);
    ck_assert_int_eq(
        next(&game, &(struct mm_solver_options){.strategy = &mm_optimal, .max_depth = 4}, &guess),
        MM_TOO_DEEP);
    ck_assert_int_eq(
        next(&game, &(struct mm_solver_options){&mm_knuth, .max_memory = 1000}, &guess),
        MM_REFUSED);

    game.turns[game.played++].reply.black = 4;
    ck_assert_int_eq(next(&game, &(struct mm_solver_options){.strategy = &mm_knuth}, &guess),
                     MM_ALREADY_WON);
    game.turns[game.played++].reply.black = 1;
    ck_assert_int_eq(next(&game, &(struct mm_solver_options){.strategy = &mm_knuth}, &guess),
                     MM_NO_SECRET);

    struct error error;
    const struct mm_space wide = {21, .colors = 2}, vast = {32, .colors = 3};
    ck_assert_ptr_null(
        mm_solver_new(&wide, &(struct mm_solver_options){.strategy = &mm_knuth}, &error));
    ck_assert_ptr_null(
        mm_solver_new(&vast, &(struct mm_solver_options){.strategy = &mm_simple}, &error));
}
END_TEST

/* Some guesses stray from the strategy, so that positions that are remembered mix with others. */
START_TEST(remembered_guesses_equal_fresh_ones)
{
    struct game game = {.space = {3, .colors = 5}};
    const struct mm_solver_options options = {.strategy = &mm_knuth};
    struct error error;
    struct mm_solver *solver = mm_solver_new(&game.space, &options, &error);
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct random random = random_start(seed, 0);
        const struct mm_code secret = mm_code_random(&game.space, &random);
        struct mm_turn *turn = NULL;
        for (game.played = 0; !turn || !mm_reply_wins(&game.space, turn->reply); game.played++) {
            struct mm_code fresh;
            turn = &game.turns[game.played];
            unit_require(next(&game, &options, &fresh) == MM_FOUND &&
                             mm_solver_next(solver, game.turns, game.played, &turn->guess,
                                            &error) == MM_FOUND &&
                             mm_code_equal(&turn->guess, &fresh),
                         "seed %ju", (uintmax_t)seed);
            if (random_below(&random, 8) == 0)
                turn->guess = mm_code_random(&game.space, &random);
            turn->reply = mm_score(&game.space, &secret, &turn->guess);
        }
    }
    /* Each position of the strategy was stored, and only once. */
    struct mm_tree tree = {0};
    ck_assert_int_eq(mm_solver_tree(solver, NULL, 0, &tree, &error), MM_FOUND);
    ck_assert_uint_eq(solver->memo_count, tree.count);
    mm_tree_free(&tree);
    mm_solver_free(solver);
}
END_TEST

UNIT_TESTS(remembered_guesses_equal_fresh_ones, heuristics_equal_naive_ones,
           optimal_equals_a_naive_search, outcomes_are_told_apart)
