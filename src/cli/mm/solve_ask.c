/* mm-solve --ask: the user keeps the secret, and types each reply. */
#include <unistd.h>

#include "cli/mm/private.h"

/* Reads the reply to a guess and adds the turn to the game, if some secret still fits. */
static enum status take_reply(struct mm_session *session, struct mm_turn *turn,
                              struct mm_phrase phrase, struct error *error)
{
    if (!mm_parse_reply(&session->notation, phrase, &turn->reply, error) ||
        !mm_transcript_add(&session->game, turn, phrase.line, error))
        return STATUS_TROUBLE;
    const enum status status = mm_session_check(session, error);
    /* Whoever holds the secret says that it was found, so an earlier reply was the mistake. */
    if (status == STATUS_NEGATIVE && mm_session_is_won(session)) {
        error_warn(error->position, "%s", error->message);
        return STATUS_DONE;
    }
    session->game.count -= status != STATUS_DONE;
    return status;
}

static bool is_undo(struct mm_phrase phrase)
{
    const struct mm_word *word = phrase.words;
    return phrase.count == 1 && (mm_word_is(word, "undo") || mm_word_is(word, "annuler"));
}

static void show_guess(const struct mm_session *session, const struct mm_code *guess)
{
    mm_code_write(cli_output(), &session->notation, guess);
    writer_flush(cli_output());
}

static enum status read_reply(struct mm_session *session, struct mm_lines *lines,
                              struct mm_turn *turn, struct error *error)
{
    while (mm_lines_next(lines)) {
        if (is_undo(lines->phrase)) {
            if (session->game.count > 0)
                *turn = session->game.turns[--session->game.count];
            show_guess(session, &turn->guess);
            continue;
        }
        const enum status status = take_reply(session, turn, lines->phrase, error);
        /* A person can type again, but a program would take the next guess for this one. */
        if (status == STATUS_DONE || !isatty(STDIN_FILENO))
            return status;
        cli_note(status == STATUS_TROUBLE ? _("%s; try again")
                                          : _("%s; try again, or type undo to go back a turn"),
                 error->message);
    }
    if (mm_lines_check(lines, error))
        error_describe(error, reader_position(lines->reader),
                       _("the input ended before the reply to %s"),
                       mm_code_text(&session->notation, &turn->guess).text);
    return STATUS_TROUBLE;
}

static enum status converse(struct mm_session *session, struct reader *reader, struct error *error)
{
    struct mm_lines lines = {.reader = reader, .notation = &session->notation, .in_data = true};
    enum status status = STATUS_DONE;
    while (status == STATUS_DONE && !mm_session_is_won(session)) {
        if (mm_session_is_lost(session, _("the secret"), error))
            return STATUS_NEGATIVE;
        struct mm_turn turn;
        status = mm_session_guess(session, &turn.guess, error);
        if (status != STATUS_DONE)
            break;
        show_guess(session, &turn.guess);
        status = read_reply(session, &lines, &turn, error);
    }
    return status;
}

static enum status resume(struct mm_session *session, const char *path, struct error *error)
{
    struct reader *reader = input_open(path, N_("a transcript"), error);
    if (!reader)
        return STATUS_TROUBLE;
    struct mm_lines lines = {reader, &session->notation, .content = MM_TURNS};
    enum status status = mm_session_read(session, &lines, error);
    if (status == STATUS_DONE && (lines.has_next_game || reader_next_record(reader))) {
        error_describe(error, reader_position(reader), _("only one game can be played at a time"));
        status = STATUS_TROUBLE;
    }
    reader_close(reader);
    return status;
}

void mm_solve_ask(struct mm_session *session, const char *path)
{
    struct error error;
    enum status status = path ? resume(session, path, &error) : STATUS_DONE;
    if (status != STATUS_DONE) {
        cli_diagnose(status, &error);
        return;
    }
    struct reader *reader = input_open("-", N_("the reply to each guess"), &error);
    status = converse(session, reader, &error);
    if (status != STATUS_DONE)
        cli_diagnose(status, &error);
    reader_close(reader);
}
