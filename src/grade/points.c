/* A student's points: those that the teacher typed, and for the rest those of the finding. */
#include <math.h>

#include "grade/private.h"

enum { HUNDREDTH = GRADE_POINT / 100 };

enum mark grade_verdict_mark(enum verdict verdict)
{
    return verdict == VERDICT_PASS        ? MARK_PASS
           : verdict == VERDICT_NOT_FOUND ? MARK_MANUAL
                                          : MARK_FAIL;
}

enum mark grade_item_mark(const struct grade_class *class, const struct grade_student *student,
                          size_t item)
{
    if (student->marks.has_points[item])
        return student->marks.points[item] >= MAX(class->weights.of[item], 1) ? MARK_PASS
                                                                              : MARK_FAIL;
    return item == GRADE_VERDICT ? grade_verdict_mark(student->finding.verdict)
                                 : student->finding.criteria.marks[item];
}

struct grade_points grade_item_points(const struct grade_class *class,
                                      const struct grade_student *student, size_t item)
{
    const enum mark mark = grade_item_mark(class, student, item);
    struct grade_points points = {.most = class->weights.of[item]};
    if (student->marks.has_points[item])
        points.earned = student->marks.points[item];
    else if (mark == MARK_PASS)
        points.earned = points.most;
    else if (mark != MARK_FAIL)
        points.unmarked = points.most;
    return points;
}

static uint64_t scale(uint64_t points, uint64_t most, uint64_t out_of)
{
    const double hundredths = (double)points * (double)out_of / (double)(most * HUNDREDTH);
    return (uint64_t)llround(hundredths) * HUNDREDTH;
}

struct grade_points grade_total(const struct grade_class *class,
                                const struct grade_student *student, uint64_t out_of)
{
    struct grade_points total = {0};
    for (size_t item = 0; item < GRADE_ITEMS; item++) {
        const struct grade_points points = grade_item_points(class, student, item);
        total.earned += points.earned;
        total.unmarked += points.unmarked;
        total.most += points.most;
    }
    if (out_of == 0 || total.most == 0)
        return total;
    /* Unmarked points must not be rounded away. */
    return (struct grade_points){
        .earned = scale(total.earned, total.most, out_of),
        .unmarked = total.unmarked ? MAX(scale(total.unmarked, total.most, out_of), HUNDREDTH) : 0,
        .most = out_of};
}
