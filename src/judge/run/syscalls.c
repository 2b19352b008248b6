/*
 * The seccomp filter. Landlock does not cover sockets, or a file's mode, owner and times, and its
 * older versions do not cover signals or truncation. So only the system calls listed here work,
 * and any other fails as if the kernel lacked it: a call that a later Linux adds opens no hole.
 * The rules are the same on every kernel. Those that need judgement go to requests.c.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/run/private.h"

static const char allowed[] =
    /* Descriptors that it holds already. */
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 "
    "fstat fstatfs ftruncate fsync fdatasync fadvise64 getdents getdents64 fchdir sendfile "
    "pipe pipe2 eventfd eventfd2 signalfd4 timerfd_create timerfd_settime timerfd_gettime "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt "
    "accept accept4 "
    /* Paths, which Landlock guards. */
    "creat stat lstat newfstatat statx statfs access faccessat faccessat2 readlink readlinkat "
    "getcwd chdir umask mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat "
    "symlink symlinkat mknod mknodat execve "
    /* Its own memory, threads, children and signals. */
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier futex rseq arch_prctl "
    "set_robust_list set_tid_address fork vfork wait4 waitid exit exit_group setsid setpgid "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack restart_syscall sched_yield setrlimit setuid setgid "
    /* Time. */
    "pause alarm nanosleep clock_nanosleep setitimer getitimer timer_create timer_settime "
    "timer_gettime timer_delete time times gettimeofday clock_gettime clock_getres "
    /* Harmless questions. */
    "getpid getppid gettid getpgrp getpgid getsid getuid geteuid getresuid getgid getegid "
    "getresgid getgroups getrlimit getrusage getpriority getcpu getrandom uname sysinfo capget "
    "sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min "
    "sched_get_priority_max";

/* Programs that copy files expect this answer from a disk without extended attributes. */
static const char unsupported[] =
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr "
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr";

#define INT_BITS UINT32_MAX
#define NAMESPACE_BITS                                                                             \
    (CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |     \
     CLONE_NEWCGROUP)
enum { SOCKET_TYPE_BITS = 0xF };

/* These calls work only if one argument, under a mask, has a given value. */
static const struct condition {
    const char *name;
    unsigned argument;
    uint64_t mask, value;
} conditions[] = {
    {"clone", 0, NAMESPACE_BITS, 0},
    {"prlimit64", 0, INT_BITS, 0}, /* 0 is the process itself */
    {"sched_setaffinity", 0, INT_BITS, 0},
    {"prctl", 0, INT_BITS, PR_SET_NAME},
    {"prctl", 0, INT_BITS, PR_GET_NAME},
    /* A pair of datagram sockets could still send to any address. */
    {"socketpair", 1, SOCKET_TYPE_BITS, SOCK_STREAM},
};

/* Not F_SETOWN or F_SETLEASE, which send signals to other processes. */
static const unsigned fcntl_commands[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL,
                                          F_SETFL, F_GETLK,         F_SETLK, F_SETLKW};

/* TCGETS2 and TCSETS2 to TCSETSF2, whose header clashes with the C library's. */
#define TERMINAL_MODES_2(direction, number) _IOC(direction, 'T', number, 44)

static const unsigned ioctl_commands[] = {
    TCGETS,
    TCSETS,
    TCSETSW,
    TCSETSF,
    TCSBRK,
    TCFLSH,
    TIOCGWINSZ,
    TIOCGPGRP,
    TIOCSPGRP,
    TIOCGPTN,
    FIONREAD,
    FIONBIO,
    FIOCLEX,
    FIONCLEX,
    TERMINAL_MODES_2(_IOC_READ, 0x2A),
    TERMINAL_MODES_2(_IOC_WRITE, 0x2B),
    TERMINAL_MODES_2(_IOC_WRITE, 0x2C),
    TERMINAL_MODES_2(_IOC_WRITE, 0x2D),
};

/* A name that this kind of processor lacks has a negative number. */
static void add_rule(scmp_filter_ctx filter, uint32_t action, struct condition call)
{
    const int number = seccomp_syscall_resolve_name(call.name);
    const struct scmp_arg_cmp test = {call.argument, SCMP_CMP_MASKED_EQ, call.mask, call.value};
    if (number >= 0)
        seccomp_rule_add_array(filter, action, number, call.mask != 0, &test);
}

static void add_rules(scmp_filter_ctx filter, uint32_t action, const char *names)
{
    char *copy = memory_copy_string(names), *rest = copy;
    for (const char *name; (name = strsep(&rest, " "));)
        add_rule(filter, action, (struct condition){.name = name});
    free(copy);
}

/* Landlock is asked for the right to write only if the file is opened for writing, yet O_TRUNC
 * empties it in any mode. */
static void add_opening(scmp_filter_ctx filter, uint32_t action, const char *name, unsigned flags)
{
    add_rule(filter, action, (struct condition){name, flags, O_TRUNC, 0});
    add_rule(filter, action, (struct condition){name, flags, O_ACCMODE, O_WRONLY});
    add_rule(filter, action, (struct condition){name, flags, O_ACCMODE, O_RDWR});
}

static void add_all_rules(scmp_filter_ctx filter, bool watches_files)
{
    add_rules(filter, SCMP_ACT_ALLOW, allowed);
    add_rules(filter, SCMP_ACT_ERRNO(ENOTSUP), unsupported);
    for (size_t i = 0; i < COUNT_OF(conditions); i++)
        add_rule(filter, SCMP_ACT_ALLOW, conditions[i]);
    for (size_t i = 0; i < COUNT_OF(fcntl_commands); i++)
        add_rule(filter, SCMP_ACT_ALLOW,
                 (struct condition){"fcntl", 1, INT_BITS, fcntl_commands[i]});
    for (size_t i = 0; i < COUNT_OF(ioctl_commands); i++)
        add_rule(filter, SCMP_ACT_ALLOW,
                 (struct condition){"ioctl", 1, INT_BITS, ioctl_commands[i]});
    add_opening(filter, watches_files ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW, "open", 1);
    add_opening(filter, watches_files ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW, "openat", 2);
    for (size_t i = 0; request_name(i); i++)
        add_rule(filter, SCMP_ACT_NOTIFY, (struct condition){.name = request_name(i)});
}

/* One for each value of `watches_files`. An empty one is refused by the kernel. */
static struct compiled_filter {
    struct sock_filter code[BPF_MAXINSNS];
    unsigned short length;
} compiled[2];

void syscalls_prepare(bool watches_files)
{
    struct compiled_filter *result = &compiled[watches_files];
    scmp_filter_ctx filter = result->length ? NULL : seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    if (!filter)
        return;
    add_all_rules(filter, watches_files);
    /* A filter is smaller than a pipe. */
    int ends[2] = {-1, -1};
    const ssize_t size = pipe(ends) == 0 && seccomp_export_bpf(filter, ends[1]) == 0
                             ? read(ends[0], result->code, sizeof result->code)
                             : 0;
    result->length = (unsigned short)((size_t)MAX(size, 0) / sizeof *result->code);
    close(ends[0]);
    close(ends[1]);
    seccomp_release(filter);
}

int syscalls_restrict(bool watches_files)
{
    const struct sock_fprog program = {compiled[watches_files].length,
                                       compiled[watches_files].code};
    /* Before Linux 5.16, a filter otherwise turns on a slow guard against speculative execution. */
    const unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}
