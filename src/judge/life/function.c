/*
 * Judging a Life submission by the function that makes the next generation. Each call that the
 * driver offers is tried on one crowded board, and the best gets the whole check.
 */
#include "judge/life/private.h"

#include "base/base.h"
#include "judge/life/life.h"

enum { FEW_CASES = 3, LARGE_BOARD = 5000, GENERATIONS = 4, SEARCHED_CELLS_MAX = 1 << 22 };

struct life_search {
    struct judge_life_task task;
    size_t cells; /* of all the boards so far */
};

static struct life_board crowded_board(const struct judge_life_task *task)
{
    return judge_life_case(task, JUDGE_LIFE_CROWDED_CASE, &(struct judge_life_coverage){0});
}

/* How many cells had each fate, by their state in two boards. */
struct fates {
    size_t count[2][2];
};

static struct fates fates_of(const struct life_board *one, const struct life_board *other)
{
    struct fates fates = {0};
    for (size_t y = 0; y < one->height; y++) {
        for (size_t x = 0; x < one->width; x++)
            fates.count[life_board_get(one, x, y)][life_board_get(other, x, y)]++;
    }
    return fates;
}

static bool is_mostly_right(const struct judge_life_trial *trial)
{
    const struct fates fates = fates_of(&trial->expected, &trial->got);
    const size_t *of_dead = fates.count[false], *of_alive = fates.count[true];
    return of_alive[true] > of_alive[false] && 4 * of_dead[true] < of_dead[false];
}

/*
 * A step with several mistakes may be far from right. But it still has births, deaths and
 * survivors on a crowded board, and kills lone cells, as nothing else in such a program does.
 */
static bool acts_like_life(const struct judge_life_task *task, const struct judge_life_trial *trial)
{
    const struct fates fates = fates_of(&trial->input, &trial->got);
    const size_t rarest =
        MIN(fates.count[false][true], MIN(fates.count[true][false], fates.count[true][true]));
    if (rarest < 3)
        return false;
    struct life_board lone = judge_life_board(task->universe.width, task->universe.height);
    for (size_t y = 2; y + 2 < lone.height; y += 4) {
        for (size_t x = 2; x + 2 < lone.width; x += 4)
            life_board_set(&lone, x, y, true);
    }
    struct judge_life_record record = {.task = task};
    const bool die = judge_life_try(&record, lone)->outcome.verdict == VERDICT_PASS;
    judge_life_record_free(&record);
    return die;
}

/* Copying, clearing, inverting or fast-forwarding a grid all fit some model too. */
static bool is_telling(const struct judge_life_model *model)
{
    const struct life_counts right = judge_life_model_plain(model->task, JUDGE_EDGES_RIGHT).rule;
    if (model->flaw == JUDGE_FLAW_RULE)
        return model->rule.birth == right.birth || model->rule.survival == right.survival;
    return model->flaw != JUDGE_FLAW_GENERATIONS;
}

static enum judge_proof proof_of(const struct judge_life_record *record)
{
    const struct judge_life_trial *trial = record->trials;
    if (trial->outcome.verdict == VERDICT_PASS)
        return PROOF_RIGHT;
    if (trial->outcome.verdict == VERDICT_UNREADABLE)
        return PROOF_NONE;
    const uint64_t alive = trial->got.width ? life_board_population(&trial->got) : 0;
    if (alive == 0 || alive == trial->got.width * trial->got.height)
        return PROOF_ANSWERS;
    struct judge_life_model model;
    if (judge_life_fit(record, &model)) {
        /* The search must end here: seen within a margin, edges that wrap would look dead. */
        if (model.flaw == JUDGE_FLAW_NONE && record->task->universe.topology != LIFE_TORUS &&
            (model.edges == JUDGE_EDGES_TORUS || model.edges == JUDGE_EDGES_HALF))
            return PROOF_RIGHT;
        return is_telling(&model) ? PROOF_KNOWN_MISTAKE : PROOF_ANSWERS;
    }
    return judge_life_same_size(&trial->got, &trial->input) &&
                   (is_mostly_right(trial) || acts_like_life(record->task, trial))
               ? PROOF_RESEMBLES
               : PROOF_ANSWERS;
}

static void aim_at(struct judge_life_task *task, const struct judge_call *call)
{
    task->call = call->index;
    task->universe.width = call->width;
    task->universe.height = call->height;
}

static struct judge_evidence examine(void *context, const struct judge_call *call)
{
    struct life_search *search = context;
    if (MIN(call->width, call->height) < 3 || call->width > JUDGE_LIFE_CELLS_MAX / call->height ||
        search->cells > SEARCHED_CELLS_MAX)
        return (struct judge_evidence){0};
    const size_t cells = call->width * call->height;
    search->cells += cells;
    aim_at(&search->task, call);
    struct judge_life_record record = {.task = &search->task};
    const size_t wrong =
        judge_life_wrong_cells(judge_life_try(&record, crowded_board(record.task)), 0);
    const struct judge_evidence evidence = {proof_of(&record), 1 - (double)wrong / (double)cells};
    judge_life_record_free(&record);
    return evidence;
}

/*
 * Lets the function go on from its own results. True if it then goes wrong, as the finding says.
 * What the driver made up may clear or fill the grid, but cannot make the function work in place.
 */
static bool fails_later(const struct judge_life_task *task, const struct judge_call *call,
                        struct finding *finding)
{
    struct judge_life_record record = {.task = task};
    const struct judge_life_trial *last = judge_life_try(&record, crowded_board(task));
    while (record.count < GENERATIONS && last->outcome.verdict == VERDICT_PASS) {
        struct judge_life_trial *next = judge_life_add(&record, judge_life_copy(&last->got));
        judge_life_ask(task, next, "");
        last = next;
    }
    const struct judge_life_record only_last = {
        .task = task, .trials = record.trials + record.count - 1, .count = 1};
    struct judge_life_model model;
    const bool fails = last->outcome.verdict == VERDICT_WRONG &&
                       !life_board_equal(&last->got, &last->input) &&
                       (call->needs < PROOF_RIGHT ||
                        (judge_life_fit(&only_last, &model) && model.flaw == JUDGE_FLAW_IN_PLACE));
    if (fails)
        judge_life_mark_generations(record, finding);
    judge_life_record_free(&record);
    return fails;
}

static bool ignores_its_input(const struct judge_life_record *record)
{
    for (size_t i = 1; i < record->count; i++) {
        if (!judge_life_same(&record->trials[i].got, &record->trials->got))
            return false;
    }
    return true;
}

static bool check(void *context, const struct judge_call *call, struct finding *finding)
{
    struct judge_life_task task = ((struct life_search *)context)->task;
    aim_at(&task, call);
    task.cases = call->width * call->height > LARGE_BOARD ? FEW_CASES : task.cases;
    struct judge_inquiry inquiry = {.program.jobs = 1};
    struct judge_life_record record = {.task = &task, .inquiry = &inquiry};
    judge_life_inquire(&record);
    if (judge_life_worst(&record) == VERDICT_PASS)
        judge_life_try(&record, crowded_board(&task));
    const enum verdict worst = judge_life_worst(&record);
    /* One board can fit a model by chance, and the others then show what the function really is. */
    struct judge_life_model model;
    const bool is_other =
        worst == VERDICT_WRONG && call->needs > PROOF_ANSWERS &&
        (ignores_its_input(&record) || (judge_life_fit(&record, &model) && !is_telling(&model)));
    const bool is_sure = worst == VERDICT_PASS ||
                         (worst != VERDICT_UNREADABLE && !is_other && call->needs < PROOF_RIGHT);
    if (is_sure && !(worst == VERDICT_PASS && fails_later(&task, call, finding)))
        judge_life_mark_trials(&record, finding);
    judge_life_record_free(&record);
    return is_sure;
}

bool judge_life_by_function(struct judge_life_task task, struct finding *finding,
                            struct error *error)
{
    const struct judge_search search = {
        .mode = "life",
        .not_found = _("No function was found that takes a grid and makes the next generation."),
        .task = &(struct life_search){.task = task},
        .examine = examine,
        .check = check,
    };
    return judge_search(task.driver, &search, finding, error);
}
