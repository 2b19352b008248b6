#include "cli/common.h"

#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "base/macros.h"
#include "base/text.h"
#include "base/threads.h"
#include "cli/cli.h"
#include "cli/help.h"
#include "cli/version.h"

enum color_use { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

static const char *const color_names[] = {"auto", "always", "never", NULL};
static const char *const language_names[] = {"en", "fr", NULL};

static const char *output_path;
static uint64_t jobs;
static enum color_use color;
static enum language language;
static bool verbose, help, version;

static const struct option_spec common_options[] = {
    OPTION_FILE('o', "output", &output_path,
                N_("write to FILE, which is replaced only once the result is whole")),
    OPTION_COUNT('j', "jobs", "N", &jobs, 1, THREADS_MAX,
                 N_("use at most N threads (default: the CPUs available)")),
    OPTION_CHOICE(0, "color", "WHEN", &color, color_names,
                  N_("use colour: auto (on a terminal), always or never")),
    OPTION_CHOICE(0, "lang", "LANG", &language, language_names,
                  N_("language of messages: en or fr")),
    OPTION_FLAG('v', "verbose", &verbose, N_("say more on standard error, such as the seed")),
    OPTION_FLAG('h', "help", &help, N_("show the options and an example")),
    OPTION_FLAG(0, "version", &version, N_("show the version")),
    OPTION_END,
};

/* `command --describe WHAT` is how the build gets man sections and completions from the table. */
static const struct {
    const char *name;
    command_describer *write;
} describers[] = {
    {"synopsis", manual_write_synopsis}, {"options", manual_write_options},
    {"bash", completion_write_bash},     {"zsh", completion_write_zsh},
    {"fish", completion_write_fish},
};

static command_describer *find_describer(int argc, char **argv)
{
    if (argc != 3 || strcmp(argv[1], "--describe") != 0)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(describers); i++) {
        if (strcmp(argv[2], describers[i].name) == 0)
            return describers[i].write;
    }
    return NULL;
}

static void write_version(struct writer *out, const struct command *command,
                          const struct command_options *options)
{
    (void)options;
    writer_printf(out, "%s (ludix) %s\n", command->name, LUDIX_VERSION);
}

/* Looked for ahead of the other options, so that a mistake in them is told in that language. */
static enum language find_language(char **argv)
{
    enum language found = message_environment_language();
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        const char *value = text_starts_with(*argv, "--lang=") ? strchr(*argv, '=') + 1
                            : strcmp(*argv, "--lang") == 0     ? argv[1]
                                                               : NULL;
        if (value)
            found = strcmp(value, "fr") == 0 ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    }
    return found;
}

char **common_parse(const struct command *command, int argc, char **argv)
{
    struct command_options options = {0};
    options_add(&options.list, command->options);
    options.own = options.list.count;
    options_add(&options.list, common_options);

    language = find_language(argv);
    message_set_language(language);
    struct error error;
    char **operands = NULL;
    command_describer *describe = find_describer(argc, argv);
    if (!describe) {
        operands = options_parse(&options.list, argc, argv, &error);
        if (!operands)
            cli_usage_error("%s", error.message);
        message_set_language(language);
        describe = help ? help_write : version ? write_version : NULL;
    }
    if (describe) {
        output_path = NULL;
        describe(cli_output(), command, &options);
        exit(cli_finish());
    }
    if (!cpu_read_environment(&error))
        cli_die(&error);
    threads_set_limit(jobs);
    return operands;
}

const char *cli_output_path(void)
{
    return output_path && strcmp(output_path, "-") != 0 ? output_path : NULL;
}

bool cli_color_allowed(bool on_terminal)
{
    if (color != COLOR_AUTO)
        return color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return on_terminal && !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool cli_verbose(void)
{
    return verbose;
}
