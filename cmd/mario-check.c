#include "cli/check/check.h"
#include "cli/cli.h"
#include "cli/report/report.h"
#include "judge/mario/mario.h"

static const struct option_spec options[] = {
    OPTION_GROUP(check_submission_options),
    OPTION_GROUP(check_run_options),
    OPTION_GROUP(check_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-check",
    .purpose = N_("check a Mario level builder against the assignment"),
    .forms = {"--submission PATH", "-- PROGRAM [ARGUMENT...]"},
    .example = "mario-check --submission Mario_Bloc.py\nmario-check -- mario-build",
    .options = options,
};

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    /* Those of the level reader would be about a file that the user never sees. */
    error_on_warning(NULL);
    if (check_submission(&judge_mario_game, operands, NULL))
        return cli_finish();
    if (!*operands)
        cli_usage_error(_("name the builder to check, as in: %s"),
                        "mario-check --submission Mario_Bloc.py");

    const struct judge_request request = {.seed = seed_choose(TELL_IF_VERBOSE),
                                          .timeout = check_timeout(CHECK_USUAL_SECONDS)};
    struct finding finding = {0};
    struct error error;
    check_report_open_marked();
    if (judge_mario_program(operands, &request, &finding, &error))
        check_report_finding(check_report_label(operands), false, &finding);
    else
        check_report_error(check_report_label(operands), &error);
    finding_free(&finding);
    report_close();
    return cli_finish();
}
