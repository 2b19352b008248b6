#include "fuzz.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_target((const char *)data, size);
    return 0;
}

void fuzz_each_record(const char *data, size_t size, fuzz_record_handler *handle,
                      const void *context)
{
    /* More would only multiply the cost of a record. */
    enum { RECORDS_MAX = 4 };
    struct reader *reader = reader_open_memory("input", data, size);
    for (int i = 0; i < RECORDS_MAX && reader_next_record(reader); i++)
        handle(reader, context);
    reader_close(reader);
}

struct reader *fuzz_reread(struct writer *written)
{
    const char *text = writer_text(written);
    struct reader *reader = reader_open_memory("written", text, written->pending.length);
    reader_next_record(reader);
    return reader;
}

void fuzz_require_same(struct writer *first, struct writer *second)
{
    fuzz_require(strcmp(writer_text(first), writer_text(second)) == 0,
                 "this text:\n%s\nbecame:\n%s", writer_text(first), writer_text(second));
    writer_discard(first);
    writer_discard(second);
}

void fuzz_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("fuzz: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    abort();
}
