#include "base/base.h"
#include "cli/cli.h"
#include "cli/life/life.h"
#include "cli/report/report.h"
#include "life/object/object.h"

static uint64_t generations = 100000, examples;
static bool each;

static const struct option_spec options[] = {
    OPTION_COUNT('n', "generations", "N", &generations, 0, LIFE_CENSUS_GENERATIONS_MAX,
                 N_("give each pattern at most N generations to settle (default: 100000)")),
    OPTION_FLAG(0, "each", &each, N_("count each pattern's objects apart, after its label"),
                .excludes = "examples"),
    OPTION_COUNT(0, "examples", "K", &examples, 1, 1000000,
                 N_("add the labels of the first K patterns that hold each object")),
    OPTION_GROUP(report_options),
    OPTION_SHARED(life_input_options, "life-step"),
    OPTION_END,
};

static const struct command command = {
    .name = "life-census",
    .purpose = N_("name and count the objects that Life patterns end as"),
    .forms = {"[FILE...]"},
    .input = N_("a grid or a pattern"),
    .example = "life-census samples/life/acorn.rle\n"
               "life-gen --size 16x16 --count 1000 | life-census --topology plane",
    .options = options,
};

static struct life_queue *queue;
static struct life_inventory total;

static bool add_world(const struct record *record, struct life_world *world,
                      const struct life_spelling *spelling, void *context, struct error *error)
{
    (void)spelling, (void)context;
    struct life_census_job job = {.file = reader_position(record->reader).file,
                                  .marked = record->marked};
    life_world_drop_marks(world);
    if (!life_list_world_of(&job.pattern, world, error))
        return false;
    job.label = memory_copy_string(record->label);
    life_queue_add(queue, &job);
    return true;
}

static void catch_up(void)
{
    life_queue_drain(queue);
}

static void supply(void *paths, struct life_queue *opened)
{
    queue = opened;
    input_before_error(catch_up);
    life_input_each(paths, add_world, NULL);
}

static void add_to_total(const struct life_census_job *job)
{
    for (size_t i = 0; i < job->inventory.count; i++) {
        const struct life_inventory_row *found = job->inventory.rows[i];
        struct life_inventory_row *row = life_inventory_add(&total, found->code, found->count);
        if (row->example_count < examples)
            life_inventory_add_example(row, *job->label ? job->label : "-");
    }
}

static void receive(struct life_census_job *job)
{
    static uintmax_t received;
    progress_report(_("patterns counted: %ju"), ++received);
    if (!job->succeeded) {
        job->error.position.file = job->file;
        report_error(job->label, &job->error);
    } else if (each) {
        /* So that a pattern that dies has a row too. */
        if (job->inventory.count == 0)
            life_inventory_add(&job->inventory, "xs0_0", 0);
        life_census_print(&job->inventory, job->label, job->marked);
    } else {
        add_to_total(job);
    }
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    life_census_declare(examples > 0);
    life_queue_run(generations, supply, paths, receive);
    life_census_print(&total, "", false);
    life_inventory_free(&total);
    return cli_finish();
}
