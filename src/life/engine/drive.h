/* Driving each engine on the plane for a while: what plane.c offers to auto.c. */
#ifndef LUDIX_LIFE_ENGINE_DRIVE_H
#define LUDIX_LIFE_ENGINE_DRIVE_H

#include "life/engine/engine.h"

struct life_plane {
    struct life_rule rule;
    struct life_tree *tree;
    struct life_engine_options options;
    struct life_hash *hash;
    uint64_t done, left; /* generations of this advance */

    double pace;  /* of the direct engine, in nanoseconds a generation */
    double awake; /* tiles that were, or would be, awake at the end of its run */
};

/* HashLife: one step of 2^step generations, or all that are left. */
bool life_plane_hash_step(struct life_plane *plane, unsigned step, struct error *error);
bool life_plane_run_hash(struct life_plane *plane, struct error *error);

/* The dense engine, for one box; and the number of cells that this box would have. */
bool life_plane_run_dense(struct life_plane *plane, struct error *error);
double life_plane_dense_area(const struct life_plane *plane);

/* Tiles, to the end or until `is_over`, if there is one, says so. False if memory stopped them. */
typedef bool life_turn_test(const struct life_plane *plane, const void *turn, uint64_t time);
bool life_plane_run_tiles(struct life_plane *plane, life_turn_test *is_over, const void *turn);

bool life_plane_run_auto(struct life_plane *plane, struct error *error);

#endif
