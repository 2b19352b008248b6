/* Learning which two symbols a text uses for its cells. */
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

/* Words that come in pairs, dead and alive. */
static const char pairs[][2][LIFE_SYMBOL_SIZE] = {
    {"False", "True"},
    {"false", "true"},
    {"FALSE", "TRUE"},
    {"FAUX", "VRAI"},
    {"np.False_", "np.True_"},
    {"np.int64(0)", "np.int64(1)"},
    {"np.float64(0.0)", "np.float64(1.0)"},
};

/* The other usual symbols, dead and alive: those of one byte, and those of more. */
static const char *const narrow_symbols[2] = {".-_", "Oo*#Xx@"};
static const char *const wide_symbols[][2] = {{"·", "█"}, {"□", "■"}};

/* The symbol's size if the text starts with it, else 0. */
static inline size_t match(const char *text, const char *symbol)
{
    size_t size = 0;
    while (symbol[size] && symbol[size] == text[size])
        size++;
    if (size == 0 || (symbol[size] && strcmp(symbol + size, LIFE_EMOJI_MARK) != 0))
        return 0;
    return text[size] == *LIFE_EMOJI_MARK && text_starts_with(text + size, LIFE_EMOJI_MARK)
               ? size + strlen(LIFE_EMOJI_MARK)
               : size;
}

/* The size of a 0 or a 1 with any decimals and exponent that leave it so, as in 1.00e+00. */
static size_t number_size(const char *text)
{
    if (*text != '0' && *text != '1')
        return 0;
    const char *end = text + 1;
    if (text_starts_with(end, ".0"))
        end += 1 + strspn(end + 1, "0");
    if (text_upper(*end) == 'E' && (end[1] == '+' || end[1] == '-')) {
        const size_t zeros = strspn(end + 2, "0");
        end += zeros > 0 && !text_is_digit(end[2 + zeros]) ? 2 + zeros : 0;
    }
    return end - text < LIFE_SYMBOL_SIZE ? (size_t)(end - text) : 1;
}

/*
 * A digit from 2 on is a cell only if the user has given a rule of more states, and no such symbol.
 */
static bool is_further_state(const struct life_overrides *overrides, const char *at)
{
    return *at >= '2' && *at <= '9' && life_overrides_have_states(overrides) &&
           !(overrides->dead && *overrides->dead == *at) &&
           !(overrides->alive && *overrides->alive == *at);
}

static size_t recognise(const struct life_overrides *overrides, const char *at, bool *alive)
{
    const char *named[] = {overrides->dead, overrides->alive};
    size_t size = *alive = is_further_state(overrides, at);
    for (size_t i = 0; !size && i < COUNT_OF(named); i++) {
        size = named[i] ? match(at, named[i]) : 0;
        *alive = i;
    }
    /* Beside a symbol that the user named, 1.0 may well be three cells. */
    const bool packed = named[0] || named[1];
    if (!size) {
        size = MIN(number_size(at), packed ? 1 : SIZE_MAX);
        *alive = *at == '1';
    }
    for (size_t i = 0; !size && *at && i < 2; i++) {
        size = strchr(narrow_symbols[i], *at) != NULL;
        *alive = i;
    }
    for (size_t i = 0; !size && i < 2 * COUNT_OF(wide_symbols); i++) {
        size = match(at, wide_symbols[i / 2][i % 2]);
        *alive = i % 2;
    }
    for (size_t i = 0; !size && !packed && text_is_letter(*at) && i < 2 * COUNT_OF(pairs); i++) {
        size = match(at, pairs[i / 2][i % 2]);
        *alive = i % 2;
    }
    return size;
}

size_t life_symbol_size(const struct life_overrides *overrides, const char *at)
{
    bool alive;
    return recognise(overrides, at, &alive);
}

size_t life_symbol_fit(const struct life_parse *parse, const char *at)
{
    const struct life_grid_style *style = &parse->spelling.grid;
    const size_t known = is_further_state(parse->overrides, at)
                             ? 1
                             : MAX(match(at, style->alive), match(at, style->dead));
    bool alive;
    const size_t size = known ? 0 : recognise(parse->overrides, at, &alive);
    return size && !*(alive ? style->alive : style->dead) ? size : known;
}

size_t life_symbol_mark(const struct life_overrides *overrides, const char *at)
{
    bool alive;
    const size_t size = recognise(overrides, at, &alive);
    return size && alive && !text_is_digit(*at) && (size == 1 || !text_is_letter(*at)) ? size : 0;
}

bool life_symbol_has_rival(const struct life_overrides *overrides, const char *symbol,
                           const char *text)
{
    bool state, alive;
    recognise(overrides, symbol, &state);
    for (size_t size; *text; text += MAX(size, 1)) {
        size = recognise(overrides, text, &alive);
        if (size && alive == state && !is_further_state(overrides, text) &&
            !is_further_state(overrides, symbol))
            return *text != *symbol;
    }
    return false;
}

bool life_symbol_accept(struct life_parse *parse, const struct line *line, const char *at,
                        size_t size, bool alive)
{
    struct life_grid_style *style = &parse->spelling.grid;
    char *known = alive ? style->alive : style->dead;
    if (!*known)
        memcpy(known, at, MIN(size, LIFE_SYMBOL_SIZE - 1));
    if (match(at, known) == size ||
        (size == 1 && !known[1] && text_upper(*at) == text_upper(*known)))
        return true;
    return error_at(parse->error, line_position(line, at),
                    alive ? _("'%s' is a third symbol: live cells are written '%s' here")
                          : _("'%s' is a third symbol: dead cells are written '%s' here"),
                    text_excerpt(at, size).text, known);
}

static bool refuse_symbol(struct life_parse *parse, const struct line *line, const char *at)
{
    const struct life_grid_style *style = &parse->spelling.grid;
    const bool knows_both = *style->dead && *style->alive;
    const bool is_numeric = !at[strspn(at, "0123456789.[]" LIFE_SEPARATORS)];
    if (knows_both)
        error_describe(parse->error, line_position(line, at),
                       _("'%s' is not a cell: this grid is written with '%s' and '%s'"),
                       text_character(at).text, style->dead, style->alive);
    else
        error_describe(parse->error, line_position(line, at), _("'%s' is not a cell"),
                       text_character(at).text);
    return error_suggest(parse->error, text_is_digit(*at) && (knows_both || is_numeric)
                                           ? LIFE_GIVE_STATES
                                       : knows_both ? LIFE_NO_REMEDY
                                                    : LIFE_NAME_SYMBOLS);
}

bool life_symbol_take(struct life_parse *parse, const struct line *line, const char **at,
                      unsigned *state)
{
    struct life_grid_style *style = &parse->spelling.grid;
    if (is_further_state(parse->overrides, *at)) {
        style->keeps_dead = true;
        *state = (unsigned)(**at - '0');
        return life_parse_state(parse, line, (*at)++, *state);
    }
    const size_t live_size = match(*at, style->alive);
    size_t size = live_size ? live_size : match(*at, style->dead);
    bool alive = live_size;
    if (!size) {
        size = recognise(parse->overrides, *at, &alive);
        if (!size)
            return refuse_symbol(parse, line, *at);
        if (!life_symbol_accept(parse, line, *at, size, alive))
            return false;
    }
    *state = alive;
    *at += size;
    return true;
}

/* A symbol's byte; or, if it is unknown or longer, a byte that no line holds. */
static char byte_of(const char *symbol, char absent)
{
    return (char)(symbol[0] && !symbol[1] ? symbol[0] : absent);
}

bool life_symbols_pack(const struct life_grid_style *style, const char *text, size_t count,
                       uint64_t *words)
{
    return KERNEL_PICK(life_pack)(text, count, byte_of(style->dead, '\n'),
                                  byte_of(style->alive, '\r'), words);
}

static void complete(char *missing, const char *other, bool alive)
{
    if (*other == (alive ? '0' : '1')) {
        memcpy(missing, other, strlen(other) + 1);
        *missing = alive ? '1' : '0';
        return;
    }
    const char *symbol = alive ? "O" : ".";
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (strcmp(text_skip_blanks(other), pairs[i][!alive]) == 0)
            symbol = pairs[i][alive];
    }
    /* The user may have given our choice the opposite meaning. */
    if (strcmp(symbol, other) == 0)
        symbol = alive ? "*" : "-";
    memcpy(missing, symbol, strlen(symbol) + 1);
}

void life_symbols_complete(struct life_grid_style *style)
{
    if (!*style->dead && style->keeps_dead && !style->dead_is_empty)
        *style->dead = '0';
    if (!*style->dead && !style->dead_is_empty)
        complete(style->dead, style->alive, false);
    if (!*style->alive)
        complete(style->alive, style->dead, true);
    if (!*style->closing)
        *style->between_rows = *style->closing = '\n';
}

void life_symbols_name(struct life_grid_style *style, const struct life_overrides *overrides)
{
    style->keeps_dead = overrides->dead;
    strncat(style->dead, overrides->dead ? overrides->dead : "", LIFE_SYMBOL_SIZE - 1);
    strncat(style->alive, overrides->alive ? overrides->alive : "", LIFE_SYMBOL_SIZE - 1);
}

struct life_grid_style life_grid_style_of(const struct life_overrides *overrides)
{
    struct life_grid_style style = {0};
    life_symbols_name(&style, overrides);
    life_symbols_complete(&style);
    return style;
}

bool life_symbols_include_space(const struct life_overrides *overrides)
{
    return (overrides->dead && text_is_blank(*overrides->dead)) ||
           (overrides->alive && text_is_blank(*overrides->alive));
}
