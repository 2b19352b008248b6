/* The menu bar, and the view that an open menu lays over the screen. */
#include "term/private.h"

enum { PICK_ITEM = TERM_OWN_KEYS, PICK_MENU };

struct open_menu {
    const struct term_menu *menus;
    int count, current, item;
    bool on_bar;
    int x, y; /* of a menu that is not on the bar */
};

static struct term_rect name_place(const struct term_menu *menus, int index)
{
    struct term_rect place = {.height = 1};
    for (int i = 0; i <= index; i++) {
        place.x += place.width;
        place.width = term_text_width(_(menus[i].name)) + 2;
    }
    return place;
}

void term_menu_bar(const struct term_menu *menus, size_t count, int key)
{
    for (int i = 0; i < (int)count; i++) {
        const struct term_rect place = name_place(menus, i);
        term_print(place.x, place.y, TERM_TITLE, " %s ", _(menus[i].name));
        if (term_click_area(place, key, i))
            term_hint("%s", _("Click to open this menu."));
    }
}

static int items_width(const struct term_menu *menu)
{
    int width = 0;
    for (size_t i = 0; i < menu->count; i++) {
        const int needed = term_text_width(_(menu->items[i].name)) + 3 +
                           term_text_width(term_key_name(menu->items[i].key).text);
        width = MAX(width, needed);
    }
    return width + 2;
}

static void draw_menu(void *context)
{
    const struct open_menu *open = context;
    const struct term_menu *menu = &open->menus[open->current];
    struct term_rect frame = {open->x, open->y, items_width(menu) + 2, (int)menu->count + 2};
    if (open->on_bar) {
        term_menu_bar(open->menus, (size_t)open->count, PICK_MENU);
        frame.x = name_place(open->menus, open->current).x;
        term_print(frame.x, 0, TERM_BOLD(TERM_BLACK, TERM_ACCENT), " %s ", _(menu->name));
    }
    frame.x = term_clamp(frame.x, 0, term_width() - frame.width);
    frame.y = term_clamp(frame.y, 1, term_height() - 2 - frame.height);
    term_frame(frame, TERM_STYLE(TERM_ACCENT, TERM_PANEL), "");
    for (int i = 0; i < (int)menu->count; i++) {
        const struct term_rect row = {frame.x + 1, frame.y + 1 + i, frame.width - 2, 1};
        const struct term_style style = i == open->item ? TERM_FOCUS : TERM_DIALOG;
        const struct term_key_name key = term_key_name(menu->items[i].key);
        term_fill(row, style);
        term_put(row.x + 1, row.y, style, _(menu->items[i].name));
        term_put(row.x + row.width - 1 - term_text_width(key.text), row.y, style, key.text);
        term_click_area(row, PICK_ITEM, i);
    }
    term_hint("%s", _(menu->items[open->item].hint));
}

static void switch_to(struct open_menu *open, int index)
{
    open->current = (index + open->count) % open->count;
    open->item = 0;
}

/* Returns false once the menu is done with, and the choice, if any, in *chosen. */
static bool handle(struct open_menu *open, struct term_event event, int *chosen)
{
    const struct term_menu *menu = &open->menus[open->current];
    const int count = (int)menu->count;
    if (event.key == PICK_ITEM || (event.key == TERM_HOVER && event.value >= 0 && event.y > 0))
        open->item = event.value;
    else if (event.key == TERM_UP || event.key == TERM_DOWN)
        open->item = (open->item + (event.key == TERM_UP ? count - 1 : 1)) % count;
    else if (event.key == TERM_LEFT || event.key == TERM_RIGHT)
        switch_to(open, open->current + (event.key == TERM_LEFT ? -1 : 1));
    else if (event.key == PICK_MENU)
        switch_to(open, event.value);

    if (event.key == PICK_ITEM || event.key == TERM_ENTER)
        *chosen = menu->items[open->item].key;
    for (int i = 0; i < count && event.key < TERM_OWN_KEYS; i++) {
        if (*chosen == TERM_NOTHING && menu->items[i].key == term_fold_key(event.key))
            *chosen = menu->items[i].key;
    }
    return *chosen == TERM_NOTHING && !term_cancels(event.key) && event.key != TERM_CLICK &&
           event.key != TERM_RIGHT_CLICK;
}

static int run_menu(struct open_menu open)
{
    struct term_view view = {.draw = draw_menu, .context = &open};
    term_push(&view);
    int chosen = TERM_NOTHING;
    while (handle(&open, term_next_event(), &chosen))
        continue;
    term_pop();
    return chosen;
}

int term_menu_pull_down(const struct term_menu *menus, size_t count, size_t first)
{
    return run_menu((struct open_menu){
        .menus = menus, .count = (int)count, .current = (int)first, .on_bar = true});
}

int term_menu_pop_up(const struct term_menu *menu, int x, int y)
{
    return run_menu((struct open_menu){.menus = menu, .count = 1, .x = x, .y = y});
}
