/* What only the files of this folder share. */
#ifndef LUDIX_MM_FORMAT_PRIVATE_H
#define LUDIX_MM_FORMAT_PRIVATE_H

#include "mm/format/format.h"

/* ---- notation.c, parse.c and reply.c: what a word could be ---- */

/* Finds the colour that a word names, in either language and any case. */
bool mm_color_by_name(const struct mm_notation *notation, const char *word, size_t size,
                      unsigned *color, enum mm_symbols *language);

static inline bool mm_is_color_name(const struct mm_notation *notation, const struct mm_word *word)
{
    return mm_color_by_name(notation, word->text, word->size, &(unsigned){0},
                            &(enum mm_symbols){0});
}

/* Whether the word is several pegs; and whether the words are a reply, possible or not. */
bool mm_is_packed(const struct mm_notation *notation, const struct mm_word *word);
bool mm_is_reply(const struct mm_notation *notation, struct mm_phrase phrase);

/* ---- keywords.c: English and French words that label replies, turns and columns ---- */

/* The size of the run of letters, accented ones included, that opens the text. */
size_t mm_letters_span(const char *text);

/* What such a run means, in any case and number. */
enum mm_keyword mm_keyword_of(const char *word, size_t size);

/* ---- table.c: a table's header, and the rows under it ---- */

enum mm_header_kind {
    MM_NO_HEADER,
    MM_GOOD_HEADER,
    MM_UNCLEAR_HEADER, /* it names too few columns to be obeyed, but shows an unusual order */
};

enum mm_header_kind mm_header_read(const struct mm_notation *notation, const struct line *line,
                                   enum mm_content content, struct mm_header *header);

/* A row's words, in the usual order and without those of other columns. */
struct mm_row {
    struct mm_phrase phrase;
    size_t middle;             /* the words of the first code */
    struct mm_word turn, game; /* of those columns, or of size 0 */
    struct mm_word words[MM_WORDS_MAX];
};

bool mm_header_arrange(const struct mm_header *header, struct mm_phrase phrase, struct mm_row *row,
                       struct error *error);

#endif
