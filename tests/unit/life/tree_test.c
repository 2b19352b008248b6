/* A tree against a plain board that holds the same cells. */
#include "unit.h"

#include "base/base.h"
#include "life/tree/tree.h"

enum { SIZE = 150 };

static struct random dice = {2};
static struct error error;

struct twins {
    struct life_board board;
    struct life_tree *tree;
    int64_t x, y; /* of the board's corner on the plane */
};

static struct twins scribble(int round)
{
    struct twins twins = {.tree = life_tree_new()};
    twins.x = (int64_t)random_next(&dice) >> (round % 2 ? 2 : 56);
    twins.y = (int64_t)random_next(&dice) >> (round % 3 ? 2 : 56);
    ck_assert(life_board_create(&twins.board, SIZE, SIZE, &error));
    for (int i = 0; i <= 10 * round; i++) {
        const int64_t x = random_below(&dice, SIZE), y = random_below(&dice, SIZE);
        const size_t length = 1 + random_below(&dice, SIZE - x);
        if (i % 3 == 0) {
            life_board_add_run(&twins.board, x, y, length);
            ck_assert(life_tree_add_run(twins.tree, twins.x + x, twins.y + y, length, &error));
        } else {
            life_board_set(&twins.board, x, y, i % 3 == 1);
            life_tree_set(twins.tree, twins.x + x, twins.y + y, i % 3 == 1);
        }
    }
    return twins;
}

static void free_twins(struct twins *twins)
{
    life_board_free(&twins->board);
    life_tree_free(twins->tree);
}

struct listing {
    struct buffer text;
    int64_t x, y;
};

static void list_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct listing *listing = context;
    buffer_printf(&listing->text, "%jd,%jd+%ju ", (intmax_t)(x - listing->x),
                  (intmax_t)(y - listing->y), (uintmax_t)length);
}

START_TEST(cells_runs_and_bounds_agree)
{
    for (int round = 0; round < 24; round++) {
        struct twins twins = scribble(round);
        uint64_t population = 0;
        for (int64_t i = 0; i < (int64_t)SIZE * SIZE; i++) {
            const bool alive = life_board_get(&twins.board, i % SIZE, i / SIZE);
            unit_require(alive == life_tree_get(twins.tree, twins.x + i % SIZE, twins.y + i / SIZE),
                         "round %d, cell %d", round, (int)i);
            population += alive;
        }
        ck_assert(life_tree_population(twins.tree) == population);

        struct life_rect flat, plane;
        ck_assert(life_board_bounds(&twins.board, &flat) && life_tree_bounds(twins.tree, &plane));
        ck_assert(plane.x == twins.x + flat.x && plane.y == twins.y + flat.y);
        ck_assert(plane.width == flat.width && plane.height == flat.height);

        struct listing of_board = {0}, of_tree = {.x = twins.x, .y = twins.y};
        life_board_each_run(&twins.board, list_run, &of_board);
        life_tree_each_run(twins.tree, list_run, &of_tree);
        ck_assert_str_eq(buffer_string(&of_tree.text), buffer_string(&of_board.text));
        buffer_free(&of_board.text);
        buffer_free(&of_tree.text);
        free_twins(&twins);
    }
}
END_TEST

START_TEST(a_view_shows_any_live_cell_of_each_square)
{
    for (int round = 0; round < 24; round++) {
        struct twins twins = scribble(round);
        const unsigned zoom = round % 8;
        const int64_t side = INT64_C(1) << zoom;
        const int64_t x = (twins.x + 20) & -side, y = ((twins.y - 10) & -side) + 1;
        struct life_board view, expected;
        ck_assert(life_board_create(&view, 70, 50, &error));
        ck_assert(life_board_create(&expected, 70, 50, &error));
        for (int64_t i = 0; i < (int64_t)SIZE * SIZE; i++) {
            const int64_t column = (twins.x + i % SIZE - x) >> zoom;
            const int64_t row = (twins.y + i / SIZE - y) >> zoom;
            if (life_board_get(&twins.board, i % SIZE, i / SIZE) && column >= 0 && column < 70 &&
                row < 50)
                life_board_set(&expected, column, row, true);
        }
        life_tree_view(twins.tree, x, y, zoom, &view);
        ck_assert_msg(life_board_equal(&view, &expected), "round %d", round);
        life_board_free(&view);
        life_board_free(&expected);
        free_twins(&twins);
    }
}
END_TEST

START_TEST(a_full_square_is_counted_without_being_visited)
{
    struct life_tree *tree = life_tree_new();
    life_square square = UINT64_MAX;
    for (unsigned level = 4; level <= 64; level++) {
        square = life_tree_join(tree, level, (life_square[]){square, square, square, square});
        ck_assert(life_tree_set_root(tree, level, square, &error) == (level <= 63));
        ck_assert(level > 63 || life_tree_population(tree) == (life_count)1 << 2 * level);
    }
    life_tree_free(tree);
}
END_TEST

START_TEST(long_runs_are_added_whole)
{
    struct life_tree *tree = life_tree_new();
    life_tree_set(tree, 40000, -6, true);
    ck_assert(life_tree_add_run(tree, -70001, -7, 150003, &error));
    ck_assert(life_tree_add_run(tree, 5, -7, 90000, &error));
    ck_assert(life_tree_add_run(tree, 1000000001, 77, 4097, &error));
    struct listing listing = {0};
    life_tree_each_run(tree, list_run, &listing);
    ck_assert_str_eq(buffer_string(&listing.text),
                     "-70001,-7+160006 40000,-6+1 1000000001,77+4097 ");
    buffer_free(&listing.text);
    life_tree_free(tree);
}
END_TEST

START_TEST(coordinates_stop_at_the_limit)
{
    struct life_tree *tree = life_tree_new();
    ck_assert(life_tree_add_run(tree, LIFE_COORDINATE_MAX, -LIFE_COORDINATE_MAX, 1, &error));
    ck_assert(life_tree_add_run(tree, -LIFE_COORDINATE_MAX, LIFE_COORDINATE_MAX, 1, &error));
    ck_assert(!life_tree_add_run(tree, LIFE_COORDINATE_MAX, 0, 2, &error));
    ck_assert(!life_tree_add_run(tree, 0, -LIFE_COORDINATE_MAX - 1, 1, &error));
    struct life_rect bounds;
    ck_assert(life_tree_bounds(tree, &bounds));
    ck_assert(bounds.x == -LIFE_COORDINATE_MAX && bounds.height == (UINT64_C(1) << 63) + 1);
    life_tree_free(tree);
}
END_TEST

UNIT_TESTS(cells_runs_and_bounds_agree, a_view_shows_any_live_cell_of_each_square,
           a_full_square_is_counted_without_being_visited, long_runs_are_added_whole,
           coordinates_stop_at_the_limit)
