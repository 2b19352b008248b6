/*
 * PYTHON may name a wrapper script or a pyenv shim, which could not work once confined, and is slow
 * to start. So it is asked once for the real interpreter and its folders, and that one is run.
 */
#include <stdlib.h>
#include <string.h>

#include "judge/private.h"

enum { PROBE_SECONDS = 30 };

/* It imports nothing, since the current folder may hold a student's files. */
static char probe[] =
    "import sys\n"
    "assert sys.version_info >= (3, 9)\n"
    "site = sys.modules.get('site')\n"
    "user = (site.getuserbase(), site.USER_SITE) if site and site.ENABLE_USER_SITE else ('', '')\n"
    "print('', sys.executable, '-B' if site else '-BS', sys.prefix, sys.base_prefix, *user, '',"
    "      sep='\\0')\n";
enum answer { EXECUTABLE, FLAGS, PREFIX, BASE_PREFIX, USER_BASE, USER_PACKAGES, ANSWERS };

static struct word_list answers;

bool judge_python_find(struct error *error)
{
    if (answers.count >= ANSWERS)
        return true;
    char *name = getenv("PYTHON"), usual[] = "python3";
    name = name && *name ? name : usual;
    const struct child_setup setup = {.words = (char *[]){name, (char[]){"-c"}, probe, NULL},
                                      .timeout = PROBE_SECONDS * SECOND};
    struct child_result result = {0};
    if (!child_run(&setup, &result, error))
        return error_set(error, _("cannot start '%s': install Python 3, or name it in PYTHON"),
                         name);
    word_list_free(&answers);
    /* A wrapper may print something first. */
    const char *at = buffer_string(&result.output), *end = at + result.output.length;
    while ((at += strlen(at) + 1) < end)
        word_list_add(&answers, "%s", at);
    child_result_free(&result);
    return answers.count >= ANSWERS ||
           error_set(error, _("'%s' does not work as Python 3.9 or later: name another in PYTHON"),
                     name);
}

void judge_python_command(const struct judge_submission *submission, const char *script,
                          struct word_list *words)
{
    word_list_add(words, "%s", answers.items[EXECUTABLE]);
    word_list_add(words, "%s", answers.items[FLAGS]);
    word_list_add(words, "%s/%s", submission->driver, script);
    word_list_add_all(words, (char *[]){submission->sources[0].path, submission->root, NULL});
}

bool judge_python_prepare(struct judge_submission *submission, struct finding *finding,
                          struct error *error)
{
    (void)finding;
    if (!judge_python_find(error))
        return false;
    struct sandbox *sandbox = &submission->sandbox;
    const char *executable = answers.items[EXECUTABLE];
    sandbox_allow_prefix(sandbox, answers.items[PREFIX]);
    sandbox_allow_prefix(sandbox, answers.items[BASE_PREFIX]);
    word_list_add(&sandbox->readable, "%s", executable);
    word_list_add(&sandbox->path, "%s/bin", answers.items[PREFIX]);
    if (*answers.items[USER_BASE]) {
        word_list_add(&sandbox->readable, "%s", answers.items[USER_PACKAGES]);
        word_list_add(&submission->settings, "PYTHONUSERBASE=%s", answers.items[USER_BASE]);
    }
    judge_python_command(submission, "start.py", &submission->command);
    return true;
}
