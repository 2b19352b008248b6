/* Compiling a submission, and telling whose fault it is if that fails. */
#include "judge/private.h"

#include <stdlib.h>
#include <string.h>

#include "base/io/io.h"

enum { BUILD_SECONDS = 60, WARNINGS_MAX = 16 << 20 };

/* Compilers refuse what Windows editors save, so the copy is rewritten as our reader sees it. */
static void rewrite_as_utf8(const struct judge_source *source)
{
    struct error error;
    struct reader *reader =
        reader_open_memory(source->name, source->text.data, source->text.length);
    struct writer *writer = writer_open(source->path, &error);
    reader_next_record(reader);
    for (struct line line; writer && reader_line(reader, &line);)
        writer_printf(writer, "%s\n", line.text);
    if (writer && !reader_next_record(reader) && reader_check(reader, &error)) /* it saw all */
        writer_close(writer, &error);
    else if (writer)
        writer_discard(writer);
    reader_close(reader);
}

/* Under the line of source that it quotes, an error has a caret. This gives the code from there. */
static const char *code_at_caret(const char *error)
{
    for (const char *line = error, *next; (next = strchr(line, '\n')); line = next + 1) {
        const size_t column = strspn(next + 1, " \t|~");
        if (next[1 + column] == '^' && line + column < next)
            return line + column;
    }
    return "";
}

/* The first error is looked up with its notes, which run on to the next. */
void judge_tell_compile_error(const char *messages, struct finding *finding)
{
    const char *linked = strstr(messages, "undefined reference"),
               *word = strstr(messages, "error:");
    const char *first = linked ? linked : word ? shown_start_of_line(messages, word) : messages;
    const char *next = strstr(strchrnul(first, '\n'), "error:");
    char *error = text_format("%.*s", (int)(next ? (size_t)(next - first) : strlen(first)), first);
    const char *at = code_at_caret(error);
    char *code = text_format("%.*s", (int)strcspn(at, "\n"), at);
    const struct judge_excuse excuse = judge_excuse(linked || word ? error : JUDGE_NO_ERROR, code);
    error[strcspn(error, "\n")] = '\0';
    buffer_puts(&finding->detail, "does not compile: ");
    judge_quote_line(&finding->detail, error);
    finding_advise(finding, _("The program does not compile. The first error is:"));
    judge_quote(&finding->advice, error);
    judge_excuse_tell(excuse, finding);
    free(code);
    free(error);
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
 * Runs the compiler, confined as the program will be. Other folders may hold drafts, so their files
 * are added only if the entry's own are not enough.
 * The shell splits the dialect's flags, and joins the two streams so that no error is cut off.
 */
static bool compile_as(const struct judge_submission *submission, char *const *compiler,
                       const char *dialect, struct finding *finding, struct error *error)
{
    struct word_list words = {0};
    word_list_add(&words, "/bin/sh");
    word_list_add(&words, "-c");
    word_list_add(&words, "exec \"$0\" %s \"$@\" 2>&1", dialect);
    word_list_add_all(&words, compiler);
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
        judge_tell_compile_error(buffer_string(&result.output), finding);
    }
    child_result_free(&result);
    word_list_free(&words);
    return ok;
}

/* The student's compiler may follow any of the dialects, so a crash needs all of them to agree. */
bool judge_compile(const struct judge_submission *submission, char *const *compiler,
                   struct finding *finding, struct error *error)
{
    for (size_t i = 0; i < submission->count; i++)
        rewrite_as_utf8(&submission->sources[i]);
    bool ok = compile_as(submission, compiler, "", finding, error);
    for (const char *const *dialect = submission->sources[0].language->dialects;
         ok && finding->verdict != VERDICT_PASS && *dialect; dialect++) {
        struct finding other = {0};
        ok = compile_as(submission, compiler, *dialect, &other, error);
        if (other.verdict == VERDICT_PASS || other.verdict > finding->verdict)
            finding_take_verdict(finding, &other);
        finding_free(&other);
    }
    return ok;
}
