#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "cli/private.h"
#include "unit.h"

enum { REMEDY_MORE = 1, REMEDY_UNKNOWN };

static bool quiet, fast, slow, all, help, count_given;
static uint64_t count, memory;
static double share;
static const char *name;
static unsigned shape, side, checks;

static struct choice list_shapes(size_t index)
{
    static const struct choice shapes[] = {{"ring", "a round one"}, {"box", "a square one"}, {0}};
    return shapes[index];
}

static const struct option_spec *list_speeds(size_t index)
{
    static const struct option_spec speeds[] = {
        OPTION_FLAG(0, "fast", &fast, "hurry", .family = "speed"),
        OPTION_FLAG(0, "slow", &slow, "linger", .family = "speed"),
    };
    return index < COUNT_OF(speeds) ? &speeds[index] : NULL;
}

static bool parse_vowel(const char *text, struct error *error)
{
    return strpbrk(text, "aeiou") || error_set(error, "no vowel");
}

static bool check_count(struct error *error)
{
    checks++;
    return count != 13 || error_set(error, "unlucky");
}

static const char *edge;

static bool parse_edge(const char *text, struct error *error)
{
    (void)error;
    edge = text ? text : "none";
    return true;
}

static bool is_edge(const char *word)
{
    return *word == '@';
}

static const struct option_spec shared[] = {
    OPTION_FLAG('q', "quiet", &quiet, "say less"),
    OPTION_FLAG(0, "help", &help, "explain"),
    OPTION_FLAG(0, "name", &quiet, "hidden by the command's own"),
    OPTION_END,
};

static const struct option_spec table[] = {
    OPTION_COUNT('n', "count", "N", &count, 1, 2000, "how many", .given = &count_given),
    OPTION_BYTES(0, "memory", &memory, "how much"),
    OPTION_REAL(0, "share", "P", &share, 0, 1, "what part"),
    OPTION_TEXT(0, "name", "TEXT", &name, "what to call it"),
    OPTION_CHOICE(0, "side", "SIDE", &side, ((const char *const[]){"left", "right", NULL}),
                  "where"),
    OPTION_CHOICE(0, "shape", "SHAPE", &shape, NULL, "which", .list_choices = list_shapes),
    OPTION_CALL(0, "word", "WORD", parse_vowel, "a word"),
    OPTION_CALL(0, "trim", "[@EDGE]", parse_edge, "cut", .alias = "cut", .is_value = is_edge,
                .value_is_optional = true),
    OPTION_FLAG(0, "all", &all, "everything", .excludes = "count speed quietly"),
    OPTION_LISTED(list_speeds),
    OPTION_GROUP(shared),
    OPTION_CHECK(check_count),
    OPTION_REMEDY(REMEDY_MORE, "raise --memory"),
    OPTION_END,
};

static struct option_list listed(void)
{
    struct option_list list = {0};
    options_add(&list, table);
    return list;
}

static char **operands;

/* Returns the mistake in these words, or "" if there is none. */
static const char *parse(const char *line)
{
    static char words[200], *argv[20];
    static struct error error;
    int argc = 0;
    snprintf(words, sizeof words, "try %s", line);
    for (char *word = strtok(words, " "); (argv[argc] = word); word = strtok(NULL, " "))
        argc++;
    struct option_list list = listed();
    operands = options_parse(&list, argc, argv, &error);
    return operands ? "" : error.message;
}

START_TEST(each_kind_stores_its_value)
{
    ck_assert_str_eq(parse("-qn1e3 --memory 2K --share=0.25 --name x --side RIGHT --shape box"),
                     "");
    ck_assert(quiet && count_given && !all && !*operands);
    ck_assert_uint_eq(count, 1000);
    ck_assert_uint_eq(memory, 2048);
    ck_assert_double_eq(share, 0.25);
    ck_assert_str_eq(name, "x");
    ck_assert(side == 1 && shape == 1);
}

START_TEST(a_value_may_be_optional_and_a_name_have_an_alias)
{
    ck_assert_str_eq(parse("a --cut @top b"), "");
    ck_assert_str_eq(edge, "@top");
    ck_assert(*operands[0] == 'a' && *operands[1] == 'b' && !operands[2]);
    ck_assert_str_eq(parse("--trim b"), "");
    ck_assert_str_eq(edge, "none");
    ck_assert_str_eq(operands[0], "b");
}

START_TEST(operands_stand_anywhere)
{
    ck_assert_str_eq(parse("a --fast - -- -q"), "");
    ck_assert(fast && !quiet && !count_given);
    ck_assert_str_eq(operands[0], "a");
    ck_assert_str_eq(operands[1], "-");
    ck_assert_str_eq(operands[2], "-q");
    ck_assert_ptr_null(operands[3]);
}

START_TEST(a_mistake_names_the_option_and_the_cause)
{
    static const char *const cases[][2] = {
        {"--none", "unknown option '--none'"},
        {"-qz", "unknown option '-z'"},
        {"-n", "--count needs a value"},
        {"--quiet=1", "--quiet takes no value"},
        {"-n 0", "-n: '0' is not a whole number from 1 to the limit of 2000"},
        {"--count 2001", "--count: '2001' is not a whole number from 1 to the limit of 2000"},
        {"-n 1 -n 2000 --share 0 --share 1 --word sea", ""},
        {"--memory 0", "--memory: '0' is not a size such as 500M or 2G"},
        {"--share 1.5", "--share: '1.5' is not a number from 0 to 1"},
        {"--share nan", "--share: 'nan' is not a number from 0 to 1"},
        {"--side up", "--side: 'up' is not one of: left, right"},
        {"--shape bo", "--shape: 'bo' is not one of: ring, box; did you mean 'box'?"},
        {"--word sky", "--word: no vowel"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(parse(cases[i][0]), cases[i][1]);
}

START_TEST(conflicts_hold_in_either_order)
{
    ck_assert_str_eq(parse("--all -n 2"), "--count and --all cannot be used together");
    ck_assert_str_eq(parse("-n 2 --all"), "--count and --all cannot be used together");
    ck_assert_str_eq(parse("--slow --fast"), "--fast and --slow cannot be used together");
    ck_assert_str_eq(parse("--slow --all"), "--all and --slow cannot be used together");
    ck_assert_str_eq(parse("--fast --fast -n 2"), "");
    ck_assert_str_eq(parse("--all --quiet"), ""); /* "quietly" is another word */
    ck_assert_str_eq(parse("--fast --slow -n 13 --help"), "");
}

START_TEST(a_check_runs_once_after_all_is_read)
{
    ck_assert_str_eq(parse("-n 13 -n 12"), "");
    ck_assert_uint_eq(checks, 1);
    ck_assert_str_eq(parse("-n 13"), "unlucky");
}

START_TEST(only_a_listed_remedy_has_advice)
{
    const struct option_list list = listed();
    ck_assert_str_eq(options_advice(&list, &(struct error){.remedy = REMEDY_MORE}),
                     "raise --memory");
    ck_assert_ptr_null(options_advice(&list, &(struct error){.remedy = REMEDY_UNKNOWN}));
    ck_assert_ptr_null(options_advice(&list, &(struct error){0}));
}

static const char *described(const char *what)
{
    const struct option_list list = listed();
    const struct command command = {
        "try", "test things", {"[FILE...]"}, .example = "try -q", .all = &list, .own_count = 11};
    static struct writer *out;
    if (out)
        writer_discard(out);
    out = writer_open_memory();
    help_find_describer(what)(out, &command);
    return writer_text(out);
}

START_TEST(help_is_written_from_the_table)
{
    ck_assert_str_eq(described("help"), "try - test things\n\n"
                                        "Usage: try [OPTION...] [FILE...]\n\n"
                                        "Example:\n  try -q\n\n"
                                        "Options:\n"
                                        "  -n, --count N           how many\n"
                                        "      --memory SIZE       how much\n"
                                        "      --share P           what part\n"
                                        "      --name TEXT         what to call it\n"
                                        "      --side SIDE         where\n"
                                        "      --shape SHAPE       which\n"
                                        "          ring            a round one\n"
                                        "          box             a square one\n"
                                        "      --word WORD         a word\n"
                                        "      --trim, --cut [@EDGE]\n"
                                        "                          cut\n"
                                        "      --all               everything\n"
                                        "      --fast              hurry\n"
                                        "      --slow              linger\n\n"
                                        "Common options:\n"
                                        "  -q, --quiet             say less\n"
                                        "      --help              explain\n\n"
                                        "The manual says more: man try\n"
                                        "For a tour of all the commands: man ludix\n");
}

START_TEST(shared_options_are_described_on_one_page)
{
    const struct option_spec sharing[] = {OPTION_SHARED(shared, "home"), OPTION_END};
    struct option_list list = {0};
    options_add(&list, sharing);
    for (int at_home = 0; at_home < 2; at_home++) {
        struct writer *out = writer_open_memory();
        manual_write_options(
            out, &(struct command){at_home ? "home" : "try", .all = &list, .own_count = 2});
        const char *text = writer_text(out);
        ck_assert_int_eq(strstr(text, "Say less.") != NULL, at_home);
        const char *referral = ".It Fl q , Fl -quiet , Fl -help\n.No See Xr home 1 .\n";
        ck_assert_int_eq(strstr(text, referral) == NULL, at_home);
        writer_discard(out);
    }
}

START_TEST(a_table_of_choices_reaches_the_manual_and_the_shells)
{
    static const char *const targets[] = {"options", "bash", "zsh", "fish"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        const char *text = described(targets[i]);
        ck_assert_msg(strstr(text, " box") && strstr(text, "slow"), "%s: %s", targets[i], text);
        ck_assert_ptr_null(strstr(text, "hidden"));
    }
    ck_assert_ptr_nonnull(strstr(described("options"), "square one"));
}

UNIT_TESTS(shared_options_are_described_on_one_page,
           a_value_may_be_optional_and_a_name_have_an_alias, each_kind_stores_its_value,
           operands_stand_anywhere, a_mistake_names_the_option_and_the_cause,
           conflicts_hold_in_either_order, a_check_runs_once_after_all_is_read,
           only_a_listed_remedy_has_advice, help_is_written_from_the_table,
           a_table_of_choices_reaches_the_manual_and_the_shells)
