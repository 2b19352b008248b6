/*
 * Nearly every way to miscount the whites treats each colour apart, and depends only on how many
 * pegs of it the secret has, the guess has, and are black. So most models are one formula. Each
 * stands twice in the list, since a loop may run over the guess or over the secret.
 */
#include "judge/mm/mm.h"

#include <string.h>

#include "base/base.h"

enum method {
    SWAPPED,

    /* Pegs are paired off one to one, but the blacks are not set aside first. */
    BLACKS_KEPT,
    SECRETS_BLACKS_KEPT,
    ONE_PASS_MARKING,  /* a secret peg is marked as used when its turn comes */
    ONE_PASS_ERASING,  /* it is overwritten, and can then no longer be black */
    ONE_PASS_REMOVING, /* it is removed from a list of what is left */

    /* A colour counts once. */
    SETS,
    SETS_LESS_BLACKS,
    SETS_LESS_BLACKS_AT_LEAST_0,
    SETS_LESS_BLACK_COLORS,
    SETS_OF_GUESS_LEFT,
    SETS_OF_BOTH_LEFT,

    /* A peg of the secret is never used up. */
    ANY,
    ANY_FOR_GUESS_LEFT,
    ANY_FOR_BOTH_LEFT,
    ANY_IN_SECRET_LEFT,
    ANY_ELSEWHERE,
    EVERY,
    EVERY_FOR_GUESS_LEFT,
    EVERY_FOR_BOTH_LEFT,
    EVERY_ELSEWHERE,

    METHODS
};

_Static_assert(2 * METHODS <= 64, "a set of models is a uint64_t");

struct judge_mm_answer judge_mm_score(const struct mm_space *space,
                                      const struct judge_mm_pair *pair)
{
    const struct mm_reply reply = mm_score(space, &pair->secret, &pair->guess);
    return (struct judge_mm_answer){reply.black, reply.white};
}

bool judge_mm_has_repeat(const struct mm_code *code, unsigned pegs)
{
    for (unsigned i = 1; i < pegs; i++) {
        if (memchr(code->pegs, code->pegs[i], i))
            return true;
    }
    return false;
}

size_t judge_mm_models(void)
{
    return (size_t)2 * METHODS;
}

/* The whites of one colour. The right formula is MIN(secret, guess) - black. */
static int whites(enum method method, int secret, int guess, int black)
{
    if (secret == 0 || guess == 0)
        return 0;
    switch (method) {
    case BLACKS_KEPT:
        return MIN(secret, guess);
    case SECRETS_BLACKS_KEPT:
        return MIN(secret, guess - black);
    case SETS:
        return 1;
    case SETS_LESS_BLACKS:
    case SETS_LESS_BLACKS_AT_LEAST_0:
        return 1 - black;
    case SETS_LESS_BLACK_COLORS:
        return black == 0;
    case SETS_OF_GUESS_LEFT:
        return guess > black;
    case SETS_OF_BOTH_LEFT:
        return guess > black && secret > black;
    case ANY:
        return guess;
    case ANY_FOR_GUESS_LEFT:
        return guess - black;
    case ANY_FOR_BOTH_LEFT:
        return secret > black ? guess - black : 0;
    case ANY_IN_SECRET_LEFT:
        return secret > black ? guess : 0;
    case ANY_ELSEWHERE:
        return secret > 1 ? guess : guess - black;
    case EVERY:
        return secret * guess;
    case EVERY_FOR_GUESS_LEFT:
        return secret * (guess - black);
    case EVERY_FOR_BOTH_LEFT:
        return (secret - black) * (guess - black);
    default:
        return secret * guess - black;
    }
}

static struct judge_mm_answer by_color(enum method method, const struct mm_space *space,
                                       const uint8_t *secret, const uint8_t *guess)
{
    uint8_t in_secret[MM_COLORS_MAX] = {0}, in_guess[MM_COLORS_MAX] = {0};
    uint8_t black[MM_COLORS_MAX] = {0};
    for (unsigned i = 0; i < space->pegs; i++) {
        in_secret[secret[i]]++;
        in_guess[guess[i]]++;
        if (secret[i] == guess[i])
            black[guess[i]]++;
    }
    struct judge_mm_answer answer = {0, 0};
    for (unsigned color = 0; color < space->colors; color++) {
        answer.black += black[color];
        answer.white += whites(method, in_secret[color], in_guess[color], black[color]);
    }
    if (method == SETS_LESS_BLACKS_AT_LEAST_0)
        answer.white = MAX(answer.white, 0);
    return answer;
}

/* Blacks and whites are counted in the same loop, so a white may take the peg of a later black. */
static struct judge_mm_answer in_one_pass(enum method method, unsigned pegs, const uint8_t *secret,
                                          const uint8_t *guess)
{
    bool used[MM_PEGS_MAX + 1] = {false};
    struct judge_mm_answer answer = {0, 0};
    for (unsigned i = 0; i < pegs; i++) {
        unsigned match = 0;
        while (match < pegs && (used[match] || secret[match] != guess[i]))
            match++;
        const bool black = secret[i] == guess[i] && !(method == ONE_PASS_ERASING && used[i]);
        answer.black += black;
        answer.white += !black && match < pegs;
        used[black && method != ONE_PASS_REMOVING ? i : match] = true;
    }
    return answer;
}

struct judge_mm_answer judge_mm_predict(size_t model, const struct mm_space *space,
                                        const struct judge_mm_pair *pair)
{
    const enum method method = (enum method)(model / 2);
    const uint8_t *secret = model % 2 ? pair->guess.pegs : pair->secret.pegs;
    const uint8_t *guess = model % 2 ? pair->secret.pegs : pair->guess.pegs;
    if (method == METHODS)
        return judge_mm_score(space, pair);
    if (method == SWAPPED) {
        const struct judge_mm_answer right = judge_mm_score(space, pair);
        return (struct judge_mm_answer){right.white, right.black};
    }
    if (method >= ONE_PASS_MARKING && method <= ONE_PASS_REMOVING)
        return in_one_pass(method, space->pegs, secret, guess);
    return by_color(method, space, secret, guess);
}

void judge_mm_refute(uint64_t *refuted, const struct mm_space *space,
                     const struct judge_mm_pair *pair, struct judge_mm_answer got)
{
    for (uint64_t left = ~*refuted; left; left &= left - 1) {
        const size_t model = (size_t)__builtin_ctzll(left);
        if (model >= judge_mm_models() || !judge_mm_same(judge_mm_predict(model, space, pair), got))
            *refuted |= UINT64_C(1) << model;
    }
}

bool judge_mm_find_model(uint64_t refuted, size_t *model)
{
    *model = ~refuted ? (size_t)__builtin_ctzll(~refuted) : judge_mm_models();
    return *model < judge_mm_models();
}

bool judge_mm_loses_blacks(size_t model)
{
    return model / 2 == ONE_PASS_ERASING;
}

bool judge_mm_is_total(size_t model)
{
    return model / 2 == BLACKS_KEPT;
}

static const struct judge_mm_mistake mistakes[] = {
    {SWAPPED, "swapped-output",
     N_("Both numbers are right, but in the wrong order. Print the blacks (right colour, "
        "right place) first, then the whites (right colour, wrong place).")},
    {BLACKS_KEPT, "blacks-as-whites",
     N_("The program counts the blacks again as whites. What it prints second is the "
        "number of pegs that the codes have in common: subtract the blacks from it.")},
    {SECRETS_BLACKS_KEPT, "blacks-as-whites",
     N_("The program lets a white use a peg that belongs to a black. Use two loops: the "
        "first counts the blacks and crosses them out in both codes, and only the second "
        "looks for whites, among the pegs that are left.")},
    {SETS, "distinct-colours",
     N_("The program counts each colour only once, as a set does, even if both codes "
        "hold it several times. For each colour, take the smaller of its count in the "
        "secret and its count in the guess. Add these up, and subtract the blacks.")},
    {ANY, "double-counted",
     N_("The program lets one peg earn more than once. Finding a colour in the other "
        "code is not enough: each peg, of the secret and of the guess, may be used only "
        "once. First cross out the blacks in both codes; then, for each white, cross out "
        "the two pegs that matched.")},
};

const struct judge_mm_mistake *judge_mm_mistake(size_t model)
{
    size_t row = COUNT_OF(mistakes) - 1;
    while (mistakes[row].first_method > model / 2)
        row--;
    return &mistakes[row];
}
