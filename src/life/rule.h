/* Two-state birth/survival rules. */
#ifndef LUDIX_LIFE_RULE_H
#define LUDIX_LIFE_RULE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/* Bit n of each mask stands for n live neighbours. */
struct life_rule {
    uint16_t birth, survival;
};

#define LIFE_CONWAY ((struct life_rule){.birth = 1 << 3, .survival = 1 << 2 | 1 << 3})

static inline bool life_rule_equal(struct life_rule a, struct life_rule b)
{
    return a.birth == b.birth && a.survival == b.survival;
}

static inline bool life_rule_next(struct life_rule rule, bool alive, unsigned neighbours)
{
    return (alive ? rule.survival : rule.birth) >> neighbours & 1;
}

/* B36/S23, b3s23, 23/3, S23/B3 or a name, with no suffix. Any other rule is refused by name. */
bool life_rule_parse(const char *text, struct life_rule *rule, struct error *error);

/* The usual spelling: `life_rule_format(rule).text` is B3/S23. */
struct life_rule_text {
    char text[24];
};
struct life_rule_text life_rule_format(struct life_rule rule);

#endif
