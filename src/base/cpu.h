/*
 * Choosing a vector kernel at run time.
 *
 * The Makefile compiles every *_kernel.c file once for each level below, and KERNEL(name) gives
 * each copy of a function or table its own symbol. A header says `KERNEL_DECLARE(type, name);`,
 * with a typedef for a function's type, and a caller takes a pointer from KERNEL_PICK(name).
 */
#ifndef LUDIX_BASE_CPU_H
#define LUDIX_BASE_CPU_H

#include <stdbool.h>

#include "base/error.h"

enum cpu_level { CPU_BASELINE, CPU_AVX2, CPU_AVX512 };

/* The highest level that this processor runs. */
enum cpu_level cpu_best_level(void);

/* The level in use: the best, unless another was forced. */
enum cpu_level cpu_level(void);
void cpu_force_level(enum cpu_level level);

/* Obeys LUDIX_CPU, and fails if it names no level that this processor runs. */
bool cpu_read_environment(struct error *error);

#define KERNEL(name) KERNEL_JOIN(name, KERNEL_LEVEL)
#define KERNEL_JOIN(name, level) KERNEL_PASTE(name, level)
#define KERNEL_PASTE(name, level) name##_##level
#ifndef KERNEL_LEVEL
#define KERNEL_LEVEL baseline
#endif

#ifdef __x86_64__
#define KERNEL_DECLARE(type, name) extern type name##_baseline, name##_avx2, name##_avx512
#define KERNEL_PICK(name)                                                                          \
    (cpu_level() == CPU_AVX512 ? &name##_avx512                                                    \
     : cpu_level() == CPU_AVX2 ? &name##_avx2                                                      \
                               : &name##_baseline)
#else
#define KERNEL_DECLARE(type, name) extern type name##_baseline
#define KERNEL_PICK(name) (&name##_baseline)
#endif

/* The width of a vector register in the kernel being compiled. */
#if defined __AVX512BW__
#define VECTOR_BYTES 64
#elif defined __AVX2__
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

#endif
