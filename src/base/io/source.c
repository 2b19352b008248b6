/*
 * The bytes of a file or of memory. Compressed bytes go to zlib's inflate as they come, so that a
 * dialogue over pipes never waits for a buffer to fill.
 */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/base.h"
#include "base/io/private.h"

enum { CHUNK_SIZE = 64 << 10, GZIP_FORMAT = 16 + MAX_WBITS };

static const char gzip_mark[2] = {'\x1F', '\x8B'};

/* A gzip file is one or more members, as `cat a.gz b.gz` makes. */
struct gunzip {
    z_stream stream;
    bool between_members;
    struct buffer packed;
};

/* Returns how many bytes were read, or -1 with errno set. */
static ssize_t read_some(struct source *source, char *data, size_t size)
{
    if (source->fd < 0) {
        size = MIN(size, source->memory_size);
        if (size > 0) {
            memcpy(data, source->memory, size);
            source->memory += size;
            source->memory_size -= size;
        }
        return (ssize_t)size;
    }
    ssize_t got;
    while ((got = read(source->fd, data, size)) < 0 && (errno == EAGAIN || errno == EINTR))
        poll(&(struct pollfd){.fd = source->fd, .events = POLLIN}, 1, -1);
    return got;
}

/* Unpacks what it can; false if that is damaged. Tapes and tar pad a file with zeros. */
static bool unpack(struct gunzip *gzip)
{
    z_stream *stream = &gzip->stream;
    if (gzip->between_members) {
        for (; stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--)
            stream->next_in++;
        if (stream->avail_in == 0)
            return true;
        inflateReset(stream);
    }
    const int state = inflate(stream, Z_NO_FLUSH);
    if (state == Z_MEM_ERROR)
        memory_exhausted();
    gzip->between_members = state == Z_STREAM_END;
    return state == Z_OK || state == Z_STREAM_END || state == Z_BUF_ERROR;
}

static bool read_gzip(struct source *source, char *data, size_t size, size_t *got,
                      struct error *error)
{
    const struct position file = {.file = source->name};
    struct gunzip *gzip = source->gzip;
    z_stream *stream = &gzip->stream;
    stream->next_out = (Bytef *)data;
    stream->avail_out = (uInt)size;
    for (;;) {
        if (!unpack(gzip))
            return error_at(error, file, _("the gzip data is damaged"));
        *got = size - stream->avail_out;
        if (*got > 0)
            return true;
        if (stream->avail_in > 0)
            continue;
        gzip->packed.length = 0;
        char *packed = buffer_reserve(&gzip->packed, CHUNK_SIZE);
        const ssize_t count = read_some(source, packed, CHUNK_SIZE);
        if (count < 0)
            return error_from_errno(error, source->name);
        if (count == 0)
            return gzip->between_members || error_at(error, file, _("the gzip data is cut short"));
        stream->next_in = (Bytef *)packed;
        stream->avail_in = (uInt)count;
    }
}

static struct gunzip *start_gzip(const char *data, size_t size)
{
    struct gunzip *gzip = memory_new(1, sizeof *gzip);
    buffer_append(&gzip->packed, data, size);
    gzip->stream = (z_stream){.next_in = (Bytef *)gzip->packed.data, .avail_in = (uInt)size};
    if (inflateInit2(&gzip->stream, GZIP_FORMAT) != Z_OK)
        memory_exhausted();
    return gzip;
}

bool source_read(struct source *source, char *data, size_t size, size_t *got, struct error *error)
{
    if (source->gzip)
        return read_gzip(source, data, size, got, error);
    const bool first = !source->started;
    source->started = true;
    ssize_t count = read_some(source, data, size);
    if (first && count == 1 && *data == gzip_mark[0]) {
        const ssize_t more = read_some(source, data + 1, size - 1);
        count = more < 0 ? more : 1 + more;
    }
    *got = (size_t)count;
    if (!first || count < 2 || memcmp(data, gzip_mark, sizeof gzip_mark) != 0)
        return count >= 0 || error_from_errno(error, source->name);
    source->gzip = start_gzip(data, *got);
    return read_gzip(source, data, size, got, error);
}

void source_free(struct source *source)
{
    if (!source->gzip)
        return;
    inflateEnd(&source->gzip->stream);
    buffer_free(&source->gzip->packed);
    free(source->gzip);
}
