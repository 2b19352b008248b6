/* Completion scripts for bash, zsh and fish, written from a command's option table. */
#include <string.h>

#include "cli/private.h"

/* Operands are files, unless they are Mastermind codes. */
static bool takes_files(const struct command *command)
{
    for (size_t i = 0; i < COMMAND_FORMS_MAX && command->forms[i]; i++) {
        if (!strstr(command->forms[i], "SECRET"))
            return true;
    }
    return false;
}

static bool needs_value(const struct option_spec *spec)
{
    return spec->value_name && !spec->value_is_optional;
}

static bool names_a_file(const struct option_spec *spec)
{
    return spec->kind == KIND_FILE;
}

static bool has_choices(const struct option_spec *spec)
{
    return option_choice(spec, 0).name != NULL;
}

static void write_choices(struct writer *out, const struct option_spec *spec)
{
    for (size_t i = 0; option_choice(spec, i).name; i++)
        writer_printf(out, "%s%s", i ? " " : "", option_choice(spec, i).name);
}

/* Writes text between single quotes, with a backslash before each of the `special` characters. */
static void write_quoted(struct writer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            writer_putc(out, '\\');
        if (*text == '\'')
            writer_puts(out, "'\\''");
        else
            writer_putc(out, *text);
    }
}

static void write_bash_case(struct writer *out, const struct option_spec *spec)
{
    writer_puts(out, "    ");
    if (spec->letter)
        writer_printf(out, "-%c | ", spec->letter);
    if (spec->alias)
        writer_printf(out, "--%s | ", spec->alias);
    writer_printf(out, "--%s) ", spec->name);
    if (has_choices(spec)) {
        writer_puts(out, "words='");
        write_choices(out, spec);
        writer_puts(out, "' ");
    } else if (names_a_file(spec)) {
        writer_puts(out, "compopt -o default ");
    }
    writer_puts(out, ";;\n");
}

void completion_write_bash(struct writer *out, const struct command *command)
{
    /* Bash splits --option=value into three words. */
    writer_printf(out,
                  "_ludix_%s() {\n"
                  "    local option=$3 words=\n"
                  "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
                  "    case $option in\n",
                  command->name);
    for (size_t i = 0; i < command->all->count; i++) {
        if (needs_value(command->all->specs[i]))
            write_bash_case(out, command->all->specs[i]);
    }
    writer_puts(out, "    *)\n");
    if (takes_files(command))
        writer_puts(out, "        [[ $2 == -* ]] || compopt -o default\n");
    writer_puts(out, "        [[ $2 == -* ]] && words='");
    for (size_t i = 0; i < command->all->count; i++)
        writer_printf(out, "%s--%s", i ? " " : "", command->all->specs[i]->name);
    writer_printf(out,
                  "'\n"
                  "        ;;\n"
                  "    esac\n"
                  "    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n"
                  "}\n"
                  "complete -F _ludix_%s %s\n",
                  command->name, command->name);
}

static void write_zsh_option(struct writer *out, const struct option_spec *spec)
{
    /* The star lets an option be given again. */
    const bool valued = needs_value(spec);
    if (spec->letter)
        writer_printf(out, " \\\n    '*'{-%c%s,--%s%s}'[", spec->letter, valued ? "+" : "",
                      spec->name, valued ? "=" : "");
    else
        writer_printf(out, " \\\n    '*--%s%s[", spec->name, valued ? "=" : "");
    write_quoted(out, spec->help, "\\[]");
    writer_putc(out, ']');
    if (valued) {
        writer_putc(out, ':');
        write_quoted(out, spec->value_name, ":");
        writer_puts(out, has_choices(spec) ? ":(" : names_a_file(spec) ? ":_files" : ": ");
    }
    if (has_choices(spec)) {
        write_choices(out, spec);
        writer_putc(out, ')');
    }
    writer_putc(out, '\'');
}

void completion_write_zsh(struct writer *out, const struct command *command)
{
    writer_printf(out, "#compdef %s\n_arguments -s -S", command->name);
    for (size_t i = 0; i < command->all->count; i++)
        write_zsh_option(out, command->all->specs[i]);
    if (takes_files(command))
        writer_puts(out, " \\\n    '*:file:_files'");
    writer_putc(out, '\n');
}

void completion_write_fish(struct writer *out, const struct command *command)
{
    writer_printf(out, "complete -c %s %s\n", command->name, takes_files(command) ? "-F" : "-f");
    for (size_t i = 0; i < command->all->count; i++) {
        const struct option_spec *spec = command->all->specs[i];
        writer_printf(out, "complete -c %s -l %s", command->name, spec->name);
        if (spec->letter)
            writer_printf(out, " -s %c", spec->letter);
        if (needs_value(spec))
            writer_puts(out, names_a_file(spec) ? " -r -F" : " -x");
        if (has_choices(spec)) {
            writer_puts(out, " -a '");
            write_choices(out, spec);
            writer_putc(out, '\'');
        }
        writer_puts(out, " -d '");
        write_quoted(out, spec->help, "\\");
        writer_puts(out, "'\n");
    }
}
