/* Every Life format, found by content: a world and its comments survive each format. */

#include "base/base.h"
#include "fuzz.h"
#include "life/format/format.h"

/* A few bytes can describe a vast pattern, which is then only read. */
enum { CELLS_MAX = 1 << 12, BOARD_MAX = 1 << 16 };

static void hash_run(void *hash, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    const uint64_t parts[] = {(uint64_t)x, (uint64_t)y, length, state};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *(uint64_t *)hash = random_mix(*(uint64_t *)hash + parts[i] + 1);
}

static struct writer *describe(const struct life_world *world)
{
    uint64_t cells = 0;
    life_world_each_state_run(world, hash_run, &cells);
    struct writer *out = writer_open_memory();
    writer_printf(out, "%s%s, generation %ju, cells %jx", life_rule_format(world->rule).text,
                  life_universe_format(&world->universe).text, (uintmax_t)world->generation,
                  (uintmax_t)cells);
    return out;
}

static const struct buffer *comments;

static void check_format(const struct life_world *world, const struct life_format *format)
{
    /* Only RLE carries a rule file along. */
    if (!life_format_holds(format, &world->rule) ||
        (world->rule.file && format != &life_format_rle))
        return;
    struct life_spelling spelling = life_spelling_of(format);
    spelling.comments = comments;
    struct writer *out = writer_open_memory();
    struct life_world again;
    struct error error;
    fuzz_require(life_write(out, world, &spelling, &error), "%s", error.message);
    struct reader *back = fuzz_reread(out);
    fuzz_require(life_read(back, NULL, &again, NULL, &error), "%s in:\n%s",
                 error_format(&error).text, writer_text(out));
    fuzz_require_same(describe(world), describe(&again));
    reader_close(back);
    writer_discard(out);
    life_world_free(&again);
}

static void check_world(const struct life_world *world)
{
    if (world->universe.width * world->universe.height > BOARD_MAX)
        return;
    for (const struct life_world *bit = world; bit; bit = bit->higher) {
        if (life_world_population(bit) > CELLS_MAX)
            return;
    }
    check_format(world, &life_format_rle);
    check_format(world, &life_format_106);
    check_format(world, &life_format_macrocell);
    const struct life_rect extent = life_world_extent(world);
    if (extent.width <= BOARD_MAX / extent.height)
        check_format(world, &life_format_cells);
}

static void check_record(struct reader *reader, const void *overrides)
{
    struct life_source source = {.reader = reader};
    comments = &source.comments;
    do {
        struct life_world world;
        struct life_spelling spelling;
        struct error error;
        if (life_read_next(&source, overrides, &world, &spelling, &error))
            check_world(&world);
        life_world_free(&world);
    } while (source.format);
    life_source_free(&source);
}

void fuzz_target(const char *data, size_t size)
{
    const struct life_overrides overrides = {.many = size % 2};
    fuzz_each_record(data, size, check_record, &overrides);
}
