#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "judge/run/private.h"

/* The unit of st_blocks; and what even an empty file is taken to cost, so that their number is
 * capped. */
enum { BLOCK_SIZE = 512, FILE_SIZE_MIN = 4096 };

enum { TEXT_MAX = 1 << 20 };

/* Supervisors inherit the other end of the line, so it stays open until they are done. */
static void remove_at_end(const void *top, int line)
{
    recv(line, &(char){0}, 1, 0);
    FTS *walk = fts_open((char *[]){memory_copy_string(top), NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    for (const FTSENT *file; walk && (file = fts_read(walk));) {
        if (file->fts_info == FTS_D)
            chmod(file->fts_accpath, S_IRWXU); /* the program may have locked it */
        else
            remove(file->fts_accpath);
    }
}

bool scratch_open(struct scratch *scratch, struct error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char pattern[PATH_MAX], top[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/ludix-XXXXXX", parent);
    if (!mkdtemp(pattern) || !realpath(pattern, top) ||
        (scratch->remover = child_fork(remove_at_end, top, &scratch->line)) < 0) {
        error_describe(error, (struct position){.file = parent}, "%s", message_errno(errno));
        rmdir(pattern);
        return false;
    }
    scratch->top = memory_copy_string(top);
    scratch->path = text_format("%s/copy/", top);
    scratch->temporary = text_format("%s/tmp", top);
    mkdir(scratch->path, S_IRWXU);
    mkdir(scratch->temporary, S_IRWXU);
    return true;
}

void scratch_close(struct scratch *scratch)
{
    child_join(scratch->remover, scratch->line);
    free(scratch->top);
    free(scratch->path);
    free(scratch->temporary);
}

uint64_t scratch_size(const struct scratch *scratch)
{
    uint64_t size = 0;
    FTS *walk = fts_open((char *[]){scratch->top, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *file; walk && size <= CHILD_DISK_MAX && (file = fts_read(walk));) {
        const int kind = file->fts_info;
        if (kind == FTS_NS || kind == FTS_DNR || kind == FTS_ERR) /* ENOENT: it was just deleted */
            size += file->fts_errno == ENOENT ? 0 : CHILD_DISK_MAX;
        else if (kind != FTS_DP)
            size += (uint64_t)MAX(file->fts_statp->st_blocks * BLOCK_SIZE, FILE_SIZE_MIN);
    }
    if (walk)
        fts_close(walk);
    return size;
}

bool scratch_read_file(const char *path, struct buffer *text)
{
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    struct stat file;
    ssize_t size = -1;
    if (fd >= 0 && fstat(fd, &file) == 0 && S_ISREG(file.st_mode)) {
        const size_t wanted = (size_t)MIN(file.st_size, TEXT_MAX);
        size = read(fd, buffer_reserve(text, wanted + 1), wanted);
    }
    close(fd);
    text->length += (size_t)MAX(size, 0);
    buffer_string(text);
    return size >= 0;
}
