/*
 * A run is dear, so cases are chosen for their traits: the shapes of their repeated colours, their
 * reply, which colour earns what where, which models they expose. Many pairs are drawn, and the
 * next case is always the one with the most traits that no case has yet. When no pair has a new
 * trait, the rest are taken as they are drawn.
 */
#include "judge/mm/mm.h"

#include <stdlib.h>

#include "base/base.h"

enum { POOL_SIZE = 2048, TRAITS_MAX = 4 + MM_PEGS_MAX + 64, TRAIT_KINDS = 1 << 20 };
enum aspect { SHAPES, SECRET_PATTERN, GUESS_PATTERN, REPLY, PEG, EXPOSED_MODEL };

struct candidate {
    struct judge_mm_pair pair;
    size_t count;
    uint32_t traits[TRAITS_MAX]; /* hashes, of which those already covered are dropped */
};

/* A code in the first few of `colors`: evenly drawn codes seldom repeat a colour thrice. */
static struct mm_code draw_code(const struct mm_space *space, const uint8_t *colors,
                                struct random *random)
{
    struct mm_space narrow = *space;
    const unsigned fewest = space->no_repeat ? space->pegs : 1;
    narrow.colors = fewest + random_below(random, space->colors - fewest + 1);
    struct mm_code code = mm_code_random(&narrow, random);
    for (unsigned i = 0; i < space->pegs; i++)
        code.pegs[i] = colors[code.pegs[i]];
    return code;
}

static void shuffle(uint8_t *items, unsigned count, struct random *random)
{
    for (unsigned i = 1; i < count; i++) {
        const unsigned other = random_below(random, i + 1);
        const uint8_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

/*
 * The guess is the secret, or its pegs in another order, or shares its first colours, or is free.
 */
static struct judge_mm_pair draw_pair(const struct mm_space *space, struct random *random)
{
    uint8_t colors[MM_COLORS_MAX];
    for (unsigned color = 0; color < MM_COLORS_MAX; color++)
        colors[color] = (uint8_t)color;
    shuffle(colors, space->colors, random);
    struct judge_mm_pair pair = {.secret = draw_code(space, colors, random)};
    const uint32_t kind = random_below(random, 16);
    if (kind >= 11)
        shuffle(colors, space->colors, random);
    pair.guess = kind < 3 ? pair.secret : draw_code(space, colors, random);
    if (kind < 2)
        shuffle(pair.guess.pegs, space->pegs, random);
    return pair;
}

/* A hash of how often colours repeat, such as "two pairs", wherever they stand. */
static uint64_t shape_of(const struct mm_space *space, const struct mm_code *code)
{
    unsigned counts[MM_COLORS_MAX] = {0};
    uint64_t shape = 0;
    for (unsigned i = 0; i < space->pegs; i++)
        shape += random_mix(++counts[code->pegs[i]]);
    return shape;
}

/* A hash of which pegs are equal, such as "first and last". */
static uint64_t pattern_of(const struct mm_space *space, const struct mm_code *code)
{
    uint64_t pattern = 0;
    for (unsigned i = 0; i < space->pegs; i++) {
        unsigned first = 0;
        while (code->pegs[first] != code->pegs[i])
            first++;
        pattern = random_mix(pattern + first + 1);
    }
    return pattern;
}

static void add_trait(struct candidate *candidate, enum aspect aspect, uint64_t a, uint64_t b)
{
    const uint64_t hash = random_mix(random_mix(random_mix(aspect + 1) + a) + b);
    candidate->traits[candidate->count++] = (uint32_t)(hash % TRAIT_KINDS);
}

static void find_traits(const struct mm_space *space, struct candidate *candidate)
{
    const struct mm_code *secret = &candidate->pair.secret, *guess = &candidate->pair.guess;
    const struct judge_mm_answer right = judge_mm_score(space, &candidate->pair);
    add_trait(candidate, SHAPES, shape_of(space, secret), shape_of(space, guess));
    add_trait(candidate, SECRET_PATTERN, pattern_of(space, secret), 0);
    add_trait(candidate, GUESS_PATTERN, pattern_of(space, guess), 0);
    add_trait(candidate, REPLY, (uint64_t)right.black, (uint64_t)right.white);
    for (unsigned i = 0; i < space->pegs; i++) {
        unsigned in_secret = 0, in_guess = 0;
        for (unsigned j = 0; j < space->pegs; j++) {
            in_secret += secret->pegs[j] == guess->pegs[i];
            in_guess += guess->pegs[j] == guess->pegs[i];
        }
        const bool black = secret->pegs[i] == guess->pegs[i];
        if (black || in_guess <= in_secret)
            add_trait(candidate, PEG, 2 * i + black, guess->pegs[i]);
    }
    for (size_t model = 0; model < judge_mm_models(); model++) {
        if (!judge_mm_same(judge_mm_predict(model, space, &candidate->pair), right))
            add_trait(candidate, EXPOSED_MODEL, model, 0);
    }
}

static struct candidate *most_novel(struct candidate *pool, const bool *covered)
{
    struct candidate *best = pool;
    for (struct candidate *candidate = pool; candidate < pool + POOL_SIZE; candidate++) {
        size_t kept = 0;
        for (size_t i = 0; i < candidate->count; i++) {
            if (!covered[candidate->traits[i]])
                candidate->traits[kept++] = candidate->traits[i];
        }
        candidate->count = kept;
        if (kept > best->count)
            best = candidate;
    }
    return best;
}

void judge_mm_cases(const struct mm_space *space, uint64_t seed, struct judge_mm_pair *pairs,
                    size_t count)
{
    struct random random = random_start(seed, 0);
    struct candidate *pool = memory_new(POOL_SIZE, sizeof *pool);
    bool *covered = memory_new(TRAIT_KINDS, sizeof *covered);
    for (size_t i = 0; i < POOL_SIZE; i++) {
        pool[i].pair = draw_pair(space, &random);
        find_traits(space, &pool[i]);
    }
    size_t done = 0;
    for (const struct candidate *best; done < count && (best = most_novel(pool, covered))->count;) {
        pairs[done++] = best->pair;
        for (size_t i = 0; i < best->count; i++)
            covered[best->traits[i]] = true;
    }
    while (done < count)
        pairs[done++] = draw_pair(space, &random);
    free(covered);
    free(pool);
}
