/* The text reader: its lines are clean UTF-8, and the same if the file is compressed. */
#define ZLIB_CONST
#include <string.h>
#include <zlib.h>

#include "base/base.h"
#include "fuzz.h"

static void check_line(const struct line *line)
{
    fuzz_require(strlen(line->text) == line->length && !strpbrk(line->text, "\r\n"),
                 "a line holds a NUL or a line end");
    for (size_t at = 0, size; at < line->length; at += size) {
        uint32_t character;
        size = text_decode(line->text + at, line->length - at, &character);
        fuzz_require(size > 0, "a line is not UTF-8");
    }
}

/* Returns false if reading failed: how many lines come before that is left open. */
static bool transcribe(const char *data, size_t size, struct writer *out)
{
    struct reader *reader = reader_open_memory("input", data, size);
    while (reader_next_record(reader)) {
        writer_marker(out, reader_label(reader));
        for (struct line line; reader_line(reader, &line);) {
            check_line(&line);
            writer_printf(out, "%ju %s\n", (uintmax_t)line.number, line.text);
        }
    }
    struct error error;
    const bool read = reader_check(reader, &error);
    reader_close(reader);
    return read;
}

/* Compresses the data as two members, so that the reader meets it cut in two. */
static void gzip(const char *data, size_t size, struct buffer *packed)
{
    for (size_t member = 0; member < 2; member++) {
        z_stream stream = {0};
        deflateInit2(&stream, 1, Z_DEFLATED, 16 + 9, 1, Z_DEFAULT_STRATEGY);
        stream.next_in = (const Bytef *)data + member * (size / 2);
        stream.avail_in = (uInt)((size + member) / 2);
        stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
        stream.next_out = (Bytef *)buffer_reserve(packed, stream.avail_out);
        fuzz_require(deflate(&stream, Z_FINISH) == Z_STREAM_END, "zlib failed");
        packed->length += stream.total_out;
        deflateEnd(&stream);
    }
}

void fuzz_target(const char *data, size_t size)
{
    struct writer *plain = writer_open_memory();
    if (!transcribe(data, size, plain) || (size >= 2 && memcmp(data, "\x1F\x8B", 2) == 0)) {
        writer_discard(plain);
        return;
    }
    struct buffer packed = {0};
    gzip(data, size, &packed);
    struct writer *unpacked = writer_open_memory();
    fuzz_require(transcribe(packed.data, packed.length, unpacked), "it fails once compressed");
    fuzz_require_same(plain, unpacked);
    buffer_free(&packed);
}
