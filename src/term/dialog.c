/* Dialogs: a text that wraps and scrolls, perhaps a field to type in, and a row of buttons. */
#include "term/private.h"

#include <string.h>

enum { TEXT_WIDTH_MAX = 72, PROMPT_WIDTH = 56, ANSWER_MAX = 1024, BUTTON_GAP = 2 };

struct dialog {
    const char *title, *text;
    const struct term_command *buttons;
    size_t count;
    int focus;
    int scroll, page; /* in lines */
    struct buffer *answer;
    bool hidden;
};

struct term_rect term_window(const char *title, int width, int height)
{
    width = MIN(width + 4, term_width());
    height = MIN(height + 2, term_height() - 3);
    const int x = (term_width() - width) / 2;
    const int y = MAX((term_height() - 2 - height) / 2, 0);
    term_frame((struct term_rect){x, y, width, height}, TERM_STYLE(TERM_ACCENT, TERM_PANEL), title);
    return (struct term_rect){x + 2, y + 1, width - 4, height - 2};
}

static int buttons_width(const struct term_command *buttons, size_t count)
{
    int width = -BUTTON_GAP;
    for (size_t i = 0; i < count; i++)
        width += term_text_width(_(buttons[i].name)) + 4 + BUTTON_GAP;
    return width;
}

void term_buttons(struct term_rect room, const struct term_command *buttons, size_t count,
                  int focus)
{
    const int y = room.y + room.height - 1;
    int x = room.x + MAX(room.width - buttons_width(buttons, count), 0) / 2;
    if (focus >= 0)
        term_hint("%s", _(buttons[focus].hint));
    for (int i = 0; i < (int)count; i++) {
        const int end =
            term_print(x, y, i == focus ? TERM_FOCUS : TERM_DIALOG, "[ %s ]", _(buttons[i].name));
        if (term_click_area((struct term_rect){x, y, end - x, 1}, buttons[i].key, -1))
            term_hint("%s", _(buttons[i].hint));
        x = end + BUTTON_GAP;
    }
}

/* Moves one line of at most `width` characters from *text to `line`, breaking at a space. */
static void take_line(const char **text, int width, struct buffer *line)
{
    const char *start = *text;
    const char *end = start + (*start == *TERM_STRESS);
    const char *space = NULL;
    for (int used = 0; *end && *end != '\n' && used < width; used++) {
        text_next_printable(&end);
        /* French puts a space before these marks, but they must not begin a line. */
        if (*end == ' ' && !strchr(":;!?", end[1]))
            space = end;
    }
    if (*end && *end != '\n' && space)
        end = space;
    line->length = 0;
    buffer_append(line, start, (size_t)(end - start));
    *text = end + (*end == ' ' || *end == '\n');
}

/* The size of a text once wrapped. */
static struct term_rect measure(const char *text, int width)
{
    struct term_rect size = {0};
    struct buffer line = {0};
    for (; *text; size.height++) {
        take_line(&text, width, &line);
        const int used = term_text_width(buffer_string(&line));
        size.width = term_clamp(used, size.width, width);
    }
    buffer_free(&line);
    return size;
}

static void draw_text(const char *text, struct term_rect room, int wrap, int scroll)
{
    struct buffer line = {0};
    for (int row = -scroll; *text && row < room.height; row++) {
        take_line(&text, wrap, &line);
        const char *shown = buffer_string(&line);
        const bool stressed = *shown == *TERM_STRESS;
        if (row >= 0)
            term_put_within(room.x, room.y + row, room.width,
                            stressed ? TERM_BOLD(TERM_YELLOW, TERM_PANEL) : TERM_DIALOG,
                            shown + stressed);
    }
    buffer_free(&line);
}

/* Shows the end of an answer that is too long, since that is where the user types. */
static void draw_answer(const struct dialog *dialog, struct term_rect field)
{
    const struct term_style style = TERM_MARKED(TERM_WHITE, TERM_BAR);
    term_fill(field, style);
    const char *text = buffer_string(dialog->answer);
    while (term_text_width(text) >= field.width)
        text_next_printable(&text);
    int x = term_put(field.x, field.y, style, dialog->hidden ? "" : text);
    for (int left = term_text_width(text); dialog->hidden && left > 0; left--)
        x = term_put(x, field.y, style, "●");
    term_place_cursor(x, field.y);
}

static void draw_dialog(void *context)
{
    struct dialog *dialog = context;
    const int wrap = MIN(dialog->answer ? PROMPT_WIDTH : TEXT_WIDTH_MAX, term_width() - 4);
    const struct term_rect size = measure(dialog->text, wrap);
    const int below = dialog->answer ? 4 : 2;
    const int least =
        MAX(buttons_width(dialog->buttons, dialog->count), term_text_width(dialog->title) + 2);
    const int width = dialog->answer ? wrap : MAX(size.width, least);
    const struct term_rect room = term_window(dialog->title, width, size.height + below);

    dialog->page = room.height - below;
    dialog->scroll = term_clamp(dialog->scroll, 0, size.height - dialog->page);
    draw_text(dialog->text, (struct term_rect){room.x, room.y, room.width, dialog->page}, wrap,
              dialog->scroll);
    if (dialog->answer)
        draw_answer(dialog, (struct term_rect){room.x, room.y + dialog->page + 1, room.width, 1});
    term_buttons(room, dialog->buttons, dialog->count, dialog->focus);

    const struct term_style arrow = TERM_BOLD(TERM_YELLOW, TERM_PANEL);
    if (dialog->scroll > 0)
        term_put(room.x + room.width + 1, room.y, arrow, "↑");
    if (dialog->scroll + dialog->page < size.height) {
        term_put(room.x + room.width + 1, room.y + dialog->page - 1, arrow, "↓");
        term_hint("%s", _("There is more: scroll with the arrows or the wheel."));
    }
}

static void navigate(struct dialog *dialog, int key)
{
    const int count = (int)dialog->count;
    if (key == TERM_LEFT)
        dialog->focus = (dialog->focus + count - 1) % count;
    else if (key == TERM_RIGHT || key == TERM_TAB)
        dialog->focus = (dialog->focus + 1) % count;
    else if (key == TERM_UP || key == TERM_WHEEL_UP)
        dialog->scroll--;
    else if (key == TERM_DOWN || key == TERM_WHEEL_DOWN)
        dialog->scroll++;
    else if (key == TERM_PAGE_UP)
        dialog->scroll -= dialog->page;
    else if (key == TERM_PAGE_DOWN || key == ' ')
        dialog->scroll += dialog->page;
}

static void edit(struct buffer *answer, int key)
{
    if (key == TERM_CONTROL('U')) {
        answer->length = 0;
    } else if (key == TERM_BACKSPACE) {
        /* In UTF-8, every byte of a character but the first is 10xxxxxx. */
        while (answer->length > 0 && (answer->data[--answer->length] & 0xC0) == 0x80)
            continue;
    } else if (key >= ' ' && key <= UINT8_MAX && answer->length < ANSWER_MAX) {
        buffer_append(answer, &(char){(char)key}, 1);
    }
}

/* The key that answers the dialog, if this one does; else TERM_NOTHING. */
static int answer_of(const struct dialog *dialog, int key)
{
    if (term_cancels(key))
        return TERM_ESCAPE;
    if (key == TERM_ENTER)
        return dialog->buttons[dialog->focus].key;
    for (size_t i = 0; i < dialog->count; i++) {
        if (dialog->buttons[i].key == term_fold_key(key))
            return dialog->buttons[i].key;
    }
    return TERM_NOTHING;
}

static int run_dialog(struct dialog *dialog)
{
    struct term_view view = {.draw = draw_dialog, .context = dialog};
    term_push(&view);
    int answer;
    do {
        const int key = term_next_event().key;
        answer = answer_of(dialog, key);
        navigate(dialog, key);
        if (dialog->answer)
            edit(dialog->answer, key);
    } while (answer == TERM_NOTHING);
    term_pop();
    return answer;
}

int term_ask(const char *title, const char *text, const struct term_command *buttons, size_t count)
{
    return run_dialog(
        &(struct dialog){.title = title, .text = text, .buttons = buttons, .count = count});
}

void term_tell(const char *title, const char *text)
{
    static const struct term_command close = {'Q', N_("Close"),
                                              N_("Enter or Esc closes this window.")};
    term_ask(title, text, &close, 1);
}

void term_tell_error(const char *title, const struct error *error)
{
    term_tell(title, error_format(error).text);
}

bool term_prompt(const char *title, const char *text, struct buffer *answer, bool hidden)
{
    static const struct term_command buttons[] = {
        {TERM_OWN_KEYS, N_("OK"), N_("Enter accepts, Esc cancels, Ctrl-U empties the line.")},
        {TERM_ESCAPE, N_("Cancel"), N_("Go back without changing anything.")},
    };
    return run_dialog(&(struct dialog){.title = title,
                                       .text = text,
                                       .buttons = buttons,
                                       .count = COUNT_OF(buttons),
                                       .answer = answer,
                                       .hidden = hidden}) != TERM_ESCAPE;
}
