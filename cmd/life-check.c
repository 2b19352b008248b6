#include <string.h>

#include "base/base.h"
#include "cli/check/check.h"
#include "cli/cli.h"
#include "cli/life/life.h"
#include "cli/report/report.h"
#include "judge/life/life.h"

static const char *like_path, *save_path;
static uint64_t cases = JUDGE_LIFE_AIMED_CASES, generations = 1;

static const struct option_spec options[] = {
    OPTION_GROUP(check_submission_options),
    OPTION_GROUP(check_function_options),
    OPTION_COUNT('n', "generations", "N", &generations, 1, LIFE_GENERATION_MAX,
                 N_("expect the grid after N generations (default: 1)"), .excludes = "submission"),
    OPTION_CALL(0, "size", "WxH", life_input_parse_size,
                N_("give every grid this size, such as 40x30"), .excludes = "submission"),
    OPTION_GROUP(life_board_options),
    OPTION_FILE(0, "like", &like_path, N_("spell the grids that are sent as the one in FILE is"),
                .excludes = "submission"),
    OPTION_SHARED(life_symbol_options, "life-step"),
    OPTION_COUNT(0, "cases", "N", &cases, 1, JUDGE_LIFE_CASES_MAX, N_("try N grids (default: 12)")),
    OPTION_OUTPUT(0, "save", &save_path, N_("if the program fails, write that grid to FILE"),
                  .excludes = "submission"),
    OPTION_GROUP(check_options),
    OPTION_END,
};

static const struct command command = {
    .name = "life-check",
    .purpose = N_("check a Life program, and name its mistake"),
    .forms = {"--submission PATH", "-- PROGRAM [ARGUMENT...]", "BEFORE AFTER"},
    .example = "life-check --submission team-1.zip\nlife-check -- python3 step.py\nlife-check "
               "before.txt after.txt",
    .options = options,
};

static void save_example(const struct buffer *grid)
{
    if (strcmp(save_path, "-") == 0) {
        writer_write(cli_output(), grid->data, grid->length);
        return;
    }
    struct error error;
    struct writer *out = writer_open(save_path, &error);
    if (out)
        writer_write(out, grid->data, grid->length);
    if (!out || !writer_close(out, &error))
        cli_fail_record(STATUS_TROUBLE, &error, true);
}

static struct judge_life_task task_of_options(void)
{
    struct judge_life_task task;
    struct error error;
    struct reader *like = like_path ? input_open(like_path, N_("a grid"), &error) : NULL;
    const bool ready =
        (like || !like_path) && judge_life_task_init(&task, life_input_overrides(), like, &error);
    reader_close(like);
    if (!ready)
        cli_die(&error);
    task.cases = cases;
    task.skipped = generations - 1;
    task.color = check_report_has_color();
    return task;
}

static void check_program(struct judge_life_task task, char *const *words)
{
    task.seed = seed_choose(TELL_IF_VERBOSE);
    struct error error;
    const struct judge_program program = {words, check_timeout(CHECK_USUAL_SECONDS),
                                          threads_limit()};
    check_warn_only_once();
    struct finding finding = {0};
    check_report_open();
    if (judge_life_program(&task, &program, &finding, &error))
        check_report_finding(check_report_label(words), false, &finding);
    else
        check_report_error(check_report_label(words), &error);
    if (save_path && finding.input.length > 0)
        save_example(&finding.input);
    finding_free(&finding);
}

static void check_record(const struct judge_life_task *task, struct reader *before,
                         struct reader *after)
{
    struct finding finding = {0};
    struct error error;
    if (judge_life_saved(before, after, life_input_overrides(), task, &finding, &error))
        check_report_finding(reader_label(after), reader_marked(after), &finding);
    else
        check_report_error(reader_label(after), &error);
    finding_free(&finding);
}

/* Streams are read in step: each grid of the second answers one of the first. */
static void check_saved(const struct judge_life_task *task, const char *before_path,
                        const char *after_path)
{
    struct error error;
    struct reader *before = input_open(before_path, N_("a grid"), &error);
    if (!before) {
        cli_error(&error);
        cli_usage_error(_("name the program to check after --, as in: %s"),
                        "life-check -- python3 step.py");
    }
    struct reader *after = input_open(after_path, N_("a grid"), &error);
    if (!after)
        cli_die(&error);
    check_report_open();
    for (bool more = true; more;) {
        more = reader_next_record(before);
        if (more != reader_next_record(after)) {
            error_describe(&error, reader_position(more ? after : before),
                           _("the grids end here, but the other file holds more"));
            reader_check(more ? after : before, &error);
            check_report_error(after_path, &error);
            break;
        }
        if (more)
            check_record(task, before, after);
    }
    reader_close(before);
    reader_close(after);
}

int main(int argc, char **argv)
{
    bool names_program = false;
    for (int i = 1; i < argc; i++)
        names_program |= strcmp(argv[i], "--") == 0;
    char **operands = cli_start(&command, argc, argv);
    const struct judge_life_task task = task_of_options();
    if (check_submission(&judge_life_game, operands, &task))
        return cli_finish();
    if (names_program ? !operands[0] : !operands[0] || !operands[1] || operands[2])
        cli_usage_error(_("give two grid files, or a program after --, as in: %s"),
                        "life-check -- python3 step.py");

    if (names_program)
        check_program(task, operands);
    else
        check_saved(&task, operands[0], operands[1]);
    report_close();
    return cli_finish();
}
