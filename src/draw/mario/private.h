/* What picture.c draws with. */
#ifndef LUDIX_DRAW_MARIO_PRIVATE_H
#define LUDIX_DRAW_MARIO_PRIVATE_H

#include "draw/mario/mario.h"
#include "mario/mario.h"

/* ---- Colours and sprites: art.c ---- */

enum draw_mario_color {
    DRAW_SKY,
    DRAW_WHITE,
    DRAW_INK,
    DRAW_RED,
    DRAW_YELLOW,
    DRAW_BRICK,
    DRAW_GREEN,
    DRAW_PURPLE,
};

enum draw_mario_pose { DRAW_STANDING, DRAW_STRIDING, DRAW_JUMPING, DRAW_DAZED, DRAW_CHEERING };

extern const struct draw_palette draw_mario_palette;

/* A block's sprite, and the one colour that stands for it when it is too small for that. */
struct draw_mario_look {
    const struct draw_sprite *sprite;
    draw_color color;
};

/* Indexed by enum mario_block. A gap has no sprite; a [?] must first be replaced by a block. */
extern const struct draw_mario_look draw_mario_blocks[];

extern const struct draw_sprite draw_mario_poses[];
extern const struct draw_sprite draw_mario_goal, draw_mario_pole, draw_mario_flag, draw_mario_crash;
extern const struct draw_sprite draw_mario_cloud[2];

/* ---- Where Mario is at each tick of the animation: path.c ---- */

enum { DRAW_TICKS_PER_STEP = 6, DRAW_UNITS_PER_BLOCK = 96 };

/* The bottom left corner of Mario's square, in those units; y grows upwards. */
struct draw_mario_point {
    int x, y;
};

struct draw_mario_path {
    struct draw_mario_point point;
    enum draw_mario_pose pose;
    bool sprint;

    struct mario_run run;
    struct mario_step from, to;
    int tick; /* within the step */
};

/* Puts Mario at his start. Past the last column he takes one more step, onto the goal. */
struct draw_mario_path draw_mario_path_start(const struct mario_level *level);

/* Moves on by a tick. False, with Mario in his last pose, once the run is over. */
bool draw_mario_path_next(struct draw_mario_path *path);

#endif
