#include <stdlib.h>

#include "base/base.h"
#include "mm/tree/tree.h"

size_t mm_tree_open(struct mm_tree *tree, struct mm_reply reply, uint32_t guess, bool wins)
{
    if (tree->count == UINT32_MAX)
        memory_exhausted();
    tree->nodes = memory_grow(tree->nodes, &tree->capacity, tree->count + 1, sizeof *tree->nodes);
    tree->nodes[tree->count] = (struct mm_node){.guess = guess, .reply = reply, .wins = wins};
    return tree->count++;
}

void mm_tree_close(struct mm_tree *tree, size_t node)
{
    tree->nodes[node].descendants = (uint32_t)(tree->count - node - 1);
}

void mm_tree_free(struct mm_tree *tree)
{
    free(tree->nodes);
    *tree = (struct mm_tree){0};
}

const struct mm_node *mm_node_child(const struct mm_node *node, struct mm_reply reply)
{
    for (const struct mm_node *child = node + 1; child < mm_node_end(node);
         child = mm_node_end(child))
        if (mm_reply_equal(child->reply, reply))
            return child;
    return NULL;
}

static void count_games(const struct mm_node *node, unsigned depth, struct mm_summary *summary)
{
    if (node->wins) {
        summary->secrets++;
        summary->total += depth;
        summary->worst = MAX(summary->worst, depth);
        summary->histogram[depth - 1]++;
    }
    for (const struct mm_node *child = node + 1; child < mm_node_end(node);
         child = mm_node_end(child))
        count_games(child, depth + 1, summary);
}

void mm_tree_summarize(const struct mm_tree *tree, struct mm_summary *summary)
{
    *summary = (struct mm_summary){0};
    if (tree->count > 0)
        count_games(tree->nodes, 1, summary);
}
