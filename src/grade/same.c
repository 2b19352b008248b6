/*
 * Finds the students who handed in the same program. A program is its entry file and the files
 * that it imports, so a draft or a test that lies beside it changes nothing.
 */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

enum { TEXT_MAX = 4 << 20 };

static bool is_python(const char *path)
{
    return text_ends_with(path, ".py") || text_ends_with(path, ".pyw");
}

/* Only Python and JavaScript name the files that they use; the others are compiled together. */
static bool is_needed(const char *path, const char *entry, const char *imports)
{
    if (strcasecmp(strrchr(path, '.'), strrchr(entry, '.')) != 0)
        return false;
    char *stem = grade_stem(path);
    const bool needed =
        !(is_python(path) || text_ends_with(path, ".js")) || grade_has_word(imports, stem);
    free(stem);
    return needed;
}

static void read_whole_program(const char *folder, const char *entry, struct buffer *text)
{
    struct word_list paths = {0};
    struct buffer imports = {0};
    grade_list_programs(folder, &paths);
    bool *is_read = memory_new(paths.count + 1, sizeof *is_read);
    char *entry_path = text_format("%s%s", folder, entry);
    grade_read_program(entry_path, text);
    for (size_t searched = 0; searched < text->length && strchr(entry, '.');) {
        imports.length = 0;
        grade_find_imports(buffer_string(text) + searched, &imports);
        searched = text->length;
        for (size_t i = 0; i < paths.count && text->length < TEXT_MAX; i++) {
            if (is_read[i] || strcmp(paths.items[i], entry_path) == 0 ||
                !is_needed(paths.items[i], entry, buffer_string(&imports)))
                continue;
            is_read[i] = true;
            grade_read_program(paths.items[i], text);
        }
    }
    free(entry_path);
    free(is_read);
    buffer_free(&imports);
    word_list_free(&paths);
}

/* The copy that was judged is gone, and the program may have changed it: this makes another. */
static void read_form(struct grade_student *student, struct buffer *form)
{
    const char *entry = buffer_string(&student->finding.entry);
    struct scratch copy;
    struct error error;
    if (!*entry || !scratch_open(&copy, &error))
        return;
    struct buffer text = {0};
    if (judge_unpack(student->path, copy.path, &error) == UNPACK_DONE)
        read_whole_program(copy.path, entry, &text);
    grade_normal_form(buffer_string(&text), is_python(entry), form);
    buffer_free(&text);
    scratch_close(&copy);
}

void grade_find_same(struct grade_class *class)
{
    struct buffer *forms = memory_new(class->count + 1, sizeof *forms);
    for (size_t i = 0; class->count > 1 && i < class->count; i++)
        read_form(&class->students[i], &forms[i]);
    for (size_t i = 0; i < class->count; i++) {
        for (size_t j = 0; forms[i].length > 0 && j < class->count; j++) {
            if (i != j && forms[i].length == forms[j].length &&
                memcmp(forms[i].data, forms[j].data, forms[i].length) == 0)
                word_list_add(&class->students[i].same_as, "%s", class->students[j].name);
        }
    }
    for (size_t i = 0; i < class->count; i++)
        buffer_free(&forms[i]);
    free(forms);
}
