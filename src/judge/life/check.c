#include "judge/life/life.h"

#include "base/base.h"
#include "judge/life/private.h"

/* Crashes alone tell nothing. Whether the shape of the board is their cause takes other shapes. */
static void probe_shapes(struct judge_life_record *record)
{
    enum { SMALL = JUDGE_LIFE_SMALL, LARGE_MAX = 100 };
    const struct life_universe *fixed = &record->task->universe;
    for (size_t i = 0; i < record->count; i++) {
        if (record->trials[i].outcome.verdict != VERDICT_CRASH)
            return;
    }
    if (fixed->width == fixed->height || fixed->topology > LIFE_BOX || record->task->driver)
        return;
    const size_t large = MIN(MAX(fixed->width, fixed->height), LARGE_MAX);
    const size_t less = fixed->width > fixed->height ? 0 : 1;
    struct random random = random_start(record->task->seed, record->task->cases);
    judge_life_add(record, judge_life_soup(large, large, 0.4, &random));
    judge_life_add(record, judge_life_soup(SMALL - less, SMALL - 1 + less, 0.4, &random));
    judge_life_run(record);
}

static bool run_cases(void *context)
{
    struct judge_life_record *record = context;
    struct judge_life_coverage coverage = {0};
    judge_life_record_free(record);
    for (size_t i = 0; i < record->task->cases; i++)
        judge_life_add(record, judge_life_case(record->task, i, &coverage));
    judge_life_run(record);
    record->cases = record->count;
    probe_shapes(record);
    const enum verdict verdict = judge_life_example(record)->outcome.verdict;
    return verdict != VERDICT_PASS && verdict != VERDICT_TIMEOUT;
}

static bool shrink_by_model(void *record)
{
    const enum verdict verdict = judge_life_example(record)->outcome.verdict;
    struct judge_life_model model;
    struct life_board imagined;
    return judge_life_fit(record, &model) && judge_life_imagine(&model, verdict, &imagined) &&
           judge_life_try(record, imagined)->outcome.verdict >= verdict;
}

static bool is_steady(void *record)
{
    const struct judge_life_trial first = *judge_life_example(record);
    const struct judge_life_trial *second = judge_life_try(record, judge_life_copy(&first.input));
    return first.outcome.verdict == second->outcome.verdict &&
           judge_life_same(&first.got, &second->got);
}

static void shrink_blindly(void *record)
{
    judge_life_shrink(record);
}

bool judge_life_inquire(struct judge_life_record *record)
{
    static const struct judge_steps steps = {run_cases, shrink_by_model, is_steady, shrink_blindly};
    return judge_inquire(record->inquiry, &steps, record);
}

/* The model is fitted anew here, since it must also explain the runs made while shrinking. */
void judge_life_conclude(const struct judge_life_record *record, struct finding *finding)
{
    const struct judge_life_task *task = record->task;
    const struct judge_life_trial *example = judge_life_example(record);
    finding->cases = record->cases;
    for (size_t i = 0; i < record->cases; i++)
        finding->failed += record->trials[i].outcome.verdict != VERDICT_PASS;
    judge_outcome_tell(finding, &example->outcome);
    if (finding->verdict == VERDICT_PASS)
        return;
    const uint64_t hidden = judge_life_picture(task, example, finding);
    if (finding->verdict == VERDICT_WRONG)
        judge_life_explain_trial(task, example, finding);

    struct judge_life_model model;
    if (record->inquiry && record->inquiry->unsteady)
        judge_advise_unsteady(finding);
    else if (judge_life_fit(record, &model))
        judge_life_explain_model(&model, finding);
    else
        judge_life_give_clues(record, finding);
    if (!record->inquiry || task->driver)
        return;
    judge_life_spell(&finding->input, task, &example->input);
    if (hidden)
        finding_advise(finding, _("The grid has more live cells than are shown; --save FILE keeps "
                                  "the whole of it."));
}

bool judge_life_program(const struct judge_life_task *task, const struct judge_program *program,
                        struct finding *finding, struct error *error)
{
    const struct life_universe *fixed = &task->universe;
    if (fixed->width && fixed->height > JUDGE_LIFE_CELLS_MAX / fixed->width)
        return error_set(error, _("a case of %jux%ju is past the limit of %d cells"),
                         (uintmax_t)fixed->width, (uintmax_t)fixed->height, JUDGE_LIFE_CELLS_MAX);
    struct judge_inquiry inquiry = {.program = *program, .error = error};
    struct judge_life_record record = {.task = task, .inquiry = &inquiry};
    const bool ok = judge_life_inquire(&record);
    if (ok)
        judge_life_conclude(&record, finding);
    judge_life_record_free(&record);
    return ok;
}

bool judge_life_saved(struct reader *before, struct reader *after,
                      const struct life_overrides *overrides, const struct judge_life_task *options,
                      struct finding *finding, struct error *error)
{
    struct life_world world;
    if (!life_read(before, overrides, &world, NULL, error))
        return false;
    if (!life_world_is_finite(&world)) {
        life_world_free(&world);
        return error_at(error, (struct position){.file = reader_position(before).file},
                        _("this pattern lies on the unbounded plane; give its board a size with "
                          "--size WxH"));
    }
    const struct judge_life_task task = {.rule = world.rule,
                                         .universe = world.universe,
                                         .skipped = options->skipped,
                                         .color = options->color};
    struct judge_life_record record = {.task = &task, .cases = 1};
    judge_life_read_answer(judge_life_add(&record, life_world_into_board(&world)), overrides,
                           after);
    judge_life_conclude(&record, finding);
    if (finding->mistake)
        finding_advise(finding, _("One pair of grids may fit several mistakes. To be sure, check "
                                  "the program itself."));
    judge_life_record_free(&record);
    return reader_check(after, error);
}
