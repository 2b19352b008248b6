/*
 * Looking at the files of a folder, above all to tell a class from one student's project.
 *
 * Both may hold several programs. But those of a project import each other, or have names such as
 * src, tests and version2; those of a class do neither.
 */
#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grade/private.h"

bool grade_is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0;
}

bool grade_list_folder(const char *folder, struct word_list *names, struct error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, versionsort);
    if (count < 0)
        return error_set(error, "%s: %s", folder, message_errno(errno));
    for (int i = 0; i < count; i++) {
        word_list_add(names, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

static int compare_files(const FTSENT **left, const FTSENT **right)
{
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

static void list_below(const char *folder, bool (*is_wanted)(const char *name), size_t most,
                       struct word_list *paths)
{
    char *root = memory_copy_string(folder);
    FTS *walk =
        fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_files);
    for (FTSENT *file; walk && paths->count < most && (file = fts_read(walk));) {
        if (file->fts_level > 0 && file->fts_name[0] == '.')
            fts_set(walk, file, FTS_SKIP);
        else if (file->fts_info == FTS_F && is_wanted(file->fts_name))
            word_list_add(paths, "%s", file->fts_path);
    }
    if (walk)
        fts_close(walk);
    free(root);
}

void grade_list_programs(const char *folder, struct word_list *paths)
{
    list_below(folder, judge_is_program, SIZE_MAX, paths);
}

void grade_read_program(const char *path, struct buffer *text)
{
    const size_t start = text->length;
    scratch_read_file(path, text);
    text->length = start + strlen(text->data + start); /* a NUL byte would hide what follows */
    buffer_puts(text, "\n");
}

void grade_find_imports(const char *text, struct buffer *imports)
{
    for (size_t size; *text; text += size + (text[size] != '\0')) {
        text = text_skip_blanks(text);
        size = strcspn(text, "\n");
        if (text_starts_with(text, "import ") || text_starts_with(text, "from ") ||
            text_starts_with(text, "#include") ||
            memmem(text, size, "require(", strlen("require(")))
            buffer_printf(imports, "%.*s\n", (int)size, text);
    }
}

static bool may_hold_program(const char *name)
{
    return judge_is_program(name) || judge_is_archive(name);
}

static bool holds_program(const char *path)
{
    struct word_list found = {0};
    list_below(path, may_hold_program, 1, &found);
    const bool holds = found.count > 0;
    word_list_free(&found);
    return holds;
}

/* One of these words, perhaps with a number after it; or any name that starts with "test". */
static bool names_a_part(const char *stem)
{
    static const char *const words[] = {
        "src",      "source",   "sources",  "code",       "lib",     "utils",     "build",
        "doc",      "docs",     "example",  "examples",   "exemple", "exemples",  "ex",
        "exo",      "exercice", "exercise", "v",          "version", "step",      "stage",
        "étape",    "etape",    "palier",   "part",       "partie",  "bonus",     "final",
        "old",      "ancien",   "backup",   "sauvegarde", "draft",   "brouillon", "essai",
        "question", "q",        NULL};
    size_t size = strlen(stem);
    while (size > 0 && strchr("0123456789 _-.()", stem[size - 1]))
        size--;
    return grade_is_among(text_excerpt(stem, size).text, words) ||
           strncasecmp(stem, "test", strlen("test")) == 0;
}

struct grade_survey grade_survey(const char *folder, const struct word_list *names)
{
    struct buffer imports = {0}, text = {0};
    for (size_t i = 0; i < names->count; i++) {
        char *path = text_format("%s/%s", folder, names->items[i]);
        text.length = 0;
        if (judge_is_program(path))
            grade_read_program(path, &text);
        grade_find_imports(buffer_string(&text), &imports);
        free(path);
    }
    struct grade_survey survey = {0};
    char *previous = memory_copy_string("");
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        char *path = text_format("%s/%s", folder, name);
        const bool is_folder = grade_is_folder(path);
        /* The files of a Java program use each other without any import. */
        char *stem = is_folder                       ? memory_copy_string(name)
                     : text_ends_with(name, ".java") ? memory_copy_string("Java")
                                                     : grade_stem(name);
        /* work.zip and the folder that came out of it are one work. */
        if (strcmp(stem, previous) != 0 && !names_a_part(stem) && holds_program(path) &&
            !grade_has_word(buffer_string(&imports), stem)) {
            survey.works++;
            survey.packed += is_folder || judge_is_archive(name);
            survey.has_main |= strcasecmp(stem, "main") == 0;
            free(previous);
            previous = memory_copy_string(stem);
        }
        free(stem);
        free(path);
    }
    free(previous);
    buffer_free(&imports);
    buffer_free(&text);
    return survey;
}
