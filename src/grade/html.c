/* What the web pages share: their style, and the one way in which text gets into them. */
#include "grade/private.h"

static const char style[] =
    "body { font: 16px/1.45 sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em }\n"
    "h1, p, .names { overflow-wrap: anywhere } p { margin: .3em 0 }\n"
    "pre { background: #f3f3f3; padding: .5em; margin: .3em 0; font-size: 13px;"
    " white-space: pre-wrap }\n"
    "blockquote { border-left: 4px solid #2b5fb0; background: #eef3fb; margin: 1em 0;"
    " padding: .5em 1em; white-space: pre-wrap; overflow-wrap: anywhere }\n"
    "img { max-width: 100%; border: 1px solid #ccc }\n"
    "table { border-collapse: collapse; width: 100%; margin: 1em 0 }\n"
    "th, td { border-top: 1px solid #ccc; padding: .3em .6em; text-align: left;"
    " vertical-align: top }\n"
    "td p { font-size: 14px; color: #444 } .short, td.pass, td.fail, td.manual, td.untested"
    " { white-space: nowrap }\n"
    ".pass { color: #166b2b } .fail { color: #b01e1e; font-weight: bold }\n"
    ".manual { color: #8a5a00 } .untested { color: #666 }\n"
    ".bar { display: flex; min-width: 16em } .bar span { flex-basis: 0; text-align: center }\n"
    ".bar span, .key span { color: white; font-weight: normal; print-color-adjust: exact }\n"
    ".key span { padding: .1em .6em; white-space: nowrap }\n"
    "span.pass { background: #166b2b } span.fail { background: #b01e1e }\n"
    "span.manual { background: #8a5a00 } span.untested { background: #666 }\n";

const char *html_line(struct writer *out, const char *text)
{
    while (*text && *text != '\n') {
        char bytes[UTF8_MAX];
        const uint32_t character = text_next_printable(&text);
        if (character == '<' || character == '>' || character == '&')
            writer_printf(out, "&#%u;", (unsigned)character);
        else
            writer_write(out, bytes, text_encode(character, bytes));
    }
    return text + (*text == '\n');
}

void html_text(struct writer *out, const char *text)
{
    while (*(text = html_line(out, text)))
        writer_putc(out, '\n');
}

void html_element(struct writer *out, const char *tag, const char *class_name, const char *text)
{
    if (class_name)
        writer_printf(out, "<%s class=\"%s\">", tag, class_name);
    else
        writer_printf(out, "<%s>", tag);
    html_text(out, text);
    writer_printf(out, "</%s>\n", tag);
}

void html_list(struct writer *out, const struct word_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        writer_puts(out, i > 0 ? ", " : "");
        html_text(out, list->items[i]);
    }
}

void html_begin(struct writer *out, const char *title)
{
    writer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n<style>\n%s</style>\n",
                  message_language() == LANGUAGE_FRENCH ? "fr" : "en", style);
    html_element(out, "title", NULL, title);
    html_element(out, "h1", NULL, title);
}

struct number_text html_points(uint64_t points)
{
    return grade_format(points, message_language() == LANGUAGE_FRENCH ? ',' : '.');
}
