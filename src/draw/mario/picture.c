/* Drawing levels one under another, each with its ruler, its goal and Mario's path. */
#include "draw/mario/private.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Around a level, in blocks: the sky above, the ruler below, and the goal to its right. */
enum { SKY_ROWS = 2, RULER_ROWS = 1, GOAL_COLUMNS = 1 };

enum { BLOCK_PIXELS = 32, SIDE_PIXELS = 4096, SPRITE_PIXELS_MIN = 8, RULER_PIXELS_MIN = 16 };

/* Delays are in hundredths of a second. A long or large animation skips ticks. */
enum { TICK_DELAY = 4, START_DELAY = 50, END_DELAY = 200 };
enum { FRAMES_MAX = 1000, ANIMATION_PIXELS_MAX = 1 << 30 };

/* A level's place on the canvas. */
struct scene {
    struct draw_canvas *canvas;
    const struct mario_level *level;
    int block;  /* in pixels */
    int ground; /* the y of height 0 */
    bool no_path;
};

static size_t rows_of(const struct mario_level *level)
{
    return SKY_ROWS + level->height + RULER_ROWS;
}

bool draw_mario_add(struct draw_mario_picture *picture, struct mario_level *level,
                    struct error *error)
{
    const size_t columns = MAX(picture->columns, level->width + GOAL_COLUMNS);
    const size_t rows = picture->rows + rows_of(level), block = MAX(picture->options.cell, 1);
    if (!draw_fits(columns, rows, block))
        return error_set(error,
                         _("with this level the picture would be %zux%zu pixels, past the limit "
                           "of %d a side or %d in all"),
                         columns * block, rows * block, DRAW_SIDE_MAX, DRAW_PIXELS_MAX);
    picture->columns = columns;
    picture->rows = rows;
    picture->levels =
        memory_grow(picture->levels, &picture->capacity, picture->count + 1, sizeof *level);
    picture->levels[picture->count++] = *level;
    *level = (struct mario_level){0};
    return true;
}

/* The square that stands on `height` in a column. */
static struct draw_rect square_at(const struct scene *scene, size_t column, size_t height)
{
    const int block = scene->block;
    return (struct draw_rect){(int)column * block, scene->ground - ((int)height + 1) * block, block,
                              block};
}

/* Blocks too small for a sprite get a plain colour, or nothing if that colour is the sky. */
static void paint(const struct scene *scene, struct draw_rect square,
                  const struct draw_sprite *sprite, draw_color color)
{
    if (sprite && scene->block >= SPRITE_PIXELS_MIN)
        draw_stamp(scene->canvas, square, sprite);
    else if (color != DRAW_SKY)
        draw_fill(scene->canvas, square, color);
}

static void paint_number(const struct scene *scene, size_t number, int centre, int top, int dot)
{
    /* Each digit is three dots wide and five high. One octal digit holds a row of it. */
    static const unsigned glyphs[] = {075557, 026227, 071747, 071717, 055711,
                                      074717, 074757, 071111, 075757, 075717};
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%zu", number);
    int left = MAX(0, centre - (4 * count - 1) * dot / 2);
    for (const char *digit = digits; *digit; digit++, left += 4 * dot) {
        for (int i = 0; i < 15; i++) {
            const struct draw_rect rect = {left + i % 3 * dot, top + i / 3 * dot, dot, dot};
            if (glyphs[*digit - '0'] >> (14 - i) & 1)
                draw_fill(scene->canvas, rect, DRAW_WHITE);
        }
    }
}

/* Column numbers, by which to follow the trace of mario-run. */
static void paint_ruler(const struct scene *scene)
{
    const int block = scene->block, dot = block / DRAW_SPRITE_DOTS;
    draw_fill(scene->canvas, (struct draw_rect){0, scene->ground, DRAW_SIDE_MAX, block}, DRAW_INK);
    for (size_t column = 0; block >= RULER_PIXELS_MIN && column < scene->level->width; column++) {
        const int centre = (int)column * block + block / 2;
        const bool numbered = column % 5 == 0;
        const struct draw_rect mark = {centre - dot / 2, scene->ground + 2 * dot, dot,
                                       numbered ? 3 * dot : dot};
        draw_fill(scene->canvas, mark, DRAW_WHITE);
        if (numbered)
            paint_number(scene, column, centre, scene->ground + 7 * dot, dot);
    }
}

/* The goal is level with Mario's arrival. Without a path, it is low enough never to be a wall. */
static void paint_goal(const struct scene *scene)
{
    const struct mario_level *level = scene->level;
    const struct mario_summary summary = mario_summarize(level);
    size_t height = level->columns[level->width - 1].height;
    if (scene->no_path && level->width > 1)
        height = MIN(height, level->columns[level->width - 2].height);
    else if (summary.finished)
        height = summary.last.height;
    for (size_t i = 0; i < height; i++)
        paint(scene, square_at(scene, level->width, i), &draw_mario_goal, DRAW_WHITE);
    paint(scene, square_at(scene, level->width, height), &draw_mario_pole, DRAW_SKY);
    paint(scene, square_at(scene, level->width, height + 1), &draw_mario_flag, DRAW_SKY);
}

static void paint_level(const struct scene *scene)
{
    const struct mario_level *level = scene->level;
    for (size_t column = 1; column + 2 < level->width; column += 6 + column % 4) {
        for (size_t half = 0; half < COUNT_OF(draw_mario_cloud); half++)
            paint(scene, square_at(scene, column + half, level->height + 1),
                  &draw_mario_cloud[half], DRAW_SKY);
    }
    for (size_t line = 0; line < level->height; line++) {
        for (size_t column = 0; column < level->width; column++) {
            /* Levels are padded with [ ], whose outlines would fill the sky. */
            if (line > 0 && line >= level->columns[column].height)
                continue;
            const struct draw_mario_look look =
                draw_mario_blocks[mario_level_cell(level, column, line)];
            paint(scene, square_at(scene, column, line), look.sprite, look.color);
        }
    }
    paint_goal(scene);
    paint_ruler(scene);
}

static struct draw_rect square_of_mario(const struct scene *scene, struct draw_mario_point point)
{
    struct draw_rect square = square_at(scene, 0, 0);
    square.x += point.x * scene->block / DRAW_UNITS_PER_BLOCK;
    square.y -= point.y * scene->block / DRAW_UNITS_PER_BLOCK;
    return square;
}

static void paint_dot(const struct scene *scene, struct draw_rect square, int size, bool sprint)
{
    const int margin = (scene->block - size) / 2;
    draw_fill(scene->canvas, (struct draw_rect){square.x + margin, square.y + margin, size, size},
              sprint ? DRAW_RED : DRAW_INK);
}

/* Small dots along the latest tick, and a large one where Mario lands. */
static void paint_trail(const struct scene *scene, struct draw_mario_point before,
                        const struct draw_mario_path *path)
{
    const struct draw_rect from = square_of_mario(scene, before);
    const struct draw_rect to = square_of_mario(scene, path->point);
    const int dx = to.x - from.x, dy = to.y - from.y, size = MAX(1, scene->block / 16);
    const int dots = MAX(1, (int)sqrt(dx * dx + dy * dy) / (2 * size));
    for (int i = 1; i <= dots; i++) {
        const struct draw_rect square = {.x = from.x + dx * i / dots, .y = from.y + dy * i / dots};
        paint_dot(scene, square, size, path->sprint);
    }
    if (path->tick == DRAW_TICKS_PER_STEP)
        paint_dot(scene, to, scene->block / 5, path->sprint);
}

static void paint_run(const struct scene *scene, size_t ticks)
{
    struct draw_mario_path path = draw_mario_path_start(scene->level);
    if (!scene->no_path)
        paint_trail(scene, path.point, &path);
    for (struct draw_mario_point before = path.point; ticks-- > 0 && draw_mario_path_next(&path);
         before = path.point)
        paint_trail(scene, before, &path);
    const struct mario_step last = path.run.step;
    if (last.action == MARIO_WALL && !scene->no_path)
        paint(scene, square_at(scene, last.column, last.height - 1), &draw_mario_crash, DRAW_RED);
    paint(scene, square_of_mario(scene, path.point), &draw_mario_poses[path.pose], DRAW_RED);
}

static struct scene next_scene(struct scene scene, const struct mario_level *level)
{
    scene.level = level;
    scene.ground += (int)rows_of(level) * scene.block;
    return scene;
}

/* How many ticks it takes for every Mario to reach his last pose. */
static size_t count_ticks(const struct draw_mario_picture *picture)
{
    size_t most = 0;
    for (size_t i = 0; i < picture->count; i++) {
        struct draw_mario_path path = draw_mario_path_start(&picture->levels[i]);
        size_t ticks = 1;
        while (draw_mario_path_next(&path))
            ticks++;
        most = MAX(most, ticks);
    }
    return most;
}

/* `above` is an empty scene above the canvas, from which next_scene steps down to each level. */
static void paint_frame(const struct draw_mario_picture *picture, struct scene above, size_t ticks,
                        struct draw_frame frame)
{
    draw_begin_frame(above.canvas, frame);
    for (size_t i = 0; i < picture->count; i++) {
        above = next_scene(above, &picture->levels[i]);
        paint_run(&above, ticks);
    }
    draw_end_frame(above.canvas);
}

static int choose_block(const struct draw_mario_picture *picture)
{
    size_t block = BLOCK_PIXELS;
    while (block > 1 && MAX(picture->columns, picture->rows) * block > SIDE_PIXELS)
        block /= 2;
    return (int)(picture->options.cell ? picture->options.cell : block);
}

static void paint_picture(const struct draw_mario_picture *picture, struct writer *out)
{
    const int block = choose_block(picture);
    const int width = (int)picture->columns * block, height = (int)picture->rows * block;
    const struct draw_format *format =
        picture->options.format ? picture->options.format : &draw_png;
    struct draw_canvas *canvas = draw_canvas_open(out, format, width, height, draw_mario_palette);
    const struct scene above = {canvas, NULL, block, -RULER_ROWS * block, picture->no_path};
    struct scene scene = above;
    for (size_t i = 0; i < picture->count; i++) {
        scene = next_scene(scene, &picture->levels[i]);
        paint_level(&scene);
    }

    const bool moves = format == &draw_gif && !picture->options.still;
    const size_t ticks = picture->no_path ? 0 : count_ticks(picture);
    const size_t frames = (size_t)MIN(FRAMES_MAX, ANIMATION_PIXELS_MAX / (width * height));
    const size_t stride = 1 + ticks / frames;
    for (size_t tick = 0; moves && tick < ticks; tick += stride) {
        const struct draw_frame frame = {.delay = tick == 0 ? START_DELAY : TICK_DELAY};
        paint_frame(picture, above, tick, frame);
        progress_report(_("drawn %zu%%"), 100 * tick / ticks);
    }
    paint_frame(picture, above, ticks, (struct draw_frame){.delay = END_DELAY, .last = true});
    draw_canvas_close(canvas);
}

void draw_mario_finish(struct draw_mario_picture *picture, struct writer *out)
{
    if (picture->count > 0)
        paint_picture(picture, out);
    for (size_t i = 0; i < picture->count; i++)
        mario_level_free(&picture->levels[i]);
    free(picture->levels);
    *picture = (struct draw_mario_picture){0};
}
