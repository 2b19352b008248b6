/*
 * What a pattern ends as, in the terms of the search program apgsearch.
 *
 * A pattern has settled when it is made of objects (still lifes, oscillators and spaceships) that
 * will never meet again. These are its ash, and a census counts them. A cluster is cells of the ash
 * that come within two cells of each other: one object, or several close ones.
 *
 *   catalogue.c  the patterns that have a name
 *   census.c     runs a pattern, and decides when to check whether it has settled
 *   ash.c        proves that it has
 *   cluster.c    finds its clusters
 *   cache.c      remembers the objects of each cluster
 *   separate.c   finds them the first time
 *   motion.c     finds an object's period and speed
 *   apgcode.c    names it
 *   inventory.c  counts objects by name
 *   pattern.c    steps a list of cells with whichever engine suits it
 *   queue.c      shares patterns between threads
 */
#ifndef LUDIX_LIFE_OBJECT_OBJECT_H
#define LUDIX_LIFE_OBJECT_OBJECT_H

#include "life/list/list.h"

/*
 * An apgcode names an object the same way wherever it stands, however it is turned, and in any
 * phase. xs4_33 is a still life of 4 cells, xp2_7 an oscillator of period 2, and xq4_153 a
 * spaceship of period 4. What follows the underscore spells the cells.
 */

/* Whether the text opens as an apgcode does: xs, xp or xq, a number and an underscore. */
bool life_apgcode_opens(const char *text);

/*
 * Makes a board just large enough for the cells that a whole string spells. An error's position
 * has only its column, which counts from the start of the string.
 */
bool life_apgcode_decode(const char *text, struct life_board *board, struct error *error);

/*
 * The apgcode of a world's cells, which the caller frees. NULL unless, on the plane, they are a
 * still life, oscillator or spaceship within the limits. They may lie across a torus's edges.
 */
char *life_apgcode_of_world(const struct life_world *world, struct error *error);

struct life_inventory_row {
    char *code;
    uint64_t count;
    char **examples; /* labels of patterns that hold the object */
    size_t example_count, example_capacity;
};

/* How many there are of each object. Start from all zero. */
struct life_inventory {
    struct life_inventory_row **rows;
    size_t count, capacity;
    void *by_code; /* a tree of tsearch */
};

void life_inventory_free(struct life_inventory *inventory);

struct life_inventory_row *life_inventory_add(struct life_inventory *inventory, const char *code,
                                              uint64_t count);
void life_inventory_add_all(struct life_inventory *inventory, const struct life_inventory *other);
void life_inventory_add_example(struct life_inventory_row *row, const char *label);

/* Commonest first, and equal counts in the ASCII order of their codes. */
void life_inventory_sort(struct life_inventory *inventory);

/* A world whose cells are a list. Along a side that has edges they count from 0. */
struct life_list_world {
    struct life_rule rule;
    struct life_universe universe;
    struct life_cell_list list;
};

/* Fails if the world is too large, or if its rule has no objects that apgcodes could name. */
bool life_list_world_of(struct life_list_world *pattern, const struct life_world *world,
                        struct error *error);

/* So that no cell leaves the range of a life_cell. */
#define LIFE_CENSUS_GENERATIONS_MAX (UINT64_C(1) << 28)

/* Censuses on several threads. One thread supplies the patterns, and gets the results in order. */
struct life_census_job {
    struct life_list_world pattern;
    char *label;      /* freed with the job */
    const char *file; /* the queue only passes on these two */
    bool marked;

    bool succeeded;
    struct life_inventory inventory;
    struct error error;
};

struct life_queue;

typedef void life_queue_supplier(void *context, struct life_queue *queue);
typedef void life_queue_receiver(struct life_census_job *job);

/* Calls `supply` once and `receive` for each job that it adds, all on the calling thread. */
void life_queue_run(uint64_t generations, life_queue_supplier *supply, void *context,
                    life_queue_receiver *receive);

/* Takes over the job. Earlier jobs may be received meanwhile. */
void life_queue_add(struct life_queue *queue, const struct life_census_job *job);

/* Returns once every job so far has been received. */
void life_queue_drain(struct life_queue *queue);

/* ---- catalogue.c: the patterns that have a name ---- */

struct life_classic {
    const char *name;
    const char *code; /* its apgcode, if it repeats */
    const char *kind; /* if it does not: methuselah or gun */
    const char *rle;  /* its cells; without this, they are as the apgcode spells them */
    const char *short_name;
};

/* Closed by an entry with no name. */
extern const struct life_classic life_catalogue[];

/* NULL for an apgcode that has none. */
const char *life_name_of(const char *code);

const char *life_classic_kind(const struct life_classic *classic);

/* Makes a board just large enough for the pattern. */
bool life_classic_draw(const struct life_classic *classic, struct life_board *board,
                       struct error *error);

/* A pattern, and where its top left corner goes. */
struct life_placement {
    struct excerpt name;
    struct life_board cells;
    bool centred;
    int64_t x, y;
};

/*
 * Fills in the name and the cells, which the caller frees. Case, spaces and hyphens do not matter,
 * and an apgcode may stand for a name.
 */
bool life_placement_find(const char *name, struct life_placement *placement, struct error *error);

/* Adds the pattern's live cells to a world, if it fits there. It is centred in `area`. */
bool life_placement_draw(const struct life_placement *placement, struct life_rect area,
                         struct life_world *world, struct error *error);

#endif
