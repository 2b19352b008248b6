/* How a board's edges join, and Golly's suffix that says so. */
#include "life/life.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"

/* Golly's letter for each topology, in the enum's order. The plane has none. */
static const char letters[] = "TP KCS";

static int64_t modulo(int64_t value, int64_t size)
{
    return (value % size + size) % size;
}

/* The top edge is sewn to the left one, and the right to the bottom. A corner meets itself. */
static void wrap_sphere(int64_t size, int64_t *x, int64_t *y)
{
    /* Four turned copies of the board make a square that repeats. */
    const int64_t across = modulo(*x, 2 * size), down = modulo(*y, 2 * size);
    const int64_t near_x = MIN(across, 2 * size - 1 - across);
    const int64_t near_y = MIN(down, 2 * size - 1 - down);
    const bool turned = (across < size) != (down < size);
    *x = turned ? near_y : near_x;
    *y = turned ? near_x : near_y;
}

/* How many edges lie between a place and the board; negative to the left or above. */
static int64_t crossings(int64_t place, int64_t size)
{
    return size ? (place - modulo(place, size)) / size : 0;
}

/*
 * Where a cell lands along an edge, having crossed it that many times.
 * Along a twist the shift goes the way Golly runs it, which is not the way its manual draws it.
 */
static int64_t slide(int64_t along, int64_t size, int64_t times, bool twisted, int64_t shift)
{
    if (size == 0)
        return along;
    if (twisted)
        return modulo(times % 2 ? size - 1 - along - shift : along, size);
    return modulo(along + times % size * shift, size);
}

bool life_universe_wrap(const struct life_universe *universe, int64_t *x, int64_t *y)
{
    const int64_t width = (int64_t)universe->width;
    const int64_t height = (int64_t)universe->height;
    if (universe->topology == LIFE_SPHERE) {
        wrap_sphere(width, x, y);
        return true;
    }
    const int64_t side_x = crossings(*x, width), side_y = crossings(*y, height);
    const bool cross = universe->topology == LIFE_CROSS;
    const bool klein = universe->topology == LIFE_KLEIN;
    *x = slide(*x, width, side_y, cross || (klein && !universe->twist_sides), universe->shift_x);
    *y = slide(*y, height, side_x, cross || (klein && universe->twist_sides), universe->shift_y);
    return universe->topology != LIFE_BOX || (side_x == 0 && side_y == 0);
}

static bool side_holds(uint64_t size, int64_t first, int64_t start, uint64_t length)
{
    const uint64_t offset = (uint64_t)start - (uint64_t)first;
    return size == 0 || (offset <= size && length <= size - offset);
}

bool life_universe_holds(const struct life_universe *universe, struct life_rect rect)
{
    const bool centred = life_universe_is_tube(universe);
    return side_holds(universe->width, centred ? life_universe_left(universe) : 0, rect.x,
                      rect.width) &&
           side_holds(universe->height, centred ? life_universe_top(universe) : 0, rect.y,
                      rect.height);
}

/* One half of a suffix, such as 30*+1. */
struct edge {
    uint64_t size;
    bool twisted;
    int64_t shift;
};

static bool scan_edge(const char **text, struct edge *edge)
{
    *edge = (struct edge){0};
    *text = text_skip_blanks(*text);
    if (!number_scan(text, &edge->size) || edge->size > INT64_MAX)
        return false;
    edge->twisted = **text == '*';
    *text += edge->twisted;
    if ((**text == '+' || **text == '-') && !number_scan_signed(text, &edge->shift))
        return false;
    *text = text_skip_blanks(*text);
    return true;
}

static bool scan_suffix(const char *text, enum life_topology *topology, struct edge *top,
                        struct edge *side)
{
    text = text_skip_blanks(text + 1);
    const char *letter = *text ? strchr(letters, text_upper(*text++)) : NULL;
    if (!letter || !scan_edge(&text, top))
        return false;
    *topology = (enum life_topology)(letter - letters);
    *side = (struct edge){.size = top->size};
    if (*text != ',')
        return !*text;
    text++;
    return scan_edge(&text, side) && !*text;
}

/* Why these edges cannot be joined that way, untranslated; or NULL. */
static const char *find_flaw(enum life_topology topology, struct edge top, struct edge side)
{
    if ((top.size == 0 || side.size == 0) && (topology > LIFE_BOX || top.shift || side.shift))
        return N_("only :T and :P can have an endless side (0), and then no shift");
    if (topology == LIFE_SPHERE && top.size != side.size)
        return N_("a sphere must be square");
    if (top.twisted + side.twisted > (topology == LIFE_KLEIN))
        return N_("only a Klein bottle takes a twist (*), on one pair of edges");
    const bool top_may_shift = topology == LIFE_TORUS || top.twisted;
    const bool side_may_shift = topology == LIFE_TORUS || (topology == LIFE_KLEIN && !top.twisted);
    if ((top.shift && (!top_may_shift || side.shift)) || (side.shift && !side_may_shift))
        return N_("a shift goes on one pair of a torus's edges, or on a Klein bottle's twist");
    return NULL;
}

/* As in Golly, any shift along a twist counts as 1, or as none if the edge is of odd length. */
static int64_t reduce_shift(enum life_topology topology, struct edge edge)
{
    const int64_t shift = edge.size ? edge.shift % (int64_t)edge.size : 0;
    return topology == LIFE_KLEIN ? shift != 0 && edge.size % 2 == 0 : shift;
}

bool life_universe_parse(const char *suffix, struct life_universe *universe, struct error *error)
{
    enum life_topology topology;
    struct edge top, side;
    const bool scanned = scan_suffix(suffix, &topology, &top, &side);
    if (scanned && top.size == 0 && side.size == 0) {
        *universe = LIFE_UNBOUNDED;
        return true;
    }
    const char *flaw = scanned ? find_flaw(topology, top, side)
                               : N_("expected :T, :P, :K, :C or :S and a size, as in :T40,30");
    if (flaw)
        return error_set(error, _("the universe '%s' is not supported: %s"),
                         text_excerpt(suffix, strlen(suffix)).text, _(flaw));
    *universe = (struct life_universe){
        .topology = topology,
        .width = top.size,
        .height = side.size,
        .shift_x = reduce_shift(topology, top),
        .shift_y = reduce_shift(topology, side),
        .twist_sides = topology == LIFE_KLEIN && !top.twisted,
    };
    return true;
}

struct edge_text {
    char text[44];
};

static struct edge_text format_edge(uint64_t size, bool twisted, int64_t shift)
{
    struct edge_text edge;
    snprintf(edge.text, sizeof edge.text, shift ? "%ju%s%+jd" : "%ju%s", (uintmax_t)size,
             twisted ? "*" : "", (intmax_t)shift);
    return edge;
}

struct life_universe_text life_universe_format(const struct life_universe *universe)
{
    struct life_universe_text suffix = {{0}};
    if (universe->topology == LIFE_PLANE)
        return suffix;
    const bool klein = universe->topology == LIFE_KLEIN;
    const struct edge_text top =
        format_edge(universe->width, klein && !universe->twist_sides, universe->shift_x);
    const struct edge_text side =
        format_edge(universe->height, klein && universe->twist_sides, universe->shift_y);
    snprintf(suffix.text, sizeof suffix.text,
             universe->topology == LIFE_SPHERE ? ":%c%s" : ":%c%s,%s", letters[universe->topology],
             top.text, side.text);
    return suffix;
}

void life_universe_each_border_place(const struct life_universe *universe,
                                     life_border_visitor *visit, void *context)
{
    const int64_t width = (int64_t)universe->width, height = (int64_t)universe->height;
    for (int64_t y = -1; y <= height; y++) {
        for (int64_t x = -1; x <= width; x += y < 0 || y == height ? 1 : width + 1) {
            int64_t cell_x = x, cell_y = y;
            if (life_universe_wrap(universe, &cell_x, &cell_y))
                visit(context, x, y, (size_t)cell_x, (size_t)cell_y);
        }
    }
}
