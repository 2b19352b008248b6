#include "base/message.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Pairs of strings, English then French, closed by an empty one. Made by po/catalogue.awk. */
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

/* strerror() speaks French only where a locale is installed, so the usual causes are ours. */
const char *message_errno(int number)
{
    switch (number) {
    case EACCES:
        return _("Permission denied");
    case EFBIG:
        return _("File too large");
    case EISDIR:
        return _("Is a directory");
    case ENOENT:
        return _("No such file or directory");
    case ENOSPC:
        return _("No space left on device");
    case ENOTDIR:
        return _("Not a directory");
    case EROFS:
        return _("Read-only file system");
    default:
        return strerror(number);
    }
}

enum language message_language(void)
{
    return current;
}

void message_set_language(enum language language)
{
    current = language;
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
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return names_language(locale, "fr") ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    }
    return LANGUAGE_ENGLISH;
}
