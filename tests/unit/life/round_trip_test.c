/* Whatever is written is read back with the same future, in every format and with every option. */
#include <string.h>

#include "life/engine/engine.h"
#include "life/format/format.h"
#include "unit.h"

static const char *const rules[] = {
    "B3/S23",
    "B36/S23",
    "B2-a/S12",
    "B2/S34H",
    "B1/S1V",
    "W110",
    "B026/S1",
    "B0123478/S01234678",
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAQ",
};

/* The empty one is the plane. */
static const char *const suffixes[] = {"",      ":T9,7", ":P8,6", ":T9+2,7", ":K8*+1,6",
                                       ":C7,7", ":S8",   ":T0,8", ":P9,0"};

/* As they are kept: a letter for the kind, and the text. Some look like settings or like cells. */
static const char comments[] =
    "NA name\nOTeam Red\nCx = 3, y = 1\nC\nC3o$2o!\nC.O.\nC%% 2\nC[M2]\n";

#define PICK(random, array) (array)[random_below(random, COUNT_OF(array))]

static struct life_world random_world(struct random *random, const char *suffix)
{
    struct error error;
    struct life_board board;
    ck_assert(life_board_create(&board, 1 + random_below(random, 6), 1 + random_below(random, 6),
                                &error));
    life_soup_fill(&board, (double)random_below(random, 5) / 4, random);
    struct life_world world = life_world_of_board(board, LIFE_TORUS);
    struct life_universe universe = LIFE_UNBOUNDED;
    ck_assert(life_rule_parse(PICK(random, rules), &world.rule, &error));
    ck_assert(!*suffix || life_universe_parse(suffix, &universe, &error));
    ck_assert(life_world_move(&world, universe, &error));
    world.generation = random_below(random, 4);
    return world;
}

static void require_same_cells(const struct life_world *one, const struct life_world *other,
                               bool may_move, const char *text)
{
    struct life_rect a = {0}, b = {0};
    life_world_bounds(one, &a);
    life_world_bounds(other, &b);
    unit_require(a.width == b.width && a.height == b.height &&
                     (may_move || (a.x == b.x && a.y == b.y)),
                 "other bounds:\n%s", text);
    for (int64_t y = 0; y < (int64_t)a.height; y++) {
        for (int64_t x = 0; x < (int64_t)a.width; x++)
            unit_require(life_world_get(one, a.x + x, a.y + y) ==
                             life_world_get(other, b.x + x, b.y + y),
                         "other cells:\n%s", text);
    }
}

/* The text is written twice, as `cat` would join two files, and both must come back. */
static void check_pattern(const struct life_world *world, const struct life_spelling *spelling)
{
    struct error error;
    struct writer *out = writer_open_memory();
    ck_assert(life_write(out, world, spelling, &error) && life_write(out, world, spelling, &error));
    const char *text = writer_text(out);
    struct life_source source = {.reader = reader_open_memory("text", text, strlen(text))};
    for (int copy = 0; copy < 2; copy++) {
        struct life_world read;
        struct life_spelling found;
        unit_require(life_read_next(&source, &(struct life_overrides){0}, &read, &found, &error),
                     "%s in:\n%s", error.message, text);
        unit_require((source.format != NULL) == (copy == 0), "not two patterns:\n%s", text);
        unit_require(strcmp(buffer_string(&source.comments), spelling->comments ? comments : "") ==
                         0,
                     "other comments:\n%s", text);
        ck_assert(life_rule_equal(read.rule, world->rule));
        ck_assert(strcmp(life_universe_format(&read.universe).text,
                         life_universe_format(&world->universe).text) == 0);
        ck_assert(spelling->bare || read.generation == world->generation);
        require_same_cells(world, &read, spelling->bare, text);

        /* Without its position, a pattern has the same future only on the plane. */
        struct life_world original;
        ck_assert(life_world_copy(&original, world, &error));
        if (!spelling->bare || world->universe.topology == LIFE_PLANE) {
            ck_assert(life_engine_step(&original, (struct life_engine_options){0}, 3, &error));
            ck_assert(life_engine_step(&read, (struct life_engine_options){0}, 3, &error));
            require_same_cells(&original, &read, spelling->bare, text);
        }
        life_world_free(&original);
        life_world_free(&read);
    }
    reader_close(source.reader);
    life_source_free(&source);
    writer_discard(out);
}

START_TEST(patterns_come_back)
{
    struct random random = random_start(1, 0);
    struct buffer kept = {0};
    buffer_puts(&kept, comments);
    for (size_t round = 0; round < 600; round++) {
        struct life_world world = random_world(&random, PICK(&random, suffixes));
        const struct life_format *const formats[] = {&life_format_rle, &life_format_cells,
                                                     &life_format_106, &life_format_macrocell};
        struct life_spelling spelling = life_spelling_of(PICK(&random, formats));
        spelling.bare = random_below(&random, 2);
        spelling.comments = random_below(&random, 2) ? &kept : NULL;
        check_pattern(&world, &spelling);
        life_world_free(&world);
    }
    buffer_free(&kept);
}
END_TEST

/* Symbols that also open a comment, a quotation, a list or another format. */
START_TEST(grids_come_back_in_any_symbols)
{
    static const char *const symbols[] = {".", "O", "0",  "1", "-", "#", "*", "!",
                                          ">", "[", "`",  "b", "o", "$", "x", "=",
                                          " ", ",", "\"", "é", "2", "_", "("};
    struct random random = random_start(2, 0);
    for (size_t round = 0; round < 6000; round++) {
        const struct life_overrides named = {.dead = PICK(&random, symbols),
                                             .alive = PICK(&random, symbols)};
        if (named.dead == named.alive)
            continue;
        struct error error;
        struct life_board board;
        ck_assert(life_board_create(&board, 1 + random_below(&random, 6),
                                    1 + random_below(&random, 4), &error));
        life_soup_fill(&board, (double)random_below(&random, 5) / 4, &random);
        struct writer *out = writer_open_memory();
        const struct life_grid_style style = life_grid_style_of(&named);
        life_write_grid(out, &board, &style);
        const char *text = writer_text(out);
        struct reader *reader = reader_open_memory("text", text, strlen(text));
        struct life_world read;
        unit_require(life_read(reader, &named, &read, NULL, &error),
                     "dead '%s', alive '%s': %s in:\n%s", named.dead, named.alive, error.message,
                     text);
        unit_require(life_world_is_finite(&read) && life_board_equal(&read.board, &board),
                     "dead '%s', alive '%s': another board:\n%s", named.dead, named.alive, text);
        life_world_free(&read);
        life_board_free(&board);
        reader_close(reader);
        writer_discard(out);
    }
}
END_TEST

UNIT_TESTS(patterns_come_back, grids_come_back_in_any_symbols)
