/* mario-animate: the run on a screen. It is not part of mario-run, which loads no curses. */
#include "cli/cli.h"
#include "cli/mario/mario.h"
#include "mario/mario.h"
#include "term/mario/mario.h"
#include "term/term.h"

static const struct option_spec options[] = {
    OPTION_GROUP(seed_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-animate",
    .purpose = N_("watch Mario run through a level"),
    .forms = {"[FILE...]"},
    .input = N_("a level"),
    .example = "mario-animate niveau.txt\n"
               "mario-gen -d 3 | mario-animate",
    .options = options,
};

static bool watching = true;

/*
 * The terminal is given back between levels, so that warnings stay readable. Levels that the user
 * does not stay for are still run, so that the exit status is mario-run's.
 */
static bool show_record(const struct record *record, void *level, struct error *error)
{
    if (!mario_input_level(level, record->reader, error))
        return false;
    cli_raise_status(mario_summarize(level).finished ? STATUS_DONE : STATUS_NEGATIVE);
    if (!watching)
        return true;
    if (!term_open(cli_color_allowed(true), cli_die, error))
        cli_die(error);
    watching = term_mario_animate(level, record->label, record->marked);
    term_close();
    term_obey_signal();
    return true;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    if (cli_output_path())
        cli_usage_error(_("the animation writes no file; mario-render makes a picture"));
    struct mario_level level = {0};
    input_each_record(paths, show_record, &level);
    mario_level_free(&level);
    return cli_finish();
}
