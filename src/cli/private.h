/* What the files of cli/ share with each other only. */
#ifndef LUDIX_CLI_PRIVATE_H
#define LUDIX_CLI_PRIVATE_H

#include "cli/cli.h"

/* ---- options.c ---- */

/* An option's value number `index`; it has no name past the last, or if any value will do. */
struct choice option_choice(const struct option_spec *spec, size_t index);

/* Adds an option's values to a text, separated by commas. */
void option_name_choices(const struct option_spec *spec, struct buffer *text);

/* Tables with their groups opened out. */
enum { OPTIONS_MAX = 64 };
struct option_list {
    const struct option_spec *specs[OPTIONS_MAX];
    const char *homes[OPTIONS_MAX]; /* its group's, or else its own, or NULL */
    size_t count;
    const struct option_spec *extras[OPTIONS_MAX]; /* the checks and the remedies */
    size_t extra_count;
    bool given[OPTIONS_MAX]; /* set by options_parse */
};

/* Adds a table's options, except those whose name is already listed. */
void options_add(struct option_list *list, const struct option_spec *table);

/* Stores every option's value. Returns the operands, closed by NULL, or NULL on a mistake. */
char **options_parse(struct option_list *list, int argc, char **argv, struct error *error);

/* Whether to explain an option's choices, which is left to another that has the same and more. */
bool options_explain_choices(const struct option_list *list, const struct option_spec *spec);

bool options_were_given(const struct option_list *list, const char *name);

/* The advice for an error's remedy, translated; NULL if these options offer none. */
const char *options_advice(const struct option_list *list, const struct error *error);

/* ---- common.c ---- */

extern const struct option_spec common_options[];

/* "help" or "version" if that was asked for in place of work, else NULL. */
const char *common_request(void);

/* Chooses the language ahead of the other options, so that a mistake in them is told in it. */
void common_choose_language(char **argv);

/* Whether -z was given. */
bool common_ends_with_nul(void);

/* ---- output.c ---- */

/* From now on, diagnostics bear this command's name. */
void output_speak_for(const struct command *command);

void output_open(void);
enum status output_close(void);

/* Makes a file of its own the output for a while. Restoring does nothing if there is none. */
void output_divert(const char *path);
void output_restore(void);

/* ---- records.c ---- */

void records_finish(void);

/* common_ends_with_nul, for the code that obeys -z. If none asks, the option is said to have had no
 * effect. */
bool records_end_with_nul(void);

/* Whether --split has written a file with this number. */
bool split_number_is_taken(uint64_t number);

/* ---- guard.c: each of these ends the program if its check fails ---- */

/* The input is not being added to, and no destination would replace it. NULL is standard input. */
void guard_input(const char *path);

/* Notes that `path` is about to be read. Standard input can be read only once. */
void guard_standard_input(const char *path);

/* Every file that an option names for writing can be written, and no two are the same. */
void guard_destinations(void);

/* ---- help.c, manual.c and completion.c: what is written from the option table ---- */

typedef void command_describer(struct writer *out, const struct command *command);

/* "help", "version", or one of those below by the name that the build calls it; else NULL. */
command_describer *help_find_describer(const char *name);

/* In mdoc(7): the sections NAME and SYNOPSIS, and the section OPTIONS. */
command_describer manual_write_synopsis;
command_describer manual_write_options;

/* Scripts that complete the command line in a shell. */
command_describer completion_write_bash;
command_describer completion_write_zsh;
command_describer completion_write_fish;

#endif
