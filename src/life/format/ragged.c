/* Rows that may stop short of the pattern's width, and grids drawn with spaces, whose rows do. */
#include "base/macros.h"
#include "base/text.h"
#include "life/format/formats.h"
#include "life/format/symbols.h"

bool life_ragged_row(struct life_parse *parse, const struct line *line, const char *at, int64_t x,
                     int64_t y, uint64_t *count)
{
    const char *end = line->text + line->length;
    for (*count = 0; at < end;) {
        uint64_t cells;
        size_t taken = MIN((size_t)(end - at), 64);
        if (life_symbols_pack(&parse->spelling.grid, at, taken, &cells)) {
            at += taken;
        } else {
            for (cells = 0, taken = 0; taken < 64 && at < end; taken++) {
                bool alive;
                if (!life_symbol_take(parse, line, &at, &alive))
                    return false;
                cells |= (uint64_t)alive << taken;
            }
        }
        if (!life_parse_add_word(parse, life_parse_advance(x, *count), y, cells))
            return life_parse_blame(parse, line, NULL);
        *count += taken;
    }
    return true;
}

/* The shape of a grid drawn with spaces. */
struct sketch {
    uint64_t lines, width;
    uint64_t top, bottom; /* the lines that are not wholly empty lie from one up to the other */
    struct position uneven;
    bool has_trailing_spaces;
};

static bool read_sketch_row(struct life_parse *parse, const struct line *line,
                            struct sketch *sketch)
{
    const uint64_t y = sketch->lines++;
    uint64_t count;
    if (!life_ragged_row(parse, line, line->text, 0, (int64_t)y, &count))
        return false;
    if (text_is_blank(*parse->spelling.grid.alive) && line->trimmed > 0 &&
        !life_parse_add_run(parse, (int64_t)count, (int64_t)y, line->trimmed))
        return false;
    count += line->trimmed;
    sketch->has_trailing_spaces |= line->trimmed > 0;
    if (count == 0)
        return true;
    if (sketch->width == 0)
        sketch->top = y;
    else if (!sketch->uneven.line && (count != sketch->width || y != sketch->bottom))
        sketch->uneven = line_position(line, NULL);
    sketch->width = MAX(sketch->width, count);
    sketch->bottom = y + 1;
    return true;
}

/* Editors strip the spaces that end a line. If they have, even an empty line is a row. */
bool life_sketch_read(struct life_parse *parse)
{
    struct life_world *world = &parse->world;
    struct life_grid_style *style = &parse->spelling.grid;
    struct sketch sketch = {.lines = parse->empty_lines};
    world->tree = life_tree_new();
    for (struct line line; life_parse_line(parse, &line);) {
        if (!read_sketch_row(parse, &line, &sketch))
            return false;
    }
    if (!sketch.uneven.line && !sketch.has_trailing_spaces &&
        sketch.bottom - sketch.top < sketch.lines)
        sketch.uneven = reader_position(parse->reader);
    if (sketch.uneven.line) {
        sketch.top = 0;
        sketch.bottom = sketch.lines;
        error_warn(sketch.uneven,
                   _("rows differ in length; they were filled out with dead cells to %jux%ju"),
                   (uintmax_t)sketch.width, (uintmax_t)sketch.lines);
    }
    if (!life_board_create(&world->board, sketch.width, sketch.bottom - sketch.top, parse->error))
        return false;
    life_tree_view(world->tree, 0, (int64_t)sketch.top, 0, &world->board);
    life_tree_free(world->tree);
    world->tree = NULL;
    *style->between_rows = *style->closing = '\n';
    return true;
}
