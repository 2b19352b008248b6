/* Saving a board from the screen, perhaps over the file that it came from. */
#include "cli/life/life.h"

/* Writes the world in place of the reader's first pattern, and copies all that follows it. */
static bool write_over_first(struct writer *out, const struct life_world *world,
                             struct life_spelling spelling, struct reader *reader,
                             struct error *error)
{
    struct life_source source = {.reader = reader};
    struct life_world first;
    struct life_spelling old;
    bool written = life_read_next(&source, life_input_overrides(), &first, &old, error);
    life_world_free(&first);
    /* Only a pattern's own header can tell it from the next. */
    if (source.format && (old.format != spelling.format || source.format->is_one_line))
        source.left_out = N_("its other patterns");
    spelling.replaces_source = true;
    if (reader_marked(reader))
        writer_marker(out, reader_label(reader));
    written =
        written && life_source_is_whole(&source, error) && life_write(out, world, &spelling, error);
    life_source_copy_rest(&source, out);
    while (reader_next_record(reader)) {
        writer_marker(out, reader_label(reader));
        life_source_copy_rest(&source, out);
    }
    life_source_free(&source);
    return written && reader_check(reader, error);
}

static bool write_file(struct writer *out, const struct life_world *world,
                       const struct life_spelling *spelling, const char *origin,
                       struct error *error)
{
    if (!origin || !files_are_same(origin, out->name))
        return life_write(out, world, spelling, error);
    struct reader *reader = reader_open(origin, error);
    const bool written = reader && write_over_first(out, world, *spelling, reader, error);
    reader_close(reader);
    return written;
}

bool life_save(const struct life_world *world, const struct life_spelling *input, const char *path,
               const char *origin, struct error *error)
{
    struct writer *out = writer_open(path, error);
    if (!out)
        return false;
    const struct life_spelling spelling = life_output_spelling(world, input, path);
    if (write_file(out, world, &spelling, origin, error))
        return writer_close(out, error);
    writer_discard(out);
    return false;
}
