#include "judge/private.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/io/io.h"

enum { BUILD_SECONDS = 60, WARNINGS_MAX = 16 << 20 };

/*
 * Linked with a C or C++ program. Nearly all of them seed their draws with time(), so runs within
 * one second would draw alike. Here the clock starts at LUDIX_SEED, and a pause only moves it on.
 */
static const char clock_source[] =
    "#include <stdlib.h>\n"
    "#include <time.h>\n"
    "#define WEAK __attribute__((weak))\n"
    "static double slept;\n"
    "WEAK unsigned sleep(unsigned seconds) { slept += seconds; return 0; }\n"
    "WEAK int usleep(unsigned microseconds) { slept += microseconds / 1e6; return 0; }\n"
    "WEAK time_t time(time_t *result) {\n"
    "    time_t now = atol(getenv(\"LUDIX_SEED\")) + (time_t)(slept + clock() / 1e6);\n"
    "    return result ? *result = now : now;\n"
    "}\n";

/* A compiler's complaints that are about the teacher's machine, or about a file not handed in. */
static const char *const lacks[] = {
    "No such file or directory",
    "file not found",
    "does not exist",
    /* Another compiler is newer, or its headers include more. */
    "only available ",
    "preview feature",
    "not supported in -source",
    "member of ‘std",
    "did you forget to ‘#include",
    /* Functions that only Windows has. */
    "_s'",
    "_s’",
    "getch",
    "kbhit",
    "strupr",
    "strlwr",
    "stricmp",
    "itoa",
    "Sleep",
};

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

/* The line of the first error; or NULL. */
static const char *first_error(const char *messages)
{
    const char *at = strstr(messages, "undefined reference");
    at = at ? at : strstr(messages, "error:");
    if (!at || text_starts_with(at, "undefined"))
        return at;
    while (at > messages && at[-1] != '\n')
        at--;
    return at;
}

static void tell_build_failure(const char *messages, struct finding *finding)
{
    const char *line = first_error(messages);
    struct buffer first = {0};
    judge_quote_line(&first, line ? line : messages);
    /* The first error's notes follow the lines of source that it quotes, up to the next error. */
    const char *rest = line ? line + strcspn(line, "\n") : "";
    const char *note = strstr(rest, "note:"), *next = strstr(rest, "error:");
    struct buffer told = {0};
    judge_quote_line(&told, note && (!next || note < next) ? note : "");
    buffer_puts(&told, buffer_string(&first));
    bool is_excused = !line;
    for (size_t i = 0; i < COUNT_OF(lacks); i++)
        is_excused |= strstr(buffer_string(&told), lacks[i]) != NULL;
    buffer_free(&told);
    finding->verdict = is_excused ? VERDICT_NOT_FOUND : VERDICT_CRASH;
    buffer_printf(&finding->detail, "does not compile: %s", first.data);
    finding_advise(finding, "%s",
                   is_excused ? _("The program could not be compiled here. It may need a file, a "
                                  "library or a system that this machine lacks:")
                              : _("The program does not compile. The first error is:"));
    judge_quote(&finding->advice, first.data);
    buffer_free(&first);
}

static bool is_included(const struct judge_submission *submission, const struct judge_source *file)
{
    char *quoted = text_format("%s\"", strrchr(file->path, '/') + 1);
    bool found = false;
    for (size_t i = 0; i < submission->count; i++)
        found |= strstr(submission->sources[i].text.data, quoted) != NULL;
    free(quoted);
    return found;
}

/* Adds the files that may serve the entry file: those of its folder, or those of the others. */
static void add_parts(const struct judge_submission *submission, bool are_near,
                      struct word_list *words)
{
    for (size_t i = 1; i < submission->count; i++) {
        const struct judge_source *file = &submission->sources[i];
        const bool is_near = strcmp(file->folder, submission->sources[0].folder) == 0;
        if (is_near == are_near &&
            !(file->has_main || file->is_test || is_included(submission, file)))
            word_list_add(words, "%s", file->path);
    }
}

/*
 * Runs a compiler, confined as the program will be. Other folders may hold drafts, so their files
 * are added only if the entry's own are not enough.
 * The shell only joins its two streams: the first error must not be cut off by later ones.
 */
static bool build(struct judge_submission *submission, const struct word_list *compiler,
                  struct finding *finding, struct error *error)
{
    struct word_list words = {0};
    word_list_add_all(&words, (char *[]){(char[]){"/bin/sh"}, (char[]){"-c"},
                                         (char[]){"exec \"$0\" \"$@\" 2>&1"}, NULL});
    word_list_add_all(&words, compiler->items);
    word_list_add(&words, "%s", submission->sources[0].path);
    struct child_setup setup = judge_setup(submission, BUILD_SECONDS * SECOND);
    setup.streams = CHILD_PIPES;
    setup.allowance = WARNINGS_MAX;
    struct child_result result = {0};
    bool ok = true, has_failed = true;
    for (int round = 0; ok && has_failed && round < 2; round++) {
        const size_t before = words.count;
        add_parts(submission, round == 0, &words);
        if (round > 0 && words.count == before)
            break;
        child_result_free(&result);
        result = (struct child_result){0};
        setup.words = words.items;
        ok = child_run(&setup, &result, error);
        has_failed = result.ending != CHILD_EXITED || result.code != 0;
    }
    if (ok && has_failed) {
        judge_hide_root(&result.output, submission->root);
        tell_build_failure(buffer_string(&result.output), finding);
    }
    child_result_free(&result);
    word_list_free(&words);
    return ok;
}

static bool write_clock(const char *path, struct error *error)
{
    FILE *file = fopen(path, "w");
    const bool ok = file && fputs(clock_source, file) >= 0;
    return (file && fclose(file) == 0 && ok) || error_set(error, "%s", message_errno(errno));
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
    word_list_add(&words, "-xc");
    word_list_add(&words, "%s/clock.c", temporary);
    const bool is_written = write_clock(words.items[words.count - 1], error);
    word_list_add(&words, "-xnone");
    const bool ok = is_written && build(submission, &words, finding, error);
    word_list_free(&words);
    word_list_add(&submission->command, "%s/program", temporary);
    submission->sandbox.watches_files = true;
    return ok;
}

/* The class is named as its file is, after the name of its package. */
static void add_java_class(struct word_list *words, const struct judge_source *entry)
{
    const char *text = entry->text.data, *name = strrchr(entry->path, '/') + 1;
    const char *line = text_starts_with(text, "package ") ? text : strstr(text, "\npackage ");
    const char *package = line ? text_skip_blanks(strchr(line, ' ')) : "";
    word_list_add(words, "%.*s%s%.*s", (int)strcspn(package, " ;"), package, line ? "." : "",
                  (int)strcspn(name, "."), name);
}

/* javac refuses what Windows editors save, so the copy is written again as our reader sees it. */
static void rewrite_as_utf8(const struct judge_source *source)
{
    struct error error;
    struct reader *reader =
        reader_open_memory(source->name, source->text.data, source->text.length);
    struct writer *writer = writer_open(source->path, &error);
    for (struct line line; writer && reader_line(reader, &line);)
        writer_printf(writer, "%s\n", line.text);
    if (writer && reader_check(reader, &error))
        writer_close(writer, &error);
    else if (writer)
        writer_discard(writer);
    reader_close(reader);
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
        rewrite_as_utf8(&submission->sources[i]);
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
        ok = build(submission, &words, finding, error);
        word_list_add(command, "-Djava.io.tmpdir=%s", temporary);
        word_list_add(command, "--class-path=%s:.", temporary);
        add_java_class(command, submission->sources);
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
    {"C", {".c"}, "cc", "gcc", .needs_main = true, prepare_native},
    {"C++", {".cpp", ".cc", ".cxx"}, "c++", "g++", .needs_main = true, prepare_native},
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

void judge_excuse_start(const struct judge_submission *submission, struct finding *finding)
{
    if (!submission || submission->count == 0 || judge_is_python(submission))
        return;
    const struct judge_excuse excuse =
        judge_excuse(JUDGE_ASKED_NOTHING, submission->sources->text.data);
    if (excuse.blame == BLAME_MACHINE)
        judge_excuse_tell(excuse, finding);
}
