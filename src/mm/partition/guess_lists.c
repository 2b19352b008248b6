/*
 * With many colours, most guesses are equivalent to others: they differ only in colours that no
 * secret has, or that have not been played. Few patterns of such colours arise, so each pattern
 * gets a list without the equivalent guesses, made on first use.
 *
 * A guess's multiset is its colours, whatever their order. Its matches with a secret (blacks and
 * whites together) depend on that alone, and the secrets with n matches fall into at most n + 1
 * parts, one for each number of blacks. So one pass over the multisets, which are few, bounds the
 * capped sum of every guess. Only the multisets with a high enough bound have their permutations
 * tried.
 */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/partition/partition.h"

enum {
    MULTISET_PEGS_MAX = 6, /* with more pegs, a multiset has too many orders to tell much */
    FEW_SLICES = 8,        /* up to here, trying every guess is quicker than going by multisets */
    BUCKETS = 1024,
};

/* Every code, sliced, with the permutations of each multiset side by side. */
struct permutations {
    struct mm_guesses guesses;
    uint32_t *ranks;
    uint32_t *starts; /* by rank: where a multiset's permutations start */
};

/* One slice, which is filled, scanned, and emptied again. The game must have at most 64 places. */
struct packed_slice {
    struct mm_guesses guesses;
    uint32_t ranks[64 * MM_PLANE_WORDS_MAX];
    _Alignas(64) uint64_t planes[2 * 64 * MM_PLANE_WORDS_MAX];
};

static uint32_t multiset_of(const struct mm_code_table *table, uint32_t code)
{
    const uint8_t *pegs = mm_code_table_pegs(table, code);
    uint8_t sorted[MM_SEARCH_PEGS_MAX];
    for (unsigned peg = 0; peg < table->space.pegs; peg++) {
        unsigned place = peg;
        for (; place > 0 && sorted[place - 1] > pegs[peg]; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = pegs[peg];
    }
    return mm_code_table_rank(table, sorted);
}

/* A counting sort: each start is first set to its end, and moves back as the codes are put in. */
static struct permutations list_permutations(const struct mm_code_table *table)
{
    uint32_t *starts = memory_new(table->count + 1, sizeof *starts);
    uint32_t *ranks = memory_new(table->count, sizeof *ranks);
    for (uint32_t code = 0; code < table->count; code++)
        starts[multiset_of(table, code)]++;
    for (size_t code = 1; code <= table->count; code++)
        starts[code] += starts[code - 1];
    for (uint32_t code = (uint32_t)table->count; code-- > 0;)
        ranks[--starts[multiset_of(table, code)]] = code;
    return (struct permutations){mm_guesses_new(table, (struct mm_set){ranks, table->count}), ranks,
                                 starts};
}

static void free_permutations(struct permutations *permutations)
{
    free(permutations->guesses.planes);
    free(permutations->ranks);
    free(permutations->starts);
}

static void empty_slice(struct packed_slice *packed, const struct mm_code_table *table)
{
    packed->guesses = (struct mm_guesses){packed->ranks, .slices = 1, .planes = packed->planes};
    memset(packed->planes, 0,
           (size_t)2 * table->places * table->kernel->words * sizeof *packed->planes);
}

/*
 * Copies lanes that lie within one word on both sides. Only the multiset's features have any set.
 */
static void copy_lanes(struct packed_slice *packed, const struct mm_code_table *table,
                       const struct permutations *permutations, uint32_t multiset, size_t first,
                       size_t count)
{
    const size_t pegs = table->space.pegs, colors = table->space.colors,
                 words = table->kernel->words;
    const size_t lane = packed->guesses.count, word = first / 64;
    const uint64_t *from =
        mm_guesses_slice(table, &permutations->guesses, word / words) + word % words;
    const uint64_t mask = UINT64_MAX >> (64 - count);
    uint64_t *to = packed->planes + lane / 64;
    const uint8_t *features = mm_code_table_pegs(table, multiset);
    for (size_t peg = 0; peg < pegs; peg++) {
        to[(table->places + features[pegs + peg]) * words] |= mask << lane % 64;
        for (size_t at = features[peg] * words; at < table->places * words; at += colors * words)
            to[at] |= (from[at] >> first % 64 & mask) << lane % 64;
    }
    memcpy(packed->ranks + lane, permutations->ranks + first, count * sizeof *packed->ranks);
    packed->guesses.count += count;
}

/* Adds the multiset's permutations from number `*next` on. False if the slice filled up first. */
static bool pack_permutations(struct packed_slice *packed, const struct mm_code_table *table,
                              const struct permutations *permutations, uint32_t multiset,
                              size_t *next)
{
    const size_t start = permutations->starts[multiset], end = permutations->starts[multiset + 1];
    for (size_t first; (first = start + *next) < end;) {
        if (packed->guesses.count == (size_t)64 * table->kernel->words)
            return false;
        const size_t count = MIN(end - first, 64 - MAX(first % 64, packed->guesses.count % 64));
        copy_lanes(packed, table, permutations, multiset, first, count);
        *next += count;
    }
    return true;
}

/* Guesses that own their list of ranks. */
struct owned {
    struct mm_guesses guesses;
    uint32_t *ranks;
};

struct list {
    uint64_t absent, alike;
    struct owned all, multisets; /* a multiset is the code whose pegs are in alphabet order */
    struct list *next;
};

struct mm_guess_lists {
    const struct mm_code_table *table;
    bool have_multisets;
    struct permutations permutations; /* if it has */
    struct list whole;
    pthread_mutex_t lock; /* for adding a list */
    size_t bytes_left;
    struct list *_Atomic buckets[BUCKETS];
};

static struct owned slice_marked(const struct mm_code_table *table, const bool *marks)
{
    size_t count = 0;
    uint32_t *ranks = memory_resize(NULL, table->count, sizeof *ranks);
    for (uint32_t code = 0; code < table->count; code++)
        if (marks[code])
            ranks[count++] = code;
    ranks = memory_resize(ranks, count, sizeof *ranks);
    return (struct owned){mm_guesses_new(table, (struct mm_set){ranks, count}), ranks};
}

static void free_guesses(struct owned *owned)
{
    free(owned->guesses.planes);
    free(owned->ranks);
}

static void fill_list(const struct mm_guess_lists *lists, struct list *list)
{
    const struct mm_code_table *table = lists->table;
    struct mm_symmetry symmetry = {.absent = list->absent};
    mm_symmetry_add_alike(&symmetry, list->alike);
    bool *kept = memory_new(table->count, sizeof *kept);
    const struct mm_filter everything = {0};
    struct mm_scan scan;
    mm_scan_start(&scan, table, &table->guesses, (struct mm_set){0}, &symmetry, &everything);
    while (mm_scan_next(&scan))
        kept[scan.guess] = true;
    mm_scan_end(&scan);
    list->all = slice_marked(table, kept);
    for (uint32_t code = 0; code < table->count; code++)
        kept[code] = kept[code] && lists->have_multisets &&
                     lists->permutations.starts[code] < lists->permutations.starts[code + 1];
    list->multisets = slice_marked(table, kept);
    list->multisets.guesses.are_multisets = true;
    free(kept);
}

struct mm_guess_lists *mm_guess_lists_new(const struct mm_code_table *table, size_t max_bytes)
{
    struct mm_guess_lists *lists = memory_new(1, sizeof *lists);
    *lists = (struct mm_guess_lists){table,
                                     table->space.pegs <= MULTISET_PEGS_MAX &&
                                         table->mask_words == 1 && !table->space.black_only,
                                     .lock = PTHREAD_MUTEX_INITIALIZER, .bytes_left = max_bytes};
    if (lists->have_multisets)
        lists->permutations = list_permutations(table);
    fill_list(lists, &lists->whole);
    return lists;
}

void mm_guess_lists_free(struct mm_guess_lists *lists)
{
    if (!lists)
        return;
    for (size_t i = 0; i < BUCKETS; i++) {
        for (struct list *list = lists->buckets[i], *next; list; list = next) {
            next = list->next;
            free_guesses(&list->all);
            free_guesses(&list->multisets);
            free(list);
        }
    }
    free_permutations(&lists->permutations);
    free_guesses(&lists->whole.all);
    free_guesses(&lists->whole.multisets);
    free(lists);
}

bool mm_guess_lists_have_multisets(const struct mm_guess_lists *lists)
{
    return lists && lists->have_multisets;
}

static const struct list *list_for(struct mm_guess_lists *lists, const struct mm_symmetry *symmetry)
{
    const uint64_t absent = symmetry->absent, alike = symmetry->largest_group;
    if (!absent && !alike)
        return &lists->whole;
    struct list *_Atomic *bucket = &lists->buckets[random_mix(absent * 1000003 + alike) % BUCKETS];
    for (const struct list *list = *bucket; list; list = list->next)
        if (list->absent == absent && list->alike == alike)
            return list;
    /* Two threads may make the same list, which is harmless. */
    struct list *list = &lists->whole;
    pthread_mutex_lock(&lists->lock);
    if (lists->bytes_left > 0) {
        list = memory_new(1, sizeof *list);
        *list = (struct list){absent, alike, .next = *bucket};
        fill_list(lists, list);
        const size_t bytes = (list->all.guesses.count + list->multisets.guesses.count + 1024) *
                             (lists->table->places / 4 + 5);
        lists->bytes_left -= MIN(bytes, lists->bytes_left);
        *bucket = list;
    }
    pthread_mutex_unlock(&lists->lock);
    return list;
}

uint32_t mm_guess_lists_bound_parts(struct mm_guess_lists *lists, struct mm_set secrets,
                                    const struct mm_symmetry *symmetry)
{
    const struct mm_code_table *table = lists->table;
    const struct mm_guesses *multisets = &list_for(lists, symmetry)->multisets.guesses;
    uint32_t most = 0;
    for (size_t slice = 0; slice < multisets->slices; slice++) {
        struct mm_capped_sums capped_sums;
        table->kernel->bound_parts(table, mm_guesses_slice(table, multisets, slice), secrets,
                                   MM_WIN_DOUBLED, &capped_sums);
        const uint32_t capped_sum = table->kernel->greatest(&capped_sums);
        most = MAX(most, capped_sum);
    }
    return most;
}

struct visitor {
    mm_guess_visitor *visit;
    void *context;
};

static bool is_over(const struct mm_scan *scan)
{
    return scan->filter->need == UINT32_MAX;
}

static void visit_each(struct mm_scan *scan, struct visitor visitor)
{
    const struct mm_symmetry *symmetry = scan->symmetry;
    while (!is_over(scan) && mm_scan_next(scan)) {
        const uint32_t need = scan->filter->need;
        if (!symmetry->permutations || !mm_symmetry_has_earlier(scan->table, symmetry, scan->guess))
            visitor.visit(visitor.context, scan->guess, scan);
        if (scan->filter->need != need)
            mm_scan_raise(scan);
    }
}

/*
 * Packs the permutations of each multiset that passes into a slice, and visits it when it is full.
 */
static void visit_permutations(const struct permutations *permutations, struct mm_scan *multisets,
                               struct visitor visitor)
{
    const struct mm_code_table *table = multisets->table;
    struct packed_slice packed;
    empty_slice(&packed, table);
    struct mm_scan scan;
    mm_scan_start(&scan, table, &packed.guesses, multisets->secrets, multisets->symmetry,
                  multisets->filter);
    while (!is_over(&scan) && mm_scan_next(multisets)) {
        for (size_t next = 0;
             !pack_permutations(&packed, table, permutations, multisets->guess, &next);) {
            visit_each(&scan, visitor);
            mm_scan_rewind(&scan);
            empty_slice(&packed, table);
            mm_scan_raise(multisets);
        }
    }
    if (packed.guesses.count > 0)
        visit_each(&scan, visitor);
    mm_scan_end(&scan);
}

void mm_guess_lists_visit(struct mm_guess_lists *lists, const struct mm_code_table *table,
                          struct mm_set secrets, const struct mm_symmetry *symmetry,
                          const struct mm_filter *filter, mm_guess_visitor *visit, void *context)
{
    const struct mm_guesses members =
        lists ? (struct mm_guesses){0} : mm_guesses_new(table, secrets);
    const struct list *list = lists ? list_for(lists, symmetry) : NULL;
    const bool by_multisets =
        mm_guess_lists_have_multisets(lists) && list->all.guesses.slices > FEW_SLICES;
    const struct mm_guesses *guesses = !list          ? &members
                                       : by_multisets ? &list->multisets.guesses
                                                      : &list->all.guesses;
    struct mm_scan scan;
    mm_scan_start(&scan, table, guesses, secrets, symmetry, filter);
    if (by_multisets)
        visit_permutations(&lists->permutations, &scan, (struct visitor){visit, context});
    else
        visit_each(&scan, (struct visitor){visit, context});
    mm_scan_end(&scan);
    free(members.planes);
}
