/* What the files of the Life screen share with each other only. */
#ifndef LUDIX_TERM_LIFE_PRIVATE_H
#define LUDIX_TERM_LIFE_PRIVATE_H

#include "base/base.h"
#include "life/engine/engine.h"
#include "term/life/life.h"
#include "term/term.h"

/*
 * ---- camera.c ----
 *
 * Which cells are on the screen, and where. The screen is made of dots. At zoom 2 a dot is four
 * columns by two rows, at zoom 1 two by one, and from zoom 0 down half a character, which is about
 * square too. A dot is one cell, or below zoom 0 a square 2^-zoom cells wide.
 */

struct term_life_point {
    int64_t x, y;
};

struct term_life_camera {
    struct term_life_point centre; /* a cell */
    int zoom;
    bool fitted; /* the user has not moved it, so a resize fits it again */
    struct term_rect room;

    /* These follow from the above. */
    struct term_rect place;       /* the part of the room that has dots */
    struct term_life_point first; /* the top left dot */
    int columns, rows;            /* of dots */
};

/* A dot is 2^shift cells wide, and takes `size` columns and as many half rows. */
static inline unsigned term_life_shift(const struct term_life_camera *camera)
{
    return camera->zoom < 0 ? (unsigned)-camera->zoom : 0;
}

static inline int term_life_dot_size(const struct term_life_camera *camera)
{
    return camera->zoom > 0 ? 1 << camera->zoom : 1;
}

/* The nearest cell that the world has. */
struct term_life_point term_life_clamp(const struct life_world *world, struct term_life_point cell);

/* The cell that many dots away, likewise. */
struct term_life_point term_life_moved(const struct term_life_camera *camera,
                                       const struct life_world *world, struct term_life_point cell,
                                       int right, int down);

/* Gives the camera its room on the screen. Call it before the others. */
void term_life_aim(struct term_life_camera *camera, const struct life_world *world,
                   struct term_rect room);

void term_life_fit(struct term_life_camera *camera, const struct life_world *world);
void term_life_pan(struct term_life_camera *camera, const struct life_world *world, int right,
                   int down);
void term_life_zoom(struct term_life_camera *camera, const struct life_world *world, int steps,
                    struct term_life_point around);

/* Pans as little as it takes to show the cell. */
void term_life_follow(struct term_life_camera *camera, const struct life_world *world,
                      struct term_life_point cell);

/* The first cell of the dot at that column and row of those shown. */
struct term_life_point term_life_cell_of(const struct term_life_camera *camera, int column,
                                         int row);

/* ---- ages.c: how long cells have lived; on a large world, only those around one cell ---- */

/* Start from a zeroed struct. */
struct term_life_ages {
    struct term_life_point corner;
    size_t width, height;
    uint8_t *generations; /* in which each cell has been seen alive, running */
};

/* Call it after each generation. */
void term_life_ages_count(struct term_life_ages *ages, const struct life_world *world,
                          struct term_life_point around);

/* 0 for a newborn cell, and for one that is not followed. */
unsigned term_life_age(const struct term_life_ages *ages, struct term_life_point cell);

/* Makes one cell newborn, or all of them; the latter also frees the memory. */
void term_life_ages_forget(struct term_life_ages *ages, struct term_life_point cell);
void term_life_ages_clear(struct term_life_ages *ages);

/* ---- editor.c: the screen's state, and everything that changes its world ---- */

enum { TERM_LIFE_UNDO_MAX = 100, TERM_LIFE_DOUBLINGS_MAX = 60 };

struct term_life_snapshot {
    struct life_world world;
    bool unsaved;
};

struct term_life_editor {
    const struct term_life_setup *setup;
    struct life_world *world;
    struct life_engine *engine; /* open from the first step after an edit to the next edit */
    bool unsaved;               /* cells were drawn since the last save */
    struct term_life_snapshot history[TERM_LIFE_UNDO_MAX];
    size_t history_count;
    uint64_t soups; /* drawn so far */

    bool running;
    unsigned speed;
    uint64_t next_step;           /* by clock_now */
    unsigned doublings;           /* a step is 2^doublings generations */
    uint64_t owed;                /* generations of the steps begun that are still to be computed */
    uint64_t stride, stride_time; /* how many are computed between two looks at the keys */

    struct term_life_camera camera;
    struct term_life_point cursor;
    unsigned pen; /* the state that a click draws */
    bool stroking;
    unsigned stroke_state; /* what a drag draws: the same as the click that began it */
    bool by_age;
    struct term_life_ages ages;

    struct buffer path;
    bool path_is_ours; /* it was saved to, so it may be replaced without asking */
    bool quitting;
};

/* Each of these can be undone; a run or a series of steps is undone as a whole. */
void term_life_toggle(struct term_life_editor *editor);
void term_life_reset(struct term_life_editor *editor);
void term_life_randomize(struct term_life_editor *editor);
void term_life_step(struct term_life_editor *editor);
void term_life_undo(struct term_life_editor *editor);

/* A long step is only begun by term_life_step. This takes it further, while any of it is owed. */
void term_life_stride(struct term_life_editor *editor);

/* Stops the run, even in the middle of a step. */
static inline void term_life_pause(struct term_life_editor *editor)
{
    editor->running = false;
    editor->owed = 0;
}

/* Carries the last toggle on to another cell, as part of the same edit. */
void term_life_stroke(struct term_life_editor *editor, struct term_life_point to);

/* Frees all but the world. */
void term_life_editor_free(struct term_life_editor *editor);

/* screen.c draws between the title bar and row `bottom`. */
void term_life_draw(struct term_life_editor *editor, int bottom);

/* saving.c */
void term_life_save(struct term_life_editor *editor);
void term_life_quit(struct term_life_editor *editor);

#endif
