/* What each criterion is worth, and the file in which the teacher says so. */
#include <math.h>
#include <string.h>

#include "grade/private.h"

#define SEPARATORS " \t,;:=\""

struct grade_weights grade_weights_usual(criterion_lister *list)
{
    struct grade_weights weights = {.of[GRADE_VERDICT] = list ? 0 : GRADE_POINT};
    for (size_t i = 0; list && list(i); i++)
        weights.of[i] = list(i)->bonus ? 0 : GRADE_POINT;
    return weights;
}

const char *grade_item_id(criterion_lister *list, size_t item)
{
    return item == GRADE_VERDICT ? "verdict" : list && list(item) ? list(item)->id : NULL;
}

size_t grade_item_named(criterion_lister *list, const char *id)
{
    size_t item = 0;
    while (item < GRADE_ITEMS &&
           !(grade_item_id(list, item) && strcasecmp(grade_item_id(list, item), id) == 0))
        item++;
    return item;
}

bool grade_parse_points(const char *text, uint64_t *points)
{
    double number;
    if (!number_parse_real(text, &number) || number > (double)GRADE_POINTS_MAX)
        return false;
    *points = (uint64_t)llround(number * (double)GRADE_POINT);
    return true;
}

struct number_text grade_format(uint64_t points, char decimal_sign)
{
    struct number_text number;
    snprintf(number.text, sizeof number.text, "%.12g", (double)points / (double)GRADE_POINT);
    char *point = strchr(number.text, '.');
    if (point)
        *point = decimal_sign;
    return number;
}

static bool refuse_id(criterion_lister *list, const struct line *line, const char *id,
                      struct error *error)
{
    struct buffer ids = {0};
    for (size_t i = 0; list && list(i); i++)
        buffer_printf(&ids, "%s, ", list(i)->id);
    error_describe(error, line_position(line, NULL),
                   _("'%s' is no criterion; there are: %sverdict"), id, buffer_string(&ids));
    buffer_free(&ids);
    return false;
}

/* A spreadsheet may put the number between quotes, and empty cells after it. */
static struct excerpt number_at(const char *text)
{
    size_t size = strcspn(text, "#");
    while (size > 0 && strchr(SEPARATORS, text[size - 1]))
        size--;
    return text_excerpt(text, size);
}

bool grade_weights_read(struct grade_weights *weights, criterion_lister *list,
                        struct reader *reader, struct error *error)
{
    *weights = (struct grade_weights){0};
    uint64_t given = 0;
    reader_next_record(reader);
    struct line line;
    for (bool is_first = true; reader_filled_line(reader, &line);) {
        const char *start = line.text + strspn(line.text, SEPARATORS);
        const size_t size = strcspn(start, SEPARATORS);
        const char *rest = start + size + strspn(start + size, SEPARATORS);
        const struct excerpt id = text_excerpt(start, size);
        const size_t index = grade_item_named(list, id.text);
        if (!*start || *start == '#')
            continue;
        const bool is_title = is_first && index == GRADE_ITEMS && !strpbrk(start, "0123456789");
        is_first = false;
        if (is_title)
            continue;
        if (index == GRADE_ITEMS)
            return refuse_id(list, &line, id.text, error);
        if (given >> index & 1)
            return error_at(error, line_position(&line, start), _("'%s' has points already"),
                            id.text);
        if (!grade_parse_points(number_at(rest).text, &weights->of[index]))
            return error_at(
                error, line_position(&line, rest),
                _("expected the points of '%s': a number from 0 to %d, such as 2 or 0.5"), id.text,
                GRADE_POINTS_MAX);
        given |= UINT64_C(1) << index;
    }
    if (reader_next_record(reader))
        return error_at(error, reader_position(reader), _("the weights cannot hold a '%%%%' line"));
    return reader_check(reader, error) &&
           (given || error_at(error, reader_position(reader),
                              _("no points are given; a line looks like 'verdict 5'")));
}
