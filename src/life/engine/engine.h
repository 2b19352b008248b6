/*
 * Stepping a world. Several engines stand behind this interface, and all give the same cells.
 *
 * An engine takes a pattern on the plane forward in strides: as many generations as suit it.
 *
 *   engine.c  the table of engines
 *   job.c     what they all need: counting generations and collecting garbage
 *   auto.c    chooses among the others as the pattern changes
 *   tiles.c   steps only the squares that change
 *   soup.c    the same with smaller tiles, for small soups
 *   dense/    steps every cell of a rectangle
 *   hash/     HashLife and StreamLife
 *   states/   cells of more than two states
 *   kernel/   the cell-by-cell work of them all
 *   finite.c  steps a board with edges, densely or by moving it to the plane
 *   tube.c    steps a tube, as boards
 *   cycle.c   finds that a run has come back to an earlier state
 *   stats.c   measures each generation
 */
#ifndef LUDIX_LIFE_ENGINE_ENGINE_H
#define LUDIX_LIFE_ENGINE_ENGINE_H

#include "life/engine/kernel/kernel.h"
#include "life/life.h"
#include "life/list/list.h"
#include "life/tree/tree.h"

/* The rows of the table of engines, `auto` first; NULL past the last. */
const struct life_engine_kind *life_engine_kind_at(size_t index);

struct life_engine_options {
    const struct life_engine_kind *kind; /* NULL for auto */
    size_t max_memory;                   /* in bytes; 0 for memory_default_limit() */
};

struct life_engine;

/* The world must outlive the engine. To edit it, close the engine and open another. */
struct life_engine *life_engine_open(struct life_world *world, struct life_engine_options options);
void life_engine_close(struct life_engine *engine);

/*
 * Moves the world's cells and generation on. It fails by the limits of generations, coordinates
 * or memory; the world is then only fit to be freed.
 */
bool life_engine_advance(struct life_engine *engine, uint64_t generations, struct error *error);

/* Opens an engine, advances once, and closes it. */
bool life_engine_step(struct life_world *world, struct life_engine_options options,
                      uint64_t generations, struct error *error);

/* One generation, in numbers. */
struct life_stats {
    uint64_t generation;
    life_count population;
    struct life_changes changes; /* since the generation before */
    struct life_rect bounds;     /* all 0 if nothing lives */
    uint64_t hash;               /* of a finite board's cells, or of many states; otherwise 0 */
    const life_count *by_state; /* with the changes of a rule of many states; good until the next */
};

/* The statistics of each generation in turn, at close to the speed of stepping. It steps a copy. */
struct life_stats_series;

/* Births and deaths may cost extra, and may be left at 0 unless `with_changes`. */
struct life_stats_series *life_stats_open(const struct life_world *world,
                                          struct life_engine_options options, bool with_changes,
                                          struct error *error);
void life_stats_close(struct life_stats_series *series);

/* The world's own generation first, with no changes; then each in turn. Fails as an engine does. */
bool life_stats_next(struct life_stats_series *series, struct life_stats *stats,
                     struct error *error);

/*
 * A search for a cycle in any run. It costs one saved state, but may only see the cycle after
 * going round it a few times.
 */
struct life_cycle_search {
    void *context;
    uint64_t (*advance)(void *context); /* returns the generations taken, or 0 to end the search */
    bool (*save)(void *context);        /* replaces the saved state; false if it keeps the old */
    bool (*repeats)(void *context);     /* whether the present state is like the saved one */
};

/* The generations from the saved state to its repeat, or 0 if the search was ended. */
uint64_t life_find_cycle(const struct life_cycle_search *search);

/* Whether a finite board has so few live cells that a list of them is quicker to step. */
bool life_is_sparse(const struct life_universe *universe, uint64_t population);

/* The soup engine without a world or a tree around it, for running one soup after another. */
struct life_soup_engine;

/* It runs this many generations at a time. */
enum { LIFE_SOUP_ROUND = 48 };

struct life_soup_engine *life_soup_engine_open(void);
void life_soup_engine_close(struct life_soup_engine *soup);

/* Starts again with these cells on the plane, under a rule without B0. False if they do not fit. */
bool life_soup_engine_load(struct life_soup_engine *soup, const struct life_rule *rule,
                           const struct life_cell_list *list);

/* Returns the generations that it ran. Fewer than a round mean that the soup has grown too wide. */
uint64_t life_soup_engine_run_round(struct life_soup_engine *soup);

/* Whether everything repeats after four generations, apart from spaceships in the open. */
bool life_soup_engine_is_asleep(const struct life_soup_engine *soup);

uint64_t life_soup_engine_population(const struct life_soup_engine *soup);
void life_soup_engine_read(const struct life_soup_engine *soup, struct life_cell_list *list);

/* The rest is for writing an engine. */

/* A pattern on the plane, and how far it has to go. */
struct life_job {
    const struct life_circuit *circuit; /* of the next generation */
    struct life_tree *tree;
    size_t max_memory;   /* in bytes */
    uint64_t done, left; /* generations of this advance */
    double work;         /* so far, in steps of a tile of Life, or what takes as long */
    size_t collect_at;   /* the bytes in the store at which garbage is next collected */
};

/* How an engine steps a finite board. */
enum life_board_support {
    LIFE_BOARDS_ON_PLANE, /* it cannot, so the board is moved to the plane for it */
    LIFE_BOARDS_DENSE,
    LIFE_BOARDS_BY_DENSITY, /* on the plane while they are nearly empty, otherwise dense */
};

struct life_engine_kind {
    const char *name;
    const char *meaning; /* marked with N_() */
    enum life_board_support boards;

    /* Returns the engine's state, or NULL and the cause. The job outlives the state. */
    void *(*open)(struct life_job *job, struct error *error);

    /* Takes a stride that suits it, from 1 to `most` generations, and tells
     * life_job_add_generations. */
    bool (*advance)(void *state, uint64_t most, struct error *error);

    /* Brings the tree up to date, and keeps the state. NULL if the engine works in the tree. */
    void (*write_back)(void *state);
    void (*close)(void *state);
};

extern const struct life_engine_kind life_engine_auto, life_engine_dense, life_engine_tiles,
    life_engine_hash, life_engine_stream, life_engine_soup;

/* A `max_memory` of 0 stands for the default. */
struct life_job life_job_new(const struct life_circuit *circuit, struct life_tree *tree,
                             size_t max_memory);
void life_job_add_generations(struct life_job *job, uint64_t generations);

/* Takes strides until `generations` are done, and brings the tree up to date. */
bool life_job_run(struct life_job *job, const struct life_engine_kind *kind, void *state,
                  uint64_t generations, struct error *error);

/* Frees the squares that the root no longer needs, if the store has grown much since last time. */
void life_job_collect_garbage(struct life_job *job);

/* The store's tables double, so it is kept well under the limit. */
static inline size_t life_job_store_ceiling(const struct life_job *job)
{
    return job->max_memory / 4 * 3;
}

/* The one error of an engine that cannot go on within its memory. It returns false. */
bool life_engine_out_of_memory(size_t max_memory, struct error *error);

#endif
