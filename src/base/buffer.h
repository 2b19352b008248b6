/* A growing run of bytes. Start from `struct buffer b = {0};`. */
#ifndef LUDIX_BASE_BUFFER_H
#define LUDIX_BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

#include "base/error.h"

struct buffer {
    char *data;
    size_t length;
    size_t capacity;
};

/* Room for `size` more bytes. The caller fills it and adds what it used to `length`. */
char *buffer_reserve(struct buffer *buffer, size_t size);

void buffer_append(struct buffer *buffer, const void *data, size_t size);
void buffer_puts(struct buffer *buffer, const char *string);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* The content as a C string, good until the buffer next changes. */
const char *buffer_string(struct buffer *buffer);

void buffer_free(struct buffer *buffer);

#endif
