/* What a cell of a level can hold. */
#ifndef LUDIX_MARIO_BLOCK_H
#define LUDIX_MARIO_BLOCK_H

#include <stdbool.h>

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

#endif
