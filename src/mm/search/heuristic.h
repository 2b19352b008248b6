/* The best guess by a measure that looks one turn ahead. */
#ifndef LUDIX_MM_SEARCH_HEURISTIC_H
#define LUDIX_MM_SEARCH_HEURISTIC_H

#include "mm/search/measure.h"

struct mm_heuristic {
    const struct mm_book *book;
    struct mm_measure measure;
    bool consistent;
};

/* An mm_chooser. Any thread may call it. It uses up to `threads`, if the work is worth them. */
bool mm_heuristic_chooser(void *heuristic, struct mm_set secrets, unsigned played, size_t threads,
                          uint32_t *guess);

#endif
