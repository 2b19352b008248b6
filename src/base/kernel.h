/* What the source of a vector kernel needs. Its callers need only cpu.h. */
#ifndef LUDIX_BASE_KERNEL_H
#define LUDIX_BASE_KERNEL_H

#include "base/cpu.h"

#define INLINE static inline __attribute__((always_inline))

#if defined __has_feature && !defined __SANITIZE_ADDRESS__
#if __has_feature(address_sanitizer)
#define KERNEL_IS_SANITIZED
#endif
#endif

/* Unrolls the next loop up to n times, except under ASan, where compiling that takes minutes. */
#if defined __SANITIZE_ADDRESS__ || defined KERNEL_IS_SANITIZED
#define UNROLL(n)
#else
#define UNROLL(n) KERNEL_PRAGMA(GCC unroll n)
#endif
#define KERNEL_PRAGMA(text) _Pragma(#text)

#endif
