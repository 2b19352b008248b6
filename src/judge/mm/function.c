/*
 * Judging a Mastermind submission by the function that scores a guess. The driver turns whatever a
 * call returns, stores or prints into numbers, its features. Every call is put to the same survey
 * of pairs, and each two of its features are read as the blacks and the whites.
 */
#include "base/base.h"
#include "judge/mm/mm.h"

/* The survey: the aimed cases, the first of them in other colours, then codes with no repeat. */
enum { AIMED = JUDGE_MM_AIMED_CASES, RENAMED = 24, PLAIN = 16, SURVEY = AIMED + RENAMED + PLAIN };
enum { USUAL_CASES = 500 };

struct survey {
    struct judge_mm_task task; /* which names the call, and the two features */
    struct mm_space space;
    struct judge_mm_pair pairs[SURVEY];
    enum verdict verdicts[SURVEY]; /* pass for any answer */
    int32_t features[SURVEY][JUDGE_MM_FEATURES_MAX];
};

static void choose_pairs(struct survey *survey, struct mm_space space, uint64_t seed)
{
    if (survey->space.pegs == space.pegs && survey->space.colors == space.colors)
        return;
    survey->space = space;
    judge_mm_cases(&space, seed, survey->pairs, AIMED);
    for (size_t i = 0; i < RENAMED; i++) {
        struct judge_mm_pair *pair = &survey->pairs[AIMED + i];
        *pair = survey->pairs[i];
        for (unsigned peg = 0; peg < space.pegs; peg++) {
            pair->secret.pegs[peg] = (uint8_t)((pair->secret.pegs[peg] + 1 + i % 3) % space.colors);
            pair->guess.pegs[peg] = (uint8_t)((pair->guess.pegs[peg] + 1 + i % 3) % space.colors);
        }
    }
    space.no_repeat = space.colors >= space.pegs;
    judge_mm_cases(&space, seed, survey->pairs + AIMED + RENAMED, PLAIN);
}

static struct judge_mm_answer answer_of(const struct survey *survey, size_t index)
{
    return judge_mm_read(&survey->task, &survey->pairs[index], survey->features[index]);
}

/* What the answers show, with the two features that the task names. */
static struct judge_evidence weigh(const struct survey *survey)
{
    size_t answered = 0, right = 0, right_blacks = 0, right_plain = 0;
    uint64_t refuted = 0;
    bool invents_pegs = false; /* too many blacks, or any peg for codes with no colour in common */
    bool has_whites = false;   /* even where there is no black */
    for (size_t i = 0; i < SURVEY; i++) {
        const bool is_renamed = i >= AIMED && i < AIMED + RENAMED;
        if (survey->verdicts[i] == VERDICT_UNREADABLE ||
            (is_renamed && survey->verdicts[i] != survey->verdicts[i - AIMED]))
            return (struct judge_evidence){0};
        if (survey->verdicts[i] != VERDICT_PASS)
            continue;
        const struct judge_mm_answer got = answer_of(survey, i);
        const struct judge_mm_answer owed = judge_mm_score(&survey->space, &survey->pairs[i]);
        if (is_renamed && !judge_mm_same(got, answer_of(survey, i - AIMED)))
            return (struct judge_evidence){0};
        answered++;
        right += judge_mm_same(got, owed);
        right_blacks += got.black == owed.black;
        right_plain += i >= AIMED + RENAMED && judge_mm_same(got, owed);
        invents_pegs |= got.black > owed.black || (got.white && !(owed.black + owed.white));
        has_whites |= got.white && !owed.black;
        judge_mm_refute(&refuted, &survey->space, &survey->pairs[i], got);
    }
    size_t model;
    struct judge_evidence evidence = {.share_right = (double)right / SURVEY};
    if (right == SURVEY)
        evidence.proof = PROOF_RIGHT;
    else if (answered < SURVEY / 3)
        evidence.proof = PROOF_NONE;
    else if (right_blacks == answered && judge_mm_find_model(refuted, &model))
        evidence.proof = PROOF_KNOWN_MISTAKE;
    else if (right == answered || right_plain == PLAIN ||
             (survey->task.is_returned && has_whites && !invents_pegs))
        evidence.proof = PROOF_RESEMBLES;
    else if (survey->task.is_returned)
        evidence.proof = PROOF_ANSWERS;
    return evidence;
}

/* Leaves the survey's task with the best two features of the call. */
static struct judge_evidence examine(void *context, const struct judge_call *call)
{
    struct survey *survey = context;
    struct judge_mm_task *task = &survey->task, best_task = *task;
    task->call = call->index;
    task->notation.space.pegs = (unsigned)call->pegs;
    task->notation.space.colors = (unsigned)call->colors;
    struct judge_evidence best = {0};
    struct error error;
    if (call->features < 2 || call->features > JUDGE_MM_FEATURES_MAX ||
        !mm_space_check(&task->notation.space, &error))
        return best;
    choose_pairs(survey, task->notation.space, task->seed);
    for (size_t i = 0; i < SURVEY; i++) {
        struct judge_outcome outcome;
        judge_mm_ask(task, &survey->pairs[i], survey->features[i], &outcome);
        survey->verdicts[i] = outcome.verdict;
    }
    for (size_t i = 0; i < call->features * call->features; i++) {
        task->black = i / call->features;
        task->white = i % call->features;
        task->is_returned = MAX(task->black, task->white) < call->returned;
        const struct judge_evidence found = weigh(survey);
        if (task->black != task->white && judge_is_stronger(found, best)) {
            best = found;
            best_task = *task;
        }
    }
    *task = best_task;
    return best;
}

/* It deals the colours out, or looks at what it has just drawn. */
static bool draws_without_repeats(const char *source)
{
    enum { LINES_AFTER_A_DRAW = 3 };
    unsigned lines_left = 0;
    for (struct shown_line line; shown_next_line(&source, &line); lines_left -= lines_left > 0) {
        if (shown_mentions(line.text, "choice(|randint(|randrange("))
            lines_left = 1 + LINES_AFTER_A_DRAW;
        const bool tests_colour = shown_mentions(line.text, "if |while ") &&
                                  shown_mentions(line.text, " in |count(|set(|==|!=") &&
                                  !shown_mentions(line.text, "for ");
        if (shown_mentions(line.text, "sample(|shuffle(|not in secret|not in code|not in sol") ||
            (lines_left && (tests_colour || shown_mentions(line.text, "remove(|pop(|del "))))
            return true;
    }
    return false;
}

/* Such a program may also refuse a guess with repeats, and never show a mistake that needs some. */
static bool may_never_show(const struct survey *survey)
{
    const struct judge_submission *submission = survey->task.driver->submission;
    bool has_slip = false, shows = false, draws_plain = false;
    for (size_t i = 0; i < submission->count; i++)
        draws_plain |= draws_without_repeats(submission->sources[i].text.data);
    for (size_t i = 0; i < SURVEY && draws_plain; i++) {
        const struct judge_mm_pair *pair = &survey->pairs[i];
        if (survey->verdicts[i] != VERDICT_PASS ||
            !judge_mm_same(answer_of(survey, i), judge_mm_score(&survey->space, pair))) {
            has_slip = true;
            shows |= !judge_mm_has_repeat(&pair->secret, survey->space.pegs) &&
                     !judge_mm_has_repeat(&pair->guess, survey->space.pegs);
        }
    }
    return has_slip && !shows;
}

static bool check(void *context, const struct judge_call *call, struct finding *finding)
{
    struct survey *survey = context;
    struct error error;
    return examine(survey, call).proof != PROOF_NONE && !may_never_show(survey) &&
           judge_mm_program(&survey->task, &(struct judge_program){.jobs = 1}, finding, &error) &&
           finding->verdict != VERDICT_UNREADABLE;
}

bool judge_mm_by_function(struct judge_mm_task task, const struct judge_submission *submission,
                          const struct judge_request *request, struct finding *finding,
                          struct error *error)
{
    task.driver = &(struct judge_driver){.submission = submission, .request = request};
    task.seed = request->seed;
    task.cases = task.cases ? task.cases : USUAL_CASES;
    const struct judge_search search = {
        .mode = "mastermind",
        .game = {task.notation.space.pegs, task.notation.space.colors},
        .not_found = _("No function was found that takes a secret and a guess, and gives the "
                       "blacks and the whites."),
        .task = &(struct survey){.task = task},
        .examine = examine,
        .check = check,
    };
    return judge_search(task.driver, &search, finding, error);
}
