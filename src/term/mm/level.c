/* The form that chooses a level. */
#include <stdio.h>

#include "base/base.h"
#include "term/mm/private.h"
#include "term/term.h"

enum { PEGS, COLORS, REPEATS, TRIES, TIMER, FIELD_COUNT };
enum { START = TERM_OWN_KEYS, PICK, LESS, MORE };
enum { LABEL_WIDTH = 22, VALUE_WIDTH = 9 };

static const struct {
    const char *label, *hint;
    int least, most, step;
} fields[FIELD_COUNT] = {
    {N_("Pegs"), N_("The length of the secret. ← and → change it."), 1, MM_PEGS_MAX, 1},
    {N_("Colours"), N_("How many colours there are to choose from."), 1, MM_COLORS_MAX, 1},
    {N_("Repeated colours"), N_("Whether a code may hold a colour twice."), 0, 1, 1},
    {N_("Tries"), N_("How many guesses you may make."), 1, MM_TURNS_MAX, 1},
    {N_("Timer"), N_("The game is lost when this time runs out."), 0, MM_GAME_SECONDS_MAX, 30},
};

struct form {
    int values[FIELD_COUNT];
    int focus;
};

struct term_mm_level_text term_mm_describe_level(const struct mm_level *level)
{
    struct buffer text = {0};
    buffer_printf(&text, P_("%u peg", "%u pegs", level->space.pegs), level->space.pegs);
    buffer_printf(&text, P_(", %u colour", ", %u colours", level->space.colors),
                  level->space.colors);
    buffer_printf(&text, P_(", %u try", ", %u tries", level->tries), level->tries);
    if (level->space.no_repeat)
        buffer_puts(&text, _(", no repeats"));
    if (level->space.black_only)
        buffer_puts(&text, _(", black pegs only"));
    if (level->space.secrets)
        buffer_puts(&text, _(", listed secrets"));
    if (level->seconds)
        buffer_printf(&text, ", %u:%02u", level->seconds / 60, level->seconds % 60);
    struct term_mm_level_text described;
    snprintf(described.text, sizeof described.text, "%s", buffer_string(&text));
    buffer_free(&text);
    return described;
}

static void draw_field(const struct form *form, int field, struct term_rect row)
{
    const int value = form->values[field];
    char text[32];
    if (field == REPEATS || (field == TIMER && value == 0))
        snprintf(text, sizeof text, "%s", value ? _("yes") : _("no"));
    else if (field == TIMER)
        snprintf(text, sizeof text, "%d:%02d", value / 60, value % 60);
    else
        snprintf(text, sizeof text, "%d", value);

    const struct term_style style = field == form->focus ? TERM_FOCUS : TERM_DIALOG;
    const struct term_rect less = {row.x + LABEL_WIDTH, row.y, 3, 1};
    const struct term_rect more = {less.x + less.width + VALUE_WIDTH, row.y, 3, 1};
    term_fill(row, style);
    term_put(row.x + 1, row.y, style, _(fields[field].label));
    term_put(less.x + 1, row.y, style, "◂");
    term_put_centred(less.x + less.width, row.y, VALUE_WIDTH, style, text);
    term_put(more.x + 1, row.y, style, "▸");
    if (term_click_area(row, PICK, field))
        term_hint("%s", _(fields[field].hint));
    term_click_area(less, LESS, field);
    term_click_area(more, MORE, field);
}

static void draw_form(void *context)
{
    static const struct term_command buttons[] = {
        {START, N_("Start"), N_("Start a new game at this level.")},
        {TERM_ESCAPE, N_("Cancel"), N_("Go back without changing anything.")},
    };
    const struct form *form = context;
    const struct term_rect room =
        term_window(_("Level"), LABEL_WIDTH + VALUE_WIDTH + 6, FIELD_COUNT + 2);
    term_hint("%s", _(fields[form->focus].hint));
    for (int field = 0; field < FIELD_COUNT; field++)
        draw_field(form, field, (struct term_rect){room.x, room.y + field, room.width, 1});
    term_buttons(room, buttons, COUNT_OF(buttons), -1);
}

static void change(struct form *form, int steps)
{
    const int field = form->focus;
    int *value = &form->values[field];
    *value = field == REPEATS ? !*value
                              : term_clamp(*value + steps * fields[field].step, fields[field].least,
                                           fields[field].most);
}

static void handle(struct form *form, struct term_event event)
{
    if (event.value >= 0 && event.key != TERM_HOVER)
        form->focus = event.value;
    if (event.key == TERM_UP)
        form->focus = (form->focus + FIELD_COUNT - 1) % FIELD_COUNT;
    else if (event.key == TERM_DOWN || event.key == TERM_TAB)
        form->focus = (form->focus + 1) % FIELD_COUNT;
    else if (event.key == TERM_LEFT || event.key == LESS || event.key == TERM_WHEEL_DOWN)
        change(form, -1);
    else if (event.key == TERM_RIGHT || event.key == MORE || event.key == TERM_WHEEL_UP)
        change(form, 1);
}

/* Leaves `level` alone, with a notice, if the form describes no game. */
static bool accept_form(const struct form *form, struct mm_level *level)
{
    const int *values = form->values;
    const struct mm_space space = {(unsigned)values[PEGS], (unsigned)values[COLORS],
                                   .no_repeat = !values[REPEATS]};
    if (!mm_space_check(&space, &(struct error){0})) {
        term_notice("%s", _("Without repeats, there must be a colour for each peg."));
        return false;
    }
    *level = (struct mm_level){space, (unsigned)values[TRIES], (unsigned)values[TIMER]};
    return true;
}

bool term_mm_choose_level(struct mm_level *level)
{
    struct form form = {.values = {(int)level->space.pegs, (int)level->space.colors,
                                   !level->space.no_repeat, (int)level->tries,
                                   (int)level->seconds}};
    struct term_view view = {.draw = draw_form, .context = &form};
    term_push(&view);
    bool chosen = false;
    while (!chosen) {
        const struct term_event event = term_next_event();
        if (term_cancels(event.key))
            break;
        handle(&form, event);
        chosen = (event.key == START || event.key == TERM_ENTER) && accept_form(&form, level);
    }
    term_pop();
    return chosen;
}
