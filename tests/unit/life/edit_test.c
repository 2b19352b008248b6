/* Edits against a list of cells that is changed one cell at a time, and against the engines. */
#include "unit.h"

#include <stdlib.h>

#include "base/base.h"
#include "life/edit/edit.h"
#include "life/engine/engine.h"
#include "life/life.h"

enum { CELLS_MAX = 40000 };

static struct random dice = {7};
static struct error error;

#define MUST(call) unit_require(call, "%s: %s", #call, error.message)

static const char *const suffixes[] = {
    ":T37,20",  ":T33,33",    ":P40,35",    ":T36+5,21", ":T19,34-7", ":K34*,21",
    ":K35,20*", ":K34*+1,21", ":K21,36*+1", ":C35,22",   ":S33",
};

struct cells {
    size_t count;
    struct cell {
        int64_t x, y;
    } at[CELLS_MAX];
};

static int64_t between(int64_t least, int64_t most)
{
    return least + random_below(&dice, most - least + 1);
}

static struct life_universe universe_of(const char *suffix)
{
    struct life_universe universe = LIFE_UNBOUNDED;
    MUST(!*suffix || life_universe_parse(suffix, &universe, &error));
    return universe;
}

/* Random cells all over a board, or in a rectangle near `far` where there are no edges. */
static struct life_world scatter(const char *suffix, int64_t far, int percent)
{
    struct life_world world;
    MUST(life_world_create(&world, universe_of(suffix), &error));
    const struct life_universe *sides = &world.universe;
    const bool finite = life_world_is_finite(&world);
    const int64_t width = sides->width ? (int64_t)sides->width : between(1, 90);
    const int64_t height = sides->height ? (int64_t)sides->height : between(1, 90);
    const int64_t left = finite ? 0 : sides->width ? -width / 2 : far + between(-70, 30);
    const int64_t top = finite ? 0 : sides->height ? -height / 2 : between(-70, 30) - far;
    for (int64_t i = 0; i < width * height; i++) {
        if (i == 0 || between(0, 99) < percent)
            life_world_set(&world, left + i % width, top + i / width, true);
    }
    return world;
}

static void list_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct cells *cells = context;
    while (length-- > 0)
        cells->at[cells->count++] = (struct cell){x++, y};
}

static struct cells *list(const struct life_world *world)
{
    struct cells *cells = malloc(sizeof *cells);
    cells->count = 0;
    life_world_each_run(world, list_run, cells);
    return cells;
}

static struct life_edit begin(const struct life_world *world)
{
    struct life_edit edit;
    MUST(life_edit_open(&edit, world, &error));
    return edit;
}

static struct life_world finish(struct life_edit *edit)
{
    struct life_world world;
    struct life_rect frame;
    MUST(life_edit_finish(edit, &world, &frame, &error));
    life_edit_free(edit);
    return world;
}

/* Uses up the edit and the list, which holds no cell twice. */
static void expect(struct life_edit *edit, struct cells *cells, const char *what)
{
    struct life_world world = finish(edit);
    unit_require(life_world_population(&world) == cells->count, "%s: the population", what);
    for (size_t i = 0; i < cells->count; i++)
        unit_require(life_world_get(&world, cells->at[i].x, cells->at[i].y), "%s: a cell", what);
    life_world_free(&world);
    free(cells);
}

static int64_t far_away(int round)
{
    return round % 3 ? 0 : (INT64_C(1) << 62) - 300;
}

START_TEST(turns_and_flips_keep_the_corner)
{
    for (int round = 0; round < 64; round++) {
        struct life_world world = scatter(round < 48 ? "" : ":P70,33", far_away(round), 30);
        const struct life_rect frame = life_world_extent(&world);
        const unsigned way = round % 8;
        struct cells *cells = list(&world);
        for (size_t i = 0; i < cells->count; i++) {
            const int64_t x = cells->at[i].x - frame.x, back_x = (int64_t)frame.width - 1 - x;
            const int64_t y = cells->at[i].y - frame.y, back_y = (int64_t)frame.height - 1 - y;
            const struct cell turned[] = {
                [LIFE_UPRIGHT] = {x, y},        [LIFE_FLIP_X] = {back_x, y},
                [LIFE_FLIP_Y] = {x, back_y},    [LIFE_ROTATE_180] = {back_x, back_y},
                [LIFE_ROTATE_90] = {back_y, x}, [LIFE_ROTATE_270] = {y, back_x},
                [LIFE_TRANSPOSE] = {y, x},      [LIFE_ORIENTATIONS - 1] = {back_y, back_x},
            };
            cells->at[i] = (struct cell){frame.x + turned[way].x, frame.y + turned[way].y};
        }
        struct life_edit edit = begin(&world);
        MUST(life_edit_orient(&edit, way, &error));
        expect(&edit, cells, "turned");
        life_world_free(&world);
    }
}
END_TEST

START_TEST(crops_keep_what_is_inside)
{
    for (int round = 0; round < 90; round++) {
        struct life_world world = scatter(round % 2 ? "" : ":T90,70", far_away(round), 50);
        const struct life_rect extent = life_world_extent(&world);
        const struct life_rect rect = {extent.x + between(-20, 50), extent.y + between(-20, 50),
                                       between(1, 100), between(1, 100)};
        const bool finite = life_world_is_finite(&world);
        struct cells *cells = list(&world);
        size_t kept = 0;
        for (size_t i = 0; i < cells->count; i++) {
            const int64_t x = cells->at[i].x - rect.x, y = cells->at[i].y - rect.y;
            if ((uint64_t)x < rect.width && (uint64_t)y < rect.height)
                cells->at[kept++] = finite ? (struct cell){x, y} : cells->at[i];
        }
        cells->count = kept;
        struct life_edit edit = begin(&world);
        MUST(life_edit_crop(&edit, rect, &error));
        const struct life_rect frame = life_edit_frame(&edit);
        ck_assert(frame.width == rect.width && frame.height == rect.height);
        expect(&edit, cells, "cropped");
        life_world_free(&world);
    }
}
END_TEST

START_TEST(combinations_follow_their_truth_tables)
{
    static const bool tables[][4] = {[LIFE_ADD] = {0, 1, 1, 1},
                                     [LIFE_REMOVE] = {0, 1, 0, 0},
                                     [LIFE_XOR] = {0, 1, 1, 0},
                                     [LIFE_INTERSECT] = {0, 0, 0, 1}};
    for (int round = 0; round < 60; round++) {
        struct life_world a = scatter("", far_away(round), 40);
        struct life_world b = scatter("", round % 5 ? far_away(round) : 5000, 40);
        const bool *table = tables[round % 4];
        struct cells *cells = list(&a), *others = list(&b);
        size_t kept = 0;
        for (size_t i = 0; i < cells->count; i++) {
            if (table[1 + 2 * life_world_get(&b, cells->at[i].x, cells->at[i].y)])
                cells->at[kept++] = cells->at[i];
        }
        for (size_t i = 0; i < others->count; i++) {
            if (table[2] && !life_world_get(&a, others->at[i].x, others->at[i].y))
                cells->at[kept++] = others->at[i];
        }
        cells->count = kept;
        struct life_edit edit = begin(&a), other = begin(&b);
        MUST(life_edit_combine(&edit, round % 4, &other, &error));
        expect(&edit, cells, "combined");
        life_edit_free(&other);
        life_world_free(&a);
        life_world_free(&b);
        free(others);
    }
}
END_TEST

START_TEST(a_move_is_a_walk_across_the_edges)
{
    for (size_t round = 0; round < 8 * COUNT_OF(suffixes); round++) {
        const char *suffix = suffixes[round % COUNT_OF(suffixes)];
        struct life_world world = scatter(suffix, 0, 20);
        const int64_t dx = between(-130, 130), dy = between(-130, 130);
        struct life_edit edit = begin(&world);
        const bool moved = life_edit_move(&edit, dx, dy, &error);
        ck_assert(moved == (suffix[1] != 'P' && suffix[1] != 'S'));
        struct cells *cells = list(&world);
        for (size_t i = 0; moved && i < cells->count; i++) {
            struct cell *cell = &cells->at[i];
            for (int64_t step = 0; step < labs(dx) + labs(dy); step++) {
                if (step < labs(dx))
                    cell->x += dx < 0 ? -1 : 1;
                else
                    cell->y += dy < 0 ? -1 : 1;
                life_universe_wrap(&world.universe, &cell->x, &cell->y);
            }
        }
        if (moved)
            expect(&edit, cells, suffix);
        else
            free(cells);
        life_edit_free(&edit);
        life_world_free(&world);
    }
}
END_TEST

static struct life_world turned(const struct life_world *world, unsigned way)
{
    struct life_edit edit = begin(world);
    MUST(life_edit_orient(&edit, way, &error));
    return finish(&edit);
}

static bool same_cells(const struct life_world *a, const struct life_world *b)
{
    struct cells *of_a = list(a), *of_b = list(b);
    const bool same = of_a->count == of_b->count &&
                      memcmp(of_a->at, of_b->at, of_a->count * sizeof *of_a->at) == 0;
    free(of_a);
    free(of_b);
    return same;
}

START_TEST(a_turned_board_runs_as_it_did_exactly_if_that_is_a_symmetry)
{
    for (size_t round = 0; round < 8 * COUNT_OF(suffixes); round++) {
        struct life_world world = scatter(suffixes[round / 8], 0, 40);
        struct life_edit edit = begin(&world);
        struct life_world first = turned(&world, round % 8);
        MUST(life_engine_step(&first, (struct life_engine_options){0}, 6, &error));
        MUST(life_engine_step(&world, (struct life_engine_options){0}, 6, &error));
        struct life_world second = turned(&world, round % 8);
        unit_require(same_cells(&first, &second) == life_edit_is_symmetry(&edit, round % 8),
                     "%s, orientation %zu", suffixes[round / 8], round % 8);
        life_edit_free(&edit);
        life_world_free(&world);
        life_world_free(&first);
        life_world_free(&second);
    }
}
END_TEST

static struct life_world canonical(const struct life_world *world, unsigned way, int64_t dx,
                                   int64_t dy)
{
    struct life_edit edit = begin(world);
    MUST(life_edit_orient(&edit, way, &error) && life_edit_move(&edit, dx, dy, &error) &&
         life_edit_canonical(&edit, &error));
    return finish(&edit);
}

START_TEST(every_move_and_turn_has_one_canonical_form)
{
    static const char *const universes[] = {"",      ":T6,4", ":T5,5", ":T3,8", ":T40,35",
                                            ":P7,9", ":T0,6", ":T5,0", ":P0,40"};
    for (size_t round = 0; round < 30 * COUNT_OF(universes); round++) {
        const char *suffix = universes[round % COUNT_OF(universes)];
        struct life_world world = scatter(suffix, 0, round % 2 ? 35 : 3);
        struct life_world form = canonical(&world, 0, 0, 0);
        const int64_t reach = suffix[0] && suffix[1] == 'P' ? 0 : 99;
        struct life_world other =
            canonical(&world, between(0, 7), between(-reach, reach), between(-reach, reach));
        unit_require(same_cells(&form, &other) && form.universe.width == other.universe.width,
                     "%s, round %zu", suffix, round);
        ck_assert(life_world_population(&form) == life_world_population(&world));
        life_world_free(&world);
        life_world_free(&form);
        life_world_free(&other);
    }
}
END_TEST

/* Boards whose rows and columns all have one count, so that every start must be tried. */
START_TEST(permutations_of_five_have_four_forms)
{
    uint64_t forms[120];
    size_t count = 0;
    for (unsigned digits = 0; digits < 5 * 5 * 5 * 5 * 5; digits++) {
        struct life_world world;
        MUST(life_world_create(&world, universe_of(":T5,5"), &error));
        unsigned used = 0;
        for (unsigned y = 0, rest = digits; y < 5; y++, rest /= 5) {
            used |= 1 << rest % 5;
            life_world_set(&world, rest % 5, y, true);
        }
        if (used == 31) {
            struct life_world form = canonical(&world, 0, 0, 0);
            size_t i = 0;
            for (forms[count] = life_world_hash(&form); forms[i] != forms[count];)
                i++;
            count += i == count;
            life_world_free(&form);
        }
        life_world_free(&world);
    }
    ck_assert_uint_eq(count, 4);
}
END_TEST

START_TEST(a_soup_has_its_symmetries_and_no_other)
{
    static const unsigned orders[] = {1, 2, 4, 2, 4, 8};
    for (size_t i = 0; life_symmetries[i].name; i++) {
        for (uint64_t size = 64; size <= 67; size += 3) {
            struct life_board board;
            MUST(life_board_create(&board, size, size, &error));
            life_soup_fill(&board, 0.5, &dice);
            struct life_world world = life_world_of_board(board, LIFE_TORUS);
            life_soup_mirror(&world, &life_symmetries[i]);
            unsigned found = 0;
            for (unsigned way = 0; way < LIFE_ORIENTATIONS; way++) {
                struct life_world other = turned(&world, way);
                found |= same_cells(&world, &other) << way;
                life_world_free(&other);
            }
            ck_assert_uint_eq(found, life_symmetries[i].orientations | 1);
            ck_assert_uint_eq(__builtin_popcount(found), orders[i]);
            life_world_free(&world);
        }
    }
}
END_TEST

UNIT_TESTS(turns_and_flips_keep_the_corner, crops_keep_what_is_inside,
           combinations_follow_their_truth_tables, a_move_is_a_walk_across_the_edges,
           a_turned_board_runs_as_it_did_exactly_if_that_is_a_symmetry,
           every_move_and_turn_has_one_canonical_form, permutations_of_five_have_four_forms,
           a_soup_has_its_symmetries_and_no_other)
