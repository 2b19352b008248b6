/* The choice among the engines, judged by their counts of work. */
#include "unit.h"

#include "life/engine/engine.h"

struct outcome {
    double work;
    uint64_t shape;
};

struct trial {
    const char *rule;
    int64_t side; /* of a soup, or 0 for the R-pentomino */
    uint64_t generations;
};

static struct life_tree *start_of(const struct trial *trial)
{
    static const int pentomino[][2] = {{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}};
    struct random dice = {1};
    struct life_tree *tree = life_tree_new();
    for (int64_t i = 0; i < trial->side * trial->side; i++)
        life_tree_set(tree, i % trial->side, i / trial->side, random_below(&dice, 2));
    for (size_t i = 0; trial->side == 0 && i < COUNT_OF(pentomino); i++)
        life_tree_set(tree, pentomino[i][0], pentomino[i][1], true);
    return tree;
}

static struct outcome run(const struct trial *trial, const struct life_engine_kind *kind)
{
    struct error error;
    struct life_rule rule;
    struct life_circuit circuit;
    ck_assert(life_rule_parse(trial->rule, &rule, &error));
    life_circuit_make(&circuit, &rule);
    struct life_job job = life_job_new(&circuit, start_of(trial), 0);
    void *state = kind->open(&job, &error);
    ck_assert(state && life_job_run(&job, kind, state, trial->generations, &error));
    kind->close(state);
    const struct outcome outcome = {job.work, life_tree_shape_hash(job.tree)};
    life_tree_free(job.tree);
    return outcome;
}

START_TEST(auto_repeats_and_is_near_the_best)
{
    static const struct trial trials[] = {
        {"B3/S23", 0, 1 << 20}, {"B3/S23", 300, 500},      {"B3/S23", 300, 30000},
        {"B34/S34", 40, 1500},  {"B3/S2-i34q", 200, 3001},
    };
    threads_set_limit(1);
    for (const struct trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        const struct outcome chosen = run(trial, &life_engine_auto);
        const struct outcome tiles = run(trial, &life_engine_tiles);
        const struct outcome hash = run(trial, &life_engine_hash);
        ck_assert(chosen.shape == tiles.shape && chosen.shape == hash.shape);
        ck_assert(chosen.work == run(trial, &life_engine_auto).work);
        ck_assert_msg(chosen.work < 1.5 * MIN(tiles.work, hash.work),
                      "trial %td: auto did %.0f, tiles %.0f and hash %.0f", trial - trials,
                      chosen.work, tiles.work, hash.work);
    }
}
END_TEST

UNIT_TESTS(auto_repeats_and_is_near_the_best)
