/*
 * A pattern as a sorted list of its live cells. It is the plain way to hold a few cells: it costs
 * by the cell, however far they are spread, and nothing to set up.
 *
 *   list.c  making, sorting and comparing lists
 *   step.c  the next generation, on the plane or between edges
 *   set.c   a hash set of cells
 *   box.c   the moving bounding box of an oscillator or a spaceship
 */
#ifndef LUDIX_LIFE_LIST_LIST_H
#define LUDIX_LIFE_LIST_LIST_H

#include "base/base.h"
#include "life/life.h"

/* A place or a move, as y * 2^32 + x: adding moves a cell, and cells sort in reading order. */
typedef int64_t life_cell;

static inline life_cell life_cell_at(int64_t x, int64_t y)
{
    return y * (INT64_C(1) << 32) + x;
}

static inline int64_t life_cell_x(life_cell cell)
{
    return (int32_t)cell;
}

static inline int64_t life_cell_y(life_cell cell)
{
    return (cell - life_cell_x(cell)) >> 32;
}

/* Start from `struct life_cell_list list = {0};`. */
struct life_cell_list {
    life_cell *cells;
    size_t count, capacity;
    bool inverted; /* under B0 the background may be alive; the list then has the dead cells */
};

void life_cell_list_free(struct life_cell_list *list);

/* Makes room for this many cells in all. */
void life_cell_list_reserve(struct life_cell_list *list, size_t count);
void life_cell_list_assign(struct life_cell_list *list, const struct life_cell_list *other);

/* Cells may be added in any order, once each, if the list is then sorted. */
static inline void life_cell_list_add(struct life_cell_list *list, life_cell cell)
{
    if (list->count == list->capacity)
        list->cells = memory_grow(list->cells, &list->capacity, list->count + 1, sizeof cell);
    list->cells[list->count++] = cell;
}

void life_cell_list_sort(struct life_cell_list *list);

/* Takes the world's cells, with the one at (x, y) as (0, 0). All must lie within 2^31 of it. */
void life_cell_list_read(struct life_cell_list *list, const struct life_world *world, int64_t x,
                         int64_t y);

/* Replaces a board's cells with the list's, which must lie within it. */
void life_cell_list_draw(const struct life_cell_list *list, struct life_board *board);

void life_cell_list_move(struct life_cell_list *list, life_cell move);
bool life_cell_list_has(const struct life_cell_list *list, life_cell cell);

/* Whether one is the other, perhaps moved. */
bool life_cell_list_is_copy(const struct life_cell_list *a, const struct life_cell_list *b);

/* The smallest rectangle around the cells; all zero if there are none. */
struct life_rect life_cell_list_bounds(const struct life_cell_list *list);

/* Visits, in reading order, every place that has a listed cell in its neighbourhood. */
typedef void life_place_visitor(void *context, life_cell place, unsigned neighbourhood);
void life_cell_list_each_place(const struct life_cell_list *list, life_place_visitor *visit,
                               void *context);

/* The neighbourhood of a place far from every listed cell. */
static inline unsigned life_cell_list_background(const struct life_cell_list *list)
{
    return list->inverted ? LIFE_NEIGHBOURHOODS - 1 : 0;
}

/* One generation on the plane. */
void life_cell_list_step(struct life_cell_list *list, const struct life_rule *rule);

/* The same in any universe. Between edges, cells count from 0, and the rule must not have B0. */
void life_cell_list_step_in(struct life_cell_list *list, const struct life_rule *rule,
                            const struct life_universe *universe);

/* How a list comes back: after `period` generations, moved by `move`. */
struct life_motion {
    uint64_t period;
    life_cell move;
};

/* A set of cells, which numbers them in the order that they came. Start from all zero. */
struct life_set {
    struct life_cell_list members; /* by number, so not sorted */
    uint32_t *slots;               /* open-addressed: 1 + a number, or 0 */
    unsigned slot_bits;
};

#define LIFE_SET_ABSENT SIZE_MAX

void life_set_free(struct life_set *set);

/* Returns the cell's number, whether it is new or not. */
size_t life_set_add(struct life_set *set, life_cell cell);
void life_set_add_list(struct life_set *set, const struct life_cell_list *list);

/* The slot that holds the cell, or where it would go. The set must not be empty. */
static inline size_t life_set_slot(const struct life_set *set, life_cell cell)
{
    /* The two halves of this factor scatter x and y evenly. */
    size_t slot = (uint64_t)cell * 0xC13FA9A991E10DA5 >> (64 - set->slot_bits);
    while (set->slots[slot] && set->members.cells[set->slots[slot] - 1] != cell)
        slot = (slot + 1) & (((size_t)1 << set->slot_bits) - 1);
    return slot;
}

/* The cell's number, or LIFE_SET_ABSENT. */
static inline size_t life_set_find(const struct life_set *set, life_cell cell)
{
    return set->slots ? (size_t)set->slots[life_set_slot(set, cell)] - 1 : LIFE_SET_ABSENT;
}

/* A rectangle that moves at a steady speed, and that an object never leaves in any phase. */
struct life_moving_range {
    double first, last; /* now */
    double speed;       /* in cells a generation */
};

struct life_moving_box {
    struct life_moving_range x, y;
};

struct life_moving_box life_moving_box_of(const struct life_cell_list *list,
                                          const struct life_rule *rule, struct life_motion motion);

static inline void life_moving_box_move(struct life_moving_box *box, life_cell move)
{
    box->x.first += (double)life_cell_x(move);
    box->x.last += (double)life_cell_x(move);
    box->y.first += (double)life_cell_y(move);
    box->y.last += (double)life_cell_y(move);
}

/* Makes a box also hold another, which has the same speed. */
void life_moving_box_unite(struct life_moving_box *box, const struct life_moving_box *other);

/* Whether two boxes on the plane come within two cells of each other, now or later. */
bool life_moving_boxes_meet(const struct life_moving_box *a, const struct life_moving_box *b);

#endif
