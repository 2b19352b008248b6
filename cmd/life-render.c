#include <math.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/life/life.h"
#include "draw/life/life.h"
#include "life/life.h"

static struct draw_life_style style;
static double fps = 10;

static bool parse_window(const char *text, struct error *error)
{
    return life_input_parse_rect(text, &style.window, error);
}

static const struct option_spec options[] = {
    OPTION_GROUP(picture_options),
    OPTION_FLAG(0, "age", &style.age, N_("colour young cells green and old ones blue")),
    OPTION_REAL(0, "fps", "N", &fps, 0.01, 50, N_("show N boards a second (default: 10)")),
    OPTION_CALL(0, "window", "WxH@X,Y", parse_window,
                N_("show only the W by H cells whose top left one is X,Y (default: 0,0)")),
    OPTION_FLAG(0, "follow", &style.follow,
                N_("keep a moving pattern in the middle of the picture")),
    OPTION_FLAG(0, "loop", &style.loop, N_("leave out the last frame if it repeats the first"),
                .excludes = "still"),
    OPTION_COUNT(0, "tile", "COLUMNS", &style.side_by_side, 1, 1000,
                 N_("draw all the boards on one picture, COLUMNS of them in a row"),
                 .excludes = "still loop"),
    OPTION_FLAG(0, "paper", &style.paper, N_("draw dark cells on white, for printing")),
    OPTION_FLAG(0, "no-grid", &style.no_grid, N_("leave out the grid lines")),
    OPTION_REMEDY(DRAW_LIFE_GIVE_WINDOW, N_("set TMPDIR, or give --window")),
    OPTION_REMEDY(DRAW_LIFE_ALLOW_SCALING, N_("without --cell they are scaled down")),
    OPTION_REMEDY(DRAW_LIFE_FEWER_BOARDS, N_("draw fewer boards, or change --tile or --cell")),
    OPTION_REMEDY(LIFE_GIVE_SIZE, N_("give --size")),
    OPTION_SHARED(life_input_options, "life-step"),
    OPTION_END,
};

static const struct command command = {
    .name = "life-render",
    .purpose = N_("draw a Life board or a run as PNG, GIF or SVG"),
    .forms = {"[FILE...]"},
    .input = N_("a board or a run"),
    .example = "life-gen --seed 1 | life-render -o board.png\n"
               "life-gen --seed 1 | life-run -n 100 | life-render --age -o life.gif",
    .options = options,
};

static bool add_board(const struct record *record, struct life_world *world,
                      const struct life_spelling *spelling, void *picture, struct error *error)
{
    (void)spelling;
    if (draw_life_add(picture, world, record->label, error))
        return true;
    if (error->remedy != DRAW_LIFE_GIVE_WINDOW)
        error->position = reader_position(record->reader);
    /* Every later board would fail in the same way. */
    if (error->remedy == DRAW_LIFE_GIVE_WINDOW || error->remedy == DRAW_LIFE_FEWER_BOARDS)
        cli_die(error);
    return false;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    picture_refuse_terminal();
    style.options = picture_choice();
    style.delay = (unsigned)lround(100 / fps);

    struct draw_life_picture picture = {.out = cli_output(), .style = style};
    life_input_each(paths, add_board, &picture);
    struct error error;
    if (!draw_life_finish(&picture, &error))
        cli_error(&error);
    if (life_rule_states(&picture.style.rule) > 2)
        cli_warn_of_no_effect("age", _("the colours show the states"));
    if (picture.frames == 1 || style.options.still || style.side_by_side)
        cli_warn_of_no_effect("fps", _("the picture does not move"));
    if (picture.frames > 1 && style.options.format == &draw_png && !style.options.still &&
        !style.side_by_side)
        error_warn(NOWHERE,
                   _("a PNG shows only the last of these %ju boards; a GIF or SVG shows them all, "
                     "and --still silences this"),
                   (uintmax_t)picture.frames);
    return cli_finish();
}
