/* Keys and the mouse, as one stream of events. */
#ifndef LUDIX_TERM_INPUT_H
#define LUDIX_TERM_INPUT_H

#include <stdbool.h>

#define TERM_CONTROL(letter) ((letter) - '@')
#define TERM_FUNCTION(number) (TERM_F1 - 1 + (number))

/* Below 256, a key is the byte that was typed. */
enum term_key {
    TERM_NOTHING,
    TERM_TAB = '\t',
    TERM_ENTER = '\n',
    TERM_ESCAPE = 27,
    TERM_BACKSPACE = 127,

    TERM_LEFT = 256,
    TERM_RIGHT,
    TERM_UP,
    TERM_DOWN,
    TERM_SHIFT_LEFT,
    TERM_SHIFT_RIGHT,
    TERM_SHIFT_UP,
    TERM_SHIFT_DOWN,
    TERM_HOME,
    TERM_END,
    TERM_PAGE_UP,
    TERM_PAGE_DOWN,
    TERM_DELETE,
    TERM_F1,
    TERM_F12 = TERM_F1 + 11,

    TERM_CLICK,
    TERM_RIGHT_CLICK,
    TERM_DRAG,
    TERM_RIGHT_DRAG,
    TERM_HOVER,
    TERM_WHEEL_UP,
    TERM_WHEEL_DOWN,

    TERM_STOP,     /* a signal asks the program to end */
    TERM_OWN_KEYS, /* a screen numbers its own actions from here */
};

struct term_event {
    int key;
    int x, y;  /* of the mouse */
    int value; /* of the spot under the mouse: see view.h */
};

/* Does not wait: false if nothing was typed. */
bool term_read_event(struct term_event *event);

static inline bool term_is_mouse(int key)
{
    return key >= TERM_CLICK && key <= TERM_WHEEL_DOWN;
}

/* Commands ignore case. */
static inline int term_fold_key(int key)
{
    return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
}

struct term_key_name {
    char text[24];
};

/* As printed on the keyboard; empty for a key that is not on it. */
struct term_key_name term_key_name(int key);

#endif
