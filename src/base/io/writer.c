/* Buffered output, gzipped if the name asks for it. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <zlib.h>

#include "base/base.h"
#include "base/io/private.h"

enum { CHUNK_SIZE = 64 << 10, GZIP_FORMAT = 16 + MAX_WBITS, GZIP_MEMORY_LEVEL = 8 };

static struct writer *writer_new(const char *name, int fd)
{
    struct writer *writer = memory_new(1, sizeof *writer);
    writer->name = name;
    writer->fd = fd;
    return writer;
}

static void describe_failure(const char *name, int cause, struct error *error)
{
    error_describe(error, (struct position){.file = name}, _("cannot write: %s"),
                   message_errno(cause));
}

bool path_has_ending(const char *path, const char *ending)
{
    const size_t length = strlen(path) - (text_ends_with(path, ".gz") ? strlen(".gz") : 0);
    const size_t size = strlen(ending);
    return length >= size && strncasecmp(path + length - size, ending, size) == 0;
}

struct writer *writer_open(const char *path, struct error *error)
{
    if (!path || strcmp(path, "-") == 0)
        return writer_new("<stdout>", STDOUT_FILENO);
    struct writer *writer = writer_new(path, -1);
    writer->fd = draft_open(&writer->draft, path);
    if (writer->fd < 0) {
        describe_failure(path, errno, error);
        free(writer);
        return NULL;
    }
    if (text_ends_with(path, ".gz")) {
        writer->gzip = memory_new(1, sizeof *writer->gzip);
        if (deflateInit2(writer->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_FORMAT,
                         GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
            memory_exhausted();
    }
    return writer;
}

struct writer *writer_open_stderr(void)
{
    return writer_new("<stderr>", STDERR_FILENO);
}

struct writer *writer_open_memory(void)
{
    return writer_new("<memory>", -1);
}

const char *writer_text(struct writer *writer)
{
    return buffer_string(&writer->pending);
}

static void write_all(struct writer *writer, const char *data, size_t size)
{
    while (size > 0 && !writer->failure) {
        const ssize_t written = write(writer->fd, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = writer->fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            writer->failure = errno;
        }
    }
}

/* Compresses what is pending. Z_FINISH also ends the gzip member; more text starts another. */
static void write_compressed(struct writer *writer, int flush)
{
    z_stream *stream = writer->gzip;
    stream->next_in = (Bytef *)writer->pending.data;
    stream->avail_in = (uInt)writer->pending.length;
    char packed[CHUNK_SIZE / 4];
    do {
        stream->next_out = (Bytef *)packed;
        stream->avail_out = sizeof packed;
        deflate(stream, flush);
        write_all(writer, packed, sizeof packed - stream->avail_out);
    } while (stream->avail_out == 0);
    if (flush == Z_FINISH)
        deflateReset(stream);
}

/* Puts the file in its place, with all that was flushed. */
static void commit(struct writer *writer)
{
    /* Even an empty gzip file needs one member. */
    if (writer->gzip && (writer->gzip->total_in > 0 || !writer->has_member))
        write_compressed(writer, Z_FINISH);
    writer->has_member = true;
    if (!writer->failure && !draft_commit(&writer->draft, writer->fd))
        writer->failure = errno;
}

void writer_flush(struct writer *writer)
{
    if (writer->fd < 0 || writer->pending.length == 0)
        return;
    if (writer->before_flush)
        writer->before_flush();
    if (!writer->gzip)
        write_all(writer, writer->pending.data, writer->pending.length);
    else
        write_compressed(writer, Z_NO_FLUSH);
    writer->pending.length = 0;
    if (writer->is_log)
        commit(writer);
    if (writer->failure && writer->failure_is_fatal) {
        struct error error;
        describe_failure(writer->name, writer->failure, &error);
        error_fatal(&error);
    }
}

/* False with errno set. */
static bool close_file(const struct writer *writer)
{
    return writer->fd <= STDERR_FILENO || close(writer->fd) == 0;
}

static void writer_free(struct writer *writer)
{
    if (writer->gzip)
        deflateEnd(writer->gzip);
    free(writer->gzip);
    draft_discard(&writer->draft);
    buffer_free(&writer->pending);
    free(writer);
}

bool writer_close(struct writer *writer, struct error *error)
{
    writer_flush(writer);
    commit(writer);
    const bool written = close_file(writer) && !writer->failure;
    if (!written)
        describe_failure(writer->name, writer->failure ? writer->failure : errno, error);
    writer_free(writer);
    return written;
}

void writer_discard(struct writer *writer)
{
    close_file(writer);
    writer_free(writer);
}

void writer_make_room(struct writer *writer, size_t size)
{
    writer_flush(writer);
    buffer_reserve(&writer->pending, writer->fd < 0 ? size : MAX(size, CHUNK_SIZE));
}

void writer_write(struct writer *writer, const void *data, size_t size)
{
    for (size_t done = 0, part; done < size; done += part) {
        part = MIN(size - done, CHUNK_SIZE);
        memcpy(writer_reserve(writer, part), (const char *)data + done, part);
        writer_advance(writer, part);
    }
}

void writer_puts(struct writer *writer, const char *string)
{
    writer_write(writer, string, strlen(string));
}

void writer_printf(struct writer *writer, const char *format, ...)
{
    /* Flush first if the buffer is nearly full, or it would grow instead. */
    writer_reserve(writer, 256);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&writer->pending, format, arguments);
    va_end(arguments);
}

void writer_number(struct writer *writer, uint64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    writer_write(writer, digits + start, sizeof digits - start);
}

void writer_repeat(struct writer *writer, char byte, size_t count)
{
    for (size_t part; count > 0; count -= part) {
        part = MIN(count, CHUNK_SIZE);
        memset(writer_reserve(writer, part), byte, part);
        writer_advance(writer, part);
    }
}

void writer_printable(struct writer *writer, const char *text)
{
    while (*text) {
        char *room = writer_reserve(writer, UTF8_MAX);
        writer_advance(writer, text_encode(text_next_printable(&text), room));
    }
}

void writer_marker(struct writer *writer, const char *label)
{
    writer_puts(writer, *label ? "%% " : "%%");
    writer_printable(writer, label);
    writer_putc(writer, '\n');
}
