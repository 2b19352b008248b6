#include "judge/life/life.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "base/io/io.h"
#include "life/engine/engine.h"
#include "life/life.h"

/* A cell of the answer may be as long as `1.000000000000000000e+00 `, as NumPy saves it. */
enum { BATCH_RUNS = 32, BATCH_CELLS = 1 << 21, BYTES_PER_CELL = 32 };

bool judge_life_task_init(struct judge_life_task *task, const struct life_overrides *overrides,
                          struct reader *like, struct error *error)
{
    *task = (struct judge_life_task){
        .universe = overrides->universe,
        .style = life_grid_style_of(overrides),
        .symbols = life_overrides_of_symbols(overrides),
    };
    if (!life_overrides_rule(overrides, &task->rule, error))
        return false;
    if (life_rule_states(&task->rule) > 2 && !life_rule_has_marks(&task->rule))
        return error_set(error,
                         _("only rules of two states can be checked, and %s has %u; compare "
                           "with life-step's grid instead"),
                         life_rule_format(task->rule).text, life_rule_states(&task->rule));
    task->rule = life_rule_without_marks(task->rule);
    if (!overrides->has_topology)
        task->universe.topology = LIFE_TORUS;
    if (task->universe.topology == LIFE_PLANE || !task->universe.width != !task->universe.height)
        return error_set(error,
                         _("a grid has four edges, so it cannot be checked on a plane or a tube"));
    if (!like)
        return true;
    struct life_world world;
    struct life_spelling spelling;
    if (!life_read(like, &task->symbols, &world, &spelling, error))
        return false;
    task->style = spelling.grid;
    life_world_free(&world);
    return true;
}

struct life_board judge_life_board(size_t width, size_t height)
{
    struct life_board board;
    struct error error;
    if (!life_board_create(&board, width, height, &error))
        memory_exhausted();
    return board;
}

struct life_board judge_life_copy(const struct life_board *board)
{
    struct life_board copy;
    struct error error;
    if (!life_board_copy(&copy, board, &error))
        memory_exhausted();
    return copy;
}

struct life_universe judge_life_universe(const struct judge_life_task *task,
                                         const struct life_board *board)
{
    struct life_universe universe = task->universe;
    universe.width = board->width;
    universe.height = board->height;
    return universe;
}

struct life_board judge_life_next(const struct judge_life_task *task,
                                  const struct life_board *board)
{
    struct life_world world = life_world_of_board(judge_life_copy(board), LIFE_TORUS);
    world.rule = task->rule;
    world.universe = judge_life_universe(task, board);
    struct error error;
    if (!life_engine_step(&world, (struct life_engine_options){0}, 1 + task->skipped, &error))
        memory_exhausted();
    return life_world_into_board(&world);
}

struct judge_life_trial *judge_life_add(struct judge_life_record *record, struct life_board input)
{
    record->trials =
        memory_grow(record->trials, &record->capacity, record->count + 1, sizeof *record->trials);
    struct judge_life_trial *trial = &record->trials[record->count++];
    *trial = (struct judge_life_trial){.input = input,
                                       .expected = judge_life_next(record->task, &input)};
    return trial;
}

static void refuse_answer(struct judge_life_trial *trial, const struct error *cause)
{
    life_board_free(&trial->got);
    judge_outcome_unreadable(
        &trial->outcome, cause,
        cause->remedy == LIFE_NAME_SYMBOLS || cause->remedy == LIFE_SPACE_IS_DEAD
            ? _("It must be one grid of '.' and 'O' and nothing else, unless --dead and --alive "
                "name other symbols. Send prompts and debugging messages to standard error.")
            : _("It must be one grid and nothing else, a line for each row. Send "
                "prompts and debugging messages to standard error."));
}

void judge_life_read_answer(struct judge_life_trial *trial, const struct life_overrides *symbols,
                            struct reader *reader)
{
    const struct life_overrides grid = life_overrides_of_symbols(symbols);
    struct life_world world;
    struct error cause;
    if (!life_read(reader, &grid, &world, NULL, &cause)) {
        refuse_answer(trial, &cause);
        return;
    }
    trial->got = life_world_into_board(&world);
    const bool right = life_board_equal(&trial->got, &trial->expected);
    trial->outcome = (struct judge_outcome){.verdict = right ? VERDICT_PASS : VERDICT_WRONG};
}

static void read_output(struct judge_life_trial *trial, const struct life_overrides *symbols,
                        const struct buffer *output)
{
    struct reader *reader = reader_open_memory("<output>", output->data, output->length);
    reader_next_record(reader);
    judge_life_read_answer(trial, symbols, reader);
    if (trial->got.width && reader_next_record(reader)) {
        struct error cause;
        error_describe(&cause, reader_position(reader), _("a second grid begins here"));
        refuse_answer(trial, &cause);
    }
    reader_close(reader);
}

/* The symbols that the program was sent may be unusual, and it need not answer in them. */
static void judge_output(struct judge_life_trial *trial, const struct judge_life_task *task,
                         const struct buffer *output)
{
    if (task->symbols.dead || task->symbols.alive)
        read_output(trial, &task->symbols, output);
    if (!trial->got.width)
        read_output(trial, &(struct life_overrides){0}, output);
}

void judge_life_spell(struct buffer *text, const struct judge_life_task *task,
                      const struct life_board *board)
{
    struct writer *writer = writer_open_memory();
    life_write_grid(writer, board, &task->style);
    buffer_puts(text, writer_text(writer));
    writer_discard(writer);
}

static void drop_trials(struct judge_life_record *record, size_t kept)
{
    while (record->count > kept) {
        struct judge_life_trial *trial = &record->trials[--record->count];
        life_board_free(&trial->input);
        life_board_free(&trial->expected);
        life_board_free(&trial->got);
    }
}

static void run_batch(struct judge_life_record *record)
{
    struct judge_life_trial *trials = record->trials + record->judged;
    struct judge_run runs[BATCH_RUNS] = {0};
    size_t count = 0;
    for (size_t cells = 0;
         count < MIN(record->count - record->judged, BATCH_RUNS) && cells < BATCH_CELLS; count++) {
        const struct life_board *input = &trials[count].input;
        judge_life_spell(&runs[count].input, record->task, input);
        runs[count].allowance = input->width * input->height * BYTES_PER_CELL;
        cells += input->width * input->height;
    }
    count = judge_inquiry_run(record->inquiry, runs, count);
    for (size_t i = 0; i < count; i++) {
        if (judge_outcome_of_run(&record->inquiry->program, &runs[i].result, &trials[i].outcome))
            judge_output(&trials[i], record->task, &runs[i].result.output);
        record->judged++;
        if (child_was_stopped(&runs[i].result))
            drop_trials(record, record->judged);
    }
    for (size_t i = 0; i < BATCH_RUNS; i++)
        judge_run_free(&runs[i]);
}

void judge_life_ask(const struct judge_life_task *task, struct judge_life_trial *trial,
                    const char *rows)
{
    const char *cells = judge_driver_ask(task->driver, task->call, rows, &trial->outcome);
    const size_t width = cells ? strcspn(cells, " ") : 0;
    if (width == 0)
        return;
    trial->got = judge_life_board(width, (strlen(cells) + 1) / (width + 1));
    for (size_t i = 0; i < width * trial->got.height; i++)
        life_board_set(&trial->got, i % width, i / width, cells[i + i / width] == '1');
    trial->outcome.verdict =
        life_board_equal(&trial->got, &trial->expected) ? VERDICT_PASS : VERDICT_WRONG;
}

/* Once its cells have died or stand still, a program may draw new ones at random. */
static bool starts_afresh(const struct judge_life_task *task, const struct judge_life_trial *trial,
                          const char *rows)
{
    if (life_board_population(&trial->expected) > 0 &&
        !life_board_equal(&trial->expected, &trial->input))
        return false;
    struct judge_life_trial again = {.expected = trial->expected};
    judge_life_ask(task, &again, rows);
    const bool differs = !judge_life_same(&again.got, &trial->got);
    life_board_free(&again.got);
    return differs;
}

static void run_call(struct judge_life_record *record)
{
    struct judge_life_trial *trial = &record->trials[record->judged++];
    struct buffer rows = {0};
    for (size_t y = 0; y < trial->input.height; y++) {
        for (size_t x = 0; x < trial->input.width; x++)
            buffer_puts(&rows, life_board_get(&trial->input, x, y) ? "1" : "0");
        buffer_puts(&rows, " ");
    }
    judge_life_ask(record->task, trial, buffer_string(&rows));
    if (trial->outcome.verdict == VERDICT_WRONG && starts_afresh(record->task, trial, rows.data)) {
        life_board_free(&trial->got);
        trial->got = judge_life_copy(&trial->expected);
        trial->outcome.verdict = VERDICT_PASS;
    }
    buffer_free(&rows);
}

void judge_life_run(struct judge_life_record *record)
{
    while (record->judged < record->count && record->task->driver)
        run_call(record);
    while (record->judged < record->count && !record->inquiry->broken)
        run_batch(record);
}

size_t judge_life_wrong_cells(const struct judge_life_trial *trial, size_t depth)
{
    if (!judge_life_same_size(&trial->got, &trial->expected))
        return trial->input.width * trial->input.height;
    size_t wrong = 0;
    for (size_t y = depth; y + depth < trial->got.height; y++) {
        for (size_t x = depth; x + depth < trial->got.width; x++)
            wrong += life_board_get(&trial->got, x, y) != life_board_get(&trial->expected, x, y);
    }
    return wrong;
}

enum verdict judge_life_worst(const struct judge_life_record *record)
{
    enum verdict worst = VERDICT_PASS;
    for (size_t i = 0; i < record->count; i++)
        worst = MAX(worst, record->trials[i].outcome.verdict);
    return worst;
}

const struct judge_life_trial *judge_life_try(struct judge_life_record *record,
                                              struct life_board input)
{
    const struct judge_life_trial *trial = judge_life_add(record, input);
    judge_life_run(record);
    return trial;
}

void judge_life_record_free(struct judge_life_record *record)
{
    drop_trials(record, 0);
    free(record->trials);
    *record = (struct judge_life_record){.task = record->task, .inquiry = record->inquiry};
}
