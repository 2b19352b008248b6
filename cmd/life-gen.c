#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/life/life.h"
#include "life/life.h"

static double density = 0.5;
static struct life_rule rule;
static bool list;
static unsigned symmetry;
static struct life_placement *placements;
static size_t placement_count, placement_capacity;

static bool parse_pattern(const char *text, struct error *error)
{
    placements =
        memory_grow(placements, &placement_capacity, placement_count + 1, sizeof *placements);
    struct life_placement *placement = &placements[placement_count++];
    const char *place = strchr(text, '@');
    *placement = (struct life_placement){.centred = !place};
    char *name = text_format("%.*s", (int)strcspn(text, "@"), text);
    const bool found = life_placement_find(name, placement, error);
    free(name);
    return found &&
           (!place || geometry_parse_point(place + 1, &placement->x, &placement->y) ||
            error_set(error, _("expected a column and a row from 0, as in glider@3,4, not '%s'"),
                      text_excerpt(text, strlen(text)).text));
}

static struct choice list_symmetries(size_t index)
{
    return (struct choice){life_symmetries[index].name, life_symmetries[index].meaning};
}

static bool check_square(struct error *error)
{
    const struct life_universe size = life_input_overrides()->universe;
    return size.width == size.height || !life_symmetry_needs_square(&life_symmetries[symmetry]) ||
           error_set(error, _("--symmetry %s needs a square board, such as --size 16x16"),
                     life_symmetries[symmetry].name);
}

static const struct option_spec options[] = {
    OPTION_CALL(0, "size", "WxH", life_input_parse_size,
                N_("make a board of this size (default: 40x30)"), .is_value = geometry_is_size),
    OPTION_REAL(0, "density", "P", &density, 0, 1,
                N_("bring each cell to life with this chance (default: 0.5)"),
                .excludes = "pattern"),
    OPTION_CHOICE(0, "symmetry", "KIND", &symmetry, NULL, N_("make the random board symmetric"),
                  .is_advanced = true, .list_choices = list_symmetries, .excludes = "pattern"),
    OPTION_GROUP(slice_options),
    OPTION_CALL(0, "pattern", "NAME[@X,Y]", parse_pattern,
                N_("put a named pattern or an apgcode on an empty board, at column X and row Y; "
                   "repeatable")),
    OPTION_FLAG(0, "list", &list, N_("list the named patterns"), .excludes = "split"),
    OPTION_REMEDY(LIFE_LIST_PATTERNS, N_("--list shows the names")),
    OPTION_SHARED(life_world_options, "life-step"),
    OPTION_SHARED(life_symbol_options, "life-step"),
    OPTION_SHARED(life_output_options, "life-step"),
    OPTION_SHARED(life_like_options, "life-step"),
    OPTION_GROUP(split_options),
    OPTION_CHECK(check_square),
    OPTION_END,
};

static const struct command command = {
    .name = "life-gen",
    .purpose = N_("make a Life board, at random or from classic patterns"),
    .example = "life-gen --seed 1 | life-run --fps 10\n"
               "life-gen --size 20x10 --pattern glider@3,4 --pattern block@12,2",
    .options = options,
};

static bool write_list(struct error *error)
{
    for (const struct life_classic *classic = life_catalogue; classic->name; classic++) {
        struct life_board board;
        if (!life_classic_draw(classic, &board, error))
            return false;
        for (const char *c = classic->short_name ? classic->short_name : classic->name; *c; c++)
            writer_putc(cli_output(), (char)(*c == ' ' ? '-' : *c));
        writer_printf(cli_output(), "\t%zux%zu\t%s\n", board.width, board.height,
                      life_classic_kind(classic));
        life_board_free(&board);
    }
    return true;
}

/* A soup is drawn on a board, even if it is then to live on the plane. */
static bool write_board(const struct slice *slice, uint64_t index, struct error *error)
{
    struct life_universe universe = life_input_universe();
    struct life_rect area = life_input_area();
    if (life_symmetry_needs_square(&life_symmetries[symmetry]))
        area.width = universe.width = universe.height;
    const struct life_spelling spelling = life_input_spelling();
    const bool is_soup = placement_count == 0;
    struct random random = random_start(is_soup ? seed_choose(TELL_IF_VERBOSE) : 0, index);
    struct life_world world;
    if (!life_soup_make(&world, area.width, area.height, rule, is_soup ? density : 0, &random,
                        error))
        return false;
    life_soup_mirror(&world, &life_symmetries[symmetry]);
    bool done = universe.topology != LIFE_PLANE || life_world_move(&world, universe, error);
    for (size_t i = 0; done && i < placement_count; i++)
        done = life_placement_draw(&placements[i], area, &world, error);
    done = done && life_world_move(&world, universe, error) &&
           life_output_record(index, slice->marked ? life_count_format(index).text : NULL, &world,
                              &spelling, error);
    life_world_free(&world);
    return done;
}

static bool write_boards(struct error *error)
{
    const struct slice slice = slice_get();
    for (uint64_t index = slice.start; index < slice.end; index++) {
        if (!write_board(&slice, index, error))
            return false;
    }
    return true;
}

static void warn_of_vain_options(void)
{
    const struct life_world empty = {rule, .universe = life_input_universe()};
    const struct life_spelling spelling = life_input_spelling();
    if (!life_output_is_grid(&empty, &spelling)) {
        cli_warn_of_no_effect("dead", _("only a grid has symbols to choose"));
        cli_warn_of_no_effect("alive", _("only a grid has symbols to choose"));
    } else if (life_world_is_finite(&empty) && !life_input_has_suffix()) {
        if (!life_overrides_have_states(life_input_overrides()))
            cli_warn_of_no_effect("rule",
                                  _("a grid does not record its rule and edges; use --to rle"));
        cli_warn_of_no_effect("topology",
                              _("a grid does not record its rule and edges; use --to rle"));
    }
    if (cli_option_was_given("pattern"))
        cli_warn_of_no_effect("seed", _("nothing is drawn at random"));
}

int main(int argc, char **argv)
{
    cli_start(&command, argc, argv);
    life_output_read_like(life_input_overrides());
    struct error error;
    if (!life_overrides_rule(life_input_overrides(), &rule, &error))
        cli_die(&error);
    warn_of_vain_options();
    if (!(list ? write_list(&error) : write_boards(&error)))
        cli_error(&error);
    for (size_t i = 0; i < placement_count; i++)
        life_board_free(&placements[i].cells);
    free(placements);
    return cli_finish();
}
