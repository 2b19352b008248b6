/* mario-score: the complexity score of levels, and whether they meet the assignment. */
#include "cli/cli.h"
#include "cli/report/report.h"
#include "mario/mario.h"

static bool explain, check;

static const struct option_spec options[] = {
    OPTION_FLAG(
        0, "explain", &explain,
        N_("show the points for each part of the score, and warn if Mario does not finish")),
    OPTION_FLAG(0, "check", &check,
                N_("check that the level has the sizes that the assignment asks for, and that "
                   "Mario finishes")),
    OPTION_GROUP(split_options),
    OPTION_GROUP(report_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-score",
    .purpose = N_("score the complexity of Mario levels"),
    .forms = {"[FILE...]"},
    .input = N_("a level"),
    .example = "mario-gen -d 2 --seed 7 | mario-score\n"
               "mario-score --check --tsv */niveau.txt > marks.tsv",
    .options = options,
};

static const char *const term_keys[MARIO_TERMS] = {
    [MARIO_TERM_COLUMNS] = "column_points", [MARIO_TERM_LINES] = "line_points",
    [MARIO_TERM_HOLES] = "hole_points",     [MARIO_TERM_UNDRAWN] = "random_points",
    [MARIO_TERM_CLIMBS] = "climb_points",   [MARIO_TERM_LEAPS] = "leap_points",
    [MARIO_TERM_SPRINTS] = "sprint_points", [MARIO_TERM_CROSSINGS] = "crossing_points",
};

struct scorer {
    struct mario_level level;
    struct buffer violations;
};

static void declare_keys(void)
{
    static const char *keys[MARIO_TERMS + 4];
    size_t count = 0;
    for (size_t term = 0; explain && term < MARIO_TERMS; term++)
        keys[count++] = term_keys[term];
    keys[count++] = "score";
    if (check) {
        keys[count++] = "passed";
        keys[count] = "breaches";
    }
    report_declare(keys);
}

static void note_violation(const char *word, const struct error *violation, void *context)
{
    struct buffer *violations = context;
    buffer_printf(violations, "%s%s", violations->length ? " " : "", word);
    cli_diagnose(STATUS_NEGATIVE, violation);
}

static void report(const struct record *record, const struct mario_score *score,
                   struct buffer *violations)
{
    input_begin_report(record);
    for (size_t term = 0; explain && term < MARIO_TERMS; term++)
        report_number(term_keys[term], score->points[term]);
    report_number("score", score->total);
    if (check)
        report_bool("passed", violations->length == 0);
    if (violations->length > 0)
        report_text("breaches", buffer_string(violations));
    report_end();
}

/* Holes earn points, so a level that cannot be played may well score highest. */
static void warn_unless_finished(const struct mario_level *level)
{
    const struct mario_summary summary = mario_summarize(level);
    if (summary.finished)
        return;
    struct error failure;
    mario_describe_failure(level, summary.last, &failure);
    error_warn(failure.position, _("%s and does not finish; the score takes nothing off for that"),
               failure.message);
}

static bool score_record(const struct record *record, void *context, struct error *error)
{
    struct scorer *scorer = context;
    if (!mario_level_read(&scorer->level, record->reader, error))
        return false;
    scorer->violations.length = 0;
    if (check) {
        mario_level_warn_floating(&scorer->level);
        if (!mario_check(&scorer->level, note_violation, &scorer->violations, error))
            return false;
    } else if (explain) {
        warn_unless_finished(&scorer->level);
    }
    const struct mario_score score = mario_score(&scorer->level);
    if (explain || report_has_rows()) {
        report(record, &score, &scorer->violations);
    } else {
        cli_begin_record(record->index, NULL);
        writer_number(cli_output(), score.total);
        writer_putc(cli_output(), '\n');
    }
    return true;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    declare_keys();
    struct scorer scorer = {0};
    input_each_record(paths, score_record, &scorer);
    mario_level_free(&scorer.level);
    buffer_free(&scorer.violations);
    return cli_finish();
}
