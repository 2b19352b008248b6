/* The options of commands that draw at random. */
#include "cli/cli.h"

#include "base/base.h"

static uint64_t seed, count = 1, start;
static bool seed_given, slice_given;

const struct option_spec seed_options[] = {
    OPTION_COUNT('s', "seed", "N", &seed, 0, UINT64_MAX,
                 N_("make the random choices from this number, so that they can be repeated "
                    "(default: a new seed each time)"),
                 .home = OPTION_TOUR, .given = &seed_given),
    OPTION_END,
};

const struct option_spec slice_options[] = {
    OPTION_GROUP(seed_options),
    OPTION_COUNT('n', "count", "N", &count, 0, INT64_MAX, N_("write N records (default: 1)"),
                 .home = OPTION_TOUR, .given = &slice_given),
    OPTION_COUNT(0, "start", "I", &start, 0, INT64_MAX,
                 N_("start at record number I of the series that the seed gives (default: 0)"),
                 .is_advanced = true, .home = OPTION_TOUR, .given = &slice_given),
    OPTION_END,
};

bool seed_was_given(void)
{
    return seed_given;
}

uint64_t seed_choose(enum seed_telling telling)
{
    static bool chosen;
    if (chosen)
        return seed;
    chosen = true;
    if (!seed_given)
        seed = random_system_seed();
    if (cli_verbose() || (telling == TELL_UNLESS_GIVEN && !seed_given))
        cli_note(_("seed %ju"), (uintmax_t)seed);
    return seed;
}

struct slice slice_get(void)
{
    return (struct slice){start, start + count, slice_given};
}

void slice_mark(const struct slice *slice, uint64_t index)
{
    char label[sizeof "18446744073709551615"];
    snprintf(label, sizeof label, "%ju", (uintmax_t)index);
    cli_begin_record(index, slice->marked ? label : NULL);
}
