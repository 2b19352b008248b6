#include "judge/mario/mario.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "judge/mario/private.h"

enum { PALIERS = 4, TIMEOUTS_FOR_ALL = 120 };

/* Trials run in this order, and build on those above. A row without one is marked by the first. */
static const struct row {
    struct criterion criterion;
    unsigned palier; /* 0 if it belongs to none */
    mario_trial *trial;
    bool needs_source;
} rows[MARIO_CRITERIA] = {
    [RUNS] = {{.id = "1", N_("the program runs without an error")}, .palier = 1, trial_first_level},
    [ASKS_DIFFICULTY] = {{.id = "2", N_("the difficulty is asked for at the start")}, .palier = 1},
    [CHECKS_DIFFICULTY] = {{.id = "3", N_("only 1, 2 or 3 is accepted as the difficulty")},
                           .palier = 1,
                           trial_bad_difficulty},
    [GOES_ON_UNTIL_FIN] = {{.id = "4", N_("the program goes on until FIN")}, .palier = 1},
    [USES_INPUT] = {{.id = "5", N_("the choice is read with input()")}, .palier = 1, trial_input},
    [ADDS_A_AND_B] = {{.id = "6", N_("A and B add their blocks to the current line")}, .palier = 1},
    [STARTS_LINE_ABOVE] = {{.id = "7", N_("NL starts a new line above")},
                           .palier = 1,
                           trial_new_line},
    [SAVES] = {{.id = "8", N_("FIN saves the level in niveau.txt")},
               .palier = 1,
               trial_second_level},
    [SHOWS_LEVEL] = {{.id = "9", N_("the level is shown after each choice")},
                     .palier = 1,
                     trial_level_shown},
    [ADDS_C_D_AND_E] = {{.id = "10", N_("C, D and E add their blocks")},
                        .palier = 2,
                        trial_other_blocks},
    [ASKS_COUNT] = {{.id = "11", N_("a count is asked for after each block")},
                    .palier = 2,
                    trial_counts},
    [CHECKS_COUNT] = {{.id = "12", N_("a count outside 1 to 10 is refused")},
                      .palier = 2,
                      trial_bad_count},
    [DRAWS_BLOCK] = {{.id = "13", N_("F draws a random block and adds it")},
                     .palier = 3,
                     trial_draws},
    [SHOWS_COUNTER] = {{.id = "14", N_("the counter of random blocks is shown")},
                       .palier = 3,
                       trial_counter_shown},
    [NEEDS_DRAWS] = {{.id = "15", N_("NL and FIN are refused with too few random blocks")},
                     .palier = 3,
                     trial_too_few_draws},
    [DEFINES_MINIMUM] = {{.id = "16", N_("calculer_min_aleatoires() is a function")},
                         .palier = 3,
                         trial_minimum_function,
                         .needs_source = true},
    [DEFINES_DRAW] = {{.id = "17", N_("resoudre_aleatoire() is a function")},
                      .palier = 3,
                      trial_draw_function,
                      .needs_source = true},
    [ODDS_DIFFER] = {{.id = "18", N_("the difficulty changes the odds")}, .palier = 3, trial_odds},
    [EXPLAINS_ODDS] = {{.id = "19", N_("a comment explains the odds")},
                       .palier = 3,
                       trial_odds_comment,
                       .needs_source = true},
    [SHOWS_SCORE] = {{.id = "20", N_("the complexity score is shown before saving")},
                     .palier = 4,
                     trial_score_shown},
    [SCORE_HAS_FACTORS] = {{.id = "21", N_("the score depends on at least 3 factors")},
                           .palier = 4,
                           trial_factors},
    [EXPLAINS_SCORE] = {{.id = "22", N_("a comment explains the score")},
                        .palier = 4,
                        trial_score_comment,
                        .needs_source = true},
    [CHECKS_CHOICE] = {{.id = "23", N_("an invalid choice gets a message, and no crash")},
                       .palier = 4,
                       trial_bad_choice},
    [REFUSES_EMPTY_LINE] = {{.id = "24", N_("NL is refused on an empty line")},
                            .palier = 4,
                            trial_empty_line},
    [MIN_WIDTH] = {{.id = "min-width", N_("a line has at least 5 blocks")},
                   .palier = 0,
                   trial_min_width},
    [MAX_WIDTH] = {{.id = "max-width", N_("a line has at most 40 blocks")},
                   .palier = 0,
                   trial_max_width},
    [MAX_LINES] = {{.id = "max-lines", N_("a level has at most 8 lines")},
                   .palier = 0,
                   trial_max_lines},
    [GROWING_MINIMUM] = {{.id = "growing-minimum",
                          N_("the minimum of random blocks grows with each line")},
                         .palier = 0,
                         trial_growing_minimum},
};

static const struct criterion *list_criteria(size_t index)
{
    return index < MARIO_CRITERIA ? &rows[index].criterion : NULL;
}

static bool applies(const struct exam *exam, const struct row *row)
{
    return !row->needs_source || (exam->submission && judge_is_python(exam->submission));
}

static unsigned highest_palier(const struct exam *exam)
{
    for (size_t i = 0; i < MARIO_CRITERIA; i++) {
        const enum mark mark = exam->marks->marks[i];
        if (rows[i].palier && applies(exam, &rows[i]) &&
            (mark == MARK_FAIL || mark == MARK_UNTESTED))
            return rows[i].palier - 1;
    }
    return PALIERS;
}

static void conclude(struct exam *exam)
{
    struct finding *finding = exam->finding;
    struct buffer ids = {0};
    const size_t failed = criteria_ids(exam->marks, MARK_FAIL, &ids);
    finding->has_palier = true;
    finding->palier = highest_palier(exam);
    finding->mistake = exam->upside_down ? "upside-down" : NULL;
    if (finding->verdict != VERDICT_PASS) {
        /* A breakdown has been told already. */
    } else if (failed > 0) {
        finding->verdict = VERDICT_WRONG;
        buffer_printf(&finding->detail, "fails %s", buffer_string(&ids));
    } else if (exam->over) {
        finding->verdict = VERDICT_TIMEOUT;
        buffer_puts(&finding->detail, "too slow to be checked whole");
        finding_advise(finding, _("The program is too slow for all of its checks. Take out its "
                                  "pauses, or raise --timeout."));
    } else if (!exam->has_lines || exam->lacks_draws) {
        finding->verdict = VERDICT_NOT_FOUND;
        buffer_puts(&finding->detail, "its questions could not be followed");
    }
    bool has_untested = false;
    for (size_t i = 0; i < MARIO_CRITERIA; i++)
        has_untested |= exam->marks->marks[i] == MARK_UNTESTED && applies(exam, &rows[i]);
    if (failed > 0 && has_untested)
        finding_advise(finding,
                       _("Some criteria can only be tested once those that fail are met."));
    buffer_free(&ids);
}

static bool examine(struct exam *exam)
{
    exam->marks = &exam->finding->criteria;
    exam->marks->list = list_criteria;
    exam->deadline = clock_now() + TIMEOUTS_FOR_ALL * exam->request->timeout;
    saved_start(&exam->places);
    for (const struct row *row = rows; row < rows + MARIO_CRITERIA; row++) {
        progress_report(_("criterion %s"), row->criterion.id);
        if (row->trial && applies(exam, row))
            row->trial(exam);
    }
    saved_end(&exam->places);
    conclude(exam);
    buffer_free(&exam->outline);
    return !exam->failed;
}

static bool judge_builder(const struct judge_submission *submission,
                          const struct judge_request *request, struct finding *finding,
                          struct error *error)
{
    return examine(
        &(struct exam){.submission = submission,
                       .setup = judge_setup(submission, request->timeout),
                       .request = request,
                       .places = {submission->root, .home = submission->scratch->temporary},
                       .finding = finding,
                       .error = error});
}

const struct judge_game judge_mario_game = {
    .name = "mario",
    .criteria = list_criteria,
    .has_paliers = true,
    .takes_any_language = true,
    .clues = (const char *const[]){"input(", "niveau.txt", "[#]", "diffic", NULL},
    .judge = judge_builder,
};

/* The program finds its files as if it ran here, but the level that it saves replaces none. */
static void link_current_folder(const char *here, const char *scratch)
{
    DIR *folder = opendir(here);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char *target = text_format("%s/%s", here, entry->d_name);
        char *link = text_format("%s%s", scratch, entry->d_name);
        if (!saved_is_well_named(link))
            (void)!symlink(target, link);
        free(target);
        free(link);
    }
    if (folder)
        closedir(folder);
}

bool judge_mario_program(char *const *words, const struct judge_request *request,
                         struct finding *finding, struct error *error)
{
    char here[PATH_MAX];
    struct scratch scratch;
    if (!getcwd(here, sizeof here))
        return error_from_errno(error, ".");
    if (!child_check_system(false, error) || !scratch_open(&scratch, error))
        return false;
    link_current_folder(here, scratch.path);
    struct word_list moved = {0};
    for (char *const *word = words; *word; word++) {
        const bool leaves = text_starts_with(*word, "../");
        word_list_add(&moved, "%s%s%s", leaves ? here : "", leaves ? "/" : "", *word);
    }
    const struct child_setup setup = {.words = moved.items,
                                      .folder = scratch.path,
                                      .streams = CHILD_TERMINAL,
                                      .timeout = request->timeout};
    const bool ok = examine(&(struct exam){.setup = setup,
                                           .request = request,
                                           .places = {.root = scratch.path, .words = words},
                                           .finding = finding,
                                           .error = error});
    word_list_free(&moved);
    scratch_close(&scratch);
    return ok;
}
