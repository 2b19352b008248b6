/* What the files of format/ share with each other only. */
#ifndef LUDIX_LIFE_FORMAT_PRIVATE_H
#define LUDIX_LIFE_FORMAT_PRIVATE_H

#include "base/base.h"
#include "life/format/format.h"
#include "life/tree/tree.h"

/* ---- source.c: a record's lines, less the marks of a forum or a reply, with a look ahead ---- */

/* Like reader_line. */
bool life_source_line(struct life_source *source, struct line *line);

/* Makes the line that was just read, from `at` on, the next one. */
void life_source_put_back(struct life_source *source, const struct line *line, const char *at);

/*
 * Looks at held line `index`, where `next` is the one that life_source_line would give. NULL past
 * the end, or past 2^20 lines or 128 MiB. Its text lasts until it is forgotten, the struct does
 * not.
 */
const struct line *life_source_peek(struct life_source *source, size_t index);

/* The text of the first line from *index on that is not blank, which *index moves to; or NULL. */
const char *life_source_peek_filled(struct life_source *source, size_t *index);

/* Takes the start off a held line. */
void life_source_cut(struct life_source *source, size_t index, const char *at);

/* Frees the held lines before `next`, which becomes 0. */
void life_source_forget(struct life_source *source);

/* ---- parse.c and comment.c: what the readers of all formats share ---- */

/* How far a format may look for a sign of itself, in lines or in bytes. */
enum { LIFE_PEEK_MAX = 1000 };

/* One pattern being read. */
struct life_parse {
    const struct life_format *const *formats;
    struct life_source *source;
    const struct life_overrides *overrides;
    struct error *error;

    /* What the text has told so far. The cells are on the board if it has a size. */
    struct life_spelling spelling;
    struct life_rule rule;
    struct life_universe universe;
    uint64_t generation;
    struct life_board board;
    struct life_tree *tree;
    struct life_tree *higher[LIFE_BITS_MAX - 1]; /* the other bits of their states, or NULL */

    /* A rule file may follow the cells, so their states are checked at the end. */
    struct buffer rule_name, rule_text;
    struct position rule_position, rule_text_start, highest_position;
    unsigned highest_state;

    bool has_header, has_rule;
    bool has_begun; /* with its own signature or with cells, so that another pattern may follow */
    struct excerpt titled_rule; /* one that a skipped line names */
    struct position titled_rule_position;
    bool positioned; /* a comment gave the top left corner as (x, y) */
    int64_t x, y;

    uint64_t searched_to; /* no further pattern's comments start above this line */

    bool numbered; /* each row of the grid starts with its number */
    uint64_t row_number;
};

/* Turns the parse into a world, to be freed even if the text was not `read` or this fails. */
bool life_parse_close(struct life_parse *parse, bool read, struct life_world *world);

/* Gives the error in hand a place in the text, and yields false. */
bool life_parse_blame(struct life_parse *parse, const struct line *line, const char *at);

/* The format whose signature or header a line is, or NULL. */
const struct life_format *life_parse_opened_format(const struct life_parse *parse,
                                                   const char *text);

/* Notes that another pattern starts at the held line `index`. */
void life_parse_found_further(struct life_parse *parse, const struct life_format *format,
                              size_t index);

/* If the line that was just read opens another pattern, puts it back and notes that. */
bool life_parse_ends_at(struct life_parse *parse, struct line *line);

/*
 * For a format with a signature: hands `take` each line that is not blank, from its first
 * character that is not, until the next pattern.
 */
typedef bool life_line_taker(void *context, const struct line *line, const char *at);
bool life_parse_each_line(struct life_parse *parse, life_line_taker *take, void *context);

/* These take a value that starts at `at`. A rule may have a suffix, and runs for `size` bytes. */
bool life_parse_rule(struct life_parse *parse, const struct line *line, const char *at,
                     size_t size);
bool life_parse_generation(struct life_parse *parse, const struct line *line, const char *at);

/* Reads two coordinates, parted by blanks or a comma, and moves *at past them. */
bool life_parse_point(struct life_parse *parse, const struct line *line, const char **at,
                      int64_t *x, int64_t *y);

/* Reads the count before a run, which is 1 if there is none, and moves *at past it. */
bool life_parse_count(struct life_parse *parse, const struct line *line, const char **at,
                      uint64_t *count);

/* Moves past `key =`, in either case, and the blanks and commas before it. */
bool life_scan_key(const char **at, const char *key);

/* Takes a comment, which may say `#R RULE` or `#G GENERATION`; or one with RLE's own tags. */
bool life_comment_take(struct life_parse *parse, const struct line *line);
bool life_comment_above_rle(struct life_parse *parse, const struct line *line);

/* Keeps a comment: its text alone, or a line that may start `#N` or so. */
void life_comment_keep(struct life_parse *parse, enum life_comment_kind kind, const char *text);
void life_comment_keep_line(struct life_parse *parse, const char *text);

/* For a reader that knows the universe before the cells: if it is finite, makes the board. */
bool life_parse_open_board(struct life_parse *parse);

/* The tree, which is made when it is first needed. */
struct life_tree *life_parse_tree(struct life_parse *parse);

/*
 * These bring cells to life, at Golly's coordinates, on the board if there is one and otherwise
 * in the tree. Bit i of `cells` is the cell at x + i. Errors are left for the caller to place.
 */
bool life_parse_add_run(struct life_parse *parse, int64_t x, int64_t y, uint64_t length);
bool life_parse_add_word(struct life_parse *parse, int64_t x, int64_t y, uint64_t cells);

/*
 * ---- states.c: rules that are known by name, and cells of more than two states ----
 */

/* Takes the rest of the pattern, from the line that starts with @RULE, as the text of a rule. */
void life_parse_rule_text(struct life_parse *parse);

/* Whether the text's rule, or the user's, may have more than two states. */
bool life_parse_has_states(const struct life_parse *parse);

/* Notes that a cell is in this state. Fails if no rule could have it. */
bool life_parse_state(struct life_parse *parse, const struct line *line, const char *at,
                      uint64_t state);

/* The tree of one bit of the states, which is made when it is first needed. */
struct life_tree *life_parse_bit(struct life_parse *parse, unsigned bit);

/* As life_parse_add_run, and as life_parse_add_word for the bits above the lowest. */
bool life_parse_add_states(struct life_parse *parse, int64_t x, int64_t y, uint64_t length,
                           unsigned state);
bool life_parse_add_higher(struct life_parse *parse, int64_t x, int64_t y, unsigned bit,
                           uint64_t cells);

/* Moves the cells that are in trees. */
bool life_parse_shift(struct life_parse *parse, int64_t dx, int64_t dy);

/* Gives the world the rule in force and the higher bits, if the text was `read`; and frees them. */
bool life_parse_close_states(struct life_parse *parse, bool read, struct life_world *world);

/* The sum, or a value past the limit of coordinates if it is too large. */
static inline int64_t life_parse_advance(int64_t coordinate, uint64_t distance)
{
    return __builtin_add_overflow(coordinate, distance, &coordinate) ? INT64_MAX : coordinate;
}

/* ---- write.c: what the writers of patterns share ---- */

/* What a text should say of a world, besides its cells. */
struct life_heading {
    struct life_rect bounds; /* of the live cells or the frame, as the world counts; else all 0 */
    int64_t x, y;            /* where the text should say that their corner is */
    uint64_t generation;     /* 0 if it is to be left out */
    char rule[sizeof(struct life_rule_text) + sizeof(struct life_universe_text)];
};

struct life_heading life_heading_of(const struct life_world *world,
                                    const struct life_spelling *spelling);

/*
 * What opens each kind of comment; a grid has none. A remark that `is_reserved` would be read back
 * as a setting, so a dash is put before it.
 */
struct life_comment_tags {
    const char *name, *author, *remark;
    bool (*is_reserved)(const char *text);
};
void life_write_comments(struct writer *writer, const struct life_spelling *spelling,
                         struct life_comment_tags tags);
#define LIFE_RLE_TAGS ((struct life_comment_tags){"#N ", "#O ", "#C ", NULL})

/* Writes whole lines, as it writes those of a comment. */
void life_write_lines(struct writer *writer, const char *text);

life_format_writer life_write_rle;

/* The warning of the formats whose coordinates Golly reads into 32 bits. */
const char *life_golly_misplaces(const struct life_world *world,
                                 const struct life_spelling *spelling);

/*
 * ---- symbols.c ----
 *
 * A grid shows every cell of a board, in two symbols that are learnt from the text. Its rows are
 * lines of cells, the fields of a spreadsheet, a drawing with spaces, or a program's list. The
 * other formats that draw their cells use its symbols and rows too.
 */

/* The size of the symbol at `at`, one that the user named or a usual one; 0 if there is none. */
size_t life_symbol_size(const struct life_overrides *overrides, const char *at);

/*
 * Takes the cell at *at. The first symbol of each kind goes into the spelling's grid style,
 * where both start empty or as the user named them, and any other after that is an error.
 */
bool life_symbol_take(struct life_parse *parse, const struct line *line, const char **at,
                      unsigned *state);

/* The same for a symbol that the caller has recognised. */
bool life_symbol_accept(struct life_parse *parse, const struct line *line, const char *at,
                        size_t size, bool alive);

/* The size of the symbol at `at`, if the grid that was read could have held it; else 0. */
size_t life_symbol_fit(const struct life_parse *parse, const char *at);

/* The size of the symbol at `at` if it marks a live cell and is no number or word; else 0. */
size_t life_symbol_mark(const struct life_overrides *overrides, const char *at);

/* Whether `text` has another symbol for the same state as the one at `symbol`. */
bool life_symbol_has_rival(const struct life_overrides *overrides, const char *symbol,
                           const char *text);

/* Packs `count` bytes if they are all symbols already met. Otherwise `words` holds rubbish. */
bool life_symbols_pack(const struct life_grid_style *style, const char *text, size_t count,
                       uint64_t *words);

/* Starts an empty style with the symbols that the user named. */
void life_symbols_name(struct life_grid_style *style, const struct life_overrides *overrides);

/* Chooses the symbols and row ends that the text never used. */
void life_symbols_complete(struct life_grid_style *style);

/* Whether the user named the space as a symbol. */
bool life_symbols_include_space(const struct life_overrides *overrides);

/* What may stand between the cells of a row. */
#define LIFE_SEPARATORS " \t,;\""

/* ---- title.c: what a line above the cells is ---- */

/* Whether a line is words, rather than cells with a few mistakes; and also opens no list. */
bool life_is_title(const struct life_overrides *overrides, const char *text);
bool life_is_prose(const struct life_overrides *overrides, const char *text);

/* `#C`, `#N` and the like, or `#` and words; not `#.p#.`, which is a row with a slip in it. */
bool life_is_comment(const struct life_overrides *overrides, const char *text);

/* Whether a line has nothing but cells and separators; or nothing but separators. */
bool life_is_all_cells(const struct life_overrides *overrides, const char *text);
bool life_is_blank(const struct life_overrides *overrides, const struct line *line);

/* If a line is a whole row of digits, as of a rule of more states: its first past 1. Else NULL. */
const char *life_digit_row(const struct life_parse *parse, const char *text);

/* Whether a held line is an underline or a frame, which the rows below it show to be no row. */
bool life_is_underline(struct life_parse *parse, size_t index, bool follows_title);

/* Skips the held lines up to `end` as a title, and keeps them. Fails if one could be data. */
bool life_title_take(struct life_parse *parse, size_t end, bool is_grid);

/* The first word of a line that is RLE's runs, with at most a few slips; or NULL. */
const char *life_find_runs(const char *text);

/* The first key of an RLE header within other text, as after a prompt; or NULL. */
const char *life_find_key(const char *text);

/* Finds the first held line below the title. Fails if there is none. */
bool life_grid_find(struct life_parse *parse, size_t *index);

/* The error of a title that holds a row. Yields false. */
bool life_title_refuse_row(struct life_parse *parse, const struct line *line, const char *row);

/* ---- title_rule.c ---- */

/* Notes the rule that skipped text names, if any. In the end, it must be the rule in force. */
void life_title_note_rule(struct life_parse *parse, const struct line *line);
bool life_title_check_rule(struct life_parse *parse);

/* ---- grid*.c ---- */

/* Reads the number of a row or column, and moves past the separator after it. */
bool life_table_scan_number(const char **at, uint64_t *number);

/* The bracket that opens a list of rows in a line, or NULL. */
const char *life_list_opening(const char *text);

/* What parts the fields of the rows to come, if an empty field is a cell; else 0. */
char life_fields_delimiter(struct life_parse *parse, const char *first_row);

/* Each of these fills in the parse's board. */
bool life_lines_read(struct life_parse *parse);
bool life_fields_read(struct life_parse *parse, char delimiter);
bool life_drawing_read(struct life_parse *parse);
bool life_list_read(struct life_parse *parse);

/* Reads a line of cells that may stop short into the tree, from (x, y) on, and counts them. */
bool life_ragged_row(struct life_parse *parse, const struct line *line, const char *at, int64_t x,
                     int64_t y, uint64_t *count);

/* Writes a rectangle of a world as a grid. */
bool life_grid_write_window(struct writer *writer, const struct life_world *world,
                            struct life_rect window, const struct life_grid_style *style,
                            struct error *error);

/* ---- grid_rows.c: building a board row by row, when neither size is known beforehand ---- */

/* The row in the making. Start from zero, and free `words` at the end. */
struct life_rows {
    uint64_t *words;
    size_t capacity;
    size_t count;         /* of cells */
    uint64_t blank_lines; /* since the last row */
    uint64_t spacing;     /* the blank lines below the first row */
};

void life_rows_add_cell(struct life_rows *rows, struct life_parse *parse, unsigned state);

/* Adds the row to the parse's board, which the first row creates. `line` is where it ended. */
bool life_rows_end_row(struct life_rows *rows, struct life_parse *parse, const struct line *line);

/* Checks the blank lines above a row: every row but the first must have as many. */
bool life_rows_check_spacing(struct life_rows *rows, struct life_parse *parse,
                             const struct line *line);

/* The error of a line that seems to open a second grid. Yields false. */
bool life_rows_second_grid(struct life_parse *parse, const struct line *line);

/* Adds text to one of a style's strings, if it fits whole. */
bool life_punctuate(char punctuation[LIFE_PUNCTUATION_SIZE], const char *text, size_t size);

/* ---- grid_kernel.c: rows of one-byte symbols to bits and back ---- */

/* Sets a bit for each `alive` of `count` bytes. False if some byte is neither symbol. */
typedef bool life_packer(const char *text, size_t count, char dead, char alive, uint64_t *words);
KERNEL_DECLARE(life_packer, life_pack);

/* The reverse. It writes whole words, so `text` needs room for `count` rounded up to 64. */
typedef void life_unpacker(const uint64_t *words, size_t count, char dead, char alive, char *text);
KERNEL_DECLARE(life_unpacker, life_unpack);

#endif
