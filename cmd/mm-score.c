#include <string.h>

#include "cli/cli.h"
#include "cli/mm/mm.h"
#include "cli/report/report.h"
#include "mm/format/format.h"

enum { SECRET, GUESS };

static const char *const keys[] = {"secret", "guess", "black", "white", NULL};
static bool explain;

static const struct option_spec options[] = {
    OPTION_FLAG(0, "explain", &explain, N_("show what each peg of the guess earned"),
                .excludes = "report"),
    OPTION_GROUP(mm_space_options),
    OPTION_GROUP(mm_names_options),
    OPTION_GROUP(mm_replies_options),
    OPTION_GROUP(report_options),
    OPTION_END,
};

static const struct command command = {
    .name = "mm-score",
    .purpose = N_("count the black and white pegs of Mastermind guesses"),
    .forms = {"SECRET GUESS...", "[SECRET]"},
    .input = N_("guesses (with no operand, lines of SECRET GUESS)"),
    .example = "mm-score RBJV RRGV\necho 'RBJV VJBR' | mm-score --explain",
    .options = options,
};

struct scorer {
    struct mm_notation notation;
    struct mm_code pair[2];
    bool has_secret;
    bool has_batch;
    struct mm_batch batch;
};

static void write_score(const struct scorer *scorer, const char *label)
{
    const struct mm_code *secret = &scorer->pair[SECRET], *guess = &scorer->pair[GUESS];
    const struct mm_reply reply = mm_score(&scorer->notation.space, secret, guess);
    if (report_has_rows()) {
        report_begin(label, false);
        report_text("secret", mm_code_text(&scorer->notation, secret).text);
        mm_report_turn(&scorer->notation, &(struct mm_turn){*guess, reply});
        report_end();
        return;
    }
    mm_reply_write(cli_output(), &scorer->notation.space, reply);
    if (explain)
        mm_explain_write(cli_output(), &scorer->notation, secret, guess);
}

/* The first valid line sets the notation, so the lines like it can be scored in a batch. */
static void score_ahead(struct scorer *scorer, struct reader *reader)
{
    if (!scorer->has_batch)
        mm_batch_init(&scorer->batch, &scorer->notation,
                      scorer->has_secret ? &scorer->pair[SECRET] : NULL);
    scorer->has_batch = true;
    mm_batch_score(&scorer->batch, reader, cli_output());
}

static bool score_lines(const struct record *record, void *context, struct error *error)
{
    struct scorer *scorer = context;
    struct mm_lines lines = {record->reader, &scorer->notation,
                             .content = scorer->has_secret ? MM_GUESSES : MM_PAIRS};
    while (mm_lines_next(&lines)) {
        if (scorer->has_secret ? !mm_lines_code(&lines, &scorer->pair[GUESS], error)
                               : !mm_lines_pair(&lines, scorer->pair, error)) {
            report_error(record->label, error);
            continue;
        }
        write_score(scorer, record->label);
        if (!explain && !report_has_rows())
            score_ahead(scorer, record->reader);
    }
    return mm_lines_check(&lines, error);
}

int main(int argc, char **argv)
{
    char **operands = cli_start(&command, argc, argv);
    struct scorer scorer = {.notation = mm_options_notation()};
    scorer.has_secret = operands[0] && (operands[1] || strcmp(operands[0], "-") != 0);
    struct error error;
    if (scorer.has_secret &&
        !mm_options_parse_operand(&scorer.notation, *operands++, &scorer.pair[SECRET], &error))
        cli_die(&error);

    report_declare(keys);
    char *const standard_input[] = {NULL};
    if (!*operands)
        input_each_record(standard_input, score_lines, &scorer);
    for (; *operands; operands++) {
        if (strcmp(*operands, "-") == 0)
            input_each_record(standard_input, score_lines, &scorer);
        else if (mm_options_parse_operand(&scorer.notation, *operands, &scorer.pair[GUESS], &error))
            write_score(&scorer, "");
        else
            report_error("", &error);
    }
    return cli_finish();
}
