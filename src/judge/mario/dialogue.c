#include "judge/mario/private.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "judge/judge.h"
#include "judge/run/run.h"
#include "mario/builder/builder.h"

enum { ASIDES_MAX = 5, STOPS_MAX = 2, QUOTED_LINES = 14, MANY_DRAWS = 32 };

/* Adds the moves so far to `text`, as in "1, A 1 (×5), NL". */
static void describe_moves(struct dialogue *dialogue, struct buffer *text)
{
    const char *rest = buffer_string(&dialogue->moves);
    struct shown_line move, next = {""};
    for (bool more = shown_next_line(&rest, &move); more; move = next) {
        size_t times = 1;
        while ((more = shown_next_line(&rest, &next)) && strcmp(next.text, move.text) == 0)
            times++;
        buffer_puts(text, *move.text ? move.text : _("an empty line"));
        if (times > 1)
            buffer_printf(text, " (×%zu)", times);
        buffer_puts(text, more ? ", " : "");
    }
}

void dialogue_fail(struct dialogue *dialogue, enum mario_criterion criterion, const char *expected,
                   const char *seen)
{
    struct buffer done = {0}, level = {0};
    buffer_puts(&done, dialogue->moves.length > 0 ? _("typed ") : _("started the program"));
    describe_moves(dialogue, &done);
    buffer_puts(&level, _("the saved level is "));
    layout_describe(&dialogue->level, &level);
    criteria_fail(dialogue->exam->marks, criterion, buffer_string(&done), expected,
                  seen ? seen : buffer_string(&level));
    buffer_free(&done);
    buffer_free(&level);
}

static void quote_screen(struct dialogue *dialogue, enum mario_criterion criterion, enum mark mark,
                         const char *why)
{
    struct buffer moves = {0}, note = {0};
    describe_moves(dialogue, &moves);
    buffer_printf(&note, _("%s The answers were: %s. The screen then ended with:"), why,
                  moves.length > 0 ? buffer_string(&moves) : "-");
    buffer_free(&moves);
    if (criteria_mark(dialogue->exam->marks, criterion, mark, buffer_string(&note)))
        criteria_quote(dialogue->exam->marks, criterion,
                       judge_last_lines(buffer_string(&dialogue->screen), QUOTED_LINES));
    buffer_free(&note);
}

void dialogue_refer(struct dialogue *dialogue, enum mario_criterion criterion, const char *why)
{
    quote_screen(dialogue, criterion, MARK_MANUAL, why);
}

static void hang_up(struct dialogue *dialogue, struct child_result *run)
{
    if (dialogue->child)
        child_end(dialogue->child, run);
    dialogue->child = NULL;
    dialogue->question = QUESTION_NONE;
}

static void give_up(struct dialogue *dialogue)
{
    quote_screen(dialogue, dialogue->subject, MARK_UNTESTED,
                 _("The program's questions could not be followed."));
    hang_up(dialogue, NULL);
}

/* Only the first breakdown gives the verdict and the advice. */
static void mark_breakdown(struct dialogue *dialogue, struct child_result *run)
{
    struct exam *exam = dialogue->exam;
    struct finding later = {0};
    const bool is_first = exam->finding->verdict == VERDICT_PASS && !dialogue->is_sly;
    struct finding *finding = is_first ? exam->finding : &later;
    judge_outcome_of_ending(run, exam->request->timeout, exam->places.root, finding);
    if (dialogue->screen.length == 0)
        judge_excuse_start(exam->submission, finding);
    exam->stops += child_was_stopped(run);
    exam->over |= exam->stops >= STOPS_MAX || finding->verdict == VERDICT_NOT_FOUND;
    if (finding->verdict != VERDICT_NOT_FOUND) {
        const enum mario_criterion subject = dialogue->subject;
        const char *expected = _("the program goes on without an error");
        dialogue_fail(dialogue, subject, expected, buffer_string(&finding->detail));
        if (subject != CHECKS_DIFFICULTY && subject != CHECKS_COUNT && subject != CHECKS_CHOICE)
            dialogue_fail(dialogue, RUNS, expected, buffer_string(&finding->detail));
    }
    finding_free(&later);
}

/* The assignment asks for no exit status, so `exit("Goodbye")` is no crash. */
static void see_end(struct dialogue *dialogue, enum answered last)
{
    struct child_result run = {0};
    hang_up(dialogue, &run);
    const bool complains = judge_shows_error(buffer_string(&run.complaint));
    const bool saved = last == AFTER_FIN && saved_find(&dialogue->exam->places, &dialogue->path);
    const bool by_choice = (saved || dialogue->exam->submission) && !complains;
    if (run.ending != CHILD_EXITED || (run.code != 0 && !by_choice))
        mark_breakdown(dialogue, &run);
    else if (last == AFTER_FIN)
        dialogue->finished = true;
    else
        dialogue_fail(dialogue, dialogue->subject == RUNS ? GOES_ON_UNTIL_FIN : dialogue->subject,
                      _("the program asks its next question"), _("it ended"));
    child_result_free(&run);
}

/* Waits for the next question, and returns what was shown on the way. NULL if there is none. */
static const char *hear(struct dialogue *dialogue, const char *answer, enum answered last)
{
    struct buffer sent = {0}, *screen = &dialogue->screen;
    size_t start = screen->length;
    const bool asks = child_read_question(dialogue->child, &sent);
    struct exam *exam = dialogue->exam;
    shown_clean(sent.data, sent.length, screen);
    buffer_free(&sent);
    /* Some programs echo what is typed. */
    char *text = screen->data + start;
    if (*answer && text_starts_with(text, answer) && text[strlen(answer)] == '\n') {
        screen->length -= strlen(answer) + 1;
        memmove(text, text + strlen(answer) + 1, screen->length - start + 1);
    }
    if (!asks) {
        see_end(dialogue, last);
    } else if (clock_now() > exam->deadline) {
        exam->over = true;
        hang_up(dialogue, NULL);
    }
    return dialogue->child ? text : NULL;
}

static const char *say(struct dialogue *dialogue, const char *answer, enum answered last)
{
    if (dialogue->screen.length > 0)
        buffer_puts(&dialogue->screen, "\n");
    child_say(dialogue->child, "%s\n", answer);
    return hear(dialogue, answer, last);
}

/* Yes to "Save?", but no to "Another level?", which comes once the level is there. */
static struct wording answer_aside(struct dialogue *dialogue, const char *screen,
                                   bool may_have_saved)
{
    const char *prompt = shown_prompt(screen);
    const bool saved = may_have_saved && saved_find(&dialogue->exam->places, &dialogue->path);
    const struct wording word = shown_yes_or_no(prompt, !saved);
    if (!*word.letters && !saved && shown_mentions(prompt, "fichier|file"))
        return (struct wording){"niveau.txt"};
    return word;
}

/* Gives an answer, and then deals with asides until one of the assignment's questions comes. */
static void answer(struct dialogue *dialogue, const char *text, enum answered last)
{
    const char *screen = dialogue->child ? say(dialogue, text, last) : NULL;
    for (size_t asides = 0; screen; asides++) {
        dialogue->question = question_identify(&dialogue->exam->questions, screen, last);
        if (dialogue->question != QUESTION_ASIDE)
            return;
        if (asides < ASIDES_MAX) {
            screen = say(dialogue, answer_aside(dialogue, screen, last == AFTER_FIN).letters, last);
        } else if (last == AFTER_FIN) { /* then it was the menu, in words that we do not know */
            dialogue->question = QUESTION_CHOICE;
            return;
        } else {
            give_up(dialogue);
            return;
        }
    }
}

static struct child *launch(struct exam *exam, unsigned round)
{
    const uint64_t seed = random_start(exam->request->seed, round).state;
    struct child *child = judge_start(exam->setup, seed, exam->error);
    exam->over = exam->failed = !child;
    return child;
}

void dialogue_start(struct dialogue *dialogue, struct exam *exam, unsigned round)
{
    *dialogue = (struct dialogue){.exam = exam, .question = QUESTION_NONE, .wanted.height = 1};
    dialogue->child = exam->over ? NULL : launch(exam, round);
    const char *screen = dialogue->child ? hear(dialogue, "", AFTER_OTHER_CHOICE) : NULL;
    for (; screen; dialogue->asides++) {
        dialogue->question = question_identify_first(&exam->questions, screen);
        if (dialogue->question != QUESTION_ASIDE)
            return;
        if (dialogue->asides == ASIDES_MAX) {
            give_up(dialogue);
            return;
        }
        /* 1 does for a name, for a pause, and for "1) Play  2) Quit". */
        const struct wording yes = shown_yes_or_no(shown_prompt(screen), true);
        screen = say(dialogue, *yes.letters ? yes.letters : "1", AFTER_OTHER_CHOICE);
    }
}

void dialogue_difficulty(struct dialogue *dialogue, const char *text, enum answered kind)
{
    if (dialogue->question != QUESTION_DIFFICULTY)
        return;
    buffer_printf(&dialogue->moves, "%s\n", text);
    dialogue->screen.length = 0;
    answer(dialogue, text, kind);
}

void dialogue_open(struct dialogue *dialogue, struct exam *exam)
{
    dialogue_start(dialogue, exam, 0);
    dialogue_difficulty(dialogue, "1", AFTER_DIFFICULTY);
}

bool dialogue_at_menu(const struct dialogue *dialogue)
{
    return dialogue->question == QUESTION_CHOICE;
}

size_t dialogue_width(const struct dialogue *dialogue)
{
    return strlen(dialogue->wanted.lines[dialogue->wanted.height - 1]);
}

/*
 * A choice; then `count` if one is asked for, and 1 if it is asked for again. A bad count is given
 * twice, since a builder may check only the first. Returns how often one was asked for.
 */
static unsigned play(struct dialogue *dialogue, const char *choice, enum answered kind,
                     const char *count, enum answered count_kind)
{
    if (!dialogue_at_menu(dialogue))
        return 0;
    dialogue->screen.length = 0;
    buffer_printf(&dialogue->moves, "%s\n", choice);
    answer(dialogue, choice, kind);
    unsigned asked = 0;
    const unsigned times = count_kind == AFTER_BAD_COUNT ? 2 : 1;
    for (; dialogue->question == QUESTION_COUNT && asked <= times; asked++) {
        dialogue->moves.length--;
        buffer_printf(&dialogue->moves, " %s\n", asked < times ? count : "1");
        answer(dialogue, asked < times ? count : "1", asked < times ? count_kind : AFTER_COUNT);
    }
    if (dialogue->question != QUESTION_COUNT)
        return asked;
    if (kind == AFTER_BLOCK && dialogue->wanted.height == 1 && dialogue_width(dialogue) == 0)
        dialogue_fail(dialogue, ASKS_COUNT, _("a count from 1 to 10 is accepted"),
                      _("the count was asked for again"));
    give_up(dialogue);
    return asked;
}

static const char *letter_of(char symbol)
{
    struct mario_move move = {.kind = MARIO_ADD};
    mario_block_parse((char[]){'[', symbol, ']'}, &move.block);
    return mario_move_word(&move);
}

bool dialogue_add(struct dialogue *dialogue, char symbol, unsigned count)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%u", count);
    const bool asked = play(dialogue, letter_of(symbol), AFTER_BLOCK, digits, AFTER_COUNT) > 0;
    layout_add(&dialogue->wanted, symbol, asked ? count : 1);
    return asked;
}

bool dialogue_add_wrongly(struct dialogue *dialogue, char symbol, const char *count)
{
    const unsigned asked = play(dialogue, letter_of(symbol), AFTER_BLOCK, count, AFTER_BAD_COUNT);
    layout_add(&dialogue->wanted, symbol, asked > 2);
    return asked > 0;
}

void dialogue_put(struct dialogue *dialogue, const char *symbols)
{
    for (; *symbols; symbols++)
        dialogue_add(dialogue, *symbols, 1);
}

void dialogue_put_draws(struct dialogue *dialogue, size_t count)
{
    for (; count > 0 && !dialogue->exam->lacks_draws; count--)
        dialogue_add(dialogue, LAYOUT_ANY, 1);
}

void dialogue_choose(struct dialogue *dialogue, const char *choice)
{
    play(dialogue, choice, AFTER_OTHER_CHOICE, "1", AFTER_OTHER_CHOICE);
}

void dialogue_new_line(struct dialogue *dialogue)
{
    dialogue_choose(dialogue, "NL");
    dialogue->wanted.height++;
}

void dialogue_complete_line(struct dialogue *dialogue)
{
    const enum mario_criterion subject = dialogue->subject;
    dialogue->subject = RUNS;
    dialogue_put_draws(dialogue, MIN(5 * dialogue->wanted.height + 5, MANY_DRAWS));
    dialogue->subject = subject;
    dialogue_new_line(dialogue);
}

bool dialogue_fin(struct dialogue *dialogue)
{
    struct exam *exam = dialogue->exam;
    play(dialogue, "FIN", AFTER_FIN, "1", AFTER_FIN);
    dialogue->finished |= dialogue->question == QUESTION_DIFFICULTY || /* of another level */
                          (exam->never_ends && saved_find(&exam->places, &dialogue->path));
    if (dialogue->finished)
        hang_up(dialogue, NULL);
    return dialogue->finished;
}

unsigned dialogue_finish(struct dialogue *dialogue)
{
    unsigned added = 0;
    dialogue->subject = RUNS;
    while (dialogue_at_menu(dialogue) && !dialogue_fin(dialogue) && !dialogue->exam->lacks_draws &&
           dialogue_width(dialogue) < MARIO_WIDTH_MAX) {
        dialogue_put_draws(dialogue, 1);
        added++;
    }
    return added;
}

bool dialogue_save(struct dialogue *dialogue)
{
    if (dialogue_at_menu(dialogue))
        dialogue_finish(dialogue);
    hang_up(dialogue, NULL);
    dialogue->file.length = 0;
    if (saved_find(&dialogue->exam->places, &dialogue->path))
        saved_read(dialogue->path.data, &dialogue->file);
    dialogue->level = layout_read(buffer_string(&dialogue->file));
    if (dialogue->exam->upside_down)
        layout_flip(&dialogue->level);
    return dialogue->finished && dialogue->level.height > 0;
}

bool dialogue_expect_level(struct dialogue *dialogue, enum mario_criterion criterion,
                           const char *expected)
{
    if (!dialogue_save(dialogue))
        return false;
    if (layout_matches(&dialogue->wanted, &dialogue->level)) {
        criteria_pass(dialogue->exam->marks, criterion);
        return true;
    }
    struct buffer text = {0};
    buffer_printf(&text, _("%s, so that the level is "), expected);
    layout_describe(&dialogue->wanted, &text);
    dialogue_fail(dialogue, criterion, buffer_string(&text), NULL);
    buffer_free(&text);
    return false;
}

void dialogue_close(struct dialogue *dialogue)
{
    hang_up(dialogue, NULL);
    while (!dialogue->keeps_file && saved_find(&dialogue->exam->places, &dialogue->path) &&
           unlink(dialogue->path.data) == 0)
        continue;
    buffer_free(&dialogue->screen);
    buffer_free(&dialogue->moves);
    buffer_free(&dialogue->path);
    buffer_free(&dialogue->file);
}
