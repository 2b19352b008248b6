/* Turning, moving, cropping and combining worlds. */
#include "life/edit/edit.h"

#include "life/table/table.h"

bool life_edit_open(struct life_edit *edit, const struct life_world *world, struct error *error)
{
    *edit = (struct life_edit){.universe = world->universe};
    const struct life_rect edges = life_sides_of(&edit->universe);
    return life_world_copy(&edit->cells, world, error) &&
           life_world_move(&edit->cells, LIFE_UNBOUNDED, error) &&
           life_world_shift(&edit->cells, edges.x, edges.y, 0, 0, error);
}

void life_edit_free(struct life_edit *edit)
{
    life_world_free(&edit->cells);
}

bool life_edit_finish(struct life_edit *edit, struct life_world *world, struct life_rect *frame,
                      struct error *error)
{
    const struct life_rect edges = life_sides_of(&edit->universe);
    *frame = (struct life_rect){0};
    if (life_universe_is_finite(&edit->universe)) {
        if (!life_world_window(&edit->cells, edges, 0, world, error))
            return false;
        world->generation = edit->cells.generation;
    } else {
        if (edit->asked.width > 0) {
            *frame = life_edit_frame(edit);
            frame->x += edges.x;
            frame->y += edges.y;
        }
        if (!life_world_shift(&edit->cells, 0, 0, edges.x, edges.y, error))
            return false;
        *world = edit->cells;
        edit->cells = (struct life_world){0};
    }
    for (; world; world = world->higher)
        world->universe = edit->universe;
    return true;
}

bool life_edit_orient_cells(struct life_world *cells, enum life_orientation way,
                            struct life_rect frame, struct error *error)
{
    return life_tree_orient(cells->tree, way, frame, error) &&
           (!cells->higher || life_edit_orient_cells(cells->higher, way, frame, error));
}

static void crop(struct life_world *cells, struct life_rect rect)
{
    for (; cells; cells = cells->higher)
        life_tree_crop(cells->tree, rect);
}

/* A rectangle that is never empty, made to span each side that the universe has. */
static struct life_rect span_sides(const struct life_universe *universe, struct life_rect rect)
{
    return (struct life_rect){universe->width ? 0 : rect.x, universe->height ? 0 : rect.y,
                              universe->width ? universe->width : MAX(rect.width, 1),
                              universe->height ? universe->height : MAX(rect.height, 1)};
}

static struct life_rect bounds_of(const struct life_world *cells)
{
    struct life_rect bounds;
    return life_world_bounds(cells, &bounds) ? bounds : (struct life_rect){0};
}

struct life_rect life_edit_frame(const struct life_edit *edit)
{
    return span_sides(&edit->universe, life_rect_unite(edit->asked, bounds_of(&edit->cells)));
}

static bool ask_for(struct life_edit *edit, __int128 x, __int128 y, __int128 width, __int128 height,
                    struct error *error)
{
    edit->asked = (struct life_rect){(int64_t)x, (int64_t)y, (uint64_t)width, (uint64_t)height};
    return (life_is_on_plane(x, width) && life_is_on_plane(y, height)) ||
           error_set(error, _("the pattern passes the limit of 2^62 for coordinates"));
}

static bool check_inside(const struct life_edit *edit, struct error *error)
{
    const struct life_rect bounds = bounds_of(&edit->cells);
    const struct life_rect board = span_sides(&edit->universe, bounds);
    const struct life_rect both = life_rect_unite(board, bounds);
    return (both.width == board.width && both.height == board.height) ||
           error_set(error, _("live cells would fall outside the board of %jux%ju; pad it first"),
                     (uintmax_t)edit->universe.width, (uintmax_t)edit->universe.height);
}

static bool translate(struct life_world *cells, bool down, int64_t distance, struct error *error)
{
    return life_world_shift(cells, 0, 0, down ? 0 : distance, down ? distance : 0, error);
}

static bool slide(const struct life_universe *universe, struct life_world *cells, bool down,
                  int64_t distance, struct error *error);

/* What going `wraps` times round the board does to cells: a twist mirrors, and a shift slides. */
static bool go_round(const struct life_universe *universe, struct life_world *cells, bool down,
                     __int128 wraps, struct error *error)
{
    const int64_t shift = down ? universe->shift_x : universe->shift_y;
    const uint64_t edge = down ? universe->width : universe->height;
    const bool twisted = universe->topology == LIFE_CROSS ||
                         (universe->topology == LIFE_KLEIN && universe->twist_sides != down);
    if (!twisted)
        return shift == 0 || slide(universe, cells, !down, (int64_t)(wraps * shift % edge), error);
    const struct life_rect board = {0, 0, universe->width, universe->height};
    return wraps % 2 == 0 ||
           (life_edit_orient_cells(cells, down ? LIFE_FLIP_X : LIFE_FLIP_Y, board, error) &&
            slide(universe, cells, !down, -shift, error));
}

/* A move along one axis, down or else to the right. */
static bool slide(const struct life_universe *universe, struct life_world *cells, bool down,
                  int64_t distance, struct error *error)
{
    const int64_t size = (int64_t)(down ? universe->height : universe->width);
    if (distance == 0 || size == 0 || universe->topology == LIFE_BOX ||
        universe->topology == LIFE_SPHERE)
        return translate(cells, down, distance, error);
    const int64_t rest = distance % size + (distance % size < 0 ? size : 0);
    const __int128 wraps = ((__int128)distance - rest) / size;

    /* The cells that the rest of the distance takes past the edge go round once more. */
    struct life_rect staying = span_sides(universe, bounds_of(cells));
    *(down ? &staying.height : &staying.width) -= (uint64_t)rest;
    struct life_world crossing;
    if (!life_world_copy(&crossing, cells, error))
        return false;
    crop(cells, staying);
    life_world_combine(&crossing, LIFE_REMOVE, cells);
    const bool slid = translate(cells, down, rest, error) &&
                      go_round(universe, cells, down, wraps, error) &&
                      translate(&crossing, down, rest - size, error) &&
                      go_round(universe, &crossing, down, wraps + 1, error);
    if (slid)
        life_world_combine(cells, LIFE_ADD, &crossing);
    life_world_free(&crossing);
    return slid;
}

bool life_edit_move(struct life_edit *edit, int64_t dx, int64_t dy, struct error *error)
{
    const struct life_universe *universe = &edit->universe;
    const struct life_rect asked = edit->asked;
    if (asked.width > 0 &&
        !ask_for(edit, universe->width ? 0 : (__int128)asked.x + dx,
                 universe->height ? 0 : (__int128)asked.y + dy, asked.width, asked.height, error))
        return false;
    /* One pass is enough where nothing wraps. */
    if (universe->topology == LIFE_PLANE)
        return life_world_shift(&edit->cells, 0, 0, dx, dy, error);
    return slide(universe, &edit->cells, false, dx, error) &&
           slide(universe, &edit->cells, true, dy, error) && check_inside(edit, error);
}

static bool flips_once(enum life_orientation way)
{
    return !(way & LIFE_FLIP_X) != !(way & LIFE_FLIP_Y);
}

bool life_edit_is_symmetry(const struct life_edit *edit, enum life_orientation way)
{
    unsigned places[9];
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        size_t x = i % 3, y = i / 3;
        life_orient_cell(way, 3, 3, &x, &y);
        places[i] = (unsigned)(3 * y + x);
    }
    const struct life_rule *rule = &edit->cells.rule, plain = life_rule_without_marks(*rule);
    const bool suits_rule =
        rule->file && life_rule_states(rule) > 2
            ? way == LIFE_UPRIGHT || life_rule_file_is_symmetric(rule->file, places)
            : life_rule_equal(plain, life_rule_turn(plain, places));
    /* A sphere's top edge is joined to its left one, and cannot be joined to its right one. */
    return suits_rule && (edit->universe.topology != LIFE_SPHERE || !flips_once(way));
}

bool life_edit_orient(struct life_edit *edit, enum life_orientation way, struct error *error)
{
    struct life_universe *universe = &edit->universe;
    struct life_rect frame = life_edit_frame(edit);
    if (!life_edit_orient_cells(&edit->cells, way, frame, error))
        return false;
    struct life_rect turned = {frame.x, frame.y, frame.height, frame.width};
    if (way & LIFE_TRANSPOSE) {
        *universe = (struct life_universe){
            .topology = universe->topology,
            .width = universe->height,
            .height = universe->width,
            .shift_x = universe->shift_y,
            .shift_y = universe->shift_x,
            .twist_sides = universe->topology == LIFE_KLEIN && !universe->twist_sides,
        };
        /* A tube's bounded side starts at 0, so its corner must turn too. */
        if (universe->topology != LIFE_PLANE)
            turned = (struct life_rect){frame.y, frame.x, frame.height, frame.width};
        if (!life_world_shift(&edit->cells, frame.x, frame.y, turned.x, turned.y, error) ||
            (edit->asked.width > 0 &&
             !ask_for(edit, turned.x, turned.y, turned.width, turned.height, error)))
            return false;
    } else if (edit->asked.width > 0) {
        edit->asked = frame;
    }
    /* A mirror reverses a shift. On a Klein bottle that cannot be written, but a move undoes it. */
    if (universe->topology == LIFE_KLEIN)
        return life_edit_move(edit, way & LIFE_FLIP_X ? -universe->shift_x : 0,
                              way & LIFE_FLIP_Y ? -universe->shift_y : 0, error);
    if (flips_once(way)) {
        universe->shift_x = -universe->shift_x;
        universe->shift_y = -universe->shift_y;
    }
    return true;
}

bool life_edit_crop(struct life_edit *edit, struct life_rect rect, struct error *error)
{
    struct life_universe universe = edit->universe;
    const bool to_bounds = rect.width == 0;
    if (to_bounds)
        rect = span_sides(&LIFE_UNBOUNDED, bounds_of(&edit->cells));
    crop(&edit->cells, rect);
    universe.width = universe.width ? rect.width : 0;
    universe.height = universe.height ? rect.height : 0;
    if (universe.topology == LIFE_SPHERE && rect.width != rect.height)
        return error_set(error, _("a sphere must be square"));
    const struct life_rect frame = span_sides(&universe, rect);
    edit->asked = to_bounds ? (struct life_rect){0} : frame;
    /* Reading the new suffix back reduces a shift to the new size. */
    return universe.topology == LIFE_PLANE ||
           (life_world_shift(&edit->cells, rect.x, rect.y, frame.x, frame.y, error) &&
            life_universe_parse(life_universe_format(&universe).text, &edit->universe, error));
}

bool life_edit_pad(struct life_edit *edit, uint64_t margin, struct error *error)
{
    const struct life_rect frame = life_edit_frame(edit);
    const __int128 more = margin;
    return ask_for(edit, frame.x - more, frame.y - more, frame.width + 2 * more,
                   frame.height + 2 * more, error) &&
           life_edit_crop(edit, edit->asked, error);
}

/* A live cell of `upper` hides what is below it, and a mark shows only where nothing is. */
static void lay_over(struct life_world *cells, struct life_world *upper)
{
    struct life_world mask = life_world_live(upper);
    life_world_mask(cells, LIFE_REMOVE, &mask);
    life_world_free(&mask);
    mask = life_world_occupied(cells);
    life_world_mask(upper, LIFE_REMOVE, &mask);
    life_world_free(&mask);
    life_world_combine(cells, LIFE_ADD, upper);
}

/* Both worlds have the same rule, and `other` is used up. */
static bool combine_states(struct life_world *cells, enum life_operation operation,
                           struct life_world *other, struct error *error)
{
    struct life_world mask = {0}, difference;
    if (operation == LIFE_ADD) {
        lay_over(cells, other);
    } else if (operation != LIFE_XOR) {
        mask = life_world_live(other);
        life_world_mask(cells, operation, &mask);
    } else if (life_world_copy(&difference, cells, error)) {
        life_world_combine(&difference, LIFE_XOR, other);
        mask = life_world_occupied(&difference);
        life_world_free(&difference);
        lay_over(other, cells);
        life_world_clear(cells);
        life_world_combine(cells, LIFE_ADD, other);
        life_world_mask(cells, LIFE_INTERSECT, &mask);
    } else {
        return false;
    }
    life_world_free(&mask);
    return true;
}

bool life_edit_combine(struct life_edit *edit, enum life_operation operation,
                       const struct life_edit *other, struct error *error)
{
    const struct life_rule *own = &edit->cells.rule, *others = &other->cells.rule;
    const bool drops_marks = life_rule_has_marks(others) && !edit->cells.higher;
    if (life_rule_states(others) > life_rule_states(own) && !drops_marks)
        return error_set(error, _("cells of %s cannot be combined with those of %s"),
                         life_rule_format(*others).text, life_rule_format(*own).text);
    struct life_world copy;
    const bool combined = life_world_copy(&copy, &other->cells, error) &&
                          life_world_set_rule(&copy, *own, error) &&
                          combine_states(&edit->cells, operation, &copy, error);
    life_world_free(&copy);
    return combined && check_inside(edit, error);
}
