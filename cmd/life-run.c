#include "base/base.h"
#include "cli/cli.h"
#include "cli/life/life.h"
#include "cli/report/report.h"
#include "life/fate/fate.h"

static uint64_t generations = 10000, every = 1;
static bool generations_given, only_stats, summary, growth, details;
static double frames_a_second;

static const struct option_spec options[] = {
    OPTION_COUNT('n', "generations", "N", &generations, 0, LIFE_GENERATION_MAX,
                 N_("run N generations (default: until the pattern repeats, at most 10000)"),
                 .given = &generations_given),
    OPTION_COUNT(0, "every", "K", &every, 1, LIFE_GENERATION_MAX,
                 N_("print only every Kth generation, and the last")),
    OPTION_REAL(0, "fps", "N", &frames_a_second, 0.001, 1e6,
                N_("print N generations a second, in place on a terminal")),
    OPTION_FLAG(0, "stats", &only_stats,
                N_("print a table of population, births, deaths and bounds"),
                .excludes = "summary split"),
    OPTION_FLAG(0, "summary", &summary, N_("print only what becomes of the pattern"),
                .excludes = "split"),
    OPTION_FLAG(0, "growth", &growth, N_("with --summary, also recognise guns, puffers and rakes")),
    OPTION_FLAG(0, "details", &details,
                N_("with --summary, add an oscillator's heat, rotor, stator and volatility")),
    OPTION_GROUP(report_options),
    OPTION_SHARED(life_input_options, "life-step"),
    OPTION_SHARED(life_comment_options, "life-step"),
    OPTION_SHARED(life_output_options, "life-step"),
    OPTION_GROUP(split_options),
    OPTION_SHARED(life_engine_option_group, "life-step"),
    OPTION_END,
};

static const struct command command = {
    .name = "life-run",
    .purpose = N_("print every generation of a Life board, or its fate"),
    .forms = {"[FILE...]"},
    .input = N_("a grid or a pattern"),
    .example = "life-run --fps 10 samples/life/glider.txt\n"
               "life-run --summary samples/life/acorn.rle",
    .options = options,
};

struct source {
    const struct record *record;
    const struct life_spelling *spelling;
};

/* Waits for the next frame's turn. A late frame delays the others rather than hurrying them. */
static void pace(void)
{
    static uint64_t due;
    if (frames_a_second <= 0)
        return;
    const uint64_t now = clock_now();
    clock_sleep_until(due);
    due = MAX(due, now) + (uint64_t)((double)SECOND / frames_a_second);
}

static void finish_frame(void)
{
    if (frames_a_second > 0)
        writer_flush(cli_output());
}

static bool show_world(void *context, const struct life_world *world, struct error *error)
{
    const struct source *source = context;
    const struct life_label label = life_label_format(world);
    pace();
    const bool shown =
        frames_a_second > 0 && !cli_output_path() && cli_output_takes_escapes()
            ? life_output_redraw(label.text, world, source->spelling, error)
            : life_output_record(world->generation, label.text, world, source->spelling, error);
    finish_frame();
    return shown;
}

static void show_stats(void *context, const struct life_stats *stats)
{
    const struct source *source = context;
    pace();
    life_report_stats(source->record, stats);
    finish_frame();
}

static bool tell_fate(const struct record *record, struct life_world *world,
                      const struct life_run *run, struct error *error)
{
    static bool has_hinted;
    struct life_fate fate;
    struct life_oscillator oscillator;
    if (!life_run_fate(world, run, growth, &fate, error))
        return false;
    /* Where the whole plane blinks, there is no end of cells that change. */
    const bool measures = details && fate.kind == LIFE_OSCILLATOR &&
                          (life_world_is_finite(world) || !life_rule_blinks(&world->rule));
    if (measures && !life_oscillator_measure(world, &fate, run->engine, &oscillator, error))
        return false;
    life_report_fate(record, &fate, measures ? &oscillator : NULL);
    if (fate.is_growing && !growth && !has_hinted && !life_world_is_finite(world)) {
        has_hinted = true;
        cli_note(
            _("the pattern is still growing; --growth tells if it is a gun, a puffer or a rake"));
    }
    return true;
}

/* A table has its header even if no record can be read. */
static void declare_plain_stats(void)
{
    life_report_declare_stats(&LIFE_CONWAY, &(struct error){0});
}

static bool run_world(const struct record *record, struct life_world *world,
                      const struct life_spelling *spelling, void *context, struct error *error)
{
    (void)context;
    struct source source = {record, spelling};
    const struct life_run run = {generations, every, !generations_given, life_engine_choice(),
                                 &source};
    if (only_stats || summary || !life_output_holds_states(world, spelling))
        life_world_drop_marks(world);
    if (only_stats)
        return life_report_declare_stats(&world->rule, error) &&
               life_run_stats(world, &run, show_stats, error);
    return summary ? tell_fate(record, world, &run, error)
                   : life_run_frames(world, &run, show_world, error);
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    if ((growth || details) && !summary)
        cli_usage_error(_("%s goes with --summary"), growth ? "--growth" : "--details");
    if (only_stats)
        input_before_error(declare_plain_stats);
    else if (summary)
        life_report_declare_fate(details);
    else if (report_has_rows())
        cli_usage_error(_("--json and --tsv need --summary or --stats"));
    life_input_each(paths, run_world, NULL);
    if (only_stats)
        declare_plain_stats();
    return cli_finish();
}
