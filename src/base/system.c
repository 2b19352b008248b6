/*
 * Everything in the filters that is particular to Linux. All of it saves time or memory and none of
 * it changes a result, so the versions for other systems, at the end, can do less or nothing.
 */
#include "base/private.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __linux__

#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>

typedef uint64_t limit_reader(const char *group, bool version_1);

/* Leaves the text empty if the file cannot be read. */
static void read_file(const char *folder, const char *name, char *text, size_t size)
{
    char path[PATH_MAX];
    const bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX;
    const int fd = fits ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    const ssize_t got = fd < 0 ? 0 : read(fd, text, size - 1);
    text[MAX(got, 0)] = '\0';
    if (fd >= 0)
        close(fd);
}

/* A file's first or last word as a number. "max" and "-1" mean no limit, as does no file. */
static uint64_t read_number(const char *group, const char *name, bool last)
{
    char text[64];
    read_file(group, name, text, sizeof text);
    const char *space = last ? strchr(text, ' ') : NULL;
    const char *word = space ? space + 1 : text;
    uint64_t number;
    return number_scan(&word, &number) && number > 0 ? number : UINT64_MAX;
}

static uint64_t read_memory(const char *group, bool version_1)
{
    return read_number(group, version_1 ? "memory.limit_in_bytes" : "memory.max", false);
}

/* The group may compute for `quota` microseconds in each period. */
static uint64_t read_cpus(const char *group, bool version_1)
{
    const uint64_t quota = read_number(group, version_1 ? "cpu.cfs_quota_us" : "cpu.max", false);
    if (quota == UINT64_MAX)
        return quota;
    return (quota - 1) / read_number(group, version_1 ? "cpu.cfs_period_us" : "cpu.max", true) + 1;
}

/*
 * /proc/self/cgroup has a line `ID:CONTROLLERS:PATH` for each tree of groups that the process is
 * in. Version 1 has a tree for each controller; version 2 has one, with no controller named. A
 * group is bound by its own limit and by those of the groups above it.
 */
static uint64_t lowest_limit(const char *root, const char *controller, limit_reader *read_limit)
{
    char list[4096];
    read_file(root, "proc/self/cgroup", list, sizeof list);
    const char *path = "";
    bool version_1 = false;
    for (char *lines = list, *line; !version_1 && (line = strsep(&lines, "\n"));) {
        strsep(&line, ":");
        char *names = strsep(&line, ":");
        const bool version_2 = line && !*names;
        for (const char *name; line && (name = strsep(&names, ","));)
            version_1 |= strcmp(name, controller) == 0;
        if (version_1 || version_2)
            path = strcmp(line, "/") == 0 ? "" : line;
    }
    uint64_t lowest = UINT64_MAX;
    for (const char *end = path + strlen(path); end;
         end = memrchr(path, '/', (size_t)(end - path))) {
        char group[PATH_MAX];
        snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%.*s", root, version_1 ? controller : ".",
                 (int)(end - path), path);
        const uint64_t limit = read_limit(group, version_1);
        lowest = MIN(lowest, limit);
    }
    return lowest;
}

uint64_t cgroup_memory_limit(const char *root)
{
    return lowest_limit(root, "memory", read_memory);
}

uint64_t cgroup_cpu_limit(const char *root)
{
    return lowest_limit(root, "cpu", read_cpus);
}

size_t system_cpu_count(void)
{
    cpu_set_t cpus;
    return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? (size_t)CPU_COUNT(&cpus) : 1;
}

/* glibc reserves 64 MiB of addresses for each thread's heap, which soon passes a `ulimit -v`. */
void system_prepare_for_threads(void)
{
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 2);
#endif
}

/*
 * The scheduler may leave a new thread waiting on its parent's processor for longer than a short
 * job lasts. Forbidding that processor moves the thread at once, and it can then be allowed again.
 */
void system_move_to_other_cpu(pthread_t thread)
{
    const int here = sched_getcpu();
    cpu_set_t all;
    if (here < 0 || sched_getaffinity(0, sizeof all, &all) != 0)
        return;
    cpu_set_t others = all;
    CPU_CLR((size_t)here, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        pthread_setaffinity_np(thread, sizeof all, &all);
}

void system_use_huge_pages(void *pages, size_t size)
{
    madvise(pages, size, MADV_HUGEPAGE);
}

/* mremap moves the pages without copying them, so a large table is never in memory twice. */
void *system_remap(void *pages, size_t size, void *place, size_t larger_size)
{
    void *moved =
        mremap(pages, size, larger_size, MREMAP_MAYMOVE | (place ? MREMAP_FIXED : 0), place);
    return moved == MAP_FAILED ? NULL : moved;
}

void system_end_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

#else

uint64_t cgroup_memory_limit(const char *root)
{
    (void)root;
    return UINT64_MAX;
}

uint64_t cgroup_cpu_limit(const char *root)
{
    (void)root;
    return UINT64_MAX;
}

size_t system_cpu_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

void system_prepare_for_threads(void)
{
}

void system_move_to_other_cpu(pthread_t thread)
{
    (void)thread;
}

void system_use_huge_pages(void *pages, size_t size)
{
    (void)pages, (void)size;
}

void *system_remap(void *pages, size_t size, void *place, size_t larger_size)
{
    if (!place)
        place = mmap(NULL, larger_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (place == MAP_FAILED)
        return NULL;
    memcpy(place, pages, size);
    munmap(pages, size);
    return place;
}

void system_end_with_parent(void)
{
}

#endif
