/* Watching a run, generation by generation, to tell what becomes of it. */
#ifndef LUDIX_LIFE_FATE_H
#define LUDIX_LIFE_FATE_H

#include <stdbool.h>
#include <stdint.h>

#include "life/engine/engine.h"
#include "life/world.h"

/* A watch keeps about 40 bytes for each generation, and never its cells. */
#define LIFE_WATCH_MAX (UINT64_C(1) << 22)

enum life_fate_kind {
    LIFE_UNSETTLED,
    LIFE_POPULATION_CYCLE, /* only the count was seen to repeat; the others are proved */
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
};

const char *life_fate_name(enum life_fate_kind kind);

struct life_watch;

/* Starts at the world's present generation, which is also the first to be observed. */
struct life_watch *life_watch_open(const struct life_world *world,
                                   struct life_engine_options options, struct error *error);
void life_watch_close(struct life_watch *watch);

/* Shows the watch each generation in turn, until it tells that the cells have repeated. */
bool life_watch_observe(struct life_watch *watch, const struct life_world *world, bool *repeated,
                        struct error *error);

/* The verdict on what was observed. */
struct life_fate life_watch_fate(const struct life_watch *watch);

#endif
