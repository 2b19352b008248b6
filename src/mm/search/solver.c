#include <stdlib.h>

#include "base/base.h"
#include "mm/search/private.h"

enum {
    MEGABYTE = 1 << 20,
    CHOICE_BYTES = 40, /* for each code, about what choosing a guess takes beside the table */
    LISTS_BYTES = 128 * MEGABYTE,
    MEMO_MAX = 1 << 21, /* 32 MB; the positions near the root are met first, and most often */
};

/* A position of the solver's own games. The opening is number 0, so 0 as a link means none. */
struct mm_memo {
    uint32_t guess, first_child, next_sibling;
    struct mm_reply reply;
};

/* In a space of one code, every strategy plays the first that fits. */
static bool needs_table(const struct mm_solver *solver)
{
    return solver->options.strategy->choose && mm_space_size(&solver->space) > 1;
}

static uint32_t add_memo(struct mm_solver *solver, uint32_t next_sibling, struct mm_reply reply)
{
    solver->memo = memory_grow(solver->memo, &solver->memo_capacity, solver->memo_count + 1,
                               sizeof *solver->memo);
    solver->memo[solver->memo_count] = (struct mm_memo){MM_ANY_GUESS, 0, next_sibling, reply};
    return (uint32_t)solver->memo_count++;
}

struct mm_solver *mm_solver_new(const struct mm_space *space,
                                const struct mm_solver_options *options, struct error *error)
{
    if (!mm_space_check_listable(space, error))
        return NULL;
    if (mm_space_size(space) > MM_SEARCH_CODES_MAX && options->strategy->choose) {
        error_describe(error, NOWHERE,
                       _("%ju codes are too many for the strategy %s, whose limit is 2^20"),
                       (uintmax_t)mm_space_size(space), options->strategy->name);
        error_suggest(error, MM_PLAY_SIMPLE);
        return NULL;
    }
    struct mm_solver *solver = memory_new(1, sizeof *solver);
    *solver = (struct mm_solver){.space = *space, .options = *options};
    if (options->max_memory == 0)
        solver->options.max_memory = memory_default_limit();
    add_memo(solver, 0, (struct mm_reply){0});
    return solver;
}

void mm_solver_free(struct mm_solver *solver)
{
    if (!solver)
        return;
    mm_cache_free(solver->cache);
    mm_guess_lists_free(solver->lists);
    mm_code_table_free(solver->table);
    free(solver->part_costs);
    free(solver->memo);
    free(solver);
}

static uint64_t fixed_bytes(const struct mm_solver *solver)
{
    if (!needs_table(solver))
        return 0;
    return mm_code_table_bytes(&solver->space) + mm_space_size(&solver->space) * CHOICE_BYTES;
}

static void make_tables(struct mm_solver *solver)
{
    const struct mm_strategy *strategy = solver->options.strategy;
    solver->table = mm_code_table_new(&solver->space);
    if (strategy->measure.tabulate) {
        solver->part_costs = memory_new(solver->table->count + 1, sizeof *solver->part_costs);
        strategy->measure.tabulate(solver->part_costs, solver->table->count);
    }
    const uint64_t taken = fixed_bytes(solver) + solver->table->count * MM_GROW_BYTES;
    const size_t spare = MAX(solver->options.max_memory, taken) - taken;
    const size_t for_lists = MIN(spare / 4, LISTS_BYTES);
    if (strategy->searches)
        solver->cache = mm_cache_new(solver->table, spare - for_lists);
    if (strategy->searches && !solver->options.consistent)
        solver->lists = mm_guess_lists_new(solver->table, for_lists);
}

static enum mm_outcome too_deep(const struct mm_solver *solver, bool opening_fixed,
                                struct error *error)
{
    const struct mm_solver_options *options = &solver->options;
    const unsigned depth = options->max_depth;
    if (!options->strategy->proves)
        error_describe(error, NOWHERE,
                       P_("the strategy %s does not find every secret within %u guess",
                          "the strategy %s does not find every secret within %u guesses", depth),
                       options->strategy->name, depth);
    else
        error_describe(error, NOWHERE,
                       P_("no strategy%s%s finds every secret within %u guess",
                          "no strategy%s%s finds every secret within %u guesses", depth),
                       options->consistent ? _(" of consistent guesses") : "",
                       opening_fixed ? _(" with this opening") : "", depth);
    return MM_TOO_DEEP;
}

/*
 * Checks that there is a guess to make, and room for the tables and so many bytes a secret.
 * It finds the first secret that fits.
 */
static enum mm_outcome check_start(struct mm_solver *solver, const struct mm_turn *turns,
                                   size_t count, uint64_t bytes, struct mm_code *secret,
                                   struct error *error)
{
    if (!mm_fits_first(&solver->space, turns, count, secret)) {
        error_describe(error, NOWHERE, _("no secret fits these replies"));
        return MM_NO_SECRET;
    }
    for (size_t i = 0; i < count; i++)
        if (mm_reply_wins(&solver->space, turns[i].reply))
            return MM_ALREADY_WON;
    bytes = fixed_bytes(solver) + (bytes ? bytes * mm_fits_count(&solver->space, turns, count) : 0);
    if (bytes <= solver->options.max_memory)
        return MM_FOUND;
    error_describe(error, NOWHERE, _("this needs about %ju MB of memory"),
                   (uintmax_t)(bytes / MEGABYTE + 1));
    error_suggest(error, MM_ALLOW_MEMORY);
    return MM_REFUSED;
}

/* The ranks of the secrets that fit. The caller frees them. */
static uint32_t *list_secrets(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                              struct mm_set *secrets)
{
    if (needs_table(solver) && !solver->table)
        make_tables(solver);
    uint32_t *ranks = mm_fits_ranks(&solver->space, turns, count, &secrets->count);
    secrets->codes = ranks;
    return ranks;
}

static uint32_t rank_of(const struct mm_solver *solver, const struct mm_code *code)
{
    return (uint32_t)mm_code_rank(&solver->space, code);
}

enum mm_outcome mm_solver_tree(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_tree *tree, struct error *error)
{
    const uint64_t bytes = needs_table(solver) ? MM_GROW_BYTES : MM_SIMPLE_BYTES;
    const enum mm_outcome outcome =
        check_start(solver, turns, count, bytes, &(struct mm_code){0}, error);
    if (outcome != MM_FOUND)
        return outcome;
    const bool opening_fixed = count == 0 && solver->options.has_first;
    const uint32_t first = opening_fixed ? rank_of(solver, &solver->options.first) : MM_ANY_GUESS;
    struct mm_set secrets;
    uint32_t *ranks = list_secrets(solver, turns, count, &secrets);
    const bool grown = (needs_table(solver) ? mm_grow : mm_grow_simple)(
        solver, ranks, secrets.count, (unsigned)count, first, tree);
    free(ranks);
    if (!grown)
        mm_tree_free(tree);
    return grown ? MM_FOUND : too_deep(solver, opening_fixed, error);
}

enum mm_outcome mm_solver_compare(struct mm_solver *solver, const struct mm_turn *turns,
                                  size_t count, const struct mm_code *other,
                                  struct mm_comparison *comparison, struct error *error)
{
    const enum mm_outcome outcome = check_start(solver, turns, count, 0, &comparison->best, error);
    if (outcome != MM_FOUND || !needs_table(solver)) {
        /* The cost is then 1 for a guess that could be the secret, and more for another. */
        comparison->best_cost = comparison->other_cost = 1;
        comparison->other_cost += other && !mm_secret_allowed(&solver->space, other);
        for (size_t i = 0; other && i < count; i++)
            comparison->other_cost += !mm_turn_fits(&solver->space, &turns[i], other);
        return outcome;
    }
    const struct mm_strategy *strategy = solver->options.strategy;
    struct mm_set secrets;
    uint32_t *ranks = list_secrets(solver, turns, count, &secrets), best = MM_ANY_GUESS;
    comparison->best_cost =
        strategy->choose(solver, secrets, (unsigned)count, threads_limit(), &best);
    const bool found = comparison->best_cost != MM_NO_COST;
    if (found)
        comparison->best = mm_code_at(&solver->space, best);
    if (found && other)
        comparison->other_cost = strategy->choose(solver, secrets, (unsigned)count, threads_limit(),
                                                  &(uint32_t){rank_of(solver, other)});
    free(ranks);
    return found ? MM_FOUND : too_deep(solver, false, error);
}

static enum mm_outcome find_next(struct mm_solver *solver, const struct mm_turn *turns,
                                 size_t count, struct mm_code *guess, struct error *error)
{
    const struct mm_solver_options *options = &solver->options;
    const bool opening_fixed = count == 0 && options->has_first;
    struct mm_comparison comparison = {.best = options->first};
    enum mm_outcome outcome;
    if (options->max_depth &&
        (opening_fixed || !options->strategy->searches || !needs_table(solver))) {
        /* Only the whole tree can show that the games keep within max_depth. */
        struct mm_tree tree = {0};
        outcome = mm_solver_tree(solver, turns, count, &tree, error);
        comparison.best = mm_code_at(&solver->space, tree.count ? tree.nodes->guess : 0);
        mm_tree_free(&tree);
    } else if (opening_fixed) {
        outcome = check_start(solver, turns, count, 0, guess, error);
    } else {
        outcome = mm_solver_compare(solver, turns, count, NULL, &comparison, error);
    }
    *guess = comparison.best;
    return outcome;
}

/* Where the guess after these turns is kept, or NULL if they leave the solver's own games. */
static uint32_t *find_memo(struct mm_solver *solver, const struct mm_turn *turns, size_t count)
{
    uint32_t at = 0;
    for (const struct mm_turn *turn = turns; turn < turns + count; turn++) {
        const uint32_t parent = at;
        if (solver->memo[parent].guess != rank_of(solver, &turn->guess))
            return NULL;
        at = solver->memo[parent].first_child;
        while (at && !mm_reply_equal(solver->memo[at].reply, turn->reply))
            at = solver->memo[at].next_sibling;
        if (at)
            continue;
        if (solver->memo_count == MEMO_MAX)
            return NULL;
        at = add_memo(solver, solver->memo[parent].first_child, turn->reply);
        solver->memo[parent].first_child = at;
    }
    return &solver->memo[at].guess;
}

enum mm_outcome mm_solver_next(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_code *guess, struct error *error)
{
    uint32_t *known = find_memo(solver, turns, count);
    if (known && *known != MM_ANY_GUESS) {
        *guess = mm_code_at(&solver->space, *known);
        return MM_FOUND;
    }
    const enum mm_outcome outcome = find_next(solver, turns, count, guess, error);
    if (known && outcome == MM_FOUND)
        *known = rank_of(solver, guess);
    return outcome;
}

void mm_solver_set_depth(struct mm_solver *solver, unsigned depth)
{
    if (depth == solver->options.max_depth)
        return;
    solver->options.max_depth = depth;
    solver->memo_count = 0;
    add_memo(solver, 0, (struct mm_reply){0});
}

enum mm_outcome mm_solver_set_least_depth(struct mm_solver *solver, const struct mm_turn *turns,
                                          size_t count, struct error *error)
{
    enum mm_outcome outcome = MM_TOO_DEEP;
    for (unsigned depth = (unsigned)count + 1; outcome == MM_TOO_DEEP; depth++) {
        mm_solver_set_depth(solver, depth);
        outcome = mm_solver_next(solver, turns, count, &(struct mm_code){0}, error);
    }
    return outcome;
}
