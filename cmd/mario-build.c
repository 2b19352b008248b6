/* mario-build: the assignment's dialogue. */
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/mario/mario.h"
#include "mario/builder/builder.h"
#include "mario/mario.h"

enum { TURNS_MAX = 100000 }; /* the log waits in memory */

static const char *output = "niveau.txt", *log_path, *resume_path;
static bool output_given;

static const struct option_spec options[] = {
    OPTION_OUTPUT('o', "output", &output,
                  N_("save the level in FILE (default: niveau.txt), and an older one as FILE~"),
                  .given = &output_given),
    OPTION_OUTPUT(0, "log", &log_path,
                  N_("record every turn in FILE, and keep an older one as FILE~")),
    OPTION_FILE(0, "resume", &resume_path, N_("go on with the build that the log FILE records")),
    OPTION_GROUP(seed_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-build",
    .purpose = N_("build a Mario level block by block"),
    .forms = {"[ANSWERS]"},
    .example = "mario-build --log niveau.log\n"
               "printf '%s\\n' 1 A 4 F 2 A 4 FIN | mario-build --seed 7",
    .options = options,
};

static void check_options(char *const *operands)
{
    if (operands[0] && operands[1])
        cli_usage_error(_("unexpected operand '%s'"), operands[1]);
    if ((log_path && strcmp(log_path, "-") == 0) || (resume_path && strcmp(resume_path, "-") == 0))
        cli_usage_error(_("a log needs a file of its own, not '-'"));
    cli_warn_of_picture_name(output);
}

/* A resumed log grows, and so needs no backup. One that is read-only is left alone. */
static struct writer *open_log(const char *level_path)
{
    const char *path = log_path ? log_path : resume_path;
    if (!path || (!log_path && access(path, W_OK) != 0))
        return NULL;
    struct writer *file = log_open(path, level_path);
    file->draft.keeps_older = !resume_path || !files_are_same(path, resume_path);
    return file;
}

static void resume(struct mario_replay *replay)
{
    struct error error;
    input_may_be_replaced_by("log");
    struct reader *reader = input_open(resume_path, NULL, &error);
    input_may_be_replaced_by(NULL);
    if (!reader || !mario_replay_resume(replay, reader, &error))
        cli_die(&error);
    reader_close(reader);
}

/* Starts the log, and plays what it already holds. */
static struct mario_dialogue begin(struct writer *log)
{
    struct mario_replay replay = {.copy = log};
    if (resume_path)
        resume(&replay);
    else
        mario_log_write_header(log);
    if (!replay.dialogue.builder.finished && (!replay.has_seed || seed_was_given())) {
        const uint64_t seed = seed_choose(TELL_UNLESS_GIVEN);
        if (!replay.has_seed || seed != replay.dialogue.seed)
            mario_log_write_seed(log, seed);
        replay.dialogue.seed = seed;
    }
    return replay.dialogue;
}

/* Asks until the answer is not blank. Piped answers are echoed, as a terminal would. */
static const char *ask(struct writer *screen, enum mario_question question, struct reader *answers)
{
    const bool echoed = !isatty(reader_descriptor(answers));
    const char *answer;
    do {
        mario_screen_prompt(screen, question);
        writer_flush(screen);
        answer = mario_answers_next(answers);
        if (answer && echoed)
            writer_printable(screen, answer);
        if (!answer || echoed)
            writer_putc(screen, '\n');
    } while (answer && !*answer);
    return answer;
}

static bool converse(struct mario_dialogue *dialogue, struct reader *answers, struct writer *screen,
                     struct mario_saved_log *log, struct error *error)
{
    const bool color = cli_color_allowed(isatty(screen->fd));
    mario_screen_title(screen);
    while (dialogue->question != MARIO_ASK_NOTHING) {
        if (dialogue->counts.turns >= TURNS_MAX)
            return error_set(error, _("the build has reached the limit of %d turns"), TURNS_MAX);
        if (dialogue->question == MARIO_ASK_CHOICE)
            mario_screen_menu(screen, &dialogue->builder, color);
        const char *answer = ask(screen, dialogue->question, answers);
        if (!answer && mario_answers_interrupted())
            return error_set(error, _("interrupted before FIN; no level was saved"));
        if (!answer)
            return reader_check(answers, error) &&
                   error_set(error, _("the answers ended before FIN; no level was saved"));
        const enum mario_event event = mario_dialogue_answer(dialogue, answer);
        mario_screen_complain(screen, dialogue, event);
        if (event == MARIO_DIFFICULTY_CHOSEN)
            mario_log_write_difficulty(log->text, dialogue->difficulty, dialogue->counts.reprompts);
        else if (event == MARIO_TURN_PLAYED)
            mario_log_write_turn(log->text, &dialogue->turn);
        if (dialogue->question != MARIO_ASK_DIFFICULTY)
            mario_save_turns(log);
    }
    return true;
}

static bool finish(const struct mario_builder *builder, const char *path, struct writer *screen,
                   struct error *error)
{
    struct mario_level level = {0};
    mario_builder_export(builder, &level);
    mario_screen_score(screen, mario_score(&level).total);
    writer_flush(screen);
    const bool saved = mario_save_level(&level, path, error);
    if (saved)
        mario_screen_saved(screen, path, &level);
    mario_level_free(&level);
    return saved;
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    check_options(operands);
    struct error error;
    const char *path = strcmp(output, "-") == 0 ? NULL : output;
    struct mario_saved_log log = {writer_open_memory(), open_log(path), 0};
    struct mario_dialogue dialogue = begin(log.text);
    struct reader *answers = mario_answers_open(operands[0], &error);
    if (!answers)
        cli_die(&error);

    /* Unlike cli_output(), this screen may fail without ending the program and the work with it. */
    struct writer *screen = path ? writer_open(NULL, &error) : writer_open_stderr();
    const bool saved = converse(&dialogue, answers, screen, &log, &error) &&
                       finish(&dialogue.builder, path, screen, &error);
    writer_flush(screen);
    if (!saved)
        cli_error(&error);

    /* A build that never began must not push an older log aside. */
    if (dialogue.question == MARIO_ASK_DIFFICULTY && log.file &&
        access(log.file->name, F_OK) == 0) {
        writer_discard(log.file);
        log.file = NULL;
    }
    const char *kept = mario_save_close(&log);
    if (!saved && (kept || dialogue.question != MARIO_ASK_DIFFICULTY))
        mario_save_for_resuming(writer_text(log.text), kept,
                                output_given && !dialogue.builder.finished ? output : NULL);
    if (!writer_close(screen, &error))
        cli_error(&error);
    writer_discard(log.text);
    reader_close(answers);
    mario_answers_obey_signal();
    return cli_finish();
}
