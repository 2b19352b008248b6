#include "judge/judge.h"

#include <string.h>

#include "base/base.h"

enum { QUOTED_CHARACTERS = 160 };

void judge_quote_line(struct buffer *text, const char *line)
{
    for (size_t i = 0; i < QUOTED_CHARACTERS && *line && !strchr("\r\n", *line); i++) {
        char bytes[UTF8_MAX] = " ";
        const bool is_tab = *line == '\t';
        const uint32_t character = text_next_printable(&line);
        buffer_append(text, bytes, is_tab ? 1 : text_encode(character, bytes));
    }
}

void judge_quote(struct buffer *advice, const char *lines)
{
    while (*lines) {
        buffer_puts(advice, " ");
        judge_quote_line(advice, lines);
        buffer_puts(advice, "\n");
        lines = strchrnul(lines, '\n');
        lines += *lines == '\n';
    }
}

const char *judge_last_lines(const char *text, size_t count)
{
    const char *at = text + strlen(text);
    while (at > text && (at[-1] != '\n' || --count > 0))
        at--;
    return at;
}
