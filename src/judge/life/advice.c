#include "judge/life/private.h"

static const char *state_name(bool alive)
{
    return alive ? _("alive") : _("dead");
}

void judge_life_explain_trial(const struct judge_life_task *task,
                              const struct judge_life_trial *trial, struct finding *finding)
{
    struct judge_life_cell at;
    if (!judge_life_focus(task, trial, &at)) {
        finding_advise(
            finding, _("The answer is %zu cells wide and %zu high, instead of %zu and %zu."),
            trial->got.width, trial->got.height, trial->input.width, trial->input.height);
        return;
    }
    if (task->skipped) {
        finding_advise(finding,
                       _("After %ju generations, the cell in row %zu, column %zu should be %s."),
                       (uintmax_t)task->skipped + 1, at.y, at.x,
                       state_name(life_board_get(&trial->expected, at.x, at.y)));
        return;
    }
    const struct judge_life_model right = judge_life_model_plain(task, JUDGE_EDGES_RIGHT);
    const struct judge_life_model boxed = judge_life_model_plain(task, JUDGE_EDGES_DEAD);
    const unsigned around = judge_life_look(&right, &trial->input, at.x, at.y);
    const unsigned count = judge_life_count(&right, around);
    const bool next = life_board_get(&trial->expected, at.x, at.y);
    finding_advise(finding,
                   P_("The cell in row %zu, column %zu is %s and has %u live neighbour%s, so it "
                      "should be %s in the next grid. The program has it %s.",
                      "The cell in row %zu, column %zu is %s and has %u live neighbours%s, so it "
                      "should be %s in the next grid. The program has it %s.",
                      count),
                   at.y, at.x, state_name(around & LIFE_CENTRE), count,
                   around == judge_life_look(&boxed, &trial->input, at.x, at.y)
                       ? ""
                       : _(" (counting across the edges)"),
                   state_name(next), state_name(!next));
}

struct survey {
    bool sheet_answered, others_answered; /* with a grid of the right size */
    size_t squares_failed, oblongs_failed, oblongs;
    bool wrong_inside, all_out_of_bounds;
};

static struct survey survey_of(const struct judge_life_record *record)
{
    struct survey survey = {.all_out_of_bounds = true};
    for (size_t i = 0; i < record->count; i++) {
        const struct judge_life_trial *trial = &record->trials[i];
        const size_t width = trial->input.width, height = trial->input.height;
        const bool failed = trial->outcome.verdict != VERDICT_PASS;
        const bool answered = judge_life_same_size(&trial->got, &trial->input);
        if (width == JUDGE_LIFE_SHEET_WIDTH && height == JUDGE_LIFE_SHEET_HEIGHT)
            survey.sheet_answered |= answered;
        else
            survey.others_answered |= answered;
        survey.squares_failed += failed && width == height;
        survey.oblongs_failed += failed && width != height && i < record->cases;
        survey.oblongs += width != height && i < record->cases;
        survey.wrong_inside |= judge_life_wrong_cells(trial, 1) > 0;
        survey.all_out_of_bounds &= trial->outcome.out_of_bounds;
    }
    return survey;
}

void judge_life_give_clues(const struct judge_life_record *record, struct finding *finding)
{
    const struct survey survey = survey_of(record);
    const bool any_size = !record->task->universe.width;
    if (any_size && survey.sheet_answered && !survey.others_answered)
        finding_advise(finding,
                       _("The program only answers grids of 40 by 30 cells. If it is meant "
                         "for that size alone, check it with --size 40x30."));
    else if (any_size && !survey.squares_failed && 4 * survey.oblongs_failed > 3 * survey.oblongs)
        finding_advise(finding, _("The program is right on every square grid. Look for a place "
                                  "where the height is used for the width, or the reverse."));
    else if (survey.all_out_of_bounds)
        judge_life_advise_on_edges(record->task, finding);
    else if (!survey.wrong_inside)
        finding_advise(finding, _("Every wrong cell lies on the border. Look at how the program "
                                  "finds the neighbours beyond an edge or a corner."));
    else if (finding->verdict == VERDICT_WRONG)
        finding_advise(finding, _("None of the usual mistakes explains all the answers. Give the "
                                  "program this grid, and print what it does for each cell."));
}
