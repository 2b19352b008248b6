/*
 * Reading and writing text.
 *
 * A reader gives clean UTF-8 lines, grouped in records, from text as people save it. Below it,
 * source.c gunzips the bytes and decoder.c turns them into UTF-8.
 *
 *     while (reader_next_record(reader)) {
 *         struct line line;
 *         while (reader_line(reader, &line))
 *             ...
 *         if (!reader_check(reader, error))
 *             return false;
 *     }
 *
 * A failed read looks like the end of the record, so ask reader_check before trusting that end.
 *
 * A writer is buffered. It remembers its first failure and then does nothing, so callers write
 * freely and learn the outcome from writer_close. Below it, draft.c replaces files safely.
 */
#ifndef LUDIX_BASE_IO_IO_H
#define LUDIX_BASE_IO_IO_H

#include <stdbool.h>

#include "base/base.h"

/* ---- reader.c ---- */

#define READER_LINE_MAX ((size_t)100 << 20)

struct reader;
struct writer;

/* A line is good until the next call on its reader. */
struct line {
    const char *text; /* NUL-terminated, without its line end and its trailing blanks */
    size_t length;
    size_t trimmed;      /* how many trailing blanks it had */
    size_t trimmed_tabs; /* how many of those were tabs */
    const char *saved;   /* the line before cleaning, or NULL if it needed none */
    bool follows_cr;     /* the line before it ended in a CR alone */
    const char *file;
    uint64_t number;
};

/* NULL or "-" is standard input. The path or name must outlive the reader and its errors. */
struct reader *reader_open(const char *path, struct error *error);
struct reader *reader_open_memory(const char *name, const char *data, size_t size);
void reader_close(struct reader *reader);

/* Flushes `writer` whenever the reader may have to wait, so that a dialogue over pipes works. */
void reader_tie(struct reader *reader, struct writer *writer);

/* A fence, which is the ``` line around text copied from a chat, is read as blank unless kept. */
void reader_keep_fences(struct reader *reader);

/* Makes a NUL byte end a record, as in `sort -z`. Otherwise it is an error. */
void reader_split_at_nul(struct reader *reader);
enum { READER_SPLIT_AT_NUL = 1000 }; /* that error's remedy, numbered past those of the games */

/*
 * Moves to the next record, skipping what is left of this one. An input without %% lines is one
 * record, even if empty. Call it before reader_line, or not at all to read the first record only.
 */
bool reader_next_record(struct reader *reader);

/* The next line of the record, blank lines included; false at its end. */
bool reader_line(struct reader *reader, struct line *line);

/* The same, passing over blank lines. */
bool reader_filled_line(struct reader *reader, struct line *line);

/* Makes the next reader_line give the line that was just read once more. */
void reader_unread(struct reader *reader);

/*
 * For hot loops: the clean text that was read beyond the last line, which may stop in mid-line,
 * and a way to pass over `lines` whole lines of it, `size` bytes in all.
 */
const char *reader_ahead(const struct reader *reader, size_t *size);
void reader_skip(struct reader *reader, size_t size, uint64_t lines);

/* False, with the cause, if reading failed. */
bool reader_check(const struct reader *reader, struct error *error);

/* Whether the record follows a %% line. */
bool reader_marked(const struct reader *reader);

/* The record's label: the rest of its %% line, else the file's path, else "". */
const char *reader_label(const struct reader *reader);

/* The file's path, or <stdin>, and the last line read. */
struct position reader_position(const struct reader *reader);

/* The descriptor that is read, or -1 for memory; and whether it gives gzip or UTF-16. */
int reader_descriptor(const struct reader *reader);
bool reader_is_converted(const struct reader *reader);

/* The position of `at`, a pointer into the line, or of the whole line if it is NULL. */
struct position line_position(const struct line *line, const char *at);

/* ---- title.c: what stands above the data ---- */

/*
 * A format's one question: could this line be mine? The answer is yes if any part of the line is
 * data, even mistyped or after a prompt, or is a header or a setting that would change the result.
 */
typedef bool title_question(void *format, const struct line *line);

enum { TITLE_LINES_MAX = 100 };

/* The lines skipped so far. Start from zeros. */
struct title {
    uint64_t lines;           /* not counting blank lines and underlines */
    struct position position; /* of the first of them, */
    struct excerpt text;      /* and how it starts */
};

/*
 * Offer it each line from the top of a record. It returns false at the first one that the format
 * must read, or refuse: one that could be the format's, even in a quoted reply, or one too many.
 */
bool title_skip(struct title *title, const struct line *line, title_question *could_be_mine,
                void *format);

/* Once the data has been found: warns of what was skipped, if anything. */
void title_warn(const struct title *title);

/* Takes the `> ` marks of a quoted reply off the start of a line. False if it has none. */
bool line_unquote(struct line *line);

/* ---- draft.c ---- */

/*
 * A file that replaces another only once it is whole. It is written beside its target and then
 * renamed; a signal or an exit before that removes it.
 */
struct draft {
    char *path; /* NULL if the target is a device, pipe or descriptor, which is written directly */
    char *target;        /* with symbolic links followed */
    bool keeps_older;    /* the file that it replaces is kept as TARGET~ */
    bool is_one_of_many; /* so it waits for the disk only if it replaces a file */
    struct draft *_Atomic next;
};

/* Whether a target is a device, pipe or descriptor, which is written to and not replaced. */
bool draft_is_direct(const char *target);

/* Whether draft_open can be expected to succeed. It changes nothing. If not, errno is set. */
bool draft_is_possible(const char *target);

/* Removes every open draft, and ends the program by that signal. */
void draft_die_of_signal(int number);

/* ---- writer.c ---- */

struct writer {
    struct buffer pending;
    int fd; /* -1 when writing to memory */
    const char *name;
    int failure;                /* the errno of the first failure, or 0 */
    bool failure_is_fatal;      /* stop at once, through error_fatal: for output with no end */
    bool is_log;                /* each flush leaves a whole file in its place */
    void (*before_flush)(void); /* optional */
    struct draft draft;
    struct z_stream_s *gzip; /* NULL for plain bytes */
    bool has_member;         /* of gzip, written whole */
};

/*
 * NULL or "-" is standard output. A file is replaced only by a successful writer_close, and is
 * compressed if its name ends in .gz. The path must outlive the writer and its errors.
 */
struct writer *writer_open(const char *path, struct error *error);
struct writer *writer_open_stderr(void);

/* What follows the last slash. */
const char *path_last_name(const char *path);

/* Whether a name ends so, in either case, before the .gz that it may have. */
bool path_has_ending(const char *path, const char *ending);

/* Collects what is written; writer_text gives it back, and `pending.length` its size. */
struct writer *writer_open_memory(void);
const char *writer_text(struct writer *writer);

/* Both free the writer. writer_discard leaves the file as it was. */
bool writer_close(struct writer *writer, struct error *error);
void writer_discard(struct writer *writer);

void writer_flush(struct writer *writer);
void writer_write(struct writer *writer, const void *data, size_t size);
void writer_puts(struct writer *writer, const char *string);
void writer_printf(struct writer *writer, const char *format, ...) PRINTF_LIKE(2);
void writer_number(struct writer *writer, uint64_t number);
void writer_repeat(struct writer *writer, char byte, size_t count);

/* Writes text that came from outside, such as a file name, with control characters as '?'. */
void writer_printable(struct writer *writer, const char *text);

/* Writes the line that opens a record: `%% label`. */
void writer_marker(struct writer *writer, const char *label);

/* For hot loops: fill up to `size` bytes of writer_reserve's room, then say how many were used. */
void writer_make_room(struct writer *writer, size_t size);

static inline char *writer_reserve(struct writer *writer, size_t size)
{
    if (size >= writer->pending.capacity - writer->pending.length)
        writer_make_room(writer, size);
    return writer->pending.data + writer->pending.length;
}

static inline void writer_advance(struct writer *writer, size_t used)
{
    writer->pending.length += used;
}

static inline void writer_putc(struct writer *writer, char byte)
{
    *writer_reserve(writer, 1) = byte;
    writer_advance(writer, 1);
}

#endif
