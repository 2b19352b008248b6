#include "judge/life/private.h"

#include <string.h>

#include "base/base.h"

/* `count` rows or columns from `first` on, going round the edge of a board that has `size`. */
struct span {
    size_t first, count, size;
};

struct window {
    struct span columns, rows;
};

static size_t line_of(struct span span, size_t index)
{
    return (span.first + index) % span.size;
}

/* The span in which line `focus` comes after `before` others, unless the whole board fits. */
static struct span span_around(size_t focus, size_t before, size_t size)
{
    if (size <= JUDGE_LIFE_SMALL)
        return (struct span){0, size, size};
    return (struct span){(focus + size - before) % size, JUDGE_LIFE_SMALL, size};
}

/* A space beyond the board, which happens when the answer has another size than the input. */
static char symbol(const struct life_board *board, size_t x, size_t y)
{
    if (x >= board->width || y >= board->height)
        return ' ';
    return life_board_get(board, x, y) ? 'O' : '.';
}

static char mark(const struct judge_life_trial *trial, enum finding_part part, size_t x, size_t y)
{
    const char expected = symbol(&trial->expected, x, y), got = symbol(&trial->got, x, y);
    if (part == PART_INPUT)
        return symbol(&trial->input, x, y);
    if (part == PART_EXPECTED)
        return expected;
    if (part == PART_GOT)
        return got;
    if (expected == got)
        return got == ' ' ? ' ' : '.';
    if (expected == ' ' || got == ' ')
        return '?';
    return got == 'O' ? '+' : '-';
}

static size_t count_marks(const struct judge_life_trial *trial, struct window window,
                          enum finding_part part, const char *wanted)
{
    size_t count = 0;
    for (size_t y = 0; y < window.rows.count; y++) {
        for (size_t x = 0; x < window.columns.count; x++)
            count += strchr(wanted, mark(trial, part, line_of(window.columns, x),
                                         line_of(window.rows, y))) != NULL;
    }
    return count;
}

/* Live cells of the input matter most, then wrong cells, then not crossing an edge. */
static size_t interest_of(const struct judge_life_trial *trial, struct window window)
{
    return 100 * count_marks(trial, window, PART_INPUT, "O") +
           3 * count_marks(trial, window, PART_DIFFERENCES, "+-") +
           (window.columns.first + window.columns.count <= window.columns.size) +
           (window.rows.first + window.rows.count <= window.rows.size);
}

/* A wrong cell, else the live ones, else the corner where an answer of another size falls short. */
static struct judge_life_cell find_interest(const struct judge_life_task *task,
                                            const struct judge_life_trial *trial)
{
    struct judge_life_cell focus;
    struct life_rect bounds;
    if (judge_life_focus(task, trial, &focus))
        return focus;
    if (life_board_bounds(&trial->input, &bounds))
        return (struct judge_life_cell){(size_t)bounds.x, (size_t)bounds.y};
    if (!trial->got.width)
        return focus;
    return (struct judge_life_cell){MIN(trial->input.width, trial->got.width) - 1,
                                    MIN(trial->input.height, trial->got.height) - 1};
}

static struct window choose_window(const struct judge_life_task *task,
                                   const struct judge_life_trial *trial)
{
    static const size_t befores[JUDGE_LIFE_SMALL] = {2, 1, 3, 0, 4};
    const struct judge_life_cell focus = find_interest(task, trial);
    const size_t width = MAX(trial->input.width, trial->got.width);
    const size_t height = MAX(trial->input.height, trial->got.height);
    struct window best = {0};
    for (size_t i = 0; i < JUDGE_LIFE_SMALL * JUDGE_LIFE_SMALL; i++) {
        const struct window window = {span_around(focus.x, befores[i % JUDGE_LIFE_SMALL], width),
                                      span_around(focus.y, befores[i / JUDGE_LIFE_SMALL], height)};
        if (i == 0 || interest_of(trial, window) > interest_of(trial, best))
            best = window;
    }
    return best;
}

static void list_lines(struct buffer *text, struct span span)
{
    for (size_t i = 0; i < span.count; i++)
        buffer_printf(text, "%s%zu", i ? " " : "", line_of(span, i));
}

/* Rows are joined by slashes. */
static void spell_part(struct buffer *text, const struct judge_life_trial *trial,
                       struct window window, enum finding_part part)
{
    for (size_t y = 0; y < window.rows.count; y++) {
        bool opens_row = true;
        for (size_t x = 0; x < window.columns.count; x++) {
            const char cell =
                mark(trial, part, line_of(window.columns, x), line_of(window.rows, y));
            if (cell == ' ')
                continue;
            buffer_printf(text, "%s%c", opens_row && text->length ? "/" : "", cell);
            opens_row = false;
        }
    }
}

static void draw_row(struct buffer *picture, const struct judge_life_trial *trial,
                     struct span columns, size_t y, enum finding_part last, bool color)
{
    buffer_printf(picture, "%5zu", y);
    for (enum finding_part part = PART_INPUT; part <= last; part++) {
        buffer_printf(picture, "%*s", part == PART_INPUT ? 2 : 10 - (int)columns.count, "");
        for (size_t i = 0; i < columns.count; i++) {
            const size_t x = line_of(columns, i);
            const bool wrong = part >= PART_GOT && mark(trial, PART_DIFFERENCES, x, y) != '.';
            buffer_printf(picture, color && wrong ? "\033[1;31m%c\033[m" : "%c",
                          mark(trial, part, x, y));
        }
    }
    while (picture->data[picture->length - 1] == ' ')
        picture->length--;
    buffer_puts(picture, "\n");
}

uint64_t judge_life_picture(const struct judge_life_task *task,
                            const struct judge_life_trial *trial, struct finding *finding)
{
    const struct window window = choose_window(task, trial);
    const enum finding_part last = trial->got.width ? PART_DIFFERENCES : PART_EXPECTED;
    buffer_printf(&finding->example[PART_SIZE], "%zux%zu", trial->input.width, trial->input.height);
    list_lines(&finding->example[PART_COLUMNS], window.columns);
    list_lines(&finding->example[PART_ROWS], window.rows);
    for (enum finding_part part = PART_INPUT; part <= last; part++)
        spell_part(&finding->example[part], trial, window, part);

    buffer_printf(&finding->picture, "  row  input     expected%s\n",
                  trial->got.width ? "  got       differences" : "");
    for (size_t i = 0; i < window.rows.count; i++)
        draw_row(&finding->picture, trial, window.columns, line_of(window.rows, i), last,
                 task->color);
    return life_board_population(&trial->input) - count_marks(trial, window, PART_INPUT, "O");
}
