/*
 * How guesses split a set of secrets into parts, one part for each reply. Every strategy of search/
 * spends its time here, so hundreds of guesses are tried at once, by bit slicing:
 *
 * A slice is as many guesses as a vector register has bits, and each guess has one bit position,
 * its lane. A plane is a vector with one yes-or-no fact about every guess of the slice. A number
 * for each guess takes several planes, one for each binary digit.
 *
 * A guess is good if its parts are many and small. That is measured by a capped sum: the sum of the
 * parts' sizes, each cut down to some cap. With a cap of 1 it is the number of parts.
 */
#ifndef LUDIX_MM_PARTITION_PARTITION_H
#define LUDIX_MM_PARTITION_PARTITION_H

#include <stdatomic.h>

#include "base/base.h"
#include "mm/mm.h"

/* ---- code_table.c: every code of a space, known by its rank ---- */

/* The largest space for every strategy but `simple`, which goes up to MM_CODES_MAX. */
enum { MM_SEARCH_CODES_MAX = 1 << 20 };

/* The limits that follow from having between 2 and 2^20 codes. */
enum {
    MM_SEARCH_PEGS_MAX = 20,
    MM_PLACES_MAX = 132, /* 4 pegs of 33 colours, without repeats */
    MM_REPLIES_MAX = (MM_SEARCH_PEGS_MAX + 1) * (MM_SEARCH_PEGS_MAX + 2) / 2 - 1,
};

/* A set of codes: their ranks, in increasing order. */
struct mm_set {
    const uint32_t *codes;
    size_t count;
};

/*
 * Guesses, cut into slices. A slice has a plane for each place, then one for each occurrence (see
 * below). A guess's lane is set in the planes of the features that it has.
 */
struct mm_guesses {
    const uint32_t *codes; /* each lane's rank; NULL if it is the lane's number */
    size_t count;
    size_t slices;
    uint64_t *planes;
    bool are_multisets; /* each stands for every order of its pegs: see guess_lists.c */
};

/*
 * A code has two kinds of features, one of each for every peg. A place says "peg p has colour c",
 * and an occurrence says "colour c comes more than k times". The places that two codes share are
 * their blacks, and the occurrences that they share are their blacks and whites together, called
 * matches. In a game without whites, the places stand for the occurrences too.
 */
struct mm_code_table {
    struct mm_space space;
    size_t count;
    const struct mm_kernel *kernel;

    /* Replies are numbered in order, the win last: reply_base[blacks] + blacks + whites. */
    unsigned replies;
    uint8_t reply_base[MM_SEARCH_PEGS_MAX + 1];

    unsigned places;     /* pegs * colours; there are as many occurrences */
    uint8_t *features;   /* for each code: its colours, then its occurrences as k * colours + c */
    unsigned mask_words; /* enough for a bit a place */
    uint64_t *masks;     /* for each code: words of places and of occurrences, in turn */
    struct mm_guesses guesses; /* every code */
};

/* The memory that a table of this space takes. */
size_t mm_code_table_bytes(const struct mm_space *space);

struct mm_code_table *mm_code_table_new(const struct mm_space *space);
void mm_code_table_free(struct mm_code_table *table);

struct mm_reply mm_code_table_reply(const struct mm_code_table *table, unsigned number);

static inline const uint8_t *mm_code_table_pegs(const struct mm_code_table *table, uint32_t code)
{
    return table->features + (size_t)code * 2 * table->space.pegs;
}

/* As mm_code_rank, for inner loops. */
static inline uint32_t mm_code_table_rank(const struct mm_code_table *table, const uint8_t *pegs)
{
    uint32_t rank = 0;
    for (unsigned peg = 0; peg < table->space.pegs; peg++) {
        unsigned choice = pegs[peg], choices = table->space.colors;
        for (unsigned before = 0; table->space.no_repeat && before < peg; before++, choices--)
            choice -= pegs[before] < pegs[peg];
        rank = rank * choices + choice;
    }
    return rank;
}

/* The result points into the list, which must outlive it. The caller frees the planes. */
struct mm_guesses mm_guesses_new(const struct mm_code_table *table, struct mm_set list);

const uint64_t *mm_guesses_slice(const struct mm_code_table *table,
                                 const struct mm_guesses *guesses, size_t slice);

bool mm_set_has(struct mm_set set, uint32_t code);

/*
 * Copies the set to `parts` in order of the reply to `guess`, so that each part is a set.
 * `sizes` gets a size for each reply.
 */
void mm_set_partition(const struct mm_code_table *table, struct mm_set set, uint32_t guess,
                      uint32_t *parts, uint32_t *sizes);

/* ---- symmetry.c: guesses that need not be tried ---- */

enum { MM_PERMUTATIONS_MAX = 120 };

/* Turns a code into the one whose peg p is color[code[peg[p]]]. */
struct mm_permutation {
    uint8_t peg[MM_SEARCH_PEGS_MAX];
    uint8_t color[MM_COLORS_MAX];
};

/*
 * The ways to rename colours and reorder pegs that leave a set of secrets unchanged. Two guesses
 * that one of them turns into each other are equivalent: they are exactly as good, so only the
 * earlier is tried. A set of colours has a bit for each.
 */
struct mm_symmetry {
    uint64_t absent;                   /* colours that no secret has, but the first of them */
    uint64_t swappable;                /* colours that may be swapped with an earlier one */
    uint8_t swaps_with[MM_COLORS_MAX]; /* for each of those, the nearest such colour */
    uint64_t alike[MM_COLORS_MAX];     /* a colour and all that it may be swapped with */
    uint64_t largest_group;            /* the largest such group of colours, if it has two */
    unsigned separate_pegs; /* how many pegs `redundant` describes: all of them, or none */
    uint64_t redundant[MM_SEARCH_PEGS_MAX]; /* by peg: colours that an earlier one can replace */
    unsigned permutations;                  /* symmetries that move pegs */
    struct mm_permutation permutation[MM_PERMUTATIONS_MAX];
};

/* Finds only the colours that no secret has, and adds those already known to be `alike`. */
void mm_symmetry_find_quickly(const struct mm_code_table *table, struct mm_set secrets,
                              uint64_t alike, struct mm_symmetry *symmetry);

/* Records that these colours, none of which is `swappable` yet, may be swapped with each other. */
void mm_symmetry_add_alike(struct mm_symmetry *symmetry, uint64_t colors);

/* Finds nearly all symmetries. One that is missed costs time, and changes no result. */
void mm_symmetry_find(const struct mm_code_table *table, struct mm_set secrets,
                      struct mm_symmetry *symmetry);

/*
 * Whether moving pegs gives an earlier equivalent guess. drop_equivalent handles swaps of colours.
 */
bool mm_symmetry_has_earlier(const struct mm_code_table *table, const struct mm_symmetry *symmetry,
                             uint32_t guess);

/* ---- split_kernel.c: the inner loops, compiled for each level of processor ---- */

enum { MM_PLANE_WORDS_MAX = 8, MM_SUM_BITS_MAX = 28, MM_CAPS_MAX = 48 };

/* One bit for each guess of a slice. */
struct mm_lanes {
    _Alignas(64) uint64_t words[MM_PLANE_WORDS_MAX];
};

/* Several caps, each with a weight. Their capped sums are weighted and added up. */
struct mm_caps {
    unsigned count;
    struct mm_cap {
        uint32_t size, weight;
    } cap[MM_CAPS_MAX];
};

/* A number for each guess of a slice: a plane for each binary digit, the lowest first. */
struct mm_capped_sums {
    unsigned bits;
    struct mm_lanes planes[MM_SUM_BITS_MAX];
};

/* How often the winning reply counts as a part. With several caps, only the first doubles it. */
enum mm_win_weight { MM_WIN_LEFT_OUT, MM_WIN_COUNTED, MM_WIN_DOUBLED };

typedef void mm_part_counter(const struct mm_code_table *table, const uint64_t *slice,
                             struct mm_set secrets, enum mm_win_weight win,
                             struct mm_capped_sums *capped_sums);

struct mm_kernel {
    unsigned words; /* in a plane */

    /* One guess: the size of each part and, unless `replies` is NULL, each secret's reply. */
    void (*split)(const struct mm_code_table *table, struct mm_set secrets, uint32_t guess,
                  uint32_t *sizes, uint8_t *replies);

    /* The same for sliced secrets: for each reply, a plane of each slice, with a lane a secret. */
    void (*split_sliced)(const struct mm_code_table *table, const struct mm_guesses *secrets,
                         uint32_t guess, uint32_t *sizes, uint64_t *parts);

    /* The most parts that a member of a small set makes as a guess, and which member. */
    unsigned (*best_member)(const struct mm_code_table *table, struct mm_set secrets,
                            uint32_t *guess);

    /* counts[p * colours + c]: how many of the secrets have colour c at peg p. */
    void (*count_places)(const struct mm_code_table *table, struct mm_set secrets,
                         uint32_t *counts);

    /*
     * Clears the lanes that a swap of colours turns into an earlier guess. False if none is left.
     */
    bool (*drop_equivalent)(const struct mm_code_table *table, const uint64_t *slice,
                            const struct mm_symmetry *symmetry, struct mm_lanes *lanes);

    /* The number of parts; and an upper bound on it over every order of the guess's pegs. */
    mm_part_counter *count_parts, *bound_parts;

    /* Likewise, an upper bound on the capped sum over every order of the guess's pegs. */
    void (*bound_capped_sums)(const struct mm_code_table *table, const uint64_t *slice,
                              struct mm_set secrets, const struct mm_caps *caps,
                              enum mm_win_weight win, struct mm_capped_sums *capped_sums);

    /* The size of each part: for each reply, mm_bits(secrets.count) planes. */
    void (*count_sizes)(const struct mm_code_table *table, const uint64_t *slice,
                        struct mm_set secrets, uint64_t *sizes);

    /* The capped sums of those sizes. */
    void (*sum_sizes)(const struct mm_code_table *table, const uint64_t *sizes, size_t secrets,
                      const struct mm_caps *caps, enum mm_win_weight win,
                      struct mm_capped_sums *capped_sums);

    /* Clears the lanes that have a part larger than `largest`. */
    void (*keep_small)(const struct mm_code_table *table, const uint64_t *sizes, size_t secrets,
                       uint32_t largest, struct mm_lanes *lanes);

    /*
     * Clears the lanes whose sum is below `need` or, if `best`, below another's. False if none is
     * left.
     */
    bool (*keep_at_least)(const struct mm_capped_sums *capped_sums, uint32_t need, bool best,
                          struct mm_lanes *lanes);

    /* The greatest sum of any lane. */
    uint32_t (*greatest)(const struct mm_capped_sums *capped_sums);
};

KERNEL_DECLARE(const struct mm_kernel, mm_kernel);

/* The binary digits of a number, and at least 3: the planes of a part's size. */
static inline unsigned mm_bits(size_t number)
{
    return 64 - (unsigned)__builtin_clzll(number | 4);
}

/* ---- scan.c: going through guesses, and stopping at those that pass a filter ---- */

struct mm_filter {
    uint32_t need;    /* the least capped sum that passes; with no cap, all pass */
    uint32_t largest; /* the largest part that passes, or 0 for any */
    bool only_best;   /* a guess need not pass if another is as good */
    enum mm_win_weight win;
    struct mm_caps caps;
};

/* Takes every cap and condition off. Unlike an initialiser, it leaves the unused caps alone. */
static inline void mm_filter_reset(struct mm_filter *filter, enum mm_win_weight win)
{
    filter->need = filter->largest = filter->caps.count = 0;
    filter->only_best = false;
    filter->win = win;
}

/*
 *     struct mm_scan scan;
 *     mm_scan_start(&scan, table, guesses, secrets, symmetry, filter);
 *     while (mm_scan_next(&scan))
 *         ... scan.guess ...
 *     mm_scan_end(&scan);
 */
struct mm_scan {
    uint32_t guess;
    atomic_size_t *shared; /* set it to let several scans claim slices from one counter */

    const struct mm_code_table *table;
    const struct mm_guesses *guesses;
    struct mm_set secrets;
    const struct mm_symmetry *symmetry;
    const struct mm_filter *filter;

    size_t next_slice, slice;
    unsigned word, lane;
    uint64_t *sizes; /* the planes of count_sizes */
    bool has_sizes, has_parts;
    struct mm_lanes waiting;
    struct mm_capped_sums capped_sums;
};

void mm_scan_start(struct mm_scan *scan, const struct mm_code_table *table,
                   const struct mm_guesses *guesses, struct mm_set secrets,
                   const struct mm_symmetry *symmetry, const struct mm_filter *filter);
bool mm_scan_next(struct mm_scan *scan);
void mm_scan_rewind(struct mm_scan *scan); /* for when the guesses have changed */
void mm_scan_end(struct mm_scan *scan);

/* The current guess's capped sum, and the size of its part for each reply. */
uint32_t mm_scan_capped_sum(const struct mm_scan *scan);
void mm_scan_sizes(const struct mm_scan *scan, uint32_t *sizes);

/* Call one of these on changing the filter: the first will do if only `need` went up. */
void mm_scan_raise(struct mm_scan *scan);
void mm_scan_refilter(struct mm_scan *scan);

/* ---- guess_lists.c: the guesses worth trying, for each pattern of unused colours ---- */

/* Threads may share them. */
struct mm_guess_lists *mm_guess_lists_new(const struct mm_code_table *table, size_t max_bytes);
void mm_guess_lists_free(struct mm_guess_lists *lists);

/* The visitor can ask the scan for the guess's capped sum, and may raise the filter's `need`. */
typedef void mm_guess_visitor(void *context, uint32_t guess, const struct mm_scan *scan);

bool mm_guess_lists_have_multisets(const struct mm_guess_lists *lists);

/*
 * Visits the guesses that pass the filter, in no set order, until its `need` is UINT32_MAX.
 * Without lists, the guesses are the secrets.
 */
void mm_guess_lists_visit(struct mm_guess_lists *lists, const struct mm_code_table *table,
                          struct mm_set secrets, const struct mm_symmetry *symmetry,
                          const struct mm_filter *filter, mm_guess_visitor *visit, void *context);

/* With multisets: no guess leaves more parts than this, a win counted twice. */
uint32_t mm_guess_lists_bound_parts(struct mm_guess_lists *lists, struct mm_set secrets,
                                    const struct mm_symmetry *symmetry);

#endif
