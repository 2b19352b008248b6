/*
 * Models are tried from the most specific to the least, and the first that fits wins. Counting the
 * cell itself, for one, is also the rule B3/S12, but is the better thing to be told.
 *
 * Hundreds of models differ only in what they make of a 3x3 neighbourhood. They are held against
 * a table of what the program did with each neighbourhood, not against every cell again.
 */
#include "judge/life/private.h"

#include "base/base.h"

enum { GENERATIONS_MAX = 10, AMPLE_POPULATION = 40 };
enum { SEEN_DEAD = 1, SEEN_ALIVE = 2 };

struct habits {
    uint8_t seen[LIFE_NEIGHBOURHOODS];
};

static bool reproduces(const struct judge_life_model *model, const struct judge_life_record *record)
{
    progress_report(_("looking for the mistake"));
    bool same = true;
    for (size_t i = 0; same && i < record->count; i++) {
        const struct judge_life_trial *trial = &record->trials[i];
        struct life_board predicted = judge_life_predict(model, &trial->input);
        same = judge_life_same(&predicted, &trial->got);
        life_board_free(&predicted);
    }
    return same;
}

/* Among hundreds of far-fetched models, one would fit a few cells by chance. */
static bool is_ample(const struct judge_life_record *record)
{
    uint64_t population = 0;
    for (size_t i = 0; i < record->count; i++)
        population += life_board_population(&record->trials[i].input);
    return population >= AMPLE_POPULATION;
}

/* False unless every answer has the size of its input. */
static bool observe(const struct judge_life_model *model, const struct judge_life_record *record,
                    struct habits *habits)
{
    *habits = (struct habits){0};
    for (size_t i = 0; i < record->count; i++) {
        const struct judge_life_trial *trial = &record->trials[i];
        if (!judge_life_same_size(&trial->input, &trial->got))
            return false;
        for (size_t y = 0; y < trial->input.height; y++) {
            for (size_t x = 0; x < trial->input.width; x++)
                habits->seen[judge_life_look(model, &trial->input, x, y)] |=
                    life_board_get(&trial->got, x, y) ? SEEN_ALIVE : SEEN_DEAD;
        }
    }
    return true;
}

static bool agrees(const struct judge_life_model *model, const struct habits *habits)
{
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        if (habits->seen[i] & (judge_life_decide(model, i) ? SEEN_DEAD : SEEN_ALIVE))
            return false;
    }
    return true;
}

/* A count that was never seen is taken to be handled well. */
static bool fit_rule(struct judge_life_model *model, const struct habits *habits)
{
    model->flaw = JUDGE_FLAW_RULE;
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        uint16_t *counts = i & LIFE_CENTRE ? &model->rule.survival : &model->rule.birth;
        const uint16_t count = (uint16_t)(1U << judge_life_count(model, i));
        if (habits->seen[i])
            *counts = habits->seen[i] == SEEN_ALIVE ? *counts | count : *counts & (uint16_t)~count;
    }
    return agrees(model, habits);
}

static bool fit_skipped(struct judge_life_model *model, const struct habits *habits, int how_many)
{
    model->flaw = JUDGE_FLAW_NEIGHBOURS;
    for (model->skipped = 1; model->skipped < LIFE_NEIGHBOURHOODS; model->skipped++) {
        if (!(model->skipped & LIFE_CENTRE) && __builtin_popcount(model->skipped) == how_many &&
            agrees(model, habits))
            return true;
    }
    return false;
}

/* Eight lines were pasted, and one was not edited. */
static bool fit_doubled(struct judge_life_model *model, const struct habits *habits)
{
    for (model->doubled = 1; model->doubled < LIFE_NEIGHBOURHOODS; model->doubled <<= 1) {
        if (model->doubled != LIFE_CENTRE && fit_skipped(model, habits, 1) &&
            model->skipped != model->doubled)
            return true;
    }
    return false;
}

static bool fit_neighbourhoods(struct judge_life_model *model,
                               const struct judge_life_record *record)
{
    const struct judge_life_model plain = *model;
    struct habits habits;
    if (!plain.counts || !observe(&plain, record, &habits))
        return false;
    if (fit_skipped(model, &habits, 1))
        return true;
    *model = plain;
    if (fit_rule(model, &habits))
        return true;
    *model = plain;
    if (!is_ample(record))
        return false;
    for (int how_many = 2; how_many < 8; how_many++) {
        if (fit_skipped(model, &habits, how_many))
            return true;
    }
    return fit_doubled(model, &habits);
}

/* Tries the model's flaw in each of its variants, up to `count`. */
static bool fit_variant(struct judge_life_model *model, const struct judge_life_record *record,
                        unsigned count)
{
    while (model->variant < count && !reproduces(model, record))
        model->variant++;
    return model->variant < count;
}

static bool fit_flaw(struct judge_life_model *model, const struct judge_life_record *record,
                     enum judge_life_edges edges)
{
    for (enum judge_life_flaw flaw = JUDGE_FLAW_NONE; flaw < JUDGE_FLAWS; flaw++) {
        /* Scripts know a transposed result from a program by the name swapped-axes. */
        if (flaw == JUDGE_FLAW_TRANSPOSED && !record->task->driver)
            continue;
        for (int by_columns = 0; by_columns <= judge_life_flaws[flaw].either_order; by_columns++) {
            *model = judge_life_model_plain(record->task, edges);
            model->flaw = flaw;
            model->by_columns = by_columns;
            if (fit_variant(model, record, judge_life_flaws[flaw].variants))
                return true;
        }
    }
    *model = judge_life_model_plain(record->task, edges);
    return fit_neighbourhoods(model, record);
}

/* Dear to try, and rare, so it comes after every other flaw. */
static bool fit_many_generations(struct judge_life_model *model,
                                 const struct judge_life_record *record)
{
    *model = judge_life_model_plain(model->task, JUDGE_EDGES_RIGHT);
    model->flaw = JUDGE_FLAW_GENERATIONS;
    model->variant = judge_life_flaws[model->flaw].variants;
    return fit_variant(model, record, GENERATIONS_MAX + 1);
}

/* Of all the mistakes, only swapped axes crash, and only on boards that are not square. */
static bool fit_crashes(struct judge_life_model *model, const struct judge_life_record *record)
{
    bool answered = false;
    for (size_t i = 0; i < record->count; i++) {
        const struct judge_life_trial *trial = &record->trials[i];
        const bool crashed = trial->outcome.verdict == VERDICT_CRASH;
        model->crashes_if_wide |= crashed && trial->input.width > trial->input.height;
        model->crashes_if_tall |= crashed && trial->input.width < trial->input.height;
        answered |= !crashed;
    }
    model->flaw = JUDGE_FLAW_SWAPPED;
    return answered && fit_variant(model, record, judge_life_flaws[model->flaw].variants);
}

static bool fit_edges(struct judge_life_model *model, const struct judge_life_record *record,
                      enum judge_life_edges first, enum judge_life_edges last)
{
    for (enum judge_life_edges edges = first; edges <= last; edges++) {
        *model = judge_life_model_plain(model->task, edges);
        if (reproduces(model, record))
            return true;
    }
    return false;
}

bool judge_life_fit(const struct judge_life_record *record, struct judge_life_model *model)
{
    *model = judge_life_model_plain(record->task, JUDGE_EDGES_RIGHT);
    if (record->task->skipped >= GENERATIONS_MAX)
        return false;
    bool crashed = false;
    for (size_t i = 0; i < record->count; i++) {
        const enum verdict verdict = record->trials[i].outcome.verdict;
        if (verdict == VERDICT_UNREADABLE || verdict == VERDICT_TIMEOUT)
            return false;
        crashed |= verdict == VERDICT_CRASH;
    }
    if (crashed)
        return fit_crashes(model, record);
    if (fit_edges(model, record, JUDGE_EDGES_DEAD, JUDGE_EDGES_HALF) ||
        fit_flaw(model, record, JUDGE_EDGES_RIGHT) || fit_many_generations(model, record))
        return true;

    /* What follows has no name, but is still worth explaining: rarer edges, and two mistakes. */
    if (fit_edges(model, record, JUDGE_EDGES_TORUS, JUDGE_EDGES_CLEARED))
        return true;
    if (!is_ample(record))
        return false;
    for (enum judge_life_edges edges = JUDGE_EDGES_DEAD; edges <= JUDGE_EDGES_TORUS; edges++) {
        if (fit_flaw(model, record, edges))
            return true;
    }
    return false;
}
