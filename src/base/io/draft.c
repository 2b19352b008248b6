/* Replacing a file only once the new one is whole. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/private.h"

enum { FIRST_UNRESERVED = 3 }; /* the descriptor after standard input, output and error */

/* A draft joins or leaves this list by one store, so a signal never sees it half changed. */
static struct draft *_Atomic open_drafts;

static void remove_all(void)
{
    for (const struct draft *draft = open_drafts; draft; draft = draft->next)
        unlink(draft->path);
}

void draft_die_of_signal(int number)
{
    remove_all();
    signal(number, SIG_DFL);
    raise(number);
}

static void guard_against_signals(void)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
    static bool guarded;
    if (guarded)
        return;
    guarded = true;
    atexit(remove_all);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction previous;
        if (sigaction(fatal[i], NULL, &previous) == 0 && previous.sa_handler == SIG_DFL)
            signal(fatal[i], draft_die_of_signal);
    }
}

static int folder_length(const char *path)
{
    return (int)(path_last_name(path) - path);
}

/* The descriptor that a path such as /dev/fd/1 stands for, or -1. /dev/stdout is a link to one. */
static int named_descriptor(const char *path)
{
    const bool is_named =
        text_starts_with(path, "/dev/fd/") || text_starts_with(path, "/proc/self/fd/");
    uint64_t number;
    return is_named && number_parse_count(path_last_name(path), &number) && number <= INT_MAX
               ? (int)number
               : -1;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *current = memory_copy_string(path);
    char link[PATH_MAX];
    for (int i = 0; i < MOST_LINKS && named_descriptor(current) < 0; i++) {
        const ssize_t size = readlink(current, link, sizeof link);
        if (size <= 0)
            break;
        char *next = text_format("%.*s%.*s", link[0] == '/' ? 0 : folder_length(current), current,
                                 (int)size, link);
        free(current);
        current = next;
    }
    return current;
}

static void forget(struct draft *draft)
{
    struct draft *_Atomic *link = &open_drafts;
    while (*link != draft)
        link = &(*link)->next;
    *link = draft->next;
    free(draft->path);
    free(draft->target);
    *draft = (struct draft){0};
}

static void take_over(int fd, const struct stat *older, const char *target)
{
    /* Only root can give a file away, but a member of its group can keep that. */
    if (fchown(fd, older->st_uid, older->st_gid) != 0 &&
        (fchown(fd, (uid_t)-1, older->st_gid) != 0 || older->st_uid != geteuid()))
        error_warn((struct position){.file = target},
                   _("the file cannot keep its owner or group, and will be yours"));
    fchmod(fd, older->st_mode & 0777);
}

const char *path_last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool draft_is_direct(const char *target)
{
    char *followed = follow_links(target);
    const bool is_shared = named_descriptor(followed) >= 0;
    free(followed);
    struct stat status;
    return is_shared || (stat(target, &status) == 0 && !S_ISREG(status.st_mode));
}

bool draft_is_possible(const char *target)
{
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (draft_is_direct(target))
        return true;
    if (exists ? access(target, W_OK) != 0 : errno != ENOENT || !*target)
        return false;
    char *followed = follow_links(target);
    const int length = folder_length(followed);
    followed[length] = '\0';
    const bool has_room = access(length ? followed : ".", W_OK | X_OK) == 0;
    free(followed);
    return has_room;
}

int draft_open(struct draft *draft, const char *target)
{
    *draft = (struct draft){0};
    char *followed = follow_links(target);
    const int shared = named_descriptor(followed);
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    if (shared >= 0 || (exists && !S_ISREG(status.st_mode))) {
        free(followed);
        /* Opening a descriptor's file afresh would lose its place, which other commands share. */
        return shared >= 0 ? fcntl(shared, F_DUPFD_CLOEXEC, FIRST_UNRESERVED)
                           : open(target, O_WRONLY | O_APPEND | O_CLOEXEC);
    }
    if (!draft_is_possible(target)) {
        free(followed);
        return -1;
    }

    guard_against_signals();
    draft->target = followed;
    draft->path = text_format("%.*s.ludix-%ju", folder_length(followed), followed,
                              (uintmax_t)random_system_seed());
    draft->next = open_drafts;
    open_drafts = draft;
    const int fd = open(draft->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (fd < 0)
        forget(draft);
    else if (exists)
        take_over(fd, &status, target);
    return fd;
}

bool draft_commit(struct draft *draft, int fd)
{
    if (!draft->path)
        return true;
    /* Without this, a power cut could leave the new name on an empty file. */
    const bool waits = !draft->is_one_of_many || access(draft->target, F_OK) == 0;
    if (waits && fsync(fd) != 0 && errno != EINVAL)
        return false;
    char *older = draft->keeps_older ? text_format("%s~", draft->target) : NULL;
    const bool moved = older && rename(draft->target, older) == 0;
    const bool done =
        (!older || moved || errno == ENOENT) && rename(draft->path, draft->target) == 0;
    const int cause = errno;
    if (moved && !done)
        rename(older, draft->target);
    free(older);
    if (done)
        forget(draft);
    errno = cause;
    return done;
}

void draft_discard(struct draft *draft)
{
    if (!draft->path)
        return;
    unlink(draft->path);
    forget(draft);
}
