#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/uio.h>
#include <unistd.h>

#include "judge/run/private.h"

#ifndef SYS_poll
#define SYS_poll SYS_ppoll
#endif

/* The start of a file of /proc. */
struct proc_file {
    char text[2048]; /* empty if the process is gone */
};

PRINTF_LIKE(1) static struct proc_file read_proc(const char *format, ...)
{
    char path[80];
    FORMAT_INTO(path, format);
    struct proc_file file = {""};
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        if (read(fd, file.text, sizeof file.text - 1) < 0)
            file.text[0] = '\0';
        close(fd);
    }
    return file;
}

static uint64_t second_number(const struct proc_file *file)
{
    return strtoull(strchrnul(file->text, ' '), NULL, 10);
}

/* The folder "task" lists a process's threads, and "fd" its descriptors. */
static DIR *open_list(pid_t process, const char *name)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    return opendir(path);
}

/* After the last one, it closes the list and returns -1. */
static long next_number(DIR *list)
{
    for (const struct dirent *entry; list && (entry = readdir(list));) {
        if (text_is_digit(entry->d_name[0]))
            return strtol(entry->d_name, NULL, 10);
    }
    if (list)
        closedir(list);
    return -1;
}

static void add_children(struct process_tree *tree, pid_t parent)
{
    DIR *threads = open_list(parent, "task");
    for (long thread; (thread = next_number(threads)) >= 0;) {
        struct proc_file file = read_proc("/proc/%d/task/%ld/children", parent, thread);
        char *at = file.text;
        for (long child; tree->count < CHILD_PROCESSES_MAX && (child = strtol(at, &at, 10)) > 0;)
            tree->members[tree->count++] = (pid_t)child;
    }
}

struct process_tree proc_descendants(pid_t ancestor)
{
    struct process_tree tree = {0};
    add_children(&tree, ancestor);
    for (size_t i = 0; i < tree.count; i++)
        add_children(&tree, tree.members[i]);
    return tree;
}

uint64_t proc_memory(const struct process_tree *tree)
{
    uint64_t pages = 0;
    for (size_t i = 0; i < tree->count; i++) {
        const struct proc_file file = read_proc("/proc/%d/statm", tree->members[i]);
        pages += second_number(&file);
    }
    return pages * (uint64_t)getpagesize();
}

uint64_t proc_delay(pid_t process)
{
    const struct proc_file file = read_proc("/proc/%d/schedstat", process);
    return second_number(&file);
}

static bool stat_descriptor(pid_t process, uint64_t fd, struct stat *status)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%ju", process, (uintmax_t)fd);
    return stat(path, status) == 0;
}

uint64_t proc_deleted_files(const struct process_tree *tree)
{
    uint64_t size = 0;
    for (size_t i = 0; i < tree->count; i++) {
        DIR *descriptors = open_list(tree->members[i], "fd");
        for (long fd; (fd = next_number(descriptors)) >= 0;) {
            struct stat status;
            if (stat_descriptor(tree->members[i], (uint64_t)fd, &status) && status.st_nlink == 0)
                size += (uint64_t)status.st_size;
        }
    }
    return size;
}

bool proc_has_thread(const struct process_tree *tree, pid_t thread)
{
    for (size_t i = 0; i < tree->count; i++) {
        if (*read_proc("/proc/%d/task/%d/comm", tree->members[i], thread).text)
            return true;
    }
    return false;
}

const char *proc_hidden_file(pid_t child)
{
    if (!*read_proc("/proc/self/task/%d/children", getpid()).text)
        return "/proc/PID/task/PID/children";
    return *read_proc("/proc/%d/task/%d/syscall", child, child).text ? NULL : "/proc/PID/syscall";
}

/* Device 5, 0 is /dev/tty, another name for a process's terminal. */
static bool is_terminal(pid_t process, uint64_t fd, const struct stat *terminal)
{
    struct stat status;
    return stat_descriptor(process, fd, &status) && S_ISCHR(status.st_mode) &&
           (status.st_rdev == terminal->st_rdev || status.st_rdev == makedev(5, 0));
}

/* The file of a sleeping thread holds its system call and the arguments; otherwise "running". */
static bool thread_awaits(pid_t process, long thread, const struct stat *terminal)
{
    struct proc_file file = read_proc("/proc/%d/task/%ld/syscall", process, thread);
    if (!text_is_digit(file.text[0]))
        return false;
    char *at = file.text;
    const long call = strtol(at, &at, 10);
    const uint64_t first = strtoull(at, NULL, 16);
    if (call == SYS_read || call == SYS_readv)
        return is_terminal(process, first, terminal);
    if (call == SYS_pselect6) /* as the readline library does, for descriptor 0 alone */
        return first == 1 && is_terminal(process, 0, terminal);
    if (call == SYS_poll || call == SYS_ppoll) {
        struct pollfd wanted;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address is another process's */
        const struct iovec here = {&wanted, sizeof wanted}, there = {(void *)first, sizeof wanted};
        return process_vm_readv(process, &here, 1, &there, 1, 0) > 0 && (wanted.events & POLLIN) &&
               is_terminal(process, (uint64_t)wanted.fd, terminal);
    }
    /* An event loop, as in Node.js: the file of an epoll descriptor lists what it watches. */
    file = read_proc("/proc/%d/fdinfo/%ju", process, (uintmax_t)first);
    for (at = file.text; (at = strstr(at, "tfd:"));) {
        if (is_terminal(process, strtoull(at + strlen("tfd:"), &at, 10), terminal))
            return true;
    }
    return false;
}

pid_t proc_reader(const struct process_tree *tree, const struct stat *terminal)
{
    pid_t reader = 0;
    for (size_t i = 0; i < tree->count && !reader; i++) {
        DIR *threads = open_list(tree->members[i], "task");
        for (long thread; (thread = next_number(threads)) >= 0;) {
            if (!reader && thread_awaits(tree->members[i], thread, terminal))
                reader = tree->members[i];
        }
    }
    return reader;
}
