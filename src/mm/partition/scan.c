#include <stdlib.h>

#include "base/base.h"
#include "mm/partition/partition.h"

void mm_scan_start(struct mm_scan *scan, const struct mm_code_table *table,
                   const struct mm_guesses *guesses, struct mm_set secrets,
                   const struct mm_symmetry *symmetry, const struct mm_filter *filter)
{
    /* No initialiser: clearing the large planes would take longer than scanning a small set. */
    scan->shared = NULL;
    scan->table = table;
    scan->guesses = guesses;
    scan->secrets = secrets;
    scan->symmetry = symmetry;
    scan->filter = filter;
    scan->sizes = NULL;
    mm_scan_rewind(scan);
}

void mm_scan_rewind(struct mm_scan *scan)
{
    scan->next_slice = 0;
    scan->word = scan->table->kernel->words;
}

void mm_scan_end(struct mm_scan *scan)
{
    free(scan->sizes);
}

static size_t slice_start(const struct mm_scan *scan)
{
    return scan->slice * 64 * scan->table->kernel->words;
}

static void fill_lanes(struct mm_scan *scan)
{
    const size_t left = scan->guesses->count - slice_start(scan);
    for (size_t word = 0; word < MM_PLANE_WORDS_MAX; word++)
        scan->waiting.words[word] = UINT64_MAX;
    for (size_t word = left / 64; word < MM_PLANE_WORDS_MAX; word++)
        scan->waiting.words[word] = word == left / 64 ? (UINT64_C(1) << left % 64) - 1 : 0;
}

static void find_capped_sums(struct mm_scan *scan)
{
    const struct mm_code_table *table = scan->table;
    const struct mm_caps *caps = &scan->filter->caps;
    const uint64_t *slice = mm_guesses_slice(table, scan->guesses, scan->slice);
    const enum mm_win_weight win = scan->filter->win;
    const bool only_parts = caps->count == 1 && caps->cap[0].size == 1 && caps->cap[0].weight == 1;
    if (scan->guesses->are_multisets) {
        if (only_parts)
            table->kernel->bound_parts(table, slice, scan->secrets, win, &scan->capped_sums);
        else
            table->kernel->bound_capped_sums(table, slice, scan->secrets, caps, win,
                                             &scan->capped_sums);
        return;
    }
    if (only_parts && !scan->filter->largest) {
        if (!scan->has_parts)
            table->kernel->count_parts(table, slice, scan->secrets, win, &scan->capped_sums);
        scan->has_parts = true;
        return;
    }
    if (!scan->sizes)
        scan->sizes = memory_new_aligned(table->replies * mm_bits(scan->secrets.count),
                                         table->kernel->words * sizeof(uint64_t));
    if (!scan->has_sizes)
        table->kernel->count_sizes(table, slice, scan->secrets, scan->sizes);
    table->kernel->sum_sizes(table, scan->sizes, scan->secrets.count, caps, win,
                             &scan->capped_sums);
    if (scan->filter->largest)
        table->kernel->keep_small(table, scan->sizes, scan->secrets.count, scan->filter->largest,
                                  &scan->waiting);
    scan->has_sizes = true;
    scan->has_parts = false;
}

void mm_scan_raise(struct mm_scan *scan)
{
    if (!scan->table->kernel->keep_at_least(
            &scan->capped_sums, scan->filter->need,
            scan->filter->only_best && !scan->guesses->are_multisets, &scan->waiting))
        scan->word = scan->table->kernel->words;
}

void mm_scan_refilter(struct mm_scan *scan)
{
    if (scan->filter->caps.count == 0)
        return;
    find_capped_sums(scan);
    mm_scan_raise(scan);
}

static bool next_slice(struct mm_scan *scan)
{
    const struct mm_code_table *table = scan->table;
    do {
        scan->slice = scan->shared ? atomic_fetch_add(scan->shared, 1) : scan->next_slice++;
        if (scan->slice >= scan->guesses->slices)
            return false;
        fill_lanes(scan);
    } while (scan->symmetry && !table->kernel->drop_equivalent(
                                   table, mm_guesses_slice(table, scan->guesses, scan->slice),
                                   scan->symmetry, &scan->waiting));
    scan->word = 0;
    scan->has_sizes = scan->has_parts = false;
    mm_scan_refilter(scan);
    return true;
}

bool mm_scan_next(struct mm_scan *scan)
{
    do {
        for (; scan->word < scan->table->kernel->words; scan->word++) {
            uint64_t *waiting = &scan->waiting.words[scan->word];
            if (*waiting == 0)
                continue;
            scan->lane = (unsigned)__builtin_ctzll(*waiting);
            *waiting &= *waiting - 1;
            const size_t index = slice_start(scan) + 64 * scan->word + scan->lane;
            scan->guess = scan->guesses->codes ? scan->guesses->codes[index] : (uint32_t)index;
            return true;
        }
    } while (next_slice(scan));
    return false;
}

/* The current guess's number, out of planes that lie `stride` words apart. */
static uint32_t read_lane(const struct mm_scan *scan, const uint64_t *planes, size_t stride,
                          unsigned bits)
{
    uint32_t number = 0;
    for (unsigned bit = bits; bit-- > 0;)
        number = 2 * number + (planes[bit * stride + scan->word] >> scan->lane & 1);
    return number;
}

uint32_t mm_scan_capped_sum(const struct mm_scan *scan)
{
    return read_lane(scan, (const uint64_t *)scan->capped_sums.planes, MM_PLANE_WORDS_MAX,
                     scan->capped_sums.bits);
}

void mm_scan_sizes(const struct mm_scan *scan, uint32_t *sizes)
{
    const struct mm_code_table *table = scan->table;
    const unsigned bits = mm_bits(scan->secrets.count), words = table->kernel->words;
    if (!scan->has_sizes || 2 * scan->secrets.count < table->replies * bits) {
        table->kernel->split(table, scan->secrets, scan->guess, sizes, NULL);
        return;
    }
    for (unsigned reply = 0; reply < table->replies; reply++)
        sizes[reply] = read_lane(scan, scan->sizes + reply * bits * words, words, bits);
}
