/* The names of the files that are written. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/base.h"

enum { WIDTH_MAX = 20 };

/* Returns how many times the number was written, or 0 if a % stands for nothing. */
static size_t expand(const char *pattern, uint64_t number, struct buffer *name)
{
    size_t count = 0;
    for (const char *at = pattern; *at; at++) {
        if (*at != '%' || *++at == '%') {
            buffer_append(name, at, 1);
            continue;
        }
        uint64_t width = 1;
        if ((*at == '0' && !number_scan(&at, &width)) || *at != 'd' || width > WIDTH_MAX)
            return 0;
        buffer_printf(name, "%0*ju", width ? (int)width : 1, (uintmax_t)number);
        count++;
    }
    buffer_string(name);
    return count;
}

bool files_check_numbered(const char *pattern, struct error *error)
{
    struct buffer name = {0};
    const size_t count = expand(pattern, 0, &name);
    buffer_free(&name);
    return count == 1 || error_set(error,
                                   _("'%s' must hold one %%d where the number goes, or %%03d for "
                                     "three digits; write %%%% for a %% sign"),
                                   pattern);
}

char *files_number(const char *pattern, uint64_t number)
{
    struct buffer name = {0};
    expand(pattern, number, &name);
    return name.data;
}

bool files_pattern_covers(const char *pattern, const char *path)
{
    bool covered = false;
    for (const char *at = path; *at && !covered; at++) {
        const char *digits = at;
        uint64_t number;
        if (!number_scan(&digits, &number))
            continue;
        char *name = files_number(pattern, number);
        covered = files_are_same(path, name);
        free(name);
    }
    return covered;
}

static bool exist_as_one(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino && (S_ISREG(a.st_mode) || S_ISDIR(a.st_mode));
}

static char *folder_of(const char *path)
{
    return text_format("%.*s.", (int)(path_last_name(path) - path), path);
}

bool files_are_same(const char *one, const char *other)
{
    struct stat status;
    if (stat(one, &status) == 0)
        return exist_as_one(one, other);
    char *folder = folder_of(one), *other_folder = folder_of(other);
    const bool same = strcmp(path_last_name(one), path_last_name(other)) == 0 &&
                      exist_as_one(folder, other_folder);
    free(folder);
    free(other_folder);
    return same;
}
