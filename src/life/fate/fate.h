/*
 * Taking a world through its generations, and telling what becomes of it.
 *
 *   run.c         stops at the generations that are to be shown
 *   history.c     records each generation's population and signature, and judges the fate
 *   repeat.c      proves that two generations have the same cells
 *   oscillator.c  measures an oscillator
 */
#ifndef LUDIX_LIFE_FATE_FATE_H
#define LUDIX_LIFE_FATE_FATE_H

#include "life/engine/engine.h"

enum life_fate_kind {
    LIFE_UNSETTLED,
    LIFE_POPULATION_CYCLE, /* only the count was seen to repeat */
    LIFE_LINEAR_GROWTH,    /* or to rise by the same steps; the others are proved */
    LIFE_EXTINCT,
    LIFE_STILL,
    LIFE_OSCILLATOR,
    LIFE_SPACESHIP,
};

struct life_fate {
    enum life_fate_kind kind;
    uint64_t generation;   /* where the fate begins; the last one seen if unsettled */
    uint64_t period;       /* 0 if unsettled */
    int64_t dx, dy;        /* in one period */
    life_count population; /* at that generation */
    bool is_growing; /* if unsettled: the last quarter of the run set a new record of population */
};

const char *life_fate_name(enum life_fate_kind kind);

struct life_run {
    uint64_t generations; /* at most */
    uint64_t every;       /* between frames, at least 1; the first and the last are always frames */
    bool stops_at_repeat; /* with the first generation whose cells an earlier one had */
    struct life_engine_options engine;
    void *context; /* for the visitor */
};

typedef bool life_frame_visitor(void *context, const struct life_world *world, struct error *error);
bool life_run_frames(struct life_world *world, const struct life_run *run,
                     life_frame_visitor *visit, struct error *error);

/* The same for the frames' numbers alone, which is much quicker. The world may stay behind. */
typedef void life_stats_visitor(void *context, const struct life_stats *stats);
bool life_run_stats(struct life_world *world, const struct life_run *run, life_stats_visitor *visit,
                    struct error *error);

/* What becomes of the world within the run's generations. */
bool life_run_fate(const struct life_world *world, const struct life_run *run, bool tells_growth,
                   struct life_fate *fate, struct error *error);

/* The rotor is the cells that change, and the stator those that live and never do. */
struct life_oscillator {
    life_count rotor, stator;
    life_count changes; /* in one period; for each generation, that is its heat */
};

/* Steps the world through one period of its fate. */
bool life_oscillator_measure(struct life_world *world, const struct life_fate *fate,
                             struct life_engine_options options, struct life_oscillator *found,
                             struct error *error);

#endif
