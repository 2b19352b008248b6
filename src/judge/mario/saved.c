#include "judge/mario/private.h"

#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "base/io/io.h"
#include "judge/judge.h"

bool saved_is_well_named(const char *path)
{
    return text_ends_with(path, "/niveau.txt") || text_ends_with(path, "\\niveau.txt");
}

void saved_read(const char *path, struct buffer *text)
{
    struct buffer bytes = {0};
    scratch_read_file(path, &bytes);
    struct reader *reader = reader_open_memory(path, bytes.data, bytes.length);
    for (struct line line; text->length < CHILD_OUTPUT_MAX && reader_line(reader, &line);)
        buffer_printf(text, "%s\n", line.text);
    reader_close(reader);
    buffer_free(&bytes);
}

static bool is_new_level(const struct saved_places *places, const char *path)
{
    struct stat file;
    struct buffer text = {0};
    const struct timespec *made = &file.st_mtim, *since = &places->since;
    const bool is_level = lstat(path, &file) == 0 &&
                          (made->tv_sec != since->tv_sec ? made->tv_sec > since->tv_sec
                                                         : made->tv_nsec > since->tv_nsec) &&
                          scratch_read_file(path, &text) && strstr(text.data, "[#]");
    buffer_free(&text);
    return is_level;
}

static bool find_under_root(const struct saved_places *places, bool by_name, struct buffer *path)
{
    path->length = 0;
    FTS *walk =
        fts_open((char *[]){places->root, places->home, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *file; walk && path->length == 0 && (file = fts_read(walk));) {
        if (file->fts_info == FTS_F &&
            (by_name ? saved_is_well_named(file->fts_path) : is_new_level(places, file->fts_path)))
            buffer_puts(path, file->fts_path);
    }
    if (walk)
        fts_close(walk);
    return *buffer_string(path);
}

static bool find_beside_program(const struct saved_places *places, struct buffer *path)
{
    for (char *const *word = places->words; word && *word; word++) {
        char real[PATH_MAX];
        if (!realpath(*word, real))
            continue;
        path->length = 0;
        buffer_printf(path, "%.*s/niveau.txt", (int)(strrchr(real, '/') - real), real);
        if (is_new_level(places, buffer_string(path)))
            return true;
    }
    return false;
}

bool saved_find(const struct saved_places *places, struct buffer *path)
{
    return find_under_root(places, true, path) || find_beside_program(places, path) ||
           find_under_root(places, false, path);
}

void saved_start(struct saved_places *places)
{
    if (find_beside_program(places, &places->spared_path))
        scratch_read_file(places->spared_path.data, &places->spared);
    struct buffer path = {0};
    while (find_under_root(places, true, &path) && unlink(path.data) == 0)
        continue;
    buffer_free(&path);
    /* Files are dated by a coarse clock, which must move on before any is written. */
    clock_gettime(CLOCK_REALTIME, &places->since);
    clock_sleep_until(clock_now() + 20 * MILLISECOND);
}

void saved_end(struct saved_places *places)
{
    struct error error;
    const char *path = buffer_string(&places->spared_path);
    const bool is_gone = places->spared.length > 0 && access(path, F_OK) != 0;
    struct writer *out = is_gone ? writer_open(path, &error) : NULL;
    if (out) {
        writer_write(out, places->spared.data, places->spared.length);
        writer_close(out, &error);
    }
    buffer_free(&places->spared_path);
    buffer_free(&places->spared);
}
