/* A growing array of bytes. */
#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buffer_reserve(struct buffer *buffer, size_t size)
{
    /* One byte more, so that a terminator always fits. */
    size_t needed;
    if (__builtin_add_overflow(buffer->length + 1, size, &needed))
        memory_exhausted();
    if (needed > buffer->capacity)
        buffer->data = memory_grow(buffer->data, &buffer->capacity, needed, 1);
    return buffer->data + buffer->length;
}

void buffer_append(struct buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return;
    memcpy(buffer_reserve(buffer, size), data, size);
    buffer->length += size;
    buffer->data[buffer->length] = '\0';
}

void buffer_puts(struct buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    enum { USUAL_SIZE = 200 };
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(buffer_reserve(buffer, USUAL_SIZE), USUAL_SIZE, format, arguments);
    if (size >= USUAL_SIZE)
        vsnprintf(buffer_reserve(buffer, (size_t)size), (size_t)size + 1, format, again);
    va_end(again);
    if (size < 0)
        memory_exhausted();
    buffer->length += (size_t)size;
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_string(struct buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return buffer->data;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
