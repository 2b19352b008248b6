/* What the readers of a .rule file share. */
#ifndef LUDIX_LIFE_TABLE_PRIVATE_H
#define LUDIX_LIFE_TABLE_PRIVATE_H

#include "life/table/table.h"

/* ---- sections.c ---- */

/* The lines of one section, in a copy of the text that is cut up as it is read. */
struct life_section {
    char *rest;
    struct position position; /* of the line that was last given */
    struct error *error;
};

/* The next line, without its comment and outer blanks. */
char *life_section_any_line(struct life_section *section);

/* The next such line that is not blank; NULL at the end of the section. */
char *life_section_line(struct life_section *section);

/* Moves past `key` and the `:` or `=` after it, if the line starts so. */
bool life_section_key(const char **line, const char *key);

/* Reads a whole word as a number within these bounds, or says that `what` was expected. */
bool life_section_number(struct life_section *section, const char *word, const char *what,
                         uint32_t least, uint32_t most, uint32_t *number);

/* ---- tree.c, table.c and builtin.c ---- */

bool life_read_tree(struct life_section *section, struct life_rule_file *file);
bool life_read_table(struct life_section *section, struct life_rule_file *file);

struct life_builtin {
    const char *name;
    const char *notation; /* as life_rule_parse reads it, or NULL */
    const char *text;     /* otherwise, as in a .rule file */
};

/* Case and punctuation do not matter. NULL if there is none of that name. */
const struct life_builtin *life_builtin_named(const char *name);

/* ---- interner.c ---- */

/* Start from a zeroed struct. Values stand one after another in `bytes`. */
struct life_interner {
    struct buffer bytes;
    size_t *ends;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of numbers, each plus 1 */
    size_t slot_count;
};

/* A value's number. Numbers count up from 0, so a new value gets the old `count`. */
uint32_t life_intern(struct life_interner *interner, const void *value, size_t size);

/* Good until the next value is added. */
const void *life_interned(const struct life_interner *interner, uint32_t number);
void life_interner_free(struct life_interner *interner);

/* ---- compile.c ---- */

struct life_state_set {
    uint64_t bits[LIFE_STATES_MAX / 64];
};

/* If each cell is in its set, the first cell takes the state `output`. */
struct life_transition {
    uint32_t sets[9]; /* their numbers; 0 is the set of all states, and also fills the array */
    uint32_t output;
};

/* The first transition that matches counts. If none does, the cell stays as it is. */
struct life_table {
    struct life_interner sets;
    struct life_transition *transitions;
    size_t count, capacity;
};

uint32_t life_table_set_of(struct life_table *table, const uint8_t *states, size_t count);
void life_table_add(struct life_table *table, struct life_transition transition);

/* Where place i of the ring of neighbours comes from, under one of the file's turns and mirrors. */
static inline unsigned life_ring_place(const struct life_rule_file *file, unsigned way, unsigned i)
{
    const unsigned size = file->depth - 1, rotations = file->symmetry.rotations;
    return ((way < rotations ? i : size - i) + way * (size / rotations)) % size;
}

/* Makes the file's tree from the table and the file's symmetry. False if it grows too large. */
bool life_table_compile(struct life_table *table, struct life_rule_file *file);

#endif
