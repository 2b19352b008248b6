/* Reading numbers from text and writing them, the same way in every locale. */
#include "base/base.h"

#include <string.h>
#include <strings.h>

/* Appends the digits at *text to *value and returns how many there were, or -1 on overflow. */
static int append_digits(const char **text, uint64_t *value)
{
    int digits = 0;
    for (; text_is_digit(**text); ++*text, digits++) {
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, **text - '0', value))
            return -1;
    }
    return digits;
}

bool number_scan(const char **text, uint64_t *value)
{
    const char *cursor = *text;
    uint64_t result = 0;
    if (append_digits(&cursor, &result) <= 0)
        return false;
    *text = cursor;
    *value = result;
    return true;
}

bool number_scan_signed(const char **text, int64_t *value)
{
    const bool negative = **text == '-';
    const char *cursor = *text + (negative || **text == '+');
    uint64_t magnitude;
    if (!number_scan(&cursor, &magnitude) || magnitude > INT64_MAX)
        return false;
    *text = cursor;
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

static bool multiply_by_power(uint64_t *value, uint64_t base, uint64_t exponent)
{
    if (base == 0 && exponent > 0)
        *value = 0;
    for (; exponent > 0 && *value != 0 && base > 1; exponent--) {
        if (__builtin_mul_overflow(*value, base, value))
            return false;
    }
    return true;
}

bool number_parse_count(const char *text, uint64_t *value)
{
    uint64_t exponent = 0;
    if (!number_scan(&text, value))
        return false;
    if (*text == '^') {
        const uint64_t base = *value;
        *value = 1;
        text++;
        return number_scan(&text, &exponent) && !*text && multiply_by_power(value, base, exponent);
    }
    int decimals = 0;
    if (*text == '.') {
        text++;
        decimals = append_digits(&text, value);
    }
    if (text_upper(*text) == 'E') {
        text += 1 + (text[1] == '+');
        if (!number_scan(&text, &exponent))
            return false;
    }
    return !*text && decimals >= 0 && (uint64_t)decimals <= exponent &&
           multiply_by_power(value, 10, exponent - (uint64_t)decimals);
}

bool number_parse_bytes(const char *text, uint64_t *value)
{
    static const char units[] = "KMGT";
    if (number_parse_count(text, value))
        return true;
    if (!number_scan(&text, value) || !*text)
        return false;
    const char *unit = strchr(units, text_upper(*text++));
    if (!unit || (*text && strcasecmp(text, "B") != 0 && strcasecmp(text, "iB") != 0))
        return false;
    return multiply_by_power(value, 1024, (uint64_t)(unit - units) + 1);
}

bool number_parse_real(const char *text, double *value)
{
    uint64_t digits = 0;
    const int whole = append_digits(&text, &digits);
    int decimals = 0;
    if (*text == '.' || *text == ',') {
        text++;
        decimals = append_digits(&text, &digits);
    }
    if (*text || whole < 0 || decimals < 0 || whole + decimals == 0)
        return false;
    double scale = 1;
    while (decimals-- > 0)
        scale *= 10;
    *value = (double)digits / scale;
    return true;
}

struct number_text number_format_bytes(uint64_t bytes)
{
    static const char *const units[] = {N_("KiB"), N_("MiB"), N_("GiB"), N_("TiB")};
    struct number_text size;
    if (bytes < 1024) {
        snprintf(size.text, sizeof size.text, P_("%u byte", "%u bytes", bytes), (unsigned)bytes);
        return size;
    }
    size_t unit = 0;
    for (; bytes >= 1024 * 1024 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1024;
    const char tenth = (char)('0' + bytes % 1024 * 10 / 1024);
    const char fraction[] = {message_language() == LANGUAGE_FRENCH ? ',' : '.', tenth, '\0'};
    snprintf(size.text, sizeof size.text, "%ju%s %s", (uintmax_t)(bytes / 1024),
             tenth == '0' ? "" : fraction, _(units[unit]));
    return size;
}
