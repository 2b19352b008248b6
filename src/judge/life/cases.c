/*
 * A run can cost a third of a second, so the cases are few and each does several jobs. None is
 * larger than the assignment's board, or narrower than three cells, where a cell is its own
 * neighbour.
 */
#include "judge/life/life.h"

#include "base/base.h"
#include "life/life.h"

enum pattern { NO_PATTERN, GLIDER, CORNER_BIRTH, EVERY_COUNT, CORNER_SLIPS };

struct recipe {
    size_t width, height;
    double density;
    enum pattern pattern; /* drawn over the soup */
};

static const struct recipe recipes[JUDGE_LIFE_AIMED_CASES] = {
    {5, 5, 0, GLIDER},
    {5, 5, 0, CORNER_BIRTH},
    {5, 4, 0.4, CORNER_SLIPS},
    {4, 5, 0.4, CORNER_SLIPS},
    {3, 3, 0, NO_PATTERN},
    {4, 4, 1, NO_PATTERN},
    {7, 12, 0.35, CORNER_SLIPS},
    [JUDGE_LIFE_CROWDED_CASE] = {18, 13, 0.5, EVERY_COUNT},
    {24, 24, 0.3, CORNER_SLIPS},
    {19, 30, 0.65, CORNER_SLIPS},
    {31, 16, 0.2, CORNER_SLIPS},
    {JUDGE_LIFE_SHEET_WIDTH, JUDGE_LIFE_SHEET_HEIGHT, 0.4, CORNER_SLIPS},
};

struct life_board judge_life_soup(size_t width, size_t height, double density,
                                  struct random *random)
{
    struct life_board board = judge_life_board(width, height);
    life_soup_fill(&board, density, random);
    return board;
}

/* Draws a square given row by row, across the edges if need be. */
static void draw(struct life_board *board, size_t left, size_t top, size_t side, const char *cells)
{
    for (size_t i = 0; i < side * side; i++)
        life_board_set(board, (left + i % side) % board->width, (top + i / side) % board->height,
                       cells[i] == 'O');
}

/*
 * Three cells of a block, whose fourth is to be born in the last corner. If the edges are joined
 * they lie in the other corners, and need every way across an edge to be right.
 */
static void draw_corner_birth(struct life_board *board, bool joined)
{
    const size_t back = joined ? 1 : 2;
    draw(board, 2 * board->width - back, 2 * board->height - back, 2, joined ? ".OOO" : "OOO.");
}

/* A dead cell and a live one with each number of neighbours, or as many of those as fit. */
static void draw_every_count(struct life_board *board, size_t left, size_t top, size_t across,
                             struct random *random)
{
    enum { KINDS = 2 * 9 };
    const size_t first = random_below(random, KINDS);
    for (size_t i = 0; i < MIN(across * (board->height / 3), KINDS); i++) {
        const size_t kind = (first + i) % KINDS;
        char cells[] = ".........";
        cells[4] = kind % 2 ? 'O' : '.';
        for (size_t placed = 0; placed < kind / 2;) {
            const uint32_t at = random_below(random, 9);
            if (at != 4 && cells[at] == '.') {
                cells[at] = 'O';
                placed++;
            }
        }
        draw(board, left + i % across * 3, top + i / across * 3, 3, cells);
    }
}

struct life_board judge_life_case(const struct judge_life_task *task, size_t index,
                                  struct judge_life_coverage *coverage)
{
    struct random random = random_start(task->seed, index);
    struct recipe recipe = {.pattern = NO_PATTERN};
    if (index < COUNT_OF(recipes)) {
        recipe = recipes[index];
    } else {
        recipe.width = 3 + random_below(&random, JUDGE_LIFE_SHEET_WIDTH - 2);
        recipe.height = 3 + random_below(&random, JUDGE_LIFE_SHEET_HEIGHT - 2);
        recipe.density = (10 + random_below(&random, 70)) / 100.0;
    }
    const size_t width = task->universe.width ? task->universe.width : recipe.width;
    const size_t height = task->universe.width ? task->universe.height : recipe.height;
    struct life_board board = judge_life_soup(width, height, recipe.density, &random);

    if (recipe.pattern == CORNER_BIRTH)
        draw_corner_birth(&board, task->universe.topology != LIFE_BOX);
    else if (recipe.pattern == GLIDER)
        draw(&board, 1, 1, 3, ".O...OOOO");
    else if (recipe.pattern == EVERY_COUNT)
        draw_every_count(&board, 0, 2, width / 3, &random); /* clear of the corners */
    if (recipe.pattern == EVERY_COUNT || recipe.pattern == CORNER_SLIPS)
        judge_life_aim_at_corners(task, &board, coverage, &random);
    return board;
}

struct life_board judge_life_sparse_case(const struct judge_life_task *task)
{
    enum { ROOMY = 24, BLOCKS_ACROSS = 6 };
    const size_t width = task->universe.width, height = task->universe.height;
    struct random random = random_start(task->seed, 0);
    const bool is_roomy = MIN(width, height) >= ROOMY;
    struct life_board board = judge_life_soup(width, height, is_roomy ? 0 : 0.35, &random);
    if (is_roomy) {
        /* A pattern that stays lively lies across each pair of edges, and a block grows old. */
        draw(&board, width * 5 / 8, height - 2, 4, ".OO.OO...O.O.OOO");
        draw(&board, width - 2, height * 2 / 5, 4, ".O..OOOOO..O..OO");
        draw(&board, width * 3 / 4, height / 5, 2, "OOOO");
        draw_every_count(&board, width / 2 - 9, height / 2 - 1, BLOCKS_ACROSS, &random);
    }
    judge_life_aim_at_corners(task, &board, &(struct judge_life_coverage){0}, &random);
    return board;
}
