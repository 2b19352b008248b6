/*
 * The builder's main loop, without its screen: it takes answers one at a time and counts the
 * turns. Start from `struct mario_dialogue dialogue = {.seed = seed};`.
 */
#ifndef LUDIX_MARIO_DIALOGUE_H
#define LUDIX_MARIO_DIALOGUE_H

#include <stdint.h>

#include "base/text.h"
#include "mario/builder.h"
#include "mario/difficulty.h"

enum mario_question { MARIO_ASK_DIFFICULTY, MARIO_ASK_CHOICE, MARIO_ASK_COUNT, MARIO_ASK_NOTHING };

/* What an answer led to. */
enum mario_event {
    MARIO_ASKED_AGAIN,
    MARIO_DIFFICULTY_CHOSEN,
    MARIO_BLOCK_CHOSEN, /* its count comes next */
    MARIO_TURN_PLAYED,
};

/* One answer to the menu, with its count. */
struct mario_turn {
    struct mario_move move;
    enum mario_verdict verdict;
    uint64_t reprompts;   /* counts that had to be asked again */
    struct excerpt typed; /* the answer, if it was invalid */
};

struct mario_tally {
    uint64_t turns, additions, refused, invalid, reprompts;
};

struct mario_dialogue {
    struct mario_builder builder;
    enum mario_question question;
    enum mario_difficulty difficulty;
    struct mario_turn turn; /* the one under way, or just played */
    struct mario_tally tally;

    /* A draw depends on these two alone, so a build that is resumed goes on as it would have. */
    uint64_t seed, draws;
};

/* Takes an answer to the current question. */
enum mario_event mario_dialogue_answer(struct mario_dialogue *dialogue, const char *answer);

/* Plays `dialogue->turn`, whose blocks are already drawn, and sets its verdict. */
void mario_dialogue_play(struct mario_dialogue *dialogue);

#endif
