/*
 * What session.c offers to the modes of mm-solve. A status other than STATUS_DONE comes with an
 * error.
 */
#ifndef LUDIX_CLI_MM_PRIVATE_H
#define LUDIX_CLI_MM_PRIVATE_H

#include "cli/mm/mm.h"

/* Reads a game, and checks it. */
enum status mm_session_read(struct mm_session *session, struct mm_lines *lines,
                            struct error *error);

/* Whether some secret fits the game. */
enum status mm_session_check(const struct mm_session *session, struct error *error);

/* The guess that follows the game, which must not be won. */
enum status mm_session_guess(struct mm_session *session, struct mm_code *guess,
                             struct error *error);

/* Whether the game has used all its tries. `secret` names what was not found. */
bool mm_session_is_lost(const struct mm_session *session, const char *secret, struct error *error);
bool mm_session_is_won(const struct mm_session *session);

#endif
