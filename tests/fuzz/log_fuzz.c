/* Logs and typed answers: the copy that --resume makes of a log builds the same level. */
#include "fuzz.h"
#include "mario/builder/builder.h"

static bool play(struct mario_replay *replay, struct reader *reader, struct error *error)
{
    return mario_replay_start(replay, reader, error) && mario_replay_play(replay, reader, error);
}

static struct writer *describe(const struct mario_dialogue *dialogue)
{
    struct writer *out = writer_open_memory();
    writer_printf(out, "%ju turns, %ju refused\n", (uintmax_t)dialogue->counts.turns,
                  (uintmax_t)dialogue->counts.refused);
    if (dialogue->builder.finished) {
        struct mario_level level = {0};
        mario_builder_export(&dialogue->builder, &level);
        mario_level_write(&level, out);
        mario_level_free(&level);
    }
    return out;
}

static void check_record(struct reader *reader, const void *context)
{
    (void)context;
    struct mario_replay replay = {.copy = writer_open_memory()}, again = {0};
    struct error error;
    const bool played = play(&replay, reader, &error);
    if (played && replay.is_log) {
        struct reader *back = fuzz_reread(replay.copy);
        fuzz_require(play(&again, back, &error), "%s in:\n%s", error_format(&error).text,
                     writer_text(replay.copy));
        reader_close(back);
        fuzz_require_same(describe(&replay.dialogue), describe(&again.dialogue));
    } else if (played) {
        writer_discard(describe(&replay.dialogue));
    }
    writer_discard(replay.copy);
}

void fuzz_target(const char *data, size_t size)
{
    fuzz_each_record(data, size, check_record, NULL);
}
