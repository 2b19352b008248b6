/* Stepping a pattern on the plane, with the engine that was asked for or the best for the moment.
 */
#ifndef LUDIX_LIFE_ENGINE_PLANE_H
#define LUDIX_LIFE_ENGINE_PLANE_H

#include "life/engine/engine.h"

struct life_plane;

struct life_plane *life_plane_open(struct life_rule rule, struct life_tree *tree,
                                   struct life_engine_options options);
void life_plane_close(struct life_plane *plane);
bool life_plane_advance(struct life_plane *plane, uint64_t generations, struct error *error);

#endif
