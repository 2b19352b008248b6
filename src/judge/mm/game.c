/* A Mastermind submission is played. One in Python that cannot be is judged by its function. */
#include "judge/mm/mm.h"
#include "judge/mm/play/play.h"

/* What the player is shown counts, so a right function cannot make up for replies that are not. */
static bool fall_back(struct judge_mm_task task, const struct judge_submission *submission,
                      const struct judge_request *request, enum judge_mm_progress progress,
                      struct finding *finding, struct error *error)
{
    struct finding found = {0};
    const bool judged = judge_mm_by_function(task, submission, request, &found, error);
    const bool stands = found.verdict == VERDICT_WRONG || found.verdict == VERDICT_CRASH ||
                        !finding->detail.length ||
                        (found.verdict == VERDICT_PASS && progress == NO_REPLY);
    if (judged && stands) {
        finding_take_verdict(finding, &found);
        buffer_puts(&finding->method, buffer_string(&found.method));
    }
    finding_free(&found);
    return judged;
}

static bool judge(const struct judge_submission *submission, const struct judge_request *request,
                  struct finding *finding, struct error *error)
{
    struct judge_mm_task task = {0};
    if (request->options)
        task = *(const struct judge_mm_task *)request->options;
    else if (!mm_notation_init(&task.notation, (struct mm_space){0}, NULL, error))
        return false;
    const bool has_functions = judge_is_python(submission) && !request->run;
    enum judge_mm_progress progress = NO_REPLY;
    finding->verdict = VERDICT_NOT_FOUND;
    if (!(has_functions && request->function) &&
        !judge_mm_play(&task.notation.space, submission, request, &progress, finding, error))
        return false;
    if (finding->verdict == VERDICT_NOT_FOUND && has_functions && progress != EXPLAINED &&
        !fall_back(task, submission, request, progress, finding, error))
        return false;
    judge_mm_mark_scoring(finding);
    return true;
}

static const char *const clues[] = {"mastermind", "secret", "noir", "black",
                                    "guess",      "essai",  NULL};

const struct judge_game judge_mm_game = {.name = "mastermind",
                                         .criteria = judge_mm_criterion,
                                         .takes_any_language = true,
                                         .clues = clues,
                                         .judge = judge};
