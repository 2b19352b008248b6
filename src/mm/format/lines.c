/* Which lines of a record hold data, and what each holds. */
#include <string.h>

#include "base/base.h"
#include "mm/format/private.h"

/* What a word is made of. */
struct makeup {
    size_t symbols; /* any digit counts as one */
    size_t digits;
    size_t capitals;
};

static struct makeup makeup_of(const struct mm_notation *notation, const struct mm_word *word)
{
    struct makeup makeup = {0};
    for (size_t i = 0; i < word->size; i++) {
        const char c = word->text[i];
        makeup.symbols += text_is_digit(c) || notation->meaning[(uint8_t)c] != MM_NO_COLOR;
        makeup.digits += text_is_digit(c);
        makeup.capitals += c >= 'A' && c <= 'Z';
    }
    return makeup;
}

/* A colour's name, or mostly symbols. A number after other words is more likely a date. */
static bool resembles_code(const struct mm_notation *notation, const struct mm_word *word,
                           bool opens_line)
{
    const struct makeup makeup = makeup_of(notation, word);
    return mm_is_color_name(notation, word) ||
           (2 * makeup.symbols > word->size &&
            (opens_line || (makeup.digits == 0 && word->size > 2)));
}

static bool is_small_number(const struct mm_word *word)
{
    uint64_t value;
    return mm_word_number(word, &value) && value <= MM_PEGS_MAX;
}

/* Whether the words are laid out as a code, a pair or a turn, whatever their letters. */
static bool has_shape_of_data(const struct mm_lines *lines)
{
    const struct mm_notation *notation = lines->notation;
    const struct mm_phrase phrase = lines->phrase;
    const struct mm_word *first = phrase.words, *last = &phrase.words[phrase.count - 1];
    const bool as_long = first->size == notation->space.pegs;
    const size_t capitals = makeup_of(notation, first).capitals;
    const bool in_capitals = capitals == first->size;
    /* A code is written in one case, and a turn or a pair is more than one word. */
    if (phrase.count == 1)
        return lines->content < MM_PAIRS && (in_capitals || (as_long && capitals == 0));
    if (as_long && in_capitals)
        return true;
    if (phrase.count == 2)
        return first->size == last->size && (as_long || in_capitals);
    return (is_small_number(last) && is_small_number(last - 1)) ||
           (first[0].size == 1 && first[1].size == 1);
}

/* Whether a code, packed or not, stands after other text such as a prompt. A date is none. */
static bool holds_code(const struct mm_notation *notation, const char *text)
{
    const size_t fewest = notation->pegs_known ? MAX(notation->space.pegs, 2) : 3;
    size_t singles = 0;
    for (const char *start = text, *end; *start; start = MAX(end, start + 1)) {
        size_t symbols = 0;
        for (end = start; text_is_letter(*end) || text_is_digit(*end); end++)
            symbols += notation->meaning[(uint8_t)*end] != MM_NO_COLOR;
        const bool in_date =
            (start > text + 1 && strchr("/-.:", start[-1]) && text_is_digit(start[-2])) ||
            (*end && strchr("/-.:", *end) && text_is_digit(end[1]));
        if (end == start)
            continue;
        symbols = symbols == (size_t)(end - start) && !in_date ? symbols : 0;
        singles = symbols == 1 ? singles + 1 : 0;
        if (symbols >= fewest || singles >= fewest)
            return true;
    }
    return false;
}

static bool has_control_character(const struct line *line)
{
    for (size_t i = 0; i < line->length; i++)
        if ((uint8_t)line->text[i] < ' ' && line->text[i] != '\t')
            return true;
    return false;
}

static bool resembles_data(const struct mm_lines *lines)
{
    const struct mm_notation *notation = lines->notation;
    const struct mm_phrase phrase = lines->phrase;
    for (size_t i = 0; i < phrase.count; i++) {
        const size_t last = phrase.count - 1;
        if (resembles_code(notation, &phrase.words[i], i == 0) ||
            (i > 0 && i < last && phrase.words[last].size > 2 &&
             text_is_digit(*phrase.words[i].text) &&
             mm_is_reply(notation, mm_phrase_part(phrase, i, phrase.count)) &&
             mm_letters_span(phrase.words[last].text)))
            return true;
    }
    return has_shape_of_data(lines) || holds_code(notation, phrase.line->text) ||
           has_control_character(phrase.line);
}

/*
 * Takes off `1.`, `2)`, `Turn 3:` or `Guess:`, and gives the number's word, if any. A bare number
 * could be a peg, unless a whole code or a colour's name follows it.
 */
static struct mm_word take_number(const struct mm_notation *notation, struct mm_phrase *phrase)
{
    const struct mm_word *words = phrase->words;
    const enum mm_keyword keyword =
        words->size > 2 && !mm_is_packed(notation, words) && !mm_is_color_name(notation, words)
            ? mm_keyword_of(words->text, words->size)
            : MM_KEYWORD_UNKNOWN;
    const size_t start =
        keyword >= MM_KEYWORD_TRY && keyword <= MM_KEYWORD_TURN && keyword != MM_KEYWORD_REPLY;
    if (phrase->count < start + 1 || (start == 0 && phrase->count < 2))
        return (struct mm_word){0};
    const struct mm_word *number = &words[start], *next = number + 1;
    const size_t digits = strspn(number->text, "0123456789");
    const char *after = text_skip_blanks(number->text + digits);
    bool numbered = phrase->count > start + 1 && digits > 0 &&
                    digits < (notation->pegs_known ? notation->space.pegs : 3) &&
                    number->size <= digits + (*after == '.');
    if (numbered && !(*after && strchr(".):", *after)))
        numbered = (mm_is_packed(notation, next) &&
                    (!text_is_digit(*next->text) || next->size == notation->space.pegs)) ||
                   mm_is_color_name(notation, next);
    if (numbered || (start && *text_skip_blanks(words->text + words->size) == ':'))
        *phrase = mm_phrase_part(*phrase, start + numbered, phrase->count);
    return (struct mm_word){.text = number->text, .size = numbered ? digits : 0};
}

/* Whether the line is good data as it stands, whatever else its words may mean. */
static bool parses(const struct mm_lines *lines)
{
    struct mm_notation trial = *lines->notation;
    struct mm_code codes[2];
    struct error error;
    if (lines->content == MM_TURNS)
        return mm_parse_turn(&trial, lines->phrase, 0, &(struct mm_turn){0}, &error);
    return lines->content == MM_PAIRS ? mm_parse_pair(&trial, lines->phrase, 0, codes, &error)
                                      : mm_parse_code(&trial, lines->phrase, codes, &error);
}

static bool could_be_data(void *format, const struct line *line)
{
    const struct mm_lines *lines = format;
    struct mm_word words[MM_WORDS_MAX];
    const struct mm_lines asked = {.notation = lines->notation,
                                   .content = lines->content,
                                   .phrase = mm_words_split(line, words)};
    const bool is_row = lines->header.count && lines->header.delimiter != ' ' &&
                        strchr(line->text, lines->header.delimiter) &&
                        line->text[strspn(line->text, "-=+|:;, \t")];
    return asked.phrase.count > 0 && (is_row || resembles_data(&asked));
}

/* Whether the line is the first of the data; it may also be a header, a title, or nothing. */
static bool starts_data(struct mm_lines *lines)
{
    if (lines->phrase.count > 0 && parses(lines))
        return true;
    struct mm_header header;
    const enum mm_header_kind kind =
        mm_header_read(lines->notation, &lines->line, lines->content, &header);
    /* Only the names of a reply's columns can prove that something like `1,2,3,4` is no code. */
    const bool has_code = holds_code(lines->notation, lines->line.text);
    if (kind == MM_GOOD_HEADER && (!has_code || lines->content == MM_TURNS)) {
        lines->header = header;
        lines->doubtful_header = has_code ? line_position(&lines->line, NULL) : NOWHERE;
        return false;
    }
    lines->is_unclear = kind == MM_UNCLEAR_HEADER && !lines->header.count && !has_code;
    return lines->phrase.count > 0 &&
           (lines->is_unclear || !title_skip(&lines->title, &lines->line, could_be_data, lines));
}

/* A spreadsheet's #N/A or a turn's #1 hides the rest of its line, which may be data. */
static void warn_of_hidden_data(const struct mm_lines *lines)
{
    const char *text = lines->line.text;
    if (*text == '#' && (text_is_letter(text[1]) || text_is_digit(text[1])) &&
        holds_code(lines->notation, text + strcspn(text, " \t,;")))
        error_warn(line_position(&lines->line, NULL), _("skipped '%s', since # starts a comment"),
                   text_excerpt(text, lines->line.length).text);
}

bool mm_lines_next(struct mm_lines *lines)
{
    while (reader_line(lines->reader, &lines->line)) {
        lines->phrase = mm_words_split(&lines->line, lines->words);
        if (!lines->in_data && lines->line.length > 0 && starts_data(lines)) {
            lines->in_data = true;
            title_warn(&lines->title);
        }
        if (lines->in_data && lines->phrase.count > 0)
            return true;
        if (lines->notation)
            warn_of_hidden_data(lines);
    }
    return false;
}

static bool arrange(const struct mm_lines *lines, struct mm_row *row, struct error *error)
{
    if (lines->header.count)
        return mm_header_arrange(&lines->header, lines->phrase, row, error);
    row->phrase = lines->phrase;
    row->middle = row->game.size = 0;
    row->turn = take_number(lines->notation, &row->phrase);
    return true;
}

bool mm_lines_code(struct mm_lines *lines, struct mm_code *code, struct error *error)
{
    struct mm_row row;
    if (!arrange(lines, &row, error))
        return false;
    if (mm_parse_code(lines->notation, row.phrase, code, error))
        return true;
    struct mm_notation trial = *lines->notation;
    if (row.phrase.count == 0 ||
        !mm_parse_turn(&trial, row.phrase, 0, &(struct mm_turn){0}, &(struct error){0}))
        return false;
    error_describe(error, mm_position(&lines->line, NULL),
                   _("'%s' is a guess with its reply, not a code alone"),
                   mm_phrase_excerpt(row.phrase).text);
    return error_suggest(error, MM_READ_TRANSCRIPT);
}

bool mm_lines_pair(struct mm_lines *lines, struct mm_code pair[2], struct error *error)
{
    struct mm_row row;
    return arrange(lines, &row, error) &&
           mm_parse_pair(lines->notation, row.phrase, row.middle, pair, error);
}

bool mm_lines_turn(struct mm_lines *lines, struct mm_turn *turn, struct error *error)
{
    if (lines->is_unclear)
        return error_at(error, mm_position(&lines->line, NULL),
                        _("the columns of '%s' are unclear; name them guess, black and white"),
                        text_excerpt(lines->line.text, lines->line.length).text);
    struct mm_row row;
    if (!arrange(lines, &row, error))
        return false;
    const struct excerpt number = text_excerpt(row.turn.size ? row.turn.text : "", row.turn.size);
    const struct excerpt game = text_excerpt(row.game.size ? row.game.text : "", row.game.size);
    const bool is_first = !*lines->first_turn.text && !*lines->first_game.text;
    if (is_first) {
        lines->first_turn = number;
        lines->first_game = game;
    }
    const bool starts_again =
        !is_first && ((*number.text && strcmp(number.text, lines->first_turn.text) == 0) ||
                      (*game.text && strcmp(game.text, lines->first_game.text) != 0));
    /* Outside a table, a repeated number may be a slip. */
    lines->has_next_game = starts_again && lines->header.count;
    if (starts_again && !lines->has_next_game)
        return error_at(error, mm_position(&lines->line, NULL),
                        _("another game starts here; put a line with %%%% before it"));
    return starts_again || mm_parse_turn(lines->notation, row.phrase, row.middle, turn, error);
}

bool mm_lines_check(const struct mm_lines *lines, struct error *error)
{
    if (!reader_check(lines->reader, error))
        return false;
    const struct position skipped =
        lines->title.lines ? lines->title.position : lines->doubtful_header;
    return lines->in_data || skipped.line == 0 ||
           error_at(error, skipped, _("this is not a code, and no code follows it"));
}
