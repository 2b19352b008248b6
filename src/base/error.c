#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static error_handler *warning_handler;
static error_handler *fatal_handler;

void error_describe(struct error *error, struct position position, const char *format, ...)
{
    /* Built aside, because an argument may be the error's previous message. */
    struct error described = {.position = position};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(described.message, sizeof described.message, format, arguments);
    va_end(arguments);
    *error = described;
}

struct error_text error_format(const struct error *error)
{
    const struct position at = error->position;
    char place[48] = "";
    if (at.line && at.column)
        snprintf(place, sizeof place, ":%ju:%zu", (uintmax_t)at.line, at.column);
    else if (at.line)
        snprintf(place, sizeof place, ":%ju", (uintmax_t)at.line);
    struct error_text line;
    if (at.file)
        snprintf(line.text, sizeof line.text, "%.1024s%s: %s", at.file, place, error->message);
    else
        snprintf(line.text, sizeof line.text, "%s", error->message);
    return line;
}

void error_warn(struct position position, const char *format, ...)
{
    struct error warning = {.position = position};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    if (warning_handler)
        warning_handler(&warning);
}

void error_fatal(const struct error *error)
{
    if (fatal_handler)
        fatal_handler(error);
    abort();
}

void error_on_warning(error_handler *handler)
{
    warning_handler = handler;
}

void error_on_fatal(error_handler *handler)
{
    fatal_handler = handler;
}
