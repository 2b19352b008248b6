/*
 * What the fuzz targets share. Each NAME_fuzz.c defines fuzz_target, and is linked either with
 * libFuzzer or with replay.c. A target fails by a sanitizer's report, or by fuzz_require.
 */
#ifndef LUDIX_TESTS_FUZZ_H
#define LUDIX_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "base/io/io.h"

void fuzz_target(const char *data, size_t size);

/* The entry point that libFuzzer looks for. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Hands over each record of the input, as the commands do. */
typedef void fuzz_record_handler(struct reader *reader, const void *context);
void fuzz_each_record(const char *data, size_t size, fuzz_record_handler *handle,
                      const void *context);

/* Reads what a memory writer holds. The writer must outlive the reader. */
struct reader *fuzz_reread(struct writer *written);

/* Requires two memory writers to hold the same text, and frees them. */
void fuzz_require_same(struct writer *first, struct writer *second);

_Noreturn void fuzz_fail(const char *format, ...) PRINTF_LIKE(1);

#define fuzz_require(condition, ...) ((condition) ? (void)0 : fuzz_fail(__VA_ARGS__))

#endif
