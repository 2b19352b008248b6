/* How Moodle, Canvas and GitHub Classroom name the files of a download. A site is a row here. */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

#define DIGITS "0123456789"

static char *copy_part(const char *start, const char *end)
{
    return text_format("%.*s", (int)(end - start), start);
}

/*
 * Moodle (mod/assign/classes/downloader.php) makes a folder NAME_ID_assignsubmission_TYPE, or else
 * files NAME_ID_assignsubmission_TYPE_FILE. Older versions end the folder's name with _ too. The
 * type is file or onlinetext. Those who are in no group share a name that has no ID.
 */
static bool parse_moodle(const char *name, const char *download, struct grade_entry *entry)
{
    (void)download;
    const char *sign = strstr(name, "_assignsubmission_");
    if (!sign || sign == name)
        return false;
    const char *type = sign + strlen("_assignsubmission_"), *file = strchrnul(type, '_');
    const char *end = text_find_last(name, (size_t)(sign - name), '_');
    *entry = (struct grade_entry){.is_accessory = !text_starts_with(type, "file")};
    if (!end || end == name || end + 1 + strspn(end + 1, DIGITS) != sign ||
        !number_scan(&(const char *){end + 1}, &entry->number))
        end = sign;
    entry->student = copy_part(name, end);
    entry->file = *file && file[1] ? memory_copy_string(file + 1) : NULL;
    return true;
}

/* Canvas renames a file that is handed in again: engine.py becomes engine-1.py. */
static char *without_repeat(const char *file)
{
    const char *dash = strrchr(file, '-');
    const size_t digits = dash ? strspn(dash + 1, DIGITS) : 0;
    if (digits == 0 || dash == file || dash[1 + digits] != '.' || !judge_is_program(file))
        return memory_copy_string(file);
    return text_format("%.*s%s", (int)(dash - file), file, dash + 1 + digits);
}

/* What follows the student in Canvas: FILEID_FILE, text.html or link.html. */
static bool parse_canvas_file(const char *rest, struct grade_entry *entry)
{
    const size_t digits = strspn(rest, DIGITS);
    entry->is_accessory = strcmp(rest, "text.html") == 0 || strcmp(rest, "link.html") == 0;
    if (entry->is_accessory)
        entry->file = memory_copy_string(rest);
    else if (digits > 0 && rest[digits] == '_' && rest[digits + 1])
        entry->file = without_repeat(rest + digits + 1);
    return entry->file != NULL;
}

/*
 * Canvas (lib/content_zipper.rb) makes files NAME_ID_FILEID_FILE, with LATE_ before the ID of late
 * work. When grading is anonymous, anon_CODE stands for both the name and the ID.
 */
static bool parse_canvas(const char *name, const char *download, struct grade_entry *entry)
{
    (void)download;
    *entry = (struct grade_entry){0};
    const char *anonymous = text_starts_with(name, "LATE_") ? name + strlen("LATE_") : name;
    const char *end = text_starts_with(anonymous, "anon_") ? strchr(anonymous + 5, '_') : NULL;
    if (end && parse_canvas_file(end + 1, entry)) {
        entry->student = copy_part(anonymous, end);
        return true;
    }
    for (end = name; *end && (end = strchr(end + 1, '_'));) {
        const char *rest = end + 1;
        if (strncasecmp(rest, "LATE_", strlen("LATE_")) == 0)
            rest += strlen("LATE_");
        if (number_scan(&rest, &entry->number) && *rest == '_' &&
            parse_canvas_file(rest + 1, entry)) {
            entry->student = copy_part(name, end);
            return true;
        }
    }
    return false;
}

/* `gh classroom clone student-repos` makes ASSIGNMENT-submissions/ASSIGNMENT-LOGIN/. */
static bool parse_github(const char *name, const char *download, struct grade_entry *entry)
{
    if (!text_ends_with(download, "-submissions"))
        return false;
    const size_t prefix = strlen(download) - strlen("submissions");
    if (strncmp(name, download, prefix) != 0 || strchr(name + prefix, '.') ||
        !name[prefix + strspn(name + prefix, DIGITS)])
        return false;
    *entry = (struct grade_entry){.student = memory_copy_string(name + prefix)};
    return true;
}

static const struct grade_layout layouts[] = {
    {parse_moodle, .has_participants = true},
    {parse_canvas, .can_be_chance = true},
    {parse_github, .can_be_chance = false},
};

/*
 * Names such as tp_2_1_robins.py or robins_2026_03_life.py only look like those of Canvas: they
 * give one student, or several students with one number.
 */
static size_t count_students(const struct grade_layout *layout, const struct word_list *names,
                             const char *download)
{
    struct grade_entry *seen = memory_new(names->count + 1, sizeof *seen);
    size_t students = 0, parsed = 0;
    bool shares_number = false;
    for (size_t i = 0; i < names->count; i++) {
        struct grade_entry *entry = &seen[students];
        if (!layout->parse(names->items[i], download, entry))
            continue;
        parsed++;
        free(entry->file);
        bool is_new = true;
        for (size_t j = 0; j < students; j++) {
            if (seen[j].number != entry->number)
                continue;
            const bool shares_name = strcmp(seen[j].student, entry->student) == 0;
            is_new &= !shares_name;
            shares_number |= entry->number && !shares_name;
        }
        if (is_new)
            students++;
        else
            free(entry->student);
    }
    for (size_t i = 0; i < students; i++)
        free(seen[i].student);
    free(seen);
    const bool is_chance = shares_number || 2 * parsed < names->count ||
                           (students == 1 && !strcasestr(download, "submissions"));
    return layout->can_be_chance && is_chance ? 0 : students;
}

const struct grade_layout *grade_layout_of(const struct word_list *names, const char *download,
                                           size_t *students)
{
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        *students = count_students(&layouts[i], names, download);
        if (*students > 0)
            return &layouts[i];
    }
    return NULL;
}
