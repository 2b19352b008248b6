/* Trials of what a builder must show. The layout is free, so a doubt is left to a reader. */
#include <string.h>

#include "judge/mario/private.h"

enum { FIRST_BRICKS = 7, SECOND_BRICKS = 5, DRAWS = 7 };

/* Whether a line of the screen has from `least` to `most` plain blocks. */
static bool shows_bricks(struct dialogue *dialogue, size_t least, size_t most)
{
    struct shown_line line;
    for (const char *rest = buffer_string(&dialogue->screen); shown_next_line(&rest, &line);) {
        size_t count = 0;
        for (const char *at = line.text; (at = strstr(at, "[#]")); at++)
            count++;
        if (count >= least && count <= most)
            return true;
    }
    return false;
}

/* The lines of the screen that mention one of `words`, or all if it is NULL. Free the result. */
static struct buffer copy_screen(struct dialogue *dialogue, const char *words, const char *left_out)
{
    struct buffer copy = {0};
    struct shown_line line;
    for (const char *rest = buffer_string(&dialogue->screen); shown_next_line(&rest, &line);) {
        if (words && !shown_mentions(line.text, words))
            continue;
        for (const char *at = line.text; *at; at++)
            buffer_append(&copy, at, !strchr(left_out, *at));
    }
    buffer_string(&copy);
    return copy;
}

static void check_two_lines_shown(struct dialogue *dialogue)
{
    dialogue_complete_line(dialogue);
    dialogue_put(dialogue, "#####");
    if (!dialogue_at_menu(dialogue))
        return;
    if (!shows_bricks(dialogue, FIRST_BRICKS, SIZE_MAX))
        dialogue_fail(dialogue, SHOWS_LEVEL, _("the finished lines are shown too"),
                      _("the first line is no longer on the screen"));
    else if (!shows_bricks(dialogue, SECOND_BRICKS, SECOND_BRICKS))
        dialogue_refer(dialogue, SHOWS_LEVEL, _("The current line was not recognised."));
}

void trial_level_shown(struct exam *exam)
{
    if (!exam->has_menu || exam->marks->marks[ADDS_A_AND_B] == MARK_FAIL)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "##");
    struct buffer early = copy_screen(&dialogue, NULL, "0123456789");
    dialogue_put(&dialogue, "#####");
    struct buffer late = copy_screen(&dialogue, NULL, "0123456789");
    if (dialogue_at_menu(&dialogue) && shows_bricks(&dialogue, FIRST_BRICKS, FIRST_BRICKS)) {
        criteria_pass(exam->marks, SHOWS_LEVEL);
        if (exam->has_lines)
            check_two_lines_shown(&dialogue);
    } else if (dialogue_at_menu(&dialogue) && strcmp(early.data, late.data) == 0) {
        dialogue_fail(&dialogue, SHOWS_LEVEL, _("the line is shown with its 7 blocks"),
                      _("the new blocks do not appear on the screen"));
    } else if (dialogue_at_menu(&dialogue)) {
        dialogue_refer(&dialogue, SHOWS_LEVEL, _("The current line was not recognised."));
    }
    buffer_free(&early);
    buffer_free(&late);
    dialogue_close(&dialogue);
}

static size_t count_sevens(struct dialogue *dialogue)
{
    return shown_count_number(buffer_string(&dialogue->screen), DRAWS);
}

/* A counter may go up to 7, or count down what is missing: then it follows F, and not A. */
void trial_counter_shown(struct exam *exam)
{
    if (!exam->has_menu || exam->lacks_draws)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "####");
    struct buffer first = copy_screen(&dialogue, SHOWN_RANDOM_WORDS, "");
    dialogue_put(&dialogue, "#");
    struct buffer before = copy_screen(&dialogue, SHOWN_RANDOM_WORDS, "");
    const size_t usual_sevens = count_sevens(&dialogue);
    dialogue_put_draws(&dialogue, DRAWS);
    const bool counts_up = count_sevens(&dialogue) > usual_sevens;
    dialogue_put(&dialogue, "#");
    struct buffer after = copy_screen(&dialogue, SHOWN_RANDOM_WORDS, "");
    const bool changes = strcmp(before.data, after.data) != 0;
    if (dialogue_at_menu(&dialogue)) {
        if (counts_up || (changes && strcmp(first.data, before.data) == 0))
            criteria_pass(exam->marks, SHOWS_COUNTER);
        else if (changes || shown_mentions(buffer_string(&dialogue.screen), "min|requi|manqu|/"))
            dialogue_refer(&dialogue, SHOWS_COUNTER,
                           _("No number was seen to count the random blocks."));
        else
            dialogue_fail(&dialogue, SHOWS_COUNTER, _("the screen counts 7 random blocks"),
                          _("no such number is shown"));
    }
    buffer_free(&first);
    buffer_free(&before);
    buffer_free(&after);
    dialogue_close(&dialogue);
}

void trial_score_shown(struct exam *exam)
{
    if (exam->marks->marks[GOES_ON_UNTIL_FIN] == MARK_UNTESTED)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "### #");
    const bool shown_earlier = shown_score(buffer_string(&dialogue.screen)) != NULL;
    dialogue_finish(&dialogue);
    const char *screen = buffer_string(&dialogue.screen), *score = shown_score(screen);
    const char *saved = strcasestr(screen, "niveau.txt");
    if (dialogue.finished) {
        if (score && (!saved || saved > score))
            criteria_pass(exam->marks, SHOWS_SCORE);
        else if (score)
            dialogue_refer(&dialogue, SHOWS_SCORE,
                           _("The score is shown after niveau.txt is named."));
        else if (shown_earlier || shown_mentions(screen, SHOWN_SCORE_WORDS "|point") ||
                 (strpbrk(screen, "0123456789") && !strstr(screen, "[#]")))
            dialogue_refer(&dialogue, SHOWS_SCORE, _("No number is clearly the score."));
        else
            dialogue_fail(&dialogue, SHOWS_SCORE, _("a score is shown after FIN"),
                          _("no such number is shown"));
    }
    dialogue_close(&dialogue);
}
