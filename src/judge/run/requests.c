/*
 * A filter sees only the numbers that a system call is given. For the calls below, the program is
 * paused and the supervisor is asked (seccomp_unotify(2)).
 *
 * Another thread could change a path after we have read it. So a call with a path is never let
 * through on our word: we open the file, look where it lies, and change that very file ourselves.
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "judge/run/private.h"

/* An answer is 0, an errno value, or this: the kernel carries the call out, under Landlock. */
enum { LET_THROUGH = -1 };

/* The place of an argument that the call does not have. */
enum { NONE = -1 };

struct request {
    int line;
    uint64_t id;
    __s64 *result; /* what a call that succeeds returns */
    pid_t caller;
    const __u64 *arguments;
    const struct call *call;
    const struct sandbox *sandbox;
    struct child_refusal *refusal;
};

struct call {
    const char *name;
    int (*answer)(const struct request *request);
    int folder, path, value; /* the places of a descriptor, of a path from there, and of the rest */
    int (*change)(const struct request *request, const char *file); /* as a system call returns */
};

static uint64_t value_of(const struct request *request, int offset)
{
    return request->arguments[request->call->value + offset];
}

static int refuse_connection(const struct request *request)
{
    *request->refusal = (struct child_refusal){.kind = REFUSED_CONNECTION};
    return EACCES;
}

/* Moves one of our descriptors to the caller: to the number `place`, unless that is NONE. */
static int hand_over(const struct request *request, int fd, int place)
{
    struct seccomp_notif_addfd gift = {.id = request->id, .srcfd = (uint32_t)fd};
    if (place != NONE) {
        gift.flags = SECCOMP_ADDFD_FLAG_SETFD;
        gift.newfd = (uint32_t)place;
    }
    const int number = fd < 0 ? -1 : ioctl(request->line, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    const int answer = number < 0 ? errno : 0;
    *request->result = place == NONE ? MAX(number, 0) : 0;
    close(fd);
    return answer;
}

/* A local stream reaches nothing until it is connected. */
static int check_socket(const struct request *request)
{
    const bool is_local_stream =
        (int)request->arguments[0] == AF_UNIX &&
        ((int)request->arguments[1] & ~(SOCK_CLOEXEC | SOCK_NONBLOCK)) == SOCK_STREAM;
    return request->sandbox->display && is_local_stream ? LET_THROUGH : refuse_connection(request);
}

/* 0 is the caller's own process group, -1 is everyone, and another negative number is a group. */
static int check_signal(const struct request *request)
{
    const pid_t target = (pid_t)request->arguments[0];
    const struct process_tree tree = proc_descendants(getpid());
    if (target == 0 || (target != -1 && proc_has_thread(&tree, (pid_t)llabs(target))))
        return LET_THROUGH;
    *request->refusal = (struct child_refusal){.kind = REFUSED_SIGNAL};
    return EPERM;
}

/* Returns how many bytes could be read, which is fewer at the end of the caller's memory. */
static size_t read_memory(const struct request *request, uint64_t address, void *data, size_t size)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/mem", request->caller);
    const int memory = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t got = pread(memory, data, size, (off_t)address);
    close(memory);
    return (size_t)MAX(got, 0);
}

static int connect_to_display(const struct request *request)
{
    struct sockaddr_un asked = {0}, address;
    const socklen_t size = sandbox_display_address(request->sandbox->display, &address);
    read_memory(request, request->arguments[1], &asked, size);
    if (!request->sandbox->display || (socklen_t)request->arguments[2] != size ||
        memcmp(&asked, &address, size) != 0)
        return refuse_connection(request);
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (fd >= 0 && connect(fd, (struct sockaddr *)&address, size) == 0)
        return hand_over(request, fd, (int)request->arguments[0]);
    close(fd);
    return ECONNREFUSED;
}

/* A name by which we reach the file that the call means. The caller frees it. */
static char *name_of_file(const struct request *request)
{
    const struct call *call = request->call;
    const int folder = call->folder == NONE ? AT_FDCWD : (int)request->arguments[call->folder];
    char path[PATH_MAX] = "";
    if (call->path != NONE && request->arguments[call->path])
        read_memory(request, request->arguments[call->path], path, sizeof path - 1);
    if (path[0] == '/')
        return memory_copy_string(path);
    if (folder == AT_FDCWD)
        return text_format("/proc/%d/cwd/%s", request->caller, path);
    return text_format("/proc/%d/fd/%d%s%s", request->caller, folder, *path ? "/" : "", path);
}

static bool is_own(const struct request *request, const char *real_path)
{
    const char *top = request->sandbox->scratch->top;
    return text_starts_with(real_path, top) && real_path[strlen(top)] == '/';
}

static void note_file(const struct request *request, const char *path)
{
    struct child_refusal *refusal = request->refusal;
    refusal->kind = REFUSED_FILE;
    snprintf(refusal->path, sizeof refusal->path, "%.*s", (int)sizeof refusal->path - 1, path);
}

static int change_own_file(const struct request *request)
{
    char *name = name_of_file(request);
    const int fd = open(name, O_PATH | O_CLOEXEC);
    int answer = fd < 0 ? errno : EPERM;
    char file[32], real_path[PATH_MAX] = "";
    snprintf(file, sizeof file, "/proc/self/fd/%d", fd);
    if (readlink(file, real_path, sizeof real_path - 1) > 0 && is_own(request, real_path))
        answer = request->call->change(request, file) == 0 ? 0 : errno;
    else if (fd >= 0)
        note_file(request, real_path);
    close(fd);
    free(name);
    return answer;
}

static int change_mode(const struct request *request, const char *file)
{
    return chmod(file, (mode_t)value_of(request, 0) & ACCESSPERMS);
}

static int change_size(const struct request *request, const char *file)
{
    return truncate(file, (off_t)value_of(request, 0));
}

static int change_times(const struct request *request, const char *file)
{
    struct timespec times[2] = {0};
    const uint64_t address = value_of(request, 0);
    const bool is_given = address && read_memory(request, address, times, sizeof times) > 0;
    return utimensat(AT_FDCWD, file, is_given ? times : NULL, 0);
}

/* As for any ordinary user, the only owner that it may give its files is itself. */
static int change_owner(const struct request *request, const char *file)
{
    (void)file;
    const uid_t user = (uid_t)value_of(request, 0);
    errno = EPERM;
    return user == (uid_t)-1 || user == getuid() ? 0 : -1;
}

/* The X server insists on compiling its keymap in a folder that all users share. */
static int open_private_keymap(const struct request *request)
{
    char *path = text_format("%s/keymap.xkm", request->sandbox->scratch->temporary);
    const int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW, 0600);
    free(path);
    return hand_over(request, fd, NONE);
}

/* A program in C often crashes for want of a file, without a word about it. */
static void note_missing_file(const struct request *request, const char *name)
{
    const char *relative = strstr(name, "/cwd/");
    if (request->refusal->kind != REFUSED_NOTHING ||
        (!relative && sandbox_can_read(request->sandbox, name)))
        return;
    note_file(request, relative ? relative + strlen("/cwd/") : name);
    request->refusal->kind = MISSING_FILE;
}

/* Landlock decides. We only note what it is going to refuse, for the report. */
static int watch_opening(const struct request *request)
{
    char *name = name_of_file(request), real_path[PATH_MAX];
    if (request->sandbox->is_display && text_ends_with(name, ".xkm")) {
        free(name);
        return open_private_keymap(request);
    }
    const bool exists = realpath(name, real_path) != NULL;
    const char *path = exists ? real_path : name;
    if (!exists && !(value_of(request, 0) & O_CREAT))
        note_missing_file(request, name);
    else if ((exists || !text_starts_with(name, "/proc/")) && !is_own(request, path) &&
             !sandbox_can_read(request->sandbox, path))
        note_file(request, path);
    free(name);
    return LET_THROUGH;
}

/* syscalls.c has rules of its own for the first two. */
enum { OPENING_CALLS = 2 };
static const struct call calls[] = {
    {"open", watch_opening, NONE, 0, .value = 1},
    {"openat", watch_opening, 0, 1, .value = 2},
    {"socket", .answer = check_socket},
    {"connect", .answer = connect_to_display},
    {"kill", .answer = check_signal},
    {"tkill", .answer = check_signal},
    {"tgkill", .answer = check_signal},
    {"chmod", change_own_file, NONE, 0, 1, change_mode},
    {"fchmod", change_own_file, 0, NONE, 1, change_mode},
    {"fchmodat", change_own_file, 0, 1, 2, change_mode},
    {"chown", change_own_file, NONE, 0, 1, change_owner},
    {"lchown", change_own_file, NONE, 0, 1, change_owner},
    {"fchown", change_own_file, 0, NONE, 1, change_owner},
    {"fchownat", change_own_file, 0, 1, 2, change_owner},
    {"utimensat", change_own_file, 0, 1, 2, change_times},
    {"truncate", change_own_file, NONE, 0, 1, change_size},
};

const char *request_name(size_t index)
{
    return OPENING_CALLS + index < COUNT_OF(calls) ? calls[OPENING_CALLS + index].name : NULL;
}

void request_answer(int requests, const struct sandbox *sandbox, struct child_refusal *refusal)
{
    struct seccomp_notif asked = {0};
    if (ioctl(requests, SECCOMP_IOCTL_NOTIF_RECV, &asked) != 0)
        return;
    struct seccomp_notif_resp response = {.id = asked.id};
    int answer = ENOSYS;
    for (const struct call *call = calls; call < calls + COUNT_OF(calls); call++) {
        if (seccomp_syscall_resolve_name(call->name) == asked.data.nr)
            answer =
                call->answer(&(struct request){requests, asked.id, &response.val, (pid_t)asked.pid,
                                               asked.data.args, call, sandbox, refusal});
    }
    if (answer == LET_THROUGH)
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        response.error = -answer;
    ioctl(requests, SECCOMP_IOCTL_NOTIF_SEND, &response);
}
