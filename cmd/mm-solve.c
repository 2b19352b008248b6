#include "cli/mm/mm.h"
#include "cli/report/report.h"

static bool next, candidates, ask, review, tries_given;
static uint64_t tries = MM_CLASSIC_TRIES;
static const char *tree;

static const struct option_spec options[] = {
    OPTION_FLAG(0, "next", &next, N_("read the turns of a game, and print the next guess"),
                .family = "mode"),
    OPTION_FLAG(0, "candidates", &candidates,
                N_("read the turns of a game, and print the secrets that still fit"),
                .family = "mode"),
    OPTION_FLAG(0, "review", &review, N_("read the turns of a game, and rate each guess"),
                .family = "mode"),
    OPTION_FLAG(0, "ask", &ask,
                N_("print each guess, then read its reply, or 'undo' to take one back"),
                .family = "mode", .excludes = "report split"),
    OPTION_COUNT(0, "tries", "N", &tries, 1, MM_TURNS_MAX,
                 N_("give up after N guesses (default: 12)"), .given = &tries_given),
    OPTION_FILE(0, "tree", &tree, N_("play a strategy that mm-tree saved"), .excludes = "review"),
    OPTION_GROUP(mm_session_options),
    OPTION_GROUP(report_options),
    OPTION_GROUP(split_options),
    OPTION_REMEDY(MM_READ_TRANSCRIPT,
                  N_("for advice on a game, give --next, --candidates or --review")),
    OPTION_END,
};

static struct command command = {
    .name = "mm-solve",
    .purpose = N_("break a Mastermind code, or advise on a game"),
    .forms = {"[SECRET...]", "--next|--candidates|--review [FILE...]", "--ask [FILE]"},
    .input = N_("secrets"),
    .example = "mm-solve RBJV\necho 'RRBB 1 1' | mm-solve --next",
    .options = options,
};

static void check_usage(char *const *operands)
{
    if (ask && operands[0] && operands[1])
        cli_usage_error(_("unexpected operand '%s'"), operands[1]);
    if (tree)
        mm_session_warn_unused("--tree");
}

int main(int argc, char **argv)
{
    static struct mm_session session;
    char **operands = cli_start(&command, argc, argv);
    check_usage(operands);
    mm_session_start(&session, tree);
    session.tries = next && !tries_given ? 0 : tries;
    if (next || candidates || review)
        command.input = N_("a transcript");

    if (next)
        mm_solve_next(&session, operands);
    else if (candidates)
        mm_solve_candidates(&session, operands);
    else if (review)
        mm_solve_review(&session, operands);
    else if (ask)
        mm_solve_ask(&session, *operands);
    else
        mm_solve_secrets(&session, operands);
    mm_session_end(&session);
    return cli_finish();
}
