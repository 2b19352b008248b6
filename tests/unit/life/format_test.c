#include <string.h>

#include "base/base.h"
#include "life/format/format.h"
#include "life/life.h"
#include "life/tree/tree.h"
#include "unit.h"

static const size_t widths[] = {1, 2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 4097};

static struct life_world soup(size_t width, size_t height, double density, uint64_t seed)
{
    struct error error;
    struct life_board board;
    ck_assert(life_board_create(&board, width, height, &error));
    struct random random = random_start(seed, 0);
    life_soup_fill(&board, density, &random);
    return life_world_of_board(board, LIFE_TORUS);
}

static bool read_text(const char *text, struct life_world *world, struct error *error)
{
    struct reader *reader = reader_open_memory("text", text, strlen(text));
    const bool read = life_read(reader, NULL, world, NULL, error);
    reader_close(reader);
    return read;
}

/* The obvious twin of the grid writer. */
static struct buffer spell(const struct life_board *board, const char *separator)
{
    struct buffer text = {0};
    for (size_t y = 0; y < board->height; y++) {
        for (size_t x = 0; x < board->width; x++) {
            buffer_puts(&text, life_board_get(board, x, y) ? "O" : ".");
            buffer_puts(&text, x + 1 < board->width ? separator : "\n");
        }
    }
    buffer_string(&text);
    return text;
}

static void check_grid(size_t width, const char *separator)
{
    struct life_world world = soup(width, 5, 0.5, width), read;
    struct buffer text = spell(&world.board, separator);
    struct life_spelling spelling = life_spelling_of(&life_format_grid);
    memcpy(spelling.grid.between_cells, separator, strlen(separator) + 1);
    struct writer *writer = writer_open_memory();
    life_write_grid(writer, &world.board, &spelling.grid);
    ck_assert(strcmp(writer_text(writer), text.data) == 0);

    struct error error;
    ck_assert_msg(read_text(text.data, &read, &error), "%s", error.message);
    ck_assert(life_board_equal(&read.board, &world.board));
    life_world_free(&read);

    /* A stray byte anywhere in the last row is found, in its very column. */
    const size_t length = text.length / 5;
    for (size_t column = 0; width > 2 && width < 200 && column + 1 < length; column++) {
        char *byte = &text.data[4 * length + column];
        const char kept = *byte;
        *byte = '?';
        unit_require(!read_text(text.data, &read, &error) && error.position.line == 5 &&
                         error.position.column == column + 1,
                     "width %zu, column %zu", width, column + 1);
        *byte = kept;
    }
    writer_discard(writer);
    buffer_free(&text);
    life_world_free(&world);
}

START_TEST(every_kernel_reads_and_writes_grids)
{
    for (enum cpu_level level = CPU_BASELINE; level <= cpu_best_level(); level++) {
        cpu_force_level(level);
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            check_grid(widths[i], "");
            check_grid(widths[i], i % 2 ? " " : ", ");
        }
    }
}
END_TEST

static void check_round_trip(const struct life_world *world, const struct life_format *format)
{
    struct error error;
    struct life_world read;
    const struct life_spelling spelling = life_spelling_of(format);
    struct writer *writer = writer_open_memory();
    ck_assert(life_write(writer, world, &spelling, &error));
    ck_assert_msg(read_text(writer_text(writer), &read, &error), "%s", error.message);
    ck_assert(life_rule_equal(read.rule, world->rule));
    ck_assert(strcmp(life_universe_format(&read.universe).text,
                     life_universe_format(&world->universe).text) == 0);
    ck_assert_uint_eq(read.generation, world->generation);
    ck_assert(life_world_population(&read) == life_world_population(world));
    const struct life_rect extent = life_world_extent(world);
    for (int64_t y = extent.y; y < extent.y + (int64_t)extent.height; y++) {
        for (int64_t x = extent.x; x < extent.x + (int64_t)extent.width; x++)
            unit_require(life_world_get(&read, x, y) == life_world_get(world, x, y),
                         "%s differs at %jd,%jd", format->name, (intmax_t)x, (intmax_t)y);
    }
    writer_discard(writer);
    life_world_free(&read);
}

START_TEST(every_format_round_trips)
{
    static const double densities[] = {0, 0.01, 0.5, 0.99, 1};
    static const int64_t places[] = {0, -37, 1000003, -LIFE_COORDINATE_MAX,
                                     LIFE_COORDINATE_MAX - 300};
    struct random random = random_start(1, 0);
    for (size_t round = 0; round < 50; round++) {
        struct error error;
        struct life_world finite = soup(1 + random_below(&random, 300),
                                        1 + random_below(&random, 20), densities[round % 5], round);
        struct life_world plane;
        ck_assert(life_world_create(&plane, LIFE_UNBOUNDED, &error));
        ck_assert(life_tree_add_board(plane.tree, places[random_below(&random, 5)],
                                      places[random_below(&random, 5)], &finite.board, &error));
        finite.universe.topology = round % 2 ? LIFE_KLEIN : LIFE_BOX;
        finite.rule = life_rule_of_counts(
            (struct life_counts){random_below(&random, 512), random_below(&random, 512)});
        plane.generation = random_next(&random) >> 2;
        for (size_t i = 1; life_formats[i] != &life_format_apgcode; i++) {
            check_round_trip(&finite, life_formats[i]);
            check_round_trip(&plane, life_formats[i]);
        }
        life_world_free(&finite);
        life_world_free(&plane);
    }
}
END_TEST

/* Damaged text is either read or explained; under the sanitizers this is a small fuzzer. */
START_TEST(damaged_text_is_read_or_refused)
{
    static const char *const texts[] = {
        "Title\n0, 1, 0\n1, 1, 0\n",
        "a = [['.', 'O'],\n ['O', '.']]\n",
        "[[False  True]\n [ True  True]]\n",
        "###\n#CXRLE Pos=-1,2 Gen=3\nx = 3, y = 2, rule = LifeHistory:K8*+1,8\n2Ao$70bC!\n",
        "!Rule: 23/3:S9\n!Position: 1 -2\n.O\n\nO\n",
        "#Life 1.05\n#R B2/S\n#P -1 2\n.*\n",
        "#Life 1.06\n#G 2\n-1 9223372036854775807\n",
        "[M2]\n#R LifeHistory:T40\n1 0 3 1 0\n2 1 0 0 1\n3 0 2 0 0\n*$.*$\n4 3 4 0 4\n",
    };
    static const char bytes[] = " \n\t,;[]'\"#!$*.-:=019OobxAT`";
    struct random random = random_start(2, 0);
    for (size_t round = 0; round < 4000; round++) {
        char text[128];
        const size_t size = (size_t)(stpcpy(text, texts[round % COUNT_OF(texts)]) - text);
        for (size_t n = 1 + random_below(&random, 3); n > 0; n--)
            text[random_below(&random, size)] = bytes[random_below(&random, sizeof bytes)];
        struct life_world world;
        struct error error = {0};
        if (read_text(text, &world, &error))
            unit_require(!world.tree == (world.board.height > 0), "no cells for: %s", text);
        else
            unit_require(*error.message && error.position.file, "no message for: %s", text);
        life_world_free(&world);
    }
}
END_TEST

UNIT_TESTS(every_kernel_reads_and_writes_grids, every_format_round_trips,
           damaged_text_is_read_or_refused)
