/*
 * HashLife, and StreamLife, which is a variant of it. Read hash.c first.
 *
 *   hash.c       Gosper's recursion
 *   stream.c     the same with opposite streams of gliders kept apart
 *   drift.c      the proof that two such streams do not touch
 *   futures.c    remembers futures, gathers the unknown ones into batches, and keeps within memory
 *   scheduler.c  passes batches between threads
 */
#ifndef LUDIX_LIFE_ENGINE_HASH_HASH_H
#define LUDIX_LIFE_ENGINE_HASH_HASH_H

#include "life/engine/engine.h"

/* A state for life_engine_hash that changes to StreamLife once that would be quicker. */
void *life_hash_open_adaptive(struct life_job *job);

/* A state for life_engine_hash, for a job whose tree is packed. */
void *life_hash_open_packed(struct life_job *job);

#endif
