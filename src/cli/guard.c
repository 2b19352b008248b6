/* The checks that keep a command from destroying what it reads, or from working in vain. */
#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/io.h"
#include "cli/private.h"

static const char *replacing_option;
static bool standard_input_was_read;
static void *inputs; /* the file_id of each, as a search tree */

/* What tells a file from every other, whichever name or link leads to it. */
struct file_id {
    uint64_t device, inode;
};

void input_may_be_replaced_by(const char *option)
{
    replacing_option = option;
}

static bool is_standard(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

static bool is_same(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static int compare_ids(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct file_id));
}

static bool is_input(const struct stat *file)
{
    return tfind(&(struct file_id){(uint64_t)file->st_dev, file->st_ino}, &inputs, compare_ids);
}

static void remember_input(const struct stat *file)
{
    if (is_input(file))
        return;
    struct file_id *id = memory_new(1, sizeof *id);
    *id = (struct file_id){(uint64_t)file->st_dev, file->st_ino};
    if (!tsearch(id, &inputs, compare_ids))
        memory_exhausted();
}

/* The file that an option names for writing, or NULL. */
static const char *destination_of(const struct option_spec *spec)
{
    const char *path = spec->is_destination ? *spec->text : NULL;
    const bool is_pattern = cli_output_is_split() && path == cli_output_path();
    return is_standard(path) || is_pattern ? NULL : path;
}

/* What waits to be written is dropped, since it would land in the very file at stake. */
_Noreturn static void refuse(const struct error *error)
{
    if (cli_output())
        cli_output()->pending.length = 0;
    cli_die(error);
}

static bool leads_to(const char *path, const struct stat *file)
{
    struct stat named;
    return path && stat(path, &named) == 0 && is_same(&named, file);
}

/* As in `life-step grid >> grid`, which would read what it writes for ever. */
static bool is_appended_to(const struct stat *input)
{
    const char *path = cli_output_path();
    struct stat output;
    if (!path)
        return fstat(STDOUT_FILENO, &output) == 0 && is_same(input, &output);
    return leads_to(path, input) && draft_is_direct(path);
}

void guard_input(const char *path)
{
    const struct position name = {.file = is_standard(path) ? "<stdin>" : path};
    struct stat input;
    if ((is_standard(path) ? fstat(STDIN_FILENO, &input) : stat(path, &input)) != 0 ||
        !S_ISREG(input.st_mode))
        return;
    remember_input(&input);
    if (cli_output_is_split() && !is_standard(path) &&
        files_pattern_covers(cli_output_path(), path))
        cli_usage_error(_("--split could replace '%s' before it is read; choose other names"),
                        path);
    struct error error;
    if (is_appended_to(&input)) {
        error_describe(&error, name,
                       _("this input is also the output; to replace a file, name it with -o"));
        refuse(&error);
    }
    const struct option_list *options = cli_command()->all;
    for (size_t i = 0; i < options->count; i++) {
        const struct option_spec *spec = options->specs[i];
        if (leads_to(destination_of(spec), &input) &&
            !(replacing_option && strcmp(spec->name, replacing_option) == 0)) {
            error_describe(&error, name,
                           _("--%s would replace this input with something else; choose another "
                             "name"),
                           spec->name);
            refuse(&error);
        }
    }
}

bool input_is_replaced(const struct reader *reader)
{
    struct stat input;
    return cli_output_path() && !cli_output_is_split() &&
           fstat(reader_descriptor(reader), &input) == 0 && S_ISREG(input.st_mode) &&
           leads_to(cli_output_path(), &input);
}

void guard_standard_input(const char *path)
{
    struct stat named, standard;
    const bool is_same_pipe = !is_standard(path) && stat(path, &named) == 0 &&
                              S_ISFIFO(named.st_mode) && fstat(STDIN_FILENO, &standard) == 0 &&
                              is_same(&named, &standard);
    /* A terminal gives more text after each Ctrl-D. */
    if ((!is_standard(path) && !is_same_pipe) || isatty(STDIN_FILENO))
        return;
    if (standard_input_was_read)
        cli_usage_error(_("standard input cannot hold two inputs; put one of them in a file"));
    standard_input_was_read = true;
}

_Noreturn static void refuse_unwritable(const char *path)
{
    struct error error;
    error_describe(&error, (struct position){.file = path}, _("cannot write: %s"),
                   message_errno(errno));
    cli_die(&error);
}

void cli_check_destination(const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0 && is_input(&file)) {
        struct error error;
        error_describe(&error, (struct position){.file = path},
                       _("this input would be replaced; choose another name for the output"));
        cli_die(&error);
    }
    if (!draft_is_possible(path))
        refuse_unwritable(path);
}

void cli_check_record(uint64_t number)
{
    if (!cli_output_is_split())
        return;
    char *path = files_number(cli_output_path(), number);
    cli_check_destination(path);
    free(path);
}

/* The numbers are not known yet, so only the folder that all of the files share is checked. */
static void check_split_folder(const char *pattern)
{
    char *first = files_number(pattern, 0), *second = files_number(pattern, 1);
    size_t length = 0, shared = 0;
    for (; first[shared] == second[shared]; shared++)
        length = first[shared] == '/' ? shared + 1 : length;
    const int rights = strchr(first + shared, '/') ? X_OK : W_OK | X_OK;
    second[length] = '\0';
    if (access(length ? second : ".", rights) != 0)
        refuse_unwritable(pattern);
    free(first);
    free(second);
}

void guard_destinations(void)
{
    if (cli_output_is_split())
        check_split_folder(cli_output_path());
    const struct option_list *options = cli_command()->all;
    for (size_t i = 0; i < options->count; i++) {
        const char *path = destination_of(options->specs[i]);
        if (!path)
            continue;
        if (!draft_is_possible(path))
            refuse_unwritable(path);
        for (size_t j = 0; j < i; j++) {
            const char *other = destination_of(options->specs[j]);
            if (other && !draft_is_direct(path) && files_are_same(path, other))
                cli_usage_error(_("--%s and --%s cannot name the same file"),
                                options->specs[j]->name, options->specs[i]->name);
        }
    }
}

struct writer *log_open(const char *path, const char *output)
{
    struct error error;
    struct writer *log = writer_open(path, &error);
    if (!log)
        cli_die(&error);
    /* A log that is no file of its own, such as /dev/stderr, replaces nothing. */
    const bool clashes = output ? files_are_same(path, output)
                                : log->draft.path && files_are_same(path, "/dev/stdout");
    if (clashes)
        cli_usage_error(_("the log and the output cannot go to the same place"));
    log->draft.keeps_older = true;
    log->is_log = true;
    return log;
}
