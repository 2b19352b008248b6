/* Reading a rule in any of Golly's notations. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/rule/private.h"

/* In capitals, without blanks and apostrophes. */
static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"LIFE", "B3/S23"},
    {"CONWAY", "B3/S23"},
    {"CONWAYSLIFE", "B3/S23"},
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
    {"JUSTFRIENDS", "B2-A/S12"},
    {"TLIFE", "B3/S2-I34Q"},
    {"LONGLIFE", "B345/S5"},
    {"GAMEOFLIFE", "B3/S23"},
    {"CONWAYSGAMEOFLIFE", "B3/S23"},
    {"LEAPLIFE", "B2N3/S23-Q"},
    {"PEDESTRIANLIFE", "B38/S23"},
    {"DRYLIFE", "B37/S23"},
    {"EIGHTLIFE", "B3/S238"},
    {"HONEYLIFE", "B38/S238"},
    {"LOWLIFE", "B3/S13"},
    {"DOTLIFE", "B3/S023"},
    {"ANTILIFE", "B0123478/S01234678"},
    {"MOVE", "B368/S245"},
    {"FLOCK", "B3/S12"},
    {"MAZECTRIC", "B3/S1234"},
    {"GNARL", "B1/S1"},
    {"FREDKIN", "B1357/S02468"},
    {"AMOEBA", "B357/S1358"},
    {"LIVEFREEORDIE", "B2/S0"},
};

/* Reading gives NULL, or else what is wrong, untranslated. */
typedef const char *flaw;

static const char unknown[] = N_("it is no rule that ludix knows");

static flaw add_dying_states(uint64_t states, struct life_rule *rule)
{
    if (states < 2 || states > LIFE_STATES_MAX)
        return N_("a Generations rule has from 2 to 256 states");
    rule->extra_states = (unsigned)states - 2;
    rule->family = states > 2 ? LIFE_GENERATIONS : LIFE_TWO_STATES;
    return NULL;
}

/* One half of a B/S rule: for each number of neighbours, the classes that it names. */
struct half {
    char letter; /* B, S or none */
    uint32_t classes[9];
    bool has_letters;
};

static bool is_class_letter(char c)
{
    return c && strchr("ACEIJKNQRTWYZ", c);
}

static flaw scan_half(const char **text, const struct life_classes *classes, struct half *half)
{
    *half = (struct half){.letter = (char)(**text == 'B' || **text == 'S' ? *(*text)++ : '\0')};
    while (**text >= '0' && **text <= '8') {
        const int count = *(*text)++ - '0';
        const bool minus = **text == '-';
        uint32_t named = 0;
        for (*text += minus; is_class_letter(**text); ++*text)
            named |= UINT32_C(1) << (**text - 'A');
        if (named & ~classes->all[count] || (named && count % 8 == 0))
            return N_("one of its letters does not exist for that number of neighbours");
        if (half->classes[count] && (minus || named) &&
            (minus || half->classes[count] == classes->all[count]))
            return N_("it names a number of neighbours twice, in ways that disagree");
        half->classes[count] |= minus || !named ? classes->all[count] & ~named : named;
        half->has_letters |= named != 0;
    }
    return NULL;
}

static flaw fill_table(const struct life_classes *classes, const struct half *birth,
                       const struct half *survival, struct life_rule *rule)
{
    if (rule->shape != LIFE_MOORE && (birth->has_letters || survival->has_letters))
        return N_("letters after a number do not go with H or V; write such a rule as MAP");
    for (unsigned count = life_neighbours(LIFE_NEIGHBOURHOODS - 1, rule->shape) + 1; count < 9;
         count++) {
        if (birth->classes[count] || survival->classes[count])
            return N_("a cell has only 6 neighbours under H, and 4 under V");
    }
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        const uint32_t named =
            (i & LIFE_CENTRE ? survival : birth)->classes[life_neighbours(i, rule->shape)];
        life_rule_set(rule, i, rule->shape == LIFE_MOORE ? named & classes->of[i] : named);
    }
    return NULL;
}

static void scan_shape(const char **text, enum life_shape *shape)
{
    if (*shape == LIFE_MOORE && (**text == 'H' || **text == 'V'))
        *shape = *(*text)++ == 'H' ? LIFE_HEXAGONAL : LIFE_VON_NEUMANN;
}

/*
 * Two halves, and perhaps a number of states. A letter on either half tells which is which; with
 * none, survival is first.
 */
static flaw read_birth_survival(const char *text, struct life_rule *rule)
{
    struct life_classes classes;
    life_classes_find(&classes);
    struct half first, second;
    flaw found = scan_half(&text, &classes, &first);
    const bool divided = *text == '/' || *text == '_';
    text += divided;
    if (found || (found = scan_half(&text, &classes, &second)))
        return found;
    *rule = (struct life_rule){0};
    scan_shape(&text, &rule->shape);
    uint64_t states = 2;
    if ((*text == '/' || *text == '_') && divided) {
        text += 1 + (text[1] == 'C' || text[1] == 'G');
        if (!number_scan(&text, &states))
            return unknown;
        scan_shape(&text, &rule->shape);
    }
    if ((found = add_dying_states(states, rule)))
        return found;
    if (*text == 'L' && first.letter)
        return N_("it is a rule for a grid of triangles");
    if (*text || (first.letter == second.letter && (first.letter || !divided)))
        return unknown;
    const bool birth_first = first.letter == 'B' || second.letter == 'S';
    return fill_table(&classes, birth_first ? &first : &second, birth_first ? &second : &first,
                      rule);
}

static flaw read_map(const char *digits, struct life_rule *rule)
{
    static const enum life_shape shapes[] = {LIFE_MOORE, LIFE_HEXAGONAL, LIFE_VON_NEUMANN};
    for (size_t s = 0; s < COUNT_OF(shapes); s++) {
        /* A slash is also a digit, so only the length tells where a number of states starts. */
        if (strspn(digits, life_base64) < life_map_digits(shapes[s]))
            continue;
        const char *rest = digits + life_map_digits(shapes[s]);
        rest += text_starts_with(rest, "==") ? 2 : 0;
        uint64_t states = 2;
        if (*rest && (*rest++ != '/' || !number_scan(&rest, &states) || *rest))
            continue;
        *rule = (struct life_rule){.notation = LIFE_MAP, .shape = shapes[s]};
        for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
            const unsigned bit = life_map_bit(i, shapes[s]);
            life_rule_set(
                rule, i, (strchr(life_base64, digits[bit / 6]) - life_base64) >> (5 - bit % 6) & 1);
        }
        return add_dying_states(states, rule);
    }
    return N_("MAP must be followed by 86, 22 or 6 characters of base 64");
}

/* Live cells stay, and each new row follows from the one above. */
static flaw read_wolfram(const char *text, struct life_rule *rule)
{
    uint64_t number;
    if (!number_scan(&text, &number) || *text || number > 254 || number % 2)
        return N_("a Wolfram rule is an even number from 0 to 254");
    *rule = (struct life_rule){.notation = LIFE_WOLFRAM};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++)
        life_rule_set(rule, i, i & LIFE_CENTRE || number >> life_wolfram_bit(i) & 1);
    return NULL;
}

static bool skip(const char **text, const char *prefix)
{
    const bool found = text_starts_with(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Counts and ranges such as 2..3 or 2-3,5, as a bit for each count. */
static unsigned scan_ranges(const char **text)
{
    unsigned counts = 0;
    for (const char *at = *text; text_is_digit(*at); at = *text + (**text == ',')) {
        const int least = *at++ - '0';
        const bool is_range = (skip(&at, "..") || skip(&at, "-")) && text_is_digit(*at);
        for (int count = least; count <= (is_range ? *at - '0' : least); count++)
            counts |= 1U << count;
        *text = at + is_range;
    }
    return counts;
}

/*
 * Larger than Life, as in R1,C0,M0,S2..3,B3..3,NM or R1,C2,S2-3,B3. With a range of 1 it is an
 * ordinary rule. M1 counts a cell among its own neighbours.
 */
static flaw read_range_one(const char *text, struct life_rule *rule)
{
    static const char too_large[] =
        N_("it is a Larger than Life rule, which can look beyond the nearest cells");
    uint64_t states;
    if (!skip(&text, "R1,C") || !number_scan(&text, &states))
        return too_large;
    const bool counts_itself = skip(&text, ",M1");
    skip(&text, ",M0");
    const bool has_survival = skip(&text, ",S");
    const unsigned survival = scan_ranges(&text) >> counts_itself;
    const bool has_birth = skip(&text, ",B");
    const unsigned birth = scan_ranges(&text);
    const enum life_shape shape = skip(&text, ",NN") ? LIFE_VON_NEUMANN : LIFE_MOORE;
    if (!has_survival || !has_birth || (*text && strcmp(text, ",NM") != 0))
        return too_large;
    *rule = (struct life_rule){.shape = shape};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++)
        life_rule_set(rule, i,
                      (i & LIFE_CENTRE ? survival : birth) >> life_neighbours(i, shape) & 1);
    return add_dying_states(MAX(states, 2), rule);
}

static bool starts_with_number(const char *text, const char *letters)
{
    return text_starts_with(text, letters) && text_is_digit(text[strlen(letters)]);
}

static flaw read_unmarked(const char *text, size_t size, struct life_rule *rule)
{
    char plain[LIFE_RULE_LENGTH_MAX + 1] = "";
    const bool is_map = strncasecmp(text, "MAP", 3) == 0;
    for (size_t i = 0, length = 0; i < size; i++) {
        if (!text_is_blank(text[i]) && text[i] != '\'')
            plain[length++] = (char)(is_map ? text[i] : text_upper(text[i]));
    }
    if (strcmp(plain, "B3/S23") == 0) {
        *rule = LIFE_CONWAY; /* at once, since a stream may have a million of them */
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(named_rules); i++) {
        if (strcmp(plain, named_rules[i].name) == 0)
            return read_birth_survival(named_rules[i].rule, rule);
    }
    if (is_map)
        return read_map(plain + 3, rule);
    if (starts_with_number(plain, "W"))
        return read_wolfram(plain + 1, rule);
    if (starts_with_number(plain, "R"))
        return read_range_one(plain, rule);
    if (starts_with_number(plain, "3D"))
        return N_("it is a rule in three dimensions");
    if (!strcmp(plain, "JVN29") || !strcmp(plain, "NOBILI32") || !strcmp(plain, "HUTTON32"))
        return N_("it is one of the rules for von Neumann's constructor that Golly has built in");
    if (starts_with_number(plain, "M"))
        return N_("it is a Margolus rule, which changes blocks of cells");
    return read_birth_survival(plain, rule);
}

static flaw read_rule(const char *text, size_t size, struct life_rule *rule)
{
    static const struct {
        const char *ending;
        enum life_family family;
        unsigned states;
    } marked[] = {{"History", LIFE_HISTORY, 7}, {"Super", LIFE_SUPER, 26}};
    for (size_t i = 0; i < COUNT_OF(marked); i++) {
        const size_t ending = strlen(marked[i].ending);
        if (size < ending || strncasecmp(text + size - ending, marked[i].ending, ending) != 0)
            continue;
        const flaw found = read_unmarked(text, size - ending, rule);
        if (found || rule->family != LIFE_TWO_STATES)
            return found ? found : unknown;
        rule->family = marked[i].family;
        rule->extra_states = marked[i].states - 2;
        return NULL;
    }
    return read_unmarked(text, size, rule);
}

/* A comma marks Larger than Life, and a slash must not lead out of a folder. */
bool life_rule_is_name(const char *text)
{
    return *text && strlen(text) <= LIFE_RULE_LENGTH_MAX && !strpbrk(text, ",/\\\t\n");
}

bool life_rule_parse(const char *text, struct life_rule *rule, struct error *error)
{
    text = text_skip_blanks(text);
    size_t size = strlen(text);
    while (size > 0 && text_is_blank(text[size - 1]))
        size--;
    struct life_rule read;
    flaw found = size <= LIFE_RULE_LENGTH_MAX ? read_rule(text, size, &read) : unknown;
    if (!found && life_rule_states(&read) > 2 && life_rule_fills_space(&read))
        found = N_("B0 does not go with more than two states");
    if (found) {
        error_describe(error, NOWHERE,
                       _("the rule '%s' is not supported: %s (ludix runs rules on the eight "
                         "nearest neighbours, such as B3/S23)"),
                       text_excerpt(text, size).text, _(found));
        return found == unknown && life_rule_is_name(text) &&
               error_suggest(error, LIFE_GIVE_RULES_FOLDER);
    }
    *rule = read;
    return true;
}
