/*
 * The driver's answers, which a student's program can write to. The first line is the program's
 * source. The others stand in for run/, and are heard over and over so that a check can finish.
 */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "fuzz.h"
#include "judge/life/life.h"
#include "judge/mm/mm.h"
#include "judge/private.h"

enum { LINES_MAX = 700, BYTES_MAX = 1 << 16 };

static struct child {
    const char *start, *next, *end;
    size_t lines, bytes;
} answers;

struct child *judge_start(struct child_setup setup, uint64_t seed, struct error *error)
{
    (void)setup, (void)seed, (void)error;
    return &answers;
}

void judge_python_command(const struct judge_submission *submission, const char *script,
                          struct word_list *words)
{
    (void)submission, (void)script, (void)words;
}

void child_say(struct child *child, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    child->bytes += (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
}

/* A line that starts with @ is where the script starts again, in place of its beginning. */
bool child_read_line(struct child *child, struct buffer *line)
{
    if (child->next == child->end)
        child->next = child->start;
    if (child->next < child->end && *child->next == '@')
        child->start = ++child->next;
    const char *end = memchr(child->next, '\n', (size_t)(child->end - child->next));
    line->length = 0;
    if (!end || child->lines++ > LINES_MAX || child->bytes > BYTES_MAX)
        return false;
    buffer_append(line, child->next, (size_t)(end - child->next));
    child->next = end + 1;
    return true;
}

bool child_read_bytes(struct child *child, size_t size, struct buffer *bytes)
{
    child->bytes += size / 8;
    if (!child_read_line(child, bytes) || bytes->length == 0)
        return false;
    buffer_reserve(bytes, size);
    for (size_t i = bytes->length; i < size; i++)
        bytes->data[i] = bytes->data[i - bytes->length];
    bytes->length = size;
    return true;
}

bool child_read_question(struct child *child, struct buffer *screen)
{
    return child_read_line(child, screen);
}

void child_end(struct child *child, struct child_result *result)
{
    (void)child;
    if (result)
        result->ending = CHILD_EXITED;
}

bool display_open(struct display *display, const struct scratch *scratch,
                  const struct sandbox *sandbox)
{
    (void)display, (void)scratch, (void)sandbox;
    return false;
}

void fuzz_target(const char *data, size_t size)
{
    answers = (struct child){data, data, .end = data + size};
    char path[] = "/main.py", root[] = "/";
    struct judge_source source = {
        .path = path, .folder = root, .name = path + 1, .language = judge_python_language};
    child_read_line(&answers, &source.text);
    answers.start = answers.next;
    const struct judge_game *game =
        strstr(buffer_string(&source.text), "secret") ? &judge_mm_game : &judge_life_game;
    struct finding finding = {.criteria.list = game->criteria};
    struct error error;
    fuzz_require(
        game->judge(&(struct judge_submission){.root = root, .sources = &source, .count = 1},
                    &(struct judge_request){.seed = 1}, &finding, &error),
        "%s", error.message);
    finding_free(&finding);
    buffer_free(&source.text);
}
