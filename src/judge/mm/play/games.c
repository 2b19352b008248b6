/* Playing games: which guess comes next, and when a game is over. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

#define END_WORDS                                                                                  \
    "gagn|bravo|licitation|victo|congrat|you win|you won|winner|well done|cracked|ve won|perdu|"   \
    "you lose|you lost|game over|ran out|run out|no more|code was|answer was|solution was|"        \
    "ion was|était|etait|défaite"
#define AGAIN_WORDS                                                                                \
    "play again|replay|rejou|recommenc|nouvelle partie|new game|another game|restart|autre partie"

enum { BLIND_TURNS = 6, GUESSES_WEIGHED = 40, SECRETS_WEIGHED = 80 };
enum { REPEAT_TRIALS = 6, UNSTEADY_TRIALS = 10 };
enum { REPLY_LINES = 6 }; /* quoted from the end of a screen, with the next question */

/* A game under way. */
struct round {
    struct series *series;
    struct game *game;
    struct table table;
    struct buffer before; /* the screen of the turn before */
    struct turn turn;     /* the latest */
};

static struct mm_code random_guess(const struct series *series, bool may_repeat)
{
    const struct way *way = &series->way;
    const struct mm_space space = {way->pegs, way->palette.count,
                                   .no_repeat = !may_repeat && way->palette.count >= way->pegs};
    return mm_code_random(&space, &series->player->random);
}

/* Whether the screen has one of the words, which ordinary replies do not have. */
static bool announces(const struct round *round, const char *words)
{
    for (size_t size; *words; words += size + (words[size] != '\0')) {
        size = strcspn(words, "|");
        const struct excerpt word = text_excerpt(words, size);
        if (shown_mentions(round->table.text.data, word.text) &&
            !shown_mentions(round->series->usual.data, word.text))
            return true;
    }
    return false;
}

static bool offers_another(const struct round *round)
{
    const char *prompt = shown_prompt(round->table.text.data);
    return announces(round, AGAIN_WORDS) ||
           (round->table.child && *shown_yes_or_no(prompt, true).letters &&
            shown_has_news(prompt, round->series->usual.data));
}

static bool is_all_black(const struct series *series, const struct game *game, size_t turn)
{
    struct judge_mm_answer answer;
    if (series->count < BLIND_GAMES || series->reading.fit == FITS_NOTHING)
        return false;
    fit_read(series, &series->reading, game, turn, &answer);
    return answer.black == (int)series->way.pegs;
}

/* Whether a screen has a word that no ordinary reply had, or lacks one that all had. */
static bool is_unusual(const struct series *series, const struct turn *seen)
{
    for (size_t i = 0; i < series->features.count; i++) {
        const struct feature *feature = &series->features.items[i];
        if (feature->kind != FEATURE_WORD || feature->is_fresh)
            continue;
        bool is_known = false;
        const struct game *end = series->games + series->count;
        for (const struct game *game = series->games; game < end && !is_known; game++)
            for (size_t turn = 0; turn < game->count; turn++)
                is_known |= !game->turns[turn].values[i] == !seen->values[i] &&
                            !is_all_black(series, game, turn);
        if (!is_known)
            return true;
    }
    return false;
}

static void open_round(struct round *round, struct series *series, struct game *game)
{
    *round = (struct round){series, .game = game};
    memset(game, 0, sizeof *game);
    table_open(&round->table, series->player, &series->way);
    if (series->way.types_secret) {
        game->typed_secret = random_guess(series, series->takes_repeats);
        char *typed = way_spell(&series->way, &game->typed_secret);
        table_guess(&round->table, typed);
        free(typed);
    }
    if (!series->opening.data)
        buffer_puts(&series->opening, round->table.text.data);
    buffer_string(&series->opening);
    game->end = round->table.child ? GAME_LEFT : GAME_OVER;
}

/* The reply before a failure may have been a win in unknown words, so it is no ordinary one. */
static void close_round(struct round *round)
{
    round->game->count -= round->game->end == GAME_FAILED && round->game->count > 0;
    table_close(&round->table);
    buffer_free(&round->before);
}

/* Types a guess, and reads the screen into the round's turn. False if the game is then over. */
static bool enter(struct round *round, const char *typed)
{
    struct series *series = round->series;
    struct table *table = &round->table;
    round->before.length = 0;
    buffer_puts(&round->before, table->sent.data);
    table_guess(table, typed);
    if (!series->usual.data)
        buffer_puts(&series->usual, table->text.data);
    buffer_string(&series->usual);
    round->turn.screen = features_read(&series->features, &series->way, table->sent.data,
                                       buffer_string(&round->before), round->turn.values);
    round->game->offers_another = offers_another(round);
    if (!table->child || round->game->offers_another || announces(round, END_WORDS))
        round->game->end = table->has_failed ? GAME_FAILED : GAME_OVER;
    round->game->is_end_unsure =
        table->child && !series->way.gesture && !round->game->offers_another &&
        !shown_has_news(shown_prompt(table->text.data), series->usual.data);
    if (table->has_failed)
        snprintf(round->game->failure, sizeof round->game->failure, "%s",
                 buffer_string(&series->player->last_failure.detail));
    return round->game->end == GAME_LEFT;
}

static bool try_guess(struct round *round, struct mm_code guess)
{
    char *typed = way_spell(&round->series->way, &guess);
    round->turn.guess = round->game->last_guess = guess;
    const bool goes_on = enter(round, typed);
    free(typed);
    return goes_on;
}

/* The same, and keeps an ordinary reply among the game's turns. */
static bool play(struct round *round, struct mm_code guess)
{
    struct game *game = round->game;
    if (game->end != GAME_LEFT || game->count == TURNS_MAX || !try_guess(round, guess))
        return false;
    game->turns[game->count] = round->turn;
    /* A lucky win may be told in words that we do not know. What follows is no longer the game. */
    if (is_all_black(round->series, game, game->count)) {
        game->end = GAME_OVER;
        return false;
    }
    game->count++;
    return true;
}

/* Keeps the program's failure, and the guess that led to it. */
static void keep_crash(const struct round *round)
{
    struct series *series = round->series;
    if (series->crash.verdict != VERDICT_PASS)
        return;
    finding_take_verdict(&series->crash, &series->player->last_failure);
    char *typed = way_spell(&series->way, &round->game->last_guess);
    finding_advise(&series->crash, _("That was at guess %zu of a game, which was:"),
                   round->game->count + 1);
    judge_quote(&series->crash.advice, typed);
    free(typed);
}

/* Some programs refuse a guess that was already made. */
static bool was_played(const struct game *game, const struct mm_code *guess)
{
    for (size_t turn = 0; turn < game->count; turn++) {
        if (mm_code_equal(&game->turns[turn].guess, guess))
            return true;
    }
    return false;
}

bool games_play_blind(struct series *series)
{
    struct round round;
    struct game *game = &series->games[series->count];
    open_round(&round, series, game);
    const struct way *way = &series->way;
    series->space = (struct mm_space){way->pegs, .colors = way->palette.count + 1};
    const bool is_sound = way->pegs > 1 && way->palette.count > 1;
    for (unsigned turn = 0; is_sound && turn < BLIND_TURNS; turn++) {
        /*
         * At first each colour comes to each place in turn, so blacks are sure to show. They run
         * backwards, since 1234 is the commonest of fixed secrets.
         */
        struct mm_code guess = random_guess(series, false);
        for (unsigned i = 0; series->count < LIKE_GAMES && i < way->pegs; i++)
            guess.pegs[i] = (uint8_t)((turn + way->pegs - i) % way->palette.count);
        if (!was_played(game, &guess) && !play(&round, guess))
            break;
    }
    close_round(&round);
    series->count++;
    return game->count > 1 || (series->count > 1 && game->end == GAME_OVER); /* by luck */
}

/* Once few secrets are left, only their own pegs tell them apart. */
static struct mm_code blend(const struct series *series, const struct secrets *secrets,
                            struct mm_code guess, bool may_repeat)
{
    struct random *random = &series->player->random;
    for (unsigned i = 0; i < series->way.pegs && secrets->count > 0; i++) {
        const uint8_t color =
            secrets->codes[random_below(random, (uint32_t)secrets->count)].pegs[i];
        if (color < series->way.palette.count && random_below(random, 4) &&
            (may_repeat || !memchr(guess.pegs, color, series->way.pegs)))
            guess.pegs[i] = color;
    }
    return guess;
}

/* Of some random guesses that cannot win, the one that best tells the secrets apart. */
static struct mm_code choose_guess(const struct series *series, const struct secrets *secrets)
{
    const struct reading *reading = &series->reading;
    struct random *random = &series->player->random;
    /* Whites that fit no model are known by the turns where no colour repeats. */
    const bool may_repeat =
        series->takes_repeats && (reading->fit == FITS_ALL || random_below(random, 2));
    struct mm_code best = random_guess(series, may_repeat);
    size_t least = SIZE_MAX;
    for (unsigned tried = 0; tried < GUESSES_WEIGHED; tried++) {
        struct judge_mm_pair pair = {.guess = random_guess(series, may_repeat)};
        if (tried % 2)
            pair.guess = blend(series, secrets, pair.guess, may_repeat);
        if (was_played(&series->games[series->count], &pair.guess) ||
            bsearch(&pair.guess, secrets->codes, secrets->count, sizeof pair.guess,
                    mm_code_compare))
            continue;
        uint8_t sizes[256] = {0};
        size_t cost = 0;
        for (size_t i = 0; i < MIN(secrets->count, SECRETS_WEIGHED); i++) {
            const bool is_sampled = secrets->count > SECRETS_WEIGHED;
            pair.secret =
                secrets->codes[is_sampled ? random_below(random, (uint32_t)secrets->count) : i];
            const struct judge_mm_answer answer =
                judge_mm_predict(reading->model, &series->space, &pair);
            cost +=
                sizes[(uint8_t)(answer.black + 8 * answer.white * (reading->fit == FITS_ALL))]++;
        }
        if (cost < least) {
            least = cost;
            best = pair.guess;
        }
    }
    return best;
}

/*
 * Plays the one secret that is left. If that is no win, the turn is kept, and refutes the reading.
 */
static void play_secret(struct round *round, struct mm_code secret)
{
    const struct series *series = round->series;
    struct game *game = round->game;
    game->expected_win = true;
    if (!try_guess(round, secret))
        return;
    game->turns[game->count] = round->turn;
    if (is_unusual(series, &round->turn))
        game->end = GAME_OVER;
    else if (is_all_black(series, game, game->count))
        game->end = GAME_IGNORES_WIN;
    else
        game->count++;
}

/* Mistakes hide where a guess has the secret's own colours, several times and in other places. */
static struct mm_code aim_at(const struct series *series, const struct mm_code *secret)
{
    struct random *random = &series->player->random;
    const unsigned pegs = series->way.pegs;
    struct mm_code guess = random_guess(series, false);
    const bool may_repeat =
        series->takes_repeats && (series->reading.fit == FITS_ALL || random_below(random, 2));
    for (unsigned i = 0; i < pegs && may_repeat; i++) {
        const uint8_t color = secret->pegs[random_below(random, pegs)];
        if (color < series->way.palette.count && random_below(random, 4))
            guess.pegs[i] = color;
    }
    return guess;
}

size_t games_longest(const struct series *series)
{
    size_t longest = 0;
    for (size_t i = 0; i < series->count; i++)
        longest = MAX(longest, series->games[i].count);
    return longest;
}

/* A failure at the last try, at a lucky win or after one, is no fault of the scoring. */
static bool was_under_way(const struct series *series, const struct game *game,
                          const struct secrets *secrets)
{
    for (size_t turn = 0; turn < game->count; turn++) {
        if (is_unusual(series, &game->turns[turn]))
            return false;
    }
    const bool may_have_won = secrets->count > 0 && secrets->count < SECRETS_WEIGHED &&
                              bsearch(&game->last_guess, secrets->codes, secrets->count,
                                      sizeof *secrets->codes, mm_code_compare);
    return game->count < games_longest(series) && !may_have_won;
}

bool games_play_to_win(struct series *series)
{
    struct round round;
    struct game *game = &series->games[series->count];
    struct secrets secrets = {0};
    open_round(&round, series, game);
    /* While the whites are unread, one opening lets the screens of different games be compared. */
    bool goes_on =
        play(&round, series->reading.fit == FITS_ALL ? random_guess(series, series->takes_repeats)
                                                     : series->games->turns->guess);
    for (fit_secrets(series, game, &secrets); goes_on && secrets.count > 1;
         fit_secrets(series, game, &secrets))
        goes_on = game->count + 1 < series->tries && play(&round, choose_guess(series, &secrets));
    struct mm_code secret;
    const bool is_known = goes_on && fit_only_secret(series, &secrets, &secret);
    /* The tries that are left, but for the win and one to spare, go to checking the scores. */
    for (size_t turn = game->count;
         goes_on && secrets.count == 1 && turn + 2 < MIN(series->tries, MM_CLASSIC_TRIES); turn++) {
        const struct mm_code guess = aim_at(series, secrets.codes);
        goes_on =
            mm_code_equal(&guess, secrets.codes) || was_played(game, &guess) || play(&round, guess);
    }
    /* Whites that went wrong on the way count only if the secret then wins. */
    if (goes_on && is_known && fit_gives_blacks(series, game, &secret) &&
        (series->takes_repeats || !judge_mm_has_repeat(&secret, series->way.pegs)))
        play_secret(&round, secret);
    if (game->end == GAME_FAILED && was_under_way(series, game, &secrets))
        keep_crash(&round);
    series->count++;
    fit_secrets(series, game, &secrets);
    close_round(&round);
    free(secrets.codes);
    return secrets.count > 0;
}

/* Whether the latest turn shows no peg at all, as when a guess is ignored. */
static bool is_blank(const struct round *round)
{
    struct judge_mm_answer answer;
    const struct series *series = round->series;
    return series->reading.fit == FITS_ALL && round->game->count > 0 &&
           fit_read(series, &series->reading, round->game, round->game->count - 1, &answer) &&
           answer.black <= 0 && answer.white <= 0;
}

size_t games_play_to_lose(struct series *series, size_t most)
{
    struct round round;
    struct game *game = &series->games[series->count];
    struct secrets secrets = {0};
    open_round(&round, series, game);
    size_t played = 0, usual = 0;
    fit_secrets(series, game, &secrets);
    for (bool goes_on = game->end == GAME_LEFT; goes_on && played < most; played++) {
        goes_on = play(&round, choose_guess(series, &secrets));
        fit_secrets(series, game, &secrets);
        /* A window whose rows are used up may just stop answering. */
        const bool is_deaf = series->way.gesture && secrets.count == 0 && is_blank(&round);
        if (goes_on && !is_unusual(series, &round.turn) && !is_deaf)
            usual = played + 1;
        /* The screens from the last one on may only differ from the others. */
        if (goes_on && played + 1 >= MM_CLASSIC_TRIES && usual <= played) {
            game->end = GAME_OVER;
            game->is_end_unsure = usual < played;
            played = usual - (usual > 0 && is_deaf);
            goes_on = false;
        }
    }
    close_round(&round);
    free(secrets.codes);
    return game->end == GAME_LEFT ? 0 : played;
}

static enum reaction react(struct round *round, const char *typed)
{
    const bool goes_on = round->game->end == GAME_LEFT && enter(round, typed);
    return round->table.has_failed                               ? REACTION_FAILURE
           : goes_on && !is_unusual(round->series, &round->turn) ? REACTION_REPLY
                                                                 : REACTION_OTHER;
}

enum reaction games_try(struct series *series, const char *typed)
{
    struct round round;
    open_round(&round, series, &series->games[series->count]);
    const enum reaction reaction = react(&round, typed);
    close_round(&round);
    return reaction;
}

static enum reaction try_first_guess(struct series *series, struct mm_code guess)
{
    struct round round;
    open_round(&round, series, &series->games[series->count]);
    char *typed = way_spell(&series->way, &guess);
    enum reaction reaction = react(&round, typed);
    round.game->last_guess = guess;
    round.game->turns[0] = round.turn;
    round.game->count = round.game->end == GAME_LEFT;
    struct judge_mm_answer answer;
    if (reaction == REACTION_FAILURE)
        keep_crash(&round);
    else if (reaction == REACTION_REPLY && is_blank(&round))
        reaction = REACTION_BLANK;
    else if (round.game->count && fit_read(series, &series->reading, round.game, 0, &answer) &&
             answer.black > 0 && answer.black < (int)series->way.pegs)
        reaction = REACTION_REPLY; /* whatever its words */
    free(typed);
    close_round(&round);
    return reaction;
}

/* A refusal may be silent, but a real reply is seldom blank or unusual so many times over. */
void games_try_repeats(struct series *series)
{
    unsigned refusals = 0;
    for (unsigned trial = 0; trial < REPEAT_TRIALS && !series->takes_repeats; trial++) {
        struct mm_code guess = random_guess(series, false);
        guess.pegs[1 + trial % (series->way.pegs - 1)] = guess.pegs[0];
        const enum reaction reaction = try_first_guess(series, guess);
        refusals += reaction == REACTION_OTHER;
        series->takes_repeats = reaction == REACTION_REPLY || reaction == REACTION_FAILURE;
    }
    /* If a guess with no repeat gets unusual words too, those were no sign of a refusal. */
    for (; refusals > 0 && !series->takes_repeats; refusals--)
        series->takes_repeats =
            try_first_guess(series, random_guess(series, false)) == REACTION_OTHER;
}

/* By how much each number changed, in the latest game where a guess that came twice showed it. */
struct drifts {
    bool is_known[FEATURES_MAX];
    int by[FEATURES_MAX];
};

/* A count of the turns also changes, but by as much in every game. */
static bool scores_differ(const struct series *series, const struct turn *one,
                          const struct turn *other, struct drifts *drifts)
{
    bool differ = false;
    for (size_t i = 0; i < series->features.count; i++) {
        if (!series->features.items[i].label || series->features.items[i].is_fresh ||
            !one->values[i] || !other->values[i])
            continue;
        const int drift = other->values[i] - one->values[i];
        differ |= drift != 0 && drifts->is_known[i] && drift != drifts->by[i];
        drifts->by[i] = drift;
        drifts->is_known[i] = true;
    }
    return differ;
}

static void quote_both_replies(const struct round *round, struct buffer *advice)
{
    struct buffer first = {0};
    char *typed = way_spell(&round->series->way, &round->game->last_guess);
    shown_clean(round->before.data, round->before.length, &first);
    judge_quote(advice, typed);
    judge_quote(advice, judge_last_lines(first.data, REPLY_LINES));
    judge_quote(advice, typed);
    judge_quote(advice, judge_last_lines(round->table.text.data, REPLY_LINES));
    buffer_free(&first);
    free(typed);
}

/* A game of one colour earns no whites, but its guesses are alike even if taken out of step. */
bool games_show_unsteady_score(struct series *series, bool is_in_step, struct buffer *advice)
{
    struct drifts drifts = {0};
    bool differ = false;
    for (unsigned trial = 0; trial < UNSTEADY_TRIALS && !differ; trial++) {
        struct round round;
        open_round(&round, series, &series->games[series->count]);
        struct mm_code guess = {0};
        for (unsigned i = 0; i < series->way.pegs; i++)
            guess.pegs[i] = (uint8_t)((trial + i * is_in_step) % series->way.palette.count);
        const bool played_once = play(&round, guess);
        differ = played_once && play(&round, guess) &&
                 scores_differ(series, round.game->turns, &round.turn, &drifts);
        if (differ)
            quote_both_replies(&round, advice);
        close_round(&round);
    }
    return differ;
}
