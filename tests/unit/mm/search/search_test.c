/* `optimal` and `deep`, with each of their options, against a search that tries everything. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"
#include "unit.h"

enum { SECRETS_MAX = 27, ANY_DEPTH = 31, NEVER = 100000, SLOTS = 1 << 18, REPLIES = 64 };

/* A set is a bit for each of the game's secrets. */
struct naive {
    struct mm_space space;
    bool consistent;
    size_t codes, secrets;
    uint32_t *is_secret;        /* for each code, its bit or 0 */
    uint32_t (*parts)[REPLIES]; /* for each code, the secrets that give each reply but the win */
    uint32_t (*known)[2];       /* a set and depth, and their total */
};

static unsigned least_total(struct naive *naive, uint32_t set, unsigned depth);

static unsigned total_after(struct naive *naive, uint32_t set, unsigned depth, size_t guess)
{
    if (depth == 0 || (naive->consistent && !(naive->is_secret[guess] & set)))
        return NEVER;
    unsigned total = __builtin_popcount(set);
    for (unsigned reply = 0; reply < REPLIES; reply++) {
        const uint32_t part = set & naive->parts[guess][reply];
        if (part == set)
            return NEVER;
        total += part ? least_total(naive, part, depth == ANY_DEPTH ? depth : depth - 1) : 0;
    }
    return MIN(total, NEVER);
}

static unsigned least_total(struct naive *naive, uint32_t set, unsigned depth)
{
    const uint32_t key = set << 5 | depth;
    size_t slot = random_mix(key) % SLOTS;
    while (naive->known[slot][0] && naive->known[slot][0] != key)
        slot = (slot + 1) % SLOTS;
    if (!naive->known[slot][0]) {
        naive->known[slot][0] = key;
        naive->known[slot][1] = NEVER;
        for (size_t guess = 0; guess < naive->codes; guess++) {
            const unsigned total = total_after(naive, set, depth, guess);
            naive->known[slot][1] = MIN(naive->known[slot][1], total);
        }
    }
    return naive->known[slot][1];
}

/* Of the guesses that reach the total, the first secret, or else the first code. */
static size_t first_best(struct naive *naive, uint32_t set, unsigned depth)
{
    const unsigned least = least_total(naive, set, depth);
    for (size_t i = 0; i < naive->codes; i++)
        if (naive->is_secret[i] & set && total_after(naive, set, depth, i) == least)
            return i;
    size_t i = 0;
    while (total_after(naive, set, depth, i) > least)
        i++;
    return i;
}

static struct naive make_naive(struct mm_space space, bool consistent)
{
    struct naive naive = {space, consistent, .codes = mm_space_size(&space)};
    naive.is_secret = memory_new(naive.codes, sizeof *naive.is_secret);
    naive.parts = memory_new(naive.codes, sizeof *naive.parts);
    naive.known = memory_new(SLOTS, sizeof *naive.known);
    for (size_t rank = 0; rank < naive.codes; rank++) {
        const struct mm_code secret = mm_code_at(&space, rank);
        if (!mm_secret_allowed(&space, &secret))
            continue;
        naive.is_secret[rank] = 1U << naive.secrets++;
        for (size_t i = 0; i < naive.codes; i++) {
            const struct mm_code guess = mm_code_at(&space, i);
            const struct mm_reply reply = mm_score(&space, &secret, &guess);
            naive.parts[i][8 * reply.black + reply.white] |= i == rank ? 0 : naive.is_secret[rank];
        }
    }
    return naive;
}

static struct mm_secrets *random_secrets(const struct mm_space *space, size_t wanted,
                                         struct random *random)
{
    struct mm_secrets *list = memory_new(1, sizeof *list + wanted * sizeof *list->codes);
    for (uint32_t rank = 0, size = mm_space_size(space); rank < size; rank++)
        if (random_below(random, size - rank) < wanted - list->count)
            list->codes[list->count++] = mm_code_at(space, rank);
    return list;
}

/* The total, or NEVER. `least` asks for the least depth. */
static unsigned solve(const struct mm_space *space, struct mm_solver_options options, bool least,
                      struct mm_tree *tree, unsigned *worst)
{
    struct error error;
    struct mm_solver *solver = mm_solver_new(space, &options, &error);
    ck_assert(!least || mm_solver_set_least_depth(solver, NULL, 0, &error) == MM_FOUND);
    const enum mm_outcome outcome = mm_solver_tree(solver, NULL, 0, tree, &error);
    mm_solver_free(solver);
    struct mm_summary summary;
    mm_tree_summarize(tree, &summary);
    *worst = summary.worst;
    return outcome == MM_FOUND ? summary.total : NEVER;
}

static void compare(struct naive *naive, unsigned seed)
{
    const uint32_t all = (1U << naive->secrets) - 1;
    unsigned least = 1, worst;
    while (least_total(naive, all, least) == NEVER)
        least++;
    const unsigned depths[] = {ANY_DEPTH, least + 1, least, least - 1, least};
    for (size_t i = 0; i < COUNT_OF(depths) && depths[i] > 0; i++) {
        const bool asks_least = i == 4;
        const struct mm_solver_options options = {
            (seed + i) % 2 ? &mm_optimal : &mm_deep, naive->consistent, .width = UINT32_MAX,
            .max_depth = depths[i] == ANY_DEPTH || asks_least ? 0 : depths[i]};
        struct mm_tree tree = {0};
        const unsigned total = solve(&naive->space, options, asks_least, &tree, &worst);
        unit_require(total == least_total(naive, all, depths[i]) && worst <= depths[i],
                     "seed %u, case %zu", seed, i);
        unit_require(total == NEVER || tree.nodes->guess == first_best(naive, all, depths[i]),
                     "seed %u, case %zu", seed, i);
        mm_tree_free(&tree);
    }
    struct mm_tree tree = {0};
    const struct mm_solver_options narrow = {&mm_deep, naive->consistent, .width = 1 + seed % 3};
    const unsigned total = solve(&naive->space, narrow, seed % 2, &tree, &worst);
    unit_require(total < NEVER && total >= least_total(naive, all, ANY_DEPTH) && worst >= least,
                 "seed %u", seed);
    mm_tree_free(&tree);
}

START_TEST(every_option_equals_the_naive_search)
{
    static const unsigned sizes[][2] = {{1, 7}, {2, 4}, {2, 5}, {3, 3}, {4, 2},
                                        {3, 5}, {4, 4}, {2, 9}, {7, 2}, {4, 7}};
    for (unsigned seed = 0; seed < 8 * COUNT_OF(sizes); seed++) {
        struct mm_space space = {sizes[seed / 8][0], sizes[seed / 8][1], .black_only = seed & 1};
        space.no_repeat = seed % 8 >= 6 && space.pegs <= space.colors;
        struct random random = random_start(seed, 0);
        const size_t codes = mm_space_size(&space);
        const size_t wanted =
            MIN(codes - 1, 6 + random_below(&random, space.black_only || codes > 1000 ? 6 : 14));
        struct mm_secrets *list = random_secrets(&space, wanted, &random);
        space.secrets =
            codes > (space.black_only ? 16 : SECRETS_MAX) || seed % 8 >= 4 ? list : NULL;
        struct naive naive = make_naive(space, seed % 4 >= 2 && seed % 3 > 0);
        cpu_force_level(MIN(seed % 3, cpu_best_level()));
        compare(&naive, seed);
        free(naive.is_secret);
        free(naive.parts);
        free(naive.known);
        free(list);
    }
}
END_TEST

/* One secret for each reply to a code, itself included, so that the total is 2 * count - 1. */
static size_t separable_set(const struct mm_code_table *table, struct random *random,
                            uint32_t *codes)
{
    const uint32_t guess = random_below(random, table->count);
    uint32_t chosen[MM_REPLIES_MAX] = {0}, seen[MM_REPLIES_MAX] = {0}, sizes[MM_REPLIES_MAX];
    uint8_t reply;
    for (uint32_t code = 0; code < table->count; code++) {
        table->kernel->split(table, (struct mm_set){&code, 1}, guess, sizes, &reply);
        if (random_below(random, ++seen[reply]) == 0)
            chosen[reply] = code;
    }
    size_t count = 0;
    for (unsigned number = 0; number < table->replies; number++)
        if (seen[number] && (number + 1 == table->replies || random_below(random, 4) > 0))
            codes[count++] = chosen[number];
    return count;
}

START_TEST(no_bound_passes_a_known_total)
{
    const struct mm_space space = {.pegs = 4, .colors = 10};
    const struct mm_turn turn = {{{0, 1, 2, 3}}, {2, 2}};
    struct error error;
    cpu_force_level(CPU_BASELINE);
    struct mm_solver *solver =
        mm_solver_new(&space, &(struct mm_solver_options){.strategy = &mm_optimal}, &error);
    ck_assert_int_eq(mm_solver_next(solver, &turn, 1, &(struct mm_code){0}, &error), MM_FOUND);
    for (unsigned seed = 0; seed < 300; seed++) {
        struct random random = random_start(seed, 0);
        uint32_t codes[MM_REPLIES_MAX], room[MM_REPLIES_MAX];
        const size_t count = separable_set(solver->table, &random, codes);
        struct mm_problem problem = {
            {codes, count},
            count,
            .key_room = room,
            .bound = mm_bound_by_size(count, count, solver->table->replies - 1)};
        mm_bound_quickly(solver, &problem);
        mm_bound_by_scan(solver, &problem, MM_IMPOSSIBLE);
        unit_require(problem.bound.least == 2 * count - 1 && problem.bound.exact, "seed %u", seed);
    }
    mm_solver_free(solver);
}
END_TEST

START_TEST(deep_depends_on_neither_threads_kernel_nor_memory)
{
    const struct mm_space space = {.pegs = 4, .colors = 7};
    struct mm_tree trees[3] = {{0}};
    for (unsigned way = 0, worst; way < COUNT_OF(trees); way++) {
        cpu_force_level(MIN(way, cpu_best_level()));
        threads_set_limit(1 + 2 * way);
        const struct mm_solver_options options = {&mm_deep, .width = 12,
                                                  .max_memory = way == 1 ? 700000 : 0};
        /* It is above the least total, so the choice of guesses matters. */
        ck_assert_uint_gt(solve(&space, options, false, &trees[way], &worst), 11228);
        ck_assert_uint_eq(trees[way].count, trees->count);
        for (size_t i = 0; i < trees->count; i++)
            unit_require(trees[way].nodes[i].guess == trees->nodes[i].guess, "node %zu differs", i);
    }
    for (size_t way = 0; way < COUNT_OF(trees); way++)
        mm_tree_free(&trees[way]);
}
END_TEST

UNIT_TESTS(no_bound_passes_a_known_total, every_option_equals_the_naive_search,
           deep_depends_on_neither_threads_kernel_nor_memory)
