/* A rule as a table, and its symmetries. */
#include "life/life.h"

#include <string.h>

const unsigned life_quarter_turn[9] = {6, 3, 0, 7, 4, 1, 8, 5, 2};
const unsigned life_mirror[9] = {2, 1, 0, 5, 4, 3, 8, 7, 6};

const struct life_rule life_rule_conway = {
    .table = {0x177E16687EE86880, 0x01170116177E1668, 0x01170116177E1668, 0x0001000101170116,
              0x01170116177E1668, 0x0001000101170116, 0x0001000101170116, 0x0000000000010001}};

bool life_rule_equal(struct life_rule a, struct life_rule b)
{
    return memcmp(a.table, b.table, sizeof a.table) == 0 && a.extra_states == b.extra_states &&
           (a.extra_states == 0 || (a.family == b.family && a.file == b.file));
}

bool life_rule_next(const struct life_rule *rule, unsigned neighbourhood)
{
    return rule->table[neighbourhood / 64] >> neighbourhood % 64 & 1;
}

void life_rule_set(struct life_rule *rule, unsigned neighbourhood, bool next)
{
    uint64_t *word = &rule->table[neighbourhood / 64];
    *word = (*word & ~(UINT64_C(1) << neighbourhood % 64)) | (uint64_t)next << neighbourhood % 64;
}

bool life_rule_fills_space(const struct life_rule *rule)
{
    return life_rule_next(rule, 0);
}

bool life_rule_has_b0(const struct life_rule *rule)
{
    return life_rule_states(rule) == 2 && life_rule_fills_space(rule);
}

bool life_rule_blinks(const struct life_rule *rule)
{
    return life_rule_has_b0(rule) && !life_rule_next(rule, LIFE_NEIGHBOURHOODS - 1);
}

struct life_rule life_rule_of_counts(struct life_counts counts)
{
    struct life_rule rule = {0};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        const unsigned neighbours = (unsigned)__builtin_popcount(i & ~(unsigned)LIFE_CENTRE);
        life_rule_set(&rule, i, life_counts_next(counts, i & LIFE_CENTRE, neighbours));
    }
    return rule;
}

bool life_rule_counts(const struct life_rule *rule, struct life_counts *counts)
{
    *counts = (struct life_counts){0};
    for (unsigned count = 0; count <= 8; count++) {
        const unsigned first = (1U << count) - 1;
        const unsigned neighbours = first % LIFE_CENTRE | first / LIFE_CENTRE * 2 * LIFE_CENTRE;
        counts->birth |= (uint16_t)(life_rule_next(rule, neighbours) << count);
        counts->survival |= (uint16_t)(life_rule_next(rule, neighbours | LIFE_CENTRE) << count);
    }
    return life_rule_equal(*rule, LIFE_CONWAY) ||
           life_rule_equal(*rule, life_rule_of_counts(*counts));
}

struct life_rule life_rule_invert(const struct life_rule *rule, bool reading, bool writing)
{
    struct life_rule inverse = {.notation = LIFE_MAP, .shape = rule->shape};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++)
        life_rule_set(&inverse, i,
                      life_rule_next(rule, reading ? LIFE_NEIGHBOURHOODS - 1 - i : i) != writing);
    return inverse;
}

unsigned life_neighbourhood_turn(unsigned neighbourhood, const unsigned from[9])
{
    unsigned turned = 0;
    for (unsigned i = 0; i < 9; i++)
        turned |= (neighbourhood >> from[i] & 1) << i;
    return turned;
}

struct life_rule life_rule_turn(struct life_rule rule, const unsigned from[9])
{
    struct life_rule turned = {.notation = LIFE_MAP};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++)
        life_rule_set(&turned, life_neighbourhood_turn(i, from), life_rule_next(&rule, i));
    return life_rule_equal(turned, rule) ? rule : turned;
}

bool life_rule_is_isotropic(const struct life_rule *rule)
{
    return life_rule_equal(*rule, LIFE_CONWAY) ||
           (life_rule_equal(*rule, life_rule_turn(*rule, life_quarter_turn)) &&
            life_rule_equal(*rule, life_rule_turn(*rule, life_mirror)));
}
