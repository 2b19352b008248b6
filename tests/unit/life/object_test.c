#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/engine/engine.h"
#include "life/object/object.h"
#include "life/object/private.h"
#include "unit.h"

static struct error error;

static struct life_list_world blank(const char *rule, const char *suffix)
{
    struct life_list_world pattern = {.universe = LIFE_UNBOUNDED};
    ck_assert(life_rule_parse(rule, &pattern.rule, &error));
    ck_assert(!*suffix || life_universe_parse(suffix, &pattern.universe, &error));
    pattern.list.inverted = life_rule_has_b0(&pattern.rule) && !life_rule_blinks(&pattern.rule);
    return pattern;
}

static void add_cell(struct life_cell_list *list, life_cell cell)
{
    if (!life_cell_list_has(list, cell))
        life_cell_list_add(list, cell);
    life_cell_list_sort(list);
}

static void add_soup(struct life_cell_list *list, int side, struct random *random)
{
    for (int i = 0; i < side * side; i++) {
        if (random_below(random, 2))
            add_cell(list, life_cell_at(i % side, i / side));
    }
}

/* In one of eight orientations, with its first cell's corner at (left, top). */
static void add_object(struct life_cell_list *list, const char *code, unsigned turn, int64_t left,
                       int64_t top)
{
    struct life_board board;
    unit_require(life_apgcode_decode(code, &board, &error), "%s", error.message);
    for (size_t i = 0; i < board.width * board.height; i++) {
        const int64_t x = (int64_t)(i % board.width) * (turn & 1 ? -1 : 1);
        const int64_t y = (int64_t)(i / board.width) * (turn & 2 ? -1 : 1);
        if (life_board_get(&board, i % board.width, i / board.width))
            add_cell(list, life_cell_at(left + (turn & 4 ? y : x), top + (turn & 4 ? x : y)));
    }
    life_board_free(&board);
}

static void step_by_engine(struct life_list_world *pattern, uint64_t generations)
{
    struct life_world world;
    unit_require(
        life_list_world_unpack(pattern, &pattern->list, &world, &error) &&
            life_engine_step(&world, (struct life_engine_options){0}, generations, &error) &&
            life_cell_list_read_back(&pattern->list, &world, &error),
        "%s", error.message);
    life_world_free(&world);
}

struct text {
    char text[2048];
};

/* As in "2 xs4_33, 1 xp2_7, ". It frees the inventory. */
static struct text spell(struct life_inventory *inventory)
{
    struct text out = {""};
    life_inventory_sort(inventory);
    for (size_t i = 0; i < inventory->count; i++) {
        const size_t used = strlen(out.text);
        snprintf(out.text + used, sizeof out.text - used, "%ju %s, ",
                 (uintmax_t)inventory->rows[i]->count, inventory->rows[i]->code);
    }
    life_inventory_free(inventory);
    return out;
}

static struct text take(struct life_census *census, const struct life_list_world *pattern)
{
    struct life_list_world copy = {pattern->rule, pattern->universe, {0}};
    life_cell_list_assign(&copy.list, &pattern->list);
    struct life_inventory inventory = {0};
    step_by_engine(&copy, 0);
    unit_require(life_census_take(census, &copy, 20000, &inventory, &error), "%s", error.message);
    life_cell_list_free(&copy.list);
    return spell(&inventory);
}

START_TEST(lists_step_as_the_engines_do)
{
    static const char *const rules[] = {"B3/S23", "B1/S", "B2-a/S12", "B026/S1", "B0123478/S34678"};
    struct random random = random_start(1, 0);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct life_list_world pattern = blank(rules[i], "");
        add_soup(&pattern.list, 12, &random);
        struct life_cell_list list = {0};
        life_cell_list_assign(&list, &pattern.list);
        for (int age = 0; age < 15; age++) {
            life_cell_list_step(&list, &pattern.rule);
            step_by_engine(&pattern, 1);
            ck_assert_msg(life_cell_list_is_copy(&list, &pattern.list), "%s", rules[i]);
            ck_assert(list.count == 0 || *list.cells == *pattern.list.cells);
        }
        life_cell_list_free(&list);
        life_cell_list_free(&pattern.list);
    }
}
END_TEST

/* Returns whether the soup grew too wide. It frees the pattern. */
static bool check_soup(struct life_soup_engine *soup, struct life_list_world *pattern, int rounds)
{
    ck_assert(life_soup_engine_load(soup, &pattern->rule, &pattern->list));
    uint64_t age = 0, done = LIFE_SOUP_ROUND;
    for (int round = 0; round < rounds && done == LIFE_SOUP_ROUND; round++)
        age += done = life_soup_engine_run_round(soup);
    struct life_cell_list list = {0};
    life_soup_engine_read(soup, &list);
    step_by_engine(pattern, age);
    unit_require(life_cell_list_is_copy(&list, &pattern->list), "differs at %ju", (uintmax_t)age);
    unit_require(life_soup_engine_population(soup) == list.count, "wrong population");
    life_cell_list_free(&list);
    life_cell_list_free(&pattern->list);
    return done < LIFE_SOUP_ROUND;
}

START_TEST(soups_step_as_in_the_other_engines)
{
    static const char *const rules[] = {"B3/S23",  "B36/S23",    "B3678/S34678",
                                        "B38/S23", "B3/S2-i34q", "B2-a/S12"};
    for (enum cpu_level level = CPU_BASELINE; level <= cpu_best_level(); level++) {
        cpu_force_level(level);
        struct life_soup_engine *soup = life_soup_engine_open();
        struct random random = random_start(2, level);
        for (size_t i = 0; i < 5 * COUNT_OF(rules); i++) {
            struct life_list_world pattern = blank(rules[i % COUNT_OF(rules)], "");
            add_soup(&pattern.list, 20, &random);
            check_soup(soup, &pattern, 25);
        }
        /* Two cells that spread along their row and their column at the speed of light. */
        for (int64_t across = 0; across < 2; across++) {
            struct life_list_world pattern = blank("B2a/S", "");
            add_cell(&pattern.list, 0);
            add_cell(&pattern.list, life_cell_at(across, 1 - across));
            ck_assert(check_soup(soup, &pattern, 100));
        }
        life_soup_engine_close(soup);
    }
}
END_TEST

/*
 * Far enough apart to be removed from the field, and near enough to hit each other and the blocks.
 */
START_TEST(spaceships_are_put_back_in_time)
{
    static const char *const objects[] = {"xq4_153", "xq4_153", "xq4_6frc", "xq4_27deee6",
                                          "xs4_33"};
    struct life_soup_engine *soup = life_soup_engine_open();
    struct random random = random_start(3, 0);
    for (int i = 0; i < 150; i++) {
        struct life_list_world pattern = blank("B3/S23", "");
        for (int k = 0; k < 25; k++)
            add_object(&pattern.list, objects[k % COUNT_OF(objects)], random_below(&random, 8),
                       random_below(&random, 500), random_below(&random, 500));
        check_soup(soup, &pattern, 30);
    }
    life_soup_engine_close(soup);
}
END_TEST

/* The codes are Catagolue's, so each must be what its own cells give, whatever is done to them. */
START_TEST(named_objects_have_their_codes)
{
    struct life_census *census = life_census_open();
    for (const struct life_classic *entry = life_catalogue; entry->name; entry++) {
        for (unsigned turn = 0; entry->code && turn < 8; turn++) {
            struct life_list_world pattern = blank("B3/S23", "");
            add_object(&pattern.list, entry->code, turn, -3, 5);
            step_by_engine(&pattern, turn);
            struct life_world world;
            ck_assert(life_list_world_unpack(&pattern, &pattern.list, &world, &error));
            char *code = life_apgcode_of_world(&world, &error);
            ck_assert_pstr_eq(code, entry->code);
            struct text expected = {""};
            if (pattern.list.count > 0)
                snprintf(expected.text, sizeof expected.text, "1 %s, ", code);
            const struct text found = take(census, &pattern);
            ck_assert_str_eq(found.text, expected.text);
            free(code);
            life_world_free(&world);
            life_cell_list_free(&pattern.list);
        }
    }
    life_census_close(census);
}
END_TEST

static bool is_still(const struct life_cell_list *list)
{
    struct life_motion motion;
    return life_find_motion(list, &life_rule_conway, &LIFE_UNBOUNDED,
                            (struct life_motion_limits){1, UINT64_MAX, UINT64_MAX}, &motion) &&
           !motion.move;
}

static bool touch(const struct life_cell_list *a, const struct life_cell_list *b)
{
    for (size_t i = 0; i < 9 * a->count; i++) {
        if (life_cell_list_has(b, a->cells[i / 9] +
                                      life_cell_at((int)(i % 3) - 1, (int)(i / 3 % 3) - 1)))
            return true;
    }
    return false;
}

/* The slow way: whether the cells make two still lifes that do not touch. */
static bool falls_in_two(const struct life_cell_list *list)
{
    struct life_cell_list parts[2] = {{0}, {0}};
    bool falls = false;
    for (unsigned choice = 1; !falls && choice < (1U << list->count) / 2; choice++) {
        parts[0].count = parts[1].count = 0;
        for (size_t i = 0; i < list->count; i++)
            life_cell_list_add(&parts[choice >> i & 1], list->cells[i]);
        falls = !touch(&parts[0], &parts[1]) && is_still(&parts[0]) && is_still(&parts[1]);
    }
    life_cell_list_free(&parts[0]);
    life_cell_list_free(&parts[1]);
    return falls;
}

START_TEST(still_lifes_come_apart_only_if_they_can)
{
    /* Block, tub, boat, snake; then pre-block, table and bun, which need a neighbour. */
    static const char *const pieces[] = {"xs4_33", "xs4_252",  "xs5_253", "xs6_bd",
                                         "xs3_13", "xs6_3113", "xs7_2553"};
    struct random random = random_start(4, 0);
    size_t seen[2] = {0};
    while (seen[0] < 25 || seen[1] < 25) {
        struct life_cell_list list = {0};
        for (int k = 0; k < 2; k++)
            add_object(&list, pieces[random_below(&random, COUNT_OF(pieces))],
                       random_below(&random, 8), random_below(&random, 5),
                       random_below(&random, 5));
        if (is_still(&list)) {
            struct life_inventory parts = {0};
            life_separate(&list, &life_rule_conway, (struct life_motion){1, 0}, &parts);
            const bool apart = parts.count > 1 || parts.rows[0]->count > 1;
            if (seen[apart]++ < 25)
                ck_assert_int_eq(apart, falls_in_two(&list));
            life_inventory_free(&parts);
        }
        life_cell_list_free(&list);
    }
}
END_TEST

/* Stopping too soon would show as a difference from the same soup much later. */
START_TEST(a_census_is_final)
{
    static const char *const worlds[][2] = {
        {"B3/S23", ""},         {"B3/S23", ":T40,30"}, {"B3/S23", ":P40,30"},
        {"B3/S23", ":K40*,30"}, {"B3/S23", ":T0,30"},  {"B3/S23", ":P30,0"},
        {"B3678/S34678", ""},   {"B3/S2-i34q", ""},    {"B0123478/S01234678", ""},
    };
    struct life_census *census = life_census_open();
    struct random random = random_start(5, 0);
    for (size_t i = 0; i < 6 * COUNT_OF(worlds); i++) {
        struct life_list_world pattern =
            blank(worlds[i % COUNT_OF(worlds)][0], worlds[i % COUNT_OF(worlds)][1]);
        add_soup(&pattern.list, 16, &random);
        const struct text early = take(census, &pattern);
        step_by_engine(&pattern, 20001);
        const struct text late = take(census, &pattern);
        ck_assert_str_eq(early.text, late.text);
        ck_assert(!strstr(early.text, "unsettled") && !strstr(early.text, "growing"));
        life_cell_list_free(&pattern.list);
    }
    life_census_close(census);
}
END_TEST

START_TEST(objects_are_followed_across_edges)
{
    static const char *const suffixes[] = {":T30,28", ":T30+3,28", ":K30*,28", ":K30,28*+1",
                                           ":C30,28", ":S30",      ":T0,28",   ":T30,0"};
    static const char *const objects[] = {"xs7_178c", "xp2_7e", "xp15_4r4z4r4"};
    struct life_census *census = life_census_open();
    for (size_t i = 0; i < COUNT_OF(suffixes) * COUNT_OF(objects) * 8; i++) {
        const char *code = objects[i / 8 % COUNT_OF(objects)];
        struct life_list_world pattern = blank("B3/S23", suffixes[i / 8 / COUNT_OF(objects)]);
        add_object(&pattern.list, code, i % 8, i % 3 ? 14 : -1, i % 3 ? -1 : 14);
        struct text expected, found = take(census, &pattern);
        snprintf(expected.text, sizeof expected.text, "1 %s, ", code);
        ck_assert_str_eq(found.text, expected.text);
        life_cell_list_free(&pattern.list);
    }
    life_census_close(census);
}
END_TEST

UNIT_TESTS(lists_step_as_the_engines_do, soups_step_as_in_the_other_engines,
           spaceships_are_put_back_in_time, named_objects_have_their_codes,
           still_lifes_come_apart_only_if_they_can, a_census_is_final,
           objects_are_followed_across_edges)
