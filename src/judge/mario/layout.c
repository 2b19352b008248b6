#include "judge/mario/private.h"

#include <string.h>

#include "judge/judge.h"
#include "mario/mario.h"

void layout_add(struct layout *layout, char symbol, size_t count)
{
    char *line = layout->lines[layout->height - 1];
    for (size_t size = strlen(line); count > 0 && size < LAYOUT_COLUMNS_MAX; count--)
        line[size++] = symbol;
}

void layout_flip(struct layout *layout)
{
    const struct layout before = *layout;
    for (size_t y = 0; y < layout->height; y++)
        memcpy(layout->lines[y], before.lines[layout->height - 1 - y], sizeof layout->lines[y]);
}

struct layout layout_read(const char *text)
{
    struct layout layout = {0};
    struct shown_line line;
    for (size_t span = 0; layout.height < LAYOUT_LINES_MAX && shown_next_line(&text, &line);) {
        bool is_row = false;
        size_t gaps = 0;
        for (const char *at = line.text; *at;) {
            enum mario_block block;
            if (!mario_block_parse(at, &block)) {
                at++;
                continue;
            }
            if (block != MARIO_GAP) {
                layout.height += !is_row;
                layout_add(&layout, ' ', is_row ? gaps : 0);
                layout_add(&layout, at[1], 1);
                is_row = true;
            }
            gaps = block == MARIO_GAP ? gaps + 1 : 0;
            at += MARIO_CELL_SIZE;
        }
        span += layout.height > 0;
        layout.span = is_row ? span : layout.span;
    }
    layout_flip(&layout);
    return layout;
}

static char symbol_at(const struct layout *layout, size_t x, size_t y)
{
    return (char)(layout->lines[y][x] ? layout->lines[y][x] : ' ');
}

bool layout_matches(const struct layout *wanted, const struct layout *found)
{
    for (size_t y = 0; y < wanted->height; y++) {
        for (size_t x = 0; x < LAYOUT_COLUMNS_MAX; x++) {
            const char symbol = symbol_at(wanted, x, y);
            if (symbol != LAYOUT_ANY && symbol != symbol_at(found, x, y))
                return false;
        }
    }
    return wanted->height == found->height;
}

void layout_draws(const struct layout *wanted, const struct layout *found, struct buffer *symbols)
{
    for (size_t y = 0; y < wanted->height; y++) {
        for (size_t x = 0; wanted->lines[y][x]; x++) {
            if (wanted->lines[y][x] == LAYOUT_ANY)
                buffer_append(symbols, &(char){symbol_at(found, x, y)}, 1);
        }
    }
    buffer_string(symbols);
}

void layout_describe(const struct layout *layout, struct buffer *text)
{
    for (size_t y = layout->height; y-- > 0;) {
        size_t count;
        for (const char *at = layout->lines[y]; *at; at += count) {
            count = strspn(at, (char[]){*at, '\0'});
            buffer_printf(text, "%s[%c]", at > layout->lines[y] ? " " : "", *at);
            if (count > 1)
                buffer_printf(text, "×%zu", count);
        }
        buffer_puts(text, y > 0 ? " / " : "");
    }
}
