#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/check/check.h"
#include "cli/grade/grade.h"
#include "cli/life/life.h"
#include "cli/mm/mm.h"
#include "judge/life/life.h"
#include "judge/mario/mario.h"
#include "judge/mm/mm.h"

static const struct judge_game *const games[] = {&judge_life_game, &judge_mm_game,
                                                 &judge_mario_game};

static const char *weights_path, *marks_path, *worksheet_path, *feedback_folder;
static struct judge_request request = {.seed = 1};
static double timeout = CHECK_USUAL_SECONDS, out_of;
static struct grade_class class;
static struct sheet worksheet;

static const struct option_spec options[] = {
    OPTION_FILE(0, "weights", &weights_path,
                N_("read each criterion's points from FILE (default: 1 each)")),
    OPTION_FILE(0, "marks", &marks_path,
                N_("keep the points and comments that you typed in the table FILE")),
    OPTION_REAL(0, "out-of", "POINTS", &out_of, 1, GRADE_POINTS_MAX,
                N_("scale the points, so that full marks are this many")),
    OPTION(KIND_FILE, 0, "feedback", "DIR", .text = &feedback_folder,
           .help = N_("write a web page for each student, and an index, in the folder DIR")),
    OPTION_FILE(0, "worksheet", &worksheet_path,
                N_("print Moodle's grading worksheet FILE, filled in, in place of the table"),
                .excludes = "tsv json"),
    OPTION_GROUP(grade_table_options),
    OPTION_FLAG(0, "as-is", &class.is_taken_as_is,
                N_("give each entry a row, and look for no class inside it")),
    OPTION_REMEDY(GRADE_REMEDY_AS_IS, N_("to take it as one student's work, add --as-is")),
    OPTION_GROUP(check_function_options),
    OPTION_GROUP(check_run_options),
    OPTION_GROUP(check_confinement_options),
    OPTION_REAL(0, "timeout", "SECONDS", &timeout, 0.001, 86400,
                N_("stop a program that gives no answer for this long (default: 5)")),
    OPTION_COUNT(0, "seed", "N", &request.seed, 0, UINT64_MAX,
                 N_("choose other cases, the same for everyone (default: 1)")),
    OPTION_SHARED(life_board_options, "life-check"),
    OPTION_SHARED(mm_space_options, "mm-score"),
    OPTION_END,
};

static const struct command command = {
    .name = "ludix-grade",
    .purpose = N_("grade a class's programs into one table"),
    .forms = {"GAME DOWNLOAD"},
    .example = "ludix-grade life download.zip -o grades.csv\n"
               "ludix-grade life download.zip --marks grades.csv -o grades.csv --feedback pages",
    .options = options,
};

static const struct judge_game *choose_game(char *const *operands)
{
    for (size_t i = 0; i < COUNT_OF(games) && operands[0] && operands[1] && !operands[2]; i++) {
        if (strcmp(operands[0], games[i]->name) == 0)
            return games[i];
    }
    cli_usage_error(
        _("name the game (life, mastermind or mario) and then the folder or the zip, as in: %s"),
        "ludix-grade life download.zip");
}

static void refuse_unless(bool applies, const char *const *names)
{
    for (; *names && !applies; names++) {
        if (cli_option_was_given(*names))
            cli_usage_error(_("--%s is not for %s"), *names, class.game->name);
    }
}

/* Gives the request the options that change the assignment, as the game's own checker does. */
static void describe_assignment(void)
{
    static struct judge_life_task life;
    static struct judge_mm_task mastermind;
    struct error error;
    refuse_unless(class.game == &judge_life_game, (const char *[]){"rule", "topology", NULL});
    refuse_unless(class.game == &judge_mm_game,
                  (const char *[]){"pegs", "colors", "alphabet", "no-repeat", NULL});
    refuse_unless(class.game != &judge_mario_game, (const char *[]){"function", NULL});
    refuse_unless(class.game->takes_any_language, (const char *[]){"run", NULL});
    if (class.game == &judge_life_game) {
        if (!judge_life_task_init(&life, life_input_overrides(), NULL, &error))
            cli_die(&error);
        life.cases = JUDGE_LIFE_AIMED_CASES;
        request.options = &life;
    } else if (class.game == &judge_mm_game) {
        mastermind.notation = mm_options_notation();
        mm_options_fix_pegs(&mastermind.notation);
        request.options = &mastermind;
    }
    request.timeout = (uint64_t)(timeout * SECOND);
}

static struct reader *open_input(const char *path)
{
    struct error error;
    struct reader *reader = input_open(path, NULL, &error);
    if (!reader)
        cli_die(&error);
    return reader;
}

/* Everything is read first, so that a mistake in a file is known before the long work. */
static bool read_inputs(const char *download, struct error *error)
{
    struct reader *weights = weights_path ? open_input(weights_path) : NULL;
    input_may_be_replaced_by("output");
    struct reader *sheet = worksheet_path ? open_input(worksheet_path) : NULL;
    struct reader *marks = marks_path ? open_input(marks_path) : NULL;
    class.weights = grade_weights_usual(class.game->criteria);
    const bool ok =
        (!weights || grade_weights_read(&class.weights, class.game->criteria, weights, error)) &&
        (!sheet || grade_worksheet_read(&worksheet, sheet, error)) &&
        grade_class_open(&class, download, error) &&
        (!marks || grade_marks_read(&class, marks, error));
    reader_close(weights);
    reader_close(sheet);
    reader_close(marks);
    return ok;
}

static void make_feedback_folder(void)
{
    struct error error;
    if (mkdir(feedback_folder, 0777) != 0 && errno != EEXIST &&
        !error_from_errno(&error, feedback_folder))
        cli_die(&error);
    char *index = text_format("%s/index.html", feedback_folder);
    cli_check_destination(index);
    free(index);
}

static void tell_trouble(const struct error *trouble)
{
    cli_fail_record(STATUS_TROUBLE, trouble, true);
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    class.game = choose_game(operands);
    class.out_of = (uint64_t)llround(out_of * GRADE_POINT);
    const char *const own[] = {cli_output_path(), feedback_folder, weights_path, marks_path,
                               worksheet_path};
    class.own = own;
    class.own_count = COUNT_OF(own);
    describe_assignment();
    if (cli_output_path() && files_are_same(cli_output_path(), operands[1]))
        cli_usage_error(_("this input would be replaced; choose another name for the output"));
    grade_guard_output(worksheet_path || !grade_table_is_readable() ? NULL : marks_path);
    struct error error;
    if (!read_inputs(operands[1], &error))
        cli_die(&error);
    if (feedback_folder)
        make_feedback_folder();
    check_prepare(&request);

    /* If nothing could be judged, -o's file is better left as it was. */
    if (!grade_class_judge(&class, &request, threads_limit(), tell_trouble))
        cli_raise_status(STATUS_TROUBLE);
    cli_count_result_row();
    if (feedback_folder)
        grade_pages_write(&class, feedback_folder, tell_trouble);
    if (worksheet_path)
        grade_worksheet_write(cli_output(), &worksheet, &class);
    else
        grade_table_write(&class);
    sheet_free(&worksheet);
    grade_class_close(&class);
    return cli_finish();
}
