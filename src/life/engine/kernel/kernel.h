/*
 * The cell-by-cell work of every engine. Each *_kernel.c file is compiled once for each level of
 * processor (see base/base.h), and all of them apply the rule through step_cells() in private.h.
 *
 *   circuit.c        prepares a rule for them
 *   program.c        writes a program of logic for a rule that does more than count
 *   program_kernel.c runs it
 *   patch_kernel.c   a large rectangle, for the dense engine
 *   window_kernel.c  64x64 cells, for tiles and HashLife
 *   memo_kernel.c    the same under a rule that has a program, by remembering blocks of cells
 *   memo.c           the table that it remembers in
 *   soup_kernel.c    32x32 cells, for the soup engine
 *   layers_kernel.c  several squares of 64x64 at once, for StreamLife
 *   drift_kernel.c   whether such a square holds only gliders
 *   stats_kernel.c   counts a board's cells
 */
#ifndef LUDIX_LIFE_ENGINE_KERNEL_KERNEL_H
#define LUDIX_LIFE_ENGINE_KERNEL_KERNEL_H

#include "base/base.h"
#include "life/life.h"
#include "life/store/store.h"

/*
 * What a program knows of each cell, a bit for each. The four neighbours at its edges are one ring,
 * and the four at its corners another. Those before LIFE_NEIGHBOURS tell a neighbourhood but for
 * turning it, which is all that a rule with letters asks.
 */
enum life_ring_signal {
    LIFE_RING_ODD, /* the three binary digits of how many live */
    LIFE_RING_TWO,
    LIFE_RING_FOUR,
    LIFE_RING_BENT, /* just two live, side by side */
    LIFE_RING_SIGNALS
};
enum life_signal {
    LIFE_ALIVE,
    LIFE_COUNT,                  /* three digits, for both rings; 8 has those of 4 */
    LIFE_ANGLE = LIFE_COUNT + 3, /* three views of how far one ring is turned from the other */
    LIFE_EDGES = LIFE_ANGLE + 3,
    LIFE_CORNERS = LIFE_EDGES + LIFE_RING_SIGNALS,
    LIFE_NEIGHBOURS = LIFE_CORNERS + LIFE_RING_SIGNALS, /* the eight themselves */
    LIFE_INPUTS = LIFE_NEIGHBOURS + 8,
    LIFE_SIGNALS = 2 * LIFE_INPUTS /* the rest hold what the program stores */
};

/*
 * An instruction combines an accumulator with a signal. In LIFE_OP_NOT_AND the NOT is the former's.
 */
enum life_opcode {
    LIFE_OP_LOAD,
    LIFE_OP_STORE,
    LIFE_OP_AND,
    LIFE_OP_OR,
    LIFE_OP_XOR,
    LIFE_OP_AND_NOT,
    LIFE_OP_NOT_AND,
    LIFE_OP_NOT,
};

struct life_program {
    bool reads_neighbours;
    size_t length;
    struct life_instruction {
        uint8_t operation, signal;
    } instructions[3 * LIFE_NEIGHBOURHOODS]; /* no decision tree of 512 cases takes more */
};

void life_program_make(struct life_program *program, const struct life_rule *rule);

/* A rule, in the forms that the kernels read. */
struct life_circuit {
    struct life_rule rule;
    bool has_b0;
    struct life_counts counts;   /* which say it all, unless there is a program */
    struct life_program program; /* of length 0 if there is none */

    const struct life_circuit *other; /* for every other generation, or NULL */
};

void life_circuit_make(struct life_circuit *circuit, const struct life_rule *rule);

/*
 * For a universe with no end, which B0 would fill. As in Golly, the cells that are stored are
 * those that differ from the far background; if that blinks, two rules take turns. Returns the
 * circuit of this generation.
 */
const struct life_circuit *life_circuit_make_unbounded(struct life_circuit pair[2],
                                                       const struct life_rule *rule,
                                                       uint64_t generation);

static inline const struct life_circuit *life_circuit_after(const struct life_circuit *circuit,
                                                            uint64_t generations)
{
    return circuit->other && generations % 2 ? circuit->other : circuit;
}

/* A rectangle of a board that is small enough to stay in the processor's cache. */
struct life_patch {
    const struct life_circuit *circuit;
    size_t width, height;
    bool wrap_x, wrap_y; /* whether opposite edges join; otherwise all is dead beyond them */

    void *scratch;       /* aligned, and of life_patch_scratch_bytes */
    uint64_t generation; /* since it was loaded */

    /* These move row y, in a board's layout. Bits past the width are garbage both ways. */
    void (*fetch)(const struct life_patch *patch, size_t y, uint64_t *row);
    void (*deliver)(const struct life_patch *patch, size_t y, const uint64_t *row);
};

/* The size of the aligned scratch memory that any level's kernel needs for a patch. */
static inline size_t life_patch_scratch_bytes(size_t width, size_t height)
{
    return ((width + 511) / 512 + 1) * 512 * ((height + 7) / 8 + 5);
}

struct life_patch_kernel {
    void (*load)(struct life_patch *patch);
    void (*step)(struct life_patch *patch); /* one generation */
    void (*unload)(const struct life_patch *patch);
};
KERNEL_DECLARE(const struct life_patch_kernel, life_patch_kernel);

/* The middles of squares of four leaves, 1, 2, 4, 8 or 16 generations later, by the counts. */
typedef void life_leaf_stepper(const struct life_circuit *circuit, const struct life_store *store,
                               size_t count, const life_id *nodes, unsigned generations,
                               struct life_leaf *middles);
KERNEL_DECLARE(life_leaf_stepper, life_step_leaves);

/* The futures of 2x2 blocks of 8x8 cells, at most this far on; see memo_kernel.c. */
enum { LIFE_MEMO_GENERATIONS = 4 };
struct life_block_memo {
    struct life_memo_entry {
        uint64_t quarters[4], middle;
    } * entries;
    size_t size;     /* a power of 2 */
    uint64_t misses; /* in all */

    const struct life_circuit *circuit; /* what the entries hold for */
    unsigned generations;
};

/* Makes a memo, which starts as all zeros, ready for a step of that many generations. */
void life_block_memo_prepare(struct life_block_memo *memo, const struct life_circuit *circuit,
                             unsigned generations, size_t most_bytes);
void life_block_memo_free(struct life_block_memo *memo);

/* The same as life_step_leaves, by the program. */
typedef void life_block_stepper(struct life_block_memo *memo, const struct life_store *store,
                                size_t count, const life_id *nodes, unsigned generations,
                                struct life_leaf *middles);
KERNEL_DECLARE(life_block_stepper, life_step_by_blocks);

/* A tile is the middle of a window. Its rows are words, with the cells in bits 8 to 55. */
enum { LIFE_TILE_MARGIN = 8, LIFE_TILE_SIZE = 64 - 2 * LIFE_TILE_MARGIN };

/*
 * Steps around[4], the middle of nine tiles in reading order, by 1 to 8 generations. Bit i of the
 * result says that cells changed within the window of around[i].
 */
typedef unsigned life_tile_stepper(const struct life_circuit *circuit,
                                   const uint64_t *const around[9], unsigned generations,
                                   uint64_t *next);
KERNEL_DECLARE(life_tile_stepper, life_step_tile);

/* A set of the 8x8 blocks of a window has a bit for each, in reading order. */
#define LIFE_TILE_BLOCKS UINT64_C(0x007E7E7E7E7E7E00)

struct life_block_tile {
    const uint64_t *around[9];
    uint64_t *next;
    uint64_t changed; /* the window's blocks in the last step; it becomes the tile's in this one */
};

/* A step of 8 generations by the program, of only the blocks that are beside a change. */
enum { LIFE_MEMO_BATCH = 32 }; /* the most that it takes */
typedef void life_block_tile_stepper(struct life_block_memo *memo, size_t count,
                                     struct life_block_tile *tiles);
KERNEL_DECLARE(life_block_tile_stepper, life_step_tiles_by_blocks);

/* A tile's own cells, after each generation of a step. The four sides count only if any live. */
struct life_tile_stats {
    uint16_t population[LIFE_TILE_MARGIN], births[LIFE_TILE_MARGIN];
    uint8_t left[LIFE_TILE_MARGIN], right[LIFE_TILE_MARGIN];
    uint8_t top[LIFE_TILE_MARGIN], bottom[LIFE_TILE_MARGIN];
};

/* The same step, always of 8 generations, which also fills in those statistics. */
typedef unsigned life_tile_measurer(const struct life_circuit *circuit,
                                    const uint64_t *const around[9], uint64_t *next,
                                    struct life_tile_stats *stats);
KERNEL_DECLARE(life_tile_measurer, life_measure_tile);

/*
 * Which of the nine tiles around a tile have some of its cells in their windows, a bit for each.
 * The cells are given as the OR of their rows: in the top margin, overall, and in the bottom one.
 */
static inline unsigned life_tiles_affected(uint64_t top, uint64_t whole, uint64_t bottom)
{
    const uint64_t bands[3] = {top, whole, bottom};
    unsigned affected = 0;
#pragma GCC unroll 3
    for (unsigned i = 0; i < 3; i++) {
        const unsigned west = bands[i] << (64 - 2 * LIFE_TILE_MARGIN) != 0;
        const unsigned east = bands[i] >> (64 - 2 * LIFE_TILE_MARGIN) != 0;
        affected |= (west | (unsigned)(bands[i] != 0) << 1 | east << 2) << 3 * i;
    }
    return affected;
}

/* A small tile is the middle of a window of 32x32 cells. A step spoils the margin around it. */
enum { LIFE_SOUP_STEP = 4, LIFE_SOUP_TILE = 32 - 2 * LIFE_SOUP_STEP };
enum { LIFE_SOUP_TILES = 64, LIFE_SOUP_SIDE = LIFE_SOUP_TILES * LIFE_SOUP_TILE };

/*
 * The whole field at one moment. Sets of tiles have a word for each row of them, and a bit a tile.
 */
struct life_soup_frame {
    uint32_t columns[LIFE_SOUP_TILES]
                    [LIFE_SOUP_SIDE]; /* a word is a tile's row, from bit LIFE_SOUP_STEP */
    uint64_t occupied[LIFE_SOUP_TILES];
    uint64_t awake[LIFE_SOUP_TILES]; /* those whose window has changed in the last step */
    uint64_t awake_rows;
};

/* A rectangle of tiles. */
struct life_soup_area {
    uint64_t columns;
    size_t top, bottom;
};

/* Where row y is in a column. Rows are interleaved, so that one load gets every nth of them. */
static inline size_t life_soup_row_index(size_t y, unsigned vectors)
{
    return (y & (vectors - 1)) * (LIFE_SOUP_SIDE >> __builtin_ctz(vectors)) +
           (y >> __builtin_ctz(vectors));
}

struct life_soup_kernel {
    unsigned vectors; /* that a window fills */

    /* Writes the awake tiles' next step. `next` must hold the step before, and have none awake. */
    void (*step)(const struct life_circuit *circuit, struct life_soup_frame *now,
                 struct life_soup_frame *next);
    uint64_t (*population)(const struct life_soup_frame *frame, struct life_soup_area area);
};
KERNEL_DECLARE(const struct life_soup_kernel, life_soup_kernel);

enum { LIFE_DRIFT_PERIOD = 4 };

/* Bit 1 tells whether it goes south. Bit 0 is the axis, which opposite headings share. */
enum life_heading { LIFE_TO_NW, LIFE_TO_NE, LIFE_TO_SE, LIFE_TO_SW, LIFE_HEADINGS };

/* A square drifts if four generations only move all of it one cell diagonally, like gliders. */
struct life_drift {
    unsigned headings;           /* a bit for each that it drifts in */
    struct life_track tracks[2]; /* the diagonals that its cells use, along each axis */
};

typedef struct life_drift life_drift_finder(const struct life_circuit *circuit,
                                            const struct life_leaf *const quarters[4]);
KERNEL_DECLARE(life_drift_finder, life_find_drift);

/* The futures of `count` pairs of squares of four leaves; see engine/hash/stream.c for layers. */
typedef void life_layer_stepper(const struct life_circuit *circuit, const struct life_store *store,
                                size_t count, const life_id *layers, unsigned generations,
                                struct life_leaf *middles);
KERNEL_DECLARE(life_layer_stepper, life_step_layers);

/* A board's hash is the sum of this over its words, so empty parts of it may be skipped. */
static inline uint64_t life_hash_word(uint64_t cells, size_t index)
{
    return random_mix(cells ^ index * 0x9E3779B97F4A7C15) & -(uint64_t)(cells != 0);
}

struct life_board_counts {
    uint64_t population, births, hash;
};

/* Counts a board against the generation `before`, and then makes that a copy of it. */
typedef struct life_board_counts life_board_counter(const struct life_board *board,
                                                    struct life_board *before);
KERNEL_DECLARE(life_board_counter, life_count_board);

#endif
