/* The layers under the reader and the writer. */
#ifndef LUDIX_BASE_IO_PRIVATE_H
#define LUDIX_BASE_IO_PRIVATE_H

#include <iconv.h>

#include "base/io/io.h"

/* ---- source.c: the bytes of a file or of memory, gunzipped if need be ---- */

struct source {
    const char *name;
    int fd; /* -1 when reading memory */
    const char *memory;
    size_t memory_size;
    bool started;

    struct gunzip *gzip; /* NULL for plain bytes */
};

/* Reads up to `size` bytes (at least 2), waiting only for the first. *got is 0 at the end. */
bool source_read(struct source *source, char *data, size_t size, size_t *got, struct error *error);

/* Frees what reading allocated. The descriptor stays open. */
void source_free(struct source *source);

/* ---- decoder.c: text as people save it, turned into clean UTF-8 ---- */

/*
 * It makes two choices and no more: a byte order mark means UTF-16, and a byte that is not UTF-8
 * is Windows-1252. Start from a zeroed struct.
 */
struct decoder {
    iconv_t converter; /* opened only when it is needed */
    bool is_utf16;
    uint64_t bytes_seen;
    struct buffer held; /* the start of a character whose rest has not come yet */
};

/* Extends `text` with the `size` bytes just placed after its end; 0 marks the end of the input. */
void decoder_extend(struct decoder *decoder, struct buffer *text, size_t size);

/* How many bytes need no cleaning: tabs, LF, and printable ASCII but for a fence's backquotes. */
size_t decoder_plain_prefix(const char *text, size_t size);

/* Fills `clean` with a line less what cannot be seen, and with no-break spaces as spaces. */
void decoder_clean(struct decoder *decoder, const char *line, size_t size, struct buffer *clean);

/* Passes over the codes that clear a terminal and move to its first cell. */
const char *decoder_skip_clearing(const char *line);

void decoder_free(struct decoder *decoder);

/* ---- draft.c ---- */

/* Returns a descriptor to write to, or -1 with errno set. */
int draft_open(struct draft *draft, const char *target);

/* Puts the draft in its target's place. The descriptor stays open. On failure errno is set. */
bool draft_commit(struct draft *draft, int fd);
void draft_discard(struct draft *draft);

#endif
