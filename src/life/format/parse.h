/* What the readers of all formats share. Private to this folder. */
#ifndef LUDIX_LIFE_FORMAT_PARSE_H
#define LUDIX_LIFE_FORMAT_PARSE_H

#include <stdbool.h>
#include <stdint.h>

#include "life/format/format.h"

/* One record being read. */
struct life_parse {
    struct reader *reader;
    const struct life_overrides *overrides;
    struct error *error;

    /* Its rule, universe and generation are filled in as the text tells them. */
    struct life_world world;
    struct life_spelling spelling;

    bool history;    /* the rule is LifeHistory, whose cells have several states */
    bool positioned; /* a comment gave the top left corner as (x, y) */
    int64_t x, y;

    unsigned fences;

    /* What detection read before it knew that a grid had begun. */
    uint64_t empty_lines;
    struct line held;
    struct buffer held_text;
};

/* A format's reader fills in the world. On failure the caller frees what there is of it. */
typedef bool life_format_reader(struct life_parse *parse);

/* Like reader_line, but starting with the held line, and without a Markdown block's fences. */
bool life_parse_line(struct life_parse *parse, struct line *line);
void life_parse_hold(struct life_parse *parse, const struct line *line);

/* Gives the error in hand a place in the text, and yields false. */
bool life_parse_blame(struct life_parse *parse, const struct line *line, const char *at);

/* The error of a header in the middle of a record. Yields false. */
bool life_parse_second_pattern(struct life_parse *parse, const struct line *line);

/* These take a value that starts at `at`. A rule may have a suffix, and runs for `size` bytes. */
bool life_parse_rule(struct life_parse *parse, const struct line *line, const char *at,
                     size_t size);
bool life_parse_generation(struct life_parse *parse, const struct line *line, const char *at);

/* Reads two coordinates, parted by blanks or a comma, and moves *at past them. */
bool life_parse_point(struct life_parse *parse, const struct line *line, const char **at,
                      int64_t *x, int64_t *y);

/* Takes note of a comment that says `#R RULE` or `#G GENERATION`, and passes over others. */
bool life_parse_comment(struct life_parse *parse, const struct line *line);

/* Whether a cell in state `state` of a multi-state file is alive. Fails if it has no meaning. */
bool life_parse_state(struct life_parse *parse, uint64_t state, bool *alive);

/* Makes room for the cells: a board if the text has named a finite universe, else a tree. */
bool life_parse_open(struct life_parse *parse);

/*
 * These bring cells to life, at Golly's coordinates, in the tree if there is one and otherwise
 * on the board. Bit i of `cells` is the cell at x + i. Errors are left for the caller to place.
 */
bool life_parse_add_run(struct life_parse *parse, int64_t x, int64_t y, uint64_t length);
bool life_parse_add_word(struct life_parse *parse, int64_t x, int64_t y, uint64_t cells);

/* For a format that is read into a tree: moves the cells to the finite universe, if one was named.
 */
bool life_parse_settle(struct life_parse *parse);

/* The sum, or a value past the limit of coordinates if it is too large. */
static inline int64_t life_parse_advance(int64_t coordinate, uint64_t distance)
{
    return __builtin_add_overflow(coordinate, distance, &coordinate) ? INT64_MAX : coordinate;
}

#endif
