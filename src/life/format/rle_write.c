/* Writing run-length encoding; see rle.c. */
#include "life/format/private.h"
#include "life/table/table.h"

/* Lines are written at most 70 characters long, and broken where Golly breaks them. */
enum { LONGEST_LINE = 70, LONGEST_TOKEN = 24, LONGEST_RUN = 3 * (LONGEST_TOKEN + 1) };

struct encoder {
    struct writer *writer;
    int64_t left, x, y;     /* the pattern's left edge, and the cell that comes next */
    size_t column, longest; /* where states may take two letters, a line leaves room for that */
};

/* Writes a count and a symbol at `out`, and returns their end. */
static inline char *put(struct encoder *encoder, char *out, uint64_t count, char symbol)
{
    size_t digits = count > 1;
    for (uint64_t rest = count; rest >= 10; rest /= 10)
        digits++;
    if (encoder->column + digits >= encoder->longest) {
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

/* Writes what lies between the last run and (x, y). */
static inline char *put_gap(struct encoder *encoder, char *out, int64_t x, int64_t y, char dead)
{
    if (y > encoder->y) {
        out = put(encoder, out, (uint64_t)y - (uint64_t)encoder->y, '$');
        encoder->x = encoder->left;
        encoder->y = y;
    }
    return x > encoder->x ? put(encoder, out, (uint64_t)x - (uint64_t)encoder->x, dead) : out;
}

static void write_run(void *context, int64_t x, int64_t y, uint64_t length)
{
    struct encoder *encoder = context;
    char *const room = writer_reserve(encoder->writer, LONGEST_RUN);
    const char *end = put(encoder, put_gap(encoder, room, x, y, 'b'), length, 'o');
    encoder->x = x + (int64_t)length;
    writer_advance(encoder->writer, (size_t)(end - room));
}

static void write_state_run(void *context, int64_t x, int64_t y, uint64_t length, unsigned state)
{
    enum { LETTERS = 24 };
    struct encoder *encoder = context;
    char *const room = writer_reserve(encoder->writer, LONGEST_RUN);
    char *out = put_gap(encoder, room, x, y, '.');
    const char letter = (char)('A' + (state - 1) % LETTERS);
    const bool is_pair = state > LETTERS;
    out = put(encoder, out, length, (char)(is_pair ? 'o' + (char)((state - 1) / LETTERS) : letter));
    *out = letter;
    out += is_pair;
    encoder->column += is_pair;
    encoder->x = x + (int64_t)length;
    writer_advance(encoder->writer, (size_t)(out - room));
}

bool life_write_rle(struct writer *writer, const struct life_world *world,
                    const struct life_spelling *spelling, struct error *error)
{
    const struct life_heading heading = life_heading_of(world, spelling);
    (void)error;
    const struct life_rect bounds = heading.bounds;
    if (!spelling->bare || heading.generation) {
        writer_puts(writer, "#CXRLE");
        if (!spelling->bare)
            writer_printf(writer, " Pos=%jd,%jd", (intmax_t)heading.x, (intmax_t)heading.y);
        if (heading.generation)
            writer_printf(writer, " Gen=%ju", (uintmax_t)heading.generation);
        writer_putc(writer, '\n');
    }
    life_write_comments(writer, spelling, LIFE_RLE_TAGS);
    writer_printf(writer, "x = %ju, y = %ju, rule = %s\n", (uintmax_t)bounds.width,
                  (uintmax_t)bounds.height, heading.rule);
    struct encoder encoder = {writer,   bounds.x, bounds.x,
                              bounds.y, 0,        LONGEST_LINE - (world->higher != NULL)};
    if (world->higher)
        life_world_each_state_run(world, write_state_run, &encoder);
    else
        life_world_each_run(world, write_run, &encoder);
    writer_puts(writer, encoder.column < encoder.longest ? "!\n" : "\n!\n");
    if (world->rule.file && world->rule.file->text)
        life_write_lines(writer, world->rule.file->text);
    return true;
}
