#include "cli/mm/private.h"
#include "cli/report/report.h"

static void write_guess(const struct mm_session *session, const struct record *record,
                        const struct mm_code *guess)
{
    if (!report_has_rows()) {
        input_pass_label(record);
        if (guess)
            mm_code_write(cli_output(), &session->notation, guess);
        return;
    }
    input_begin_report(record);
    if (guess) {
        report_number("turn", session->game.count + 1);
        report_text("guess", mm_code_text(&session->notation, guess).text);
    }
    report_bool("won", !guess);
    report_end();
}

static enum status write_next(struct mm_session *session, const struct record *record,
                              struct error *error)
{
    if (mm_session_is_won(session)) {
        write_guess(session, record, NULL);
        return STATUS_DONE;
    }
    if (mm_session_is_lost(session, _("the secret"), error)) {
        error->position = mm_transcript_position(&session->game, session->tries - 1);
        return STATUS_NEGATIVE;
    }
    struct mm_code guess;
    const enum status status = mm_session_guess(session, &guess, error);
    if (status == STATUS_NEGATIVE)
        error->position = mm_transcript_end(&session->game);
    if (status == STATUS_DONE)
        write_guess(session, record, &guess);
    return status;
}

void mm_solve_next(struct mm_session *session, char *const *paths)
{
    static const char *const keys[] = {"turn", "guess", "won", NULL};
    report_declare(keys);
    mm_session_each_game(session, paths, write_next);
}

struct listing {
    const struct mm_notation *notation;
    const struct record *record;
};

static bool write_secret(void *context, const struct mm_code *secret)
{
    const struct listing *listing = context;
    if (!report_has_rows()) {
        mm_code_write(cli_output(), listing->notation, secret);
        return true;
    }
    report_begin(listing->record->label, listing->record->marked);
    report_text("secret", mm_code_text(listing->notation, secret).text);
    report_end();
    return true;
}

static enum status write_candidates(struct mm_session *session, const struct record *record,
                                    struct error *error)
{
    (void)error;
    if (report_has_rows())
        cli_begin_line(record->index);
    else
        input_pass_label(record);
    mm_fits_each(&session->notation.space, session->game.turns, session->game.count, write_secret,
                 &(struct listing){&session->notation, record});
    return STATUS_DONE;
}

void mm_solve_candidates(struct mm_session *session, char *const *paths)
{
    static const char *const keys[] = {"secret", NULL};
    report_declare(keys);
    mm_session_each_game(session, paths, write_candidates);
}
