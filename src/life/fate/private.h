/*
 * A run's history: a few numbers for each generation, from which its first repeat is found.
 * An age counts generations from the start of the run.
 */
#ifndef LUDIX_LIFE_FATE_PRIVATE_H
#define LUDIX_LIFE_FATE_PRIVATE_H

#include "life/fate/fate.h"

/* Generations whose cells are the same, anywhere on the plane, have the same signature. */
struct life_signatures {
    struct life_world start;
    struct life_engine_options options;
    uint64_t *signatures; /* by age */
    life_count *populations;
    size_t count;
};

/* Fills in the fate if the cells at that age are those of an earlier one; else leaves it alone. */
bool life_repeat_find(const struct life_signatures *record, size_t age, struct life_fate *fate,
                      struct error *error);

struct life_history;

/* Follows a copy of the world, for at most this many generations. */
struct life_history *life_history_open(const struct life_world *world, uint64_t generations,
                                       struct life_engine_options options, struct error *error);
void life_history_close(struct life_history *history);

/* If the cells repeat an earlier generation's by that age, lowers it to the first that does. */
bool life_history_extend(struct life_history *history, uint64_t *age, bool *repeated,
                         struct error *error);

/* The fate, once the cells have repeated or the last age has been reached. */
struct life_fate life_history_fate(const struct life_history *history, bool tells_growth);

#endif
