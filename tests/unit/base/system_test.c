#include "unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/private.h"

static char root[32];

static void make_root(void)
{
    ck_assert_ptr_nonnull(mkdtemp(strcpy(root, "/tmp/ludix-XXXXXX")));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void put(const char *name, const char *text)
{
    char *path = text_format("%s/%s", root, name);
    for (char *slash = path + strlen(root) + 1; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    free(path);
}

START_TEST(version_2_obeys_the_groups_above)
{
    make_root();
    ck_assert(cgroup_memory_limit(root) == UINT64_MAX && cgroup_cpu_limit(root) == UINT64_MAX);
    put("proc/self/cgroup", "0::/class/job\n");
    put("sys/fs/cgroup/class/job/memory.max", "max\n");
    put("sys/fs/cgroup/class/job/cpu.max", "max 100000\n");
    ck_assert(cgroup_memory_limit(root) == UINT64_MAX && cgroup_cpu_limit(root) == UINT64_MAX);
    put("sys/fs/cgroup/class/memory.max", "536870912\n");
    put("sys/fs/cgroup/memory.max", "1073741824\n");
    put("sys/fs/cgroup/class/job/cpu.max", "125000 50000\n");
    ck_assert_uint_eq(cgroup_memory_limit(root), 536870912);
    ck_assert_uint_eq(cgroup_cpu_limit(root), 3);
    remove_root();
}
END_TEST

/* A container sees its own group at the top of each tree, though the list gives the full path. */
START_TEST(version_1_in_a_container)
{
    make_root();
    put("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/box/1\n3:memory:/box/1\n0::/\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "268435456\n");
    put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    ck_assert_uint_eq(cgroup_memory_limit(root), 268435456);
    ck_assert_uint_eq(cgroup_cpu_limit(root), UINT64_MAX);
    put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n");
    ck_assert_uint_eq(cgroup_cpu_limit(root), 2);
    remove_root();
}
END_TEST

UNIT_TESTS(version_2_obeys_the_groups_above, version_1_in_a_container)
