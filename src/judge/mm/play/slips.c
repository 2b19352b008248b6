/* Comparing the whites that were shown with the right ones, in games whose secret is known. */
#include <stdlib.h>

#include "judge/mm/play/private.h"

enum { PLAIN_WHITES_LEAST = 5 };

/* A game's secret, if playing it won the game: a misreading then cannot accuse. Else NULL. */
static const struct mm_code *known_secret(const struct game *game)
{
    return game->expected_win && game->end != GAME_LEFT ? &game->last_guess : NULL;
}

/* The first turn is left out, since its guess may have gone to a question before the game. */
static size_t list_known_turns(const struct series *series, const struct reading *reading,
                               struct slip turns[GAMES_MAX * TURNS_MAX])
{
    size_t count = 0;
    for (const struct game *game = series->games; game < series->games + series->count; game++) {
        for (size_t turn = 1; known_secret(game) && turn < game->count; turn++) {
            turns[count].pair =
                (struct judge_mm_pair){*known_secret(game), game->turns[turn].guess};
            turns[count].is_written = game->turns[turn].values[reading->white.feature] > 0;
            count += fit_read(series, reading, game, turn, &turns[count].got);
        }
    }
    return count;
}

bool slips_find(const struct series *series, const struct reading *reading, struct slip *slip,
                struct finding *finding)
{
    struct slip turns[GAMES_MAX * TURNS_MAX];
    finding->cases = list_known_turns(series, reading, turns);
    finding->failed = 0;
    for (const struct slip *turn = turns; turn < turns + finding->cases; turn++) {
        if (!judge_mm_same(turn->got, judge_mm_score(&series->space, &turn->pair)) &&
            (finding->failed++ == 0 ||
             judge_mm_is_simpler(&series->space, &turn->pair, &slip->pair)))
            *slip = *turn;
    }
    return finding->failed > 0;
}

bool slips_find_twins(const struct series *series, struct judge_mm_pair twins[2])
{
    struct {
        struct judge_mm_pair pair;
        struct judge_mm_answer owed;
        uint64_t screen;
    } seen[GAMES_MAX * TURNS_MAX];
    size_t count = 0;
    for (size_t i = 0; i < series->count; i++) {
        for (size_t turn = 0; known_secret(&series->games[i]) && turn < series->games[i].count;
             turn++) {
            const struct turn *played = &series->games[i].turns[turn];
            twins[1] = seen[count].pair =
                (struct judge_mm_pair){series->games[i].last_guess, played->guess};
            seen[count].owed = judge_mm_score(&series->space, &twins[1]);
            seen[count].screen = played->screen;
            for (size_t j = 0; j < count; j++) {
                twins[0] = seen[j].pair;
                if (seen[j].screen == played->screen &&
                    seen[j].owed.black == seen[count].owed.black &&
                    seen[j].owed.white != seen[count].owed.white)
                    return true;
            }
            /* A screen with no black may be a refusal. */
            count += seen[count].owed.black > 0;
        }
    }
    return false;
}

/* How a column's values stand to the right whites. A turn is plain if neither code has a repeat. */
struct comparison {
    const struct mm_space *space;
    size_t whites, plain_whites, slips, plain_slips, written_slips, blanks, turns;
    bool invents;                        /* a white for codes that have no colour in common */
    uint64_t read_rightly, read_wrongly; /* a bit for each right number of blacks and whites */
};

static void compare(struct comparison *comparison, const struct slip *turn)
{
    const unsigned pegs = comparison->space->pegs;
    const struct judge_mm_answer owed = judge_mm_score(comparison->space, &turn->pair);
    const bool is_right = owed.white == turn->got.white;
    if (!judge_mm_has_repeat(&turn->pair.secret, pegs) &&
        !judge_mm_has_repeat(&turn->pair.guess, pegs)) {
        /* Where every peg scores, any count of those that are not black would do. */
        comparison->plain_whites +=
            is_right && owed.white > 0 && owed.black + owed.white < (int)pegs;
        comparison->plain_slips += !is_right;
    }
    comparison->turns++;
    comparison->whites += is_right && owed.white > 0;
    comparison->slips += !is_right;
    comparison->invents |= !is_right && owed.black + owed.white == 0;
    comparison->written_slips += !is_right && turn->is_written;
    comparison->blanks += !turn->is_written;
    *(is_right ? &comparison->read_rightly : &comparison->read_wrongly) |=
        UINT64_C(1) << (owed.black * 8 + owed.white) % 64;
}

/* A number that is written at every turn, and is called the whites or mostly agrees with them. */
static bool is_written_as_whites(const struct feature *feature, const struct comparison *seen)
{
    const bool agrees = !feature->is_fresh && !seen->invents && 3 * seen->slips < 2 * seen->turns &&
                        seen->whites >= 2 * PLAIN_WHITES_LEAST;
    return feature->kind == FEATURE_NUMBER && seen->blanks == 0 && seen->written_slips > 0 &&
           (feature->label == LABEL_WHITE || agrees);
}

/* Either it is written as the whites, or it is the whites wherever no colour repeats. */
bool slips_find_whites(const struct series *series, struct reading *reading)
{
    struct columns *columns = fit_columns(series);
    bool found = false;
    for (size_t i = 0; i < columns->count && !found; i++) {
        *reading =
            (struct reading){FITS_ALL, series->reading.black, columns->items[i], .model = SIZE_MAX};
        /* Taking off an echo that is none would itself look like a slip. */
        if (reading->white.feature == reading->black.feature || reading->white.has_echo)
            continue;
        struct comparison seen = {.space = &series->space};
        struct slip turns[GAMES_MAX * TURNS_MAX];
        const size_t count = list_known_turns(series, reading, turns);
        for (size_t turn = 0; turn < count; turn++)
            compare(&seen, &turns[turn]);
        found = is_written_as_whites(&series->features.items[reading->white.feature], &seen) ||
                (seen.plain_slips == 0 && seen.plain_whites >= PLAIN_WHITES_LEAST &&
                 (seen.read_rightly & seen.read_wrongly));
    }
    free(columns);
    return found;
}
