#include "mm/search/simple.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/progress.h"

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

void mm_simple_grow(const struct mm_space *space, uint32_t *secrets, size_t count,
                    const struct mm_code *first, struct mm_tree *tree)
{
    struct growth growth = {space,
                            tree,
                            count,
                            0,
                            memory_new(count, sizeof *growth.sorted),
                            memory_new(count, sizeof *growth.replies)};
    const uint32_t guess = first ? (uint32_t)mm_code_rank(space, first) : secrets[0];
    grow(&growth, (struct mm_reply){0}, guess, secrets, count);
    free(growth.replies);
    free(growth.sorted);
}
