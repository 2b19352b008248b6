/* mario-replay: a build played again, from its log or its answers. */
#include "cli/cli.h"
#include "cli/report/report.h"
#include "mario/builder/builder.h"

static bool show_level, show_steps;

static const struct option_spec options[] = {
    OPTION_FLAG(0, "level", &show_level, N_("print the level instead of the counts"),
                .excludes = "steps report"),
    OPTION_FLAG(0, "steps", &show_steps, N_("print every turn instead of the counts")),
    OPTION_GROUP(seed_options),
    OPTION_GROUP(split_options),
    OPTION_GROUP(report_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mario-replay",
    .purpose = N_("replay the building of a Mario level, and count its turns"),
    .forms = {"[FILE...]"},
    .input = N_("a log or typed answers"),
    .example = "mario-replay --level niveau.log\n"
               "printf '%s\\n' 1 F 10 NL F 10 NL F 10 FIN | mario-replay",
    .options = options,
};

static const char *const count_keys[] = {"turns",     "additions", "refused", "invalid",
                                         "reprompts", "blocks",    "lines",   NULL};
static const char *const step_keys[] = {"turn", "answer", "count", "outcome",
                                        "line", "cells",  NULL};
static const char *const outcomes[] = {
    [MARIO_ACCEPTED] = "accepted",
    [MARIO_INVALID] = "invalid",
    [MARIO_TOO_WIDE] = "too-wide",
    [MARIO_TOO_SHORT] = "too-short",
    [MARIO_TOO_FEW_RANDOM] = "too-few-random",
    [MARIO_TOO_HIGH] = "too-high",
    [MARIO_NOTHING_TO_UNDO] = "nothing-to-undo",
};

static void report_step(const struct mario_dialogue *dialogue, const void *context)
{
    const struct record *record = context;
    const struct mario_move *move = &dialogue->turn.move;
    const unsigned line_number = dialogue->builder.current + 1;
    const struct mario_builder_line *line = &dialogue->builder.lines[line_number - 1];
    struct buffer cells = {0};
    for (unsigned x = 0; x < line->length; x++)
        buffer_puts(&cells, mario_block_text(line->cells[x]));
    if (!report_has_rows()) {
        writer_printf(cli_output(), "%ju %s %u %s %u%s%s\n", (uintmax_t)dialogue->counts.turns,
                      mario_move_word(move), move->count, outcomes[dialogue->turn.outcome],
                      line_number, cells.length ? " " : "", buffer_string(&cells));
    } else {
        report_begin(record->label, record->marked);
        report_number("turn", dialogue->counts.turns);
        report_text("answer", mario_move_word(move));
        report_number("count", move->count);
        report_text("outcome", outcomes[dialogue->turn.outcome]);
        report_number("line", line_number);
        report_text("cells", buffer_string(&cells));
        report_end();
    }
    buffer_free(&cells);
}

static void report_counts(const struct record *record, const struct mario_turn_counts *counts,
                          const struct mario_level *level)
{
    input_begin_report(record);
    report_number("turns", counts->turns);
    report_number("additions", counts->additions);
    report_number("refused", counts->refused);
    report_number("invalid", counts->invalid);
    report_number("reprompts", counts->reprompts);
    report_number("blocks", level->cell_count);
    report_number("lines", level->height);
    report_end();
}

static bool replay_record(const struct record *record, void *level, struct error *error)
{
    struct mario_replay replay = {.after_turn = show_steps ? report_step : NULL, .context = record};
    if (!mario_replay_start(&replay, record->reader, error))
        return false;
    /* The counts do not depend on the draws, so they need no seed. */
    if (!replay.is_log && (show_level || show_steps))
        replay.dialogue.seed = seed_choose(TELL_UNLESS_GIVEN);
    if (show_steps && !report_has_rows())
        input_pass_label(record);
    if (!mario_replay_play(&replay, record->reader, error))
        return false;
    if (!replay.dialogue.builder.finished)
        return error_at(error, reader_position(record->reader),
                        replay.is_log
                            ? _("the log is cut short before FIN; 'mario-build --resume' goes on "
                                "from there")
                            : _("the answers are cut short before an accepted FIN"));
    mario_builder_export(&replay.dialogue.builder, level);
    if (show_level) {
        input_pass_label(record);
        mario_level_write(level, cli_output());
    } else if (!show_steps) {
        report_counts(record, &replay.dialogue.counts, level);
    }
    return true;
}

int main(int argc, char **argv)
{
    char **paths = cli_start(&command, argc, argv);
    report_declare(show_steps ? step_keys : count_keys);
    struct mario_level level = {0};
    input_each_record(paths, replay_record, &level);
    mario_level_free(&level);
    return cli_finish();
}
