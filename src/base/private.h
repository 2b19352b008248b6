/* What the other files of base/ need from the operating system. All of it is in system.c. */
#ifndef LUDIX_BASE_PRIVATE_H
#define LUDIX_BASE_PRIVATE_H

#include <pthread.h>

#include "base/base.h"

/*
 * The limits that a container or a service manager sets on this process through its control group
 * (cgroup), or UINT64_MAX if there is none. `root` is "", or in a test a folder that stands in for
 * the root of the file system. These functions read several files, so keep their answer.
 */
uint64_t cgroup_memory_limit(const char *root); /* in bytes */
uint64_t cgroup_cpu_limit(const char *root);    /* in processors, rounded up */

/* The number of processors on which this process may run. */
size_t system_cpu_count(void);

/* Call this before starting threads. It keeps malloc from reserving much memory for each. */
void system_prepare_for_threads(void);

/* Moves a new thread away from the caller's processor, where the system allows that. */
void system_move_to_other_cpu(pthread_t thread);

/* Asks that mapped memory be made of huge pages, where the system has them. */
void system_use_huge_pages(void *pages, size_t size);

/*
 * Enlarges mapped memory and returns its new address, or NULL on failure. `place` is a mapping of
 * the larger size for it to move into, or NULL if any address will do.
 */
void *system_remap(void *pages, size_t size, void *place, size_t larger_size);

#endif
