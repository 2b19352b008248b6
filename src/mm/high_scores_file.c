#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mm/mm.h"

static bool locate(struct mm_high_scores_file *file, struct error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    file->path.length = 0;
    /* The XDG specification has a relative path ignored. */
    if (data && *data == '/')
        buffer_puts(&file->path, data);
    else if (home && *home)
        buffer_printf(&file->path, "%s/.local/share", home);
    else
        return error_set(error, _("high scores have no place; set HOME or XDG_DATA_HOME"));
    buffer_printf(&file->path, "/ludix/mastermind-scores.txt");
    return true;
}

static bool read_file(struct mm_high_scores_file *file, struct error *error)
{
    if (access(file->path.data, F_OK) != 0 && errno == ENOENT)
        return true;
    struct reader *reader = reader_open(file->path.data, error);
    const bool understood = reader && mm_high_scores_read(&file->scores, reader, error);
    reader_close(reader);
    return understood;
}

/* The file is only ever replaced whole, so reading needs no lock. */
bool mm_high_scores_file_load(struct mm_high_scores_file *file, struct error *error)
{
    return locate(file, error) && read_file(file, error);
}

static bool cannot_write(const struct mm_high_scores_file *file, struct error *error)
{
    return error_at(error, (struct position){.file = file->path.data}, _("cannot write: %s"),
                    message_errno(errno));
}

/* A failure shows when the file is opened. */
static void make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

/* The lock is on a file of its own, since saving puts a new file in the old one's place. */
static int take_lock(const struct mm_high_scores_file *file, struct error *error)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s.lock", file->path.data);
    make_folders(path.data);
    int lock = open(path.data, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) {
        cannot_write(file, error);
        if (lock >= 0)
            close(lock);
        lock = -1;
    }
    buffer_free(&path);
    return lock;
}

static bool set_damaged_file_aside(struct mm_high_scores_file *file)
{
    unsigned number = 1;
    do {
        file->kept_path.length = 0;
        buffer_printf(&file->kept_path, "%s.damaged-%u", file->path.data, number++);
    } while (access(file->kept_path.data, F_OK) == 0);
    return rename(file->path.data, file->kept_path.data) == 0;
}

static bool save(struct mm_high_scores_file *file, struct error *error)
{
    struct writer *out = writer_open(file->path.data, error);
    if (!out)
        return false;
    mm_high_scores_write(out, &file->scores);
    writer_flush(out);
    if (file->scores.damaged && !out->failure && !set_damaged_file_aside(file))
        out->failure = errno;
    return writer_close(out, error);
}

static bool add_while_locked(struct mm_high_scores_file *file, const struct mm_win *win,
                             size_t *index, struct error *error)
{
    if (!read_file(file, error))
        return false;
    if (file->scores.count == MM_HIGH_SCORES_MAX)
        return error_at(error, (struct position){.file = file->path.data},
                        _("the file is past the limit of %d high scores"), MM_HIGH_SCORES_MAX);
    *index = mm_high_scores_insert(&file->scores, win);
    return save(file, error);
}

bool mm_high_scores_file_add(struct mm_high_scores_file *file, const struct mm_win *win,
                             size_t *index, struct error *error)
{
    const int lock = locate(file, error) ? take_lock(file, error) : -1;
    if (lock < 0)
        return false;
    const bool added = add_while_locked(file, win, index, error);
    close(lock);
    return added;
}

void mm_high_scores_file_free(struct mm_high_scores_file *file)
{
    buffer_free(&file->path);
    buffer_free(&file->kept_path);
    free(file->scores.wins);
}
