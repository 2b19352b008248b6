/* Running long work in a child process, which leaves its result in shared memory. */
#include "term/term.h"

#include <signal.h>
#include <stdalign.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Lives in memory that both processes see. */
struct term_job_outcome {
    bool succeeded;
    struct error error;
    alignas(max_align_t) char result[];
};

static struct term_job_outcome *own_outcome;

static void give_up(const struct error *error)
{
    error_describe(&own_outcome->error, NOWHERE, "%s", error->message);
    _exit(1);
}

/* The child ends with _exit, as exit would flush and close what belongs to the parent. */
static _Noreturn void work_as_child(struct term_job_outcome *outcome, term_job_work *work,
                                    const void *context)
{
    system_end_with_parent();
    signal(SIGTSTP, SIG_DFL);
    own_outcome = outcome;
    error_on_fatal(give_up);
    error_on_warning(NULL);
    struct error error;
    outcome->succeeded = work(context, outcome->result, &error);
    if (!outcome->succeeded)
        give_up(&error);
    _exit(0);
}

void term_job_start(struct term_job *job, term_job_work *work, const void *context,
                    size_t result_size)
{
    term_job_drop(job);
    job->size = sizeof *job->outcome + result_size;
    job->outcome = mmap(NULL, job->size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (job->outcome == MAP_FAILED)
        memory_exhausted();
    /* This message remains if the child cannot start, or is killed. */
    error_describe(&job->outcome->error, NOWHERE, _("The work was cut short by the system."));
    job->child = fork();
    if (job->child == 0)
        work_as_child(job->outcome, work, context);
}

bool term_job_has_ended(struct term_job *job)
{
    if (job->child == 0 || (job->child > 0 && waitpid(job->child, NULL, WNOHANG) == 0))
        return false;
    job->child = 0;
    return true;
}

const void *term_job_result(const struct term_job *job, struct error *error)
{
    if (job->outcome->succeeded)
        return job->outcome->result;
    *error = job->outcome->error;
    return NULL;
}

void term_job_drop(struct term_job *job)
{
    if (job->child > 0) {
        kill(job->child, SIGKILL);
        waitpid(job->child, NULL, 0);
    }
    if (job->outcome)
        munmap(job->outcome, job->size);
    *job = (struct term_job){0};
}
