#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

#ifdef __x86_64__
#include <sys/platform/x86.h>
#endif

static bool forced;
static enum cpu_level forced_level;

/* glibc has already asked the processor; asking again is slow in a virtual machine. */
enum cpu_level cpu_best_level(void)
{
#ifdef __x86_64__
    if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2) && CPU_FEATURE_ACTIVE(POPCNT)) {
        /* VBMI2 implies AVX512VL, whose own test in glibc is an undefined shift. */
        const bool wide = CPU_FEATURE_ACTIVE(AVX512BW) && CPU_FEATURE_ACTIVE(AVX512_VBMI2) &&
                          CPU_FEATURE_ACTIVE(AVX512_VPOPCNTDQ);
        return wide ? CPU_AVX512 : CPU_AVX2;
    }
#endif
    return CPU_BASELINE;
}

enum cpu_level cpu_level(void)
{
    return forced ? forced_level : cpu_best_level();
}

void cpu_force_level(enum cpu_level level)
{
    forced = true;
    forced_level = level;
}

bool cpu_read_environment(struct error *error)
{
    static const char *const names[] = {"baseline", "avx2", "avx512"};
    const char *name = getenv("LUDIX_CPU");
    if (!name || !*name) {
        cpu_force_level(cpu_best_level());
        return true;
    }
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
