/*
 * window/ judges a Pygame program as its user would: by clicking, pressing keys and looking.
 *
 * The *screen* is the running program, and a *shot* is its pixels at one time. The *lattice* says
 * where the cells lie in a shot and what colours they take; it is learnt from a few clicks. A
 * *session* then draws a pattern and watches it. Whatever is not understood is left to the check
 * by function, so a criterion fails only on what any user would have seen.
 */
#ifndef LUDIX_JUDGE_LIFE_WINDOW_WINDOW_H
#define LUDIX_JUDGE_LIFE_WINDOW_WINDOW_H

#include "judge/life/life.h"

/* What the window showed of `rules` and `wrap`. */
enum judge_sight {
    SIGHT_NONE,    /* nothing, or not enough */
    SIGHT_UNSURE,  /* wrong edges; but a part of the grid may be out of view */
    SIGHT_STRANGE, /* wrong from the start, in no known way: the cells may have been misread */
    SIGHT_CLEAR,   /* the finding stands, and so does a crash */
};

struct judge_window_report {
    enum judge_sight sight;
    const char *fault, *mistake; /* the finding's detail and mistake, if `click` or `pause` fails */
    const char *notice;          /* for the teacher: what to install */
    struct buffer stop;          /* the error that it stopped with, if that is excused */
    bool may_be_at_fault;        /* for that error */
    struct buffer note;          /* advice: why the window could not be driven */
};

/* The task's driver is not open yet. */
bool judge_life_by_window(const struct judge_life_task *task, struct judge_window_report *report,
                          struct finding *finding, struct error *error);

#endif
