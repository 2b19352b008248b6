/* Trying each way to play until one explains the program, and putting that in words. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum {
    BLIND_GAMES = LIKE_GAMES + 1,
    GAMES = 20,
    WINDOW_GAMES = 12,
    GAMES_LEAST = 9,
    GAMES_TO_WIN = 7
};
enum {
    WON_TURNS_LEAST = 20,
    WON_TURNS_ENOUGH = 40, /* to try no other way, even if the whites stay unread */
    WAYS_MAX = 90,
    WINDOW_WAYS_MAX = 24,
    FULL_TRIALS_MAX = 9,
    UNSTEADY_TRIALS_MAX = 3,
    DEFERRED_MAX = 3,
    TIMEOUTS_FOR_ALL = 8,
    SECRETS_MAX = 200000
};

/* How far a series of games went, from the least. */
enum progress { NO_REPLY, BLACKS_SEEN, EXPLAINED };

static void free_series(struct series *series)
{
    if (!series)
        return;
    buffer_free(&series->opening);
    buffer_free(&series->usual);
    finding_free(&series->crash);
    free(series);
}

static struct series *new_series(struct player *player, const struct way *way)
{
    struct series *series = memory_new(1, sizeof *series);
    series->player = player;
    series->way = *way;
    struct palette *palette = &series->way.palette;
    while (way->pegs &&
           mm_space_size(&(struct mm_space){way->pegs, .colors = palette->count + 1}) > SECRETS_MAX)
        palette->count--;
    return series;
}

/*
 * The evidence for a reading: the replies in the games that were won. A short game may seem to be
 * won by chance, and a secret of one colour could be a feature that only echoes the guess.
 */
static size_t count_won_turns(const struct series *series)
{
    size_t turns = 0;
    for (const struct game *game = series->games; game < series->games + series->count; game++) {
        const uint8_t *pegs = game->last_guess.pegs;
        if (game->expected_win && game->end != GAME_LEFT &&
            memcmp(pegs, pegs + 1, series->way.pegs - 1) != 0)
            turns += game->count;
    }
    return turns;
}

/* With too few pegs, all blacks is no win, and the whites go wrong in no known way. */
static bool ends_at_win(const struct series *series)
{
    for (size_t i = 0; i < series->count; i++) {
        if (series->games[i].end == GAME_IGNORES_WIN)
            return false;
    }
    return true;
}

/* A way that never wins is soon given up, and a mistake that fits no model takes longest. */
static size_t games_wanted(const struct series *series, size_t blind)
{
    if (count_won_turns(series) == 0)
        return blind + GAMES_TO_WIN;
    if (series->reading.fit == FITS_BLACKS || count_won_turns(series) < WON_TURNS_LEAST)
        return GAMES + 4;
    return series->way.gesture ? WINDOW_GAMES : GAMES;
}

static enum fit begin_series(struct series *series)
{
    for (size_t wanted = BLIND_GAMES; series->count < wanted;) {
        if (!games_play_blind(series) || mm_space_size(&series->space) > (uint64_t)SECRETS_MAX * 10)
            return FITS_NOTHING;
        fit_reading(series);
        if (series->reading.fit == FITS_NOTHING)
            break;
        /* Games that were all alike count as one. */
        if (fit_are_games_alike(series, &series->reading))
            wanted = BLIND_GAMES + LIKE_GAMES;
    }
    return series->reading.fit;
}

/* A reading that accuses the program must have a wrong turn to show, in a game that was won. */
static bool is_explained(const struct series *series)
{
    if (series->reading.fit == FITS_ALL)
        return series->reading.model == JUDGE_MM_RIGHT ||
               slips_find(series, &series->reading, &(struct slip){0}, &(struct finding){0});
    return ends_at_win(series) &&
           (fit_unexplained_game(series) || slips_find_whites(series, &(struct reading){0}));
}

static enum progress finish_series(struct series *series)
{
    const size_t blind = series->count;
    games_try_repeats(series);
    const size_t tries = games_play_to_lose(series, MM_CLASSIC_TRIES);
    series->tries = tries ? tries : MM_CLASSIC_TRIES;
    while (series->count < games_wanted(series, blind) && series->reading.fit != FITS_NOTHING &&
           player_may_go_on(series->player)) {
        if (!games_play_to_win(series) || series->count == GAMES_LEAST)
            fit_reading(series);
    }
    fit_reading(series);
    if (series->reading.fit == FITS_NOTHING || series->count < GAMES_LEAST)
        return NO_REPLY;
    return count_won_turns(series) >= WON_TURNS_LEAST && is_explained(series) ? EXPLAINED
                                                                              : BLACKS_SEEN;
}

/* Codes are shown in the program's own symbols, where those can be a notation. */
static struct mm_notation notation_of(const struct way *way)
{
    const struct mm_space space = {way->pegs, .colors = way->palette.count};
    struct mm_word words[PALETTE_MAX] = {{0}};
    char alphabet[PALETTE_MAX + 1] = "";
    for (unsigned i = 0; i < space.colors; i++) {
        words[i] =
            (struct mm_word){way->palette.symbols[i], .size = strlen(way->palette.symbols[i])};
        alphabet[i] = way->palette.symbols[i][0];
    }
    struct mm_notation notation;
    struct error error;
    const struct mm_phrase names = {&(struct line){.text = ""}, words, space.colors};
    if (words->size == 1 ? !mm_notation_init(&notation, space, alphabet, &error)
                         : !mm_notation_init_named(&notation, space, NULL, names, &error))
        mm_notation_init(&notation, space, NULL, &error);
    return notation;
}

/* A program may give the colours other meanings than the assignment does, if it says so first. */
static bool has_swapped_labels(const struct series *series, const struct reading *reading)
{
    const struct feature *features = series->features.items;
    return features[reading->black.feature].label == LABEL_WHITE &&
           features[reading->white.feature].label == LABEL_BLACK &&
           !shown_mentions(series->opening.data, "white|blanc");
}

static void tell_unread(struct finding *finding, const char *detail, const char *advice,
                        const char *screen)
{
    buffer_puts(&finding->detail, detail);
    finding_advise(finding, "%s %s", advice,
                   _("This does not mean that the program is wrong: play it yourself."));
    if (!strstr(screen, "\nludix"))
        judge_quote(&finding->advice, judge_last_lines(screen, 4));
}

static void tell_unexplained(const struct series *series, const struct game *game,
                             struct finding *finding)
{
    finding->verdict = VERDICT_WRONG;
    buffer_puts(&finding->detail, "no secret gives these blacks");
    finding_advise(finding,
                   _("No secret gives all the blacks of this game. Count the blacks first, "
                     "in a loop of their own:"));
    const struct mm_notation notation = notation_of(&series->way);
    for (size_t turn = 0; turn < game->count; turn++)
        buffer_printf(&finding->advice, " %s %d\n",
                      mm_code_text(&notation, &game->turns[turn].guess).text,
                      game->turns[turn].values[series->reading.black.feature] - 1);
}

static void tell_scoring(const struct series *series, struct finding *finding)
{
    struct reading reading = series->reading;
    const struct feature *features = series->features.items;
    if (reading.fit == FITS_BLACKS && fit_unexplained_game(series)) {
        tell_unexplained(series, fit_unexplained_game(series), finding);
        return;
    }
    if (reading.fit == FITS_BLACKS)
        slips_find_whites(series, &reading);
    if (reading.model == JUDGE_MM_RIGHT && has_swapped_labels(series, &reading))
        reading = (struct reading){FITS_ALL, reading.white, reading.black, JUDGE_MM_SWAPPED};
    if (judge_mm_is_total(reading.model) &&
        features[reading.white.feature].kind == FEATURE_NUMBER &&
        features[reading.white.feature].label != LABEL_WHITE) {
        tell_unread(finding, "a total in place of the whites",
                    _("The program rightly counts the blacks, and the blacks and whites together. "
                      "Whether that meets the assignment is for a reader to say."),
                    series->usual.data);
        return;
    }
    struct slip slip;
    const bool has_example = slips_find(series, &reading, &slip, finding);
    finding->verdict = reading.model == JUDGE_MM_RIGHT ? VERDICT_PASS : VERDICT_WRONG;
    if (finding->verdict == VERDICT_PASS)
        return;
    const struct mm_notation notation = notation_of(&series->way);
    if (has_example)
        judge_mm_show_example(&notation, &slip.pair, slip.got, finding);
    if (reading.model < judge_mm_models()) {
        finding->mistake = judge_mm_mistake(reading.model)->name;
        finding_advise(finding, "%s", _(judge_mm_mistake(reading.model)->cure));
    } else {
        finding_advise(finding, _("None of the usual mistakes explains all the answers. Give the "
                                  "program this pair, and print which pegs it matches."));
    }
}

static void take_failure(struct finding *finding, struct finding *failure)
{
    finding->verdict = failure->verdict;
    buffer_puts(&finding->detail, buffer_string(&failure->detail));
    buffer_puts(&finding->advice, buffer_string(&failure->advice));
}

static bool has_labels(const struct series *series)
{
    const struct game *game = series->games;
    for (size_t i = 0; i < series->features.count; i++) {
        for (size_t turn = 1; series->features.items[i].label && turn < game->count; turn++) {
            if (!series->features.items[i].is_fresh &&
                game->turns[turn].values[i] != game->turns[0].values[i])
                return true;
        }
    }
    return false;
}

/* Whether the entry file has one of these, or a file that may be imported. */
static bool uses(const struct judge_submission *submission, const char *words)
{
    for (size_t i = 0; judge_is_python(submission) && i < submission->count; i++) {
        const struct judge_source *source = &submission->sources[i];
        if ((i == 0 || source->is_part) && shown_mentions(source->text.data, words))
            return true;
    }
    return false;
}

/* The search for a way, and the best that it has found. */
struct search {
    struct series *best;
    enum progress progress;
    struct way labelled[UNSTEADY_TRIALS_MAX]; /* ways whose replies are unexplained scores */
    size_t labelled_count, tried, finished;
    struct finding failure; /* at a first guess, with an error that no typing can cause */

    /* Blacks alone fit by chance too often, so these wait until the other ways have been tried. */
    struct series *deferred[DEFERRED_MAX];
    size_t deferred_count;
};

static bool is_over(const struct search *search, const struct player *player)
{
    return search->progress == EXPLAINED || search->finished == FULL_TRIALS_MAX ||
           !player_may_go_on(player);
}

static bool wants_more_ways(const struct search *search, const struct player *player)
{
    return search->tried < (player->window.count > 0 ? WINDOW_WAYS_MAX : WAYS_MAX) &&
           !is_over(search, player) &&
           !(search->best && count_won_turns(search->best) >= WON_TURNS_ENOUGH);
}

static void finish(struct search *search, struct series *series)
{
    const enum progress progress =
        is_over(search, series->player) ? NO_REPLY : finish_series(series);
    search->finished += series->count >= GAMES_LEAST;
    if (progress > search->progress || (progress == search->progress && search->best &&
                                        count_won_turns(series) > count_won_turns(search->best))) {
        struct series *worse = search->best;
        search->best = series;
        search->progress = progress;
        series = worse;
    }
    free_series(series);
}

static void try_way(struct search *search, struct player *player, const struct way *way)
{
    struct series *series = new_series(player, way);
    const enum fit fit = begin_series(series);
    if (has_labels(series) && search->labelled_count < UNSTEADY_TRIALS_MAX)
        search->labelled[search->labelled_count++] = series->way;
    search->tried++;
    if (series->games->count == 0 && search->failure.verdict == VERDICT_PASS &&
        shown_mentions(series->games->failure, "NameError|UnboundLocal|AttributeError|TypeError") &&
        !uses(player->submission, "eval("))
        take_failure(&search->failure, &player->last_failure);
    const size_t black = series->reading.black.feature;
    if (fit == FITS_ALL || (fit == FITS_BLACKS && series->features.items[black].label))
        finish(search, series);
    else if (fit == FITS_BLACKS && search->deferred_count < DEFERRED_MAX)
        search->deferred[search->deferred_count++] = series;
    else
        free_series(series);
}

/* Blacks can fit by chance, while what we take for guesses goes to quite other questions. */
static bool is_surely_played(const struct series *series)
{
    return count_won_turns(series) > 0 ||
           series->features.items[series->reading.black.feature].label;
}

static bool tell_unsteady(struct search *search, struct player *player, struct finding *finding)
{
    struct buffer shown = {0};
    if (search->best && is_surely_played(search->best))
        games_show_unsteady_score(search->best, true, &shown);
    for (size_t i = 0; i < search->labelled_count && shown.length == 0; i++) {
        struct series *series = new_series(player, &search->labelled[i]);
        games_show_unsteady_score(series, false, &shown);
        free_series(series);
    }
    if (shown.length == 0)
        return false;
    finding->verdict = VERDICT_WRONG;
    buffer_puts(&finding->detail, "the same guess gets two scores");
    finding_advise(finding, _("In one game, the same guess got two different scores. Score a copy "
                              "of the secret, and start the counts from 0 at each turn."));
    buffer_puts(&finding->advice, buffer_string(&shown));
    buffer_free(&shown);
    return true;
}

static void conclude(struct search *search, struct player *player, struct finding *finding)
{
    struct series *best = search->best;
    if (best && best->crash.verdict == VERDICT_CRASH && is_surely_played(best)) {
        take_failure(finding, &best->crash);
    } else if (search->progress >= EXPLAINED) {
        tell_scoring(best, finding);
    } else if (tell_unsteady(search, player, finding)) {
        return;
    } else if (best) {
        tell_unread(finding, "the whites could not be read",
                    _("The program counts the blacks, but its whites could not be made out."),
                    best->usual.data);
    } else if (search->failure.verdict == VERDICT_CRASH) {
        take_failure(finding, &search->failure);
    } else if (search->tried == 0 && !player->hung_on_typing) {
        if (player->last_failure.verdict != VERDICT_PASS)
            take_failure(finding, &player->last_failure);
    } else {
        tell_unread(finding, "no way to play it was found",
                    _("No way was found to enter a guess and get blacks and whites."), "");
    }
    if (search->progress >= EXPLAINED)
        marks_give(best, &finding->criteria);
}

static void play(struct player *player, bool *had_replies, struct finding *finding)
{
    struct ways ways = ways_find(player);
    struct search search = {0};
    for (struct way way; wants_more_ways(&search, player) && ways_take(&ways, &way);) {
        try_way(&search, player, &way);
        ways_learn(&ways, &way);
    }
    player->deadline += player->setup.timeout * TIMEOUTS_FOR_ALL / 2;
    for (size_t i = 0; i < search.deferred_count; i++)
        finish(&search, search.deferred[i]);
    *had_replies = search.best || search.labelled_count > 0;
    player->deadline += player->setup.timeout * TIMEOUTS_FOR_ALL / 4;
    conclude(&search, player, finding);
    if (finding->verdict != VERDICT_NOT_FOUND && search.tried > 0)
        buffer_puts(&finding->method, player->window.count > 0 ? "window" : "played");
    free_series(search.best);
    finding_free(&search.failure);
    free(ways.items);
}

static void play_window(struct player *player, bool *had_replies, struct finding *finding)
{
    struct display display;
    if (!display_open(&display, player->submission->scratch, player->setup.sandbox)) {
        finding->notice = _("Xvfb is not installed, so windows made with tkinter were not played. "
                            "Install the package xvfb.");
        return;
    }
    struct sandbox sandbox = player->submission->sandbox;
    sandbox.display = display.number;
    const struct child_setup console = player->setup;
    player->setup.sandbox = console.sandbox ? &sandbox : NULL;
    char *driver = judge_driver_folder();
    word_list_add_all(&player->window, display.settings.items);
    word_list_add(&player->window, "LUDIX_DRIVER=%s", driver);
    free(driver);
    play(player, had_replies, finding);
    word_list_free(&player->window);
    player->setup = console;
    display_close(&display);
}

bool judge_mm_play(const struct mm_space *asked, const struct judge_submission *submission,
                   const struct judge_request *request, bool *had_replies, struct finding *finding,
                   struct error *error)
{
    struct player player = {.asked = asked,
                            .setup = judge_setup(submission, request->timeout),
                            .submission = submission,
                            .random = random_start(request->seed, 0),
                            .deadline = clock_now() + request->timeout * TIMEOUTS_FOR_ALL,
                            .error = error};
    if (!request->run && uses(submission, "import tkinter|from tkinter"))
        play_window(&player, had_replies, finding);
    else if (request->run || !uses(submission, "display.set_mode"))
        play(&player, had_replies, finding);
    if (finding->verdict == VERDICT_NOT_FOUND && !finding->detail.length &&
        (request->run || !judge_is_python(submission)))
        tell_unread(finding, "it asks for nothing",
                    _("The program ended without asking for a guess."), "");
    finding_free(&player.last_failure);
    return !player.is_broken;
}
