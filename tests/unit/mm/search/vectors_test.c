/* The published totals of tests/vectors. The slow rows are proved by `make bench`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/search/search.h"
#include "unit.h"

static FILE *open_rows(const char *path)
{
    FILE *file = fopen(path, "r");
    char header[256];
    ck_assert_msg(file && fgets(header, sizeof header, file), "cannot read %s", path);
    return file;
}

static bool read_row(FILE *file, char line[256], char **fields, size_t count)
{
    if (!fgets(line, 256, file))
        return false;
    for (size_t i = 0; i < count; i++)
        ck_assert_ptr_nonnull(fields[i] = strsep(&line, "\t\n"));
    return true;
}

static unsigned number(const char *text)
{
    return strtoul(text, NULL, 10);
}

static struct mm_space space_of(char **fields)
{
    return (struct mm_space){number(fields[0]), number(fields[1]),
                             .no_repeat = strcmp(fields[2], "no") == 0};
}

static const struct mm_strategy *strategy_named(const char *name)
{
    const struct mm_strategy *const *row = mm_strategies;
    while (strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

static struct mm_tree grow(const struct mm_space *space, const struct mm_solver_options *options)
{
    struct error error;
    struct mm_tree tree = {0};
    struct mm_solver *solver = mm_solver_new(space, options, &error);
    ck_assert_int_eq(mm_solver_tree(solver, NULL, 0, &tree, &error), MM_FOUND);
    mm_solver_free(solver);
    return tree;
}

/* Also on the lesser kernels and other thread counts, which must all give that very tree. */
static struct mm_tree grow_every_way(const struct mm_space *space,
                                     const struct mm_solver_options *options, size_t codes_max)
{
    cpu_force_level(cpu_best_level());
    threads_set_limit(2);
    struct mm_tree tree = grow(space, options);
    for (unsigned way = 0; mm_space_size(space) <= codes_max && way < 3; way++) {
        cpu_force_level(MIN(way, cpu_best_level()));
        threads_set_limit(way == 1 ? 5 : 1);
        struct mm_tree other = grow(space, options);
        ck_assert_uint_eq(other.count, tree.count);
        for (size_t i = 0; i < tree.count; i++)
            unit_require(other.nodes[i].guess == tree.nodes[i].guess, "node %zu differs", i);
        mm_tree_free(&other);
    }
    return tree;
}

START_TEST(heuristics_match_their_rows)
{
    FILE *file = open_rows("tests/vectors/mastermind-heuristics.tsv");
    char line[256], *fields[10];
    unsigned rows = 0;
    for (; read_row(file, line, fields, COUNT_OF(fields)); rows++) {
        const struct mm_space space = space_of(fields);
        struct mm_solver_options options = {strategy_named(fields[4]),
                                            .consistent = strcmp(fields[3], "consistent") == 0};
        struct mm_tree tree = grow_every_way(&space, &options, 8000);

        const struct mm_code first = mm_code_at(&space, tree.nodes[0].guess);
        for (unsigned peg = 0; peg < space.pegs; peg++)
            ck_assert_int_eq('1' + first.pegs[peg], fields[5][peg]);
        struct mm_summary summary;
        mm_tree_summarize(&tree, &summary);
        ck_assert_uint_eq(summary.secrets, number(fields[6]));
        ck_assert_uint_eq(summary.total, number(fields[7]));
        ck_assert_uint_eq(summary.worst, number(fields[8]));
        for (unsigned depth = 0; depth < summary.worst; depth++)
            ck_assert_uint_eq(summary.histogram[depth], number(strsep(&fields[9], " ")));
        mm_tree_free(&tree);
    }
    ck_assert_uint_ge(rows, 40);
    fclose(file);
}
END_TEST

START_TEST(optimal_totals_are_proved)
{
    FILE *file = open_rows("tests/vectors/mastermind-optimal.tsv");
    char line[256], *fields[6];
    unsigned rows = 0;
    while (read_row(file, line, fields, COUNT_OF(fields))) {
        const struct mm_space space = space_of(fields);
        const struct mm_solver_options options = {strategy_named("optimal"),
                                                  .max_depth = number(fields[4])};
        if (mm_space_size(&space) > 1296)
            continue;
        struct mm_tree tree = grow_every_way(&space, &options, options.max_depth ? 0 : 1296);
        struct mm_summary summary;
        mm_tree_summarize(&tree, &summary);
        ck_assert_uint_eq(summary.secrets, mm_space_size(&space));
        ck_assert_uint_eq(summary.total, number(fields[5]));
        ck_assert(!options.max_depth || summary.worst <= options.max_depth);
        mm_tree_free(&tree);
        rows++;
    }
    ck_assert_uint_ge(rows, 8);
    fclose(file);
}
END_TEST

START_TEST(a_full_table_changes_nothing)
{
    const struct mm_space space = {4, .colors = 6};
    struct mm_tree roomy =
        grow(&space, &(struct mm_solver_options){.strategy = strategy_named("optimal")});
    struct mm_tree tight =
        grow(&space, &(struct mm_solver_options){.strategy = strategy_named("optimal"),
                                                 .max_memory = 450000});
    ck_assert_uint_eq(tight.count, roomy.count);
    for (size_t i = 0; i < roomy.count; i++)
        unit_require(tight.nodes[i].guess == roomy.nodes[i].guess, "node %zu differs", i);
    mm_tree_free(&tight);
    mm_tree_free(&roomy);
}
END_TEST

UNIT_TESTS(heuristics_match_their_rows, optimal_totals_are_proved, a_full_table_changes_nothing)
