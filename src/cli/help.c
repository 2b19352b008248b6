/* The text of --help and --version. */
#include "cli/private.h"

#include <string.h>

#include "base/base.h"
#include "cli/cli.h"

enum { HELP_COLUMN = 26, LINE_WIDTH = 79 };

/* Writes words from HELP_COLUMN on, wrapping; the cursor is at `column`. */
static void write_wrapped(struct writer *out, const char *text, size_t column)
{
    bool first = true;
    for (; *text; text = text_skip_blanks(text), first = false) {
        const size_t size = strcspn(text, " ");
        const size_t width = text_length(text, size);
        if (first ? column + 2 > HELP_COLUMN : column + 1 + width > LINE_WIDTH) {
            writer_putc(out, '\n');
            column = 0;
        }
        const size_t gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        writer_repeat(out, ' ', gap);
        writer_write(out, text, size);
        column += gap + width;
        text += size;
    }
    writer_putc(out, '\n');
}

static void write_choices(struct writer *out, const struct option_list *all,
                          const struct option_spec *spec)
{
    struct buffer text = {0};
    struct choice choice;
    if (options_explain_choices(all, spec)) {
        for (size_t i = 0; (choice = option_choice(spec, i)).name; i++) {
            writer_printf(out, "          %s", choice.name);
            write_wrapped(out, _(choice.meaning), strlen("          ") + strlen(choice.name));
        }
    } else {
        option_name_choices(spec, &text);
        write_wrapped(out, buffer_string(&text), 0);
    }
    buffer_free(&text);
}

static void write_option(struct writer *out, const struct option_list *all,
                         const struct option_spec *spec)
{
    struct buffer text = {0};
    if (spec->letter)
        buffer_printf(&text, "  -%c, --%s", spec->letter, spec->name);
    else
        buffer_printf(&text, "      --%s", spec->name);
    if (spec->alias)
        buffer_printf(&text, ", --%s", spec->alias);
    if (spec->value_name)
        buffer_printf(&text, " %s", spec->value_name);
    writer_puts(out, buffer_string(&text));
    write_wrapped(out, _(spec->help), text.length);
    if (option_choice(spec, 0).meaning)
        write_choices(out, all, spec);
    buffer_free(&text);
}

static void write_usage(struct writer *out, const struct command *command)
{
    for (size_t i = 0; i == 0 || (i < COMMAND_FORMS_MAX && command->forms[i]); i++) {
        const char *form = command->forms[i] ? command->forms[i] : "";
        writer_printf(out, "%s %s [OPTION...]%s%s\n", i == 0 ? _("Usage:") : _("   or:"),
                      command->name, *form ? " " : "", form);
    }
}

enum section { USUAL, ADVANCED, COMMON };

/* Options that another command's page describes are advanced for this one. */
static enum section section_of(const struct command *command, size_t index)
{
    const char *home = command->all->homes[index];
    if (index >= command->own_count)
        return COMMON;
    const bool is_borrowed =
        home && strcmp(home, command->name) != 0 && strcmp(home, OPTION_TOUR) != 0;
    return command->all->specs[index]->is_advanced || is_borrowed ? ADVANCED : USUAL;
}

static void write_section(struct writer *out, const struct command *command, enum section section,
                          const char *heading)
{
    for (size_t i = 0; i < command->all->count; i++) {
        if (section_of(command, i) != section)
            continue;
        if (heading)
            writer_printf(out, "\n%s\n", heading);
        heading = NULL;
        write_option(out, command->all, command->all->specs[i]);
    }
}

static void write_help(struct writer *out, const struct command *command)
{
    writer_printf(out, "%s - %s\n\n", command->name, _(command->purpose));
    write_usage(out, command);
    writer_printf(out, "\n%s\n", _("Example:"));
    for (const char *line = command->example; *line; line += *line == '\n') {
        const size_t size = strcspn(line, "\n");
        writer_printf(out, "  %.*s\n", (int)size, line);
        line += size;
    }
    write_section(out, command, USUAL, _("Options:"));
    write_section(out, command, ADVANCED, _("More options:"));
    write_section(out, command, COMMON, _("Common options:"));
    writer_putc(out, '\n');
    writer_printf(out, _("The manual says more: man %s\n"), command->name);
    writer_puts(out, _("For a tour of all the commands: man ludix\n"));
}

static void write_version(struct writer *out, const struct command *command)
{
    writer_printf(out, "%s (ludix) %s\n", command->name, LUDIX_VERSION);
}

command_describer *help_find_describer(const char *name)
{
    static const struct {
        const char *name;
        command_describer *write;
    } describers[] = {
        {"help", write_help},
        {"version", write_version},
        {"synopsis", manual_write_synopsis},
        {"options", manual_write_options},
        {"bash", completion_write_bash},
        {"zsh", completion_write_zsh},
        {"fish", completion_write_fish},
    };
    for (size_t i = 0; name && i < COUNT_OF(describers); i++) {
        if (strcmp(name, describers[i].name) == 0)
            return describers[i].write;
    }
    return NULL;
}
