#include <stdlib.h>
#include <string.h>

#include "mario/builder/builder.h"
#include "mario/generator/generator.h"
#include "mario/mario.h"
#include "unit.h"

static void generate(struct mario_shape shape, uint64_t seed, struct mario_builder *builder,
                     struct mario_level *level)
{
    const struct mario_request request = {.shape = shape, .most_score = UINT64_MAX};
    struct random random = random_start(seed, 0);
    struct error error;
    unit_require(mario_generate(&request, &random, builder, level, &error), "%s", error.message);
}

static void fail_on_breach(const char *word, const struct error *violation, void *context)
{
    (void)context;
    ck_abort_msg("%s: %s", word, violation->message);
}

static void fail_on_warning(const struct error *warning)
{
    ck_abort_msg("%s", warning->message);
}

static void require_passes_check(const char *text, struct mario_shape shape)
{
    struct reader *reader = reader_open_memory("level", text, strlen(text));
    struct mario_level level = {0};
    struct error error;
    unit_require(mario_level_read(&level, reader, &error) &&
                     mario_check(&level, fail_on_breach, NULL, &error),
                 "%s", error.message);
    mario_level_warn_floating(&level);
    unsigned peak = 0;
    for (size_t x = 0; x < level.width; x++)
        peak = MAX(peak, level.columns[x].height);
    unit_require(level.width == shape.width && level.height == shape.height && peak == shape.height,
                 "not %ux%u:\n%s", shape.width, shape.height, text);
    unit_require(mario_summarize(&level).finished, "Mario fails:\n%s", text);
    mario_level_free(&level);
    reader_close(reader);
}

static void require_log_rebuilds(const char *text, const struct mario_builder *builder,
                                 enum mario_difficulty difficulty)
{
    struct writer *log = writer_open_memory();
    mario_log_write_header(log);
    mario_log_write_difficulty(log, difficulty, 0);
    mario_generator_write_turns(builder, log);
    const char *lines = writer_text(log);
    struct reader *reader = reader_open_memory("log", lines, strlen(lines));
    struct mario_replay replay = {0};
    struct error error;
    unit_require(mario_replay_start(&replay, reader, &error) &&
                     mario_replay_play(&replay, reader, &error),
                 "%s", error.message);
    struct mario_level level = {0};
    struct writer *again = writer_open_memory();
    mario_builder_export(&replay.dialogue.builder, &level);
    mario_level_write(&level, again);
    unit_require(replay.dialogue.builder.finished && strcmp(writer_text(again), text) == 0,
                 "the log gives another level:\n%s", lines);
    mario_level_free(&level);
    reader_close(reader);
    writer_discard(again);
    writer_discard(log);
}

START_TEST(every_legal_shape_passes_and_replays)
{
    error_on_warning(fail_on_warning);
    struct mario_shape shape = {.difficulty = MARIO_EASY};
    struct mario_builder builder;
    struct mario_level level = {0};
    for (; shape.difficulty <= MARIO_HARD; shape.difficulty++) {
        for (shape.width = MARIO_WIDTH_MIN; shape.width <= MARIO_WIDTH_MAX; shape.width++) {
            for (shape.height = 1; shape.height <= MIN(shape.width, 8); shape.height++) {
                for (uint64_t seed = 0; seed < 10; seed++) {
                    generate(shape, seed + 100 * shape.width, &builder, &level);
                    struct writer *text = writer_open_memory();
                    mario_level_write(&level, text);
                    require_passes_check(writer_text(text), shape);
                    require_log_rebuilds(writer_text(text), &builder, shape.difficulty);
                    writer_discard(text);
                }
            }
        }
    }
    mario_level_free(&level);
}

/* On the path is under Mario's feet, or for a drawn [ ], where he stands in its place. */
START_TEST(random_blocks_lie_on_the_path_at_the_default_size)
{
    struct mario_builder builder;
    struct mario_level level = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        generate((struct mario_shape){MARIO_EASY + seed % 3, 40, 4}, seed, &builder, &level);
        unsigned met = 0;
        struct mario_run run = mario_run_start(&level);
        while (mario_run_next(&run)) {
            for (unsigned y = run.step.height - 1; y <= run.step.height; y++)
                met += builder.lines[y].random >> run.step.column & 1;
        }
        unit_require(met == 1 + 2 + 3 + 4, "seed %d: Mario meets %u", (int)seed, met);
    }
    mario_level_free(&level);
}

enum { SEEDS = 1000, CELLS = 40 * 4 };

struct sample {
    uint8_t cells[SEEDS][CELLS];
    uint64_t scores[SEEDS];
    unsigned needy; /* levels that need a leap, or a sprint across a hole */
};

static int compare_cells(const void *one, const void *other)
{
    return memcmp(one, other, CELLS);
}

static int compare_scores(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* The first level of each seed from 1, with the cells and the scores sorted. */
static void take_sample(enum mario_difficulty difficulty, struct sample *sample)
{
    struct mario_builder builder;
    struct mario_level level = {0};
    sample->needy = 0;
    for (size_t i = 0; i < SEEDS; i++) {
        generate((struct mario_shape){difficulty, 40, 4}, i + 1, &builder, &level);
        unit_require(level.cell_count == CELLS, "seed %zu is not 40x4", i + 1);
        memcpy(sample->cells[i], level.cells, CELLS);
        sample->scores[i] = mario_score(&level).total;
        struct mario_run run = mario_run_start(&level);
        bool leaps = false;
        while (mario_run_next(&run))
            leaps |= run.step.action == MARIO_LEAP;
        unit_require(run.finished, "Mario fails with seed %zu", i + 1);
        /* He finished, so he crossed every hole. */
        sample->needy += leaps || mario_summarize(&level).holes > 0;
    }
    qsort(sample->cells, SEEDS, CELLS, compare_cells);
    qsort(sample->scores, SEEDS, sizeof *sample->scores, compare_scores);
    mario_level_free(&level);
}

START_TEST(seeds_give_varied_levels_that_score_by_difficulty)
{
    static struct sample sample;
    uint64_t upper_quartile = 0;
    for (enum mario_difficulty difficulty = MARIO_EASY; difficulty <= MARIO_HARD; difficulty++) {
        take_sample(difficulty, &sample);
        unsigned distinct = 1;
        for (size_t i = 1; i < SEEDS; i++)
            distinct += compare_cells(sample.cells[i - 1], sample.cells[i]) != 0;
        ck_assert_uint_ge(distinct, 990);
        ck_assert_uint_gt(sample.scores[SEEDS / 4 - 1], upper_quartile);
        upper_quartile = sample.scores[3 * SEEDS / 4];
    }
    ck_assert_uint_ge(sample.needy, 900);
}

UNIT_TESTS(every_legal_shape_passes_and_replays, random_blocks_lie_on_the_path_at_the_default_size,
           seeds_give_varied_levels_that_score_by_difficulty)
