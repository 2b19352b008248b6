/* The options, input and output that the Life commands share. */
#ifndef LUDIX_CLI_LIFE_LIFE_H
#define LUDIX_CLI_LIFE_LIFE_H

#include <stdbool.h>

#include "cli/cli.h"
#include "life/engine/engine.h"
#include "life/fate/fate.h"
#include "life/format/format.h"
#include "life/object/object.h"

struct life_edit;

/* ---- input.c ---- */

/* --rule, --topology and --size. */
extern const struct option_spec life_world_options[];

/* The same without --size and the plane, for a command that needs edges. */
extern const struct option_spec life_board_options[];

/* For a command that lists --size itself, to give it another help. */
option_parser life_input_parse_size;

/* A rectangle of cells, as --crop and --window take it. */
bool life_input_parse_rect(const char *text, struct life_rect *rect, struct error *error);

/* --dead and --alive. */
extern const struct option_spec life_symbol_options[];

/* Both of those groups, --from and --many. */
extern const struct option_spec life_input_options[];

/* --keep-comments, for a command that both reads and writes patterns. */
extern const struct option_spec life_comment_options[];

/* What those options said. */
const struct life_overrides *life_input_overrides(void);
bool life_input_has_suffix(void); /* whether --rule also gave a board */

/* The world is freed afterwards. To keep it, copy the struct and zero this one. */
typedef bool life_handler(const struct record *record, struct life_world *world,
                          const struct life_spelling *spelling, void *context, struct error *error);

/* As input_each_record, for every world of the inputs, read with the options applied. */
void life_input_each(char *const *paths, life_handler *handle, void *context);

/* For a handler: its world's comments, which are in the spelling only if they are to be written. */
const struct buffer *life_input_comments(void);

/* For a command without input: the size to draw on, where an endless or untold side is 40 or 30. */
struct life_rect life_input_area(void);

/* The options' universe, of that size unless it is a tube. Even a plane has a size here. */
struct life_universe life_input_universe(void);

/* Likewise, its spelling: a grid in the options' symbols. */
struct life_spelling life_input_spelling(void);

/* An empty world in that universe, under the options' rule. */
bool life_input_blank(struct life_world *world, struct life_spelling *spelling,
                      struct error *error);

/* ---- output.c ---- */

/* --to and --bare. */
extern const struct option_spec life_output_options[];

/* --like, whose file the command then has read before any other. It exits on a failure. */
extern const struct option_spec life_like_options[];
void life_output_read_like(const struct life_overrides *overrides);

/*
 * How to write a world that was read in `input`'s spelling to `path`, which may be NULL: by --to,
 * else by the path's ending, else as --like's file or the input was, if that format can hold the
 * world.
 */
struct life_spelling life_output_spelling(const struct life_world *world,
                                          const struct life_spelling *input, const char *path);

/* Whether the command's output gets that world as a grid. */
bool life_output_is_grid(const struct life_world *world, const struct life_spelling *input);

/* Whether it gets all of its states. A file that is saved over must. */
bool life_output_holds_states(const struct life_world *world, const struct life_spelling *input);

/* Writes to the command's output, as cli_begin_record places it: `label` may be NULL. */
bool life_output_record(uint64_t number, const char *label, const struct life_world *world,
                        const struct life_spelling *input, struct error *error);

/* The same for what became of a record, with its label; one from life-run is brought up to date. */
bool life_output_pass(const struct record *record, const struct life_world *world,
                      const struct life_spelling *input, struct error *error);

/* Warns, once in all, if Golly gives this world's text another meaning because of B0. */
void life_output_warn_of_b0(struct position file, const struct life_world *world);

/* Writes one frame of an animation on a terminal: drawn over the one before. */
bool life_output_redraw(const char *label, const struct life_world *world,
                        const struct life_spelling *input, struct error *error);

/* The label of a frame of life-run: `generation G population P`. */
struct life_label {
    char text[96];
};
struct life_label life_label_format(const struct life_world *world);

/* Whether a label is of that kind, and if so its generation. */
bool life_label_parse(const char *label, uint64_t *generation);

/* ---- save.c: saving a board from the screen ---- */

/*
 * Writes a world to `path`. If that is the file `origin`, whose first pattern it was, the other
 * patterns stay; and if something would be lost, the file is not touched. `origin` may be NULL.
 */
bool life_save(const struct life_world *world, const struct life_spelling *input, const char *path,
               const char *origin, struct error *error);

/* ---- edit.c: the options of life-edit, each of which adds an edit to a list ---- */

extern const struct option_spec life_edit_options[];

/* Reads the files that the edits name. False, having told why, if one could not be read. */
bool life_edits_load(void);
void life_edits_free(void);

/* If the result replaces a file that an edit names, gives it that file's comments. */
void life_edits_keep_comments(struct life_spelling *spelling);

bool life_edits_apply(struct life_edit *edit, struct error *error);

/* ---- engine.c: how the Life commands choose an engine ---- */

/* --engine and --max-memory, and what they said. */
extern const struct option_spec life_engine_option_group[];
struct life_engine_options life_engine_choice(void);

/* ---- report.c: the two reports of life-run ---- */

/* Call it once, before any record is read. `oscillator` may be NULL. */
void life_report_declare_fate(bool with_details);
void life_report_fate(const struct record *record, const struct life_fate *fate,
                      const struct life_oscillator *oscillator);

/*
 * The first call fixes the table's columns, with one for each state of the rule if it has more than
 * two. A later call fails if its rule needs more.
 */
bool life_report_declare_stats(const struct life_rule *rule, struct error *error);

/* A row for one generation. Without --json or --tsv, the table is bare enough to plot as it is. */
void life_report_stats(const struct record *record, const struct life_stats *stats);

/* ---- census.c: how life-census prints what it found ---- */

void life_census_declare(bool with_examples);

/* A row for each object, commonest first. Text shows the label only if the record is marked. */
void life_census_print(struct life_inventory *inventory, const char *label, bool marked);

#endif
