/* mario-gen: levels that Mario finishes. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/mario/mario.h"
#include "mario/builder/builder.h"
#include "mario/generator/generator.h"

enum { PACK_USUAL_COUNT = 12 };

static uint64_t width = MARIO_WIDTH_MAX, height = 4;
static struct mario_request request = {.most_score = UINT64_MAX};
static bool pack, scores_given, log_is_numbered;
static const char *log_path;

static bool parse_size(const char *text, struct error *error)
{
    return geometry_parse_size(text, &width, &height, error) &&
           ((width >= MARIO_WIDTH_MIN && width <= MARIO_WIDTH_MAX && height <= MARIO_HEIGHT_MAX) ||
            error_set(error, _("a level is from %dx1 to %dx%d"), MARIO_WIDTH_MIN, MARIO_WIDTH_MAX,
                      MARIO_HEIGHT_MAX));
}

static const struct option_spec options[] = {
    MARIO_DIFFICULTY_OPTION(N_("1 or easy, 2 or medium (the default), 3 or hard")),
    OPTION_CALL(0, "size", "WxH", parse_size,
                N_("from 5x1 to 40x8, and no higher than wide (default: 40x4)"),
                .is_value = geometry_is_size, .excludes = "width height"),
    OPTION_FLAG(0, "pack", &pack,
                N_("make a campaign: 12 different levels, or --count, from easy to hard"),
                .excludes = "difficulty min-score max-score unchecked start"),
    OPTION_COUNT(0, "width", "W", &width, MARIO_WIDTH_MIN, MARIO_WIDTH_MAX, N_("the width alone"),
                 .is_advanced = true),
    OPTION_COUNT(0, "height", "H", &height, 1, MARIO_HEIGHT_MAX, N_("the height alone"),
                 .is_advanced = true),
    OPTION_COUNT(0, "min-score", "N", &request.least_score, 0, UINT64_MAX,
                 N_("make only levels that score at least N"), .given = &scores_given),
    OPTION_COUNT(0, "max-score", "N", &request.most_score, 0, UINT64_MAX,
                 N_("make only levels that score at most N"), .given = &scores_given),
    OPTION_FLAG(0, "unchecked", &request.unchecked,
                N_("keep whatever the random blocks become, even if Mario then cannot finish")),
    OPTION_FILE(0, "log", &log_path,
                N_("also write the turns that build the level to FILE; for several levels, put %d "
                   "or %03d in its name")),
    OPTION_GROUP(slice_options),
    OPTION_GROUP(split_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-gen",
    .purpose = N_("generate Mario levels"),
    .example = "mario-gen -d 2 --seed 7 > niveau.txt\n"
               "mario-gen --pack --split level-%02d.txt",
    .options = options,
};

static void check_options(const struct slice *slice)
{
    if (height > width)
        cli_usage_error(_("the height may not exceed the width: line %ju needs %ju random blocks, "
                          "and has only %ju columns"),
                        (uintmax_t)height, (uintmax_t)height, (uintmax_t)width);
    if (request.least_score > request.most_score)
        cli_usage_error(_("--min-score is above --max-score"));
    if (request.unchecked && scores_given)
        cli_usage_error(_("--unchecked keeps every level, so it cannot aim at a score"));
    if (log_path && strcmp(log_path, "-") == 0 && !cli_output_path())
        cli_usage_error(_("the log and the output cannot go to the same place"));
    struct error error;
    log_is_numbered = log_path && files_check_numbered(log_path, &error);
    if (log_path && !log_is_numbered && slice->end - slice->start != 1)
        cli_usage_error(_("--log holds a single level; for several, %s"), error.message);
}

static void write_log(const struct mario_builder *builder, uint64_t index)
{
    char *path = log_is_numbered ? files_number(log_path, index) : memory_copy_string(log_path);
    if (cli_output_is_split() && files_pattern_covers(cli_output_path(), path))
        cli_usage_error(_("the log and the output cannot go to the same place"));
    struct writer *log = log_open(path, cli_output_path());
    log->draft.is_one_of_many = log_is_numbered;
    mario_log_write_header(log);
    mario_log_write_difficulty(log, request.shape.difficulty, 0);
    mario_generator_write_turns(builder, log);
    struct error error;
    if (!writer_close(log, &error))
        cli_die(&error);
    free(path);
}

static struct mario_pick *pick_levels(uint64_t seed, uint64_t count)
{
    if (count > MARIO_PACK_MAX)
        cli_usage_error(_("a pack is limited to %d levels"), MARIO_PACK_MAX);
    struct mario_pick *picks = memory_new(count, sizeof *picks);
    struct error error;
    if (!mario_pack((unsigned)width, (unsigned)height, seed, picks, count, &error))
        cli_die(&error);
    return picks;
}

int main(int argc, char **argv)
{
    cli_start(&command, argc, argv);
    struct slice slice = slice_get();
    if (pack && !slice.marked)
        slice = (struct slice){.end = PACK_USUAL_COUNT, .marked = true};
    check_options(&slice);
    const enum mario_difficulty given = mario_difficulty_given();
    request.shape = (struct mario_shape){given == MARIO_EQUAL_ODDS ? MARIO_MEDIUM : given,
                                         (unsigned)width, (unsigned)height};
    const uint64_t seed = seed_choose(TELL_IF_VERBOSE);
    struct mario_pick *picks = pack ? pick_levels(seed, slice.end) : NULL;

    struct mario_level level = {0};
    for (uint64_t index = slice.start; index < slice.end; index++) {
        struct random random = random_start(seed, picks ? picks[index].index : index);
        if (picks)
            request.shape.difficulty = picks[index].difficulty;
        struct mario_builder builder;
        struct error error;
        if (!mario_generate(&request, &random, &builder, &level, &error)) {
            cli_error(&error);
            break;
        }
        if (log_path)
            write_log(&builder, index);
        slice_mark(&slice, index);
        mario_level_write(&level, cli_output());
        cli_end_record();
        if (scores_given || index % 4096 == 0)
            progress_report(_("level %ju of %ju"), (uintmax_t)(index - slice.start + 1),
                            (uintmax_t)(slice.end - slice.start));
    }
    mario_level_free(&level);
    free(picks);
    return cli_finish();
}
