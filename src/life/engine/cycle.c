/*
 * Brent's cycle detection. After each stride the state is compared with a saved one, which is
 * renewed each time the run has doubled in length. Sooner or later the saved state lies on the
 * cycle, and is kept for long enough to come round again.
 *
 * This finds a period, but not the generation where the cycle begins. life/fate needs that too, and
 * so has the only other way to find a repeat: it keeps a signature of every generation.
 */
#include "life/engine/engine.h"

uint64_t life_find_cycle(const struct life_cycle_search *search)
{
    uint64_t age = 0, saved_at = 0;
    for (uint64_t stride; (stride = search->advance(search->context)) > 0;) {
        age += stride;
        if (search->repeats(search->context))
            return age - saved_at;
        if (age >= 2 * saved_at && search->save(search->context))
            saved_at = age;
    }
    return 0;
}
