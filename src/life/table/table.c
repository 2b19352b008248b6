/*
 * Reading @TABLE. After three settings come variables, which are sets of states, and transitions:
 * a cell, its neighbours clockwise from the north, and the cell's next state. A variable that
 * stands twice in one transition is "bound", and has the same state in both places.
 */
#include <stdlib.h>
#include <string.h>

#include "life/table/private.h"

enum { TRANSITIONS_MAX = 1 << 20, VARIABLES_MAX = 1 << 16 };

static const struct neighbourhood {
    const char *name;
    unsigned cells;
    uint8_t order[9];
    const char *symmetries;
} neighbourhoods[] = {
    {"vonNeumann",
     5,
     {4, 1, 5, 7, 3},
     "none, rotate4, rotate4reflect, reflect_horizontal, permute"},
    {"Moore",
     9,
     {4, 1, 2, 5, 8, 7, 6, 3, 0},
     "none, rotate4, rotate8, rotate4reflect, rotate8reflect, reflect_horizontal, permute"},
    {"hexagonal",
     7,
     {4, 1, 5, 8, 7, 3, 0},
     "none, rotate2, rotate3, rotate6, rotate6reflect, permute"},
    {"oneDimensional", 3, {4, 3, 5}, "none, reflect, permute"},
};

struct variable {
    size_t count; /* 0 for a name that was never defined */
    uint8_t states[LIFE_STATES_MAX];
    uint32_t set;
};

struct parser {
    struct life_section *section;
    struct life_rule_file *file;
    const struct neighbourhood *neighbourhood;
    struct life_table table;
    struct life_interner names;
    struct variable *variables; /* by the number of their name */
    size_t variable_capacity;
};

#define FAIL(parser, ...)                                                                          \
    error_at((parser)->section->error, (parser)->section->position, __VA_ARGS__)

/* A word of a line, as a variable. A number is a variable of one state. NULL past the limit. */
static struct variable *variable_named(struct parser *parser, const char *name)
{
    const size_t known = parser->names.count;
    if (known == VARIABLES_MAX) {
        (void)FAIL(parser, _("the table passes the limit of %d variables"), VARIABLES_MAX);
        return NULL;
    }
    const uint32_t number = life_intern(&parser->names, name, strlen(name) + 1);
    parser->variables = memory_grow(parser->variables, &parser->variable_capacity,
                                    parser->names.count, sizeof *parser->variables);
    if (number == known)
        parser->variables[number] = (struct variable){0};
    return &parser->variables[number];
}

/* Gives the number of the variable that a word stands for. */
static bool find_variable(struct parser *parser, const char *word, size_t *number)
{
    struct variable *variable = variable_named(parser, word);
    if (!variable)
        return false;
    *number = (size_t)(variable - parser->variables);
    if (variable->count > 0)
        return true;
    uint32_t state;
    if (!text_is_digit(*word))
        return FAIL(parser, _("the variable '%s' is not defined"),
                    text_excerpt(word, strlen(word)).text);
    if (!life_section_number(parser->section, word, _("a state"), 0, parser->file->states - 1,
                             &state))
        return false;
    *variable = (struct variable){1, .states = {(uint8_t)state}};
    variable->set = life_table_set_of(&parser->table, variable->states, 1);
    return true;
}

/* `var a = {0, 1, b}`, from its name on. */
static bool read_variable(struct parser *parser, char *line)
{
    static const char gaps[] = "={,} \t";
    char *rest;
    const char *name = strtok_r(line, gaps, &rest);
    struct variable defined = {0};
    bool is_listed[LIFE_STATES_MAX] = {false};
    for (const char *word; name && (word = strtok_r(NULL, gaps, &rest));) {
        size_t number;
        if (!find_variable(parser, word, &number))
            return false;
        const struct variable *part = &parser->variables[number];
        for (const uint8_t *state = part->states; state < part->states + part->count; state++) {
            if (!is_listed[*state])
                defined.states[defined.count++] = *state;
            is_listed[*state] = true;
        }
    }
    if (defined.count == 0)
        return FAIL(parser, _("expected a variable such as 'var a = {0,1,2}'"));
    defined.set = life_table_set_of(&parser->table, defined.states, defined.count);
    struct variable *variable = variable_named(parser, name);
    if (variable)
        *variable = defined;
    return variable;
}

/* A transition as it is written: the variable of each word, and those among them that are bound. */
struct words {
    size_t variables[10];
    size_t bound[10], bound_count;
};

/* As in Golly, the variable whose name comes first goes through its states fastest. */
static void find_bound(const struct parser *parser, struct words *words)
{
    for (size_t i = 0; i <= parser->file->depth; i++) {
        size_t earlier = 0;
        for (size_t j = 0; j < i; j++)
            earlier += words->variables[j] == words->variables[i];
        if (earlier != 1 || parser->variables[words->variables[i]].count == 1)
            continue;
        const char *name = life_interned(&parser->names, (uint32_t)words->variables[i]);
        size_t at = words->bound_count++;
        for (; at > 0 &&
               strcmp(life_interned(&parser->names, (uint32_t)words->bound[at - 1]), name) > 0;
             at--)
            words->bound[at] = words->bound[at - 1];
        words->bound[at] = words->variables[i];
    }
}

/* Adds the transition once for each choice of states for the first `left` bound variables. */
static bool add_choices(struct parser *parser, const struct words *words, size_t left,
                        struct life_transition transition)
{
    if (left == 0) {
        life_table_add(&parser->table, transition);
        return parser->table.count <= TRANSITIONS_MAX ||
               FAIL(parser, _("the table passes the limit of %d transitions"), TRANSITIONS_MAX);
    }
    const size_t inputs = parser->file->depth, number = words->bound[left - 1];
    const struct variable *variable = &parser->variables[number];
    for (const uint8_t *state = variable->states; state < variable->states + variable->count;
         state++) {
        const uint32_t set = life_table_set_of(&parser->table, state, 1);
        for (size_t i = 0; i < inputs; i++)
            transition.sets[i] = words->variables[i] == number ? set : transition.sets[i];
        transition.output = words->variables[inputs] == number ? *state : transition.output;
        if (!add_choices(parser, words, left - 1, transition))
            return false;
    }
    return true;
}

static bool read_transition(struct parser *parser, char *line)
{
    const size_t inputs = parser->file->depth;
    /* With ten states or fewer, the commas may be left out. */
    const bool is_packed = parser->file->states <= 10 && !line[strspn(line, "0123456789")];
    struct words words = {0};
    size_t count = 0;
    for (char *at = line; *(at += strspn(at, ", \t")); count++) {
        char *end = at + (is_packed ? 1 : strcspn(at, ", \t"));
        const char after = *end;
        *end = '\0';
        if (!find_variable(parser, at, &words.variables[MIN(count, inputs)]))
            return false;
        *end = after;
        at = end;
    }
    if (count != inputs + 1)
        return FAIL(parser, _("a transition has %zu entries in this neighborhood, not %zu"),
                    inputs + 1, count);
    const struct variable *output = &parser->variables[words.variables[inputs]];
    struct life_transition transition = {.output = output->states[0]};
    bool is_known = output->count == 1;
    for (size_t i = 0; i < inputs; i++) {
        transition.sets[i] = parser->variables[words.variables[i]].set;
        is_known |= words.variables[i] == words.variables[inputs];
    }
    find_bound(parser, &words);
    if (!is_known)
        return FAIL(parser, _("the last entry must be a state, or a variable that stands earlier "
                              "in the line"));
    return add_choices(parser, &words, words.bound_count, transition);
}

static bool read_states(struct parser *parser, const char *value)
{
    if (!life_section_number(parser->section, value, _("a number of states"), 2, LIFE_STATES_MAX,
                             &parser->file->states))
        return false;
    uint8_t all[LIFE_STATES_MAX];
    for (size_t i = 0; i < COUNT_OF(all); i++)
        all[i] = (uint8_t)i;
    life_table_set_of(&parser->table, all, parser->file->states);
    return true;
}

static bool refuse_value(struct parser *parser, const char *value, const char *choices)
{
    return FAIL(parser, _("expected one of %s, not '%s'"), choices,
                text_excerpt(value, strlen(value)).text);
}

static bool read_neighbourhood(struct parser *parser, const char *value)
{
    for (size_t i = 0; i < COUNT_OF(neighbourhoods); i++) {
        if (strcmp(value, neighbourhoods[i].name) == 0) {
            parser->neighbourhood = &neighbourhoods[i];
            parser->file->depth = neighbourhoods[i].cells;
            memcpy(parser->file->order, neighbourhoods[i].order, sizeof parser->file->order);
            return true;
        }
    }
    return refuse_value(parser, value, "vonNeumann, Moore, hexagonal, oneDimensional");
}

static bool read_symmetries(struct parser *parser, const char *value)
{
    const char *choices = parser->neighbourhood->symmetries, *at = choices;
    while (*at && (strcspn(at, ",") != strlen(value) || !text_starts_with(at, value))) {
        at += strcspn(at, " ");
        at += *at == ' ';
    }
    if (!*at)
        return refuse_value(parser, value, choices);
    /* To mirror a ring of two is to turn it. */
    const unsigned rotations = text_starts_with(value, "rotate") ? (unsigned)(value[6] - '0')
                               : strcmp(value, "reflect") == 0   ? 2
                                                                 : 1;
    parser->file->symmetry = (struct life_ring_symmetry){
        rotations, strstr(value, "reflect") != NULL, strcmp(value, "permute") == 0};
    return true;
}

static bool is_set_up(struct parser *parser)
{
    return (parser->file->states && parser->file->symmetry.rotations) ||
           FAIL(parser, _("a table starts with n_states, neighborhood and symmetries, once each"));
}

static bool read_line(struct parser *parser, char *line)
{
    const char *value = line;
    if (!parser->file->states && life_section_key(&value, "n_states"))
        return read_states(parser, value);
    if (!parser->neighbourhood && life_section_key(&value, "neighborhood"))
        return read_neighbourhood(parser, value);
    if (parser->neighbourhood && life_section_key(&value, "symmetries"))
        return read_symmetries(parser, value);
    if (!is_set_up(parser))
        return false;
    if (text_starts_with(line, "var") && text_is_blank(line[strlen("var")]))
        return read_variable(parser, line + strlen("var"));
    return read_transition(parser, line);
}

bool life_read_table(struct life_section *section, struct life_rule_file *file)
{
    struct parser parser = {.section = section, .file = file};
    const struct position start = section->position;
    bool read = true;
    for (char *line; read && (line = life_section_line(section));)
        read = read_line(&parser, line);
    read = read && is_set_up(&parser) &&
           (life_table_compile(&parser.table, file) ||
            error_at(section->error, start,
                     _("the table is too intricate: its decision tree passes the limit of 128 MiB "
                       "or 2^29 steps to build")));
    life_interner_free(&parser.table.sets);
    life_interner_free(&parser.names);
    free(parser.table.transitions);
    free(parser.variables);
    return read;
}
