/* The population, births, deaths and bounds of each generation. */
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/private.h"

struct life_stats_series {
    struct life_world world;
    struct life_engine_options options;
    bool with_changes;
    uint64_t given; /* generations */
    struct life_stats last;

    /* On the plane, tiles measure themselves as they go, eight generations at a time. */
    struct life_circuit circuits[2];
    struct life_job job;
    void *tiles;       /* or NULL */
    size_t next_check; /* the number of tiles at which to ask again whether they suit */
    struct life_stats measured[LIFE_TILE_MARGIN];

    /* A nearly empty board is stepped and measured as a list, until it grows crowded. */
    bool listed;
    struct life_cell_list list, earlier;

    /* Otherwise an engine steps the world, and that is measured. */
    struct life_engine *engine;
    struct life_board before; /* of a finite world of two states */
    life_count *by_state;     /* or NULL */
};

static bool is_auto(struct life_engine_options options)
{
    return !options.kind || options.kind == &life_engine_auto;
}

/* Tiles know no limit of coordinates, and gain nothing from a pattern that repeats itself. */
static bool tiles_suit(const struct life_stats_series *series)
{
    enum { FAR_LEVEL = 60 };
    const struct life_world *world = &series->world;
    const struct life_engine_kind *kind = series->options.kind;
    if (world->universe.topology != LIFE_PLANE || world->generation > LIFE_GENERATION_MAX / 2)
        return false;
    const bool repetitive = life_tree_is_repetitive(world->tree, LIFE_VERY_REPETITIVE);
    return world->tree->level < FAR_LEVEL &&
           (kind == &life_engine_tiles || (is_auto(series->options) && !repetitive));
}

struct life_stats_series *life_stats_open(const struct life_world *world,
                                          struct life_engine_options options, bool with_changes,
                                          struct error *error)
{
    struct life_stats_series *series = memory_new(1, sizeof *series);
    *series = (struct life_stats_series){
        .options = options, .with_changes = with_changes, .next_check = 4096};
    if (!life_world_copy(&series->world, world, error) ||
        (!world->tree && !world->higher &&
         !life_board_copy(&series->before, &world->board, error))) {
        life_stats_close(series);
        return NULL;
    }
    if (world->higher) {
        if (with_changes && !life_rule_has_marks(&world->rule))
            series->by_state = memory_new(LIFE_STATES_MAX, sizeof *series->by_state);
        return series;
    }
    series->listed = is_auto(options) && !world->tree && !life_rule_has_b0(&world->rule) &&
                     life_is_sparse(&world->universe, life_board_population(&world->board));
    if (series->listed)
        life_cell_list_read(&series->list, world, 0, 0);
    if (tiles_suit(series)) {
        struct error ignored;
        series->job = life_job_new(
            life_circuit_make_unbounded(series->circuits, &world->rule, world->generation),
            series->world.tree, options.max_memory);
        series->tiles = life_engine_tiles.open(&series->job, &ignored);
    }
    return series;
}

static void close_tiles(struct life_stats_series *series)
{
    if (series->tiles)
        life_engine_tiles.close(series->tiles);
    series->tiles = NULL;
}

void life_stats_close(struct life_stats_series *series)
{
    if (!series)
        return;
    close_tiles(series);
    life_engine_close(series->engine);
    life_cell_list_free(&series->list);
    life_cell_list_free(&series->earlier);
    life_board_free(&series->before);
    life_world_free(&series->world);
    free(series->by_state);
    free(series);
}

static void write_back_tiles(struct life_stats_series *series)
{
    life_engine_tiles.write_back(series->tiles);
    life_job_collect_garbage(&series->job);
    series->world.generation = series->last.generation;
}

/* Measures the next eight generations, or else hands the cells over to the world. */
static void step_tiles(struct life_stats_series *series)
{
    bool suit = true;
    if (life_tiles_count(series->tiles) > series->next_check) {
        series->next_check *= 2;
        write_back_tiles(series);
        suit = tiles_suit(series);
    }
    if (!suit || !life_tiles_measure(series->tiles, series->measured)) {
        write_back_tiles(series);
        close_tiles(series);
    }
}

/* The hash that life_count_board would give for the same cells. */
static uint64_t hash_of_list(const struct life_cell_list *list, size_t stride)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < list->count;) {
        const life_cell word = list->cells[i] / 64;
        const size_t x = (size_t)life_cell_x(list->cells[i]),
                     y = (size_t)life_cell_y(list->cells[i]);
        uint64_t cells = 0;
        for (; i < list->count && list->cells[i] / 64 == word; i++)
            cells |= UINT64_C(1) << list->cells[i] % 64;
        hash += life_hash_word(cells, y * stride + x / 64);
    }
    return hash;
}

static void step_list(struct life_stats_series *series, struct life_stats *stats)
{
    struct life_world *world = &series->world;
    struct life_cell_list *list = &series->list, *earlier = &series->earlier;
    life_cell_list_assign(earlier, list);
    life_cell_list_step_in(list, &world->rule, &world->universe);
    world->generation++;
    stats->population = list->count;
    stats->bounds = life_cell_list_bounds(list);
    stats->hash = hash_of_list(list, world->board.stride);
    for (size_t i = 0, old = 0; i < list->count; i++) {
        while (old < earlier->count && earlier->cells[old] < list->cells[i])
            old++;
        stats->changes.births += old == earlier->count || earlier->cells[old] != list->cells[i];
    }
}

static void leave_list(struct life_stats_series *series)
{
    life_cell_list_draw(&series->list, &series->world.board);
    life_cell_list_draw(&series->list, &series->before);
    series->listed = false;
}

static bool list_suits(const struct life_stats_series *series)
{
    return life_is_sparse(&series->world.universe, series->list.count) &&
           series->world.generation < LIFE_GENERATION_MAX;
}

static bool step_world(struct life_stats_series *series, struct life_stats *stats,
                       struct error *error)
{
    struct life_world *world = &series->world, before = {0};
    if (!series->engine)
        series->engine = life_engine_open(world, series->options);
    const bool compares = series->with_changes && (world->tree || world->higher);
    const bool stepped = (!compares || life_world_copy(&before, world, error)) &&
                         life_engine_advance(series->engine, 1, error);
    if (stepped && compares)
        stats->changes = life_world_changes(&before, world);
    life_world_free(&before);
    return stepped;
}

static void measure_world(struct life_stats_series *series, struct life_stats *stats)
{
    const struct life_world *world = &series->world;
    if (series->by_state) {
        life_world_count_states(world, series->by_state);
        stats->by_state = series->by_state;
    }
    if (world->tree || world->higher) {
        stats->population = life_world_population(world);
        stats->hash = world->higher ? life_world_hash(world) : 0;
    } else {
        const struct life_board_counts counts =
            KERNEL_PICK(life_count_board)(&world->board, &series->before);
        stats->population = counts.population;
        stats->changes.births = counts.births;
        stats->hash = counts.hash;
    }
    life_world_bounds(world, &stats->bounds);
}

static bool step_and_measure(struct life_stats_series *series, struct life_stats *stats,
                             struct error *error)
{
    const size_t phase = (series->given - 1) % LIFE_TILE_MARGIN;
    if (series->tiles && phase == 0)
        step_tiles(series);
    if (series->listed && !list_suits(series))
        leave_list(series);
    if (series->tiles)
        *stats = series->measured[phase];
    else if (series->listed)
        step_list(series, stats);
    else if (step_world(series, stats, error))
        measure_world(series, stats);
    else
        return false;
    stats->generation = series->last.generation + 1;
    if (series->with_changes)
        stats->changes.deaths = series->last.population + stats->changes.births - stats->population;
    return true;
}

bool life_stats_next(struct life_stats_series *series, struct life_stats *stats,
                     struct error *error)
{
    *stats = (struct life_stats){.generation = series->world.generation};
    if (series->given == 0)
        measure_world(series, stats);
    else if (!step_and_measure(series, stats, error))
        return false;
    series->given++;
    series->last = *stats;
    return true;
}
