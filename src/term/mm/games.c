/* Games from start to end: a new one, a guess, the clock, and the log. */
#include "base/base.h"
#include "mm/format/format.h"
#include "term/mm/private.h"
#include "term/term.h"

static void log_game(struct term_mm_screen *screen)
{
    if (screen->round.game.count == 0)
        return;
    if (++screen->games_logged > 1)
        writer_printf(screen->transcripts, "%%%% game %ju\n", (uintmax_t)screen->games_logged);
    mm_turns_write(screen->transcripts, &screen->notation, screen->round.game.turns,
                   screen->round.game.count);
}

void term_mm_end_game(struct term_mm_screen *screen)
{
    log_game(screen);
    term_job_drop(&screen->round.job);
    mm_game_free(&screen->round.game);
}

void term_mm_start_game(struct term_mm_screen *screen, struct mm_level level, struct mm_code secret)
{
    term_mm_end_game(screen);
    /* An alphabet and names that were given hold for as long as the number of colours does. */
    const struct mm_notation *given = &screen->setup->notation;
    screen->notation = *given;
    screen->notation.space = level.space;
    screen->notation.pegs_known = true;
    screen->notation.style = (struct mm_style){0};
    if (given->space.colors != level.space.colors)
        mm_notation_init(&screen->notation, level.space, NULL, &(struct error){0});
    screen->notation.style_known = true;
    const uint64_t now = clock_now();
    screen->round =
        (struct term_mm_round){.game = mm_game_start(level, secret, now), .turn_began = now};
    term_mm_clear_row(&screen->round);
    screen->games_started++;
}

static void start_random_game(struct term_mm_screen *screen, struct mm_level level)
{
    struct random random = random_start(screen->setup->seed, screen->games_started);
    term_mm_start_game(screen, level, mm_secret_random(&level.space, &random));
}

static bool may_leave_game(const struct term_mm_screen *screen)
{
    static const struct term_command buttons[] = {
        {'A', N_("Abandon it"), N_("Leave this game unfinished.")},
        {TERM_ESCAPE, N_("Keep playing"), N_("Go back to the game.")},
    };
    const struct mm_game *game = &screen->round.game;
    return game->state != MM_PLAYING || game->count == 0 ||
           term_ask(_("Abandon this game?"), _("The game is not over."), buttons,
                    COUNT_OF(buttons)) != TERM_ESCAPE;
}

void term_mm_new_game(struct term_mm_screen *screen)
{
    if (may_leave_game(screen))
        start_random_game(screen, screen->round.game.level);
}

void term_mm_change_level(struct term_mm_screen *screen)
{
    struct mm_level level = screen->round.game.level;
    if (!term_mm_choose_level(&level) || !may_leave_game(screen))
        return;
    /* A list of secrets holds for as long as the codes are the same. */
    const struct mm_space *given = &screen->setup->level.space;
    level.space.black_only = given->black_only;
    if (level.space.pegs == given->pegs && level.space.colors == given->colors &&
        level.space.no_repeat == given->no_repeat)
        level.space.secrets = given->secrets;
    start_random_game(screen, level);
}

void term_mm_ask_for_secret(struct term_mm_screen *screen)
{
    const struct mm_space *space = &screen->notation.space;
    struct buffer text = {0}, typed = {0};
    buffer_printf(&text,
                  _("Second player, type the secret while the first looks away: %u of the letters "
                    "%s."),
                  space->pegs, screen->notation.alphabet);
    bool asking = may_leave_game(screen);
    while (asking && term_prompt(_("Two players"), buffer_string(&text), &typed, true)) {
        struct mm_code secret;
        asking =
            !mm_parse_text(&screen->notation, buffer_string(&typed), &secret, &(struct error){0}) ||
            !mm_secret_allowed(space, &secret);
        /* The parser's message would show what was typed. */
        if (asking)
            term_notice("%s", _("That is not a code of this level. Type it again."));
        else
            term_mm_start_game(screen, screen->round.game.level, secret);
        typed.length = 0;
    }
    buffer_free(&text);
    buffer_free(&typed);
}

void term_mm_quit(struct term_mm_screen *screen)
{
    screen->quitting = may_leave_game(screen);
}

void term_mm_toggle_secret(struct term_mm_screen *screen)
{
    static const struct term_command buttons[] = {
        {'S', N_("Show it"), N_("Show the secret and play on.")},
        {TERM_ESCAPE, N_("Cancel"), N_("Go back without changing anything.")},
    };
    struct term_mm_round *round = &screen->round;
    if (round->game.state != MM_PLAYING)
        return;
    round->secret_seen =
        round->secret_seen ||
        term_ask(_("Show the secret?"), _("This game will then not count for the high scores."),
                 buttons, COUNT_OF(buttons)) != TERM_ESCAPE;
    round->secret_shown = round->secret_seen && !round->secret_shown;
}

void term_mm_follow_clock(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    if (round->game.state != MM_PLAYING)
        return;
    mm_game_tick(&round->game, clock_now());
    if (round->game.state == MM_PLAYING) {
        term_wake_at(round->game.started + (round->game.elapsed / SECOND + 1) * SECOND);
    } else {
        term_job_drop(&round->job);
        screen->outcome->lost = true;
    }
}

void term_mm_play_row(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    if (round->game.state != MM_PLAYING) {
        term_mm_new_game(screen);
        return;
    }
    if (!term_mm_check_row(screen))
        return;
    round->turn_began = clock_now();
    mm_game_guess(&round->game, &round->row, round->turn_began);
    term_job_drop(&round->job);
    term_mm_clear_row(round);
    round->has_hint = false;
    round->scrolled = 0;
    if (round->game.state != MM_PLAYING)
        screen->outcome->lost = mm_game_is_lost(&round->game);
    /* The high scores have no place for the rules that make a game harder or easier. */
    const struct mm_space *space = &round->game.level.space;
    if (round->game.state == MM_WON && !round->secret_seen && !space->black_only && !space->secrets)
        term_mm_record_win(screen);
}
