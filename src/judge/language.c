#include "judge/private.h"

#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void allow_prefix_of(struct sandbox *sandbox, const char *program)
{
    char *prefix = text_format("%.*s/..", (int)(strrchr(program, '/') - program), program);
    sandbox_allow_prefix(sandbox, prefix);
    free(prefix);
}

/*
 * Looks for a tool in the user's PATH, and lets the submission use it. The caller frees the path.
 */
static char *find_tool(struct judge_submission *submission, const char *name)
{
    const char *rest = getenv("PATH");
    for (size_t size; rest && *rest; rest += size + (rest[size] == ':')) {
        size = strcspn(rest, ":");
        char *path = text_format("%.*s/%s", (int)size, rest, name), real[PATH_MAX];
        if (*rest == '/' && access(path, X_OK) == 0 && realpath(path, real)) {
            word_list_add(&submission->sandbox.path, "%.*s", (int)size, rest);
            allow_prefix_of(&submission->sandbox, path);
            allow_prefix_of(&submission->sandbox, real);
            return path;
        }
        free(path);
    }
    return NULL;
}

/* Adds a tool to a command line. If it is missing, the finding says so. */
static bool add_tool(struct judge_submission *submission, const char *name, struct word_list *words,
                     struct finding *finding)
{
    const struct judge_language *language = submission->sources[0].language;
    char *path = find_tool(submission, name);
    if (path) {
        word_list_add(words, "%s", path);
        free(path);
        return true;
    }
    finding->verdict = VERDICT_NOT_FOUND;
    buffer_printf(&finding->detail, "%s is not installed (package %s)", name, language->package);
    finding_advise(finding,
                   _("This program is in %s, and '%s' is not installed here. Install the "
                     "package %s."),
                   language->name, name, language->package);
    return false;
}

/* The flags accept what the compilers that students have accept, whatever this one's defaults. */
static bool prepare_native(struct judge_submission *submission, struct finding *finding,
                           struct error *error)
{
    static const char *const flags[] = {
        "-w",       "-fpermissive",
        "-fcommon", "-fno-stack-protector",
        "-pthread", "-Wl,--allow-multiple-definition,--no-as-needed",
        "-lm",
    };
    const char *temporary = submission->scratch->temporary;
    struct word_list words = {0};
    if (!add_tool(submission, submission->sources[0].language->tool, &words, finding))
        return true;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        word_list_add(&words, "%s", flags[i]);
    word_list_add(&words, "-I%s", submission->folder);
    word_list_add(&words, "-I%s/include", submission->folder);
    word_list_add(&words, "-I%s/../include", submission->folder);
    word_list_add(&words, "-o%s/program", temporary);
    word_list_add(&words, "%s/clock.c", submission->driver);
    const bool ok = judge_compile(submission, words.items, finding, error);
    word_list_free(&words);
    word_list_add(&submission->command, "%s/program", temporary);
    submission->sandbox.watches_files = true;
    return ok;
}

/*
 * A public class needs a file of its name, but sites rename the files that are handed in. Outside a
 * package, a class can do without the word.
 */
static void allow_any_file_name(struct judge_source *source)
{
    char *at = source->text.data;
    if (strstr(at, "package "))
        return;
    for (; (at = strstr(at, "public ")); at++) {
        if (text_starts_with(at, "public class ") || text_starts_with(at, "public final class "))
            memset(at, ' ', strlen("public"));
    }
}

/* Whether a class file holds this name among its constants, where its size comes first. */
static bool has_constant(const struct buffer *class, const char *name)
{
    const char *at = memmem(class->data, class->length, name, strlen(name));
    while (at && (at == class->data || (uint8_t)at[-1] != strlen(name)))
        at = memmem(at + 1, class->length - (size_t)(at + 1 - class->data), name, strlen(name));
    return at != NULL;
}

/* Of the classes that the entry file gave, one with a main method; if it can be, the file's own. */
static void add_main_class(struct judge_submission *submission)
{
    const char *file = strrchr(submission->sources[0].path, '/') + 1;
    char *folder = submission->scratch->temporary, *name = memory_copy_string(file);
    bool is_own = false;
    FTS *walk = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && !is_own && (entry = fts_read(walk));) {
        struct buffer class = {0};
        if (scratch_read_file(entry->fts_path, &class) && has_constant(&class, file) &&
            has_constant(&class, "main")) {
            free(name);
            name = memory_copy_string(entry->fts_path + strlen(folder) + 1);
            is_own = strncmp(entry->fts_name, file, strcspn(file, ".") + 1) == 0;
        }
        buffer_free(&class);
    }
    if (walk)
        fts_close(walk);
    word_list_add(&submission->command, "%.*s", (int)strcspn(name, "."), name);
    free(name);
}

static bool prepare_java(struct judge_submission *submission, struct finding *finding,
                         struct error *error)
{
    /*
     * A quick start matters more than speed, and the collector must keep within the memory limit.
     */
    static const char *const flags[] = {"-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=20",
                                        "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m"};
    const char *temporary = submission->scratch->temporary;
    struct word_list words = {0}, *command = &submission->command;
    bool ok = true;
    for (size_t i = 0; i < submission->count; i++)
        allow_any_file_name(&submission->sources[i]);
    if (add_tool(submission, "javac", &words, finding) &&
        add_tool(submission, "java", command, finding)) {
        for (size_t i = 0; i < COUNT_OF(flags); i++) {
            word_list_add(&words, "-J%s", flags[i]);
            word_list_add(command, "%s", flags[i]);
        }
        word_list_add_all(&words,
                          (char *[]){(char[]){"-nowarn"}, (char[]){"-XDstringConcat=inline"},
                                     (char[]){"-sourcepath"}, (char[]){".:..:../.."},
                                     (char[]){"-d"}, NULL});
        word_list_add(&words, "%s", temporary);
        ok = judge_compile(submission, words.items, finding, error);
        word_list_add(command, "-Djava.io.tmpdir=%s", temporary);
        word_list_add(command, "--class-path=%s:.", temporary);
        add_main_class(submission);
    }
    word_list_free(&words);
    return ok;
}

static bool prepare_script(struct judge_submission *submission, struct finding *finding,
                           struct error *error)
{
    (void)error;
    const struct judge_source *entry = submission->sources;
    if (add_tool(submission, entry->language->tool, &submission->command, finding))
        word_list_add(&submission->command, "%s", entry->path);
    return true;
}

enum { PYTHON, JAVASCRIPT = 4, WEB_PAGE };
static const struct judge_language languages[] = {
    [PYTHON] = {"Python", {".py", ".pyw"}, .prepare = judge_python_prepare},
    {"C",
     {".c"},
     "cc",
     "gcc",
     .needs_main = true,
     prepare_native,
     {"-std=gnu2x -fgnu89-inline -include stdbool.h"}},
    {"C++",
     {".cpp", ".cc", ".cxx"},
     "c++",
     "g++",
     .needs_main = true,
     prepare_native,
     {"-std=gnu++11", "-std=gnu++20 -include bits/stdc++.h"}},
    {"Java", {".java"}, "javac", "default-jdk-headless", .needs_main = true, prepare_java},
    [JAVASCRIPT] =
        {"JavaScript", {".js", ".mjs", ".cjs"}, "node", "nodejs", .prepare = prepare_script},
    [WEB_PAGE] = {"HTML", .endings = {".html", ".htm"}},
};

const struct judge_language *const judge_python_language = &languages[PYTHON];

const struct judge_language *judge_language_of(const char *name, const char *text)
{
    const bool needs_browser = strstr(text, "document.get") || strstr(text, "document.query");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        for (size_t j = 0; j < COUNT_OF(languages[i].endings); j++) {
            if (languages[i].endings[j] && text_ends_with(name, languages[i].endings[j]))
                return &languages[i == JAVASCRIPT && needs_browser ? WEB_PAGE : i];
        }
    }
    return NULL;
}

bool judge_is_source(const char *name)
{
    const struct judge_language *language = judge_language_of(name, "");
    return language && language->prepare;
}

bool judge_is_python(const struct judge_submission *submission)
{
    return submission->count > 0 && submission->sources[0].language == judge_python_language;
}

/* Any word of the line may name a tool, as in "make && ./game". */
static void prepare_shell(struct judge_submission *submission, const char *run)
{
    char *copy = memory_copy_string(run), *rest = copy;
    for (const char *word; (word = strsep(&rest, " \t;&|()"));) {
        if (*word == '/' && access(word, X_OK) == 0)
            allow_prefix_of(&submission->sandbox, word);
        else if (*word && !strchr(word, '/'))
            free(find_tool(submission, word));
    }
    free(copy);
    word_list_add(&submission->command, "/bin/sh");
    word_list_add(&submission->command, "-c");
    word_list_add(&submission->command, "%s", run);
}

bool judge_language_prepare(struct judge_submission *submission, const char *run,
                            struct finding *finding, struct error *error)
{
    if (run) {
        /* Python's own files may still be read for the criteria that are about the source. */
        if (judge_is_python(submission) && !judge_python_prepare(submission, finding, error))
            return false;
        word_list_free(&submission->command);
        prepare_shell(submission, run);
        return true;
    }
    const struct judge_language *language = submission->sources[0].language;
    if (language->prepare)
        return language->prepare(submission, finding, error);
    finding->verdict = VERDICT_NOT_FOUND;
    buffer_puts(&finding->detail, "a web page");
    finding_advise(finding, _("This is a web page, which cannot be played from a terminal. Open it "
                              "in a browser."));
    return true;
}
