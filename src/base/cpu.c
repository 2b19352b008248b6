/* Finding out which vector instructions this processor has. */
#include "base/base.h"

#include <stdlib.h>
#include <string.h>

static enum cpu_level highest_allowed = CPU_AVX512;

enum cpu_level cpu_best_level(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        const bool wide =
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
        return wide ? CPU_AVX512 : CPU_AVX2;
    }
#endif
    return CPU_BASELINE;
}

enum cpu_level cpu_level(void)
{
    return MIN(highest_allowed, cpu_best_level());
}

void cpu_force_level(enum cpu_level level)
{
    highest_allowed = level;
}

bool cpu_read_environment(struct error *error)
{
    static const char *const names[] = {"baseline", "avx2", "avx512"};
    const char *name = getenv("LUDIX_CPU");
    if (!name || !*name)
        return true;
    for (enum cpu_level level = CPU_BASELINE; level <= CPU_AVX512; level++) {
        if (strcmp(name, names[level]) != 0)
            continue;
        if (level > cpu_best_level())
            return error_set(error, _("LUDIX_CPU: this processor cannot run %s"), name);
        cpu_force_level(level);
        return true;
    }
    return error_set(error, _("LUDIX_CPU is '%s'; use baseline, avx2 or avx512"), name);
}
