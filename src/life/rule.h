/* Two-state birth/survival rules. */
#ifndef LUDIX_LIFE_RULE_H
#define LUDIX_LIFE_RULE_H

#include <stdbool.h>
#include <stdint.h>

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

#endif
