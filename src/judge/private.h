/* What only the files of judge/ itself share. */
#ifndef LUDIX_JUDGE_PRIVATE_H
#define LUDIX_JUDGE_PRIVATE_H

#include "judge/judge.h"

/*
 * ---- language.c ----
 *
 * The languages that a submission may be written in, and how a program in each is started.
 */

struct judge_language {
    const char *name;
    const char *endings[3];
    const char *tool, *package; /* its compiler or interpreter, and Debian's name for it */
    bool needs_main;            /* a file without a main function is only a part of a program */

    /*
     * Builds the program if need be, and fills in the submission's command. A verdict in the
     * finding says that it cannot run. Fails only for trouble of ours. NULL for what cannot be run
     * at all.
     */
    bool (*prepare)(struct judge_submission *submission, struct finding *finding,
                    struct error *error);

    const char *dialects[3]; /* flags to try if it does not compile without; closed by NULL */
};

extern const struct judge_language *const judge_python_language;

/* The language of a file with this name and this text, or NULL. */
const struct judge_language *judge_language_of(const char *name, const char *text);

/* Prepares the entry file as its language does; or else `run`, a command line for the shell. */
bool judge_language_prepare(struct judge_submission *submission, const char *run,
                            struct finding *finding, struct error *error);

/* compiler.c adds the sources to a command line, and runs it. It fails as `prepare` does. */
bool judge_compile(const struct judge_submission *submission, char *const *compiler,
                   struct finding *finding, struct error *error);

/* Gives the verdict for the messages of a compiler that failed. */
void judge_tell_compile_error(const char *messages, struct finding *finding);

/* The cause for a compiler that failed, and named no error. */
#define JUDGE_NO_ERROR "the compiler names no error"

/* interpreter.c asks Python, once, where its files are. */
bool judge_python_find(struct error *error);
bool judge_python_prepare(struct judge_submission *submission, struct finding *finding,
                          struct error *error);

#endif
