/* Writing run-length encoding, in lines of at most 70 characters, broken where Golly breaks them.
 */
#include "life/format/formats.h"

enum { LONGEST_LINE = 70, LONGEST_TOKEN = 24, LONGEST_RUN = 3 * (LONGEST_TOKEN + 1) };

struct encoder {
    struct writer *writer;
    int64_t left, x, y; /* the pattern's left edge, and the cell that comes next */
    size_t column;
};

/* Writes a count and a symbol at `out`, and returns their end. */
static inline char *put(struct encoder *encoder, char *out, uint64_t count, char symbol)
{
    size_t digits = count > 1;
    for (uint64_t rest = count; rest >= 10; rest /= 10)
        digits++;
    if (encoder->column + digits >= LONGEST_LINE) {
        *out++ = '\n';
        encoder->column = 0;
    }
    encoder->column += digits + 1;
    /* A count of 1 is written too, and the symbol then takes its place: that saves a branch. */
    for (size_t i = digits; count >= 10; count /= 10)
        out[--i] = (char)('0' + count % 10);
    out[0] = (char)('0' + count);
    out[digits] = symbol;
    return out + digits + 1;
}

static void write_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct encoder *encoder = context;
    char *const room = writer_reserve(encoder->writer, LONGEST_RUN);
    char *out = room;
    if (y > encoder->y) {
        out = put(encoder, out, (uint64_t)y - (uint64_t)encoder->y, '$');
        encoder->x = encoder->left;
        encoder->y = y;
    }
    if (x > encoder->x)
        out = put(encoder, out, (uint64_t)x - (uint64_t)encoder->x, 'b');
    out = put(encoder, out, length, 'o');
    encoder->x = x + (int64_t)length;
    writer_advance(encoder->writer, (size_t)(out - room));
}

bool life_rle_write(const struct life_page *page, struct error *error)
{
    (void)error;
    struct writer *writer = page->writer;
    const struct life_rect bounds = page->bounds;
    if (!page->spelling->bare) {
        writer_printf(writer, "#CXRLE Pos=%jd,%jd", (intmax_t)page->x, (intmax_t)page->y);
        if (page->generation)
            writer_printf(writer, " Gen=%ju", (uintmax_t)page->generation);
        writer_putc(writer, '\n');
    }
    writer_printf(writer, "x = %ju, y = %ju, rule = %s\n", (uintmax_t)bounds.width,
                  (uintmax_t)bounds.height, page->rule);
    struct encoder encoder = {writer, bounds.x, bounds.x, bounds.y, 0};
    life_world_each_run(page->world, write_run, &encoder);
    writer_puts(writer, encoder.column < LONGEST_LINE ? "!\n" : "\n!\n");
    return true;
}
