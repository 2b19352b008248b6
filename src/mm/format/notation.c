#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "mm/format/private.h"

static const char default_alphabet[] = "RBJVOGACDEFHIKLMNPQSTUWXYZ0123456789";
static const char digit_aliases[] = "1234567890";

static const struct {
    const char *word;
    unsigned color;
    enum mm_symbols language;
} usual_names[] = {
    {"rouge", 0, MM_FRENCH_NAMES},   {"bleu", 1, MM_FRENCH_NAMES},
    {"jaune", 2, MM_FRENCH_NAMES},   {"vert", 3, MM_FRENCH_NAMES},
    {"orange", 4, MM_FRENCH_NAMES},  {"gris", 5, MM_FRENCH_NAMES},
    {"red", 0, MM_ENGLISH_NAMES},    {"blue", 1, MM_ENGLISH_NAMES},
    {"yellow", 2, MM_ENGLISH_NAMES}, {"green", 3, MM_ENGLISH_NAMES},
    {"orange", 4, MM_ENGLISH_NAMES}, {"grey", 5, MM_ENGLISH_NAMES},
    {"gray", 5, MM_ENGLISH_NAMES},
};

static char lower(char c)
{
    return (char)(text_is_letter(c) ? c | ('a' - 'A') : c);
}

static bool add_symbols(struct mm_notation *notation, const char *alphabet, size_t count,
                        struct error *error)
{
    for (size_t color = 0; color < count; color++) {
        const char symbol = text_upper(alphabet[color]);
        if (!text_is_letter(symbol) && !text_is_digit(symbol))
            return error_set(error, _("an alphabet holds letters A to Z and digits, not '%s'"),
                             text_character(alphabet + color).text);
        if (notation->meaning[(uint8_t)symbol] != MM_NO_COLOR)
            return error_set(error, _("the alphabet has '%c' twice; case does not count"), symbol);
        notation->alphabet[color] = symbol;
        notation->meaning[(uint8_t)symbol] = (uint8_t)(MM_AS_LETTER | color);
        notation->meaning[(uint8_t)lower(symbol)] = (uint8_t)(MM_AS_LETTER | color);
    }
    return true;
}

bool mm_notation_init(struct mm_notation *notation, struct mm_space space, const char *alphabet,
                      struct error *error)
{
    *notation = (struct mm_notation){.space = space, .own_alphabet = alphabet != NULL};
    memset(notation->meaning, MM_NO_COLOR, sizeof notation->meaning);
    size_t colors = space.colors ? space.colors : MM_CLASSIC_COLORS;
    if (alphabet)
        colors = strlen(alphabet);
    notation->space.colors = (unsigned)MIN(colors, MM_COLORS_MAX + 1);
    notation->space.pegs = MAX(space.pegs, 1);
    if (!mm_space_check(&notation->space, error) ||
        !add_symbols(notation, alphabet ? alphabet : default_alphabet, colors, error))
        return false;
    if (space.colors && space.colors != colors)
        return error_set(error, _("the alphabet has %zu colours, but the game has %u"), colors,
                         space.colors);
    for (size_t color = 0; !alphabet && colors < sizeof digit_aliases && color < colors; color++)
        notation->meaning[(uint8_t)digit_aliases[color]] = (uint8_t)(MM_AS_DIGIT | color);
    notation->pegs_known = space.pegs > 0;
    notation->space.pegs = notation->pegs_known ? space.pegs : MM_CLASSIC_PEGS;
    return true;
}

/* The name's first letter that is not in the alphabet yet, or else any symbol that is not. */
static char free_symbol(const char *alphabet, const struct mm_word *name)
{
    for (size_t i = 0; i < name->size; i++)
        if (text_is_letter(name->text[i]) && !strchr(alphabet, text_upper(name->text[i])))
            return text_upper(name->text[i]);
    return default_alphabet[strspn(default_alphabet, alphabet)];
}

bool mm_notation_init_named(struct mm_notation *notation, struct mm_space space,
                            const char *alphabet, struct mm_phrase names, struct error *error)
{
    if (names.count < 1 || names.count > MM_COLORS_MAX)
        return error_set(error, _("a game has from 1 to %d colours"), MM_COLORS_MAX);
    const size_t colors = alphabet ? strlen(alphabet) : space.colors;
    if (colors && colors != names.count)
        return error_set(error, _("%zu colours need as many names, not %zu"), colors, names.count);
    char letters[MM_COLORS_MAX + 1] = "";
    for (size_t color = 0; color < names.count; color++)
        letters[color] = free_symbol(letters, &names.words[color]);
    if (!mm_notation_init(notation, space, alphabet ? alphabet : letters, error))
        return false;
    for (size_t color = 0; color < names.count; color++) {
        const struct mm_word *name = &names.words[color];
        const struct excerpt shown = text_excerpt(name->text, name->size);
        if (name->size < 2 || name->size >= MM_COLOR_NAME_SIZE || text_is_digit(*name->text) ||
            *name->text == '%' || strlen(shown.text) != name->size ||
            memcmp(shown.text, name->text, name->size) != 0)
            return error_set(error, _("a colour's name is a word of 2 to %d letters, not '%s'"),
                             MM_COLOR_NAME_SIZE - 1, shown.text);
        if (mm_color_by_name(notation, name->text, name->size, &(unsigned){0},
                             &(enum mm_symbols){0}))
            return error_set(error, _("two colours are named '%s'"), shown.text);
        for (size_t i = 0; i < name->size; i++)
            notation->names[color][i] = lower(name->text[i]);
    }
    notation->style = (struct mm_style){MM_ENGLISH_NAMES, MM_LOWER_CASE, " "};
    return true;
}

bool mm_notation_fix_pegs(struct mm_notation *notation, struct error *error)
{
    notation->pegs_known = mm_space_check(&notation->space, error);
    return notation->pegs_known;
}

const char *mm_color_name(const struct mm_notation *notation, unsigned color,
                          enum mm_symbols language)
{
    for (size_t i = 0; !notation->own_alphabet && i < COUNT_OF(usual_names); i++)
        if (usual_names[i].color == color && usual_names[i].language == language)
            return usual_names[i].word;
    return *notation->names[color] ? notation->names[color] : NULL;
}

bool mm_color_by_name(const struct mm_notation *notation, const char *word, size_t size,
                      unsigned *color, enum mm_symbols *language)
{
    for (unsigned own = 0;
         size < MM_COLOR_NAME_SIZE && own < MM_COLORS_MAX && *notation->names[own]; own++) {
        if (strncasecmp(word, notation->names[own], size) == 0 &&
            notation->names[own][size] == '\0') {
            *color = own;
            *language = MM_ENGLISH_NAMES;
            return true;
        }
    }
    for (size_t i = 0; size > 1 && !notation->own_alphabet && i < COUNT_OF(usual_names); i++) {
        if (lower(*word) == *usual_names[i].word &&
            strncasecmp(word, usual_names[i].word, size) == 0 &&
            usual_names[i].word[size] == '\0') {
            *color = usual_names[i].color;
            *language = usual_names[i].language;
            return true;
        }
    }
    return false;
}

/* The spell_* functions write at `to`, with no terminator, and return the end. */
static char *spell_color(char *to, const struct mm_notation *notation, unsigned color)
{
    const struct mm_style *style = &notation->style;
    const char *name =
        style->symbols > MM_DIGITS ? mm_color_name(notation, color, style->symbols) : NULL;
    const char *symbols = style->symbols == MM_DIGITS ? digit_aliases : notation->alphabet;
    const char *first = name ? name : &symbols[color];
    *to++ = (char)(style->letter_case == MM_LOWER_CASE ? lower(*first) : text_upper(*first));
    while (name && *++name)
        *to++ = (char)(style->letter_case == MM_UPPER_CASE ? text_upper(*name) : *name);
    return to;
}

static char *spell_code(char *to, const struct mm_notation *notation, const struct mm_code *code)
{
    for (unsigned peg = 0; peg < notation->space.pegs; peg++) {
        for (const char *between = notation->style.separator; peg > 0 && *between;)
            *to++ = *between++;
        to = spell_color(to, notation, code->pegs[peg]);
    }
    return to;
}

struct mm_text mm_code_text(const struct mm_notation *notation, const struct mm_code *code)
{
    struct mm_text spelled;
    *spell_code(spelled.text, notation, code) = '\0';
    return spelled;
}

struct mm_text mm_color_text(const struct mm_notation *notation, unsigned color)
{
    struct mm_text spelled;
    *spell_color(spelled.text, notation, color) = '\0';
    return spelled;
}

static void write_code(struct writer *out, const struct mm_notation *notation,
                       const struct mm_code *code, char after)
{
    char *room = writer_reserve(out, sizeof(struct mm_text));
    char *end = spell_code(room, notation, code);
    *end++ = after;
    writer_advance(out, (size_t)(end - room));
}

void mm_code_write(struct writer *out, const struct mm_notation *notation,
                   const struct mm_code *code)
{
    write_code(out, notation, code, '\n');
}

static char *spell_count(char *to, unsigned count)
{
    if (count >= 10)
        *to++ = (char)('0' + count / 10);
    *to++ = (char)('0' + count % 10);
    return to;
}

struct mm_reply_text mm_reply_text(const struct mm_space *space, struct mm_reply reply)
{
    struct mm_reply_text spelled = {""};
    char *end = spell_count(spelled.text, reply.black);
    if (!space->black_only) {
        *end++ = ' ';
        spell_count(end, reply.white);
    }
    return spelled;
}

void mm_reply_write(struct writer *out, const struct mm_space *space, struct mm_reply reply)
{
    writer_puts(out, mm_reply_text(space, reply).text);
    writer_putc(out, '\n');
}

void mm_turns_write(struct writer *out, const struct mm_notation *notation,
                    const struct mm_turn *turns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        write_code(out, notation, &turns[i].guess, ' ');
        mm_reply_write(out, &notation->space, turns[i].reply);
    }
}
