/*
 * An engine for small soups, such as a census runs by the million. As in tiles.c, a tile sleeps
 * while its window repeats. But a soup of 16x16 keeps only a few small regions busy, so these tiles
 * are a quarter of the size, and take four generations at a time. They lie in one fixed field, 1536
 * cells wide, so that starting a new soup allocates nothing. Two frames take turns as present and
 * future.
 *
 * Gliders never sleep, and would soon reach the border. So cells that are alone, and have only
 * moved in the last step, are removed from the field and kept as a spaceship, whose place is found
 * by adding. It is put back as soon as any cells come near, so the result is exact.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/engine/private.h"

enum {
    CHECK_EVERY = 16, /* generations between checks of the spaceships and the border */
    BORDER = 3, /* tiles: by the next check, cells may enter one, wake a second, read a third */
    SHIPS_MAX = 64,
    SHIP_TILES_MAX = 6, /* in width and in height */
};

struct ship {
    struct life_cell_list list;
    struct life_rect bounds;
    struct life_moving_box box;
    life_cell travelled; /* how far it has come from all three of those */
    life_cell move;      /* in a step */
};

struct life_soup_engine {
    struct life_soup_frame frames[2]; /* at a check: the present, and a step earlier */
    const struct life_soup_kernel *kernel;
    life_cell origin; /* where the field has the place (0, 0) */
    struct life_circuit circuit;
    struct ship ships[SHIPS_MAX];
    size_t ship_count;
    struct life_cell_list earlier;
};

static const struct life_soup_area whole_field = {UINT64_MAX, 0, LIFE_SOUP_TILES - 1};

struct life_soup_engine *life_soup_engine_open(void)
{
    struct life_soup_engine *soup = memory_new(1, sizeof *soup);
    soup->kernel = KERNEL_PICK(life_soup_kernel);
    life_circuit_make(&soup->circuit, &LIFE_CONWAY);
    return soup;
}

void life_soup_engine_close(struct life_soup_engine *soup)
{
    if (!soup)
        return;
    for (size_t i = 0; i < SHIPS_MAX; i++)
        life_cell_list_free(&soup->ships[i].list);
    life_cell_list_free(&soup->earlier);
    free(soup);
}

static uint64_t bits_between(int64_t first, int64_t last)
{
    return UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

static uint64_t spread(uint64_t bits)
{
    return bits << 1 | bits | bits >> 1;
}

static void read_area(const struct life_soup_engine *soup, const struct life_soup_frame *frame,
                      struct life_soup_area area, struct life_cell_list *list)
{
    list->count = 0;
    for (size_t y = area.top; y <= area.bottom; y++) {
        const uint64_t occupied = frame->occupied[y] & area.columns;
        for (size_t row = y * LIFE_SOUP_TILE; occupied && row < (y + 1) * LIFE_SOUP_TILE; row++) {
            const size_t index = life_soup_row_index(row, soup->kernel->vectors);
            for (uint64_t tiles = occupied; tiles; tiles &= tiles - 1) {
                const int x = __builtin_ctzll(tiles);
                for (uint32_t cells = frame->columns[x][index]; cells; cells &= cells - 1) {
                    const int column = x * LIFE_SOUP_TILE + __builtin_ctz(cells) - LIFE_SOUP_STEP;
                    life_cell_list_add(list, life_cell_at(column, (int64_t)row));
                }
            }
        }
    }
}

static void clear_area(struct life_soup_engine *soup, struct life_soup_area area)
{
    const unsigned vectors = soup->kernel->vectors;
    for (struct life_soup_frame *frame = soup->frames; frame < soup->frames + 2; frame++) {
        for (size_t y = area.top; y <= area.bottom; y++) {
            for (uint64_t tiles = frame->occupied[y] & area.columns; tiles; tiles &= tiles - 1) {
                for (size_t row = y * LIFE_SOUP_TILE; row < (y + 1) * LIFE_SOUP_TILE; row++)
                    frame->columns[__builtin_ctzll(tiles)][life_soup_row_index(row, vectors)] = 0;
            }
            frame->occupied[y] &= ~area.columns;
        }
    }
}

/* Adds a list, moved, unless that would touch the border. */
static bool put(struct life_soup_engine *soup, const struct life_cell_list *list, life_cell move)
{
    const struct life_rect bounds = life_cell_list_bounds(list);
    const int64_t left = bounds.x + life_cell_x(move), top = bounds.y + life_cell_y(move);
    if (MIN(left, top) < BORDER * LIFE_SOUP_TILE ||
        MAX(left + (int64_t)bounds.width, top + (int64_t)bounds.height) >
            LIFE_SOUP_SIDE - BORDER * LIFE_SOUP_TILE)
        return false;
    struct life_soup_frame *now = soup->frames;
    for (size_t i = 0; i < list->count; i++) {
        const size_t column = (size_t)life_cell_x(list->cells[i] + move),
                     x = column / LIFE_SOUP_TILE;
        const size_t row = (size_t)life_cell_y(list->cells[i] + move), y = row / LIFE_SOUP_TILE;
        now->columns[x][life_soup_row_index(row, soup->kernel->vectors)] |=
            UINT32_C(1) << (LIFE_SOUP_STEP + column % LIFE_SOUP_TILE);
        now->occupied[y] |= UINT64_C(1) << x;
        for (size_t near = y - 1; near <= y + 1; near++)
            now->awake[near] |= spread(UINT64_C(1) << x);
        now->awake_rows |= spread(UINT64_C(1) << y);
    }
    return true;
}

bool life_soup_engine_load(struct life_soup_engine *soup, const struct life_rule *rule,
                           const struct life_cell_list *list)
{
    if (!life_rule_equal(soup->circuit.rule, *rule))
        life_circuit_make(&soup->circuit, rule);
    clear_area(soup, whole_field);
    soup->ship_count = 0;
    soup->frames->awake_rows = 0;
    for (size_t y = 0; y < LIFE_SOUP_TILES; y++)
        soup->frames->awake[y] = 0;
    /* The centre of a small soup goes to the centre of a tile. */
    const struct life_rect bounds = life_cell_list_bounds(list);
    const int64_t centre = (LIFE_SOUP_SIDE + LIFE_SOUP_TILE) / 2;
    soup->origin = life_cell_at(centre - bounds.x - (int64_t)bounds.width / 2,
                                centre - bounds.y - (int64_t)bounds.height / 2);
    return put(soup, list, soup->origin);
}

static uint64_t occupied_in_either(const struct life_soup_engine *soup, size_t y)
{
    return soup->frames[0].occupied[y] | soup->frames[1].occupied[y];
}

/* Grows an area until empty tiles surround it. False once it is too large or has one asleep. */
static bool isolate(const struct life_soup_engine *soup, struct life_soup_area *area)
{
    for (;;) {
        const uint64_t near = spread(area->columns);
        struct life_soup_area wider = *area;
        uint64_t asleep = 0;
        for (size_t y = area->top - 1; y <= area->bottom + 1; y++) {
            const uint64_t tiles = occupied_in_either(soup, y) & near;
            wider.columns |= tiles;
            asleep |= tiles & ~soup->frames->awake[y];
        }
        wider.top -= (occupied_in_either(soup, area->top - 1) & near) != 0;
        wider.bottom += (occupied_in_either(soup, area->bottom + 1) & near) != 0;
        const bool grew = wider.columns != area->columns || wider.top != area->top ||
                          wider.bottom != area->bottom;
        *area = wider;
        if (asleep || area->columns >> __builtin_ctzll(area->columns) >> SHIP_TILES_MAX ||
            area->bottom - area->top >= SHIP_TILES_MAX)
            return false;
        if (!grew)
            return true;
    }
}

/* Removed ships are not checked against each other later, so one that may meet another stays. */
static void try_to_remove(struct life_soup_engine *soup, struct life_soup_area area)
{
    if (soup->kernel->population(&soup->frames[0], area) !=
        soup->kernel->population(&soup->frames[1], area))
        return;
    struct ship *ship = &soup->ships[soup->ship_count];
    read_area(soup, &soup->frames[0], area, &ship->list);
    read_area(soup, &soup->frames[1], area, &soup->earlier);
    if (!life_cell_list_is_copy(&ship->list, &soup->earlier))
        return;
    ship->move = ship->list.cells[0] - soup->earlier.cells[0];
    if (!ship->move)
        return;
    ship->bounds = life_cell_list_bounds(&ship->list);
    ship->box = life_moving_box_of(&ship->list, &soup->circuit.rule,
                                   (struct life_motion){LIFE_SOUP_STEP, ship->move});
    ship->travelled = 0;
    for (const struct ship *other = soup->ships; other < ship; other++) {
        struct life_moving_box box = other->box;
        life_moving_box_move(&box, other->travelled);
        if (life_moving_boxes_meet(&box, &ship->box))
            return;
    }
    clear_area(soup, area);
    soup->ship_count++;
}

static void remove_ships(struct life_soup_engine *soup)
{
    const struct life_soup_frame *now = soup->frames;
    uint64_t tried[LIFE_SOUP_TILES] = {0};
    for (uint64_t rows = now->awake_rows; rows; rows &= rows - 1) {
        const size_t y = (size_t)__builtin_ctzll(rows);
        for (uint64_t tiles; (tiles = now->awake[y] & now->occupied[y] & ~tried[y]);) {
            struct life_soup_area area = {tiles & -tiles, y, y};
            if (isolate(soup, &area) && soup->ship_count < SHIPS_MAX)
                try_to_remove(soup, area);
            for (size_t row = area.top; row <= area.bottom; row++)
                tried[row] |= area.columns;
        }
    }
}

/* Along one axis, the tiles whose cells could act on a ship before the next check. */
static uint64_t tiles_in_reach(int64_t first, uint64_t length, int64_t move)
{
    /* The ship's moves, its growth within a step, the other cells' growth, and their range. */
    const int64_t reach = (CHECK_EVERY / LIFE_SOUP_STEP - 1) * llabs(move) + (LIFE_SOUP_STEP - 1) +
                          (CHECK_EVERY - 1) + 2;
    const int64_t from = first - reach, to = first + (int64_t)length - 1 + reach;
    if (to < 0 || from >= LIFE_SOUP_SIDE)
        return 0;
    return bits_between(MAX(from, 0) / LIFE_SOUP_TILE,
                        MIN(to, LIFE_SOUP_SIDE - 1) / LIFE_SOUP_TILE);
}

static bool is_near_cells(const struct life_soup_engine *soup, const struct ship *ship)
{
    const uint64_t columns = tiles_in_reach(ship->bounds.x + life_cell_x(ship->travelled),
                                            ship->bounds.width, life_cell_x(ship->move));
    uint64_t rows = tiles_in_reach(ship->bounds.y + life_cell_y(ship->travelled),
                                   ship->bounds.height, life_cell_y(ship->move));
    uint64_t occupied = 0;
    for (; rows; rows &= rows - 1)
        occupied |= soup->frames->occupied[__builtin_ctzll(rows)];
    return occupied & columns;
}

/* False if one would have to go outside the field. */
static bool restore_ships(struct life_soup_engine *soup)
{
    for (size_t i = soup->ship_count; i-- > 0;) {
        if (!is_near_cells(soup, &soup->ships[i]))
            continue;
        const struct ship ship = soup->ships[i];
        if (!put(soup, &ship.list, ship.travelled))
            return false;
        soup->ships[i] = soup->ships[--soup->ship_count];
        soup->ships[soup->ship_count] = ship;
    }
    return true;
}

static bool touches_border(const struct life_soup_frame *frame)
{
    uint64_t columns = 0;
    for (uint64_t rows = frame->awake_rows; rows; rows &= rows - 1)
        columns |= frame->awake[__builtin_ctzll(rows)];
    return (columns | frame->awake_rows) & ~bits_between(BORDER, LIFE_SOUP_TILES - 1 - BORDER);
}

uint64_t life_soup_engine_run_round(struct life_soup_engine *soup)
{
    for (uint64_t done = 0; done < LIFE_SOUP_ROUND; done += CHECK_EVERY) {
        if (touches_border(soup->frames) || !restore_ships(soup))
            return done;
        for (size_t step = 0; step < CHECK_EVERY / LIFE_SOUP_STEP; step++)
            soup->kernel->step(&soup->circuit, &soup->frames[step % 2],
                               &soup->frames[1 - step % 2]);
        for (size_t i = 0; i < soup->ship_count; i++)
            soup->ships[i].travelled += CHECK_EVERY / LIFE_SOUP_STEP * soup->ships[i].move;
    }
    remove_ships(soup);
    return LIFE_SOUP_ROUND;
}

bool life_soup_engine_is_asleep(const struct life_soup_engine *soup)
{
    return soup->frames->awake_rows == 0;
}

uint64_t life_soup_engine_population(const struct life_soup_engine *soup)
{
    uint64_t population = soup->kernel->population(soup->frames, whole_field);
    for (size_t i = 0; i < soup->ship_count; i++)
        population += soup->ships[i].list.count;
    return population;
}

void life_soup_engine_read(const struct life_soup_engine *soup, struct life_cell_list *list)
{
    read_area(soup, soup->frames, whole_field, list);
    for (const struct ship *ship = soup->ships; ship < soup->ships + soup->ship_count; ship++) {
        for (size_t i = 0; i < ship->list.count; i++)
            life_cell_list_add(list, ship->list.cells[i] + ship->travelled);
    }
    life_cell_list_sort(list);
    life_cell_list_move(list, -soup->origin);
}

/* The row in the table of engines. What does not suit the field is handed over to tiles. */

struct soup_state {
    struct life_job *job;
    struct life_soup_engine *soup; /* NULL while the cells are in the job's tree or in tiles */
    int64_t x, y;                  /* the place in the tree of the soup's (0, 0) */
    uint64_t age;                  /* of the soup */
    void *tiles;
};

static void load_tree(struct soup_state *state)
{
    const struct life_job *job = state->job;
    struct life_rect bounds = {0};
    life_tree_bounds(job->tree, &bounds);
    if (job->circuit->other || MAX(bounds.width, bounds.height) > LIFE_SOUP_SIDE)
        return;
    const struct life_world world = life_world_of_tree(job->tree);
    struct life_cell_list list = {0};
    life_cell_list_read(&list, &world, bounds.x, bounds.y);
    state->x = bounds.x;
    state->y = bounds.y;
    state->soup = life_soup_engine_open();
    if (!life_soup_engine_load(state->soup, &job->circuit->rule, &list)) {
        life_soup_engine_close(state->soup);
        state->soup = NULL;
    }
    life_cell_list_free(&list);
}

static void write_back(void *context)
{
    const struct soup_state *state = context;
    if (state->tiles)
        life_engine_tiles.write_back(state->tiles);
    if (!state->soup)
        return;
    struct life_cell_list list = {0};
    life_soup_engine_read(state->soup, &list);
    life_tree_replace_root(state->job->tree, 0, 0);
    for (size_t i = 0; i < list.count; i++)
        life_tree_set(state->job->tree, state->x + life_cell_x(list.cells[i]),
                      state->y + life_cell_y(list.cells[i]), true);
    life_cell_list_free(&list);
}

static bool advance(void *context, uint64_t most, struct error *error)
{
    /* Beyond this, a removed spaceship could pass the range of a life_cell. */
    enum { OLDEST = 1 << 28 };
    struct soup_state *state = context;
    if (!state->tiles && !state->soup && most >= LIFE_SOUP_ROUND)
        load_tree(state);
    if (state->soup && most >= LIFE_SOUP_ROUND && state->age < OLDEST) {
        const uint64_t done = life_soup_engine_run_round(state->soup);
        state->age += done;
        life_job_add_generations(state->job, done);
        if (done > 0)
            return true;
    }
    if (!state->tiles) {
        write_back(state);
        life_soup_engine_close(state->soup);
        state->soup = NULL;
        state->tiles = life_engine_tiles.open(state->job, error);
    }
    return state->tiles && life_engine_tiles.advance(state->tiles, most, error);
}

static void *open_soup(struct life_job *job, struct error *error)
{
    (void)error;
    struct soup_state *state = memory_new(1, sizeof *state);
    state->job = job;
    return state;
}

static void close_soup(void *context)
{
    struct soup_state *state = context;
    life_soup_engine_close(state->soup);
    if (state->tiles)
        life_engine_tiles.close(state->tiles);
    free(state);
}

const struct life_engine_kind life_engine_soup = {
    .name = "soup",
    .meaning = N_("small tiles, as in life-census; best for a small soup"),
    .open = open_soup,
    .advance = advance,
    .write_back = write_back,
    .close = close_soup,
};
