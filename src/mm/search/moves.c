/*
 * Move ordering. One more secret costs a small part about one more guess, and in solved sets that
 * cost rises by about half a guess each time the part's size doubles. So a guess's total can be
 * estimated by a capped sum whose caps follow that curve, in quarters of a guess. The kernel finds
 * it for hundreds of guesses at once.
 */
#include <stdlib.h>

#include "base/base.h"
#include "mm/search/private.h"

enum {
    ONE_GUESS = 4,
    PLAIN_SECRETS = 12,   /* up to here, finding symmetries costs more than it saves */
    WIDEST_SECRETS = 128, /* beyond this, the width shrinks as the set grows */
    NARROWEST = 8,        /* down to this fraction */
    FIRST_MOVES = 12,     /* the moves that are put in order, since only the first few can win */
    ORDERED_SECRETS = 24, /* up to here, the order of the bounds is good enough */
    SORTED_SECRETS = 300, /* from here on, a move takes so long that all are put in order */
};

struct listing {
    struct mm_moves moves;
    struct mm_filter filter;
    uint32_t base, width;
};

/* It passes every guess but those that tell nothing. */
static void filter_by_estimate(size_t secrets, struct mm_filter *filter)
{
    mm_filter_reset(filter, MM_WIN_DOUBLED);
    filter->caps.cap[filter->caps.count++] = (struct mm_cap){1, ONE_GUESS};
    filter->need = 1 + ONE_GUESS;
    for (uint32_t cap = 3; cap < secrets / 2; cap += cap * 3 / 7) {
        filter->caps.cap[filter->caps.count++] = (struct mm_cap){cap, 1};
        filter->need += cap;
    }
}

static uint32_t estimate_of(const struct mm_code_table *table, struct mm_set secrets,
                            const struct mm_caps *caps, uint32_t guess)
{
    uint32_t sizes[MM_REPLIES_MAX];
    table->kernel->split(table, secrets, guess, sizes, NULL);
    uint32_t estimate = ONE_GUESS * sizes[table->replies - 1];
    for (const struct mm_cap *cap = caps->cap; cap < caps->cap + caps->count; cap++)
        for (unsigned reply = 0; reply < table->replies; reply++)
            estimate += MIN(sizes[reply], cap->size) * cap->weight;
    return estimate;
}

static void add_move(struct mm_moves *moves, struct mm_move move)
{
    if (moves->count == moves->capacity)
        moves->list = memory_grow(moves->list, &moves->capacity, moves->count + 1, sizeof move);
    moves->list[moves->count++] = move;
}

static int compare_moves(const void *a, const void *b)
{
    const struct mm_move *x = a, *y = b;
    if (x->estimate != y->estimate)
        return x->estimate > y->estimate ? -1 : 1;
    return x->guess < y->guess ? -1 : 1;
}

static void add_with_bound(void *context, uint32_t guess, const struct mm_scan *scan)
{
    struct listing *listing = context;
    add_move(&listing->moves, (struct mm_move){guess, 0, listing->base - mm_scan_capped_sum(scan)});
}

/* Keeps the best, in order. */
static void add_with_estimate(void *context, uint32_t guess, const struct mm_scan *scan)
{
    struct listing *listing = context;
    struct mm_moves *moves = &listing->moves;
    const struct mm_move move = {guess, mm_scan_capped_sum(scan), 0};
    if (moves->count < listing->width)
        add_move(moves, move);
    else if (compare_moves(&move, &moves->list[moves->count - 1]) > 0)
        return;
    size_t place = moves->count - 1;
    for (; place > 0 && compare_moves(&move, &moves->list[place - 1]) < 0; place--)
        moves->list[place] = moves->list[place - 1];
    moves->list[place] = move;
    /* Only a guess that is as good as the last of those kept is still wanted. */
    if (moves->count == listing->width)
        listing->filter.need = moves->list[moves->count - 1].estimate;
}

/* Puts first the moves with the least bounds: at least `count` of them. Returns how many. */
static size_t bring_forward(struct mm_moves *moves, size_t count)
{
    size_t front = 0;
    while (front < MIN(count, moves->count)) {
        uint32_t least = UINT32_MAX;
        for (size_t i = front; i < moves->count; i++)
            least = MIN(least, moves->list[i].least);
        for (size_t i = front; i < moves->count; i++) {
            const struct mm_move move = moves->list[i];
            if (move.least == least) {
                moves->list[i] = moves->list[front];
                moves->list[front++] = move;
            }
        }
    }
    return front;
}

static void order_moves(const struct mm_code_table *table, struct mm_set secrets,
                        struct mm_moves *moves)
{
    const size_t count =
        secrets.count < SORTED_SECRETS ? bring_forward(moves, FIRST_MOVES) : moves->count;
    if (secrets.count <= ORDERED_SECRETS || count < 2)
        return;
    struct mm_filter filter;
    filter_by_estimate(secrets.count, &filter);
    for (struct mm_move *move = moves->list; move < moves->list + count; move++)
        move->estimate = estimate_of(table, secrets, &filter.caps, move->guess);
    qsort(moves->list, count, sizeof *moves->list, compare_moves);
}

/* A large set's moves take the longest to try, and there the first few are seldom beaten. */
static uint32_t narrow(uint32_t width, size_t secrets)
{
    return (uint32_t)MIN(width, MAX((uint64_t)width * WIDEST_SECRETS / secrets,
                                    (width + (uint64_t)NARROWEST - 1) / NARROWEST));
}

struct mm_moves mm_moves_list(const struct mm_solver *solver, const struct mm_problem *problem,
                              uint32_t limit)
{
    const struct mm_set secrets = problem->secrets;
    struct mm_symmetry symmetry;
    if (problem->width || secrets.count > PLAIN_SECRETS)
        mm_symmetry_find(solver->table, secrets, &symmetry);
    else
        mm_symmetry_find_quickly(solver->table, secrets, problem->alike, &symmetry);
    struct listing listing = {.moves.alike = symmetry.largest_group,
                              .width = narrow(problem->width, secrets.count)};
    struct mm_moves *moves = &listing.moves;
    if (problem->has_first) {
        add_move(moves, (struct mm_move){.guess = problem->first});
    } else if (problem->width) {
        filter_by_estimate(secrets.count, &listing.filter);
        mm_guess_lists_visit(solver->lists, solver->table, secrets, &symmetry, &listing.filter,
                             add_with_estimate, &listing);
    } else {
        listing.base = mm_bound_filter(problem, limit, &listing.filter);
        mm_guess_lists_visit(solver->lists, solver->table, secrets, &symmetry, &listing.filter,
                             add_with_bound, &listing);
        order_moves(solver->table, secrets, moves);
    }
    return *moves;
}
