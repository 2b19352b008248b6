#include <string.h>

#include "base/base.h"
#include "mm/format/format.h"

enum role { IN_WORD, ENDS_LINE, PARTS_WORDS, PARTS_FIELDS };

static enum role role_of(char c)
{
    static const uint8_t roles[256] = {
        ['\0'] = ENDS_LINE,   ['#'] = ENDS_LINE,    [','] = PARTS_FIELDS, [';'] = PARTS_FIELDS,
        [' '] = PARTS_WORDS,  ['\t'] = PARTS_WORDS, ['\r'] = PARTS_WORDS, ['"'] = PARTS_WORDS,
        ['\''] = PARTS_WORDS, ['('] = PARTS_WORDS,  [')'] = PARTS_WORDS,  ['['] = PARTS_WORDS,
        [']'] = PARTS_WORDS,  [':'] = PARTS_WORDS,  ['|'] = PARTS_WORDS,
    };
    return roles[(uint8_t)c];
}

struct mm_phrase mm_words_split(const struct line *line, struct mm_word words[MM_WORDS_MAX])
{
    size_t count = 0;
    for (const char *text = line->text; count < MM_WORDS_MAX;) {
        char after = ' ';
        const char *empty_field = NULL;
        for (; role_of(*text) >= PARTS_WORDS; text++) {
            if (role_of(*text) == PARTS_FIELDS && role_of(after) == PARTS_FIELDS && !empty_field)
                empty_field = text;
            if (role_of(*text) == PARTS_FIELDS || (*text == '\t' && after == ' '))
                after = *text;
        }
        if (role_of(*text) == ENDS_LINE)
            break;
        const char *start = text;
        while (role_of(*text) == IN_WORD)
            text++;
        words[count++] = (struct mm_word){start, (size_t)(text - start), after, empty_field};
    }
    return (struct mm_phrase){line, words, count};
}

bool mm_word_is(const struct mm_word *word, const char *text)
{
    return word->size == strlen(text) && memcmp(word->text, text, word->size) == 0;
}

struct excerpt mm_phrase_excerpt(struct mm_phrase phrase)
{
    /* A table's columns may have been put in another order. */
    const char *start = phrase.words->text, *end = start;
    for (const struct mm_word *word = phrase.words; word < phrase.words + phrase.count; word++) {
        start = MIN(start, word->text);
        end = MAX(end, word->text + word->size);
    }
    return text_excerpt(start, (size_t)(end - start));
}

struct position mm_position(const struct line *line, const char *at)
{
    return line->file ? line_position(line, at) : NOWHERE;
}

bool mm_refuse_line(const struct line *line, const char *expected, struct error *error)
{
    const char *text = text_skip_blanks(line->text);
    return error_at(error, mm_position(line, NULL), _("expected %s, not '%s'"), expected,
                    text_excerpt(text, strlen(text)).text);
}

bool mm_phrase_check_fields(struct mm_phrase phrase, struct error *error)
{
    for (size_t i = 1; i < phrase.count; i++)
        if (phrase.words[i].empty_field)
            return error_at(error, mm_position(phrase.line, phrase.words[i].empty_field),
                            _("a field is empty in '%s'"),
                            text_excerpt(phrase.line->text, phrase.line->length).text);
    return true;
}

bool mm_word_number(const struct mm_word *word, uint64_t *value)
{
    const char *end = word->text;
    return number_scan(&end, value) && end == word->text + word->size;
}
