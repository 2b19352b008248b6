/* A world: the same operations on a board and on a quadtree. */
#include "life/life.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/tree/tree.h"

struct life_rect life_rect_unite(struct life_rect a, struct life_rect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    const int64_t x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    const int64_t right = MAX(life_last_of(a.x, a.width), life_last_of(b.x, b.width));
    const int64_t bottom = MAX(life_last_of(a.y, a.height), life_last_of(b.y, b.height));
    return (struct life_rect){x, y, life_span(x, right), life_span(y, bottom)};
}

bool life_world_create(struct life_world *world, struct life_universe universe, struct error *error)
{
    *world = (struct life_world){.rule = LIFE_CONWAY, .universe = universe};
    if (life_universe_is_finite(&universe))
        return life_board_create(&world->board, universe.width, universe.height, error);
    if (universe.topology == LIFE_PLANE)
        world->universe = LIFE_UNBOUNDED;
    world->tree = life_tree_new();
    return true;
}

struct life_world life_world_of_board(struct life_board board, enum life_topology topology)
{
    return (struct life_world){
        .rule = LIFE_CONWAY,
        .universe = {.topology = topology, .width = board.width, .height = board.height},
        .board = board,
    };
}

struct life_world life_world_of_tree(struct life_tree *tree)
{
    return (struct life_world){.rule = LIFE_CONWAY, .universe = LIFE_UNBOUNDED, .tree = tree};
}

struct life_board life_world_into_board(struct life_world *world)
{
    const struct life_board board = world->board;
    *world = (struct life_world){0};
    return board;
}

bool life_world_copy(struct life_world *copy, const struct life_world *world, struct error *error)
{
    *copy = *world;
    copy->higher = world->higher ? memory_new(1, sizeof *copy) : NULL;
    if (world->tree)
        copy->tree = life_tree_copy(world->tree);
    if ((world->tree || life_board_copy(&copy->board, &world->board, error)) &&
        (!world->higher || life_world_copy(copy->higher, world->higher, error)))
        return true;
    life_world_free(copy);
    return false;
}

void life_world_free(struct life_world *world)
{
    if (world->higher)
        life_world_free(world->higher);
    free(world->higher);
    life_tree_free(world->tree);
    life_board_free(&world->board);
    *world = (struct life_world){0};
}

static bool is_on_board(const struct life_board *board, int64_t x, int64_t y)
{
    return (uint64_t)x < board->width && (uint64_t)y < board->height;
}

unsigned life_world_get(const struct life_world *world, int64_t x, int64_t y)
{
    const bool is_odd = world->tree ? life_tree_get(world->tree, x, y)
                                    : is_on_board(&world->board, x, y) &&
                                          life_board_get(&world->board, (size_t)x, (size_t)y);
    return is_odd + (world->higher ? 2 * life_world_get(world->higher, x, y) : 0);
}

void life_world_set(struct life_world *world, int64_t x, int64_t y, unsigned state)
{
    if (!life_universe_holds(&world->universe, (struct life_rect){x, y, 1, 1}))
        return;
    for (; world; world = world->higher, state /= 2) {
        if (world->tree)
            life_tree_set(world->tree, x, y, state % 2);
        else
            life_board_set(&world->board, (size_t)x, (size_t)y, state % 2);
    }
}

void life_world_clear(struct life_world *world)
{
    for (; world; world = world->higher) {
        if (world->tree) {
            life_tree_free(world->tree);
            world->tree = life_tree_new();
        } else {
            life_board_clear(&world->board);
        }
    }
}

void life_world_invert(struct life_world *world)
{
    life_board_invert(&world->board);
}

struct life_count_text life_count_format(life_count count)
{
    char digits[2 * sizeof(struct life_count_text)] = "";
    char *first = digits + sizeof digits / 2;
    /* Dividing 128 bits is slow, so it stops as soon as 64 will do. */
    for (; count > UINT64_MAX; count /= 10)
        *--first = (char)('0' + count % 10);
    uint64_t rest = (uint64_t)count;
    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    struct life_count_text decimal;
    memcpy(decimal.text, first, sizeof decimal.text);
    return decimal;
}

bool life_world_equal(const struct life_world *a, const struct life_world *b)
{
    bool equal = true;
    for (; equal && a && b; a = a->higher, b = b->higher)
        equal =
            a->tree ? life_tree_equal(a->tree, b->tree) : life_board_equal(&a->board, &b->board);
    return equal;
}

uint64_t life_world_hash(const struct life_world *world)
{
    /* A sum, so that no word waits for the one before. */
    uint64_t hash = world->tree ? life_tree_shape_hash(world->tree) : 0;
    for (size_t i = 0; i < world->board.stride * world->board.height; i++)
        hash += random_mix(world->board.words[i] ^ i * 0x9E3779B97F4A7C15);
    return world->higher ? hash + random_mix(life_world_hash(world->higher)) : hash;
}

bool life_world_shift(struct life_world *world, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                      struct error *error)
{
    for (; world && world->tree; world = world->higher) {
        if (!life_tree_move(world->tree, x, y, to_x, to_y, error))
            return false;
    }
    return true;
}

bool life_world_bounds(const struct life_world *world, struct life_rect *bounds)
{
    struct life_rect all = {0};
    for (struct life_rect own; world; world = world->higher) {
        if (world->tree ? life_tree_bounds(world->tree, &own)
                        : life_board_bounds(&world->board, &own))
            *bounds = all = life_rect_unite(all, own);
    }
    return all.width > 0;
}

struct life_rect life_world_extent(const struct life_world *world)
{
    struct life_rect bounds;
    if (!world->tree)
        return (struct life_rect){0, 0, world->board.width, world->board.height};
    return life_world_bounds(world, &bounds) ? bounds : (struct life_rect){0, 0, 1, 1};
}

void life_world_each_run(const struct life_world *world, life_run_visitor *visit, void *context)
{
    if (world->tree)
        life_tree_each_run(world->tree, visit, context);
    else
        life_board_each_run(&world->board, visit, context);
}

/* The 64 cells of a row from column x on. Those beyond its ends are dead. */
static uint64_t cells_from(const uint64_t *row, size_t stride, int64_t x)
{
    const size_t word = (size_t)(x >> 6), next = word + 1;
    const unsigned bit = x & 63;
    return (word < stride ? row[word] >> bit : 0) |
           (bit && next < stride ? row[next] << (64 - bit) : 0);
}

static void copy_row(const struct life_board *board, size_t y, int64_t left,
                     struct life_board *view, size_t view_y)
{
    uint64_t *row = life_board_row(view, view_y);
    for (size_t i = 0; i < view->stride; i++)
        row[i] = cells_from(life_board_row(board, y), board->stride, left + (int64_t)i * 64);
    row[view->stride - 1] &= UINT64_MAX >> (view->stride * 64 - view->width);
}

/* `left` counts squares of 2^zoom cells. Once a square has shown a live cell, it is passed over. */
static void shrink_row(const struct life_board *board, size_t y, int64_t left, unsigned zoom,
                       struct life_board *view, size_t view_y)
{
    for (uint64_t x = 0; x < board->width;) {
        const uint64_t cells = cells_from(life_board_row(board, y), board->stride, (int64_t)x);
        if (!cells) {
            x += 64;
            continue;
        }
        const uint64_t square = (x + (uint64_t)__builtin_ctzll(cells)) >> zoom;
        if (square - (uint64_t)left < view->width)
            life_board_set(view, square - (uint64_t)left, view_y, true);
        x = (square + 1) << zoom;
    }
}

void life_world_view(const struct life_world *world, int64_t x, int64_t y, unsigned zoom,
                     struct life_board *view)
{
    if (world->tree) {
        life_tree_view(world->tree, x, y, zoom, view);
        return;
    }
    life_board_clear(view);
    for (size_t row = y > 0 ? (size_t)y >> zoom << zoom : 0; row < world->board.height; row++) {
        const uint64_t view_y = (row >> zoom) - (uint64_t)(y >> zoom);
        if (view_y >= view->height)
            break;
        if (zoom == 0)
            copy_row(&world->board, row, x, view, view_y);
        else
            shrink_row(&world->board, row, x >> zoom, zoom, view, view_y);
    }
}

bool life_world_add_board(struct life_world *world, int64_t x, int64_t y,
                          const struct life_board *board, struct error *error)
{
    if (world->tree)
        return life_tree_add_board(world->tree, x, y, board, error);
    struct life_board *own = &world->board;
    for (size_t row = 0; row < board->height; row++) {
        uint64_t *words = life_board_row(own, (size_t)y + row);
        const size_t end = MIN(((size_t)x + board->width + 63) / 64, own->stride);
        for (size_t i = (size_t)x / 64; i < end; i++)
            words[i] |= cells_from(life_board_row(board, row), board->stride, (int64_t)i * 64 - x);
    }
    return true;
}

const struct life_board *life_world_as_board(const struct life_world *world,
                                             struct life_board *spare, struct error *error)
{
    if (!world->tree)
        return &world->board;
    const struct life_rect extent = life_world_extent(world);
    if (!life_board_create(spare, extent.width, extent.height, error))
        return NULL;
    life_tree_view(world->tree, extent.x, extent.y, 0, spare);
    return spare;
}

struct life_tree *life_world_as_tree(const struct life_world *world, int64_t x, int64_t y,
                                     struct life_tree **spare, struct error *error)
{
    const struct life_rect extent = life_world_extent(world);
    if (world->tree && extent.x == x && extent.y == y)
        return world->tree;
    *spare = world->tree ? life_tree_copy(world->tree) : life_tree_new();
    const bool placed = world->tree ? life_tree_move(*spare, extent.x, extent.y, x, y, error)
                                    : life_tree_add_board(*spare, x, y, &world->board, error);
    return placed ? *spare : NULL;
}
