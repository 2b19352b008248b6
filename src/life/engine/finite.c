#include "life/engine/finite.h"

#include "base/macros.h"
#include "base/progress.h"
#include "life/engine/plane.h"

/* For this many generations, it pays to move a sparse board to the plane and back. */
enum { WORTH_LEAVING = 256 };

struct run {
    struct life_world *world;
    struct life_dense *dense;
    struct life_engine_options options;
};

/* How many generations must pass before a live cell can have crossed an edge. */
static uint64_t clearance(const struct life_board *board)
{
    struct life_rect box;
    if (!life_board_bounds(board, &box))
        return UINT64_MAX;
    const uint64_t x = (uint64_t)box.x, y = (uint64_t)box.y;
    return MIN(MIN(x, board->width - x - box.width), MIN(y, board->height - y - box.height));
}

/* Surrounds the cells with those that stand just beyond the edges. */
static void add_ring(const struct life_world *world, struct life_tree *tree)
{
    const int64_t width = (int64_t)world->board.width, height = (int64_t)world->board.height;
    for (int64_t y = -1; y <= height; y++) {
        for (int64_t x = -1; x <= width; x += y < 0 || y == height ? 1 : width + 1) {
            int64_t from_x = x, from_y = y;
            if (life_universe_wrap(&world->universe, &from_x, &from_y) &&
                life_board_get(&world->board, (size_t)from_x, (size_t)from_y))
                life_tree_set(tree, x, y, true);
        }
    }
}

struct tiling {
    struct life_tree *tree;
    int64_t width, height;
    struct error *error;
    bool failed;
};

static void add_run_nine_times(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct tiling *tiling = context;
    for (int i = 0; i < 9 && !tiling->failed; i++)
        tiling->failed =
            !life_tree_add_run(tiling->tree, x + (i % 3 - 1) * tiling->width,
                               y + (i / 3 - 1) * tiling->height, length, tiling->error);
}

/* The plane's engines know no edges, so the board is given the surroundings that it would see. */
enum surroundings {
    NOTHING, /* good while no live cell reaches an edge */
    RING,    /* good for one generation */
    COPIES,  /* good on a plain torus, for as many generations as its shorter side */
};

static bool put_on_plane(const struct life_world *world, enum surroundings surroundings,
                         struct life_tree *tree, struct error *error)
{
    const struct life_board *board = &world->board;
    if (surroundings == RING)
        add_ring(world, tree);
    if (surroundings != COPIES)
        return life_tree_add_board(tree, 0, 0, board, error);
    struct tiling tiling = {tree, (int64_t)board->width, (int64_t)board->height, error, false};
    life_board_each_run(board, add_run_nine_times, &tiling);
    return !tiling.failed;
}

static bool step_on_plane(const struct run *run, enum surroundings surroundings,
                          uint64_t generations, struct error *error)
{
    struct life_world *world = run->world;
    struct life_tree *tree = life_tree_new();
    struct life_plane *plane = life_plane_open(world->rule, tree, run->options);
    const bool stepped = put_on_plane(world, surroundings, tree, error) &&
                         life_plane_advance(plane, generations, error);
    if (stepped)
        life_tree_view(tree, 0, 0, 0, &world->board);
    life_plane_close(plane);
    life_tree_free(tree);
    return stepped;
}

static bool may_leave_dense(const struct run *run)
{
    return run->options.kind == LIFE_ENGINE_AUTO && !life_rule_next(run->world->rule, false, 0);
}

/* Whether nine copies on the plane are less work than the board itself. */
static bool is_nearly_empty_torus(const struct run *run, uint64_t generations)
{
    enum { CELLS_A_LIVE_ONE = 1 << 14 };
    const struct life_board *board = &run->world->board;
    return may_leave_dense(run) && life_universe_is_plain_torus(&run->world->universe) &&
           MIN(MIN(board->width, board->height), generations) >= WORTH_LEAVING &&
           life_board_population(board) < board->width * board->height / CELLS_A_LIVE_ONE;
}

static bool step(const struct run *run, uint64_t generations, struct error *error)
{
    struct life_world *world = run->world;
    const enum life_engine_kind kind = run->options.kind;
    const bool forced = kind == LIFE_ENGINE_TILES || kind == LIFE_ENGINE_HASH;
    while (forced ? generations > 0 : may_leave_dense(run) && generations >= WORTH_LEAVING) {
        const uint64_t room = clearance(&world->board);
        if (!forced && room < WORTH_LEAVING)
            break;
        const uint64_t part = MAX(MIN(room, generations), 1);
        if (!step_on_plane(run, room > 0 ? NOTHING : RING, part, error))
            return false;
        generations -= part;
    }
    return generations == 0 ||
           life_dense_step(run->dense, world->rule, &world->universe, &world->board, generations,
                           run->options.max_memory, error);
}

/* Generations between looks at the board: a power of 2, and enough to make a look cheap. */
static uint64_t lap_length(const struct life_board *board)
{
    const uint64_t cells = (uint64_t)board->width * board->height;
    enum { WORK_A_LAP_LOG = 34 };
    const int cells_log = 63 - __builtin_clzll(cells);
    if (cells_log < 24)
        return cells_log < 19 ? 64 : 1024;
    /* Threads start afresh for each lap, so boards that can use them get long laps. */
    return UINT64_C(1) << MAX(WORK_A_LAP_LOG - cells_log, 8);
}

/*
 * Brent's cycle detection: the board is compared, after each lap, with a copy that is renewed ever
 * more rarely. Once they are equal, whole cycles are skipped.
 */
bool life_finite_advance(struct life_world *world, struct life_dense *dense,
                         struct life_engine_options options, uint64_t generations,
                         struct error *error)
{
    const struct run run = {world, dense, options};
    const uint64_t lap = lap_length(&world->board);
    const size_t board_bytes = world->board.stride * world->board.height * sizeof(uint64_t);
    const bool may_copy = options.max_memory == 0 || board_bytes < options.max_memory / 3;
    struct life_board copy = {0};
    uint64_t copied_at = 0;
    bool stepped = true;
    for (uint64_t done = 0; stepped && done < generations;) {
        uint64_t part = MIN(lap, generations - done);
        if (is_nearly_empty_torus(&run, generations - done)) {
            /* No longer than the run so far, in case the pattern explodes. */
            const uint64_t side = MIN(world->board.width, world->board.height);
            part = MIN(MIN(side, generations - done), MAX(done, WORTH_LEAVING));
            stepped = step_on_plane(&run, COPIES, part, error);
        } else {
            stepped = step(&run, part, error);
        }
        done += part;
        if (copy.words && done > copied_at && life_board_equal(&copy, &world->board)) {
            done = generations - (generations - done) % (done - copied_at);
            copied_at = done;
            life_board_free(&copy);
        } else if (may_copy && done >= 2 * copied_at && (generations - done) / 4 >= lap) {
            /* Without the memory for a copy, the run just goes the long way. */
            struct error ignored;
            life_board_free(&copy);
            life_board_copy(&copy, &world->board, &ignored);
            copied_at = done;
        }
        progress_report(_("generation %ju of %ju"), (uintmax_t)done, (uintmax_t)generations);
    }
    life_board_free(&copy);
    return stepped;
}
