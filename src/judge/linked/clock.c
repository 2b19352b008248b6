/*
 * This is no part of ludix's library: it is compiled, as C or as C++, with a student's program.
 *
 * Nearly all of them seed their draws with the time, so runs within one second would draw alike.
 * Here the date follows LUDIX_SEED, and a pause only moves it on, as in python/clock.py.
 */
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak)) /* the program may have its own function of that name */

enum { FIRST_LOOKS = 8, BILLION = 1000000000 };

static long long passed; /* in nanoseconds */

static struct timespec look(void)
{
    static unsigned long looks;
    const char *text = getenv("LUDIX_SEED");
    const long long seed = text ? strtoll(text, NULL, 10) : 0;
    passed += looks++ < FIRST_LOOKS ? BILLION : BILLION / 1000;
    const struct timespec now = {1700000000 + seed % 100000000 + (seed + passed) / BILLION,
                                 (seed + passed) % BILLION};
    return now;
}

static int wait_for(long long nanoseconds)
{
    const struct timespec length = {nanoseconds / BILLION, nanoseconds % BILLION};
    if (syscall(SYS_gettid) != getpid())
        return clock_nanosleep(CLOCK_MONOTONIC, 0, &length, NULL);
    passed += nanoseconds;
    return 0;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): theirs are reserved */
WEAK time_t time(time_t *result)
{
    return result ? *result = look().tv_sec : look().tv_sec;
}

WEAK int gettimeofday(struct timeval *result, void *zone)
{
    const struct timespec now = look();
    (void)zone;
    result->tv_sec = now.tv_sec;
    result->tv_usec = now.tv_nsec / 1000;
    return 0;
}

WEAK int clock_gettime(clockid_t kind, struct timespec *result)
{
    if (kind != CLOCK_REALTIME)
        return (int)syscall(SYS_clock_gettime, kind, result);
    *result = look();
    return 0;
}

WEAK unsigned sleep(unsigned seconds)
{
    return (unsigned)wait_for((long long)seconds * BILLION);
}

WEAK int usleep(useconds_t microseconds)
{
    return wait_for(microseconds * 1000LL);
}

WEAK int nanosleep(const struct timespec *length, struct timespec *left)
{
    (void)left;
    return wait_for((long long)length->tv_sec * BILLION + length->tv_nsec);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
