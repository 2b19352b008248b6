#include "cli/cli.h"
#include "cli/life/life.h"
#include "life/edit/edit.h"

static const struct option_spec options[] = {
    OPTION_GROUP(life_edit_options),
    OPTION_SHARED(life_input_options, "life-step"),
    OPTION_SHARED(life_output_options, "life-step"),
    OPTION_SHARED(life_comment_options, "life-step"),
    OPTION_GROUP(split_options),
    OPTION_END,
};

static const struct command command = {
    .name = "life-edit",
    .purpose = N_("turn, move, crop and combine Life patterns"),
    .forms = {"[FILE...]"},
    .input = N_("a grid or a pattern"),
    .example = "life-edit --rotate 90 --pad 2 --to grid samples/life/acorn.rle\n"
               "life-edit --flip x --move 20,0 --add glider.rle glider.rle",
    .options = options,
};

static bool edit_world(const struct record *record, struct life_world *world,
                       const struct life_spelling *input, void *context, struct error *error)
{
    (void)context;
    struct life_spelling spelling = *input;
    life_edits_keep_comments(&spelling);
    if (!life_output_holds_states(world, &spelling))
        life_world_drop_marks(world);
    struct life_edit edit;
    bool done = life_edit_open(&edit, world, error);
    life_world_free(world);
    done = done && life_edits_apply(&edit, error) &&
           life_edit_finish(&edit, world, &spelling.frame, error) &&
           life_output_pass(record, world, &spelling, error);
    life_edit_free(&edit);
    return done;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    input_may_be_replaced_by("output");
    if (life_edits_load())
        life_input_each(paths, edit_world, NULL);
    life_edits_free();
    return cli_finish();
}
