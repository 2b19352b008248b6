/* What the files that drive a window share. */
#ifndef LUDIX_JUDGE_LIFE_WINDOW_PRIVATE_H
#define LUDIX_JUDGE_LIFE_WINDOW_PRIVATE_H

#include "base/base.h"
#include "judge/life/life.h"
#include "judge/life/window/window.h"
#include "judge/python/python.h"
#include "life/life.h"

/*
 * ---- shot.c ----
 * The pixels of a window. The driver thins text to dots on one line in four, so that it hides
 * nothing. */

enum { SHOT_SIDE_MAX = 1 << 14 };

struct point {
    int x, y;
};

struct shot {
    int width, height;
    struct buffer pixels;
};

struct shot shot_copy(const struct shot *shot);
void shot_free(struct shot *shot);

/* Whether they are the same to the last pixel, text included. */
bool shot_equal(const struct shot *a, const struct shot *b);

/* 0xRRGGBB; black beyond the window. */
uint32_t shot_pixel(const struct shot *shot, int x, int y);

/* The colour at a point, whatever text lies over it. */
uint32_t shot_color(const struct shot *shot, struct point point);

/* The pixels that differ between two shots, text aside, and the rectangle around them. */
struct change {
    size_t count;
    int left, top, width, height;
};
struct change shot_change(const struct shot *before, const struct shot *after);

/* Whether its middle shows only a background, with or without thin lines and text. */
bool shot_is_bare(const struct shot *shot);

/* Whether a row of upright lines runs across it. */
bool shot_has_lines(const struct shot *shot);

/* ---- lattice.c: where the cells lie in a shot, and reading a board from their colours ---- */

enum { LATTICE_COLORS_MAX = 256 };

struct lattice {
    struct point first, pitch; /* the centre of the top left cell, and the step to the next */
    size_t width, height;      /* in cells */
    uint32_t dead, alive;      /* the colours that a click changes between */

    /* Other colours that dead cells have had, such as that of a cell that has just died. */
    uint32_t shades[LATTICE_COLORS_MAX];
    size_t shade_count;
};

struct point lattice_centre(const struct lattice *lattice, size_t x, size_t y);
uint32_t lattice_color(const struct lattice *lattice, const struct shot *shot, size_t x, size_t y);

/* How many cells have this colour. */
size_t lattice_count(const struct lattice *lattice, const struct shot *shot, uint32_t color);

/*
 * The board that a shot shows. Any colour but the background's is alive, unless it is a shade: one
 * that no inland cell has that should be alive in `expected`. Without that, the known shades stand.
 */
struct life_board lattice_read(struct lattice *lattice, const struct shot *shot,
                               const struct life_board *expected);

/* Whether over `tenths` of the dead cells have a line or a gap on their right, and one below. */
bool lattice_has_lines(const struct lattice *lattice, const struct shot *shot, size_t tenths);

/*
 * ---- screen.c ----
 *
 * A program that runs under the driver, one turn of its loop at a time, on a clock of its own.
 *
 *     move X Y, down X Y BUTTON, up X Y BUTTON, press KEY, release KEY, quit     add an event
 *     go       turn MILLISECONDS HAS-EVENTS-LEFT, or away REASON DETAIL
 *     look     WIDTH HEIGHT IS-NEW HAS-TEXT TEXTS, then four bytes a pixel if they are new
 *     png      SIZE, then so many bytes
 *     keys     NAMES-SPACE, then the other keys that the source names
 *
 * Once the screen is not open, every action does nothing and the last shot stays.
 */

enum screen_state {
    SCREEN_OPEN,
    SCREEN_ENDED,     /* well or not: closing the driver tells */
    SCREEN_DEAF,      /* it goes on, but no longer looks for events */
    SCREEN_NO_PYGAME, /* in this Python */
    SCREEN_AWAY,      /* it needs something else, which `reason` names */
};

enum button { BUTTON_LEFT = 1, BUTTON_RIGHT = 3 };

struct screen {
    struct judge_driver *driver;
    enum screen_state state;
    struct buffer reason;
    uint64_t now, turns; /* milliseconds and turns since the start */
    struct shot shot;
    bool is_new;         /* the shot is not the one of the turn before */
    bool has_text;       /* some was rendered, at any time */
    struct buffer texts; /* those rendered for this shot */
    struct buffer frame; /* a PNG of the first thing that went wrong */
    bool is_straying;    /* it is being tried with keys that the assignment does not have */
    const char *held;    /* the key to release after this turn */
    char deed[160];      /* the last thing done to it, in the user's language */
};

/* Waits for the first picture. */
void screen_start(struct screen *screen);
void screen_free(struct screen *screen);

/* Keeps what the window shows now as the frame, unless there is one. */
void screen_keep_frame(struct screen *screen);

/* A time to wait, in the program's own milliseconds: `while (screen_waits(screen, &wait))`. */
struct screen_wait {
    uint64_t until, turns;
};
struct screen_wait screen_wait(const struct screen *screen, uint64_t milliseconds);
bool screen_waits(struct screen *screen, const struct screen_wait *wait);

/* Runs the few turns that a program may take to show what it was told. */
void screen_settle(struct screen *screen);

/* Waits until something other than text changes. False if nothing does. */
bool screen_moves(struct screen *screen, uint64_t milliseconds);

/* A click as a hand makes it, over several turns. The mouse then goes back to its place. */
void screen_click(struct screen *screen, struct point point, enum button button);

/* Many left clicks, so many to a turn. A program that polls the mouse sees only a turn's last. */
void screen_click_all(struct screen *screen, const struct point *points, size_t count,
                      size_t a_turn);

/* These take effect in the turns that follow. A key has Pygame's name, without K_. */
void screen_press(struct screen *screen, const char *key);
void screen_close(struct screen *screen);

/* Adds the keys in the source that might start or pause a game. Returns whether it names Space. */
bool screen_list_keys(struct screen *screen, struct buffer *keys);

/*
 * ---- session.c ----
 *
 * What is known of a window so far, and the stages that add to it, in their order.
 */

/* In the program's time: the longest wait for a running game to move, and for a slow one. */
enum { SESSION_GLANCE_MS = 1100, SESSION_PATIENCE_MS = 3000 };

struct session {
    struct judge_life_task task; /* with the lattice's size, once that is known */
    struct screen screen;
    struct criteria *criteria;
    struct judge_window_report *report;

    struct lattice lattice;
    bool toggles;    /* a second click undoes the first */
    bool has_margin; /* the cells do not fill the window */

    struct life_board board;  /* as last seen */
    struct life_board hidden; /* cells that a panel may cover, and their neighbours */
    struct judge_life_record generations;
    bool needed_edges[2]; /* some cell in view depended on the top and bottom; on the sides */
};

/* clicks.c: marks `click` and `starts-paused`. True if the lattice is then known. */
bool session_find_cells(struct session *session);

/* watch.c: records generations, and marks all but `quit`. False if Space does not drive it. */
bool session_watch(struct session *session);

/* controls.c: whether some other key or button does what `works` then looks for. */
bool session_has_other_control(struct session *session, bool (*works)(struct session *));

/* controls.c: a failure of `click` or `pause`, which decides the verdict. */
void session_fail(struct session *session, enum judge_life_criterion criterion, const char *fault,
                  const char *expected, const char *seen);

#endif
