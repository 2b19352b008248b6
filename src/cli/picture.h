/* The options of the commands that draw. */
#ifndef LUDIX_CLI_PICTURE_H
#define LUDIX_CLI_PICTURE_H

#include <stdbool.h>

#include "cli/options.h"
#include "draw/canvas.h"

/* --to, --cell and --still. */
extern const struct option_spec picture_options[];

struct picture_choice {
    enum draw_format format; /* by --to, else by -o's ending, else DRAW_AUTO */
    unsigned cell;           /* or 0 */
    bool still;
};

/* Exits on an ending of another format, or rather than send binary to a terminal. */
struct picture_choice picture_choose(void);

#endif
