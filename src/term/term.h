/*
 * term/ holds the full-screen programs, and is the only code that uses curses. This header is the
 * toolkit that they share; each section names the file that implements it.
 *
 * A screen is a *view*: a function that draws. A dialog is a view on top of another. All views are
 * drawn again before each event, so resizing the window needs no code of its own.
 *
 *     term_push(&view);
 *     while (...)
 *         handle(term_next_event());
 *     term_pop();
 */
#ifndef LUDIX_TERM_TERM_H
#define LUDIX_TERM_TERM_H

#include <sys/types.h>

#include "base/base.h"

/* ---- Taking over the terminal, and giving it back: terminal.c ---- */

/*
 * Uses the controlling terminal, so that standard input and output stay free for data. After a
 * fatal error the terminal is restored, and then `on_fatal` is called.
 */
bool term_open(bool color, error_handler *on_fatal, struct error *error);
void term_close(void);

bool term_has_color(void);
bool term_has_unicode(void);

/*
 * The signal that asked the program to end, or 0. The program goes on, so that it can save the
 * user's work. It then calls term_obey_signal, which ends it by that signal if there was one.
 */
int term_ending_signal(void);
void term_obey_signal(void);

/* ---- Keys and the mouse, as one stream of events: input.c ---- */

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
    int value; /* of the click area under the mouse, or -1: see term_click_area */
};

static inline bool term_is_mouse(int key)
{
    return key >= TERM_CLICK && key <= TERM_WHEEL_DOWN;
}

/* Turns a letter into its capital, because commands ignore case. */
static inline int term_fold_key(int key)
{
    return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
}

/*
 * ---- Drawing text: paint.c ----
 *
 * Screens always write UTF-8 and name colours. Where the terminal lacks them, these functions use
 * ASCII and reverse video instead. Whatever falls outside the screen is dropped.
 */

enum term_color {
    TERM_BACKGROUND,
    TERM_PANEL,
    TERM_TEXT,
    TERM_FAINT,
    TERM_BAR,
    TERM_ACCENT,
    TERM_TILE_EVEN,
    TERM_TILE_ODD,
    TERM_WOOD,
    TERM_SKY,
    TERM_SKIN,
    TERM_BLACK,
    TERM_WHITE,
    TERM_GREY,
    TERM_RED,
    TERM_ORANGE,
    TERM_YELLOW,
    TERM_LIME,
    TERM_GREEN,
    TERM_TEAL,
    TERM_CYAN,
    TERM_BLUE,
    TERM_PURPLE,
    TERM_PINK,
    TERM_BROWN,
};

struct term_style {
    enum term_color ink, paper; /* the foreground and the background */
    bool bold;
    bool marked; /* stands out even without colour, in reverse video */
};

#define TERM_STYLE(ink_, paper_) ((struct term_style){.ink = (ink_), .paper = (paper_)})
#define TERM_BOLD(ink_, paper_)                                                                    \
    ((struct term_style){.ink = (ink_), .paper = (paper_), .bold = true})
#define TERM_MARKED(ink_, paper_)                                                                  \
    ((struct term_style){.ink = (ink_), .paper = (paper_), .marked = true})

#define TERM_PLAIN TERM_STYLE(TERM_TEXT, TERM_BACKGROUND)
#define TERM_QUIET TERM_STYLE(TERM_FAINT, TERM_BACKGROUND)
#define TERM_STRONG TERM_BOLD(TERM_WHITE, TERM_BACKGROUND)
#define TERM_TITLE TERM_MARKED(TERM_WHITE, TERM_BAR)
#define TERM_FOCUS TERM_MARKED(TERM_BLACK, TERM_ACCENT)

struct term_rect {
    int x, y, width, height;
};

static inline bool term_rect_holds(struct term_rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline int term_clamp(int value, int least, int most)
{
    return value < least || most < least ? least : value > most ? most : value;
}

int term_width(void);
int term_height(void);

/* The cursor is hidden unless the top view places it on the screen. */
void term_place_cursor(int x, int y);

/* These return the column after the text. Control characters are shown as '?'. */
int term_put(int x, int y, struct term_style style, const char *text);
int term_print(int x, int y, struct term_style style, const char *format, ...) PRINTF_LIKE(4);

/* The same within `width` columns: a longer text is cut with an ellipsis. */
int term_put_within(int x, int y, int width, struct term_style style, const char *text);
void term_put_centred(int x, int y, int width, struct term_style style, const char *text);

void term_fill(struct term_rect rect, struct term_style style);

/* A filled rectangle with a line around it. The title may be empty. */
void term_frame(struct term_rect rect, struct term_style style, const char *title);

/* Black or white, whichever reads better on that colour. */
enum term_color term_ink_on(enum term_color paper);

/* ---- Views and the event loop: view.c ---- */

struct term_view {
    void (*draw)(void *context);
    void *context;
    struct term_view *below;
};

void term_push(struct term_view *view);
void term_pop(void);

/* Draws the views and waits. The key is TERM_NOTHING if only time passed or the size changed. */
struct term_event term_next_event(void);

/* Replaces the hint line, near the bottom of the screen, until the next key or click. */
void term_notice(const char *format, ...) PRINTF_LIKE(1);

/* The rest of this section may be called only from a view's draw function. */

/* Asks to be drawn again at this time, as clock_now counts it. */
void term_wake_at(uint64_t time);

/*
 * Makes a click on the rectangle give `key`, and any mouse event there carry `value`. Returns
 * whether the mouse points at it. Only the top view's areas respond.
 */
bool term_click_area(struct term_rect rect, int key, int value);

/* Sets the hint line, which explains whatever has the focus. The last call wins. */
void term_hint(const char *format, ...) PRINTF_LIKE(1);

/* An entry of the footer or of a menu, or a dialog's button. Texts are marked with N_(). */
struct term_command {
    int key;
    const char *name;
    const char *hint;
};

/* Lists the keys at the bottom, under the hint line. Call it last, as it may set the hint. */
void term_footer(const struct term_command *commands, size_t count);
int term_footer_height(const struct term_command *commands, size_t count);

/* Draws the top line, with a text at each end. */
void term_title_bar(const char *left, const char *right);

/*
 * ---- Dialogs: dialog.c ----
 *
 * A dialog takes all input until it is answered. The caller translates its title and text.
 */

/* A line of a dialog's text that begins with this is shown in bold. */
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

/* For dialogs made elsewhere: draws a centred window and returns the area inside it. */
struct term_rect term_window(const char *title, int width, int height);

/* Draws buttons along the bottom of that area. No button has the focus if it is -1. */
void term_buttons(struct term_rect room, const struct term_command *buttons, size_t count,
                  int focus);

static inline bool term_cancels(int key)
{
    return key == TERM_ESCAPE || key == TERM_STOP;
}

#define TERM_DIALOG TERM_STYLE(TERM_TEXT, TERM_PANEL)

/* ---- A menu bar on the top line, and menus that pop up anywhere: menu.c ---- */

struct term_menu {
    const char *name; /* marked with N_() */
    const struct term_command *items;
    size_t count;
};

/* For a draw function. A click on a name gives `key`, with the menu's index as its value. */
void term_menu_bar(const struct term_menu *menus, size_t count, int key);

/* Both return the key of the item chosen, or TERM_NOTHING. */
int term_menu_pull_down(const struct term_menu *menus, size_t count, size_t first);
int term_menu_pop_up(const struct term_menu *menu, int x, int y);

/*
 * ---- Long work in the background: job.c ----
 *
 * A job runs in a child process, not a thread, so that it can be cancelled at any moment, and so
 * that running out of memory ends only the job.
 */

/* Start from a zeroed struct. */
struct term_job {
    pid_t child; /* 0 unless it is running */
    struct term_job_outcome *outcome;
    size_t size;
};

/* Fills `result`, which is copied to another process and so must hold no pointer. */
typedef bool term_job_work(const void *context, void *result, struct error *error);

/* Cancels the job's earlier work, if any. */
void term_job_start(struct term_job *job, term_job_work *work, const void *context,
                    size_t result_size);

/* True once, when the work has just ended. */
bool term_job_has_ended(struct term_job *job);

/* After that: the result, valid until term_job_drop, or NULL and an error. */
const void *term_job_result(const struct term_job *job, struct error *error);

/* Cancels the work if it is running, and frees its result. */
void term_job_drop(struct term_job *job);

#endif
