/* The criteria that are about the Python source. */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "judge/mario/private.h"
#include "judge/python/python.h"

enum { QUOTED_LINES_MAX = 30, OUTLINE_MAX = 4 << 20 };

/* Python reads its own syntax. Empty if it could not. */
static const char *outline_of(struct exam *exam)
{
    struct judge_driver driver = {.submission = exam->submission, .request = exam->request};
    if (!exam->outline.data && judge_driver_open(&driver, "outline", NULL, &(struct error){0})) {
        const char *line = judge_driver_hear(&driver);
        const bool is_read = text_starts_with(line, "calls-input");
        for (; is_read && *line && strcmp(line, "end") != 0 && exam->outline.length < OUTLINE_MAX;
             line = judge_driver_hear(&driver))
            buffer_printf(&exam->outline, "%s\n", line);
        struct finding ignored = {0};
        judge_driver_close(&driver, false, &ignored);
        finding_free(&ignored);
    }
    return buffer_string(&exam->outline);
}

/* A line of the outline. */
struct cursor {
    const char *rest;
    struct shown_line line;
    const char *kind, *functions, *quotation;
};

static bool next_line(struct cursor *at)
{
    if (!shown_next_line(&at->rest, &at->line))
        return false;
    char *rest = at->line.text;
    at->kind = strsep(&rest, " ");
    at->functions = rest ? strsep(&rest, " ") : "/";
    at->quotation = rest ? rest : "";
    return true;
}

void trial_input(struct exam *exam)
{
    if (!exam->has_menu)
        return;
    if (!exam->submission || !judge_is_python(exam->submission) ||
        text_starts_with(outline_of(exam), "calls-input 1"))
        criteria_pass(exam->marks, USES_INPUT);
    else
        criteria_mark(exam->marks, USES_INPUT, MARK_MANUAL,
                      _("The program reads what is typed, but no call of input() was found."));
}

/* A name that is nearly right, as with an accent or a missing s, is for the teacher to accept. */
static void find_function(struct exam *exam, enum mario_criterion criterion, const char *wanted,
                          const char *near_words)
{
    struct buffer near = {0};
    bool found = false;
    if (!*outline_of(exam))
        return;
    for (struct cursor at = {.rest = outline_of(exam)}; !found && next_line(&at);) {
        const char *name = strcmp(at.kind, "def") == 0 ? strrchr(at.functions, '/') : NULL;
        found = name && strcmp(name + 1, wanted) == 0;
        if (name && near.length == 0 && shown_mentions(name, near_words) &&
            shown_mentions(name, SHOWN_RANDOM_WORDS))
            buffer_printf(&near, "%s\n", at.quotation);
    }
    char expected[64];
    snprintf(expected, sizeof expected, "def %s(…):", wanted);
    if (found)
        criteria_pass(exam->marks, criterion);
    else if (near.length == 0)
        criteria_fail(exam->marks, criterion, _("read the Python files"), expected,
                      _("there is no such line"));
    else if (criteria_mark(exam->marks, criterion, MARK_MANUAL,
                           _("No function has this very name, but one comes close:")))
        criteria_quote(exam->marks, criterion, buffer_string(&near));
    buffer_free(&near);
}

void trial_minimum_function(struct exam *exam)
{
    find_function(exam, DEFINES_MINIMUM, "calculer_min_aleatoires", "min");
}

void trial_draw_function(struct exam *exam)
{
    find_function(exam, DEFINES_DRAW, "resoudre_aleatoire", "soudre|resol|résol");
}

/* Quotes each function whose name has one of `names`, other lines that have one of `words`, and the
 * comments just above both. */
static void quote_about(struct exam *exam, enum mario_criterion criterion, const char *names,
                        const char *words)
{
    struct buffer lines = {0}, comments = {0};
    size_t quoted = 0;
    for (struct cursor at = {.rest = outline_of(exam)};
         quoted < QUOTED_LINES_MAX && next_line(&at);) {
        const bool is_comment = strcmp(at.kind, "comment") == 0;
        buffer_printf(&comments, "%s\n", at.quotation);
        if (shown_mentions(at.functions, names) ||
            shown_mentions(strchrnul(at.quotation, ' '), words)) {
            buffer_puts(&lines, buffer_string(&comments));
            comments.length = 0;
            quoted++;
        } else if (!is_comment || comments.length > QUOTED_LINES_MAX * 80) {
            comments.length = 0;
        }
    }
    criteria_quote(exam->marks, criterion,
                   lines.length > 0 ? buffer_string(&lines) : _("(no line speaks of it)"));
    buffer_free(&lines);
    buffer_free(&comments);
}

void trial_odds_comment(struct exam *exam)
{
    criteria_mark(exam->marks, EXPLAINS_ODDS, MARK_MANUAL,
                  _("Look for the comment in these lines:"));
    quote_about(exam, EXPLAINS_ODDS, "soudre|resol|résol", "proba|random.");
}

void trial_quote_score(struct exam *exam, enum mario_criterion criterion)
{
    if (exam->submission && judge_is_python(exam->submission))
        quote_about(exam, criterion, SHOWN_SCORE_WORDS, SHOWN_SCORE_WORDS "|formul");
}

void trial_score_comment(struct exam *exam)
{
    criteria_mark(exam->marks, EXPLAINS_SCORE, MARK_MANUAL,
                  _("Look for the comment in these lines:"));
    trial_quote_score(exam, EXPLAINS_SCORE);
}
