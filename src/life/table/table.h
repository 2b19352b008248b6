/*
 * Golly's .rule files, which give a rule of up to 256 states as a table or as a decision tree.
 * A table is turned into a tree when it is read, so that there is one thing to run.
 *
 *   find.c      looks for the rule of a name, and keeps what it has read
 *   builtin.c   the rules that need no file
 *   file.c      finds a file's sections, and reads @COLORS
 *   sections.c  the lines of a section
 *   tree.c      reads @TREE, and walks a tree
 *   table.c     reads @TABLE
 *   compile.c   turns a table into a tree
 *   interner.c  numbers each distinct value once
 */
#ifndef LUDIX_LIFE_TABLE_TABLE_H
#define LUDIX_LIFE_TABLE_TABLE_H

#include "life/life.h"

enum { LIFE_RULE_FILE_BYTES_MAX = 64 << 20 };

/* The turns and mirrors of the ring of neighbours that a table declares to change nothing. */
struct life_ring_symmetry {
    unsigned rotations; /* equal steps round the ring; 0 for a tree, which declares nothing */
    bool reflects, permutes;
};

struct life_rule_file {
    char *name;
    char *text; /* if a pattern must carry it along to be opened elsewhere; else NULL */
    bool followed_pattern;
    unsigned states;

    /*
     * A node has a value for each state. Each level of the tree asks for one cell, and gives
     * the place in `nodes` of the next node, or at the last level the cell's next state.
     */
    unsigned depth;
    uint8_t order[9]; /* the cell of each level, numbered as the bits of a neighbourhood */
    uint32_t *nodes, root;
    struct life_ring_symmetry symmetry;

    bool has_color[LIFE_STATES_MAX];
    uint32_t colors[LIFE_STATES_MAX];
};

/* Reads a whole text, whose first line is at `start`. Free the result even after a failure. */
bool life_rule_file_parse(struct life_rule_file *file, const char *text, struct position start,
                          struct error *error);
void life_rule_file_free(struct life_rule_file *file);

/* Whether a line opens the section @TABLE or @TREE. */
bool life_rule_file_opens_transitions(const char *line);

unsigned life_rule_file_next(const struct life_rule_file *file, const uint8_t cells[9]);

/* Whether it declares that this turn or mirror changes nothing; see life_neighbourhood_turn. */
bool life_rule_file_is_symmetric(const struct life_rule_file *file, const unsigned from[9]);

/* Where to look for a rule, in this order. The built-in rules and Golly's folders come last. */
struct life_rule_places {
    const char *text; /* what follows the pattern, from its @RULE line on; or NULL */
    struct position text_start;
    const char *pattern; /* its path; NULL stands for the current folder */
    const char *folder;  /* or NULL */
};

bool life_rule_is_built_in(const char *name);

/* The rule's file lasts until the program ends. Only one thread may call this. */
bool life_rule_find(const char *name, const struct life_rule_places *places, struct life_rule *rule,
                    struct error *error);

#endif
