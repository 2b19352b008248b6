#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/base.h"
#include "mm/mm.h"

#define MAGIC "ludix-scores"
enum { VERSION = 1 };

/* The numbers that open a line. */
enum { PEGS, COLORS, REPEATS, TRIES, TIMER, TURNS, SECONDS, HINTS, FIELD_COUNT };

static const struct {
    const char *name;
    unsigned least, most;
} fields[FIELD_COUNT] = {
    {"pegs", 1, MM_PEGS_MAX},   {"colors", 1, MM_COLORS_MAX},      {"repeats", 0, 1},
    {"tries", 1, MM_TURNS_MAX}, {"timer", 0, MM_GAME_SECONDS_MAX}, {"turns", 1, MM_TURNS_MAX},
    {"seconds", 0, UINT_MAX},   {"hints", 0, MM_TURNS_MAX},
};

/* Keeps whole, printable characters, with no blank at either end. */
static void set_name(struct mm_win *win, const char *name)
{
    size_t size = 0;
    for (name = text_skip_blanks(name); *name;) {
        char bytes[UTF8_MAX];
        const size_t added = text_encode(text_next_printable(&name), bytes);
        if (size + added >= sizeof win->name)
            break;
        memcpy(win->name + size, bytes, added);
        size += added;
    }
    while (size > 0 && text_is_blank(win->name[size - 1]))
        size--;
    win->name[size] = '\0';
}

struct mm_win mm_win_of(const struct mm_game *game, unsigned hints, const char *name)
{
    struct mm_win win = {.level = game->level,
                         .turns = (unsigned)game->count,
                         .seconds = (unsigned)(game->elapsed / SECOND),
                         .hints = hints};
    const time_t now = time(NULL);
    strftime(win.date, sizeof win.date, "%Y-%m-%d", localtime_r(&now, &(struct tm){0}));
    set_name(&win, name);
    return win;
}

void mm_win_write(struct writer *out, const struct mm_win *win)
{
    const struct mm_level *level = &win->level;
    writer_printf(out, "%u %u %d %u %u %u %u %u %s%s%s\n", level->space.pegs, level->space.colors,
                  !level->space.no_repeat, level->tries, level->seconds, win->turns, win->seconds,
                  win->hints, win->date, *win->name ? " " : "", win->name);
}

static int compare_wins(const void *left, const void *right)
{
    const struct mm_win *a = left, *b = right;
    const struct mm_level *x = &a->level, *y = &b->level;
    const unsigned keys[][2] = {{x->space.pegs, y->space.pegs},
                                {x->space.colors, y->space.colors},
                                {x->space.no_repeat, y->space.no_repeat},
                                {x->tries, y->tries},
                                {x->seconds, y->seconds},
                                {a->hints, b->hints},
                                {a->turns, b->turns},
                                {a->seconds, b->seconds}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return strcmp(a->date, b->date);
}

bool mm_level_equal(const struct mm_level *a, const struct mm_level *b)
{
    return compare_wins(&(struct mm_win){.level = *a}, &(struct mm_win){.level = *b}) == 0;
}

static void append(struct mm_high_scores *scores, const struct mm_win *win)
{
    scores->wins = memory_grow(scores->wins, &scores->capacity, scores->count + 1, sizeof *win);
    scores->wins[scores->count++] = *win;
}

size_t mm_high_scores_insert(struct mm_high_scores *scores, const struct mm_win *win)
{
    size_t index = scores->count;
    append(scores, win);
    for (; index > 0 && compare_wins(win, &scores->wins[index - 1]) < 0; index--)
        scores->wins[index] = scores->wins[index - 1];
    scores->wins[index] = *win;
    return index;
}

static bool ends_word(char c)
{
    return c == '\0' || text_is_blank(c);
}

static bool is_date(const char *text)
{
    for (const char *shape = "0000-00-00"; *shape; shape++, text++) {
        if (*shape == '0' ? !text_is_digit(*text) : *text != *shape)
            return false;
    }
    return ends_word(*text);
}

static bool parse_win(const struct line *line, struct mm_win *win, struct error *error)
{
    const char *at = text_skip_blanks(line->text);
    unsigned values[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        const char *start = at;
        const unsigned most = i == TURNS ? values[TRIES] : fields[i].most;
        uint64_t value;
        if (!number_scan(&at, &value) || !ends_word(*at) || value < fields[i].least || value > most)
            return error_at(error, line_position(line, start),
                            _("'%s' should be a number from %u to %u"), fields[i].name,
                            fields[i].least, most);
        values[i] = (unsigned)value;
        at = text_skip_blanks(at);
    }
    if (!is_date(at))
        return error_at(error, line_position(line, at), _("expected a date such as 2026-12-25"));
    *win = (struct mm_win){
        .level = {{values[PEGS], values[COLORS], .no_repeat = !values[REPEATS]},
                  values[TRIES],
                  values[TIMER]},
        .turns = values[TURNS],
        .seconds = values[SECONDS],
        .hints = values[HINTS],
    };
    memcpy(win->date, at, sizeof win->date - 1);
    set_name(win, at + sizeof win->date - 1);
    return true;
}

/* 0 unless the line is the header. */
static uint64_t version_of(const char *text)
{
    if (!text_starts_with(text, MAGIC))
        return 0;
    text = text_skip_blanks(text + strlen(MAGIC));
    uint64_t version;
    return number_scan(&text, &version) ? version : 0;
}

/* Where to describe some damage: only the first is kept. */
static struct error *next_damage(struct mm_high_scores *scores, struct error *spare)
{
    return scores->damaged ? spare : &scores->damage;
}

static bool read_line(struct mm_high_scores *scores, const struct line *line, bool is_first,
                      struct error *error)
{
    const struct position here = line_position(line, NULL);
    const uint64_t version = version_of(text_skip_blanks(line->text));
    if (version > VERSION)
        return error_at(error, here,
                        _("these high scores are in version %ju; a newer ludix reads them"),
                        (uintmax_t)version);
    if (version == VERSION)
        return true;
    if (is_first)
        error_describe(&scores->damage, here, _("the first line should be '%s %d'"), MAGIC,
                       VERSION);
    scores->damaged |= is_first;
    struct mm_win win;
    if (!parse_win(line, &win, next_damage(scores, error)))
        scores->damaged = true;
    else if (scores->count < MM_HIGH_SCORES_MAX)
        append(scores, &win);
    else
        return error_at(error, here, _("the file is past the limit of %d high scores"),
                        MM_HIGH_SCORES_MAX);
    return true;
}

bool mm_high_scores_read(struct mm_high_scores *scores, struct reader *reader, struct error *error)
{
    bool is_first = true;
    while (reader_next_record(reader)) {
        for (struct line line; reader_filled_line(reader, &line);) {
            if (*text_skip_blanks(line.text) == '#')
                continue;
            if (!read_line(scores, &line, is_first, error))
                return false;
            is_first = false;
        }
    }
    scores->damaged |= !reader_check(reader, next_damage(scores, error));
    if (scores->count > 1)
        qsort(scores->wins, scores->count, sizeof *scores->wins, compare_wins);
    return true;
}

void mm_high_scores_write(struct writer *out, const struct mm_high_scores *scores)
{
    writer_printf(out, "%s %d\n#", MAGIC, VERSION);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        writer_printf(out, " %s", fields[i].name);
    writer_puts(out, " date name\n");
    for (size_t i = 0; i < scores->count; i++)
        mm_win_write(out, &scores->wins[i]);
}
