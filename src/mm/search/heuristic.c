/*
 * The secrets themselves are tried first, then every code, each time in alphabet order. A later
 * guess must therefore be strictly better, which settles ties and lets a sieve discard nearly every
 * guess by the slice. The search stops at a cost that nothing could beat.
 */
#include "mm/search/heuristic.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/threads.h"

enum {
    FEW_GUESSES = 24,         /* up to here, one at a time is quicker than a slice */
    SYMMETRY_PAIRS = 1 << 16, /* pairs of a secret and a guess that repay a look for symmetries */
    THREAD_PAIRS = 1 << 23,   /* and those that repay starting threads */
    PACKING_SECRETS = 150,    /* a guess costs as much to repack as to try on these */
};

struct choice {
    uint64_t cost;
    uint32_t guess;
    uint32_t sizes[MM_REPLIES_MAX];
};

struct contest {
    const struct mm_heuristic *heuristic;
    struct mm_set secrets;
    size_t threads;
    struct mm_symmetry symmetry;

    const struct mm_deck *deck;
    uint64_t floor;
    atomic_size_t next_slice;
    struct choice holder; /* the best before this deck */
    pthread_mutex_t lock;
    struct choice best;
};

static bool improve(const struct contest *contest, struct choice *best, uint32_t guess,
                    const uint32_t *sizes)
{
    const struct mm_measure *measure = &contest->heuristic->measure;
    const uint64_t cost = mm_measure_cost(measure, sizes);
    if (cost >= best->cost)
        return false;
    best->cost = cost;
    best->guess = guess;
    memcpy(best->sizes, sizes, measure->replies * sizeof *sizes);
    return true;
}

static void try_each(struct contest *contest, struct mm_set guesses)
{
    const struct mm_book *book = contest->heuristic->book;
    for (size_t i = 0; i < guesses.count && contest->best.cost > contest->floor; i++) {
        uint32_t sizes[MM_REPLIES_MAX];
        book->kernel->split(book, contest->secrets, guesses.codes[i], sizes, NULL);
        improve(contest, &contest->best, guesses.codes[i], sizes);
    }
}

static void scan_share(void *context, size_t worker)
{
    struct contest *contest = context;
    const struct mm_heuristic *heuristic = contest->heuristic;
    struct choice best = contest->holder;
    struct mm_sieve sieve;
    mm_measure_sieve(&heuristic->measure, best.sizes, &sieve);

    struct mm_scan scan;
    mm_scan_start(&scan, heuristic->book, contest->deck, contest->secrets, &contest->symmetry,
                  &sieve);
    scan.shared = &contest->next_slice;
    while (mm_scan_next(&scan)) {
        uint32_t sizes[MM_REPLIES_MAX];
        mm_scan_sizes(&scan, sizes);
        if (!improve(contest, &best, scan.guess, sizes))
            continue;
        if (best.cost <= contest->floor) {
            contest->next_slice = contest->deck->slices;
            break;
        }
        mm_measure_sieve(&heuristic->measure, best.sizes, &sieve);
        mm_scan_resift(&scan);
    }
    mm_scan_end(&scan);
    (void)worker;

    pthread_mutex_lock(&contest->lock);
    if (best.cost < contest->best.cost ||
        (best.cost == contest->best.cost && best.guess < contest->best.guess))
        contest->best = best;
    pthread_mutex_unlock(&contest->lock);
}

static void try_deck(struct contest *contest, const struct mm_deck *deck)
{
    const bool large = (uint64_t)deck->count * contest->secrets.count >= THREAD_PAIRS;
    contest->deck = deck;
    contest->next_slice = 0;
    contest->holder = contest->best;
    threads_run(large && deck->slices > 1 ? contest->threads : 1, scan_share, contest);
}

static void try_list(struct contest *contest, struct mm_set guesses)
{
    if (guesses.count <= FEW_GUESSES) {
        try_each(contest, guesses);
        return;
    }
    try_each(contest, (struct mm_set){guesses.codes, 1}); /* a sieve needs a guess to beat */
    if (contest->best.cost <= contest->floor)
        return;
    struct mm_deck deck = mm_deck_new(contest->heuristic->book, guesses);
    try_deck(contest, &deck);
    mm_deck_free(&deck);
}

/* Tries a deck without its twins: for a large set, it pays to close the gaps that they leave. */
static void try_repacked(struct contest *contest, const struct mm_deck *deck)
{
    const struct mm_book *book = contest->heuristic->book;
    uint32_t *guesses = memory_resize(NULL, deck->count, sizeof *guesses);
    size_t count = 0;
    const struct mm_sieve everything = {0};
    struct mm_scan scan;
    mm_scan_start(&scan, book, deck, contest->secrets, &contest->symmetry, &everything);
    while (mm_scan_next(&scan))
        if (!mm_symmetry_mirrors_earlier(book, &contest->symmetry, scan.guess))
            guesses[count++] = scan.guess;
    mm_scan_end(&scan);
    try_list(contest, (struct mm_set){guesses, count});
    free(guesses);
}

static bool is_worth_repacking(const struct contest *contest)
{
    const struct mm_symmetry *symmetry = &contest->symmetry;
    return contest->secrets.count >= PACKING_SECRETS &&
           (symmetry->spare || symmetry->followers || symmetry->mirrors);
}

static uint32_t choose(const struct mm_heuristic *heuristic, struct mm_set secrets, size_t threads)
{
    const struct mm_book *book = heuristic->book;
    if (secrets.count <= 2)
        return secrets.codes[0];

    struct contest contest = {heuristic, secrets, threads, .lock = PTHREAD_MUTEX_INITIALIZER,
                              .best.cost = UINT64_MAX};
    if ((uint64_t)secrets.count * book->count >= SYMMETRY_PAIRS)
        mm_symmetry_find(book, secrets, &contest.symmetry);
    else
        mm_symmetry_find_absent(book, secrets, &contest.symmetry);

    contest.floor = mm_measure_floor(&heuristic->measure, secrets.count, book->replies);
    if (secrets.count == book->count) {
        try_repacked(&contest, &book->deck);
        return contest.best.guess;
    }
    if (is_worth_repacking(&contest)) {
        struct mm_deck members = mm_deck_new(book, secrets);
        try_repacked(&contest, &members);
        mm_deck_free(&members);
    } else {
        try_list(&contest, secrets);
    }

    /* No other guess can win, so it has a part fewer. */
    contest.floor = mm_measure_floor(&heuristic->measure, secrets.count, book->replies - 1);
    if (heuristic->consistent || contest.best.cost <= contest.floor)
        return contest.best.guess;
    if (is_worth_repacking(&contest))
        try_repacked(&contest, &book->deck);
    else
        try_deck(&contest, &book->deck);
    return contest.best.guess;
}

bool mm_heuristic_chooser(void *heuristic, struct mm_set secrets, unsigned played, size_t threads,
                          uint32_t *guess)
{
    (void)played;
    *guess = choose(heuristic, secrets, threads);
    return true;
}
