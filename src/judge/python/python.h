/*
 * python/ holds the driver: a Python program that gives access to a student's own, and judges
 * nothing. It is installed in share/ludix/driver, beside the commands' bin. Each request and each
 * answer is a line. At any time, the answer may be `raised SIZE` and a traceback of so many bytes.
 *
 * driver.c talks to it. search.c uses it to find the function that steps a board or scores a guess,
 * in a program that cannot be played from outside. The driver then says `loaded`, and answers:
 *
 *     next                      call NEEDS IS-MAIN-LOOP FOUR-SIZES DESCRIPTION, or done
 *     ask CALL CASE             ok ANSWER, or none
 *     tried, unused, missing    the names of such functions, or of such libraries
 */
#ifndef LUDIX_JUDGE_PYTHON_PYTHON_H
#define LUDIX_JUDGE_PYTHON_PYTHON_H

#include "judge/judge.h"

/* driver.c */

struct judge_driver {
    const struct judge_submission *submission;
    const struct judge_request *request;
    struct child *child;
    struct buffer line;
    struct buffer traceback; /* the last one that it sent */
    enum judge_blame blame;  /* for that traceback, once the driver is closed */
};

/* `mode` names one of the driver's files. Mastermind needs `game`: its pegs and its colours. */
bool judge_driver_open(struct judge_driver *driver, const char *mode, const unsigned game[2],
                       struct error *error);

/* The next answer, good until the one after; empty once the driver has ended. */
const char *judge_driver_hear(struct judge_driver *driver);

/*
 * True if the program ended with an error, which is then the finding. With `runs_freely` the driver
 * was not calling functions blindly, so a hang or a lack of memory is the program's fault too.
 */
bool judge_driver_close(struct judge_driver *driver, bool runs_freely, struct finding *finding);

/* search.c */

/*
 * How far a function's answers show that it is the one that is sought. Any function gives wrong
 * answers when it is taken for another, so a wrong answer alone proves nothing.
 */
enum judge_proof {
    PROOF_NONE,
    PROOF_ANSWERS,       /* it gives something, or fails: enough if it bears the right name */
    PROOF_RESEMBLES,     /* too much like the game to come from anything else */
    PROOF_KNOWN_MISTAKE, /* a model of a mistake gives the same answers */
    PROOF_RIGHT,
};

struct judge_evidence {
    enum judge_proof proof;
    double share_right; /* of the answers; it settles ties */
};

bool judge_is_stronger(struct judge_evidence a, struct judge_evidence b);

/* One way to call one function: which argument gets what, and how it is written. */
struct judge_call {
    size_t index;
    enum judge_proof needs; /* the more the driver had to make up, the higher */
    bool is_main_loop;      /* it is the loop that the program was running */
    char description[240];
    union {
        size_t sizes[4];
        struct {
            size_t width, height;
        };
        struct {
            size_t pegs, colors;
            size_t features, returned; /* the numbers in an answer; those that open it */
        };
    };
};

/* A game's part in the search. Both functions are given its `task`. */
struct judge_search {
    const char *mode;
    unsigned game[2];
    const char *not_found; /* a sentence on what was sought */
    void *task;

    /* A quick trial of each call; then the whole check of the best, false if that disproves it. */
    struct judge_evidence (*examine)(void *task, const struct judge_call *call);
    bool (*check)(void *task, const struct judge_call *call, struct finding *finding);
};

/* Opens the driver, gives a verdict, and closes it. Fails if the driver cannot be started. */
bool judge_search(struct judge_driver *driver, const struct judge_search *search,
                  struct finding *finding, struct error *error);

/* Returns what follows `ok`. Otherwise NULL, and the outcome is a crash or unreadable. */
const char *judge_driver_ask(struct judge_driver *driver, size_t call, const char *words,
                             struct judge_outcome *outcome);

#endif
