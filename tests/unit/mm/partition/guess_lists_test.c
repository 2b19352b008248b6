/* Going by multisets visits the same guesses as trying each guess on its own. */
#include <stdlib.h>

#include "base/base.h"
#include "mm/partition/partition.h"
#include "unit.h"

static uint32_t naive_sum(const struct mm_space *space, struct mm_set secrets,
                          const struct mm_filter *filter, uint32_t rank)
{
    const struct mm_code guess = mm_code_at(space, rank);
    uint32_t sizes[7][7] = {{0}}, capped_sum = 0;
    for (size_t i = 0; i < secrets.count; i++) {
        const struct mm_code secret = mm_code_at(space, secrets.codes[i]);
        const struct mm_reply reply = mm_score(space, &secret, &guess);
        const uint32_t size = ++sizes[reply.black][reply.white];
        for (unsigned cap = 0; cap < filter->caps.count; cap++)
            capped_sum += size <= filter->caps.cap[cap].size ? filter->caps.cap[cap].weight : 0;
    }
    return capped_sum + sizes[space->pegs][0] * filter->caps.cap[0].weight;
}

static void note_sum(void *context, uint32_t guess, const struct mm_scan *scan)
{
    uint32_t *capped_sums = context;
    capped_sums[guess] += mm_scan_capped_sum(scan);
}

static void compare(const struct mm_code_table *table, struct mm_guess_lists *lists, unsigned seed)
{
    struct random random = random_start(seed, 0);
    uint32_t codes[150];
    const struct mm_set secrets = {codes, 3 + random_below(&random, seed % 2 ? 12 : 140)};
    const size_t stride = table->count / secrets.count;
    for (size_t i = 0; i < secrets.count; i++)
        codes[i] = i * stride + random_below(&random, stride);
    struct mm_filter filter = {.win = MM_WIN_DOUBLED, .caps = {1, {{1, 1}}}};
    for (uint32_t cap = 2; seed % 3 && cap < secrets.count;
         cap += 1 + random_below(&random, 4 * cap))
        filter.caps.cap[filter.caps.count++] = (struct mm_cap){cap, 1 + random_below(&random, 3)};

    uint32_t *expected = memory_new(table->count, sizeof *expected);
    uint32_t *seen = memory_new(table->count, sizeof *seen);
    for (uint32_t guess = 0; guess < table->count; guess++) {
        expected[guess] = naive_sum(&table->space, secrets, &filter, guess);
        filter.need = MAX(filter.need, expected[guess]);
    }
    filter.need -= random_below(&random, filter.need / 4 + 1);
    mm_guess_lists_visit(lists, table, secrets, &(struct mm_symmetry){0}, &filter, note_sum, seen);
    for (uint32_t guess = 0; guess < table->count; guess++)
        unit_require(seen[guess] == (expected[guess] >= filter.need ? expected[guess] : 0),
                     "seed %u, guess %u", seed, guess);
    free(expected);
    free(seen);
}

START_TEST(each_guess_that_passes_is_visited_once)
{
    const struct mm_space spaces[] = {{.pegs = 4, .colors = 9},
                                      {.pegs = 6, .colors = 5},
                                      {.pegs = 3, .colors = 21},
                                      {.pegs = 5, .colors = 8, .no_repeat = true}};
    for (unsigned seed = 0; seed < 24; seed++) {
        cpu_force_level(MIN(seed / 8, cpu_best_level()));
        struct mm_code_table *table = mm_code_table_new(&spaces[seed / 2 % COUNT_OF(spaces)]);
        struct mm_guess_lists *lists = mm_guess_lists_new(table, 0);
        compare(table, lists, seed);
        mm_guess_lists_free(lists);
        mm_code_table_free(table);
    }
}
END_TEST

UNIT_TESTS(each_guess_that_passes_is_visited_once)
