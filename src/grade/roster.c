/* Gives each file and folder of a download to its student. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grade/private.h"

struct grade_student *grade_add_student(struct grade_class *class, const char *name)
{
    class->students =
        memory_grow(class->students, &class->capacity, class->count + 1, sizeof *class->students);
    struct grade_student *student = &class->students[class->count++];
    *student = (struct grade_student){.name = judge_plain_name(name)};
    student->finding.criteria.list = class->game->criteria;
    return student;
}

char *grade_new_folder(struct grade_class *class, struct error *error)
{
    if (class->scratch_folders == 0 && !scratch_open(&class->scratch, error))
        return NULL;
    char *folder = text_format("%s%u", class->scratch.path, ++class->scratch_folders);
    if (mkdir(folder, S_IRWXU) == 0)
        return folder;
    error_describe(error, NOWHERE, "%s: %s", folder, message_errno(errno));
    free(folder);
    return NULL;
}

static bool copy_file(const char *path, const char *target)
{
    const int in = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const int out = in < 0 ? -1 : open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU);
    ssize_t size = out < 0 ? -1 : 1;
    while (size > 0)
        size = sendfile(out, in, NULL, 1 << 30);
    const int cause = errno;
    close(in);
    close(out);
    errno = cause;
    return size == 0;
}

/* A student's loose files are put together in a folder, under the names that they import. */
static bool gather(struct grade_class *class, struct grade_student *student, const char *path,
                   const char *file, struct error *error)
{
    if (!student->path && !(student->path = grade_new_folder(class, error)))
        return false;
    char *target = text_format("%s/%s", student->path, file);
    for (unsigned number = 2; access(target, F_OK) == 0; number++) {
        free(target);
        target = text_format("%s/%u-%s", student->path, number, file);
    }
    const bool ok = copy_file(path, target) ||
                    error_set(error, "%s: %s", strrchr(path, '/') + 1, message_errno(errno));
    free(target);
    return ok;
}

static struct grade_student *student_of(struct grade_class *class, const struct grade_entry *entry)
{
    char *name = judge_plain_name(entry->student);
    size_t index = 0;
    while (index < class->count && (class->students[index].participant != entry->number ||
                                    strcmp(class->students[index].name, name) != 0))
        index++;
    if (index == class->count)
        grade_add_student(class, name)->participant = entry->number;
    class->students[index].is_named_by_site = true;
    free(name);
    return &class->students[index];
}

/* The entries are taken in this order, since each kind goes with those before it. */
enum turn { TURN_LOOSE_FILES, TURN_FOLDERS, TURN_ACCESSORIES, TURN_OTHERS, TURN_DOCUMENTS };

/* Only the first work is judged; a second one, from another download, is listed. */
static void take_folder(struct grade_class *class, struct grade_student *student, const char *path,
                        bool is_accessory)
{
    if (student->path && !is_accessory) {
        grade_list_take(&class->strays, judge_plain_name(strrchr(path, '/') + 1));
        return;
    }
    if (!student->path)
        student->path = memory_copy_string(path);
    struct word_list names = {0};
    grade_list_folder(path, &names, &(struct error){0});
    for (size_t i = 0; i < names.count; i++)
        grade_list_take(&student->files, judge_plain_name(names.items[i]));
    word_list_free(&names);
}

static bool take_entry(struct grade_class *class, const char *path, const struct grade_entry *entry,
                       enum turn turn, struct error *error)
{
    const bool is_folder = grade_is_folder(path);
    if (turn != (entry->is_accessory ? TURN_ACCESSORIES
                 : is_folder         ? TURN_FOLDERS
                                     : TURN_LOOSE_FILES))
        return true;
    struct grade_student *student = student_of(class, entry);
    if (is_folder) {
        take_folder(class, student, path, entry->is_accessory);
        return true;
    }
    const char *file = entry->file ? entry->file : strrchr(path, '/') + 1;
    grade_list_take(&student->files, judge_plain_name(file));
    return (entry->is_accessory && student->path) || gather(class, student, path, file, error);
}

/* In names, people use spaces, dashes and underscores for one another. */
static char *words_of(const char *name, bool has_ending)
{
    char *words = has_ending ? grade_stem(name) : memory_copy_string(name);
    for (char *at = words; (at = strpbrk(at, "_-."));)
        *at = ' ';
    return words;
}

/* report-team-1.pdf is team-1's, unless another name fits as well. NULL if it is no one's. */
static struct grade_student *owner_of(struct grade_class *class, const char *document)
{
    char *words = words_of(document, true);
    struct grade_student *owner = NULL;
    size_t longest = 0;
    for (size_t i = 0; i < class->count; i++) {
        const char *name = class->students[i].name;
        char *wanted = words_of(name, judge_is_program(name) || judge_is_archive(name));
        if (strlen(wanted) >= longest && grade_has_word(words, wanted)) {
            owner = strlen(wanted) > longest ? &class->students[i] : NULL;
            longest = strlen(wanted);
        }
        free(wanted);
    }
    free(words);
    return owner;
}

/* An entry that no site named is a student's work, unless it is a document or a page of theirs. */
static void take_other(struct grade_class *class, const char *path, bool takes_documents)
{
    char *name = judge_plain_name(strrchr(path, '/') + 1);
    const bool is_file = !class->is_taken_as_is && !grade_is_folder(path);
    const bool is_document = is_file && grade_is_document(name);
    const bool is_page = is_file && text_ends_with(name, ".html");
    if (takes_documents == (is_document || is_page)) {
        struct grade_student *owner = takes_documents ? owner_of(class, name) : NULL;
        if (owner || is_document)
            word_list_add(owner ? &owner->files : &class->strays, "%s", name);
        else
            grade_add_student(class, name)->path = memory_copy_string(path);
    }
    free(name);
}

static int compare_students(const void *left, const void *right)
{
    const struct grade_student *a = left, *b = right;
    const int order = strverscmp(a->name, b->name);
    if (order != 0)
        return order;
    return a->participant == b->participant  ? strcmp(a->path, b->path)
           : a->participant < b->participant ? -1
                                             : 1;
}

/* Students who share a name each get their number after it. */
static void tell_apart(struct grade_class *class)
{
    for (size_t first = 0, end; first < class->count; first = end) {
        struct grade_student *students = class->students;
        for (end = first + 1; end < class->count; end++) {
            if (strcmp(students[end].name, students[first].name) != 0)
                break;
        }
        for (size_t i = first; end - first > 1 && i < end; i++) {
            char *shared = students[i].name;
            const uint64_t number =
                students[i].participant ? students[i].participant : i - first + 1;
            students[i].name = text_format("%s (%ju)", shared, (uintmax_t)number);
            free(shared);
        }
    }
}

bool grade_enrol(struct grade_class *class, const char *folder, const struct word_list *names,
                 const struct grade_layout *layout, const char *download, struct error *error)
{
    bool ok = true;
    for (enum turn turn = TURN_LOOSE_FILES; turn <= TURN_DOCUMENTS; turn++) {
        for (size_t i = 0; ok && i < names->count; i++) {
            char *path = text_format("%s/%s", folder, names->items[i]);
            struct grade_entry entry = {0};
            if (layout && layout->parse(names->items[i], download, &entry))
                ok = take_entry(class, path, &entry, turn, error);
            else if (turn >= TURN_OTHERS)
                take_other(class, path, turn == TURN_DOCUMENTS);
            free(entry.student);
            free(entry.file);
            free(path);
        }
    }
    if (!ok || class->count == 0)
        return ok;
    qsort(class->students, class->count, sizeof *class->students, compare_students);
    tell_apart(class);
    for (size_t i = 0; layout && !layout->has_participants && i < class->count; i++)
        class->students[i].participant = 0;
    return true;
}
