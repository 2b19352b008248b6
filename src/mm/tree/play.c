#include <stdlib.h>

#include "base/base.h"
#include "mm/tree/tree.h"

static struct position position_of(const struct mm_saved_tree *saved, const struct mm_node *node)
{
    return (struct position){saved->file, saved->lines[node - saved->tree.nodes], 0};
}

struct trial {
    struct mm_saved_tree *saved;
    unsigned max_depth;
    bool *reached; /* for each node */
    struct error *error;
};

static bool play(void *context, const struct mm_code *secret)
{
    const struct trial *trial = context;
    const struct mm_saved_tree *saved = trial->saved;
    const struct mm_notation *notation = &saved->notation;
    const struct mm_node *node = saved->tree.nodes;
    for (size_t turn = saved->before.count + 1;; turn++) {
        const size_t index = (size_t)(node - saved->tree.nodes);
        trial->reached[index] = true;
        if (trial->max_depth && turn > trial->max_depth)
            return error_at(trial->error, position_of(saved, node),
                            _("the secret %s is not found by turn %u"),
                            mm_code_text(notation, secret).text, trial->max_depth);
        const struct mm_code guess = mm_code_at(&notation->space, node->guess);
        const struct mm_reply reply = mm_score(&notation->space, secret, &guess);
        if (mm_reply_wins(&notation->space, reply)) {
            saved->tree.nodes[index].wins = true;
            return true;
        }
        const struct mm_node *next = mm_node_child(node, reply);
        if (!next)
            return error_at(trial->error, position_of(saved, node),
                            _("the secret %s is never found: it answers %s to this guess, and "
                              "no line goes on from there"),
                            mm_code_text(notation, secret).text,
                            mm_reply_text(&notation->space, reply).text);
        node = next;
    }
}

static void warn_of_dead_branches(const struct mm_saved_tree *saved, const bool *reached)
{
    const struct mm_node *nodes = saved->tree.nodes;
    for (const struct mm_node *node = nodes; node < nodes + saved->tree.count;) {
        const bool dead = !reached[node - nodes];
        if (dead)
            error_warn(position_of(saved, node), _("no secret leads to this line"));
        node = dead ? mm_node_end(node) : node + 1;
    }
}

/* Each secret that is found ends on a node of its own, so a small file cannot make long work. */
bool mm_saved_verify(struct mm_saved_tree *saved, unsigned max_depth, struct error *error)
{
    if (mm_transcript_diagnose(&saved->notation, &saved->before, error) != MM_SOUND)
        return false;
    struct trial trial = {saved, max_depth, memory_new(saved->tree.count, sizeof(bool)), error};
    const bool good = mm_fits_each(&saved->notation.space, saved->before.turns, saved->before.count,
                                   play, &trial);
    if (good)
        warn_of_dead_branches(saved, trial.reached);
    free(trial.reached);
    return good;
}

bool mm_saved_next(const struct mm_saved_tree *saved, const struct mm_turn *turns, size_t count,
                   struct mm_code *guess, struct error *error)
{
    const struct mm_transcript *before = &saved->before;
    const struct mm_node *node = saved->tree.nodes;
    for (size_t turn = 0;; turn++) {
        const bool in_tree = turn >= before->count;
        const struct position position =
            in_tree ? position_of(saved, node) : mm_transcript_position(before, turn);
        *guess =
            in_tree ? mm_code_at(&saved->notation.space, node->guess) : before->turns[turn].guess;
        if (turn == count)
            return true;
        if (!mm_code_equal(guess, &turns[turn].guess))
            return error_at(error, position,
                            _("the tree plays %s on turn %zu, and cannot go on after %s"),
                            mm_code_text(&saved->notation, guess).text, turn + 1,
                            mm_code_text(&saved->notation, &turns[turn].guess).text);
        const struct mm_reply reply = turns[turn].reply;
        if (in_tree)
            node = mm_node_child(node, reply);
        if (!node || (!in_tree && !mm_reply_equal(reply, before->turns[turn].reply)))
            return error_at(error, position, _("the tree has no line for the reply %s to %s"),
                            mm_reply_text(&saved->notation.space, reply).text,
                            mm_code_text(&saved->notation, guess).text);
    }
}
