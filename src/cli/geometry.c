/* Sizes, points and rectangles, which every option spells in the same ways. */
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"

/* Moves past a sign and the blanks around it. */
static bool skip(const char **at, const char *sign)
{
    const char *start = text_skip_blanks(*at);
    if (!text_starts_with(start, sign))
        return false;
    *at = text_skip_blanks(start + strlen(sign));
    return true;
}

static bool scan_count(const char **at, uint64_t *count)
{
    const size_t size = strspn(*at, "0123456789.eE^");
    const struct excerpt digits = text_excerpt(*at, size);
    *at += size;
    return number_parse_count(digits.text, count);
}

static bool scan_coordinate(const char **at, int64_t *coordinate)
{
    const bool negative = skip(at, "-");
    if (!negative)
        skip(at, "+");
    uint64_t count;
    if (!scan_count(at, &count) || count > INT64_MAX)
        return false;
    *coordinate = negative ? -(int64_t)count : (int64_t)count;
    return true;
}

static bool scan_point(const char **at, int64_t *x, int64_t *y)
{
    return scan_coordinate(at, x) && skip(at, ",") && scan_coordinate(at, y);
}

static bool scan_size(const char **at, uint64_t *width, uint64_t *height)
{
    return scan_count(at, width) && (skip(at, "x") || skip(at, "X") || skip(at, "×")) &&
           scan_count(at, height) && *width > 0 && *height > 0;
}

bool geometry_parse_point(const char *text, int64_t *x, int64_t *y)
{
    text = text_skip_blanks(text);
    return scan_point(&text, x, y) && !*text;
}

bool geometry_parse_size(const char *text, uint64_t *width, uint64_t *height, struct error *error)
{
    const char *at = text;
    return (scan_size(&at, width, height) && !*at) ||
           error_set(error, _("expected a width and a height from 1, as in 40x30, not '%s'"),
                     text_excerpt(text, strlen(text)).text);
}

bool geometry_is_size(const char *word)
{
    return geometry_parse_size(word, &(uint64_t){0}, &(uint64_t){0}, &(struct error){0});
}

bool geometry_parse_rectangle(const char *text, struct rectangle *rectangle, struct error *error)
{
    *rectangle = (struct rectangle){0};
    const char *at = text_skip_blanks(text);
    const bool corner_is_first = strchr(text, ',') && !strchr(text, '@');
    bool read =
        !corner_is_first || (scan_point(&at, &rectangle->x, &rectangle->y) && skip(&at, ","));
    read = read && scan_size(&at, &rectangle->width, &rectangle->height);
    if (read && skip(&at, "@"))
        read = scan_point(&at, &rectangle->x, &rectangle->y);
    return (read && !*at) ||
           error_set(error,
                     _("expected a rectangle such as 40x30, 40x30@-5,10 or -5,10,40x30, not '%s'"),
                     text_excerpt(text, strlen(text)).text);
}
