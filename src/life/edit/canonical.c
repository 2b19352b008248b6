/*
 * The canonical form is the first, in the order of `compare`, of the pattern's orientations, each
 * moved to (0, 0). That form is a promise to users: never change the order.
 *
 * A torus has no corner to move a pattern to, so one is found from the cells. Count the live
 * cells of each column, and read the counts round the torus from every start: the least reading
 * is the same however the pattern was moved, and it begins with the widest empty band. Only if
 * the counts repeat are there several such starts, and then each is tried. Rows go the same way.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/edit/edit.h"

enum axis { ACROSS, DOWN };

static void count_columns(void *context, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    (void)y, (void)state;
    for (uint64_t *count = (uint64_t *)context + x; length > 0; length--)
        ++*count++;
}

static void count_rows(void *context, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    (void)x, (void)state;
    ((uint64_t *)context)[y] += length;
}

/* Two starts race. The loser drops out, and so does every start that it had passed over. */
static size_t least_reading(const uint64_t *counts, size_t size, size_t *period)
{
    size_t first = 0, second = 1, equal = 0;
    while (MAX(first, second) < size && equal < size) {
        const uint64_t a = counts[(first + equal) % size], b = counts[(second + equal) % size];
        if (a != b)
            *(a > b ? &first : &second) += equal + 1;
        second += first == second;
        equal = a == b ? equal + 1 : 0;
    }
    *period = equal == size ? MAX(first, second) - MIN(first, second) : size;
    return MIN(first, second);
}

/* Where a pattern starts along an axis: at `first`, or as well at any of the `others` after it. */
struct starts {
    int64_t first;
    size_t others, period;
};

static bool move_back(struct life_edit *edit, enum axis axis, int64_t distance, struct error *error)
{
    return life_edit_move(edit, axis == ACROSS ? -distance : 0, axis == DOWN ? -distance : 0,
                          error);
}

static bool gather(struct life_edit *edit, enum axis axis, struct starts *starts,
                   struct error *error)
{
    const size_t size = axis == DOWN ? edit->universe.height : edit->universe.width;
    struct life_rect bounds;
    *starts = (struct starts){0};
    if (!life_world_bounds(&edit->cells, &bounds))
        return true;
    starts->first = axis == DOWN ? bounds.y : bounds.x;
    /* Around a pattern that spans less than half, the widest empty band is plain to see. */
    if (life_universe_is_plain_torus(&edit->universe) && size > 0 &&
        (axis == DOWN ? bounds.height : bounds.width) > size / 2) {
        if (life_world_population(&edit->cells) > LIFE_CELLS_MAX || size > LIFE_CELLS_MAX)
            return error_set(error, _("this tube is past the limit of 2^32 cells to be counted"));
        uint64_t *counts = memory_new(size, sizeof *counts);
        life_world_each_state_run(&edit->cells, axis == DOWN ? count_rows : count_columns, counts);
        size_t start = least_reading(counts, size, &starts->period);
        while (counts[start] == 0)
            start = (start + 1) % size;
        free(counts);
        starts->first = (int64_t)start;
        starts->others = size / starts->period - 1;
    }
    return move_back(edit, axis, starts->first, error);
}

bool life_edit_gather(struct life_edit *edit, int64_t *x, int64_t *y, struct error *error)
{
    struct starts across = {0}, down = {0};
    const bool gathered = gather(edit, ACROSS, &across, error) && gather(edit, DOWN, &down, error);
    *x = across.first;
    *y = down.first;
    return gathered;
}

/* Which is the first to have a cell of its own, in the lowest bit that they differ in. */
static int compare_cells(const struct life_world *a, const struct life_world *b)
{
    struct life_tree *difference = life_tree_copy(a->tree);
    life_tree_combine(difference, LIFE_XOR, b->tree);
    struct life_rect unlike;
    int order = 0;
    if (life_tree_bounds(difference, &unlike)) {
        unlike.height = 1;
        life_tree_crop(difference, unlike);
        life_tree_bounds(difference, &unlike);
        order = life_tree_get(a->tree, unlike.x, unlike.y) ? -1 : 1;
    }
    life_tree_free(difference);
    return order == 0 && a->higher ? compare_cells(a->higher, b->higher) : order;
}

/* The lower pattern comes first, then the narrower. */
static int compare(const struct life_edit *a, const struct life_edit *b)
{
    struct life_rect of_a = {0}, of_b = {0};
    life_world_bounds(&a->cells, &of_a);
    life_world_bounds(&b->cells, &of_b);
    if (of_a.height != of_b.height)
        return of_a.height < of_b.height ? -1 : 1;
    if (of_a.width != of_b.width)
        return of_a.width < of_b.width ? -1 : 1;
    return compare_cells(&a->cells, &b->cells);
}

/* Only a board's copy can fail. */
static struct life_edit copy_of(const struct life_edit *edit)
{
    struct life_edit copy = *edit;
    life_world_copy(&copy.cells, &edit->cells, &(struct error){0});
    return copy;
}

static void keep_first(struct life_edit *best, const struct life_edit *trial)
{
    if (compare(trial, best) < 0) {
        life_edit_free(best);
        *best = copy_of(trial);
    }
}

/* Moves the pattern to its best place along this axis and, if that is across, then down. */
static bool place(struct life_edit *edit, enum axis axis, struct error *error)
{
    struct starts starts;
    if (!gather(edit, axis, &starts, error) || (axis == ACROSS && !place(edit, DOWN, error)))
        return false;
    if (starts.others == 0)
        return true;
    struct life_edit first = copy_of(edit), trial = copy_of(edit);
    bool placed = true;
    for (size_t i = 0; i < starts.others; i++) {
        placed = move_back(&trial, axis, (int64_t)starts.period, error) &&
                 (axis == DOWN || place(&trial, DOWN, error));
        /* If the cells repeat as their counts do, the other starts have nothing new. */
        if (!placed || compare(&trial, &first) == 0)
            break;
        keep_first(edit, &trial);
    }
    life_edit_free(&first);
    life_edit_free(&trial);
    return placed;
}

/* Tries the four orientations from `way` on, of the cells alone: the board stays as it is. */
static bool try_four(struct life_edit *edit, enum life_orientation way, struct error *error)
{
    struct life_rect bounds;
    if (!life_world_bounds(&edit->cells, &bounds))
        return true;
    const uint64_t width = way & LIFE_TRANSPOSE ? bounds.height : bounds.width;
    const uint64_t height = way & LIFE_TRANSPOSE ? bounds.width : bounds.height;
    /* A quarter turn that makes the pattern higher cannot come first. */
    if ((edit->universe.width > 0 && width > edit->universe.width) || height > bounds.height)
        return true;
    struct life_edit original = copy_of(edit);
    bool tried = true;
    for (const unsigned end = way + 4; tried && way < end; way++) {
        if (way == LIFE_UPRIGHT || !life_edit_is_symmetry(edit, way))
            continue;
        struct life_edit trial = copy_of(&original);
        tried = life_edit_orient_cells(&trial.cells, way, bounds, error) &&
                place(&trial, ACROSS, error);
        if (tried)
            keep_first(edit, &trial);
        life_edit_free(&trial);
    }
    life_edit_free(&original);
    return tried;
}

bool life_edit_canonical(struct life_edit *edit, struct error *error)
{
    const struct life_universe universe = edit->universe;
    if (universe.topology != LIFE_PLANE && universe.topology != LIFE_BOX &&
        !life_universe_is_plain_torus(&universe))
        return error_set(error,
                         _("there is no canonical form on %s, only on the plane, in a box "
                           "and on a torus without a shift"),
                         life_universe_format(&universe).text);
    /* Without edges, the cells of a B0 rule mean the opposite in odd generations. */
    edit->cells.generation &=
        !life_universe_is_finite(&universe) && life_rule_has_b0(&edit->cells.rule);
    edit->asked = (struct life_rect){0};
    /* A board that is higher than wide is laid on its side, if the rule allows. */
    bool stands = universe.width > 0 && (universe.height == 0 || universe.height > universe.width);
    for (unsigned way = LIFE_TRANSPOSE; stands && way < LIFE_ORIENTATIONS; way++) {
        stands = !life_edit_is_symmetry(edit, way);
        if (!stands && !life_edit_orient(edit, way, error))
            return false;
    }
    return place(edit, ACROSS, error) && try_four(edit, LIFE_UPRIGHT, error) &&
           try_four(edit, LIFE_TRANSPOSE, error);
}
