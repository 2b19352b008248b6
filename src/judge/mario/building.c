/* Trials of what a builder must accept. */
#include <string.h>

#include "base/io/io.h"
#include "judge/mario/private.h"
#include "mario/mario.h"

static void mark_first_question(struct dialogue *dialogue)
{
    if (dialogue_at_menu(dialogue) && dialogue->asides == 0)
        dialogue_fail(dialogue, ASKS_DIFFICULTY, _("it asks for the difficulty first"),
                      _("it asked for a block"));
    else if (dialogue->question == QUESTION_DIFFICULTY &&
             question_names_difficulty(buffer_string(&dialogue->screen)))
        criteria_pass(dialogue->exam->marks, ASKS_DIFFICULTY);
    else if (dialogue->question != QUESTION_NONE)
        dialogue_refer(dialogue, ASKS_DIFFICULTY,
                       _("The first question does not name the difficulty."));
}

/* The assignment gives the file no format, so one that the Runner may not read is for a reader. */
static void mark_file(struct dialogue *dialogue)
{
    struct criteria *marks = dialogue->exam->marks;
    const char *expected = _("the level is saved in niveau.txt");
    if (dialogue->level.height == 0) {
        dialogue_fail(dialogue, SAVES, expected, _("no file with blocks in it was written"));
        return;
    }
    if (!saved_is_well_named(dialogue->path.data)) {
        struct buffer seen = {0};
        buffer_printf(&seen, _("it was saved in %s"), strrchr(dialogue->path.data, '/') + 1);
        dialogue_fail(dialogue, SAVES, expected, buffer_string(&seen));
        buffer_free(&seen);
        return;
    }
    struct mario_level level = {0};
    struct error error;
    struct reader *reader = reader_open_memory("", dialogue->file.data, dialogue->file.length);
    if (mario_level_read(&level, reader, &error))
        criteria_pass(marks, SAVES);
    else if (criteria_mark(marks, SAVES, MARK_MANUAL,
                           _("The blocks are in niveau.txt, but the Runner may not read it:")))
        criteria_quote(marks, SAVES, buffer_string(&dialogue->file));
    reader_close(reader);
    mario_level_free(&level);
}

/* Whether these blocks, and then FIN, give the level that they should. */
static bool builds(struct exam *exam, const char *symbols, enum mario_criterion subject)
{
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue.subject = subject;
    dialogue_put(&dialogue, symbols);
    const bool right =
        dialogue_save(&dialogue) && layout_matches(&dialogue.wanted, &dialogue.level);
    dialogue_close(&dialogue);
    return right;
}

static void build_first_level(struct exam *exam)
{
    struct dialogue dialogue;
    dialogue_start(&dialogue, exam, 0);
    mark_first_question(&dialogue);
    exam->asks_difficulty = dialogue.question == QUESTION_DIFFICULTY;
    dialogue_difficulty(&dialogue, "1", AFTER_DIFFICULTY);
    if (dialogue.question == QUESTION_DIFFICULTY)
        dialogue_fail(&dialogue, CHECKS_DIFFICULTY, _("1, 2 and 3 are accepted"),
                      _("the difficulty was asked for again"));
    exam->has_menu = dialogue_at_menu(&dialogue);
    dialogue_put(&dialogue, "###  #");
    exam->minimums[0] = dialogue_finish(&dialogue);
    const bool goes_on = dialogue_at_menu(&dialogue);
    if (goes_on)
        dialogue_fail(&dialogue, GOES_ON_UNTIL_FIN, _("FIN ends the program"),
                      _("the menu came back"));
    if (goes_on || dialogue.finished) {
        criteria_pass(exam->marks, RUNS);
        criteria_pass(exam->marks, GOES_ON_UNTIL_FIN);
        dialogue_expect_level(&dialogue, ADDS_A_AND_B, _("A adds [#] and B adds [ ]"));
        mark_file(&dialogue);
    }
    exam->never_ends |= goes_on && dialogue.level.height > 0;
    dialogue_close(&dialogue);
}

void trial_first_level(struct exam *exam)
{
    build_first_level(exam);
    if (exam->never_ends)
        build_first_level(exam);
    exam->builds = exam->marks->marks[RUNS] == MARK_PASS && builds(exam, "#####", RUNS);
    exam->lacks_draws = exam->builds && !builds(exam, "#####???#", DRAWS_BLOCK);
}

/* A file opened for appending keeps the level before. So may a builder that offers to resume. */
void trial_second_level(struct exam *exam)
{
    for (size_t run = 0, asides = 0; exam->builds && run < 2; run++) {
        struct dialogue dialogue;
        dialogue_open(&dialogue, exam);
        dialogue.keeps_file = run == 0;
        dialogue_put(&dialogue, "#####");
        if (dialogue_save(&dialogue) && dialogue.level.height > 1 && dialogue.asides == asides)
            dialogue_fail(&dialogue, SAVES, _("a new level replaces the one in niveau.txt"), NULL);
        asides = dialogue.asides;
        dialogue_close(&dialogue);
    }
}

void trial_new_line(struct exam *exam)
{
    if (!exam->builds)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    const bool has_empty = exam->marks->marks[ADDS_A_AND_B] == MARK_PASS;
    dialogue_put(&dialogue, has_empty ? "# ######" : "########");
    dialogue.subject = STARTS_LINE_ABOVE;
    dialogue_complete_line(&dialogue);
    dialogue_put(&dialogue, "#####");
    if (dialogue_expect_level(&dialogue, STARTS_LINE_ABOVE, _("the new line goes above"))) {
        exam->has_lines = true;
    } else if (dialogue.finished) {
        layout_flip(&dialogue.level);
        exam->has_lines = exam->upside_down = layout_matches(&dialogue.wanted, &dialogue.level);
    }
    exam->two_lines_span = dialogue.level.span;
    dialogue_close(&dialogue);
}

void trial_other_blocks(struct exam *exam)
{
    if (!exam->builds)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "####");
    dialogue.subject = ADDS_C_D_AND_E;
    dialogue_put(&dialogue, "^><#");
    dialogue_expect_level(&dialogue, ADDS_C_D_AND_E, _("C adds [^], D adds [>] and E adds [<]"));
    dialogue_close(&dialogue);
}

void trial_counts(struct exam *exam)
{
    if (!exam->builds)
        return;
    const enum mark *marks = exam->marks->marks;
    const char *symbols = marks[ADDS_A_AND_B] != MARK_PASS     ? "##"
                          : marks[ADDS_C_D_AND_E] != MARK_PASS ? "# #"
                                                               : "# ^><";
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue.subject = ASKS_COUNT;
    for (unsigned i = 0; symbols[i]; i++) {
        if (!dialogue_add(&dialogue, symbols[i], i == 0 ? 10 : i + 1) &&
            dialogue_at_menu(&dialogue))
            dialogue_fail(&dialogue, ASKS_COUNT, _("it asks how many blocks to add"),
                          _("the menu came back"));
    }
    dialogue_expect_level(&dialogue, ASKS_COUNT, _("as many blocks are added as were asked for"));
    exam->has_counts = marks[ASKS_COUNT] == MARK_PASS;
    dialogue_close(&dialogue);
}

/* F may ask for a count or not. */
void trial_draws(struct exam *exam)
{
    if (!exam->builds)
        return;
    struct dialogue dialogue;
    dialogue_open(&dialogue, exam);
    dialogue_put(&dialogue, "#####");
    dialogue.subject = DRAWS_BLOCK;
    dialogue_add(&dialogue, LAYOUT_ANY, exam->has_counts ? 4 : 1);
    dialogue_put(&dialogue, "#");
    if (dialogue_expect_level(&dialogue, DRAWS_BLOCK,
                              _("F adds random blocks, written [?] here")) &&
        strchr(dialogue.level.lines[0], '?'))
        dialogue_fail(&dialogue, DRAWS_BLOCK, _("each [?] becomes one of the five blocks"), NULL);
    dialogue_close(&dialogue);
}
