/*
 * libarchive reads folders as well as archives, so one loop copies both. It only reads: this file
 * does the writing, and as it never makes a symbolic link, a path without ".." stays in the copy.
 */
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "judge/unpack/private.h"

enum { BLOCK_SIZE = 64 << 10, OPEN_FOLDERS_MAX = 16 };

static void add_path(struct unpack_paths *paths, char *path)
{
    paths->items = memory_grow(paths->items, &paths->capacity, paths->count + 1, sizeof path);
    paths->items[paths->count++] = path;
}

static void keep_paths(struct unpack_paths *paths, size_t count)
{
    while (paths->count > count)
        free(paths->items[--paths->count]);
}

bool copy_fail(struct copy *copy, enum unpack_result result, const char *cause)
{
    copy->result = result;
    return error_set(&copy->error, "%s", cause ? cause : "damaged archive");
}

/* A name that is too long, or is both a file's and a folder's, is the archive's fault. */
bool copy_fail_to_write(struct copy *copy)
{
    const bool is_name = errno == ENAMETOOLONG || errno == ENOTDIR || errno == EISDIR;
    return is_name ? copy_fail(copy, UNPACK_DAMAGED, strerror(errno))
                   : copy_fail(copy, UNPACK_TROUBLE, message_errno(errno));
}

static bool count(struct copy *copy, uint64_t files, uint64_t bytes)
{
    copy->files_made += files;
    copy->bytes_written += bytes;
    return (copy->files_made <= copy->limits->files &&
            copy->bytes_written <= copy->limits->bytes) ||
           copy_fail(copy, UNPACK_TOO_LARGE, "too large");
}

struct input {
    struct archive *archive;
    bool is_on_disk;
    size_t prefix; /* how much of each name is the path of the input itself */
    struct archive_entry *entry;
    const char *name;
};

/* A folder with all that is below it, or one file under its own name. */
static bool open_disk(struct input *input, const char *path, bool is_folder)
{
    const char *slash = strrchr(path, '/');
    *input = (struct input){.archive = archive_read_disk_new(), .is_on_disk = true};
    input->prefix = is_folder ? strlen(path) : slash ? (size_t)(slash - path) : 0;
    archive_read_disk_set_symlink_hybrid(input->archive); /* follows `path`, but no link in it */
    archive_read_disk_set_behavior(input->archive, ARCHIVE_READDISK_NO_XATTR |
                                                       ARCHIVE_READDISK_NO_ACL |
                                                       ARCHIVE_READDISK_NO_FFLAGS);
    return archive_read_disk_open(input->archive, path) == ARCHIVE_OK;
}

/* Not libarchive's "all": that would run other programs, and take some text for an archive. */
static bool open_archive(struct input *input, const char *path)
{
    static int (*const kinds[])(struct archive *) = {
        archive_read_support_format_zip_seekable, archive_read_support_format_tar,
        archive_read_support_format_7zip,         archive_read_support_format_rar,
        archive_read_support_format_rar5,         archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2,        archive_read_support_filter_xz,
        archive_read_support_filter_lzma,         archive_read_support_filter_lzip,
        archive_read_support_filter_zstd,         archive_read_support_filter_lz4,
        archive_read_support_filter_compress,
    };
    *input = (struct input){.archive = archive_read_new()};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        kinds[i](input->archive);
    return archive_read_open_filename(input->archive, path, BLOCK_SIZE) == ARCHIVE_OK;
}

/* False at the end, and on damage, which sets the copy's result. */
static bool next_entry(struct copy *copy, struct input *input)
{
    const int status = archive_read_next_header(input->archive, &input->entry);
    if (status == ARCHIVE_EOF)
        return false;
    input->name = status == ARCHIVE_OK || status == ARCHIVE_WARN
                      ? archive_entry_pathname(input->entry)
                      : NULL;
    if (!input->name)
        return copy_fail(copy, UNPACK_DAMAGED, archive_error_string(input->archive));
    input->name += strnlen(input->name, input->prefix);
    return true;
}

/* Makes the folders of `place` past its first `made` bytes, and `place` too if it is one. */
static bool make_folders(struct copy *copy, char *place, size_t made, bool is_folder)
{
    for (char *end = place + made; *end;) {
        end = strchrnul(end + 1, '/');
        if (!*end && !is_folder)
            break;
        const char kept = *end;
        *end = '\0';
        const bool is_new = mkdir(place, S_IRWXU) == 0;
        *end = kept;
        if (is_new ? !count(copy, 1, 0) : errno != EEXIST && !copy_fail_to_write(copy))
            return false;
    }
    return true;
}

static bool write_data(struct copy *copy, struct archive *archive, FILE *file)
{
    static char block[BLOCK_SIZE];
    uint64_t total = 0;
    for (la_ssize_t size; (size = archive_read_data(archive, block, sizeof block)) != 0;) {
        if (size < 0)
            return copy_fail(copy, UNPACK_DAMAGED, archive_error_string(archive));
        total += (uint64_t)size;
        if (total > copy->limits->file_bytes || !count(copy, 0, (uint64_t)size))
            return copy_fail(copy, UNPACK_TOO_LARGE, "too large");
        if (fwrite(block, 1, (size_t)size, file) != (size_t)size)
            return copy_fail_to_write(copy);
    }
    return true;
}

static bool write_file(struct copy *copy, struct input *input, const char *place)
{
    FILE *file = fopen(place, "w");
    if (!file)
        return copy_fail_to_write(copy);
    fchmod(fileno(file), S_IRUSR | S_IWUSR | (archive_entry_perm(input->entry) & S_IXUSR));
    const bool ok = write_data(copy, input->archive, file);
    return fclose(file) == 0 ? ok : copy_fail_to_write(copy);
}

/* Even an empty folder is kept: the program may save its files there. */
static void copy_entry(struct copy *copy, struct input *input, char *place, const char *folder)
{
    const mode_t type = archive_entry_filetype(input->entry);
    const char *twin = archive_entry_hardlink(input->entry); /* tar stores such a file only once */
    if (type == AE_IFDIR || text_ends_with(input->name, "\\")) {
        make_folders(copy, place, strlen(folder), true);
    } else if ((type == AE_IFREG || twin) && make_folders(copy, place, strlen(folder), false) &&
               count(copy, 1, 0)) {
        char *original = twin ? unpack_place(twin, folder, &(struct unpack_paths){0}) : NULL;
        if (twin ? original && link(original, place) == 0 : write_file(copy, input, place))
            add_path(&copy->files, memory_copy_string(place));
        free(original);
    }
}

/*
 * A first pass, since an environment's pyvenv.cfg may come after its files. It gives up at the
 * limits, and leaves the refusal to the second.
 */
static void find_environments(struct copy *copy, struct input *input, const char *folder,
                              struct unpack_paths *environments)
{
    uint64_t files = 0, bytes = 0;
    while (files <= 2 * copy->limits->files && bytes <= 2 * copy->limits->bytes &&
           next_entry(copy, input)) {
        char *place = unpack_place(input->name, folder, environments);
        if (!place)
            continue;
        if (input->is_on_disk)
            archive_read_disk_descend(input->archive);
        files++;
        bytes += (uint64_t)archive_entry_size(input->entry);
        if (text_ends_with(place, "/pyvenv.cfg")) {
            *strrchr(place, '/') = '\0';
            add_path(environments, place);
        } else {
            free(place);
        }
    }
}

static void copy_entries(struct copy *copy, struct input *input, const char *folder,
                         const struct unpack_paths *environments)
{
    while (copy->result == UNPACK_DONE && next_entry(copy, input)) {
        char *place = unpack_place(input->name, folder, environments);
        if (place && input->is_on_disk)
            archive_read_disk_descend(input->archive);
        if (place)
            copy_entry(copy, input, place, folder);
        free(place);
    }
}

bool copy_add(struct copy *copy, const char *path, enum copy_input kind, const char *folder)
{
    struct unpack_paths environments = {0};
    for (int pass = 1; pass <= 2 && copy->result == UNPACK_DONE; pass++) {
        struct input input;
        if (kind == COPY_ARCHIVE ? !open_archive(&input, path)
                                 : !open_disk(&input, path, kind == COPY_FOLDER))
            copy_fail(copy, UNPACK_DAMAGED, archive_error_string(input.archive));
        else if (pass == 1)
            find_environments(copy, &input, folder, &environments);
        else
            copy_entries(copy, &input, folder, &environments);
        archive_read_free(input.archive);
    }
    keep_paths(&environments, 0);
    free(environments.items);
    return copy->result == UNPACK_DONE;
}

static int remove_one(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

/* Half an archive is worse than none: a program cut short would be judged as the student's. */
void copy_add_whole(struct copy *copy, const char *path, const char *folder)
{
    const struct copy before = *copy;
    if (mkdir(folder, S_IRWXU) != 0) {
        copy_fail_to_write(copy);
    } else if (!copy_add(copy, path, COPY_ARCHIVE, folder)) {
        nftw(folder, remove_one, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
        keep_paths(&copy->files, before.files.count);
        copy->files_made = before.files_made;
        copy->bytes_written = before.bytes_written;
    }
}

bool copy_is_archive(const char *path)
{
    struct input input;
    const bool opens = open_archive(&input, path);
    archive_read_free(input.archive);
    return judge_is_archive(path) || (opens && !judge_is_program(path));
}
