/* Grids: one that is written in its own spelling reads back as the same board. */
#include "base/base.h"
#include "fuzz.h"
#include "life/format/format.h"

static void check_record(struct reader *reader, const void *overrides)
{
    struct life_world world, again;
    struct life_spelling spelling;
    struct error error;
    if (!life_read(reader, overrides, &world, &spelling, &error))
        return;
    struct writer *out = writer_open_memory();
    life_write_grid(out, &world.board, &spelling.grid);
    struct reader *back = fuzz_reread(out);
    fuzz_require(life_read(back, overrides, &again, NULL, &error), "%s in:\n%s",
                 error_format(&error).text, writer_text(out));
    fuzz_require(life_board_equal(&world.board, &again.board), "another board in:\n%s",
                 writer_text(out));
    reader_close(back);
    writer_discard(out);
    life_world_free(&again);
    life_world_free(&world);
}

void fuzz_target(const char *data, size_t size)
{
    static const struct life_overrides options[] = {
        {.format = &life_format_grid},
        {.format = &life_format_grid, .dead = " ", .alive = "x"},
        {.format = &life_format_grid, .alive = "é"},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++)
        fuzz_each_record(data, size, check_record, &options[i]);
}
