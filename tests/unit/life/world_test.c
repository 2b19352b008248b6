#include <string.h>

#include "life/life.h"
#include "life/tree/tree.h"
#include "unit.h"

enum { WIDTH = 90, HEIGHT = 70 };

static struct life_world soup(double density, struct random *random)
{
    struct error error;
    struct life_world world;
    const struct life_universe torus = {.topology = LIFE_TORUS, .width = WIDTH, .height = HEIGHT};
    ck_assert(life_world_create(&world, torus, &error));
    life_soup_fill(&world.board, density, random);
    return world;
}

static struct life_world on_plane(const struct life_world *finite, int64_t x, int64_t y)
{
    struct error error;
    struct life_world world;
    ck_assert(life_world_create(&world, LIFE_UNBOUNDED, &error));
    ck_assert(life_tree_add_board(world.tree, x, y, &finite->board, &error));
    return world;
}

/* The board's cells are lettered in reading order. Each ring is as bgolly runs it. */
START_TEST(edges_join_as_in_golly)
{
    static const char *const rings[][2] = {
        {":P4,3", "...... .ABCD. .EFGH. .IJKL. ...... "},
        {":T4,3", "LIJKLI DABCDA HEFGHE LIJKLI DABCDA "},
        {":T4+1,3", "KLIJKL DABCDA HEFGHE LIJKLI ABCDAB "},
        {":T4,3+1", "HIJKLA LABCDE DEFGHI HIJKLA LABCDE "},
        {":K4*,3", "ILKJIL DABCDA HEFGHE LIJKLI ADCBAD "},
        {":K4,3*", "DIJKLA LABCDI HEFGHE DIJKLA LABCDI "},
        {":K4*+1,3", "LKJILK DABCDA HEFGHE LIJKLI DCBADC "},
        {":C4,3", "ALKJID LABCDI HEFGHE DIJKLA IDCBAL "},
        {":S3", "AADGC AABCG BDEFH CGHII GCFII "},
    };
    for (size_t i = 0; i < COUNT_OF(rings); i++) {
        struct error error;
        struct life_universe universe;
        ck_assert(life_universe_parse(rings[i][0], &universe, &error));
        ck_assert(strcmp(life_universe_format(&universe).text, rings[i][0]) == 0);
        const int64_t width = (int64_t)universe.width, height = (int64_t)universe.height;
        char ring[64] = "", *end = ring;
        for (int64_t y = -1; y <= height; y++) {
            for (int64_t x = -1; x <= width; x++) {
                int64_t to_x = x, to_y = y;
                const bool outside = x < 0 || y < 0 || x == width || y == height;
                const bool joined = !outside || life_universe_wrap(&universe, &to_x, &to_y);
                *end++ = (char)(joined ? 'A' + to_y * width + to_x : '.');
            }
            *end++ = ' ';
        }
        ck_assert_str_eq(ring, rings[i][1]);
    }
}
END_TEST

static bool any_alive(const struct life_world *world, int64_t x, int64_t y, int64_t side)
{
    for (int64_t i = 0; i < side * side; i++) {
        if (life_world_get(world, x + i % side, y + i / side))
            return true;
    }
    return false;
}

START_TEST(a_view_of_a_board_shows_its_cells)
{
    struct random random = random_start(1, 0);
    struct life_world world = soup(0.05, &random);
    struct error error;
    struct life_board view;
    ck_assert(life_board_create(&view, 70, 9, &error));
    for (unsigned round = 0; round < 200; round++) {
        const int64_t side = 1 << round % 4;
        const int64_t x = (int64_t)random_below(&random, 200) - 100;
        const int64_t y = (int64_t)random_below(&random, 100) - 20;
        life_world_view(&world, x, y, round % 4, &view);
        uint64_t population = 0;
        for (size_t i = 0; i < view.width * view.height; i++) {
            const size_t column = i % view.width, row = i / view.width;
            const bool alive = any_alive(&world, (x & -side) + (int64_t)column * side,
                                         (y & -side) + (int64_t)row * side, side);
            unit_require(life_board_get(&view, column, row) == alive, "round %u", round);
            population += alive;
        }
        ck_assert_uint_eq(life_board_population(&view), population);
    }
    life_board_free(&view);
    life_world_free(&world);
}
END_TEST

static int64_t anywhere(struct random *random)
{
    return (int64_t)random_next(random) >> (2 + random_below(random, 60));
}

START_TEST(a_moved_tree_keeps_its_shape_and_hash)
{
    struct random random = random_start(2, 0);
    for (int round = 0; round < 100; round++) {
        struct error error;
        struct life_world finite = soup(0.3, &random);
        const int64_t x = anywhere(&random), y = anywhere(&random);
        const int64_t to_x = anywhere(&random), to_y = anywhere(&random);
        struct life_world world = on_plane(&finite, x, y), seen = soup(0, &random);
        const uint64_t hash = life_tree_shape_hash(world.tree);
        ck_assert(life_tree_move(world.tree, x, y, to_x, to_y, &error));
        life_world_view(&world, to_x, to_y, 0, &seen.board);
        ck_assert(life_board_equal(&seen.board, &finite.board));
        ck_assert(life_world_population(&world) == life_world_population(&finite));
        ck_assert_uint_eq(life_tree_shape_hash(world.tree), hash);
        life_world_set(&world, to_x + 9, to_y + 9, !life_world_get(&finite, 9, 9));
        ck_assert_uint_ne(life_tree_shape_hash(world.tree), hash);
        life_world_free(&finite);
        life_world_free(&world);
        life_world_free(&seen);
    }
}
END_TEST

START_TEST(births_and_deaths_are_counted)
{
    struct random random = random_start(3, 0);
    for (int64_t round = 0; round < 20; round++) {
        struct life_world worlds[4] = {soup(round ? 0.4 : 0, &random), soup(0.2, &random)};
        worlds[2] = on_plane(&worlds[0], -7 * round, 5);
        worlds[3] = on_plane(&worlds[1], -7 * round, 5);
        struct life_changes expected = {0};
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const bool was = life_world_get(&worlds[0], i % WIDTH, i / WIDTH);
            const bool is = life_world_get(&worlds[1], i % WIDTH, i / WIDTH);
            expected.births += is && !was;
            expected.deaths += was && !is;
        }
        for (size_t i = 0; i < 4; i += 2) {
            const struct life_changes changes = life_world_changes(&worlds[i], &worlds[i + 1]);
            ck_assert(changes.births == expected.births && changes.deaths == expected.deaths);
            life_world_free(&worlds[i]);
            life_world_free(&worlds[i + 1]);
        }
    }
}
END_TEST

START_TEST(a_soup_has_its_density)
{
    struct random random = random_start(4, 0);
    for (int percent = 0; percent <= 100; percent += 5) {
        struct life_world world = soup(percent / 100.0, &random);
        /* Four standard deviations at the most. */
        ck_assert_double_eq_tol((double)life_world_population(&world) / (WIDTH * HEIGHT),
                                percent / 100.0, 0.025);
        life_world_free(&world);
    }
}
END_TEST

UNIT_TESTS(edges_join_as_in_golly, a_view_of_a_board_shows_its_cells,
           a_moved_tree_keeps_its_shape_and_hash, births_and_deaths_are_counted,
           a_soup_has_its_density)
