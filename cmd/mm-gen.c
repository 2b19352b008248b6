#include <stdlib.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/mm/mm.h"

static bool all, puzzle;

static const struct option_spec options[] = {
    OPTION_FLAG(0, "all", &all, N_("write every secret, in alphabet order"), .excludes = "seed"),
    OPTION_FLAG(0, "puzzle", &puzzle,
                N_("write turns that only one secret fits, none of which can be left out"),
                .excludes = "all"),
    OPTION_GROUP(slice_options),
    OPTION_SHARED(mm_space_options, "mm-score"),
    OPTION_SHARED(mm_names_options, "mm-score"),
    OPTION_SHARED(mm_replies_options, "mm-score"),
    OPTION_GROUP(mm_secrets_options),
    OPTION_GROUP(split_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mm-gen",
    .purpose = N_("draw Mastermind secrets and puzzles"),
    .example = "mm-gen --seed 7 --count 3\nmm-gen --puzzle | mm-solve --candidates",
    .options = options,
};

static void write_secret(const struct mm_notation *notation, uint64_t index,
                         const struct mm_code *code)
{
    cli_begin_record(index, NULL);
    mm_code_write(cli_output(), notation, code);
}

static void write_in_order(const struct mm_notation *notation, struct slice slice)
{
    const struct mm_secrets *listed = notation->space.secrets;
    const uint64_t count = mm_fits_count(&notation->space, NULL, 0);
    const uint64_t end = slice.marked ? MIN(slice.end, count) : count;
    struct mm_code code = mm_code_at(&notation->space, slice.start);
    for (uint64_t index = slice.start; index < end; index++) {
        write_secret(notation, index, listed ? &listed->codes[index] : &code);
        mm_code_next(&notation->space, &code);
    }
}

static void write_puzzle(const struct mm_notation *notation, const struct mm_code *secret,
                         struct random *random)
{
    size_t count;
    struct mm_turn *turns = mm_puzzle(&notation->space, secret, random, &count);
    mm_turns_write(cli_output(), notation, turns, count);
    free(turns);
}

static void write_at_random(const struct mm_notation *notation, struct slice slice)
{
    const uint64_t seed = seed_choose(TELL_IF_VERBOSE);
    for (uint64_t index = slice.start; index < slice.end; index++) {
        struct random random = random_start(seed, index);
        const struct mm_code code = mm_secret_random(&notation->space, &random);
        if (puzzle) {
            slice_mark(&slice, index);
            write_puzzle(notation, &code, &random);
        } else {
            write_secret(notation, index, &code);
        }
    }
}

int main(int argc, char **argv)
{
    cli_start(&command, argc, argv);
    struct mm_notation notation = mm_options_notation();
    mm_options_fix_pegs(&notation);
    struct error error;
    if (puzzle && !mm_space_check_listable(&notation.space, &error))
        cli_die(&error);
    if (!puzzle)
        cli_warn_of_no_effect("replies", _("only --puzzle writes replies"));
    if (all)
        write_in_order(&notation, slice_get());
    else
        write_at_random(&notation, slice_get());
    return cli_finish();
}
