#include <string.h>

#include "base/base.h"
#include "mm/format/private.h"

/* A shorter first code is more likely a mistake, such as pegs given as separate operands. */
enum { FEWEST_PEGS_UNASKED = 3 };

static bool has_repeat(const struct mm_code *code, size_t pegs)
{
    for (size_t peg = 1; peg < pegs; peg++)
        if (memchr(code->pegs, code->pegs[peg], peg))
            return true;
    return false;
}

/* How many of the word's first bytes are symbols. */
static size_t symbol_span(const struct mm_notation *notation, const struct mm_word *word)
{
    size_t span = 0;
    while (span < word->size && notation->meaning[(uint8_t)word->text[span]] != MM_NO_COLOR)
        span++;
    return span;
}

static bool refuse_color(const struct mm_notation *notation, struct mm_phrase phrase,
                         const char *at, struct excerpt culprit, struct error *error)
{
    struct buffer colors = {0};
    for (unsigned color = 0; color < notation->space.colors && *notation->names[color]; color++)
        buffer_printf(&colors, "%s%s", color ? ", " : "", notation->names[color]);
    buffer_printf(&colors, "%s%s", colors.length ? _(" or ") : "", notation->alphabet);
    if (notation->meaning['1'] == MM_AS_DIGIT)
        buffer_printf(&colors, "%s%.*s", _(" or "), (int)notation->space.colors, "1234567890");
    error_describe(error, mm_position(phrase.line, at), _("'%s' in '%s' is not a colour; use %s"),
                   culprit.text, mm_phrase_excerpt(phrase).text, colors.data);
    buffer_free(&colors);
    return error_suggest(error, MM_CHANGE_COLORS);
}

bool mm_is_packed(const struct mm_notation *notation, const struct mm_word *word)
{
    return word->size > 1 && symbol_span(notation, word) == word->size &&
           !mm_color_by_name(notation, word->text, word->size, &(unsigned){0},
                             &(enum mm_symbols){0});
}

/* A code being read, and what its spelling shows. */
struct spelling {
    struct mm_code code;
    size_t pegs;      /* may pass what `code` holds */
    unsigned written; /* MM_AS_LETTER, MM_AS_DIGIT or both */
    enum mm_symbols language;
    const struct mm_word *name; /* the first that is one */
};

static void add_peg(struct spelling *spelling, unsigned meaning)
{
    if (spelling->pegs < MM_PEGS_MAX)
        spelling->code.pegs[spelling->pegs] = meaning & MM_COLOR_BITS;
    spelling->pegs++;
    spelling->written |= meaning & MM_NO_COLOR;
}

static bool add_word(const struct mm_notation *notation, struct mm_phrase phrase,
                     const struct mm_word *word, struct spelling *spelling, struct error *error)
{
    const size_t span = symbol_span(notation, word);
    /* With enough colours, VERT alone is four pegs and not the name of a colour. */
    const bool packed = phrase.count == 1 && notation->space.pegs > 1 &&
                        !(*notation->names[0] && !mm_is_packed(notation, word));
    if (span == word->size && (span == 1 || packed)) {
        for (size_t i = 0; i < span; i++)
            add_peg(spelling, notation->meaning[(uint8_t)word->text[i]]);
        return true;
    }
    unsigned color;
    enum mm_symbols language;
    if (mm_color_by_name(notation, word->text, word->size, &color, &language) &&
        color < notation->space.colors) {
        add_peg(spelling, MM_AS_LETTER | color);
        /* Orange is found as a French name, so any English name decides the language. */
        if (language > spelling->language)
            spelling->language = language;
        if (!spelling->name)
            spelling->name = word;
        return true;
    }
    if (span == word->size && phrase.count == 1) {
        spelling->pegs = span;
        return true;
    }
    if (span == word->size)
        return error_at(error, mm_position(phrase.line, word->text),
                        _("'%s' is not one code: pack all its pegs, or separate them all"),
                        mm_phrase_excerpt(phrase).text);
    if (phrase.count > 1)
        return refuse_color(notation, phrase, word->text, text_excerpt(word->text, word->size),
                            error);
    return refuse_color(notation, phrase, word->text + span, text_character(word->text + span),
                        error);
}

static bool is_lower(char c)
{
    return text_upper(c) != c;
}

static enum mm_case case_of(struct mm_phrase phrase, const struct mm_word *name)
{
    if (name && !is_lower(name->text[0]))
        return is_lower(name->text[1]) ? MM_CAPITALIZED : MM_UPPER_CASE;
    for (const struct mm_word *word = phrase.words; word < phrase.words + phrase.count; word++)
        for (size_t i = 0; i < word->size; i++)
            if (text_is_letter(word->text[i]))
                return is_lower(word->text[i]) ? MM_LOWER_CASE : MM_UPPER_CASE;
    return MM_UPPER_CASE;
}

static struct mm_style style_of(struct mm_phrase phrase, const struct spelling *spelling)
{
    struct mm_style style = {
        .symbols = spelling->written == MM_AS_DIGIT ? MM_DIGITS : spelling->language,
        .letter_case = case_of(phrase, spelling->name),
    };
    if (phrase.count > 1) {
        const struct mm_word *second = &phrase.words[1];
        style.separator[0] = (char)(second->after == '\t' ? ' ' : second->after);
        const char *gap = phrase.words->text + phrase.words->size;
        if (style.separator[0] != ' ' && gap < second->text &&
            memchr(gap, ' ', (size_t)(second->text - gap)))
            style.separator[1] = ' ';
    }
    return style;
}

static bool check_length(const struct mm_notation *notation, struct mm_phrase phrase, size_t pegs,
                         struct error *error)
{
    if (notation->pegs_known ? pegs == notation->space.pegs
                             : pegs >= FEWEST_PEGS_UNASKED && pegs <= MM_PEGS_MAX)
        return true;
    const struct position position = mm_position(phrase.line, phrase.words->text);
    if (pegs > MM_PEGS_MAX)
        return error_at(error, position, _("'%s' is longer than the limit of %d pegs"),
                        mm_phrase_excerpt(phrase).text, MM_PEGS_MAX);
    if (notation->pegs_known)
        return error_at(error, position,
                        P_("'%s' has %zu peg, but this game's codes have %u",
                           "'%s' has %zu pegs, but this game's codes have %u", pegs),
                        mm_phrase_excerpt(phrase).text, pegs, notation->space.pegs);
    error_describe(error, position,
                   _("'%s' is too short for a code; write its pegs together, as in RBJV, or quote "
                     "them, as in 'red blue yellow green'"),
                   mm_phrase_excerpt(phrase).text);
    return error_suggest(error, MM_GIVE_PEGS);
}

bool mm_parse_code(struct mm_notation *notation, struct mm_phrase phrase, struct mm_code *code,
                   struct error *error)
{
    if (phrase.count == 0)
        return mm_refuse_line(phrase.line, _("a code"), error);
    if (!mm_phrase_check_fields(phrase, error))
        return false;
    struct spelling spelling = {0};
    for (size_t i = 0; i < phrase.count; i++)
        if (!add_word(notation, phrase, &phrase.words[i], &spelling, error))
            return false;
    if (spelling.written == MM_NO_COLOR)
        return error_at(error, mm_position(phrase.line, phrase.words->text),
                        _("'%s' mixes letters and digits; a code uses one or the other"),
                        mm_phrase_excerpt(phrase).text);
    if (!check_length(notation, phrase, spelling.pegs, error))
        return false;
    if (notation->space.no_repeat && has_repeat(&spelling.code, spelling.pegs))
        return error_at(error, mm_position(phrase.line, phrase.words->text),
                        _("'%s' repeats a colour, which this game does not allow"),
                        mm_phrase_excerpt(phrase).text);
    if (!notation->style_known)
        notation->style = style_of(phrase, &spelling);
    notation->space.pegs = (unsigned)spelling.pegs;
    notation->pegs_known = notation->style_known = true;
    *code = spelling.code;
    return true;
}

bool mm_parse_text(struct mm_notation *notation, const char *text, struct mm_code *code,
                   struct error *error)
{
    /* The reader cleans the text, which may have been pasted with no-break spaces. */
    struct reader *reader = reader_open_memory(NULL, text, strlen(text));
    const struct line whole = {.text = text, .length = strlen(text)};
    struct line line = whole;
    struct mm_word words[MM_WORDS_MAX];
    reader_filled_line(reader, &line);
    const bool good =
        mm_parse_code(notation, mm_words_split(&line, words), code, error) &&
        (!reader_filled_line(reader, &line) || mm_refuse_line(&whole, _("a code"), error));
    reader_close(reader);
    return good;
}

/* What the first code sets. It is undone if the rest of its line is bad. */
struct first_code_state {
    unsigned pegs;
    bool pegs_known, style_known;
    struct mm_style style;
};

static struct first_code_state save_state(const struct mm_notation *notation)
{
    return (struct first_code_state){notation->space.pegs, notation->pegs_known,
                                     notation->style_known, notation->style};
}

static bool restore_state(struct mm_notation *notation, struct first_code_state before)
{
    notation->space.pegs = before.pegs;
    notation->pegs_known = before.pegs_known;
    notation->style_known = before.style_known;
    notation->style = before.style;
    return false;
}

/* Whether the words all have the same separator, so that no code ends among them. */
static bool is_even(const struct mm_word *words, size_t count)
{
    for (size_t i = 2; i < count; i++)
        if (words[i].after != words[1].after)
            return false;
    return true;
}

/* How many words the first code of a pair takes, or 0 if they make no pair. */
static size_t find_middle(const struct mm_notation *notation, struct mm_phrase phrase)
{
    const size_t count = phrase.count, half = count / 2;
    if (count <= 2)
        return half;
    if (mm_is_packed(notation, &phrase.words[0]))
        return 1;
    if (mm_is_packed(notation, &phrase.words[count - 1]))
        return count - 1;
    const bool halves =
        count % 2 == 0 && is_even(phrase.words, half) && is_even(phrase.words + half, half);
    return halves ? half : 0;
}

bool mm_parse_pair(struct mm_notation *notation, struct mm_phrase phrase, size_t middle,
                   struct mm_code pair[2], struct error *error)
{
    if (!mm_phrase_check_fields(phrase, error))
        return false;
    middle = middle ? middle : find_middle(notation, phrase);
    if (middle == 0)
        return mm_refuse_line(phrase.line, _("SECRET GUESS, two codes of one length"), error);
    const struct first_code_state before = save_state(notation);
    return (mm_parse_code(notation, mm_phrase_part(phrase, 0, middle), &pair[0], error) &&
            mm_parse_code(notation, mm_phrase_part(phrase, middle, phrase.count), &pair[1],
                          error)) ||
           restore_state(notation, before);
}

/* How many words the guess of a turn takes, or 0 if they make no turn. */
static size_t find_reply(const struct mm_notation *notation, struct mm_phrase phrase)
{
    const bool packed = mm_is_packed(notation, phrase.words);
    /* A colour may be named like a word of a reply, so a code first takes all that it can. */
    size_t first = 1;
    while (first < MIN(phrase.count, notation->pegs_known ? notation->space.pegs : 1) && !packed &&
           mm_is_color_name(notation, &phrase.words[first]))
        first++;
    for (size_t middle = first; middle < (packed ? 2 : phrase.count); middle++)
        if (mm_is_reply(notation, mm_phrase_part(phrase, middle, phrase.count)))
            return middle;
    /* This is no reply, but trying it gives the clearest message. */
    const size_t usual = notation->space.black_only ? 1 : 2;
    return phrase.count > usual && (!packed || phrase.count == usual + 1) ? phrase.count - usual
                                                                          : 0;
}

bool mm_parse_turn(struct mm_notation *notation, struct mm_phrase phrase, size_t middle,
                   struct mm_turn *turn, struct error *error)
{
    if (!mm_phrase_check_fields(phrase, error))
        return false;
    middle = middle ? middle : find_reply(notation, phrase);
    if (middle == 0)
        return mm_refuse_line(
            phrase.line, notation->space.black_only ? _("GUESS BLACK") : _("GUESS BLACK WHITE"),
            error);
    const struct first_code_state before = save_state(notation);
    return (mm_parse_code(notation, mm_phrase_part(phrase, 0, middle), &turn->guess, error) &&
            mm_parse_reply(notation, mm_phrase_part(phrase, middle, phrase.count), &turn->reply,
                           error)) ||
           restore_state(notation, before);
}
