/*
 * A rule: what becomes of a cell, given the eight around it.
 *
 *   rule.c      a two-state rule as a table, and its symmetries
 *   read.c      reads Golly's notations
 *   write.c     writes the usual one
 *   notation.c  the tables behind a rule's letters and base 64
 *   states.c    one cell of any number of states, and its colour
 */
#ifndef LUDIX_LIFE_RULE_RULE_H
#define LUDIX_LIFE_RULE_RULE_H

#include "base/base.h"

struct life_rule_file;

/*
 * A cell's neighbourhood is nine bits: the 3x3 cells around it, row by row from the top left. A
 * rule gives the cell's next state for each of the 512.
 */
enum { LIFE_CENTRE = 1 << 4, LIFE_NEIGHBOURHOODS = 1 << 9 };

/* How a rule was given, which is how it is written back. */
enum life_notation { LIFE_BIRTH_SURVIVAL, LIFE_MAP, LIFE_WOLFRAM };

/* The cells that a rule ignores: none, NE and SW, or all four corners. */
enum life_shape { LIFE_MOORE = 0, LIFE_HEXAGONAL = 0104, LIFE_VON_NEUMANN = 0505 };

/*
 * Generations adds dying states to a two-state rule. History and Super add states that mark cells.
 */
enum life_family { LIFE_TWO_STATES, LIFE_GENERATIONS, LIFE_HISTORY, LIFE_SUPER, LIFE_RULE_FILE };
enum { LIFE_BITS_MAX = 8, LIFE_STATES_MAX = 1 << LIFE_BITS_MAX, LIFE_RULE_LENGTH_MAX = 200 };

struct life_rule {
    uint64_t table[LIFE_NEIGHBOURHOODS / 64];
    enum life_notation notation;
    enum life_shape shape;
    enum life_family family;
    unsigned extra_states;             /* beyond two */
    const struct life_rule_file *file; /* or NULL; see table/table.h */
};

static inline unsigned life_rule_states(const struct life_rule *rule)
{
    return 2 + rule->extra_states;
}

/*
 * Under these rules the odd states are the live ones. State 6 is a wall, and kills cells beside it.
 */
enum { LIFE_WALL = 6 };
static inline bool life_rule_has_marks(const struct life_rule *rule)
{
    return rule->family == LIFE_HISTORY || rule->family == LIFE_SUPER;
}

/* The two-state rule that it is built on. */
static inline struct life_rule life_rule_without_marks(struct life_rule rule)
{
    rule.family = LIFE_TWO_STATES;
    rule.extra_states = 0;
    rule.file = NULL;
    return rule;
}

extern const struct life_rule life_rule_conway;
#define LIFE_CONWAY life_rule_conway

/* Whether they give the same cells, however they are spelled. */
bool life_rule_equal(struct life_rule a, struct life_rule b);
bool life_rule_next(const struct life_rule *rule, unsigned neighbourhood);
void life_rule_set(struct life_rule *rule, unsigned neighbourhood, bool next);

/* Whether a cell is born with no neighbours, so that empty space does not stay empty. */
bool life_rule_fills_space(const struct life_rule *rule);

/* The same of a two-state rule, which can run on the plane even so. */
bool life_rule_has_b0(const struct life_rule *rule);

/* Whether empty space then also dies again, at every other generation. */
bool life_rule_blinks(const struct life_rule *rule);

/* The rule that reads, or writes, live cells for dead ones and the reverse. */
struct life_rule life_rule_invert(const struct life_rule *rule, bool reading, bool writing);

/* Two values of `from`, which together make every turn and mirror. */
extern const unsigned life_quarter_turn[9], life_mirror[9];

/* A neighbourhood turned or mirrored: its cell i is the old one's cell from[i]. */
unsigned life_neighbourhood_turn(unsigned neighbourhood, const unsigned from[9]);

/* The rule under which a pattern that was turned that way has the turned future. */
struct life_rule life_rule_turn(struct life_rule rule, const unsigned from[9]);

/* Whether no turn and no mirror changes it. */
bool life_rule_is_isotropic(const struct life_rule *rule);

/* A rule that only counts the neighbours. Bit n of each mask stands for n live ones. */
struct life_counts {
    uint16_t birth, survival;
};

static inline bool life_counts_next(struct life_counts counts, bool alive, unsigned neighbours)
{
    return (alive ? counts.survival : counts.birth) >> neighbours & 1;
}

struct life_rule life_rule_of_counts(struct life_counts counts);

/* False if the rule also minds where the neighbours are. */
bool life_rule_counts(const struct life_rule *rule, struct life_counts *counts);

/*
 * A rule as Golly spells it, with no universe: B36/S23, 23/3, B2-a/S12, B2/S34H, B1/S1V, MAP...,
 * W110, 345/2/4, LifeHistory, or a name such as HighLife. Any other is refused, by the name of its
 * family; or, with LIFE_GIVE_RULES_FOLDER, as one that life_rule_find might know.
 */
bool life_rule_parse(const char *text, struct life_rule *rule, struct error *error);

/* Whether a text could be the name of a .rule file, without that ending. */
bool life_rule_is_name(const char *text);

/* Golly's canonical spelling: `life_rule_format(rule).text` is B3/S23. */
struct life_rule_text {
    char text[LIFE_RULE_LENGTH_MAX + 1];
};
struct life_rule_text life_rule_format(struct life_rule rule);

/* `cells` are in the order of a neighbourhood's bits. */
unsigned life_rule_next_state(const struct life_rule *rule, const uint8_t cells[9]);

/* A state's colour, as 0xRRGGBB. False if the rule leaves that to the picture. */
bool life_rule_color(const struct life_rule *rule, unsigned state, uint32_t *color);

/* The square of the distance between two colours. */
unsigned life_color_distance(uint32_t a, uint32_t b);

/* A state's place on a gradient that runs from state 1 to the last. */
uint32_t life_color_between(uint32_t first, uint32_t last, unsigned state, unsigned states);

#endif
