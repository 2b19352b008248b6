/* Levels: one that was read can be run and scored, and survives being saved. */
#include "fuzz.h"
#include "mario/mario.h"

static struct writer *write_level(const struct mario_level *level)
{
    struct writer *out = writer_open_memory();
    mario_level_write(level, out);
    return out;
}

/* A pasted display may have one. No command saves such a level, and a file could not hold it. */
static bool has_empty_line(const struct mario_level *level)
{
    for (size_t y = 0; y < level->height; y++) {
        if (level->lines[y].end == 0)
            return true;
    }
    return false;
}

static void check_record(struct reader *reader, const void *context)
{
    (void)context;
    struct mario_level level = {0}, again = {0};
    struct error error;
    if (mario_level_read(&level, reader, &error) && !has_empty_line(&level)) {
        mario_level_warn_floating(&level);
        struct writer *out = write_level(&level);
        struct reader *back = fuzz_reread(out);
        fuzz_require(mario_level_read(&again, back, &error), "%s in:\n%s",
                     error_format(&error).text, writer_text(out));
        reader_close(back);
        fuzz_require(mario_score(&level).total == mario_score(&again).total,
                     "another score for:\n%s", writer_text(out));
        fuzz_require_same(out, write_level(&again));
    }
    mario_level_free(&again);
    mario_level_free(&level);
}

void fuzz_target(const char *data, size_t size)
{
    fuzz_each_record(data, size, check_record, NULL);
}
