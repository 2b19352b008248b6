/*
 * usage: measure INPUT OUTPUT COMMAND...
 * Runs a command once and prints its wall time in seconds, peak memory in kB and exit status.
 * A small parent is needed: a child's peak memory starts from that of the process it forked from.
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const int input = open(argv[1], O_RDONLY);
    const int output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    pid_t child;
    int status;
    struct rusage usage;
    const double start = now();
    if (input < 0 || output < 0 ||
        posix_spawn(&child, argv[3], &actions, NULL, argv + 3, environ) ||
        wait4(child, &status, 0, &usage) < 0) {
        fprintf(stderr, "measure: cannot run %s\n", argv[3]);
        return 2;
    }
    printf("%.9f %ld %d\n", now() - start, usage.ru_maxrss,
           WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    return 0;
}
