/* The solver's hint during a game, and its review after one. */
#include "base/base.h"
#include "mm/search/search.h"
#include "term/mm/private.h"
#include "term/term.h"

/* Knuth's strategy, or where the codes are too many for it, the first that fits. */
static struct mm_solver *new_solver(const struct mm_space *space, struct error *error)
{
    if (mm_space_size(space) > MM_CODES_MAX) {
        error_describe(error, NOWHERE, _("This level has too many codes for the solver."));
        return NULL;
    }
    const bool small = mm_space_size(space) <= MM_SEARCH_CODES_MAX;
    const struct mm_solver_options options = {.strategy = small ? &mm_knuth : &mm_simple};
    return mm_solver_new(space, &options, error);
}

static bool find_hint(const void *context, void *result, struct error *error)
{
    const struct mm_game *game = context;
    const struct mm_space *space = &game->level.space;
    struct term_mm_hint *hint = result;
    struct mm_solver *solver = new_solver(space, error);
    const bool found =
        solver && mm_solver_next(solver, game->turns, game->count, &hint->guess, error) == MM_FOUND;
    mm_solver_free(solver);
    if (found && game->count + 1 == game->level.tries)
        mm_fits_last_guess(space, game->turns, game->count, &hint->guess);
    if (mm_space_size(space) <= MM_SEARCH_CODES_MAX)
        hint->secrets = mm_fits_count(space, game->turns, game->count);
    return found;
}

static bool review_game(const void *context, void *result, struct error *error)
{
    const struct mm_game *game = context;
    struct mm_review *reviews = result;
    struct mm_solver *solver = new_solver(&game->level.space, error);
    bool done = solver != NULL;
    for (size_t i = 0; done && i < game->count; i++)
        done = mm_review_turn(solver, game->turns, i, &reviews[i], error) == MM_FOUND;
    mm_solver_free(solver);
    return done;
}

void term_mm_ask_for_hint(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    if (round->game.state != MM_PLAYING) {
        term_notice("%s", _("The game is over. Enter starts another."));
    } else if (round->has_hint) {
        round->row = round->hint.guess;
        round->cursor = round->game.level.space.pegs;
    } else if (!round->job.child) {
        term_job_start(&round->job, find_hint, &round->game, sizeof round->hint);
    }
}

void term_mm_ask_for_review(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    if (round->game.state == MM_PLAYING)
        term_notice("%s", _("The review comes once the game is over."));
    else if (round->game.count == 0)
        term_notice("%s", _("There is no guess to review."));
    else if (mm_space_size(&round->game.level.space) > MM_SEARCH_CODES_MAX)
        term_notice("%s", _("This level has too many codes for the solver."));
    else if (!round->job.child)
        term_job_start(&round->job, review_game, &round->game,
                       round->game.count * sizeof(struct mm_review));
}

static void write_verdict(struct buffer *text, const struct mm_notation *notation,
                          const struct mm_turn *turn, const struct mm_review *review)
{
    if (mm_reply_wins(&notation->space, turn->reply))
        buffer_puts(text, review->secrets > 1 ? _("found, with some luck") : _("found"));
    else if (review->secrets == 1)
        buffer_printf(text, _("only %s was left"),
                      mm_code_text(notation, &review->best.guess).text);
    else if (review->loss <= 0)
        buffer_puts(text, _("as good as any"));
    else
        buffer_printf(text, _("%s leaves %ju at worst"),
                      mm_code_text(notation, &review->best.guess).text,
                      (uintmax_t)review->best.largest);
}

static void show_review(const struct term_mm_screen *screen, const struct mm_review *reviews)
{
    const struct mm_game *game = &screen->round.game;
    const int width = (int)MAX(game->level.space.pegs, 5);
    struct buffer text = {0};
    buffer_printf(&text, "%s\n\n" TERM_STRESS "    %-*s  %s\n",
                  _("The best guess is the one that leaves the fewest secrets at worst."), width,
                  _("Guess"), _("Reply  Secrets  At worst  Verdict"));
    for (size_t i = 0; i < game->count; i++) {
        const struct mm_turn *turn = &game->turns[i];
        buffer_printf(&text, "%2zu  %-*s   %-4s  %7ju  %8ju  ", i + 1, width,
                      mm_code_text(&screen->notation, &turn->guess).text,
                      mm_reply_text(&game->level.space, turn->reply).text,
                      (uintmax_t)reviews[i].secrets, (uintmax_t)reviews[i].played.largest);
        write_verdict(&text, &screen->notation, turn, &reviews[i]);
        buffer_puts(&text, "\n");
    }
    term_tell(_("Review"), buffer_string(&text));
    buffer_free(&text);
}

/* A job is dropped by each guess and by the game's end, so the state tells which kind it is. */
void term_mm_take_advice(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    if (!term_job_has_ended(&round->job))
        return;
    struct error error;
    const void *result = term_job_result(&round->job, &error);
    if (!result) {
        term_notice("%s", error.message);
    } else if (round->game.state == MM_PLAYING) {
        round->hint = *(const struct term_mm_hint *)result;
        round->has_hint = true;
        round->hints++;
        term_notice("%s", _("Ask for the hint again to put it in the row."));
    } else {
        show_review(screen, result);
    }
    term_job_drop(&round->job);
}
