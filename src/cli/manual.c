/* The sections NAME, SYNOPSIS and OPTIONS of a man page, in mdoc(7). */
#include <string.h>

#include "base/base.h"
#include "cli/private.h"

/* Writes plain words as roff text lines: short enough for lint, with nothing read as markup. */
static void write_text(struct writer *out, const char *text)
{
    enum { LINE_WIDTH = 72 };
    size_t column = 0;
    for (bool first = true; *text; text = text_skip_blanks(text)) {
        const size_t size = strcspn(text, " ");
        if (column > 0) {
            const bool wrap =
                column + size > LINE_WIDTH || (text[-2] == '.' && *text >= 'A' && *text <= 'Z');
            writer_putc(out, wrap ? '\n' : ' ');
            column = wrap ? 0 : column + 1;
        }
        if (column == 0 && (*text == '.' || *text == '\''))
            writer_puts(out, "\\&");
        const bool is_option = *text == '-';
        for (const char *end = text + size; text < end; text++, column++, first = false) {
            if (*text == '\\')
                writer_puts(out, "\\e");
            else if (*text == '-' && is_option)
                writer_puts(out, "\\-");
            else
                writer_putc(out, (char)(first ? text_upper(*text) : *text));
        }
    }
    writer_puts(out, ".\n");
}

/* Operands are written as in --help: `SECRET [GUESS...]` or `-- PROGRAM`. */
static void write_operands(struct writer *out, const char *form)
{
    for (; form && *form; form = text_skip_blanks(form)) {
        const size_t size = strcspn(form, " ");
        const bool optional = *form == '[';
        const char *word = form + optional;
        const bool is_option = *word == '-';
        writer_printf(out, ".%s%s %.*s%s\n", optional ? "Op " : "", is_option ? "Fl" : "Ar",
                      (int)strcspn(word + is_option, " .]"), word + is_option,
                      memchr(form, '.', size) ? " ..." : "");
        form += size;
    }
}

static void write_value(struct writer *out, const struct option_spec *spec)
{
    if (spec->value_name)
        writer_printf(out, " Ar %s", spec->value_name);
    writer_putc(out, '\n');
}

static void write_choices(struct writer *out, const struct option_list *all,
                          const struct option_spec *spec)
{
    if (!option_choice(spec, 0).meaning)
        return;
    if (!options_explain_choices(all, spec)) {
        struct buffer names = {0};
        buffer_puts(&names, "one of ");
        option_name_choices(spec, &names);
        write_text(out, buffer_string(&names));
        buffer_free(&names);
        return;
    }
    writer_puts(out, ".Bl -tag -width expected -compact\n");
    struct choice choice;
    for (size_t i = 0; (choice = option_choice(spec, i)).name; i++) {
        writer_printf(out, ".It Cm %s\n", choice.name);
        write_text(out, choice.meaning);
    }
    writer_puts(out, ".El\n");
}

/* The other page that describes an option, or NULL if this one does. */
static const char *described_in(const struct command *command, size_t index)
{
    const char *home = command->all->homes[index];
    return home && strcmp(home, command->name) != 0 ? home : NULL;
}

static void write_names(struct writer *out, const struct option_spec *spec)
{
    if (spec->letter)
        writer_printf(out, " Fl %c ,", spec->letter);
    writer_printf(out, " Fl -%s", spec->name);
}

/* Names the options that the page `home` describes, and marks them as done. */
static void write_options_of(struct writer *out, const struct command *command, const char *home,
                             bool *done)
{
    const char *separator = "";
    for (size_t i = 0; i < command->own_count; i++) {
        if (!described_in(command, i) || strcmp(described_in(command, i), home) != 0)
            continue;
        writer_puts(out, separator);
        write_names(out, command->all->specs[i]);
        separator = " ,";
        done[i] = true;
    }
}

/* An entry for each other page that describes some of the options. The tour comes last. */
static void write_referrals(struct writer *out, const struct command *command)
{
    bool done[OPTIONS_MAX] = {0}, uses_tour = false;
    for (size_t i = 0; i < command->own_count; i++) {
        const char *home = described_in(command, i);
        if (home && strcmp(home, OPTION_TOUR) == 0) {
            uses_tour = true;
        } else if (home && !done[i]) {
            writer_puts(out, ".It");
            write_options_of(out, command, home, done);
            writer_printf(out, "\n.No See Xr %s 1 .\n", home);
        }
    }
    writer_puts(out, ".It");
    write_options_of(out, command, OPTION_TOUR, done);
    writer_puts(out, uses_tour ? " , No and the common options\n" : " The common options\n");
    writer_puts(out, ".No See Xr " OPTION_TOUR " 7 .\n");
}

void manual_write_synopsis(struct writer *out, const struct command *command)
{
    writer_printf(out, ".Sh NAME\n.Nm %s\n.Nd %s\n.Sh SYNOPSIS\n", command->name, command->purpose);
    for (size_t i = 0; i == 0 || (i < COMMAND_FORMS_MAX && command->forms[i]); i++) {
        writer_puts(out, ".Nm\n.Op Ar OPTION ...\n");
        write_operands(out, command->forms[i]);
    }
}

void manual_write_options(struct writer *out, const struct command *command)
{
    writer_puts(out, ".Sh OPTIONS\n.Bl -tag -width Ds\n");
    for (size_t i = 0; i < command->own_count; i++) {
        const struct option_spec *spec = command->all->specs[i];
        if (described_in(command, i))
            continue;
        writer_puts(out, ".It");
        write_names(out, spec);
        if (spec->alias)
            writer_printf(out, " , Fl -%s", spec->alias);
        write_value(out, spec);
        write_text(out, spec->help);
        write_choices(out, command->all, spec);
    }
    write_referrals(out, command);
    writer_puts(out, ".El\n");
}
