/*
 * Whether the difficulty changes the odds. Levels of random blocks are built at each difficulty, in
 * rounds, until one of these holds:
 *
 * - A block's share differs between two difficulties by 5.5 standard errors. Equal odds get there
 *   about once in 100,000 exams.
 * - 500 draws were the same, one for one, at all three. That takes seeded draws, and odds that are
 *   3 points apart do it less than once in a million.
 * - After 10,000 draws each, no share differs by 3 standard errors. Odds that are 5 points apart do
 *   that less than once in 10,000.
 *
 * Anything else is left to a reader.
 */
#include <math.h>
#include <string.h>

#include "base/base.h"
#include "judge/mario/private.h"
#include "mario/builder/builder.h"

enum {
    DIFFICULTIES = 3,
    LINE_DRAWS = 32,
    STEP = 8,
    ROUNDS_MAX = 42,
    SAME_DRAWS = 500,
    MANY_DRAWS = 10000
};
static const double surely_apart = 5.5, hardly_apart = 3;

/* Adds the draws of one level, made `step` at a time. */
static bool draw(struct exam *exam, size_t difficulty, unsigned round, size_t height, unsigned step,
                 struct buffer *draws)
{
    struct dialogue dialogue;
    dialogue_start(&dialogue, exam, round);
    dialogue_difficulty(&dialogue, (char[]){(char)('1' + difficulty), '\0'}, AFTER_DIFFICULTY);
    for (size_t line = 0; line < height; line++) {
        if (line > 0)
            dialogue_new_line(&dialogue);
        dialogue_put(&dialogue, "#");
        while (dialogue_width(&dialogue) <= LINE_DRAWS)
            dialogue_add(&dialogue, LAYOUT_ANY, step);
    }
    const bool built =
        dialogue_save(&dialogue) && layout_matches(&dialogue.wanted, &dialogue.level);
    if (built)
        layout_draws(&dialogue.wanted, &dialogue.level, draws);
    dialogue_close(&dialogue);
    return built;
}

/* Whether each addition seems to repeat one draw, which would make the sample look too large. */
static bool repeats_draws(const struct buffer *draws, unsigned step)
{
    for (size_t i = 0; i < DIFFICULTIES; i++) {
        for (size_t at = 0; at < draws[i].length; at++) {
            if (draws[i].data[at] != draws[i].data[at - at % step])
                return false;
        }
    }
    return step > 1;
}

static double count_of(const struct buffer *draws, char symbol)
{
    size_t count = 0;
    for (size_t i = 0; i < draws->length; i++)
        count += draws->data[i] == symbol;
    return (double)count;
}

/* The largest difference between the shares of a block, in standard errors. */
static double distance(const struct buffer *a, const struct buffer *b)
{
    const double a_size = (double)a->length, b_size = (double)b->length;
    double largest = 0;
    for (const char *symbol = "# ^><"; *symbol; symbol++) {
        const double in_a = count_of(a, *symbol), in_b = count_of(b, *symbol);
        const double share = (in_a + in_b) / (a_size + b_size);
        const double error = sqrt(share * (1 - share) * (1 / a_size + 1 / b_size));
        if (error > 0)
            largest = fmax(largest, fabs(in_a / a_size - in_b / b_size) / error);
    }
    return largest;
}

static void tell_odds(struct exam *exam, const struct buffer *draws, bool is_sure)
{
    struct buffer done = {0}, seen = {0};
    buffer_printf(&done, _("drew %zu random blocks at each difficulty"), draws[0].length);
    for (size_t i = 0; i < DIFFICULTIES; i++) {
        buffer_printf(&seen, _("%sdifficulty %zu gave"), i > 0 ? ", " : "", i + 1);
        for (const char *symbol = "# ^><"; *symbol; symbol++)
            buffer_printf(&seen, " [%c]×%.0f", *symbol, count_of(&draws[i], *symbol));
    }
    if (is_sure)
        criteria_fail(exam->marks, ODDS_DIFFER, buffer_string(&done),
                      _("some blocks come more often at one difficulty than at another"),
                      buffer_string(&seen));
    else if (criteria_mark(exam->marks, ODDS_DIFFER, MARK_MANUAL,
                           _("The draws are too close to tell whether the odds differ:")))
        criteria_quote(exam->marks, ODDS_DIFFER, buffer_string(&seen));
    buffer_free(&done);
    buffer_free(&seen);
}

void trial_odds(struct exam *exam)
{
    if (exam->marks->marks[DRAWS_BLOCK] != MARK_PASS)
        return;
    struct buffer draws[DIFFICULTIES] = {0};
    size_t height = exam->has_lines ? MARIO_HEIGHT_MAX : 1;
    unsigned step = exam->has_counts && exam->marks->marks[NEEDS_DRAWS] == MARK_PASS ? STEP : 1;
    double apart = 0;
    bool same = false;
    for (unsigned round = 0; round < ROUNDS_MAX && height > 0 && apart < surely_apart && !same;
         round++) {
        const size_t before = draws[0].length;
        bool built = true;
        for (size_t i = 0; i < DIFFICULTIES; i++)
            built = built && draw(exam, i, round, height, step, &draws[i]);
        if (!built || repeats_draws(draws, step)) {
            height /= built || step > 1 ? 1 : 2;
            step = 1;
            draws[0].length = draws[1].length = draws[2].length = before;
            continue;
        }
        apart = fmax(distance(&draws[0], &draws[2]),
                     fmax(distance(&draws[0], &draws[1]), distance(&draws[1], &draws[2])));
        same = draws[0].length >= SAME_DRAWS && strcmp(draws[0].data, draws[1].data) == 0 &&
               strcmp(draws[0].data, draws[2].data) == 0;
    }
    if (apart >= surely_apart)
        criteria_pass(exam->marks, ODDS_DIFFER);
    else if (draws[0].length > 0)
        tell_odds(exam, draws, same || (draws[0].length >= MANY_DRAWS && apart < hardly_apart));
    for (size_t i = 0; i < DIFFICULTIES; i++)
        buffer_free(&draws[i]);
}
