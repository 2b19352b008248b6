#include "base/base.h"
#include "mm/search/private.h"

struct counter {
    const struct mm_space *space;
    const struct mm_code *guess;
    struct mm_split split;
};

static bool count_secret(void *context, const struct mm_code *secret)
{
    struct counter *counter = context;
    const struct mm_reply reply = mm_score(counter->space, secret, counter->guess);
    const uint64_t size =
        ++counter->split.sizes[reply.black * (counter->space->pegs + 1) + reply.white];
    counter->split.largest = MAX(counter->split.largest, size);
    counter->split.wins |= mm_reply_wins(counter->space, reply);
    if (++counter->split.secrets % (1 << 20) == 0)
        progress_report(_("rating a guess: %ju secrets so far"), (uintmax_t)counter->split.secrets);
    return true;
}

static struct mm_rating rate(const struct mm_solver *solver, const struct mm_turn *turns,
                             size_t count, const struct mm_code *guess, uint64_t cost)
{
    struct counter counter = {&solver->space, guess, {.cost = cost}};
    mm_fits_each(&solver->space, turns, count, count_secret, &counter);
    return (struct mm_rating){*guess, counter.split.wins, counter.split.largest,
                              solver->options.strategy->rating(&counter.split)};
}

enum mm_outcome mm_review_turn(struct mm_solver *solver, const struct mm_turn *turns, size_t turn,
                               struct mm_review *review, struct error *error)
{
    const struct mm_code *played = &turns[turn].guess;
    struct mm_comparison seen;
    const enum mm_outcome outcome = mm_solver_compare(solver, turns, turn, played, &seen, error);
    if (outcome == MM_FOUND)
        *review = (struct mm_review){
            .secrets = mm_fits_count(&solver->space, turns, turn),
            .left = mm_fits_count(&solver->space, turns, turn + 1),
            .played = rate(solver, turns, turn, played, seen.other_cost),
            .best = rate(solver, turns, turn, &seen.best, seen.best_cost),
            .loss = (seen.other_cost > seen.best_cost) - (seen.other_cost < seen.best_cost),
        };
    return outcome;
}
