/* The options of commands that draw pictures. */
#include "cli/cli.h"

#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "draw/draw.h"

static unsigned format;
static uint64_t cell;
static bool has_format, still;

static struct choice list_formats(size_t index)
{
    return (struct choice){.name = draw_formats[index] ? draw_formats[index]->name : NULL};
}

/* A further .gz is the writer's business. */
static bool read_ending(struct error *error)
{
    const char *path = cli_output_path(), *name = path_last_name(path ? path : "");
    const char *dot = strchr(name, '.');
    if (has_format || !dot || strcasecmp(dot, ".gz") == 0)
        return true;
    has_format = true;
    for (; draw_formats[format]; format++) {
        char ending[16];
        snprintf(ending, sizeof ending, ".%s", draw_formats[format]->name);
        if (path_has_ending(name, ending))
            return true;
    }
    return error_set(error, _("'%s' does not end in .png, .gif or .svg; rename it, or give --to"),
                     path);
}

const struct option_spec picture_options[] = {
    OPTION_CHOICE(0, "to", "FORMAT", &format, NULL,
                  N_("write png, gif or svg (default: by the ending of the output file)"),
                  .list_choices = list_formats, .given = &has_format),
    OPTION_COUNT(0, "cell", "PIXELS", &cell, 1, 256,
                 N_("make each cell this wide, however large the picture")),
    OPTION_FLAG(0, "still", &still, N_("draw only the last frame of an animation")),
    OPTION_CHECK(read_ending),
    OPTION_END,
};

struct draw_options picture_choice(void)
{
    return (struct draw_options){has_format ? draw_formats[format] : NULL, (unsigned)cell, still};
}

void picture_refuse_terminal(void)
{
    if (cli_output_is_terminal() && !(has_format && draw_formats[format]->fill))
        cli_usage_error(_("will not write a binary picture to a terminal; give -o FILE"));
}
