/*
 * The dense engine's kernel.
 *
 * In a board, a cell's neighbours to the left and right are other bits of the same word, and
 * shifting them into line would cost a third of the work. So the patch is first rearranged until
 * every neighbour is the same bit of another byte:
 *
 *   - It is cut into 8 bands, one above the other. Bit i of every byte belongs to band i.
 *   - A "line" holds one row of all 8 bands, a byte for each column.
 *   - A line's columns are dealt out to 8 planes: column x is byte x / 8 of plane x % 8.
 *
 * Neighbours above and below are then in the adjacent lines, and those to the sides in the
 * adjacent planes. Plane 0's left neighbour is plane 7 read one byte earlier, and the like on the
 * right. Getting there is an 8x8 bit transposition, paid once for many generations.
 *
 * Before each generation, the places just outside the patch ("ghosts") are given the cells of the
 * far edge, or dead ones. A new line overwrites the old one two places back, which is still in the
 * fastest cache; generations go down and up by turns, so that the lines do not drift away.
 */
#include "life/engine/kernel/private.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a row's words are read as bytes");

enum { BANDS = 8, PLANES = 8 };

struct layout {
    ptrdiff_t used;  /* bytes of a plane that are computed */
    ptrdiff_t plane; /* bytes from a plane to the next, with one vector of room for ghosts */
    ptrdiff_t line;
    ptrdiff_t lines;
    uint8_t *first;                      /* line */
    ptrdiff_t last_column, ghost_column; /* offsets within a line */
    uint8_t side_mask;                   /* what the side ghosts keep of the far edge */
};

static ptrdiff_t column_offset(const struct layout *layout, size_t x)
{
    return (ptrdiff_t)(x % PLANES) * layout->plane + (ptrdiff_t)(x / PLANES);
}

static struct layout layout_of(const struct life_patch *patch)
{
    struct layout layout = {
        .used = (ptrdiff_t)((patch->width - 1) / PLANES / VECTOR_BYTES + 1) * VECTOR_BYTES,
        .lines = (ptrdiff_t)(patch->height + BANDS - 1) / BANDS,
        .side_mask = patch->wrap_x ? 0xFF : 0,
    };
    layout.plane = layout.used + VECTOR_BYTES;
    layout.line = PLANES * layout.plane;
    layout.first = (uint8_t *)patch->scratch + (patch->generation % 2 ? 1 : 3) * layout.line;
    layout.last_column = column_offset(&layout, patch->width - 1);
    layout.ghost_column = column_offset(&layout, patch->width);
    return layout;
}

/* Turns 8 rows into 8 planes, or back. */
static void transpose(const struct layout *layout, uint8_t *line)
{
    for (ptrdiff_t at = 0; at < layout->used; at += VECTOR_BYTES) {
        lanes planes[PLANES];
        UNROLL(8)
        for (ptrdiff_t i = 0; i < PLANES; i++)
            planes[i] = load(line + at + i * layout->plane);
        UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            swap_bits(&planes[i], &planes[i + 4], 4, EVERY_BYTE(0x0F));
        UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            swap_bits(&planes[i + (i & 2)], &planes[i + (i & 2) + 2], 2, EVERY_BYTE(0x33));
        UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            swap_bits(&planes[2 * i], &planes[2 * i + 1], 1, EVERY_BYTE(0x55));
        UNROLL(8)
        for (ptrdiff_t i = 0; i < PLANES; i++)
            store(line + at + i * layout->plane, planes[i]);
    }
}

INLINE void set_side_ghosts(const struct layout *layout, uint8_t *line)
{
    line[(PLANES - 1) * layout->plane - 1] = line[layout->last_column] & layout->side_mask;
    line[layout->ghost_column] = line[0] & layout->side_mask;
}

/* The line above the first is the last, one band up; the line below the last, likewise. */
static void set_ghost_lines(const struct life_patch *patch, const struct layout *layout)
{
    uint8_t *first = layout->first;
    const size_t lines = (size_t)layout->lines;
    const uint8_t *last = first + (layout->lines - 1) * layout->line;
    const uint8_t *bottom = first + (ptrdiff_t)((patch->height - 1) % lines) * layout->line;
    const size_t bottom_band = (patch->height - 1) / lines;
    uint8_t *above = first - layout->line;
    uint8_t *below = first + layout->lines * layout->line;
    /* Unless the height divides evenly, the patch ends inside a band. */
    uint8_t *beyond = first + (ptrdiff_t)((patch->height - 1) % lines + 1) * layout->line;
    const uint64_t wrapped = patch->wrap_y ? EVERY_BYTE(1) : 0;
    const lanes beyond_band = (lanes){0} + (EVERY_BYTE(1) << bottom_band);

    for (ptrdiff_t at = 0, size = layout->line; at < size; at += VECTOR_BYTES) {
        const lanes top = load(first + at);
        store(above + at, (load(last + at) << 1 & EVERY_BYTE(0xFE)) |
                              (load(bottom + at) >> bottom_band & wrapped));
        store(below + at, top >> 1);
        store(beyond + at, choose(beyond_band, (top & wrapped) << bottom_band, load(beyond + at)));
    }
}

/* Computes one line from the three around `middle`, and stores it two lines back. */
INLINE void step_line(struct kernel_rule rule, const struct layout *layout, uint8_t *middle,
                      ptrdiff_t forward)
{
    /* A rule that only counts cannot tell up from down, which spares a register. */
    const ptrdiff_t down = rule.by_program ? layout->line : forward;
    const uint8_t *above = middle - down, *below = middle + down;
    uint8_t *next = middle - 2 * forward;
#define TRIPLE_AT(at) triple_of(load(above + (at)), load(middle + (at)), load(below + (at)))
    for (ptrdiff_t start = 0; start < layout->used; start += VECTOR_BYTES) {
        struct triple left = TRIPLE_AT(start + (PLANES - 1) * layout->plane - 1);
        struct triple own = TRIPLE_AT(start);
        ptrdiff_t at = start;
        UNROLL(8)
        for (size_t plane = 0; plane < PLANES; plane++, at += layout->plane) {
            /* Hides `at` from the optimiser, which would keep all 32 addresses and spill them. */
            __asm__("" : "+r"(at));
            const struct triple right =
                TRIPLE_AT(plane < PLANES - 1 ? at + layout->plane : start + 1);
            __builtin_prefetch(middle + 2 * forward + at);
            step_cells(rule, left, own, right, next + at);
            left = own;
            own = right;
        }
    }
#undef TRIPLE_AT
    finish_cells(rule);
    set_side_ghosts(layout, next);
}

INLINE void step_lines(struct kernel_rule rule, const struct layout *shared, uint8_t *line,
                       ptrdiff_t forward)
{
    /* The compiler keeps a local copy in registers, as no store can change it. */
    const struct layout layout = *shared;
    for (ptrdiff_t i = 0; i < layout.lines; i++, line += forward)
        step_line(rule, &layout, line, forward);
}

static uint64_t *row_in(const struct layout *layout, uint8_t *line, size_t band)
{
    return (void *)(line + (ptrdiff_t)band * layout->plane);
}

static void load_patch(struct life_patch *patch)
{
    patch->generation = 0;
    const struct layout layout = layout_of(patch);
    for (ptrdiff_t i = 0; i < layout.lines; i++) {
        uint8_t *line = layout.first + i * layout.line;
        for (size_t band = 0, y = (size_t)i; y < patch->height; band++, y += (size_t)layout.lines)
            patch->fetch(patch, y, row_in(&layout, line, band));
        transpose(&layout, line);
        set_side_ghosts(&layout, line);
    }
}

static void step_patch(struct life_patch *patch)
{
    const struct layout layout = layout_of(patch);
    set_ghost_lines(patch, &layout);
    const struct life_circuit *circuit = life_circuit_after(patch->circuit, patch->generation);
    const bool down = patch->generation++ % 2 == 0;
    uint8_t *start = layout.first + (down ? 0 : layout.lines - 1) * layout.line;
    WITH_RULE(step_lines, circuit, &layout, start, down ? layout.line : -layout.line);
}

static void unload_patch(const struct life_patch *patch)
{
    const struct layout layout = layout_of(patch);
    for (ptrdiff_t i = 0; i < layout.lines; i++) {
        uint8_t *line = layout.first + i * layout.line;
        transpose(&layout, line);
        for (size_t band = 0, y = (size_t)i; y < patch->height; band++, y += (size_t)layout.lines)
            patch->deliver(patch, y, row_in(&layout, line, band));
    }
}

const struct life_patch_kernel KERNEL(life_patch_kernel) = {load_patch, step_patch, unload_patch};
