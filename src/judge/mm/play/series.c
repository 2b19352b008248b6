/* A series of games in one way: a few blind ones to find the replies, then games to win. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum { BLIND_GAMES_MAX = 8, BLIND_TURNS_LEAST = 18, ODDS_LEAST = -6, STEP_TRIALS = 10 };
enum { GAMES_TO_WIN = 5, GAMES_FEW = 12, GAMES = 20, GAMES_MANY = 24 };
enum { HELD_TURNS_LEAST = 6, WON_TURNS_LEAST = 20, SECRETS_MAX = 200000 };

void series_free(struct series *series)
{
    if (!series)
        return;
    buffer_free(&series->opening);
    buffer_free(&series->usual);
    finding_free(&series->crash);
    free(series);
}

struct series *series_new(struct player *player, const struct way *way)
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

/* A short game may seem won by chance, and a secret of one colour may be an echo of the guess. */
size_t series_won_turns(const struct series *series)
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

bool series_ends_at_win(const struct series *series)
{
    for (size_t i = 0; i < series->count; i++) {
        if (series->games[i].end == GAME_IGNORES_WIN)
            return false;
    }
    return true;
}

/* A reading that accuses the program must have a wrong turn to show, in a game that was won. */
static bool is_explained(const struct series *series)
{
    if (series->reading.fit == FITS_ALL)
        return series->reading.model == JUDGE_MM_RIGHT ||
               slips_find(series, &series->reading, &(struct slip){0}, &(struct finding){0});
    return series_ends_at_win(series) &&
           (fit_unexplained_game(series) || slips_find_whites(series, &(struct reading){0}) ||
            slips_find_twins(series, (struct judge_mm_pair[2]){0}));
}

/* A way that never wins is soon given up, and a mistake that fits no model takes longest. */
static size_t games_wanted(const struct series *series, size_t blind)
{
    if (series_won_turns(series) == 0 ||
        (series->reading.fit == FITS_BLACKS && !series_ends_at_win(series)))
        return blind + GAMES_TO_WIN;
    if (series_won_turns(series) < WON_TURNS_LEAST || !is_explained(series))
        return GAMES_MANY;
    const bool is_right =
        series->reading.fit == FITS_ALL && series->reading.model == JUDGE_MM_RIGHT;
    return series->way.gesture || !is_right ? GAMES_FEW : GAMES;
}

static bool are_same(const struct game *one, const struct game *other)
{
    bool same = one->count == other->count;
    for (size_t turn = 0; turn < one->count && same; turn++)
        same = one->turns[turn].screen == other->turns[turn].screen;
    return same;
}

static bool is_plausible(const struct series *series)
{
    const struct reading *reading = &series->reading;
    return reading->fit == FITS_ALL ||
           (reading->fit == FITS_BLACKS &&
            (reading->odds >= ODDS_LEAST || series_is_surely_played(series)));
}

/* Blacks alone fit by chance too often, but then they do not hold through a whole game. */
static bool holds(struct series *series)
{
    if (series->features.items[series->reading.black.feature].label)
        return true;
    const struct game *game = &series->games[series->count];
    series->tries = MM_CLASSIC_TRIES;
    return series->reading.has_every_secret && games_play_to_win(series) &&
           (game->count >= HELD_TURNS_LEAST || game->end == GAME_OVER);
}

/*
 * If a first guess gets the same screen whatever the secret, it went to a question that we do not
 * know. It is then kept as the answer to that question.
 */
static bool get_in_step(struct series *series)
{
    const struct turn *first = series->games[0].turns;
    bool is_same = !series->way.may_be_fixed && !series->way.types_secret &&
                   first->screen == series->games[1].turns->screen;
    char *typed = way_spell(&series->way, &first->guess);
    for (unsigned trial = 0; trial < STEP_TRIALS && is_same; trial++) {
        struct table table;
        table_open(&table, series->player, &series->way);
        table_guess(&table, typed);
        is_same = features_hash(table.sent.data) == first->screen;
        table_close(&table);
    }
    is_same = is_same && way_add_answer(&series->way, typed);
    free(typed);
    return is_same;
}

bool series_begin(struct series *series)
{
    for (size_t wanted = BLIND_GAMES, turns = 0; series->count < wanted;) {
        if (!games_play_blind(series) || mm_space_size(&series->space) > (uint64_t)SECRETS_MAX * 10)
            return false;
        fit_reading(series);
        if (series->count == 2 && !series->way.may_be_fixed &&
            are_same(series->games, series->games + 1)) {
            series->had_like_games = true;
            return false;
        }
        /* In a short game, the blacks may happen not to change. */
        if (series->reading.fit == FITS_NOTHING &&
            (series->count > 1 || series->games->count > series->way.pegs))
            break;
        if (series->count == 2 && series->reading.fit != FITS_NOTHING && get_in_step(series)) {
            series->count = turns = 0;
            buffer_free(&series->usual);
            continue;
        }
        /* Games that were all alike count as one. */
        if (fit_are_games_alike(series, &series->reading))
            wanted = MAX(wanted, BLIND_GAMES + LIKE_GAMES);
        /* A few turns fit anything. */
        turns += series->games[series->count - 1].count;
        if (turns < BLIND_TURNS_LEAST && series->count == wanted && wanted < BLIND_GAMES_MAX)
            wanted++;
    }
    return is_plausible(series) && (series->reading.fit == FITS_ALL || holds(series));
}

/* A game that ends sooner than an earlier one was won by luck. */
static size_t count_tries(struct series *series)
{
    const size_t longest = games_longest(series);
    size_t tries = games_play_to_lose(series, TURNS_MAX);
    if (tries > 0 && tries <= longest)
        tries = games_play_to_lose(series, TURNS_MAX);
    return tries ? MAX(tries, longest) : TURNS_MAX;
}

enum judge_mm_progress series_finish(struct series *series)
{
    const size_t blind = series->count;
    games_try_repeats(series);
    series->tries = count_tries(series);
    while (series->count < games_wanted(series, blind) && is_plausible(series) &&
           player_may_go_on(series->player)) {
        if (!games_play_to_win(series) || series->count == GAMES_LEAST)
            fit_reading(series);
    }
    fit_reading(series);
    if (!is_plausible(series) || series->count < GAMES_LEAST)
        return NO_REPLY;
    return series_won_turns(series) >= WON_TURNS_LEAST && is_explained(series) ? EXPLAINED
                                                                               : BLACKS_SEEN;
}

bool series_has_labels(const struct series *series)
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

/* Blacks can fit by chance, while what we take for guesses goes to quite other questions. */
bool series_is_surely_played(const struct series *series)
{
    return series_won_turns(series) > 0 ||
           series->features.items[series->reading.black.feature].label;
}

bool series_has_repeats(const struct series *series)
{
    bool found = false;
    for (const struct game *game = series->games; game < series->games + series->count; game++)
        found |= game->expected_win && judge_mm_has_repeat(&game->last_guess, series->way.pegs);
    return found && series->takes_repeats;
}
