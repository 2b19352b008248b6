#include "judge/mm/mm.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum { SHRINKING_RUNS_MAX = 8 };

/* Runs that are not cases go through here, and leave the counts as they are. True on a failure. */
static bool probe(struct judge_mm_record *record, const struct judge_mm_pair *pair)
{
    const uint64_t cases = record->cases, failed = record->failed;
    judge_mm_run(record, pair, 1);
    const bool fails = record->failed > failed;
    record->cases = cases;
    record->failed = failed;
    return fails;
}

static struct judge_mm_record blank(const struct judge_mm_record *record)
{
    return (struct judge_mm_record){.task = record->task, .inquiry = record->inquiry};
}

/* If a run on many pairs breaks down, halving them finds one that is enough to break it. */
static void run_batch(struct judge_mm_record *record, const struct judge_mm_pair *pairs,
                      size_t count)
{
    judge_mm_run(record, pairs, count);
    const enum verdict verdict = record->outcome.verdict;
    while (verdict != VERDICT_PASS && !record->has_pair && !record->stopped) {
        const size_t half = (count + 1) / 2;
        struct judge_mm_record part = blank(record);
        judge_mm_run(&part, pairs, half);
        const bool broke = part.outcome.verdict == verdict;
        if (broke && half == 1) {
            record->outcome = part.outcome;
            record->pair = *pairs;
            record->has_pair = true;
        }
        if (count == 1 || part.stopped)
            break;
        pairs += broke ? 0 : half;
        count = broke ? half : count - half;
    }
}

static void run_all_pairs(struct judge_mm_record *record, struct judge_mm_pair *pairs)
{
    const struct mm_space *space = &record->task->notation.space;
    struct judge_mm_pair next = {mm_code_first(space), mm_code_first(space)};
    for (bool more = true; more && record->outcome.verdict <= VERDICT_WRONG;) {
        size_t count = 0;
        while (more && count < JUDGE_MM_CASES_MAX) {
            pairs[count++] = next;
            if (!mm_code_next(space, &next.guess)) {
                next.guess = mm_code_first(space);
                more = mm_code_next(space, &next.secret);
            }
        }
        run_batch(record, pairs, count);
    }
}

static bool run_cases(void *context)
{
    struct judge_mm_record *record = context;
    const struct judge_mm_task *task = record->task;
    *record = blank(record);
    struct judge_mm_pair *pairs =
        memory_new(task->all ? JUDGE_MM_CASES_MAX : task->cases, sizeof *pairs);
    if (task->all) {
        run_all_pairs(record, pairs);
    } else {
        judge_mm_cases(&task->notation.space, task->seed, pairs, task->cases);
        run_batch(record, pairs, task->cases);
    }
    free(pairs);
    return record->has_pair && !record->stopped;
}

/* The same pair with its colours renamed in the order in which they appear. */
static struct judge_mm_pair rename_colors(const struct mm_space *space, struct judge_mm_pair pair)
{
    uint8_t names[MM_COLORS_MAX] = {0}, used = 0;
    for (unsigned i = 0; i < 2 * space->pegs; i++) {
        uint8_t *peg = i < space->pegs ? &pair.secret.pegs[i] : &pair.guess.pegs[i - space->pegs];
        if (!names[*peg])
            names[*peg] = ++used;
        *peg = (uint8_t)(names[*peg] - 1);
    }
    return pair;
}

/* Step 0 renames the colours. Then four steps a place give either code either of two colours. */
static bool simplify(const struct mm_space *space, unsigned step, struct judge_mm_pair *pair)
{
    const struct judge_mm_pair before = *pair;
    if (step == 0) {
        *pair = rename_colors(space, before);
    } else {
        const unsigned place = (step - 1) / 4;
        const uint8_t color = (step - 1) % 2;
        struct mm_code *code = (step - 1) / 2 % 2 ? &pair->guess : &pair->secret;
        if (color >= space->colors || (space->no_repeat && memchr(code->pegs, color, space->pegs)))
            return false;
        code->pegs[place] = color;
    }
    return judge_mm_is_simpler(space, pair, &before);
}

/* With a model, shrinking costs only the run that confirms its result. */
static bool shrink_by_model(void *context)
{
    struct judge_mm_record *record = context;
    const struct mm_space *space = &record->task->notation.space;
    size_t model;
    if (!judge_mm_find_model(record->refuted, &model))
        return false;
    struct judge_mm_pair best = record->pair;
    for (unsigned step = 0; step <= 4 * space->pegs;) {
        struct judge_mm_pair pair = best;
        const bool better =
            simplify(space, step, &pair) &&
            !judge_mm_same(judge_mm_predict(model, space, &pair), judge_mm_score(space, &pair));
        best = better ? pair : best;
        step = better ? 0 : step + 1;
    }
    return probe(record, &best);
}

static bool is_steady(void *context)
{
    const struct judge_mm_record *record = context;
    struct judge_mm_record again = blank(record);
    judge_mm_run(&again, &record->pair, 1);
    return again.outcome.verdict == record->outcome.verdict &&
           (again.outcome.verdict != VERDICT_WRONG || judge_mm_same(again.got, record->got));
}

static void shrink_blindly(void *context)
{
    struct judge_mm_record *record = context;
    const struct mm_space *space = &record->task->notation.space;
    for (unsigned step = 0, runs = 0;
         step <= 4 * space->pegs && runs < SHRINKING_RUNS_MAX && !record->stopped; step++) {
        struct judge_mm_pair pair = record->pair;
        if (simplify(space, step, &pair)) {
            probe(record, &pair);
            runs++;
        }
    }
}

/* The pegs of a code that are not black. */
static void list_leftovers(struct buffer *text, const struct mm_notation *notation,
                           const struct mm_code *code, const struct mm_code *other)
{
    for (unsigned i = 0; i < notation->space.pegs; i++) {
        buffer_puts(text, i > 0 ? notation->style.separator : "");
        if (code->pegs[i] != other->pegs[i])
            buffer_puts(text, mm_color_text(notation, code->pegs[i]).text);
        else
            buffer_puts(text, "-");
    }
}

static void work_out(const struct mm_notation *notation, const struct judge_mm_pair *pair,
                     struct finding *finding)
{
    const struct judge_mm_answer right = judge_mm_score(&notation->space, pair);
    struct buffer secret = {0}, guess = {0};
    list_leftovers(&secret, notation, &pair->secret, &pair->guess);
    list_leftovers(&guess, notation, &pair->guess, &pair->secret);
    finding_advise(finding,
                   _("The right answer, step by step:\n"
                     " secret %s, guess %s: same colour in the same place: %d black\n"
                     " secret %s, guess %s: same colour among the rest: %d white"),
                   mm_code_text(notation, &pair->secret).text,
                   mm_code_text(notation, &pair->guess).text, right.black, buffer_string(&secret),
                   buffer_string(&guess), right.white);
    buffer_free(&secret);
    buffer_free(&guess);
}

void judge_mm_show_example(const struct mm_notation *notation, const struct judge_mm_pair *pair,
                           struct judge_mm_answer got, struct finding *finding)
{
    const struct judge_mm_answer right = judge_mm_score(&notation->space, pair);
    buffer_printf(&finding->example[PART_INPUT], "%s %s",
                  mm_code_text(notation, &pair->secret).text,
                  mm_code_text(notation, &pair->guess).text);
    buffer_printf(&finding->example[PART_EXPECTED], "%d %d", right.black, right.white);
    if (finding->verdict != VERDICT_WRONG)
        return;
    buffer_printf(&finding->example[PART_GOT], "%d %d", got.black, got.white);
    struct buffer *differences = &finding->example[PART_DIFFERENCES];
    if (got.black != right.black)
        buffer_printf(differences, "black %+jd", (intmax_t)got.black - right.black);
    if (got.white != right.white)
        buffer_printf(differences, "%swhite %+jd", differences->length ? " " : "",
                      (intmax_t)got.white - right.white);
    work_out(notation, pair, finding);
}

static void conclude(const struct judge_mm_record *record, struct finding *finding)
{
    finding->cases = record->cases;
    finding->failed = record->failed;
    judge_outcome_tell(finding, &record->outcome);
    if (finding->verdict == VERDICT_PASS)
        return;
    if (record->has_pair)
        judge_mm_show_example(&record->task->notation, &record->pair, record->got, finding);
    size_t model;
    if (record->task->on_stdin && (record->inquiry->unsteady || !record->has_pair) &&
        !record->stopped) {
        finding_advise(finding, _("A pair on its own does not fail in the same way. The program "
                                  "must answer every line, and start its counts afresh for each."));
    } else if (record->inquiry->unsteady) {
        judge_advise_unsteady(finding);
    } else if (judge_mm_find_model(record->refuted, &model)) {
        finding->mistake = judge_mm_mistake(model)->name;
        finding_advise(finding, "%s", _(judge_mm_mistake(model)->cure));
    } else if (finding->verdict == VERDICT_WRONG) {
        finding_advise(finding, _("None of the usual mistakes explains all the answers. Give the "
                                  "program this pair, and print which pegs it matches."));
    } else if (!record->task->on_stdin && !record->task->driver &&
               record->failed == record->cases &&
               (finding->verdict == VERDICT_CRASH || record->outcome.silent)) {
        finding_advise(finding, _("The secret and the guess come as two arguments (sys.argv in "
                                  "Python). If the program reads them as a line, use --stdin."));
    }
}

bool judge_mm_program(const struct judge_mm_task *task, const struct judge_program *program,
                      struct finding *finding, struct error *error)
{
    static const struct judge_steps steps = {run_cases, shrink_by_model, is_steady, shrink_blindly};
    if (task->all && mm_space_size(&task->notation.space) > JUDGE_MM_ALL_CODES_MAX)
        return error_set(error,
                         _("all pairs are tried only up to the limit of %d codes; use --cases"),
                         JUDGE_MM_ALL_CODES_MAX);
    struct judge_inquiry inquiry = {.program = *program, .error = error};
    struct judge_mm_record record = {.task = task, .inquiry = &inquiry};
    if (!judge_inquire(&inquiry, &steps, &record))
        return false;
    conclude(&record, finding);
    return true;
}
