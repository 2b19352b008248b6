/* The one message of an engine that cannot go on within its memory. */
#ifndef LUDIX_LIFE_ENGINE_LIMIT_H
#define LUDIX_LIFE_ENGINE_LIMIT_H

#include "base/error.h"

static inline bool life_over_memory(size_t max_memory, struct error *error)
{
    return error_set(error,
                     _("out of memory: the pattern needs more than %.3g MiB; raise --max-memory"),
                     (double)max_memory / (1 << 20));
}

#endif
