/*
 * The one place where the checkers start a program. We fork the supervisor, and it forks the
 * program, which takes its streams, limits and sandbox before it calls exec.
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/private.h"

enum { CHANNEL_FD = 3, CLOSE_ON_EXEC = 1 << 2 /* CLOSE_RANGE_CLOEXEC, which older headers lack */ };

/* ---- In the program's process, before exec ---- */

struct launch {
    const struct child_setup *setup;
    int fds[CHANNEL_FD + 1]; /* its first descriptors; the last may be -1 */
};

/* An errno value, sent with a descriptor or without. */
struct start_message {
    int failure;
    struct iovec data;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
    struct msghdr header;
};

static struct cmsghdr *prepare_message(struct start_message *message)
{
    *message = (struct start_message){.data = {&message->failure, sizeof message->failure},
                                      .header = {.msg_iov = &message->data,
                                                 .msg_iovlen = 1,
                                                 .msg_control = message->control,
                                                 .msg_controllen = sizeof message->control}};
    return CMSG_FIRSTHDR(&message->header);
}

static bool send_descriptor(int socket, int fd)
{
    struct start_message message;
    struct cmsghdr *control = prepare_message(&message);
    control->cmsg_level = SOL_SOCKET;
    control->cmsg_type = SCM_RIGHTS;
    control->cmsg_len = CMSG_LEN(sizeof fd);
    memcpy(CMSG_DATA(control), &fd, sizeof fd);
    return fd >= 0 && sendmsg(socket, &message.header, 0) > 0;
}

/* Copies are made first, since a descriptor may sit on the number that another is to take. */
static bool take_streams(const struct launch *launch)
{
    const int count = launch->fds[CHANNEL_FD] < 0 ? CHANNEL_FD : CHANNEL_FD + 1;
    int copies[CHANNEL_FD + 1];
    for (int i = 0; i < count; i++)
        copies[i] = fcntl(launch->fds[i], F_DUPFD_CLOEXEC, count);
    for (int i = 0; i < count; i++) {
        if (dup2(copies[i], i) < 0)
            return false;
    }
    if (launch->setup->sandbox && syscall(SYS_close_range, count, ~0U, CLOSE_ON_EXEC) != 0)
        return false;
    return launch->setup->streams == CHILD_PIPES || ioctl(STDIN_FILENO, TIOCSCTTY, 0) == 0;
}

static void reset_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Returns the descriptor on which the process's requests arrive, or -1 with errno set. */
static int confine(const struct sandbox *sandbox, int terminal)
{
    return sandbox_enter(sandbox, terminal) ? syscalls_restrict(sandbox->watches_files) : -1;
}

/* Returns only on failure, with errno set. */
static void become_program(const struct launch *launch, int report)
{
    const struct child_setup *setup = launch->setup;
    setsid();
    reset_signals();
    if (!take_streams(launch) || (setup->folder && chdir(setup->folder) != 0))
        return;
    if (setup->sandbox)
        sandbox_set_environment(setup->sandbox);
    for (char *const *setting = setup->settings; setting && *setting; setting++)
        putenv(*setting);
    const int terminal = setup->streams == CHILD_PIPES ? -1 : STDIN_FILENO;
    if (!setup->sandbox || send_descriptor(report, confine(setup->sandbox, terminal)))
        execvp(setup->words[0], setup->words);
}

/* ---- In the supervisor ---- */

/* What the supervisor sends first. */
struct first_news {
    pid_t program;
    int failure; /* an errno value, or 0 */
};

/* A successful exec closes the socket, and a failure sends its errno there. */
static struct first_news start_program(const struct launch *launch, int *requests)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return (struct first_news){.failure = errno};
    struct first_news news = {.program = fork()};
    if (news.program == 0) {
        const int report = fcntl(ends[1], F_DUPFD_CLOEXEC, CHANNEL_FD + 1);
        become_program(launch, report);
        const int failure = errno;
        _exit(write(report, &failure, sizeof failure) < 0);
    }
    news.failure = news.program < 0 ? errno : 0;
    close(ends[1]);
    struct start_message message;
    for (const struct cmsghdr *control = prepare_message(&message);
         recvmsg(ends[0], &message.header, 0) > 0; prepare_message(&message)) {
        news.failure = message.failure;
        if (message.header.msg_controllen > 0)
            memcpy(requests, CMSG_DATA(control), sizeof *requests);
    }
    close(ends[0]);
    return news;
}

static void be_supervisor(const void *context, int line)
{
    const struct launch *launch = context;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){CHILD_FILE_MAX, CHILD_FILE_MAX});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int requests = -1;
    const struct first_news first = start_program(launch, &requests);
    send(line, &first, sizeof first, MSG_NOSIGNAL);
    if (first.failure) {
        wait(NULL);
        return;
    }
    const struct last_news last = supervise(first.program, line, launch->setup->sandbox, requests);
    send(line, &last, sizeof last, MSG_NOSIGNAL);
}

/* ---- In the checker ---- */

/* A file in memory rather than a pipe, so that no write can block. Returns -1 with errno set. */
static int open_input(const struct buffer *text)
{
    int fd = memfd_create("input", MFD_CLOEXEC);
    for (size_t done = 0; fd >= 0 && text && done < text->length;) {
        const ssize_t size = pwrite(fd, text->data + done, text->length - done, (off_t)done);
        if (size < 0) {
            close(fd);
            return -1;
        }
        done += (size_t)size;
    }
    return fd;
}

/* Returns an errno value, or 0. */
static int start_supervisor(struct child *child, const struct child_setup *setup)
{
    if (!streams_open(child))
        return errno;
    const int *theirs = child->theirs;
    const bool has_pipes = setup->streams == CHILD_PIPES;
    const int input = has_pipes ? open_input(setup->input) : theirs[STREAM_OUTPUT];
    const int complaint = theirs[has_pipes ? STREAM_COMPLAINT : STREAM_OUTPUT];
    const int channel = setup->listener ? setup->listener : theirs[STREAM_CHANNEL];
    const struct launch launch = {setup, {input, theirs[STREAM_OUTPUT], complaint, channel}};
    if (setup->sandbox)
        syscalls_prepare(setup->sandbox->watches_files);
    child->supervisor = input < 0 ? -1 : child_fork(be_supervisor, &launch, &child->line);
    struct first_news news = {.failure = child->supervisor < 0 ? errno : ECHILD};
    if (has_pipes)
        close(input);
    if (child->supervisor < 0)
        return news.failure;
    recv(child->line, &news, sizeof news, MSG_WAITALL);
    child->listener = news.program;
    if (news.failure)
        child_join(child->supervisor, child->line);
    return news.failure;
}

static bool cannot_start(const char *name, int failure, struct error *error)
{
    const char *cause = message_errno(failure);
    if (failure == ENOENT && strchr(name, ' ') && access(name, F_OK) != 0)
        return error_set(error, _("cannot start '%s': %s; write its arguments without quotes"),
                         name, cause);
    if (access(name, R_OK) == 0 && (failure == ENOENT || failure == EACCES))
        return error_set(error,
                         _("cannot start '%s': %s; a script needs its interpreter before it, "
                           "as in 'python3 main.py', and a compiled program needs ./"),
                         name, cause);
    return error_set(error, _("cannot start '%s': %s"), name, cause);
}

struct child *child_start(const struct child_setup *setup, struct error *error)
{
    struct child *child = memory_new(1, sizeof *child);
    child->streams = setup->streams;
    child->timeout = setup->timeout;
    child->printed_max = CHILD_OUTPUT_MAX + setup->allowance;
    const int failure = start_supervisor(child, setup);
    if (failure) {
        cannot_start(setup->words[0], failure, error);
        streams_close(child);
        free(child);
        return NULL;
    }
    streams_start_clock(child);
    return child;
}

void child_end(struct child *child, struct child_result *result)
{
    streams_stop(child);
    streams_close(child);
    child_result_free(result ? result : &child->result);
    if (result)
        *result = child->result;
    free(child);
}

void child_result_free(struct child_result *result)
{
    buffer_free(&result->output);
    buffer_free(&result->complaint);
}

/* A helper tries the sandbox, tells how that went, and stays to be looked at in /proc. */
static void try_sandbox(const void *sandbox, int line)
{
    const int failure = sandbox && confine(sandbox, -1) < 0 ? errno : 0;
    send(line, &failure, sizeof failure, MSG_NOSIGNAL);
    recv(line, &(char){0}, 1, 0);
}

bool child_check_system(bool confines, struct error *error)
{
    if (confines && sandbox_landlock_version() < 0)
        return error_set(
            error,
            _("cannot confine students' programs: this system has no Landlock (%s), "
              "which Linux has since 5.13; --unconfined runs them with all your rights"),
            message_errno(errno));
    if (confines)
        syscalls_prepare(false);
    int line, failure = ECHILD;
    const pid_t helper = child_fork(try_sandbox, confines ? &(struct sandbox){0} : NULL, &line);
    if (helper < 0)
        return error_set(error, "%s", message_errno(errno));
    recv(line, &failure, sizeof failure, MSG_WAITALL);
    const char *hidden = proc_hidden_file(helper);
    child_join(helper, line);
    if (failure)
        return error_set(error,
                         _("cannot confine students' programs: this system refuses Landlock or "
                           "seccomp (%s); --unconfined runs them with all your rights"),
                         message_errno(failure));
    return !hidden || error_set(error,
                                _("cannot tell when a program waits for input: this system hides "
                                  "%s, as some containers and security settings do"),
                                hidden);
}
