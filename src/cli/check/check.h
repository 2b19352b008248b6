/* What the commands that check a program share: how it is run, and how the finding is told. */
#ifndef LUDIX_CLI_CHECK_CHECK_H
#define LUDIX_CLI_CHECK_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/cli.h"
#include "judge/judge.h"

enum { CHECK_USUAL_SECONDS = 5 };

/* --timeout, --seed, --label, --json, --tsv and --tap. */
extern const struct option_spec check_options[];

/* --submission, with --unconfined. */
extern const struct option_spec check_submission_options[];

/* One option each: --unconfined, --run and --function. */
extern const struct option_spec check_confinement_options[];
extern const struct option_spec check_run_options[];
extern const struct option_spec check_function_options[];

/* Puts those three in the request. It ends the command if students' programs cannot be run here. */
void check_prepare(struct judge_request *request);

/*
 * If --submission was given: judges it, writes the whole report and returns true, so that only
 * cli_finish is left to call. `options` goes into the game's request.
 */
bool check_submission(const struct judge_game *game, char *const *operands, const void *options);

/* The time limit of a run in nanoseconds: `seconds`, unless --timeout says otherwise. */
uint64_t check_timeout(double seconds);

/* Every answer is read alike, so a warning about one would come again with each of the others. */
void check_warn_only_once(void);

/* Whether a picture may be in colour. */
bool check_report_has_color(void);

/* Goes before the first finding, as report_close goes after the last. */
void check_report_open(void);

/* The same for findings with criteria, whose advice is told even if they pass. */
void check_report_open_marked(void);

/* A program's label: its command line. The text is good until the next call. */
const char *check_report_label(char *const *words);

/* Writes the report, and the advice on standard error. It raises the exit status. */
void check_report_finding(const char *label, bool marked, struct finding *finding);

/* Tells of a check that could not be made. */
void check_report_error(const char *label, const struct error *error);

#endif
