/* The lines, settings and numbers of one section of a .rule file. */
#include <string.h>
#include <strings.h>

#include "life/table/private.h"

char *life_section_any_line(struct life_section *section)
{
    char *line = section->rest;
    section->rest += strcspn(line, "\n");
    section->rest += *section->rest == '\n';
    section->position.line++;
    size_t length = strcspn(line, "#\n");
    while (length > 0 && text_is_blank(line[length - 1]))
        length--;
    line[length] = '\0';
    return line + strspn(line, " \t");
}

char *life_section_line(struct life_section *section)
{
    while (*section->rest && *text_skip_blanks(section->rest) != '@') {
        char *line = life_section_any_line(section);
        if (*line)
            return line;
    }
    return NULL;
}

bool life_section_key(const char **line, const char *key)
{
    if (strncasecmp(*line, key, strlen(key)) != 0)
        return false;
    const char *sign = text_skip_blanks(*line + strlen(key));
    if (*sign != ':' && *sign != '=')
        return false;
    *line = text_skip_blanks(sign + 1);
    return true;
}

bool life_section_number(struct life_section *section, const char *word, const char *what,
                         uint32_t least, uint32_t most, uint32_t *number)
{
    const char *end = word;
    uint64_t value;
    if (!number_scan(&end, &value) || *end || value < least || value > most)
        return error_at(section->error, section->position, _("expected %s from %u to %u, not '%s'"),
                        what, least, most, text_excerpt(word, strlen(word)).text);
    *number = (uint32_t)value;
    return true;
}
