/* Deciding which reports of progress are shown. */
#include "base/base.h"

#include <stdatomic.h>

static progress_handler *show;
static _Atomic uint64_t next_time;

void progress_report(const char *format, ...)
{
    if (!show)
        return;
    const uint64_t now = clock_now();
    uint64_t due = next_time;
    if (now < due || !atomic_compare_exchange_strong(&next_time, &due, now + SECOND / 5))
        return;
    char text[160];
    FORMAT_INTO(text, format);
    show(text);
}

void progress_on_report(progress_handler *handler)
{
    show = handler;
    next_time = clock_now() + 2 * SECOND;
}
