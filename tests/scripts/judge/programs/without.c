/* usage: without landlock|proc COMMAND...    Runs a command on a system that lacks one thing. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static long hide_landlock(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SYS_landlock_create_ruleset, 0);
    const int failure = seccomp_load(filter);
    seccomp_release(filter);
    return failure;
}

static long hide_proc(void)
{
    const struct landlock_ruleset_attr ruleset = {.handled_access_fs =
                                                      LANDLOCK_ACCESS_FS_READ_FILE};
    const long rules = syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0);
    DIR *top = opendir("/");
    for (const struct dirent *entry; top && (entry = readdir(top));) {
        const struct landlock_path_beneath_attr rule = {
            LANDLOCK_ACCESS_FS_READ_FILE, openat(dirfd(top), entry->d_name, O_PATH | O_CLOEXEC)};
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, "proc") != 0)
            syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return syscall(SYS_landlock_restrict_self, rules, 0);
}

int main(int argc, char **argv)
{
    if (argc > 2 && (strcmp(argv[1], "proc") == 0 ? hide_proc() : hide_landlock()) == 0)
        execvp(argv[2], argv + 2);
    return 125;
}
