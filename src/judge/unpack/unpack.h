/*
 * Laying out what was handed in: a file, a folder, or an archive (zip, tar, 7z or rar).
 *
 * The copy holds only plain files and folders, named in UTF-8. Links, hidden files and installed
 * packages are left out, and no name can lead out of it.
 */
#ifndef LUDIX_JUDGE_UNPACK_UNPACK_H
#define LUDIX_JUDGE_UNPACK_UNPACK_H

#include "base/base.h"

enum unpack_result {
    UNPACK_DONE,
    UNPACK_DAMAGED,   /* the error has the cause, in English, as a finding's detail is */
    UNPACK_TOO_LARGE, /* past the limits below, or it took too much time or memory */
    UNPACK_TROUBLE,   /* not the student's doing, such as a full disk; the error says what */
};

/*
 * Copies a submission into an empty folder: at most 2000 files, 32 MB for one and 100 MB in all.
 * A notebook becomes a Python file, and name.py.txt becomes name.py. If there is no program yet,
 * the archives among the files are opened too, two levels deep.
 *
 * It forks, so no other thread may be running.
 */
enum unpack_result judge_unpack(const char *path, const char *folder, struct error *error);

/* The same for a whole class's archive: up to 100,000 files and 4 GB, each left as it is. */
enum unpack_result judge_unpack_download(const char *path, const char *folder, struct error *error);

/* These go by the ending of a file's name. */
bool judge_is_archive(const char *name);
bool judge_is_program(const char *name);

/* A new string: a file's name as UTF-8, with each accent joined to its letter. */
char *judge_plain_name(const char *name);

/* Adds the code cells of a Jupyter notebook to `code`. False if the text is no notebook. */
bool judge_notebook_code(const char *json, struct buffer *code);

#endif
