/*
 * Landlock lets any process give up, for itself and its descendants, its access to all files but
 * those it lists. It needs no root and no namespace, so it works in a default Docker container,
 * where bubblewrap does not. What Landlock leaves open is closed in syscalls.c.
 */
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/run/private.h"

enum {
    RIGHTS_TO_READ =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    RIGHTS_TO_USE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE,
    RIGHTS_OF_A_FILE = RIGHTS_TO_USE | LANDLOCK_ACCESS_FS_EXECUTE,

    /* No link, pipe or device: we read the folder afterwards, with the user's rights. */
    RIGHTS_TO_WRITE = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                      LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                      LANDLOCK_ACCESS_FS_REMOVE_DIR,

    RIGHTS_OF_VERSION_1 = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1,

    RIGHT_TO_MOVE = 1 << 13, /* between folders; it came with version 2, so older headers lack it */
};

/*
 * The parts of a prefix that hold software. The prefix itself may be a home folder, or a class's
 * folder with a virtual environment in it; and containers often keep work in /usr/src.
 */
static const char *const prefix_parts[] = {
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "pyvenv.cfg",
    "etc/fonts",
    "fonts",
    "share/fonts",
    "share/terminfo",
    "share/zoneinfo",
    "share/locale",
    "share/X11",
    "x86_64-conda-linux-gnu",
};
static const char *const system_prefixes[] = {"", "/usr", "/usr/local"};

/* Of /etc, /proc and /sys, only what libraries read as they start. */
static const char *const system_files[] = {
    "/usr/share",        "/usr/local/share",     "/nix/store",           "/var/cache/fontconfig",
    "/etc/ld.so.cache",  "/etc/localtime",       "/etc/timezone",        "/etc/locale.alias",
    "/etc/inputrc",      "/etc/terminfo",        "/etc/timidity",        "/etc/mime.types",
    "/etc/matplotlibrc", "/etc/ssl/openssl.cnf", "/etc/crypto-policies", "/proc/self",
    "/proc/cpuinfo",     "/proc/meminfo",        "/proc/stat",           "/sys/devices/system/cpu",
    "/etc/java*",        "/etc/python3*",        "/dev/random",          "/dev/urandom",
};

/* /dev/tty is the program's own terminal, since it runs in a session of its own. */
static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/tty"};

void sandbox_allow_prefix(struct sandbox *sandbox, const char *prefix)
{
    for (size_t i = 0; i < COUNT_OF(prefix_parts); i++)
        word_list_add(&sandbox->readable, "%s/%s", prefix, prefix_parts[i]);
}

void sandbox_free(struct sandbox *sandbox)
{
    word_list_free(&sandbox->readable);
    word_list_free(&sandbox->path);
}

static struct word_list all_readable(const struct sandbox *sandbox)
{
    struct sandbox all = {0};
    for (size_t i = 0; i < COUNT_OF(system_prefixes); i++)
        sandbox_allow_prefix(&all, system_prefixes[i]);
    for (size_t i = 0; i < COUNT_OF(system_files); i++) {
        glob_t found = {0};
        if (glob(system_files[i], GLOB_NOSORT, NULL, &found) == 0)
            word_list_add_all(&all.readable, found.gl_pathv);
        globfree(&found);
    }
    word_list_add_all(&all.readable, sandbox->readable.items);
    return all.readable;
}

bool sandbox_can_read(const struct sandbox *sandbox, const char *path)
{
    struct word_list readable = all_readable(sandbox);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        word_list_add(&readable, "%s", devices[i]);
    bool can_read = false;
    for (size_t i = 0; i < readable.count && !can_read; i++) {
        char real[PATH_MAX];
        can_read = realpath(readable.items[i], real) && text_starts_with(path, real) &&
                   strchr("/", path[strlen(real)]);
    }
    word_list_free(&readable);
    return can_read;
}

void sandbox_set_environment(const struct sandbox *sandbox)
{
    struct buffer path = {0};
    for (size_t i = 0; i < sandbox->path.count; i++)
        buffer_printf(&path, "%s:", sandbox->path.items[i]);
    buffer_puts(&path, "/usr/local/bin:/usr/bin:/bin");
    clearenv();
    setenv("PATH", buffer_string(&path), 1);
    setenv("HOME", sandbox->scratch->temporary, 1);
    setenv("TMPDIR", sandbox->scratch->temporary, 1);
    setenv("USER", "student", 1);
    setenv("LANG", "C.UTF-8", 1);
    buffer_free(&path);
}

long sandbox_landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

/* A rule that cannot be added only leaves the program with less, so that is no error. */
static void allow(int rules, const char *path, uint64_t rights)
{
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    struct stat file;
    if (rule.parent_fd < 0)
        return;
    if (fstat(rule.parent_fd, &file) == 0 && !S_ISDIR(file.st_mode))
        rule.allowed_access &= RIGHTS_OF_A_FILE;
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
}

static bool restrict_files(const struct sandbox *sandbox, int terminal)
{
    const long version = sandbox_landlock_version();
    const uint64_t moving = version >= 2 ? RIGHT_TO_MOVE : 0;
    const struct landlock_ruleset_attr ruleset = {.handled_access_fs =
                                                      RIGHTS_OF_VERSION_1 | moving};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0);
    if (rules < 0)
        return false;
    struct word_list readable = all_readable(sandbox);
    for (size_t i = 0; i < readable.count; i++)
        allow(rules, readable.items[i], RIGHTS_TO_READ);
    word_list_free(&readable);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        allow(rules, devices[i], RIGHTS_TO_USE);
    char name[PATH_MAX];
    if (terminal >= 0 && ttyname_r(terminal, name, sizeof name) == 0)
        allow(rules, name, RIGHTS_TO_USE);
    if (sandbox->scratch)
        allow(rules, sandbox->scratch->top, RIGHTS_TO_READ | RIGHTS_TO_WRITE | moving);
    const bool ok = syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return ok;
}

/* Root's program becomes an ordinary user's. "No new privileges" keeps exec from undoing that. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    const struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    return syscall(SYS_capset, &header, none) == 0;
}

bool sandbox_enter(const struct sandbox *sandbox, int terminal)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(sandbox, terminal) &&
           drop_capabilities();
}

/* An abstract address, which opens with a NUL, leaves no file behind. */
socklen_t sandbox_display_address(unsigned number, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    const int size =
        snprintf(address->sun_path + 1, sizeof address->sun_path - 1, "/tmp/.X11-unix/X%u", number);
    return (socklen_t)(offsetof(struct sockaddr_un, sun_path) + 1 + (size_t)size);
}
