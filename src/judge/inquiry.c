#include "judge/judge.h"

bool judge_inquire(struct judge_inquiry *inquiry, const struct judge_steps *steps, void *record)
{
    inquiry->unsteady = false;
    if (steps->run_cases(record) && !steps->shrink_by_model(record)) {
        inquiry->unsteady = !steps->is_steady(record);
        if (!inquiry->unsteady)
            steps->shrink_blindly(record);
    }
    if (inquiry->broken || !inquiry->unsteady || inquiry->program.jobs == 1)
        return !inquiry->broken;
    /* Runs that go on at once may have spoilt each other, by a scratch file for instance. */
    inquiry->program.jobs = 1;
    return judge_inquire(inquiry, steps, record);
}

size_t judge_inquiry_run(struct judge_inquiry *inquiry, struct judge_run *runs, size_t count)
{
    if (!inquiry->broken)
        inquiry->broken = !judge_run_all(&inquiry->program, runs, &count, inquiry->error);
    return inquiry->broken ? 0 : count;
}
