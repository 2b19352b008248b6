/* Reading the command line by a table of options. */
#include "cli/private.h"

#include <assert.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/base.h"

/* What getopt_long returns for a long option: this, plus its place in the list. */
enum { FIRST_LONG = 256 };

static const struct option_spec *find_name(const struct option_list *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->specs[i]->name, name) == 0)
            return list->specs[i];
    }
    return NULL;
}

bool options_were_given(const struct option_list *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->given[i] && strcmp(list->specs[i]->name, name) == 0)
            return true;
    }
    return false;
}

static void add(struct option_list *list, const struct option_spec *spec)
{
    assert(list->count < OPTIONS_MAX && list->extra_count < OPTIONS_MAX);
    if (spec->kind == KIND_GROUP) {
        const size_t first = list->count;
        options_add(list, spec->group);
        for (size_t i = first; spec->home && i < list->count; i++)
            list->homes[i] = spec->home;
    } else if (spec->kind == KIND_LISTED) {
        for (size_t i = 0; spec->lister(i); i++)
            add(list, spec->lister(i));
    } else if (!spec->name) {
        list->extras[list->extra_count++] = spec;
    } else if (!find_name(list, spec->name)) {
        list->homes[list->count] = spec->home;
        list->specs[list->count++] = spec;
    }
}

void options_add(struct option_list *list, const struct option_spec *table)
{
    for (; table->kind != KIND_END; table++)
        add(list, table);
}

struct choice option_choice(const struct option_spec *spec, size_t index)
{
    if (spec->list_choices)
        return spec->list_choices(index);
    return (struct choice){.name = spec->choices ? spec->choices[index] : NULL};
}

static size_t count_choices(const struct option_spec *spec)
{
    size_t count = 0;
    while (option_choice(spec, count).name)
        count++;
    return count;
}

bool options_explain_choices(const struct option_list *list, const struct option_spec *spec)
{
    for (size_t i = 0; i < list->count; i++) {
        if (option_choice(list->specs[i], 0).meaning == option_choice(spec, 0).meaning &&
            count_choices(list->specs[i]) > count_choices(spec))
            return false;
    }
    return true;
}

const char *options_advice(const struct option_list *list, const struct error *error)
{
    for (size_t i = 0; i < list->extra_count; i++) {
        if (list->extras[i]->kind == KIND_REMEDY && list->extras[i]->remedy == error->remedy)
            return _(list->extras[i]->help);
    }
    return NULL;
}

static bool find_choice(const struct option_spec *spec, const char *text, unsigned *index)
{
    const char *name;
    for (unsigned i = 0; (name = option_choice(spec, i).name); i++) {
        if (strcasecmp(text, name) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

void option_name_choices(const struct option_spec *spec, struct buffer *text)
{
    const char *name;
    for (size_t i = 0; (name = option_choice(spec, i).name); i++)
        buffer_printf(text, "%s%s", i ? ", " : "", name);
}

static bool refuse_choice(const struct option_spec *spec, const char *text, struct error *error)
{
    struct buffer words = {0};
    option_name_choices(spec, &words);
    error_describe(error, NOWHERE, _("'%s' is not one of: %s"), text, buffer_string(&words));
    buffer_free(&words);
    return false;
}

static bool parse_value(const struct option_spec *spec, const char *text, struct error *error)
{
    switch (spec->kind) {
    case KIND_COUNT:
        return (number_parse_count(text, spec->count) && *spec->count >= spec->least &&
                *spec->count <= spec->most) ||
               error_set(error, _("'%s' is not a whole number from %ju to the limit of %ju"), text,
                         (uintmax_t)spec->least, (uintmax_t)spec->most);
    case KIND_BYTES:
        return (number_parse_bytes(text, spec->count) && *spec->count > 0) ||
               error_set(error, _("'%s' is not a size such as 500M or 2G"), text);
    case KIND_REAL:
        return (number_parse_real(text, spec->real) && *spec->real >= spec->least_real &&
                *spec->real <= spec->most_real) ||
               error_set(error, _("'%s' is not a number from %g to %g"), text, spec->least_real,
                         spec->most_real);
    case KIND_TEXT:
    case KIND_FILE:
        *spec->text = text;
        return true;
    case KIND_CHOICE:
        return find_choice(spec, text, spec->choice) || refuse_choice(spec, text, error);
    case KIND_CALL:
        return spec->call(text, error);
    default:
        *spec->flag = true;
        return true;
    }
}

static const struct option_spec *find_spec(const struct option_list *list, int code)
{
    if (code >= FIRST_LONG)
        return list->specs[code - FIRST_LONG];
    for (size_t i = 0; code != 0 && i < list->count; i++) {
        if (list->specs[i]->letter == code)
            return list->specs[i];
    }
    return NULL;
}

/* Adds the option's name, as it was typed, and the nearest choice to its parser's error. */
static void describe_bad_value(const struct option_spec *spec, bool is_long, const char *text,
                               struct error *error)
{
    const unsigned remedy = error->remedy;
    error_describe(error, NOWHERE, "-%s%s: %s", is_long ? "-" : "",
                   is_long ? spec->name : (char[]){spec->letter, 0}, error->message);
    struct nearest nearest = {.typed = text};
    for (size_t i = 0; text && !remedy && option_choice(spec, i).name; i++)
        nearest_offer(&nearest, option_choice(spec, i).name);
    nearest_suggest(&nearest, "", error);
    error_suggest(error, remedy);
}

/* A long option that getopt_long did not take: it starts several names, or none. */
static void describe_bad_name(const struct option_list *list, const char *argument,
                              struct error *error)
{
    const struct excerpt typed = text_excerpt(argument + 2, strcspn(argument + 2, "="));
    struct nearest nearest = {.typed = typed.text};
    struct buffer started = {0};
    for (size_t i = 0; i < list->count; i++) {
        const char *name = list->specs[i]->name;
        nearest_offer(&nearest, name);
        if (*typed.text && text_starts_with(name, typed.text))
            buffer_printf(&started, "%s--%s", started.length ? ", " : "", name);
    }
    if (started.length > 0) {
        error_describe(error, NOWHERE, _("'--%s' could be any of: %s"), typed.text, started.data);
    } else {
        error_describe(error, NOWHERE, _("unknown option '%s'"), argument);
        nearest_suggest(&nearest, "--", error);
    }
    buffer_free(&started);
}

static void describe_mistake(const struct option_list *list, int code, const char *argument,
                             struct error *error)
{
    const struct option_spec *spec = find_spec(list, optopt);
    if (spec && code == ':')
        error_describe(error, NOWHERE, _("--%s needs a value"), spec->name);
    else if (spec)
        error_describe(error, NOWHERE, _("--%s takes no value"), spec->name);
    else if (optopt != 0)
        error_describe(error, NOWHERE, _("unknown option '%s'"), (char[]){'-', (char)optopt, 0});
    else
        describe_bad_name(list, argument, error);
}

/* `-seed` is read as `-s eed`, and the error about that would not help. */
static void explain_single_dash(const struct option_list *list, char *const *argv,
                                struct error *error)
{
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        if (**argv == '-' && find_name(list, *argv + 1))
            error_describe(error, NOWHERE, _("'%s' needs two dashes: '-%s'"), *argv, *argv);
    }
}

static bool looks_like_value(const struct option_spec *spec, const char *word)
{
    if (spec->is_value)
        return spec->is_value(word);
    if (spec->kind == KIND_COUNT)
        return spec->letter == 'n' && number_parse_count(word, &(uint64_t){0});
    return find_choice(spec, word, &(unsigned){0});
}

bool options_guess(const struct option_list *list, const char *operand, struct error *error)
{
    /* A word processor turns two dashes into a long one. */
    const bool has_dash = text_starts_with(operand, "–") || text_starts_with(operand, "—");
    const struct option_spec *spec = find_name(list, operand + (has_dash ? strlen("–") : 0));
    char *meant = spec ? text_format("--%s", spec->name) : NULL;
    for (size_t i = 0; !meant && i < list->count; i++) {
        spec = list->specs[i];
        if (looks_like_value(spec, operand))
            meant = spec->letter ? text_format("-%c %s", spec->letter, operand)
                                 : text_format("--%s %s", spec->name, operand);
    }
    const bool guessed = meant != NULL;
    nearest_suggest(&(struct nearest){.best = meant}, "", error);
    free(meant);
    return guessed;
}

static bool has_word(const char *words, const char *word)
{
    for (size_t size; words && word && *words; words += size + (words[size] == ' ')) {
        size = strcspn(words, " ");
        if (size == strlen(word) && strncmp(words, word, size) == 0)
            return true;
    }
    return false;
}

static bool excludes(const struct option_spec *one, const struct option_spec *other)
{
    return has_word(one->excludes, other->name) || has_word(one->excludes, other->family) ||
           has_word(one->family, other->family);
}

static bool check_together(const struct option_list *list, struct error *error)
{
    for (size_t i = 0; i < list->count; i++) {
        for (size_t j = i + 1; list->given[i] && j < list->count; j++) {
            const struct option_spec *one = list->specs[i], *other = list->specs[j];
            if (list->given[j] && (excludes(one, other) || excludes(other, one)))
                return error_set(error, _("--%s and --%s cannot be used together"), one->name,
                                 other->name);
        }
    }
    for (size_t i = 0; i < list->extra_count; i++) {
        if (list->extras[i]->kind == KIND_CHECK && !list->extras[i]->check(error))
            return false;
    }
    return true;
}

/* The list in the form that getopt_long takes. */
struct getopt_tables {
    struct option longs[2 * OPTIONS_MAX + 1];
    char letters[3 * OPTIONS_MAX + 2];
};

static void fill_tables(const struct option_list *list, struct getopt_tables *tables)
{
    struct option *next = tables->longs;
    char *letter = stpcpy(tables->letters, ":");
    for (size_t i = 0; i < list->count; i++) {
        const struct option_spec *spec = list->specs[i];
        const int argument = spec->value_is_optional ? optional_argument
                             : spec->value_name      ? required_argument
                                                     : no_argument;
        *next++ = (struct option){spec->name, argument, NULL, FIRST_LONG + (int)i};
        if (spec->alias)
            *next++ = (struct option){spec->alias, argument, NULL, FIRST_LONG + (int)i};
        if (spec->letter) {
            *letter++ = spec->letter;
            letter = stpcpy(letter, spec->value_is_optional ? "::" : spec->value_name ? ":" : "");
        }
    }
    *next = (struct option){0};
}

static bool read_option(const struct option_list *list, int code, char **argv, struct error *error)
{
    const struct option_spec *spec = find_spec(list, code);
    if (!spec) {
        describe_mistake(list, code, argv[optind - 1], error);
        return false;
    }
    const char *text = optarg;
    if (spec->value_is_optional && !text && argv[optind] && spec->is_value(argv[optind]))
        text = argv[optind++];
    if (!parse_value(spec, text, error)) {
        describe_bad_value(spec, code >= FIRST_LONG, text, error);
        return false;
    }
    if (spec->given)
        *spec->given = true;
    return true;
}

char **options_parse(struct option_list *list, int argc, char **argv, struct error *error)
{
    struct getopt_tables tables;
    fill_tables(list, &tables);
    memset(list->given, 0, sizeof list->given);
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.longs, NULL)) != -1;) {
        if (!read_option(list, code, argv, error)) {
            if (code < FIRST_LONG)
                explain_single_dash(list, argv, error);
            return NULL;
        }
        for (size_t i = 0; i < list->count; i++)
            list->given[i] |= list->specs[i] == find_spec(list, code);
    }
    /* Whoever asks for help may well have made a mistake too. */
    const bool only_asks = options_were_given(list, "help") || options_were_given(list, "version");
    return only_asks || check_together(list, error) ? argv + optind : NULL;
}
