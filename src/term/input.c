/* Turning what the terminal sends into events: keys, and the mouse reports of xterm. */
#include "term/private.h"

#include <stdio.h>

#include <curses.h>

enum { SEQUENCE_DELAY_MS = 200 };

static const struct {
    int curses;
    enum term_key key;
} keys[] = {
    {KEY_LEFT, TERM_LEFT},   {KEY_RIGHT, TERM_RIGHT},         {KEY_UP, TERM_UP},
    {KEY_DOWN, TERM_DOWN},   {KEY_SLEFT, TERM_SHIFT_LEFT},    {KEY_SRIGHT, TERM_SHIFT_RIGHT},
    {KEY_SR, TERM_SHIFT_UP}, {KEY_SF, TERM_SHIFT_DOWN},       {KEY_HOME, TERM_HOME},
    {KEY_END, TERM_END},     {KEY_PPAGE, TERM_PAGE_UP},       {KEY_NPAGE, TERM_PAGE_DOWN},
    {KEY_DC, TERM_DELETE},   {KEY_BTAB, TERM_LEFT},           {KEY_ENTER, TERM_ENTER},
    {'\r', TERM_ENTER},      {KEY_BACKSPACE, TERM_BACKSPACE}, {'\b', TERM_BACKSPACE},
};

static int translate_key(int code)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].curses == code)
            return (int)keys[i].key;
    }
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return TERM_FUNCTION(code - KEY_F0);
    return code < KEY_MIN ? code : TERM_NOTHING;
}

/*
 * xterm's mouse report. Curses can read it too, but whether it tells a drag from a move, or sees
 * past column 223, depends on the terminfo entry. Columns and rows count from 1.
 */
static struct term_event mouse_event(int bits, int column, int row)
{
    enum { BUTTON = 3, MODIFIERS = 4 | 8 | 16, MOVED = 32, WHEEL = 64 };
    enum { LEFT = 0, RIGHT = 2, NONE = 3 };
    struct term_event event = {.x = column - 1, .y = row - 1};
    /* A click with Shift, Alt or Ctrl is a right click, which not every touchpad has. */
    const int button =
        (bits & (BUTTON | WHEEL)) == LEFT && bits & MODIFIERS ? RIGHT : bits & BUTTON;
    if (bits & WHEEL)
        event.key = button == 0 ? TERM_WHEEL_UP : button == 1 ? TERM_WHEEL_DOWN : TERM_NOTHING;
    else if (button == LEFT)
        event.key = bits & MOVED ? TERM_DRAG : TERM_CLICK;
    else if (button == RIGHT)
        event.key = bits & MOVED ? TERM_RIGHT_DRAG : TERM_RIGHT_CLICK;
    else if (button == NONE && bits & MOVED)
        event.key = TERM_HOVER;
    return event;
}

/* `<bits;column;rowM`. A release ends in `m`, and is of no use here. */
static struct term_event decimal_mouse_event(const char *report)
{
    int fields[3];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        uint64_t number;
        if (*report++ != (i == 0 ? '<' : ';') || !number_scan(&report, &number) || number > 9999)
            return (struct term_event){0};
        fields[i] = (int)number;
    }
    return *report == 'M' ? mouse_event(fields[0], fields[1], fields[2]) : (struct term_event){0};
}

/* Reads what follows `ESC [`, all of it, so that its letters are never taken for commands. */
static struct term_event read_sequence(void)
{
    char sequence[32] = "";
    for (size_t length = 0; length + 1 < sizeof sequence; length++) {
        const int byte = getch();
        sequence[length] = (char)byte;
        if (byte < ' ' || byte >= '@')
            break;
    }
    if (sequence[0] != 'M')
        return decimal_mouse_event(sequence);
    /* Older terminals send each field as one byte. */
    const int bits = getch() - ' ';
    const int column = getch() - ' ';
    return mouse_event(bits, column, getch() - ' ');
}

bool term_read_event(struct term_event *event)
{
    const int code = getch();
    if (code == ERR)
        return false;
    *event = (struct term_event){.key = translate_key(code)};
    const int next = code == TERM_ESCAPE ? getch() : ERR;
    if (next == '[') {
        timeout(SEQUENCE_DELAY_MS);
        *event = read_sequence();
        timeout(0);
    } else if (next != ERR) {
        ungetch(next);
    }
    return true;
}

struct term_key_name term_key_name(int key)
{
    struct term_key_name name = {""};
    const char *word = key == ' '           ? _("Space")
                       : key == TERM_ENTER  ? _("Enter")
                       : key == TERM_ESCAPE ? _("Esc")
                                            : NULL;
    if (word)
        snprintf(name.text, sizeof name.text, "%s", word);
    else if (key >= TERM_F1 && key <= TERM_F12)
        snprintf(name.text, sizeof name.text, "F%d", key - TERM_F1 + 1);
    else if (key > ' ' && key < TERM_BACKSPACE)
        name.text[0] = (char)key;
    return name;
}
