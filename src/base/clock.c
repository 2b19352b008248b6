/* Reading the clock, and sleeping. */
#include "base/base.h"

#include <time.h>

uint64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec;
}

void clock_sleep_until(uint64_t time)
{
    /* A signal may end the sleep early. */
    for (uint64_t now; (now = clock_now()) < time;) {
        const uint64_t left = time - now;
        nanosleep(&(struct timespec){(time_t)(left / SECOND), (long)(left % SECOND)}, NULL);
    }
}
