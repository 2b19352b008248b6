#include "judge/life/check.h"

#include "base/macros.h"
#include "judge/life/advice.h"
#include "judge/life/cases.h"
#include "judge/life/fit.h"
#include "judge/life/picture.h"
#include "judge/life/shrink.h"

struct inquiry {
    const struct judge_life_check *check;
    const struct judge_life_task *task;
    struct judge_program program;
    struct judge_life_record record; /* the cases, then every other run */
    size_t cases, failed;
    bool unsteady; /* the same board got two answers */
};

static const struct judge_life_trial *example_of(const struct inquiry *inquiry)
{
    return &inquiry->record.trials[judge_life_example(inquiry->task, &inquiry->record)];
}

static bool run(struct inquiry *inquiry, struct error *error)
{
    return judge_life_run(&inquiry->record, inquiry->task, &inquiry->program, error);
}

static bool run_cases(struct inquiry *inquiry, struct error *error)
{
    struct judge_life_record *record = &inquiry->record;
    struct judge_life_coverage coverage = {0};
    for (size_t i = 0; i < inquiry->check->cases; i++)
        judge_life_add(record, inquiry->task,
                       judge_life_case(inquiry->task, inquiry->check->seed, i, &coverage));
    if (!run(inquiry, error))
        return false;
    inquiry->cases = record->count;
    for (size_t i = 0; i < record->count; i++)
        inquiry->failed += record->trials[i].outcome.verdict != VERDICT_PASS;
    return true;
}

/* Crashes alone tell nothing. Whether the shape of the board is their cause takes other shapes. */
static bool probe_shapes(struct inquiry *inquiry, struct error *error)
{
    enum { SMALL = JUDGE_LIFE_SMALL, LARGE_MAX = 100 };
    const struct life_universe *fixed = &inquiry->task->universe;
    for (size_t i = 0; i < inquiry->record.count; i++) {
        if (inquiry->record.trials[i].outcome.verdict != VERDICT_CRASH)
            return true;
    }
    if (fixed->width == fixed->height || fixed->topology > LIFE_BOX)
        return true;
    const size_t large = MIN(MAX(fixed->width, fixed->height), LARGE_MAX);
    const size_t less = fixed->width > fixed->height ? 0 : 1;
    const size_t sizes[][2] = {{large, large}, {SMALL - less, SMALL - 1 + less}};
    struct random random = random_start(inquiry->check->seed, inquiry->check->cases);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        judge_life_add(&inquiry->record, inquiry->task,
                       judge_life_soup(sizes[i][0], sizes[i][1], 0.4, &random));
    return run(inquiry, error);
}

static bool repeat_example(struct inquiry *inquiry, struct error *error)
{
    struct judge_life_record *record = &inquiry->record;
    const size_t index = judge_life_example(inquiry->task, record);
    judge_life_add(record, inquiry->task, judge_life_copy(&record->trials[index].input));
    if (!run(inquiry, error))
        return false;
    const struct judge_life_trial *first = &record->trials[index];
    const struct judge_life_trial *second = &record->trials[record->count - 1];
    inquiry->unsteady = first->outcome.verdict != second->outcome.verdict ||
                        !judge_life_same(&first->got, &second->got);
    return true;
}

static bool inquire(struct inquiry *inquiry, struct error *error)
{
    if (!run_cases(inquiry, error) || !probe_shapes(inquiry, error))
        return false;
    const enum verdict verdict = example_of(inquiry)->outcome.verdict;
    if (verdict == VERDICT_PASS || verdict == VERDICT_TIMEOUT)
        return true;

    struct judge_life_model model;
    struct life_board imagined;
    if (judge_life_fit(inquiry->task, &inquiry->record, &model) &&
        judge_life_imagine(&model, verdict, &imagined)) {
        const struct judge_life_trial *trial =
            judge_life_add(&inquiry->record, inquiry->task, imagined);
        if (!run(inquiry, error))
            return false;
        if (trial->outcome.verdict >= verdict)
            return true;
    }
    return repeat_example(inquiry, error) &&
           (inquiry->unsteady ||
            judge_life_shrink(inquiry->task, &inquiry->program, &inquiry->record, error));
}

/* The model is fitted anew here, since it must also explain the runs made while shrinking. */
static void conclude(const struct inquiry *inquiry, struct finding *finding)
{
    const struct judge_life_task *task = inquiry->task;
    const struct judge_life_trial *example = example_of(inquiry);
    finding->cases = inquiry->cases;
    finding->failed = inquiry->failed;
    judge_outcome_tell(finding, &example->outcome);
    if (finding->verdict == VERDICT_PASS)
        return;
    const uint64_t hidden = judge_life_picture(task, example, inquiry->check->color, finding);
    if (finding->verdict == VERDICT_WRONG)
        judge_life_explain_trial(task, example, finding);

    struct judge_life_model model;
    if (inquiry->unsteady) {
        judge_advise_unsteady(finding);
    } else if (judge_life_fit(task, &inquiry->record, &model)) {
        finding->mistake = judge_life_mistake(&model);
        judge_life_explain_model(&model, finding);
    } else {
        judge_life_give_clues(task, &inquiry->record, finding);
    }
    if (!inquiry->program.words) {
        if (finding->mistake)
            finding_advise(finding,
                           _("One pair of grids may fit several mistakes. To be sure, check "
                             "the program itself."));
        return;
    }
    judge_life_spell(&finding->input, task, &example->input);
    if (hidden)
        finding_advise(finding, _("The grid has more live cells than are shown; --save FILE keeps "
                                  "the whole of it."));
}

bool judge_life_program(const struct judge_life_check *check, const struct judge_program *program,
                        struct finding *finding, struct error *error)
{
    const struct life_universe *fixed = &check->task.universe;
    if (fixed->width && fixed->height > JUDGE_LIFE_CELLS_MAX / fixed->width)
        return error_set(error, _("a case of %jux%ju is past the limit of %d cells"),
                         (uintmax_t)fixed->width, (uintmax_t)fixed->height, JUDGE_LIFE_CELLS_MAX);
    struct inquiry inquiry = {.check = check, .task = &check->task, .program = *program};
    bool ok = inquire(&inquiry, error);
    /* Runs that go on at once may have spoilt each other, by a scratch file for instance. */
    if (ok && inquiry.unsteady && program->jobs > 1) {
        inquiry.program.jobs = 1;
        ok = judge_life_program(check, &inquiry.program, finding, error);
    } else if (ok) {
        conclude(&inquiry, finding);
    }
    judge_life_record_free(&inquiry.record);
    return ok;
}

bool judge_life_saved(struct reader *before, struct reader *after,
                      const struct life_overrides *overrides, bool color, struct finding *finding,
                      struct error *error)
{
    struct life_world world;
    if (!life_read(before, overrides, &world, NULL, error))
        return false;
    if (world.tree) {
        life_world_free(&world);
        return error_at(error, (struct position){.file = reader_position(before).file},
                        _("this pattern lies on the unbounded plane; give its board a size with "
                          "--size WxH"));
    }
    const struct judge_life_check check = {.task = {.rule = world.rule, .universe = world.universe},
                                           .color = color};
    struct inquiry inquiry = {.check = &check, .task = &check.task, .cases = 1};
    struct judge_life_trial *trial = judge_life_add(&inquiry.record, &check.task, world.board);
    judge_life_read_answer(trial, overrides, after);
    inquiry.failed = trial->outcome.verdict != VERDICT_PASS;
    conclude(&inquiry, finding);
    judge_life_record_free(&inquiry.record);
    return reader_check(after, error);
}
