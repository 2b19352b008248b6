/* Time, in nanoseconds from an arbitrary start. It never goes back. */
#ifndef LUDIX_BASE_CLOCK_H
#define LUDIX_BASE_CLOCK_H

#include <stdint.h>

#define MICROSECOND UINT64_C(1000)
#define MILLISECOND UINT64_C(1000000)
#define SECOND UINT64_C(1000000000)

uint64_t clock_now(void);
void clock_sleep_until(uint64_t time);

#endif
