/*
 * What the score depends on. A factor is shown by two levels that differ in it alone, and score
 * differently. Their random blocks must have fallen alike, so both are built again until they do.
 * A formula may hide a factor from these few levels: too few is a matter for a reader.
 */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "judge/mario/private.h"

enum { FACTORS_WANTED = 3, ROUNDS_MAX = 24, EQUAL_ROUNDS_MAX = 3, SCORES_TO_BE_SURE = 20 };

/*
 * A plan is a difficulty and then blocks. / starts a line, a and b are the random blocks that lines
 * 1 and 2 need, and ! is a plain block where the other plan has a random one.
 */
static const struct factor {
    const char *name;
    const char *plans[2][2]; /* each pair must score differently */
} factors[] = {
    {N_("empty blocks"), {{"1############a", "1##        ##a"}}},
    {N_("width"), {{"1######a", "1##########################a"}}},
    {N_("lines"),
     {{"1##################ab", "1#########a/#########b"}, {"1#####ab", "1#####a/#####b"}}},
    {N_("random blocks"), {{"1######a?", "1######a!"}}},
    {N_("difficulty"), {{"1######a", "3######a"}}},
};

struct result {
    char draws[2 * LAYOUT_COLUMNS_MAX], score[24];
};

static bool build(struct exam *exam, const char *plan, unsigned round, struct result *result)
{
    struct dialogue dialogue;
    dialogue_start(&dialogue, exam, round);
    dialogue_difficulty(&dialogue, (char[]){*plan++, '\0'}, AFTER_DIFFICULTY);
    for (; *plan; plan++) {
        if (*plan == '/')
            dialogue_new_line(&dialogue);
        else if (*plan == 'a' || *plan == 'b')
            dialogue_put_draws(&dialogue, MAX(exam->minimums[*plan - 'a'], 1U + (*plan == 'b')));
        else
            dialogue_add(&dialogue, (char)(*plan == '!' ? '#' : *plan), 1);
    }
    const bool built = dialogue_fin(&dialogue) && dialogue_save(&dialogue) &&
                       layout_matches(&dialogue.wanted, &dialogue.level);
    const char *score = built ? shown_score(buffer_string(&dialogue.screen)) : NULL;
    if (score) {
        struct buffer draws = {0};
        layout_draws(&dialogue.wanted, &dialogue.level, &draws);
        snprintf(result->draws, sizeof result->draws, "%s%s", draws.data,
                 plan[-1] == '!' ? "#" : "");
        snprintf(result->score, sizeof result->score, "%.*s", (int)strspn(score, "0123456789.,"),
                 score);
        buffer_free(&draws);
    }
    dialogue_close(&dialogue);
    return score != NULL;
}

/* `scores` gets every score that was seen, each followed by a space. */
static bool scores_differ(struct exam *exam, const char *const plans[2], struct buffer *scores)
{
    struct result results[2][ROUNDS_MAX];
    for (unsigned round = 0, equal = 0; round < ROUNDS_MAX && equal < EQUAL_ROUNDS_MAX; round++) {
        bool met = false;
        for (size_t side = 0; side < 2; side++) {
            struct result *result = &results[side][round];
            if (!build(exam, plans[side], round, result))
                return false;
            buffer_printf(scores, "%s ", result->score);
            for (size_t i = 0; i < round + side; i++) {
                const struct result *other = &results[!side][i];
                if (strcmp(result->draws, other->draws) != 0)
                    continue;
                if (strcmp(result->score, other->score) != 0)
                    return true;
                met = true;
            }
        }
        equal += met;
    }
    return false;
}

static bool are_many_and_equal(struct buffer *scores)
{
    const size_t size = strcspn(buffer_string(scores), " ") + 1;
    return scores->length >= SCORES_TO_BE_SURE * size &&
           memcmp(scores->data, scores->data + size, scores->length - size) == 0;
}

void trial_factors(struct exam *exam)
{
    const enum mark shown = exam->marks->marks[SHOWS_SCORE];
    if (!exam->builds || shown == MARK_UNTESTED || shown == MARK_FAIL)
        return;
    struct buffer names = {0}, scores = {0}, why = {0};
    size_t found = 0;
    for (size_t i = 0; i < COUNT_OF(factors) && found < FACTORS_WANTED; i++) {
        const struct factor *factor = &factors[i];
        if (scores_differ(exam, factor->plans[0], &scores) &&
            (!factor->plans[1][0] || scores_differ(exam, factor->plans[1], &scores)))
            buffer_printf(&names, "%s%s", found++ ? ", " : "", _(factor->name));
    }
    buffer_printf(&why, _("Fewer than 3 factors were seen to change the score: %s."),
                  found > 0 ? buffer_string(&names) : _("none of them"));
    if (found == FACTORS_WANTED)
        criteria_pass(exam->marks, SCORE_HAS_FACTORS);
    else if (shown == MARK_PASS && are_many_and_equal(&scores))
        criteria_fail(exam->marks, SCORE_HAS_FACTORS,
                      _("built levels of different sizes, blocks and difficulties"),
                      _("the score changes"), _("it is always the same"));
    else if (criteria_mark(exam->marks, SCORE_HAS_FACTORS, MARK_MANUAL, buffer_string(&why)))
        trial_quote_score(exam, SCORE_HAS_FACTORS);
    buffer_free(&names);
    buffer_free(&scores);
    buffer_free(&why);
}
