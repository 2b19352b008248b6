/* A world of many states on the plane, on a board or in a tube. */
#include <math.h>
#include <stdlib.h>

#include "life/engine/hash/hash.h"
#include "life/engine/states/private.h"

struct life_states_engine {
    struct life_world *world;
    size_t max_memory;
    struct life_block_cache *cache; /* for boards */

    /* On the plane, the packed tree and its futures last from one advance to the next. */
    struct life_circuit circuit;
    struct life_job job;
    void *hash;
    bool is_packed;  /* whether that tree has the world's present cells */
    uint64_t stride; /* of HashLife's next turn, under Generations */
    double credit;   /* the cells that the dense engine may step before that turn */
};

struct life_states_engine *life_states_open(struct life_world *world, size_t max_memory)
{
    struct life_states_engine *engine = memory_new(1, sizeof *engine);
    engine->world = world;
    engine->max_memory = max_memory;
    return engine;
}

void life_states_close(struct life_states_engine *engine)
{
    if (!engine)
        return;
    if (engine->hash)
        life_engine_hash.close(engine->hash);
    life_tree_free(engine->job.tree);
    free(engine->cache);
    free(engine);
}

static bool step_by_hash(struct life_states_engine *engine, uint64_t generations,
                         struct error *error)
{
    struct life_job *job = &engine->job;
    unsigned place = 0;
    if (!engine->hash) {
        engine->circuit.rule = engine->world->rule;
        *job = life_job_new(&engine->circuit, life_packed_new(), engine->max_memory);
        engine->hash = life_hash_open_packed(job);
    }
    if (!engine->is_packed) {
        life_tree_replace_root(job->tree, 0, 0);
        for (const struct life_world *bit = engine->world; bit; bit = bit->higher)
            life_packed_add_bit(job->tree, place++, bit->tree);
    }
    engine->is_packed = true;
    for (job->done = 0, job->left = generations; job->left > 0;) {
        if (!life_engine_hash.advance(engine->hash, job->left, error))
            return false;
    }
    place = 0;
    for (struct life_world *bit = engine->world; bit; bit = bit->higher) {
        life_tree_free(bit->tree);
        bit->tree = life_tree_new();
        if (!life_packed_take_bit(job->tree, place++, bit->tree, error))
            return false;
    }
    return true;
}

static bool step_board(struct life_states_engine *engine, struct life_world *world,
                       uint64_t generations, struct error *error)
{
    if (world->rule.family == LIFE_GENERATIONS)
        return life_generations_step(world, generations, engine->max_memory, error);
    if (!engine->cache)
        engine->cache = life_block_cache_new(&world->rule);
    return life_states_board_step(world, engine->cache, generations, engine->max_memory, error);
}

/* Where there is no edge, a board that leaves the pattern room to grow for so many generations. */
static struct life_rect room_for(const struct life_world *world, uint64_t generations)
{
    const struct life_universe *universe = &world->universe;
    const struct life_rect extent = life_world_extent(world);
    return (struct life_rect){
        universe->width ? life_universe_left(universe) : extent.x - (int64_t)generations,
        universe->height ? life_universe_top(universe) : extent.y - (int64_t)generations,
        universe->width ? universe->width : extent.width + 2 * generations,
        universe->height ? universe->height : extent.height + 2 * generations};
}

static bool step_as_board(struct life_states_engine *engine, uint64_t generations,
                          struct error *error)
{
    struct life_world *world = engine->world, board;
    const struct life_rect place = room_for(world, generations);
    if (!life_world_window(world, place, 0, &board, error))
        return false;
    if (world->universe.topology == LIFE_TORUS)
        board.universe.topology = LIFE_TORUS;
    life_world_clear(world);
    engine->is_packed = false;
    const bool stepped = step_board(engine, &board, generations, error) &&
                         life_world_add(world, place.x, place.y, &board, error);
    life_world_free(&board);
    return stepped;
}

/* The cells that the dense engine would step, or infinity if it could not hold them. */
static double dense_work(const struct life_states_engine *engine, uint64_t generations)
{
    const struct life_rect place = room_for(engine->world, generations);
    const double area = (double)place.width * (double)place.height;
    const size_t memory = engine->max_memory ? engine->max_memory : memory_default_limit();
    return area < (double)MIN(memory / 4, LIFE_CELLS_MAX) ? area * (double)generations : INFINITY;
}

/*
 * Most Generations rules are chaotic, and HashLife is then a hundred times slower than the dense
 * engine. So it takes turns of doubling length, and each that it loses earns the other a longer
 * one.
 */
static bool take_turns(struct life_states_engine *engine, uint64_t left, struct error *error)
{
    enum { DENSE_STRIDE = 64, FIRST_STRIDE = 4, CELLS_A_TILE_STEP = 4096, REWARD = 16 };
    for (uint64_t stride; left > 0; left -= stride) {
        stride = MIN(left, DENSE_STRIDE);
        const double work = dense_work(engine, stride);
        if (work < engine->credit) {
            engine->credit -= work;
            if (!step_as_board(engine, stride, error))
                return false;
            continue;
        }
        engine->job.work = 0;
        stride = MIN(left, MAX(engine->stride, FIRST_STRIDE));
        if (!step_by_hash(engine, stride, error))
            return false;
        const double spent = engine->job.work * (double)CELLS_A_TILE_STEP;
        const uint64_t dense_strides = (stride + DENSE_STRIDE - 1) / DENSE_STRIDE;
        const bool lost =
            spent > dense_work(engine, MIN(stride, DENSE_STRIDE)) * (double)dense_strides;
        engine->credit += lost ? (double)REWARD * spent : 0;
        engine->stride = lost ? stride : 2 * stride;
    }
    return true;
}

/* One advance of a board or a tube, as a search for a cycle. */
struct search {
    struct life_states_engine *engine;
    uint64_t done, generations, stride;
    struct life_world saved;
    bool has_saved;
    struct error *error;
};

static uint64_t take_stride(void *context)
{
    struct search *search = context;
    struct life_states_engine *engine = search->engine;
    const uint64_t stride = MIN(search->stride, search->generations - search->done);
    if (stride == 0 ||
        !(engine->world->tree ? step_as_board(engine, stride, search->error)
                              : step_board(engine, engine->world, stride, search->error)))
        return 0;
    search->done += stride;
    progress_report(_("generation %ju of %ju"), (uintmax_t)search->done,
                    (uintmax_t)search->generations);
    return stride;
}

static bool save_world(void *context)
{
    struct search *search = context;
    if (search->generations - search->done < search->stride)
        return false;
    life_world_free(&search->saved);
    return search->has_saved =
               life_world_copy(&search->saved, search->engine->world, &(struct error){0});
}

static bool world_repeats(void *context)
{
    const struct search *search = context;
    return search->has_saved && life_world_equal(&search->saved, search->engine->world);
}

bool life_states_advance(struct life_states_engine *engine, uint64_t generations,
                         struct error *error)
{
    const struct life_world *world = engine->world;
    if (world->tree && life_rule_fills_space(&world->rule)) {
        error_describe(error, NOWHERE, _("under %s empty space does not stay empty"),
                       life_rule_format(world->rule).text);
        return error_suggest(error, LIFE_GIVE_SIZE);
    }
    if (world->universe.topology == LIFE_PLANE)
        return (world->rule.family == LIFE_GENERATIONS ? take_turns
                                                       : step_by_hash)(engine, generations, error);
    /*
     * Each stride reads the whole board, so a large one, where little may change, gets long ones.
     */
    const uint64_t words = world->board.stride * world->board.height;
    const uint64_t stride = UINT64_C(1) << (63 - __builtin_clzll(words | 256));
    struct search search = {engine, 0, generations, stride, .error = error};
    const struct life_cycle_search cycle = {&search, take_stride, save_world, world_repeats};
    for (uint64_t period; (period = life_find_cycle(&cycle)) > 0; search.has_saved = false)
        search.done = generations - (generations - search.done) % period;
    life_world_free(&search.saved);
    return search.done == generations;
}
