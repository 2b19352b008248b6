/*
 * The levels of the Mario assignment: reading them, running Mario through them, and scoring them.
 * builder/ makes a level from a user's answers, and generator/ makes one at random.
 *
 * A level is lines of cells, and a cell holds a block or is a gap. To draw a [?] is to turn it into
 * a random block. The Runner is the course's web page that takes Mario through a level; it sees
 * only the top block of each column.
 */
#ifndef LUDIX_MARIO_MARIO_H
#define LUDIX_MARIO_MARIO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/base.h"
#include "base/io/io.h"

/* ---- Blocks ---- */

/* In the order of the builder's menu, A to F. */
enum mario_block {
    MARIO_BRICK,      /* [#] */
    MARIO_EMPTY,      /* [ ] */
    MARIO_TRAMPOLINE, /* [^] */
    MARIO_FAST,       /* [>] */
    MARIO_SLOW,       /* [<] */
    MARIO_RANDOM,     /* [?], not drawn yet */
    MARIO_GAP,        /* three spaces, or nothing past the end of a line */
};

enum {
    MARIO_DRAWN_KINDS = MARIO_RANDOM, /* a draw gives one of the first five */
    MARIO_CELL_SIZE = 3,              /* characters */
};

static inline bool mario_block_is_solid(enum mario_block block)
{
    return (block != MARIO_EMPTY) & (block != MARIO_GAP);
}

/* The block's three characters. */
static inline const char *mario_block_text(enum mario_block block)
{
    static const char texts[][MARIO_CELL_SIZE + 1] = {"[#]", "[ ]", "[^]", "[>]",
                                                      "[<]", "[?]", "   "};
    return texts[block];
}

/* Reads the cell that a string starts with, if it starts with one. */
static inline bool mario_block_parse(const char *text, enum mario_block *block)
{
    /* One more than the block, so that 0 means none. */
    static const unsigned char by_symbol[256] = {
        ['#'] = 1 + MARIO_BRICK, [' '] = 1 + MARIO_EMPTY, ['^'] = 1 + MARIO_TRAMPOLINE,
        ['>'] = 1 + MARIO_FAST,  ['<'] = 1 + MARIO_SLOW,  ['?'] = 1 + MARIO_RANDOM,
    };
    if (text[0] != '[') {
        *block = MARIO_GAP;
        return text[0] == ' ' && text[1] == ' ' && text[2] == ' ';
    }
    const unsigned found = by_symbol[(unsigned char)text[1]];
    *block = (enum mario_block)(found - 1);
    return found && text[2] == ']';
}

/* ---- difficulty.c: the chances of each block in a draw ---- */

/* MARIO_EQUAL_ODDS is not a difficulty: it is how the Runner draws a [?] found in a file. */
enum mario_difficulty { MARIO_EQUAL_ODDS, MARIO_EASY, MARIO_MEDIUM, MARIO_HARD };

/* The chance, in percent, that a draw gives this block. */
unsigned mario_block_percent(enum mario_difficulty difficulty, enum mario_block block);

/* Draws a block: the assignment's resoudre_aleatoire(). */
enum mario_block mario_resolve_random(enum mario_difficulty difficulty, struct random *random);

/* ---- level.c: a level in memory ---- */

/* The sizes that the assignment allows, and the most blocks in one addition. */
enum { MARIO_WIDTH_MIN = 5, MARIO_WIDTH_MAX = 40, MARIO_HEIGHT_MAX = 8, MARIO_COUNT_MAX = 10 };

/* The sizes that can be read. */
enum { MARIO_COLUMNS_MIN = 2, MARIO_COLUMNS_MAX = 1000000, MARIO_LINES_MAX = 1000 };

/* A column counts only by its topmost solid block. A hole has height 0 and MARIO_EMPTY. */
struct mario_column {
    uint16_t height;
    uint8_t top; /* an enum mario_block */
};

/* Columns `first` to `end` - 1 are stored from `offset` on; the others are gaps. */
struct mario_line {
    size_t offset;
    size_t first, end;
    struct position origin; /* where column 0 stands in the file, if the level was read */
};

/* Start from {0}. A level may be filled again and again, which reuses its memory. */
struct mario_level {
    size_t width, height;
    struct mario_line *lines;     /* the bottom one first */
    struct mario_column *columns; /* `width` of them */
    uint8_t *cells;               /* each an enum mario_block */
    size_t cell_count;
    size_t line_capacity, column_capacity, cell_capacity;
};

/* Columns and lines count from 0, lines from the bottom: a block on line 0 has height 1. */
static inline enum mario_block mario_level_cell(const struct mario_level *level, size_t column,
                                                size_t line)
{
    const struct mario_line *row = &level->lines[line];
    if (column < row->first || column >= row->end)
        return MARIO_GAP;
    return (enum mario_block)level->cells[row->offset + column - row->first];
}

/* To fill a level: clear it, add lines from the bottom up, then find its tops. */
void mario_level_clear(struct mario_level *level);
void mario_level_add_line(struct mario_level *level, const uint8_t *cells, size_t count);

/* Works out `width` and `columns` from the lines. A [?] counts as a solid block. */
void mario_level_find_tops(struct mario_level *level);

/* How many [?] are left. */
size_t mario_level_undrawn(const struct mario_level *level);

/* Turns each [?] into one of the five blocks, with equal odds. */
void mario_level_draw(struct mario_level *level, struct random *random);

/* Where a cell stands in the file that the level was read from. */
struct position mario_level_position(const struct mario_level *level, size_t column, size_t line);

/* Warns of each column that has a gap somewhere under its top block. */
void mario_level_warn_floating(const struct mario_level *level);

/* Writes the level as niveau.txt holds it. */
void mario_level_write(const struct mario_level *level, struct writer *out);

void mario_level_free(struct mario_level *level);

/* ---- read.c: a level from text, as ludix-level(5) describes it ---- */

/* Fills the level from the current record. It warns if the web Runner would read it otherwise. */
bool mario_level_read(struct mario_level *level, struct reader *reader, struct error *error);

/* ---- runner.c: the Runner's rules ---- */

enum mario_action {
    MARIO_START,
    MARIO_WALK,
    MARIO_CLIMB,
    MARIO_LEAP,
    MARIO_DESCEND,
    MARIO_HOLE, /* these two end the run */
    MARIO_WALL,
};

/* The column and its height; for a wall, those of the wall, which Mario does not reach. */
struct mario_step {
    size_t column;
    unsigned height;
    enum mario_action action;
    bool sprint; /* never for a start or a wall */
};

/*
 * A run, one step at a time. A [?] that was not drawn acts as [#].
 *
 *     struct mario_run run = mario_run_start(&level);
 *     while (mario_run_next(&run))
 *         ... run.step ...
 *     ... run.finished ...
 */
struct mario_run {
    const struct mario_level *level;
    struct mario_step step; /* the latest */
    bool fast;              /* the next step covers two columns */
    bool started;
    bool finished; /* Mario stepped past the last column; known once the steps run out */
};

struct mario_summary {
    bool finished;
    size_t columns, heights, holes;   /* of the whole level; 0 counts among the heights */
    size_t climbs, descents, sprints; /* of the run; climbs include leaps */
    struct mario_step last;
};

/* The highest column that Mario can step onto from this one. */
static inline unsigned mario_reach(struct mario_column from)
{
    return from.height + (from.top == MARIO_TRAMPOLINE ? 2U : 1U);
}

/* Whether Mario is fast after landing on a block. */
static inline bool mario_is_fast_after(enum mario_block top, bool fast)
{
    return top == MARIO_FAST || (fast && top != MARIO_SLOW);
}

/* What a step from one column onto another amounts to. */
enum mario_action mario_action_between(struct mario_column from, struct mario_column to);

struct mario_run mario_run_start(const struct mario_level *level);
bool mario_run_next(struct mario_run *run);

struct mario_summary mario_summarize(const struct mario_level *level);

/* The trace's word for a step: start, walk, leap-sprint and so on. */
const char *mario_step_name(const struct mario_step *step);

/* ---- score.c: the complexity score ---- */

enum mario_term {
    MARIO_TERM_COLUMNS,
    MARIO_TERM_LINES,
    MARIO_TERM_HOLES,
    MARIO_TERM_UNDRAWN,
    MARIO_TERM_CLIMBS,
    MARIO_TERM_LEAPS,
    MARIO_TERM_SPRINTS,
    MARIO_TERM_CROSSINGS,
    MARIO_TERMS,
};

struct mario_score {
    uint64_t points[MARIO_TERMS];
    uint64_t total;
};

struct mario_score mario_score(const struct mario_level *level);

/* ---- decimal.c: numbers of any length, never negative and never rounded ---- */

/*
 * The sum of limbs[i] * 10^(9 * (i + shift)); a limb is a group of nine digits. Neither end has a
 * zero limb, and {0} is 0.
 */
struct mario_decimal {
    uint32_t *limbs;
    size_t length;
    ptrdiff_t shift;
};

bool mario_decimal_is_zero(const struct mario_decimal *number);
bool mario_decimal_is_one(const struct mario_decimal *number);

/* A number from 0 to 1, in lowest terms: 0/1, 16/25, 1/1. */
void mario_decimal_write_fraction(const struct mario_decimal *number, struct buffer *text);

/* A number from 0 to 1, cut after 15 significant digits: 0.64, or 1.5e-12 below a millionth. */
void mario_decimal_write_short(const struct mario_decimal *number, struct buffer *text);

void mario_decimal_free(struct mario_decimal *number);

/* ---- odds.c: the exact chance that Mario finishes, over all draws of the [?] ---- */

/* The exact answer grows by a digit or two for each [?] that no solid block covers. */
enum { MARIO_OPEN_RANDOM_MAX = 10000 };

/* The caller frees `odds`. It fails only past the limit. */
bool mario_odds(const struct mario_level *level, enum mario_difficulty difficulty,
                struct mario_decimal *odds, struct error *error);

/* ---- check.c: whether a level meets the assignment ---- */

/* A broken rule has a word for tables, such as short-line:2, and a sentence for people. */
typedef void mario_violation_handler(const char *word, const struct error *violation,
                                     void *context);

/* Calls `handle` for each broken rule. It fails only if there are too many [?] for exact odds. */
bool mario_check(const struct mario_level *level, mario_violation_handler *handle, void *context,
                 struct error *error);

/* Says where and why a run ended, given the last step of one that did not finish. */
void mario_describe_failure(const struct mario_level *level, struct mario_step last,
                            struct error *error);

#endif
