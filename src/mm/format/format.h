/*
 * Mastermind as text, as ludix-code(5) describes it.
 *
 * A notation is a game's space and the way its codes are spelled. Its alphabet has a symbol for
 * each colour. Its style (letters, digits or names; case; separator) is taken from the first code
 * read, so that output looks like input. A transcript is the record of a game, with a turn on each
 * line.
 */
#ifndef LUDIX_MM_FORMAT_FORMAT_H
#define LUDIX_MM_FORMAT_FORMAT_H

#include "base/base.h"
#include "mm/mm.h"

/* ---- words.c: a line cut into words. A phrase is several words in a row ---- */

/* More than any valid line has, so that a line which is too long is noticed. */
enum { MM_WORDS_MAX = 3 * MM_PEGS_MAX };

struct mm_word {
    const char *text;
    size_t size;
    char after; /* what separates it from the word before: ',', ';', a tab or a space */
    const char *empty_field; /* the first empty field between the two, as in `R,,B`, or NULL */
};

struct mm_phrase {
    const struct line *line;
    const struct mm_word *words;
    size_t count;
};

/*
 * Blanks, commas, semicolons, colons and bars separate words. So do quotes and brackets, which
 * spreadsheets and printed lists put around them. A # starts a comment.
 */
struct mm_phrase mm_words_split(const struct line *line, struct mm_word words[MM_WORDS_MAX]);

/* The words from `start` up to, but without, `end`. */
static inline struct mm_phrase mm_phrase_part(struct mm_phrase phrase, size_t start, size_t end)
{
    return (struct mm_phrase){phrase.line, phrase.words + start, end - start};
}

/* For messages: the text of some words, and the position of `at` or of the line, if in a file. */
struct excerpt mm_phrase_excerpt(struct mm_phrase phrase);
struct position mm_position(const struct line *line, const char *at);

/* Fails with "expected ..., not '...'". */
bool mm_refuse_line(const struct line *line, const char *expected, struct error *error);

/* Fails if a field between its words is empty. */
bool mm_phrase_check_fields(struct mm_phrase phrase, struct error *error);

bool mm_word_is(const struct mm_word *word, const char *text);

/* Whether the word is a whole number. */
bool mm_word_number(const struct mm_word *word, uint64_t *value);

/* ---- notation.c: the alphabet, and writing codes and replies ---- */

enum mm_symbols { MM_LETTERS, MM_DIGITS, MM_FRENCH_NAMES, MM_ENGLISH_NAMES };
enum mm_case { MM_UPPER_CASE, MM_LOWER_CASE, MM_CAPITALIZED };

/* All zeros is packed capitals. */
struct mm_style {
    enum mm_symbols symbols;
    enum mm_case letter_case;
    char separator[3];
};

/* What a byte means: a colour and a bit that says how it is written, or else both bits. */
enum { MM_COLOR_BITS = 0x3F, MM_AS_LETTER = 0x40, MM_AS_DIGIT = 0x80, MM_NO_COLOR = 0xC0 };

enum { MM_COLOR_NAME_SIZE = 21 };

struct mm_notation {
    struct mm_space space; /* four pegs, until they are known */
    bool pegs_known;       /* if not, the next code read sets them */
    bool style_known;      /* if not, the next code read sets it */
    bool own_alphabet;     /* one was given, so there are no digit aliases and no usual names */
    char alphabet[MM_COLORS_MAX + 1];
    uint8_t meaning[256];
    struct mm_style style;
    char names[MM_COLORS_MAX][MM_COLOR_NAME_SIZE]; /* if they were given; else empty */
};

/* Pegs or colours left at 0, and a NULL alphabet, take their defaults. */
bool mm_notation_init(struct mm_notation *notation, struct mm_space space, const char *alphabet,
                      struct error *error);

/* The same with a name for each colour. Without an alphabet, each takes a letter of its name. */
bool mm_notation_init_named(struct mm_notation *notation, struct mm_space space,
                            const char *alphabet, struct mm_phrase names, struct error *error);

/* Keeps the pegs as they are from now on: for work that starts before any code is read. */
bool mm_notation_fix_pegs(struct mm_notation *notation, struct error *error);

/* A colour's name, or NULL if it has none in this game. */
const char *mm_color_name(const struct mm_notation *notation, unsigned color,
                          enum mm_symbols language);

/* A code or a peg in the notation's style: `mm_code_text(notation, &code).text`. */
struct mm_text {
    char text[MM_PEGS_MAX * (MM_COLOR_NAME_SIZE + 1)];
};
struct mm_text mm_code_text(const struct mm_notation *notation, const struct mm_code *code);
struct mm_text mm_color_text(const struct mm_notation *notation, unsigned color);

struct mm_reply_text {
    char text[sizeof "32 32"];
};
struct mm_reply_text mm_reply_text(const struct mm_space *space, struct mm_reply reply);

/* These write a line. A reply is `BLACK WHITE` or `BLACK`, and a turn has its guess first. */
void mm_code_write(struct writer *out, const struct mm_notation *notation,
                   const struct mm_code *code);
void mm_reply_write(struct writer *out, const struct mm_space *space, struct mm_reply reply);
void mm_turns_write(struct writer *out, const struct mm_notation *notation,
                    const struct mm_turn *turns, size_t count);

/* ---- explain.c: why a guess got its reply ---- */

/* An indented line for each peg of the guess. Of equal pegs, the leftmost earns a white first. */
void mm_explain_write(struct writer *out, const struct mm_notation *notation,
                      const struct mm_code *secret, const struct mm_code *guess);

/* ---- parse.c and reply.c: reading. The first good code sets the notation's pegs and style ---- */

/* A code that comes from no file, such as an operand. */
bool mm_parse_text(struct mm_notation *notation, const char *text, struct mm_code *code,
                   struct error *error);

/*
 * These read one code; a reply; `SECRET GUESS`; and `GUESS BLACK WHITE`. The first code takes
 * `middle` words. If that is 0, they work it out.
 */
bool mm_parse_code(struct mm_notation *notation, struct mm_phrase phrase, struct mm_code *code,
                   struct error *error);
bool mm_parse_reply(const struct mm_notation *notation, struct mm_phrase phrase,
                    struct mm_reply *reply, struct error *error);
bool mm_parse_pair(struct mm_notation *notation, struct mm_phrase phrase, size_t middle,
                   struct mm_code pair[2], struct error *error);
bool mm_parse_turn(struct mm_notation *notation, struct mm_phrase phrase, size_t middle,
                   struct mm_turn *turn, struct error *error);

/* ---- lines.c: the lines of a record that hold data ---- */

/* What each line of a file is to give. */
enum mm_content { MM_GUESSES, MM_SECRETS, MM_PAIRS, MM_TURNS };

/*
 * What a word of a label means. If a column's name has several keywords, the last in this list
 * decides.
 */
enum mm_keyword {
    MM_KEYWORD_UNKNOWN,
    MM_KEYWORD_FILLER, /* "and", "placed" */
    MM_KEYWORD_NOTHING,
    MM_KEYWORD_PEG,
    MM_KEYWORD_TRY, /* a guess, or its number */
    MM_KEYWORD_CODE,
    MM_KEYWORD_GUESS,
    MM_KEYWORD_SECRET,
    MM_KEYWORD_REPLY,
    MM_KEYWORD_TURN,
    MM_KEYWORD_GAME,
    MM_KEYWORD_BLACK,
    MM_KEYWORD_WHITE,
};

/* The first line of a table, which names its columns. */
struct mm_header {
    uint64_t line;
    char delimiter; /* a space if only blanks separate the columns */
    size_t count;   /* 0 if there is no header */
    struct mm_column {
        enum mm_keyword keyword;
        uint64_t number; /* as in "Peg 3" */
        bool is_named, white_first;
    } columns[MM_WORDS_MAX];
    /* The columns that are read, in order; the first `middle` of them hold the first code. */
    uint8_t picked[MM_WORDS_MAX];
    size_t picked_count, middle;
};

/*
 * Blank lines, comments and titles are passed over, and a table's header is obeyed.
 *
 *     struct mm_lines lines = {reader, notation, .content = MM_GUESSES};
 *     while (mm_lines_next(&lines))
 *         ... mm_lines_code(&lines, &code, error) ...
 *     return mm_lines_check(&lines, error);
 */
struct mm_lines {
    struct reader *reader;
    struct mm_notation *notation;
    enum mm_content content;
    bool in_data;            /* set it at the start to allow no title and no header */
    struct mm_phrase phrase; /* the current line's words */

    struct line line;
    struct mm_word words[MM_WORDS_MAX];
    struct title title;
    struct mm_header header;
    struct position doubtful_header;       /* set if the header could also be a mistyped turn */
    bool is_unclear;                       /* the current line is a header that cannot be obeyed */
    struct excerpt first_turn, first_game; /* as the game's first line has them */
    bool has_next_game;                    /* the current row of a table opens another game */
};

bool mm_lines_next(struct mm_lines *lines);

/* What the current line holds. Use the one that suits `content`. */
bool mm_lines_code(struct mm_lines *lines, struct mm_code *code, struct error *error);
bool mm_lines_pair(struct mm_lines *lines, struct mm_code pair[2], struct error *error);
bool mm_lines_turn(struct mm_lines *lines, struct mm_turn *turn, struct error *error);

/* After the last line: fails if reading did, or if there was a title and nothing under it. */
bool mm_lines_check(const struct mm_lines *lines, struct error *error);

/* ---- transcript.c: the turns of a game, and what is wrong when no secret fits them ---- */

struct mm_transcript {
    size_t count;
    const char *file;
    struct mm_turn turns[MM_TURNS_MAX];
    uint64_t lines[MM_TURNS_MAX]; /* where each turn was read */
};

bool mm_transcript_add(struct mm_transcript *transcript, const struct mm_turn *turn,
                       const struct line *line, struct error *error);

/*
 * Reads the turns up to the end of the record, or of a table's game, which `has_next_game` tells.
 * There may be none. The notation's pegs are then fixed.
 */
bool mm_transcript_read(struct mm_lines *lines, struct mm_transcript *transcript,
                        struct error *error);

struct position mm_transcript_position(const struct mm_transcript *transcript, size_t turn);

/* That of the last turn, or NOWHERE if there is none. */
struct position mm_transcript_end(const struct mm_transcript *transcript);

enum mm_diagnosis {
    MM_SOUND,            /* some secret fits */
    MM_CONTRADICTORY,    /* each reply is possible, but not all together */
    MM_IMPOSSIBLE_REPLY, /* one reply is impossible for its guess, whatever the others */
};

/*
 * Unless it is sound, the error names the first line that leaves no secret, and the lines whose
 * correction alone would restore one.
 */
enum mm_diagnosis mm_transcript_diagnose(const struct mm_notation *notation,
                                         const struct mm_transcript *transcript,
                                         struct error *error);

/* ---- secrets.c: a list of the codes that may be a game's secret ---- */

enum { MM_SECRETS_MAX = 1 << 20 };

/* Start from zeros, and free `secrets` when the notation is done with. */
struct mm_secrets_list {
    struct mm_secrets *secrets;
    size_t capacity; /* in bytes */
};

bool mm_secrets_add(struct mm_secrets_list *list, const struct mm_code *code,
                    const struct line *line, struct error *error);

/* Puts them in order, and makes them the notation's secrets. A repeated code counts once. */
void mm_secrets_adopt(struct mm_secrets_list *list, struct mm_notation *notation, const char *file);

/* Both steps, for a file with a code on each line. */
bool mm_secrets_read(struct mm_secrets_list *list, struct reader *reader,
                     struct mm_notation *notation, struct error *error);

/* Fails if the code cannot be the game's secret. */
bool mm_secrets_check(const struct mm_notation *notation, const struct mm_code *code,
                      struct error *error);

/* ---- batch.c: scoring many lines at once, if they are written as programs write them ---- */

struct mm_batch {
    unsigned pegs;      /* 0 if the game is too large for this method */
    uint64_t forbidden; /* bits that the colour counts of a valid code never have */
    bool has_secret;
    char secret[MM_PEGS_MAX];
    uint64_t counts_of[256];
};

/* For packed `SECRET GUESS` lines in the notation's symbols, or guesses if a secret is given. */
void mm_batch_init(struct mm_batch *batch, const struct mm_notation *notation,
                   const struct mm_code *secret);

/* Writes `BLACK WHITE` for the reader's next lines, up to one of another kind. It never waits. */
void mm_batch_score(const struct mm_batch *batch, struct reader *reader, struct writer *out);

#endif
