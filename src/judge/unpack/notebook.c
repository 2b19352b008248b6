/*
 * The code of a Jupyter notebook. The file is JSON, and only this part of it matters:
 *
 *     {"cells": [{"cell_type": "code", "source": ["a line\n", "another"]}, ...]}
 *
 * Each function reads one JSON value at *at, and moves past it.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "judge/unpack/unpack.h"

#define JSON_SPACE " \t\r\n"

static bool take(const char **at, char wanted)
{
    *at += strspn(*at, JSON_SPACE);
    const bool found = **at == wanted;
    *at += found;
    return found;
}

/* The four digits of \uXXXX. */
static bool read_hex(const char **at, uint32_t *unit)
{
    char digits[5] = "";
    memcpy(digits, *at, strnlen(*at, 4));
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return false;
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    *at += 4;
    return true;
}

static bool read_escape(const char **at, uint32_t *character)
{
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char letter = **at;
    if (!letter)
        return false;
    ++*at;
    if (strchr(letters, letter)) {
        *character = (uint32_t)meanings[strchr(letters, letter) - letters];
        return true;
    }
    if (letter != 'u' || !read_hex(at, character))
        return false;
    /* A character past U+FFFF, such as an emoji, is written as two halves, as in UTF-16. */
    uint32_t low;
    if (*character >> 10 == 0xD800 >> 10 && text_starts_with(*at, "\\u") &&
        read_hex(&(const char *){*at + 2}, &low) && low >> 10 == 0xDC00 >> 10) {
        *character = 0x10000 + ((*character & 0x3FF) << 10 | (low & 0x3FF));
        *at += strlen("\\uXXXX");
    }
    if (*character == 0 || (*character >= 0xD800 && *character <= 0xDFFF))
        *character = REPLACEMENT_CHARACTER;
    return true;
}

/* Adds a string to `text`. */
static bool read_string(const char **at, struct buffer *text)
{
    if (!take(at, '"'))
        return false;
    for (;;) {
        const size_t plain = strcspn(*at, "\"\\");
        buffer_append(text, *at, plain);
        *at += plain;
        if (!take(at, '\\'))
            return take(at, '"');
        uint32_t character;
        char bytes[UTF8_MAX];
        if (!read_escape(at, &character))
            return false;
        buffer_append(text, bytes, text_encode(character, bytes));
    }
}

/* Passes over any value, by counting its brackets. */
static bool skip_value(const char **at)
{
    struct buffer ignored = {0};
    bool ok = true;
    for (size_t depth = 0; ok && (depth > 0 || !strchr(",]}", **at));) {
        if (**at == '"') {
            ignored.length = 0;
            ok = read_string(at, &ignored);
        } else if ((ok = **at != '\0')) {
            depth += **at == '[' || **at == '{';
            depth -= **at == ']' || **at == '}';
            ++*at;
        }
    }
    buffer_free(&ignored);
    return ok;
}

/* A cell's source is one string, or an array of strings to be joined. */
static bool read_source(const char **at, struct buffer *source)
{
    if (!take(at, '['))
        return read_string(at, source);
    for (; !take(at, ']'); take(at, ',')) {
        if (!read_string(at, source))
            return false;
    }
    return true;
}

static bool read_key(const char **at, struct buffer *key)
{
    key->length = 0;
    return read_string(at, key) && take(at, ':');
}

/* A cell that opens with %%bash or %%html is in another language. */
static bool is_python(const char *source)
{
    static const char *const wrappers[] = {"%%time", "%%capture", "%%writefile", "%%file"};
    source += strspn(source, JSON_SPACE);
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        if (text_starts_with(source, wrappers[i]))
            return true;
    }
    return !text_starts_with(source, "%%");
}

/* Lines such as `!pip install numpy` and `%matplotlib inline` are for Jupyter, not for Python. */
static void add_code(struct buffer *code, const char *source)
{
    while (*source) {
        const char *start = text_skip_blanks(source), *end = strchrnul(start, '\n');
        const size_t signs = strspn(start, "%!");
        buffer_append(code, source, (size_t)(start - source));
        if (signs > 0 && text_is_letter(start[signs]))
            buffer_puts(code, "pass  # ");
        buffer_append(code, start, (size_t)(end - start));
        buffer_puts(code, "\n");
        source = end + (*end == '\n');
    }
}

static bool read_cell(const char **at, struct buffer *code)
{
    struct buffer key = {0}, type = {0}, source = {0};
    bool ok = take(at, '{');
    for (; ok && !take(at, '}'); take(at, ',')) {
        ok = read_key(at, &key) &&
             (strcmp(buffer_string(&key), "cell_type") == 0 ? read_string(at, &type)
              : strcmp(buffer_string(&key), "source") == 0  ? read_source(at, &source)
                                                            : skip_value(at));
    }
    if (ok && strcmp(buffer_string(&type), "code") == 0 && is_python(buffer_string(&source)))
        add_code(code, buffer_string(&source));
    buffer_free(&key);
    buffer_free(&type);
    buffer_free(&source);
    return ok;
}

static bool read_cells(const char **at, struct buffer *code)
{
    bool ok = take(at, '[');
    for (; ok && !take(at, ']'); take(at, ','))
        ok = read_cell(at, code);
    return ok;
}

bool judge_notebook_code(const char *json, struct buffer *code)
{
    const char *at = json + (text_starts_with(json, "\uFEFF") ? strlen("\uFEFF") : 0);
    struct buffer key = {0};
    bool ok = take(&at, '{'), has_cells = false;
    for (; ok && !take(&at, '}'); take(&at, ',')) {
        ok = read_key(&at, &key);
        const bool is_cells = ok && strcmp(buffer_string(&key), "cells") == 0;
        ok = ok && (is_cells ? read_cells(&at, code) : skip_value(&at));
        has_cells |= is_cells;
    }
    buffer_free(&key);
    return ok && has_cells;
}
