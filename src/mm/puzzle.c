/* Puzzles: turns are added while a second secret fits them, and then the needless ones go. */
#include <string.h>

#include "mm/mm.h"

struct search {
    const struct mm_code *secret;
    struct mm_code other;
};

static bool keep_if_other(void *context, const struct mm_code *code)
{
    struct search *search = context;
    search->other = *code;
    return mm_code_equal(code, search->secret);
}

static bool another_fits(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                         struct search *search)
{
    return !mm_fits_each(space, turns, count, keep_if_other, search);
}

struct mm_turn *mm_puzzle(const struct mm_space *space, const struct mm_code *secret,
                          struct random *random, size_t *count)
{
    struct search search = {.secret = secret};
    struct mm_turn *turns = NULL;
    size_t capacity = 0;
    for (*count = 0; another_fits(space, turns, *count, &search); ++*count) {
        /* This ends, since the other secret is itself a guess that rules it out. */
        struct mm_turn turn;
        do {
            turn.guess = mm_code_random(space, random);
            turn.reply = mm_score(space, secret, &turn.guess);
        } while (mm_reply_wins(space, turn.reply) || mm_turn_fits(space, &turn, &search.other));
        turns = memory_grow(turns, &capacity, *count + 1, sizeof *turns);
        turns[*count] = turn;
    }
    /* Each turn in its turn goes to the end, and is dropped if the others are enough. */
    for (size_t untried = *count; untried > 0; untried--) {
        const struct mm_turn first = turns[0];
        memmove(turns, turns + 1, (*count - 1) * sizeof *turns);
        turns[*count - 1] = first;
        *count -= !another_fits(space, turns, *count - 1, &search);
    }
    return turns;
}
