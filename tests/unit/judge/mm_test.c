#include <string.h>

#include "judge/mm/mm.h"
#include "unit.h"

static const struct mm_space classic = {.pegs = 4, .colors = 6};

/* The number of ordered pairs of equal pegs: 4, 6, 8, 10 or 16, one for each shape. */
static unsigned shape(const struct mm_code *code)
{
    unsigned equal = 0;
    for (unsigned i = 0; i < 16; i++)
        equal += code->pegs[i / 4] == code->pegs[i % 4];
    return equal;
}

static unsigned count_true(const void *flags, size_t size)
{
    unsigned count = 0;
    for (size_t i = 0; i < size; i++)
        count += ((const bool *)flags)[i];
    return count;
}

START_TEST(cases_have_every_reply_and_pair_of_shapes)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct judge_mm_pair pairs[JUDGE_MM_AIMED_CASES];
        judge_mm_cases(&classic, seed, pairs, COUNT_OF(pairs));
        bool shapes[17][17] = {0}, replies[5][5] = {0};
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            const struct judge_mm_answer reply = judge_mm_score(&classic, &pairs[i]);
            shapes[shape(&pairs[i].secret)][shape(&pairs[i].guess)] = true;
            replies[reply.black][reply.white] = true;
        }
        ck_assert_uint_eq(count_true(shapes, sizeof shapes), 5 * 5);
        ck_assert_uint_eq(count_true(replies, sizeof replies), 14);
    }
}
END_TEST

static bool alike(size_t a, size_t b, const struct judge_mm_pair *pairs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!judge_mm_same(judge_mm_predict(a, &classic, &pairs[i]),
                           judge_mm_predict(b, &classic, &pairs[i])))
            return false;
    }
    return true;
}

START_TEST(cases_tell_the_mistakes_apart)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct judge_mm_pair pairs[JUDGE_MM_AIMED_CASES];
        judge_mm_cases(&classic, seed, pairs, COUNT_OF(pairs));
        for (size_t a = 0; a < judge_mm_models(); a++) {
            for (size_t b = 0; b < a; b++)
                unit_require(strcmp(judge_mm_mistake(a)->name, judge_mm_mistake(b)->name) == 0 ||
                                 !alike(a, b, pairs, COUNT_OF(pairs)),
                             "seed %d confuses models %zu and %zu", (int)seed, a, b);
        }
    }
}
END_TEST

UNIT_TESTS(cases_have_every_reply_and_pair_of_shapes, cases_tell_the_mistakes_apart)
