/* The table of formats. */
#include "life/format/format.h"

#include <string.h>

#include "base/base.h"
#include "life/table/table.h"

/* Those that are only read come last, so that the others are a list of their own. */
const struct life_format *const life_formats[] = {
    &life_format_grid,      &life_format_cells,
    &life_format_rle,       &life_format_106,
    &life_format_macrocell, &life_format_apgcode,
    &life_format_105,       &life_format_dblife,
    &life_format_mcell,     NULL,
};

const struct life_format *life_format_of_path(const char *path)
{
    for (const struct life_format *const *format = life_formats; path && *format; format++) {
        if ((*format)->ending && path_has_ending(path, (*format)->ending))
            return *format;
    }
    return NULL;
}

bool life_path_names_pattern(const char *path)
{
    return path && (life_format_of_path(path) || path_has_ending(path, ".lif") ||
                    path_has_ending(path, ".life"));
}

bool life_format_holds(const struct life_format *format, const struct life_rule *rule)
{
    /* A grid shows only the live cells of History, as it does those of Life. */
    return rule->extra_states <= format->extra_states &&
           !(life_rule_has_marks(rule) && format == &life_format_grid);
}

static bool check_states(const struct life_world *world, const struct life_spelling *spelling,
                         struct error *error)
{
    const struct life_rule *rule = &world->rule;
    if (spelling->replaces_source && rule->file && rule->file->followed_pattern &&
        spelling->format != &life_format_rle)
        return error_set(error, _("saving over this file would lose %s; choose another name"),
                         _("its rule"));
    if (life_format_holds(spelling->format, rule))
        return true;
    if (!life_world_follows_two_states(world)) {
        error_describe(error, NOWHERE, _("the format '%s' cannot hold the %u states of %s"),
                       spelling->format->name, life_rule_states(rule),
                       life_rule_format(*rule).text);
        return error_suggest(error, LIFE_WRITE_RLE);
    }
    return !spelling->replaces_source ||
           !life_world_bounds(world->higher, &(struct life_rect){0}) ||
           error_set(error, _("saving over this file would lose %s; choose another name"),
                     _("its marked cells"));
}

struct life_spelling life_spelling_of(const struct life_format *format)
{
    return (struct life_spelling){.format = format,
                                  .grid = life_grid_style_of(&(struct life_overrides){0})};
}

/* A line of its own holds no comment, and a grid only its title. */
static bool drops_comments(const struct life_spelling *spelling)
{
    const struct buffer *comments = spelling->comments;
    if (!comments || !life_spelling_is_grid(spelling))
        return comments && comments->length > 0 && spelling->format->is_one_line;
    for (size_t at = 0; at < comments->length; at += strcspn(comments->data + at, "\n") + 1) {
        if (comments->data[at] != LIFE_TITLE)
            return true;
    }
    return false;
}

bool life_can_write(const struct life_world *world, const struct life_spelling *spelling,
                    struct error *error)
{
    if (spelling->replaces_source && drops_comments(spelling))
        return error_set(error, _("saving over this file would lose %s; choose another name"),
                         _("its comments"));
    if (!check_states(world, spelling, error))
        return false;
    if (life_world_is_finite(world) || spelling->format->growth == LIFE_WITH_SQUARES)
        return true;
    const struct life_rect extent = life_spelling_window(spelling, world);
    life_count population = life_world_population(world);
    if (life_rule_has_marks(&world->rule) && life_format_holds(spelling->format, &world->rule))
        population = MAX(population, life_world_population(world->higher));
    if (spelling->format->growth == LIFE_WITH_AREA && extent.width > LIFE_CELLS_MAX / extent.height)
        error_describe(error, NOWHERE,
                       _("a rectangle of %jux%ju is past the limit of 2^32 printed cells"),
                       (uintmax_t)extent.width, (uintmax_t)extent.height);
    else if (population > LIFE_CELLS_MAX)
        error_describe(error, NOWHERE, _("%s live cells are past the limit of 2^32 printed cells"),
                       life_count_format(population).text);
    else
        return true;
    return error_suggest(error, LIFE_WRITE_MACROCELL);
}

bool life_write(struct writer *writer, const struct life_world *world,
                const struct life_spelling *spelling, struct error *error)
{
    const struct life_world live = life_world_lowest_bit(world);
    return life_can_write(world, spelling, error) &&
           spelling->format->write(
               writer, life_format_holds(spelling->format, &world->rule) ? world : &live, spelling,
               error);
}
