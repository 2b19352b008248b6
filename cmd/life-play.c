/* Life in the terminal: a window on a board, and an editor inside a pipeline. */
#include "base/base.h"
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/life/life.h"
#include "term/life/life.h"
#include "term/term.h"

static uint64_t speed = 10;

static const struct option_spec options[] = {
    OPTION_COUNT(0, "fps", "N", &speed, 1, TERM_LIFE_SPEED_MAX,
                 N_("run N steps a second (default: 10)")),
    OPTION_GROUP(seed_options),
    OPTION_SHARED(life_input_options, "life-step"),
    OPTION_SHARED(life_output_options, "life-step"),
    OPTION_SHARED(life_comment_options, "life-step"),
    OPTION_END,
};

static const struct command command = {
    .name = "life-play",
    .purpose = N_("draw and watch Life in the terminal"),
    .forms = {"[FILE...]"},
    .input = N_("a grid or a pattern"),
    .example = "life-play\n"
               "life-gen --seed 1 | life-play | life-step -n 100",
    .options = options,
};

static struct life_world world;
static struct life_spelling spelling;
static struct buffer comments;
static char *origin; /* the file that the world came from, or NULL */
static bool played, unsaved;

static bool save(const struct life_world *saved, const char *path, struct error *error)
{
    /* Standard input is known by a name only until the first save gives that name a new file. */
    if (origin && files_are_same(origin, path)) {
        free(origin);
        origin = memory_copy_string(path);
    }
    struct life_spelling commented = spelling;
    commented.comments = &comments;
    return life_save(saved, &commented, path, origin, error);
}

/* Puts a drawing that is about to be lost in a new file, in the first folder that takes it. */
static void rescue(void)
{
    const char *const folders[] = {".", getenv("HOME"), getenv("TMPDIR"), "/tmp"};
    const char *ending = life_spelling_is_macrocell(&spelling) ? "mc" : "rle";
    struct buffer path = {0};
    struct error error;
    bool saved = false;
    for (size_t i = 0; !saved && i < COUNT_OF(folders); i++) {
        for (unsigned number = 1; folders[i]; number++) {
            path.length = 0;
            buffer_printf(&path, "%s/life-rescue-%u.%s", folders[i], number, ending);
            if (access(path.data, F_OK) != 0) {
                saved = save(&world, path.data, &error);
                break;
            }
        }
    }
    if (saved)
        cli_note(_("your drawing is kept in %s"), path.data);
    else
        cli_error(&error);
    buffer_free(&path);
}

static bool play(const char *path, const char *label, struct error *error)
{
    const bool hands_over = !cli_output_is_terminal();
    const bool is_grid = life_spelling_is_grid(&spelling) && life_world_is_finite(&world);
    path = cli_output_path() ? cli_output_path() : path;
    const char *offered = path ? path : is_grid ? "life.txt" : "life.rle";
    const struct term_life_setup setup = {offered, hands_over, (unsigned)speed,
                                          seed_choose(TELL_IF_VERBOSE), save};
    if (!term_open(cli_color_allowed(true), cli_die, error))
        cli_die(error);
    played = true;
    unsaved = term_life_play(&world, &setup);
    term_close();
    if (unsaved && term_ending_signal())
        rescue();
    term_obey_signal();
    if (unsaved) {
        /* A failed write must leave time for the rescue. */
        signal(SIGPIPE, SIG_IGN);
        cli_output()->failure_is_fatal = false;
    }
    return !hands_over || life_output_record(0, label, &world, &spelling, error);
}

/* The first board is the one played. The others go on down the pipeline. */
static bool take_world(const struct record *record, struct life_world *read,
                       const struct life_spelling *its_spelling, void *context, struct error *error)
{
    (void)context;
    const char *label = record->marked ? record->label : NULL;
    if (!played) {
        world = *read;
        *read = (struct life_world){0};
        spelling = *its_spelling;
        if (life_input_comments()->length > 0)
            buffer_append(&comments, life_input_comments()->data, life_input_comments()->length);
        const bool is_standard = reader_descriptor(record->reader) == STDIN_FILENO;
        origin =
            memory_copy_string(is_standard ? "/dev/stdin" : reader_position(record->reader).file);
        return play(is_standard ? NULL : reader_position(record->reader).file, label, error);
    }
    if (cli_output_is_terminal()) {
        cli_note(_("only the first board was shown"));
        exit(cli_finish());
    }
    return life_output_record(0, label, read, its_spelling, error);
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    input_may_be_replaced_by("output");
    struct error error;
    if (operands[0] || !isatty(STDIN_FILENO))
        life_input_each(operands, take_world, NULL);
    else if (!life_input_blank(&world, &spelling, &error) || !play(NULL, NULL, &error))
        cli_error(&error);
    const int status = cli_finish();
    if (unsaved && status == STATUS_TROUBLE)
        rescue();
    life_world_free(&world);
    buffer_free(&comments);
    free(origin);
    return status;
}
