/*
 * Backtracking: a secret is built peg by peg. For each turn it must end up with a given number of
 * blacks, and of matches (blacks and whites together), and each peg adds at most one to each. A
 * partial secret is dropped as soon as it has too many for some turn, or too few pegs left to reach
 * the number.
 */
#include <stdlib.h>

#include "base/base.h"
#include "mm/mm.h"

struct needed {
    int black;
    int matches;
    int8_t unclaimed[MM_COLORS_MAX]; /* the guess's pegs of each colour, less the secret's so far */
};

struct search {
    const struct mm_space *space;
    const struct mm_turn *turns;
    struct needed *needs;
    size_t count;
    struct mm_code secret;
    bool used[MM_COLORS_MAX];
    mm_fit_visitor *visit;
    void *context;
};

/* Whether every turn can still get its reply if `peg` takes `color`. */
static bool allows(const struct search *search, unsigned peg, unsigned color)
{
    const unsigned left = search->space->pegs - peg - 1;
    for (size_t i = 0; i < search->count; i++) {
        const struct needed *needed = &search->needs[i];
        const int black = needed->black - (search->turns[i].guess.pegs[peg] == color);
        const int matches = needed->matches - (needed->unclaimed[color] > 0);
        /* As unsigned, a negative number is too large as well. */
        if ((unsigned)black > left || ((unsigned)matches > left && !search->space->black_only))
            return false;
    }
    return true;
}

static void place(struct search *search, unsigned peg, unsigned color)
{
    search->secret.pegs[peg] = (uint8_t)color;
    search->used[color] = search->space->no_repeat;
    for (size_t i = 0; i < search->count; i++) {
        struct needed *needed = &search->needs[i];
        needed->black -= search->turns[i].guess.pegs[peg] == color;
        needed->matches -= needed->unclaimed[color]-- > 0;
    }
}

static void take_back(struct search *search, unsigned peg, unsigned color)
{
    search->used[color] = false;
    for (size_t i = 0; i < search->count; i++) {
        struct needed *needed = &search->needs[i];
        needed->black += search->turns[i].guess.pegs[peg] == color;
        needed->matches += ++needed->unclaimed[color] > 0;
    }
}

static bool extend(struct search *search, unsigned peg)
{
    for (unsigned color = 0; color < search->space->colors; color++) {
        if (search->used[color] || !allows(search, peg, color))
            continue;
        if (peg + 1 == search->space->pegs) {
            search->secret.pegs[peg] = (uint8_t)color;
            if (!search->visit(search->context, &search->secret))
                return false;
            continue;
        }
        place(search, peg, color);
        if (!extend(search, peg + 1))
            return false;
        take_back(search, peg, color);
    }
    return true;
}

static bool each_listed(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                        mm_fit_visitor *visit, void *context)
{
    for (size_t i = 0; i < space->secrets->count; i++) {
        const struct mm_code *secret = &space->secrets->codes[i];
        size_t turn = 0;
        while (turn < count && mm_turn_fits(space, &turns[turn], secret))
            turn++;
        if (turn == count && !visit(context, secret))
            return false;
    }
    return true;
}

bool mm_fits_each(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                  mm_fit_visitor *visit, void *context)
{
    if (space->secrets)
        return each_listed(space, turns, count, visit, context);
    struct needed *needs = memory_new(count, sizeof *needs);
    for (size_t i = 0; i < count; i++) {
        needs[i].black = turns[i].reply.black;
        needs[i].matches = turns[i].reply.black + turns[i].reply.white;
        for (unsigned peg = 0; peg < space->pegs; peg++)
            needs[i].unclaimed[turns[i].guess.pegs[peg]]++;
    }
    struct search search = {space, turns, needs, count, .visit = visit, .context = context};
    const bool finished = extend(&search, 0);
    free(needs);
    return finished;
}

static bool keep_first(void *context, const struct mm_code *secret)
{
    *(struct mm_code *)context = *secret;
    return false;
}

bool mm_fits_first(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                   struct mm_code *secret)
{
    return !mm_fits_each(space, turns, count, keep_first, secret);
}

static bool count_one(void *context, const struct mm_code *secret)
{
    (void)secret;
    ++*(uint64_t *)context;
    return true;
}

uint64_t mm_fits_count(const struct mm_space *space, const struct mm_turn *turns, size_t count)
{
    uint64_t secrets = 0;
    if (count == 0 && !space->secrets)
        return mm_space_size(space);
    mm_fits_each(space, turns, count, count_one, &secrets);
    return secrets;
}

struct ranks {
    const struct mm_space *space;
    uint32_t *list;
    size_t count, capacity;
};

static bool keep_rank(void *context, const struct mm_code *secret)
{
    struct ranks *ranks = context;
    ranks->list = memory_grow(ranks->list, &ranks->capacity, ranks->count + 1, sizeof *ranks->list);
    ranks->list[ranks->count++] = (uint32_t)mm_code_rank(ranks->space, secret);
    return true;
}

uint32_t *mm_fits_ranks(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                        size_t *found)
{
    struct ranks ranks = {.space = space};
    if (count == 0 && !space->secrets) {
        const size_t size = mm_space_size(space);
        ranks.list = memory_resize(NULL, size, sizeof *ranks.list);
        for (; ranks.count < size; ranks.count++)
            ranks.list[ranks.count] = (uint32_t)ranks.count;
    } else {
        mm_fits_each(space, turns, count, keep_rank, &ranks);
    }
    *found = ranks.count;
    return ranks.list;
}

void mm_fits_last_guess(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                        struct mm_code *guess)
{
    bool fits = mm_secret_allowed(space, guess);
    for (size_t i = 0; i < count; i++)
        fits = fits && mm_turn_fits(space, &turns[i], guess);
    if (!fits)
        mm_fits_first(space, turns, count, guess);
}
