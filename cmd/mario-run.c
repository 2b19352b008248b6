/* mario-run: what Mario does in a level. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/mario/mario.h"
#include "cli/report/report.h"
#include "mario/mario.h"

static bool summary, odds, animate;

static const struct option_spec options[] = {
    OPTION_FLAG(0, "summary", &summary, N_("print counts about the run instead of every step"),
                .family = "mode"),
    OPTION_FLAG(0, "odds", &odds,
                N_("print the exact chance that Mario finishes, whatever each [?] becomes"),
                .family = "mode"),
    MARIO_DIFFICULTY_OPTION(N_("with --odds, draw each [?] at difficulty 1 (easy), 2 (medium) or 3 "
                               "(hard) (default: all five blocks are equally likely)")),
    OPTION_FLAG(0, "animate", &animate, N_("show the run in the terminal"), .family = "mode",
                .excludes = "report split"),
    OPTION_GROUP(seed_options),
    OPTION_GROUP(split_options),
    OPTION_GROUP(report_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-run",
    .purpose = N_("run Mario through a level"),
    .forms = {"[FILE...]"},
    .input = N_("a level"),
    .example = "mario-run niveau.txt\n"
               "mario-gen -d 3 | mario-run --animate\n"
               "echo '[#][?][?][#]' | mario-run --odds",
    .options = options,
};

static const char *const summary_keys[] = {"finished", "columns", "heights", "climbs",
                                           "descents", "sprints", "holes",   NULL};
static const char *const odds_keys[] = {"odds", "probability", NULL};

static bool trace_record(const struct record *record, void *level, struct error *error)
{
    if (!mario_input_level(level, record->reader, error))
        return false;
    input_pass_label(record);
    struct writer *out = cli_output();
    struct mario_run run = mario_run_start(level);
    while (mario_run_next(&run)) {
        writer_number(out, run.step.column);
        writer_putc(out, ' ');
        writer_number(out, run.step.height);
        writer_putc(out, ' ');
        writer_puts(out, mario_step_name(&run.step));
        writer_putc(out, '\n');
    }
    cli_raise_status(run.finished ? STATUS_DONE : STATUS_NEGATIVE);
    return true;
}

static bool summarize_record(const struct record *record, void *level, struct error *error)
{
    if (!mario_input_level(level, record->reader, error))
        return false;
    const struct mario_summary result = mario_summarize(level);
    input_begin_report(record);
    report_bool("finished", result.finished);
    report_number("columns", result.columns);
    report_number("heights", result.heights);
    report_number("climbs", result.climbs);
    report_number("descents", result.descents);
    report_number("sprints", result.sprints);
    report_number("holes", result.holes);
    report_end();
    cli_raise_status(result.finished ? STATUS_DONE : STATUS_NEGATIVE);
    return true;
}

static bool report_odds(const struct record *record, void *level, struct error *error)
{
    struct mario_decimal chance;
    if (!mario_level_read(level, record->reader, error) ||
        !mario_odds(level, mario_difficulty_given(), &chance, error))
        return false;
    mario_level_warn_floating(level);
    struct buffer text = {0};
    input_begin_report(record);
    mario_decimal_write_fraction(&chance, &text);
    report_text("odds", buffer_string(&text));
    text.length = 0;
    mario_decimal_write_short(&chance, &text);
    report_digits("probability", buffer_string(&text));
    report_end();
    cli_raise_status(mario_decimal_is_zero(&chance) ? STATUS_NEGATIVE : STATUS_DONE);
    buffer_free(&text);
    mario_decimal_free(&chance);
    return true;
}

/* Takes --animate, however it was shortened, out of the options that stand before `operands`. */
static void remove_animate_option(char **argv, char *const *operands)
{
    char **kept = argv;
    for (char **word = argv; *word; word++) {
        if (word >= operands || strlen(*word) <= 2 || !text_starts_with("--animate", *word))
            *kept++ = *word;
    }
    *kept = NULL;
}

/* The animation is a program of its own, beside this one, so that this one loads no curses. */
_Noreturn static void become_animation(char **argv)
{
    static const char name[] = "mario-animate";
    char path[PATH_MAX + sizeof name] = "";
    const bool found = readlink("/proc/self/exe", path, PATH_MAX) > 0;
    memcpy(found ? strrchr(path, '/') + 1 : path, name, sizeof name);
    execvp(path, argv);
    struct error error;
    error_describe(&error, (struct position){.file = path}, "%s",
                   errno == ENOENT ? _("--animate needs this program, which was not built; install "
                                       "ncursesw with 'make deps', then run 'make' again")
                                   : message_errno(errno));
    cli_die(&error);
}

static void check_options(void)
{
    /* Not in the table, because `-o -` is no file. */
    if (animate && cli_output_path())
        cli_usage_error(_("--%s and --%s cannot be used together"), "animate", "output");
    if (mario_difficulty_given() != MARIO_EQUAL_ODDS && !odds)
        cli_usage_error(_("--difficulty goes with --odds; the Runner draws with equal odds"));
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    check_options();
    if (animate) {
        remove_animate_option(argv, paths);
        become_animation(argv);
    }
    record_handler *handle = trace_record;
    if (odds || summary || report_has_rows()) {
        report_declare(odds ? odds_keys : summary_keys);
        handle = odds ? report_odds : summarize_record;
    }
    struct mario_level level = {0};
    input_each_record(paths, handle, &level);
    mario_level_free(&level);
    return cli_finish();
}
