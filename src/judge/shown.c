#include "judge/judge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

#define DIGITS "0123456789"

void shown_clean(const char *sent, size_t size, struct buffer *text)
{
    for (size_t i = 0; i < size; i++) {
        if (sent[i] == '\033' && ++i < size && sent[i] == '[') {
            do
                i++;
            while (i < size && (sent[i] < '@' || sent[i] > '~'));
        } else if (i < size &&
                   ((unsigned char)sent[i] >= ' ' || sent[i] == '\n' || sent[i] == '\t')) {
            buffer_append(text, &sent[i], 1);
        }
    }
    buffer_string(text);
}

bool shown_next_line(const char **text, struct shown_line *line)
{
    if (!**text)
        return false;
    const size_t size = strcspn(*text, "\n"), kept = MIN(size, sizeof line->text - 1);
    memcpy(line->text, *text, kept);
    line->text[kept] = '\0';
    *text += size + ((*text)[size] != '\0');
    return true;
}

const char *shown_find(const char *text, const char *words)
{
    for (size_t size; *words; words += size + (words[size] != '\0')) {
        char word[32] = "";
        size = strcspn(words, "|");
        memcpy(word, words, MIN(size, sizeof word - 1));
        const char *found = strcasestr(text, word);
        if (found)
            return found;
    }
    return NULL;
}

bool shown_mentions(const char *text, const char *words)
{
    return shown_find(text, words) != NULL;
}

const char *shown_start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

const char *shown_prompt(const char *text)
{
    const char *at = text + strlen(text);
    while (at > text && !text_is_letter(at[-1]))
        at--;
    return shown_start_of_line(text, at);
}

struct wording shown_wording(const char *line)
{
    struct wording wording = {""};
    for (size_t size = 0; *line && *line != '\n' && size + 1 < sizeof wording.letters; line++) {
        if (text_is_letter(*line))
            wording.letters[size++] = *line;
    }
    return wording;
}

bool shown_has_news(const char *text, const char *usual)
{
    struct buffer known = {0};
    struct shown_line line;
    buffer_puts(&known, "||");
    while (shown_next_line(&usual, &line))
        buffer_printf(&known, "%s|", shown_wording(line.text).letters);
    bool has_news = false;
    for (size_t lines = 0; !has_news && lines < 1000 && shown_next_line(&text, &line); lines++) {
        char wanted[sizeof(struct wording) + 2];
        snprintf(wanted, sizeof wanted, "|%s|", shown_wording(line.text).letters);
        has_news = !strstr(buffer_string(&known), wanted);
    }
    buffer_free(&known);
    return has_news;
}

size_t shown_count_number(const char *text, unsigned long number)
{
    size_t count = 0;
    for (; (text = strpbrk(text, DIGITS)); text += strspn(text, DIGITS))
        count += strtoul(text, NULL, 10) == number;
    return count;
}

size_t shown_word_size(const char *text)
{
    size_t size = 0;
    while (text_is_letter(text[size]) || (text[size] == '\xC3' && text[size + 1]))
        size += text[size] == '\xC3' ? 2 : 1;
    return size;
}

/* Takes the next run of letters. Empty at the end. */
static struct wording next_word(const char **text)
{
    struct wording word = {""};
    size_t size = 0;
    while (**text && (size = shown_word_size(*text)) == 0)
        ++*text;
    memcpy(word.letters, *text, MIN(size, sizeof word.letters - 1));
    *text += size;
    return word;
}

bool shown_is_among(const char *word, size_t size, const char *list)
{
    char spaced[sizeof(struct wording) + 2];
    snprintf(spaced, sizeof spaced, " %.*s ", (int)size, word);
    return strcasestr(list, spaced) != NULL;
}

static bool is_among(const struct wording *word, const char *list)
{
    return shown_is_among(word->letters, strlen(word->letters), list);
}

struct wording shown_yes_or_no(const char *prompt, bool yes)
{
    enum { LISTED_LETTERS = 4 }; /* so many in a row are the initials of colours */
    struct wording before = {""}, answer = {""};
    unsigned run = 0;
    for (struct wording word; *(word = next_word(&prompt)).letters;) {
        run = word.letters[1] ? 0 : run + 1;
        if (run == LISTED_LETTERS)
            return (struct wording){""};
        if (!*answer.letters && is_among(&before, " o oui y yes s si sí sì sim j ja ") &&
            is_among(&word, " n non no não nee nein "))
            answer = yes ? before : word;
        if (!is_among(&word, " ou or "))
            before = word;
    }
    return answer;
}

/* "Score (3 lines): 42 points" has it after the colon; a heading has it on a line below. */
const char *shown_score(const char *text)
{
    const char *score = NULL;
    bool is_total = false;
    struct shown_line line;
    for (const char *start = text; shown_next_line(&text, &line); start = text) {
        const char *word = shown_find(line.text, SHOWN_SCORE_WORDS);
        const bool says_total = word && shown_mentions(line.text, "complex|total|final");
        if (!word || (is_total && !says_total))
            continue;
        const char *sign = strrchr(word, '=') ? strrchr(word, '=') : strchr(word, ':');
        const char *digit = strpbrk(sign ? sign : word, DIGITS);
        const char *below = text + strcspn(text, DIGITS);
        if (digit)
            score = start + (digit - line.text);
        else if (*below && strcspn(text, "aeiou") > (size_t)(below - text))
            score = below;
        is_total |= says_total && digit;
    }
    return score;
}
