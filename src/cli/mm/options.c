#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/mm/mm.h"
#include "cli/report/report.h"

enum replies { BOTH, BLACK };

static uint64_t pegs, colors;
static const char *alphabet, *names, *secrets_path;
static bool no_repeat, replies_given;
static unsigned replies;
static struct mm_notation described;
static struct mm_secrets_list listed;

static bool describe_game(struct error *error)
{
    const struct mm_space space = {(unsigned)pegs, (unsigned)colors, no_repeat,
                                   .black_only = replies == BLACK};
    if (!names)
        return mm_notation_init(&described, space, alphabet, error);
    const struct line line = {.text = names, .length = strlen(names)};
    struct mm_word words[MM_WORDS_MAX];
    const struct mm_phrase phrase = mm_words_split(&line, words);
    for (size_t i = 1; i < phrase.count; i++)
        if (words[i].after == ' ' && strchr(names, ','))
            return error_set(error, _("a colour's name is one word, as in light-blue, not '%s'"),
                             mm_phrase_excerpt(mm_phrase_part(phrase, i - 1, i + 1)).text);
    return mm_phrase_check_fields(phrase, error) &&
           mm_notation_init_named(&described, space, alphabet, phrase, error);
}

const struct option_spec mm_space_options[] = {
    OPTION_COUNT(0, "pegs", "N", &pegs, 1, MM_PEGS_MAX,
                 N_("pegs in a code (default: 4, or as many as in any code that you give)")),
    OPTION_COUNT(0, "colors", "N", &colors, 1, MM_COLORS_MAX,
                 N_("colours in the game (default: 6)"), .alias = "colours"),
    OPTION_TEXT(0, "alphabet", "SYMBOLS", &alphabet,
                N_("a letter or digit for each colour (default: RBJVOG)")),
    OPTION_FLAG(0, "no-repeat", &no_repeat, N_("no secret or guess has a colour twice")),
    OPTION_CHECK(describe_game),
    OPTION_REMEDY(MM_CHANGE_COLORS, N_("for other colours, see --colors and --alphabet")),
    OPTION_REMEDY(MM_GIVE_PEGS, N_("for a game of one or two pegs, give --pegs")),
    OPTION_END,
};

const struct option_spec mm_names_options[] = {
    OPTION_TEXT(0, "names", "LIST", &names, N_("a name for each colour, as in pink,purple,teal")),
    OPTION_END,
};

static struct choice list_replies(size_t index)
{
    static const struct choice choices[] = {[BOTH] = {"both", N_("black and white pegs")},
                                            [BLACK] = {"black", N_("black pegs only")},
                                            {0}};
    return choices[index];
}

const struct option_spec mm_replies_options[] = {
    OPTION_CHOICE(0, "replies", "PEGS", &replies, NULL, N_("what a reply counts (default: both)"),
                  .list_choices = list_replies, .given = &replies_given),
    OPTION_END,
};

/* A fault in the file is not a usage error, so it gets no pointer to --help. */
static bool read_secrets(struct error *error)
{
    struct reader *reader = secrets_path ? input_open(secrets_path, N_("secrets"), error) : NULL;
    if (secrets_path && (!reader || !mm_secrets_read(&listed, reader, &described, error)))
        cli_die(error);
    reader_close(reader);
    return true;
}

const struct option_spec mm_secrets_options[] = {
    OPTION_FILE(0, "secrets", &secrets_path,
                N_("only the codes in FILE can be the secret; any code can be guessed")),
    OPTION_CHECK(read_secrets),
    OPTION_END,
};

struct mm_notation mm_options_notation(void)
{
    return described;
}

void mm_options_fix_pegs(struct mm_notation *notation)
{
    struct error error;
    if (!mm_notation_fix_pegs(notation, &error))
        cli_usage_error("%s", error.message);
}

bool mm_options_parse_code(struct mm_notation *notation, const char *option, const char *text,
                           struct mm_code *code, struct error *error)
{
    *notation = described;
    return !text || mm_parse_text(notation, text, code, error) ||
           error_set(error, "%s: %s", option, cli_error_text(error).text);
}

bool mm_options_parse_operand(struct mm_notation *notation, const char *text, struct mm_code *code,
                              struct error *error)
{
    if (mm_parse_text(notation, text, code, error))
        return true;
    struct error misplaced;
    error_describe(&misplaced, NOWHERE, _("'%s' is not a code"), text);
    if (strlen(text) > 1 && options_guess(cli_command()->all, text, &misplaced))
        *error = misplaced;
    if (access(text, F_OK) != 0)
        return false;
    error_describe(error, NOWHERE,
                   _("'%s' is a file, not a code; to read codes from it, put < before it"), text);
    return error_suggest(error, MM_READ_TRANSCRIPT);
}

static bool same_secrets(const struct mm_secrets *a, const struct mm_secrets *b)
{
    return b && a->count == b->count &&
           memcmp(a->codes, b->codes, a->count * sizeof *a->codes) == 0;
}

bool mm_options_agree(const struct mm_notation *saved, const char *path, struct error *error)
{
    const char *other = NULL;
    if (pegs && pegs != saved->space.pegs)
        other = "--pegs";
    else if (colors && colors != saved->space.colors)
        other = "--colors";
    else if (alphabet && strcasecmp(alphabet, saved->alphabet) != 0)
        other = "--alphabet";
    else if (no_repeat && !saved->space.no_repeat)
        other = "--no-repeat";
    else if (names && memcmp(described.names, saved->names, sizeof saved->names) != 0)
        other = "--names";
    else if (replies_given && described.space.black_only != saved->space.black_only)
        other = "--replies";
    else if (secrets_path && !same_secrets(listed.secrets, saved->space.secrets))
        other = "--secrets";
    return !other || error_at(error, (struct position){.file = path},
                              _("the file is for another game than %s says"), other);
}

void mm_report_turn(const struct mm_notation *notation, const struct mm_turn *turn)
{
    report_text("guess", mm_code_text(notation, &turn->guess).text);
    report_number("black", turn->reply.black);
    if (!notation->space.black_only)
        report_number("white", turn->reply.white);
}
