/* What the files of the Mastermind screen share. */
#ifndef LUDIX_TERM_MM_PRIVATE_H
#define LUDIX_TERM_MM_PRIVATE_H

#include "mm/mm.h"
#include "term/mm/mm.h"
#include "term/term.h"

enum { TERM_MM_NO_PEG = UINT8_MAX };

/* Clicks on the board. The event's value tells which one. */
enum { TERM_MM_PICK_COLOR = TERM_OWN_KEYS, TERM_MM_PICK_HOLE, TERM_MM_PICK_SECRET, TERM_MM_KEYS };

struct term_mm_hint {
    struct mm_code guess;
    uint64_t secrets; /* how many still fit; 0 if there are too many codes to count them */
};

/* The state of one game on the board. */
struct term_mm_round {
    struct mm_game game;
    struct mm_code row; /* the guess being made */
    unsigned cursor;
    uint64_t turn_began;
    int scrolled; /* rows up from the current one */
    bool secret_shown, secret_seen;
    bool has_hint;
    struct term_mm_hint hint;
    unsigned hints;
    size_t rank; /* among the level's high scores, from 1; else 0 */
    struct term_job job;
};

struct term_mm_screen {
    const struct term_mm_setup *setup;
    struct term_mm_outcome *outcome;
    struct mm_notation notation;
    struct term_mm_round round;
    uint64_t games_started, games_logged;
    struct writer *transcripts; /* of the games so far, without the first one's %% line */
    struct buffer name;
    bool quitting;
};

/* games.c */
void term_mm_start_game(struct term_mm_screen *screen, struct mm_level level,
                        struct mm_code secret);
void term_mm_end_game(struct term_mm_screen *screen);
void term_mm_follow_clock(struct term_mm_screen *screen);
void term_mm_play_row(struct term_mm_screen *screen);
void term_mm_new_game(struct term_mm_screen *screen);
void term_mm_change_level(struct term_mm_screen *screen);
void term_mm_ask_for_secret(struct term_mm_screen *screen);
void term_mm_toggle_secret(struct term_mm_screen *screen);
void term_mm_quit(struct term_mm_screen *screen);

/* board.c draws between the title bar and row `bottom`. */
void term_mm_draw_board(struct term_mm_screen *screen, int bottom);

/* row.c edits the guess being made. False if the event is not for it. */
bool term_mm_edit_row(struct term_mm_screen *screen, struct term_event event);
void term_mm_clear_row(struct term_mm_round *round);

/* False, with a notice, unless the row is a code of this game. */
bool term_mm_check_row(const struct term_mm_screen *screen);

/* level.c; false if the user cancelled. */
bool term_mm_choose_level(struct mm_level *level);

struct term_mm_level_text {
    char text[128];
};
struct term_mm_level_text term_mm_describe_level(const struct mm_level *level);

/* advice.c: the solver works in the background, and term_mm_take_advice shows what it found. */
void term_mm_ask_for_hint(struct term_mm_screen *screen);
void term_mm_ask_for_review(struct term_mm_screen *screen);
void term_mm_take_advice(struct term_mm_screen *screen);

/* help.c */
void term_mm_show_rules(struct term_mm_screen *screen);
void term_mm_show_keys(struct term_mm_screen *screen);

/* high_scores.c */
void term_mm_record_win(struct term_mm_screen *screen);
void term_mm_ask_for_name(struct term_mm_screen *screen);
void term_mm_show_high_scores(struct term_mm_screen *screen);

#endif
