/* Stepping a list of cells, at a cost by its length. */
#include <string.h>

#include "base/base.h"
#include "life/list/list.h"

/*
 * A 3x3 window slides along the rows, and jumps ahead when it is empty. Three indexes run down
 * the list, one for each of the window's rows, and point at the next cell that will enter it.
 */
static inline void scan(const struct life_cell_list *list, life_place_visitor *visit, void *context)
{
    enum { LEFT_TWO_COLUMNS = 0333 };
    const size_t count = list->count;
    const life_cell *cells = list->cells, row = life_cell_at(0, 1);
    size_t top = 0, middle = 0, bottom = 0;
    life_cell right = 0; /* the place to the right of the window's centre */
    for (unsigned window = 0; (window = window >> 1 & LEFT_TWO_COLUMNS) || top < count;) {
        const life_cell by_top = top < count ? cells[top] + row : INT64_MAX;
        const life_cell by_middle = middle < count ? cells[middle] : INT64_MAX;
        const life_cell by_bottom = bottom < count ? cells[bottom] - row : INT64_MAX;
        right = window ? right + 1 : MIN(by_top, MIN(by_middle, by_bottom));
        const unsigned above = by_top == right, level = by_middle == right;
        const unsigned below = by_bottom == right;
        window |= above << 2 | level << 5 | below << 8;
        top += above, middle += level, bottom += below;
        visit(context, right - 1, window);
    }
}

void life_cell_list_each_place(const struct life_cell_list *list, life_place_visitor *visit,
                               void *context)
{
    scan(list, visit, context);
}

struct stepping {
    const struct life_rule *rule;
    unsigned background; /* its neighbourhood */
    bool next_background;
    life_cell *end;
};

static void step_place(void *context, life_cell place, unsigned neighbourhood)
{
    struct stepping *stepping = context;
    *stepping->end = place;
    stepping->end += life_rule_next(stepping->rule, stepping->background ^ neighbourhood) !=
                     stepping->next_background;
}

/* The next generation is built behind this one. It has at most nine times as many cells. */
void life_cell_list_step(struct life_cell_list *list, const struct life_rule *rule)
{
    life_cell_list_reserve(list, 10 * list->count);
    life_cell *next = list->cells + list->count;
    const unsigned background = life_cell_list_background(list);
    struct stepping stepping = {rule, background, life_rule_next(rule, background), next};
    scan(list, step_place, &stepping);
    list->inverted = stepping.next_background;
    list->count = (size_t)(stepping.end - next);
    memmove(list->cells, next, list->count * sizeof *next);
}

static bool is_inside(const struct life_universe *universe, life_cell place)
{
    return (!universe->width || (uint64_t)life_cell_x(place) < universe->width) &&
           (!universe->height || (uint64_t)life_cell_y(place) < universe->height);
}

/* Whether a place is beyond the edges and shows some cell of the board; if so, which. */
static bool shows_cell(const struct life_universe *universe, life_cell place, life_cell *cell)
{
    int64_t x = life_cell_x(place), y = life_cell_y(place);
    if (is_inside(universe, place) || !life_universe_wrap(universe, &x, &y))
        return false;
    *cell = life_cell_at(x, y);
    return true;
}

static life_cell neighbour(life_cell cell, int index)
{
    return cell + life_cell_at(index % 3 - 1, index / 3 - 1);
}

/*
 * Adds the places beyond the edges that show this cell. life_universe_wrap only goes the other way,
 * so they are looked for around the cell's own neighbours across the edge.
 */
static void add_images(struct life_set *images, const struct life_universe *universe,
                       life_cell cell)
{
    life_cell across, shown;
    for (int i = 0; i < 9; i++) {
        if (!shows_cell(universe, neighbour(cell, i), &across))
            continue;
        for (int j = 0; j < 9; j++) {
            if (shows_cell(universe, neighbour(across, j), &shown) && shown == cell)
                life_set_add(images, neighbour(across, j));
        }
    }
}

/* Adds the cells of another sorted list, working from the ends so that none is overwritten. */
static void merge(struct life_cell_list *list, const struct life_cell_list *more)
{
    size_t own = list->count, other = more->count;
    list->count += other;
    life_cell_list_reserve(list, list->count);
    while (other > 0) {
        life_cell *last = &list->cells[own + other - 1];
        const bool own_is_later = own > 0 && list->cells[own - 1] > more->cells[other - 1];
        *last = own_is_later ? list->cells[--own] : more->cells[--other];
    }
}

/* The list is given the live cells just beyond the edges, stepped as on the plane, and cropped. */
void life_cell_list_step_in(struct life_cell_list *list, const struct life_rule *rule,
                            const struct life_universe *universe)
{
    if (universe->topology == LIFE_PLANE) {
        life_cell_list_step(list, rule);
        return;
    }
    struct life_set images = {0};
    for (size_t i = 0; i < list->count; i++) {
        const life_cell cell = list->cells[i];
        if (!is_inside(universe, neighbour(cell, 0)) || !is_inside(universe, neighbour(cell, 8)))
            add_images(&images, universe, cell);
    }
    life_cell_list_sort(&images.members);
    merge(list, &images.members);
    life_set_free(&images);

    life_cell_list_step(list, rule);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        list->cells[kept] = list->cells[i];
        kept += is_inside(universe, list->cells[i]);
    }
    list->count = kept;
}
