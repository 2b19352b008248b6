/* Writing a rule in Golly's canonical form. */
#include <stdio.h>
#include <string.h>

#include "life/rule/private.h"
#include "life/table/table.h"

/* The letters of a count that holds for some classes only, or a minus and the others if shorter. */
static char *write_letters(char *text, uint32_t chosen, uint32_t all)
{
    if (__builtin_popcount(all & ~chosen) + 1 < __builtin_popcount(chosen)) {
        *text++ = '-';
        chosen = all & ~chosen;
    }
    for (; chosen; chosen &= chosen - 1)
        *text++ = (char)('a' + __builtin_ctz(chosen));
    return text;
}

static char *write_counts(char *text, const struct life_rule *rule,
                          const struct life_classes *classes, bool alive)
{
    uint32_t chosen[9] = {0};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        if (life_rule_next(rule, i) && ((i & LIFE_CENTRE) != 0) == alive)
            chosen[life_neighbours(i, rule->shape)] |= classes->of[i];
    }
    for (unsigned count = 0; count < 9; count++) {
        if (chosen[count])
            *text++ = (char)('0' + count);
        if (rule->shape == LIFE_MOORE && chosen[count] != classes->all[count])
            text = write_letters(text, chosen[count], classes->all[count]);
    }
    return text;
}

/* Golly writes a Generations rule with no letters, and survival first. */
static char *write_birth_survival(char *text, const struct life_rule *rule, unsigned states)
{
    struct life_classes classes;
    life_classes_find(&classes);
    text = write_counts(stpcpy(text, states > 2 ? "" : "B"), rule, &classes, states > 2);
    text = write_counts(stpcpy(text, states > 2 ? "/" : "/S"), rule, &classes, states == 2);
    if (states > 2)
        text += snprintf(text, sizeof "/256", "/%u", states);
    return stpcpy(text, rule->shape == LIFE_MOORE ? "" : rule->shape == LIFE_HEXAGONAL ? "H" : "V");
}

static char *write_map(char *text, const struct life_rule *rule, unsigned states)
{
    uint8_t digits[LIFE_NEIGHBOURHOODS / 6 + 1] = {0};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        const unsigned bit = life_map_bit(i, rule->shape);
        digits[bit / 6] |= (uint8_t)(life_rule_next(rule, i) << (5 - bit % 6));
    }
    text = stpcpy(text, "MAP");
    for (size_t i = 0; i < life_map_digits(rule->shape); i++)
        *text++ = life_base64[digits[i]];
    return states > 2 ? text + snprintf(text, sizeof "/256", "/%u", states) : text;
}

static unsigned wolfram_number(const struct life_rule *rule)
{
    unsigned number = 0;
    for (unsigned above = 0; above < 8; above++)
        number |= (unsigned)life_rule_next(rule, above) << life_wolfram_bit(above);
    return number;
}

struct life_rule_text life_rule_format(struct life_rule rule)
{
    struct life_rule_text spelled = {{0}};
    const struct life_rule plain = life_rule_without_marks(rule);
    const unsigned states = rule.family == LIFE_GENERATIONS ? life_rule_states(&rule) : 2;
    char *end = spelled.text;
    if (rule.file)
        strncat(end, rule.file->name, LIFE_RULE_LENGTH_MAX);
    else if (rule.notation == LIFE_WOLFRAM)
        end += snprintf(end, sizeof "W254", "W%u", wolfram_number(&rule));
    else if (rule.notation == LIFE_MAP ||
             (rule.shape == LIFE_MOORE && !life_rule_is_isotropic(&plain)))
        end = write_map(end, &plain, states);
    /* Conway's is written at once, since a stream may have a million of them. */
    else if (states == 2 && rule.shape == LIFE_MOORE && life_rule_equal(plain, LIFE_CONWAY))
        end = stpcpy(end, life_rule_has_marks(&rule) ? "Life" : "B3/S23");
    else
        end = write_birth_survival(end, &plain, states);
    if (life_rule_has_marks(&rule))
        stpcpy(end, rule.family == LIFE_HISTORY ? "History" : "Super");
    return spelled;
}
