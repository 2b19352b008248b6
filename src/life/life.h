/*
 * The game of Life. A world is everything that decides a pattern's future: its cells, its rule and
 * its universe. The cells are on a board if the universe is finite, and otherwise in a quadtree.
 * Cells of more than two states take one such board or tree for each bit of the state.
 * x grows to the right and y downwards.
 */
#ifndef LUDIX_LIFE_LIFE_H
#define LUDIX_LIFE_LIFE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/base.h"
#include "life/rule/rule.h"

struct life_tree;
struct random;

/* Of a finite board, or of one printed rectangle. */
#define LIFE_CELLS_MAX (UINT64_C(1) << 32)
#define LIFE_GENERATION_MAX (UINT64_C(1) << 62)
#define LIFE_COORDINATE_MAX (INT64_C(1) << 62)

/* The plane holds about 2^126 cells, so every population fits. */
typedef unsigned __int128 life_count;

struct life_rect {
    int64_t x, y;
    uint64_t width, height;
};

/* The last of `count` places, and how many places there are from `first` to `last`. */
static inline int64_t life_last_of(int64_t first, uint64_t count)
{
    return (int64_t)((uint64_t)first + count - 1);
}

static inline uint64_t life_span(int64_t first, int64_t last)
{
    return (uint64_t)last - (uint64_t)first + 1;
}

/* The smallest rectangle around both. One with no width is empty. */
struct life_rect life_rect_unite(struct life_rect a, struct life_rect b);

/* Is told of each longest run of live cells, row by row from the top, and left to right. */
typedef void life_run_visitor(void *context, int64_t x, int64_t y, uint64_t length);

/* What would get past an error. cli/ knows which option each one stands for. */
enum life_remedy {
    LIFE_NO_REMEDY,
    LIFE_GIVE_SIZE,
    LIFE_LIST_PATTERNS,
    LIFE_WRITE_MACROCELL,
    LIFE_NAME_SYMBOLS,
    LIFE_SPACE_IS_DEAD,
    LIFE_ALLOW_MEMORY,
    LIFE_LEAVE_ENGINE_FREE,
    LIFE_TRY_HASH,
    LIFE_GIVE_RULES_FOLDER,
    LIFE_FORMAT_REMEDIES = 32, /* format/ numbers its own from here */
};

/* ---- board.c: a finite rectangle of cells, a bit each; its top left cell is (0, 0) ---- */

/* Cell x of a row is bit x % 64 of its word x / 64. Bits past the width are always 0. */
struct life_board {
    size_t width, height;
    size_t stride; /* words a row */
    uint64_t *words;
    size_t capacity; /* words allocated */
};

/* Makes a dead board, or fails by the limit of cells or of memory. The width is at least 1. */
bool life_board_create(struct life_board *board, uint64_t width, uint64_t height,
                       struct error *error);

/* Adds a dead row at the bottom, for a reader that does not know the height beforehand. */
bool life_board_add_row(struct life_board *board, struct error *error);

bool life_board_copy(struct life_board *copy, const struct life_board *board, struct error *error);

/* Does nothing to a zeroed struct. */
void life_board_free(struct life_board *board);

static inline uint64_t *life_board_row(const struct life_board *board, size_t y)
{
    return board->words + y * board->stride;
}

static inline bool life_board_get(const struct life_board *board, size_t x, size_t y)
{
    return life_board_row(board, y)[x / 64] >> x % 64 & 1;
}

static inline void life_board_set(struct life_board *board, size_t x, size_t y, bool alive)
{
    uint64_t *word = &life_board_row(board, y)[x / 64];
    *word = (*word & ~(UINT64_C(1) << x % 64)) | (uint64_t)alive << x % 64;
}

/* Brings a run of cells to life. It must lie within the board. */
void life_board_add_run(struct life_board *board, size_t x, size_t y, size_t length);

void life_board_clear(struct life_board *board);
void life_board_invert(struct life_board *board);
bool life_board_equal(const struct life_board *a, const struct life_board *b);
uint64_t life_board_population(const struct life_board *board);

/* The smallest rectangle around the live cells; false if there are none. */
bool life_board_bounds(const struct life_board *board, struct life_rect *bounds);

void life_board_each_run(const struct life_board *board, life_run_visitor *visit, void *context);

/* One bit of each of eight bytes. The product moves all eight into its top byte. */
static inline uint8_t life_bits_of_bytes(const uint8_t *bytes, unsigned bit)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (uint8_t)((word >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56);
}

/* ---- universe.c: the unbounded plane, or a finite board and how its edges join ---- */

/* A torus or a box with one side of 0 has no end that way; both are called tubes here. */
enum life_topology { LIFE_TORUS, LIFE_BOX, LIFE_PLANE, LIFE_KLEIN, LIFE_CROSS, LIFE_SPHERE };

struct life_universe {
    enum life_topology topology;
    uint64_t width, height;
    int64_t shift_x, shift_y; /* along the top and bottom edges, and along the sides */
    bool twist_sides;         /* a Klein bottle twists its sides, or else its top and bottom */
};

static inline bool life_universe_is_tube(const struct life_universe *universe)
{
    return universe->topology != LIFE_PLANE && !universe->width != !universe->height;
}

static inline bool life_universe_is_finite(const struct life_universe *universe)
{
    return universe->topology != LIFE_PLANE && !life_universe_is_tube(universe);
}

/* Whether a rectangle lies within a world: a finite board from (0, 0), a tube around it. */
bool life_universe_holds(const struct life_universe *universe, struct life_rect rect);

static inline bool life_universe_is_plain_torus(const struct life_universe *universe)
{
    return universe->topology == LIFE_TORUS && !universe->shift_x && !universe->shift_y;
}

/*
 * Takes any place to the cell that stands there, on a board whose top left cell is (0, 0); a
 * side of 0 has no edges. False if that place is always dead.
 */
bool life_universe_wrap(const struct life_universe *universe, int64_t *x, int64_t *y);

/* Visits each place just beyond a board's edges where a cell of the board stands, with that cell.
 */
typedef void life_border_visitor(void *context, int64_t x, int64_t y, size_t cell_x, size_t cell_y);
void life_universe_each_border_place(const struct life_universe *universe,
                                     life_border_visitor *visit, void *context);

#define LIFE_UNBOUNDED ((struct life_universe){.topology = LIFE_PLANE})

/* Golly's rule suffix, from its colon on, such as :T40,30 or :T0,68. */
bool life_universe_parse(const char *suffix, struct life_universe *universe, struct error *error);

/* The same suffix; empty for the plane. */
struct life_universe_text {
    char text[96];
};
struct life_universe_text life_universe_format(const struct life_universe *universe);

/* Golly's coordinates for the top left cell: a finite board is centred on its origin. */
static inline int64_t life_universe_left(const struct life_universe *universe)
{
    return -(int64_t)(universe->width / 2);
}

static inline int64_t life_universe_top(const struct life_universe *universe)
{
    return -(int64_t)(universe->height / 2);
}

/* ---- world.c ---- */

struct life_world {
    struct life_rule rule;
    struct life_universe universe;
    uint64_t generation;

    /* Private to this module and the engines. */
    struct life_board board; /* the cells of a finite universe, exactly its size */
    struct life_tree *tree;  /* the cells of the plane or a tube; NULL in a finite universe */

    /*
     * Those two hold the lowest bit of each state. This world holds the rest; NULL for two states.
     */
    struct life_world *higher;
};

/* Below, the top left cell of a finite board is (0, 0), and a tube is centred there. A failed call
 * leaves nothing to free. */

/* An empty world at generation 0, under Conway's rule. */
bool life_world_create(struct life_world *world, struct life_universe universe,
                       struct error *error);

/* The same around a board, which then belongs to the world, as a torus or a box. */
struct life_world life_world_of_board(struct life_board board, enum life_topology topology);

/* The same around a tree, as the plane. */
struct life_world life_world_of_tree(struct life_tree *tree);

/* Frees the rest of a finite world, and hands its cells to the caller. */
struct life_board life_world_into_board(struct life_world *world);

bool life_world_copy(struct life_world *copy, const struct life_world *world, struct error *error);

/* Does nothing to a zeroed struct. */
void life_world_free(struct life_world *world);

static inline bool life_world_is_finite(const struct life_world *world)
{
    return life_universe_is_finite(&world->universe);
}

/* Cells beyond a finite board are dead, and setting them does nothing. */
unsigned life_world_get(const struct life_world *world, int64_t x, int64_t y);
void life_world_set(struct life_world *world, int64_t x, int64_t y, unsigned state);
void life_world_clear(struct life_world *world);

/* Swaps the live and the dead cells of a finite world. */
void life_world_invert(struct life_world *world);

/* In decimal: `life_count_format(count).text`. */
struct life_count_text {
    char text[40];
};
struct life_count_text life_count_format(life_count count);

/* Whether two worlds of one universe and rule have the same states in the same places. */
bool life_world_equal(const struct life_world *a, const struct life_world *b);

/* A hash of the cells. On the plane it is the same wherever they stand. */
uint64_t life_world_hash(const struct life_world *world);

/* On the plane, moves every cell so that the one at (x, y) comes to (to_x, to_y). */
bool life_world_shift(struct life_world *world, int64_t x, int64_t y, int64_t to_x, int64_t to_y,
                      struct error *error);

/* The smallest rectangle around the cells that are not in state 0; false if there are none. */
bool life_world_bounds(const struct life_world *world, struct life_rect *bounds);

/* What there is to show: a finite board whole, else the bounds, else the one cell at (0, 0). */
struct life_rect life_world_extent(const struct life_world *world);

/* These five know only the lowest bit of a state, which for two states is all of it. */
void life_world_each_run(const struct life_world *world, life_run_visitor *visit, void *context);

/* As life_tree_view, for any universe. The window may reach beyond a finite board. */
void life_world_view(const struct life_world *world, int64_t x, int64_t y, unsigned zoom,
                     struct life_board *view);

/* Brings a board's live cells to life, its top left one at (x, y). They must fit a finite world. */
bool life_world_add_board(struct life_world *world, int64_t x, int64_t y,
                          const struct life_board *board, struct error *error);

/*
 * The cells of the extent as a board, or as a tree with the extent's top left cell at (x, y).
 * Either is the world's own or else is made in *spare, which starts zeroed and which the caller
 * frees. NULL on failure.
 */
const struct life_board *life_world_as_board(const struct life_world *world,
                                             struct life_board *spare, struct error *error);
struct life_tree *life_world_as_tree(const struct life_world *world, int64_t x, int64_t y,
                                     struct life_tree **spare, struct error *error);

/* ---- bits.c: worlds of any number of states ---- */

/* Gives the world as many bits as the rule needs. Its states must all exist under that rule. */
bool life_world_set_rule(struct life_world *world, struct life_rule rule, struct error *error);

/* As life_world_add_board, for every bit of a finite world. The cells there must be empty. */
bool life_world_add(struct life_world *world, int64_t x, int64_t y, const struct life_world *board,
                    struct error *error);

/* Replaces the lowest bit with the cells of a tree. It may keep the tree, and set *tree to NULL. */
void life_world_take_bit(struct life_world *world, struct life_tree **tree);

/* A view of the world, which shares its cells and must not be freed. */
static inline struct life_world life_world_lowest_bit(const struct life_world *world)
{
    struct life_world bit = *world;
    bit.rule = life_rule_without_marks(bit.rule);
    bit.higher = NULL;
    return bit;
}

/* New two-state worlds: of the cells that are not in state 0, and of those that count as live. */
struct life_world life_world_occupied(const struct life_world *world);
struct life_world life_world_live(const struct life_world *world);

/* Whether any further states are mere marks, which cannot change what the live cells do. */
bool life_world_follows_two_states(const struct life_world *world);

/* If so, leaves only the live cells, which are far quicker to step. */
void life_world_drop_marks(struct life_world *world);

/* The cells that are not in state 0; but marks do not count. */
life_count life_world_population(const struct life_world *world);

struct life_changes {
    life_count births, deaths;
};

/* Uses up `before`, an earlier copy of the world, which is then only fit to be freed. */
struct life_changes life_world_changes(struct life_world *before, const struct life_world *after);

/* State 0 gets a count of 0. */
void life_world_count_states(const struct life_world *world, life_count counts[LIFE_STATES_MAX]);

enum life_operation { LIFE_ADD, LIFE_REMOVE, LIFE_XOR, LIFE_INTERSECT };

/* Within one universe: combines each bit with the other's same bit, or with the mask's only one. */
void life_world_combine(struct life_world *world, enum life_operation operation,
                        const struct life_world *other);
void life_world_mask(struct life_world *world, enum life_operation operation,
                     const struct life_world *mask);

/* Is told of each longest run of one state but 0, in the order of a life_run_visitor. */
typedef void life_state_visitor(void *context, int64_t x, int64_t y, uint64_t length,
                                unsigned state);
void life_world_each_state_run(const struct life_world *world, life_state_visitor *visit,
                               void *context);

/*
 * Makes a box of what life_world_view shows of each bit; the size of `place` is that of the box.
 * Beyond zoom 0, cells that share a square may add up to a state that the rule does not have.
 */
bool life_world_window(const struct life_world *world, struct life_rect place, unsigned zoom,
                       struct life_world *window, struct error *error);

/* ---- move.c ---- */

/*
 * Moves the cells to another universe. On a board of the same size they stay where they are. On
 * any other board, or across a tube, they are centred, rounding to the top left, and must fit; a
 * smaller board goes in whole. On the plane a board's top left cell goes to (0, 0). Failure leaves
 * the world as it was.
 */
bool life_world_move(struct life_world *world, struct life_universe universe, struct error *error);

/* ---- soup.c: random boards. Users rely on what a seed gives: never change it. ---- */

/* Replaces every cell with one that is alive with a chance of `density`, from 0 to 1. */
void life_soup_fill(struct life_board *board, double density, struct random *random);

/* A torus of such cells, each in one of the rule's states but 0. Marks are not drawn. */
bool life_soup_make(struct life_world *world, uint64_t width, uint64_t height,
                    struct life_rule rule, double density, struct random *random,
                    struct error *error);

/* A symmetry has a bit for each enum life_orientation that leaves the soup as it is. */
struct life_symmetry {
    const char *name;
    const char *meaning; /* marked with N_() */
    unsigned orientations;
};

/* The first is no symmetry at all. Closed by an entry with no name. */
extern const struct life_symmetry life_symmetries[];

bool life_symmetry_needs_square(const struct life_symmetry *symmetry);

/* Of each set of cells that must be alike, the first in reading order is copied to the others. */
void life_soup_mirror(struct life_world *world, const struct life_symmetry *symmetry);

#endif
