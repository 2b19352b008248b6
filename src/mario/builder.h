/*
 * The builder's rules: a level under construction, and the moves that change it. The dialogue,
 * the replay and the generator all go through here. Start from `struct mario_builder b = {0};`.
 */
#ifndef LUDIX_MARIO_BUILDER_H
#define LUDIX_MARIO_BUILDER_H

#include <stdbool.h>
#include <stdint.h>

#include "mario/level.h"

/* The assignment's sizes. */
enum { MARIO_WIDTH_MIN = 5, MARIO_WIDTH_MAX = 40, MARIO_HEIGHT_MAX = 8, MARIO_COUNT_MAX = 10 };

enum mario_move_kind { MARIO_ADD, MARIO_NEW_LINE, MARIO_FINISH, MARIO_UNDO, MARIO_NO_MOVE };

struct mario_move {
    enum mario_move_kind kind;
    enum mario_block block;         /* what to add */
    unsigned count;                 /* from 1 to MARIO_COUNT_MAX */
    uint8_t drawn[MARIO_COUNT_MAX]; /* the blocks, if those added are MARIO_RANDOM */
};

enum mario_verdict {
    MARIO_ACCEPTED,
    MARIO_INVALID, /* not a choice of the menu; the others are refusals */
    MARIO_TOO_WIDE,
    MARIO_TOO_SHORT,
    MARIO_TOO_FEW_RANDOM,
    MARIO_TOO_HIGH,
    MARIO_NOTHING_TO_UNDO,
};

struct mario_builder_line {
    uint8_t cells[MARIO_WIDTH_MAX];
    unsigned length;
    uint64_t starts; /* a bit for each column where an addition began */
    uint64_t random; /* a bit for each column that was drawn */
};

struct mario_builder {
    struct mario_builder_line lines[MARIO_HEIGHT_MAX];
    unsigned current; /* counting from 0 at the bottom */
    bool finished;
};

/* How many random blocks a line needs, counting lines from 1: calculer_min_aleatoires(). */
unsigned mario_random_minimum(unsigned line_number);

/* How many the current line has. */
unsigned mario_builder_random_count(const struct mario_builder *builder);

/* Makes the move if the rules accept it. */
enum mario_verdict mario_builder_apply(struct mario_builder *builder,
                                       const struct mario_move *move);

/* Why the move that was just tried got this verdict, and what to do about it. */
void mario_builder_explain(const struct mario_builder *builder, enum mario_verdict verdict,
                           struct error *reason);

/* Replaces the content of `level` with what was built. */
void mario_builder_export(const struct mario_builder *builder, struct mario_level *level);

/* The menu's word for a move, A to F, NL, FIN or U, and the move for a word in either case. */
const char *mario_move_word(const struct mario_move *move);
struct mario_move mario_move_parse(const char *word, size_t size);

#endif
