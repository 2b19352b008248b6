/* What the files of unpack/ share. */
#ifndef LUDIX_JUDGE_UNPACK_PRIVATE_H
#define LUDIX_JUDGE_UNPACK_PRIVATE_H

#include <locale.h>

#include "judge/unpack/unpack.h"

/* A list that owns its strings. */
struct unpack_paths {
    char **items;
    size_t count, capacity;
};

/* names.c */

/* Where the ending of an archive's name starts, as in .zip or .tar.gz; NULL if it has none. */
const char *unpack_archive_ending(const char *name);

/* A new string. Notepad adds .txt to a name, and so do students whose site takes nothing else. */
char *unpack_without_txt(const char *name);

/* libarchive gives names in the encoding of the locale. Returns the locale to go back to. */
locale_t unpack_use_utf8(void);

/* A new path below `folder`, or NULL for clutter. `environments` are the virtual ones of Python. */
char *unpack_place(const char *name, const char *folder, const struct unpack_paths *environments);

/* copy.c */

struct unpack_limits {
    uint64_t files, bytes, file_bytes;
    unsigned seconds;
};

/* A copy that is being made. */
struct copy {
    const struct unpack_limits *limits;
    uint64_t files_made, bytes_written;
    struct unpack_paths files;
    enum unpack_result result;
    struct error error;
};

enum copy_input { COPY_FILE, COPY_FOLDER, COPY_ARCHIVE };

/* Adds to the copy, below `folder`. On failure, the copy's result and error say why. */
bool copy_add(struct copy *copy, const char *path, enum copy_input kind, const char *folder);

/* The same for an archive and a new folder, but a failure leaves nothing of it behind. */
void copy_add_whole(struct copy *copy, const char *path, const char *folder);

/* By its name, or else by its content. */
bool copy_is_archive(const char *path);

/* These set the result and return false. The second takes the cause from errno. */
bool copy_fail(struct copy *copy, enum unpack_result result, const char *cause);
bool copy_fail_to_write(struct copy *copy);

#endif
