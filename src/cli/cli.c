/* A command's start and end. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli/private.h"

static struct command running;
static struct option_list options;

void cli_warn_of_picture_name(const char *path)
{
    static const char *const endings[] = {".png", ".gif", ".svg", ".jpg", ".jpeg"};
    const char *advice = text_starts_with(running.name, "life-") ? _("life-render makes pictures")
                         : text_starts_with(running.name, "mario-")
                             ? _("mario-render makes pictures")
                             : _("give it another ending");
    for (size_t i = 0; path && i < COUNT_OF(endings); i++) {
        if (path_has_ending(path, endings[i]) && !text_ends_with(running.name, "-render"))
            error_warn((struct position){.file = path}, _("this file will hold text; %s"), advice);
    }
}

_Noreturn static void refuse_operand(const char *operand)
{
    struct error error;
    error_describe(&error, NOWHERE, _("unexpected operand '%s'"), operand);
    const char *dot = strrchr(operand, '.');
    if (!options_guess(&options, operand, &error) && dot && text_is_letter(dot[1]))
        nearest_suggest(&(struct nearest){.best = operand}, "-o ", &error);
    cli_usage_error("%s", error.message);
}

char **cli_start(const struct command *command, int argc, char **argv)
{
    running = *command;
    running.all = &options;
    options_add(&options, running.options);
    running.own_count = options.count;
    options_add(&options, common_options);
    common_choose_language(argv);
    /* A parent may have ignored SIGPIPE, and a file size limit should be a message. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    output_speak_for(&running);

    /* `command --describe WHAT` is how the build gets man sections and completions. */
    const bool is_build = argc == 3 && strcmp(argv[1], "--describe") == 0;
    command_describer *describe = is_build ? help_find_describer(argv[2]) : NULL;
    struct error error;
    char **operands = describe ? argv + argc : options_parse(&options, argc, argv, &error);
    if (!operands)
        cli_usage_error("%s", cli_error_text(&error).text);
    describe = describe ? describe : help_find_describer(common_request());
    if (!describe && *operands && !command->forms[0])
        refuse_operand(*operands);

    /* Opened now, so that a bad path is known before the work rather than after it. */
    if (!describe)
        guard_destinations();
    output_open();
    if (describe) {
        describe(cli_output(), &running);
        exit(cli_finish());
    }
    cli_warn_of_picture_name(cli_output_path());
    return operands;
}

int cli_finish(void)
{
    records_finish();
    return (int)output_close();
}
