#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/mario/mario.h"

bool mario_save_level(const struct mario_level *level, const char *path, struct error *error)
{
    struct writer *file = writer_open(path, error);
    if (!file)
        return false;
    mario_level_write(level, file);
    file->draft.keeps_older = true;
    return writer_close(file, error);
}

void mario_save_turns(struct mario_saved_log *log)
{
    if (!log->file)
        return;
    writer_puts(log->file, writer_text(log->text) + log->saved);
    writer_flush(log->file);
    log->saved = log->text->pending.length;
}

const char *mario_save_close(struct mario_saved_log *log)
{
    if (!log->file)
        return NULL;
    mario_save_turns(log);
    const char *path = log->file->name;
    struct error error;
    if (writer_close(log->file, &error))
        return path;
    cli_error(&error);
    return NULL;
}

static bool write_whole(const char *log, const char *path, struct error *error)
{
    struct writer *file = writer_open(path, error);
    if (!file)
        return false;
    writer_puts(file, log);
    return writer_close(file, error);
}

/* Saves as niveau.log, or niveau-2.log and so on: never over another file. */
static bool save_as_new(const char *log, const char *folder, struct buffer *path)
{
    for (unsigned number = 1;; number++) {
        path->length = 0;
        buffer_printf(path, number > 1 ? "%s%sniveau-%u.log" : "%s%sniveau.log", folder,
                      *folder ? "/" : "", number);
        const int fd = open(buffer_string(path), O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (fd < 0 && errno == EEXIST)
            continue;
        if (fd < 0)
            return false;
        close(fd);
        struct error error;
        if (write_whole(log, path->data, &error))
            return true;
        unlink(path->data);
        return false;
    }
}

/* Adds an option, with its value quoted for the shell if need be. */
static void add_option(struct buffer *command, const char *name, const char *value)
{
    const bool plain = fnmatch("*[!A-Za-z0-9./_-]*", value, 0) != 0;
    buffer_printf(command, " %s %s", name, plain ? "" : "'");
    for (const char *c = value; *c; c++)
        buffer_printf(command, *c == '\'' ? "'\\%c'" : "%c", *c);
    buffer_puts(command, plain ? "" : "'");
}

static void tell_how_to_resume(const char *path, const char *output)
{
    struct buffer command = {0};
    buffer_puts(&command, cli_command()->name);
    add_option(&command, "--resume", path);
    if (output)
        add_option(&command, "-o", output);
    cli_note(_("the log is kept; to go on, run: %s"), buffer_string(&command));
    buffer_free(&command);
}

void mario_save_for_resuming(const char *log, const char *path, const char *output)
{
    if (path) {
        tell_how_to_resume(path, output);
        return;
    }
    const char *temporary = getenv("TMPDIR");
    struct buffer other = {0};
    if (save_as_new(log, "", &other) ||
        save_as_new(log, temporary && *temporary ? temporary : P_tmpdir, &other)) {
        tell_how_to_resume(other.data, output);
    } else {
        cli_note(_("no file could take the log; copy these lines into one, and give it to "
                   "--resume"));
        fputs(log, stderr);
    }
    buffer_free(&other);
}
