/* Drawing the board and the lines above it. */
#include "term/life/private.h"

#include <stdlib.h>

#include "base/base.h"
#include "term/term.h"

struct sight {
    const struct term_life_editor *editor;
    struct life_world dots;
    int64_t cursor_column, cursor_row;
};

struct dot {
    bool alive, has_cursor;
    enum term_color color;
    char mark; /* stands in for the colour; 0 unless ages or states show */
};

/* The terminal's colour that is nearest to the rule's. None is dark, like the board. */
static enum term_color color_of(const struct life_rule *rule, unsigned state)
{
    static const uint32_t shades[] = {
        [TERM_WHITE] = 0xFFFFFF,  [TERM_GREY] = 0xA8A8A8,   [TERM_RED] = 0xD70000,
        [TERM_ORANGE] = 0xFF8700, [TERM_YELLOW] = 0xFFD700, [TERM_LIME] = 0x87FF00,
        [TERM_GREEN] = 0x00AF00,  [TERM_TEAL] = 0x00AF87,   [TERM_CYAN] = 0x00D7FF,
        [TERM_BLUE] = 0x005FFF,   [TERM_PURPLE] = 0x8700D7, [TERM_PINK] = 0xFF87D7,
        [TERM_BROWN] = 0xAF5F00};
    enum term_color best = TERM_WHITE;
    uint32_t rgb;
    const bool has_color = life_rule_color(rule, state, &rgb);
    for (enum term_color color = best; has_color && color < COUNT_OF(shades); color++) {
        if (life_color_distance(shades[color], rgb) < life_color_distance(shades[best], rgb))
            best = color;
    }
    return best;
}

static struct dot dot_at(const struct sight *sight, int column, int row)
{
    static const struct {
        unsigned from;
        enum term_color color;
        char mark;
    } ages[] = {{0, TERM_LIME, '+'},
                {1, TERM_GREEN, 'o'},
                {3, TERM_TEAL, 'O'},
                {6, TERM_CYAN, '@'},
                {12, TERM_BLUE, '#'}};
    const struct term_life_editor *editor = sight->editor;
    const struct term_life_camera *camera = &editor->camera;
    const struct term_life_point cell = term_life_cell_of(camera, column, row);
    const struct term_life_point nearest = term_life_clamp(editor->world, cell);
    const unsigned shift = term_life_shift(camera);
    /* A tube's view goes on past its edges. */
    if (row >= camera->rows || nearest.x >> shift != cell.x >> shift ||
        nearest.y >> shift != cell.y >> shift)
        return (struct dot){.color = TERM_BACKGROUND};
    const bool odd = camera->zoom <= 0 || (camera->first.x ^ camera->first.y ^ column ^ row) & 1;
    const struct life_rule *rule = &editor->world->rule;
    const unsigned seen = life_world_get(&sight->dots, column, row);
    const unsigned state = MIN(seen, life_rule_states(rule) - 1);
    struct dot dot = {
        .alive = state > 0,
        .has_cursor = column == sight->cursor_column && row == sight->cursor_row,
    };
    dot.color = dot.alive ? color_of(rule, state) : odd ? TERM_TILE_ODD : TERM_TILE_EVEN;
    if (life_rule_states(rule) > 2)
        dot.mark = (char)(state <= 9 ? '0' + state : '#');
    if (state % 2 && editor->by_age && camera->zoom >= 0) {
        const unsigned age = term_life_age(&editor->ages, cell);
        for (size_t i = 0; i < COUNT_OF(ages) && age >= ages[i].from; i++) {
            dot.color = ages[i].color;
            dot.mark = ages[i].mark;
        }
    }
    if (dot.has_cursor && !editor->running)
        dot.color = dot.alive ? TERM_YELLOW : TERM_RED;
    return dot;
}

/* Two dots in one character. Without colour, its shape alone tells which of them live. */
static void draw_pair(int x, int y, struct dot upper, struct dot lower)
{
    const bool two_colors = upper.color != lower.color && term_has_color() && term_has_unicode();
    const enum term_color color = lower.has_cursor ? lower.color : upper.color;
    if (upper.alive == lower.alive && !two_colors)
        term_put(x, y,
                 upper.alive ? TERM_STYLE(color, TERM_TILE_ODD) : TERM_STYLE(TERM_TEXT, color),
                 upper.alive ? "█" : " ");
    else if (lower.alive && !upper.alive)
        term_put(x, y, TERM_STYLE(lower.color, upper.color), "▄");
    else
        term_put(x, y, TERM_STYLE(upper.color, lower.color), "▀");
}

static void draw_large_dot(struct term_rect place, struct dot dot)
{
    const char mark[] = {(char)(dot.mark && !term_has_color() ? dot.mark : '#'), '\0'};
    const bool solid = term_has_unicode() && (term_has_color() || !dot.mark);
    if (!dot.alive) {
        term_fill(place, TERM_STYLE(TERM_FAINT, dot.color));
        if (!term_has_color())
            term_put(place.x, place.y, TERM_QUIET, "·");
        return;
    }
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x; x < place.x + place.width; x++)
            term_put(x, y, TERM_STYLE(dot.color, TERM_TILE_EVEN), solid ? "█" : mark);
    }
}

static void draw_dots(const struct term_life_editor *editor)
{
    const struct term_life_camera *camera = &editor->camera;
    const unsigned shift = term_life_shift(camera);
    struct sight sight = {.editor = editor,
                          .cursor_column = (editor->cursor.x >> shift) - camera->first.x,
                          .cursor_row = (editor->cursor.y >> shift) - camera->first.y};
    const struct term_life_point corner = term_life_cell_of(camera, 0, 0);
    const struct life_rect shown = {corner.x, corner.y, (uint64_t)camera->columns,
                                    (uint64_t)camera->rows};
    if (!life_world_window(editor->world, shown, shift, &sight.dots, &(struct error){0}))
        memory_exhausted();

    const int size = term_life_dot_size(camera);
    for (int row = 0; row < camera->rows; row++) {
        for (int column = 0; column < camera->columns; column++) {
            const struct dot dot = dot_at(&sight, column, row);
            const int x = camera->place.x + column * size;
            const int y = camera->place.y + row * size / 2;
            if (size > 1)
                draw_large_dot((struct term_rect){x, y, size, size / 2}, dot);
            else if (row % 2 == 0)
                draw_pair(x, y, dot, dot_at(&sight, column, row + 1));
            if (dot.has_cursor && !editor->running && !term_has_color())
                term_place_cursor(x, y);
        }
    }
    life_world_free(&sight.dots);
}

static void draw_title(struct term_life_editor *editor)
{
    static const char *const topologies[] = {
        [LIFE_TORUS] = N_("torus"),         [LIFE_BOX] = N_("box"),
        [LIFE_PLANE] = N_("plane"),         [LIFE_KLEIN] = N_("Klein bottle"),
        [LIFE_CROSS] = N_("cross-surface"), [LIFE_SPHERE] = N_("sphere"),
    };
    const struct life_world *world = editor->world;
    struct buffer left = {0}, right = {0};
    buffer_printf(&left, "%s%s", editor->unsaved ? "* " : "", buffer_string(&editor->path));
    if (editor->camera.zoom < 0)
        buffer_printf(&right, "1:%ju  ", (uintmax_t)1 << term_life_shift(&editor->camera));
    buffer_printf(&right, "%s  %s", life_rule_format(world->rule).text,
                  _(topologies[world->universe.topology]));
    if (world->universe.topology != LIFE_PLANE)
        buffer_printf(&right, " %ju×%ju", (uintmax_t)world->universe.width,
                      (uintmax_t)world->universe.height);
    term_title_bar(buffer_string(&left), buffer_string(&right));
    buffer_free(&left);
    buffer_free(&right);
}

static int draw_number(int x, const char *label, const char *number)
{
    x = term_print(x + 2, 1, TERM_QUIET, "%s ", label);
    return term_put(x, 1, TERM_STRONG, number);
}

static void draw_status(const struct term_life_editor *editor)
{
    /* The assignment's own two words, in either language. */
    int x = editor->running ? term_put(1, 1, TERM_MARKED(TERM_BLACK, TERM_LIME), " LECTURE ")
                            : term_put(1, 1, TERM_MARKED(TERM_BLACK, TERM_YELLOW), "  PAUSE  ");
    term_click_area((struct term_rect){1, 1, x - 1, 1}, ' ', -1);
    x = draw_number(x, _("Generation"), life_count_format(editor->world->generation).text);
    x = draw_number(x, _("Population"),
                    life_count_format(life_world_population(editor->world)).text);
    x = draw_number(x, _("Speed"), life_count_format(editor->speed).text);
    x = term_put(x, 1, TERM_QUIET, "/s");
    if (editor->doublings > 0)
        x = term_print(x + 1, 1, TERM_STRONG, "×2^%u", editor->doublings);
    if (life_rule_states(&editor->world->rule) > 2) {
        x = draw_number(x, _("Pen"), life_count_format(editor->pen).text);
        x = term_put(x + 1, 1,
                     TERM_STYLE(color_of(&editor->world->rule, editor->pen), TERM_BACKGROUND),
                     "██");
    }
    if (editor->by_age)
        term_put(x + 2, 1, TERM_BOLD(TERM_CYAN, TERM_BACKGROUND), _("by age"));
}

static void hint_at_cursor(const struct term_life_editor *editor)
{
    const struct term_life_point cell = editor->cursor;
    const unsigned state = life_world_get(editor->world, cell.x, cell.y);
    char *condition = life_rule_states(&editor->world->rule) > 2
                          ? text_format(_("in state %u"), state)
                          : memory_copy_string(state ? _("alive") : _("dead"));
    if (editor->owed > 0)
        term_hint(_("Generations left in this step: %ju. Space stops it."),
                  (uintmax_t)editor->owed);
    else if (editor->running)
        term_hint("%s", _("Playing. Space pauses; U goes back to where this run began."));
    else
        term_hint(_("Cell %jd,%jd is %s. %s"), (intmax_t)cell.x, (intmax_t)cell.y, condition,
                  editor->camera.zoom > 0    ? _("Enter or a click toggles it.")
                  : editor->camera.zoom == 0 ? _("Left click: upper cell. Right click: lower cell.")
                                             : _("Zoom in with + to draw."));
    free(condition);
}

void term_life_draw(struct term_life_editor *editor, int bottom)
{
    struct term_life_camera *camera = &editor->camera;
    term_life_aim(camera, editor->world,
                  (struct term_rect){0, 2, term_width(), MAX(bottom - 2, 2)});

    const struct term_rect place = camera->place;
    if (place.width + 2 <= camera->room.width && place.height + 2 <= camera->room.height)
        term_frame((struct term_rect){place.x - 1, place.y - 1, place.width + 2, place.height + 2},
                   TERM_QUIET, "");
    draw_dots(editor);
    draw_title(editor);
    draw_status(editor);
    hint_at_cursor(editor);
}
