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

/* The other command whose page describes an option, or NULL if this one's does. */
static const char *described_in(const struct command *command, size_t index)
{
    const char *home = index < command->own_count ? command->all->homes[index] : NULL;
    return home && strcmp(home, command->name) != 0 ? home : NULL;
}

/* Names the options that another page describes, in one sentence for each run of them. */
static void write_referrals(struct writer *out, const struct command *command)
{
    for (size_t i = 0; i < command->own_count;) {
        const char *home = described_in(command, i);
        if (!home) {
            i++;
            continue;
        }
        writer_printf(out, "See\n.Xr %s 1\nfor\n.", home);
        for (const char *comma = "";
             described_in(command, i) && strcmp(described_in(command, i), home) == 0; comma = ", ")
            writer_printf(out, "%sFl -%s ", comma, command->all->specs[i++]->name);
        writer_puts(out, ".\n");
    }
}

void manual_write_synopsis(struct writer *out, const struct command *command)
{
    writer_printf(out, ".Sh NAME\n.Nm %s\n.Nd %s\n.Sh SYNOPSIS\n.Nm\n", command->name,
                  command->purpose);
    bool has_others = false;
    for (size_t i = 0; i < command->own_count; i++) {
        const struct option_spec *spec = command->all->specs[i];
        if (described_in(command, i) || spec->is_advanced) {
            has_others = true;
            continue;
        }
        if (spec->letter)
            writer_printf(out, ".Op Fl %c", spec->letter);
        else
            writer_printf(out, ".Op Fl -%s", spec->name);
        write_value(out, spec);
    }
    writer_puts(out, has_others ? ".Op Ar OPTION ...\n" : "");
    write_operands(out, command->forms[0]);
    for (size_t i = 1; i < COMMAND_FORMS_MAX && command->forms[i]; i++) {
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
        if (spec->letter)
            writer_printf(out, " Fl %c ,", spec->letter);
        writer_printf(out, " Fl -%s", spec->name);
        if (spec->alias)
            writer_printf(out, " , Fl -%s", spec->alias);
        write_value(out, spec);
        write_text(out, spec->help);
        write_choices(out, command->all, spec);
    }
    writer_puts(out, ".El\n.Pp\n");
    write_referrals(out, command);
    writer_puts(out, "The options that all commands share are in\n.Xr ludix 7 .\n");
}
