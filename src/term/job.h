/*
 * Long work that must not freeze a screen. It runs in a child process rather than a thread, so
 * that it can be dropped at any moment, and so that running out of memory ends only the job.
 */
#ifndef LUDIX_TERM_JOB_H
#define LUDIX_TERM_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/error.h"

/* Start from a zeroed struct. */
struct term_job {
    pid_t child; /* 0 unless it is running */
    struct term_job_outcome *outcome;
    size_t size;
};

/* Fills `result`, which is all that comes back: it must hold no pointer. */
typedef bool term_job_work(const void *context, void *result, struct error *error);

/* Drops the job's earlier work, if any. */
void term_job_start(struct term_job *job, term_job_work *work, const void *context,
                    size_t result_size);

/* True once, when the work has just ended. */
bool term_job_has_ended(struct term_job *job);

/* After that: the result, good until the job is dropped, or NULL with the cause. */
const void *term_job_result(const struct term_job *job, struct error *error);

void term_job_drop(struct term_job *job);

#endif
