/* `simple` needs no code table, and so serves spaces that are too large for one. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"

struct growth {
    const struct mm_space *space;
    struct mm_tree *tree;
    size_t count, found;
    uint32_t *sorted;
    uint16_t *replies;
};

/* Sorts secrets by reply, as blacks * (pegs + 1) + whites. ends[n] is where reply n's stop. */
static void sort_by_reply(const struct growth *growth, uint32_t *secrets, size_t count,
                          const struct mm_code *guess, size_t *ends)
{
    const unsigned base = growth->space->pegs + 1;
    for (size_t i = 0; i < count; i++) {
        const struct mm_code secret = mm_code_at(growth->space, secrets[i]);
        const struct mm_reply reply = mm_score(growth->space, &secret, guess);
        growth->replies[i] = (uint16_t)(reply.black * base + reply.white);
        ends[growth->replies[i] + 1]++;
    }
    for (unsigned reply = 1; reply < base * base; reply++)
        ends[reply] += ends[reply - 1];
    for (size_t i = 0; i < count; i++)
        growth->sorted[ends[growth->replies[i]]++] = secrets[i];
    memcpy(secrets, growth->sorted, count * sizeof *secrets);
}

static void grow(struct growth *growth, struct mm_reply reply, uint32_t guess, uint32_t *secrets,
                 size_t count)
{
    if (count == 1 && secrets[0] == guess) {
        mm_tree_open(growth->tree, reply, guess, true);
        growth->found++;
        return;
    }
    progress_report(_("%zu of %zu secrets found"), growth->found, growth->count);
    const unsigned base = growth->space->pegs + 1, win = growth->space->pegs * base;
    const struct mm_code code = mm_code_at(growth->space, guess);
    size_t *ends = memory_new((size_t)base * base, sizeof *ends);
    sort_by_reply(growth, secrets, count, &code, ends);

    const bool wins = ends[win] > ends[win - 1];
    const size_t node = mm_tree_open(growth->tree, reply, guess, wins);
    growth->found += wins;
    for (size_t number = 0, start = 0; number < win; start = ends[number++]) {
        const struct mm_reply next = {(uint8_t)(number / base), (uint8_t)(number % base)};
        if (ends[number] > start)
            grow(growth, next, secrets[start], secrets + start, ends[number] - start);
    }
    mm_tree_close(growth->tree, node);
    free(ends);
}

bool mm_grow_simple(const struct mm_solver *solver, uint32_t *secrets, size_t count,
                    unsigned played, uint32_t first, struct mm_tree *tree)
{
    struct growth growth = {&solver->space, tree, count,
                            .sorted = memory_new(count, sizeof *growth.sorted),
                            .replies = memory_new(count, sizeof *growth.replies)};
    grow(&growth, (struct mm_reply){0}, first == MM_ANY_GUESS ? secrets[0] : first, secrets, count);
    free(growth.replies);
    free(growth.sorted);
    struct mm_summary summary;
    mm_tree_summarize(tree, &summary);
    return !solver->options.max_depth || played + summary.worst <= solver->options.max_depth;
}

static double rating(const struct mm_split *split)
{
    return split->wins;
}

const struct mm_strategy mm_simple = {
    .name = "simple",
    .meaning = N_("play the first code that could be the secret"),
    .rating_name = "fits",
    .rating = rating,
};
