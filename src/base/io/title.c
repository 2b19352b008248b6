/* What stands above the data of any format: titles, underlines and blank lines. */
#include <string.h>

#include "base/io/io.h"

bool line_unquote(struct line *line)
{
    const char *start = line->text;
    for (;;) {
        const size_t marks = strspn(line->text, ">");
        if (marks == 0 || (line->text[marks] && line->text[marks] != ' '))
            break;
        line->text += marks + (line->text[marks] == ' ');
    }
    line->length -= (size_t)(line->text - start);
    return line->text > start;
}

/* Also a table's border. */
static bool is_underline(const char *text)
{
    for (; *text; text_next_printable(&text)) {
        if (!strchr("-=_*~+|:;, \t", *text) && !text_starts_with(text, "─") &&
            !text_starts_with(text, "═"))
            return false;
    }
    return true;
}

bool title_skip(struct title *title, const struct line *line, title_question *could_be_mine,
                void *format)
{
    /* Excel reads `sep=;` above a table as a note of its separator. */
    if (line->length == 0 ||
        (line->length == strlen("sep=;") && text_starts_with(line->text, "sep=")))
        return true;
    struct line quoted = *line;
    if (could_be_mine(format, line) ||
        (line_unquote(&quoted) && quoted.length > 0 && could_be_mine(format, &quoted)))
        return false;
    if (is_underline(quoted.text))
        return true;
    if (title->lines == TITLE_LINES_MAX)
        return false;
    if (title->lines++ == 0) {
        title->position = line_position(line, NULL);
        title->text = text_excerpt(line->text, line->length);
    }
    return true;
}

void title_warn(const struct title *title)
{
    if (title->lines == 1)
        error_warn(title->position, _("skipped the title '%s'"), title->text.text);
    else if (title->lines > 1)
        error_warn(title->position, _("skipped a title of %ju lines, from '%s'"),
                   (uintmax_t)title->lines, title->text.text);
}
