#include "cli/log_path.h"

#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "cli/cli.h"

static bool exist_as_one(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino && (S_ISREG(a.st_mode) || S_ISDIR(a.st_mode));
}

static const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *folder_of(const char *path, struct buffer *folder)
{
    buffer_printf(folder, "%.*s.", (int)(name_of(path) - path), path);
    return buffer_string(folder);
}

void log_path_check(const char *log, const char *output)
{
    if (!log || !output)
        return;
    struct buffer one = {0}, other = {0};
    const bool same = exist_as_one(log, output) ||
                      (strcmp(name_of(log), name_of(output)) == 0 &&
                       exist_as_one(folder_of(log, &one), folder_of(output, &other)));
    buffer_free(&one);
    buffer_free(&other);
    if (same)
        cli_usage_error(_("the log and the output cannot go to the same place"));
}
