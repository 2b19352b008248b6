/* Trying each way to play until one explains the program. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum {
    WON_TURNS_ENOUGH = 40, /* to try no other way, even if the whites stay unread */
    WAYS_MAX = 90,
    WINDOW_WAYS_MAX = 24,
    FULL_TRIALS_MAX = 7,
    OTHER_LEVEL_WAYS = 6,
    UNSTEADY_TRIALS_MAX = 3,
};

/* In hundredths of the timeout: no further way is tried after so long. */
enum { CONSOLE_SEARCH = 140, WINDOW_SEARCH = 200 };

/* All play ends after so many. */
enum { TIMEOUTS_FOR_ALL = 8 };

enum { TIMEOUT_SHARE_OF_A_START = 4 };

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
    enum judge_mm_progress progress;
    struct way labelled[UNSTEADY_TRIALS_MAX]; /* ways whose replies are unexplained scores */
    size_t labelled_count, tried, finished;
    size_t last_try;   /* the number of ways that may be tried */
    uint64_t deadline; /* for starting on a way */
    bool had_replies;  /* something changed from game to game as blacks might */
    int least_doubt;   /* of an opening: after a less likely one, the guess may be out of step */
    struct finding failure; /* at a first guess, with an error that no typing can cause */
};

/* A first level may have no colour twice, and so hide a mistake that the next one shows. */
static bool is_too_easy(const struct series *series)
{
    return series->way.chooses_level && series->reading.fit == FITS_ALL &&
           series->reading.model == JUDGE_MM_RIGHT && !series_has_repeats(series);
}

static bool is_over(const struct search *search, const struct player *player)
{
    return (search->progress == EXPLAINED && !is_too_easy(search->best)) ||
           search->finished == FULL_TRIALS_MAX || !player_may_go_on(player);
}

static bool wants_more_ways(const struct search *search, const struct player *player)
{
    if (search->tried >= search->last_try || is_over(search, player))
        return false;
    return search->progress == EXPLAINED ||
           (clock_now() < search->deadline &&
            !(search->best && series_won_turns(search->best) >= WON_TURNS_ENOUGH &&
              series_ends_at_win(search->best)));
}

/* Frees the series, or the one that it is better than. */
static void keep_if_best(struct search *search, struct series *series,
                         enum judge_mm_progress progress)
{
    if (progress > search->progress ||
        (progress == search->progress && search->best &&
         (progress == EXPLAINED ? !is_too_easy(series)
                                : series_won_turns(series) > series_won_turns(search->best)))) {
        struct series *worse = search->best;
        search->best = series;
        search->progress = progress;
        series = worse;
    }
    series_free(series);
}

static void learn(struct ways *ways, const struct series *series, const struct way *way,
                  bool is_promising)
{
    if (is_promising) {
        ways_widen(ways, way, series->reading.fit == FITS_ALL && series_ends_at_win(series));
        return;
    }
    if (series->had_like_games && !way->may_be_fixed)
        ways_retry_as_fixed(ways, series->player, *way);
    if (!way->gesture && series->usual.data) {
        char *screen = text_format("%s\n%s", series->opening.data, series->usual.data);
        ways_heed(ways, series->player, way, screen);
        free(screen);
    }
    ways_avoid(ways, way);
}

static void try_way(struct search *search, struct player *player, struct ways *ways,
                    const struct way *way)
{
    struct series *series = series_new(player, way);
    const bool is_promising = series_begin(series);
    search->had_replies |= series->count >= BLIND_GAMES && series->reading.fit != FITS_NOTHING;
    if (series_has_labels(series) && search->labelled_count < UNSTEADY_TRIALS_MAX)
        search->labelled[search->labelled_count++] = series->way;
    if (search->tried++ == 0)
        search->least_doubt = way->opening_doubt;
    if (series->games->count == 0 && way->opening_doubt <= search->least_doubt &&
        search->failure.verdict == VERDICT_PASS &&
        shown_mentions(series->games->failure, "NameError|UnboundLocal|AttributeError|TypeError") &&
        !uses(player->submission, "eval("))
        finding_take_verdict(&search->failure, &player->last_failure);
    const enum judge_mm_progress progress = is_promising ? series_finish(series) : NO_REPLY;
    search->finished += series->count >= GAMES_LEAST;
    learn(ways, series, way, is_promising);
    keep_if_best(search, series, progress);
}

static bool tell_unsteady(struct search *search, struct player *player, struct finding *finding)
{
    struct buffer shown = {0};
    if (search->best && series_is_surely_played(search->best))
        games_show_unsteady_score(search->best, true, &shown);
    for (size_t i = 0; i < search->labelled_count && shown.length == 0; i++) {
        struct series *series = series_new(player, &search->labelled[i]);
        games_show_unsteady_score(series, false, &shown);
        series_free(series);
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
    if (best && best->crash.verdict == VERDICT_CRASH && series_is_surely_played(best)) {
        finding_take_verdict(finding, &best->crash);
    } else if (search->progress >= EXPLAINED) {
        if (best->reading.fit == FITS_ALL || !tell_unsteady(search, player, finding))
            tell_scoring(best, finding);
    } else if (tell_unsteady(search, player, finding)) {
        return;
    } else if (best && series_is_surely_played(best)) {
        tell_unread(finding, "the whites could not be read",
                    _("The program counts the blacks, but its whites could not be made out."),
                    best->usual.data);
    } else if (!best && search->failure.verdict == VERDICT_CRASH) {
        finding_take_verdict(finding, &search->failure);
    } else if (search->tried == 0 && !player->may_have_waited) {
        if (player->last_failure.verdict != VERDICT_PASS)
            finding_take_verdict(finding, &player->last_failure);
        judge_excuse_start(player->submission, finding);
    } else {
        tell_unread(finding, "no way to play it was found",
                    _("No way was found to enter a guess and get blacks and whites."), "");
    }
    if (search->progress >= EXPLAINED)
        marks_give(best, &finding->criteria);
}

/* A window that offers no way may have failed on a stand-in. Only a start with none can tell. */
static void start_unplayed(struct player *player)
{
    struct player plain = *player;
    plain.last_failure = (struct finding){0};
    plain.window = (struct word_list){0};
    plain.setup.timeout /= TIMEOUT_SHARE_OF_A_START;
    word_list_add_all(&plain.window, player->window.items);
    word_list_add(&plain.window, "LUDIX_PLAYER=");
    struct table table;
    table_open(&table, &plain, &(struct way){0});
    table_close(&table);
    if (plain.last_failure.verdict == VERDICT_TIMEOUT) /* it waits for its user */
        finding_forget(&plain.last_failure);
    finding_take_verdict(&player->last_failure, &plain.last_failure);
    word_list_free(&plain.window);
}

static void play(struct player *player, enum judge_mm_progress *progress, struct finding *finding)
{
    struct ways ways = ways_find(player);
    const bool is_window = player->window.count > 0;
    if (is_window && ways.count == 0 && !player->may_have_waited)
        start_unplayed(player);
    const uint64_t time =
        player->setup.timeout / 100 * (is_window ? WINDOW_SEARCH : CONSOLE_SEARCH);
    struct search search = {.last_try = is_window ? WINDOW_WAYS_MAX : WAYS_MAX,
                            .deadline = clock_now() + time};
    for (struct way way; wants_more_ways(&search, player) && ways_take(&ways, player, &way);) {
        try_way(&search, player, &ways, &way);
        if (search.progress == EXPLAINED) {
            player->hangs = 0; /* they came of wrong ways, and must not stop the other levels */
            search.last_try = MIN(search.last_try, search.tried + OTHER_LEVEL_WAYS);
            ways_change_level(&ways, &search.best->way);
        }
    }
    const bool has_shown = search.had_replies || search.labelled_count > 0 || player->has_erred;
    *progress = MAX(search.progress, has_shown ? BLACKS_SEEN : NO_REPLY);
    player->deadline += player->setup.timeout * TIMEOUTS_FOR_ALL / 4;
    conclude(&search, player, finding);
    if (finding->verdict != VERDICT_NOT_FOUND && search.tried > 0)
        buffer_puts(&finding->method, is_window ? "window" : "played");
    series_free(search.best);
    finding_free(&search.failure);
    free(ways.items);
}

/* The libraries whose windows can be played, and the driver's file for each. */
static const struct library {
    const char *signs, *driver;
    bool needs_display;
} libraries[] = {
    {"display.set_mode", "play_pygame", false},
    {"import turtle|from turtle|, turtle|,turtle", "play_turtle", true},
    {"import tkinter|from tkinter|, tkinter|,tkinter|customtkinter", "play_tkinter", true},
};

static void play_window(struct player *player, const struct library *library,
                        enum judge_mm_progress *progress, struct finding *finding)
{
    struct display display = {0};
    if (library->needs_display &&
        !display_open(&display, player->submission->scratch, player->setup.sandbox)) {
        finding->notice = _("Xvfb is not installed, so windows made with tkinter were not played. "
                            "Install the package xvfb.");
        return;
    }
    struct sandbox sandbox = player->submission->sandbox;
    sandbox.display = display.number;
    const struct child_setup console = player->setup;
    player->setup.sandbox = console.sandbox ? &sandbox : NULL;
    word_list_add_all(&player->window, display.settings.items);
    word_list_add(&player->window, "LUDIX_PLAYER=%s", library->driver);
    play(player, progress, finding);
    word_list_free(&player->window);
    player->setup = console;
    display_close(&display);
}

bool judge_mm_play(const struct mm_space *asked, const struct judge_submission *submission,
                   const struct judge_request *request, enum judge_mm_progress *progress,
                   struct finding *finding, struct error *error)
{
    struct player player = {.asked = asked,
                            .setup = judge_setup(submission, request->timeout),
                            .submission = submission,
                            .random = random_start(request->seed, 0),
                            .deadline = clock_now() + request->timeout * TIMEOUTS_FOR_ALL,
                            .error = error};
    const struct library *library = libraries, *end = libraries + COUNT_OF(libraries);
    while (library < end && (request->run || !uses(submission, library->signs)))
        library++;
    if (library < end)
        play_window(&player, library, progress, finding);
    else
        play(&player, progress, finding);
    if (finding->verdict == VERDICT_NOT_FOUND && !finding->detail.length &&
        (request->run || !judge_is_python(submission)))
        tell_unread(finding, JUDGE_ASKED_NOTHING,
                    _("The program ended without asking for a guess."), "");
    finding_free(&player.last_failure);
    return !player.is_broken;
}
