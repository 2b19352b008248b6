/* Rows of one length, rows that may stop short, and grids drawn with spaces, whose rows do. */
#include <string.h>

#include "life/format/private.h"

void life_rows_add_cell(struct life_rows *rows, struct life_parse *parse, unsigned state)
{
    const size_t word = rows->count / 64, bit = rows->count % 64;
    if (bit == 0) {
        rows->words = memory_grow(rows->words, &rows->capacity, word + 1, sizeof *rows->words);
        rows->words[word] = 0;
    }
    rows->words[word] |= (uint64_t)(state % 2) << bit;
    for (unsigned higher = 1; state >> higher; higher++) {
        if (state >> higher & 1)
            life_tree_set(life_parse_bit(parse, higher), (int64_t)rows->count,
                          (int64_t)parse->board.height, true);
    }
    rows->count++;
}

bool life_rows_end_row(struct life_rows *rows, struct life_parse *parse, const struct line *line)
{
    struct life_board *board = &parse->board;
    const size_t count = rows->count;
    rows->count = 0;
    if (board->height > 0 && count != board->width) {
        error_describe(parse->error, line_position(line, NULL),
                       P_("this row has %zu cell, but the first has %zu",
                          "this row has %zu cells, but the first has %zu", count),
                       count, board->width);
        return error_suggest(parse->error, LIFE_READ_PLAINTEXT);
    }
    if (!(board->height > 0 ? life_board_add_row(board, parse->error)
                            : life_board_create(board, count, 1, parse->error)))
        return life_parse_blame(parse, line, NULL);
    memcpy(life_board_row(board, board->height - 1), rows->words,
           board->stride * sizeof *rows->words);
    return true;
}

bool life_rows_check_spacing(struct life_rows *rows, struct life_parse *parse,
                             const struct line *line)
{
    const uint64_t blank_lines = rows->blank_lines;
    rows->blank_lines = 0;
    if (parse->board.height <= 1)
        rows->spacing = blank_lines;
    return blank_lines == rows->spacing ||
           error_at(parse->error, line_position(line, NULL),
                    _("blank lines split these rows; remove them, or put a line '%%%%' above each "
                      "grid if there are several"));
}

bool life_rows_second_grid(struct life_parse *parse, const struct line *line)
{
    return error_at(parse->error, line_position(line, NULL),
                    _("text follows the grid; remove it, or put a line '%%%%' above each grid if "
                      "there are several"));
}

bool life_punctuate(char punctuation[LIFE_PUNCTUATION_SIZE], const char *text, size_t size)
{
    const size_t length = strlen(punctuation);
    if (size >= LIFE_PUNCTUATION_SIZE - length)
        return false;
    memcpy(punctuation + length, text, size);
    punctuation[length + size] = '\0';
    return true;
}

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
                unsigned state;
                if (!life_symbol_take(parse, line, &at, &state) ||
                    !life_parse_add_states(parse, life_parse_advance(x, *count + taken), y, 1,
                                           state & ~1U))
                    return false;
                cells |= (uint64_t)(state % 2) << taken;
            }
        }
        if (!life_parse_add_word(parse, life_parse_advance(x, *count), y, cells))
            return life_parse_blame(parse, line, NULL);
        *count += taken;
    }
    return true;
}

/* The shape of a grid drawn with spaces. */
struct drawing {
    uint64_t lines, width;
    uint64_t top, bottom; /* the lines that are not wholly empty lie from one up to the other */
    struct position uneven;
    bool has_trailing_spaces;
};

static bool read_drawing_row(struct life_parse *parse, const struct line *line,
                             struct drawing *drawing)
{
    const uint64_t y = drawing->lines++;
    uint64_t count;
    if (!life_ragged_row(parse, line, line->text, 0, (int64_t)y, &count))
        return false;
    if (text_is_blank(*parse->spelling.grid.alive) && line->trimmed > 0 &&
        !life_parse_add_run(parse, (int64_t)count, (int64_t)y, line->trimmed))
        return false;
    count += line->trimmed;
    drawing->has_trailing_spaces |= line->trimmed > 0;
    if (count == 0)
        return true;
    if (drawing->width == 0)
        drawing->top = y;
    else if (!drawing->uneven.line && (count != drawing->width || y != drawing->bottom))
        drawing->uneven = line_position(line, NULL);
    drawing->width = MAX(drawing->width, count);
    drawing->bottom = y + 1;
    return true;
}

/* Editors strip the spaces that end a line. If they have, even an empty line is a row. */
bool life_drawing_read(struct life_parse *parse)
{
    struct drawing drawing = {0};
    for (struct line line; life_source_line(parse->source, &line);) {
        if (!read_drawing_row(parse, &line, &drawing))
            return false;
    }
    if (!drawing.uneven.line && !drawing.has_trailing_spaces &&
        drawing.bottom - drawing.top < drawing.lines)
        drawing.uneven = reader_position(parse->source->reader);
    if (drawing.uneven.line) {
        drawing.top = 0;
        drawing.bottom = drawing.lines;
        error_warn(drawing.uneven,
                   _("rows differ in length; they were filled out with dead cells to %jux%ju"),
                   (uintmax_t)drawing.width, (uintmax_t)drawing.lines);
    }
    if (!life_board_create(&parse->board, drawing.width, drawing.bottom - drawing.top,
                           parse->error))
        return false;
    life_tree_view(life_parse_tree(parse), 0, (int64_t)drawing.top, 0, &parse->board);
    return life_parse_shift(parse, 0, -(int64_t)drawing.top);
}

bool life_table_scan_number(const char **at, uint64_t *number)
{
    const char *start = *at + strspn(*at, " \""), *end = start;
    if (!number_scan(&end, number) || (*start == '0' && end > start + 1) ||
        (*end && !strchr(LIFE_SEPARATORS, *end)))
        return false;
    end += *end == '"';
    end += strspn(end, " ");
    end += *end && strchr("\t,;", *end);
    *at = end + strspn(end, " ");
    return true;
}
