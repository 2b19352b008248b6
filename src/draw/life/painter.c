/* Painting Life boards on a canvas: their grid, and their cells coloured by age or by state. */
#include "draw/life/private.h"

#include <stdlib.h>
#include <string.h>

enum { DEAD, GRID, ALIVE, NEWBORN, AGES = 8, COLORS = NEWBORN + AGES, PALETTE_MAX = 255 };

/* On smaller cells, grid lines would hide too much. */
enum { GRID_CELL_MIN = 5 };

/* Around boards that are side by side: room for an outline, and for a gap. */
enum { MARGIN_MIN = 3 };

static const uint32_t screen_colors[COLORS] = {
    0x10141C, 0x2A3140, 0xF4F4EC, 0x4CF05A, 0x30E078, 0x22D098,
    0x20BEB6, 0x24A8D0, 0x2C92E6, 0x367EF6, 0x406CFF,
};
static const uint32_t paper_colors[COLORS] = {
    0xFFFFFF, 0xC8CCD2, 0x000000, 0x2CC43C, 0x1CB458, 0x12A474,
    0x109290, 0x147EA8, 0x1A68BC, 0x2254CC, 0x2840D8,
};

struct board {
    uint8_t *ages; /* of each square, or else its state; 0 is dead */
    int columns, rows;
    char *label;
};

/*
 * The canvas must be told which frame is the last. With style.loop the last board may be left out,
 * so a board is painted only when the one after it is complete.
 */
struct draw_life_painter {
    struct writer *out;
    struct draw_life_style style;
    struct draw_life_layout layout;
    size_t squares;
    int cell, line;  /* the width of a square, and of a grid line: 1 or 0 */
    unsigned oldest; /* age, or the last state */
    uint32_t palette[PALETTE_MAX];
    size_t palette_size;
    draw_color colors[LIFE_STATES_MAX]; /* by age or state */
    struct board latest, before;
    int64_t moved_x, moved_y; /* from `before` to `latest`, in squares */
    uint8_t *first;           /* the first board's ages, in a loop */
    uint64_t begun, painted;
    struct draw_canvas *canvas;
};

/* Around each board, in pixels. */
static unsigned margin_of(const struct draw_life_layout *layout)
{
    return layout->across ? MAX(layout->cell / 2, MARGIN_MIN) : 0;
}

static uint64_t count_pixels(const struct draw_life_layout *layout, uint64_t boards,
                             uint64_t squares)
{
    return boards * (squares * layout->cell + 2 * (uint64_t)margin_of(layout));
}

static uint64_t width_of(const struct draw_life_layout *layout)
{
    return count_pixels(layout, MAX(layout->across, 1), layout->columns);
}

static uint64_t height_of(const struct draw_life_layout *layout)
{
    return count_pixels(layout, MAX(layout->down, 1), layout->rows);
}

bool draw_life_fits(struct draw_life_layout layout, uint64_t most)
{
    /* The first test keeps the products from overflowing. */
    return draw_fits(layout.columns, layout.rows, layout.cell) &&
           MAX(width_of(&layout), height_of(&layout)) <= most &&
           draw_fits(width_of(&layout), height_of(&layout), 1);
}

static draw_color nearest_color(const struct draw_life_painter *painter, uint32_t rgb)
{
    size_t best = 0;
    for (size_t i = 1; i < painter->palette_size; i++) {
        if (life_color_distance(painter->palette[i], rgb) <
            life_color_distance(painter->palette[best], rgb))
            best = i;
    }
    return (draw_color)best;
}

/* A rule may choose its own background, except on paper, where its white is drawn grey. */
static void choose_colors(struct draw_life_painter *painter)
{
    enum { FAINT = 3 * 32 * 32, GREY = 0x606060 };
    const struct draw_life_style *style = &painter->style;
    painter->palette_size = style->age ? COLORS : ALIVE + 1;
    memcpy(painter->palette, style->paper ? paper_colors : screen_colors, sizeof screen_colors);
    for (unsigned age = 1; age <= painter->oldest; age++)
        painter->colors[age] = (draw_color)(style->age ? NEWBORN + age - 1 : ALIVE);
    uint32_t rgb;
    if (style->age || (style->paper && painter->oldest == 1))
        return;
    if (!style->paper && life_rule_color(&style->rule, 0, &rgb)) {
        painter->palette[DEAD] = rgb;
        painter->palette[GRID] = life_color_between(rgb, 0x808080, 2, 6);
    }
    for (unsigned state = 1; state <= painter->oldest && life_rule_color(&style->rule, state, &rgb);
         state++) {
        if (style->paper && life_color_distance(rgb, paper_colors[DEAD]) < FAINT)
            rgb = GREY;
        painter->palette_size = MIN(ALIVE + state, PALETTE_MAX);
        if (ALIVE + state <= PALETTE_MAX)
            painter->palette[ALIVE + state - 1] = rgb;
        painter->colors[state] = nearest_color(painter, rgb);
    }
}

struct draw_life_painter *draw_life_painter_open(struct writer *out, struct draw_life_style style,
                                                 struct draw_life_layout layout)
{
    struct draw_life_painter *painter = memory_new(1, sizeof *painter);
    *painter = (struct draw_life_painter){
        .out = out,
        .style = style,
        .layout = layout,
        .squares = layout.columns * layout.rows,
        .cell = (int)layout.cell,
        .line = !style.no_grid && layout.cell >= GRID_CELL_MIN,
        .oldest = style.age ? AGES : life_rule_states(&style.rule) - 1,
        .latest.ages = memory_new(layout.columns, layout.rows),
        .before.ages = memory_new(layout.columns, layout.rows),
    };
    choose_colors(painter);
    return painter;
}

static bool is_animated(const struct draw_life_painter *painter)
{
    return painter->begun > 1 && !painter->layout.across && !painter->style.options.still &&
           painter->style.options.format != &draw_png;
}

/* Draws lines `step` apart. The last ones lie just inside the right and bottom edges. */
static void paint_lines(const struct draw_life_painter *painter, struct draw_rect at, int step_x,
                        int step_y)
{
    for (int x = 0; x <= at.width; x += step_x)
        draw_fill(painter->canvas,
                  (struct draw_rect){at.x + MIN(x, at.width - 1), at.y, 1, at.height}, GRID);
    for (int y = 0; y <= at.height; y += step_y)
        draw_fill(painter->canvas,
                  (struct draw_rect){at.x, at.y + MIN(y, at.height - 1), at.width, 1}, GRID);
}

static void open_canvas(struct draw_life_painter *painter)
{
    const struct draw_format *format = painter->style.options.format;
    if (!format)
        format = is_animated(painter) ? &draw_gif : &draw_png;
    const struct draw_palette palette = {painter->palette, painter->palette_size, ""};
    const struct draw_rect whole = {0, 0, (int)width_of(&painter->layout),
                                    (int)height_of(&painter->layout)};
    painter->canvas = draw_canvas_open(painter->out, format, whole.width, whole.height, palette);
    if (painter->layout.across)
        draw_begin_frame(painter->canvas, (struct draw_frame){.last = true});
    else if (painter->line)
        paint_lines(painter, whole, painter->cell, painter->cell);
}

/* One colour at a time keeps an SVG short. Each square has a grid line above it and on its left. */
static void paint_age(const struct draw_life_painter *painter, const struct board *board,
                      struct draw_rect place, uint8_t age)
{
    const draw_color color = painter->colors[age];
    const int cell = painter->cell, line = painter->line;
    const uint8_t *row = board->ages;
    for (int y = 0; y < board->rows; y++, row += painter->layout.columns) {
        const uint8_t *const end = row + board->columns;
        for (const uint8_t *at = row; (at = memchr(at, age, (size_t)(end - at)));) {
            const uint8_t *const first = at++;
            while (!line && at < end && *at == age)
                at++;
            const struct draw_rect rect = {place.x + (int)(first - row) * cell + line,
                                           place.y + y * cell + line,
                                           (int)(at - first) * cell - line - (at == end ? line : 0),
                                           cell - line - (y + 1 == board->rows ? line : 0)};
            draw_fill(painter->canvas, rect, color);
        }
    }
}

/* For boards side by side: draws the next one's grid or outline, and returns its place. */
static struct draw_rect place_board(const struct draw_life_painter *painter,
                                    const struct board *board)
{
    const struct draw_life_layout *layout = &painter->layout;
    const struct draw_rect at = {
        (int)(count_pixels(layout, painter->painted % layout->across, layout->columns) +
              margin_of(layout)),
        (int)(count_pixels(layout, painter->painted / layout->across, layout->rows) +
              margin_of(layout)),
        board->columns * painter->cell, board->rows * painter->cell};
    const struct draw_rect around = {at.x - 1, at.y - 1, at.width + 2, at.height + 2};
    if (painter->line)
        paint_lines(painter, at, painter->cell, painter->cell);
    else
        paint_lines(painter, around, around.width, around.height);
    return at;
}

static void paint_board(struct draw_life_painter *painter, const struct board *board, bool last)
{
    const bool shares_frame = painter->layout.across > 0;
    if (!last && !shares_frame && !is_animated(painter))
        return;
    if (!painter->canvas)
        open_canvas(painter);
    if (!shares_frame)
        draw_begin_frame(painter->canvas,
                         (struct draw_frame){board->label, painter->style.delay, last});
    const struct draw_rect place =
        shares_frame ? place_board(painter, board) : (struct draw_rect){0};
    for (unsigned age = 1; age <= painter->oldest; age++)
        paint_age(painter, board, place, (uint8_t)age);
    if (last || !shares_frame)
        draw_end_frame(painter->canvas);
    painter->painted++;
}

static int own_size(const struct draw_life_painter *painter, uint64_t cells, uint64_t most)
{
    return (int)(cells && painter->layout.zoom == 0 ? cells : most);
}

void draw_life_painter_next(struct draw_life_painter *painter, const char *label,
                            struct draw_life_placement placement)
{
    if (painter->begun == 1 && painter->style.loop)
        painter->first =
            memcpy(memory_new(painter->squares, 1), painter->latest.ages, painter->squares);
    if (painter->begun > 1)
        paint_board(painter, &painter->before, false);
    const struct board spare = painter->before;
    free(spare.label);
    painter->before = painter->latest;
    painter->latest = (struct board){memset(spare.ages, 0, painter->squares),
                                     own_size(painter, placement.width, painter->layout.columns),
                                     own_size(painter, placement.height, painter->layout.rows),
                                     memory_copy_string(label)};
    painter->moved_x = placement.moved_x / (INT64_C(1) << painter->layout.zoom);
    painter->moved_y = placement.moved_y / (INT64_C(1) << painter->layout.zoom);
    painter->begun++;
}

void draw_life_painter_mark(void *context, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    struct draw_life_painter *painter = context;
    const uint64_t columns = painter->layout.columns,
                   old_y = (uint64_t)y + (uint64_t)painter->moved_y;
    uint8_t *ages = painter->latest.ages + (uint64_t)y * columns + x;
    for (uint64_t i = 0; i < length; i++) {
        const uint64_t old_x = (uint64_t)x + i + (uint64_t)painter->moved_x;
        const bool was_seen = old_x < columns && old_y < painter->layout.rows;
        const unsigned age = was_seen ? painter->before.ages[old_y * columns + old_x] + 1U : 1;
        ages[i] = (uint8_t)MIN(painter->style.age ? age : state, painter->oldest);
    }
}

/* Ages are not compared, because every cell of the first board is newborn. */
static bool repeats_first(const struct draw_life_painter *painter)
{
    for (size_t i = 0; i < painter->squares; i++) {
        if (painter->style.age ? !painter->first[i] != !painter->latest.ages[i]
                               : painter->first[i] != painter->latest.ages[i])
            return false;
    }
    return true;
}

void draw_life_painter_close(struct draw_life_painter *painter)
{
    const bool loops = painter->first && is_animated(painter) && repeats_first(painter);
    if (painter->begun > 1)
        paint_board(painter, &painter->before, loops);
    if (!loops)
        paint_board(painter, &painter->latest, true);
    draw_canvas_close(painter->canvas);
    free(painter->latest.label);
    free(painter->latest.ages);
    free(painter->before.label);
    free(painter->before.ages);
    free(painter->first);
    free(painter);
}
