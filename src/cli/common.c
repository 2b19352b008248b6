/* The options that every command takes. */
#include "cli/private.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"

enum color_use { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

static const char *const color_names[] = {"auto", "always", "never", NULL};
static const char *const language_names[] = {"en", "fr", NULL};

static const char *output_path;
static uint64_t jobs;
static enum color_use color;
static enum language language;
static bool split, ends_with_nul, verbose, help, version;

static bool parse_split(const char *pattern, struct error *error)
{
    output_path = pattern;
    return files_check_numbered(pattern, error);
}

const struct option_spec split_options[] = {
    OPTION_CALL(0, "split", "PATTERN", parse_split,
                N_("write each record to a file of its own, named by PATTERN with its number in "
                   "place of %d or %03d"),
                .is_advanced = true, .excludes = "output report", .home = OPTION_TOUR,
                .given = &split),
    OPTION_END,
};

static bool apply(struct error *error)
{
    message_set_language(language);
    threads_set_limit(jobs);
    return cpu_read_environment(error);
}

const struct option_spec common_options[] = {
    OPTION_OUTPUT('o', "output", &output_path,
                  N_("write to FILE, which is replaced only once the result is whole")),
    OPTION_FLAG('z', "zero-terminated", &ends_with_nul,
                N_("end each record with a NUL, on input and output, as sort -z does")),
    OPTION_COUNT('j', "jobs", "N", &jobs, 1, THREADS_MAX,
                 N_("use at most N threads (default: the CPUs available)")),
    OPTION_CHOICE(0, "color", "WHEN", &color, color_names,
                  N_("use colour: auto (on a terminal), always or never"), .alias = "colour"),
    OPTION_CHOICE(0, "lang", "LANG", &language, language_names,
                  N_("language of messages: en or fr")),
    OPTION_FLAG('v', "verbose", &verbose, N_("say more on standard error, such as the seed")),
    OPTION_FLAG('h', "help", &help, N_("show the options and an example")),
    OPTION_FLAG(0, "version", &version, N_("show the version")),
    OPTION_REMEDY(READER_SPLIT_AT_NUL, N_("if a NUL ends each record, say -z")),
    OPTION_CHECK(apply),
    OPTION_END,
};

const char *common_request(void)
{
    return help ? "help" : version ? "version" : NULL;
}

void common_choose_language(char **argv)
{
    language = message_environment_language();
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        const char *value = text_starts_with(*argv, "--lang=") ? strchr(*argv, '=') + 1
                            : strcmp(*argv, "--lang") == 0     ? argv[1]
                                                               : NULL;
        if (value)
            language = strcasecmp(value, "fr") == 0 ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    }
    message_set_language(language);
}

const char *cli_output_path(void)
{
    const bool is_file = output_path && strcmp(output_path, "-") != 0;
    return is_file && !common_request() ? output_path : NULL;
}

bool cli_output_is_split(void)
{
    return split && !common_request();
}

bool cli_output_has_markers(void)
{
    return !cli_output_is_split() && !ends_with_nul;
}

bool common_ends_with_nul(void)
{
    return ends_with_nul;
}

static bool terminal_is_dumb(void)
{
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") == 0;
}

bool cli_takes_escapes(int fd)
{
    return isatty(fd) && !terminal_is_dumb();
}

bool cli_color_allowed(bool on_terminal)
{
    if (color != COLOR_AUTO)
        return color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    return on_terminal && !(no_color && *no_color) && !terminal_is_dumb();
}

bool cli_verbose(void)
{
    return verbose;
}
