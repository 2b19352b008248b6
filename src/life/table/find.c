/* Looking for the rule of a name. A stream may name it a million times, so each is read once. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/io/io.h"
#include "life/table/private.h"

static struct known {
    char *source; /* its path, or else its text */
    struct life_rule_file file;
    struct life_rule rule;
    struct known *next;
} * all_known;

bool life_rule_is_built_in(const char *name)
{
    return life_builtin_named(name);
}

/* The rule's own table tells what the states 0 and 1 do, which for two states is everything. */
static struct life_rule rule_of(const struct life_rule_file *file)
{
    struct life_rule rule = {
        .family = LIFE_RULE_FILE, .extra_states = file->states - 2, .file = file};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        uint8_t cells[9];
        for (size_t cell = 0; cell < COUNT_OF(cells); cell++)
            cells[cell] = i >> cell & 1;
        life_rule_set(&rule, i, life_rule_file_next(file, cells) != 0);
    }
    return rule;
}

struct search {
    const char *name;
    struct life_rule *rule;
    struct error *error;
    struct buffer folders; /* where it was not found */
    bool failed;
};

static bool recall(const struct search *search, const char *source)
{
    for (const struct known *known = all_known; known; known = known->next) {
        if (strcmp(known->source, source) == 0 && strcmp(known->file.name, search->name) == 0) {
            *search->rule = known->rule;
            return true;
        }
    }
    return false;
}

/* A text that `travels` is written after each pattern, since nothing else could find it again. */
static void learn(struct search *search, const char *source, const char *text,
                  struct position start, bool travels)
{
    struct known *known = memory_new(1, sizeof *known);
    search->failed = !life_rule_file_parse(&known->file, text, start, search->error);
    if (search->failed) {
        life_rule_file_free(&known->file);
        free(known);
        return;
    }
    const char *first_section = text_starts_with(text, "@RULE") ? text + strcspn(text, "\n") : NULL;
    known->source = memory_copy_string(source);
    known->file.name = memory_copy_string(search->name);
    known->file.followed_pattern = travels && source == text;
    if (travels)
        known->file.text = text_format("@RULE %s%s%s", search->name, first_section ? "" : "\n",
                                       first_section ? first_section : text);
    *search->rule = known->rule = rule_of(&known->file);
    known->next = all_known;
    all_known = known;
}

static bool read_file(const char *path, struct buffer *text, struct error *error)
{
    struct reader *reader = reader_open(path, error);
    for (struct line line;
         reader && text->length <= LIFE_RULE_FILE_BYTES_MAX && reader_line(reader, &line);) {
        buffer_append(text, line.text, line.length);
        buffer_puts(text, "\n");
    }
    const bool read = reader && reader_check(reader, error) &&
                      (text->length <= LIFE_RULE_FILE_BYTES_MAX ||
                       error_at(error, (struct position){.file = path},
                                _("the rule passes the limit of 64 MiB")));
    reader_close(reader);
    return read;
}

/* Whether the search ends in the folder whose path is these two parts. */
static bool try_folder(struct search *search, const char *start, const char *rest, bool travels)
{
    /* An error names the path, so it is kept until the next search. */
    static struct buffer path;
    if (!start)
        return false;
    path.length = 0;
    buffer_printf(&path, "%s%s/%s.rule", start, rest, search->name);
    if (recall(search, path.data))
        return true;
    struct stat status;
    if (stat(path.data, &status) != 0 || !S_ISREG(status.st_mode)) {
        buffer_puts(&search->folders, search->folders.length ? ", " : "");
        text_append_printable(&search->folders, start);
        buffer_puts(&search->folders, rest);
        return false;
    }
    struct buffer text = {0};
    search->failed = !read_file(path.data, &text, search->error);
    if (!search->failed)
        learn(search, path.data, buffer_string(&text),
              (struct position){.file = path.data, .line = 1}, travels);
    buffer_free(&text);
    return true;
}

static bool try_text(struct search *search, const struct life_rule_places *places)
{
    if (!places->text)
        return false;
    const char *name = text_skip_blanks(places->text + strlen("@RULE"));
    if (strcspn(name, "\n") != strlen(search->name) || !text_starts_with(name, search->name))
        return false;
    if (!recall(search, places->text))
        learn(search, places->text, places->text, places->text_start, true);
    return true;
}

static bool try_builtin(struct search *search)
{
    const struct life_builtin *builtin = life_builtin_named(search->name);
    if (!builtin)
        return false;
    search->name = builtin->name;
    if (builtin->notation)
        search->failed = !life_rule_parse(builtin->notation, search->rule, search->error);
    else if (!recall(search, builtin->text))
        learn(search, builtin->text, builtin->text, (struct position){.line = 1}, false);
    return true;
}

bool life_rule_find(const char *name, const struct life_rule_places *places, struct life_rule *rule,
                    struct error *error)
{
    struct search search = {name, rule, .error = error};
    const char *slash = places->pattern ? strrchr(places->pattern, '/') : NULL;
    char *beside = slash ? text_format("%.*s", (int)(slash - places->pattern), places->pattern)
                         : memory_copy_string(".");
    const char *home = getenv("HOME");
    const bool found =
        try_text(&search, places) || try_folder(&search, beside, "", true) ||
        try_folder(&search, places->folder, "", false) || try_builtin(&search) ||
        try_folder(&search, home, "/.golly/Rules", false) ||
        try_folder(&search, home, "/Library/Application Support/Golly/Rules", false) ||
        try_folder(&search, "/usr/local", "/share/golly/Rules", false) ||
        try_folder(&search, "/usr", "/share/golly/Rules", false);
    /* A name that is also a rule spelled wrongly, such as W31, is told of as that. */
    if (!found && !life_rule_parse(name, rule, error) && error->remedy == LIFE_GIVE_RULES_FOLDER) {
        const struct excerpt shown = text_excerpt(name, strlen(name));
        error_describe(error, NOWHERE,
                       _("the rule '%s' is unknown: it does not follow the pattern, and there is "
                         "no %s.rule in %s"),
                       shown.text, shown.text, buffer_string(&search.folders));
        error_suggest(error, LIFE_GIVE_RULES_FOLDER);
    }
    free(beside);
    buffer_free(&search.folders);
    return found && !search.failed;
}
