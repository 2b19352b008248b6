#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "cli/mm/private.h"
#include "cli/report/report.h"

static unsigned strategy;
static bool consistent, strategy_given, least_depth;
static const char *first;
static uint64_t max_depth, max_memory, width;
static struct mm_notation notation;
static struct mm_solver_options described;
static struct mm_total_range range;

static struct choice list_strategies(size_t index)
{
    const struct mm_strategy *row = mm_strategies[index];
    return row ? (struct choice){row->name, row->meaning} : (struct choice){0};
}

static bool parse_depth(const char *text, struct error *error)
{
    max_depth = 0;
    least_depth = strcmp(text, "least") == 0;
    return least_depth ||
           (number_parse_count(text, &max_depth) && max_depth >= 1 &&
            max_depth <= MM_TREE_DEPTH_MAX) ||
           error_set(error,
                     _("'%s' is neither 'least' nor a whole number from 1 to the limit of %d"),
                     text, MM_TREE_DEPTH_MAX);
}

static bool describe_strategy(struct error *error)
{
    const struct mm_strategy *implied = width         ? &mm_deep
                                        : least_depth ? &mm_optimal
                                                      : mm_strategies[0];
    described = (struct mm_solver_options){
        .strategy = strategy_given ? mm_strategies[strategy] : implied,
        .consistent = consistent,
        .has_first = first != NULL,
        .max_depth = (unsigned)max_depth,
        .width = (uint32_t)width,
        .range = &range,
        .max_memory = (size_t)max_memory,
    };
    if (width && described.strategy != &mm_deep)
        return error_set(error, _("--width is only for the strategy deep"));
    if (least_depth && !described.strategy->searches)
        return error_set(error, _("--max-depth least needs the strategy optimal or deep"));
    return mm_options_parse_code(&notation, "--first", first, &described.first, error);
}

static const struct option_spec strategy_options[] = {
    OPTION_CHOICE(0, "strategy", "NAME", &strategy, NULL,
                  N_("how guesses are chosen (default: knuth)"), .list_choices = list_strategies,
                  .given = &strategy_given),
    OPTION_COUNT(0, "width", "K", &width, 1, UINT32_MAX,
                 N_("make deep try at most K guesses at each position (default: 64, or 8 without "
                    "white pegs)")),
    OPTION_FLAG(0, "consistent", &consistent, N_("play only guesses that could be the secret")),
    OPTION_TEXT(0, "first", "CODE", &first, N_("open with this guess")),
    OPTION_CALL(
        0, "max-depth", "N", parse_depth,
        N_("allow no game of more than N turns; with 'least', the smallest N that is possible"),
        .choices = (const char *const[]){"least", NULL}),
    OPTION_BYTES(0, "max-memory", &max_memory,
                 N_("keep the search within this memory (default: half of the machine's)")),
    OPTION_END,
};

const struct option_spec mm_session_options[] = {
    OPTION_SHARED(strategy_options, "mm-tree"),
    OPTION_SHARED(mm_space_options, "mm-score"),
    OPTION_SHARED(mm_names_options, "mm-score"),
    OPTION_SHARED(mm_replies_options, "mm-score"),
    OPTION_SHARED(mm_secrets_options, "mm-gen"),
    OPTION_CHECK(describe_strategy),
    OPTION_REMEDY(MM_PLAY_SIMPLE, N_("try --strategy simple")),
    OPTION_REMEDY(MM_ALLOW_MEMORY, N_("allow it with --max-memory")),
    OPTION_END,
};

/* NOLINTBEGIN(bugprone-signal-handler): with these formats, no call here locks or allocates. */
static void tell_bounds(int number)
{
    char text[256];
    const char *name = cli_command()->name;
    const int size =
        range.most ? snprintf(text, sizeof text,
                              _("%s: stopped; the least total for %zu secrets is from %u to %u\n"),
                              name, range.secrets, range.least, range.most)
                   : snprintf(text, sizeof text,
                              _("%s: stopped; the least total for %zu secrets is %u or more\n"),
                              name, range.secrets, range.least);
    if (range.secrets && isatty(STDERR_FILENO))
        (void)!write(STDERR_FILENO, "\n", 1);
    if (range.secrets)
        (void)!write(STDERR_FILENO, text, MIN((size_t)size, sizeof text - 1));
    draft_die_of_signal(number);
}
/* NOLINTEND(bugprone-signal-handler) */

static void catch_stops(void)
{
    static const int stops[] = {SIGHUP, SIGINT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        if (signal(stops[i], tell_bounds) == SIG_IGN)
            signal(stops[i], SIG_IGN);
}

void mm_session_warn_unused(const char *option)
{
    if (least_depth)
        cli_usage_error(_("--max-depth needs a number with %s"), option);
    if (strategy_given || width || consistent || first)
        error_warn(NOWHERE, _("--strategy, --consistent and --first have no effect with %s"),
                   option);
}

static void load_tree(struct mm_session *session, const char *path)
{
    struct error error;
    struct mm_saved_tree *saved = session->saved = memory_new(1, sizeof *saved);
    struct reader *reader = input_open(path, N_("a strategy tree"), &error);
    if (!reader)
        cli_die(&error);
    const bool good = mm_saved_read(reader, saved, &error) &&
                      (!reader_next_record(reader) ||
                       error_at(&error, reader_position(reader),
                                _("a second tree starts here, but only one can be played"))) &&
                      mm_options_agree(&saved->notation, saved->file, &error);
    reader_close(reader);
    if (!good)
        cli_die(&error);
    if (max_depth && !mm_saved_verify(saved, (unsigned)max_depth, &error)) {
        mm_session_report_failure(STATUS_NEGATIVE, "", &error);
        exit(cli_finish());
    }
    session->notation = saved->notation;
}

void mm_session_start(struct mm_session *session, const char *tree_path)
{
    session->notation = notation;
    session->options = described;
    if (described.strategy->proves)
        catch_stops();
    if (tree_path)
        load_tree(session, tree_path);
    /* A style from the options lasts only until the input shows one. */
    session->notation.style_known = false;
}

void mm_session_end(struct mm_session *session)
{
    mm_solver_free(session->solver);
    if (session->saved)
        mm_saved_free(session->saved);
    free(session->saved);
}

/* Fixes the pegs and makes the solver, once. It exits if the game is too large. */
static void prepare_solver(struct mm_session *session)
{
    if (session->solver)
        return;
    struct error error;
    mm_options_fix_pegs(&session->notation);
    session->solver = mm_solver_new(&session->notation.space, &session->options, &error);
    if (!session->solver)
        cli_die(&error);
}

void mm_session_reset_depth(struct mm_session *session, size_t turns)
{
    prepare_solver(session);
    /* Whatever makes this fail makes the work that follows fail too. */
    if (least_depth)
        mm_solver_set_least_depth(session->solver, session->game.turns, turns, &(struct error){0});
    else
        mm_solver_set_depth(session->solver, session->options.max_depth);
    session->has_depth = true;
}

enum status mm_session_read(struct mm_session *session, struct mm_lines *lines, struct error *error)
{
    session->has_depth = false;
    if (!mm_transcript_read(lines, &session->game, error) ||
        !mm_space_check_listable(&session->notation.space, error))
        return STATUS_TROUBLE;
    return mm_session_check(session, error);
}

enum status mm_session_check(const struct mm_session *session, struct error *error)
{
    static const enum status statuses[] = {[MM_SOUND] = STATUS_DONE,
                                           [MM_CONTRADICTORY] = STATUS_NEGATIVE,
                                           [MM_IMPOSSIBLE_REPLY] = STATUS_TROUBLE};
    return statuses[mm_transcript_diagnose(&session->notation, &session->game, error)];
}

enum status mm_session_guess(struct mm_session *session, struct mm_code *guess, struct error *error)
{
    const struct mm_transcript *game = &session->game;
    if (session->saved)
        return mm_saved_next(session->saved, game->turns, game->count, guess, error)
                   ? STATUS_DONE
                   : STATUS_TROUBLE;
    if (!session->has_depth)
        mm_session_reset_depth(session, game->count);
    const enum mm_outcome outcome =
        mm_solver_next(session->solver, game->turns, game->count, guess, error);
    if (outcome == MM_FOUND && game->count + 1 == session->tries)
        mm_fits_last_guess(&session->notation.space, game->turns, game->count, guess);
    return mm_session_status(outcome);
}

enum status mm_session_status(enum mm_outcome outcome)
{
    return outcome == MM_FOUND     ? STATUS_DONE
           : outcome == MM_REFUSED ? STATUS_TROUBLE
                                   : STATUS_NEGATIVE;
}

bool mm_session_is_lost(const struct mm_session *session, const char *secret, struct error *error)
{
    if (!session->tries || session->game.count < session->tries)
        return false;
    error_describe(error, NOWHERE, _("%s was not found by turn %zu; see --tries"), secret,
                   session->tries);
    return true;
}

bool mm_session_is_won(const struct mm_session *session)
{
    for (size_t turn = 0; turn < session->game.count; turn++)
        if (mm_reply_wins(&session->notation.space, session->game.turns[turn].reply))
            return true;
    return false;
}

void mm_session_report_failure(enum status status, const char *label, const struct error *error)
{
    if (status == STATUS_NEGATIVE)
        report_negative(label, error);
    else if (status == STATUS_TROUBLE)
        report_error(label, error);
}

struct record_call {
    struct mm_session *session;
    mm_record_handler *handle;
};

static bool call_handler(const struct record *record, void *context, struct error *error)
{
    const struct record_call *record_call = context;
    const enum status status = record_call->handle(record_call->session, record, error);
    if (status == STATUS_NEGATIVE)
        report_negative(record->label, error);
    return status != STATUS_TROUBLE;
}

void mm_session_each_record(struct mm_session *session, char *const *paths,
                            mm_record_handler *handle)
{
    struct record_call record_call = {session, handle};
    input_each_record(paths, call_handler, &record_call);
}

static bool call_for_each_game(const struct record *record, void *context, struct error *error)
{
    const struct record_call *call = context;
    struct mm_lines lines = {record->reader, &call->session->notation, .content = MM_TURNS};
    struct record part = *record;
    struct buffer label = {0};
    for (size_t number = 1; number == 1 || lines.has_next_game; number++) {
        enum status status = mm_session_read(call->session, &lines, error);
        if (number > 1 || lines.has_next_game) {
            label.length = 0;
            if (*lines.first_game.text)
                buffer_puts(&label, lines.first_game.text);
            else
                buffer_printf(&label, "%s%s%zu", record->label, *record->label ? " " : "", number);
            part.label = buffer_string(&label);
            part.marked = cli_output_has_markers();
        }
        if (status == STATUS_DONE)
            status = call->handle(call->session, &part, error);
        if (status == STATUS_NEGATIVE)
            report_negative(part.label, error);
        if (status == STATUS_TROUBLE && !lines.has_next_game) {
            buffer_free(&label);
            return false;
        }
        input_end_part(&part, status == STATUS_TROUBLE ? error : NULL, lines.has_next_game);
    }
    buffer_free(&label);
    return true;
}

void mm_session_each_game(struct mm_session *session, char *const *paths, mm_record_handler *handle)
{
    input_each_record(paths, call_for_each_game, &(struct record_call){session, handle});
}
