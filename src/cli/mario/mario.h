/* What the Mario commands share, and the screen and files of mario-build. */
#ifndef LUDIX_CLI_MARIO_MARIO_H
#define LUDIX_CLI_MARIO_MARIO_H

#include "cli/cli.h"
#include "mario/builder/builder.h"

/* ---- options.c: -d, which each command describes in its own words, and --seed ---- */

#define MARIO_DIFFICULTY_OPTION(help)                                                              \
    OPTION_CALL('d', "difficulty", "D", mario_difficulty_parse, help,                              \
                .choices = mario_difficulty_names)

option_parser mario_difficulty_parse;
extern const char *const mario_difficulty_names[];

/* MARIO_EQUAL_ODDS if the option was not given. */
enum mario_difficulty mario_difficulty_given(void);

/*
 * Reads the current record, draws its [?] from --seed, and gives the warnings. The draws depend on
 * the seed and on how many levels came before, so every command sees the same level.
 */
bool mario_input_level(struct mario_level *level, struct reader *reader, struct error *error);

/* ---- answers.c: mario-build's input. Ctrl-C ends it, so that the work can be kept ---- */

/* Opens a file, or standard input for NULL or "-", and starts catching the signals. */
struct reader *mario_answers_open(const char *path, struct error *error);

/* The next line, good until the next call; NULL at the end of the input or after a signal. */
const char *mario_answers_next(struct reader *answers);

bool mario_answers_interrupted(void);

/* If a signal was caught, dies of it now, as the shell expects. */
void mario_answers_obey_signal(void);

/* ---- screen.c: what mario-build shows. In French it is the assignment's own text ---- */

void mario_screen_title(struct writer *out);

/* The level so far, the counter of random blocks, and the menu. */
void mario_screen_menu(struct writer *out, const struct mario_builder *builder, bool color);

void mario_screen_prompt(struct writer *out, enum mario_question question);

/* Says what was wrong with the last answer, if anything. */
void mario_screen_complain(struct writer *out, const struct mario_dialogue *dialogue,
                           enum mario_event event);

void mario_screen_score(struct writer *out, uint64_t score);

/* The closing lines, which tell if Mario cannot finish. NULL is standard output. */
void mario_screen_saved(struct writer *out, const char *path, const struct mario_level *level);

/* ---- save.c: putting mario-build's work on disk, whatever goes wrong ---- */

/* Writes the level to a file, keeping an older one as PATH~, or to standard output for NULL. */
bool mario_save_level(const struct mario_level *level, const char *path, struct error *error);

/* A build's log. It is kept in memory too, in case its file cannot be written. */
struct mario_saved_log {
    struct writer *text;
    struct writer *file; /* from log_open, or NULL */
    size_t saved;        /* how much of the text the file has */
};

/* Puts the latest turns in the file. */
void mario_save_turns(struct mario_saved_log *log);

/* Closes the file, and returns its path, or NULL if no file holds the whole log. */
const char *mario_save_close(struct mario_saved_log *log);

/*
 * Says how to resume a build that was not saved, from the log at `path`. If that is NULL, the
 * log goes to a new file here, else to a temporary one, else to standard error. `output` is the
 * -o to give again, or NULL.
 */
void mario_save_for_resuming(const char *log, const char *path, const char *output);

#endif
