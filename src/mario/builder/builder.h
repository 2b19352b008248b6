/*
 * Building a level as the assignment asks: one answer at a time, under its rules. Each answer to
 * the menu is a move, such as adding three blocks. A log records the moves, so that a build can be
 * replayed or resumed.
 */
#ifndef LUDIX_MARIO_BUILDER_BUILDER_H
#define LUDIX_MARIO_BUILDER_BUILDER_H

#include "base/base.h"
#include "mario/mario.h"

/* ---- builder.c: the rules. Start from `struct mario_builder builder = {0};` ---- */

enum mario_move_kind { MARIO_ADD, MARIO_NEW_LINE, MARIO_FINISH, MARIO_UNDO, MARIO_NO_MOVE };

struct mario_move {
    enum mario_move_kind kind;
    enum mario_block block;         /* what to add */
    unsigned count;                 /* from 1 to MARIO_COUNT_MAX */
    uint8_t drawn[MARIO_COUNT_MAX]; /* the blocks, if those added are MARIO_RANDOM */
};

enum mario_outcome {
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
enum mario_outcome mario_builder_apply(struct mario_builder *builder,
                                       const struct mario_move *move);

/* Why the move that was just tried was not accepted, and what to do about it. */
void mario_builder_explain(const struct mario_builder *builder, enum mario_outcome outcome,
                           struct error *reason);

/* Replaces the content of `level` with what was built. */
void mario_builder_export(const struct mario_builder *builder, struct mario_level *level);

/* The menu's word for a move, A to F, NL, FIN or U, and the move for a word in either case. */
const char *mario_move_word(const struct mario_move *move);
struct mario_move mario_move_parse(const char *word, size_t size);

/* ---- dialogue.c: the questions, without a screen. Start from `{.seed = seed}` ---- */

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
    enum mario_outcome outcome;
    uint64_t reprompts;   /* counts that had to be asked again */
    struct excerpt typed; /* the answer, if it was invalid */
};

struct mario_turn_counts {
    uint64_t turns, additions, refused, invalid, reprompts;
};

struct mario_dialogue {
    struct mario_builder builder;
    enum mario_question question;
    enum mario_difficulty difficulty;
    struct mario_turn turn; /* the one under way, or just played */
    struct mario_turn_counts counts;

    /* A draw depends on these two alone, so a build that is resumed goes on as it would have. */
    uint64_t seed, draws;
};

/* Takes an answer to the current question. */
enum mario_event mario_dialogue_answer(struct mario_dialogue *dialogue, const char *answer);

/* Plays `dialogue->turn`, whose blocks are already drawn, and sets its outcome. */
void mario_dialogue_play(struct mario_dialogue *dialogue);

/* ---- log.c: writing a log, as ludix-log(5) describes it ---- */

#define MARIO_LOG_MAGIC "ludix-log"
enum { MARIO_LOG_VERSION = 1 };

void mario_log_write_header(struct writer *out);
void mario_log_write_seed(struct writer *out, uint64_t seed);
void mario_log_write_difficulty(struct writer *out, enum mario_difficulty difficulty,
                                uint64_t reprompts);
void mario_log_write_turn(struct writer *out, const struct mario_turn *turn);

/* ---- replay.c: playing a build again, from its log or from typed answers ---- */

/* Start from zeros, and set the optional fields that are wanted. */
struct mario_replay {
    struct mario_dialogue dialogue;
    bool is_log;
    bool has_seed; /* the log gave the dialogue its seed */

    void (*after_turn)(const struct mario_dialogue *dialogue, const void *context); /* optional */
    const void *context;
    struct writer *copy; /* optional: receives a log's lines, from its header on */
};

/* Reads far enough into the record to set `is_log`. Typed answers then need a seed. */
bool mario_replay_start(struct mario_replay *replay, struct reader *reader, struct error *error);

/* Plays the rest. A record that ends before FIN is no error here: see `builder.finished`. */
bool mario_replay_play(struct mario_replay *replay, struct reader *reader, struct error *error);

/* Plays a file that must be one log, finished or not. */
bool mario_replay_resume(struct mario_replay *replay, struct reader *reader, struct error *error);

#endif
