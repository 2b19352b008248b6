/*
 * Run-length encoding: `3o2b$` is three live cells, two dead ones, and the end of a row.
 *
 * In a soup nearly every run is short and of unforeseeable kind, so a loop that branched on each
 * character would mostly wait on wrong guesses. take_short_runs instead gathers runs into a word
 * by arithmetic alone, and stops when the word is full or at anything unusual.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/format/private.h"

enum { USUAL_LINE = 60, LETTERS = 24, LETTER_BITS = 5 };

/* 1 + the state that a single character stands for, or 0. */
#define FOUR_LETTERS(c) [c] = (c) - 'A' + 2, (c) - 'A' + 3, (c) - 'A' + 4, (c) - 'A' + 5
static const uint8_t kinds[1 << 8] = {['b'] = 1,         ['.'] = 1,         ['o'] = 2,
                                      FOUR_LETTERS('A'), FOUR_LETTERS('E'), FOUR_LETTERS('I'),
                                      FOUR_LETTERS('M'), FOUR_LETTERS('Q'), FOUR_LETTERS('U')};

struct rle {
    struct life_parse *parse;
    uint64_t width, height; /* as the header has them, or 0 */
    uint64_t widest;        /* of the rows before this one */
    bool has_header, started, ended;
    uint64_t count;                    /* the digits so far, or 0 */
    int64_t x, y;                      /* where `cells` starts */
    uint64_t cells[LETTER_BITS], used; /* the cells not yet handed on, by bit, and how many */
};

static bool is_header(const char *text)
{
    return life_scan_key(&text, "x") && (text_is_digit(*text) || *text == '-');
}

/* Below another pattern, prose such as `x = 3 is best` must not pass for a header. */
static bool is_whole_header(const char *text)
{
    int64_t width;
    return life_scan_key(&text, "x") && number_scan_signed(&text, &width) &&
           life_scan_key(&text, "y");
}

static bool is_data(const char *text)
{
    const size_t size = strspn(text, "0123456789bo$ \t");
    const bool has_dead = memchr(text, 'b', size), has_live = memchr(text, 'o', size);
    if (text[size] == '!')
        return has_live || has_dead;
    if (text[size])
        return false;
    /* Without its end mark, it must not be a grid of 0 and o with a slip in it. */
    return ((has_live || has_dead) && strpbrk(text, "$23456789")) ||
           (has_live && has_dead && size >= USUAL_LINE);
}

/*
 * Above runs that have no header, a line of text may hold their header or their start, and must
 * not be skipped. This cuts off the words before those.
 */
static bool cut_leading_words(struct life_parse *parse, size_t index, bool needs_header)
{
    struct life_source *source = parse->source;
    const char *text = source->held[index].text;
    if (strchr("#!", *text_skip_blanks(text)) || source->held[index].length > LIFE_PEEK_MAX)
        return false;
    const char *key = life_find_key(text), *runs = life_find_runs(text);
    const char *start = key ? key : needs_header ? NULL : runs;
    size_t next = index + 1;
    const char *below = start ? life_source_peek_filled(source, &next) : NULL;
    if (!start || (below ? !is_data(below) : !runs) || !life_is_title(parse->overrides, text))
        return false;
    if (start > text_skip_blanks(text)) {
        struct line words = source->held[index];
        char *copy = text_format("%.*s", (int)(start - text), text);
        words.text = copy;
        error_warn(line_position(&words, NULL), _("skipped the text '%s'"),
                   text_excerpt(text, (size_t)(start - text)).text);
        life_title_note_rule(parse, &words);
        life_comment_keep(parse, LIFE_REMARK, copy);
        free(copy);
    }
    life_source_cut(source, index, start);
    return true;
}

static bool recognise(struct life_parse *parse, size_t index, const char *text)
{
    return is_header(text) || is_data(text) || cut_leading_words(parse, index, false);
}

/* Moves past a key that means nothing here, with its number: old programs wrote `h = 1, v = 2`. */
static bool skip_key(const char **at)
{
    const char *key = *at + strspn(*at, " \t,"), *end = key;
    while (text_is_letter(*end))
        end++;
    int64_t value;
    if (end == key || !life_scan_key(&end, "") || !number_scan_signed(&end, &value) ||
        (*end && !strchr(" \t,", *end)))
        return false;
    *at = end;
    return true;
}

/* A rule may hold commas and blanks. It ends at the next key, or at cells on the same line. */
static bool read_rule(struct life_parse *parse, const struct line *line, const char **at)
{
    const char *rule = *at, *end = rule + strcspn(rule, " \t,");
    for (const char *key = end; *end && end < rule + LIFE_PEEK_MAX; key = end) {
        if (skip_key(&key) || is_data(end))
            break;
        end += strspn(end, " \t,");
        end += strcspn(end, " \t,");
    }
    *at = end;
    while (end > rule && strchr(",; \t", end[-1]))
        end--;
    return life_parse_rule(parse, line, rule, (size_t)(end - rule));
}

/* Old programs wrote a position here, which may be negative; that tells no size. */
static bool scan_side(const char **at, uint64_t *side)
{
    int64_t negative;
    *side = 0;
    return **at == '-' ? number_scan_signed(at, &negative) : number_scan(at, side);
}

/* Moves *at to the end of the line, or to the cells if a paste has joined them to the header. */
static bool read_header(struct rle *rle, const struct line *line, const char **at)
{
    struct life_parse *parse = rle->parse;
    rle->has_header = true;
    for (bool known = true; known;) {
        const char *key = *at;
        if (life_scan_key(at, "rule")) {
            if (!read_rule(parse, line, at))
                return false;
        } else {
            known = life_scan_key(at, "x")   ? scan_side(at, &rle->width)
                    : life_scan_key(at, "y") ? scan_side(at, &rle->height)
                                             : skip_key(at);
        }
        *at = known ? *at : key + strspn(key, " \t,");
    }
    return !**at || is_data(*at) ||
           error_at(parse->error, line_position(line, *at),
                    _("expected a header such as 'x = 3, y = 3, rule = B3/S23'"));
}

/* Golly centres a pattern by its header, or else starts it in the finite board's corner. */
static bool start(struct rle *rle)
{
    struct life_parse *parse = rle->parse;
    const struct life_universe *universe = &parse->universe;
    if (!parse->positioned) {
        const bool fits = universe->topology != LIFE_PLANE && rle->width && rle->height &&
                          rle->width - 1 <= universe->width - 1 &&
                          rle->height - 1 <= universe->height - 1;
        parse->x = fits ? -(int64_t)(rle->width / 2) : life_universe_left(universe);
        parse->y = fits ? -(int64_t)(rle->height / 2) : life_universe_top(universe);
    }
    rle->x = parse->x;
    rle->y = parse->y;
    rle->started = true;
    return life_parse_open_board(parse);
}

/* A state higher than any so far goes the slow way, to be noted. */
INLINE const char *gather_runs(struct rle *rle, const char *at, size_t bits)
{
    const uint64_t highest = rle->parse->highest_state;
    uint64_t cells[LETTER_BITS], used = rle->used;
    memcpy(cells, rle->cells, bits * sizeof *cells);
    for (;;) {
        const uint64_t first = (uint64_t)(*at - '1'); /* a 0 goes the slow way, to be refused */
        size_t digits = first < 9;
        uint64_t length = 1 + first * digits;
        uint64_t kind = kinds[(uint8_t)at[digits]];
        if (!kind && digits && text_is_digit(at[1])) {
            length = 10 * length + (uint64_t)(at[1] - '0');
            kind = kinds[(uint8_t)at[++digits]];
        }
        const uint64_t state = kind - 1;
        if (state > highest || used + length >= 64)
            break;
        UNROLL(5)
        for (size_t bit = 0; bit < bits; bit++) {
            const uint64_t first_cell = (state >> bit & 1) << used;
            cells[bit] |= (first_cell << length) - first_cell;
        }
        used += length;
        at += digits + 1;
    }
    memcpy(rle->cells, cells, bits * sizeof *cells);
    rle->used = used;
    return at;
}

static const char *take_short_runs(struct rle *rle, const char *at)
{
    if (rle->count)
        return at;
    return rle->parse->highest_state == 1 ? gather_runs(rle, at, 1)
                                          : gather_runs(rle, at, LETTER_BITS);
}

static bool flush(struct rle *rle)
{
    bool added = life_parse_add_word(rle->parse, rle->x, rle->y, rle->cells[0]);
    for (unsigned bit = 1; added && bit < LETTER_BITS && rle->parse->highest_state >> bit; bit++)
        added = life_parse_add_higher(rle->parse, rle->x, rle->y, bit, rle->cells[bit]);
    rle->x = life_parse_advance(rle->x, rle->used);
    memset(rle->cells, 0, sizeof rle->cells);
    rle->used = 0;
    return added;
}

/* A state is a letter from A to X, after one from p to y if it is past 24. Alone, x and y live. */
static bool scan_state(struct life_parse *parse, const struct line *line, const char **at,
                       unsigned *state)
{
    const char *start = *at;
    const bool is_pair = *start >= 'p' && *start <= 'y' && start[1] >= 'A' && start[1] <= 'X';
    *state = is_pair ? LETTERS * (unsigned)(*start - 'o') + kinds[(uint8_t)start[1]] - 1
             : *start == 'x' || *start == 'y' ? 1
                                              : kinds[(uint8_t)*start] - 1U;
    if (*state <= 1)
        return true;
    if (!life_parse_has_states(parse))
        return error_set(parse->error,
                         _("unexpected character; two-state RLE is made of counts, b, o and "
                           "$, and ends with !"));
    if (*state == UINT_MAX)
        return error_set(parse->error, _("unexpected character; a state is a dot or a letter from "
                                         "A to X, perhaps after one from p to y"));
    *at += is_pair;
    return life_parse_state(parse, line, start, *state);
}

static bool take_run(struct rle *rle, const struct line *line, const char **at, uint64_t length)
{
    unsigned state;
    if (!scan_state(rle->parse, line, at, &state))
        return false;
    if (length < 64 && state <= LETTERS) {
        for (size_t bit = 0; state >> bit; bit++)
            rle->cells[bit] = ((uint64_t)(state >> bit & 1) << length) - (state >> bit & 1);
        rle->used = length;
        return true;
    }
    if (state > 0 && length > LIFE_CELLS_MAX)
        return error_set(rle->parse->error, _("this run is past the limit of 2^32 live cells"));
    const int64_t x = rle->x;
    rle->x = life_parse_advance(x, length);
    return life_parse_add_states(rle->parse, x, rle->y, length, state);
}

/* Takes any one character: the slow way, for all that take_short_runs leaves. */
static bool take(struct rle *rle, const struct line *line, const char **at)
{
    const char symbol = **at;
    if (text_is_blank(symbol))
        return !rle->count || !text_is_digit((*at)[1]) ||
               error_set(rle->parse->error, _("a space stands inside a count"));
    if (text_is_digit(symbol)) {
        if (symbol == '0' && !rle->count && !text_is_digit((*at)[1]))
            return error_set(rle->parse->error,
                             _("a count cannot be 0; a live cell is the letter o"));
        if (rle->count > INT64_MAX / 10)
            return error_set(rle->parse->error, _("this count is past the limit of coordinates"));
        rle->count = rle->count * 10 + (uint64_t)(symbol - '0');
        return true;
    }
    const uint64_t length = rle->count + !rle->count;
    rle->count = 0;
    if (!flush(rle))
        return false;
    if (symbol == '$') {
        rle->widest = MAX(rle->widest, (uint64_t)rle->x - (uint64_t)rle->parse->x);
        rle->x = rle->parse->x;
        rle->y = life_parse_advance(rle->y, length);
        return true;
    }
    rle->ended = symbol == '!';
    return rle->ended || take_run(rle, line, at, length);
}

static bool read_line(struct rle *rle, const struct line *line)
{
    struct life_parse *parse = rle->parse;
    const char *at = text_skip_blanks(line->text);
    if (*at == '#' && rle->started)
        life_comment_keep_line(parse, at);
    if (*at == '#')
        return rle->started || life_comment_above_rle(parse, line);
    if (!rle->started && life_find_key(at) == at && !read_header(rle, line, &at))
        return false;
    if (*at && !rle->started && !start(rle))
        return life_parse_blame(parse, line, NULL);
    for (; !rle->ended && *(at = take_short_runs(rle, at)); at++) {
        if (*at == '!' && rle->count)
            return error_at(parse->error, line_position(line, at),
                            _("a cell is missing after the last count"));
        if (!take(rle, line, &at))
            return life_parse_blame(parse, line, at);
    }
    if (*at)
        life_source_put_back(parse->source, line, at);
    return true;
}

/* The end mark is optional, but without it only a whole last row shows that nothing is missing. */
static bool finish_unmarked(struct rle *rle, struct position end)
{
    struct life_parse *parse = rle->parse;
    if (rle->count)
        return error_at(parse->error, end, _("the file is cut short: it ends with a count"));
    if ((!rle->started && !start(rle)) || !flush(rle))
        return false;
    const uint64_t last = (uint64_t)rle->x - (uint64_t)parse->x;
    const uint64_t rows = (uint64_t)rle->y - (uint64_t)parse->y + (last > 0);
    if (rows < rle->height || MAX(rle->widest, last) < rle->width)
        return error_at(parse->error, end,
                        _("the file is cut short: it lacks the final '!', and holds %jux%ju of its "
                          "header's %jux%ju cells"),
                        (uintmax_t)MAX(rle->widest, last), (uintmax_t)rows, (uintmax_t)rle->width,
                        (uintmax_t)rle->height);
    if (!rle->has_header || (last > 0 && last < rle->width))
        error_warn(end, _("the pattern may be cut short: it lacks the final '!'"));
    return true;
}

static bool read_runs(struct rle *rle)
{
    struct life_parse *parse = rle->parse;
    struct position end = NOWHERE;
    for (struct line line; !rle->ended && life_source_line(parse->source, &line);) {
        const char *text = text_skip_blanks(line.text);
        if ((rle->started || (rle->has_header && *text != '#')) && !text_is_digit(*text) &&
            life_parse_ends_at(parse, &line))
            break;
        text = text_skip_blanks(line.text);
        end = line_position(&line, NULL);
        if (!read_line(rle, &line)) {
            rle->ended = strchr(text, '!');
            return false;
        }
    }
    return rle->ended || finish_unmarked(rle, end);
}

/* The held lines before `end` are comments of the pattern that was read. */
static void keep_comments(struct life_parse *parse, size_t end)
{
    struct life_source *source = parse->source;
    for (; source->next < end; source->next++) {
        const struct line *line = &source->held[source->next];
        if (line->length > 0)
            life_comment_keep_line(parse, text_skip_blanks(line->text));
    }
    life_source_forget(source);
}

/*
 * Looks for another pattern below this one. The `#` lines just above it are its own, but for a
 * script for LifeViewer, which is written in [[ ]] right after the cells.
 */
static void find_further(struct life_parse *parse, bool ended)
{
    struct life_source *source = parse->source;
    life_source_forget(source);
    size_t index = 0;
    for (const char *text; (text = life_source_peek_filled(source, &index));) {
        if (text_starts_with(text, "@RULE") && text_is_blank(text[strlen("@RULE")])) {
            keep_comments(parse, index);
            life_parse_rule_text(parse);
            return;
        }
        const struct life_format *format = life_parse_opened_format(parse, text);
        const bool has_runs = ended && is_data(text) && strpbrk(text, "$23456789");
        if (!format &&
            ((has_runs && parse->overrides->many) || cut_leading_words(parse, index, true)))
            format = parse->spelling.format;
        if (format) {
            const bool is_same = format == parse->spelling.format;
            if (!is_same)
                keep_comments(parse, index);
            life_parse_found_further(parse, format, is_same ? index : 0);
            return;
        }
        if (has_runs && !source->unread.line) {
            source->unread = line_position(&source->held[index], NULL);
            source->left_out = N_("its patterns that have no header");
        }
        ended |= *text != '#' && strchr(text, '!');
        if (*text != '#' || (index == 0 && strstr(text, "[["))) {
            keep_comments(parse, index + 1);
            index = 0;
        } else {
            index++;
        }
    }
    keep_comments(parse, index);
}

static bool read_rle(struct life_parse *parse)
{
    struct rle rle = {.parse = parse};
    const bool read = read_runs(&rle);
    if (!parse->source->format)
        find_further(parse, rle.ended);
    return read;
}

const struct life_format life_format_rle = {
    .name = "rle",
    .meaning = N_("run-length encoding, the usual format of Golly and LifeWiki"),
    .ending = ".rle",
    .is_header = is_whole_header,
    .recognise = recognise,
    .read = read_rle,
    .write = life_write_rle,
    .extra_states = LIFE_STATES_MAX - 2,
    .golly_warning = life_golly_misplaces,
};
