/* Finding the two features that are the blacks and the whites, and the model that gives them. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum {
    CANDIDATES_MAX = 6,
    UNKNOWN = -1000,
    TURNS_A_MARK_MAX = 5,
    ODDS_BEHIND_MAX = 8,
    PRIOR_ODDS = 2
};

#define UNEXPLAINED 0.01 /* of one secret: what a game that has none counts for */

static int count_color(const struct series *series, const struct mm_code *code, unsigned color)
{
    int count = 0;
    for (unsigned i = 0; i < series->way.pegs; i++)
        count += code->pegs[i] == color;
    return count;
}

/* The first screen of a game has no reply before it, so its new lines are unlike the others'. */
static int value_at(const struct series *series, struct column column, const struct game *game,
                    size_t turn)
{
    const struct feature *feature = &series->features.items[column.feature];
    const int value = game->turns[turn].values[column.feature];
    if (feature->is_fresh && turn == 0)
        return UNKNOWN;
    if (feature->kind == FEATURE_NUMBER)
        return MAX(value - 1, 0);
    return value - column.offset -
           (column.has_echo ? count_color(series, &game->turns[turn].guess, column.echoed) : 0);
}

bool fit_read(const struct series *series, const struct reading *reading, const struct game *game,
              size_t turn, struct judge_mm_answer *answer)
{
    answer->black = value_at(series, reading->black, game, turn);
    answer->white = reading->fit == FITS_ALL ? value_at(series, reading->white, game, turn) : 0;
    return answer->black != UNKNOWN && answer->white != UNKNOWN;
}

static struct summary summarize(const struct series *series, struct column column)
{
    struct summary summary = {.least = INT16_MAX, .most = INT16_MIN};
    unsigned echoed = (1U << series->way.palette.count) - 1;
    for (const struct game *game = series->games; game < series->games + series->count; game++) {
        for (size_t turn = 0; turn < game->count; turn++) {
            const int value = value_at(series, column, game, turn);
            summary.hash = random_mix(summary.hash + (uint64_t)value);
            if (value == UNKNOWN)
                continue;
            summary.least = MIN(summary.least, value);
            summary.sum += value;
            summary.squares += (double)value * value;
            summary.turns++;
            summary.most = MAX(summary.most, value);
            for (unsigned color = 0; echoed >> color; color++) {
                if (count_color(series, &game->turns[turn].guess, color) != value)
                    echoed &= ~(1U << color);
            }
        }
    }
    /* The blacks of one secret in nine look like an echo, for the guesses of the first games. */
    summary.is_echo = echoed && series->count >= (series->way.may_be_fixed ? BLIND_GAMES : 2);
    return summary;
}

static void offer_column(const struct series *series, struct column column, struct columns *columns)
{
    const struct summary summary = summarize(series, column);
    const int most = (int)(series->way.pegs * series->way.pegs);
    if (summary.least < 0 || summary.most <= summary.least || summary.most > most ||
        summary.is_echo)
        return;
    /* Few marks are easily explained, by a secret of unknown colours. */
    if (series->count >= BLIND_GAMES && summary.sum * TURNS_A_MARK_MAX < summary.turns)
        return;
    size_t i = 0;
    while (i < columns->count && columns->summaries[i].hash != summary.hash)
        i++;
    if (i == COLUMNS_MAX || (i < columns->count && !series->features.items[column.feature].label))
        return;
    columns->items[i] = column;
    columns->summaries[i] = summary;
    columns->count += i == columns->count;
}

/* No turn so far may have been without such a mark, so the least count may be 1 as well as 0. */
static void offer_count(const struct series *series, struct column column, int least,
                        struct columns *columns)
{
    for (column.offset = least; column.offset >= MAX(least - 1, 0); column.offset--)
        offer_column(series, column, columns);
}

static double spread_of(const struct summary *summary)
{
    return summary->squares - (double)summary->sum * summary->sum / summary->turns;
}

/* A mark may look like a peg of the guess, which is shown again. Without those, it varies less. */
static void offer_without_echo(const struct series *series, size_t feature, struct columns *columns)
{
    const struct summary raw = summarize(series, (struct column){.feature = feature});
    for (uint8_t color = 0; color < series->way.palette.count && raw.least < raw.most; color++) {
        const struct column column = {feature, .has_echo = true, .echoed = color};
        const struct summary rest = summarize(series, column);
        if (rest.least == rest.most)
            return;
        if (spread_of(&rest) <= spread_of(&raw))
            offer_count(series, column, rest.least, columns);
    }
}

struct columns *fit_columns(const struct series *series)
{
    struct columns *columns = memory_new(1, sizeof *columns);
    for (size_t i = 0; i < series->features.count; i++) {
        const struct column column = {.feature = i};
        const struct summary raw = summarize(series, column);
        if (raw.most <= raw.least)
            continue;
        if (series->features.items[i].kind == FEATURE_NUMBER)
            offer_column(series, column, columns);
        else
            offer_count(series, column, raw.least, columns);
    }
    /* These come last, since they misread a guess that is refused, and so not shown. */
    for (size_t i = 0; i < series->features.count; i++) {
        if (series->features.items[i].kind != FEATURE_NUMBER)
            offer_without_echo(series, i, columns);
    }
    return columns;
}

static bool explains(const struct series *series, const struct reading *reading,
                     const struct game *game, const struct mm_code *secret)
{
    for (size_t turn = 0; turn < game->count; turn++) {
        struct judge_mm_answer got;
        if (!fit_read(series, reading, game, turn, &got))
            continue;
        const struct judge_mm_pair pair = {*secret, game->turns[turn].guess};
        const struct judge_mm_answer owed = judge_mm_predict(reading->model, &series->space, &pair);
        if (owed.black != got.black || (reading->fit == FITS_ALL && owed.white != got.white))
            return false;
    }
    return true;
}

struct listing {
    const struct series *series;
    const struct reading *reading;
    const struct game *game;
    struct secrets *secrets;
};

static bool keep_if_it_explains(void *context, const struct mm_code *secret)
{
    const struct listing *listing = context;
    struct secrets *secrets = listing->secrets;
    if (explains(listing->series, listing->reading, listing->game, secret)) {
        secrets->codes =
            memory_grow(secrets->codes, &secrets->capacity, secrets->count + 1, sizeof *secret);
        secrets->codes[secrets->count++] = *secret;
    }
    return true;
}

/* Nearly every model has the right blacks, by which the library skips most codes. */
static void list_secrets(const struct series *series, const struct reading *reading,
                         const struct game *game, struct secrets *secrets)
{
    struct mm_turn blacks[TURNS_MAX];
    size_t count = 0;
    for (size_t turn = 0; turn < game->count && !judge_mm_loses_blacks(reading->model); turn++) {
        const int black = value_at(series, reading->black, game, turn);
        if (black >= 0 && black <= (int)series->way.pegs)
            blacks[count++] = (struct mm_turn){game->turns[turn].guess, {.black = (uint8_t)black}};
    }
    struct mm_space space = series->space;
    space.black_only = true;
    secrets->count = 0;
    mm_fits_each(&space, blacks, count, keep_if_it_explains,
                 &(struct listing){series, reading, game, secrets});
}

void fit_secrets(const struct series *series, const struct game *game, struct secrets *secrets)
{
    list_secrets(series, &series->reading, game, secrets);
}

bool fit_only_secret(const struct series *series, const struct secrets *secrets,
                     struct mm_code *secret)
{
    if (secrets->count != 1)
        return false;
    *secret = *secrets->codes;
    return count_color(series, secret, series->way.palette.count) == 0;
}

bool fit_gives_blacks(const struct series *series, const struct game *game,
                      const struct mm_code *secret)
{
    struct reading blacks = series->reading;
    blacks.fit = FITS_BLACKS;
    return explains(series, &blacks, game, secret);
}

/* Lists each game's secrets by blacks alone. Returns how many games have none, up to `most`. */
static size_t list_by_blacks(const struct series *series, const struct reading *reading,
                             struct secrets *lists, size_t most)
{
    size_t failures = 0;
    for (size_t i = 0; i < series->count && failures < most; i++) {
        list_secrets(series, reading, &series->games[i], &lists[i]);
        failures += series->way.types_secret ? !explains(series, reading, &series->games[i],
                                                         &series->games[i].typed_secret)
                                             : lists[i].count == 0;
    }
    return failures;
}

static bool explains_all(const struct series *series, const struct reading *reading,
                         const struct secrets *lists)
{
    for (size_t i = 0; i < series->count; i++) {
        size_t tried = 0;
        while (tried < lists[i].count &&
               !explains(series, reading, &series->games[i], &lists[i].codes[tried]))
            tried++;
        if (tried == lists[i].count)
            return false;
    }
    return true;
}

bool fit_are_games_alike(const struct series *series, const struct reading *reading)
{
    const struct game *games = series->games;
    if (series->count < LIKE_GAMES)
        return false;
    for (size_t i = 1; i < LIKE_GAMES; i++) {
        for (size_t turn = 0; turn < MIN(games[0].count, games[i].count); turn++) {
            if (value_at(series, reading->black, &games[0], turn) !=
                value_at(series, reading->black, &games[i], turn))
                return false;
        }
    }
    return true;
}

static bool ignores_secret(const struct series *series, const struct reading *reading,
                           const struct secrets *first)
{
    for (size_t i = 0; i < first->count; i++) {
        size_t explained = 0;
        while (explained < series->count &&
               explains(series, reading, &series->games[explained], &first->codes[i]))
            explained++;
        if (explained == series->count)
            return false;
    }
    return true;
}

/* Tries each column for the whites, under the reading's model. */
static bool fit_whites(struct series *series, struct reading reading, const struct columns *columns,
                       const struct secrets *lists)
{
    reading.fit = FITS_ALL;
    for (size_t i = 0; i < columns->count; i++) {
        reading.white = columns->items[i];
        if (reading.white.feature != reading.black.feature &&
            explains_all(series, &reading, lists)) {
            series->reading = reading;
            return true;
        }
    }
    return false;
}

/* Tries the models that have the right blacks, which all leave the same secrets; or the others. */
static bool fit_mistake(struct series *series, struct reading reading, bool loses_blacks,
                        const struct columns *columns, struct secrets *lists)
{
    if (!loses_blacks && list_by_blacks(series, &reading, lists, 1) > 0)
        return false;
    for (reading.model = JUDGE_MM_SWAPPED + 2; reading.model < judge_mm_models(); reading.model++) {
        if (judge_mm_loses_blacks(reading.model) == loses_blacks &&
            (!loses_blacks || list_by_blacks(series, &reading, lists, 1) == 0) &&
            fit_whites(series, reading, columns, lists))
            return true;
    }
    return false;
}

/*
 * The logarithm of how much likelier a column's values are as the blacks of random secrets than as
 * mere draws from the column's own values. Nearly any column has some secret that explains it.
 */
static double odds_of(const struct series *series, struct column column,
                      const struct secrets *lists)
{
    const double all = (double)mm_space_size(&series->space);
    const struct feature *feature = &series->features.items[column.feature];
    double odds = (feature->kind == FEATURE_NUMBER) + (feature->label == LABEL_BLACK) -
                  feature->is_fresh - column.has_echo;
    odds *= PRIOR_ODDS;
    double counts[MM_PEGS_MAX + 1] = {0}, turns = 0;
    for (size_t i = 0; i < series->count; i++) {
        odds += log(MAX((double)lists[i].count, UNEXPLAINED) / all);
        for (size_t turn = 0; turn < series->games[i].count; turn++) {
            const int value = value_at(series, column, &series->games[i], turn);
            counts[MAX(value, 0)] += value != UNKNOWN;
            turns += value != UNKNOWN;
        }
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        odds -= counts[i] > 0 ? counts[i] * log(counts[i] / turns) : 0;
    return odds;
}

static int by_odds(const void *one, const void *other)
{
    const struct reading *a = one, *b = other;
    return a->odds < b->odds   ? 1
           : a->odds > b->odds ? -1
                               : (int)a->black.feature - (int)b->black.feature;
}

/* The readings of blacks alone that explain most games, the likeliest first. */
static size_t list_candidates(struct series *series, const struct columns *columns,
                              struct secrets *lists, struct reading *candidates)
{
    const size_t allowed = series->count / 3;
    size_t count = 0;
    for (size_t i = 0; i < columns->count; i++) {
        struct reading reading = {FITS_BLACKS, columns->items[i], .model = JUDGE_MM_RIGHT};
        if (columns->summaries[i].most > (int)series->way.pegs)
            continue;
        const size_t failures = list_by_blacks(series, &reading, lists, allowed + 1);
        if (failures > allowed)
            continue;
        reading.has_every_secret = failures == 0;
        const bool is_alike = fit_are_games_alike(series, &reading);
        series->had_like_games |= is_alike;
        reading.odds = odds_of(series, reading.black, lists);
        if (!is_alike || (series->way.may_be_fixed && !ignores_secret(series, &reading, lists)))
            candidates[count++] = reading;
    }
    qsort(candidates, count, sizeof *candidates, by_odds);
    size_t kept = 0;
    while (kept < MIN(count, CANDIDATES_MAX) &&
           candidates[kept].odds > candidates->odds - ODDS_BEHIND_MAX)
        kept++;
    return kept;
}

void fit_reading(struct series *series)
{
    struct columns *columns = fit_columns(series);
    struct secrets lists[GAMES_MAX] = {0};
    struct reading candidates[COLUMNS_MAX];
    const size_t count = list_candidates(series, columns, lists, candidates);
    series->reading = count ? *candidates : (struct reading){.fit = FITS_NOTHING};
    bool is_done = series->count < BLIND_GAMES;
    for (size_t i = 0; i < count && !is_done; i++)
        is_done = list_by_blacks(series, &candidates[i], lists, 1) == 0 &&
                  fit_whites(series, candidates[i], columns, lists);
    for (size_t i = 0; i < count && !is_done; i++)
        is_done = fit_mistake(series, candidates[i], false, columns, lists);
    /* Lost blacks rule out no code in advance, which is too slow for all but the likeliest. */
    if (count > 0 && !is_done)
        fit_mistake(series, *candidates, true, columns, lists);
    for (size_t i = 0; i < GAMES_MAX; i++)
        free(lists[i].codes);
    free(columns);
}

const struct game *fit_unexplained_game(const struct series *series)
{
    const size_t feature = series->reading.black.feature;
    const struct game *found = NULL;
    struct secrets secrets = {0};
    for (const struct game *game = series->games; game < series->games + series->count; game++) {
        bool is_written = series->features.items[feature].label == LABEL_BLACK;
        for (size_t turn = 0; turn < game->count; turn++)
            is_written &= game->turns[turn].values[feature] > 0;
        fit_secrets(series, game, &secrets);
        if (is_written && secrets.count == 0 && (!found || game->count < found->count))
            found = game;
    }
    free(secrets.codes);
    return found;
}
