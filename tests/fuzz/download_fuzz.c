/* The names in a download, one a line: whatever a site is thought to say, a file stays a file. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "grade/private.h"

void fuzz_target(const char *data, size_t size)
{
    static const char download[] = "tp-submissions";
    char *text = text_format("%.*s", (int)size, size > 0 ? data : "");
    struct word_list names = {0};
    for (char *rest = text, *name; (name = strsep(&rest, "/\n"));) {
        if (*name && *name != '.')
            word_list_add(&names, "%s", name);
    }
    size_t students;
    const struct grade_layout *layout = grade_layout_of(&names, download, &students);
    fuzz_require(students <= names.count, "more students than files");
    for (size_t i = 0; i < names.count; i++) {
        struct grade_entry entry = {0};
        if (layout && layout->parse(names.items[i], download, &entry))
            fuzz_require(*entry.student && (!entry.file || *entry.file), "an empty name");
        free(entry.student);
        free(entry.file);
        free(grade_stem(names.items[i]));
        free(judge_plain_name(names.items[i]));
    }
    word_list_free(&names);
    free(text);
}
