/*
 * Reading and writing worlds as text. Each format is a struct in its own file, and a row of the
 * table in format.c. A "spelling" is a format with its symbols and punctuation: reading tells it,
 * so that the result can be written the same way. "Overrides" are what the user says over the text.
 * A "source" gives a record's lines, and a line that it has looked at ahead is "held".
 */
#ifndef LUDIX_LIFE_FORMAT_FORMAT_H
#define LUDIX_LIFE_FORMAT_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/base.h"
#include "base/io/io.h"
#include "life/life.h"

enum life_format_remedy {
    LIFE_READ_PLAINTEXT = LIFE_FORMAT_REMEDIES,
    LIFE_GIVE_RULE,
    LIFE_GIVE_STATES,
    LIFE_WRITE_RLE
};

struct life_parse;
struct life_spelling;

typedef bool life_format_writer(struct writer *writer, const struct life_world *world,
                                const struct life_spelling *spelling, struct error *error);

/* What the size of a format's text grows with. */
enum life_text_growth { LIFE_WITH_POPULATION, LIFE_WITH_AREA, LIFE_WITH_SQUARES };

struct life_format {
    const char *name, *meaning;
    const char *ending; /* of a file name that asks for this format, or NULL */

    /* It is known by a first line of its own, or by the look of the held line `index`. */
    const char *signature;
    bool (*is_header)(const char *text); /* which, like a signature, ends the pattern above */
    bool (*recognise)(struct life_parse *parse, size_t index, const char *text);

    bool (*read)(struct life_parse *parse);
    life_format_writer *write; /* NULL if the format is only read */
    enum life_text_growth growth;
    unsigned extra_states; /* that it can write, beyond two */
    bool is_one_line;      /* each line is a record, with no label and no more than a shape */

    /* What Golly would open differently in the text, marked with N_(); or NULL. Optional. */
    const char *(*golly_warning)(const struct life_world *world,
                                 const struct life_spelling *spelling);
};

/* The table, closed by NULL. */
extern const struct life_format *const life_formats[];
extern const struct life_format life_format_grid, life_format_cells, life_format_rle,
    life_format_106, life_format_macrocell, life_format_apgcode, life_format_105,
    life_format_dblife, life_format_mcell;

/* The format that a file name's ending, perhaps followed by .gz, stands for; or NULL. */
const struct life_format *life_format_of_path(const char *path);

/* Whether it writes every state of the rule. Without room for marks, it writes the live cells. */
bool life_format_holds(const struct life_format *format, const struct life_rule *rule);

/* Whether it has such an ending, or .lif or .life, which many formats share. */
bool life_path_names_pattern(const char *path);

/*
 * U+FE0F, an invisible character that follows some emoji. A symbol is the same with it or without.
 */
#define LIFE_EMOJI_MARK "\uFE0F"

enum { LIFE_SYMBOL_SIZE = 32, LIFE_PUNCTUATION_SIZE = 64 };

/* Every spelling of a grid, from packed rows to a JSON list, is two symbols and four strings. */
struct life_grid_style {
    char dead[LIFE_SYMBOL_SIZE], alive[LIFE_SYMBOL_SIZE];
    char opening[LIFE_PUNCTUATION_SIZE], between_cells[LIFE_PUNCTUATION_SIZE];
    char between_rows[LIFE_PUNCTUATION_SIZE], closing[LIFE_PUNCTUATION_SIZE];
    bool dead_is_empty; /* as in a spreadsheet where only live cells are marked */
    bool keeps_dead;    /* even among the digits of further states, where a dot would become 0 */
};

/* Kept comments are lines, each after one of these letters. Only a title can stand above a grid. */
enum life_comment_kind { LIFE_NAME = 'N', LIFE_AUTHOR = 'O', LIFE_REMARK = 'C', LIFE_TITLE = 'T' };

struct life_spelling {
    const struct life_format *format;
    struct life_grid_style grid;   /* `.` and `O`, packed, unless a grid was read */
    bool bare;                     /* leave out the position and the generation */
    const struct buffer *comments; /* or NULL; a reading's last until the next one */
    bool replaces_source;          /* so writing fails rather than drop a comment */
    struct life_rect frame; /* if not empty, what to print of the plane; it holds every live cell */
};

/* A format's usual spelling. */
struct life_spelling life_spelling_of(const struct life_format *format);

static inline bool life_spelling_is_grid(const struct life_spelling *spelling)
{
    return spelling->format == &life_format_grid;
}

static inline bool life_spelling_is_macrocell(const struct life_spelling *spelling)
{
    return spelling->format == &life_format_macrocell;
}

/* All zero leaves everything to the text. */
struct life_overrides {
    const struct life_format *format;
    bool has_rule, has_topology;
    struct life_rule rule;
    const char *rule_name, *rules_folder; /* of a .rule file that stands for `rule`; or NULL */
    struct life_universe universe; /* its size counts unless 0, and the rest if has_topology */
    const char *dead, *alive;      /* one character each, or NULL */
    bool many;                     /* RLE with no header may be a further pattern too */
};

/* Whether a grid may then have digits for further states. */
bool life_overrides_have_states(const struct life_overrides *overrides);

/* The rule of a world that is made and not read: the user's, or else Conway's. */
bool life_overrides_rule(const struct life_overrides *overrides, struct life_rule *rule,
                         struct error *error);

/* Reads a grid in the symbols that the user named, and leaves the rest to the text. */
struct life_overrides life_overrides_of_symbols(const struct life_overrides *overrides);

/* Packed rows, in the symbols that the user named or else the usual ones. */
struct life_grid_style life_grid_style_of(const struct life_overrides *overrides);

/* A record that may hold several patterns. Start from `{reader}`. */
struct life_source {
    struct reader *reader;
    struct line *held; /* the lines that were looked at ahead */
    char **copies;     /* of their texts */
    size_t next, count, capacity, bytes;
    bool keeps_quote_marks; /* the user named `>` as a symbol */

    /* What the last reading found. */
    struct buffer name, comments;     /* of its pattern */
    const char *left_out;             /* what else the text held, marked with N_(); or NULL */
    const struct life_format *format; /* of a further pattern in the record, or NULL */
    struct position further;          /* where that one starts */
    struct position unread;           /* runs with no header that were taken for a comment */
};

/* False, with the cause, if the last pattern's text held more than can be written back. */
bool life_source_is_whole(const struct life_source *source, struct error *error);

/* Writes the rest of the record as it stands. */
void life_source_copy_rest(struct life_source *source, struct writer *writer);
void life_source_free(struct life_source *source);

/*
 * Reads the current record's one pattern, in the format that its content shows. `overrides` and
 * `spelling` may be NULL. After success the caller frees the world.
 */
bool life_read(struct reader *reader, const struct life_overrides *overrides,
               struct life_world *world, struct life_spelling *spelling, struct error *error);

/* The same for each of several. Even after a failure, `source->format` tells if one follows. */
bool life_read_next(struct life_source *source, const struct life_overrides *overrides,
                    struct life_world *world, struct life_spelling *spelling, struct error *error);

/* The rectangle that a grid shows of a world. */
struct life_rect life_spelling_window(const struct life_spelling *spelling,
                                      const struct life_world *world);

/*
 * Whether the world has no end and the cells that it lists are the dead ones. Under a rule with B0
 * empty space is born, so the listed cells are those that differ from it, as in Golly.
 */
bool life_world_lists_dead_cells(const struct life_world *world);

/* False, with the way out, if the text would be too large or lose a comment that it must keep. */
bool life_can_write(const struct life_world *world, const struct life_spelling *spelling,
                    struct error *error);

/* Also fails for want of memory, or for a world that has no apgcode. */
life_format_writer life_write;

/* A board alone, as a grid. */
void life_write_grid(struct writer *writer, const struct life_board *board,
                     const struct life_grid_style *style);

#endif
