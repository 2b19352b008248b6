/*
 * Decimal numbers of any length, never negative and never rounded. Start from `{0}`, which is 0.
 *
 * Every block's chance is a whole percentage, so sums and products of chances are decimals that
 * end. That spares the exact odds any division.
 */
#ifndef LUDIX_MARIO_DECIMAL_H
#define LUDIX_MARIO_DECIMAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* The sum of limbs[i] * 10^(9 * (i + shift)). Neither end has a zero limb. */
struct mario_decimal {
    uint32_t *limbs;
    size_t length;
    ptrdiff_t shift;
};

/* These return a new number, to be freed. */
struct mario_decimal mario_decimal_percent(unsigned percent);
struct mario_decimal mario_decimal_product(const struct mario_decimal *a,
                                           const struct mario_decimal *b);

/* Multiplies by percent / 100. */
void mario_decimal_scale(struct mario_decimal *number, unsigned percent);

/* Adds `term` to `sum`, and frees it. This costs nothing if either is 0. */
void mario_decimal_absorb(struct mario_decimal *sum, struct mario_decimal *term);

bool mario_decimal_is_zero(const struct mario_decimal *number);
bool mario_decimal_is_one(const struct mario_decimal *number);

/* A number from 0 to 1, in lowest terms: 0/1, 16/25, 1/1. */
void mario_decimal_write_fraction(const struct mario_decimal *number, struct buffer *text);

/* A number from 0 to 1, cut after 15 significant digits: 0.64, or 1.5e-12 below a millionth. */
void mario_decimal_write_short(const struct mario_decimal *number, struct buffer *text);

void mario_decimal_free(struct mario_decimal *number);

#endif
