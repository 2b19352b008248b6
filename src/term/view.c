/* The stack of views, the event loop, and the bars at the top and bottom of every screen. */
#include "term/private.h"

enum { AREAS_MAX = 256, WIDTH_MIN = 40, HEIGHT_MIN = 12 };

struct click_area {
    struct term_rect rect;
    int key, value;
};

static struct term_view *top;

/* What the frame being drawn has asked for. */
static struct click_area areas[AREAS_MAX];
static size_t area_count;
static bool drawing_top;
static uint64_t wake_time;
static char hint[512];
static int hint_row;

static char notice[512];
static struct term_event last_input;

void term_push(struct term_view *view)
{
    view->below = top;
    top = view;
}

void term_pop(void)
{
    top = top->below;
}

void term_notice(const char *format, ...)
{
    FORMAT_INTO(notice, format);
}

void term_hint(const char *format, ...)
{
    FORMAT_INTO(hint, format);
}

void term_wake_at(uint64_t time)
{
    wake_time = MIN(wake_time, time);
}

bool term_click_area(struct term_rect rect, int key, int value)
{
    if (!drawing_top)
        return false;
    if (area_count < AREAS_MAX)
        areas[area_count++] = (struct click_area){rect, key, value};
    return last_input.key == TERM_HOVER && term_rect_holds(rect, last_input.x, last_input.y);
}

static void draw_view(const struct term_view *view)
{
    if (view->below)
        draw_view(view->below);
    drawing_top = view == top;
    hint[0] = '\0';
    term_place_cursor(-1, -1);
    view->draw(view->context);
}

static void draw_frame(void)
{
    area_count = 0;
    wake_time = UINT64_MAX;
    term_clear();
    if (term_width() < WIDTH_MIN || term_height() < HEIGHT_MIN) {
        term_put_centred(0, term_height() / 2, term_width(), TERM_STRONG, _("Window too small"));
        return;
    }
    draw_view(top);
    term_fill((struct term_rect){0, hint_row, term_width(), 1}, TERM_PLAIN);
    term_put_within(1, hint_row, term_width() - 1,
                    *notice ? TERM_BOLD(TERM_YELLOW, TERM_BACKGROUND) : TERM_PLAIN,
                    *notice ? notice : hint);
}

/* Where areas overlap, the one that was drawn last wins. */
static struct term_event apply_click_areas(struct term_event event)
{
    event.value = -1;
    for (size_t i = area_count; term_is_mouse(event.key) && i-- > 0;) {
        if (term_rect_holds(areas[i].rect, event.x, event.y)) {
            event.value = areas[i].value;
            event.key = event.key == TERM_CLICK ? areas[i].key : event.key;
            break;
        }
    }
    return event;
}

struct term_event term_next_event(void)
{
    if (term_ending_signal())
        return (struct term_event){.key = TERM_STOP};
    draw_frame();
    term_show();
    struct term_event event = {0};
    if (!term_read_event(&event))
        term_sleep_until(wake_time);
    else if (event.key == TERM_CONTROL('Z'))
        term_suspend_job();
    else if (event.key == TERM_CONTROL('L'))
        term_repaint();
    else if (event.key != TERM_NOTHING)
        last_input = event;
    if (event.key != TERM_NOTHING && event.key != TERM_HOVER)
        notice[0] = '\0';
    return apply_click_areas(event);
}

static int command_width(const struct term_command *command)
{
    return term_text_width(term_key_name(command->key).text) + 1 +
           term_text_width(_(command->name));
}

/* Where a command goes, given where the one before it ended: the bar wraps like text. */
static struct term_rect place_command(const struct term_command *command, struct term_rect before)
{
    const int width = command_width(command);
    const int x = before.width ? before.x + before.width + 2 : 1;
    if (x + width > term_width())
        return (struct term_rect){1, before.y + 1, width, 1};
    return (struct term_rect){x, before.y, width, 1};
}

int term_footer_height(const struct term_command *commands, size_t count)
{
    struct term_rect place = {0};
    for (size_t i = 0; i < count; i++)
        place = place_command(&commands[i], place);
    return place.y + 2;
}

void term_footer(const struct term_command *commands, size_t count)
{
    hint_row = term_height() - term_footer_height(commands, count);
    struct term_rect place = {.y = hint_row + 1};
    term_fill((struct term_rect){0, place.y, term_width(), term_height() - place.y},
              TERM_STYLE(TERM_TEXT, TERM_PANEL));
    for (size_t i = 0; i < count; i++) {
        const struct term_command *command = &commands[i];
        place = place_command(command, place);
        const bool pointed = term_click_area(place, command->key, -1);
        if (pointed)
            term_hint("%s", _(command->hint));
        const enum term_color paper = pointed ? TERM_BAR : TERM_PANEL;
        const int x = term_put(place.x, place.y, TERM_BOLD(TERM_ACCENT, paper),
                               term_key_name(command->key).text);
        term_print(x, place.y, TERM_STYLE(TERM_TEXT, paper), " %s", _(command->name));
    }
}

void term_title_bar(const char *left, const char *right)
{
    const int split = term_width() - 1 - term_text_width(right);
    term_fill((struct term_rect){0, 0, term_width(), 1}, TERM_TITLE);
    term_put_within(1, 0, split - 3, TERM_TITLE, left);
    term_put(split, 0, TERM_TITLE, right);
}
