/* Seeding the random generator, and drawing numbers from it without bias. */
#include "base/base.h"

#include <sys/random.h>
#include <unistd.h>

struct random random_start(uint64_t seed, uint64_t index)
{
    struct random seeded = {seed};
    return (struct random){random_mix(random_next(&seeded) + index)};
}

/* Lemire's method: scale 32 bits to the bound, and redraw the few that would bias it. */
uint32_t random_below(struct random *random, uint32_t bound)
{
    for (;;) {
        const uint64_t scaled = (random_next(random) >> 32) * bound;
        const uint32_t remainder = (uint32_t)scaled;
        if (remainder >= bound || remainder >= -bound % bound)
            return (uint32_t)(scaled >> 32);
    }
}

uint64_t random_system_seed(void)
{
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        bits = random_mix(clock_now() ^ (uint64_t)getpid() << 40);
    return bits % 1000000000000;
}
