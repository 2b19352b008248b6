#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "mm/format/private.h"

/* Many Mastermind boxes have red pegs in place of the black ones. */
static const char *const keywords[] = {
    [MM_KEYWORD_FILLER] = "and et place placé placÉ placed",
    [MM_KEYWORD_NOTHING] = "none nothing rien aucun",
    [MM_KEYWORD_PEG] = "peg pion position pos slot hole trou case color colour couleur",
    [MM_KEYWORD_TRY] = "try attempt essai tentative coup",
    [MM_KEYWORD_CODE] = "code combination combinaison",
    [MM_KEYWORD_GUESS] = "guess guesses proposition",
    [MM_KEYWORD_SECRET] = "secret solution",
    [MM_KEYWORD_REPLY] = "reply feedback response result réponse rÉponse reponse résultat resultat",
    [MM_KEYWORD_TURN] = "turn round move row no n° number index id tour ligne numéro numero",
    [MM_KEYWORD_GAME] = "game label partie",
    [MM_KEYWORD_BLACK] = "black bull exact red well noir noire taureau taureaux rouge bien",
    [MM_KEYWORD_WHITE] = "white cow misplaced wrong blanc blanche vache mal",
};

size_t mm_letters_span(const char *text)
{
    size_t size = 0;
    /* In UTF-8, accented letters and the sign of "n°" start with one of these two bytes. */
    while (text_is_letter(text[size]) || text[size] == '\xC2' || text[size] == '\xC3')
        size += text_is_letter(text[size]) || !text[size + 1] ? 1 : 2;
    return size;
}

enum mm_keyword mm_keyword_of(const char *word, size_t size)
{
    const size_t singular = size > 3 && text_upper(word[size - 1]) == 'S' ? size - 1 : size;
    for (size_t keyword = MM_KEYWORD_FILLER; keyword < COUNT_OF(keywords); keyword++) {
        for (const char *known = keywords[keyword]; *known;) {
            const size_t length = strcspn(known, " ");
            if ((length == size || length == singular) && strncasecmp(word, known, length) == 0)
                return (enum mm_keyword)keyword;
            known = text_skip_blanks(known + length);
        }
    }
    return MM_KEYWORD_UNKNOWN;
}
