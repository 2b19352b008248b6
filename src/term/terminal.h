/* Taking the terminal over, and giving it back: on exit, on a signal and on suspend. */
#ifndef LUDIX_TERM_TERMINAL_H
#define LUDIX_TERM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

#define TERM_NEVER UINT64_MAX

/*
 * Uses the controlling terminal, so that standard input and output stay free for data. A fatal
 * error gives the terminal back and then goes to `on_fatal`.
 */
bool term_open(bool color, error_handler *on_fatal, struct error *error);
void term_close(void);

bool term_has_color(void);
bool term_has_unicode(void);

/* Sleeps until input, a signal or that time of clock_now. It follows a resize and a suspend. */
void term_sleep_until(uint64_t time);

/* Measures the terminal again, and has the next frame sent whole. */
void term_repaint(void);

/* Does what Ctrl-Z does in a shell, and returns when the job is continued. */
void term_suspend_job(void);

/*
 * The signal that asked the program to end, or 0. It is only noted, so that the user's work can
 * be put in safety; term_obey_signal then ends the program by it, if there is one.
 */
int term_ending_signal(void);
void term_obey_signal(void);

#endif
