/* Lists of names, and what a name tells. */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

void grade_list_take(struct word_list *list, char *item)
{
    word_list_add(list, "%s", item);
    free(item);
}

bool grade_is_among(const char *name, const char *const *names)
{
    while (*names && strcasecmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

char *grade_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *stem = memory_copy_string(slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    if (dot && (text_ends_with(stem, ".tar") || text_ends_with(stem, ".py")))
        *strrchr(stem, '.') = '\0';
    return stem;
}

bool grade_is_document(const char *name)
{
    static const char *const endings[] = {
        "pdf", "doc", "docx", "odt", "rtf",  "pages", "txt",  "md",  "tex",  "ppt", "pptx",
        "odp", "csv", "tsv",  "xls", "xlsx", "ods",   "json", "png", "jpeg", "jpg", "heic",
        "gif", "mp4", "mov",  "log", "db",   "ini",   "lnk",  "url", NULL};
    const char *dot = strrchr(name, '.');
    return dot && grade_is_among(dot + 1, endings) && !judge_is_program(name);
}

/* Every byte of an accented letter is above 127. */
static bool is_in_word(char byte)
{
    return text_is_letter(byte) || text_is_digit(byte) || (uint8_t)byte > 127;
}

bool grade_has_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strcasestr(at, word)); at++) {
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return true;
    }
    return false;
}
