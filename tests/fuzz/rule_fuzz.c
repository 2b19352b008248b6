/* Rules and their suffixes, as --rule takes them: their usual spelling means the same. */
#include <string.h>

#include "fuzz.h"
#include "life/life.h"

static void check_rule(const char *text)
{
    struct life_rule rule, again;
    struct error error;
    if (!life_rule_parse(text, &rule, &error))
        return;
    const struct life_rule_text usual = life_rule_format(rule);
    fuzz_require(life_rule_parse(usual.text, &again, &error), "%s", error.message);
    fuzz_require(life_rule_equal(rule, again), "%s means another rule", usual.text);
}

static void check_suffix(const char *text)
{
    struct life_universe first, again;
    struct error error;
    if (!life_universe_parse(text, &first, &error) || first.topology == LIFE_PLANE)
        return;
    const struct life_universe_text usual = life_universe_format(&first);
    fuzz_require(life_universe_parse(usual.text, &again, &error), "%s", error.message);
    fuzz_require(first.topology == again.topology && first.width == again.width &&
                     first.height == again.height && first.shift_x == again.shift_x &&
                     first.shift_y == again.shift_y && first.twist_sides == again.twist_sides,
                 "%s means another universe", usual.text);
}

void fuzz_target(const char *data, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, data, size);
    const size_t colon = strcspn(buffer_string(&text), ":");
    if (text.data[colon])
        check_suffix(text.data + colon);
    text.data[colon] = '\0';
    check_rule(text.data);
    buffer_free(&text);
}
