/* News of long work. Call it freely: nothing shows before two seconds, or too often. */
#ifndef LUDIX_BASE_PROGRESS_H
#define LUDIX_BASE_PROGRESS_H

#include "base/error.h"

/* Safe to call from any thread. */
void progress_report(const char *format, ...) PRINTF_LIKE(1);

/* Starts the two seconds. Without a handler, or with NULL, reports are dropped. */
typedef void progress_handler(const char *text);
void progress_on_report(progress_handler *handler);

#endif
