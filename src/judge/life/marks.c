#include "judge/life/life.h"

#include "base/base.h"
#include "judge/life/private.h"

static const struct criterion criteria[] = {
    [CRITERION_WINDOW] = {"window", N_("the window is 800 by 600 pixels"), false},
    [CRITERION_GRID_LINES] = {"grid-lines", N_("lines are drawn between the cells"), false},
    [CRITERION_CLICK] = {"click", N_("a click brings a cell to life, or kills it"), false},
    [CRITERION_STARTS_PAUSED] = {"starts-paused", N_("the game is paused when it opens"), false},
    [CRITERION_PAUSE] = {"pause", N_("Space starts the game, and pauses it"), false},
    [CRITERION_RULES] = {"rules", N_("each generation follows from the last by the rules"), false},
    [CRITERION_WRAP] = {"wrap", N_("each edge of the grid touches the opposite one"), false},
    [CRITERION_RATE] = {"rate", N_("about 10 generations pass in a second"), false},
    [CRITERION_QUIT] = {"quit", N_("closing the window ends the program without an error"), false},
    [CRITERION_RESET] = {"reset", N_("the key R empties the grid"), true},
    [CRITERION_RANDOM] = {"random", N_("the key A makes a random grid"), true},
    [CRITERION_AGE] = {"age", N_("cells are coloured by their age, always or after the key C"),
                       true},
    [CRITERION_LABEL] = {"label", N_("a text tells whether the game is paused"), true},
};

const struct criterion *judge_life_criterion(size_t index)
{
    return index < COUNT_OF(criteria) ? &criteria[index] : NULL;
}

static void fail(struct finding *finding, enum judge_life_criterion criterion, const char *expected)
{
    criteria_fail(&finding->criteria, criterion,
                  _("a grid was given, and the next generation was read"), expected,
                  _("other cells, as in the example of the report"));
}

void judge_life_mark_trials(const struct judge_life_record *record, struct finding *finding)
{
    judge_life_conclude(record, finding);
    if (finding->verdict != VERDICT_PASS && finding->verdict != VERDICT_WRONG)
        return;
    size_t inland = 0;
    for (size_t i = 0; i < record->count; i++)
        inland += judge_life_wrong_cells(&record->trials[i], 1);
    struct judge_life_model model;
    const bool is_wrong = finding->verdict == VERDICT_WRONG;
    const bool fits = is_wrong && judge_life_fit(record, &model);

    if (fits ? model.flaw != JUDGE_FLAW_NONE : inland > 0)
        fail(finding, CRITERION_RULES, _("the cells that the rules give"));
    else
        criteria_pass(&finding->criteria, CRITERION_RULES);
    if (fits ? model.edges != JUDGE_EDGES_RIGHT : is_wrong && !inland)
        fail(finding, CRITERION_WRAP, _("the cells that the rules give, along the edges too"));
    else if (!is_wrong || (fits && (model.flaw != JUDGE_FLAW_GENERATIONS || model.variant > 0)))
        criteria_pass(&finding->criteria, CRITERION_WRAP);
}

void judge_life_mark_generations(struct judge_life_record record, struct finding *finding)
{
    const bool starts_well = record.count > 1 && !judge_life_wrong_cells(record.trials, 0);
    struct judge_life_model model;
    const bool is_explained = judge_life_fit(&record, &model);
    if (starts_well && !is_explained) {
        record.trials++;
        record.count--;
    }
    record.cases = record.count;
    judge_life_mark_trials(&record, finding);
    if (!starts_well || is_explained || finding->verdict != VERDICT_WRONG)
        return;
    finding_advise(finding,
                   _("The first generation is right, so look at what a step leaves for the next "
                     "one. If a cell holds its age, test it with `> 0`, not `== 1`. If two grids "
                     "take turns, they must never become the same list."));
    if (finding->detail.length == 0)
        buffer_puts(&finding->detail, "the first generation is right");
}
