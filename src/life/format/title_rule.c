/* A rule that a title or a comment names must not be skipped with it. */
#include <string.h>
#include <strings.h>

#include "life/format/private.h"
#include "life/table/table.h"

/* Whether a word says that a rule comes next. */
static bool announces_rule(const char *word, size_t size)
{
    static const char *const words[] = {"rule",   "rules", "rulestring", "règle",
                                        "règles", "regle", "#R"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (size == strlen(words[i]) && strncasecmp(word, words[i], size) == 0)
            return true;
    }
    return false;
}

/* Dates look like the rule 23/3 and many rules have everyday names, so those must be announced. */
static bool is_rule(const char *word, bool is_announced)
{
    const bool has_digit = strpbrk(word, "0123456789") != NULL;
    if (is_announced && has_digit && (strchr(word, '/') || text_starts_with(word, "MAP")))
        return true;
    const bool has_halves = has_digit && strpbrk(word, "Bb") && strpbrk(word, "Ss");
    if (is_announced && life_rule_is_built_in(word))
        return true;
    return (is_announced || has_halves || text_ends_with(word, "life")) &&
           life_rule_parse(word, &(struct life_rule){0}, &(struct error){0});
}

static bool is_conway(const char *text)
{
    struct life_rule rule;
    return life_rule_parse(text, &rule, &(struct error){0}) && life_rule_equal(rule, LIFE_CONWAY);
}

void life_title_note_rule(struct life_parse *parse, const struct line *line)
{
    static const char gaps[] = " \t.,;:=()[]\"'";
    bool is_announced = false;
    for (const char *at = line->text; *(at += strspn(at, gaps));) {
        const size_t size = strcspn(at, gaps);
        /* A suffix such as :T40,30 makes even Conway's rule another one. */
        const bool has_suffix =
            at[size] == ':' && text_is_letter(at[size + 1]) && text_is_digit(at[size + 2]);
        const struct excerpt word = text_excerpt(at, size);
        const struct excerpt rest = text_excerpt(at, strnlen(at, sizeof rest.text));
        const bool is_word = is_rule(word.text, is_announced);
        const struct excerpt *rule = is_word && !has_suffix ? &word : &rest;
        if ((is_word || (is_announced && is_rule(rest.text, true) && !strchr(rest.text, '/'))) &&
            !is_conway(rule->text)) {
            parse->titled_rule = *rule;
            parse->titled_rule_position = line_position(line, at);
            return;
        }
        is_announced = announces_rule(at, size);
        at += size;
    }
}

bool life_title_check_rule(struct life_parse *parse)
{
    if (!*parse->titled_rule.text || parse->has_rule || parse->overrides->has_rule)
        return true;
    error_describe(parse->error, parse->titled_rule_position,
                   _("this line names the rule '%s', but a title cannot set the rule"),
                   parse->titled_rule.text);
    return error_suggest(parse->error, LIFE_GIVE_RULE);
}
