#include <string.h>

#include "base/base.h"
#include "mario/builder/builder.h"

static bool parse_from_one(const char *text, unsigned most, unsigned *value)
{
    uint64_t number;
    if (!number_scan(&text, &number) || *text || number < 1 || number > most)
        return false;
    *value = (unsigned)number;
    return true;
}

static enum mario_event answer_difficulty(struct mario_dialogue *dialogue, const char *answer)
{
    unsigned difficulty;
    if (!parse_from_one(answer, MARIO_HARD, &difficulty)) {
        dialogue->counts.reprompts++;
        return MARIO_ASKED_AGAIN;
    }
    dialogue->difficulty = difficulty;
    dialogue->question = MARIO_ASK_CHOICE;
    return MARIO_DIFFICULTY_CHOSEN;
}

static enum mario_event answer_choice(struct mario_dialogue *dialogue, const char *answer)
{
    dialogue->turn = (struct mario_turn){.move = mario_move_parse(answer, strlen(answer)),
                                         .typed = text_excerpt(answer, strlen(answer))};
    if (dialogue->turn.move.kind == MARIO_ADD) {
        dialogue->question = MARIO_ASK_COUNT;
        return MARIO_BLOCK_CHOSEN;
    }
    mario_dialogue_play(dialogue);
    return MARIO_TURN_PLAYED;
}

static enum mario_event answer_count(struct mario_dialogue *dialogue, const char *answer)
{
    struct mario_move *move = &dialogue->turn.move;
    if (!parse_from_one(answer, MARIO_COUNT_MAX, &move->count)) {
        dialogue->turn.reprompts++;
        return MARIO_ASKED_AGAIN;
    }
    for (unsigned i = 0; move->block == MARIO_RANDOM && i < move->count; i++) {
        struct random random = random_start(dialogue->seed, dialogue->draws + i);
        move->drawn[i] = (uint8_t)mario_resolve_random(dialogue->difficulty, &random);
    }
    mario_dialogue_play(dialogue);
    return MARIO_TURN_PLAYED;
}

enum mario_event mario_dialogue_answer(struct mario_dialogue *dialogue, const char *answer)
{
    answer = text_skip_blanks(answer);
    if (dialogue->question == MARIO_ASK_DIFFICULTY)
        return answer_difficulty(dialogue, answer);
    if (dialogue->question == MARIO_ASK_CHOICE)
        return answer_choice(dialogue, answer);
    return answer_count(dialogue, answer);
}

void mario_dialogue_play(struct mario_dialogue *dialogue)
{
    struct mario_turn *turn = &dialogue->turn;
    struct mario_turn_counts *counts = &dialogue->counts;
    turn->outcome = mario_builder_apply(&dialogue->builder, &turn->move);
    counts->turns++;
    counts->reprompts += turn->reprompts;
    if (turn->outcome == MARIO_INVALID) {
        counts->invalid++;
    } else if (turn->outcome != MARIO_ACCEPTED) {
        counts->refused++;
    } else if (turn->move.kind == MARIO_ADD) {
        counts->additions++;
        dialogue->draws += turn->move.block == MARIO_RANDOM ? turn->move.count : 0;
    }
    dialogue->question = dialogue->builder.finished ? MARIO_ASK_NOTHING : MARIO_ASK_CHOICE;
}
