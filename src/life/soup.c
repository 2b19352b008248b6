/* Random boards. */
#include "base/base.h"
#include "life/life.h"

#include "life/tree/tree.h"

enum { PRECISION = 32 };

/*
 * 64 cells at once, each alive with a chance of odds / 2^32. Mixing in a fair word with AND
 * halves the chance, and with OR halves it and adds 1/2: so the chance is built up digit by
 * binary digit, from the last 1. A density of 1/2 takes a single draw.
 */
static uint64_t draw_cells(uint64_t odds, struct random *random)
{
    if (odds == 0 || odds >> PRECISION)
        return odds ? UINT64_MAX : 0;
    uint64_t cells = 0;
    for (int digit = __builtin_ctzll(odds); digit < PRECISION; digit++) {
        const uint64_t fair = random_next(random);
        cells = odds >> digit & 1 ? cells | fair : cells & fair;
    }
    return cells;
}

void life_soup_fill(struct life_board *board, double density, struct random *random)
{
    const uint64_t odds = (uint64_t)(density * (double)(UINT64_C(1) << PRECISION));
    for (size_t y = 0; y < board->height; y++) {
        uint64_t *row = life_board_row(board, y);
        for (size_t i = 0; i < board->stride; i++)
            row[i] = draw_cells(odds, random);
        row[board->stride - 1] &= UINT64_MAX >> (board->stride * 64 - board->width);
    }
}

static void choose_states(struct life_world *world, struct random *random)
{
    for (int64_t y = 0; y < (int64_t)world->universe.height; y++) {
        for (int64_t x = 0; x < (int64_t)world->universe.width; x++) {
            if (life_world_get(world, x, y))
                life_world_set(world, x, y,
                               1 + random_below(random, life_rule_states(&world->rule) - 1));
        }
    }
}

bool life_soup_make(struct life_world *world, uint64_t width, uint64_t height,
                    struct life_rule rule, double density, struct random *random,
                    struct error *error)
{
    const struct life_universe torus = {LIFE_TORUS, .width = width, .height = height};
    if (!life_world_create(world, torus, error) || !life_world_set_rule(world, rule, error)) {
        life_world_free(world);
        return false;
    }
    life_soup_fill(&world->board, density, random);
    if (world->higher && !life_rule_has_marks(&rule))
        choose_states(world, random);
    return true;
}

const struct life_symmetry life_symmetries[] = {
    {"C1", N_("no symmetry"), 0},
    {"C2", N_("the same after a half turn"), 1 << LIFE_ROTATE_180},
    {"C4", N_("the same after a quarter turn"),
     1 << LIFE_ROTATE_90 | 1 << LIFE_ROTATE_180 | 1 << LIFE_ROTATE_270},
    {"D2", N_("left mirrors right"), 1 << LIFE_FLIP_X},
    {"D4", N_("left mirrors right, and top mirrors bottom"),
     1 << LIFE_FLIP_X | 1 << LIFE_FLIP_Y | 1 << LIFE_ROTATE_180},
    {"D8", N_("the same after any turn or mirror"), (1 << LIFE_ORIENTATIONS) - 2},
    {NULL, NULL, 0},
};

bool life_symmetry_needs_square(const struct life_symmetry *symmetry)
{
    return symmetry->orientations >> LIFE_TRANSPOSE;
}

/* By the time a cell is reached it is either the first of its set or a copy of that one. */
void life_soup_mirror(struct life_world *world, const struct life_symmetry *symmetry)
{
    if (world->higher)
        life_soup_mirror(world->higher, symmetry);
    struct life_board *board = &world->board;
    for (size_t y = 0; symmetry->orientations && y < board->height; y++) {
        for (size_t x = 0; x < board->width; x++) {
            const bool alive = life_board_get(board, x, y);
            for (unsigned ways = symmetry->orientations; ways; ways &= ways - 1) {
                size_t twin_x = x, twin_y = y;
                life_orient_cell((enum life_orientation)__builtin_ctz(ways), board->width,
                                 board->height, &twin_x, &twin_y);
                life_board_set(board, twin_x, twin_y, alive);
            }
        }
    }
}
