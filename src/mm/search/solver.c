#include "mm/search/solver.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/threads.h"
#include "mm/search/grow.h"
#include "mm/search/heuristic.h"
#include "mm/search/optimal.h"
#include "mm/search/simple.h"

enum {
    MEGABYTE = 1 << 20,
    CHOICE_BYTES = 40, /* for each code, about what choosing one guess takes beside the book */
};

const char *const mm_strategy_names[] = {"knuth",  "expected", "entropy", "parts",
                                         "simple", "optimal",  NULL};

struct mm_solver {
    struct mm_space space;
    struct mm_solver_options options;
    bool bookless; /* `simple`, or a space of one code, where every strategy is that one */

    /* Made on first use. */
    struct mm_book *book;
    struct mm_heuristic heuristic;
    struct mm_optimal optimal;
};

/* A history, and the ranks of the secrets that fit it once they have been gathered. */
struct state {
    const struct mm_space *space;
    const struct mm_turn *turns;
    unsigned played;
    uint32_t *codes;
    size_t count, capacity;
};

struct mm_solver *mm_solver_new(const struct mm_space *space,
                                const struct mm_solver_options *options, struct error *error)
{
    const uint64_t size = mm_space_size(space);
    const char *name = mm_strategy_names[options->strategy];
    if (size > MM_CODES_MAX) {
        error_describe(error, NOWHERE,
                       _("%u pegs and %u colours make too many codes to solve: "
                         "the limit is 2^32 for simple, and 2^20 for other strategies"),
                       space->pegs, space->colors);
        return NULL;
    }
    if (size > MM_SEARCH_CODES_MAX && options->strategy != MM_SIMPLE) {
        error_describe(error, NOWHERE,
                       _("%ju codes are too many for the strategy %s, whose limit is 2^20; "
                         "try --strategy simple"),
                       (uintmax_t)size, name);
        return NULL;
    }
    struct mm_solver *solver = memory_new(1, sizeof *solver);
    solver->space = *space;
    solver->options = *options;
    solver->bookless = options->strategy == MM_SIMPLE || size == 1;
    if (options->max_memory == 0)
        solver->options.max_memory = memory_default_limit();
    return solver;
}

void mm_solver_free(struct mm_solver *solver)
{
    if (!solver)
        return;
    mm_solved_free(solver->optimal.solved);
    mm_measure_free(&solver->heuristic.measure);
    mm_book_free(solver->book);
    free(solver);
}

static uint64_t fixed_bytes(const struct mm_solver *solver)
{
    if (solver->bookless)
        return 0;
    return mm_book_bytes(&solver->space) + mm_space_size(&solver->space) * CHOICE_BYTES;
}

static enum mm_outcome check_memory(const struct mm_solver *solver, uint64_t bytes,
                                    struct error *error)
{
    bytes += fixed_bytes(solver);
    if (bytes <= solver->options.max_memory)
        return MM_FOUND;
    error_describe(error, NOWHERE,
                   _("this needs about %ju MB of memory; allow it with --max-memory"),
                   (uintmax_t)(bytes / MEGABYTE + 1));
    return MM_REFUSED;
}

static enum mm_outcome too_deep(const struct mm_solver *solver, bool opening_fixed,
                                struct error *error)
{
    const unsigned depth = solver->options.max_depth;
    const bool consistent = solver->options.consistent;
    if (solver->options.strategy == MM_OPTIMAL && (consistent || opening_fixed))
        error_describe(error, NOWHERE,
                       P_("with %s, no strategy finds every secret within %u guess",
                          "with %s, no strategy finds every secret within %u guesses", depth),
                       !consistent     ? "--first"
                       : opening_fixed ? "--consistent --first"
                                       : "--consistent",
                       depth);
    else if (solver->options.strategy == MM_OPTIMAL)
        error_describe(error, NOWHERE,
                       P_("no strategy finds every secret within %u guess",
                          "no strategy finds every secret within %u guesses", depth),
                       depth);
    else
        error_describe(error, NOWHERE,
                       P_("the strategy %s does not find every secret within %u guess",
                          "the strategy %s does not find every secret within %u guesses", depth),
                       mm_strategy_names[solver->options.strategy], depth);
    return MM_TOO_DEEP;
}

static void open_book(struct mm_solver *solver)
{
    const struct mm_solver_options *options = &solver->options;
    if (solver->book || solver->bookless)
        return;
    solver->book = mm_book_new(&solver->space);
    if (options->strategy != MM_OPTIMAL) {
        solver->heuristic = (struct mm_heuristic){
            solver->book, mm_measure_new(solver->book, options->strategy), options->consistent};
        return;
    }
    const uint64_t taken = fixed_bytes(solver) + solver->book->count * MM_GROW_BYTES;
    const size_t spare = options->max_memory - MIN(taken, options->max_memory);
    solver->optimal = (struct mm_optimal){solver->book, mm_solved_new(spare), options->consistent,
                                          options->max_depth};
}

/* Checks that there is a guess to make, and finds the first secret that fits. */
static enum mm_outcome enter(const struct mm_solver *solver, const struct mm_turn *turns,
                             size_t count, struct state *state, struct mm_code *secret,
                             struct error *error)
{
    *state = (struct state){&solver->space, turns, (unsigned)count, NULL, 0, 0};
    if (!mm_fits_first(&solver->space, turns, count, secret)) {
        error_describe(error, NOWHERE, _("no secret fits these replies"));
        return MM_NO_SECRET;
    }
    for (size_t i = 0; i < count; i++)
        if (mm_reply_wins(&solver->space, turns[i].reply))
            return MM_ALREADY_WON;
    return check_memory(solver, 0, error);
}

static bool keep_rank(void *context, const struct mm_code *secret)
{
    struct state *state = context;
    state->codes =
        memory_grow(state->codes, &state->capacity, state->count + 1, sizeof *state->codes);
    state->codes[state->count++] = (uint32_t)mm_code_rank(state->space, secret);
    return true;
}

/* The caller frees state->codes. */
static struct mm_set gather(struct mm_solver *solver, struct state *state)
{
    open_book(solver);
    if (state->played > 0) {
        mm_fits_each(state->space, state->turns, state->played, keep_rank, state);
    } else {
        state->count = mm_space_size(state->space);
        state->codes = memory_new(state->count, sizeof *state->codes);
        for (size_t rank = 0; rank < state->count; rank++)
            state->codes[rank] = (uint32_t)rank;
    }
    return (struct mm_set){state->codes, state->count};
}

static const struct mm_code *fixed_opening(const struct mm_solver *solver, size_t played)
{
    return played == 0 && solver->options.has_first ? &solver->options.first : NULL;
}

static struct mm_grower grower_for(struct mm_solver *solver, unsigned played)
{
    const bool optimal = solver->options.strategy == MM_OPTIMAL;
    const struct mm_code *first = fixed_opening(solver, played);
    return (struct mm_grower){
        .book = solver->book,
        .choose = optimal ? mm_optimal_choose : mm_heuristic_chooser,
        .context = optimal ? (void *)&solver->optimal : &solver->heuristic,
        .played = played,
        .max_depth = solver->options.max_depth,
        .first = first ? (uint32_t)mm_code_rank(&solver->space, first) : MM_ANY_GUESS,
    };
}

static bool grow_simple(struct mm_solver *solver, const struct state *state, struct mm_tree *tree)
{
    mm_simple_grow(state->space, state->codes, state->count, fixed_opening(solver, state->played),
                   tree);
    struct mm_summary summary;
    mm_tree_summarize(tree, &summary);
    if (!solver->options.max_depth || state->played + summary.worst <= solver->options.max_depth)
        return true;
    mm_tree_free(tree);
    return false;
}

enum mm_outcome mm_solver_tree(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_tree *tree, struct error *error)
{
    struct state state;
    struct mm_code secret;
    enum mm_outcome outcome = enter(solver, turns, count, &state, &secret, error);
    if (outcome != MM_FOUND)
        return outcome;
    const uint64_t bytes = solver->bookless ? MM_SIMPLE_BYTES : MM_GROW_BYTES;
    outcome = check_memory(solver, bytes * mm_fits_count(&solver->space, turns, count), error);
    if (outcome != MM_FOUND)
        return outcome;

    const struct mm_set secrets = gather(solver, &state);
    const struct mm_grower grower = grower_for(solver, state.played);
    const bool grown =
        solver->bookless ? grow_simple(solver, &state, tree) : mm_grow(&grower, secrets, tree);
    free(state.codes);
    return grown ? MM_FOUND : too_deep(solver, grower.first != MM_ANY_GUESS, error);
}

/* Only the whole tree can show that a strategy keeps within max_depth. */
static enum mm_outcome next_by_tree(struct mm_solver *solver, const struct mm_turn *turns,
                                    size_t count, struct mm_code *guess, struct error *error)
{
    struct mm_tree tree = {0};
    const enum mm_outcome outcome = mm_solver_tree(solver, turns, count, &tree, error);
    if (outcome == MM_FOUND)
        *guess = mm_code_at(&solver->space, tree.nodes[0].guess);
    mm_tree_free(&tree);
    return outcome;
}

static enum mm_outcome next_by_choice(struct mm_solver *solver, const struct mm_turn *turns,
                                      size_t count, struct mm_code *guess, struct error *error)
{
    struct state state;
    const enum mm_outcome outcome = enter(solver, turns, count, &state, guess, error);
    if (fixed_opening(solver, count))
        *guess = solver->options.first;
    if (outcome != MM_FOUND || solver->bookless || fixed_opening(solver, count))
        return outcome;

    const struct mm_set secrets = gather(solver, &state);
    const struct mm_grower grower = grower_for(solver, state.played);
    uint32_t rank = 0;
    const bool found = grower.choose(grower.context, secrets, state.played, threads_limit(), &rank);
    free(state.codes);
    *guess = mm_code_at(&solver->space, rank);
    return found ? MM_FOUND : too_deep(solver, false, error);
}

enum mm_outcome mm_solver_next(struct mm_solver *solver, const struct mm_turn *turns, size_t count,
                               struct mm_code *guess, struct error *error)
{
    const bool searches_depth = solver->options.strategy == MM_OPTIMAL && !solver->bookless &&
                                !fixed_opening(solver, count);
    if (solver->options.max_depth && !searches_depth)
        return next_by_tree(solver, turns, count, guess, error);
    return next_by_choice(solver, turns, count, guess, error);
}

struct tally {
    const struct mm_space *space;
    const struct mm_code *guess;
    uint64_t secrets;
    uint64_t sizes[MM_PEGS_MAX + 1][MM_PEGS_MAX + 1]; /* by blacks and whites */
};

static bool tally_secret(void *context, const struct mm_code *secret)
{
    struct tally *tally = context;
    const struct mm_reply reply = mm_score(tally->space, secret, tally->guess);
    tally->sizes[reply.black][reply.white]++;
    if (++tally->secrets % (1 << 20) == 0)
        progress_report(_("rating a guess: %ju secrets so far"), (uintmax_t)tally->secrets);
    return true;
}

/* Fills in all but the total, for the rating's guess. Returns the number of secrets. */
static uint64_t describe(const struct state *state, struct mm_rating *rating)
{
    struct tally tally = {.space = state->space, .guess = &rating->guess};
    mm_fits_each(state->space, state->turns, state->played, tally_secret, &tally);
    const uint64_t secrets = tally.secrets;
    double squares = 0, logarithms = 0;
    for (unsigned black = 0; black <= state->space->pegs; black++) {
        for (unsigned white = 0; white <= state->space->pegs; white++) {
            const uint64_t size = tally.sizes[black][white];
            rating->parts += size > 0;
            rating->largest = MAX(rating->largest, size);
            squares += (double)size * (double)size;
            logarithms += size ? (double)size * log2((double)size) : 0;
        }
    }
    rating->fits = tally.sizes[state->space->pegs][0] > 0;
    rating->expected = squares / (double)secrets;
    rating->entropy = rating->parts > 1 ? log2((double)secrets) - logarithms / (double)secrets : 0;
    return secrets;
}

/* The strategy's own cost of the rating's guess. For `optimal` that is the total, filled in here.
 */
static uint64_t cost_of(const struct mm_solver *solver, const struct state *state,
                        struct mm_rating *rating)
{
    const struct mm_set secrets = {state->codes, state->count};
    const uint32_t guess = (uint32_t)mm_code_rank(&solver->space, &rating->guess);
    if (solver->bookless) {
        rating->total = solver->options.strategy == MM_OPTIMAL;
        return !rating->fits;
    }
    if (solver->options.strategy == MM_OPTIMAL) {
        const uint32_t total = mm_optimal_total(&solver->optimal, secrets, state->played, guess);
        rating->total = total < MM_IMPOSSIBLE ? total : 0;
        return total;
    }
    uint32_t sizes[MM_REPLIES_MAX];
    solver->book->kernel->split(solver->book, secrets, guess, sizes, NULL);
    return mm_measure_cost(&solver->heuristic.measure, sizes);
}

enum mm_outcome mm_solver_review(struct mm_solver *solver, const struct mm_turn *turns,
                                 size_t count, const struct mm_code *guess,
                                 struct mm_review *review, struct error *error)
{
    *review = (struct mm_review){.played.guess = *guess};
    struct state state;
    const enum mm_outcome outcome = enter(solver, turns, count, &state, &review->best.guess, error);
    if (outcome != MM_FOUND)
        return outcome;
    if (!solver->bookless) {
        const struct mm_set secrets = gather(solver, &state);
        const struct mm_grower grower = grower_for(solver, state.played);
        uint32_t best;
        if (!grower.choose(grower.context, secrets, state.played, threads_limit(), &best)) {
            free(state.codes);
            return too_deep(solver, false, error);
        }
        review->best.guess = mm_code_at(&solver->space, best);
    }
    review->secrets = describe(&state, &review->played);
    describe(&state, &review->best);
    const uint64_t played = cost_of(solver, &state, &review->played);
    const uint64_t best = cost_of(solver, &state, &review->best);
    review->loss = (played > best) - (played < best);
    free(state.codes);
    return MM_FOUND;
}
