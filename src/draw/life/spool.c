/* In the file, a board is a header, a label, and runs of live squares ending with an empty run. */
#include "draw/life/private.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct header {
    int64_t x, y;
    uint64_t zoom, label_size;
    struct draw_life_placement placement;
};

struct run {
    uint16_t x, y, length, state;
};

static bool open_file(struct draw_life_spool *spool)
{
    const char *folder = getenv("TMPDIR");
    spool->folder = folder && *folder ? folder : "/tmp";
    struct buffer path = {0};
    buffer_printf(&path, "%s/ludix-XXXXXX", spool->folder);
    const int fd = mkstemp(path.data);
    /* A file with no name is deleted when the program ends, however it ends. */
    if (fd >= 0 && unlink(path.data) == 0)
        spool->file = fdopen(fd, "w+");
    buffer_free(&path);
    return spool->file;
}

static void put_run(void *file, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    const struct run run = {(uint16_t)x, (uint16_t)y, (uint16_t)length, (uint16_t)state};
    fwrite(&run, sizeof run, 1, file);
}

bool draw_life_spool_add(struct draw_life_spool *spool, const struct life_world *view,
                         struct draw_life_corner corner, const char *label,
                         struct draw_life_placement placement)
{
    if (!spool->file && !open_file(spool))
        return false;
    const struct header header = {corner.x, corner.y, corner.zoom, strlen(label) + 1, placement};
    fwrite(&header, sizeof header, 1, spool->file);
    fwrite(label, header.label_size, 1, spool->file);
    life_world_each_state_run(view, put_run, spool->file);
    put_run(spool->file, 0, 0, 0, 0);
    spool->boards++;
    return !ferror(spool->file);
}

static bool replay_board(FILE *file, struct draw_life_painter *painter,
                         struct draw_life_corner window)
{
    struct header header;
    if (!fread(&header, sizeof header, 1, file))
        return false;
    char *label = memory_new(header.label_size, 1);
    const bool labelled = fread(label, header.label_size, 1, file);
    draw_life_painter_next(painter, label, header.placement);
    free(label);

    const uint64_t shift = window.zoom - header.zoom;
    for (struct run run; labelled && fread(&run, sizeof run, 1, file);) {
        if (run.length == 0)
            return true;
        const int64_t first = (header.x + run.x) >> shift;
        const int64_t last = (header.x + run.x + run.length - 1) >> shift;
        draw_life_painter_mark(painter, first - window.x, ((header.y + run.y) >> shift) - window.y,
                               (uint64_t)(last - first + 1), run.state);
    }
    return false;
}

bool draw_life_spool_replay(struct draw_life_spool *spool, struct draw_life_painter *painter,
                            struct draw_life_corner window)
{
    bool played = fseek(spool->file, 0, SEEK_SET) == 0;
    for (uint64_t board = 1; played && board <= spool->boards; board++) {
        progress_report(_("drawing board %ju of %ju"), (uintmax_t)board, (uintmax_t)spool->boards);
        played = replay_board(spool->file, painter, window);
    }
    return played;
}
