/*
 * The tree grows a level at a time. The secrets lie in one array, where each node owns a range and
 * sorts it by reply for its children, so memory is linear. The few large nodes of a level get all
 * the threads in turn; the many small ones are shared out. Last, the levels are put in tree order.
 */
#include "mm/search/grow.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/progress.h"
#include "base/threads.h"

/* Pairs of a secret and a guess in a level that repay starting threads. */
enum { THREAD_PAIRS = 1 << 21 };

struct bud {
    uint32_t start, count; /* its secrets */
    uint32_t guess;
    uint32_t first_child;
    uint8_t children;
    uint8_t reply;
    bool wins;
};

struct growth {
    const struct mm_grower *grower;
    uint32_t *secrets, *sorted;
    uint8_t *replies; /* of each sorted secret */
    struct bud *buds;
    size_t count, capacity;

    unsigned played;
    size_t level_start, level_secrets;
    size_t large; /* a node with more secrets is worth all the threads */
    atomic_size_t done;
    atomic_bool failed;
};

static void open_bud(struct growth *growth, struct bud *bud, size_t threads)
{
    const struct mm_grower *grower = growth->grower;
    const struct mm_set secrets = {growth->secrets + bud->start, bud->count};
    if (growth->failed)
        return;
    if (bud->guess == MM_ANY_GUESS &&
        !grower->choose(grower->context, secrets, growth->played, threads, &bud->guess)) {
        growth->failed = true;
        return;
    }
    uint32_t sizes[MM_REPLIES_MAX];
    mm_set_partition(grower->book, secrets, bud->guess, growth->sorted + bud->start, sizes);
    uint8_t *replies = growth->replies + bud->start;
    for (unsigned reply = 0; reply < grower->book->replies; replies += sizes[reply++])
        if (sizes[reply] > 0)
            memset(replies, (int)reply, sizes[reply]);

    const size_t done = atomic_fetch_add(&growth->done, bud->count) + bud->count;
    if (bud->count > 2)
        progress_report(_("guess %u: chosen for %zu of %zu secrets"), growth->played + 1, done,
                        growth->level_secrets);
}

static void open_small_bud(void *context, size_t worker, size_t item)
{
    struct growth *growth = context;
    struct bud *bud = &growth->buds[growth->level_start + item];
    (void)worker;
    if (bud->count == 1 && bud->guess == MM_ANY_GUESS) {
        bud->guess = growth->secrets[bud->start];
        growth->replies[bud->start] = (uint8_t)(growth->grower->book->replies - 1);
        growth->done++;
    } else if (bud->count <= growth->large) {
        open_bud(growth, bud, 1);
    }
}

static void add_bud(struct growth *growth, struct bud bud)
{
    growth->buds = memory_grow(growth->buds, &growth->capacity, growth->count + 1, sizeof bud);
    growth->buds[growth->count++] = bud;
    growth->level_secrets += bud.count;
}

static void add_children(struct growth *growth, size_t parent)
{
    const size_t first_child = growth->count;
    const uint32_t last = growth->buds[parent].start + growth->buds[parent].count;
    for (uint32_t start = growth->buds[parent].start, end = start; start < last; start = end) {
        const uint8_t reply = growth->replies[start];
        while (end < last && growth->replies[end] == reply)
            end++;
        if (reply == growth->grower->book->replies - 1)
            growth->buds[parent].wins = true;
        else
            add_bud(growth, (struct bud){start, end - start, MM_ANY_GUESS, .reply = reply});
    }
    growth->buds[parent].first_child = (uint32_t)first_child;
    growth->buds[parent].children = (uint8_t)(growth->count - first_child);
}

static bool grow_level(struct growth *growth)
{
    const size_t start = growth->level_start, end = growth->count;
    const uint64_t pairs = (uint64_t)growth->level_secrets * growth->grower->book->count;
    const size_t threads = threads_limit();
    growth->large = growth->level_secrets / (2 * threads) + 1;
    growth->done = 0;
    for (size_t i = start; i < end; i++)
        if (growth->buds[i].count > growth->large)
            open_bud(growth, &growth->buds[i], threads);
    threads_for_each(pairs >= THREAD_PAIRS ? threads : 1, end - start, open_small_bud, growth);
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

static void copy_bud(const struct growth *growth, const struct bud *bud, struct mm_tree *tree)
{
    const struct mm_reply reply = mm_book_reply(growth->grower->book, bud->reply);
    const size_t node = mm_tree_open(tree, reply, bud->guess, bud->wins);
    for (unsigned child = 0; child < bud->children; child++)
        copy_bud(growth, &growth->buds[bud->first_child + child], tree);
    mm_tree_close(tree, node);
}

bool mm_grow(const struct mm_grower *grower, struct mm_set secrets, struct mm_tree *tree)
{
    struct growth growth = {
        .grower = grower,
        .secrets = memory_new(secrets.count, sizeof *growth.secrets),
        .sorted = memory_new(secrets.count, sizeof *growth.sorted),
        .replies = memory_new(secrets.count, sizeof *growth.replies),
        .played = grower->played,
    };
    memcpy(growth.secrets, secrets.codes, secrets.count * sizeof *growth.secrets);
    add_bud(&growth, (struct bud){.count = (uint32_t)secrets.count, .guess = grower->first});

    bool grown = true;
    while (grown && growth.level_start < growth.count)
        grown = (!grower->max_depth || growth.played < grower->max_depth) && grow_level(&growth);
    if (grown)
        copy_bud(&growth, growth.buds, tree);
    free(growth.buds);
    free(growth.replies);
    free(growth.sorted);
    free(growth.secrets);
    return grown;
}
