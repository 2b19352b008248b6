/*
 * Finds the class in what the teacher named.
 *
 * The class may lie deeper than that: in a folder's only archive, or an archive's only folder.
 * To take a class for one student would give one wrong row and no other sign, so where an entry
 * may be either, this file gives an error rather than a guess.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grade/private.h"

/* How many unrelated works one student may have: in folders or archives, and in all. */
enum { PACKED_WORKS_MAX = 2, WORKS_MAX = 7, WRAPPERS_MAX = 8 };

/* A folder that may hold the class. */
struct level {
    char *folder;
    char *title; /* its name, or the stem of the archive that it came from */
    struct word_list names;
    const struct grade_layout *layout;
    size_t students; /* that the layout shows */
};

static void free_level(struct level *level)
{
    free(level->folder);
    free(level->title);
    word_list_free(&level->names);
}

static bool is_own(const struct grade_class *class, const char *folder, const char *name)
{
    char *path = text_format("%s/%s", folder, name);
    struct stat file, own;
    bool found = false;
    for (size_t i = 0; i < class->own_count && stat(path, &file) == 0; i++) {
        found |= class->own[i] && stat(class->own[i], &own) == 0 && own.st_dev == file.st_dev &&
                 own.st_ino == file.st_ino;
    }
    free(path);
    return found;
}

static bool list_level(const struct grade_class *class, struct level *level, struct error *error)
{
    struct word_list all = {0};
    const bool ok = grade_list_folder(level->folder, &all, error);
    for (size_t i = 0; i < all.count; i++) {
        if (!is_own(class, level->folder, all.items[i]))
            word_list_add(&level->names, "%s", all.items[i]);
    }
    word_list_free(&all);
    if (!class->is_taken_as_is)
        level->layout = grade_layout_of(&level->names, level->title, &level->students);
    return ok;
}

static bool unpack_download(const char *path, const char *folder, struct error *error)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    struct error cause;
    const enum unpack_result result = judge_unpack_download(path, folder, &cause);
    if (result == UNPACK_TOO_LARGE)
        return error_set(error, _("'%s' is too large: the limits are 100,000 files and 4 GB"),
                         name);
    return result == UNPACK_DONE ||
           error_set(error, _("'%s' cannot be unpacked: %s"), name, cause.message);
}

/* Free the level, even after a failure. */
static bool open_level(struct grade_class *class, const char *path, struct level *level,
                       struct error *error)
{
    *level = (struct level){0};
    char *real = realpath(path, NULL);
    if (!real)
        return error_set(error, "%s: %s", path, message_errno(errno));
    const bool is_folder = grade_is_folder(real);
    level->title = is_folder ? memory_copy_string(strrchr(real, '/') + 1) : grade_stem(path);
    free(real);
    if (!is_folder && !judge_is_archive(path))
        return error_set(error, _("'%s' is neither a folder nor an archive, such as a zip"), path);
    level->folder = is_folder ? memory_copy_string(path) : grade_new_folder(class, error);
    return level->folder && (is_folder || unpack_download(path, level->folder, error)) &&
           list_level(class, level, error);
}

/* A new path, if the level holds one folder or archive and otherwise only documents; or NULL. */
static char *only_entry(const struct level *level)
{
    char *only = NULL;
    size_t count = 0;
    for (size_t i = 0; !level->layout && i < level->names.count && count < 2; i++) {
        char *path = text_format("%s/%s", level->folder, level->names.items[i]);
        const bool is_folder = grade_is_folder(path);
        count += is_folder || !grade_is_document(path);
        if (!only && (is_folder || judge_is_archive(path)))
            only = path;
        else
            free(path);
    }
    if (count == 1)
        return only;
    free(only);
    return NULL;
}

static bool refuse_entry(const char *name, struct error *error)
{
    error_describe(error, NOWHERE,
                   _("'%s' may hold the work of a whole class; if it does, grade it by itself"),
                   name);
    return error_suggest(error, GRADE_REMEDY_AS_IS);
}

/* Goes down through wrappers. If a class lies below, it takes the place of `level`. */
static bool descend(struct grade_class *class, struct level *level, unsigned depth, bool *found,
                    struct error *error)
{
    char *only = depth < WRAPPERS_MAX ? only_entry(level) : NULL;
    if (!only)
        return true;
    const char *name = strrchr(only, '/') + 1;
    struct level below;
    bool ok = open_level(class, only, &below, error) || error_suggest(error, GRADE_REMEDY_AS_IS);
    ok = ok && descend(class, &below, depth + 1, found, error);
    if (ok && !*found) {
        const struct grade_survey survey = grade_survey(below.folder, &below.names);
        *found = below.layout || (!survey.has_main && (survey.packed > 1 || survey.works > 2));
        ok = *found || survey.works < 2 || refuse_entry(name, error);
    }
    for (size_t i = 0; *found && i < level->names.count; i++) {
        if (strcmp(level->names.items[i], name) != 0)
            grade_list_take(&class->strays, judge_plain_name(level->names.items[i]));
    }
    free_level(*found ? level : &below);
    if (*found)
        *level = below;
    free(only);
    return ok;
}

/* Of a copy, where the archives that matter are already open. */
static bool looks_like_class(const struct grade_class *class, const char *folder, const char *title)
{
    struct level level = {.folder = memory_copy_string(folder), .title = memory_copy_string(title)};
    list_level(class, &level, &(struct error){0});
    const struct grade_survey survey = grade_survey(folder, &level.names);
    bool is_class =
        level.students > 1 || survey.packed > PACKED_WORKS_MAX || survey.works > WORKS_MAX;
    for (size_t i = 0; !is_class && survey.works <= 1 && i < level.names.count; i++) {
        char *path = text_format("%s/%s", folder, level.names.items[i]);
        is_class = grade_is_folder(path) && looks_like_class(class, path, level.names.items[i]);
        free(path);
    }
    free_level(&level);
    return is_class;
}

/* Where a site named the students, each is known to be one. Any other entry is looked into. */
static bool check_entries(const struct grade_class *class, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < class->count; i++) {
        const struct grade_student *student = &class->students[i];
        struct scratch copy;
        if (student->is_named_by_site || judge_is_program(student->path))
            continue;
        if (!scratch_open(&copy, error))
            return false;
        char *title = grade_stem(student->path);
        /* Even a copy that stopped at the limits shows what it is. */
        judge_unpack(student->path, copy.path, &(struct error){0});
        ok = !looks_like_class(class, copy.path, title) || refuse_entry(student->name, error);
        free(title);
        scratch_close(&copy);
    }
    return ok;
}

bool grade_class_open(struct grade_class *class, const char *path, struct error *error)
{
    struct level level;
    const bool ok =
        open_level(class, path, &level, error) &&
        (class->is_taken_as_is || descend(class, &level, 0, &(bool){false}, error)) &&
        grade_enrol(class, level.folder, &level.names, level.layout, level.title, error) &&
        (class->is_taken_as_is || check_entries(class, error));
    free_level(&level);
    for (size_t i = 0; ok && i < class->strays.count; i++) {
        error_warn((struct position){.file = class->strays.items[i]},
                   _("not graded: this could be given to no student"));
    }
    if (ok && class->count == 0)
        error_warn((struct position){.file = path}, _("there is no submission here"));
    return ok;
}

void grade_class_close(struct grade_class *class)
{
    for (size_t i = 0; i < class->count; i++) {
        struct grade_student *student = &class->students[i];
        free(student->name);
        free(student->path);
        word_list_free(&student->files);
        word_list_free(&student->same_as);
        word_list_free(&student->marks.cells);
        buffer_free(&student->marks.comment);
        finding_free(&student->finding);
    }
    free(class->students);
    word_list_free(&class->strays);
    word_list_free(&class->columns);
    if (class->scratch_folders > 0)
        scratch_close(&class->scratch);
}
