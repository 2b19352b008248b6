/*
 * Preparing a rule for the kernels.
 *
 * Most rules that people play only count neighbours, but for a few exceptions. Such a rule is a
 * short list of terms, each an AND of some inputs, which the dense kernel adds up with XOR. Among
 * the cells with n live neighbours, an exception is known by those n neighbours alone. So the
 * exceptions for one count come first, and then a closing term, which keeps their sum only in the
 * cells with that count. The terms for whole counts come last.
 */
#include "life/engine/kernel/kernel.h"

/* A lookup costs about as much as terms with this many inputs in all. */
enum { INPUTS_WORTH_IT = 90 };

struct maker {
    struct life_terms *terms;
    size_t count, inputs; /* counted even once the list is full */
};

/* `inputs` has a bit for each input of the term. */
static void add_term(struct maker *maker, unsigned inputs, bool closes)
{
    struct life_term term = {.closes = closes};
    for (; inputs; inputs &= inputs - 1)
        term.inputs[term.count++] = (uint8_t)__builtin_ctz(inputs);
    if (maker->count < LIFE_TERMS_MAX)
        maker->terms->list[maker->count] = term;
    maker->count++;
    maker->inputs += term.count;
}

static unsigned inputs_of_count(unsigned count)
{
    unsigned inputs = 0;
    for (unsigned digit = 0; digit < 3; digit++)
        inputs |= 1U << (LIFE_INPUT_DIGITS + 2 * digit + (count >> digit & 1));
    return inputs;
}

static unsigned input_of_state(bool alive)
{
    return 1U << (alive ? LIFE_INPUT_ALIVE : LIFE_INPUT_DEAD);
}

/* Adds the exceptions for one count and state, and returns what the others become. */
static bool add_exceptions(struct maker *maker, const struct life_rule *rule, unsigned count,
                           bool alive)
{
    unsigned lists[2][70], sizes[2] = {0}; /* by next state; 70 is 4 neighbours out of 8 */
    for (unsigned cells = 0; cells < LIFE_NEIGHBOURHOODS; cells++) {
        if (cells & LIFE_CENTRE || (unsigned)__builtin_popcount(cells) != count)
            continue;
        const bool next = life_rule_next(rule, cells | (alive ? LIFE_CENTRE : 0));
        lists[next][sizes[next]++] = cells;
    }
    const bool usual = sizes[true] > sizes[false];
    for (size_t i = 0; i < sizes[!usual]; i++)
        add_term(maker, lists[!usual][i], false);
    if (sizes[!usual] > 0)
        add_term(maker, inputs_of_count(count) | input_of_state(alive), true);
    return usual;
}

static void make_terms(struct life_terms *terms, const struct life_rule *rule)
{
    struct maker maker = {terms, 0, 0};
    bool usual[9][2];
    for (unsigned i = 0; i < 2 * 9; i++)
        usual[i / 2][i % 2] = add_exceptions(&maker, rule, i / 2, i % 2);
    for (unsigned count = 0; count <= 8; count++) {
        /* 8 has the digits of 0. Any live neighbour tells it apart, and its term undoes 0's. */
        const bool is_full = count == 8;
        const bool birth = usual[count][false] ^ (is_full && usual[0][false]);
        const bool survival = usual[count][true] ^ (is_full && usual[0][true]);
        const unsigned state = birth == survival ? 0 : input_of_state(survival);
        if (birth || survival)
            add_term(&maker, inputs_of_count(count) | state | is_full, false);
    }
    terms->count =
        maker.count <= LIFE_TERMS_MAX && maker.inputs <= INPUTS_WORTH_IT ? maker.count : 0;
}

static void make_tables(struct life_circuit *circuit, const struct life_rule *rule)
{
    *circuit = (struct life_circuit){*rule, .has_b0 = life_rule_has_b0(rule), .by_table = true};
    for (unsigned i = 0; i < LIFE_NEIGHBOURHOODS; i++) {
        const unsigned next = life_rule_next(rule, i);
        circuit->by_nibble[i >> 7][i % 16] |= (uint8_t)(next << (i >> 4) % 8);
        circuit->by_pair[i >> 2] |= (uint8_t)(next << i % 4);
    }
    make_terms(&circuit->terms, rule);
}

void life_circuit_make(struct life_circuit *circuit, const struct life_rule *rule)
{
    *circuit = (struct life_circuit){*rule, .has_b0 = life_rule_has_b0(rule)};
    if (!life_rule_counts(rule, &circuit->counts))
        make_tables(circuit, rule);
}

const struct life_circuit *life_circuit_make_unbounded(struct life_circuit pair[2],
                                                       const struct life_rule *rule,
                                                       uint64_t generation)
{
    if (!life_rule_blinks(rule)) {
        const struct life_rule stored =
            life_rule_has_b0(rule) ? life_rule_invert(rule, true, true) : *rule;
        life_circuit_make(&pair[0], &stored);
        return &pair[0];
    }
    for (size_t odd = 0; odd < 2; odd++) {
        const struct life_rule stored = life_rule_invert(rule, odd, !odd);
        make_tables(&pair[odd], &stored);
        pair[odd].other = &pair[!odd];
    }
    return &pair[generation % 2];
}
