/* A .rule file is made of sections, each opened by a line such as @TABLE. Others are skipped. */
#include <stdlib.h>
#include <string.h>

#include "life/table/private.h"

static uint32_t color_at(const uint64_t parts[3])
{
    return (uint32_t)(parts[0] << 16 | parts[1] << 8 | parts[2]);
}

/*
 * A line is a state and its red, green and blue; or two such colours, between which the live states
 * are spread. As in Golly, anything else is a remark.
 */
static void read_colors(struct life_section *section, struct life_rule_file *file)
{
    for (const char *at; (at = life_section_line(section));) {
        uint64_t numbers[6];
        size_t count = 0;
        while (count < 6 && number_scan(&at, &numbers[count]) && numbers[count] <= UINT8_MAX) {
            at += strspn(at, ", \t");
            count++;
        }
        for (unsigned state = 0; state < file->states; state++) {
            if (count == 6 ? state == 0 : count < 4 || numbers[0] != state)
                continue;
            file->has_color[state] = true;
            file->colors[state] = count == 6
                                      ? life_color_between(color_at(numbers), color_at(numbers + 3),
                                                           state, file->states)
                                      : color_at(numbers + 1);
        }
    }
}

bool life_rule_file_opens_transitions(const char *line)
{
    return strcmp(line, "@TABLE") == 0 || strcmp(line, "@TREE") == 0;
}

bool life_rule_file_parse(struct life_rule_file *file, const char *text, struct position start,
                          struct error *error)
{
    enum { COLOR_BYTES_MAX = 1 << 16 };
    *file = (struct life_rule_file){0};
    char *copy = memory_copy_string(text), *colors = NULL;
    struct life_section section = {copy, {.file = start.file, .line = start.line - 1}, error};
    bool read = true;
    while (read && *section.rest) {
        const char *line = life_section_any_line(&section);
        /* A table's author often adds its tree below, so the first of the two counts. */
        if (!file->nodes && life_rule_file_opens_transitions(line))
            read = (strcmp(line, "@TREE") == 0 ? life_read_tree : life_read_table)(&section, file);
        else if (!colors && strcmp(line, "@COLORS") == 0)
            colors = text_format("%.*s", COLOR_BYTES_MAX, section.rest);
    }
    read = read && (file->nodes || error_at(error, (struct position){.file = start.file},
                                            _("the rule has no line @TABLE or @TREE")));
    if (read && colors)
        read_colors(&(struct life_section){.rest = colors}, file);
    free(colors);
    free(copy);
    return read;
}

void life_rule_file_free(struct life_rule_file *file)
{
    free(file->name);
    free(file->text);
    free(file->nodes);
}
