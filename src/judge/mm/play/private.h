/* What the files of play/ share with each other. */
#ifndef LUDIX_JUDGE_MM_PLAY_PRIVATE_H
#define LUDIX_JUDGE_MM_PLAY_PRIVATE_H

#include "judge/mm/play/play.h"

#define LENGTH_WORDS "length|long|taille|size|pion|peg|digit|chiffre|position|case|slot|code"
#define GUESS_WORDS                                                                                \
    "guess|essai|propos|tentative|combin|couleur|colo|code|pion|peg|attempt|digit|chiffre|devin|"  \
    "your answer|réponse|quence"

/* The program, and what all its runs share. */
struct player {
    const struct mm_space *asked; /* the assignment's game */
    struct child_setup setup;
    const struct judge_submission *submission;
    struct word_list window; /* the settings that let its window be played; empty for a console */
    struct random random;
    uint64_t deadline;
    unsigned hangs;
    struct finding last_failure; /* how the latest run that crashed or hung ended */
    bool may_have_waited; /* it hung on what it was given, or in a window's loop of its own */
    bool has_erred;       /* its window went on after an error */
    bool is_broken;       /* it could not be started, as `error` says */
    struct error *error;
};

bool player_may_go_on(const struct player *player);

/* ---- palettes.c ---- */

enum { PALETTE_MAX = 12, PALETTES_MAX = 14 };

/* How some of the colours are typed. The program may have more. */
struct palette {
    char symbols[PALETTE_MAX][MM_COLOR_NAME_SIZE];
    unsigned count;
    int doubt; /* the lower, the more likely it is the program's */
};

/* Fills in those that the screen and the source suggest, then the usual ones. Returns how many. */
size_t palettes_find(const char *screen, const struct judge_submission *submission,
                     struct palette palettes[PALETTES_MAX]);

struct palette palette_of_digits(unsigned first, unsigned last);

/* Whether the screen has an example of a guess: so many of its symbols, with this between them. */
bool palette_has_example(const struct palette *palette, const char *screen, const char *separator,
                         unsigned pegs);

bool palette_has(const struct palette *palette, const char *symbol, size_t size);

/* ---- questions.c ---- */

/* The answer to a question that comes before the game; or NULL. `word` holds a yes or a no. */
const char *question_before_game(const char *prompt, struct wording *word);

/* The answer that goes on with the game, if the program asks for something else than a guess. */
bool question_in_game(const char *prompt, struct wording *answer);

/* ---- ways.c ---- */

enum { ANSWERS_SIZE = 120 };

struct way {
    char answers[ANSWERS_SIZE]; /* lines for the questions that come before the game */
    bool chooses_level;         /* one of them answers a menu */
    bool types_secret;          /* a second player is asked for it */
    unsigned gesture;           /* of a window: which of those that it lists, from 1 */
    bool is_clicked;            /* the gesture takes no text */
    struct palette palette;     /* empty for a gesture of clicks, which tells its own */
    const char *separator;      /* between pegs; a newline gives one at a time */
    unsigned pegs;
    int doubt;
    int opening_doubt; /* the part of it that is owed to the answers or the gesture */
    bool is_tried;
    bool is_unexplored; /* it is only an opening so far, with no spelling */
    bool may_be_fixed;  /* replies that are the same in every game may then be scores */
};

struct ways {
    struct way *items;
    size_t count, capacity;
};

/* False if there is no room for it. */
bool way_add_answer(struct way *way, const char *answer);

/* There is none if the program asks for nothing. The caller frees the items. */
struct ways ways_find(struct player *player);

/* Gives the likeliest that has not been tried. False if none is left. */
bool ways_take(struct ways *ways, struct player *player, struct way *way);

/* What a way has in common with one that failed is likely the cause, so the others move ahead. */
void ways_avoid(struct ways *ways, const struct way *failed);

/* A way that got scores, but could not win, may lack some colours, or be a peg off. */
void ways_widen(struct ways *ways, const struct way *narrow, bool are_pegs_sure);

/* Tries a way again later, for a secret that never changes. */
void ways_retry_as_fixed(struct ways *ways, const struct player *player, struct way way);

/* Leaves only the other openings, with the spelling that has worked first. */
void ways_change_level(struct ways *ways, const struct way *played);

/* A program that refuses its first guess often says what it wants, at the end of `screen`. */
void ways_heed(struct ways *ways, struct player *player, const struct way *refused,
               const char *screen);

/* ---- table.c: one run of the program ---- */

struct table {
    struct player *player;
    struct child *child; /* NULL once it has ended */
    bool was_typed_to;
    bool has_failed;    /* it crashed or hung, as the player's last_failure tells */
    struct buffer sent; /* by the program, since the last thing typed */
    struct buffer text; /* the same without control codes */
};

/* Starts the program, and types the way's answers. A gesture of clicks fills in the way. */
void table_open(struct table *table, struct player *player, struct way *way);

/* Types a guess, and passes any pause or question that comes before the next. */
void table_guess(struct table *table, const char *typed);

void table_close(struct table *table);

/* The caller frees it. */
char *way_spell(const struct way *way, const struct mm_code *code);

/* ---- features.c ---- */

enum { FEATURES_MAX = 1024 };

enum feature_kind { FEATURE_NUMBER, FEATURE_WORD, FEATURE_COUNT };
enum label { LABEL_NONE, LABEL_BLACK, LABEL_WHITE };

struct feature {
    uint64_t key;
    enum feature_kind kind;
    enum label label; /* of a number: what the words beside it call it */
    enum label paint; /* of a count: the colour that its word names */
    bool is_fresh;    /* it counts only in the lines that the screen before did not have */
};

struct features {
    struct feature items[FEATURES_MAX];
    size_t count;
};

/* A count; or one more than a number, so that 0 means that there is none. */
typedef int16_t feature_values[FEATURES_MAX];

uint64_t features_hash(const char *text);

/* `before` is the screen of the turn before. Lists the new features, and hashes the screen. */
uint64_t features_read(struct features *features, const struct way *way, const char *screen,
                       const char *before, feature_values values);

/* ---- A series of games, all played in one way ---- */

enum { GAMES_MAX = 48, TURNS_MAX = 16 };

/* The first games all have the same guesses, which shows what depends on the secret. */
enum { LIKE_GAMES = 3, BLIND_GAMES = 4 };

struct turn {
    struct mm_code guess;
    feature_values values;
    uint64_t screen; /* a hash of all that was shown */
};

enum game_end {
    GAME_LEFT,        /* by us */
    GAME_OVER,        /* by the program, after the guess that follows the turns */
    GAME_FAILED,      /* likewise, by a crash or a hang */
    GAME_IGNORES_WIN, /* that guess got all blacks, and it went on as usual */
};

struct game {
    struct turn turns[TURNS_MAX]; /* those with an ordinary reply */
    size_t count;
    enum game_end end;
    struct mm_code last_guess;
    struct mm_code typed_secret; /* if the way has one */
    bool expected_win;           /* the last guess was the only secret left */
    bool offers_another;
    bool is_end_unsure; /* only its words, or only a lasting change of the screens, told of it */
    char failure[200];  /* the error that it failed with */
};

/* A feature, less the times that its sign also stands in the words around the reply. */
struct column {
    size_t feature;
    int offset;
    bool has_echo; /* the sign also stands for each peg of this colour in the guess */
    uint8_t echoed;
};

enum fit { FITS_NOTHING, FITS_BLACKS, FITS_ALL };

struct reading {
    enum fit fit;
    struct column black, white;
    size_t model;          /* JUDGE_MM_RIGHT if it fits only blacks */
    bool has_every_secret; /* no game is without one that gives its blacks */
    double odds;           /* that these are blacks and no chance, as a logarithm */
};

struct series {
    struct player *player;
    struct way way;
    struct mm_space space; /* of secrets: it has one more colour, for any that the palette lacks */
    struct features features;
    struct game games[GAMES_MAX];
    size_t count;
    struct buffer opening, usual; /* the screen before a first guess, and an ordinary reply */
    bool takes_repeats;           /* in a guess */
    size_t tries;                 /* that a game allows, as far as we need */
    struct reading reading;
    bool had_like_games;  /* something could have been the blacks of a secret that never changes */
    struct finding crash; /* at a good guess in the middle of a game */
};

/* ---- series.c ---- */

enum { GAMES_LEAST = 9 }; /* to believe a reading */

struct series *series_new(struct player *player, const struct way *way);
void series_free(struct series *series);

/* Plays the blind games. False unless the replies may well be scores. */
bool series_begin(struct series *series);

enum judge_mm_progress series_finish(struct series *series);

/* The evidence for a reading: the replies in the games that were won. */
size_t series_won_turns(const struct series *series);

/* With too few pegs, all blacks is no win, and the whites go wrong in no known way. */
bool series_ends_at_win(const struct series *series);

/* Whether a number that is called black or white changed from turn to turn. */
bool series_has_labels(const struct series *series);

bool series_is_surely_played(const struct series *series);

/* Whether a colour may stand twice, both in a guess and in a secret. */
bool series_has_repeats(const struct series *series);

/* ---- fit.c ---- */

/* Some codes. Start from zeros, and free `codes`. */
struct secrets {
    struct mm_code *codes;
    size_t count, capacity;
};

/* What a column holds over all the turns. */
struct summary {
    int least, most, sum, turns;
    double squares;
    uint64_t hash;
    bool is_echo; /* it only counts one colour of the guess, as blacks would for such a secret */
};

enum { COLUMNS_MAX = 512 };

struct columns {
    struct column items[COLUMNS_MAX];
    struct summary summaries[COLUMNS_MAX];
    size_t count;
};

/* The different ones that could count pegs; of equal ones, a labelled number. Free the result. */
struct columns *fit_columns(const struct series *series);

/* Sets the series' reading to the best one: right, then a mistake's, then of blacks alone. */
void fit_reading(struct series *series);

/* Whether the first games all got the same blacks: the secret is fixed, or they are no blacks. */
bool fit_are_games_alike(const struct series *series, const struct reading *reading);

/* The two numbers of a turn. False if the reading cannot tell them there. */
bool fit_read(const struct series *series, const struct reading *reading, const struct game *game,
              size_t turn, struct judge_mm_answer *answer);

/* Those that explain a game so far, under the series' reading. */
void fit_secrets(const struct series *series, const struct game *game, struct secrets *secrets);

/* Gives it if there is only one, and the palette has its colours. */
bool fit_only_secret(const struct series *series, const struct secrets *secrets,
                     struct mm_code *secret);

bool fit_gives_blacks(const struct series *series, const struct game *game,
                      const struct mm_code *secret);

/* The shortest game whose blacks are written as such, but fit no secret; or NULL. */
const struct game *fit_unexplained_game(const struct series *series);

/* ---- slips.c ---- */

/* A turn whose secret is known, and whose whites may be wrong. */
struct slip {
    struct judge_mm_pair pair;
    struct judge_mm_answer got;
    bool is_written; /* the feature of the whites stood on its screen */
};

/* Counts the turns and the wrong ones, and gives the simplest of those. False if there is none. */
bool slips_find(const struct series *series, const struct reading *reading, struct slip *slip,
                struct finding *finding);

/* For a reading of blacks alone: finds a feature that is surely the whites, although it errs. */
bool slips_find_whites(const struct series *series, struct reading *reading);

/* Finds two turns with different scores and the very same screen, which no reading can excuse. */
bool slips_find_twins(const struct series *series, struct judge_mm_pair twins[2]);

/* ---- games.c ---- */

/* Guesses with no colour twice, if that can be. False if the program does not seem to take them. */
bool games_play_blind(struct series *series);

/* Plays for a win, by the series' reading. False if the replies contradict that reading. */
bool games_play_to_win(struct series *series);

/* The most replies that one game has had. */
size_t games_longest(const struct series *series);

/* Plays without winning. Returns the guesses made when the game ended, or 0 if it did not. */
size_t games_play_to_lose(struct series *series, size_t most);

enum reaction { REACTION_REPLY, REACTION_BLANK, REACTION_OTHER, REACTION_FAILURE };

/* What a new game makes of these lines as its first guess. */
enum reaction games_try(struct series *series, const char *typed);

/* Finds out whether a guess may hold a colour twice. */
void games_try_repeats(struct series *series);

/* Whether the same guess gets two scores in one game. If so, `advice` shows both. */
bool games_show_unsteady_score(struct series *series, bool is_in_step, struct buffer *advice);

/* ---- tell.c ---- */

/* Gives the verdict of a series that is explained. */
void tell_scoring(const struct series *series, struct finding *finding);

/* Says why there is no verdict, and quotes the end of a screen. */
void tell_unread(struct finding *finding, const char *detail, const char *advice,
                 const char *screen);

/* ---- marks.c ---- */

void marks_give(struct series *series, struct criteria *criteria);

#endif
