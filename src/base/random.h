/*
 * The one random generator: SplitMix64 (Steele, Lea and Flood, 2014), a counter passed through
 * a mixing function. What a seed produces is a promise to users: never change this file's maths.
 */
#ifndef LUDIX_BASE_RANDOM_H
#define LUDIX_BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

/* Scrambles 64 bits, one to one. It also makes a good hash. */
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(struct random *random)
{
    random->state += 0x9E3779B97F4A7C15;
    return random_mix(random->state);
}

/* The generator of record `index`, which depends on the seed and the index alone. */
struct random random_start(uint64_t seed, uint64_t index);

/* A number from 0 to bound - 1, each equally likely. The bound is at least 1. */
uint32_t random_below(struct random *random, uint32_t bound);

/* A fresh seed from the system, short enough to type. */
uint64_t random_system_seed(void);

#endif
