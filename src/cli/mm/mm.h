/* What the Mastermind commands share. */
#ifndef LUDIX_CLI_MM_MM_H
#define LUDIX_CLI_MM_MM_H

#include "cli/cli.h"
#include "mm/search/search.h"

/* ---- options.c: the options that say which game is played ---- */

/* --pegs, --colors, --alphabet and --no-repeat. */
extern const struct option_spec mm_space_options[];

/* --names, --replies and --secrets, for the commands that can use them. They come after those. */
extern const struct option_spec mm_names_options[], mm_replies_options[], mm_secrets_options[];

/* The notation that they describe. */
struct mm_notation mm_options_notation(void);

/* mm_notation_fix_pegs, which ends the command if it fails. */
void mm_options_fix_pegs(struct mm_notation *notation);

/* For a later OPTION_CHECK: that notation, and the code that is an option's `text`, if any. */
bool mm_options_parse_code(struct mm_notation *notation, const char *option, const char *text,
                           struct mm_code *code, struct error *error);

/* mm_parse_text, with help for an operand that was meant as a file or an option. */
bool mm_options_parse_operand(struct mm_notation *notation, const char *text, struct mm_code *code,
                              struct error *error);

/* For a game that a file describes: fails if an option that was given says otherwise. */
bool mm_options_agree(const struct mm_notation *saved, const char *path, struct error *error);

/* Reports the keys guess, black and white. */
void mm_report_turn(const struct mm_notation *notation, const struct mm_turn *turn);

/* ---- session.c: one run of mm-solve or mm-tree, with its strategy and its game ---- */

/* The options that choose a strategy, and those that say which game is played. */
extern const struct option_spec mm_session_options[];

struct mm_session {
    struct mm_notation notation;
    struct mm_solver_options options;
    struct mm_solver *solver;    /* NULL until prepare_solver */
    struct mm_saved_tree *saved; /* a saved strategy that plays in the solver's place, or NULL */
    struct mm_transcript game;
    size_t tries;   /* the turns allowed in a game; 0 for any */
    bool has_depth; /* mm_session_reset_depth was called since a game was read */
};

/* Obeys the options and reads the saved strategy, if a path is given. It exits on a mistake. */
void mm_session_start(struct mm_session *session, const char *tree_path);
void mm_session_end(struct mm_session *session);

/* Objects if a strategy was described although `option` has no use for one. */
void mm_session_warn_unused(const char *option);

/* Makes the solver if need be, and puts --max-depth in force, counted after so many turns. */
void mm_session_reset_depth(struct mm_session *session, size_t turns);

/*
 * The functions below return STATUS_DONE, or else fill in the error, for mm_session_report_failure.
 */

enum status mm_session_status(enum mm_outcome outcome);

/* Tells of a record that has no result, and does nothing for STATUS_DONE. */
void mm_session_report_failure(enum status status, const char *label, const struct error *error);

/* input_each_record, for a handler whose answer may be negative. */
typedef enum status mm_record_handler(struct mm_session *session, const struct record *record,
                                      struct error *error);
void mm_session_each_record(struct mm_session *session, char *const *paths,
                            mm_record_handler *handle);

/* The same for each game of the records, which has been read into the session and checked. */
void mm_session_each_game(struct mm_session *session, char *const *paths,
                          mm_record_handler *handle);

/* ---- solve_*.c: the modes of mm-solve ---- */

/* Plays against each secret, or against those on standard input for none or "-". */
void mm_solve_secrets(struct mm_session *session, char *const *secrets);

/* Plays against a secret that only standard input's replies know, after the turns in `path`. */
void mm_solve_ask(struct mm_session *session, const char *path);

/* For each transcript: the next guess; the secrets that fit. */
void mm_solve_next(struct mm_session *session, char *const *paths);
void mm_solve_candidates(struct mm_session *session, char *const *paths);

/* Rates each turn of each transcript. */
void mm_solve_review(struct mm_session *session, char *const *paths);

#endif
