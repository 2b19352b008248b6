/*
 * Symmetries are read from the secrets themselves, not from the guesses that left them, so those
 * that arise by chance are found too. A symmetry must preserve how often each colour stands at
 * each peg: that table suggests few candidates, and each is then tried on every secret. Swaps of
 * two colours come first, then swaps of one or two pairs of pegs, with whatever change of colours
 * they call for, and last the products of those.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/partition/partition.h"

/* Beyond this there are too many ways to swap two pairs. */
enum { DOUBLE_SWAP_PEGS_MAX = 7 };

struct finder {
    const struct mm_code_table *table;
    struct mm_set secrets;
    uint32_t counts[MM_PLACES_MAX];
    uint64_t *members; /* a bit for each code; made on first use */
    struct mm_permutation identity;
    struct mm_symmetry *symmetry;
};

static void add_swap(struct mm_symmetry *symmetry, unsigned color, unsigned other)
{
    symmetry->swappable |= UINT64_C(1) << color;
    symmetry->swaps_with[color] = (uint8_t)other;
}

void mm_symmetry_add_alike(struct mm_symmetry *symmetry, uint64_t colors)
{
    symmetry->largest_group = colors & (colors - 1) ? colors : 0;
    for (uint64_t rest; (rest = colors & (colors - 1)) != 0; colors = rest)
        add_swap(symmetry, (unsigned)__builtin_ctzll(rest), (unsigned)__builtin_ctzll(colors));
}

/* Returns the colours that some secret has. */
static uint64_t find_absent(const struct mm_code_table *table, struct mm_set secrets,
                            struct mm_symmetry *symmetry)
{
    const uint64_t all = (UINT64_C(1) << table->space.colors) - 1;
    uint64_t present = 0;
    for (size_t i = 0; i < secrets.count; i++)
        present |= table->masks[(size_t)secrets.codes[i] * 2 * table->mask_words + 1] & all;
    for (size_t i = 0; table->space.black_only && i < secrets.count; i++)
        for (unsigned peg = 0; peg < table->space.pegs; peg++)
            present |= UINT64_C(1) << mm_code_table_pegs(table, secrets.codes[i])[peg];

    symmetry->absent = symmetry->largest_group = symmetry->swappable = symmetry->permutations = 0;
    symmetry->separate_pegs = 0;
    const uint64_t absent = all & ~present;
    if (!table->space.no_repeat)
        symmetry->absent = absent & (absent - 1); /* all but the first */
    else
        mm_symmetry_add_alike(symmetry, absent);
    return present;
}

void mm_symmetry_find_quickly(const struct mm_code_table *table, struct mm_set secrets,
                              uint64_t alike, struct mm_symmetry *symmetry)
{
    if (find_absent(table, secrets, symmetry) & alike)
        mm_symmetry_add_alike(symmetry, alike);
}

static inline bool is_member(struct finder *finder, const uint8_t *code)
{
    const struct mm_set secrets = finder->secrets;
    if (!finder->members) {
        finder->members = memory_new(finder->table->count / 64 + 1, sizeof *finder->members);
        for (size_t i = 0; i < secrets.count; i++)
            finder->members[secrets.codes[i] / 64] |= UINT64_C(1) << secrets.codes[i] % 64;
    }
    const uint32_t rank = mm_code_table_rank(finder->table, code);
    return finder->members[rank / 64] >> rank % 64 & 1;
}

static bool preserves(struct finder *finder, const struct mm_permutation *permutation)
{
    const struct mm_code_table *table = finder->table;
    const struct mm_set secrets = finder->secrets;
    if (secrets.count == table->count)
        return true;
    for (size_t i = 0; i < secrets.count; i++) {
        const uint8_t *code = mm_code_table_pegs(table, secrets.codes[i]);
        uint8_t image[MM_SEARCH_PEGS_MAX];
        for (unsigned peg = 0; peg < table->space.pegs; peg++)
            image[peg] = permutation->color[code[permutation->peg[peg]]];
        if (!is_member(finder, image))
            return false;
    }
    return true;
}

/* Whether the counts allow colour `from` to become `to` under this permutation of the pegs. */
static bool counts_agree(const struct finder *finder, const struct mm_permutation *permutation,
                         unsigned from, unsigned to)
{
    const unsigned colors = finder->table->space.colors;
    for (unsigned peg = 0; peg < finder->table->space.pegs; peg++)
        if (finder->counts[permutation->peg[peg] * colors + from] !=
            finder->counts[peg * colors + to])
            return false;
    return true;
}

static void find_swap(struct finder *finder, unsigned color)
{
    for (unsigned other = color; other-- > 0;) {
        if (!counts_agree(finder, &finder->identity, color, other))
            continue;
        struct mm_permutation swap = finder->identity;
        swap.color[color] = (uint8_t)other;
        swap.color[other] = (uint8_t)color;
        if (preserves(finder, &swap)) {
            add_swap(finder->symmetry, color, other);
            return;
        }
    }
}

/* Gives each colour the first image that the counts allow. */
static bool match_colors(const struct finder *finder, struct mm_permutation *permutation)
{
    const unsigned colors = finder->table->space.colors;
    uint64_t taken = 0;
    for (unsigned from = 0; from < colors; from++) {
        unsigned to = 0;
        while (to < colors && (taken >> to & 1 || !counts_agree(finder, permutation, from, to)))
            to++;
        if (to == colors)
            return false;
        permutation->color[from] = (uint8_t)to;
        taken |= UINT64_C(1) << to;
    }
    return true;
}

/* Whether there is room for the permutation, and none so far moves the pegs as it does. */
static bool is_new(const struct finder *finder, const struct mm_permutation *permutation)
{
    const struct mm_symmetry *symmetry = finder->symmetry;
    if (symmetry->permutations == MM_PERMUTATIONS_MAX)
        return false;
    for (unsigned i = 0; i < symmetry->permutations; i++)
        if (memcmp(permutation->peg, symmetry->permutation[i].peg, sizeof permutation->peg) == 0)
            return false;
    return memcmp(permutation->peg, finder->identity.peg, sizeof permutation->peg) != 0;
}

static bool try_permutation(struct finder *finder, struct mm_permutation permutation)
{
    if (!match_colors(finder, &permutation) || !is_new(finder, &permutation) ||
        !preserves(finder, &permutation))
        return false;
    finder->symmetry->permutation[finder->symmetry->permutations++] = permutation;
    return true;
}

static struct mm_permutation swap_pegs(struct mm_permutation permutation, unsigned a, unsigned b)
{
    permutation.peg[a] = (uint8_t)b;
    permutation.peg[b] = (uint8_t)a;
    return permutation;
}

static void add_products(struct finder *finder)
{
    struct mm_symmetry *symmetry = finder->symmetry;
    const unsigned factors = symmetry->permutations;
    for (unsigned i = 0; i < symmetry->permutations && symmetry->permutations < MM_PERMUTATIONS_MAX;
         i++) {
        for (unsigned j = 0; j < factors; j++) {
            const struct mm_permutation *first = &symmetry->permutation[i],
                                        *then = &symmetry->permutation[j];
            struct mm_permutation product = finder->identity;
            for (unsigned peg = 0; peg < finder->table->space.pegs; peg++)
                product.peg[peg] = first->peg[then->peg[peg]];
            for (unsigned color = 0; color < finder->table->space.colors; color++)
                product.color[color] = then->color[first->color[color]];
            if (is_new(finder, &product))
                symmetry->permutation[symmetry->permutations++] = product;
        }
    }
}

static void find_permutations(struct finder *finder)
{
    const unsigned pegs = finder->table->space.pegs;
    uint32_t squares[MM_SEARCH_PEGS_MAX] = {0}; /* two pegs that differ here cannot be swapped */
    const uint32_t *count = finder->counts;
    for (unsigned peg = 0; peg < pegs; peg++)
        for (unsigned color = 0; color < finder->table->space.colors; color++, count++)
            squares[peg] += *count * *count;

    /* Swaps with the nearest partner are enough to put a guess's pegs in order. */
    for (unsigned b = 1; b < pegs; b++)
        for (unsigned a = b; a-- > 0;)
            if (squares[a] == squares[b] &&
                try_permutation(finder, swap_pegs(finder->identity, a, b)))
                break;
    add_products(finder);

    const unsigned known = finder->symmetry->permutations;
    for (unsigned a = 0; a < pegs && pegs <= DOUBLE_SWAP_PEGS_MAX; a++)
        for (unsigned b = a + 1; b < pegs; b++)
            for (unsigned c = a + 1; c < pegs && squares[a] == squares[b]; c++)
                for (unsigned d = c + 1; d < pegs; d++)
                    if (c != b && d != b && squares[c] == squares[d])
                        try_permutation(finder, swap_pegs(swap_pegs(finder->identity, a, b), c, d));
    if (finder->symmetry->permutations > known)
        add_products(finder);
}

static void group_colors(struct mm_symmetry *symmetry, unsigned colors)
{
    for (unsigned color = 0; color < colors; color++) {
        symmetry->alike[color] = UINT64_C(1) << color;
        if (symmetry->swappable >> color & 1)
            symmetry->alike[color] |= symmetry->alike[symmetry->swaps_with[color]];
    }
    for (unsigned color = colors; color-- > 0;)
        if (symmetry->swappable >> color & 1)
            symmetry->alike[symmetry->swaps_with[color]] = symmetry->alike[color];
}

/* Whether swapping two colours at this peg alone leaves the set as it is. */
static bool swaps_at_peg(struct finder *finder, unsigned peg, unsigned color, unsigned other)
{
    const struct mm_code_table *table = finder->table;
    const uint32_t *counts = finder->counts + peg * table->space.colors;
    if (counts[color] != counts[other])
        return false;
    for (size_t i = 0; i < finder->secrets.count && counts[color] > 0; i++) {
        const uint8_t *code = mm_code_table_pegs(table, finder->secrets.codes[i]);
        if (code[peg] != color)
            continue;
        uint8_t image[MM_SEARCH_PEGS_MAX];
        memcpy(image, code, table->space.pegs);
        image[peg] = (uint8_t)other;
        if (!is_member(finder, image))
            return false;
    }
    return true;
}

/*
 * Without whites, a reply never compares one peg with another, so each peg's colours can be renamed
 * separately. A search that missed this would meet the same set under every choice of colours.
 */
static void find_swaps_at_each_peg(struct finder *finder)
{
    const struct mm_space *space = &finder->table->space;
    finder->symmetry->separate_pegs = space->pegs;
    for (unsigned peg = 0; peg < space->pegs; peg++) {
        uint64_t redundant = 0;
        for (unsigned color = 1; color < space->colors; color++)
            for (unsigned earlier = 0; earlier < color && !(redundant >> color & 1); earlier++)
                if (!(redundant >> earlier & 1) && swaps_at_peg(finder, peg, color, earlier))
                    redundant |= UINT64_C(1) << color;
        finder->symmetry->redundant[peg] = redundant;
    }
}

void mm_symmetry_find(const struct mm_code_table *table, struct mm_set secrets,
                      struct mm_symmetry *symmetry)
{
    struct finder finder = {.table = table, .secrets = secrets, .symmetry = symmetry};
    for (unsigned peg = 0; peg < table->space.pegs; peg++)
        finder.identity.peg[peg] = (uint8_t)peg;
    for (unsigned color = 0; color < table->space.colors; color++)
        finder.identity.color[color] = (uint8_t)color;
    table->kernel->count_places(table, secrets, finder.counts);

    const uint64_t present = find_absent(table, secrets, symmetry);
    for (unsigned color = 1; color < table->space.colors; color++)
        if (present >> color & 1)
            find_swap(&finder, color);
    group_colors(symmetry, table->space.colors);
    for (unsigned color = 0; color < table->space.colors; color++)
        if (__builtin_popcountll(symmetry->alike[color]) >
            MAX(1, __builtin_popcountll(symmetry->largest_group)))
            symmetry->largest_group = symmetry->alike[color];
    find_permutations(&finder);
    if (table->space.black_only && !table->space.no_repeat)
        find_swaps_at_each_peg(&finder);
    free(finder.members);
}

/* Whether the permuted code is earlier, once its alike colours are renamed in the earliest way. */
static bool image_is_earlier(const struct mm_symmetry *symmetry,
                             const struct mm_permutation *permutation, const uint8_t *code,
                             unsigned pegs)
{
    uint8_t name[MM_COLORS_MAX];
    uint64_t named = 0, used = 0;
    for (unsigned peg = 0; peg < pegs; peg++) {
        const unsigned color = permutation->color[code[permutation->peg[peg]]];
        if (!(named >> color & 1)) {
            name[color] = (uint8_t)__builtin_ctzll(symmetry->alike[color] & ~used);
            named |= UINT64_C(1) << color;
            used |= UINT64_C(1) << name[color];
        }
        if (name[color] != code[peg])
            return name[color] < code[peg];
    }
    return false;
}

bool mm_symmetry_has_earlier(const struct mm_code_table *table, const struct mm_symmetry *symmetry,
                             uint32_t guess)
{
    const uint8_t *code = mm_code_table_pegs(table, guess);
    for (unsigned i = 0; i < symmetry->permutations; i++)
        if (image_is_earlier(symmetry, &symmetry->permutation[i], code, table->space.pegs))
            return true;
    return false;
}
