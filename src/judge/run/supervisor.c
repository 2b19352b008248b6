/* The supervisor's loop. It is a subreaper: a process whose parent dies becomes its child. */
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/private.h"

enum { WATCH_MILLISECONDS = 20 };

/* Looking at the limits takes at most one part in so many of the time. */
enum { WATCH_SHARE = 10 };

/* Returns the limit that the process tree has passed, or CHILD_EXITED if there is none. */
static enum child_ending check_limits(const struct sandbox *sandbox)
{
    const struct process_tree tree = proc_descendants(getpid());
    if (tree.count == CHILD_PROCESSES_MAX)
        return CHILD_OUT_OF_PROCESSES;
    if (proc_memory(&tree) > CHILD_MEMORY_MAX)
        return CHILD_OUT_OF_MEMORY;
    if (sandbox && scratch_size(sandbox->scratch) + proc_deleted_files(&tree) > CHILD_DISK_MAX)
        return CHILD_OUT_OF_DISK;
    return CHILD_EXITED;
}

/* Collects the processes that have ended. True if the program is one of them. */
static bool reap(pid_t program, struct last_news *news)
{
    int status;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == program) {
            news->ending = WIFEXITED(status) ? CHILD_EXITED : CHILD_SIGNALLED;
            news->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            return true;
        }
    }
    return false;
}

/*
 * A process group dies at one blow, however fast it forks. Every group here is the program's own,
 * because it started in a new session. Those that are missed become our children in the next round.
 */
static void kill_all(pid_t program)
{
    kill(-program, SIGKILL);
    for (struct process_tree tree; (tree = proc_descendants(getpid())).count > 0;) {
        for (size_t i = 0; i < tree.count; i++) {
            kill(-tree.members[i], SIGKILL);
            kill(tree.members[i], SIGKILL);
        }
        wait(NULL);
        while (waitpid(-1, NULL, WNOHANG) > 0)
            continue;
    }
}

struct last_news supervise(pid_t program, int line, const struct sandbox *sandbox, int requests)
{
    sigset_t deaths;
    sigemptyset(&deaths);
    sigaddset(&deaths, SIGCHLD);
    enum { LINE, DEATHS, REQUESTS };
    struct pollfd fds[] = {[LINE] = {.fd = line, .events = POLLIN},
                           [DEATHS] = {.fd = signalfd(-1, &deaths, 0), .events = POLLIN},
                           [REQUESTS] = {.fd = requests, .events = POLLIN}};
    struct last_news news = {.ending = CHILD_EXITED};
    uint64_t next_check = clock_now() + WATCH_MILLISECONDS * MILLISECOND;
    while (!reap(program, &news) && !fds[LINE].revents && news.ending == CHILD_EXITED) {
        poll(fds, COUNT_OF(fds), WATCH_MILLISECONDS);
        if (fds[DEATHS].revents)
            (void)!read(fds[DEATHS].fd, &(struct signalfd_siginfo){0},
                        sizeof(struct signalfd_siginfo));
        if (fds[REQUESTS].revents & POLLIN)
            request_answer(requests, sandbox, &news.refusal);
        const uint64_t now = clock_now();
        if (now >= next_check) {
            news.ending = check_limits(sandbox);
            next_check =
                now + MAX(WATCH_MILLISECONDS * MILLISECOND, WATCH_SHARE * (clock_now() - now));
        }
    }
    kill_all(program);
    /* Many short runs could otherwise fill the disk without ever being looked at. */
    if (sandbox && scratch_size(sandbox->scratch) > CHILD_DISK_MAX)
        news.ending = CHILD_OUT_OF_DISK;
    return news;
}
