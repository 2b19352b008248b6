/* Windows that take the keyboard until they are answered. Titles and texts come translated. */
#ifndef LUDIX_TERM_DIALOG_H
#define LUDIX_TERM_DIALOG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "term/view.h"

/* Opens a line of a dialog's text that should stand out. */
#define TERM_STRESS "\v"

/*
 * Shows a text, wrapped and scrolling, above buttons of which the first has the focus. Returns
 * the key of the button chosen, or TERM_ESCAPE.
 */
int term_ask(const char *title, const char *text, const struct term_command *buttons, size_t count);

/* The same with one button, which closes it. */
void term_tell(const char *title, const char *text);
void term_tell_error(const char *title, const struct error *error);

/* Lets the user edit `answer`; false if that was cancelled. A hidden answer shows as dots. */
bool term_prompt(const char *title, const char *text, struct buffer *answer, bool hidden);

/* For dialogs made elsewhere: draws a centred window and returns the room inside it. */
struct term_rect term_window(const char *title, int width, int height);

/* Draws buttons along the bottom of that room. No button has the focus if it is -1. */
void term_buttons(struct term_rect room, const struct term_command *buttons, size_t count,
                  int focus);

static inline bool term_cancels(int key)
{
    return key == TERM_ESCAPE || key == TERM_STOP;
}

#define TERM_DIALOG TERM_STYLE(TERM_TEXT, TERM_PANEL)

#endif
