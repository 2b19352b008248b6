/* The options that every command takes. Commands reach them through cli.h. */
#ifndef LUDIX_CLI_COMMON_H
#define LUDIX_CLI_COMMON_H

#include "cli/command.h"

/* Parses a command line, obeys the common options, and returns the operands. */
char **common_parse(const struct command *command, int argc, char **argv);

#endif
