/* A record's lines, less the marks of a forum or a quoted reply, with a way to look ahead. */
#include "life/format/private.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/base.h"

enum { MOST_LINES = 1 << 20, MOST_BYTES = 1 << 27 };

/* The size of the tag that the text starts with, or 0. */
static size_t tag_size(const char *text)
{
    static const char *const tags[] = {"[code]", "[/code]", "<code>", "</code>", "<pre>", "</pre>"};
    for (size_t i = 0; (*text == '[' || *text == '<') && i < COUNT_OF(tags); i++) {
        if (strncasecmp(text, tags[i], strlen(tags[i])) == 0)
            return strlen(tags[i]);
    }
    return 0;
}

/* Narrows a line to what stands between its tags. False if it has none. */
static bool strip_tags(struct line *line)
{
    const char *start = line->text, *end = start + line->length;
    for (const char *at; tag_size(at = text_skip_blanks(start));)
        start = at + tag_size(at);
    for (const char *at = end; at > start && end - at < (int)sizeof "[/code]";) {
        at--;
        end = tag_size(at) == (size_t)(end - at) ? at : end;
    }
    if ((size_t)(end - start) == line->length)
        return false;
    while (end > start && text_is_blank(end[-1]))
        end--;
    *line = (struct line){start, (size_t)(end - start), .file = line->file, .number = line->number};
    return true;
}

static void hold(struct life_source *source, struct line line)
{
    if (source->count == source->capacity) {
        source->held = memory_grow(source->held, &source->capacity, source->count + 1, sizeof line);
        source->copies = memory_resize(source->copies, source->capacity, sizeof *source->copies);
    }
    line.text = source->copies[source->count] =
        memcpy(memory_new(line.length + 1, 1), line.text, line.length);
    source->held[source->count++] = line;
    source->bytes += line.length;
}

/* A line of nothing but tags is left out. */
static bool fetch(struct life_source *source, struct line *line)
{
    while (reader_line(source->reader, line)) {
        if (*line->text == '>' && !source->keeps_quote_marks)
            line_unquote(line);
        const char first = *line->text, last = line->text[line->length - (line->length > 0)];
        const bool may_have_tags =
            first == '[' || first == '<' || first == ' ' || last == ']' || last == '>';
        if (!may_have_tags || !strip_tags(line) || line->length > 0)
            return true;
    }
    return false;
}

bool life_source_line(struct life_source *source, struct line *line)
{
    if (source->next == source->count) {
        if (!fetch(source, line))
            return false;
        /* Only a line that lost a closing tag needs a copy, to end it. */
        if (!line->text[line->length])
            return true;
        hold(source, *line);
    }
    *line = source->held[source->next++];
    return true;
}

void life_source_put_back(struct life_source *source, const struct line *line, const char *at)
{
    const size_t offset = (size_t)(at - line->text);
    if (source->next > 0 && source->held[source->next - 1].text == line->text)
        source->next--;
    else
        hold(source, *line);
    life_source_cut(source, source->next, source->held[source->next].text + offset);
}

const struct line *life_source_peek(struct life_source *source, size_t index)
{
    for (struct line line; index >= source->count; hold(source, line)) {
        if (source->count >= MOST_LINES || source->bytes >= MOST_BYTES || !fetch(source, &line))
            return NULL;
    }
    return &source->held[index];
}

const char *life_source_peek_filled(struct life_source *source, size_t *index)
{
    for (const struct line *line; (line = life_source_peek(source, *index)); ++*index) {
        if (line->length > 0)
            return text_skip_blanks(line->text);
    }
    return NULL;
}

void life_source_cut(struct life_source *source, size_t index, const char *at)
{
    struct line *line = &source->held[index];
    source->bytes -= (size_t)(at - line->text);
    line->length -= (size_t)(at - line->text);
    line->text = at;
}

void life_source_forget(struct life_source *source)
{
    for (size_t i = 0; i < source->count; i++) {
        if (i >= source->next) {
            source->held[i - source->next] = source->held[i];
            source->copies[i - source->next] = source->copies[i];
        } else {
            source->bytes -= source->held[i].length;
            free(source->copies[i]);
        }
    }
    source->count -= source->next;
    source->next = 0;
}

bool life_source_is_whole(const struct life_source *source, struct error *error)
{
    return !source->left_out ||
           error_at(error, (struct position){.file = reader_position(source->reader).file},
                    _("saving over this file would lose %s; choose another name"),
                    _(source->left_out));
}

void life_source_copy_rest(struct life_source *source, struct writer *writer)
{
    for (struct line line; life_source_line(source, &line);) {
        writer_write(writer, line.text, line.length);
        writer_repeat(writer, ' ', line.trimmed - line.trimmed_tabs);
        writer_repeat(writer, '\t', line.trimmed_tabs);
        writer_putc(writer, '\n');
    }
}

void life_source_free(struct life_source *source)
{
    source->next = source->count;
    life_source_forget(source);
    free(source->held);
    free(source->copies);
    buffer_free(&source->name);
    buffer_free(&source->comments);
}
