/* What every engine needs: counting its generations, and collecting garbage. */
#include "base/base.h"
#include "life/engine/engine.h"
#include "life/life.h"

struct life_job life_job_new(const struct life_circuit *circuit, struct life_tree *tree,
                             size_t max_memory)
{
    max_memory = max_memory ? max_memory : memory_default_limit();
    tree->store.limit = MAX(tree->store.limit, max_memory);
    return (struct life_job){.circuit = circuit, .tree = tree, .max_memory = max_memory};
}

void life_job_add_generations(struct life_job *job, uint64_t generations)
{
    job->circuit = life_circuit_after(job->circuit, generations);
    job->done += generations;
    job->left -= generations;
    progress_report(_("generation %ju of %ju"), (uintmax_t)job->done,
                    (uintmax_t)(job->done + job->left));
}

bool life_job_run(struct life_job *job, const struct life_engine_kind *kind, void *state,
                  uint64_t generations, struct error *error)
{
    job->done = 0;
    job->left = generations;
    life_job_collect_garbage(job);
    while (job->left > 0) {
        if (!kind->advance(state, job->left, error))
            return false;
    }
    if (kind->write_back)
        kind->write_back(state);
    return life_tree_check_limits(job->tree, error);
}

void life_job_collect_garbage(struct life_job *job)
{
    enum { SMALL_BYTES = 4 << 20 };
    struct life_tree *tree = job->tree;
    life_tree_flush(tree);
    if (life_store_bytes(&tree->store) <
        MIN(MAX(job->collect_at, SMALL_BYTES), life_job_store_ceiling(job)))
        return;
    struct life_collection collection = life_collection_begin(&tree->store, true);
    life_collection_keep(&collection, tree->level, tree->root);
    life_collection_finish(&collection);
    job->collect_at = 3 * life_store_bytes(&tree->store);
}

bool life_engine_out_of_memory(size_t max_memory, struct error *error)
{
    error_describe(error, NOWHERE, _("out of memory: the pattern needs more than %s"),
                   number_format_bytes(max_memory).text);
    return error_suggest(error, LIFE_ALLOW_MEMORY);
}
