#include <stdio.h>

#include "base/base.h"
#include "term/mario/private.h"
#include "term/term.h"

/* In columns and rows. */
enum { BLOCK_WIDTH = 4, BLOCK_HEIGHT = 2, MARIO_HEIGHT = 3 };

/* Columns from the level's left edge, and rows above its ground. */
struct place {
    int x, y;
};

struct stage {
    struct term_rect room;
    struct place corner; /* what shows at the bottom left */
};

static void put(const struct stage *stage, int x, int y, struct term_style style, const char *text)
{
    const struct term_rect room = stage->room;
    x += room.x - stage->corner.x;
    y = room.y + room.height - 1 - (y - stage->corner.y);
    if (term_rect_holds(room, x, y))
        term_put(x, y, style, text);
}

static void draw_block(const struct stage *stage, int column, int line, enum mario_block block)
{
    static const enum term_color colors[MARIO_GAP] = {
        [MARIO_BRICK] = TERM_BROWN, [MARIO_TRAMPOLINE] = TERM_GREEN, [MARIO_FAST] = TERM_YELLOW,
        [MARIO_SLOW] = TERM_PURPLE, [MARIO_RANDOM] = TERM_ORANGE,
    };
    const struct term_style style = TERM_STYLE(term_ink_on(colors[block]), colors[block]);
    const char symbol[] = {mario_block_text(block)[1], '\0'};
    const char *const rows[BLOCK_HEIGHT][BLOCK_WIDTH] = {{"└", "─", "─", "┘"},
                                                         {"┌", symbol, symbol, "┐"}};
    for (int y = 0; y < BLOCK_HEIGHT; y++) {
        for (int x = 0; x < BLOCK_WIDTH; x++)
            put(stage, column * BLOCK_WIDTH + x, line * BLOCK_HEIGHT + y, style, rows[y][x]);
    }
}

static void draw_blocks(const struct stage *stage, const struct mario_level *level)
{
    const int first_column = MAX(stage->corner.x, 0) / BLOCK_WIDTH;
    const int last_column =
        MIN((stage->corner.x + stage->room.width) / BLOCK_WIDTH, (int)level->width - 1);
    const int last_line =
        MIN((stage->corner.y + stage->room.height) / BLOCK_HEIGHT, (int)level->height - 1);
    for (int column = first_column; column <= last_column; column++) {
        for (int line = stage->corner.y / BLOCK_HEIGHT; line <= last_line; line++) {
            const enum mario_block block = mario_level_cell(level, (size_t)column, (size_t)line);
            if (mario_block_is_solid(block))
                draw_block(stage, column, line, block);
        }
    }
}

/* Numbers the columns under the stage, as the trace does. */
static void draw_ruler(const struct stage *stage, const struct mario_level *level)
{
    const struct term_rect room = stage->room;
    for (int column = MAX(stage->corner.x, 0) / BLOCK_WIDTH; column < (int)level->width; column++) {
        char number[16];
        const int length = snprintf(number, sizeof number, "%2d", column);
        const int x = room.x + column * BLOCK_WIDTH - stage->corner.x + 1;
        if (x + length > room.x + room.width)
            break;
        if (x >= room.x && (length < BLOCK_WIDTH || column % 2 == 0))
            term_put(x, room.y + room.height, TERM_QUIET, number);
    }
}

/* Beyond the last column: a stretch of ground at the height where Mario leaves, and a flag. */
static void draw_goal(const struct stage *stage, const struct term_mario_scene *scene)
{
    const struct mario_level *level = scene->level;
    const unsigned height = scene->summary.finished ? scene->steps[scene->count - 1].height
                                                    : level->columns[level->width - 1].height;
    const int left = (int)level->width * BLOCK_WIDTH;
    const int top = (int)MAX(height, 1) * BLOCK_HEIGHT;
    for (int x = left; x < left + 2 * BLOCK_WIDTH; x++)
        put(stage, x, top - 1, TERM_STYLE(TERM_WHITE, TERM_SKY), "▀");
    const int pole = left + BLOCK_WIDTH + 1;
    for (int y = top; y < top + MARIO_HEIGHT; y++)
        put(stage, pole, y, TERM_STYLE(TERM_BLACK, TERM_SKY), "│");
    for (int x = pole + 1; x <= pole + 2; x++)
        put(stage, x, top + MARIO_HEIGHT - 1, TERM_STYLE(TERM_RED, TERM_SKY),
            term_has_unicode() ? "█" : ">");
}

static enum term_color pixel_color(char pixel)
{
    static const enum term_color colors[128] = {[' '] = TERM_SKY,
                                                ['r'] = TERM_RED,
                                                ['s'] = TERM_SKIN,
                                                ['b'] = TERM_BLUE,
                                                ['k'] = TERM_BLACK};
    return colors[(int)pixel];
}

static void draw_mario(const struct stage *stage, struct place feet, bool striding)
{
    const char *const pixels[2 * MARIO_HEIGHT] = {
        " rr ", " rrr", "kss ", "rbbr", " bb ", striding ? "k  k" : " kk ",
    };
    const char *const letters[MARIO_HEIGHT] = {" o  ", "/M\\ ", striding ? "/ \\ " : " H  "};
    for (int row = 0; row < MARIO_HEIGHT; row++) {
        const int y = feet.y + MARIO_HEIGHT - 1 - row;
        for (int x = 0; x < BLOCK_WIDTH; x++) {
            const char upper = pixels[2 * row][x], lower = pixels[2 * row + 1][x];
            if (!term_has_color() || !term_has_unicode()) {
                if (letters[row][x] != ' ')
                    put(stage, feet.x + x, y, TERM_BOLD(TERM_RED, TERM_SKY),
                        (char[]){letters[row][x], '\0'});
            } else if (upper != ' ' || lower != ' ') {
                put(stage, feet.x + x, y, TERM_STYLE(pixel_color(upper), pixel_color(lower)), "▀");
            }
        }
    }
}

/* At a wall Mario stays where he was; in a hole he sinks until only his cap shows. */
static struct place place_after(const struct term_mario_scene *scene, size_t index)
{
    const struct mario_step *step =
        &scene->steps[index - (scene->steps[index].action == MARIO_WALL)];
    return (struct place){(int)step->column * BLOCK_WIDTH, step->action == MARIO_HOLE
                                                               ? 1 - MARIO_HEIGHT
                                                               : (int)step->height * BLOCK_HEIGHT};
}

static struct place place_now(const struct term_mario_scene *scene)
{
    const size_t index = scene->frame / TERM_MARIO_FRAMES;
    const int part = (int)(scene->frame % TERM_MARIO_FRAMES);
    const struct place from = place_after(scene, index);
    if (part == 0)
        return from;
    const struct place to = place_after(scene, index + 1);
    const bool jumps = to.y > from.y || to.x - from.x > BLOCK_WIDTH ||
                       scene->steps[index + 1].action == MARIO_WALL;
    return (struct place){from.x + (to.x - from.x) * part / TERM_MARIO_FRAMES,
                          MAX(from.y, to.y) + (jumps && part == TERM_MARIO_FRAMES / 2)};
}

void term_mario_draw_stage(const struct term_mario_scene *scene, struct term_rect room)
{
    room.height--;
    const struct place feet = place_now(scene);
    const int spare = ((int)scene->level->width + 2) * BLOCK_WIDTH - room.width;
    const struct stage stage = {
        room,
        {spare < 0 ? spare / 2 : term_clamp(feet.x - room.width / 3, 0, spare),
         MAX(feet.y + MARIO_HEIGHT + 1 - room.height, 0)},
    };
    term_fill(room, TERM_STYLE(TERM_BLACK, TERM_SKY));
    draw_blocks(&stage, scene->level);
    draw_goal(&stage, scene);
    draw_mario(&stage, feet, scene->frame % 2);
    draw_ruler(&stage, scene->level);
}
