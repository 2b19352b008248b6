#include "cli/cli.h"
#include "cli/mario/mario.h"
#include "draw/mario/mario.h"

static bool no_path;

static const struct option_spec options[] = {
    OPTION_GROUP(picture_options),
    OPTION_FLAG(0, "no-path", &no_path,
                N_("leave Mario at the start, to set his path as an exercise")),
    OPTION_GROUP(seed_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-render",
    .purpose = N_("draw a level and Mario's path as PNG, GIF or SVG"),
    .forms = {"[FILE...]"},
    .input = N_("a level"),
    .example = "mario-render niveau.txt -o niveau.png\n"
               "mario-gen -d 2 --seed 7 | mario-render -o run.gif",
    .options = options,
};

static bool add_level(const struct record *record, void *picture, struct error *error)
{
    struct mario_level level = {0};
    bool added = mario_input_level(&level, record->reader, error);
    if (added && !draw_mario_add(picture, &level, error)) {
        error->position = reader_position(record->reader);
        added = false;
    }
    mario_level_free(&level);
    return added;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    picture_refuse_terminal();
    struct draw_mario_picture picture = {.options = picture_choice(), .no_path = no_path};
    input_each_record(paths, add_level, &picture);
    draw_mario_finish(&picture, cli_output());
    return cli_finish();
}
