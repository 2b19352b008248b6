/* Every engine, kernel and thread count against a stepper that counts neighbours one by one. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/engine/dense/private.h"
#include "life/engine/engine.h"

#define FOR_EACH_ENGINE(kind)                                                                      \
    for (const struct life_engine_kind *(kind) = life_engine_kind_at(0); (kind);                   \
         (kind) = engine_after(kind))

static const struct life_engine_kind *engine_after(const struct life_engine_kind *kind)
{
    size_t index = 0;
    while (life_engine_kind_at(index++) != kind)
        continue;
    return life_engine_kind_at(index);
}

static struct random dice = {1};
static struct error error;

static struct life_board new_board(size_t width, size_t height)
{
    struct life_board board;
    unit_require(life_board_create(&board, width, height, &error), "%s", error.message);
    return board;
}

static struct life_board copy_of(const struct life_board *board)
{
    struct life_board copy;
    unit_require(life_board_copy(&copy, board, &error), "%s", error.message);
    return copy;
}

static void fill(struct life_board *board, size_t margin)
{
    for (size_t y = margin; y + margin < board->height; y++) {
        for (size_t x = margin; x + margin < board->width; x++)
            life_board_set(board, x, y, random_below(&dice, 5) < 2);
    }
}

/* Some neighbourhoods, turned and mirrored in every way. */
static struct life_rule some_lettered_rule(bool with_b0)
{
    struct life_rule rule = {0};
    for (uint32_t left = 1 + random_below(&dice, 120); left > 0; left--)
        life_rule_set(&rule, random_below(&dice, LIFE_NEIGHBOURHOODS), true);
    life_rule_set(&rule, 0, with_b0 && random_below(&dice, 2));
    for (unsigned i = 0; i < 4; i++) {
        const struct life_rule turned = life_rule_turn(rule, i ? life_quarter_turn : life_mirror);
        for (size_t word = 0; word < COUNT_OF(rule.table); word++)
            rule.table[word] |= turned.table[word];
    }
    return rule;
}

static struct life_rule some_rule(bool with_b0)
{
    static const struct life_counts known[] = {
        {0x08, 0x0C}, {0x08, 0x0C}, {0x48, 0x0C}, {0x1C8, 0x1D8}};
    const uint32_t pick = random_below(&dice, COUNT_OF(known) + 8);
    if (pick < COUNT_OF(known))
        return life_rule_of_counts(known[pick]);
    if (pick > COUNT_OF(known) + 3)
        return some_lettered_rule(with_b0);
    if (pick > COUNT_OF(known) + 1) {
        struct life_rule rule = {0};
        for (unsigned i = with_b0 ? 0 : 1; i < LIFE_NEIGHBOURHOODS; i++)
            life_rule_set(&rule, i, random_below(&dice, 2));
        return rule;
    }
    return life_rule_of_counts(
        (struct life_counts){(uint16_t)(random_below(&dice, 512) & (with_b0 ? 511 : 510)),
                             (uint16_t)random_below(&dice, 512)});
}

static void naive_step(struct life_rule rule, const struct life_universe *universe,
                       struct life_board *board)
{
    const int64_t width = (int64_t)board->width, height = (int64_t)board->height;
    const int64_t pitch = width + 2;
    uint8_t *cells = calloc((size_t)pitch, board->height + 2);
    for (int64_t y = -1; y <= height; y++) {
        for (int64_t x = -1; x <= width; x++) {
            int64_t from_x = x, from_y = y;
            const bool inside = x >= 0 && x < width && y >= 0 && y < height;
            if (inside || life_universe_wrap(universe, &from_x, &from_y))
                cells[(y + 1) * pitch + x + 1] = life_board_get(board, from_x, from_y);
        }
    }
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x++) {
            const uint8_t *cell = &cells[(y + 1) * pitch + x + 1];
            unsigned neighbourhood = 0;
            for (int i = 0; i < 9; i++)
                neighbourhood |= (unsigned)cell[(i / 3 - 1) * pitch + i % 3 - 1] << i;
            life_board_set(board, x, y, life_rule_next(&rule, neighbourhood));
        }
    }
    free(cells);
}

static struct life_board naive_future(const struct life_world *world, uint64_t generations)
{
    struct life_board board = copy_of(&world->board);
    while (generations-- > 0)
        naive_step(world->rule, &world->universe, &board);
    return board;
}

static void advance(struct life_world *world, struct life_engine_options options,
                    uint64_t generations)
{
    unit_require(life_engine_step(world, options, generations, &error), "%s", error.message);
}

static void require_future(const struct life_world *start, const struct life_engine_kind *kind,
                           uint64_t generations, const struct life_board *expected)
{
    for (enum cpu_level level = CPU_BASELINE; level <= cpu_best_level(); level++) {
        cpu_force_level(level);
        struct life_world world = *start;
        world.board = copy_of(&start->board);
        advance(&world, (struct life_engine_options){.kind = kind}, generations);
        unit_require(life_board_equal(&world.board, expected),
                     "%zux%zu, topology %d, rule %s, engine %s, kernel %d, %ju generations",
                     expected->width, expected->height, world.universe.topology,
                     life_rule_format(world.rule).text, kind->name, level, (uintmax_t)generations);
        life_board_free(&world.board);
    }
}

static void check_soup(struct life_universe universe, const struct life_engine_kind *kind,
                       uint64_t generations)
{
    struct life_world world = {some_rule(true), universe,
                               .board = new_board(universe.width, universe.height)};
    fill(&world.board, 0);
    struct life_board expected = naive_future(&world, generations);
    require_future(&world, kind, generations, &expected);
    life_board_free(&expected);
    life_board_free(&world.board);
}

START_TEST(dense_at_word_and_vector_edges)
{
    static const size_t widths[] = {1,   2,   3,   7,   8,   9,   40,  63,  64,  65,
                                    127, 128, 129, 255, 256, 257, 511, 512, 513, 1025};
    static const size_t heights[] = {1, 2, 3, 7, 8, 9, 10, 15, 16, 17, 30};
    for (size_t i = 0; i < COUNT_OF(widths) * COUNT_OF(heights); i++) {
        for (enum life_topology topology = LIFE_TORUS; topology <= LIFE_BOX; topology++)
            check_soup((struct life_universe){topology, .width = widths[i % COUNT_OF(widths)],
                                              .height = heights[i / COUNT_OF(widths)]},
                       &life_engine_dense, 1 + random_below(&dice, 6));
    }
}
END_TEST

START_TEST(every_engine_on_every_topology)
{
    static const struct life_universe universes[] = {
        {LIFE_TORUS, .width = 70, .height = 33},
        {LIFE_BOX, .width = 33, .height = 70},
        {LIFE_TORUS, .width = 64, .height = 9, .shift_x = 5},
        {LIFE_TORUS, .width = 9, .height = 64, .shift_y = -3},
        {LIFE_KLEIN, .width = 65, .height = 20},
        {LIFE_KLEIN, .width = 20, .height = 65, .twist_sides = true},
        {LIFE_CROSS, .width = 128, .height = 5},
        {LIFE_SPHERE, .width = 31, .height = 31},
        {LIFE_KLEIN, .width = 6500, .height = 3},
    };
    for (size_t i = 0; i < COUNT_OF(universes); i++) {
        FOR_EACH_ENGINE (kind)
            check_soup(universes[i], kind, 5);
    }
}
END_TEST

/* Boards that are cut into pieces, across or down, for more generations than one pass does. */
START_TEST(dense_in_pieces)
{
    for (enum life_topology topology = LIFE_TORUS; topology <= LIFE_BOX; topology++) {
        check_soup((struct life_universe){topology, .width = 6145, .height = 11},
                   &life_engine_dense, 40);
        check_soup((struct life_universe){topology, .width = 8192, .height = 9}, &life_engine_dense,
                   40);
        check_soup((struct life_universe){topology, .width = 5, .height = 41000},
                   &life_engine_dense, 70);
    }
}
END_TEST

/* A torus tiled with copies of a small one has that one's future, tiled. */
static struct life_board tiled(const struct life_board *tile, size_t across, size_t down)
{
    struct life_board board = new_board(tile->width * across, tile->height * down);
    for (size_t y = 0; y < board.height; y++) {
        for (size_t x = 0; x < board.width; x++)
            life_board_set(&board, x, y, life_board_get(tile, x % tile->width, y % tile->height));
    }
    return board;
}

/* The engine would not use threads on boards this small, so its passes are driven directly. */
static void require_on_threads(const struct life_rule *rule, const struct life_board *start,
                               size_t threads, uint64_t generations,
                               const struct life_board *expected)
{
    const struct life_universe torus = {LIFE_TORUS, .width = start->width, .height = start->height};
    struct life_circuit circuit;
    life_circuit_make(&circuit, rule);
    const struct life_partition partition = life_partition_plan(&circuit, &torus, threads);
    unit_require(partition.count >= threads, "too few pieces");
    uint8_t *scratch = memory_new_aligned(threads, partition.scratch_bytes);
    struct life_board board = copy_of(start), spare = new_board(start->width, start->height);
    life_passes_run(&partition, &board, &spare, generations, threads, scratch);
    unit_require(life_board_equal(&board, expected), "%zu threads, kernel %d", threads,
                 cpu_level());
    life_board_free(&board);
    life_board_free(&spare);
    free(scratch);
}

static void check_on_threads(struct life_rule rule)
{
    enum { GENERATIONS = 133 };
    struct life_world small = {
        rule, {LIFE_TORUS, .width = 101, .height = 67}, .board = new_board(101, 67)};
    fill(&small.board, 0);
    struct life_board future = naive_future(&small, GENERATIONS);
    static const size_t copies[][2] = {{5, 27}, {63, 6}};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        struct life_board start = tiled(&small.board, copies[i][0], copies[i][1]);
        struct life_board expected = tiled(&future, copies[i][0], copies[i][1]);
        for (size_t threads = 1; threads <= 4; threads++) {
            cpu_force_level((enum cpu_level)((threads + i) % (cpu_best_level() + 1)));
            require_on_threads(&small.rule, &start, threads, GENERATIONS, &expected);
        }
        life_board_free(&expected);
        life_board_free(&start);
    }
    life_board_free(&future);
    life_board_free(&small.board);
}

START_TEST(dense_on_threads)
{
    struct life_rule rule = {0};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++)
        life_rule_set(&rule, i, random_below(&dice, 2));
    check_on_threads(rule);
    check_on_threads(LIFE_CONWAY);
}
END_TEST

static struct life_world glider_on_torus(size_t size)
{
    struct life_world world = {
        LIFE_CONWAY, {LIFE_TORUS, .width = size, .height = size}, .board = new_board(size, size)};
    life_board_add_run(&world.board, size / 2 + 1, size / 2, 1);
    life_board_add_run(&world.board, size / 2 + 2, size / 2 + 1, 1);
    life_board_add_run(&world.board, size / 2, size / 2 + 2, 3);
    return world;
}

/* A glider comes home after 4 generations for each cell of the torus's side. */
START_TEST(a_cycle_is_skipped_exactly)
{
    static const size_t sizes[] = {7, 30, 750};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct life_world world = glider_on_torus(sizes[i]);
        struct life_board expected = naive_future(&world, 3);
        const uint64_t laps = UINT64_C(1000000000000001);
        require_future(&world, &life_engine_auto, 4 * sizes[i] * laps + 3, &expected);
        life_board_free(&expected);
        life_board_free(&world.board);
    }
}
END_TEST

/* Auto moves these to the plane: one while it is far from the edges, the other with copies. */
START_TEST(sparse_boards_agree_with_dense)
{
    for (enum life_topology topology = LIFE_TORUS; topology <= LIFE_BOX; topology++) {
        struct life_world world = glider_on_torus(700);
        world.universe.topology = topology;
        if (topology == LIFE_TORUS) {
            /* An R-pentomino across a corner. */
            life_board_add_run(&world.board, 0, 699, 2);
            life_board_add_run(&world.board, 699, 0, 1);
            life_board_add_run(&world.board, 0, 0, 1);
            life_board_add_run(&world.board, 0, 1, 1);
        }
        struct life_world dense = world;
        dense.board = copy_of(&world.board);
        advance(&dense, (struct life_engine_options){.kind = &life_engine_dense}, 1501);
        require_future(&world, &life_engine_auto, 1501, &dense.board);
        life_board_free(&dense.board);
        life_board_free(&world.board);
    }
}
END_TEST

static const char *const edges[] = {":T%d,%d",  ":P%d,%d",    ":T%d+3,%d",  ":T%d,%d-2", ":K%d*,%d",
                                    ":K%d,%d*", ":K%d*+1,%d", ":K%d,%d*+1", ":C%d,%d",   ":S%d,%d"};

static struct life_world empty_board(size_t kind, int width, int height)
{
    char suffix[40];
    snprintf(suffix, sizeof suffix, edges[kind], width, edges[kind][1] == 'S' ? width : height);
    struct life_universe universe;
    struct life_world world;
    unit_require(life_universe_parse(suffix, &universe, &error) &&
                     life_world_create(&world, universe, &error),
                 "%s", error.message);
    return world;
}

START_TEST(lists_step_across_every_kind_of_edge)
{
    for (size_t round = 0; round < 300 * COUNT_OF(edges); round++) {
        struct life_world world =
            empty_board(round % COUNT_OF(edges), 1 + (int)random_below(&dice, 9),
                        1 + (int)random_below(&dice, 9));
        world.rule = some_rule(false);
        fill(&world.board, 0);
        struct life_board expected = naive_future(&world, 3);
        struct life_cell_list list = {0};
        life_cell_list_read(&list, &world, 0, 0);
        for (int i = 0; i < 3; i++)
            life_cell_list_step_in(&list, &world.rule, &world.universe);
        life_cell_list_draw(&list, &world.board);
        unit_require(life_board_equal(&world.board, &expected) &&
                         list.count == life_board_population(&expected),
                     "%s", life_universe_format(&world.universe).text);
        life_cell_list_free(&list);
        life_board_free(&expected);
        life_world_free(&world);
    }
}
END_TEST

/* An R-pentomino in a corner starts as a list, and some outgrow that. */
START_TEST(nearly_empty_boards_agree_with_dense)
{
    for (size_t round = 0; round < 2 * COUNT_OF(edges); round++) {
        struct life_world world = empty_board(round / 2, round % 2 ? 1000 : 400, 600), dense;
        life_board_add_run(&world.board, 3, 1, 2);
        life_board_add_run(&world.board, 2, 2, 2);
        life_board_add_run(&world.board, 3, 3, 1);
        ck_assert(life_world_copy(&dense, &world, &error));
        const struct life_engine_options by_dense = {.kind = &life_engine_dense}, by_auto = {0};
        struct life_stats_series *ours = life_stats_open(&world, by_auto, true, &error);
        struct life_stats_series *theirs = life_stats_open(&world, by_dense, true, &error);
        for (int age = 0; age < 150; age++) {
            struct life_stats a, b;
            unit_require(life_stats_next(ours, &a, &error) && life_stats_next(theirs, &b, &error) &&
                             a.generation == b.generation && a.population == b.population &&
                             a.changes.births == b.changes.births && a.hash == b.hash &&
                             memcmp(&a.bounds, &b.bounds, sizeof a.bounds) == 0,
                         "%s at %d", edges[round / 2], age);
        }
        life_stats_close(ours);
        life_stats_close(theirs);
        advance(&world, by_auto, 1301);
        advance(&dense, by_dense, 1301);
        unit_require(life_board_equal(&world.board, &dense.board), "%s", edges[round / 2]);
        life_world_free(&world);
        life_world_free(&dense);
    }
}
END_TEST

/* Soups and spaceships far apart, which later collide. One stride at a time, nothing is skipped. */
START_TEST(tubes_skip_cycles_exactly)
{
    enum { GENERATIONS = 20001, STRIDE = 250, ACROSS = 12 };
    static const int64_t lwss[][2] = {{0, 0}, {3, 0}, {4, 1}, {0, 2}, {4, 2},
                                      {1, 3}, {2, 3}, {3, 3}, {4, 3}};
    for (int round = 0; round < 24; round++) {
        const bool vertical = round % 2;
        const struct life_universe tube = {round / 2 % 2 ? LIFE_BOX : LIFE_TORUS,
                                           .width = vertical ? ACROSS : 0,
                                           .height = vertical ? 0 : ACROSS};
        struct life_world world, slow;
        ck_assert(life_world_create(&world, tube, &error));
        for (int part = 0; part < 4; part++) {
            const int64_t start = random_below(&dice, 16000), way = random_below(&dice, 3) - 1L;
            for (size_t i = 0; i < COUNT_OF(lwss); i++) {
                const int64_t along = start + (way ? way * lwss[i][0] : random_below(&dice, 4));
                const int64_t across = lwss[i][1] - 2;
                life_world_set(&world, vertical ? across : along, vertical ? along : across, true);
            }
        }
        ck_assert(life_world_copy(&slow, &world, &error));
        advance(&world, (struct life_engine_options){0}, GENERATIONS);
        while (slow.generation < GENERATIONS)
            advance(&slow, (struct life_engine_options){0},
                    MIN(STRIDE, GENERATIONS - slow.generation));
        const struct life_changes changes = life_world_changes(&slow, &world);
        unit_require(changes.births == 0 && changes.deaths == 0, "round %d", round);
        life_world_free(&slow);
        life_world_free(&world);
    }
}
END_TEST

static struct life_world on_plane(const struct life_world *boxed, int64_t x, int64_t y)
{
    struct life_world world = {boxed->rule, {.topology = LIFE_PLANE}, .tree = life_tree_new()};
    unit_require(life_tree_add_board(world.tree, x, y, &boxed->board, &error), "%s", error.message);
    return world;
}

static void require_cells(struct life_tree *tree, int64_t x, int64_t y,
                          const struct life_board *expected, const struct life_engine_kind *kind)
{
    struct life_board view = new_board(expected->width, expected->height);
    life_tree_view(tree, x, y, 0, &view);
    unit_require(life_board_equal(&view, expected) &&
                     life_tree_population(tree) == life_board_population(expected),
                 "engine %s, kernel %d", kind->name, cpu_level());
    life_board_free(&view);
}

/* A box with room to grow stands in for the plane. */
START_TEST(every_engine_on_the_plane)
{
    for (int round = 0; round < 30; round++) {
        const size_t generations = 1 + random_below(&dice, 80);
        const size_t width = 2 * generations + 1 + random_below(&dice, 70);
        const size_t height = 2 * generations + 1 + random_below(&dice, 70);
        struct life_world boxed = {some_rule(false),
                                   {LIFE_BOX, .width = width, .height = height},
                                   .board = new_board(width, height)};
        fill(&boxed.board, generations);
        struct life_board expected = naive_future(&boxed, generations);
        const int64_t x = (int64_t)random_next(&dice) >> (round % 2 ? 2 : 55);
        const int64_t y = (int64_t)random_next(&dice) >> (round % 3 ? 2 : 55);
        for (enum cpu_level level = CPU_BASELINE; level <= cpu_best_level(); level++) {
            cpu_force_level(level);
            FOR_EACH_ENGINE (kind) {
                struct life_world world = on_plane(&boxed, x, y);
                const uint64_t first = random_below(&dice, generations);
                struct life_engine *engine =
                    life_engine_open(&world, (struct life_engine_options){.kind = kind});
                ck_assert(life_engine_advance(engine, first, &error));
                ck_assert(life_engine_advance(engine, generations - first, &error));
                life_engine_close(engine);
                require_cells(world.tree, x, y, &expected, kind);
                life_tree_free(world.tree);
            }
        }
        life_board_free(&expected);
        life_board_free(&boxed.board);
    }
}
END_TEST

/*
 * B0, and tubes. A torus with room to grow stands in for what is endless: it has the true cells,
 * of which the world keeps those that differ from the background.
 */
START_TEST(every_engine_keeps_the_finite_side)
{
    enum { SIZE = 128, MARGIN = 48, ACROSS = 21 };
    for (int round = 0; round < 36; round++) {
        const bool narrow = round % 3 == 1, low = round % 3 == 2;
        const struct life_universe endless = {round % 3 ? LIFE_TORUS : LIFE_PLANE,
                                              .width = narrow ? ACROSS : 0,
                                              .height = low ? ACROSS : 0};
        const size_t width = narrow ? ACROSS : SIZE, height = low ? ACROSS : SIZE;
        struct life_world twin = {some_rule(true),
                                  {LIFE_TORUS, .width = width, .height = height},
                                  .board = new_board(width, height)};
        for (size_t i = 0; i < 200; i++)
            life_board_set(&twin.board,
                           narrow ? random_below(&dice, ACROSS) : MARGIN + random_below(&dice, 30),
                           low ? random_below(&dice, ACROSS) : MARGIN + random_below(&dice, 30),
                           true);
        struct life_world start = twin;
        start.board = copy_of(&twin.board);
        const uint64_t first = random_below(&dice, 2),
                       generations = 1 + random_below(&dice, MARGIN - 1);
        const bool blinks = life_rule_blinks(&twin.rule),
                   full = life_rule_has_b0(&twin.rule) && !blinks;
        if (full || (blinks && first % 2))
            life_board_invert(&twin.board);
        struct life_board expected = naive_future(&twin, generations);
        if (full || (blinks && (first + generations) % 2))
            life_board_invert(&expected);
        const int64_t x = life_universe_left(&endless), y = life_universe_top(&endless);
        FOR_EACH_ENGINE (kind) {
            cpu_force_level(random_below(&dice, cpu_best_level() + 1));
            struct life_world world = on_plane(&start, x, y);
            world.universe = endless;
            world.generation = first;
            struct life_engine *engine =
                life_engine_open(&world, (struct life_engine_options){.kind = kind});
            const uint64_t part = random_below(&dice, generations);
            ck_assert(life_engine_advance(engine, part, &error));
            ck_assert(life_engine_advance(engine, generations - part, &error));
            life_engine_close(engine);
            require_cells(world.tree, x, y, &expected, kind);
            life_tree_free(world.tree);
        }
        life_board_free(&expected);
        life_board_free(&start.board);
        life_board_free(&twin.board);
    }
}
END_TEST

/* Long enough for tiles to sleep and be pruned, for auto to switch, and for HashLife to collect. */
START_TEST(long_runs_agree_within_little_memory)
{
    enum { GENERATIONS = 2501, SIZE = 1600, MARGIN = 700 };
    struct life_world boxed = {
        LIFE_CONWAY, {LIFE_BOX, .width = SIZE, .height = SIZE}, .board = new_board(SIZE, SIZE)};
    fill(&boxed.board, MARGIN);
    struct life_world start = boxed;
    start.board = copy_of(&boxed.board);
    advance(&boxed, (struct life_engine_options){.kind = &life_engine_dense}, GENERATIONS);
    FOR_EACH_ENGINE (kind) {
        const size_t memory = kind == &life_engine_hash ? 256 << 10 : 8 << 20;
        struct life_world world = on_plane(&start, -777, 5);
        advance(&world, (struct life_engine_options){kind, memory}, GENERATIONS);
        require_cells(world.tree, -777, 5, &boxed.board, kind);
        life_tree_free(world.tree);
    }
    life_board_free(&start.board);
    life_board_free(&boxed.board);
}
END_TEST

/* Enough tiles to be shared, and sparse and crowded windows for the kernels. */
START_TEST(tiles_on_threads)
{
    enum { GENERATIONS = 203, SIZE = 1400 };
    struct life_world start = {
        LIFE_CONWAY, {LIFE_BOX, .width = SIZE, .height = SIZE}, .board = new_board(SIZE, SIZE)};
    fill(&start.board, GENERATIONS);
    struct life_world boxed = start;
    boxed.board = copy_of(&start.board);
    advance(&boxed, (struct life_engine_options){.kind = &life_engine_dense}, GENERATIONS);
    for (size_t threads = 1; threads <= 4; threads++) {
        threads_set_limit(threads);
        struct life_world world = on_plane(&start, -700, 3);
        advance(&world, (struct life_engine_options){.kind = &life_engine_tiles}, GENERATIONS);
        require_cells(world.tree, -700, 3, &boxed.board, &life_engine_tiles);
        life_tree_free(world.tree);
    }
    life_board_free(&boxed.board);
    life_board_free(&start.board);
}
END_TEST

UNIT_TESTS(tiles_on_threads, dense_at_word_and_vector_edges, every_engine_on_every_topology,
           dense_in_pieces, dense_on_threads, a_cycle_is_skipped_exactly,
           sparse_boards_agree_with_dense, lists_step_across_every_kind_of_edge,
           nearly_empty_boards_agree_with_dense, tubes_skip_cycles_exactly,
           every_engine_on_the_plane, every_engine_keeps_the_finite_side,
           long_runs_agree_within_little_memory)
