#include "life/rule.h"

#include <string.h>

#include "base/macros.h"
#include "base/text.h"

enum { LONGEST_RULE = 40, MOST_NEIGHBOURS = 8 };

/* Spelled as `squeeze` leaves them. */
static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"LIFE", "B3/S23"},
    {"CONWAY", "B3/S23"},
    {"CONWAYSLIFE", "B3/S23"},
    {"LIFEHISTORY", "B3/S23"},
    {"HIGHLIFE", "B36/S23"},
    {"DAY&NIGHT", "B3678/S34678"},
    {"DAYANDNIGHT", "B3678/S34678"},
    {"DAYNIGHT", "B3678/S34678"},
    {"SEEDS", "B2/S"},
    {"SERVIETTES", "B234/S"},
    {"REPLICATOR", "B1357/S1357"},
    {"LIFEWITHOUTDEATH", "B3/S012345678"},
    {"MAZE", "B3/S12345"},
    {"2X2", "B36/S125"},
    {"34LIFE", "B34/S34"},
    {"DIAMOEBA", "B35678/S5678"},
    {"MORLEY", "B368/S245"},
    {"ANNEAL", "B4678/S35678"},
    {"CORAL", "B3/S45678"},
    {"LONGLIFE", "B345/S5"},
};

/* Copies in capitals, without blanks and apostrophes. False if that is too long for a rule. */
static bool squeeze(const char *text, char squeezed[LONGEST_RULE + 1])
{
    size_t length = 0;
    for (; *text && length < LONGEST_RULE; text++) {
        if (!text_is_blank(*text) && *text != '\'')
            squeezed[length++] = text_upper(*text);
    }
    squeezed[length] = '\0';
    return !*text;
}

static uint16_t scan_counts(const char **text)
{
    uint16_t counts = 0;
    for (; **text >= '0' && **text <= '0' + MOST_NEIGHBOURS; ++*text)
        counts |= (uint16_t)(1 << (**text - '0'));
    return counts;
}

static char scan_letter(const char **text)
{
    return (char)(**text == 'B' || **text == 'S' ? *(*text)++ : '\0');
}

/* Two lists of counts. A letter on either tells which is which; with none, survival is first. */
static bool parse_counts(const char *text, struct life_rule *rule)
{
    const char first_letter = scan_letter(&text);
    const uint16_t first = scan_counts(&text);
    const bool divided = *text == '/' || *text == '_';
    text += divided;
    const char second_letter = scan_letter(&text);
    const uint16_t second = scan_counts(&text);
    if (*text || (first_letter == second_letter && (first_letter || !divided)))
        return false;
    const bool birth_first = first_letter == 'B' || second_letter == 'S';
    *rule = birth_first ? (struct life_rule){first, second} : (struct life_rule){second, first};
    return true;
}

bool life_rule_parse(const char *text, struct life_rule *rule, struct error *error)
{
    char squeezed[LONGEST_RULE + 1];
    if (squeeze(text, squeezed)) {
        if (parse_counts(squeezed, rule))
            return true;
        for (size_t i = 0; i < COUNT_OF(named_rules); i++) {
            if (strcmp(squeezed, named_rules[i].name) == 0)
                return parse_counts(named_rules[i].rule, rule);
        }
    }
    return error_set(error,
                     _("the rule '%s' is not supported; ludix runs two-state birth/survival "
                       "rules, such as B3/S23"),
                     text_excerpt(text, strlen(text)).text);
}

static char *format_counts(char *text, char letter, uint16_t counts)
{
    *text++ = letter;
    for (int count = 0; count <= MOST_NEIGHBOURS; count++) {
        if (counts >> count & 1)
            *text++ = (char)('0' + count);
    }
    return text;
}

struct life_rule_text life_rule_format(struct life_rule rule)
{
    struct life_rule_text spelled = {{0}};
    char *slash = format_counts(spelled.text, 'B', rule.birth);
    *slash = '/';
    format_counts(slash + 1, 'S', rule.survival);
    return spelled;
}
