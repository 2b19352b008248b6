/* Drawing one moment of Mario's run. */
#ifndef LUDIX_TERM_MARIO_PRIVATE_H
#define LUDIX_TERM_MARIO_PRIVATE_H

#include "term/mario/mario.h"
#include "term/term.h"

/* A step is drawn in this many frames. */
enum { TERM_MARIO_FRAMES = 4 };

/* Time is counted in frames: at frame n * TERM_MARIO_FRAMES, Mario has just made step n. */
struct term_mario_scene {
    const struct mario_level *level;
    struct mario_summary summary;
    struct mario_step *steps; /* the trace, and after a win one more step to the flag */
    size_t count;
    size_t frame;
};

static inline size_t term_mario_last_frame(const struct term_mario_scene *scene)
{
    return (scene->count - 1) * TERM_MARIO_FRAMES;
}

/* stage.c: the blocks and Mario. */
void term_mario_draw_stage(const struct term_mario_scene *scene, struct term_rect room);

/* panel.c: the trace so far, and the summary. */
void term_mario_draw_panel(const struct term_mario_scene *scene, struct term_rect room);

#endif
