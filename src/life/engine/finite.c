/*
 * Stepping a finite board. A crowded one goes to the dense engine. Cells that are far from the
 * edges are moved to the plane, whose engines know no edges, and a nearly empty board is stepped as
 * a list of cells. Once the board repeats, whole cycles are skipped.
 */
#include "base/base.h"
#include "life/engine/private.h"

/* How many generations must pass before a live cell can have crossed an edge. */
static uint64_t clearance(const struct life_board *board)
{
    struct life_rect box;
    if (!life_board_bounds(board, &box))
        return UINT64_MAX;
    const uint64_t x = (uint64_t)box.x, y = (uint64_t)box.y;
    return MIN(MIN(x, board->width - x - box.width), MIN(y, board->height - y - box.height));
}

struct ring {
    const struct life_board *board;
    struct life_tree *tree;
};

static void add_to_ring(void *context, int64_t x, int64_t y, size_t cell_x, size_t cell_y)
{
    const struct ring *ring = context;
    if (life_board_get(ring->board, cell_x, cell_y))
        life_tree_set(ring->tree, x, y, true);
}

struct tiling {
    struct life_tree *tree;
    int64_t width, height;
    int64_t reach; /* how far beyond the edges the copies are needed */
    struct error *error;
    bool failed;
};

static void add_run_and_copies(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct tiling *tiling = context;
    for (int i = 0; i < 9 && !tiling->failed; i++) {
        const int64_t left = x + (i % 3 - 1) * tiling->width;
        const int64_t top = y + (i / 3 - 1) * tiling->height;
        if (left + (int64_t)length > -tiling->reach && left < tiling->width + tiling->reach &&
            top >= -tiling->reach && top < tiling->height + tiling->reach)
            tiling->failed = !life_tree_add_run(tiling->tree, left, top, length, tiling->error);
    }
}

/* On the plane, the board is given the surroundings that it would see. */
enum surroundings {
    NOTHING, /* good while no live cell reaches an edge */
    RING,    /* the cells just beyond its edges; good for one generation */
    COPIES,  /* good on a plain torus, for as many generations as its shorter side */
};

static bool put_on_plane(const struct life_world *world, enum surroundings surroundings,
                         uint64_t generations, struct life_tree *tree, struct error *error)
{
    const struct life_board *board = &world->board;
    if (surroundings == RING)
        life_universe_each_border_place(&world->universe, add_to_ring, &(struct ring){board, tree});
    if (surroundings != COPIES)
        return life_tree_add_board(tree, 0, 0, board, error);
    struct tiling tiling = {
        tree, (int64_t)board->width, (int64_t)board->height, (int64_t)generations, error, false};
    life_board_each_run(board, add_run_and_copies, &tiling);
    return !tiling.failed;
}

static bool step_on_plane(struct life_finite *run, enum surroundings surroundings,
                          uint64_t generations, struct error *error)
{
    struct life_world *world = run->world;
    struct life_tree *tree = life_tree_new();
    struct life_job job = life_job_new(run->circuit, tree, run->max_memory);
    void *state = put_on_plane(world, surroundings, generations, tree, error)
                      ? run->kind->open(&job, error)
                      : NULL;
    const bool stepped = state && life_job_run(&job, run->kind, state, generations, error);
    if (stepped)
        life_tree_view(tree, 0, 0, 0, &world->board);
    if (stepped && run->inverts)
        life_board_invert(&world->board);
    run->circuit = job.circuit;
    if (state)
        run->kind->close(state);
    life_tree_free(tree);
    return stepped;
}

static bool may_leave_dense(const struct life_finite *run)
{
    return run->kind->boards == LIFE_BOARDS_BY_DENSITY && !run->circuit->has_b0;
}

static bool step(struct life_finite *run, uint64_t generations, struct error *error)
{
    struct life_world *world = run->world;
    const bool forced = run->kind->boards == LIFE_BOARDS_ON_PLANE;
    while (forced ? generations > 0 : may_leave_dense(run) && generations >= LIFE_WORTH_MOVING) {
        const uint64_t room = run->inverts ? 0 : clearance(&world->board);
        if (!forced && room < LIFE_WORTH_MOVING)
            break;
        const uint64_t part = MAX(MIN(room, generations), 1);
        if (!step_on_plane(run, room > 0 ? NOTHING : RING, part, error))
            return false;
        generations -= part;
    }
    const struct life_circuit *circuit = run->circuit;
    run->circuit = life_circuit_after(circuit, generations);
    return generations == 0 || life_dense_step(&run->dense, circuit, &world->universe,
                                               &world->board, generations, run->max_memory, error);
}

bool life_is_sparse(const struct life_universe *universe, uint64_t population)
{
    /*
     * A listed cell costs as much as about 1500 cells of a board. The sides must fit a life_cell.
     */
    enum { CELLS_A_LIVE_ONE = 4096, SIDE_MAX = 1 << 29 };
    return MAX(universe->width, universe->height) <= SIDE_MAX &&
           population < universe->width * universe->height / CELLS_A_LIVE_ONE;
}

/* It stops counting as soon as it can, so that a crowded board pays next to nothing. */
static bool is_sparse(const struct life_finite *run)
{
    const struct life_board *board = &run->world->board;
    uint64_t population = 0;
    bool sparse = may_leave_dense(run) && life_is_sparse(&run->world->universe, 0);
    for (size_t i = 0, count = board->stride * board->height; sparse && i < count; i++) {
        if (board->words[i]) {
            population += (uint64_t)__builtin_popcountll(board->words[i]);
            sparse = life_is_sparse(&run->world->universe, population);
        }
    }
    return sparse;
}

/* Returns the generations that it took, which are fewer if the board stops being sparse. */
static uint64_t step_as_list(struct life_finite *run, uint64_t generations)
{
    struct life_world *world = run->world;
    struct life_cell_list list = {0};
    life_cell_list_read(&list, world, 0, 0);
    uint64_t done = 0;
    for (; done < generations && life_is_sparse(&world->universe, list.count); done++) {
        life_cell_list_step_in(&list, &run->circuit->rule, &world->universe);
        run->circuit = life_circuit_after(run->circuit, 1);
    }
    life_cell_list_draw(&list, &world->board);
    life_cell_list_free(&list);
    return done;
}

/* Takes up to `most` generations, and returns how many; 0 on failure. */
static uint64_t step_sparse(struct life_finite *run, uint64_t most, struct error *error)
{
    /* Strides must stop growing at some length, or no cycle would be found. */
    enum { LONG_STRIDE = 4096 };
    const struct life_board *board = &run->world->board;
    const uint64_t shorter_side = MIN(board->width, board->height);
    const bool torus = life_universe_is_plain_torus(&run->world->universe);
    most = MIN(most, MAX(shorter_side, LONG_STRIDE));
    const uint64_t on_plane = MIN(most, torus ? shorter_side : clearance(board));
    if (on_plane < LIFE_WORTH_MOVING)
        return step_as_list(run, most);
    return step_on_plane(run, torus ? COPIES : NOTHING, on_plane, error) ? on_plane : 0;
}

/* Generations between comparisons of the board: a power of 2, and enough to make them cheap. */
static uint64_t stride_length(const struct life_board *board)
{
    const uint64_t cells = (uint64_t)board->width * board->height;
    enum { WORK_LOG = 34 };
    const int cells_log = 63 - __builtin_clzll(cells);
    if (cells_log < 24)
        return cells_log < 19 ? 64 : 1024;
    /* Threads meet at the end of each stride, so boards that can use them get long ones. */
    return UINT64_C(1) << MAX(WORK_LOG - cells_log, 8);
}

/* One advance of a board, as a search for a cycle. */
struct search {
    struct life_finite *run;
    uint64_t done, generations, stride;
    struct life_board saved;
    struct error *error;
};

static uint64_t take_stride(void *context)
{
    struct search *search = context;
    const uint64_t left = search->generations - search->done;
    if (left == 0)
        return 0;
    uint64_t stride = MIN(search->stride, left);
    if (is_sparse(search->run)) {
        /* No longer than the run so far, in case the pattern explodes. */
        const uint64_t most = MIN(MAX(search->run->age, LIFE_WORTH_MOVING), left);
        stride = step_sparse(search->run, most, search->error);
    } else if (!step(search->run, stride, search->error)) {
        stride = 0;
    }
    search->done += stride;
    search->run->age += stride;
    progress_report(_("generation %ju of %ju"), (uintmax_t)search->done,
                    (uintmax_t)search->generations);
    return stride;
}

/* Without the memory for a copy, the run just goes the long way. */
static bool save_board(void *context)
{
    struct search *search = context;
    const struct life_finite *run = search->run;
    const struct life_board *board = &run->world->board;
    const size_t bytes = board->stride * board->height * sizeof *board->words;
    const bool ends_soon = (search->generations - search->done) / 4 < search->stride;
    if (ends_soon || run->circuit->other || (run->max_memory && bytes >= run->max_memory / 3))
        return false;
    struct error ignored;
    life_board_free(&search->saved);
    return life_board_copy(&search->saved, board, &ignored);
}

static bool board_repeats(void *context)
{
    const struct search *search = context;
    return search->saved.words && life_board_equal(&search->saved, &search->run->world->board);
}

bool life_finite_advance(struct life_finite *run, uint64_t generations, struct error *error)
{
    struct search search = {run, 0, generations, stride_length(&run->world->board), .error = error};
    const struct life_cycle_search cycle = {&search, take_stride, save_board, board_repeats};
    for (uint64_t period; (period = life_find_cycle(&cycle)) > 0;) {
        search.done = generations - (generations - search.done) % period;
        life_board_free(&search.saved);
    }
    life_board_free(&search.saved);
    return search.done == generations;
}
