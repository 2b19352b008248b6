/*
 * Turning a table into a decision tree.
 *
 * At a node of the tree, some cells are known. Each transition that still matches has a "tail":
 * what it asks of the other cells, and its output. The list of those tails decides everything below
 * the node, so each distinct list is worked out once, and each distinct node is stored once.
 */
#include <stdlib.h>
#include <string.h>

#include "life/table/private.h"

/* A few seconds of work, and a few hundred megabytes. */
enum { STEPS_MAX = 1 << 29, BYTES_MAX = 1 << 27 };

struct compiler {
    const struct life_table *table;
    const struct life_rule_file *file;
    struct life_interner tails, lists, nodes;
    struct tail_facts {
        uint32_t output;
        bool matches_all;
        size_t listed; /* the step at which it was last put on a list */
    } * facts;
    uint32_t *results; /* by list */
    size_t fact_capacity, result_capacity, steps;
};

uint32_t life_table_set_of(struct life_table *table, const uint8_t *states, size_t count)
{
    struct life_state_set set = {{0}};
    for (size_t i = 0; i < count; i++)
        set.bits[states[i] / 64] |= UINT64_C(1) << states[i] % 64;
    return life_intern(&table->sets, &set, sizeof set);
}

void life_table_add(struct life_table *table, struct life_transition transition)
{
    table->transitions =
        memory_grow(table->transitions, &table->capacity, table->count + 1, sizeof transition);
    table->transitions[table->count++] = transition;
}

static bool is_too_large(const struct compiler *compiler)
{
    return compiler->steps > STEPS_MAX || compiler->tails.bytes.length > BYTES_MAX ||
           compiler->lists.bytes.length > BYTES_MAX || compiler->nodes.bytes.length > BYTES_MAX;
}

static uint32_t number_tail(struct compiler *compiler, const struct life_transition *tail)
{
    enum { STEPS_A_SEARCH = 16 };
    const size_t known = compiler->tails.count;
    const uint32_t number = life_intern(&compiler->tails, tail, sizeof *tail);
    compiler->steps += STEPS_A_SEARCH;
    if (number == known) {
        compiler->facts = memory_grow(compiler->facts, &compiler->fact_capacity, known + 1,
                                      sizeof *compiler->facts);
        compiler->facts[number] = (struct tail_facts){
            tail->output, .matches_all = !memcmp(tail->sets, (uint32_t[9]){0}, sizeof tail->sets)};
    }
    return number;
}

/* If the next cell is in this set, this tail is left. */
struct branch {
    const struct life_state_set *set;
    uint32_t tail;
};

/* Under `permute`, any of a tail's sets may stand for the next cell. Returns how many it added. */
static size_t add_branches(struct compiler *compiler, unsigned level, uint32_t number,
                           struct branch *branches)
{
    const struct life_transition whole =
        *(const struct life_transition *)life_interned(&compiler->tails, number);
    const bool permutes = level > 0 && compiler->file->symmetry.permutes;
    size_t count = 0;
    for (size_t i = 0; i < (permutes ? compiler->file->depth - level : 1); i++) {
        if (i > 0 && whole.sets[i] == whole.sets[i - 1])
            continue;
        struct life_transition tail = whole;
        memcpy(tail.sets + i, whole.sets + i + 1, (8 - i) * sizeof *tail.sets);
        tail.sets[8] = 0;
        branches[count++] = (struct branch){life_interned(&compiler->table->sets, whole.sets[i]),
                                            number_tail(compiler, &tail)};
    }
    return count;
}

static int compare_downwards(const void *a, const void *b)
{
    const uint32_t *one = a, *other = b;
    return (*one < *other) - (*one > *other);
}

/* Lists the tails that are left when the next cell is in `state`, and returns how many. */
static size_t list_tails(struct compiler *compiler, const struct branch *branches, size_t count,
                         unsigned state, uint32_t *list)
{
    size_t length = 0;
    compiler->steps += count;
    for (const struct branch *branch = branches; branch < branches + count; branch++) {
        struct tail_facts *facts = &compiler->facts[branch->tail];
        if (!(branch->set->bits[state / 64] >> state % 64 & 1) || facts->listed == compiler->steps)
            continue;
        facts->listed = compiler->steps;
        list[length++] = branch->tail;
        if (!facts->matches_all)
            continue;
        /* No later tail can count, nor do those just before that give the same output. */
        while (length > 1 && compiler->facts[list[length - 2]].output == facts->output)
            length--;
        list[length - 1] = branch->tail;
        break;
    }
    /* Among tails with one output the order is of no account, so a fixed one makes lists meet. */
    for (size_t first = 0, end = 0; first < length; first = end) {
        while (end < length &&
               compiler->facts[list[end]].output == compiler->facts[list[first]].output)
            end++;
        if (end - first > 1)
            qsort(list + first, end - first, sizeof *list, compare_downwards);
    }
    return length;
}

/* `key` is a level and then `count` tails. Returns what a node of the level above holds for it. */
static uint32_t build(struct compiler *compiler, const uint32_t *key, size_t count)
{
    const unsigned level = key[0], states = compiler->file->states;
    if (level == compiler->file->depth)
        return compiler->facts[key[1]].output;
    if (is_too_large(compiler))
        return 0;
    const size_t known = compiler->lists.count;
    const uint32_t number = life_intern(&compiler->lists, key, (1 + count) * sizeof *key);
    if (number < known)
        return compiler->results[number];
    compiler->results = memory_grow(compiler->results, &compiler->result_capacity, known + 1,
                                    sizeof *compiler->results);

    const size_t most = level > 0 && compiler->file->symmetry.permutes ? 8 * count : count;
    struct branch *branches = memory_resize(NULL, most, sizeof *branches);
    size_t branch_count = 0;
    for (size_t i = 1; i <= count; i++)
        branch_count += add_branches(compiler, level, key[i], branches + branch_count);
    uint32_t node[LIFE_STATES_MAX] = {0};
    uint32_t *next = memory_resize(NULL, 1 + branch_count, sizeof *next);
    next[0] = level + 1;
    for (unsigned state = 0; state < states && !is_too_large(compiler); state++)
        node[state] =
            build(compiler, next, list_tails(compiler, branches, branch_count, state, next + 1));
    free(next);
    free(branches);
    return compiler->results[number] =
               life_intern(&compiler->nodes, node, states * sizeof *node) * states;
}

/* One of the transition's turns and mirrors. `permute` has a single one, with its sets in order. */
static struct life_transition turn(const struct life_rule_file *file,
                                   const struct life_transition *transition, unsigned way)
{
    const unsigned ring = file->depth - 1;
    struct life_transition turned = *transition;
    for (unsigned i = 0; i < ring; i++)
        turned.sets[1 + i] = transition->sets[1 + life_ring_place(file, way, i)];
    if (file->symmetry.permutes)
        qsort(turned.sets + 1, ring, sizeof *turned.sets, compare_downwards);
    return turned;
}

bool life_table_compile(struct life_table *table, struct life_rule_file *file)
{
    for (unsigned state = 0; state < file->states; state++)
        life_table_add(table,
                       (struct life_transition){
                           {life_table_set_of(table, &(uint8_t){(uint8_t)state}, 1)}, state});
    struct compiler compiler = {.table = table,
                                .file = file,
                                .facts = memory_new(1, sizeof *compiler.facts),
                                .results = memory_new(1, sizeof *compiler.results)};
    const unsigned ways = file->symmetry.rotations << file->symmetry.reflects;
    uint32_t *key = memory_new(1 + table->count * ways, sizeof *key);
    size_t count = 0;
    for (; count < table->count * ways && !is_too_large(&compiler); count++) {
        const struct life_transition turned =
            turn(file, &table->transitions[count / ways], (unsigned)(count % ways));
        key[1 + count] = number_tail(&compiler, &turned);
    }
    file->root = build(&compiler, key, count);
    const bool fits = !is_too_large(&compiler);
    file->nodes = (void *)compiler.nodes.bytes.data;
    compiler.nodes.bytes = (struct buffer){0};
    free(key);
    free(compiler.facts);
    free(compiler.results);
    life_interner_free(&compiler.tails);
    life_interner_free(&compiler.lists);
    life_interner_free(&compiler.nodes);
    return fits;
}
