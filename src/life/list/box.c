/* Moving bounding boxes, and whether two of them will ever meet. */
#include <math.h>

#include "base/base.h"
#include "life/list/list.h"

/* Makes a box, on one axis, hold these cells at that age. */
static void widen(struct life_moving_range *axis, int64_t first, uint64_t length, uint64_t age)
{
    const double start = (double)first - axis->speed * (double)age;
    axis->first = MIN(axis->first, start);
    axis->last = MAX(axis->last, start + (double)length - 1);
}

struct life_moving_box life_moving_box_of(const struct life_cell_list *list,
                                          const struct life_rule *rule, struct life_motion motion)
{
    const double period = (double)motion.period;
    struct life_moving_box box = {{INFINITY, -INFINITY, (double)life_cell_x(motion.move) / period},
                                  {INFINITY, -INFINITY, (double)life_cell_y(motion.move) / period}};
    struct life_cell_list phase = {0};
    life_cell_list_assign(&phase, list);
    for (uint64_t age = 0; age < motion.period; age++) {
        if (age > 0)
            life_cell_list_step(&phase, rule);
        const struct life_rect bounds = life_cell_list_bounds(&phase);
        widen(&box.x, bounds.x, bounds.width, age);
        widen(&box.y, bounds.y, bounds.height, age);
    }
    life_cell_list_free(&phase);
    return box;
}

void life_moving_box_unite(struct life_moving_box *box, const struct life_moving_box *other)
{
    box->x.first = MIN(box->x.first, other->x.first);
    box->x.last = MAX(box->x.last, other->x.last);
    box->y.first = MIN(box->y.first, other->y.first);
    box->y.last = MAX(box->y.last, other->y.last);
}

/* Keeps, of the times from *start to *end, those at which two boxes are near on one axis. */
static void narrow(struct life_moving_range a, struct life_moving_range b, double *start,
                   double *end)
{
    const double near = 2.5; /* two cells, and room for rounding */
    const double least = b.first - a.last - near, most = b.last - a.first + near;
    const double speed = a.speed - b.speed;
    if (speed != 0) {
        *start = MAX(*start, (speed > 0 ? least : most) / speed);
        *end = MIN(*end, (speed > 0 ? most : least) / speed);
    } else if (least > 0 || most < 0) {
        *end = -INFINITY;
    }
}

bool life_moving_boxes_meet(const struct life_moving_box *a, const struct life_moving_box *b)
{
    double start = 0, end = INFINITY;
    narrow(a->x, b->x, &start, &end);
    narrow(a->y, b->y, &start, &end);
    return start <= end;
}
