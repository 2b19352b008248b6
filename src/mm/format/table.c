#include <string.h>

#include "base/base.h"
#include "mm/format/private.h"

/* How deep in brackets the text is after `c`. A delimiter in quotes or brackets ends no field. */
static int depth_after(int depth, bool *quoted, char c)
{
    *quoted ^= c == '"';
    return *quoted ? depth : MAX(depth + (c == '[' || c == '(') - (c == ']' || c == ')'), 0);
}

/* The end of the field that starts at `text`. */
static const char *field_end(const char *text, char delimiter)
{
    bool quoted = false;
    for (int depth = 0; *text && (*text != delimiter || quoted || depth > 0); text++)
        depth = depth_after(depth, &quoted, *text);
    return text;
}

static char delimiter_of(const char *text)
{
    for (const char *delimiter = "\t;|,"; *delimiter; delimiter++)
        if (*field_end(text, *delimiter))
            return *delimiter;
    return ' ';
}

/* What tells whether a line is a header. */
struct evidence {
    bool has_keyword, has_data;
    uint8_t letters['Z' - 'A' + 1]; /* one more than the column that a lone letter names */
};

static void read_name(const struct mm_notation *notation, const char *text, const char *end,
                      struct mm_column *column, struct evidence *evidence)
{
    bool has_black = false, has_white = false, has_digit = false;
    while (text < end) {
        const struct mm_word word = {
            .text = text, .size = MAX(mm_letters_span(text), strspn(text, "0123456789"))};
        enum mm_keyword keyword = mm_keyword_of(text, word.size);
        const bool is_color =
            mm_color_by_name(notation, text, word.size, &(unsigned){0}, &(enum mm_symbols){0});
        evidence->has_data |=
            !keyword && (is_color || (word.size >= 3 && word.size == notation->space.pegs &&
                                      mm_is_packed(notation, &word)));
        mm_word_number(&word, &column->number);
        evidence->has_data |= word.size >= 3 && text_is_digit(*text);
        if (*text == '#' && column->keyword)
            keyword = MM_KEYWORD_TURN;
        else if (word.size == 1 && text_is_digit(text[1]) && strchr("PCG", text_upper(*text)))
            keyword = MM_KEYWORD_PEG;
        else if (word.size == 1 && text_is_digit(text[1]) && text_upper(*text) == 'S')
            keyword = MM_KEYWORD_SECRET;
        evidence->has_keyword |= keyword > MM_KEYWORD_NOTHING && !is_color;
        column->white_first |= keyword == MM_KEYWORD_BLACK && has_white;
        has_digit |= text_is_digit(*text);
        has_black |= keyword == MM_KEYWORD_BLACK;
        has_white |= keyword == MM_KEYWORD_WHITE;
        column->is_named |= word.size > 0;
        column->keyword = MAX(column->keyword, keyword);
        text += MAX(word.size, 1);
    }
    evidence->has_data |= (has_black || has_white) && has_digit;
    if (has_black && has_white)
        column->keyword = MM_KEYWORD_REPLY;
}

/* Without delimiters, a number or a word such as "pegs" may belong to the name before it. */
static bool continues_name(const struct mm_header *header, const struct mm_column *column)
{
    const enum mm_keyword before =
        header->count ? header->columns[header->count - 1].keyword : MM_KEYWORD_UNKNOWN;
    if (column->keyword == MM_KEYWORD_UNKNOWN)
        return !column->is_named || (column->number && before == MM_KEYWORD_PEG);
    return column->keyword <= MM_KEYWORD_PEG && !column->number && before >= MM_KEYWORD_BLACK;
}

static void read_columns(const struct mm_notation *notation, const char *text,
                         struct mm_header *header, struct evidence *evidence)
{
    for (bool more = true; more && header->count < MM_WORDS_MAX;) {
        const char *end = field_end(text, header->delimiter);
        struct mm_column column = {0};
        read_name(notation, text, end, &column, evidence);
        const char *name = text + strspn(text, " \"");
        if (name < end && text_is_letter(*name) && name + 1 + strspn(name + 1, " \"") >= end)
            evidence->letters[text_upper(*name) - 'A'] = (uint8_t)(header->count + 1);
        if (header->delimiter != ' ' || !continues_name(header, &column))
            header->columns[header->count++] = column;
        else if (column.number)
            header->columns[header->count - 1].number = column.number;
        more = *end != '\0';
        text = end + 1;
    }
    /* B means black beside W (white), but blanc beside N (noir). */
    const uint8_t b = evidence->letters['B' - 'A'], n = evidence->letters['N' - 'A'],
                  w = evidence->letters['W' - 'A'];
    if (b && (w || n)) {
        header->columns[(w ? b : n) - 1].keyword = MM_KEYWORD_BLACK;
        header->columns[(w ? w : b) - 1].keyword = MM_KEYWORD_WHITE;
    } else if (n) {
        header->columns[n - 1].keyword = MM_KEYWORD_TURN;
    }
}

static size_t count_of(const struct mm_header *header, enum mm_keyword keyword)
{
    size_t count = 0;
    for (size_t i = 0; i < header->count; i++)
        count += header->columns[i].keyword == keyword && header->columns[i].is_named;
    return count;
}

/* Picks the columns of that term, in the order of their numbers. False if there is none. */
static bool pick(struct mm_header *header, enum mm_keyword keyword)
{
    const size_t first = header->picked_count;
    for (size_t i = 0; i < header->count; i++) {
        if (header->columns[i].keyword != keyword || !header->columns[i].is_named)
            continue;
        size_t place = header->picked_count++;
        for (; place > first &&
               header->columns[header->picked[place - 1]].number > header->columns[i].number;
             place--)
            header->picked[place] = header->picked[place - 1];
        header->picked[place] = (uint8_t)i;
    }
    return header->picked_count > first;
}

/* Beside columns of pegs or of codes, a "try" is only the turn's number. */
static bool pick_guess(struct mm_header *header, bool may_be_code)
{
    if (!(count_of(header, MM_KEYWORD_PEG) > 1 && pick(header, MM_KEYWORD_PEG)) &&
        !pick(header, MM_KEYWORD_GUESS) && !(may_be_code && pick(header, MM_KEYWORD_CODE)))
        return pick(header, MM_KEYWORD_TRY) || pick(header, MM_KEYWORD_PEG);
    for (size_t i = 0; i < header->count; i++)
        if (header->columns[i].keyword == MM_KEYWORD_TRY)
            header->columns[i].keyword = MM_KEYWORD_TURN;
    return true;
}

static bool pick_columns(struct mm_header *header, enum mm_content content, bool black_only,
                         bool is_comment)
{
    bool good;
    if (content == MM_PAIRS)
        good = pick(header, MM_KEYWORD_SECRET) || pick(header, MM_KEYWORD_CODE);
    else if (content == MM_TURNS) /* columns of unknown names can only be the guess */
        good = pick_guess(header, true) ||
               (header->delimiter != ' ' && !is_comment && count_of(header, MM_KEYWORD_BLACK) &&
                pick(header, MM_KEYWORD_UNKNOWN));
    else
        good = (content == MM_SECRETS && pick(header, MM_KEYWORD_SECRET)) ||
               pick_guess(header, true) || pick(header, MM_KEYWORD_SECRET);
    header->middle = header->picked_count;
    if (content == MM_PAIRS)
        return good && pick_guess(header, false);
    if (content != MM_TURNS)
        return good;
    if (count_of(header, MM_KEYWORD_BLACK) == 1 &&
        (black_only || count_of(header, MM_KEYWORD_WHITE) == 1))
        return good && pick(header, MM_KEYWORD_BLACK) &&
               (black_only || pick(header, MM_KEYWORD_WHITE));
    return good && count_of(header, MM_KEYWORD_REPLY) == 1 && pick(header, MM_KEYWORD_REPLY);
}

/* Whether blacks or whites are named elsewhere than in the last two columns, in that order. */
static bool shows_other_order(const struct mm_header *header)
{
    size_t count = header->count;
    while (count > 0 && !header->columns[count - 1].is_named)
        count--;
    for (size_t i = 0; count >= 3 && i < count; i++) {
        const enum mm_keyword keyword = header->columns[i].keyword;
        if (keyword >= MM_KEYWORD_BLACK && i + (keyword == MM_KEYWORD_BLACK ? 2 : 1) != count)
            return true;
    }
    return false;
}

/* Whether a word that names no column comes before one that is needed, as in a sentence. */
static bool is_prose(const struct mm_header *header)
{
    size_t last = header->picked_count ? 0 : header->count;
    for (size_t i = 0; i < header->picked_count; i++)
        last = MAX(last, header->picked[i]);
    for (size_t i = 0; i < last; i++)
        if (header->columns[i].keyword <= MM_KEYWORD_NOTHING)
            return true;
    return false;
}

enum mm_header_kind mm_header_read(const struct mm_notation *notation, const struct line *line,
                                   enum mm_content content, struct mm_header *header)
{
    *header = (struct mm_header){.line = line->number, .delimiter = delimiter_of(line->text)};
    struct evidence evidence = {0};
    read_columns(notation, line->text, header, &evidence);
    const bool is_comment = *text_skip_blanks(line->text) == '#',
               is_spaced = header->delimiter == ' ';
    const bool good = pick_columns(header, content, notation->space.black_only, is_comment);
    if (!evidence.has_keyword || evidence.has_data || strchr(line->text, ':') ||
        (is_spaced && is_prose(header)))
        return MM_NO_HEADER;
    /* A file of codes needs one column, so a few words of a title or a prompt could name it. */
    if (good && content < MM_PAIRS && (is_spaced || is_comment))
        return count_of(header, MM_KEYWORD_UNKNOWN) == 0 && !is_comment ? MM_GOOD_HEADER
                                                                        : MM_NO_HEADER;
    if (good)
        return MM_GOOD_HEADER;
    return content == MM_TURNS && !is_comment && shows_other_order(header) ? MM_UNCLEAR_HEADER
                                                                           : MM_NO_HEADER;
}

/* Each word's column, by the delimiters before it. False if some word lies past the last. */
static bool place_by_fields(const struct mm_header *header, struct mm_phrase phrase,
                            size_t *columns)
{
    const char *end = field_end(phrase.line->text, header->delimiter);
    size_t column = 0;
    for (size_t i = 0; i < phrase.count; i++) {
        for (; phrase.words[i].text > end; column++)
            end = field_end(end + 1, header->delimiter);
        columns[i] = column;
    }
    return column < header->count;
}

/*
 * The same by counting words. Extra words are the pegs of a code, or a printed table's row number.
 */
static bool place_by_words(const struct mm_header *header, struct mm_phrase phrase, size_t *columns)
{
    size_t widths[MM_WORDS_MAX], needed = 0;
    for (size_t i = 0; i < header->count; i++) {
        const struct mm_column *column = &header->columns[i];
        widths[i] = column->keyword == MM_KEYWORD_REPLY ? 2 : column->is_named;
        needed += widths[i];
    }
    size_t spare = phrase.count - MIN(phrase.count, needed), word = 0;
    if (spare == 1 && mm_word_number(phrase.words, &(uint64_t){0})) {
        columns[word++] = header->count;
    } else if (spare > 0) {
        const bool is_pair = header->picked_count == 2 &&
                             header->columns[header->picked[1]].keyword < MM_KEYWORD_REPLY;
        if (header->middle > 1 || count_of(header, MM_KEYWORD_UNKNOWN) > 0 ||
            (is_pair && spare % 2))
            return false;
        widths[header->picked[0]] += is_pair ? spare / 2 : spare;
        widths[header->picked[is_pair]] += is_pair ? spare / 2 : 0;
    }
    for (size_t i = 0; i < header->count; i++)
        for (; widths[i] > 0 && word < phrase.count; widths[i]--)
            columns[word++] = i;
    return true;
}

/* False if a column that is needed has no word. */
static bool collect_words(const struct mm_header *header, struct mm_phrase phrase,
                          const size_t *columns, struct mm_row *row)
{
    size_t count = 0;
    for (size_t pick = 0; pick < header->picked_count; pick++) {
        const size_t first = count;
        for (size_t i = 0; i < phrase.count; i++)
            if (columns[i] == header->picked[pick])
                row->words[count++] = phrase.words[i];
        if (count == first)
            return false;
        row->words[first].empty_field = NULL;
        if (pick < header->middle)
            row->middle = count;
        if (header->columns[header->picked[pick]].white_first) {
            if (count != first + 2)
                return false;
            const struct mm_word white = row->words[first];
            row->words[first] = row->words[first + 1];
            row->words[first + 1] = white;
        }
    }
    row->phrase = (struct mm_phrase){phrase.line, row->words, count};
    return true;
}

bool mm_header_arrange(const struct mm_header *header, struct mm_phrase phrase, struct mm_row *row,
                       struct error *error)
{
    size_t columns[MM_WORDS_MAX] = {0};
    const bool has_fields = header->delimiter != ' ' &&
                            *field_end(phrase.line->text, header->delimiter) &&
                            place_by_fields(header, phrase, columns);
    if (!(has_fields || place_by_words(header, phrase, columns)) ||
        !collect_words(header, phrase, columns, row))
        return error_at(error, mm_position(phrase.line, NULL),
                        _("'%s' does not fill the columns that line %ju names"),
                        text_excerpt(phrase.line->text, phrase.line->length).text,
                        (uintmax_t)header->line);
    row->turn = row->game = (struct mm_word){0};
    for (size_t i = 0; i < phrase.count; i++) {
        const enum mm_keyword keyword =
            columns[i] < header->count ? header->columns[columns[i]].keyword : MM_KEYWORD_UNKNOWN;
        struct mm_word *word = keyword == MM_KEYWORD_TURN   ? &row->turn
                               : keyword == MM_KEYWORD_GAME ? &row->game
                                                            : NULL;
        if (word && word->size)
            word->size = (size_t)(phrase.words[i].text + phrase.words[i].size - word->text);
        else if (word)
            *word = phrase.words[i];
    }
    return true;
}
