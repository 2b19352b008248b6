/* A menu bar on the top line, and menus that pop up anywhere. */
#ifndef LUDIX_TERM_MENU_H
#define LUDIX_TERM_MENU_H

#include <stddef.h>

#include "term/view.h"

struct term_menu {
    const char *name; /* marked with N_() */
    const struct term_command *items;
    size_t count;
};

/* For a draw function. A click on a name gives `key`, with the menu's index as its value. */
void term_menu_bar(const struct term_menu *menus, size_t count, int key);

/* Both return the key of the item chosen, or TERM_NOTHING. */
int term_menu_pull_down(const struct term_menu *menus, size_t count, size_t first);
int term_menu_pop_up(const struct term_menu *menu, int x, int y);

#endif
