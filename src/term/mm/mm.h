/*
 * Mastermind in a terminal. The board shows the game, and its row is the guess being made. A level
 * is a game's pegs, colours, tries and timer.
 */
#ifndef LUDIX_TERM_MM_MM_H
#define LUDIX_TERM_MM_MM_H

#include "mm/format/format.h"
#include "mm/mm.h"

struct term_mm_setup {
    struct mm_notation notation;
    struct mm_level level;
    struct mm_code secret; /* of the first game */
    bool secret_is_known;  /* so that game earns no high score */
    uint64_t seed;         /* of the later ones */
    const char *name;      /* for the high scores */
    struct writer *log;    /* gets the transcript of each game; may be NULL */
};

struct term_mm_outcome {
    bool lost;              /* the last game that came to an end */
    struct writer *unsaved; /* the wins that the high scores could not take; the caller's */
};

/* Plays games on the open terminal until the user quits. */
void term_mm_play(const struct term_mm_setup *setup, struct term_mm_outcome *outcome);

#endif
