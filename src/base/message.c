/* Choosing the user's language, and translating messages into it. */
#include "base/base.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Pairs of strings, English then French, closed by an empty one. See build/catalogue.awk. */
extern const char message_catalogue[];

static enum language current = LANGUAGE_ENGLISH;

const char *message_translate(const char *english)
{
    if (current == LANGUAGE_ENGLISH)
        return english;
    for (const char *key = message_catalogue; *key;) {
        const char *french = key + strlen(key) + 1;
        if (strcmp(key, english) == 0)
            return french;
        key = french + strlen(french) + 1;
    }
    return english;
}

const char *message_plural(const char *one, const char *many, uint64_t count)
{
    const bool singular = current == LANGUAGE_FRENCH ? count <= 1 : count == 1;
    return message_translate(singular ? one : many);
}

/* strerror() gives French only if a French locale is installed, so we translate the usual ones. */
const char *message_errno(int number)
{
    static const char *const causes[] = {
        [EACCES] = N_("Permission denied"),       [EFBIG] = N_("File too large"),
        [EISDIR] = N_("Is a directory"),          [ENOENT] = N_("No such file or directory"),
        [ENOSPC] = N_("No space left on device"), [ENOTDIR] = N_("Not a directory"),
        [EROFS] = N_("Read-only file system"),
    };
    return (size_t)number < COUNT_OF(causes) && causes[number] ? _(causes[number])
                                                               : strerror(number);
}

enum language message_language(void)
{
    return current;
}

void message_set_language(enum language language)
{
    current = language;
}

const char *message_locale(const char *category)
{
    const char *const names[] = {getenv("LC_ALL"), getenv(category), getenv("LANG")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && *names[i])
            return names[i];
    }
    return "";
}

static bool names_language(const char *locale, const char *code)
{
    return strncmp(locale, code, 2) == 0 && strchr("_-.@:", locale[2]);
}

enum language message_environment_language(void)
{
    /* LANGUAGE is a list of preferences, such as de:fr:en. */
    for (const char *item = getenv("LANGUAGE"); item; item = strchr(item, ':')) {
        item += *item == ':';
        if (names_language(item, "fr"))
            return LANGUAGE_FRENCH;
        if (names_language(item, "en"))
            return LANGUAGE_ENGLISH;
    }
    return names_language(message_locale("LC_MESSAGES"), "fr") ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
}
