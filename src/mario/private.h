/* What only the files of this folder share. */
#ifndef LUDIX_MARIO_PRIVATE_H
#define LUDIX_MARIO_PRIVATE_H

#include "mario/mario.h"

/* ---- decimal.c: arithmetic ---- */

/* These return a new number, to be freed. */
struct mario_decimal mario_decimal_percent(unsigned percent);
struct mario_decimal mario_decimal_product(const struct mario_decimal *a,
                                           const struct mario_decimal *b);

/* Multiplies by percent / 100. */
void mario_decimal_scale(struct mario_decimal *number, unsigned percent);

/* Adds `term` to `sum`, and frees it. This costs nothing if either is 0. */
void mario_decimal_add_and_free(struct mario_decimal *sum, struct mario_decimal *term);

/* ---- web.c: whether the web Runner would read a file as ludix does ---- */

struct mario_web_line {
    size_t units;
    struct position position;
    const char *advice; /* marked with N_(): what to remove if the line is too long */
};

struct mario_web {
    struct error moved;    /* the first cause of misplaced blocks; its line is 0 if none */
    struct position under; /* the first line that is no row, after a row */
    bool has_rows;
    size_t previous_units;
    struct mario_web_line longest; /* of the lines that are safe from trimming */
    struct mario_web_line trimmed; /* the last line that is not blank, less its trailing spaces */
    struct mario_web_line pending; /* the longest since then, which counts if more text follows */
};

/* Takes every line of the level's text in turn. A row is a line of cells. */
void mario_web_follow(struct mario_web *web, const struct line *line, bool is_row);

/* Warns if a block would be out of its place there, or the level wider than `width` columns. */
void mario_web_warn(const struct mario_web *web, size_t width);

#endif
