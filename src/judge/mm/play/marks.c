/* The criteria of the Mastermind assignment. All but the scoring need a program that was played. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

enum { SCORING, WIN, LOSE, NEW_SECRET, REPEATS, BAD_GUESS, REPLAY };

/* So many secrets that are all the same, or all without a repeat, are no chance. */
enum { SAME_SECRETS = 4, PLAIN_SECRETS = 11 };

static const struct criterion criteria_list[] = {
    [SCORING] = {"scoring", .asks = N_("each guess gets the right blacks and whites")},
    [WIN] = {"win", .asks = N_("the game is won at four blacks")},
    [LOSE] = {"lose", .asks = N_("the game is lost after twelve tries")},
    [NEW_SECRET] = {"new-secret", .asks = N_("the secret differs between games")},
    [REPEATS] = {"repeats", .asks = N_("a colour may repeat")},
    [BAD_GUESS] = {"bad-guess", N_("a bad guess is refused"), .bonus = true},
    [REPLAY] = {"replay", N_("a new game is offered"), .bonus = true},
};

const struct criterion *judge_mm_criterion(size_t index)
{
    return index < COUNT_OF(criteria_list) ? &criteria_list[index] : NULL;
}

void judge_mm_mark_scoring(struct finding *finding)
{
    if (finding->verdict == VERDICT_PASS || finding->verdict == VERDICT_WRONG)
        criteria_mark(&finding->criteria, SCORING,
                      finding->verdict == VERDICT_PASS ? MARK_PASS : MARK_FAIL, "");
}

static void mark_win(const struct series *series, struct criteria *criteria)
{
    for (const struct game *game = series->games; game < series->games + series->count; game++) {
        if (game->expected_win && game->end == GAME_OVER)
            criteria_pass(criteria, WIN);
        else if (game->end == GAME_IGNORES_WIN && series->way.gesture)
            criteria_mark(criteria, WIN, MARK_MANUAL, _("No words told of the win. Look at it."));
        else if (game->expected_win && game->end != GAME_LEFT)
            criteria_fail(criteria, WIN, _("played the secret"), _("a win"),
                          game->end == GAME_FAILED ? game->failure
                                                   : _("it asks for another guess"));
    }
}

/*
 * A lucky win may end a game early, so another count than twelve must come twice. An answer that
 * was meant for an opening question may have cost a try.
 */
static void mark_loss(struct series *series, struct criteria *criteria)
{
    const struct game *game = &series->games[series->count];
    const size_t tries = games_play_to_lose(series, MM_CLASSIC_TRIES + 1);
    const char *done = _("played without finding the secret"), *expected = _("a loss at try 12");
    if (tries == MM_CLASSIC_TRIES && game->end == GAME_OVER) {
        criteria_pass(criteria, LOSE);
    } else if ((tries && tries != series->tries) || !player_may_go_on(series->player)) {
        return;
    } else if (game->end == GAME_FAILED) {
        criteria_fail(criteria, LOSE, done, expected, game->failure);
    } else if (series->way.chooses_level || (tries && game->is_end_unsure) ||
               (*series->way.answers && tries + 1 == MM_CLASSIC_TRIES) ||
               (series->way.gesture && !tries)) {
        criteria_mark(
            criteria, LOSE, MARK_MANUAL,
            _("The game was not seen to end at try 12. Play it to the end, at each level."));
    } else {
        char *seen = tries ? text_format(_("the game ends at try %zu"), tries)
                           : memory_copy_string(_("it asks for another guess"));
        criteria_fail(criteria, LOSE, done, expected, seen);
        free(seen);
    }
}

static void mark_secrets(const struct series *series, struct criteria *criteria)
{
    struct secrets secrets = {0};
    struct mm_code secret, first;
    size_t known = 0, others = 0;
    bool has_repeat = false;
    for (size_t i = 0; i < series->count; i++) {
        fit_secrets(series, &series->games[i], &secrets);
        if (!fit_only_secret(series, &secrets, &secret))
            continue;
        if (known++ == 0)
            first = secret;
        others += !mm_code_equal(&secret, &first);
        has_repeat |= judge_mm_has_repeat(&secret, series->way.pegs);
    }
    free(secrets.codes);
    if (others > 0)
        criteria_pass(criteria, NEW_SECRET);
    else if (known >= SAME_SECRETS)
        criteria_fail(criteria, NEW_SECRET, _("played several games"), _("different secrets"),
                      _("always the same one"));
    const bool shows_repeats = has_repeat || (others == 0 && known >= SAME_SECRETS);
    if (series->player->asked->no_repeat || (series->takes_repeats && shows_repeats))
        criteria_pass(criteria, REPEATS);
    else if (!series->takes_repeats)
        criteria_fail(criteria, REPEATS, _("played a colour twice in one guess"), _("a reply"),
                      _("the guess is refused"));
    else if (known >= PLAIN_SECRETS)
        criteria_fail(criteria, REPEATS, _("played several games"),
                      _("some secrets with a colour twice"), _("none"));
}

/* Nothing but colours can be clicked, so there is no bad guess to try in such a window. */
static void mark_bad_guess(struct series *series, struct criteria *criteria)
{
    struct way way = series->way;
    if (way.is_clicked)
        return;
    /* A program that takes one peg at a time then asks for that one again. */
    way.pegs = *way.separator == '\n' ? 1 : way.pegs;
    strcpy(way.palette.symbols[0], "?");
    char *typed = way_spell(&way, &(struct mm_code){0});
    enum reaction reaction = games_try(series, typed);
    if (reaction == REACTION_OTHER && way.pegs < series->way.pegs) {
        free(typed);
        way.pegs = series->way.pegs;
        typed = way_spell(&way, &(struct mm_code){0});
        reaction = games_try(series, typed);
    }
    if (reaction == REACTION_OTHER && series->games[series->count].end == GAME_LEFT)
        criteria_pass(criteria, BAD_GUESS);
    else if (player_may_go_on(series->player))
        criteria_fail(criteria, BAD_GUESS, _("typed ? for each colour"), _("a refusal"),
                      reaction == REACTION_REPLY ? _("it is scored") : _("the program stops"));
    free(typed);
}

/* A window may offer it by a button that is always there. */
static void mark_replay(const struct series *series, struct criteria *criteria)
{
    bool has_ended = false, is_offered = false;
    for (size_t i = 0; i < series->count; i++) {
        has_ended |= series->games[i].expected_win && series->games[i].end == GAME_OVER;
        is_offered |= series->games[i].offers_another;
    }
    if (is_offered || (series->way.gesture &&
                       shown_mentions(series->opening.data, "new|nouv|rejou|recomm|restart|reset")))
        criteria_pass(criteria, REPLAY);
    else if (has_ended && !series->way.gesture && !*series->way.answers)
        criteria_fail(criteria, REPLAY, _("won a game"), _("an offer to play again"), _("none"));
}

void marks_give(struct series *series, struct criteria *criteria)
{
    mark_win(series, criteria);
    mark_loss(series, criteria);
    if (!series->way.types_secret)
        mark_secrets(series, criteria);
    mark_bad_guess(series, criteria);
    mark_replay(series, criteria);
}
