/*
 * Every block's chance is a whole percentage, so sums and products of chances are decimals that
 * end. The exact odds therefore need no division.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mario/private.h"

enum { LIMB_DIGITS = 9, BASE = 1000000000, SHORT_DIGITS = 15, SHORT_ZEROS = 5 };

static struct mario_decimal zeroed(size_t length, ptrdiff_t shift)
{
    return (struct mario_decimal){memory_new(length + 1, sizeof(uint32_t)), length, shift};
}

static struct mario_decimal trimmed(struct mario_decimal number)
{
    while (number.length > 0 && number.limbs[number.length - 1] == 0)
        number.length--;
    size_t low = 0;
    while (low < number.length && number.limbs[low] == 0)
        low++;
    number.length -= low;
    number.shift += (ptrdiff_t)low;
    memmove(number.limbs, number.limbs + low, number.length * sizeof *number.limbs);
    return number;
}

/* Adds number * factor to the limbs at `sum`, which have room for the last carry. */
static void add_multiple(uint32_t *sum, const struct mario_decimal *number, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < number->length || carry > 0; i++) {
        carry += sum[i] + (i < number->length ? number->limbs[i] * factor : 0);
        sum[i] = (uint32_t)(carry % BASE);
        carry /= BASE;
    }
}

struct mario_decimal mario_decimal_percent(unsigned percent)
{
    struct mario_decimal number = zeroed(2, -1);
    number.limbs[0] = percent % 100 * (BASE / 100);
    number.limbs[1] = percent / 100;
    return trimmed(number);
}

struct mario_decimal mario_decimal_product(const struct mario_decimal *a,
                                           const struct mario_decimal *b)
{
    struct mario_decimal product = zeroed(a->length + b->length, a->shift + b->shift);
    for (size_t i = 0; i < b->length; i++)
        add_multiple(product.limbs + i, a, b->limbs[i]);
    return trimmed(product);
}

void mario_decimal_scale(struct mario_decimal *number, unsigned percent)
{
    struct mario_decimal factor = mario_decimal_percent(percent);
    const struct mario_decimal product = mario_decimal_product(number, &factor);
    mario_decimal_free(&factor);
    mario_decimal_free(number);
    *number = product;
}

void mario_decimal_add_and_free(struct mario_decimal *sum, struct mario_decimal *term)
{
    if (sum->length == 0) {
        mario_decimal_free(sum);
        *sum = *term;
        *term = (struct mario_decimal){0};
    } else if (term->length > 0) {
        const ptrdiff_t low = MIN(sum->shift, term->shift);
        const ptrdiff_t high =
            MAX(sum->shift + (ptrdiff_t)sum->length, term->shift + (ptrdiff_t)term->length);
        struct mario_decimal total = zeroed((size_t)(high - low) + 1, low);
        memcpy(total.limbs + (sum->shift - low), sum->limbs, sum->length * sizeof *sum->limbs);
        add_multiple(total.limbs + (term->shift - low), term, 1);
        mario_decimal_free(sum);
        *sum = trimmed(total);
    }
    mario_decimal_free(term);
}

bool mario_decimal_is_zero(const struct mario_decimal *number)
{
    return number->length == 0;
}

bool mario_decimal_is_one(const struct mario_decimal *number)
{
    return number->length == 1 && number->shift == 0 && number->limbs[0] == 1;
}

/* The digits of a number other than 0, down to its units or to its last limb if that is lower. */
static void write_digits(const struct mario_decimal *number, struct buffer *text)
{
    for (size_t i = number->length; i-- > 0;)
        buffer_printf(text, "%0*u", i + 1 < number->length ? LIMB_DIGITS : 1,
                      (unsigned)number->limbs[i]);
    for (ptrdiff_t i = 0; i < number->shift; i++)
        buffer_printf(text, "%0*u", LIMB_DIGITS, 0U);
}

void mario_decimal_write_fraction(const struct mario_decimal *number, struct buffer *text)
{
    if (mario_decimal_is_zero(number)) {
        buffer_puts(text, "0/1");
        return;
    }
    /* Over a power of ten, only 2 and 5 can cancel, and the last limb tells if they do. */
    struct mario_decimal denominator = mario_decimal_percent(100);
    struct mario_decimal numerator = mario_decimal_product(number, &denominator);
    denominator.shift = -numerator.shift;
    numerator.shift = 0;
    static const unsigned primes[] = {2, 5};
    for (size_t i = 0; i < COUNT_OF(primes); i++) {
        while (numerator.limbs[0] % primes[i] == 0 &&
               (denominator.shift > 0 || denominator.limbs[0] % primes[i] == 0)) {
            mario_decimal_scale(&numerator, 100 / primes[i]);
            mario_decimal_scale(&denominator, 100 / primes[i]);
        }
    }
    write_digits(&numerator, text);
    buffer_puts(text, "/");
    write_digits(&denominator, text);
    mario_decimal_free(&numerator);
    mario_decimal_free(&denominator);
}

void mario_decimal_write_short(const struct mario_decimal *number, struct buffer *text)
{
    if (mario_decimal_is_zero(number) || mario_decimal_is_one(number)) {
        buffer_puts(text, mario_decimal_is_zero(number) ? "0" : "1");
        return;
    }
    struct buffer all = {0};
    write_digits(number, &all);
    const char *digits = buffer_string(&all);
    const size_t zeros = (size_t)-number->shift * LIMB_DIGITS - all.length;
    int kept = (int)MIN(all.length, SHORT_DIGITS);
    while (digits[kept - 1] == '0')
        kept--;
    if (zeros <= SHORT_ZEROS)
        buffer_printf(text, "0.%.*s%.*s", (int)zeros, "00000", kept, digits);
    else
        buffer_printf(text, "%c%s%.*se-%zu", digits[0], kept > 1 ? "." : "", kept - 1, digits + 1,
                      zeros + 1);
    buffer_free(&all);
}

void mario_decimal_free(struct mario_decimal *number)
{
    free(number->limbs);
    *number = (struct mario_decimal){0};
}
