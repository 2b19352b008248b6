#include "judge/mm/mm.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "base/io/io.h"

enum { BATCH_RUNS = 32, BYTES_PER_ANSWER = 40 };

static int count_colors(const struct mm_space *space, const struct judge_mm_pair *pair)
{
    uint64_t colors = 0;
    for (unsigned i = 0; i < space->pegs; i++)
        colors |= UINT64_C(1) << pair->secret.pegs[i] | UINT64_C(1) << pair->guess.pegs[i];
    return __builtin_popcountll(colors);
}

bool judge_mm_is_simpler(const struct mm_space *space, const struct judge_mm_pair *a,
                         const struct judge_mm_pair *b)
{
    const int more = count_colors(space, a) - count_colors(space, b);
    return more != 0 ? more < 0 : memcmp(a, b, sizeof *a) < 0;
}

/* `pair` is NULL for a failure of a whole run. Returns true if this is now the example. */
static bool note_failure(struct judge_mm_record *record, const struct judge_mm_pair *pair,
                         const struct judge_outcome *outcome)
{
    const struct mm_space *space = &record->task->notation.space;
    const bool simpler =
        pair && (!record->has_pair || judge_mm_is_simpler(space, pair, &record->pair));
    if (outcome->verdict != VERDICT_WRONG)
        record->refuted = UINT64_MAX;
    if (outcome->verdict < record->outcome.verdict ||
        (outcome->verdict == record->outcome.verdict && !simpler))
        return false;
    record->outcome = *outcome;
    record->has_pair = pair != NULL;
    if (pair)
        record->pair = *pair;
    return true;
}

static void note_answer(struct judge_mm_record *record, const struct judge_mm_pair *pair,
                        struct judge_mm_answer got)
{
    static const struct judge_outcome wrong = {.verdict = VERDICT_WRONG};
    const struct mm_space *space = &record->task->notation.space;
    judge_mm_refute(&record->refuted, space, pair, got);
    if (judge_mm_same(got, judge_mm_score(space, pair)))
        return;
    record->failed++;
    if (note_failure(record, pair, &wrong))
        record->got = got;
}

/* Finds the whole numbers in a line, whatever stands around them. Returns how many, up to 3. */
static size_t find_numbers(const char *line, int32_t numbers[3])
{
    size_t count = 0;
    for (const char *at = line; *at && count < 3;) {
        if (!text_is_digit(*at)) {
            at++;
            continue;
        }
        /* In `2-1` the dash only separates. */
        const bool negative =
            at > line && at[-1] == '-' && (at - 1 == line || !text_is_digit(at[-2]));
        int64_t value = 0;
        for (; text_is_digit(*at); at++)
            value = MIN(10 * value + (*at - '0'), INT32_MAX);
        numbers[count++] = (int32_t)(negative ? -value : value);
    }
    return count;
}

/* Reads `wanted` numbers, at most two to a line, and not one more. */
static bool read_numbers(struct reader *reader, int32_t *numbers, size_t wanted,
                         struct error *error)
{
    size_t total = 0;
    while (reader_next_record(reader)) {
        for (struct line line; reader_line(reader, &line);) {
            int32_t found[3];
            const size_t count = find_numbers(line.text, found);
            if (count > 2 || total % 2 + count > 2 || total + count > wanted)
                return error_at(error, line_position(&line, NULL), _("too many numbers in '%s'"),
                                text_excerpt(line.text, line.length).text);
            memcpy(numbers + total, found, count * sizeof *found);
            total += count;
        }
    }
    return reader_check(reader, error) &&
           (total == wanted ||
            error_at(error, reader_position(reader),
                     P_("the output ends after %zu number, instead of %zu",
                        "the output ends after %zu numbers, instead of %zu", total),
                     total, wanted));
}

static void judge_pairs(struct judge_mm_record *record, struct child_result *run,
                        const struct judge_mm_pair *pairs, size_t count)
{
    int32_t *numbers = memory_new(2 * count, sizeof *numbers);
    struct judge_outcome outcome;
    if (judge_outcome_of_run(&record->inquiry->program, run, &outcome)) {
        struct reader *reader =
            reader_open_memory("<output>", run->output.data, run->output.length);
        struct error cause;
        if (!read_numbers(reader, numbers, 2 * count, &cause))
            judge_outcome_unreadable(&outcome, &cause,
                                     _("For each secret and guess it must be two whole numbers, "
                                       "the blacks and then the whites, as in `2 0`."));
        reader_close(reader);
    }
    for (size_t i = 0; outcome.verdict == VERDICT_PASS && i < count; i++)
        note_answer(record, &pairs[i],
                    (struct judge_mm_answer){numbers[2 * i], numbers[2 * i + 1]});
    if (outcome.verdict != VERDICT_PASS) {
        record->failed += count;
        note_failure(record, count == 1 ? pairs : NULL, &outcome);
    }
    record->cases += count;
    record->stopped |= child_was_stopped(run);
    free(numbers);
}

static void run_on_stdin(struct judge_mm_record *record, const struct judge_mm_pair *pairs,
                         size_t count)
{
    const struct mm_notation *notation = &record->task->notation;
    struct judge_run run = {.allowance = count * BYTES_PER_ANSWER};
    for (size_t i = 0; i < count; i++) {
        buffer_puts(&run.input, mm_code_text(notation, &pairs[i].secret).text);
        buffer_puts(&run.input, " ");
        buffer_puts(&run.input, mm_code_text(notation, &pairs[i].guess).text);
        buffer_puts(&run.input, "\n");
    }
    if (judge_inquiry_run(record->inquiry, &run, 1))
        judge_pairs(record, &run.result, pairs, count);
    judge_run_free(&run);
}

static void run_on_arguments(struct judge_mm_record *record, const struct judge_mm_pair *pairs,
                             size_t count)
{
    const struct mm_notation *notation = &record->task->notation;
    struct judge_run runs[BATCH_RUNS] = {0};
    for (size_t i = 0; i < count; i++) {
        word_list_add(&runs[i].arguments, "%s", mm_code_text(notation, &pairs[i].secret).text);
        word_list_add(&runs[i].arguments, "%s", mm_code_text(notation, &pairs[i].guess).text);
    }
    count = judge_inquiry_run(record->inquiry, runs, count);
    for (size_t i = 0; i < count; i++)
        judge_pairs(record, &runs[i].result, &pairs[i], 1);
    for (size_t i = 0; i < BATCH_RUNS; i++)
        judge_run_free(&runs[i]);
}

void judge_mm_ask(const struct judge_mm_task *task, const struct judge_mm_pair *pair,
                  int32_t features[JUDGE_MM_FEATURES_MAX], struct judge_outcome *outcome)
{
    const unsigned pegs = task->notation.space.pegs;
    struct buffer words = {0};
    for (unsigned i = 0; i < 2 * pegs; i++)
        buffer_printf(&words, "%d ", i < pegs ? pair->secret.pegs[i] : pair->guess.pegs[i - pegs]);
    const char *at = judge_driver_ask(task->driver, task->call, buffer_string(&words), outcome);
    if (at)
        outcome->verdict = VERDICT_PASS;
    for (size_t i = 0; at && i < JUDGE_MM_FEATURES_MAX; i++) {
        char *end;
        features[i] = (int32_t)strtol(at, &end, 10);
        at = end;
    }
    buffer_free(&words);
}

struct judge_mm_answer judge_mm_read(const struct judge_mm_task *task,
                                     const struct judge_mm_pair *pair, const int32_t *features)
{
    const struct judge_mm_answer got = {features[task->black], features[task->white]};
    const struct judge_mm_answer win = {(int32_t)task->notation.space.pegs, 0};
    const bool announces = task->is_returned ? !got.black && !got.white : got.black != win.black;
    return announces && mm_code_equal(&pair->secret, &pair->guess) ? win : got;
}

static void run_call(struct judge_mm_record *record, const struct judge_mm_pair *pair)
{
    const struct judge_mm_task *task = record->task;
    int32_t features[JUDGE_MM_FEATURES_MAX] = {0};
    struct judge_outcome outcome;
    judge_mm_ask(task, pair, features, &outcome);
    record->cases++;
    if (outcome.verdict == VERDICT_PASS) {
        const struct judge_mm_answer got = judge_mm_read(task, pair, features);
        if (record->outcome.verdict == VERDICT_CRASH &&
            !judge_mm_same(got, judge_mm_score(&task->notation.space, pair)))
            record->outcome.verdict = VERDICT_PASS;
        note_answer(record, pair, got);
    } else {
        /* In a window, an error may end only one click, so a wrong score is the surer fault. */
        record->failed++;
        if (record->outcome.verdict != VERDICT_WRONG)
            note_failure(record, pair, &outcome);
    }
}

void judge_mm_run(struct judge_mm_record *record, const struct judge_mm_pair *pairs, size_t count)
{
    if (record->task->driver) {
        for (size_t i = 0; i < count; i++)
            run_call(record, &pairs[i]);
    } else if (record->task->on_stdin) {
        run_on_stdin(record, pairs, count);
    } else {
        for (size_t done = 0; done < count && !record->stopped; done += BATCH_RUNS)
            run_on_arguments(record, pairs + done, MIN(count - done, BATCH_RUNS));
    }
}
