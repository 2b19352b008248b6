/*
 * Random tables against a twin that tries each line in turn, and the engines against a plain loop.
 */
#include "unit.h"

#include <stdlib.h>

#include "life/engine/engine.h"
#include "life/table/table.h"

static struct random dice = {1};
static struct error error;
#define MUST(call) unit_require(call, "%s", error.message)

enum { VARIABLES = 4, LINES = 12 };

/* The neighbours go clockwise from the north. Cells are numbered row by row. */
static const struct layout {
    const char *neighbourhood, *symmetries;
    unsigned count, ring[8], turns;
    bool mirrors;
} layouts[] = {
    {"vonNeumann", "none", 4, {1, 5, 7, 3}, 1, false},
    {"vonNeumann", "rotate4reflect", 4, {1, 5, 7, 3}, 4, true},
    {"vonNeumann", "reflect_horizontal", 4, {1, 5, 7, 3}, 1, true},
    {"vonNeumann", "permute", 4, {1, 5, 7, 3}, 0, false},
    {"Moore", "rotate4", 8, {1, 2, 5, 8, 7, 6, 3, 0}, 4, false},
    {"Moore", "rotate8reflect", 8, {1, 2, 5, 8, 7, 6, 3, 0}, 8, true},
    {"Moore", "permute", 8, {1, 2, 5, 8, 7, 6, 3, 0}, 0, false},
    {"hexagonal", "rotate3", 6, {1, 5, 8, 7, 3, 0}, 3, false},
    {"hexagonal", "rotate6reflect", 6, {1, 5, 8, 7, 3, 0}, 6, true},
    {"oneDimensional", "reflect", 2, {3, 5}, 2, false},
};

/* A word below 0 is a variable: -1 is a, -2 is b. A variable has a bit for each of its states. */
struct table {
    const struct layout *layout;
    unsigned states, variables[VARIABLES];
    int lines[LINES][10];
};

static char *make_table(struct table *table)
{
    const unsigned count = table->layout->count;
    struct buffer text = {0};
    buffer_printf(&text, "@TABLE\nn_states:%u\nneighborhood:%s\nsymmetries:%s\n", table->states,
                  table->layout->neighbourhood, table->layout->symmetries);
    for (unsigned i = 0; i < VARIABLES; i++) {
        table->variables[i] = 1 + random_below(&dice, (1U << table->states) - 1);
        buffer_printf(&text, "var %c = {", 'a' + i);
        for (unsigned left = table->variables[i]; left; left &= left - 1)
            buffer_printf(&text, "%d%s", __builtin_ctz(left), left & (left - 1) ? "," : "}\n");
    }
    for (size_t line = 0; line < LINES; line++) {
        int *words = table->lines[line];
        for (unsigned i = 0; i <= count; i++)
            words[i] = (int)random_below(&dice, VARIABLES + table->states) - VARIABLES;
        words[count + 1] = words[random_below(&dice, count + 1)];
        for (unsigned i = 0; i <= count + 1; i++)
            buffer_printf(&text, "%c%c", words[i] < 0 ? 'a' - 1 - words[i] : '0' + words[i],
                          i <= count ? ',' : '\n');
    }
    buffer_string(&text);
    return text.data;
}

static bool fits_in_some_order(const unsigned *sets, unsigned count, const struct layout *layout,
                               const uint8_t cells[9], unsigned used)
{
    for (unsigned i = 0; count > 0 && i < layout->count; i++) {
        if (!(used >> i & 1) && *sets >> cells[layout->ring[i]] & 1 &&
            fits_in_some_order(sets + 1, count - 1, layout, cells, used | 1U << i))
            return true;
    }
    return count == 0;
}

static bool fits(const unsigned *sets, const struct layout *layout, const uint8_t cells[9])
{
    const int count = (int)layout->count;
    if (!(sets[0] >> cells[4] & 1))
        return false;
    for (int way = 1; way >= (layout->mirrors ? -1 : 1); way -= 2) {
        for (int turn = 0; turn < (int)layout->turns; turn++) {
            int i = 0;
            while (
                i < count &&
                sets[1 + i] >>
                        cells[layout->ring[(count + way * i + turn * count / (int)layout->turns) %
                                           count]] &
                    1)
                i++;
            if (i == count)
                return true;
        }
    }
    return layout->turns == 0 && fits_in_some_order(sets + 1, layout->count, layout, cells, 0);
}

/* The line's output, or -1. The digits of `choice` are the states of the bound variables. */
static int try_line(const struct table *table, const int *words, unsigned choice,
                    const uint8_t cells[9])
{
    const unsigned last = table->layout->count + 1;
    unsigned values[VARIABLES], sets[10];
    for (int v = 0; v < VARIABLES; v++, choice /= table->states) {
        unsigned uses = 0;
        for (unsigned i = 0; i <= last; i++)
            uses += words[i] == -1 - v;
        if (uses < 2 && choice % table->states)
            return -1;
        values[v] = table->variables[v] & (uses > 1 ? 1U << choice % table->states : ~0U);
    }
    for (unsigned i = 0; i <= last; i++) {
        sets[i] = words[i] < 0 ? values[-1 - words[i]] : 1U << words[i];
        if (!sets[i])
            return -1;
    }
    return fits(sets, table->layout, cells) ? __builtin_ctz(sets[last]) : -1;
}

static unsigned twin_next(const struct table *table, const uint8_t cells[9])
{
    const unsigned choices = table->states * table->states * table->states * table->states;
    for (unsigned i = 0; i < LINES * choices; i++) {
        const int output = try_line(table, table->lines[i / choices], i % choices, cells);
        if (output >= 0)
            return (unsigned)output;
    }
    return cells[4];
}

START_TEST(a_tree_does_what_its_table_says)
{
    unsigned changes = 0;
    for (unsigned trial = 0; trial < 4 * COUNT_OF(layouts); trial++) {
        struct table table = {&layouts[trial / 4], .states = 2 + trial % 3};
        char *text = make_table(&table);
        struct life_rule_file file;
        MUST(life_rule_file_parse(&file, text, (struct position){"table", .line = 1}, &error));
        for (size_t sample = 0; sample < 150; sample++) {
            uint8_t cells[9];
            for (size_t i = 0; i < 9; i++)
                cells[i] = (uint8_t)random_below(&dice, table.states);
            const unsigned next = life_rule_file_next(&file, cells);
            unit_require(next == twin_next(&table, cells), "%s", text);
            changes += next != cells[4];
        }
        life_rule_file_free(&file);
        free(text);
    }
    ck_assert_uint_gt(changes, 200);
}
END_TEST

static struct life_world soup_of(const char *name, uint64_t width, uint64_t height)
{
    struct life_rule rule;
    MUST(life_rule_parse(name, &rule, &error) ||
         life_rule_find(name, &(struct life_rule_places){0}, &rule, &error));
    struct life_world world;
    MUST(life_soup_make(&world, width, height, rule, 0, &dice, &error));
    for (uint64_t i = 0; i < width * height; i++)
        life_world_set(&world, (int64_t)(i % width), (int64_t)(i / width),
                       random_below(&dice, 3) ? random_below(&dice, 2)
                                              : random_below(&dice, life_rule_states(&rule)));
    return world;
}

static void step_slowly(struct life_world *world)
{
    struct life_world before;
    MUST(life_world_copy(&before, world, &error));
    for (int64_t y = 0; y < (int64_t)world->universe.height; y++) {
        for (int64_t x = 0; x < (int64_t)world->universe.width; x++) {
            uint8_t cells[9] = {0};
            for (int i = 0; i < 9; i++) {
                int64_t from_x = x + i % 3 - 1, from_y = y + i / 3 - 1;
                if (life_universe_wrap(&world->universe, &from_x, &from_y))
                    cells[i] = (uint8_t)life_world_get(&before, from_x, from_y);
            }
            life_world_set(world, x, y, life_rule_next_state(&world->rule, cells));
        }
    }
    life_world_free(&before);
}

static const char *const rules[] = {"/2/3",        "345/2/4",   "23/2a3/200", "12/24/5H",
                                    "LifeHistory", "LifeSuper", "WireWorld",  "Langtons-Ant"};

/* 1,331 generations are long enough for a small board to have its cycles skipped. */
START_TEST(boards_step_as_a_plain_loop_does)
{
    static const char *const suffixes[] = {":T1,1",   ":T15,3", ":P29,14", ":K7*,9",
                                           ":T9+2,5", ":S6",    ":T65,2"};
    for (size_t i = 0; i < COUNT_OF(rules) * COUNT_OF(suffixes); i++) {
        struct life_universe universe;
        MUST(life_universe_parse(suffixes[i % COUNT_OF(suffixes)], &universe, &error));
        struct life_world world = soup_of(rules[i / COUNT_OF(suffixes)], universe.width,
                                          universe.height),
                          twin;
        MUST(life_world_move(&world, universe, &error) && life_world_copy(&twin, &world, &error));
        for (uint64_t generations = 1; generations < (universe.width < 10 ? 2000 : 200);
             generations *= 11) {
            MUST(life_engine_step(&world, (struct life_engine_options){0}, generations, &error));
            for (uint64_t done = 0; done < generations; done++)
                step_slowly(&twin);
            unit_require(life_world_equal(&world, &twin), "case %zu after %ju", i,
                         (uintmax_t)generations);
        }
        life_world_free(&world);
        life_world_free(&twin);
    }
}
END_TEST

/* With little memory, HashLife has to collect garbage. No cell reaches the edge of the box. */
START_TEST(the_plane_steps_as_a_wide_box_does)
{
    threads_set_limit(3);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct life_world box = soup_of(rules[i], 40, 33), plane;
        MUST(life_world_move(&box, (struct life_universe){LIFE_BOX, .width = 400, .height = 400},
                             &error));
        MUST(life_world_copy(&plane, &box, &error) &&
             life_world_move(&plane, LIFE_UNBOUNDED, &error));
        struct life_engine *engine =
            life_engine_open(&plane, (struct life_engine_options){.max_memory = 1 << 20});
        for (uint64_t generations = 1; generations <= 125; generations *= 5) {
            struct life_world seen;
            MUST(life_engine_advance(engine, generations, &error) &&
                 life_engine_step(&box, (struct life_engine_options){0}, generations, &error) &&
                 life_world_window(&plane, life_world_extent(&box), 0, &seen, &error));
            unit_require(life_world_equal(&seen, &box), "%s after %ju", rules[i],
                         (uintmax_t)generations);
            life_world_free(&seen);
        }
        life_engine_close(engine);
        life_world_free(&box);
        life_world_free(&plane);
    }
}
END_TEST

UNIT_TESTS(a_tree_does_what_its_table_says, boards_step_as_a_plain_loop_does,
           the_plane_steps_as_a_wide_box_does)
