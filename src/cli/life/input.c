/* Reading worlds as the options say, and delivery each to the command. */
#include "cli/life/life.h"
#include "life/edit/edit.h"
#include "life/table/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"

/* The board of the classroom exercise. */
enum { USUAL_WIDTH = 40, USUAL_HEIGHT = 30 };

static const char *const topology_names[] = {"torus", "box", "plane", NULL};
static const char *const edged_names[] = {"torus", "box", NULL};

static struct life_overrides overrides;
static unsigned format, topology;
static bool is_misspelt; /* --rule, unless a file of that name is at hand */
static bool format_given, suffix_given, keeps_comments;
static const struct buffer *last_comments;
static uint64_t width, height;

static struct choice list_formats(size_t index)
{
    const struct life_format *row = life_formats[index];
    return row ? (struct choice){row->name, row->meaning} : (struct choice){0};
}

static bool parse_rule(const char *text, struct error *error)
{
    const size_t length = strcspn(text, ":");
    static struct buffer name;
    name.length = 0;
    buffer_append(&name, text, length);
    overrides.rule = LIFE_CONWAY;
    const bool is_spelled = life_rule_parse(buffer_string(&name), &overrides.rule, error);
    /* Any other word may name a .rule file, which is looked for once the pattern is known. */
    overrides.rule_name = !is_spelled && life_rule_is_name(name.data) ? name.data : NULL;
    is_misspelt = !is_spelled && error->remedy != LIFE_GIVE_RULES_FOLDER;
    overrides.has_rule = is_spelled || overrides.rule_name;
    suffix_given = text[length];
    return overrides.has_rule &&
           (!suffix_given || life_universe_parse(text + length, &overrides.universe, error));
}

bool life_input_parse_size(const char *text, struct error *error)
{
    return geometry_parse_size(text, &width, &height, error);
}

bool life_input_parse_rect(const char *text, struct life_rect *rect, struct error *error)
{
    struct rectangle read;
    if (!geometry_parse_rectangle(text, &read, error))
        return false;
    *rect = (struct life_rect){read.x, read.y, read.width, read.height};
    return (life_is_on_plane(read.x, read.width) && life_is_on_plane(read.y, read.height)) ||
           error_set(error, _("the rectangle passes the limit of 2^62 for coordinates"));
}

static bool is_rule(const char *word)
{
    struct error ignored;
    return text_is_letter(*word) &&
           (life_rule_parse(word, &(struct life_rule){0}, &ignored) || life_rule_is_built_in(word));
}

static bool check_world(struct error *error)
{
    struct life_universe *universe = &overrides.universe;
    if (!suffix_given)
        *universe = (struct life_universe){topology, .width = width, .height = height};
    if (overrides.has_topology && topology != universe->topology)
        return error_set(error, _("%s contradicts the suffix of --rule"), "--topology");
    if (width && (width != universe->width || height != universe->height))
        return error_set(error, _("%s contradicts the suffix of --rule"), "--size");
    overrides.has_topology |= suffix_given;
    return !is_misspelt || life_overrides_rule(&overrides, &(struct life_rule){0}, error);
}

static bool check_symbol(const char *option, const char *text, struct error *error)
{
    uint32_t character = 0;
    const size_t size = text_decode(text, strlen(text), &character);
    /* A row that opened with %% would be taken for the start of a record. */
    const bool is_one = !text[size] || strcmp(text + size, LIFE_EMOJI_MARK) == 0;
    return (size > 0 && is_one && character >= ' ' && character != '%') ||
           error_set(error, _("%s: expected one character other than %%, not '%s'"), option,
                     text_excerpt(text, strlen(text)).text);
}

static bool check_symbols(struct error *error)
{
    const char *dead = overrides.dead, *alive = overrides.alive;
    if (dead && alive && strcmp(dead, alive) == 0)
        return error_set(error, _("--dead and --alive must differ"));
    return (!dead || check_symbol("--dead", dead, error)) &&
           (!alive || check_symbol("--alive", alive, error));
}

static bool check_input(struct error *error)
{
    overrides.format = format_given ? life_formats[format] : NULL;
    return !width || topology != LIFE_PLANE ||
           error_set(error, _("--%s and --%s cannot be used together"), "size", "topology plane");
}

static const struct option_spec rule_options[] = {
    OPTION_CALL(0, "rule", "RULE", parse_rule,
                N_("use another rule, such as B36/S23, HighLife, WireWorld or B3/S23:K40*,30"),
                .is_value = is_rule),
    OPTION_CHECK(check_world),
    OPTION_REMEDY(LIFE_GIVE_RULE, N_("choose one with --rule")),
    OPTION_REMEDY(LIFE_GIVE_SIZE, N_("give it a finite board with --size WxH")),
    OPTION_END,
};

const struct option_spec life_board_options[] = {
    OPTION_GROUP(rule_options),
    OPTION_CHOICE(0, "topology", "KIND", &topology, edged_names,
                  N_("use a torus (edges wrap) or a box (dead outside)"),
                  .given = &overrides.has_topology),
    OPTION_END,
};

const struct option_spec life_world_options[] = {
    OPTION_GROUP(rule_options),
    OPTION_CHOICE(0, "topology", "KIND", &topology, topology_names,
                  N_("use a torus (edges wrap), a box (dead outside) or a plane (no edges)"),
                  .given = &overrides.has_topology),
    OPTION_TEXT(0, "rules", "DIR", &overrides.rules_folder,
                N_("also look for Golly's .rule files in this folder"), .is_advanced = true),
    OPTION_REMEDY(LIFE_GIVE_RULES_FOLDER, N_("--rules names another folder")),
    OPTION_REMEDY(LIFE_GIVE_STATES, N_("a grid of more states needs --rule")),
    OPTION_CALL(0, "size", "WxH", life_input_parse_size,
                N_("use a board of this size, with the pattern in its centre"),
                .is_value = geometry_is_size),
    OPTION_END,
};

const struct option_spec life_symbol_options[] = {
    OPTION_TEXT(0, "dead", "C", &overrides.dead, N_("name a grid's symbol for dead cells"),
                .is_advanced = true),
    OPTION_TEXT(0, "alive", "C", &overrides.alive, N_("name a grid's symbol for live cells"),
                .is_advanced = true),
    OPTION_CHECK(check_symbols),
    OPTION_REMEDY(LIFE_NAME_SYMBOLS,
                  N_("write '.' and 'O', or name other symbols with --dead and --alive")),
    OPTION_REMEDY(LIFE_SPACE_IS_DEAD,
                  N_("write dead cells as '.' or 0, or say --dead ' ' if they are spaces")),
    OPTION_END,
};

const struct option_spec life_input_options[] = {
    OPTION_GROUP(life_world_options),
    OPTION_CHOICE(0, "from", "FORMAT", &format, NULL,
                  N_("read this format (default: what the content shows)"), .is_advanced = true,
                  .list_choices = list_formats, .given = &format_given),
    OPTION_GROUP(life_symbol_options),
    OPTION_FLAG(0, "many", &overrides.many,
                N_("also read the later RLE patterns that have no header"), .is_advanced = true),
    OPTION_CHECK(check_input),
    OPTION_REMEDY(LIFE_READ_PLAINTEXT, N_("if rows may stop short, say --from cells")),
    OPTION_END,
};

const struct option_spec life_comment_options[] = {
    OPTION_FLAG(0, "keep-comments", &keeps_comments,
                N_("copy the pattern's name, author and other comments"), .is_advanced = true),
    OPTION_END,
};

const struct life_overrides *life_input_overrides(void)
{
    return &overrides;
}

bool life_input_has_suffix(void)
{
    return suffix_given;
}

struct delivery {
    life_handler *handle;
    void *context;
};

/* Reads the next world. `is_replaced` says that the output will take the place of its file. */
static bool read_world(struct life_source *source, bool is_replaced, struct life_world *world,
                       struct life_spelling *spelling, struct error *error)
{
    const bool read = life_read_next(source, &overrides, world, spelling, error);
    const struct position file = {.file = reader_position(source->reader).file};
    /* In a classroom grid, a short row is a mistake. */
    if (!read && error->remedy == LIFE_READ_PLAINTEXT &&
        (overrides.format || !life_path_names_pattern(file.file)))
        error->remedy = LIFE_NO_REMEDY;
    if (!read)
        return false;
    if (source->unread.line)
        error_warn(source->unread, _("skipped a pattern that has no header; --many reads it"));
    if (is_replaced && !life_source_is_whole(source, error))
        return false;
    if (world->higher && !life_rule_has_marks(&world->rule))
        cli_warn_of_no_effect("engine", _("there is one engine for more than two states"));
    last_comments = spelling->comments;
    spelling->replaces_source = is_replaced;
    spelling->comments = keeps_comments || is_replaced ? last_comments : NULL;
    if (!overrides.has_rule)
        life_output_warn_of_b0(file, world);
    /* A grid carries no generation, but the label that life-run gave it does. */
    if (world->generation == 0 && reader_marked(source->reader))
        life_label_parse(reader_label(source->reader), &world->generation);
    return true;
}

/* One of a record's several patterns goes by its own name, or else by its number from 1. */
static const char *label_part(struct life_source *source, const char *label, uint64_t number)
{
    if (source->name.length == 0)
        buffer_printf(&source->name, "%s%s%ju", label, *label ? " " : "", (uintmax_t)number);
    return buffer_string(&source->name);
}

static bool read_record(const struct record *record, void *context, struct error *error)
{
    const struct delivery *delivery = context;
    struct life_source source = {.reader = record->reader};
    struct record part = *record;
    const bool is_replaced = input_is_replaced(record->reader);
    bool readable = true;
    for (uint64_t number = 1; readable && (number == 1 || source.format); number++) {
        struct life_world world;
        struct life_spelling spelling;
        bool done = read_world(&source, is_replaced, &world, &spelling, error);
        /* A collection stays one, which Golly can open: its headers tell its patterns apart. */
        if (done && is_replaced && !life_output_is_grid(&world, &spelling)) {
            part.marked = record->marked && number == 1;
        } else if (number > 1 || source.format) {
            part.label = label_part(&source, record->label, number);
            part.marked = cli_output_has_markers();
        }
        done = done && delivery->handle(&part, &world, &spelling, delivery->context, error);
        life_world_free(&world);
        if (!done && !error->position.file)
            error->position = (struct position){.file = reader_position(record->reader).file};
        readable = reader_check(record->reader, error);
        if (readable)
            input_end_part(&part, done ? NULL : error, source.format != NULL);
    }
    life_source_free(&source);
    return readable;
}

const struct buffer *life_input_comments(void)
{
    return last_comments;
}

void life_input_each(char *const *paths, life_handler *handle, void *context)
{
    input_each_record(paths, read_record, &(struct delivery){handle, context});
}

struct life_rect life_input_area(void)
{
    const struct life_universe *universe = &overrides.universe;
    return (struct life_rect){0, 0, universe->width ? universe->width : USUAL_WIDTH,
                              universe->height ? universe->height : USUAL_HEIGHT};
}

struct life_universe life_input_universe(void)
{
    struct life_universe universe = overrides.universe;
    if (!life_universe_is_tube(&universe)) {
        universe.width = life_input_area().width;
        universe.height = life_input_area().height;
    }
    return universe;
}

struct life_spelling life_input_spelling(void)
{
    return (struct life_spelling){&life_format_grid, .grid = life_grid_style_of(&overrides)};
}

bool life_input_blank(struct life_world *world, struct life_spelling *spelling, struct error *error)
{
    struct life_rule rule;
    *spelling = life_input_spelling();
    return life_overrides_rule(&overrides, &rule, error) &&
           life_world_create(world, life_input_universe(), error) &&
           life_world_set_rule(world, rule, error);
}
