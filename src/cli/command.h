/* What a command says of itself. */
#ifndef LUDIX_CLI_COMMAND_H
#define LUDIX_CLI_COMMAND_H

#include <stdbool.h>

#include "cli/options.h"

enum { COMMAND_FORMS_MAX = 4 };

struct command {
    const char *name;
    const char *purpose; /* marked with N_(): a lower-case phrase, also the man page's title */
    const char *forms[COMMAND_FORMS_MAX]; /* each way to give operands; none if it takes none */
    const char *input;   /* marked with N_(): what it waits for on a terminal, as in "a grid" */
    const char *example; /* shell lines, separated by newlines */

    /* An option here takes the place of a common one of the same name. */
    const struct option_spec *options;
};

/* A command's options followed by the common ones, as help and completions list them. */
struct command_options {
    struct option_list list;
    size_t own; /* how many are not common */
};

#endif
