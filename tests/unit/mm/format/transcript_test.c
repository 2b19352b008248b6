#include "mm/format/format.h"
#include "unit.h"

enum { TURNS = 4, ALL_TURNS = (1 << TURNS) - 1 };

/* Whether some secret fits the turns whose bits are set, by trying every secret. */
static bool has_secret(const struct mm_space *space, const struct mm_turn *turns, unsigned chosen)
{
    struct mm_code secret = mm_code_first(space);
    do {
        unsigned fitted = 0;
        for (unsigned turn = 0; turn < TURNS; turn++)
            fitted |= (unsigned)mm_turn_fits(space, &turns[turn], &secret) << turn;
        if ((fitted & chosen) == chosen)
            return true;
    } while (mm_code_next(space, &secret));
    return false;
}

/* Turn n is on line n + 1. Returns the number of suspects. */
static size_t check_contradiction(const struct mm_space *space, const struct mm_turn *turns,
                                  const struct error *error)
{
    unsigned dead_end = 1;
    while (has_secret(space, turns, (1U << dead_end) - 1))
        dead_end++;
    unit_require(error->position.line == dead_end, "%s", error->message);
    const char *advice = strchr(error->message, ';');
    size_t suspects = 0;
    for (unsigned turn = 0; turn < TURNS; turn++) {
        const bool named = strchr(advice, (int)('1' + turn)) != NULL;
        unit_require(named == has_secret(space, turns, ALL_TURNS & ~(1U << turn)), "%s", advice);
        suspects += named;
    }
    return suspects;
}

START_TEST(diagnoses_equal_an_exhaustive_search)
{
    static struct mm_transcript game = {.count = TURNS, .lines = {1, 2, 3, 4}};
    struct mm_notation notation;
    struct error error;
    ck_assert(mm_notation_init(&notation, (struct mm_space){3, .colors = 4}, NULL, &error));
    const struct mm_space *space = &notation.space;
    size_t by_suspects[TURNS + 1] = {0};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct random random = random_start(seed, 0);
        struct mm_code secret = {0};
        for (size_t turn = 0; turn < TURNS; turn++) {
            if (turn == 0 || random_below(&random, 2))
                secret = mm_code_random(space, &random);
            game.turns[turn].guess = mm_code_random(space, &random);
            game.turns[turn].reply = mm_score(space, &secret, &game.turns[turn].guess);
        }
        const bool sound = has_secret(space, game.turns, ALL_TURNS);
        unit_require(mm_transcript_diagnose(&notation, &game, &error) ==
                         (sound ? MM_SOUND : MM_CONTRADICTORY),
                     "seed %ju", (uintmax_t)seed);
        if (!sound)
            by_suspects[check_contradiction(space, game.turns, &error)]++;
    }
    ck_assert(by_suspects[0] && by_suspects[1] && by_suspects[2] && by_suspects[3]);
}
END_TEST

UNIT_TESTS(diagnoses_equal_an_exhaustive_search)
