/* Describing errors, and passing warnings and fatal errors to their handlers. */
#include "base/base.h"

#include <stdlib.h>

static error_handler *warning_handler;
static error_handler *fatal_handler;

void error_describe(struct error *error, struct position position, const char *format, ...)
{
    /* The error is built in a copy, because an argument may point to its previous message. */
    struct error described = {.position = position};
    FORMAT_INTO(described.message, format);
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
    snprintf(line.text, sizeof line.text, "%.1024s%s%s%s", at.file ? at.file : "",
             at.file ? place : "", at.file ? ": " : "", error->message);
    return line;
}

void error_warn(struct position position, const char *format, ...)
{
    struct error warning = {.position = position};
    FORMAT_INTO(warning.message, format);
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
