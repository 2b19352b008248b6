/* What a file's name says of it, and what it is called in the copy. */
#include <archive_entry.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "judge/judge.h"
#include "judge/unpack/private.h"

static bool has_ending(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with(name, *endings))
        endings++;
    return *endings != NULL;
}

const char *unpack_archive_ending(const char *name)
{
    static const char *const endings[] = {".zip", ".7z",   ".rar", ".tar",  ".tgz",
                                          ".tbz", ".tbz2", ".txz", ".tzst", NULL};
    const char *last = strrchr(name, '.');
    const size_t tar = strlen(".tar");
    if (last && (size_t)(last - name) > tar && strncasecmp(last - tar, ".tar", tar) == 0)
        return last - tar;
    return has_ending(name, endings) ? last : NULL;
}

bool judge_is_archive(const char *name)
{
    return unpack_archive_ending(name) != NULL;
}

char *unpack_without_txt(const char *name)
{
    char *shorter = memory_copy_string(name);
    if (text_ends_with(name, ".txt"))
        *strrchr(shorter, '.') = '\0';
    return shorter;
}

bool judge_is_program(const char *name)
{
    char *shorter = unpack_without_txt(name);
    const bool is_program = judge_is_source(shorter) || text_ends_with(shorter, ".ipynb");
    free(shorter);
    return is_program;
}

locale_t unpack_use_utf8(void)
{
    static locale_t utf8;
    utf8 = utf8 ? utf8 : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(utf8);
}

/*
 * Windows writes a zip's names in the code page of DOS. A Mac writes UTF-8, but with an accent
 * after its letter, and `import règles` would not find that file: libarchive joins the two.
 */
char *judge_plain_name(const char *name)
{
    const locale_t usual = unpack_use_utf8();
    const size_t size = strlen(name) * UTF8_MAX + 1;
    char *plain = memory_new(size, 1);
    struct archive_entry *entry = archive_entry_new();
    if (mbstowcs(NULL, name, 0) == (size_t)-1) {
        char *bytes = memory_copy_string(name);
        iconv_t from_dos = iconv_open("UTF-8", "CP850");
        iconv(from_dos, &(char *){bytes}, &(size_t){strlen(name)}, &(char *){plain},
              &(size_t){size - 1});
        iconv_close(from_dos);
        free(bytes);
    } else if (archive_entry_update_pathname_utf8(entry, name)) {
        snprintf(plain, size, "%s", archive_entry_pathname(entry));
    }
    if (!*plain) /* this system lacks the encoding */
        snprintf(plain, size, "%s", name);
    archive_entry_free(entry);
    uselocale(usual);
    return plain;
}

static bool is_one_of(const char *name, const char *const *names)
{
    while (*names && strcasecmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/* Only some folders of a virtual environment are clutter: beginners put their own files in it. */
static bool is_clutter(const char *name, const char *parent,
                       const struct unpack_paths *environments)
{
    static const char *const anywhere[] = {"__MACOSX", "__pycache__", "site-packages",
                                           "node_modules", NULL};
    static const char *const installed[] = {"bin",     "include", "lib", "lib64",
                                            "scripts", "share",   NULL};
    for (size_t i = 0; i < environments->count && is_one_of(name, installed); i++) {
        if (strcmp(environments->items[i], parent) == 0)
            return true;
    }
    return *name == '.' || is_one_of(name, anywhere);
}

/* Some Windows tools write \ in place of /. */
char *unpack_place(const char *name, const char *folder, const struct unpack_paths *environments)
{
    char *plain = judge_plain_name(name);
    struct buffer place = {0};
    buffer_printf(&place, "%s", folder);
    for (char *rest = plain, *part; place.data && (part = strsep(&rest, "/\\"));) {
        if (!part[strspn(part, ".")])
            continue;
        if (is_clutter(part, place.data, environments))
            buffer_free(&place);
        else
            buffer_printf(&place, "/%s", part);
    }
    free(plain);
    return place.data;
}
