#include <stdlib.h>
#include <string.h>

#include "mm/mm.h"

/* How many colours a peg may take once those before it are set. */
static unsigned choices(const struct mm_space *space, unsigned peg)
{
    return space->no_repeat ? space->colors - peg : space->colors;
}

/* The code whose every peg is the choice of that number among the colours still allowed. */
static struct mm_code from_choices(const struct mm_space *space, struct mm_code code)
{
    uint64_t used = 0; /* a bit for each colour */
    for (unsigned peg = 0; space->no_repeat && peg < space->pegs; peg++) {
        uint64_t left = ~used;
        for (unsigned skipped = 0; skipped < code.pegs[peg]; skipped++)
            left &= left - 1;
        code.pegs[peg] = (uint8_t)__builtin_ctzll(left);
        used |= UINT64_C(1) << code.pegs[peg];
    }
    return code;
}

/* The inverse of from_choices. */
static struct mm_code to_choices(const struct mm_space *space, struct mm_code code)
{
    uint64_t used = 0; /* a bit for each colour */
    for (unsigned peg = 0; space->no_repeat && peg < space->pegs; peg++) {
        uint64_t color = UINT64_C(1) << code.pegs[peg];
        code.pegs[peg] = (uint8_t)__builtin_popcountll(~used & (color - 1));
        used |= color;
    }
    return code;
}

bool mm_space_check(const struct mm_space *space, struct error *error)
{
    if (space->pegs < 1 || space->pegs > MM_PEGS_MAX)
        return error_set(error, _("a code has from 1 to %d pegs"), MM_PEGS_MAX);
    if (space->colors < 1 || space->colors > MM_COLORS_MAX)
        return error_set(error, _("a game has from 1 to %d colours"), MM_COLORS_MAX);
    if (space->no_repeat && space->pegs > space->colors)
        return error_set(error, _("%u pegs without repeats need as many colours, not %u"),
                         space->pegs, space->colors);
    return true;
}

uint64_t mm_space_size(const struct mm_space *space)
{
    uint64_t size = 1;
    for (unsigned peg = 0; peg < space->pegs; peg++)
        if (__builtin_mul_overflow(size, choices(space, peg), &size))
            return UINT64_MAX;
    return size;
}

bool mm_space_check_listable(const struct mm_space *space, struct error *error)
{
    return mm_space_size(space) <= MM_CODES_MAX ||
           error_set(error, _("%u pegs of %u colours make more codes than the limit of 2^32"),
                     space->pegs, space->colors);
}

struct mm_code mm_code_first(const struct mm_space *space)
{
    return from_choices(space, (struct mm_code){0});
}

bool mm_code_next(const struct mm_space *space, struct mm_code *code)
{
    struct mm_code odometer = to_choices(space, *code);
    for (unsigned peg = space->pegs; peg-- > 0;) {
        if (++odometer.pegs[peg] < choices(space, peg)) {
            *code = from_choices(space, odometer);
            return true;
        }
        odometer.pegs[peg] = 0;
    }
    return false;
}

uint64_t mm_code_rank(const struct mm_space *space, const struct mm_code *code)
{
    struct mm_code digits = to_choices(space, *code);
    uint64_t rank = 0;
    for (unsigned peg = 0; peg < space->pegs; peg++)
        rank = rank * choices(space, peg) + digits.pegs[peg];
    return rank;
}

struct mm_code mm_code_at(const struct mm_space *space, uint64_t rank)
{
    struct mm_code digits = {0};
    for (unsigned peg = space->pegs; peg-- > 0;) {
        digits.pegs[peg] = (uint8_t)(rank % choices(space, peg));
        rank /= choices(space, peg);
    }
    return from_choices(space, digits);
}

struct mm_code mm_code_random(const struct mm_space *space, struct random *random)
{
    struct mm_code digits = {0};
    for (unsigned peg = 0; peg < space->pegs; peg++)
        digits.pegs[peg] = (uint8_t)random_below(random, choices(space, peg));
    return from_choices(space, digits);
}

struct mm_code mm_secret_random(const struct mm_space *space, struct random *random)
{
    return space->secrets
               ? space->secrets->codes[random_below(random, (uint32_t)space->secrets->count)]
               : mm_code_random(space, random);
}

bool mm_secret_allowed(const struct mm_space *space, const struct mm_code *code)
{
    return !space->secrets || bsearch(code, space->secrets->codes, space->secrets->count,
                                      sizeof *code, mm_code_compare);
}

int mm_code_compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct mm_code));
}

bool mm_code_equal(const struct mm_code *a, const struct mm_code *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/*
 * Each peg of the guess claims a peg of its colour in the secret, while any is left. That counts
 * the blacks and the whites together.
 */
struct mm_reply mm_score(const struct mm_space *space, const struct mm_code *secret,
                         const struct mm_code *guess)
{
    int8_t unclaimed[MM_COLORS_MAX] = {0};
    int black = 0, claimed = 0;
    for (unsigned peg = 0; peg < space->pegs; peg++) {
        black += secret->pegs[peg] == guess->pegs[peg];
        unclaimed[secret->pegs[peg]]++;
    }
    for (unsigned peg = 0; peg < space->pegs; peg++)
        claimed += unclaimed[guess->pegs[peg]]-- > 0;
    return (struct mm_reply){(uint8_t)black, (uint8_t)(space->black_only ? 0 : claimed - black)};
}
