/* Finding the known word that is nearest to a mistyped one. */
#include "base/base.h"

#include <string.h>
#include <strings.h>

enum { LONGEST = 32 };

/* The fewest letters to add, remove, change or swap with the next, to turn `a` into `b`. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size)
{
    size_t distance[LONGEST + 1][LONGEST + 1]; /* between their first i and first j letters */
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                distance[i][j] = i + j;
                continue;
            }
            const bool changed = text_upper(a[i - 1]) != text_upper(b[j - 1]);
            distance[i][j] = MIN(MIN(distance[i - 1][j], distance[i][j - 1]) + 1,
                                 distance[i - 1][j - 1] + changed);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                distance[i][j] = MIN(distance[i][j], distance[i - 2][j - 2] + 1);
        }
    }
    return distance[a_size][b_size];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    const size_t typed_size = strlen(nearest->typed), size = strlen(name);
    const size_t shorter = MIN(typed_size, size), longer = MAX(typed_size, size);
    if (longer > LONGEST)
        return;
    const size_t distance = edit_distance(nearest->typed, typed_size, name, size);
    const bool starts_alike = shorter >= 2 && strncasecmp(nearest->typed, name, shorter) == 0;
    if ((distance <= longer / 3 || starts_alike) &&
        (!nearest->best || distance < nearest->distance)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

void nearest_suggest(const struct nearest *nearest, const char *prefix, struct error *error)
{
    if (nearest->best)
        error_describe(error, error->position, _("%s; did you mean '%s%s'?"), error->message,
                       prefix, nearest->best);
}
