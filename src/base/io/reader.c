/* Lines and records. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/private.h"

enum { CHUNK_SIZE = 64 << 10, SKIPPED_LINES_MAX = 1 << 22 };

struct reader {
    struct source source;
    struct decoder decoder;
    struct writer *tied;
    bool is_file; /* as opposed to standard input or memory */
    bool ended;
    bool failed;
    struct error error;

    struct buffer text;
    size_t start;     /* of what has not been given out yet */
    size_t plain_end; /* up to here, that needs no cleaning */
    bool after_cr;    /* the last line ended in CR, and it is not known yet whether LF follows */
    struct buffer clean;
    struct line line; /* the last one given out */
    bool unread;

    bool started; /* on the first record */
    bool marked;
    bool has_text; /* the record had a line that is not blank */
    bool keeps_fences;
    bool splits_at_nul;
    bool at_nul; /* the last line stands for a NUL that ended a record */
    struct buffer label;
};

static struct reader *reader_new(struct source source)
{
    struct reader *reader = memory_new(1, sizeof *reader);
    reader->source = source;
    reader->line.file = source.name;
    *buffer_reserve(&reader->text, CHUNK_SIZE) = '\0';
    return reader;
}

struct reader *reader_open(const char *path, struct error *error)
{
    if (!path || strcmp(path, "-") == 0)
        return reader_new((struct source){.name = "<stdin>", .fd = STDIN_FILENO});
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        (void)error_from_errno(error, path);
        return NULL;
    }
    struct reader *reader = reader_new((struct source){.name = path, .fd = fd});
    reader->is_file = true;
    return reader;
}

struct reader *reader_open_memory(const char *name, const char *data, size_t size)
{
    return reader_new((struct source){.name = name, .fd = -1, .memory = data, .memory_size = size});
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    if (reader->is_file)
        close(reader->source.fd);
    source_free(&reader->source);
    decoder_free(&reader->decoder);
    buffer_free(&reader->clean);
    buffer_free(&reader->text);
    buffer_free(&reader->label);
    free(reader);
}

void reader_tie(struct reader *reader, struct writer *writer)
{
    reader->tied = writer;
}

void reader_keep_fences(struct reader *reader)
{
    reader->keeps_fences = true;
}

void reader_split_at_nul(struct reader *reader)
{
    reader->splits_at_nul = true;
}

/* Stops the reading for good. */
#define fail_at_next_line(reader, ...)                                                             \
    ((reader)->failed = true,                                                                      \
     error_at(&(reader)->error,                                                                    \
              ((struct position){(reader)->line.file, (reader)->line.number + 1, 0}),              \
              __VA_ARGS__))

static void measure_plain(struct reader *reader)
{
    const size_t from = MAX(reader->plain_end, reader->start);
    reader->plain_end =
        from + decoder_plain_prefix(reader->text.data + from, reader->text.length - from);
}

/*
 * Turns CRLF into LF from `from` on, so that text from Windows is plain too. A pair that may
 * follow another CR, or that is cut in two, is left to advance_slowly.
 */
static void shorten_line_ends(struct buffer *text, size_t from)
{
    char *const data = text->data;
    if (!memchr(data + from, '\r', text->length - from))
        return;
    size_t kept = from + 1;
    for (size_t at = kept, end = text->length; at < end; at++) {
        if (data[at] != '\r' || at + 1 == end || data[at + 1] != '\n' || data[kept - 1] == '\r')
            data[kept++] = data[at];
    }
    text->length = kept;
}

/* Adds a chunk to the text, after moving the unfinished line to the front. */
static void refill(struct reader *reader)
{
    struct buffer *text = &reader->text;
    if (reader->start > 0) {
        text->length -= reader->start;
        memmove(text->data, text->data + reader->start, text->length);
        reader->plain_end -= reader->start;
        reader->start = 0;
    }
    if (reader->tied)
        writer_flush(reader->tied);
    size_t size;
    char *room = buffer_reserve(text, CHUNK_SIZE);
    reader->failed = !source_read(&reader->source, room, CHUNK_SIZE, &size, &reader->error);
    if (reader->failed)
        return;
    const size_t known = text->length;
    decoder_extend(&reader->decoder, text, size);
    shorten_line_ends(text, MIN(known, text->length));
    buffer_string(text);
    measure_plain(reader);
    reader->ended = size == 0;
}

static bool refuse_nul(struct reader *reader, bool follows_line)
{
    (void)fail_at_next_line(
        reader, _("this is not plain text (it holds a NUL byte); save it as UTF-8 text"));
    return error_suggest(&reader->error, follows_line ? READER_SPLIT_AT_NUL : 0);
}

/* Finds the size of the line `ahead` bytes on, reading as much as that takes. */
static bool measure_line(struct reader *reader, size_t ahead, size_t *size)
{
    struct buffer *text = &reader->text;
    for (*size = 0; !reader->failed;) {
        const size_t from = reader->start + ahead;
        *size += strcspn(text->data + from + *size, "\r\n");
        if (text->data[from + *size])
            return true;
        if (from + *size < text->length)
            return reader->splits_at_nul || refuse_nul(reader, *size == 0 && reader->has_text);
        if (*size > READER_LINE_MAX)
            return fail_at_next_line(reader, _("the line is longer than the limit of %zu MiB"),
                                     READER_LINE_MAX >> 20);
        if (!reader->ended)
            refill(reader);
        else if (*size > 0)
            buffer_printf(text, "\n");
        else
            break;
    }
    return false;
}

static bool is_marker(const char *text)
{
    return text[0] == '%' && text[1] == '%';
}

/* Three or more backquotes, perhaps with the name of a language. */
static bool is_fence(const char *text)
{
    text = text_skip_blanks(text);
    if (!text_starts_with(text, "```"))
        return false;
    for (text += strspn(text, "`"); text_is_letter(*text);)
        text++;
    return !*text_skip_blanks(text);
}

/* Cleans a line into reader->clean, and returns where its text starts there. */
static char *clean_line(struct reader *reader, const char *text, size_t size)
{
    decoder_clean(&reader->decoder, text, size, &reader->clean);
    char *clean = reader->clean.data;
    if (!reader->keeps_fences && is_fence(clean))
        *clean = '\0';
    /* Later in a record, clearing the screen starts another picture, which must not be joined. */
    const char *rest = decoder_skip_clearing(clean);
    return !reader->has_text || is_marker(rest) ? clean + (rest - clean) : clean;
}

/* Makes `size` bytes the current line, in place. */
static void load_line(struct reader *reader, char *text, size_t size)
{
    size_t length = size, tabs = 0;
    while (length > 0 && text_is_blank(text[length - 1]))
        tabs += text[--length] == '\t';
    text[length] = '\0';
    reader->line = (struct line){.text = text,
                                 .length = length,
                                 .trimmed = size - length,
                                 .trimmed_tabs = tabs,
                                 .file = reader->line.file,
                                 .number = reader->line.number + 1};
}

/* The slow way to a line: it may not be read yet, end in CR, or need cleaning. */
static bool advance_slowly(struct reader *reader)
{
    size_t size;
    if (!measure_line(reader, 0, &size))
        return false;
    char *text = reader->text.data + reader->start;
    const bool follows_cr = reader->after_cr;
    const bool is_plain = reader->start + size <= reader->plain_end;
    const bool is_late_lf = follows_cr && *text == '\n';
    /* A NUL is read as a %% line, so one that follows text is left for the next call. */
    reader->at_nul = !*text;
    reader->after_cr = text[size] == '\r';
    reader->start += size + (text[size] || reader->at_nul);
    measure_plain(reader);
    if (reader->at_nul) {
        reader->line =
            (struct line){"%%", 2, .file = reader->line.file, .number = reader->line.number};
        return true;
    }
    if (is_late_lf)
        return advance_slowly(reader);
    if (is_plain) {
        load_line(reader, text, size);
    } else {
        text[size] = '\0';
        char *clean = clean_line(reader, text, size);
        load_line(reader, clean, strlen(clean));
        reader->line.saved = text;
    }
    reader->line.follows_cr = follows_cr;
    return true;
}

/* Loads reader->line with the next line, whatever record it belongs to. */
static bool advance(struct reader *reader)
{
    if (reader->unread) {
        reader->unread = false;
        return true;
    }
    size_t size;
    const char *ahead = reader_ahead(reader, &size);
    const char *end = memchr(ahead, '\n', size);
    if (!end)
        return advance_slowly(reader);
    load_line(reader, reader->text.data + reader->start, (size_t)(end - ahead));
    reader->start += (size_t)(end - ahead) + 1;
    reader->at_nul = false;
    return true;
}

enum opening { OPENS_WITH_TEXT, OPENS_WITH_MARKER, OPENS_WITH_END };

/* What comes next, blank lines aside. It consumes nothing. */
static enum opening look_ahead(struct reader *reader)
{
    for (size_t ahead = 0, lines = 0, size; measure_line(reader, ahead, &size); ahead += size + 1) {
        const char *text = reader->text.data + reader->start + ahead;
        const bool ends_in_nul = !text[size];
        if (*text > ' ' && *text <= '~' && *text != '%' && *text != '`')
            return OPENS_WITH_TEXT;
        text = clean_line(reader, text, size);
        /* Between NULs, spaces alone can be a record: a grid whose dead cells are spaces. */
        if (reader->splits_at_nul ? *text : *text_skip_blanks(text))
            return is_marker(text) ? OPENS_WITH_MARKER : OPENS_WITH_TEXT;
        if (ends_in_nul)
            return OPENS_WITH_MARKER;
        if (++lines > SKIPPED_LINES_MAX || ahead > READER_LINE_MAX) {
            reader->failed = true;
            error_describe(&reader->error, reader_position(reader),
                           _("stopped reading: nothing but blank lines within the limit of 2^22 "
                             "lines or 100 MiB"));
        }
    }
    return OPENS_WITH_END;
}

/* Passes over the rest of a record, usually a bad one, but gives up on one that has no end. */
static bool find_marker(struct reader *reader)
{
    enum { MOST_BYTES = 1 << 29 };
    for (size_t lines = 0, bytes = 0; lines < SKIPPED_LINES_MAX && bytes < MOST_BYTES; lines++) {
        if (!advance(reader))
            return false;
        if (is_marker(reader->line.text))
            return true;
        bytes += reader->line.length + reader->line.trimmed;
    }
    reader->failed = true;
    return error_at(&reader->error, reader_position(reader),
                    _("stopped reading: no '%%%%' line within the limit of 2^22 lines or 512 MiB"));
}

/* Names the files that get handed in by mistake, which "not plain text" would not help with. */
static void refuse_other_files(struct reader *reader)
{
    const char *start = reader->text.data;
    const char *cause =
        text_starts_with(start, "PK\3\4")
            ? _("this is a zip archive or an office document; unzip it, or save it as text or CSV")
        : text_starts_with(start, "%PDF-")
            ? _("this is a PDF document; copy its text into a text file")
        : text_starts_with(start, "\x89PNG") ? _("this is a picture, and only text can be read")
                                             : NULL;
    if (cause)
        error_describe(&reader->error, reader_position(reader), "%s", cause);
    reader->failed |= cause != NULL;
}

bool reader_next_record(struct reader *reader)
{
    if (!reader->started) {
        reader->started = true;
        if (look_ahead(reader) != OPENS_WITH_MARKER) {
            refuse_other_files(reader);
            return true;
        }
    }
    enum opening next;
    do {
        if (!find_marker(reader))
            return false;
        reader->has_text = false;
        /* A %% line opens a record, but a NUL only ends one. */
        next = reader->at_nul ? look_ahead(reader) : OPENS_WITH_TEXT;
    } while (next == OPENS_WITH_MARKER);
    if (next == OPENS_WITH_END)
        return false;
    reader->marked = !reader->at_nul;
    reader->label.length = 0;
    buffer_puts(&reader->label, text_skip_blanks(reader->line.text + 2));
    buffer_string(&reader->label);
    return true;
}

bool reader_line(struct reader *reader, struct line *line)
{
    if (!reader->started)
        reader_next_record(reader);
    if (!advance(reader))
        return false;
    reader->unread = is_marker(reader->line.text);
    *line = reader->line;
    reader->has_text |= line->length > 0;
    return !reader->unread;
}

bool reader_filled_line(struct reader *reader, struct line *line)
{
    while (reader_line(reader, line)) {
        if (line->length > 0)
            return true;
    }
    return false;
}

void reader_unread(struct reader *reader)
{
    reader->unread = true;
}

const char *reader_ahead(const struct reader *reader, size_t *size)
{
    *size = reader->unread || reader->after_cr || reader->failed
                ? 0
                : reader->plain_end - reader->start;
    return reader->text.data + reader->start;
}

void reader_skip(struct reader *reader, size_t size, uint64_t lines)
{
    reader->start += size;
    reader->line.number += lines;
    reader->has_text |= lines > 0;
}

bool reader_check(const struct reader *reader, struct error *error)
{
    if (reader->failed)
        *error = reader->error;
    return !reader->failed;
}

bool reader_marked(const struct reader *reader)
{
    return reader->marked;
}

const char *reader_label(const struct reader *reader)
{
    if (reader->marked)
        return reader->label.data;
    return reader->is_file ? reader->source.name : "";
}

struct position reader_position(const struct reader *reader)
{
    return (struct position){reader->line.file, reader->line.number - reader->unread, 0};
}

int reader_descriptor(const struct reader *reader)
{
    return reader->source.fd;
}

bool reader_is_converted(const struct reader *reader)
{
    return reader->source.gzip || reader->decoder.is_utf16;
}

struct position line_position(const struct line *line, const char *at)
{
    const size_t column = at ? text_length(line->text, (size_t)(at - line->text)) + 1 : 0;
    return (struct position){line->file, line->number, column};
}
