#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "cli/mm/private.h"
#include "cli/report/report.h"

static const char *const keys[] = {"turn",        "guess",   "black",   "white",  "before",
                                   "left",        "fits",    "measure", "rating", "best",
                                   "best_rating", "verdict", NULL};

static const char *verdict_of(const struct mm_strategy *strategy, const struct mm_review *review)
{
    /* Of two guesses that split alike, one that may win at once is better. Totals count that. */
    const bool passes_up_a_win = review->best.fits && !review->played.fits && !strategy->searches;
    return review->loss < 0 ? "stronger" : review->loss > 0 || passes_up_a_win ? "weaker" : "best";
}

static void report_turn(const struct mm_session *session, size_t turn,
                        const struct mm_review *review)
{
    const struct mm_strategy *strategy = session->options.strategy;
    char played[32], best[32];
    snprintf(played, sizeof played, "%.*f", strategy->decimals, review->played.rating);
    snprintf(best, sizeof best, "%.*f", strategy->decimals, review->best.rating);
    report_number("turn", turn + 1);
    mm_report_turn(&session->notation, &session->game.turns[turn]);
    report_number("before", review->secrets);
    report_number("left", review->left);
    report_bool("fits", review->played.fits);
    report_text("measure", strategy->rating_name);
    report_digits("rating", played);
    report_text("best", mm_code_text(&session->notation, &review->best.guess).text);
    report_digits("best_rating", best);
    report_text("verdict", verdict_of(strategy, review));
}

/* The width of a column of codes: that of the longest there could be. */
static int code_width(const struct mm_notation *notation)
{
    size_t width = strlen("guess");
    for (unsigned color = 0; color < notation->space.colors; color++) {
        struct mm_code code;
        memset(code.pegs, (int)color, sizeof code.pegs);
        const size_t length = strlen(mm_code_text(notation, &code).text);
        width = MAX(width, length);
    }
    return (int)width;
}

static void write_row(const struct mm_session *session, size_t turn, const struct mm_review *review)
{
    const struct mm_notation *notation = &session->notation;
    const struct mm_reply reply = session->game.turns[turn].reply;
    const struct mm_strategy *strategy = session->options.strategy;
    const int width = code_width(notation);
    /* A game without whites has no such column. */
    char white[16] = "";
    if (!notation->space.black_only)
        snprintf(white, sizeof white, " %5d", reply.white);
    if (turn == 0)
        writer_printf(cli_output(),
                      "turn  %-*s black%s  before    left  fits %8s  %-*s %8s  verdict\n", width,
                      "guess", *white ? " white" : "", strategy->rating_name, width, "best",
                      strategy->rating_name);
    writer_printf(cli_output(), "%4zu  %-*s %5d%s %7ju %7ju  %-4s %8.*f  %-*s %8.*f  %s\n",
                  turn + 1, width, mm_code_text(notation, &review->played.guess).text, reply.black,
                  white, (uintmax_t)review->secrets, (uintmax_t)review->left,
                  review->played.fits ? "yes" : "no", strategy->decimals, review->played.rating,
                  width, mm_code_text(notation, &review->best.guess).text, strategy->decimals,
                  review->best.rating, verdict_of(strategy, review));
}

/* Once the depth is out of reach, no guess is better than another by it, so it is dropped. */
static enum mm_outcome rate_turn(struct mm_session *session, size_t turn, struct mm_review *result,
                                 struct error *error)
{
    if (turn == 0 || !session->options.max_depth)
        mm_session_reset_depth(session, turn);
    for (;;) {
        const enum mm_outcome outcome =
            mm_review_turn(session->solver, session->game.turns, turn, result, error);
        if (outcome != MM_TOO_DEEP)
            return outcome;
        struct error notice;
        error_describe(&notice, mm_transcript_position(&session->game, turn),
                       _("%s; from this turn on, the ratings ignore --max-depth"), error->message);
        cli_diagnose(STATUS_NEGATIVE, &notice);
        mm_solver_set_depth(session->solver, 0);
    }
}

static enum status review_turns(struct mm_session *session, const struct record *record,
                                struct error *error)
{
    if (!report_has_rows())
        input_pass_label(record);
    for (size_t turn = 0; turn < session->game.count; turn++) {
        struct mm_review result;
        const enum mm_outcome outcome = rate_turn(session, turn, &result, error);
        if (outcome == MM_ALREADY_WON) {
            error_warn(mm_transcript_position(&session->game, turn), _("the game is already won"));
            break;
        }
        if (outcome != MM_FOUND)
            return mm_session_status(outcome);
        if (!report_has_rows()) {
            write_row(session, turn, &result);
        } else {
            report_begin(record->label, record->marked);
            report_turn(session, turn, &result);
            report_end();
        }
    }
    return STATUS_DONE;
}

void mm_solve_review(struct mm_session *session, char *const *paths)
{
    report_declare(keys);
    mm_session_each_game(session, paths, review_turns);
}
