/*
 * A worker sends its result as raw bytes. It is a fork of this process, so a pointer to static data
 * means the same on both sides; only the buffers have to follow.
 */
#include "judge/judge.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

struct result {
    bool judged;
    struct finding finding;
    struct error trouble;
};

struct job {
    const struct judge_class *class;
    const char *path;
    pid_t worker;
    struct result result;
};

static void work(const void *context, int line)
{
    const struct job *job = context;
    system_end_with_parent();
    progress_on_report(NULL);
    error_on_warning(NULL);
    threads_set_limit(1);
    struct result result = {0};
    result.judged = judge_submission(job->class->game, job->path, job->class->request,
                                     &result.finding, &result.trouble);
    if (!result.judged) /* its position may point to this process's memory */
        error_describe(&result.trouble, NOWHERE, "%s", error_format(&result.trouble).text);
    send(line, &result, sizeof result, MSG_NOSIGNAL);
    struct buffer *texts[FINDING_TEXTS];
    finding_list_texts(&result.finding, texts);
    for (size_t i = 0; i < FINDING_TEXTS; i++)
        send(line, buffer_string(texts[i]), texts[i]->length, MSG_NOSIGNAL);
}

static bool receive(int line, void *data, size_t size)
{
    return size == 0 || recv(line, data, size, MSG_WAITALL) == (ssize_t)size;
}

static void collect(struct job *job, int line)
{
    struct result *result = &job->result;
    bool is_whole = receive(line, result, sizeof *result);
    struct buffer *texts[FINDING_TEXTS];
    finding_list_texts(&result->finding, texts);
    for (size_t i = 0; i < FINDING_TEXTS; i++) {
        const size_t size = is_whole ? texts[i]->length : 0;
        *texts[i] = (struct buffer){0};
        is_whole &= receive(line, buffer_reserve(texts[i], size + 1), size);
        texts[i]->length = size;
    }
    if (child_join(job->worker, line) != 0 || !is_whole)
        result->judged = error_set(&result->trouble, _("the check itself was cut short"));
}

static void hand_over(const struct judge_class *class, size_t index, struct result *result)
{
    if (!result->judged) {
        finding_free(&result->finding);
        result->finding =
            (struct finding){.verdict = VERDICT_NOT_FOUND, .criteria.list = class->game->criteria};
        buffer_printf(&result->finding.detail, "not judged: %s", result->trouble.message);
    }
    class->handle(class->context, index, &result->finding,
                  result->judged ? NULL : &result->trouble);
    finding_free(&result->finding);
}

void judge_class_run(const struct judge_class *class, size_t jobs)
{
    struct job *all = memory_new(class->count + 1, sizeof *all);
    struct pollfd *lines = memory_new(class->count + 1, sizeof *lines); /* -1 once it has ended */
    for (size_t started = 0, ended = 0, told = 0; told < class->count;) {
        for (; started < class->count && started - ended < jobs; started++) {
            struct job *job = &all[started];
            *job = (struct job){.class = class, .path = class->paths[started]};
            lines[started].events = POLLIN;
            job->worker = child_fork(work, job, &lines[started].fd);
            if (job->worker < 0) {
                error_describe(&job->result.trouble, NOWHERE, "%s", message_errno(errno));
                lines[started].fd = -1;
                ended++;
            }
        }
        progress_report(_("%zu of %zu graded"), ended, class->count);
        poll(lines + told, started - told, ended < started ? -1 : 0);
        for (size_t i = told; i < started; i++) {
            if (lines[i].fd >= 0 && lines[i].revents) {
                collect(&all[i], lines[i].fd);
                lines[i].fd = -1;
                ended++;
            }
        }
        for (; told < started && lines[told].fd < 0; told++)
            hand_over(class, told, &all[told].result);
    }
    free(lines);
    free(all);
}
