/*
 * The secrets themselves are tried first, then every code, each time in alphabet order. A later
 * guess must therefore be strictly better, which settles ties and lets a filter discard nearly
 * every guess by the slice. The search stops at a cost that nothing could beat.
 */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"

enum {
    FEW_GUESSES = 24,         /* up to here, one at a time is quicker than a slice */
    SYMMETRY_PAIRS = 1 << 16, /* pairs of a secret and a guess that repay a look for symmetries */
    THREAD_PAIRS = 1 << 23,   /* and those that repay starting threads */
    PACKING_SECRETS = 150,    /* repacking a guess costs as much as trying it on so many */
};

/*
 * The kernel cannot multiply, but it can add up capped sizes. What a part has beyond a cap is a
 * ramp, max(0, size - cap), and any convex cost lies just above some sum of ramps. So "this guess
 * costs less than the best so far" implies "its capped sum is at least so much", which is a filter.
 * Below, `sizes` has a part's size for each reply.
 */

static uint64_t cost_of(const struct mm_solver *solver, const uint32_t *sizes)
{
    uint64_t largest = 0, sum = 0;
    for (unsigned reply = 0; reply < solver->table->replies; reply++) {
        const uint64_t cost = solver->part_costs[sizes[reply]];
        largest = MAX(largest, cost);
        sum += cost;
    }
    return solver->options.strategy->measure.largest_only ? largest : sum;
}

/* The least that a guess with at most so many parts could cost. */
static uint64_t least_cost(const struct mm_solver *solver, size_t secrets, unsigned parts)
{
    const size_t size = secrets / parts, larger = secrets % parts;
    const uint64_t small = solver->part_costs[size];
    const uint64_t large = solver->part_costs[size + (larger > 0)];
    return solver->options.strategy->measure.largest_only
               ? large
               : larger * large + (parts - larger) * small;
}

static void add_ramp(struct mm_caps *caps, uint64_t size)
{
    if (caps->count > 0 && caps->cap[caps->count - 1].size == size)
        caps->cap[caps->count - 1].weight++;
    else
        caps->cap[caps->count++] = (struct mm_cap){(uint32_t)size, 1};
}

/*
 * Fits ramps of slope `unit` under the cost of a part, for sizes up to `largest`, and returns their
 * number. The first n together make a line, which the nth moves just under the curve where the
 * two run parallel.
 */
static uint64_t fit_ramps(const uint64_t *costs, uint64_t unit, uint64_t largest,
                          struct mm_caps *caps)
{
    uint64_t ramps = 0, offset = 0, start = 1;
    for (uint64_t size = 1; size < largest; size++) {
        const uint64_t cost = costs[size], slope = costs[size + 1] - cost;
        while ((ramps + 1) * unit <= slope && ramps < MM_CAPS_MAX) {
            const uint64_t reach = ++ramps * size - cost / unit;
            start = MAX(offset + start, reach) - offset;
            offset += start;
            add_ramp(caps, start);
        }
    }
    return ramps;
}

/* A filter that passes every guess which costs less than this one, and few others. */
static void filter_cheaper(const struct mm_solver *solver, const uint32_t *sizes,
                           struct mm_filter *filter)
{
    uint64_t secrets = 0, largest = 0, parts = 0;
    for (unsigned reply = 0; reply < solver->table->replies; reply++) {
        secrets += sizes[reply];
        largest = MAX(largest, sizes[reply]);
        parts += sizes[reply] > 0;
    }
    mm_filter_reset(filter, MM_WIN_COUNTED);
    if (solver->options.strategy->measure.largest_only) {
        add_ramp(&filter->caps, largest - 1);
        filter->need = (uint32_t)secrets;
        return;
    }

    /* Counting parts is much quicker, and is filter enough if no guess with fewer could pass. */
    const uint64_t most = cost_of(solver, sizes) - 1;
    uint64_t unit = solver->part_costs[2], ramps = 1;
    if (most / unit <= secrets - parts) {
        add_ramp(&filter->caps, 1);
    } else {
        const uint64_t *costs = solver->part_costs,
                       slope = solver->options.strategy->measure.ramp_slope;
        unit = slope ? slope : 1 + (costs[largest] - costs[largest - 1]) / 8;
        ramps = fit_ramps(costs, unit, largest, &filter->caps);
    }
    /* Among large parts, rounded logarithms are a hair short of convex. */
    const uint64_t allowed = most / unit + (secrets > 1024);
    filter->need = (uint32_t)(ramps * secrets - MIN(allowed, ramps * secrets));
}

struct choice {
    uint64_t cost;
    uint32_t guess;
    uint32_t sizes[MM_REPLIES_MAX];
};

struct selection {
    const struct mm_solver *solver;
    struct mm_set secrets;
    size_t threads;
    struct mm_symmetry symmetry;

    const struct mm_guesses *guesses;
    uint64_t least_possible;
    atomic_size_t next_slice;
    struct choice best_before; /* the best before these guesses */
    pthread_mutex_t lock;
    struct choice best;
};

static bool improve(const struct selection *selection, struct choice *best, uint32_t guess,
                    const uint32_t *sizes)
{
    const uint64_t cost = cost_of(selection->solver, sizes);
    if (cost >= best->cost)
        return false;
    best->cost = cost;
    best->guess = guess;
    memcpy(best->sizes, sizes, selection->solver->table->replies * sizeof *sizes);
    return true;
}

static void try_each(struct selection *selection, struct mm_set list)
{
    const struct mm_code_table *table = selection->solver->table;
    for (size_t i = 0; i < list.count && selection->best.cost > selection->least_possible; i++) {
        uint32_t sizes[MM_REPLIES_MAX];
        table->kernel->split(table, selection->secrets, list.codes[i], sizes, NULL);
        improve(selection, &selection->best, list.codes[i], sizes);
    }
}

static void scan_share(void *context, size_t worker)
{
    struct selection *selection = context;
    const struct mm_solver *solver = selection->solver;
    struct choice best = selection->best_before;
    struct mm_filter filter;
    filter_cheaper(solver, best.sizes, &filter);

    struct mm_scan scan;
    mm_scan_start(&scan, solver->table, selection->guesses, selection->secrets,
                  &selection->symmetry, &filter);
    scan.shared = &selection->next_slice;
    while (mm_scan_next(&scan)) {
        uint32_t sizes[MM_REPLIES_MAX];
        mm_scan_sizes(&scan, sizes);
        if (!improve(selection, &best, scan.guess, sizes))
            continue;
        if (best.cost <= selection->least_possible) {
            selection->next_slice = selection->guesses->slices;
            break;
        }
        filter_cheaper(solver, best.sizes, &filter);
        mm_scan_refilter(&scan);
    }
    mm_scan_end(&scan);
    (void)worker;

    pthread_mutex_lock(&selection->lock);
    if (best.cost < selection->best.cost ||
        (best.cost == selection->best.cost && best.guess < selection->best.guess))
        selection->best = best;
    pthread_mutex_unlock(&selection->lock);
}

static void try_guesses(struct selection *selection, const struct mm_guesses *guesses)
{
    const bool large = (uint64_t)guesses->count * selection->secrets.count >= THREAD_PAIRS;
    selection->guesses = guesses;
    selection->next_slice = 0;
    selection->best_before = selection->best;
    threads_run(large && guesses->slices > 1 ? selection->threads : 1, scan_share, selection);
}

static void try_list(struct selection *selection, struct mm_set list)
{
    if (list.count <= FEW_GUESSES) {
        try_each(selection, list);
        return;
    }
    try_each(selection, (struct mm_set){list.codes, 1}); /* a filter needs a guess to beat */
    if (selection->best.cost <= selection->least_possible)
        return;
    struct mm_guesses guesses = mm_guesses_new(selection->solver->table, list);
    try_guesses(selection, &guesses);
    free(guesses.planes);
}

/*
 * Packs the guesses anew without the equivalent ones, which pays for a large set, and tries them.
 */
static void try_repacked(struct selection *selection, const struct mm_guesses *guesses)
{
    const struct mm_code_table *table = selection->solver->table;
    uint32_t *list = memory_resize(NULL, guesses->count, sizeof *list);
    size_t count = 0;
    const struct mm_filter everything = {0};
    struct mm_scan scan;
    mm_scan_start(&scan, table, guesses, selection->secrets, &selection->symmetry, &everything);
    while (mm_scan_next(&scan))
        if (!mm_symmetry_has_earlier(table, &selection->symmetry, scan.guess))
            list[count++] = scan.guess;
    mm_scan_end(&scan);
    try_list(selection, (struct mm_set){list, count});
    free(list);
}

static bool is_worth_repacking(const struct selection *selection)
{
    const struct mm_symmetry *symmetry = &selection->symmetry;
    return selection->secrets.count >= PACKING_SECRETS &&
           (symmetry->absent || symmetry->swappable || symmetry->permutations);
}

static void try_all(struct selection *selection)
{
    const struct mm_solver *solver = selection->solver;
    const struct mm_code_table *table = solver->table;
    const struct mm_set secrets = selection->secrets;
    if ((uint64_t)secrets.count * table->count >= SYMMETRY_PAIRS)
        mm_symmetry_find(table, secrets, &selection->symmetry);
    else
        mm_symmetry_find_quickly(table, secrets, 0, &selection->symmetry);

    selection->least_possible = least_cost(solver, secrets.count, table->replies);
    if (secrets.count == table->count) {
        try_repacked(selection, &table->guesses);
        return;
    }
    if (is_worth_repacking(selection)) {
        struct mm_guesses members = mm_guesses_new(table, secrets);
        try_repacked(selection, &members);
        free(members.planes);
    } else {
        try_list(selection, secrets);
    }

    /* A guess that is not a secret cannot win, so it has one part fewer. */
    selection->least_possible = least_cost(solver, secrets.count, table->replies - 1);
    if (solver->options.consistent || selection->best.cost <= selection->least_possible)
        return;
    if (is_worth_repacking(selection))
        try_repacked(selection, &table->guesses);
    else
        try_guesses(selection, &table->guesses);
}

uint64_t mm_heuristic_choose(const struct mm_solver *solver, struct mm_set secrets, unsigned played,
                             size_t threads, uint32_t *guess)
{
    (void)played;
    if (*guess == MM_ANY_GUESS && secrets.count <= 2)
        *guess = secrets.codes[0];
    if (*guess != MM_ANY_GUESS) {
        uint32_t sizes[MM_REPLIES_MAX];
        solver->table->kernel->split(solver->table, secrets, *guess, sizes, NULL);
        return cost_of(solver, sizes);
    }
    struct selection selection = {solver, secrets, threads, .lock = PTHREAD_MUTEX_INITIALIZER,
                                  .best.cost = UINT64_MAX};
    try_all(&selection);
    *guess = selection.best.guess;
    return selection.best.cost;
}
