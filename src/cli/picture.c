#include "cli/picture.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "cli/cli.h"

static const char *const format_names[] = {"png", "gif", "svg", NULL};

static enum draw_format format = DRAW_AUTO;
static uint64_t cell;
static bool still;

const struct option_spec picture_options[] = {
    OPTION_CHOICE(0, "to", "FORMAT", &format, format_names,
                  N_("write png, gif or svg (default: by the ending of the output file)")),
    OPTION_COUNT(0, "cell", "PIXELS", &cell, 1, 256,
                 N_("make each cell this wide, however large the picture")),
    OPTION_FLAG(0, "still", &still, N_("draw only the last frame of an animation")),
    OPTION_END,
};

/* A further .gz is the writer's business. */
static enum draw_format format_of_path(const char *path)
{
    const char *name = basename(path);
    const size_t length = strlen(name) - (text_ends_with(name, ".gz") ? strlen(".gz") : 0);
    const char *dot = memrchr(name, '.', length);
    if (!dot)
        return DRAW_AUTO;
    const size_t size = length - (size_t)(dot + 1 - name);
    for (unsigned i = 0; format_names[i]; i++) {
        if (size == strlen(format_names[i]) && strncasecmp(dot + 1, format_names[i], size) == 0)
            return (enum draw_format)i;
    }
    cli_usage_error(_("'%s' does not end in .png, .gif or .svg; rename it, or give --to"), path);
}

struct picture_choice picture_choose(void)
{
    if (format == DRAW_AUTO && cli_output_path())
        format = format_of_path(cli_output_path());
    if (format != DRAW_SVG && cli_output_is_terminal())
        cli_usage_error(_("will not write a binary picture to a terminal; give -o FILE"));
    return (struct picture_choice){format, (unsigned)cell, still};
}
