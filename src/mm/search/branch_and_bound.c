/*
 * A set's total is its size, for the next guess, plus the totals of the parts that the best guess
 * leaves. Each set is asked only whether it can beat a limit, and answers with its exact total or
 * with a proof that it cannot.
 *
 * A node tries its moves, the most promising first. A move is dropped as soon as the lower bounds
 * on its parts add up to the best total so far. Those bounds rise by stages, the cheapest first:
 * from the sizes, from a quick test of each part, from a scan of all guesses, and last from the
 * same search on each part.
 *
 * Threads share out the first node on the way down that has enough moves. They may prove different
 * bounds from run to run, but the totals are the same, and the guess that is played is the first in
 * tie order that reaches the total. So the tree is always the same.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"

enum {
    THREAD_SECRETS = 40, /* a node with fewer does not repay threads */
    MOVES_PER_THREAD = 4,
    EXACT_SECRETS = 8,         /* a set with no more is solved exactly at any width */
    LONG_SECRETS = 2048,       /* from here on, a proof starts with an upper bound */
    VERY_LONG_SECRETS = 12000, /* and with a lower one, since it may well be interrupted */
};

/* A set whose moves are being tried. */
struct node {
    const struct mm_solver *solver;
    uint32_t width;
    size_t threads;
    const struct node *parent; /* NULL at the root, where the guess is wanted too */
    const struct mm_problem *problem;
    struct mm_moves moves;
    struct mm_guesses sliced; /* its secrets */
    uint32_t limit;
    struct mm_total_range *range; /* at the root of one; else NULL */
    atomic_size_t next;
    _Atomic uint64_t best; /* the total to beat in the high half, its tie order in the low */
};

/*
 * A move being tried. Most are dropped after a part or two, so parts are listed only when reached.
 */
struct attempt {
    struct node *node;
    struct mm_move *move;
    uint32_t tie_order; /* 0 where only the total is wanted, and not the guess */
    size_t threads;
    uint64_t least;                   /* a bound on its total */
    unsigned open, listed;            /* the parts of more than two secrets */
    uint64_t *lanes;                  /* of each reply's part, among the node's sliced secrets */
    uint32_t *room;                   /* for the codes and the key of each part */
    struct mm_problem *parts;         /* the largest first */
    uint32_t waiting[MM_REPLIES_MAX]; /* a part's size, then a byte for its reply */
};

static uint32_t search(struct node *node, struct mm_problem *problem, uint32_t limit);

/* A set never needs more guesses than it has secrets, so any greater depth is the same problem. */
static struct mm_problem make_problem(struct mm_set secrets, uint32_t depth, uint32_t width,
                                      unsigned fanout)
{
    return (struct mm_problem){secrets, MIN(depth, (uint32_t)secrets.count),
                               secrets.count > MAX(width, EXACT_SECRETS) ? width : 0,
                               .bound = mm_bound_by_size(secrets.count, depth, fanout)};
}

/* How far the move's bound must still rise for it to be dropped. It may tie with a later guess. */
static uint32_t gap_of(const struct attempt *attempt)
{
    const uint64_t best = attempt->node->best;
    const uint64_t limit = (best >> 32) + (attempt->tie_order < (uint32_t)best);
    return (uint32_t)(limit - MIN(limit, attempt->least));
}

static size_t words_per_part(const struct node *node)
{
    return node->sliced.slices * node->solver->table->kernel->words;
}

static void split(struct attempt *attempt)
{
    const struct mm_code_table *table = attempt->node->solver->table;
    const struct mm_problem *whole = attempt->node->problem;
    uint32_t sizes[MM_REPLIES_MAX];
    table->kernel->split_sliced(table, &attempt->node->sliced, attempt->move->guess, sizes,
                                attempt->lanes);
    const uint32_t depth = whole->depth - 1, fanout = whole->bound.fanout;
    uint64_t least = whole->secrets.count;
    unsigned open = 0;
    for (unsigned reply = 0, win = table->replies - 1; reply < win; reply++) {
        const uint32_t size = sizes[reply];
        least += size <= fanout + 1 && depth >= 2 ? 2 * size - (size > 0)
                                                  : mm_bound_by_size(size, depth, fanout).least;
        attempt->waiting[open] = size << 8 | reply;
        open += size > 2;
    }
    attempt->least = least;
    attempt->open = open;
    attempt->listed = 0;
}

static void list_largest_part(struct attempt *attempt)
{
    uint32_t *first = &attempt->waiting[attempt->listed], *largest = first;
    for (uint32_t *other = first + 1; other < attempt->waiting + attempt->open; other++)
        largest = *other > *largest ? other : largest;
    const size_t count = *largest >> 8, reply = *largest % 256;
    *largest = *first;

    const struct node *node = attempt->node;
    const struct mm_problem *whole = node->problem;
    uint32_t *codes = attempt->room, *end = codes;
    attempt->room += 2 * count;
    const uint64_t *lanes = attempt->lanes + reply * words_per_part(node);
    for (const uint32_t *word = whole->secrets.codes; end < codes + count; word += 64)
        for (uint64_t rest = *lanes++; rest && end < codes + count; rest &= rest - 1)
            *end++ = word[__builtin_ctzll(rest)];

    struct mm_problem *part = &attempt->parts[attempt->listed++];
    *part = make_problem((struct mm_set){codes, count}, whole->depth - 1, node->width,
                         whole->bound.fanout);
    part->key_room = end;
    part->alike = node->moves.alike;
    const uint8_t *played = mm_code_table_pegs(node->solver->table, attempt->move->guess);
    for (unsigned peg = 0; part->alike && peg < node->solver->space.pegs; peg++)
        part->alike &= ~(UINT64_C(1) << played[peg]);
}

static void note_bound(const struct attempt *attempt)
{
    if (attempt->least > attempt->move->least)
        attempt->move->least = (uint32_t)MIN(attempt->least, MM_IMPOSSIBLE);
}

/* Makes a part exact, or proves that its total is at least `gain` above its bound. */
static void raise_part(struct attempt *attempt, struct mm_problem *part, uint64_t gain)
{
    const uint32_t before = part->bound.least, limit = (uint32_t)MIN(before + gain, MM_IMPOSSIBLE);
    const struct node *parent = attempt->node;
    note_bound(attempt);
    if (!part->bound.exact)
        mm_bound_from_cache(parent->solver, part);
    if (!part->bound.exact && part->bound.least < limit)
        search(&(struct node){parent->solver, parent->width, attempt->threads, .parent = parent},
               part, limit);
    attempt->least += part->bound.least - before;
}

/* The square root was found by trial: a share by size takes up to twice as long. */
static double weight_of(const struct mm_problem *part)
{
    return part->bound.exact ? 0 : sqrt((double)part->secrets.count);
}

/*
 * How much to raise the bound of the last of `count` parts, if together they are to close the gap.
 * Each point of a bound costs more to prove than the one before, so the work is spread evenly: what
 * searches have proved of each part, now and for earlier moves, is brought up to the same multiple
 * of its weight.
 */
static uint64_t share_of(const struct mm_problem *parts, const double *weights, unsigned count,
                         uint32_t gap)
{
    double level = INFINITY, higher;
    do {
        double weight = 0, points = gap;
        for (unsigned i = 0; i < count; i++) {
            const bool is_below = weights[i] > 0 && parts[i].bound.by_search < level * weights[i];
            weight += is_below ? weights[i] : 0;
            points += is_below ? parts[i].bound.by_search : 0;
        }
        higher = level;
        level = points / weight;
    } while (level < higher);
    return (uint64_t)MAX(level * weights[count - 1] - parts[count - 1].bound.by_search + 0.5, 0);
}

/* Searches the parts, the smallest first, until all are exact or the move is dropped. */
static void deepen(struct attempt *attempt)
{
    /*
     * With no total to beat, only the depth can drop a move, most likely through its largest part.
     */
    for (unsigned i = 0;
         i < attempt->open && attempt->node->best >> 32 == MM_IMPOSSIBLE && gap_of(attempt); i++)
        raise_part(attempt, &attempt->parts[i], MM_IMPOSSIBLE);
    for (bool is_open = true; is_open && gap_of(attempt);) {
        double weights[MM_REPLIES_MAX];
        for (unsigned i = 0; i < attempt->open; i++)
            weights[i] = weight_of(&attempt->parts[i]);
        is_open = false;
        for (unsigned i = attempt->open, gap; i-- > 0 && (gap = gap_of(attempt));) {
            const uint64_t share =
                weights[i] > 0 ? share_of(attempt->parts, weights, i + 1, gap) : 0;
            if (share > 0)
                raise_part(attempt, &attempt->parts[i], share);
            is_open |= weights[i] > 0;
        }
    }
}

static void try_move(struct attempt *attempt, uint32_t *room)
{
    struct node *node = attempt->node;
    const struct mm_move *move = attempt->move;
    const struct mm_set secrets = node->problem->secrets;
    attempt->tie_order =
        node->parent ? 0
                     : move->guess + (mm_set_has(secrets, move->guess) ? 0 : MM_SEARCH_CODES_MAX);
    attempt->least = MAX(move->least, node->problem->bound.least);
    if (!gap_of(attempt))
        return;
    attempt->room = room;
    split(attempt);
    for (int pass = 0; pass < 2; pass++) {
        for (unsigned i = 0, gap; i < attempt->open && (gap = gap_of(attempt)); i++) {
            /* The quick bound gains most on a large part, and a scan costs least on a small one. */
            struct mm_problem *part = &attempt->parts[pass == 0 ? i : attempt->open - 1 - i];
            if (pass == 0)
                list_largest_part(attempt);
            attempt->least -= part->bound.least;
            if (pass == 0)
                mm_bound_quickly(node->solver, part);
            else
                mm_bound_by_scan(node->solver, part, part->bound.least + gap);
            attempt->least += part->bound.least;
        }
    }
    deepen(attempt);
    note_bound(attempt);
    const uint64_t mine = attempt->least << 32 | attempt->tie_order;
    for (uint64_t best = node->best; gap_of(attempt) && mine < best;)
        atomic_compare_exchange_weak(&node->best, &best, mine);
}

/* Tries the moves that no thread has claimed, up to `end`. */
static void try_until(struct node *node, size_t end, size_t threads)
{
    const size_t replies = node->solver->table->replies;
    uint32_t *room = memory_resize(NULL, 2 * node->problem->secrets.count, sizeof *room);
    struct attempt attempt = {
        .node = node,
        .threads = threads,
        .lanes = memory_new_aligned(replies * words_per_part(node), sizeof(uint64_t)),
        .parts = memory_resize(NULL, replies, sizeof *attempt.parts)};
    for (size_t i; node->next < end && (i = node->next++) < end;) {
        attempt.move = &node->moves.list[i];
        try_move(&attempt, room);
    }
    free(attempt.parts);
    free(attempt.lanes);
    free(room);
}

static void try_share(void *context, size_t worker)
{
    struct node *node = context;
    (void)worker;
    try_until(node, node->moves.count, 1);
}

static void try_moves(struct node *node)
{
    /* Below the root, a narrow search's few moves take about as long as each other. */
    const size_t fewest =
        node->threads * (node->problem->width && node->parent ? 1 : MOVES_PER_THREAD);
    const bool shared = node->threads > 1 && node->problem->secrets.count >= THREAD_SECRETS &&
                        node->moves.count > fewest;
    node->sliced = mm_guesses_new(node->solver->table, node->problem->secrets);
    /* The first move is tried alone, so that the others have a total to beat. */
    try_until(node, shared ? 1 : node->moves.count, node->threads);
    if (shared)
        threads_run(node->threads, try_share, node);
    free(node->sliced.planes);
}

/* Tells where the root stands, and the node under it, which moves faster. */
static void report_progress(const struct node *node)
{
    /* Finding the bound takes a pass over the moves, which is too much to do on every call. */
    static _Atomic uint64_t due;
    const uint64_t now = clock_now();
    if (now < due)
        return;
    due = now + SECOND / 10;

    const struct node *inner = node;
    for (; node->parent; node = node->parent)
        inner = node;
    const uint32_t best = (uint32_t)(node->best >> 32);
    uint32_t least = best;
    for (size_t i = 0; i < node->moves.count; i++)
        least = MIN(least, MAX(node->moves.list[i].least, node->problem->bound.least));
    const size_t secrets = node->problem->secrets.count;
    const size_t guess = MIN(node->next, node->moves.count),
                 then = MIN(inner->next, inner->moves.count);
    struct mm_total_range *range = node->range;
    if (range) {
        range->least = MAX(range->least, least);
        range->most = best < node->limit ? best : range->most;
    }
    if (range && range->most)
        progress_report(_("%zu secrets: total from %u to %u; guess %zu/%zu, then %zu/%zu"), secrets,
                        range->least, range->most, guess, node->moves.count, then,
                        inner->moves.count);
    else
        progress_report(_("%zu secrets: guess %zu/%zu, then %zu/%zu"), secrets, guess,
                        node->moves.count, then, inner->moves.count);
}

/* Finds the total if it is below the limit, and then returns the tie order of the best guess. */
static uint32_t search(struct node *node, struct mm_problem *problem, uint32_t limit)
{
    node->problem = problem;
    node->limit = limit;
    node->best = (uint64_t)limit << 32;
    const struct mm_moves moves = node->moves = mm_moves_list(node->solver, problem, limit);
    if (node->moves.count > 0)
        try_moves(node);
    if (problem->secrets.count >= THREAD_SECRETS)
        report_progress(node);
    free(moves.list);
    const uint32_t base = problem->bound.least - problem->bound.by_search;
    problem->bound.least = (uint32_t)(node->best >> 32);
    problem->bound.by_search = (uint16_t)MIN(problem->bound.least - base, UINT16_MAX);
    problem->bound.exact = problem->bound.least < limit || limit == MM_IMPOSSIBLE;
    if (!problem->has_first)
        mm_cache_store(node->solver->cache, &problem->key, problem->bound);
    return (uint32_t)node->best;
}

/* A narrow search gives a total to beat. Then low limits, which are quick, raise the bound. */
static uint32_t find_rough_bounds(const struct node *root, struct mm_problem *problem,
                                  unsigned played)
{
    const size_t secrets = problem->secrets.count;
    uint32_t guess = problem->has_first ? problem->first : MM_ANY_GUESS;
    const uint32_t width =
        (uint32_t)MIN(secrets / 512, mm_search_usual_width(&root->solver->space));
    if (root->range)
        root->range->least = problem->bound.least;
    const uint64_t found =
        mm_search(root->solver, width, problem->secrets, played, root->threads, &guess);
    if (found == MM_NO_COST)
        return MM_IMPOSSIBLE;
    const uint32_t most = (uint32_t)found;
    if (root->range)
        root->range->most = most;
    for (uint32_t gap = most / 32;
         secrets >= VERY_LONG_SECRETS && gap >= most / 128 && !problem->bound.exact; gap /= 2) {
        struct node node = *root;
        if (problem->bound.least < most - gap)
            search(&node, problem, most - gap);
    }
    return most + 1;
}

/*
 * Where to publish the bounds, or NULL. A search that has all the threads is the only one running.
 */
static struct mm_total_range *start_range(const struct node *root, const struct mm_problem *problem)
{
    struct mm_total_range *range = root->solver->options.range;
    if (!range || root->width || problem->bound.exact || problem->secrets.count < THREAD_SECRETS ||
        root->threads != threads_limit())
        return NULL;
    range->least = problem->bound.least;
    range->most = 0;
    range->secrets = problem->secrets.count;
    return range;
}

/* Returns the best guess, if the problem proves possible. */
static uint32_t search_root(struct node *root, struct mm_problem *problem, unsigned played)
{
    const bool is_long = !root->width && problem->secrets.count >= LONG_SECRETS;
    uint32_t limit =
        is_long && !problem->bound.exact ? find_rough_bounds(root, problem, played) : MM_IMPOSSIBLE;
    if (problem->bound.exact)
        limit = problem->bound.least + 1;
    return search(root, problem, limit) % MM_SEARCH_CODES_MAX;
}

uint64_t mm_search(const struct mm_solver *solver, uint32_t width, struct mm_set secrets,
                   unsigned played, size_t threads, uint32_t *guess)
{
    const unsigned most = solver->options.max_depth;
    const uint32_t depth = most ? most - MIN(played, most) : UINT32_MAX;
    struct mm_problem problem = make_problem(secrets, depth, width, solver->table->replies - 1);
    problem.has_first = *guess != MM_ANY_GUESS;
    problem.first = *guess;
    if (problem.bound.least == MM_IMPOSSIBLE)
        return MM_NO_COST;
    if (problem.bound.exact && !problem.has_first) {
        *guess = secrets.codes[0];
        return problem.bound.least;
    }
    if (problem.has_first) {
        /* This guess may tell nothing, and leave a part that needs as many guesses as the whole. */
        problem.depth = depth;
        problem.bound.exact = false;
    } else {
        problem.key_room = memory_new(secrets.count, sizeof *problem.key_room);
        mm_bound_from_cache(solver, &problem);
    }
    struct node root = {solver, width, .threads = threads};
    root.range = start_range(&root, &problem);
    if (!problem.has_first) {
        mm_bound_quickly(solver, &problem);
        mm_bound_by_scan(solver, &problem, MM_IMPOSSIBLE);
    }
    if (problem.bound.least < MM_IMPOSSIBLE)
        *guess = search_root(&root, &problem, played);
    if (root.range)
        root.range->secrets = 0;
    free(problem.key_room);
    return problem.bound.least < MM_IMPOSSIBLE ? problem.bound.least : MM_NO_COST;
}

double mm_search_rating(const struct mm_split *split)
{
    return split->cost == MM_NO_COST ? 0 : (double)split->cost;
}
