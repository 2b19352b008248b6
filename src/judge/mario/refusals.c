/* Trials of what a builder must refuse. The saved level shows whether it did. */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "judge/mario/private.h"
#include "mario/builder/builder.h"

/* Each wrong answer comes first, and then again: the two are often read by different lines. */
void trial_bad_difficulty(struct exam *exam)
{
    static const char *const runs[][2] = {{"0", "2"}, {"4", "3"}, {"12", "2"}, {"abc", "3"}};
    if (!exam->asks_difficulty || !question_is_known(&exam->questions, QUESTION_CHOICE))
        return;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct dialogue dialogue;
        dialogue_start(&dialogue, exam, 0);
        dialogue.subject = CHECKS_DIFFICULTY;
        dialogue_difficulty(&dialogue, runs[i][0], AFTER_BAD_DIFFICULTY);
        dialogue_difficulty(&dialogue, runs[i][0], AFTER_BAD_DIFFICULTY);
        if (dialogue_at_menu(&dialogue))
            dialogue_fail(&dialogue, CHECKS_DIFFICULTY, _("the difficulty is asked for again"),
                          _("the last answer was accepted"));
        dialogue_difficulty(&dialogue, runs[i][1], AFTER_DIFFICULTY);
        if (dialogue.question == QUESTION_DIFFICULTY)
            dialogue_fail(&dialogue, CHECKS_DIFFICULTY, _("1, 2 and 3 are accepted"),
                          _("the difficulty was asked for again"));
        else if (dialogue_at_menu(&dialogue))
            criteria_pass(exam->marks, CHECKS_DIFFICULTY);
        dialogue_close(&dialogue);
    }
}

void trial_bad_count(struct exam *exam)
{
    static const char *const counts[] = {"11", "0", "-1"};
    if (!exam->has_counts)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "#####");
    dialogue.subject = CHECKS_COUNT;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        dialogue_add_wrongly(&dialogue, '#', counts[i]);
    dialogue_expect_level(&dialogue, CHECKS_COUNT, _("a count outside 1 to 10 adds nothing"));
    dialogue_close(&dialogue);
}

static void try_level_after_bad_choice(struct exam *exam)
{
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "#####");
    dialogue_choose(&dialogue, "W");
    dialogue_expect_level(&dialogue, CHECKS_CHOICE, _("an invalid choice adds nothing"));
    dialogue_close(&dialogue);
}

void trial_bad_choice(struct exam *exam)
{
    if (!exam->has_menu)
        return;
    struct dialogue dialogue;
    struct buffer usual = {0};
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "#");
    buffer_puts(&usual, buffer_string(&dialogue.screen));
    dialogue.subject = CHECKS_CHOICE;
    dialogue_choose(&dialogue, "W");
    if (dialogue_at_menu(&dialogue) &&
        !shown_has_news(buffer_string(&dialogue.screen), buffer_string(&usual)))
        dialogue_fail(&dialogue, CHECKS_CHOICE, _("a message says that the choice is not valid"),
                      _("there is no message"));
    dialogue_choose(&dialogue, "AB");
    dialogue_choose(&dialogue, "42");
    dialogue_choose(&dialogue, "");
    dialogue.is_sly = true;
    dialogue_add_wrongly(&dialogue, '#', "abc");
    if (dialogue_at_menu(&dialogue))
        criteria_pass(exam->marks, CHECKS_CHOICE);
    buffer_free(&usual);
    dialogue_close(&dialogue);
    if (exam->builds && exam->marks->marks[CHECKS_CHOICE] == MARK_PASS)
        try_level_after_bad_choice(exam);
}

/* Starts a level, and gets as far as five plain blocks on this line, counted from 0. */
static void reach_line(struct dialogue *dialogue, struct exam *exam, size_t line)
{
    dialogue_open(dialogue, exam);
    dialogue_put(dialogue, "#####");
    for (; line > 0; line--) {
        dialogue_complete_line(dialogue);
        dialogue_put(dialogue, "#####");
    }
}

/* NL on a line with as many random blocks as its number from 0, which is one too few at least. */
static void try_early_new_line(struct exam *exam, size_t line, enum mario_criterion criterion)
{
    struct dialogue dialogue;
    reach_line(&dialogue, exam, line);
    dialogue_put_draws(&dialogue, line);
    dialogue.subject = criterion;
    dialogue_choose(&dialogue, "NL");
    dialogue_put(&dialogue, "#####");
    dialogue_expect_level(&dialogue, criterion, _("NL is refused for lack of random blocks"));
    dialogue_close(&dialogue);
}

/* Finds how many random blocks FIN needs on a line. False if that cannot be known. */
static bool measure_minimum(struct dialogue *dialogue, struct exam *exam, size_t line)
{
    reach_line(dialogue, exam, line);
    exam->minimums[line] = dialogue_finish(dialogue);
    return dialogue_save(dialogue) && layout_matches(&dialogue->wanted, &dialogue->level);
}

/* It is the blocks that count, and not the times that F was chosen. */
static void try_draws_at_once(struct exam *exam)
{
    struct dialogue dialogue;
    reach_line(&dialogue, exam, 1);
    if (dialogue_add(&dialogue, LAYOUT_ANY, exam->minimums[1]) && !dialogue_fin(&dialogue) &&
        dialogue_at_menu(&dialogue))
        dialogue_fail(&dialogue, NEEDS_DRAWS,
                      _("FIN is accepted, as it is when these random blocks come one by one"),
                      _("the menu came back"));
    dialogue_close(&dialogue);
}

void trial_too_few_draws(struct exam *exam)
{
    for (size_t line = 0; exam->builds && line <= exam->has_lines; line++) {
        struct dialogue dialogue;
        if (measure_minimum(&dialogue, exam, line) && exam->minimums[line] == 0)
            dialogue_fail(&dialogue, NEEDS_DRAWS,
                          _("FIN is refused on a line with no random block"),
                          _("the level was saved"));
        dialogue_close(&dialogue);
    }
    if (exam->has_lines)
        try_early_new_line(exam, 0, NEEDS_DRAWS);
    if (exam->has_counts && exam->marks->marks[DRAWS_BLOCK] == MARK_PASS && exam->minimums[1] > 1 &&
        exam->minimums[1] <= MARIO_COUNT_MAX)
        try_draws_at_once(exam);
}

void trial_growing_minimum(struct exam *exam)
{
    if (!exam->has_lines || exam->lacks_draws)
        return;
    try_early_new_line(exam, 1, GROWING_MINIMUM);
    const unsigned *needs = exam->minimums;
    if (needs[0] == 0 || needs[1] == 0)
        return;
    struct dialogue dialogue;
    if (measure_minimum(&dialogue, exam, 2) && (needs[1] <= needs[0] || needs[2] <= needs[1])) {
        struct buffer seen = {0};
        buffer_printf(&seen, _("lines 1, 2 and 3 need %u, %u and %u"), needs[0], needs[1],
                      needs[2]);
        dialogue_fail(&dialogue, GROWING_MINIMUM,
                      _("each line needs more random blocks than the one before"),
                      buffer_string(&seen));
        buffer_free(&seen);
    }
    dialogue_close(&dialogue);
}

void trial_empty_line(struct exam *exam)
{
    if (!exam->has_lines)
        return;
    struct dialogue dialogue;
    reach_line(&dialogue, exam, 0);
    dialogue_complete_line(&dialogue);
    dialogue.subject = REFUSES_EMPTY_LINE;
    dialogue_choose(&dialogue, "NL");
    dialogue_put(&dialogue, "#####");
    if (dialogue_expect_level(&dialogue, REFUSES_EMPTY_LINE, _("the second NL is refused")) &&
        dialogue.level.span > exam->two_lines_span)
        dialogue_fail(&dialogue, REFUSES_EMPTY_LINE, _("the second NL is refused"),
                      _("the saved level has an empty line"));
    dialogue_close(&dialogue);
}

/*
 * The line of 4 blocks meets the minimum. A minimum of 5 or more rules out short lines by itself.
 */
void trial_min_width(struct exam *exam)
{
    if (!exam->has_lines)
        return;
    if (exam->minimums[0] >= MARIO_WIDTH_MIN) {
        criteria_pass(exam->marks, MIN_WIDTH);
        return;
    }
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    /* Blocks that were refused must not count either. */
    if (exam->has_counts && exam->marks->marks[CHECKS_COUNT] == MARK_PASS && exam->minimums[0] < 4)
        dialogue_add_wrongly(&dialogue, '#', "11");
    /* No random block is spare, so a refusal that raises the minimum shows too. */
    const unsigned draws = exam->lacks_draws ? 0 : exam->minimums[0] ? exam->minimums[0] : 3;
    char four[] = "####";
    memset(four + 4 - draws, LAYOUT_ANY, draws);
    dialogue_put(&dialogue, four + dialogue_width(&dialogue));
    dialogue.subject = MIN_WIDTH;
    dialogue_choose(&dialogue, "NL");
    dialogue_put(&dialogue, "#");
    dialogue_new_line(&dialogue);
    dialogue_put(&dialogue, "#######");
    dialogue_expect_level(&dialogue, MIN_WIDTH, _("NL is refused at 4 blocks and accepted at 5"));
    dialogue_close(&dialogue);
}

/* Random blocks that were refused must not count towards the minimum. */
static void try_new_line_after_refusal(struct exam *exam)
{
    struct dialogue dialogue;
    reach_line(&dialogue, exam, 1);
    while (dialogue_at_menu(&dialogue) &&
           dialogue_width(&dialogue) <= MARIO_WIDTH_MAX - MARIO_COUNT_MAX)
        dialogue_put(&dialogue, "#");
    dialogue.subject = NEEDS_DRAWS;
    dialogue_add_wrongly(&dialogue, LAYOUT_ANY, "10");
    dialogue_choose(&dialogue, "NL");
    dialogue_put(&dialogue, "#");
    dialogue_expect_level(&dialogue, NEEDS_DRAWS, _("NL is refused for lack of random blocks"));
    dialogue_close(&dialogue);
}

/* With counts, room is left for one block: a builder may ask again until the count fits. */
void trial_max_width(struct exam *exam)
{
    if (!exam->builds)
        return;
    struct dialogue dialogue;
    reach_line(&dialogue, exam, 0);
    dialogue_put_draws(&dialogue, MAX(exam->minimums[0], 1));
    const bool draws_count = exam->has_counts && !exam->lacks_draws &&
                             exam->marks->marks[DRAWS_BLOCK] == MARK_PASS &&
                             dialogue_add(&dialogue, LAYOUT_ANY, 1);
    while (dialogue_width(&dialogue) < MARIO_WIDTH_MAX - 3)
        dialogue_put(&dialogue, "#");
    dialogue.subject = MAX_WIDTH;
    for (const char *symbol = draws_count ? "? " : " "; exam->has_counts && *symbol; symbol++) {
        char count[24];
        snprintf(count, sizeof count, "%zu", MARIO_WIDTH_MAX + 1 - dialogue_width(&dialogue));
        dialogue_add_wrongly(&dialogue, *symbol, count);
    }
    while (dialogue_width(&dialogue) < MARIO_WIDTH_MAX)
        dialogue_put(&dialogue, "#");
    if (!exam->has_counts)
        dialogue_add_wrongly(&dialogue, '#', "1");
    dialogue_expect_level(&dialogue, MAX_WIDTH,
                          _("a line takes 40 blocks, and refuses an addition "
                            "that would go past"));
    dialogue_close(&dialogue);
    if (draws_count && exam->has_lines && exam->marks->marks[MAX_WIDTH] == MARK_PASS &&
        exam->minimums[1] > 1 && exam->minimums[1] < MARIO_COUNT_MAX - 2)
        try_new_line_after_refusal(exam);
}

/* If the minimum outgrows what is put on a line, FIN is refused too, and nothing is concluded. */
void trial_max_lines(struct exam *exam)
{
    if (!exam->has_lines)
        return;
    struct dialogue dialogue;
    reach_line(&dialogue, exam, MARIO_HEIGHT_MAX - 1);
    dialogue.subject = MAX_LINES;
    dialogue_complete_line(&dialogue);
    dialogue_put(&dialogue, exam->lacks_draws ? "#####" : "##");
    const bool saved = dialogue_save(&dialogue);
    if (saved && dialogue.level.height == MARIO_HEIGHT_MAX) {
        criteria_pass(exam->marks, MAX_LINES);
    } else if (saved) {
        struct buffer seen = {0};
        buffer_printf(&seen, _("the saved level has a height of %zu"), dialogue.level.height);
        dialogue_fail(&dialogue, MAX_LINES,
                      _("a level takes 8 lines, and NL is refused on the last"),
                      buffer_string(&seen));
        buffer_free(&seen);
    } else {
        criteria_mark(exam->marks, MAX_LINES, MARK_UNTESTED,
                      _("No level of 8 lines could be finished. Does the minimum of random blocks "
                        "grow past 32?"));
    }
    dialogue_close(&dialogue);
}
