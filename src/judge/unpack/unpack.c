/* Makes the copy, then looks inside its notebooks and archives until there is a program to run. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/base.h"
#include "judge/run/run.h"
#include "judge/unpack/private.h"

enum { ARCHIVES_DEEP = 2 };

static const struct unpack_limits for_submission = {2000, 100 << 20, 32 << 20, 30};
static const struct unpack_limits for_download = {100000, UINT64_C(4) << 30, UINT64_C(4) << 30,
                                                  300};

/* A new path that no file has yet: the first `size` bytes of `path`, then the ending. */
static char *unused_path(const char *path, size_t size, const char *ending)
{
    char *unused = text_format("%.*s%s", (int)size, path, ending);
    for (unsigned number = 2; access(unused, F_OK) == 0; number++) {
        free(unused);
        unused = text_format("%.*s-%u%s", (int)size, path, number, ending);
    }
    return unused;
}

static bool write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "wx");
    if (!file)
        return false;
    const bool is_written = fputs(text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

static bool convert_notebook(struct copy *copy, const char *path, const char *target)
{
    struct buffer code = {0};
    char *json = NULL;
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&json, &(size_t){0}, '\0', file) < 0 || !judge_notebook_code(json, &code))
        copy_fail(copy, UNPACK_DAMAGED, "damaged notebook");
    else if (!write_text(target, buffer_string(&code)))
        copy_fail_to_write(copy);
    if (file)
        fclose(file);
    free(json);
    buffer_free(&code);
    return copy->result == UNPACK_DONE;
}

/* Gives a program the name and the form in which it can be run. */
static bool convert_program(struct copy *copy, const char *path)
{
    char *name = unpack_without_txt(path);
    const char *ending = strrchr(name, '.');
    const bool is_notebook = text_ends_with(name, ".ipynb");
    char *target = unused_path(name, (size_t)(ending - name), is_notebook ? ".py" : ending);
    const bool ok = is_notebook ? convert_notebook(copy, path, target)
                                : strcmp(path, name) == 0 || rename(path, target) == 0;
    free(target);
    free(name);
    return ok;
}

static void open_inner(struct copy *copy, const char *path)
{
    const char *ending = unpack_archive_ending(path);
    char *folder = unused_path(path, ending ? (size_t)(ending - path) : strlen(path), "");
    copy_add_whole(copy, path, folder);
    free(folder);
}

/* A damaged file matters only if no program is found beside it. This keeps the worst for later. */
static void set_aside(struct copy *copy, const char *path, struct copy *worst)
{
    if (copy->result > worst->result) {
        worst->result = copy->result;
        error_describe(&worst->error, NOWHERE, "%s: %s", strrchr(path, '/') + 1,
                       copy->error.message);
    }
    copy->result = UNPACK_DONE;
}

/* A school's site often wraps the student's own zip in a folder or in another zip. */
static void find_programs(struct copy *copy)
{
    struct copy worst = {0};
    bool has_program = false;
    for (size_t depth = 0, first = 0; depth <= ARCHIVES_DEEP && !has_program; depth++) {
        const size_t end = copy->files.count;
        for (size_t i = first; i < end; i++) {
            const char *path = copy->files.items[i];
            has_program |= judge_is_program(path) && convert_program(copy, path);
            set_aside(copy, path, &worst);
        }
        for (; first < end && depth < ARCHIVES_DEEP && !has_program; first++) {
            const char *path = copy->files.items[first];
            if (copy_is_archive(path))
                open_inner(copy, path);
            set_aside(copy, path, &worst);
        }
    }
    if (!has_program || worst.result == UNPACK_TROUBLE) {
        copy->result = worst.result;
        copy->error = worst.error;
    }
}

static void unpack(struct copy *copy, const char *path, const char *folder)
{
    struct stat file;
    unpack_use_utf8();
    if (stat(path, &file) != 0 || !(S_ISDIR(file.st_mode) || S_ISREG(file.st_mode)))
        return;
    const enum copy_input kind = S_ISDIR(file.st_mode)   ? COPY_FOLDER
                                 : copy_is_archive(path) ? COPY_ARCHIVE
                                                         : COPY_FILE;
    if (copy_add(copy, path, kind, folder) && copy->limits == &for_submission)
        find_programs(copy);
}

struct job {
    struct copy *copy;
    const char *path, *folder;
};

static void unpack_within_limits(const void *context, int line)
{
    (void)line;
    const struct job *job = context;
    const rlim_t seconds = job->copy->limits->seconds;
    system_end_with_parent();
    error_on_fatal(NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    setrlimit(RLIMIT_DATA, &(struct rlimit){2UL << 30, 2UL << 30});
#endif
    unpack(job->copy, job->path, job->folder);
}

/*
 * A few bytes of an archive can ask for hours of work or for all the memory, so it is read by a
 * child process, which the kernel stops at its limits. The two share the page that holds `copy`.
 */
static enum unpack_result unpack_in_child(const struct unpack_limits *limits, const char *path,
                                          const char *folder, struct error *error)
{
    struct copy *copy =
        mmap(NULL, sizeof *copy, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED)
        memory_exhausted();
    *copy = (struct copy){.limits = limits};
    int line;
    const pid_t helper = child_fork(unpack_within_limits, &(struct job){copy, path, folder}, &line);
    const int status = helper < 0 ? 0 : child_join(helper, line);
    if (helper < 0)
        copy_fail(copy, UNPACK_TROUBLE, message_errno(errno));
    else if (status != 0)
        copy_fail(copy, WTERMSIG(status) == SIGSEGV ? UNPACK_DAMAGED : UNPACK_TOO_LARGE, NULL);
    const enum unpack_result result = copy->result;
    *error = copy->error;
    munmap(copy, sizeof *copy);
    return result;
}

enum unpack_result judge_unpack(const char *path, const char *folder, struct error *error)
{
    return unpack_in_child(&for_submission, path, folder, error);
}

enum unpack_result judge_unpack_download(const char *path, const char *folder, struct error *error)
{
    return unpack_in_child(&for_download, path, folder, error);
}
