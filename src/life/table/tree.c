/*
 * Reading @TREE, and walking a tree. After three settings, each line is a node: its level, and a
 * value for each state. At level 1 the values are states. Above, they are the numbers of earlier
 * nodes, one level down. The last node is the root.
 */
#include <stdlib.h>
#include <string.h>

#include "life/table/private.h"

struct parser {
    struct life_section *section;
    struct life_rule_file *file;
    uint32_t neighbours, promised; /* the settings */
    struct buffer levels;          /* a byte for each node */
    size_t capacity;
};

static bool read_value(struct parser *parser, const char *word, uint32_t level, uint32_t *value)
{
    struct life_section *section = parser->section;
    if (level == 1)
        return life_section_number(section, word, _("a state"), 0, parser->file->states - 1, value);
    if (!life_section_number(section, word, _("the number of a node"), 0, parser->promised - 1,
                             value))
        return false;
    if (*value >= parser->levels.length || (uint32_t)parser->levels.data[*value] != level - 1)
        return error_at(section->error, section->position,
                        _("node %u is not an earlier node of level %u"), *value, level - 1);
    *value *= parser->file->states;
    return true;
}

static bool read_node(struct parser *parser, char *line)
{
    struct life_section *section = parser->section;
    struct life_rule_file *file = parser->file;
    if (!file->states || parser->neighbours % 4 != 0 || !parser->neighbours || !parser->promised)
        return error_at(section->error, section->position,
                        _("a tree starts with num_states, num_neighbors (4 or 8) and num_nodes"));
    char *rest;
    uint32_t level, count = 0;
    if (!life_section_number(section, strtok_r(line, " \t", &rest), _("a level"), 1,
                             parser->neighbours + 1, &level))
        return false;
    file->root = (uint32_t)parser->levels.length * file->states;
    file->nodes = memory_grow(file->nodes, &parser->capacity, (size_t)file->root + file->states,
                              sizeof *file->nodes);
    for (const char *word; (word = strtok_r(NULL, " \t", &rest)); count++) {
        if (count < file->states &&
            !read_value(parser, word, level, &file->nodes[file->root + count]))
            return false;
    }
    buffer_append(&parser->levels, &(char){(char)level}, 1);
    return count == file->states ||
           error_at(section->error, section->position,
                    _("a node has a value for each of the %u states, but this one has %u"),
                    file->states, count);
}

static bool read_line(struct parser *parser, char *line)
{
    struct life_section *section = parser->section;
    const char *value = line;
    if (parser->levels.length > 0)
        return read_node(parser, line);
    if (life_section_key(&value, "num_states"))
        return life_section_number(section, value, _("a number of states"), 2, LIFE_STATES_MAX,
                                   &parser->file->states);
    if (life_section_key(&value, "num_neighbors"))
        return life_section_number(section, value, "num_neighbors", 4, 8, &parser->neighbours);
    if (life_section_key(&value, "num_nodes"))
        return life_section_number(section, value, "num_nodes", 1, LIFE_RULE_FILE_BYTES_MAX,
                                   &parser->promised);
    return read_node(parser, line);
}

bool life_read_tree(struct life_section *section, struct life_rule_file *file)
{
    /* The corners, if they count; then north, west, east and south; and last the cell itself. */
    static const uint8_t order[9] = {0, 2, 6, 8, 1, 3, 5, 7, 4};
    struct parser parser = {.section = section, .file = file};
    bool read = true;
    for (char *line; read && (line = life_section_line(section));)
        read = read_line(&parser, line);
    const size_t count = parser.levels.length;
    file->depth = parser.neighbours + 1;
    memcpy(file->order, order + sizeof order - file->depth, file->depth);
    if (read && (count != parser.promised || count == 0))
        read = error_at(section->error, section->position,
                        _("the tree has %zu nodes, but num_nodes says %u"), count, parser.promised);
    if (read && (unsigned)parser.levels.data[count - 1] != file->depth)
        read = error_at(section->error, section->position,
                        _("the last node is the root, and must be of level %u"), file->depth);
    buffer_free(&parser.levels);
    return read;
}

unsigned life_rule_file_next(const struct life_rule_file *file, const uint8_t cells[9])
{
    uint32_t at = file->root;
    for (unsigned level = 0; level < file->depth; level++)
        at = file->nodes[at + cells[file->order[level]]];
    return at;
}

bool life_rule_file_is_symmetric(const struct life_rule_file *file, const unsigned from[9])
{
    const struct life_ring_symmetry symmetry = file->symmetry;
    const unsigned size = file->depth - 1;
    const uint8_t *ring = file->order + 1;
    bool keeps_ring = true;
    for (unsigned i = 0; i < size; i++)
        keeps_ring &= memchr(ring, (int)from[ring[i]], size) != NULL;
    for (unsigned way = 0; keeps_ring && way < symmetry.rotations << symmetry.reflects; way++) {
        bool matches = true;
        for (unsigned i = 0; i < size; i++)
            matches &= from[ring[i]] == ring[life_ring_place(file, way, i)];
        if (matches || symmetry.permutes)
            return true;
    }
    return false;
}
