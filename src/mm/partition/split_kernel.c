/*
 * How a whole slice of guesses splits a set of secrets.
 *
 * A secret picks one plane of the slice for each of its places. In every lane, the number of those
 * planes that are set is that guess's blacks; the planes of its occurrences give the matches. Logic
 * gates turn each count into one mask for each value, and the AND of two masks is the guesses that
 * get a given reply. The masks are then ORed, to see which parts exist, or added up, to know their
 * sizes. Nothing here needs more of a processor than AND, OR and XOR.
 */
#include <string.h>

#include "base/base.h"
#include "mm/partition/private.h"

/* Common lengths get a copy of the function in which every loop over pegs is unrolled. */
#define WITH_PEGS(pegs, function, ...)                                                             \
    ((pegs) == 4   ? function(4, __VA_ARGS__)                                                      \
     : (pegs) == 5 ? function(5, __VA_ARGS__)                                                      \
     : (pegs) == 6 ? function(6, __VA_ARGS__)                                                      \
                   : function(pegs, __VA_ARGS__))

enum { WORDS = VECTOR_BYTES / 8, BATCH = 8, RUN_BITS = 7, RUN = (1 << RUN_BITS) - BATCH };

INLINE unsigned reply_to(const struct mm_code_table *table, unsigned words, uint32_t a, uint32_t b)
{
    const uint64_t *x = table->masks + (size_t)a * 2 * words;
    const uint64_t *y = table->masks + (size_t)b * 2 * words;
    int blacks = 0, matches = 0;
    for (unsigned word = 0; word < 2 * words; word += 2) {
        blacks += __builtin_popcountll(x[word] & y[word]);
        matches += __builtin_popcountll(x[word + 1] & y[word + 1]);
    }
    return table->reply_base[blacks] + (unsigned)matches;
}

INLINE void split_with(const struct mm_code_table *table, unsigned words, struct mm_set secrets,
                       uint32_t guess, uint32_t *restrict sizes, uint8_t *restrict replies)
{
    for (size_t i = 0; i < secrets.count; i++) {
        const unsigned reply = reply_to(table, words, guess, secrets.codes[i]);
        sizes[reply]++;
        if (replies)
            replies[i] = (uint8_t)reply;
    }
}

static void split(const struct mm_code_table *table, struct mm_set secrets, uint32_t guess,
                  uint32_t *sizes, uint8_t *replies)
{
    memset(sizes, 0, table->replies * sizeof *sizes);
    if (table->mask_words == 1)
        split_with(table, 1, secrets, guess, sizes, replies);
    else
        split_with(table, table->mask_words, secrets, guess, sizes, replies);
}

/* With up to 7 pegs, each reply has a bit of a word, and a pair of secrets is scored only once. */
static unsigned best_member(const struct mm_code_table *table, struct mm_set secrets,
                            uint32_t *guess)
{
    const bool fits = table->space.pegs < 8 && table->mask_words == 1 && secrets.count <= 64;
    uint64_t places[64], occurrences[64], seen[64];
    for (size_t i = 0; fits && i < secrets.count; i++) {
        const uint64_t *masks = table->masks + 2 * (size_t)secrets.codes[i];
        uint64_t own = UINT64_C(1) << 63; /* the win */
        places[i] = masks[0], occurrences[i] = masks[1];
        for (size_t j = 0; j < i; j++) {
            const uint64_t reply = UINT64_C(1)
                                   << (8 * __builtin_popcountll(places[i] & places[j]) +
                                       __builtin_popcountll(occurrences[i] & occurrences[j]));
            own |= reply;
            seen[j] |= reply;
        }
        seen[i] = own;
    }
    uint64_t best = 0;
    for (size_t i = 0; i < secrets.count; i++) {
        uint64_t parts = fits ? (uint64_t)__builtin_popcountll(seen[i]) : 0;
        uint32_t sizes[MM_REPLIES_MAX];
        if (!fits)
            split(table, secrets, secrets.codes[i], sizes, NULL);
        for (unsigned reply = 0; !fits && reply < table->replies; reply++)
            parts += sizes[reply] > 0;
        best = MAX(best, parts << 32 | secrets.codes[i]);
    }
    *guess = (uint32_t)best;
    return (unsigned)(best >> 32);
}

/* Eight counters share a 64-bit word, a byte each, and are emptied before they can overflow. */
static void count_places(const struct mm_code_table *table, struct mm_set secrets, uint32_t *counts)
{
    memset(counts, 0, table->places * sizeof *counts);
    for (size_t word = 0; word < table->mask_words; word++) {
        for (size_t start = 0; start < secrets.count; start += UINT8_MAX) {
            uint64_t sums[8] = {0};
            for (size_t i = start; i < secrets.count && i < start + UINT8_MAX; i++) {
                const uint64_t mask =
                    table->masks[2 * ((size_t)secrets.codes[i] * table->mask_words + word)];
                UNROLL(8)
                for (unsigned bit = 0; bit < 8; bit++)
                    sums[bit] += mask >> bit & 0x0101010101010101;
            }
            for (size_t place = 64 * word; place < table->places && place < 64 * word + 64; place++)
                counts[place] += (uint8_t)(sums[place % 8] >> (place & 56));
        }
    }
}

static bool drop_equivalent(const struct mm_code_table *table, const uint64_t *slice,
                            const struct mm_symmetry *symmetry, struct mm_lanes *lanes)
{
    const plane *places = (const plane *)slice, *occurrences = places + table->places;
    plane kept = *(plane *)lanes;
    for (uint64_t absent = symmetry->absent; absent; absent &= absent - 1)
        kept &= ~occurrences[__builtin_ctzll(absent)];
    for (uint64_t late = symmetry->swappable; late; late &= late - 1) {
        const unsigned color = (unsigned)__builtin_ctzll(late), other = symmetry->swaps_with[color];
        plane led = none;
        for (const plane *peg = places; peg < occurrences; peg += table->space.colors) {
            kept &= led | ~peg[color];
            led |= peg[other];
        }
    }
    for (unsigned peg = 0; peg < symmetry->separate_pegs; peg++)
        for (uint64_t rest = symmetry->redundant[peg]; rest; rest &= rest - 1)
            kept &= ~places[peg * table->space.colors + (unsigned)__builtin_ctzll(rest)];
    *(plane *)lanes = kept;
    return any(kept);
}

/* The lanes that get each number of blacks, and each number of blacks and whites together. */
struct answers {
    plane blacks[MM_SEARCH_PEGS_MAX + 1];
    plane matches[MM_SEARCH_PEGS_MAX + 1];
};

INLINE void count_matches(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                          size_t secret, plane *matches)
{
    count_shared(pegs, slice + table->places, 0, table->features + (2 * secret + 1) * pegs,
                 matches);
}

INLINE void answer(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                   uint32_t secret, struct answers *answers)
{
    const uint8_t *features = table->features + (size_t)secret * 2 * pegs;
    count_shared(pegs, slice, table->space.colors, features, answers->blacks);
    count_matches(pegs, table, slice, secret, answers->matches);
}

/* The most matches that go with so many blacks: if all but one are black, that one is not white. */
INLINE unsigned most_matches(unsigned pegs, unsigned blacks)
{
    return blacks + 1 == pegs ? blacks : pegs;
}

/* Loops over `blacks` and `matches`, in the order of the replies' numbers. */
#define FOR_EACH_REPLY(pegs)                                                                       \
    UNROLL(8)                                                                                      \
    for (unsigned blacks = 0; blacks <= (pegs); blacks++)                                          \
        UNROLL(8)                                                                                  \
    for (unsigned matches = blacks; matches <= most_matches(pegs, blacks); matches++)

/* A reply is the same if secret and guess are swapped, so secrets can be the lanes too. */
INLINE void split_sliced_with(unsigned pegs, const struct mm_code_table *table,
                              const struct mm_guesses *secrets, uint32_t guess, uint32_t *sizes,
                              plane *parts)
{
    for (size_t slice = 0; slice < secrets->slices; slice++) {
        const plane *planes = (const plane *)secrets->planes + slice * 2 * table->places;
        struct answers answers;
        answer(pegs, table, planes, guess, &answers);
        unsigned reply = 0;
        FOR_EACH_REPLY(pegs)
        {
            const plane part = answers.blacks[blacks] & answers.matches[matches];
            uint32_t size = slice ? sizes[reply] : 0;
            UNROLL(8)
            for (unsigned word = 0; word < WORDS; word++)
                size += (uint32_t)__builtin_popcountll(part[word]);
            parts[reply * secrets->slices + slice] = part;
            sizes[reply++] = size;
        }
    }
    /* The lanes past the last secret match nothing. */
    sizes[0] -= (uint32_t)(secrets->slices * 64 * WORDS - secrets->count);
}

static void split_sliced(const struct mm_code_table *table, const struct mm_guesses *secrets,
                         uint32_t guess, uint32_t *sizes, uint64_t *parts)
{
    WITH_PEGS(table->space.pegs, split_sliced_with, table, secrets, guess, sizes, (plane *)parts);
}

/* seen[blacks][matches]: the lanes in which some secret gives that reply. */
typedef plane replies_seen[MM_SEARCH_PEGS_MAX + 1][MM_SEARCH_PEGS_MAX + 1];

INLINE void see_nothing(unsigned pegs, replies_seen seen)
{
    FOR_EACH_REPLY(pegs)
    seen[blacks][matches] = none;
}

INLINE void add_up_parts(unsigned pegs, replies_seen seen, enum mm_win_weight win,
                         struct mm_capped_sums *capped_sums)
{
    const plane wins = seen[pegs][pegs];
    plane sum[8] = {win == MM_WIN_DOUBLED ? wins : none}, waiting = none;
    seen[pegs][pegs] = win == MM_WIN_LEFT_OUT ? none : wins;
    unsigned added = 0;
    FOR_EACH_REPLY(pegs)
    {
        if (added++ % 2 == 0)
            waiting = seen[blacks][matches];
        else
            increment(sum + 1, mm_bits(added + 1) - 1, add(sum, waiting, seen[blacks][matches]));
    }
    capped_sums->bits = mm_bits(added + 1);
    if (added % 2)
        increment(sum, capped_sums->bits, waiting);
    UNROLL(8)
    for (unsigned bit = 0; bit < mm_bits(added + 1); bit++)
        *(plane *)&capped_sums->planes[bit] = sum[bit];
}

INLINE void count_parts_with(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                             struct mm_set secrets, enum mm_win_weight win,
                             struct mm_capped_sums *capped_sums)
{
    replies_seen seen;
    see_nothing(pegs, seen);
    for (size_t i = 0; i < secrets.count; i++) {
        struct answers answers;
        answer(pegs, table, slice, secrets.codes[i], &answers);
        FOR_EACH_REPLY(pegs)
        seen[blacks][matches] |= answers.blacks[blacks] & answers.matches[matches];
    }
    add_up_parts(pegs, seen, win, capped_sums);
}

static void count_parts(const struct mm_code_table *table, const uint64_t *slice,
                        struct mm_set secrets, enum mm_win_weight win,
                        struct mm_capped_sums *capped_sums)
{
    WITH_PEGS(table->space.pegs, count_parts_with, table, (const plane *)slice, secrets, win,
              capped_sums);
}

/* At best, each secret gives a reply that is new, among those with its number of matches. */
INLINE void bound_parts_with(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                             struct mm_set secrets, enum mm_win_weight win,
                             struct mm_capped_sums *capped_sums)
{
    replies_seen seen;
    see_nothing(pegs, seen);
    for (size_t i = 0; i < secrets.count; i++) {
        plane left[MM_SEARCH_PEGS_MAX + 1];
        count_matches(pegs, table, slice, secrets.codes[i], left);
        FOR_EACH_REPLY(pegs)
        {
            const plane taken = seen[blacks][matches];
            seen[blacks][matches] |= left[matches];
            left[matches] &= taken;
        }
    }
    /* The first secret with all its pegs matched may be the win, which can be worth more. */
    if (win != MM_WIN_LEFT_OUT && pegs > 1) {
        const plane first = seen[0][pegs];
        seen[0][pegs] = seen[pegs][pegs];
        seen[pegs][pegs] = first;
    }
    add_up_parts(pegs, seen, win, capped_sums);
}

static void bound_parts(const struct mm_code_table *table, const uint64_t *slice,
                        struct mm_set secrets, enum mm_win_weight win,
                        struct mm_capped_sums *capped_sums)
{
    WITH_PEGS(table->space.pegs, bound_parts_with, table, (const plane *)slice, secrets, win,
              capped_sums);
}

/* Adds a batch of answers to sizes that lie `stride` planes apart. */
INLINE void add_answers(unsigned pegs, const struct answers *batch, plane *restrict size,
                        unsigned stride, unsigned bits)
{
    for (unsigned blacks = 0; blacks <= pegs; blacks++) {
        for (unsigned matches = blacks; matches <= most_matches(pegs, blacks); matches++) {
            plane in[BATCH];
            UNROLL(8)
            for (unsigned i = 0; i < BATCH; i++)
                in[i] = batch[i].blacks[blacks] & batch[i].matches[matches];
            add_batch(size, bits, in);
            size += stride;
        }
    }
}

/* Counts fewer than 2^bits secrets, into sizes that have that many digits. */
INLINE void count_run(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                      struct mm_set secrets, plane *sizes, unsigned bits)
{
    memset(sizes, 0, table->replies * bits * sizeof *sizes);
    for (size_t start = 0; start < secrets.count; start += BATCH) {
        struct answers batch[BATCH];
        const size_t count = MIN(BATCH, secrets.count - start);
        for (size_t i = 0; i < count; i++)
            answer(pegs, table, slice, secrets.codes[start + i], &batch[i]);
        for (size_t i = count; i < BATCH; i++) {
            UNROLL(8)
            for (unsigned n = 0; n <= pegs; n++)
                batch[i].blacks[n] = batch[i].matches[n] = none;
        }
        switch (mm_bits(start + count)) {
        case 4:
            add_answers(pegs, batch, sizes, bits, 4);
            break;
        case 5:
            add_answers(pegs, batch, sizes, bits, 5);
            break;
        case 6:
            add_answers(pegs, batch, sizes, bits, 6);
            break;
        case 7:
            add_answers(pegs, batch, sizes, bits, 7);
            break;
        default:
            add_answers(pegs, batch, sizes, bits, 3);
        }
    }
}

/* A large set is counted in runs, which keeps the carries short, and the runs are added up. */
INLINE void count_sizes_with(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                             struct mm_set secrets, plane *sizes)
{
    const unsigned bits = mm_bits(secrets.count);
    plane run_sizes[MM_REPLIES_MAX * RUN_BITS];
    const bool single = bits <= RUN_BITS;
    if (!single)
        memset(sizes, 0, table->replies * bits * sizeof *sizes);
    for (size_t start = 0, length = single ? secrets.count : RUN; start < secrets.count;
         start += length) {
        const struct mm_set run = {secrets.codes + start, MIN(length, secrets.count - start)};
        count_run(pegs, table, slice, run, single ? sizes : run_sizes, MIN(bits, RUN_BITS));
        for (unsigned reply = 0; !single && reply < table->replies; reply++) {
            plane *size = sizes + reply * bits, carry = none;
            UNROLL(8)
            for (unsigned bit = 0; bit < RUN_BITS; bit++)
                carry = add(&size[bit], run_sizes[reply * RUN_BITS + bit], carry);
            increment(size + RUN_BITS, bits - RUN_BITS, carry);
        }
    }
}

static void count_sizes(const struct mm_code_table *table, const uint64_t *slice,
                        struct mm_set secrets, uint64_t *sizes)
{
    WITH_PEGS(table->space.pegs, count_sizes_with, table, (const plane *)slice, secrets,
              (plane *)sizes);
}

/* Starts each sum at the win's second count, which is 0 unless the win is doubled. */
static void start_sums(size_t secrets, const struct mm_caps *caps, enum mm_win_weight win,
                       plane wins, struct mm_capped_sums *capped_sums)
{
    size_t most = caps->cap[0].weight;
    for (unsigned i = 0; i < caps->count; i++)
        most += secrets * caps->cap[i].weight;
    capped_sums->bits = mm_bits(most);
    for (unsigned bit = 0; bit < capped_sums->bits; bit++)
        *(plane *)&capped_sums->planes[bit] =
            win == MM_WIN_DOUBLED && caps->cap[0].weight >> bit & 1 ? wins : none;
}

static void add_to_sums(const plane *sum, unsigned bits, uint32_t weight,
                        struct mm_capped_sums *capped_sums)
{
    for (const unsigned length = capped_sums->bits; weight; weight &= weight - 1) {
        const unsigned shift = (unsigned)__builtin_ctz(weight);
        plane carry = none;
        for (unsigned bit = 0; bit + shift < length; bit++)
            carry = add((plane *)&capped_sums->planes[bit + shift], bit < bits ? sum[bit] : none,
                        carry);
    }
}

static void sum_sizes(const struct mm_code_table *table, const uint64_t *sizes, size_t secrets,
                      const struct mm_caps *caps, enum mm_win_weight win,
                      struct mm_capped_sums *capped_sums)
{
    const unsigned bits = mm_bits(secrets);
    start_sums(secrets, caps, win, ((const plane *)sizes)[(table->replies - 1) * bits],
               capped_sums);
    for (const struct mm_cap *cap = caps->cap; cap < caps->cap + caps->count; cap++) {
        plane sum[MM_SUM_BITS_MAX];
        sum_capped((const plane *)sizes, bits, table->replies, cap->size, sum);
        add_to_sums(sum, bits, cap->weight, capped_sums);
    }
}

/* How many secrets have each number of matches. */
INLINE void count_matches_with(unsigned pegs, const struct mm_code_table *table, const plane *slice,
                               struct mm_set secrets, plane *sizes)
{
    const unsigned bits = mm_bits(secrets.count);
    memset(sizes, 0, (pegs + 1) * bits * sizeof *sizes);
    for (size_t start = 0; start < secrets.count; start += BATCH) {
        plane batch[MM_SEARCH_PEGS_MAX + 1][BATCH];
        for (size_t i = 0; i < BATCH; i++) {
            plane matches[MM_SEARCH_PEGS_MAX + 1];
            const bool is_there = start + i < secrets.count;
            count_matches(pegs, table, slice, secrets.codes[is_there ? start + i : 0], matches);
            UNROLL(8)
            for (unsigned n = 0; n <= pegs; n++)
                batch[n][i] = is_there ? matches[n] : none;
        }
        for (unsigned n = 0; n <= pegs; n++)
            add_batch(sizes + n * bits, bits, batch[n]);
    }
}

/* At best, the secrets with n matches are shared evenly among their n + 1 replies. */
static void bound_capped_sums(const struct mm_code_table *table, const uint64_t *slice,
                              struct mm_set secrets, const struct mm_caps *caps,
                              enum mm_win_weight win, struct mm_capped_sums *capped_sums)
{
    const unsigned pegs = table->space.pegs, bits = mm_bits(secrets.count);
    plane sizes[(MM_SEARCH_PEGS_MAX + 1) * MM_SUM_BITS_MAX], sum[MM_SUM_BITS_MAX];
    WITH_PEGS(pegs, count_matches_with, table, (const plane *)slice, secrets, sizes);
    start_sums(secrets.count, caps, win, at_least(sizes + pegs * bits, 1, bits, 1), capped_sums);
    for (const struct mm_cap *cap = caps->cap; cap < caps->cap + caps->count; cap++) {
        for (unsigned n = 0; n <= pegs; n++) {
            sum_capped_with(bits, bits, sizes + n * bits, bits, 1, MIN(n + 1, pegs) * cap->size,
                            sum);
            add_to_sums(sum, bits, cap->weight, capped_sums);
        }
    }
}

static void keep_small(const struct mm_code_table *table, const uint64_t *sizes, size_t secrets,
                       uint32_t largest, struct mm_lanes *lanes)
{
    const unsigned bits = mm_bits(secrets);
    for (unsigned reply = 0; reply < table->replies; reply++)
        *(plane *)lanes &= ~at_least((const plane *)sizes + reply * bits, 1, bits, largest + 1);
}

static bool keep_at_least(const struct mm_capped_sums *capped_sums, uint32_t need, bool best,
                          struct mm_lanes *lanes)
{
    const size_t stride = sizeof(struct mm_lanes) / sizeof(plane);
    plane kept = *(plane *)lanes &
                 at_least((const plane *)capped_sums->planes, stride, capped_sums->bits, need);
    const bool some = any(kept);
    for (unsigned bit = capped_sums->bits; some && best && bit-- > 0;) {
        const plane digit = *(const plane *)&capped_sums->planes[bit];
        kept &= digit | (none - !any(kept & digit));
    }
    *(plane *)lanes = kept;
    return some;
}

static uint32_t greatest(const struct mm_capped_sums *capped_sums)
{
    plane kept = ~none;
    uint32_t capped_sum = 0;
    for (unsigned bit = capped_sums->bits; bit-- > 0;) {
        const plane digit = *(const plane *)&capped_sums->planes[bit];
        const bool is_set = any(kept & digit);
        kept &= digit | (none - !is_set);
        capped_sum = 2 * capped_sum + is_set;
    }
    return capped_sum;
}

const struct mm_kernel KERNEL(mm_kernel) = {
    WORDS,           split,       split_sliced,  best_member,       count_places,
    drop_equivalent, count_parts, bound_parts,   bound_capped_sums, count_sizes,
    sum_sizes,       keep_small,  keep_at_least, greatest};
