#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"
#include "cli/mm/mm.h"
#include "cli/report/report.h"

enum format { TEXT, DOT };
static const char *const keys[] = {"secrets", "total", "mean", "worst", "first", "histogram", NULL};

static unsigned format;
static bool format_given, summary;
static const char *verify, *after;

static struct choice list_formats(size_t index)
{
    static const struct choice formats[] = {
        [TEXT] = {"text", N_("a line for each guess, which mm-solve can play")},
        [DOT] = {"dot", N_("a graph, which Graphviz can draw")},
        {0}};
    return formats[index];
}

static const struct option_spec options[] = {
    OPTION_CHOICE(0, "to", "FORMAT", &format, NULL, N_("how to write the tree (default: text)"),
                  .list_choices = list_formats, .given = &format_given,
                  .excludes = "summary report"),
    OPTION_FLAG(0, "summary", &summary, N_("report the lengths of the games instead of the tree")),
    OPTION_FILE(0, "verify", &verify, N_("play a saved tree against every secret, and report"),
                .excludes = "after"),
    OPTION_FILE(0, "after", &after, N_("start after the turns of a game in FILE")),
    OPTION_GROUP(mm_session_options),
    OPTION_GROUP(report_options),
    OPTION_GROUP(split_options),
    OPTION_END,
};

static struct command command = {
    .name = "mm-tree",
    .purpose = N_("write, measure or verify a whole Mastermind strategy"),
    .input = N_("a transcript"),
    .example = "mm-tree --strategy optimal -o best.tree\nmm-tree --verify best.tree",
    .options = options,
};

static struct mm_saved_tree saved;

static void report_summary(void)
{
    struct mm_summary games;
    mm_tree_summarize(&saved.tree, &games);
    const struct mm_code first = mm_code_at(&saved.notation.space, saved.tree.nodes->guess);
    char mean[32];
    snprintf(mean, sizeof mean, "%.4f", (double)games.total / (double)games.secrets);
    report_number("secrets", games.secrets);
    report_number("total", games.total);
    report_digits("mean", mean);
    report_number("worst", games.worst);
    report_text("first", mm_code_text(&saved.notation, &first).text);
    report_numbers("histogram", games.histogram, games.worst);
}

static void write_tree(const struct record *record)
{
    /* Without a %% line there is no label, so a saved tree's report equals a fresh one's. */
    const char *label = record->marked ? record->label : "";
    cli_begin_record(record->index, record->marked && !summary && format == TEXT ? label : NULL);
    if (summary) {
        report_begin(label, record->marked);
        report_summary();
        report_end();
    } else if (format == DOT) {
        mm_saved_write_dot(cli_output(), &saved, label);
    } else {
        mm_saved_write_text(cli_output(), &saved);
    }
}

/* A longer one could be written, but not read back. */
static bool check_length(const struct mm_transcript *game, struct error *error)
{
    struct mm_summary games;
    mm_tree_summarize(&saved.tree, &games);
    return game->count + games.worst <= MM_TREE_DEPTH_MAX ||
           error_at(error, mm_transcript_end(game),
                    _("the game is longer than the limit of %d turns"), MM_TREE_DEPTH_MAX);
}

static enum status build(struct mm_session *session, const struct record *record,
                         struct error *error)
{
    const struct mm_transcript *game = &session->game;
    mm_session_reset_depth(session, game->count);
    enum mm_outcome outcome =
        mm_solver_tree(session->solver, game->turns, game->count, &saved.tree, error);
    if (outcome == MM_FOUND && game->count > 0 && !check_length(game, error))
        outcome = MM_REFUSED;
    if (outcome == MM_ALREADY_WON) {
        error_describe(error, mm_transcript_end(game), _("the game is already won"));
    } else if (outcome == MM_TOO_DEEP) {
        error->position = mm_transcript_end(game);
    } else if (outcome == MM_FOUND) {
        saved.notation = session->notation;
        saved.before = *game;
        write_tree(record);
    }
    mm_saved_free(&saved);
    return mm_session_status(outcome);
}

static enum status verify_tree(struct mm_session *session, const struct record *record,
                               struct error *error)
{
    enum status status = STATUS_TROUBLE;
    if (mm_saved_read(record->reader, &saved, error) &&
        mm_options_agree(&saved.notation, saved.file, error))
        status = mm_saved_verify(&saved, session->options.max_depth, error) ? STATUS_DONE
                                                                            : STATUS_NEGATIVE;
    if (status == STATUS_DONE)
        write_tree(record);
    mm_saved_free(&saved);
    return status;
}

static void settle_options(void)
{
    const char *path = cli_output_path();
    if (!format_given && !summary && path &&
        (path_has_ending(path, ".dot") || path_has_ending(path, ".gv"))) {
        format = DOT;
        format_given = true;
    }
    summary |= report_has_rows() || (verify && !format_given);
    if (summary)
        report_declare(keys);
    if (verify) {
        mm_session_warn_unused("--verify");
        command.input = N_("a strategy tree");
    }
}

int main(int argc, char **argv)
{
    static struct mm_session session;
    cli_start(&command, argc, argv);
    settle_options();
    mm_session_start(&session, NULL);
    if (verify || after) {
        char *paths[] = {memory_copy_string(verify ? verify : after), NULL};
        if (verify)
            mm_session_each_record(&session, paths, verify_tree);
        else
            mm_session_each_game(&session, paths, build);
        free(paths[0]);
    } else {
        struct error error;
        mm_session_report_failure(build(&session, &(struct record){0}, &error), "", &error);
    }
    mm_session_end(&session);
    return cli_finish();
}
