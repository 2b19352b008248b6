/* One run of the program, typed to as a player would. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum { HANGS_MAX = 2, QUESTIONS_MAX = 3 };

bool player_may_go_on(const struct player *player)
{
    return !player->is_broken && player->hangs < HANGS_MAX && clock_now() < player->deadline;
}

/* Java ends with 0 when the thread of its window fails for want of a display. */
static void take_excuse(const char *complaint, struct finding *failure)
{
    const struct judge_excuse excuse = judge_excuse(complaint, "");
    if (excuse.blame != BLAME_MACHINE)
        return;
    finding_forget(failure);
    judge_quote_line(&failure->detail, complaint);
    judge_excuse_tell(excuse, failure);
}

/* The assignment asks for no exit status, so only an error or a signal is a failure. */
static void take_ending(struct table *table)
{
    struct player *player = table->player;
    struct child_result result = {0};
    child_end(table->child, &result);
    table->child = NULL;
    const char *complaint = buffer_string(&result.complaint);
    if (result.ending != CHILD_EXITED || result.code == 127 ||
        (result.code != 0 && judge_shows_error(complaint))) {
        finding_forget(&player->last_failure);
        judge_outcome_of_ending(&result, player->setup.timeout, player->submission->root,
                                &player->last_failure);
        table->has_failed = player->last_failure.verdict != VERDICT_NOT_FOUND;
        player->may_have_waited = (table->was_typed_to || player->window.count > 0) &&
                                  player->last_failure.verdict == VERDICT_TIMEOUT;
    } else if (!table->was_typed_to && *complaint) {
        take_excuse(complaint, &player->last_failure);
    }
    player->hangs += result.ending == CHILD_TIMED_OUT;
    child_result_free(&result);
}

/* Adds what it shows until it asks again. */
static void listen_on(struct table *table)
{
    struct buffer more = {0};
    if (!child_read_question(table->child, &more))
        take_ending(table);
    for (size_t i = 0; i < more.length; i++)
        buffer_append(&table->sent, &more.data[i], more.data[i] != '\0');
    buffer_string(&table->sent);
    shown_clean(more.data, more.length, &table->text);
    table->player->has_erred |= strstr(table->text.data, "ludixerror") != NULL;
    buffer_free(&more);
}

/* Types lines, one for each question. */
static void table_type(struct table *table, const char *lines)
{
    for (struct shown_line line; table->child && shown_next_line(&lines, &line);) {
        table->sent.length = table->text.length = 0;
        table->was_typed_to = true;
        child_say(table->child, "%s\n", line.text);
        listen_on(table);
    }
}

void table_guess(struct table *table, const char *typed)
{
    table_type(table, typed);
    struct wording answer;
    for (unsigned asked = 0; table->child && asked < QUESTIONS_MAX &&
                             question_in_game(shown_prompt(table->text.data), &answer);
         asked++) {
        child_say(table->child, "%s\n", answer.letters);
        listen_on(table);
    }
}

char *way_spell(const struct way *way, const struct mm_code *code)
{
    struct buffer text = {0};
    for (unsigned i = 0; i < way->pegs; i++)
        buffer_printf(&text, "%s%s", i ? way->separator : "", way->palette.symbols[code->pegs[i]]);
    buffer_string(&text);
    return text.data;
}

/* See python/player.py. */
static void learn_gesture(struct table *table, struct way *way)
{
    const char *at = strstr(table->text.data, "\nludix clicks ");
    way->is_clicked |= at != NULL;
    if (!at || way->palette.count > 0)
        return;
    char *end;
    way->pegs = (unsigned)MIN(strtoul(at + strlen("\nludix clicks "), &end, 10), MM_PEGS_MAX);
    way->palette = palette_of_digits(0, (unsigned)strtoul(end, NULL, 10) - 1);
}

void table_open(struct table *table, struct player *player, struct way *way)
{
    *table = (struct table){.player = player};
    buffer_string(&table->sent);
    buffer_string(&table->text);
    if (!player_may_go_on(player))
        return;
    struct word_list settings = {0};
    word_list_add_all(&settings, player->setup.settings);
    word_list_add_all(&settings, player->window.items);
    word_list_add(&settings, "LUDIX_GESTURE=%u", way->gesture);
    struct child_setup setup = player->setup;
    setup.settings = settings.items;
    table->child = judge_start(setup, random_next(&player->random), player->error);
    word_list_free(&settings);
    player->is_broken = !table->child;
    if (table->child)
        listen_on(table);
    learn_gesture(table, way);
    table_type(table, way->answers);
}

void table_close(struct table *table)
{
    if (table->child)
        child_end(table->child, NULL);
    buffer_free(&table->sent);
    buffer_free(&table->text);
}
