/* What the files of the toolkit need from each other, and screens do not. */
#ifndef LUDIX_TERM_PRIVATE_H
#define LUDIX_TERM_PRIVATE_H

#include "term/term.h"

/* ---- terminal.c ---- */

/* Sleeps until input, a signal or this time of clock_now. It handles a resize or a suspend. */
void term_sleep_until(uint64_t time);

/* Measures the terminal again, and has the next frame sent in full. */
void term_repaint(void);

/* Does what Ctrl-Z does in a shell, and returns when the program is continued. */
void term_suspend_job(void);

/* ---- input.c ---- */

/* Does not wait: false if nothing was typed. */
bool term_read_event(struct term_event *event);

/* The name that is printed on a key; empty for an event that has no key on the keyboard. */
struct term_key_name {
    char text[24];
};
struct term_key_name term_key_name(int key);

/* ---- paint.c ---- */

/* A frame is cleared, drawn, and then shown. */
void term_clear(void);
void term_show(void);

/* In columns. */
int term_text_width(const char *text);

#endif
