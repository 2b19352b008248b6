/*
 * If no guess leaves more than k parts, then the first guess finds at most 1 secret, the second k,
 * the third k * k, and so on. So of m secrets, all need a first guess, at least m - 1 need a
 * second, and at least m - 1 - k a third: the total is at least a sum of terms max(0, m - t), which
 * is m - min(m, t). Added up over the parts of a guess, that is a constant less the guess's capped
 * sum, with a cap at each t. A part splits no more ways than the whole set does, so each set
 * measures its own k and hands it down.
 */
#include "base/base.h"
#include "mm/search/private.h"

enum {
    RAMPS_MAX = 6,
    FEW_SECRETS = 10,   /* with fewer, one of them is often the best guess */
    KEYED_SECRETS = 40, /* with fewer, a rough bound is quicker to work out than to look up */
};

struct mm_bound mm_bound_by_size(size_t count, uint32_t depth, unsigned fanout)
{
    uint64_t total = 0, found = 0, guesses = 0;
    for (uint64_t level = 1; found < count; found += level, level *= fanout, guesses++)
        total += count - found;
    const bool possible = guesses <= depth;
    return (struct mm_bound){.least =
                                 possible ? (uint32_t)MIN(total, MM_IMPOSSIBLE - 1) : MM_IMPOSSIBLE,
                             .fanout = (uint8_t)fanout,
                             .exact = !possible || count <= 2};
}

/* A cap is worth its time only if a reasonable guess can have parts larger than it. */
static bool is_worth_a_cap(const struct mm_problem *problem, uint32_t cap)
{
    return cap < problem->secrets.count * 2 / 7;
}

static void count_parts_only(struct mm_filter *filter, enum mm_win_weight win, uint32_t need)
{
    mm_filter_reset(filter, win);
    filter->need = need;
    filter->caps.cap[filter->caps.count++] = (struct mm_cap){1, 1};
}

uint32_t mm_bound_filter(const struct mm_problem *problem, uint32_t limit, struct mm_filter *filter)
{
    const uint32_t count = (uint32_t)problem->secrets.count, fanout = problem->bound.fanout;
    struct mm_caps *caps = &filter->caps;
    count_parts_only(filter, MM_WIN_DOUBLED, 0);
    uint32_t useless = 1; /* the capped sum of a guess that tells nothing */
    for (uint32_t cap = 1 + fanout; is_worth_a_cap(problem, cap) && caps->count < RAMPS_MAX;
         cap = 1 + cap * fanout) {
        caps->cap[caps->count++] = (struct mm_cap){cap, 1};
        useless += cap;
    }
    /* The most secrets that the guesses left can find. */
    uint32_t most = 0;
    for (uint32_t left = 1; left < problem->depth && most < count; left++)
        most = 1 + most * MAX(fanout, 2);
    if (problem->depth > 2 && 2 * most < count)
        filter->largest = most;

    const uint32_t base = (2 + caps->count) * count;
    if (problem->depth == 2)
        limit = MIN(limit, 2 * count + 1);
    filter->need = 1 + MAX(useless, base - MIN(limit, base));
    return base;
}

struct best {
    struct mm_filter filter;
    uint32_t guess, capped_sum;
    uint32_t most;
};

static void keep_best(void *context, uint32_t guess, const struct mm_scan *scan)
{
    struct best *best = context;
    best->guess = guess;
    best->capped_sum = mm_scan_capped_sum(scan);
    best->filter.need = best->capped_sum < best->most ? best->capped_sum + 1 : UINT32_MAX;
}

/*
 * The greatest capped sum, or the first to reach `most`; one less than `need` if no guess passes.
 */
static uint32_t greatest_sum(const struct mm_solver *solver, const struct mm_problem *problem,
                             struct best *best, uint32_t most)
{
    best->capped_sum = best->filter.need - 1;
    best->most = most;
    best->filter.only_best = true;
    struct mm_symmetry symmetry;
    mm_symmetry_find_quickly(solver->table, problem->secrets, problem->alike, &symmetry);
    mm_guess_lists_visit(solver->lists, solver->table, problem->secrets, &symmetry, &best->filter,
                         keep_best, best);
    return best->capped_sum;
}

static void raise_bound(struct mm_problem *problem, uint32_t least, uint32_t fanout)
{
    struct mm_bound *bound = &problem->bound;
    bound->fanout = (uint8_t)MIN(bound->fanout, fanout);
    const uint32_t sized =
        mm_bound_by_size(problem->secrets.count, problem->depth, bound->fanout).least;
    bound->least = MAX(bound->least, MAX(least, sized));
    if (problem->depth == 2 && bound->least > 2 * problem->secrets.count)
        bound->least = MM_IMPOSSIBLE;
    bound->exact |= bound->least == MM_IMPOSSIBLE;
}

static void try_multisets(const struct mm_solver *solver, struct mm_problem *problem)
{
    const uint32_t count = (uint32_t)problem->secrets.count;
    struct mm_symmetry symmetry;
    mm_symmetry_find_quickly(solver->table, problem->secrets, problem->alike, &symmetry);
    const uint32_t capped_sum =
        mm_guess_lists_bound_parts(solver->lists, problem->secrets, &symmetry);
    raise_bound(problem, 3 * count - capped_sum, capped_sum);
}

static bool leaves_only_pairs(const struct mm_code_table *table, struct mm_set secrets,
                              uint32_t guess)
{
    uint32_t sizes[MM_REPLIES_MAX], largest = 0;
    table->kernel->split(table, secrets, guess, sizes, NULL);
    for (unsigned reply = 0; reply < table->replies; reply++)
        largest = MAX(largest, sizes[reply]);
    return largest <= 2;
}

/*
 * Tries the m secrets themselves as guesses. Any other guess gives a total of at least 2m, so a
 * secret that gives 2m or less cannot be beaten.
 */
static void try_members(const struct mm_solver *solver, struct mm_problem *problem)
{
    const uint32_t count = (uint32_t)problem->secrets.count;
    const bool no_others = solver->options.consistent;
    uint32_t guess;
    const unsigned parts =
        solver->table->kernel->best_member(solver->table, problem->secrets, &guess);
    const uint32_t least = 3 * count - parts - 1;
    raise_bound(problem, no_others ? least : MIN(least, 2 * count),
                no_others ? parts - 1 : UINT8_MAX);
    problem->bound.scanned |= no_others;
    if (problem->width)
        return;
    problem->bound.exact |=
        parts == count ||
        (problem->depth >= 3 &&
         (parts + 1 == count || (no_others && 2 * parts > count &&
                                 leaves_only_pairs(solver->table, problem->secrets, guess))));
}

/* A small set's total is close to what the number of parts says. */
static void scan_small(const struct mm_solver *solver, struct mm_problem *problem, uint32_t enough)
{
    const uint32_t count = (uint32_t)problem->secrets.count, base = 3 * count;
    const uint32_t to_beat = base - MIN(enough, base);
    struct best best;
    count_parts_only(&best.filter, MM_WIN_DOUBLED, to_beat + 1);
    /* A sum of `most` cannot raise the bound. The scan stops there, and so learns no fanout. */
    const uint32_t most = base - MIN(base, problem->bound.least);
    const uint32_t capped_sum = greatest_sum(solver, problem, &best, most);
    raise_bound(problem, base - capped_sum, capped_sum < most ? capped_sum : UINT8_MAX);
    problem->bound.scanned = capped_sum > to_beat;
    problem->bound.exact |= capped_sum > to_beat && !problem->width && 2 * capped_sum >= count &&
                            problem->depth >= 3 &&
                            leaves_only_pairs(solver->table, problem->secrets, best.guess);
}

static void scan_large(const struct mm_solver *solver, struct mm_problem *problem)
{
    struct best best;
    count_parts_only(&best.filter, MM_WIN_LEFT_OUT, 1);
    raise_bound(problem, 0, greatest_sum(solver, problem, &best, problem->bound.fanout));
    problem->bound.scanned = true;
    if (problem->bound.exact)
        return;
    const uint32_t base = mm_bound_filter(problem, MM_IMPOSSIBLE, &best.filter),
                   to_beat = best.filter.need - 1;
    const uint32_t capped_sum = greatest_sum(solver, problem, &best, UINT32_MAX - 1);
    raise_bound(problem, capped_sum > to_beat ? base - capped_sum : MM_IMPOSSIBLE, UINT8_MAX);
}

void mm_bound_from_cache(const struct mm_solver *solver, struct mm_problem *problem)
{
    if (!problem->key.codes)
        problem->key = mm_key_make(solver->table, problem->secrets, problem->depth, problem->width,
                                   problem->key_room);
    mm_cache_look_up(solver->cache, &problem->key, &problem->bound);
}

void mm_bound_quickly(const struct mm_solver *solver, struct mm_problem *problem)
{
    const size_t count = problem->secrets.count;
    if (problem->bound.exact)
        return;
    if (count < (solver->options.consistent ? KEYED_SECRETS : FEW_SECRETS))
        try_members(solver, problem);
    else if (count >= KEYED_SECRETS)
        mm_bound_from_cache(solver, problem);
    else if (mm_guess_lists_have_multisets(solver->lists))
        try_multisets(solver, problem);
}

void mm_bound_by_scan(const struct mm_solver *solver, struct mm_problem *problem, uint32_t enough)
{
    const struct mm_bound *bound = &problem->bound;
    const size_t count = problem->secrets.count;
    if (!bound->exact && !bound->scanned && count >= FEW_SECRETS && bound->least < 2 * count)
        try_members(solver, problem);
    if (!bound->exact && !bound->scanned && !problem->key.codes && !solver->options.consistent)
        mm_bound_from_cache(solver, problem);
    if (bound->exact || bound->scanned || bound->least >= enough)
        return;
    if (is_worth_a_cap(problem, 1U + bound->fanout))
        scan_large(solver, problem);
    else
        scan_small(solver, problem, enough);
    if (problem->key.codes)
        mm_cache_store(solver->cache, &problem->key, *bound);
}
