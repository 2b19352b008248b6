/* The clusters that have been met so far, each with its motion and its objects. */
#include <stdlib.h>

#include "base/base.h"
#include "life/object/private.h"

/* Each thread gets a share of ALL_BYTES. ROW_BYTES is about what an inventory's row costs. */
enum { ALL_BYTES = 32 << 20, LEAST_BYTES = 4 << 20, ROW_BYTES = 256 };

void life_cluster_cache_free(struct life_cluster_cache *cache)
{
    for (size_t i = 0; i < cache->keys.members.count; i++) {
        life_cell_list_free(&cache->clusters[i]->list);
        life_inventory_free(&cache->clusters[i]->objects);
        free(cache->clusters[i]);
    }
    free(cache->clusters);
    life_set_free(&cache->keys);
    *cache = (struct life_cluster_cache){0};
}

void life_cluster_cache_prepare(struct life_cluster_cache *cache, const struct life_rule *rule)
{
    const size_t bytes_max = MAX(ALL_BYTES / threads_limit(), LEAST_BYTES);
    if (cache->bytes > bytes_max || !life_rule_equal(cache->rule, *rule))
        life_cluster_cache_free(cache);
    cache->rule = *rule;
}

static life_cell hash_of(const struct life_cell_list *list)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < list->count; i++)
        hash += random_mix((uint64_t)list->cells[i]);
    return (life_cell)(hash / 4);
}

const struct life_cached_cluster *life_cluster_cache_find(struct life_cluster_cache *cache,
                                                          const struct life_cell_list *list,
                                                          uint64_t period)
{
    life_cell key = hash_of(list);
    for (size_t i; (i = life_set_find(&cache->keys, key)) != LIFE_SET_ABSENT; key++) {
        if (life_cell_list_is_copy(&cache->clusters[i]->list, list))
            return cache->clusters[i]->motion.period <= period ? cache->clusters[i] : NULL;
    }

    /* What a board's edges held in check may explode on the plane. */
    const struct life_motion_limits limits = {period, UINT64_MAX, (1 << 23) + 256 * list->count};
    struct life_motion motion;
    if (!life_find_motion(list, &cache->rule, &LIFE_UNBOUNDED, limits, &motion))
        return NULL;
    struct life_cached_cluster *cluster = memory_new(1, sizeof *cluster);
    life_cell_list_assign(&cluster->list, list);
    cluster->motion = motion;
    cluster->box = life_moving_box_of(list, &cache->rule, motion);
    life_separate(list, &cache->rule, motion, &cluster->objects);
    const size_t number = life_set_add(&cache->keys, key);
    cache->clusters = memory_grow(cache->clusters, &cache->capacity, number + 1, sizeof(void *));
    cache->clusters[number] = cluster;
    cache->bytes += sizeof *cluster + cluster->list.capacity * sizeof(life_cell) +
                    cluster->objects.count * ROW_BYTES;
    return cluster;
}
