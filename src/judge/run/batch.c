#include "judge/run/private.h"

bool child_run(const struct child_setup *setup, struct child_result *result, struct error *error)
{
    struct child *child = child_start(setup, error);
    if (!child)
        return false;
    while (!child->is_over)
        streams_listen(&child, 1, SECOND);
    child_end(child, result);
    return true;
}

static struct child *start_run(const struct judge_program *program, const struct judge_run *run,
                               struct error *error)
{
    struct word_list words = {0};
    word_list_add_all(&words, program->words);
    word_list_add_all(&words, run->arguments.items);
    const struct child_setup setup = {
        .words = words.items,
        /* Otherwise importing Pygame prints a greeting, which is no part of an answer. */
        .settings = (char *[]){(char[]){"PYGAME_HIDE_SUPPORT_PROMPT=1"}, NULL},
        .input = &run->input,
        .timeout = program->timeout,
        .allowance = run->allowance,
    };
    struct child *child = child_start(&setup, error);
    word_list_free(&words);
    return child;
}

/* The children that are going on, each with the number of its run. */
struct running {
    struct child *children[CHILDREN_AT_ONCE_MAX];
    size_t numbers[CHILDREN_AT_ONCE_MAX];
    size_t count;
};

/* Ends those that are over, and those that no longer count. Earlier runs come first in the list. */
static void end_runs(struct running *running, struct judge_run *runs, size_t *count)
{
    size_t kept = 0;
    for (size_t i = 0; i < running->count; i++) {
        const size_t number = running->numbers[i];
        if (number < *count && !running->children[i]->is_over) {
            running->children[kept] = running->children[i];
            running->numbers[kept++] = number;
            continue;
        }
        child_end(running->children[i], &runs[number].result);
        if (child_was_stopped(&runs[number].result))
            *count = MIN(*count, number + 1);
    }
    running->count = kept;
}

bool judge_run_all(const struct judge_program *program, struct judge_run *runs, size_t *count,
                   struct error *error)
{
    struct running running = {0};
    for (size_t next = 0; next < *count || running.count > 0; end_runs(&running, runs, count)) {
        while (next < *count && running.count < MIN(program->jobs, CHILDREN_AT_ONCE_MAX)) {
            running.children[running.count] = start_run(program, &runs[next], error);
            if (!running.children[running.count]) {
                end_runs(&running, runs, &(size_t){0});
                return false;
            }
            running.numbers[running.count++] = next++;
        }
        progress_report(_("waiting for %s"), program->words[0]);
        streams_listen(running.children, running.count, SECOND);
    }
    return true;
}

void judge_run_free(struct judge_run *run)
{
    word_list_free(&run->arguments);
    buffer_free(&run->input);
    child_result_free(&run->result);
}
