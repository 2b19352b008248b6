/*
 * Generations on a board. The dense engine tells which cells of state 1 survive and where one would
 * be born. The dying cells are then counted up, 64 at a time, by adding 1 to their bits.
 */
#include "life/engine/dense/dense.h"
#include "life/engine/states/private.h"

/* `bits` is a constant in the commonest cases, where the compiler unrolls these loops. */
INLINE void count_up(uint64_t *const *planes, unsigned bits, unsigned states, uint64_t *live,
                     size_t words)
{
    for (size_t i = 0; i < words; i++) {
        uint64_t old[LIFE_BITS_MAX], dying = 0, last = UINT64_MAX;
        for (unsigned bit = 0; bit < bits; bit++) {
            old[bit] = planes[bit][i];
            dying |= bit > 0 ? old[bit] : 0;
            last &= old[bit] ^ (((states - 1) >> bit & 1) - UINT64_C(1));
        }
        const uint64_t alive = live[i] & ~dying;
        uint64_t carry = dying | (old[0] & ~alive);
        for (unsigned bit = 0; bit < bits; bit++) {
            planes[bit][i] = ((old[bit] ^ carry) & ~last) | (bit == 0 ? alive : 0);
            carry &= old[bit];
        }
        live[i] = alive;
    }
}

bool life_generations_step(struct life_world *world, uint64_t generations, size_t max_memory,
                           struct error *error)
{
    const size_t words = world->board.stride * world->board.height;
    const unsigned states = life_rule_states(&world->rule);
    struct life_board live;
    if (!life_board_copy(&live, &world->board, error))
        return false;
    uint64_t *planes[LIFE_BITS_MAX] = {0};
    unsigned bits = 0;
    for (const struct life_world *bit = world; bit; bit = bit->higher) {
        planes[bits++] = bit->board.words;
        for (size_t i = 0; bit != world && i < words; i++)
            live.words[i] &= ~bit->board.words[i];
    }
    struct life_circuit circuit;
    const struct life_rule counting = life_rule_without_marks(world->rule);
    life_circuit_make(&circuit, &counting);
    struct life_dense dense = {0};
    for (; generations > 0 &&
           life_dense_step(&dense, &circuit, &world->universe, &live, 1, max_memory, error);
         generations--) {
        if (bits == 2)
            count_up(planes, 2, states, live.words, words);
        else
            count_up(planes, bits, states, live.words, words);
    }
    life_dense_free(&dense);
    life_board_free(&live);
    return generations == 0;
}
