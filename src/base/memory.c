/* Allocating memory: small blocks from the heap, and large tables as mapped pages. */
#include "base/private.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* A table smaller than LEAST_MAPPED comes from the heap, which spares two system calls. */
enum { CACHE_LINE = 64, LEAST_MAPPED = 16 << 10, HUGE_PAGE = 2 << 20 };

void memory_exhausted(void)
{
    struct error error;
    error_describe(&error, NOWHERE, _("out of memory"));
    error_fatal(&error);
}

static size_t checked_size(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        memory_exhausted();
    return MAX(bytes, 1);
}

static void *checked(void *memory)
{
    if (!memory)
        memory_exhausted();
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(1, checked_size(count, size)));
}

void *memory_new_aligned(size_t count, size_t size)
{
    const size_t bytes = (checked_size(count, size) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return memset(checked(aligned_alloc(CACHE_LINE, bytes)), 0, bytes);
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return checked(realloc(items, checked_size(count, size)));
}

char *memory_copy_string(const char *string)
{
    return checked(strdup(string));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    *capacity = MAX(MAX(needed, 16), checked_size(*capacity, 2));
    return memory_resize(items, *capacity, size);
}

static size_t mapped_size(size_t bytes)
{
    return bytes < HUGE_PAGE ? MAX(bytes, 1) : (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *memory_try_map(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return NULL;
    if (bytes < LEAST_MAPPED)
        return memory_new_aligned(count, size);
    bytes = mapped_size(bytes);
    const size_t slack = bytes >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *pages = mmap(NULL, bytes + slack, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        return NULL;
    if (slack) {
        /* Only an aligned range can use huge pages: trim the slack from both ends. */
        const size_t before = -(uintptr_t)pages % HUGE_PAGE;
        if (before)
            munmap(pages, before);
        pages += before;
        munmap(pages + bytes, slack - before);
        system_use_huge_pages(pages, bytes);
    }
    return pages;
}

void *memory_try_remap(void *pages, size_t count, size_t larger_count, size_t size)
{
    const size_t bytes = count * size;
    if (pages && bytes >= LEAST_MAPPED && larger_count < HUGE_PAGE / size)
        return system_remap(pages, bytes, NULL, larger_count * size);
    /* A table of huge pages must be aligned, which only memory_try_map sees to. */
    void *larger = memory_try_map(larger_count, size);
    if (!larger || !pages)
        return larger;
    if (bytes >= HUGE_PAGE)
        return system_remap(pages, mapped_size(bytes), larger, mapped_size(larger_count * size));
    memcpy(larger, pages, bytes);
    memory_unmap(pages, count, size);
    return larger;
}

void memory_unmap(void *pages, size_t count, size_t size)
{
    if (count * size < LEAST_MAPPED)
        free(pages);
    else if (pages)
        munmap(pages, mapped_size(count * size));
}

size_t memory_default_limit(void)
{
    static _Atomic size_t known;
    if (known == 0) {
        const uint64_t machine =
            (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
        const uint64_t container = cgroup_memory_limit("");
        struct rlimit limit = {.rlim_cur = RLIM_INFINITY};
        getrlimit(RLIMIT_AS, &limit);
        known = MIN(MIN(machine, container), limit.rlim_cur) / 2;
    }
    return known;
}
