/* Replies as people write them: `2 1`, `2/1`, `2 noirs et 1 blanc`, `white=1 black=2`, `2A1B`. */
#include <string.h>

#include "base/base.h"
#include "mm/format/private.h"

struct reading {
    uint64_t numbers[2];
    char labels[2]; /* a capital letter that touches a number, or for a word, BLACK or WHITE */
    size_t number_count, label_count;
    bool labels_lead, has_nothing;
};

enum { BLACK = 'b', WHITE = 'w' };

static bool add_label(const struct mm_notation *notation, struct reading *reading,
                      const struct mm_word *word, const char *at, size_t size)
{
    const enum mm_keyword keyword = mm_keyword_of(at, size);
    reading->has_nothing |= keyword == MM_KEYWORD_NOTHING;
    if (keyword == MM_KEYWORD_FILLER || keyword == MM_KEYWORD_PEG || keyword == MM_KEYWORD_NOTHING)
        return true;
    const bool is_letter = size == 1 && word->size > 1;
    if (reading->label_count == 2 ||
        !(is_letter || keyword == MM_KEYWORD_BLACK || keyword == MM_KEYWORD_WHITE))
        return false;
    reading->labels_lead |= reading->number_count == 0;
    /* Before a number, a colour is more likely the last peg of a guess. */
    if (reading->labels_lead &&
        mm_color_by_name(notation, at, size, &(unsigned){0}, &(enum mm_symbols){0}))
        return false;
    reading->labels[reading->label_count++] = (char)(is_letter                     ? text_upper(*at)
                                                     : keyword == MM_KEYWORD_BLACK ? BLACK
                                                                                   : WHITE);
    return reading->label_count == reading->number_count + reading->labels_lead;
}

static bool add_word(const struct mm_notation *notation, struct reading *reading,
                     const struct mm_word *word)
{
    for (const char *at = word->text, *end = at + word->size; at < end;) {
        const size_t letters = mm_letters_span(at);
        if (letters > 0) {
            if (!add_label(notation, reading, word, at, letters))
                return false;
            at += letters;
        } else if (text_is_digit(*at)) {
            const bool negative = at == word->text + 1 && at[-1] == '-';
            if (negative || reading->number_count == 2 ||
                !number_scan(&at, &reading->numbers[reading->number_count++]))
                return false;
            at += at + 2 == end && text_starts_with(at, ".0") ? 2 : 0;
        } else if (text_starts_with(at, "→")) {
            at += strlen("→");
        } else if (strchr("-=>/+&", *at) || (at + 1 == end && strchr(".!", *at))) {
            at++;
        } else {
            return false;
        }
    }
    return true;
}

/* B means black beside W, blanc (white) beside N, and white beside the A of Bulls and Cows. */
static bool is_black_then_white(char first, char second)
{
    static const char pairs[][2] = {{BLACK, WHITE}, {'B', 'W'}, {'N', 'B'},
                                    {'A', 'B'},     {'B', 'C'}, {'T', 'V'}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (pairs[i][0] == first && pairs[i][1] == second)
            return true;
    return false;
}

static bool read_counts(const struct mm_notation *notation, struct mm_phrase phrase,
                        uint64_t *black, uint64_t *white)
{
    struct reading reading = {0};
    for (size_t i = 0; i < phrase.count; i++)
        if (!add_word(notation, &reading, &phrase.words[i]))
            return false;
    if (reading.has_nothing && reading.number_count > 0)
        return false;
    /* A colour of peg that is not mentioned has none. */
    const char first = reading.labels[0];
    const char second = (char)(reading.label_count == 2 ? reading.labels[1]
                               : first == BLACK         ? WHITE
                                                        : BLACK);
    const bool swapped = is_black_then_white(second, first);
    *black = reading.numbers[swapped];
    *white = reading.numbers[!swapped];
    if (reading.label_count == 0)
        return reading.has_nothing || reading.number_count == (notation->space.black_only ? 1 : 2);
    return reading.label_count == reading.number_count &&
           (swapped || is_black_then_white(first, second)) &&
           (*white == 0 || !notation->space.black_only);
}

bool mm_is_reply(const struct mm_notation *notation, struct mm_phrase phrase)
{
    return read_counts(notation, phrase, &(uint64_t){0}, &(uint64_t){0});
}

bool mm_parse_reply(const struct mm_notation *notation, struct mm_phrase phrase,
                    struct mm_reply *reply, struct error *error)
{
    const struct mm_space *space = &notation->space;
    const struct position position = mm_position(phrase.line, phrase.words->text);
    uint64_t black, white;
    if (!mm_phrase_check_fields(phrase, error))
        return false;
    if (!read_counts(notation, phrase, &black, &white))
        return error_at(error, position, _("expected %s, not '%s'"),
                        space->black_only ? _("BLACK, one number") : _("BLACK WHITE, two numbers"),
                        mm_phrase_excerpt(phrase).text);
    if (black > space->pegs || white > space->pegs - black)
        return error_at(error, position,
                        _("no secret gives %ju black and %ju white: that is more than %u pegs"),
                        (uintmax_t)black, (uintmax_t)white, space->pegs);
    if (black == space->pegs - 1 && white == 1)
        return error_at(error, position,
                        _("no secret gives %ju black and 1 white: the last peg has no other place"),
                        (uintmax_t)black);
    *reply = (struct mm_reply){(uint8_t)black, (uint8_t)white};
    return true;
}
