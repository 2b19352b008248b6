/* Making, sorting and comparing lists of cells. */
#include <stdlib.h>

#include "base/base.h"
#include "life/list/list.h"

void life_cell_list_reserve(struct life_cell_list *list, size_t count)
{
    if (count >= list->capacity)
        list->cells = memory_grow(list->cells, &list->capacity, count + 1, sizeof(life_cell));
}

void life_cell_list_free(struct life_cell_list *list)
{
    free(list->cells);
    *list = (struct life_cell_list){0};
}

void life_cell_list_assign(struct life_cell_list *list, const struct life_cell_list *other)
{
    life_cell_list_reserve(list, other->count);
    list->count = other->count;
    list->inverted = other->inverted;
    for (size_t i = 0; i < other->count; i++)
        list->cells[i] = other->cells[i];
}

static int compare_cells(const void *a, const void *b)
{
    const life_cell first = *(const life_cell *)a, second = *(const life_cell *)b;
    return (first > second) - (first < second);
}

void life_cell_list_sort(struct life_cell_list *list)
{
    enum { FEW = 256 };
    life_cell *cells = list->cells;
    if (list->count > FEW) {
        qsort(cells, list->count, sizeof *cells, compare_cells);
        return;
    }
    /* Most lists are short and nearly in order, where insertion is several times as quick. */
    for (size_t i = 1; i < list->count; i++) {
        const life_cell cell = cells[i];
        size_t at = i;
        for (; at > 0 && cells[at - 1] > cell; at--)
            cells[at] = cells[at - 1];
        cells[at] = cell;
    }
}

struct reading {
    struct life_cell_list *list;
    int64_t x, y;
};

static void read_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    const struct reading *reading = context;
    for (int64_t i = 0; i < (int64_t)length; i++)
        life_cell_list_add(reading->list, life_cell_at(x - reading->x + i, y - reading->y));
}

void life_cell_list_read(struct life_cell_list *list, const struct life_world *world, int64_t x,
                         int64_t y)
{
    list->count = 0;
    list->inverted = life_rule_has_b0(&world->rule) &&
                     (world->generation % 2 || !life_rule_blinks(&world->rule));
    life_world_each_run(world, read_run, &(struct reading){list, x, y});
}

void life_cell_list_draw(const struct life_cell_list *list, struct life_board *board)
{
    life_board_clear(board);
    for (size_t i = 0; i < list->count; i++)
        life_board_set(board, (size_t)life_cell_x(list->cells[i]),
                       (size_t)life_cell_y(list->cells[i]), true);
}

void life_cell_list_move(struct life_cell_list *list, life_cell move)
{
    for (size_t i = 0; i < list->count; i++)
        list->cells[i] += move;
}

bool life_cell_list_has(const struct life_cell_list *list, life_cell cell)
{
    return list->count > 0 &&
           bsearch(&cell, list->cells, list->count, sizeof cell, compare_cells) != NULL;
}

bool life_cell_list_is_copy(const struct life_cell_list *a, const struct life_cell_list *b)
{
    bool same = a->count == b->count && a->inverted == b->inverted;
    for (size_t i = 1; same && i < a->count; i++)
        same = a->cells[i] - a->cells[0] == b->cells[i] - b->cells[0];
    return same;
}

struct life_rect life_cell_list_bounds(const struct life_cell_list *list)
{
    if (list->count == 0)
        return (struct life_rect){0};
    int64_t left = INT64_MAX, right = INT64_MIN;
    for (size_t i = 0; i < list->count; i++) {
        left = MIN(left, life_cell_x(list->cells[i]));
        right = MAX(right, life_cell_x(list->cells[i]));
    }
    const int64_t top = life_cell_y(list->cells[0]);
    const int64_t bottom = life_cell_y(list->cells[list->count - 1]);
    return (struct life_rect){left, top, (uint64_t)(right - left + 1),
                              (uint64_t)(bottom - top + 1)};
}
