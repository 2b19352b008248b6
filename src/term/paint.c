/* Drawing text and boxes with curses, in the colours and characters that the terminal has. */
#include "term/private.h"

#include <string.h>
#include <wchar.h>

#include <curses.h>

static const struct {
    short of_256, of_8;
    bool dark;
} colors[] = {
    [TERM_BACKGROUND] = {233, COLOR_BLACK, true}, [TERM_PANEL] = {236, COLOR_BLACK, true},
    [TERM_TEXT] = {252, COLOR_WHITE, false},      [TERM_FAINT] = {245, COLOR_WHITE, false},
    [TERM_BAR] = {24, COLOR_BLUE, true},          [TERM_ACCENT] = {117, COLOR_CYAN, false},
    [TERM_TILE_EVEN] = {234, COLOR_BLACK, true},  [TERM_TILE_ODD] = {235, COLOR_BLACK, true},
    [TERM_WOOD] = {137, COLOR_CYAN, false},       [TERM_SKY] = {153, COLOR_CYAN, false},
    [TERM_SKIN] = {216, COLOR_YELLOW, false},     [TERM_BLACK] = {16, COLOR_BLACK, true},
    [TERM_WHITE] = {231, COLOR_WHITE, false},     [TERM_GREY] = {248, COLOR_WHITE, false},
    [TERM_RED] = {160, COLOR_RED, true},          [TERM_ORANGE] = {208, COLOR_MAGENTA, false},
    [TERM_YELLOW] = {220, COLOR_YELLOW, false},   [TERM_LIME] = {118, COLOR_GREEN, false},
    [TERM_GREEN] = {34, COLOR_GREEN, false},      [TERM_TEAL] = {36, COLOR_CYAN, false},
    [TERM_CYAN] = {45, COLOR_CYAN, false},        [TERM_BLUE] = {27, COLOR_BLUE, true},
    [TERM_PURPLE] = {92, COLOR_MAGENTA, true},    [TERM_PINK] = {212, COLOR_MAGENTA, false},
    [TERM_BROWN] = {130, COLOR_RED, true},
};

/* ASCII for terminals without Unicode: one column each, so that the layout is the same. */
static const wchar_t fancy[] = L"àâçéèêëîïôùûüÀÂÇÉÈÊ«»’…×·─│┌┐└┘←→↑↓▸◂▀▄█●○";
static const char plain[] = "aaceeeeiiouuuAACEEE\"\"'~x.-|++++<>^v><\"o8*o";
_Static_assert(COUNT_OF(fancy) == sizeof plain, "each character needs a replacement");

static int cursor_x, cursor_y; /* off the screen while it is hidden */

int term_width(void)
{
    return COLS;
}

int term_height(void)
{
    return LINES;
}

enum term_color term_ink_on(enum term_color paper)
{
    return colors[paper].dark ? TERM_WHITE : TERM_BLACK;
}

static short color_number(enum term_color color)
{
    return (short)(COLORS == 256 ? colors[color].of_256 : colors[color].of_8);
}

static void use_style(struct term_style style)
{
    attr_t attributes = style.bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (term_has_color())
        pair = alloc_pair(color_number(style.ink), color_number(style.paper));
    else if (style.marked)
        attributes |= A_REVERSE;
    (attr_set)(attributes, (short)MAX(pair, 0), NULL);
}

static wchar_t showable(uint32_t character)
{
    const wchar_t wide = (wchar_t)character;
    if (character < 0x80 || (term_has_unicode() && wcwidth(wide) >= 0))
        return wide;
    const wchar_t *found = wcschr(fancy, wide);
    return found ? (wchar_t)(unsigned char)plain[found - fancy] : L'?';
}

/* Returns the column after it. */
static int put_character(int x, int y, uint32_t character)
{
    const wchar_t wide = showable(character);
    const int end = x + wcwidth(wide);
    if (x >= 0 && end <= COLS)
        mvaddnwstr(y, x, &wide, 1);
    return end;
}

int term_text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += wcwidth(showable(text_next_printable(&text)));
    return width;
}

int term_put(int x, int y, struct term_style style, const char *text)
{
    use_style(style);
    while (*text)
        x = put_character(x, y, text_next_printable(&text));
    return x;
}

int term_put_within(int x, int y, int width, struct term_style style, const char *text)
{
    if (term_text_width(text) <= width)
        return term_put(x, y, style, text);
    use_style(style);
    const int last = x + width - 1;
    while (x < last)
        x = put_character(x, y, text_next_printable(&text));
    return width > 0 ? term_put(last, y, style, "…") : x;
}

void term_put_centred(int x, int y, int width, struct term_style style, const char *text)
{
    term_put_within(x + MAX(width - term_text_width(text), 0) / 2, y, width, style, text);
}

int term_print(int x, int y, struct term_style style, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    x = term_put(x, y, style, buffer_string(&text));
    buffer_free(&text);
    return x;
}

void term_fill(struct term_rect rect, struct term_style style)
{
    use_style(style);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++)
            put_character(x, y, ' ');
    }
}

void term_frame(struct term_rect rect, struct term_style style, const char *title)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    term_fill(rect, style);
    for (int x = rect.x; x <= right; x++) {
        term_put(x, rect.y, style, x == rect.x ? "┌" : x == right ? "┐" : "─");
        term_put(x, bottom, style, x == rect.x ? "└" : x == right ? "┘" : "─");
    }
    for (int y = rect.y + 1; y < bottom; y++) {
        term_put(rect.x, y, style, "│");
        term_put(right, y, style, "│");
    }
    if (*title) {
        const int start = term_put(rect.x + 2, rect.y, style, " ");
        const struct term_style strong = TERM_BOLD(TERM_WHITE, style.paper);
        term_put(term_put_within(start, rect.y, rect.width - 5, strong, title), rect.y, style, " ");
    }
}

void term_clear(void)
{
    term_fill((struct term_rect){0, 0, COLS, LINES}, TERM_PLAIN);
}

void term_place_cursor(int x, int y)
{
    cursor_x = x;
    cursor_y = y;
}

void term_show(void)
{
    curs_set(move(cursor_y, cursor_x) == OK);
    refresh();
}
