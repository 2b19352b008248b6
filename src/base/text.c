/* UTF-8, and small operations on strings. */
#include "base/base.h"

#include <string.h>
#include <strings.h>

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

size_t text_decode(const char *text, size_t size, uint32_t *character)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (size == 0)
        return 0;
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > size)
        return 0;
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(text[i]))
            return 0;
        value = value << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

size_t text_encode(uint32_t character, char bytes[UTF8_MAX])
{
    static const uint8_t lead[] = {[1] = 0, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[length] | character);
    return length;
}

size_t text_length(const char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += !is_continuation(text[i]);
    return length;
}

static bool is_control(uint32_t c)
{
    const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || reorders_text || c == 0xFFFE || c == 0xFFFF;
}

uint32_t text_next_printable(const char **text)
{
    uint32_t character = REPLACEMENT_CHARACTER;
    const size_t size = text_decode(*text, strnlen(*text, UTF8_MAX), &character);
    *text += size ? size : 1;
    return is_control(character) ? '?' : character;
}

void text_append_printable(struct buffer *buffer, const char *text)
{
    while (*text) {
        char bytes[UTF8_MAX];
        buffer_append(buffer, bytes, text_encode(text_next_printable(&text), bytes));
    }
}

struct excerpt text_excerpt(const char *text, size_t size)
{
    enum { LONGEST = 48 };
    struct excerpt excerpt;
    size_t kept = size;
    if (size > LONGEST) {
        kept = LONGEST;
        while (kept > 0 && is_continuation(text[kept]))
            kept--;
    }
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)kept, text, kept < size ? "…" : "");
    return excerpt;
}

struct excerpt text_character(const char *text)
{
    struct excerpt excerpt = {{0}};
    uint32_t character = REPLACEMENT_CHARACTER;
    text_decode(text, strnlen(text, UTF8_MAX), &character);
    if (is_control(character))
        snprintf(excerpt.text, sizeof excerpt.text, "U+%04X", (unsigned)character);
    else
        text_encode(character, excerpt.text);
    return excerpt;
}

char *text_format(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

const char *text_skip_blanks(const char *text)
{
    while (text_is_blank(*text))
        text++;
    return text;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *text_find_last(const char *text, size_t size, char wanted)
{
    while (size-- > 0) {
        if (text[size] == wanted)
            return text + size;
    }
    return NULL;
}

bool text_ends_with(const char *text, const char *suffix)
{
    const size_t text_size = strlen(text);
    const size_t suffix_size = strlen(suffix);
    return suffix_size <= text_size && strcasecmp(text + text_size - suffix_size, suffix) == 0;
}
