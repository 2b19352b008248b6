/* Check runs each test in a process of its own, so each can be a whole command. */
#include "cli/private.h"
#include "cli/report/report.h"

#include <sys/mman.h>
#include <unistd.h>

#include "cli/cli.h"
#include "unit.h"

enum { REMEDY_MORE = 1 };

static const struct option_spec options[] = {
    OPTION_GROUP(report_verdict_options),
    OPTION_REMEDY(REMEDY_MORE, "give --more"),
    OPTION_END,
};

static void start(char *style)
{
    static const struct command command = {.name = "try", .options = options};
    static const char *const keys[] = {"name", "size", "shift", "fits", "counts", NULL};
    dup2(memfd_create("out", 0), STDOUT_FILENO);
    dup2(memfd_create("err", 0), STDERR_FILENO);
    cli_start(&command, 3, (char *[]){"try", "--lang=en", style, NULL});
    report_declare(keys);
}

static const char *written(int fd)
{
    static char text[1000];
    const ssize_t size = pread(fd, text, sizeof text - 1, 0);
    ck_assert_int_ge(size, 0);
    text[size] = '\0';
    return text;
}

/* A full record; a failed one with keys left out and awkward text; and a bad one. */
static void check_style(char *style, const char *expected)
{
    start(style);
    report_begin_verdict("a", true, true);
    report_text("name", "été");
    report_number("size", UINT64_MAX);
    report_signed("shift", -3);
    report_bool("fits", true);
    report_numbers("counts", (uint64_t[]){1, 20}, 2);
    report_lines("O.\n");
    report_end();
    report_begin_verdict("b # SKIP", true, false);
    report_text("name", "=\"x\"\t\\");
    report_bool("fits", false);
    report_end();
    report_error("c", &(struct error){{"in", 2, 3}, "too big", REMEDY_MORE});
    report_close();
    ck_assert_int_eq(cli_finish(), STATUS_TROUBLE);
    ck_assert_str_eq(written(STDOUT_FILENO), expected);
    ck_assert_str_eq(written(STDERR_FILENO), "try: in:2:3: too big; give --more\n");
}

START_TEST(text)
{
    check_style("--", "%% a\nname été\nsize 18446744073709551615\nshift -3\nfits yes\n"
                      "counts 1 20\nO.\n"
                      "%% b # SKIP\nname =\"x\"?\\\nfits no\n");
}

START_TEST(json)
{
    check_style("--json", "{\"label\": \"a\", \"name\": \"été\", \"size\": 18446744073709551615, "
                          "\"shift\": -3, \"fits\": true, \"counts\": [1, 20]}\n"
                          "{\"label\": \"b # SKIP\", \"name\": \"=\\\"x\\\"\\u0009\\\\\", "
                          "\"fits\": false}\n"
                          "{\"label\": \"c\", \"error\": \"in:2:3: too big; give --more\"}\n");
}

START_TEST(tsv)
{
    check_style("--tsv", "label\tname\tsize\tshift\tfits\tcounts\terror\n"
                         "a\tété\t18446744073709551615\t-3\tyes\t1 20\t\n"
                         "b # SKIP\t'=\"x\"?\\\t\t\tno\t\t\n"
                         "c\t\t\t\t\t\tin:2:3: too big; give --more\n");
}

START_TEST(tap)
{
    check_style("--tap", "TAP version 13\n"
                         "ok 1 - a\n# name été\n# size 18446744073709551615\n# shift -3\n"
                         "# fits yes\n# counts 1 20\n# O.\n"
                         "not ok 2 - b \\# SKIP\n# name =\"x\"?\\\n# fits no\n"
                         "not ok 3 - c\n1..3\n");
}

START_TEST(a_negative_answer_is_no_trouble)
{
    start("--json");
    report_negative("", &(struct error){.message = "none fits"});
    ck_assert_int_eq(cli_finish(), STATUS_NEGATIVE);
    ck_assert_str_eq(written(STDOUT_FILENO), "{\"error\": \"none fits\"}\n");
}

START_TEST(styles_exclude_each_other_and_only_checkers_offer_tap)
{
    struct option_list list = {0};
    struct error error;
    options_add(&list, report_options);
    ck_assert(!options_parse(&list, 2, (char *[]){"try", "--tap", NULL}, &error));
    ck_assert_str_eq(error.message, "unknown option '--tap'");
    options_add(&list, report_verdict_options);
    ck_assert(!options_parse(&list, 3, (char *[]){"try", "--tap", "--json", NULL}, &error));
    ck_assert_str_eq(error.message, "--json and --tap cannot be used together");
}

UNIT_TESTS(text, json, tsv, tap, a_negative_answer_is_no_trouble,
           styles_exclude_each_other_and_only_checkers_offer_tap)
