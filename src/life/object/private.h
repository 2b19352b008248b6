/* What the census's files share, from the smallest parts up. object.h explains the words. */
#ifndef LUDIX_LIFE_OBJECT_PRIVATE_H
#define LUDIX_LIFE_OBJECT_PRIVATE_H

#include "life/engine/engine.h"
#include "life/object/object.h"

/* When to stop waiting for cells to come back. `work` limits the sum of their populations. */
struct life_motion_limits {
    uint64_t period, side, work;
};

/* Whether the cells come back within the limits: anywhere on the plane, otherwise in place. */
bool life_find_motion(const struct life_cell_list *list, const struct life_rule *rule,
                      const struct life_universe *universe, struct life_motion_limits limits,
                      struct life_motion *motion);

/* Fails unless objects under its rule can be told by their cells, however turned. */
bool life_apgcode_check_rule(const struct life_world *world, struct error *error);

/*
 * The apgcode of cells whose motion is known. If they are too wide, or take more than `longest`
 * characters, the code leaves them out, as in ov_p2.
 */
char *life_apgcode_of_list(const struct life_cell_list *list, const struct life_rule *rule,
                           struct life_motion motion, size_t longest);

/* Counts the smallest parts that would each do alone just what they do in the cluster. */
void life_separate(const struct life_cell_list *list, const struct life_rule *rule,
                   struct life_motion motion, struct life_inventory *inventory);

/* A cluster that repeats when it is alone on the plane. */
struct life_cached_cluster {
    struct life_cell_list list; /* its first cell is at (0, 0) */
    struct life_motion motion;
    struct life_moving_box box;
    struct life_inventory objects;
};

/* The same few clusters make up nearly all ash, so each is studied once. Start from all zero. */
struct life_cluster_cache {
    struct life_rule rule;
    struct life_set keys; /* a hash of each cluster, or the next number if that was taken */
    struct life_cached_cluster **clusters; /* in the same order */
    size_t capacity;
    size_t bytes;
};

void life_cluster_cache_free(struct life_cluster_cache *cache);

/* Before each pattern. It forgets everything if the rule is another, or if it holds too much. */
void life_cluster_cache_prepare(struct life_cluster_cache *cache, const struct life_rule *rule);

/* For a list whose first cell is at (0, 0). NULL unless it repeats within that period. */
const struct life_cached_cluster *life_cluster_cache_find(struct life_cluster_cache *cache,
                                                          const struct life_cell_list *list,
                                                          uint64_t period);

/* Makes a world of the pattern's rule and universe, with these cells. */
bool life_list_world_unpack(const struct life_list_world *pattern,
                            const struct life_cell_list *list, struct life_world *world,
                            struct error *error);

/* Reads the cells of such a world, however far it has run. */
bool life_cell_list_read_back(struct life_cell_list *list, const struct life_world *world,
                              struct error *error);

/* Steps a pattern. Its cells are in the soup engine, in a world, or else in its own list. */
struct life_stepper {
    struct life_list_world *pattern;
    struct life_soup_engine *soup; /* if they are there, or NULL */
    struct life_engine *engine;    /* if they are in `world`, or NULL */
    struct life_world world;
};

/* `soup` is an engine to use if the pattern suits it, or NULL. */
struct life_stepper life_stepper_open(struct life_list_world *pattern,
                                      struct life_soup_engine *soup);
void life_stepper_close(struct life_stepper *stepper);
bool life_stepper_advance(struct life_stepper *stepper, uint64_t generations, struct error *error);
uint64_t life_stepper_population(const struct life_stepper *stepper);

/* Brings the pattern's list up to date. */
bool life_stepper_read(struct life_stepper *stepper, struct error *error);

/* A pattern's envelope is every place that is alive at some time within a few generations. */
struct life_envelope {
    uint64_t length;    /* in generations */
    uint64_t cells_max; /* once it has seen so many in all, it stops, and its length is cut */
};

struct life_cluster {
    struct life_cell_list list; /* in one piece, so it may reach past a board's edges */
    bool near_edge;             /* within two cells of one */
    bool is_ring;               /* it meets itself across the edges, and cannot be laid flat */
};

/* May change the cluster. Returns false to hear of no more. */
typedef bool life_cluster_visitor(void *context, struct life_cluster *cluster);

void life_each_cluster(const struct life_list_world *pattern, struct life_envelope *envelope,
                       life_cluster_visitor *visit, void *context);

/* One attempt to prove that a pattern has settled. */
struct life_ash_check {
    struct life_envelope envelope; /* its length is the longest period that can be proved */
    uint64_t horizon; /* for how many generations to follow spaceships around a board */
    bool is_last;     /* count the objects that stand free, even if it has not settled */

    /* The results. */
    bool settled;
    uint64_t collision; /* within how many generations a spaceship was seen to be hit, or 0 */
};

/* If the pattern has settled, or on the last check, its objects are added to the inventory. */
bool life_ash_check(const struct life_list_world *pattern, struct life_ash_check *check,
                    struct life_cluster_cache *cache, struct life_inventory *inventory,
                    struct error *error);

/* What one thread keeps between patterns. It makes the next quicker, never different. */
struct life_census;

struct life_census *life_census_open(void);
void life_census_close(struct life_census *census);

/*
 * Runs a pattern, for at most so many generations, and adds its objects to the inventory. One that
 * has not settled by then adds the objects that stand free, and one `growing` or `unsettled`.
 * The pattern's cells are used up.
 */
bool life_census_take(struct life_census *census, struct life_list_world *pattern,
                      uint64_t generations, struct life_inventory *inventory, struct error *error);

#endif
