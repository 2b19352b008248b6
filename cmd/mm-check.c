#include "base/base.h"
#include "cli/check/check.h"
#include "cli/cli.h"
#include "cli/mm/mm.h"
#include "cli/report/report.h"
#include "judge/mm/mm.h"

enum { CASES_ON_STDIN = 2000, SECONDS_FOR_ALL = 120 };

static struct judge_mm_task task;

static const struct option_spec options[] = {
    OPTION_GROUP(check_submission_options),
    OPTION_GROUP(check_run_options),
    OPTION_GROUP(check_function_options),
    OPTION_FLAG(0, "stdin", &task.on_stdin,
                N_("send lines of SECRET GUESS to one run of the program"),
                .excludes = "submission"),
    OPTION_FLAG(0, "all", &task.all,
                N_("send every pair there is; implies --stdin, and a --timeout of 120"),
                .excludes = "cases submission"),
    OPTION_COUNT(0, "cases", "N", &task.cases, 1, JUDGE_MM_CASES_MAX,
                 N_("try N pairs (default: 48; 500 for a submission; 2000 with --stdin)")),
    OPTION_SHARED(mm_space_options, "mm-score"),
    OPTION_GROUP(check_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mm-check",
    .purpose = N_("check a program that scores Mastermind guesses, and name its mistake"),
    .forms = {"--submission PATH", "-- PROGRAM [ARGUMENT...]"},
    .example = "mm-check --submission team-1.zip\nmm-check -- python3 score.py\nmm-check --stdin "
               "--all -- mm-score",
    .options = options,
};

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    task.notation = mm_options_notation();
    mm_options_fix_pegs(&task.notation);
    if (check_submission(&judge_mm_game, operands, &task))
        return cli_finish();
    if (!*operands)
        cli_usage_error(_("name the program to check after --, as in: %s"),
                        "mm-check -- python3 score.py");
    task.on_stdin |= task.all;
    if (!task.cases)
        task.cases = task.on_stdin ? CASES_ON_STDIN : JUDGE_MM_AIMED_CASES;
    task.seed = task.all ? 0 : seed_choose(TELL_IF_VERBOSE);
    const struct judge_program program = {
        operands, check_timeout(task.all ? SECONDS_FOR_ALL : CHECK_USUAL_SECONDS),
        task.on_stdin ? 1 : threads_limit()};

    check_report_open();
    struct finding finding = {0};
    struct error error;
    if (judge_mm_program(&task, &program, &finding, &error))
        check_report_finding(check_report_label(operands), false, &finding);
    else
        check_report_error(check_report_label(operands), &error);
    finding_free(&finding);
    report_close();
    return cli_finish();
}
