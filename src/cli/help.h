/* --help, and the parts of a man page that come from the option table. */
#ifndef LUDIX_CLI_HELP_H
#define LUDIX_CLI_HELP_H

#include "base/writer.h"
#include "cli/command.h"

typedef void command_describer(struct writer *out, const struct command *command,
                               const struct command_options *options);

command_describer help_write;

/* In mdoc(7): the sections NAME and SYNOPSIS, and the section OPTIONS. */
command_describer manual_write_synopsis;
command_describer manual_write_options;

#endif
