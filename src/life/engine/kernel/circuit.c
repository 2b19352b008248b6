/* Preparing a rule for the kernels. */
#include "life/engine/kernel/kernel.h"

static void make(struct life_circuit *circuit, const struct life_rule *rule, bool may_count)
{
    circuit->rule = *rule;
    circuit->has_b0 = life_rule_has_b0(rule);
    circuit->other = NULL;
    circuit->program.length = 0;
    if (!life_rule_counts(rule, &circuit->counts) || !may_count)
        life_program_make(&circuit->program, rule);
}

void life_circuit_make(struct life_circuit *circuit, const struct life_rule *rule)
{
    make(circuit, rule, true);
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
        /* The kernels change circuits between generations only where they run programs. */
        make(&pair[odd], &stored, false);
        pair[odd].other = &pair[!odd];
    }
    return &pair[generation % 2];
}
