#include "cli/cli.h"
#include "cli/life/life.h"

static uint64_t generations = 1;
static bool population_only;

static const struct option_spec options[] = {
    OPTION_COUNT('n', "generations", "N", &generations, 0, LIFE_GENERATION_MAX,
                 N_("step N generations, such as 100, 1e6 or 2^40; 0 converts (default: 1)")),
    OPTION_FLAG(0, "population", &population_only, N_("print only the number of live cells"),
                .excludes = "split"),
    OPTION_GROUP(life_input_options),
    OPTION_GROUP(life_output_options),
    OPTION_GROUP(life_like_options),
    OPTION_GROUP(life_comment_options),
    OPTION_GROUP(split_options),
    OPTION_GROUP(life_engine_option_group),
    OPTION_END,
};

static const struct command command = {
    .name = "life-step",
    .purpose = N_("print a Life board some generations later"),
    .forms = {"[FILE...]"},
    .input = N_("a grid or a pattern"),
    .example = "life-step -n 100 < samples/life/glider.txt\n"
               "life-step -n 2^40 --population samples/life/gosper-gun.rle",
    .options = options,
};

static bool step(const struct record *record, struct life_world *world,
                 const struct life_spelling *spelling, void *context, struct error *error)
{
    (void)context;
    if (population_only || !life_output_holds_states(world, spelling))
        life_world_drop_marks(world);
    if (!life_engine_step(world, life_engine_choice(), generations, error))
        return false;
    if (!population_only)
        return life_output_pass(record, world, spelling, error);
    writer_printf(cli_output(), "%s\n", life_count_format(life_world_population(world)).text);
    return true;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    life_output_read_like(life_input_overrides());
    static const char *const for_boards[] = {"to", "bare", "like", "keep-comments"};
    for (size_t i = 0; population_only && i < COUNT_OF(for_boards); i++)
        cli_warn_of_no_effect(for_boards[i], _("only a number is printed"));
    if (!population_only)
        input_may_be_replaced_by("output");
    life_input_each(paths, step, NULL);
    return cli_finish();
}
