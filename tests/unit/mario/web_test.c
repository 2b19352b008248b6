/* The warning about the web Runner, against that program's rule written out plainly. */
#include <string.h>
#include <uchar.h>

#include "base/base.h"
#include "mario/mario.h"
#include "unit.h"

enum { LINES_MAX = 40, UNITS_MAX = 200 };

struct web_level {
    char16_t lines[LINES_MAX][UNITS_MAX]; /* the top one first, padded with zeros */
    size_t height, width;
};

/* Only the spaces that random_text uses. */
static bool is_trimmed(char16_t unit)
{
    return unit == ' ' || unit == '\t' || unit == '\r' || unit == '\n' || unit == 0xA0 ||
           unit == 0xFEFF;
}

static struct web_level read_as_web_runner(const char *text)
{
    char16_t units[LINES_MAX * UNITS_MAX];
    size_t count = 0;
    text += text_starts_with(text, "\uFEFF") ? 3 : 0;
    for (uint32_t c; *text;) {
        text += text_decode(text, strlen(text), &c);
        if (c > 0xFFFF)
            units[count++] = 0xD800;
        units[count++] = c > 0xFFFF ? 0xDC00 : c;
    }
    while (count > 0 && is_trimmed(units[count - 1]))
        count--;
    struct web_level level = {.height = 1};
    for (size_t i = 0, x = 0; i < count; i++) {
        if (units[i] == '\n') {
            level.height++;
            x = 0;
        } else if (units[i] != '\r' || units[i + 1] != '\n') {
            level.lines[level.height - 1][x++] = units[i];
            level.width = MAX(level.width, (x + 2) / 3);
        }
    }
    return level;
}

static enum mario_block web_cell(const struct web_level *level, size_t x, size_t y)
{
    for (enum mario_block block = 0; y < level->height && block < MARIO_GAP; block++) {
        const char16_t *cell = &level->lines[level->height - 1 - y][3 * x];
        if (cell[0] == '[' && cell[1] == mario_block_text(block)[1] && cell[2] == ']')
            return block;
    }
    return MARIO_GAP;
}

static bool differ(const struct mario_level *ours, const struct web_level *theirs)
{
    for (size_t y = 0; y < LINES_MAX; y++) {
        for (size_t x = 0; x < ours->width; x++) {
            const enum mario_block block =
                y < ours->height ? mario_level_cell(ours, x, y) : MARIO_GAP;
            if (block != web_cell(theirs, x, y))
                return true;
        }
    }
    return ours->width != theirs->width;
}

#define ANY(random, ...)                                                                           \
    ((const char *[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

static void add_litter(struct buffer *text, struct random *random, unsigned one_in)
{
    while (random_below(random, one_in) == 0)
        buffer_puts(text, ANY(random, " ", " ", "   ", "\t", "\u00A0", "\u200B", "\uFEFF", "\033[m",
                              "\x1A"));
}

static void random_text(struct buffer *text, struct random *random)
{
    const char *end = ANY(random, "\n", "\n", "\n", "\r\n", "\r\n", "\r");
    const char *margin = random_below(random, 10) ? "" : ANY(random, " ", "   ", "→ ");
    const bool spaced = random_below(random, 12) == 0;
    buffer_puts(text, ANY(random, "", "", "\uFEFF"));
    while (random_below(random, 3) == 0) {
        buffer_puts(text, ANY(random, "", "        ", "Léa", "My level 😀", "──────────", "```"));
        add_litter(text, random, 5);
        buffer_puts(text, random_below(random, 6) ? end : "\n");
    }
    for (unsigned rows = 1 + random_below(random, 3); rows > 0; rows--) {
        buffer_puts(text, margin);
        for (unsigned cells = 1 + random_below(random, 4); cells > 0; cells--) {
            add_litter(text, random, 40);
            buffer_puts(text, ANY(random, "", "", "", "", "   ", "\u00A0 \u00A0"));
            buffer_puts(text, mario_block_text(random_below(random, MARIO_GAP)));
        }
        add_litter(text, random, 4);
        buffer_printf(text, "%s%s", end, spaced ? end : "");
    }
    while (random_below(random, 4) == 0) {
        add_litter(text, random, 3);
        buffer_puts(text, ANY(random, "", "\n", "\n", "\r", "```\n", "                    \n"));
    }
}

static bool warned;

static void note_warning(const struct error *warning)
{
    warned |= strstr(warning->message, "Runner") != NULL;
}

START_TEST(it_warns_exactly_when_the_levels_differ)
{
    error_on_warning(note_warning);
    struct mario_level level = {0};
    size_t outcomes[2] = {0};
    for (uint64_t index = 0; index < 30000; index++) {
        struct random random = random_start(1, index);
        struct buffer text = {0};
        random_text(&text, &random);
        struct reader *reader = reader_open_memory("level", text.data, text.length);
        struct error error;
        warned = false;
        if (mario_level_read(&level, reader, &error)) {
            const struct web_level theirs = read_as_web_runner(buffer_string(&text));
            unit_require(warned == differ(&level, &theirs), "text %ju, warned %d:\n%s",
                         (uintmax_t)index, warned, text.data);
            outcomes[warned]++;
        }
        reader_close(reader);
        buffer_free(&text);
    }
    mario_level_free(&level);
    ck_assert_uint_gt(outcomes[false], 5000);
    ck_assert_uint_gt(outcomes[true], 5000);
}
END_TEST

UNIT_TESTS(it_warns_exactly_when_the_levels_differ)
