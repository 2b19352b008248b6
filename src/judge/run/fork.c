#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/run.h"

pid_t child_fork(child_function *function, const void *context, int *line)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    /* If our parent ignored it, children would vanish without leaving their status. */
    signal(SIGCHLD, SIG_DFL);
    sigset_t all, old;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &old);
    const pid_t helper = fork();
    if (helper == 0) {
        setsid();
        close(ends[0]);
        function(context, ends[1]);
        _exit(0);
    }
    sigprocmask(SIG_SETMASK, &old, NULL);
    close(ends[1]);
    if (helper < 0)
        close(ends[0]);
    *line = ends[0];
    return helper;
}

int child_join(pid_t helper, int line)
{
    /* Later helpers hold copies of our end, so closing it would not be noticed. */
    shutdown(line, SHUT_WR);
    int status = -1;
    waitpid(helper, &status, 0);
    close(line);
    return status;
}
