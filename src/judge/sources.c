#include "judge/judge.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "judge/private.h"

#define DRAFT_WORDS "_old|-old| old|old_|ancien|brouillon|draft|backup|copy|copie"

enum { SOURCES_MAX = 64, VERSION_MAX = 1000 };

/* What counts for a file, among those of one folder. */
enum { FOR_CLUE = 4, FOR_NAME = 6, FOR_MAIN_GUARD = 1 };

static const char *base_name(const struct judge_source *source)
{
    return strrchr(source->path, '/') + 1;
}

static bool is_test(const struct judge_source *source)
{
    const char *name = base_name(source);
    return strncasecmp(name, "test", strlen("test")) == 0 || strcasestr(name, "_test.") ||
           strstr(name, "Test.") || strstr(name, ".test.") ||
           strstr(source->text.data, "(unittest.TestCase)");
}

/* The last character of the comment or the string that opens here; or this one. */
static const char *skip_quoted(const char *at)
{
    if (text_starts_with(at, "//"))
        return strchrnul(at, '\n') - 1;
    if (*at == '"') {
        const char *end = at + 1 + strcspn(at + 1, "\"\n");
        return *end ? end : end - 1;
    }
    if (!text_starts_with(at, "/*"))
        return at;
    const char *end = strstr(at + 2, "*/");
    return end ? end + 1 : strchr(at, '\0') - 1;
}

static bool has_main(const struct judge_source *source)
{
    for (const char *at = source->text.data; *at; at = skip_quoted(at) + 1) {
        const bool starts_word = at == source->text.data || strchr(" \t\r\n", at[-1]);
        if (starts_word && text_starts_with(at, "main") &&
            *text_skip_blanks(at + strlen("main")) == '(')
            return true;
    }
    return false;
}

/* Of names such as palier3.py, game_v2.py and final.py. */
static int version_of(const char *name)
{
    const long number = strtol(name + strcspn(name, "0123456789"), NULL, 10);
    return strcasestr(name, "final") ? VERSION_MAX : (int)MIN(number, VERSION_MAX - 1);
}

static struct judge_source read_source(const FTSENT *file, const char *root,
                                       const char *const *clues)
{
    struct judge_source source = {.path = memory_copy_string(file->fts_path),
                                  .folder = memory_copy_string(file->fts_path),
                                  .depth = file->fts_level};
    *strrchr(source.folder, '/') = '\0';
    source.name = source.path + strlen(root);
    scratch_read_file(source.path, &source.text);
    source.language = judge_language_of(file->fts_name, source.text.data);
    source.is_named = strcasestr(file->fts_name, *clues);
    for (; *clues; clues++)
        source.clues += strcasestr(source.text.data, *clues) != NULL;
    const bool is_main = strncasecmp(file->fts_name, "main.", strlen("main.")) == 0 ||
                         strcasecmp(file->fts_name, "__main__.py") == 0;
    source.score = FOR_NAME * (is_main || source.is_named) +
                   FOR_MAIN_GUARD * (strstr(source.text.data, "__main__") != NULL);
    source.is_draft = shown_mentions(file->fts_name, DRAFT_WORDS);
    source.version = version_of(file->fts_name);
    source.is_test = is_test(&source);
    source.has_main = has_main(&source);
    source.is_part = source.is_test || (source.language->needs_main && !source.has_main);
    return source;
}

static void free_source(struct judge_source *source)
{
    free(source->path);
    free(source->folder);
    buffer_free(&source->text);
}

/*
 * A file that is about the game comes before a stray one, a program before a web page, and the top
 * folder before a draft below it. Between two versions with no number, the longer is likely the
 * later.
 */
static int compare_sources(const void *left, const void *right)
{
    const struct judge_source *a = left, *b = right;
    const int leads[] = {b->is_about_game - a->is_about_game,
                         !a->language->prepare - !b->language->prepare,
                         a->is_part - b->is_part,
                         a->depth - b->depth,
                         a->is_draft - b->is_draft,
                         b->score - a->score + FOR_CLUE * (b->clues - a->clues),
                         b->version - a->version,
                         (int)b->text.length - (int)a->text.length};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        if (leads[i])
            return leads[i];
    }
    return strcmp(a->name, b->name);
}

/* Whether a line that imports something names the module. */
static bool imports(const struct judge_source *importer, const struct judge_source *module)
{
    const char *name = base_name(module);
    const size_t size = (size_t)(strrchr(name, '.') - name);
    for (const char *at = importer->text.data; *at; at += *at == '\n') {
        const char *end = strchrnul(at, '\n');
        at = text_skip_blanks(at);
        const bool is_import = text_starts_with(at, "import ") || text_starts_with(at, "from ") ||
                               memmem(at, (size_t)(end - at), "require(", strlen("require("));
        for (size_t word; is_import && at < end && *at != '#'; at += word ? word : 1) {
            word = strcspn(at, " \t,.;()#'\"/\r\n");
            if (word == size && memcmp(at, name, size) == 0)
                return true;
        }
        at = end;
    }
    return false;
}

/* A file that another uses is no entry file, and its clues speak for the one that uses it. */
static void follow_uses(struct judge_source *sources, size_t count)
{
    for (struct judge_source *module = sources; module < sources + count; module++) {
        const bool is_linked = module->language->needs_main;
        for (struct judge_source *user = sources; user < sources + count; user++) {
            if (user != module && user->language == module->language && !user->is_test &&
                (is_linked ? module->is_part : imports(user, module))) {
                user->clues = MAX(user->clues, module->clues);
                module->is_part = true;
            }
        }
    }
}

/* In a language that starts at main(), the only file with one is the program, whatever its name. */
static void find_lone_main(struct judge_source *sources, size_t count)
{
    struct judge_source *found = NULL;
    for (struct judge_source *source = sources; source < sources + count; source++) {
        if (!source->language->needs_main || !source->has_main)
            continue;
        if (found)
            return;
        found = source;
    }
    if (found)
        found->is_test = found->is_part = false;
}

static void rank(struct judge_source *sources, size_t count)
{
    int most = 0;
    for (size_t i = 0; i < count; i++)
        most = MAX(most, sources[i].is_test ? 0 : sources[i].clues);
    for (size_t i = 0; i < count; i++)
        sources[i].is_about_game = sources[i].is_named || 2 * sources[i].clues >= most;
    qsort(sources, count, sizeof *sources, compare_sources);
}

void judge_sources_find(struct judge_submission *submission, const char *const *clues,
                        bool only_python)
{
    size_t capacity = 0, count = 0;
    struct judge_source *sources = NULL;
    FTS *walk = fts_open((char *[]){submission->root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        memory_exhausted();
    for (const FTSENT *file; (file = fts_read(walk));) {
        const struct judge_language *language = judge_language_of(file->fts_name, "");
        if (file->fts_info == FTS_F && !strstr(file->fts_path, "/node_modules/") &&
            (only_python ? language == judge_python_language : language != NULL)) {
            sources = memory_grow(sources, &capacity, count + 1, sizeof *sources);
            sources[count++] = read_source(file, submission->root, clues);
        }
    }
    fts_close(walk);
    if (count == 0)
        return;
    rank(sources, count);
    while (count > SOURCES_MAX)
        free_source(&sources[--count]);
    find_lone_main(sources, count);
    /* Twice, so that clues also pass through a file in the middle. */
    follow_uses(sources, count);
    follow_uses(sources, count);
    rank(sources, count);
    submission->sources = sources;
    for (size_t i = 0; i < count; i++) {
        if (sources[i].language == sources[0].language)
            sources[submission->count++] = sources[i];
        else
            free_source(&sources[i]);
    }
}

void judge_sources_free(struct judge_submission *submission)
{
    for (size_t i = 0; i < submission->count; i++)
        free_source(&submission->sources[i]);
    free(submission->sources);
}
