/*
 * Many more levels are drawn than the pack needs, at all three difficulties, and some are picked
 * evenly over the scores that they reach. A score is used twice only when all have been used.
 *
 * Users rely on what a seed gives: never change it.
 */
#include <stdlib.h>

#include "mario/generator/generator.h"

enum { SAMPLES_LEAST = 3000, SAMPLES_A_LEVEL = 6 };

struct sample {
    struct mario_pick pick;
    uint64_t score;
    size_t rank; /* among those of its score */
};

static uint64_t hash_level(const struct mario_level *level)
{
    uint64_t hash = 0;
    for (size_t y = 0; y < level->height; y++)
        for (size_t x = 0; x < level->width; x++)
            hash = random_mix(hash + 1 + mario_level_cell(level, x, y));
    return hash | 1;
}

/* Adds a hash to an open-addressed table, where 0 is a free slot. False if it was there. */
static bool add_hash(uint64_t *table, size_t slots, uint64_t hash)
{
    size_t slot = hash % slots;
    while (table[slot] && table[slot] != hash)
        slot = (slot + 1) % slots;
    const bool is_new = !table[slot];
    table[slot] = hash;
    return is_new;
}

/* Draws different levels, until there are enough or no new one comes. Returns how many. */
static size_t draw_samples(struct mario_request request, uint64_t seed, struct sample *samples,
                           size_t wanted)
{
    const size_t slots = 2 * wanted + 1;
    uint64_t *seen = memory_new(slots, sizeof *seen);
    struct mario_level level = {0};
    struct mario_builder builder;
    size_t count = 0;
    for (uint64_t index = 0, last_new = 0; count < wanted && index - last_new < MARIO_REDRAWS_MAX;
         index++) {
        struct random random = random_start(seed, index);
        request.shape.difficulty = MARIO_EASY + index % MARIO_HARD;
        mario_generate(&request, &random, &builder, &level, &(struct error){0});
        if (!add_hash(seen, slots, hash_level(&level)))
            continue;
        samples[count++] = (struct sample){.pick = {index, request.shape.difficulty},
                                           .score = mario_score(&level).total};
        last_new = index;
    }
    mario_level_free(&level);
    free(seen);
    return count;
}

static int by_score(const void *one, const void *other)
{
    const struct sample *a = one, *b = other;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return (a->pick.index > b->pick.index) - (a->pick.index < b->pick.index);
}

static int by_rank(const void *one, const void *other)
{
    const struct sample *a = one, *b = other;
    return a->rank == b->rank ? by_score(a, b) : a->rank < b->rank ? -1 : 1;
}

/* Moves the `count` samples of lowest rank to the front. Those of the last rank are spread out. */
static void choose(struct sample *samples, size_t found, size_t count)
{
    qsort(samples, found, sizeof *samples, by_score);
    for (size_t i = 1; i < found; i++)
        samples[i].rank = samples[i].score == samples[i - 1].score ? samples[i - 1].rank + 1 : 0;
    qsort(samples, found, sizeof *samples, by_rank);
    size_t first = count - 1, end = count;
    while (first > 0 && samples[first - 1].rank == samples[first].rank)
        first--;
    while (end < found && samples[end].rank == samples[first].rank)
        end++;
    const size_t steps = count - first - 1;
    for (size_t i = 1; i <= steps; i++)
        samples[first + i] = samples[first + i * (end - first - 1) / steps];
    qsort(samples, count, sizeof *samples, by_score);
}

bool mario_pack(unsigned width, unsigned height, uint64_t seed, struct mario_pick *picks,
                size_t count, struct error *error)
{
    const struct mario_request request = {.shape = {.width = width, .height = height},
                                          .most_score = UINT64_MAX};
    const size_t wanted = MAX(SAMPLES_LEAST, count * SAMPLES_A_LEVEL);
    struct sample *samples = memory_new(wanted, sizeof *samples);
    const size_t found = draw_samples(request, seed, samples, wanted);
    if (count > 0 && count <= found)
        choose(samples, found, count);
    for (size_t i = 0; i < MIN(count, found); i++)
        picks[i] = samples[i].pick;
    free(samples);
    return count <= found ||
           error_set(error,
                     _("only %zu different levels of %ux%u were found; ask for fewer, or for a "
                       "larger size"),
                     found, width, height);
}
