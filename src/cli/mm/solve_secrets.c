#include <string.h>
#include <unistd.h>

#include "cli/mm/private.h"
#include "cli/report/report.h"

struct series {
    struct mm_session *session;
    bool marked;    /* there are several games, so each follows a %% line */
    uint64_t index; /* of the next secret, bad ones included */
};

static void write_turn(const struct series *series, const char *secret, const char *label)
{
    const struct mm_session *session = series->session;
    const struct mm_transcript *game = &session->game;
    if (report_has_rows()) {
        report_begin(label, false);
        report_text("secret", secret);
        report_number("turn", game->count + 1);
        mm_report_turn(&session->notation, &game->turns[game->count]);
        report_end();
        return;
    }
    if (game->count == 0)
        cli_begin_record(series->index, !series->marked ? NULL : *label ? label : secret);
    mm_turns_write(cli_output(), &session->notation, &game->turns[game->count], 1);
}

static void play(const struct series *series, const struct mm_code *secret, const char *label)
{
    struct mm_session *session = series->session;
    struct mm_transcript *game = &session->game;
    const struct mm_text name = mm_code_text(&session->notation, secret);
    struct error error;
    enum status status = STATUS_DONE;
    for (game->count = 0; status == STATUS_DONE && !mm_session_is_won(session); game->count++) {
        struct mm_turn *turn = &game->turns[game->count];
        if (mm_session_is_lost(session, name.text, &error)) {
            cli_diagnose(STATUS_NEGATIVE, &error);
            break;
        }
        status = mm_session_guess(session, &turn->guess, &error);
        if (status == STATUS_DONE) {
            turn->reply = mm_score(&session->notation.space, secret, &turn->guess);
            write_turn(series, name.text, label);
        }
    }
    mm_session_report_failure(status, label, &error);
    cli_end_record();
}

static bool play_record(const struct record *record, void *context, struct error *error)
{
    struct series *series = context;
    struct mm_notation *notation = &series->session->notation;
    struct mm_lines lines = {record->reader, notation, .content = MM_SECRETS};
    series->marked |= record->marked || isatty(STDIN_FILENO);
    for (struct mm_code secret; mm_lines_next(&lines); series->index++) {
        bool good = mm_lines_code(&lines, &secret, error);
        if (good && !(good = mm_secrets_check(notation, &secret, error)))
            error->position = line_position(&lines.line, NULL);
        if (!good)
            report_error(record->label, error);
        /* Only a second line tells that the first game needs a %% line. */
        if (!series->marked && mm_lines_next(&lines)) {
            series->marked = true;
            reader_unread(record->reader);
        }
        if (good)
            play(series, &secret, record->label);
    }
    return mm_lines_check(&lines, error);
}

void mm_solve_secrets(struct mm_session *session, char *const *secrets)
{
    static const char *const keys[] = {"secret", "turn", "guess", "black", "white", NULL};
    char *const standard_input[] = {NULL};
    struct series series = {session, .marked = secrets[0] && secrets[1]};
    report_declare(keys);
    if (!*secrets)
        input_each_record(standard_input, play_record, &series);
    for (; *secrets; secrets++) {
        struct mm_code secret;
        struct error error;
        if (strcmp(*secrets, "-") == 0) {
            input_each_record(standard_input, play_record, &series);
            continue;
        }
        if (mm_options_parse_operand(&session->notation, *secrets, &secret, &error) &&
            mm_secrets_check(&session->notation, &secret, &error))
            play(&series, &secret, "");
        else
            report_error("", &error);
        series.index++;
    }
}
