#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/partition/partition.h"

static size_t slice_words(const struct mm_code_table *table)
{
    return (size_t)2 * table->places * table->kernel->words;
}

const uint64_t *mm_guesses_slice(const struct mm_code_table *table,
                                 const struct mm_guesses *guesses, size_t slice)
{
    return guesses->planes + slice * slice_words(table);
}

struct mm_guesses mm_guesses_new(const struct mm_code_table *table, struct mm_set list)
{
    const unsigned pegs = table->space.pegs, colors = table->space.colors;
    const size_t words = table->kernel->words, lanes = 64 * words;
    struct mm_guesses guesses = {list.codes, list.count, (list.count + lanes - 1) / lanes, NULL,
                                 false};
    guesses.planes = memory_new_aligned(guesses.slices * slice_words(table), sizeof(uint64_t));
    for (size_t word = 0; 64 * word < guesses.count; word++) {
        uint64_t *places = guesses.planes + word / words * slice_words(table) + word % words;
        uint64_t *occurrences = places + table->places * words;
        for (size_t i = 64 * word; i < 64 * word + 64 && i < guesses.count; i++) {
            const uint8_t *features =
                mm_code_table_pegs(table, guesses.codes ? guesses.codes[i] : (uint32_t)i);
            const uint64_t lane = UINT64_C(1) << i % 64;
            for (unsigned peg = 0; peg < pegs; peg++) {
                places[(peg * colors + features[peg]) * words] |= lane;
                occurrences[features[pegs + peg] * words] |= lane;
            }
        }
    }
    return guesses;
}

/* All pegs but one black and that one white is the only reply that is left out. */
static void number_replies(struct mm_code_table *table)
{
    const unsigned pegs = table->space.pegs;
    for (unsigned black = 0; black <= pegs; black++) {
        table->reply_base[black] = (uint8_t)(table->replies - black);
        table->replies += black + 1 == pegs ? 1 : pegs - black + 1;
    }
}

struct mm_reply mm_code_table_reply(const struct mm_code_table *table, unsigned number)
{
    unsigned black = table->space.pegs;
    while (table->reply_base[black] + black > number)
        black--;
    return (struct mm_reply){(uint8_t)black, (uint8_t)(number - table->reply_base[black] - black)};
}

static void describe_code(struct mm_code_table *table, size_t rank, const struct mm_code *code)
{
    const unsigned pegs = table->space.pegs, colors = table->space.colors;
    uint8_t *features = table->features + rank * 2 * pegs;
    uint64_t *masks = table->masks + rank * 2 * table->mask_words;
    uint8_t seen[MM_COLORS_MAX] = {0};
    for (unsigned peg = 0; peg < pegs; peg++) {
        const unsigned color = code->pegs[peg];
        const unsigned place = peg * colors + color;
        const unsigned occurrence =
            table->space.black_only ? place : seen[color]++ * colors + color;
        features[peg] = (uint8_t)color;
        features[pegs + peg] = (uint8_t)occurrence;
        masks[place / 64 * 2] |= UINT64_C(1) << place % 64;
        masks[occurrence / 64 * 2 + 1] |= UINT64_C(1) << occurrence % 64;
    }
}

size_t mm_code_table_bytes(const struct mm_space *space)
{
    const size_t places = space->pegs * space->colors;
    return mm_space_size(space) * 2 * (space->pegs + (places + 63) / 64 * 8 + (places + 7) / 8);
}

struct mm_code_table *mm_code_table_new(const struct mm_space *space)
{
    struct mm_code_table *table = memory_new(1, sizeof *table);
    table->space = *space;
    table->count = mm_space_size(space);
    table->kernel = KERNEL_PICK(mm_kernel);
    table->places = space->pegs * space->colors;
    table->mask_words = (table->places + 63) / 64;
    table->features = memory_new(table->count, (size_t)2 * space->pegs);
    table->masks = memory_new(table->count * 2 * table->mask_words, sizeof *table->masks);
    number_replies(table);

    struct mm_code code = mm_code_first(space);
    for (size_t rank = 0; rank < table->count; rank++, mm_code_next(space, &code))
        describe_code(table, rank, &code);
    table->guesses = mm_guesses_new(table, (struct mm_set){NULL, table->count});
    return table;
}

void mm_code_table_free(struct mm_code_table *table)
{
    if (!table)
        return;
    free(table->guesses.planes);
    free(table->masks);
    free(table->features);
    free(table);
}

bool mm_set_has(struct mm_set set, uint32_t code)
{
    size_t low = 0;
    for (size_t length = set.count; length > 1; length -= length / 2)
        low += set.codes[low + length / 2] <= code ? length / 2 : 0;
    return set.count > 0 && set.codes[low] == code;
}

void mm_set_partition(const struct mm_code_table *table, struct mm_set set, uint32_t guess,
                      uint32_t *parts, uint32_t *sizes)
{
    uint8_t few[1024];
    uint8_t *replies = set.count <= sizeof few ? few : memory_new(set.count, 1);
    table->kernel->split(table, set, guess, sizes, replies);

    uint32_t next[MM_REPLIES_MAX];
    for (uint32_t reply = 0, start = 0; reply < table->replies; start += sizes[reply++])
        next[reply] = start;
    for (size_t i = 0; i < set.count; i++)
        parts[next[replies[i]]++] = set.codes[i];
    if (replies != few)
        free(replies);
}
