/*
 * Mastermind: its rules, a game being played, and the high scores. format/ reads and writes codes,
 * tree/ holds whole strategies, and search/ finds them with the help of partition/.
 *
 * A code is a row of coloured pegs, and one code is the secret. A turn is a guess and its reply: a
 * black for each peg of the right colour in the right place, and a white for each other peg of a
 * right colour. A secret fits some turns if it would have given their replies. The space of a game
 * is all its codes, and a code's rank is its number among them in alphabet order.
 */
#ifndef LUDIX_MM_MM_H
#define LUDIX_MM_MM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/base.h"
#include "base/io/io.h"

/* ---- code.c: codes and replies ---- */

enum { MM_PEGS_MAX = 32, MM_COLORS_MAX = 36 };
enum { MM_CLASSIC_PEGS = 4, MM_CLASSIC_COLORS = 6, MM_CLASSIC_TRIES = 12 };

/* Enough to try every code of the classic game, or of Bulls and Cows. */
enum { MM_TURNS_MAX = 10000 };

/* What would get past an error. cli/ knows which option each one stands for. */
enum mm_remedy {
    MM_NO_REMEDY,
    MM_CHANGE_COLORS,
    MM_GIVE_PEGS,
    MM_READ_TRANSCRIPT,
    MM_PLAY_SIMPLE,
    MM_ALLOW_MEMORY
};

/* The largest space whose codes are gone through one by one. Its ranks fit 32 bits. */
#define MM_CODES_MAX (UINT64_C(1) << 32)

/* The codes of a game, and its rules. Start from zeros. */
struct mm_space {
    unsigned pegs;
    unsigned colors;
    bool no_repeat;
    bool black_only;                  /* replies have no whites */
    const struct mm_secrets *secrets; /* NULL if any code may be the secret */
};

/* Colours count from 0. Pegs beyond the space's are 0, so memcmp gives alphabet order. */
struct mm_code {
    uint8_t pegs[MM_PEGS_MAX];
};

/* Some codes, in alphabet order and all different. */
struct mm_secrets {
    size_t count;
    struct mm_code codes[];
};

struct mm_reply {
    uint8_t black, white;
};

struct mm_turn {
    struct mm_code guess;
    struct mm_reply reply;
};

/*
 * Fails if the space is past the limits, or has no code. The other functions assume that it passed.
 */
bool mm_space_check(const struct mm_space *space, struct error *error);

/* The number of codes, or UINT64_MAX if there are that many or more. */
uint64_t mm_space_size(const struct mm_space *space);

/* Fails if there are more than MM_CODES_MAX. */
bool mm_space_check_listable(const struct mm_space *space, struct error *error);

/* Every code in alphabet order: mm_code_next returns false after the last. */
struct mm_code mm_code_first(const struct mm_space *space);
bool mm_code_next(const struct mm_space *space, struct mm_code *code);

/* A code's place in that order, from 0, and back. The place must fit 64 bits. */
uint64_t mm_code_rank(const struct mm_space *space, const struct mm_code *code);
struct mm_code mm_code_at(const struct mm_space *space, uint64_t rank);

/* Every code is equally likely. */
struct mm_code mm_code_random(const struct mm_space *space, struct random *random);

/* The same among the game's secrets; and whether a code is one of them. */
struct mm_code mm_secret_random(const struct mm_space *space, struct random *random);
bool mm_secret_allowed(const struct mm_space *space, const struct mm_code *code);

/* Alphabet order, for qsort. */
int mm_code_compare(const void *a, const void *b);
bool mm_code_equal(const struct mm_code *a, const struct mm_code *b);

/* Secret and guess may be swapped: the reply is the same. */
struct mm_reply mm_score(const struct mm_space *space, const struct mm_code *secret,
                         const struct mm_code *guess);

static inline bool mm_reply_equal(struct mm_reply a, struct mm_reply b)
{
    return a.black == b.black && a.white == b.white;
}

static inline bool mm_reply_wins(const struct mm_space *space, struct mm_reply reply)
{
    return reply.black == space->pegs;
}

/* Whether `secret` would have given the turn's reply. */
static inline bool mm_turn_fits(const struct mm_space *space, const struct mm_turn *turn,
                                const struct mm_code *secret)
{
    return mm_reply_equal(mm_score(space, secret, &turn->guess), turn->reply);
}

/* ---- fits.c: the secrets that fit some turns ---- */

/* Returns false to stop. */
typedef bool mm_fit_visitor(void *context, const struct mm_code *secret);

/*
 * Visits the secrets that fit, in alphabet order and in constant memory. Returns false if the
 * visitor stopped it. Past MM_CODES_MAX codes, it may never end.
 */
bool mm_fits_each(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                  mm_fit_visitor *visit, void *context);

/* The first of them; false if there is none. */
bool mm_fits_first(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                   struct mm_code *secret);

/* With one try left, only a code that fits can win: a guess that does not becomes the first one. */
void mm_fits_last_guess(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                        struct mm_code *guess);

uint64_t mm_fits_count(const struct mm_space *space, const struct mm_turn *turns, size_t count);

/* Their ranks, in a space of at most MM_CODES_MAX codes. The caller frees them. */
uint32_t *mm_fits_ranks(const struct mm_space *space, const struct mm_turn *turns, size_t count,
                        size_t *found);

/* ---- puzzle.c ---- */

/*
 * Turns that this secret alone fits, none of which can be left out, and none of which wins. The
 * space has at most MM_CODES_MAX codes. The caller frees them.
 */
struct mm_turn *mm_puzzle(const struct mm_space *space, const struct mm_code *secret,
                          struct random *random, size_t *count);

/* ---- game.c: one game, from the secret to the win or the loss ---- */

enum { MM_GAME_SECONDS_MAX = 24 * 60 * 60 };

/* What makes a game hard. */
struct mm_level {
    struct mm_space space;
    unsigned tries;   /* up to MM_TURNS_MAX, so that the transcript can be read back */
    unsigned seconds; /* 0 for no timer */
};

enum mm_game_state { MM_PLAYING, MM_WON, MM_OUT_OF_TRIES, MM_OUT_OF_TIME };

/* Times are those of clock_now. They are passed in, so that a test can choose them. */
struct mm_game {
    struct mm_level level;
    struct mm_code secret;
    enum mm_game_state state;
    struct mm_turn *turns;
    size_t count, capacity;
    uint64_t started;
    uint64_t elapsed; /* as of the last tick; it stops with the game */
};

struct mm_game mm_game_start(struct mm_level level, struct mm_code secret, uint64_t now);
void mm_game_free(struct mm_game *game);

/* Lets time pass, which may lose the game. */
void mm_game_tick(struct mm_game *game, uint64_t now);

/* Plays a code of the level's space. NULL if the game was over by then. */
const struct mm_turn *mm_game_guess(struct mm_game *game, const struct mm_code *guess,
                                    uint64_t now);

static inline bool mm_game_is_lost(const struct mm_game *game)
{
    return game->state == MM_OUT_OF_TRIES || game->state == MM_OUT_OF_TIME;
}

/* ---- high_scores.c: the table of wins, as ludix-scores(5) describes it ---- */

enum { MM_HIGH_SCORES_MAX = 100000, MM_NAME_SIZE = 65 };

struct mm_win {
    struct mm_level level;
    unsigned turns, seconds, hints;
    char date[sizeof "2026-12-25"];
    char name[MM_NAME_SIZE];
};

/* Start from zeros, and free `wins`. They are in order of level, then from the best. */
struct mm_high_scores {
    struct mm_win *wins;
    size_t count, capacity;
    bool damaged;        /* some lines could not be read, and are not among the wins */
    struct error damage; /* the first of them */
};

/* The record of a game that was just won. */
struct mm_win mm_win_of(const struct mm_game *game, unsigned hints, const char *name);

/* Writes its line of the file. */
void mm_win_write(struct writer *out, const struct mm_win *win);

bool mm_level_equal(const struct mm_level *a, const struct mm_level *b);

/* Takes all that can be read. It fails only on a newer version, or past the limit. */
bool mm_high_scores_read(struct mm_high_scores *scores, struct reader *reader, struct error *error);
void mm_high_scores_write(struct writer *out, const struct mm_high_scores *scores);

/* Returns the win's index. Of two equal wins, the older stays ahead. */
size_t mm_high_scores_insert(struct mm_high_scores *scores, const struct mm_win *win);

/* ---- high_scores_file.c: its file, which several games may reach at once ---- */

/* Start from a zeroed struct. Errors point into it. */
struct mm_high_scores_file {
    struct buffer path;
    struct mm_high_scores scores;
    struct buffer kept_path; /* where mm_high_scores_file_add moved a damaged file; else empty */
};

/* Reads the file under XDG_DATA_HOME. A missing one holds no high scores. */
bool mm_high_scores_file_load(struct mm_high_scores_file *file, struct error *error);

/* Loads, inserts and saves, under a lock. `index` tells where the win went. */
bool mm_high_scores_file_add(struct mm_high_scores_file *file, const struct mm_win *win,
                             size_t *index, struct error *error);

void mm_high_scores_file_free(struct mm_high_scores_file *file);

#endif
