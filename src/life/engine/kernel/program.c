/*
 * Turns a rule's table into a program for program_kernel.c.
 *
 * The program must tell the neighbourhoods that give a live cell from those that give a dead one.
 * It is found as a decision tree is: take the signal that best sorts the two kinds, and go on with
 * each half that is still mixed. The accumulator may hold the opposite of what is wanted, since
 * that costs one instruction at the very end.
 */
#include <math.h>

#include "life/engine/kernel/private.h"

/* A set of neighbourhoods, a bit for each: the truth table of a signal, or of the accumulator. */
typedef uint64_t cases __attribute__((vector_size(LIFE_NEIGHBOURHOODS / 8)));
enum { WORDS = sizeof(cases) / sizeof(uint64_t) };

struct maker {
    struct life_program *program;
    unsigned inputs; /* how many of the signals it may read */
    cases signals[LIFE_SIGNALS], accumulator;
};

static unsigned size_of(cases set)
{
    unsigned size = 0;
    for (size_t i = 0; i < WORDS; i++)
        size += set[i] ? (unsigned)__builtin_popcountll(set[i]) : 0;
    return size;
}

static bool has_any(cases set)
{
    uint64_t any = 0;
    for (size_t i = 0; i < WORDS; i++)
        any |= set[i];
    return any != 0;
}

static void emit(struct maker *maker, enum life_opcode operation, unsigned signal)
{
    const cases old = maker->accumulator, operand = maker->signals[signal];
    const cases results[] = {
        [LIFE_OP_LOAD] = operand,           [LIFE_OP_STORE] = old,
        [LIFE_OP_AND] = old & operand,      [LIFE_OP_OR] = old | operand,
        [LIFE_OP_XOR] = old ^ operand,      [LIFE_OP_AND_NOT] = old & ~operand,
        [LIFE_OP_NOT_AND] = ~old & operand, [LIFE_OP_NOT] = ~old,
    };
    maker->accumulator = results[operation];
    if (operation == LIFE_OP_STORE)
        maker->signals[signal] = old;
    maker->program->instructions[maker->program->length++] =
        (struct life_instruction){(uint8_t)operation, (uint8_t)signal};
}

/* How far from sorted a mixture of so many of each kind is. */
static double disorder(unsigned live, unsigned dead)
{
    return sqrt(live * dead);
}

struct move {
    unsigned signal;
    bool flips; /* swaps the two kinds where the signal is set, in place of splitting them there */
    double gain;
};

static struct move best_move(const struct maker *maker, cases live, cases dead)
{
    const unsigned lives = size_of(live), deaths = size_of(dead);
    const double now = disorder(lives, deaths);
    struct move best = {.gain = -1};
    for (unsigned signal = 0; signal < maker->inputs; signal++) {
        const unsigned a = size_of(live & maker->signals[signal]);
        const unsigned b = size_of(dead & maker->signals[signal]);
        if (a + b == 0 || a + b == lives + deaths)
            continue;
        const double inside = disorder(a, b), outside = disorder(lives - a, deaths - b);
        /* Two mixed halves take more instructions to join than one. */
        const double split = (now - inside - outside) / (inside > 0 && outside > 0 ? 1.5 : 1);
        const double flip = now - disorder(lives - a + b, deaths - b + a);
        const bool flips = flip > MAX(split, 0);
        if ((flips ? flip : split) > best.gain)
            best = (struct move){signal, flips, flips ? flip : split};
    }
    return best;
}

static void separate(struct maker *maker, cases live, cases dead, unsigned spare);

/* The same as separate(), when only the half where the signal is `set`, or is not, is mixed. */
static void separate_half(struct maker *maker, cases live, cases dead, unsigned spare,
                          unsigned signal, bool set)
{
    const cases half = set ? maker->signals[signal] : ~maker->signals[signal];
    separate(maker, live & half, dead & half, spare);
    const cases rest = (live | dead) & ~half;
    const bool wants_ones = has_any(rest & live) == has_any(maker->accumulator & live & half);
    if (!has_any(rest & (wants_ones ? ~maker->accumulator : maker->accumulator)))
        return;
    if (set)
        emit(maker, wants_ones ? LIFE_OP_NOT_AND : LIFE_OP_AND, signal);
    else
        emit(maker, wants_ones ? LIFE_OP_OR : LIFE_OP_AND_NOT, signal);
}

/* Leaves the accumulator set in one of two sets and clear in the other. Neither may be empty. */
static void separate(struct maker *maker, cases live, cases dead, unsigned spare)
{
    const struct move move = best_move(maker, live, dead);
    const cases in = maker->signals[move.signal], out = ~in;
    const bool mixed_in = has_any(live & in) && has_any(dead & in);
    const bool mixed_out = has_any(live & out) && has_any(dead & out);
    if (!mixed_in && !mixed_out) {
        emit(maker, LIFE_OP_LOAD, move.signal);
    } else if (move.flips) {
        separate(maker, (live & out) | (dead & in), (dead & out) | (live & in), spare);
        emit(maker, LIFE_OP_XOR, move.signal);
    } else if (mixed_in != mixed_out) {
        separate_half(maker, live, dead, spare, move.signal, mixed_in);
    } else {
        separate_half(maker, live & in, dead | (live & out), spare, move.signal, true);
        emit(maker, LIFE_OP_STORE, spare);
        separate_half(maker, live & out, dead | (live & in), spare + 1, move.signal, false);
        emit(maker, LIFE_OP_XOR, spare);
    }
}

/* Gives the kernels' own code all 512 neighbourhoods at once. */
static void find_truth_tables(cases *signals)
{
    cases cells[9] = {{0}};
    for (unsigned i = 0; i < 9 * WORDS; i++) {
        static const uint64_t within_word[6] = {
            EVERY_BYTE(0xAA),   EVERY_BYTE(0xCC),   EVERY_BYTE(0xF0),
            0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
        };
        const unsigned cell = i / WORDS, word = i % WORDS;
        cells[cell][word] = cell < 6 ? within_word[cell] : -(uint64_t)(word >> (cell - 6) & 1);
    }
    for (size_t first = 0; first < WORDS; first += LANES) {
        lanes some[9], found[LIFE_INPUTS][PROGRAM_WIDTH];
        for (size_t cell = 0; cell < 9; cell++)
            some[cell] = load((uint64_t *)&cells[cell] + first);
        find_signals(some, true, found, 0);
        for (size_t signal = 0; signal < LIFE_INPUTS; signal++)
            store((uint64_t *)&signals[signal] + first, found[signal][0]);
    }
}

void life_program_make(struct life_program *program, const struct life_rule *rule)
{
    program->length = 0;
    program->reads_neighbours = !life_rule_is_isotropic(rule);
    struct maker maker = {.program = program,
                          .inputs = program->reads_neighbours ? LIFE_INPUTS : LIFE_NEIGHBOURS};
    find_truth_tables(maker.signals);
    cases live;
    memcpy(&live, rule->table, sizeof live);
    if (has_any(live) && has_any(~live)) {
        separate(&maker, live, ~live, LIFE_INPUTS);
    } else {
        emit(&maker, LIFE_OP_LOAD, LIFE_ALIVE);
        emit(&maker, LIFE_OP_XOR, LIFE_ALIVE);
    }
    if (has_any(maker.accumulator ^ live))
        emit(&maker, LIFE_OP_NOT, LIFE_ALIVE);
}
