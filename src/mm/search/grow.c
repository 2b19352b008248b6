/*
 * The tree grows a level at a time. The secrets lie in one array, where each node owns a range and
 * sorts it by reply for its children, so memory is linear. The few large nodes of a level get all
 * the threads in turn; the many small ones are shared out. Last, the levels are put in tree order.
 */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/private.h"

/* Pairs of a secret and a guess in a level that repay starting threads. */
enum { THREAD_PAIRS = 1 << 21 };

struct node {
    uint32_t start, count; /* its secrets */
    uint32_t guess;
    uint32_t first_child;
    uint8_t children;
    uint8_t reply;
    bool wins;
};

struct growth {
    const struct mm_solver *solver;
    uint32_t *secrets, *sorted;
    uint8_t *replies; /* of each sorted secret */
    struct node *nodes;
    size_t count, capacity;

    unsigned played;
    size_t level_start, level_secrets;
    size_t large; /* a node with more secrets is worth all the threads */
    atomic_size_t done;
    atomic_bool failed;
};

static void open_node(struct growth *growth, struct node *node, size_t threads)
{
    const struct mm_solver *solver = growth->solver;
    const struct mm_set secrets = {growth->secrets + node->start, node->count};
    if (growth->failed)
        return;
    /*
     * A search works out the cost of a given guess too, so that it can tell the bounds on the whole
     * tree.
     */
    const struct mm_strategy *strategy = solver->options.strategy;
    if ((node->guess == MM_ANY_GUESS || strategy->searches) &&
        strategy->choose(solver, secrets, growth->played, threads, &node->guess) == MM_NO_COST) {
        growth->failed = true;
        return;
    }
    uint32_t sizes[MM_REPLIES_MAX];
    mm_set_partition(solver->table, secrets, node->guess, growth->sorted + node->start, sizes);
    uint8_t *replies = growth->replies + node->start;
    for (unsigned reply = 0; reply < solver->table->replies; replies += sizes[reply++])
        if (sizes[reply] > 0)
            memset(replies, (int)reply, sizes[reply]);

    const size_t done = atomic_fetch_add(&growth->done, node->count) + node->count;
    if (node->count > 2)
        progress_report(_("guess %u: chosen for %zu of %zu secrets"), growth->played + 1, done,
                        growth->level_secrets);
}

static void open_small_node(void *context, size_t worker, size_t item)
{
    struct growth *growth = context;
    struct node *node = &growth->nodes[growth->level_start + item];
    (void)worker;
    if (node->count == 1 && node->guess == MM_ANY_GUESS) {
        node->guess = growth->secrets[node->start];
        growth->replies[node->start] = (uint8_t)(growth->solver->table->replies - 1);
        growth->done++;
    } else if (node->count <= growth->large) {
        open_node(growth, node, 1);
    }
}

static void add_node(struct growth *growth, struct node node)
{
    growth->nodes = memory_grow(growth->nodes, &growth->capacity, growth->count + 1, sizeof node);
    growth->nodes[growth->count++] = node;
    growth->level_secrets += node.count;
}

static void add_children(struct growth *growth, size_t parent)
{
    const size_t first_child = growth->count;
    const uint32_t last = growth->nodes[parent].start + growth->nodes[parent].count;
    for (uint32_t start = growth->nodes[parent].start, end = start; start < last; start = end) {
        const uint8_t reply = growth->replies[start];
        while (end < last && growth->replies[end] == reply)
            end++;
        if (reply == growth->solver->table->replies - 1)
            growth->nodes[parent].wins = true;
        else
            add_node(growth, (struct node){start, end - start, MM_ANY_GUESS, .reply = reply});
    }
    growth->nodes[parent].first_child = (uint32_t)first_child;
    growth->nodes[parent].children = (uint8_t)(growth->count - first_child);
}

static bool grow_level(struct growth *growth)
{
    const size_t start = growth->level_start, end = growth->count;
    const uint64_t pairs = (uint64_t)growth->level_secrets * growth->solver->table->count;
    const size_t threads = threads_limit();
    growth->large = growth->level_secrets / (2 * threads) + 1;
    growth->done = 0;
    for (size_t i = start; i < end; i++)
        if (growth->nodes[i].count > growth->large)
            open_node(growth, &growth->nodes[i], threads);
    threads_for_each(pairs >= THREAD_PAIRS ? threads : 1, end - start, open_small_node, growth);
    if (growth->failed)
        return false;

    growth->level_start = end;
    growth->level_secrets = 0;
    for (size_t i = start; i < end; i++)
        add_children(growth, i);
    uint32_t *spent = growth->secrets;
    growth->secrets = growth->sorted;
    growth->sorted = spent;
    growth->played++;
    return true;
}

static void copy_node(const struct growth *growth, const struct node *node, struct mm_tree *tree)
{
    const struct mm_reply reply = mm_code_table_reply(growth->solver->table, node->reply);
    const size_t copy = mm_tree_open(tree, reply, node->guess, node->wins);
    for (unsigned child = 0; child < node->children; child++)
        copy_node(growth, &growth->nodes[node->first_child + child], tree);
    mm_tree_close(tree, copy);
}

bool mm_grow(const struct mm_solver *solver, uint32_t *secrets, size_t count, unsigned played,
             uint32_t first, struct mm_tree *tree)
{
    uint32_t *room = memory_new(count, sizeof *room);
    struct growth growth = {solver, .sorted = room, .replies = memory_new(count, 1),
                            .played = played};
    growth.secrets = secrets;
    add_node(&growth, (struct node){.count = (uint32_t)count, .guess = first});

    const unsigned max_depth = solver->options.max_depth;
    bool grown = true;
    while (grown && growth.level_start < growth.count)
        grown = (!max_depth || growth.played < max_depth) && grow_level(&growth);
    if (grown)
        copy_node(&growth, growth.nodes, tree);
    free(growth.nodes);
    free(growth.replies);
    free(room);
    return grown;
}
