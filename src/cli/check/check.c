#include "cli/check/check.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/report/report.h"

enum { ADVICE_WIDTH = 78 };

static bool is_marked, unconfined;
static double timeout;
static const char *given_label, *submission_path, *function_name, *run_line;

const struct option_spec check_options[] = {
    OPTION_REAL(0, "timeout", "SECONDS", &timeout, 0.001, 86400,
                N_("stop a run of the program after this long (default: 5)")),
    OPTION_GROUP(seed_options),
    OPTION_TEXT(0, "label", "TEXT", &given_label,
                N_("name the program in the report (default: its command line)")),
    OPTION_GROUP(report_verdict_options),
    OPTION_END,
};

const struct option_spec check_confinement_options[] = {
    OPTION_FLAG(0, "unconfined", &unconfined,
                N_("let students' programs reach your files and the network")),
    OPTION_END,
};

const struct option_spec check_run_options[] = {
    OPTION_TEXT(0, "run", "COMMAND", &run_line,
                N_("start the submission with this command, in any language")),
    OPTION_END,
};

const struct option_spec check_function_options[] = {
    OPTION_TEXT(0, "function", "NAME", &function_name,
                N_("call this function of the submission (default: search for it)")),
    OPTION_END,
};

static bool has_submission_if_needed(struct error *error)
{
    const char *option = function_name ? "--function"
                         : run_line    ? "--run"
                         : unconfined  ? "--unconfined"
                                       : NULL;
    return !option || submission_path || error_set(error, _("%s needs --submission"), option);
}

const struct option_spec check_submission_options[] = {
    OPTION(KIND_FILE, 0, "submission", "PATH", .text = &submission_path,
           .help = N_("check a student's file, folder or archive, as it was handed in")),
    OPTION_GROUP(check_confinement_options),
    OPTION_CHECK(has_submission_if_needed),
    OPTION_END,
};

void check_prepare(struct judge_request *request)
{
    if (function_name && run_line)
        cli_usage_error(_("--function cannot be used with --run"));
    request->function = function_name;
    request->run = run_line;
    request->unconfined = unconfined;
    struct error error;
    if (!judge_prepare(request, &error))
        cli_die(&error);
}

#define PART_KEYS "size", "columns", "rows", "input", "expected", "got", "differences"
static const char *const part_keys[FINDING_PARTS] = {PART_KEYS};
static const char *const keys[] = {"verdict", "mistake", "cases", "failed",
                                   "detail",  PART_KEYS, NULL};
static const char *const marked_keys[] = {
    "verdict", "mistake", "entry",  "method",   "cases", "failed",
    "detail",  PART_KEYS, "palier", "criteria", NULL,
};

static void warn_once(const struct error *warning)
{
    static bool warned;
    struct error labelled;
    error_describe(&labelled, warning->position, _("warning: %s"), warning->message);
    if (!warned)
        cli_diagnose(STATUS_DONE, &labelled);
    warned = true;
}

void check_warn_only_once(void)
{
    error_on_warning(warn_once);
}

uint64_t check_timeout(double seconds)
{
    return (uint64_t)((timeout > 0 ? timeout : seconds) * SECOND);
}

bool check_report_has_color(void)
{
    return report_is_text() && cli_output_has_color();
}

void check_report_open(void)
{
    report_declare(keys);
}

void check_report_open_marked(void)
{
    report_declare(marked_keys);
    is_marked = true;
}

static void write_text(const char *key, const char *text)
{
    if (*text)
        report_text(key, text);
}

static void write_criteria(const struct criteria *criteria)
{
    struct report_pair pairs[CRITERIA_MAX];
    struct buffer lines = {0};
    size_t count = 0;
    for (; criteria->list && criteria->list(count); count++) {
        pairs[count].name = criteria->list(count)->id;
        pairs[count].word = criteria_mark_name(criteria->marks[count]);
        buffer_printf(&lines, "criterion %s %s\n", pairs[count].name, pairs[count].word);
    }
    if (report_has_rows())
        report_map("criteria", pairs, count);
    report_lines(buffer_string(&lines));
    buffer_free(&lines);
}

static void write_report(struct finding *finding)
{
    write_text("verdict", finding_verdict_name(finding->verdict));
    write_text("mistake", finding_mistake_name(finding));
    write_text("entry", buffer_string(&finding->entry));
    write_text("method", buffer_string(&finding->method));
    if (!is_marked || finding->cases > 0) {
        report_number("cases", finding->cases);
        report_number("failed", finding->failed);
    }
    write_text("detail", buffer_string(&finding->detail));
    const bool pictured = !report_has_rows() && finding->picture.length > 0;
    for (size_t part = 0; part < (pictured ? PART_ROWS : FINDING_PARTS); part++)
        write_text(part_keys[part], buffer_string(&finding->example[part]));
    report_lines(buffer_string(&finding->picture));
    if (finding->has_palier)
        report_number("palier", finding->palier);
    if (is_marked)
        write_criteria(&finding->criteria);
}

/* The size of the whole words that fit in `width`, one at least. `[ ]` and `mot :` stay whole. */
static size_t fitting_words(const char *text, size_t width)
{
    size_t size = 0;
    for (size_t end = 0; text[size] && text[size] != '\n'; size = end++) {
        end += strcspn(text + end, " \n");
        while (text[end] == ' ' && text[end + 1] && strchr(":;?]", text[end + 1]))
            end += 1 + strcspn(text + end + 1, " \n");
        if (size > 0 && text_length(text, end) > width)
            break;
    }
    return size;
}

/* A criterion's note goes under a heading, so its paragraphs do not bear the command's name. */
static void write_advice(const char *advice, bool is_note)
{
    for (bool opens_paragraph = true; *advice;) {
        size_t size;
        if (opens_paragraph && *advice == ' ') {
            size = strcspn(advice, "\n");
            fprintf(stderr, "   %.*s\n", (int)size, advice);
        } else if (opens_paragraph && !is_note) {
            size = fitting_words(advice, ADVICE_WIDTH - strlen(cli_command()->name) - 2);
            cli_note("%.*s", (int)size, advice);
        } else {
            size = fitting_words(advice, ADVICE_WIDTH - 2);
            fprintf(stderr, "  %.*s\n", (int)size, advice);
        }
        opens_paragraph = advice[size] != ' ';
        advice += size + (advice[size] != '\0');
    }
}

static void write_notes(struct criteria *criteria)
{
    for (size_t i = 0; criteria->list && criteria->list(i); i++) {
        if (criteria->notes[i].length == 0)
            continue;
        cli_note(_("criterion %s, %s: %s"), criteria->list(i)->id,
                 criteria_mark_words(criteria->marks[i]), _(criteria->list(i)->asks));
        write_advice(buffer_string(&criteria->notes[i]), true);
    }
}

const char *check_report_label(char *const *words)
{
    static struct buffer line;
    line.length = 0;
    for (char *const *word = words; *word; word++)
        buffer_printf(&line, "%s%s", word == words ? "" : " ", *word);
    return buffer_string(&line);
}

void check_report_finding(const char *label, bool marked, struct finding *finding)
{
    label = given_label ? given_label : label;
    report_begin_verdict(label, marked || given_label, finding->verdict == VERDICT_PASS);
    write_report(finding);
    report_end();
    if (finding->verdict != VERDICT_PASS || is_marked)
        write_advice(buffer_string(&finding->advice), false);
    write_notes(&finding->criteria);
    if (finding->verdict != VERDICT_PASS)
        cli_raise_status(STATUS_NEGATIVE);
}

void check_report_error(const char *label, const struct error *error)
{
    report_error(given_label ? given_label : label, error);
}

bool check_submission(const struct judge_game *game, char *const *operands, const void *options)
{
    if (!submission_path)
        return false;
    if (*operands)
        cli_usage_error(_("unexpected operand '%s'"), *operands);
    struct judge_request request = {.seed = seed_choose(TELL_IF_VERBOSE),
                                    .timeout = check_timeout(CHECK_USUAL_SECONDS),
                                    .color = check_report_has_color(),
                                    .options = options};
    check_prepare(&request);
    struct finding finding = {0};
    struct error error;
    check_report_open_marked();
    if (judge_submission(game, submission_path, &request, &finding, &error))
        check_report_finding(submission_path, false, &finding);
    else
        check_report_error(submission_path, &error);
    finding_free(&finding);
    report_close();
    return true;
}
