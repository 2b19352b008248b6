#include "mm/mm.h"
#include "unit.h"

static const struct mm_space spaces[] = {
    {4, .colors = 6},          {4, 6, .no_repeat = true},  {1, .colors = 1},
    {5, 5, .no_repeat = true}, {2, 36, .no_repeat = true}, {9, .colors = 2},
};

static bool has_repeat(const struct mm_code *code, unsigned pegs)
{
    for (unsigned peg = 1; peg < pegs; peg++)
        if (memchr(code->pegs, code->pegs[peg], peg))
            return true;
    return false;
}

START_TEST(codes_come_in_order_and_know_their_rank)
{
    static const uint64_t sizes[] = {1296, 360, 1, 120, 1260, 512};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        const struct mm_space *space = &spaces[i];
        struct mm_code code = mm_code_first(space), previous = code;
        uint64_t rank = 0;
        do {
            const struct mm_code found = mm_code_at(space, rank);
            unit_require(mm_code_equal(&found, &code) && mm_code_rank(space, &code) == rank,
                         "rank %ju of space %zu", (uintmax_t)rank, i);
            unit_require(rank == 0 || memcmp(&previous, &code, sizeof code) < 0, "out of order");
            unit_require(!space->no_repeat || !has_repeat(&code, space->pegs), "a repeat");
            previous = code;
            rank++;
        } while (mm_code_next(space, &code));
        ck_assert_uint_eq(rank, sizes[i]);
        ck_assert_uint_eq(mm_space_size(space), sizes[i]);
    }
}
END_TEST

START_TEST(sizes_saturate_and_limits_are_exact)
{
    struct error error;
    ck_assert_uint_eq(mm_space_size(&(struct mm_space){32, .colors = 36}), UINT64_MAX);
    ck_assert(mm_space_check_listable(&(struct mm_space){32, .colors = 2}, &error));
    ck_assert(!mm_space_check_listable(&(struct mm_space){21, .colors = 3}, &error));
    ck_assert(!mm_space_check(&(struct mm_space){7, 6, .no_repeat = true}, &error));
}
END_TEST

START_TEST(random_codes_are_even)
{
    const struct mm_space space = {3, 4, .no_repeat = true};
    enum { CODES = 24, EACH = 1000, FIVE_DEVIATIONS = 155 };
    int seen[CODES] = {0};
    for (uint64_t i = 0; i < CODES * EACH; i++) {
        struct random random = random_start(1, i);
        const struct mm_code code = mm_code_random(&space, &random);
        unit_require(!has_repeat(&code, space.pegs), "a repeat");
        seen[mm_code_rank(&space, &code)]++;
    }
    for (size_t i = 0; i < CODES; i++)
        ck_assert(seen[i] > EACH - FIVE_DEVIATIONS && seen[i] < EACH + FIVE_DEVIATIONS);
}
END_TEST

/* Pairs off the blacks, then each white with a peg of the secret that is still free. */
static struct mm_reply score_by_pairing(unsigned pegs, struct mm_code secret, struct mm_code guess)
{
    enum { USED_IN_SECRET = 100, USED_IN_GUESS };
    struct mm_reply reply = {0};
    for (int in_place = 1; in_place >= 0; in_place--) {
        for (unsigned g = 0; g < pegs; g++) {
            for (unsigned s = 0; s < pegs; s++) {
                if ((s == g) != in_place || secret.pegs[s] != guess.pegs[g])
                    continue;
                secret.pegs[s] = USED_IN_SECRET;
                guess.pegs[g] = USED_IN_GUESS;
                ++*(in_place ? &reply.black : &reply.white);
            }
        }
    }
    return reply;
}

START_TEST(every_classic_pair_scores_as_by_hand)
{
    const struct mm_space *space = &spaces[0];
    struct mm_code secret = mm_code_first(space);
    do {
        struct mm_code guess = mm_code_first(space);
        do {
            unit_require(mm_reply_equal(mm_score(space, &secret, &guess),
                                        score_by_pairing(space->pegs, secret, guess)),
                         "codes %ju and %ju", (uintmax_t)mm_code_rank(space, &secret),
                         (uintmax_t)mm_code_rank(space, &guess));
        } while (mm_code_next(space, &guess));
    } while (mm_code_next(space, &secret));
}
END_TEST

UNIT_TESTS(codes_come_in_order_and_know_their_rank, sizes_saturate_and_limits_are_exact,
           random_codes_are_even, every_classic_pair_scores_as_by_hand)
