/*
 * A whole strategy, as a tree: a guess and, for each reply that does not win, the tree that
 * follows. Its total is the number of guesses summed over all secrets, and its depth is its longest
 * game.
 *
 * The nodes lie in one array, each before its children, and children in order of reply.
 *
 *     struct mm_tree tree = {0};
 *     size_t root = mm_tree_open(&tree, (struct mm_reply){0}, guess, wins);
 *     ... for each reply in order: open and close a node ...
 *     mm_tree_close(&tree, root);
 */
#ifndef LUDIX_MM_TREE_TREE_H
#define LUDIX_MM_TREE_TREE_H

#include "mm/format/format.h"

/* ---- tree.c: the nodes ---- */

/* No game of a tree is longer. */
enum { MM_TREE_DEPTH_MAX = 1000 };

struct mm_node {
    uint32_t guess;        /* its rank: see mm_code_at */
    uint32_t descendants;  /* how many of the following nodes lie below this one */
    struct mm_reply reply; /* the reply that leads here; of no meaning at the root */
    bool wins;             /* the guess is one of the secrets that come here */
};

struct mm_tree {
    struct mm_node *nodes;
    size_t count, capacity;
};

/* Adds a node and returns its index. What is added until mm_tree_close lies below it. */
size_t mm_tree_open(struct mm_tree *tree, struct mm_reply reply, uint32_t guess, bool wins);
void mm_tree_close(struct mm_tree *tree, size_t node);

void mm_tree_free(struct mm_tree *tree);

/*
 * The first node after this one's subtree. Its children are
 * `for (child = node + 1; child < mm_node_end(node); child = mm_node_end(child))`.
 */
static inline const struct mm_node *mm_node_end(const struct mm_node *node)
{
    return node + 1 + node->descendants;
}

/* The child that `reply` leads to, or NULL. */
const struct mm_node *mm_node_child(const struct mm_node *node, struct mm_reply reply);

/* The lengths of a strategy's games, counted from its root. */
struct mm_summary {
    uint64_t secrets;
    uint64_t total;                        /* guesses, over all secrets */
    unsigned worst;                        /* the longest game */
    uint64_t histogram[MM_TREE_DEPTH_MAX]; /* [n]: the secrets found by guess n + 1 */
};

/* It trusts the `wins` of each node. */
void mm_tree_summarize(const struct mm_tree *tree, struct mm_summary *summary);

/* ---- read.c, write.c and play.c: a tree saved with its game and the turns before it ---- */

/* The format of ludix-tree(5). */
#define MM_SAVED_MAGIC "ludix-tree"
enum { MM_SAVED_VERSION = 2 }; /* 1 is written unless names, black-only replies or secrets need 2 */

struct mm_saved_tree {
    struct mm_notation notation;
    struct mm_transcript before;
    struct mm_tree tree;
    const char *file; /* if it was read, with the line of each node */
    uint64_t *lines;
    struct mm_secrets_list listed;
};

/* Reads the rest of the record. No node wins until mm_saved_verify has seen it do so. */
bool mm_saved_read(struct reader *reader, struct mm_saved_tree *saved, struct error *error);

/* Call it after mm_saved_read, even if that failed. */
void mm_saved_free(struct mm_saved_tree *saved);

void mm_saved_write_text(struct writer *out, const struct mm_saved_tree *saved);
void mm_saved_write_dot(struct writer *out, const struct mm_saved_tree *saved, const char *label);

/*
 * Plays a tree that was read against every secret that fits the turns before it. It fails on
 * the first that is not found, or not within `max_depth` turns in all (0 for any).
 */
bool mm_saved_verify(struct mm_saved_tree *saved, unsigned max_depth, struct error *error);

/* What a tree that was read plays after these turns. It fails if they leave its tree. */
bool mm_saved_next(const struct mm_saved_tree *saved, const struct mm_turn *turns, size_t count,
                   struct mm_code *guess, struct error *error);

#endif
