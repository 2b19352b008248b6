#include "judge/judge.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "judge/private.h"
#include "judge/unpack/unpack.h"

bool judge_prepare(const struct judge_request *request, struct error *error)
{
    if (!child_check_system(!request->unconfined, error))
        return false;
    /* Asked here so that a class shares the answer. A class that writes C needs no Python. */
    return judge_python_find(error) || !getenv("PYTHON");
}

/* What is wrong with the submission goes in the finding; a full disk is an error. */
static bool unpack(const char *path, const char *root, struct finding *finding, struct error *error)
{
    const enum unpack_result result = judge_unpack(path, root, error);
    if (result == UNPACK_TOO_LARGE) {
        finding->verdict = VERDICT_UNREADABLE;
        buffer_puts(&finding->detail, "too large to unpack");
        finding_advise(finding, _("The submission is too large: the limits are 2000 files, 32 MB "
                                  "for one file, and 100 MB in all."));
    } else if (result == UNPACK_DAMAGED) {
        finding->verdict = VERDICT_UNREADABLE;
        buffer_puts(&finding->detail, "cannot be unpacked: ");
        judge_quote_line(&finding->detail, error->message);
        finding_advise(finding, _("The submission could not be unpacked:"));
        judge_quote(&finding->advice, error->message);
    }
    return result != UNPACK_TROUBLE;
}

static void tell_of_no_program(const struct judge_game *game, struct finding *finding)
{
    finding->verdict = VERDICT_NOT_FOUND;
    if (game->takes_any_language) {
        buffer_puts(&finding->detail, "no program");
        finding_advise(finding,
                       _("There is no program here. Hand in a file in Python, C, C++, Java "
                         "or JavaScript, or a folder or an archive that holds one. For "
                         "another language, give the command that starts it with --run."));
    } else {
        buffer_puts(&finding->detail, "no Python file");
        finding_advise(finding, _("There is no Python file here. Hand in a file whose name ends "
                                  "in .py, or a folder or a zip that holds one."));
    }
}

/* An archive often holds one folder and nothing else. The caller frees the path. */
static char *top_folder(const char *root)
{
    char *top = memory_copy_string(root), *pattern = text_format("%s*", top);
    glob_t found = {0};
    if (glob(pattern, GLOB_MARK, NULL, &found) == 0 && found.gl_pathc == 1 &&
        text_ends_with(found.gl_pathv[0], "/") && strlen(found.gl_pathv[0]) > strlen(root)) {
        free(top);
        top = top_folder(found.gl_pathv[0]);
    }
    globfree(&found);
    free(pattern);
    return top;
}

/* The build folder is laid out as an installed prefix is. The caller frees the path. */
static char *driver_folder(void)
{
    char *command = realpath("/proc/self/exe", NULL);
    if (command)
        *strrchr(command, '/') = '\0';
    char *path = text_format("%s/../share/ludix/driver", command ? command : ".");
    free(command);
    return path;
}

static bool has_driver(const char *folder, struct error *error)
{
    return access(folder, R_OK) == 0 ||
           error_set(error, _("the driver is missing from '%s': install ludix again"), folder);
}

static bool judge_copy(const struct judge_game *game, const struct scratch *scratch,
                       const struct judge_request *request, struct finding *finding,
                       struct error *error)
{
    struct judge_submission submission = {.root = scratch->path,
                                          .scratch = scratch,
                                          .sandbox.scratch = scratch,
                                          .is_confined = !request->unconfined};
    judge_sources_find(&submission, game->clues, !game->takes_any_language);
    if (submission.count == 0 && !request->run) {
        tell_of_no_program(game, finding);
        return true;
    }
    char *top = top_folder(submission.root), *driver = driver_folder();
    submission.driver = driver;
    word_list_add(&submission.sandbox.readable, "%s", driver);
    submission.folder = request->run ? top : submission.sources[0].folder;
    if (!request->run)
        buffer_puts(&finding->entry, submission.sources[0].name);
    const bool ok =
        has_driver(driver, error) &&
        judge_language_prepare(&submission, request->run, finding, error) &&
        (finding->verdict != VERDICT_PASS || game->judge(&submission, request, finding, error));
    free(driver);
    free(top);
    judge_sources_free(&submission);
    sandbox_free(&submission.sandbox);
    word_list_free(&submission.command);
    word_list_free(&submission.settings);
    return ok;
}

bool judge_submission(const struct judge_game *game, const char *path,
                      const struct judge_request *request, struct finding *finding,
                      struct error *error)
{
    finding->criteria.list = game->criteria;
    if (faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) != 0)
        return error_from_errno(error, path);
    struct scratch scratch;
    if (!scratch_open(&scratch, error))
        return false;
    const bool ok =
        unpack(path, scratch.path, finding, error) &&
        (finding->verdict != VERDICT_PASS || judge_copy(game, &scratch, request, finding, error));
    scratch_close(&scratch);
    return ok;
}
