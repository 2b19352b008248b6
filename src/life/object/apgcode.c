/*
 * Reading and writing apgcodes.
 *
 * The cells are cut into strips five rows high, with z between them. Each column of a strip is a
 * digit in base 32, whose lowest bit is the top cell. Blank columns at a strip's end are left
 * out; elsewhere w stands for two, x for three, and y and a digit in base 36 for 4 to 39.
 * Of the spellings of every phase in all eight orientations, the apgcode takes the shortest, and
 * of those the first in ASCII order.
 */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/object/private.h"

enum { STRIP_ROWS = 5, COLUMN_DIGITS = 1 << STRIP_ROWS, LEAST_Y = 4, MOST_Y = 39 };

/* The longest period, the longest side of a phase, and the most cells in all phases together. */
static const struct life_motion_limits limits = {1 << 20, 1024, 1 << 27};

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Where the cells start, or NULL. */
static const char *scan_prefix(const char *text, uint64_t *number)
{
    if (text[0] != 'x' || !text[1] || !strchr("spq", text[1]))
        return NULL;
    text += 2;
    return number_scan(&text, number) && *text == '_' ? text + 1 : NULL;
}

bool life_apgcode_opens(const char *text)
{
    uint64_t number;
    return scan_prefix(text, &number) != NULL;
}

/* Measures the cells, and draws them if there is a board. Returns where the spelling ends. */
static const char *read_cells(const char *at, struct life_rect *size, struct life_board *board)
{
    for (size_t x = 0, top = 0; *at && strchr(digits, *at); at++) {
        const unsigned digit = (unsigned)(strchr(digits, *at) - digits);
        if (*at == 'z') {
            x = 0;
            top += STRIP_ROWS;
        } else if (*at == 'y') {
            if (!at[1] || !strchr(digits, at[1]))
                break;
            x += LEAST_Y + (size_t)(strchr(digits, *++at) - digits);
        } else if (digit >= COLUMN_DIGITS) {
            x += *at == 'w' ? 2 : 3;
        } else {
            for (size_t row = 0; digit >> row; row++) {
                size->width = MAX(size->width, x + 1);
                size->height = MAX(size->height, top + row + 1);
                if (board)
                    life_board_set(board, x, top + row, digit >> row & 1);
            }
            x++;
        }
    }
    return at;
}

bool life_apgcode_decode(const char *text, struct life_board *board, struct error *error)
{
    uint64_t number;
    const char *cells = scan_prefix(text, &number);
    if (!cells || !*cells)
        return error_set(error, _("expected an apgcode, such as xq4_153, not '%s'"),
                         text_excerpt(text, strlen(text)).text);
    struct life_rect size = {.width = 1, .height = 1};
    const char *end = read_cells(cells, &size, NULL);
    const struct position at_end = {.column = (size_t)(end - text) + 1};
    if (*end == 'y')
        return error_at(error, at_end, _("in an apgcode, a digit or a small letter must follow y"));
    if (*end)
        return error_at(error, at_end,
                        _("an apgcode spells its cells in digits and small letters, not '%s'"),
                        text_character(end).text);
    if (!life_board_create(board, size.width, size.height, error))
        return false;
    read_cells(cells, &size, board);
    const uint64_t population = life_board_population(board);
    if (text[1] != 's' || population == number)
        return true;
    life_board_free(board);
    return error_set(error, _("the apgcode gives a population of %ju, but spells one of %ju"),
                     (uintmax_t)number, (uintmax_t)population);
}

static char *spell_blanks(char *at, size_t blanks)
{
    for (size_t some; blanks >= LEAST_Y; blanks -= some) {
        some = MIN(blanks, MOST_Y);
        *at++ = 'y';
        *at++ = digits[some - LEAST_Y];
    }
    if (blanks > 0)
        *at++ = "0wx"[blanks - 1];
    return at;
}

/* The strips are drawn in the buffer, then spelled in place: the text is never the longer. */
static void spell(const struct life_cell_list *list, struct life_rect bounds, unsigned orientation,
                  struct buffer *text)
{
    const bool swap = orientation & LIFE_TRANSPOSE;
    const size_t width = swap ? bounds.height : bounds.width;
    const size_t height = swap ? bounds.width : bounds.height;
    const size_t strips = (height + STRIP_ROWS - 1) / STRIP_ROWS;
    text->length = 0;
    char *at = buffer_reserve(text, strips + strips * width + 1);
    uint8_t *columns = memset(at + strips, 0, strips * width);
    for (size_t i = 0; i < list->count; i++) {
        const size_t x = (size_t)(life_cell_x(list->cells[i]) - bounds.x);
        const size_t y = (size_t)(life_cell_y(list->cells[i]) - bounds.y);
        size_t column = swap ? y : x, row = swap ? x : y;
        column = orientation & LIFE_FLIP_X ? width - 1 - column : column;
        row = orientation & LIFE_FLIP_Y ? height - 1 - row : row;
        columns[row / STRIP_ROWS * width + column] |= (uint8_t)(1 << row % STRIP_ROWS);
    }
    for (size_t strip = 0; strip < strips; strip++) {
        if (strip > 0)
            *at++ = 'z';
        for (size_t x = 0, written = 0; x < width; x++) {
            const uint8_t column = *columns++;
            if (column) {
                at = spell_blanks(at, x - written);
                *at++ = digits[column];
                written = x + 1;
            }
        }
    }
    text->length = (size_t)(at - text->data);
}

static void keep_better(struct buffer *best, const struct buffer *text)
{
    if (best->length == 0 || text->length < best->length ||
        (text->length == best->length && memcmp(text->data, best->data, text->length) < 0)) {
        best->length = 0;
        buffer_append(best, text->data, text->length);
    }
}

char *life_apgcode_of_list(const struct life_cell_list *list, const struct life_rule *rule,
                           struct life_motion motion, size_t longest)
{
    if (list->count == 0)
        return memory_copy_string("xs0_0");
    struct life_cell_list phase = {0};
    life_cell_list_assign(&phase, list);
    struct buffer best = {0}, text = {0};
    bool fits = true;
    for (uint64_t age = 0; fits && age < motion.period; age++) {
        const struct life_rect bounds = life_cell_list_bounds(&phase);
        fits = MAX(bounds.width, bounds.height) <= limits.side;
        /* A code is read as generation 0, when a background that blinks is dead. */
        const bool counts = fits && !(phase.inverted && life_rule_blinks(rule));
        for (unsigned orientation = 0; counts && orientation < LIFE_ORIENTATIONS; orientation++) {
            spell(&phase, bounds, orientation, &text);
            keep_better(&best, &text);
        }
        life_cell_list_step(&phase, rule);
    }
    const char *kind = motion.move ? "q" : motion.period > 1 ? "p" : "s";
    const uintmax_t number = *kind == 's' ? list->count : motion.period;
    text.length = 0;
    if (fits && best.length <= longest)
        buffer_printf(&text, "x%s%ju_%s", kind, number, buffer_string(&best));
    else
        buffer_printf(&text, "ov_%s%ju", kind, number);
    char *code = memory_copy_string(buffer_string(&text));
    life_cell_list_free(&phase);
    buffer_free(&best);
    buffer_free(&text);
    return code;
}

/* Turns a torus until its widest gap between rows is at the edge, then swaps its two axes. */
static void roll_and_swap(struct life_cell_list *list, int64_t height)
{
    int64_t top = 0, widest = 0, above = life_cell_y(list->cells[list->count - 1]) - height;
    for (size_t i = 0; i < list->count; above = life_cell_y(list->cells[i++])) {
        if (life_cell_y(list->cells[i]) - above > widest) {
            top = life_cell_y(list->cells[i]);
            widest = top - above;
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        const life_cell cell = list->cells[i];
        list->cells[i] =
            life_cell_at((life_cell_y(cell) - top + height) % height, life_cell_x(cell));
    }
    life_cell_list_sort(list);
}

static bool find_motion(const struct life_world *world, struct life_cell_list *list,
                        struct life_motion *motion)
{
    const struct life_rect extent = life_world_extent(world);
    if (MAX(extent.width, extent.height) > INT32_MAX / 2 ||
        life_world_population(world) > limits.side * limits.side)
        return false;
    life_cell_list_read(list, world, extent.x, extent.y);
    if (life_find_motion(list, &world->rule, &LIFE_UNBOUNDED, limits, motion))
        return true;
    if (!life_universe_is_plain_torus(&world->universe) || !life_world_is_finite(world))
        return false;
    roll_and_swap(list, (int64_t)extent.height);
    roll_and_swap(list, (int64_t)extent.width);
    return life_find_motion(list, &world->rule, &LIFE_UNBOUNDED, limits, motion);
}

bool life_apgcode_check_rule(const struct life_world *world, struct error *error)
{
    if (world->higher)
        return error_set(error, _("only objects of two states are named, and %s has %u"),
                         life_rule_format(world->rule).text, life_rule_states(&world->rule));
    if (!life_rule_is_isotropic(&world->rule))
        return error_set(error, _("apgcodes need an isotropic rule: one that stays the same when "
                                  "it is turned or mirrored"));
    return !life_rule_has_b0(&world->rule) || world->universe.topology == LIFE_PLANE ||
           error_set(error, _("under a B0 rule, apgcodes need the unbounded plane"));
}

char *life_apgcode_of_world(const struct life_world *world, struct error *error)
{
    if (!life_apgcode_check_rule(world, error))
        return NULL;
    struct life_cell_list list = {0};
    struct life_motion motion;
    char *code = NULL;
    if (find_motion(world, &list, &motion))
        code = life_apgcode_of_list(&list, &world->rule, motion, SIZE_MAX);
    else
        error_describe(error, NOWHERE,
                       _("the pattern has no apgcode: it is not a still life, oscillator or "
                         "spaceship within 1024x1024 cells, a period of 2^20, and 2^27 cells "
                         "in all its phases"));
    life_cell_list_free(&list);
    return code;
}
