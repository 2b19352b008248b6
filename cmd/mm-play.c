/* Mastermind: a board on a terminal, and the line protocol anywhere else. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/mm/mm.h"
#include "term/mm/mm.h"
#include "term/term.h"

static const char *secret_text, *log_path, *name;
static uint64_t tries = MM_CLASSIC_TRIES, seconds;
static struct mm_notation notation;
static struct mm_code given_secret;
static struct writer *log_file;

static bool read_secret(struct error *error)
{
    return mm_options_parse_code(&notation, "--secret", secret_text, &given_secret, error) &&
           (!secret_text || mm_secrets_check(&notation, &given_secret, error));
}

static const struct option_spec options[] = {
    OPTION_TEXT(0, "secret", "CODE", &secret_text,
                N_("the code to find, for no high score (default: a random one)")),
    OPTION_GROUP(seed_options),
    OPTION_SHARED(mm_space_options, "mm-score"),
    OPTION_SHARED(mm_names_options, "mm-score"),
    OPTION_SHARED(mm_replies_options, "mm-score"),
    OPTION_SHARED(mm_secrets_options, "mm-gen"),
    OPTION_COUNT(0, "tries", "N", &tries, 1, MM_TURNS_MAX,
                 N_("lose after N wrong guesses (default: 12)")),
    OPTION_COUNT(0, "time", "SECONDS", &seconds, 0, MM_GAME_SECONDS_MAX,
                 N_("lose after that long (default: 0, no timer)")),
    OPTION_OUTPUT(0, "log", &log_path,
                  N_("write each guess and its reply to FILE; an older one is kept as FILE~")),
    OPTION_TEXT(0, "name", "NAME", &name, N_("your name in the high scores (default: $USER)")),
    OPTION_CHECK(read_secret),
    OPTION_END,
};

static const struct command command = {
    .name = "mm-play",
    .purpose = N_("play Mastermind, on a board or over a pipe"),
    .forms = {"[FILE...]"},
    .input = N_("guesses"),
    .example = "mm-play --pegs 5 --colors 8 --time 300\n"
               "printf 'RRBB\\nRBJV\\n' | mm-play --secret RBJV",
    .options = options,
};

static struct mm_game start_game(uint64_t now)
{
    mm_options_fix_pegs(&notation);
    const struct mm_level level = {notation.space, (unsigned)tries, (unsigned)seconds};
    if (secret_text)
        return mm_game_start(level, given_secret, now);
    struct random random = random_start(seed_choose(TELL_IF_VERBOSE), 0);
    return mm_game_start(level, mm_secret_random(&level.space, &random), now);
}

static void play_on_board(void)
{
    const struct mm_game first = start_game(0);
    const char *user = getenv("USER") ? getenv("USER") : "";
    const struct term_mm_setup setup = {.notation = notation,
                                        .level = first.level,
                                        .secret = first.secret,
                                        .secret_is_known = secret_text != NULL,
                                        .seed = seed_choose(TELL_IF_VERBOSE),
                                        .name = name ? name : user,
                                        .log = log_file};
    struct error error;
    if (!term_open(cli_color_allowed(true), cli_die, &error))
        cli_die(&error);
    struct term_mm_outcome outcome = {.unsaved = writer_open_memory()};
    term_mm_play(&setup, &outcome);
    term_close();

    cli_raise_status(outcome.lost ? STATUS_NEGATIVE : STATUS_DONE);
    if (*writer_text(outcome.unsaved)) {
        error_describe(&error, NOWHERE, _("these lines could not be added to the high scores:"));
        cli_error(&error);
        writer_puts(cli_output(), writer_text(outcome.unsaved));
    }
    writer_discard(outcome.unsaved);
}

/* When time is up, the read that is waiting for a guess finds the end of its input. */
static void end_input(int number)
{
    (void)number;
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
}

static void tell_of_loss(const struct mm_game *game)
{
    struct error loss;
    error_describe(&loss, NOWHERE,
                   game->state == MM_OUT_OF_TRIES  ? _("no tries left; the secret was %s")
                   : game->state == MM_OUT_OF_TIME ? _("time is up; the secret was %s")
                                                   : _("no more guesses; the secret was %s"),
                   mm_code_text(&notation, &game->secret).text);
    cli_diagnose(STATUS_NEGATIVE, &loss);
}

static void answer_line(struct mm_game *game, struct mm_lines *lines)
{
    struct mm_code guess;
    struct error error;
    if (!mm_lines_code(lines, &guess, &error)) {
        cli_error(&error);
        return;
    }
    if (game->count == 0)
        *game = start_game(game->started);
    const struct mm_turn *turn = mm_game_guess(game, &guess, clock_now());
    if (turn && log_file) {
        mm_turns_write(log_file, &notation, turn, 1);
        writer_flush(log_file);
    }
    if (turn)
        mm_reply_write(cli_output(), &notation.space, turn->reply);
}

/* Reads no further than the game's end, since the other side may then be waiting for us. */
static void answer_file(struct mm_game *game, const char *path)
{
    struct error error;
    struct mm_lines lines = {.reader = input_open(path, command.input, &error),
                             .notation = &notation};
    if (!lines.reader)
        cli_die(&error);
    while (game->state == MM_PLAYING && reader_next_record(lines.reader)) {
        while (game->state == MM_PLAYING && mm_lines_next(&lines))
            answer_line(game, &lines);
    }
    if (!mm_lines_check(&lines, &error))
        cli_error(&error);
    reader_close(lines.reader);
}

static void play_by_lines(char *const *paths)
{
    /* The secret waits for the first guess, which may be what tells the number of pegs. */
    struct mm_game game = {.started = clock_now()};
    signal(SIGALRM, end_input);
    alarm((unsigned)seconds);
    if (!*paths)
        answer_file(&game, NULL);
    for (; *paths && game.state == MM_PLAYING; paths++)
        answer_file(&game, *paths);
    if (game.count == 0)
        game = start_game(game.started);
    mm_game_tick(&game, clock_now());
    if (game.state != MM_WON)
        tell_of_loss(&game);
    mm_game_free(&game);
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    log_file = log_path ? log_open(log_path, cli_output_path()) : NULL;
    if (!operands[0] && isatty(STDIN_FILENO) && cli_output_takes_escapes())
        play_on_board();
    else
        play_by_lines(operands);

    writer_flush(cli_output());
    struct error error;
    if (log_file && !writer_close(log_file, &error))
        cli_error(&error);
    const int status = cli_finish();
    term_obey_signal();
    return status;
}
