/*
 * Linked into mm-tree with the linker's --wrap, this prints some of what a proof relies on, for
 * witness_bench.py. A line on standard error is a kind, a total, and the secrets of a position:
 *
 *   exact  the position's least total is that
 *   bound  it is no less, which is why the guess that led to it was cut off
 *   guess  it is no less after the guess that stands before the secrets
 */
#include <stdio.h>

#include "mm/search/private.h"

enum kind { EXACT, BOUND, GUESS, KINDS };
enum { FEWEST_SECRETS = 8, MOST_SECRETS = 127, SIZE_CLASSES = 7 };

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(mm_cache_store) __real_mm_cache_store, __wrap_mm_cache_store;
__typeof__(mm_moves_list) __real_mm_moves_list, __wrap_mm_moves_list;
void __real_free(void *block), __wrap_free(void *block);

static const struct mm_code_table *_Atomic table;
static _Thread_local struct {
    struct mm_moves moves; /* whose bounds are final when their list is freed */
    struct mm_set secrets;
} watched;

/* Picks ever more seldom within each kind and size, so that a long proof gives few lines. */
static bool is_picked(enum kind kind, size_t secrets, uint32_t depth, uint32_t width)
{
    static _Atomic uint64_t seen[KINDS][SIZE_CLASSES];
    if (width || depth < secrets || secrets < FEWEST_SECRETS || secrets > MOST_SECRETS)
        return false;
    const uint64_t number = ++seen[kind][63 - __builtin_clzll(secrets)];
    return number % MAX(UINT64_C(1) << (63 - __builtin_clzll(number)) >> 3, 1) == 0;
}

static void print_code(uint32_t code)
{
    fputc(' ', stderr);
    for (unsigned peg = 0; peg < table->space.pegs; peg++)
        fputc('0' + mm_code_table_pegs(table, code)[peg], stderr);
}

static void print(const char *kind, uint32_t total, const uint32_t *guess, struct mm_set secrets)
{
    flockfile(stderr);
    fprintf(stderr, "%s %u", kind, total);
    if (guess)
        print_code(*guess);
    for (size_t i = 0; i < secrets.count; i++)
        print_code(secrets.codes[i]);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void __wrap_mm_cache_store(struct mm_cache *cache, const struct mm_key *key, struct mm_bound bound)
{
    if (table && is_picked(bound.exact ? EXACT : BOUND, key->count, key->depth, key->width))
        print(bound.exact ? "exact" : "bound", bound.least, NULL,
              (struct mm_set){key->codes, key->count});
    __real_mm_cache_store(cache, key, bound);
}

struct mm_moves __wrap_mm_moves_list(const struct mm_solver *solver,
                                     const struct mm_problem *problem, uint32_t limit)
{
    const struct mm_moves moves = __real_mm_moves_list(solver, problem, limit);
    table = solver->table;
    if (!watched.moves.list && moves.count > 1 &&
        is_picked(GUESS, problem->secrets.count, problem->depth, problem->width)) {
        watched.moves = moves;
        watched.secrets = problem->secrets;
    }
    return moves;
}

void __wrap_free(void *block)
{
    if (block && block == watched.moves.list) {
        const struct mm_move *move = &watched.moves.list[watched.moves.count / 2];
        print("guess", move->least, &move->guess, watched.secrets);
        watched.moves.list = NULL;
    }
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
