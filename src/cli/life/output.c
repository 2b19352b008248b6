/* Writing worlds as the options say. */
#include "cli/life/life.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"

static unsigned format;
static bool format_given, bare;
static const char *like_path;
static struct life_spelling like;

static struct choice list_formats(size_t index)
{
    const struct life_format *row = life_formats[index];
    return row && row->write ? (struct choice){row->name, row->meaning} : (struct choice){0};
}

const struct option_spec life_output_options[] = {
    OPTION_CHOICE(
        0, "to", "FORMAT", &format, NULL,
        N_("write this format (default: by the ending of -o; else the one read, or grid)"),
        .list_choices = list_formats, .given = &format_given),
    OPTION_FLAG(0, "bare", &bare, N_("leave out the pattern's position and generation"),
                .is_advanced = true),
    OPTION_REMEDY(LIFE_WRITE_MACROCELL, N_("use --to mc")),
    OPTION_REMEDY(LIFE_WRITE_RLE, N_("use --to rle")),
    OPTION_END,
};

const struct option_spec life_like_options[] = {
    OPTION_FILE(0, "like", &like_path, N_("spell the result as the grid or pattern in FILE is"),
                .is_advanced = true),
    OPTION_END,
};

void life_output_read_like(const struct life_overrides *overrides)
{
    if (!like_path)
        return;
    struct error error;
    struct life_world world;
    struct life_overrides symbols = *overrides;
    symbols.format = NULL;
    symbols.has_topology = false;
    symbols.universe = (struct life_universe){0};
    struct reader *reader = input_open(like_path, N_("a grid"), &error);
    if (!reader || !life_read(reader, &symbols, &world, &like, &error))
        cli_die(&error);
    life_world_free(&world);
    reader_close(reader);
}

struct life_spelling life_output_spelling(const struct life_world *world,
                                          const struct life_spelling *input, const char *path)
{
    struct life_spelling output = *input;
    const struct life_spelling *model = like.format ? &like : input;
    output.format = model->format;
    output.grid = model->grid;
    const struct life_format *asked =
        format_given ? life_formats[format] : life_format_of_path(path);
    /* A grid is read back as a torus, unless its file's name puts it on the plane. */
    const bool fits_grid =
        (like.format || life_world_is_finite(world)) && !life_path_names_pattern(path);
    if (life_spelling_is_grid(model) && !fits_grid)
        output.format = &life_format_cells;
    const bool loses_states =
        !life_format_holds(output.format, &world->rule) && !life_rule_has_marks(&world->rule);
    if (!output.format->write || output.format->is_one_line || loses_states)
        output.format = &life_format_rle;
    output.format = asked ? asked : output.format;
    /* Other programs read plaintext only in its own symbols. */
    if (output.format == &life_format_cells && model->format != output.format)
        output.grid = life_spelling_of(output.format).grid;
    output.bare = bare;
    return output;
}

bool life_output_is_grid(const struct life_world *world, const struct life_spelling *input)
{
    return life_output_spelling(world, input, cli_output_path()).format == &life_format_grid;
}

bool life_output_holds_states(const struct life_world *world, const struct life_spelling *input)
{
    return input->replaces_source ||
           life_format_holds(life_output_spelling(world, input, cli_output_path()).format,
                             &world->rule);
}

void life_output_warn_of_b0(struct position file, const struct life_world *world)
{
    static bool told;
    /* At even generations of a torus, a rule that blinks has the same cells in Golly. */
    const bool agrees = life_rule_blinks(&world->rule) && world->generation % 2 == 0 &&
                        world->universe.topology != LIFE_BOX;
    if (told || agrees || !life_world_is_finite(world) || !life_rule_has_b0(&world->rule))
        return;
    told = true;
    error_warn(file,
               _("on a finite board, %s runs by its true definition; Golly may show other cells, "
                 "since it inverts them for B0"),
               life_rule_format(world->rule).text);
}

/* Only a saved file can be opened in Golly. Each warning is given once. */
static void warn_of_golly(const struct life_world *world, const struct life_spelling *spelling)
{
    static bool told;
    if (!cli_output_is_saved())
        return;
    const struct life_format *row = spelling->format;
    const char *warning = row->golly_warning && !told ? row->golly_warning(world, spelling) : NULL;
    if (warning)
        error_warn(NOWHERE, "%s", _(warning));
    told |= warning != NULL;
    if (!life_spelling_is_grid(spelling) && row != &life_format_cells)
        life_output_warn_of_b0(NOWHERE, world);
}

static void warn_of_vain_options(const struct life_spelling *spelling)
{
    const bool is_shape = life_spelling_is_grid(spelling) || spelling->format->is_one_line;
    if (is_shape)
        cli_warn_of_no_effect("bare", _("this format has no position or generation"));
    if (spelling->format->is_one_line)
        cli_warn_of_no_effect("keep-comments", _("this format has no comments"));
    if (like.format && spelling->format != like.format && like.format->write)
        cli_warn_of_no_effect("like", _("another format is written"));
}

/* A grid has no generation but that of a frame's label, so it would come back inverted. */
static bool check_background(const struct life_world *world, const struct life_spelling *spelling,
                             const char *label, struct error *error)
{
    const bool tells_generation =
        label && cli_output_has_markers() && life_label_parse(label, &(uint64_t){0});
    return !life_spelling_is_grid(spelling) || !life_world_lists_dead_cells(world) ||
           !life_rule_blinks(&world->rule) || tells_generation ||
           error_set(error, _("under B0 the empty plane is alive at odd generations, which a grid "
                              "cannot show; use --to cells, or give it a board with --size"));
}

/* An apgcode may prove impossible only as it is written, so it goes to memory first. */
static bool write_line(uint64_t number, const struct life_world *world,
                       const struct life_spelling *spelling, struct error *error)
{
    struct writer *line = writer_open_memory();
    const bool written = life_write(line, world, spelling, error);
    if (written) {
        cli_begin_line(number);
        writer_puts(cli_output(), writer_text(line));
    }
    writer_discard(line);
    return written;
}

bool life_output_record(uint64_t number, const char *label, const struct life_world *world,
                        const struct life_spelling *input, struct error *error)
{
    const struct life_spelling spelling = life_output_spelling(world, input, cli_output_path());
    warn_of_vain_options(&spelling);
    if (spelling.format->is_one_line)
        return write_line(number, world, &spelling, error);
    if (!check_background(world, &spelling, label, error) ||
        !life_can_write(world, &spelling, error))
        return false;
    warn_of_golly(world, &spelling);
    cli_begin_record(number, label);
    return life_write(cli_output(), world, &spelling, error);
}

bool life_output_pass(const struct record *record, const struct life_world *world,
                      const struct life_spelling *input, struct error *error)
{
    if (record->marked && life_label_parse(record->label, &(uint64_t){0}))
        return life_output_record(record->index, life_label_format(world).text, world, input,
                                  error);
    return life_output_record(record->index, record->marked ? record->label : NULL, world, input,
                              error);
}

bool life_output_redraw(const char *label, const struct life_world *world,
                        const struct life_spelling *input, struct error *error)
{
    static const char home[] = "\033[H", clear_line[] = "\033[K\n", clear_below[] = "\033[J";
    struct writer *frame = writer_open_memory();
    const struct life_spelling spelling = life_output_spelling(world, input, NULL);
    writer_marker(frame, label);
    if (!life_write(frame, world, &spelling, error)) {
        writer_discard(frame);
        return false;
    }
    /* Clearing only what is not overwritten keeps the screen from flickering. */
    struct writer *out = cli_output();
    writer_puts(out, home);
    for (const char *line = writer_text(frame), *end; (end = strchr(line, '\n')); line = end + 1) {
        writer_write(out, line, (size_t)(end - line));
        writer_puts(out, clear_line);
    }
    writer_puts(out, clear_below);
    writer_discard(frame);
    return true;
}

struct life_label life_label_format(const struct life_world *world)
{
    struct life_label label;
    snprintf(label.text, sizeof label.text, "generation %ju population %s",
             (uintmax_t)world->generation, life_count_format(life_world_population(world)).text);
    return label;
}

static bool skip(const char **text, const char *word)
{
    const bool found = text_starts_with(*text, word);
    *text += found ? strlen(word) : 0;
    return found;
}

bool life_label_parse(const char *label, uint64_t *generation)
{
    uint64_t number;
    if (!skip(&label, "generation ") || !number_scan(&label, &number) ||
        number > LIFE_GENERATION_MAX || !skip(&label, " population ") ||
        label[strspn(label, "0123456789")])
        return false;
    *generation = number;
    return true;
}
